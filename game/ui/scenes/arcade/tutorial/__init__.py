"""What the tutorials say, and how they show it."""
