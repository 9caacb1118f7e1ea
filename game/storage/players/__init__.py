"""What is kept for each player and for the guest."""
