"""The saved matches, and what is counted from them."""
