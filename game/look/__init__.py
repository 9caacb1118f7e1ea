"""What the window and the printouts share of a pack. It draws nothing."""
