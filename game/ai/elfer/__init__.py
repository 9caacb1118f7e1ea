"""Computer players for Elfer Raus."""
