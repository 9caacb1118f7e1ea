"""True things to say of each player when a match is over. `game.match.jury` chooses among them."""
