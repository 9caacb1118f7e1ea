"""Computer players for Vri Åtter."""
