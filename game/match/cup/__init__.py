"""The cup: seasons at the card club."""
