"""The runner: a match with no screen. The window, a test or any other device is a client of it."""
