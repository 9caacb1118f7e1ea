"""Elfer Raus: four rows, built out from the 11s."""
