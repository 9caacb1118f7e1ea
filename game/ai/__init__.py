"""Computer players. They are given a view of one seat, never the state."""
