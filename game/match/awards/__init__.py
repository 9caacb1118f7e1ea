"""True things to say of each player when a match is over, drawn from its record."""
