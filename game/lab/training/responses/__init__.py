"""Players trained to beat one bot in a duel. What they win is a lower bound on how exploitable it is."""
