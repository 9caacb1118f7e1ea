"""A match: its record, its seats, and the session that holds the true state."""
