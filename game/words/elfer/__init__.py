"""The words of Elfer Raus."""
