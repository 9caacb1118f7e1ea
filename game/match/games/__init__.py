"""What each game brings to a match, beyond its rules. `game.match.catalogue` lists them."""
