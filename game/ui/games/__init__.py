"""One presenter per game: its zones, its card faces and its wording."""
