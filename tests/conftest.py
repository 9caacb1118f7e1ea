import os

# As in the game's own worker. On matrices this small, more threads only spin.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no process is left alone with them at the end."""
    items.sort(key=lambda item: item.path.name != "test_browser.py")
