"""One presenter per game: its zones and its card faces."""
