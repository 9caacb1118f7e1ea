"""Everything that is read from or written to disk on behalf of the player."""
