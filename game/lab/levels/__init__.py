"""Proofs and measurements for the levels that ship."""
