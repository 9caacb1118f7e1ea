"""`python -m game`, the `elevens` command and the frozen program all start here."""

import sys


def main() -> int:
    if getattr(sys, "frozen", False):
        # A frozen program starts its workers by running itself; this call turns it into one.
        import multiprocessing

        multiprocessing.freeze_support()
    from game.cli.commands import dispatch

    return dispatch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
