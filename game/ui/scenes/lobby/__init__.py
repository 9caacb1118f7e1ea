"""Where phones join."""
