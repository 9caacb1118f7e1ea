"""Mouse, keyboard and gamepads, and the controls that they work."""
