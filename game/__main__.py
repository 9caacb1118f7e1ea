"""`python -m game`, the `elevens` command and the frozen program all start here."""

import sys


def main() -> int:
    if getattr(sys, "frozen", False):
        from game.cli import frozen

        return frozen.main(sys.argv[1:])
    from game.cli.commands import dispatch

    return dispatch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
