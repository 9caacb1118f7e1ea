"""The profiles, and what is kept for each player and for the guest."""
