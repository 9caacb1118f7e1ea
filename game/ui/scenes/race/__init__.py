"""A race of Rush on phones, as the room sees it."""
