"""The parts of the table, which serves both games."""
