import os

# As in the game's own worker. On matrices this small, more threads only spin on the other test process's core.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
