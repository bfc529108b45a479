"""`python -m tools` is the `godash` command."""

import sys

from tools.cli import program

if __name__ == "__main__":
    sys.exit(program())
