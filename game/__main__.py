"""`python -m game`, the `elevens` command and the frozen program all start here."""

import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> int:
    # Loading modules makes many objects and little garbage, and searching them slows the start.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if getattr(sys, "frozen", False):
        from game.cli import frozen

        return frozen.main(sys.argv[1:])
    from game.cli.commands import dispatch

    return dispatch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
