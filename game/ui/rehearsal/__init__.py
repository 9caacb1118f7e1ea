"""The window worked by a script: for the self-test, the tests, the pictures and the benchmarks."""
