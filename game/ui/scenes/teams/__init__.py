"""A quiz for teams in front of one screen."""
