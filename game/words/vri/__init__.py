"""The words of Vri Åtter and of its coach."""
