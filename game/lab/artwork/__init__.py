"""Generators of the artwork that ships in the packs."""
