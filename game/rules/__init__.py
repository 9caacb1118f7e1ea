"""The rules of both games. Pure: no I/O, no clock, no pygame."""
