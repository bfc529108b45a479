"""The kinds of value and the small options that several commands take."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Number = TypeVar("Number", int, float)


def between(kind: Callable[[str], Number], low: float, high: float) -> Callable[[str], Number]:
    """An argparse type for a number in a range."""

    def number(text: str) -> Number:
        value = kind(text)
        if not low <= value <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return value

    return number


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def add_seed_option(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    help = "the same seed gives the same result"
    parser.add_argument("--seed", type=between(int, 0, 2**63 - 1), default=default, metavar="N", help=help)


def add_force_option(parser: argparse.ArgumentParser) -> None:
    """For a command that writes a file which the user names. Give `args.force` to `check_outputs`."""
    parser.add_argument("--force", action="store_true", help="replace a file that is not an earlier output")


def add_mod_option(parser: argparse.ArgumentParser) -> None:
    help = "a mod's folder, zip or name, or a lone map; later ones win"
    parser.add_argument("--mod", action="append", default=[], type=Path, metavar="MOD", help=help)
