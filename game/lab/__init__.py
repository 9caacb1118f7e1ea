"""The arena, training and benchmarks."""
