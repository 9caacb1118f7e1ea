"""Kills a playing process at random moments and checks what it had saved: `python -m game.lab.kills`."""
