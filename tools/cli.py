"""The `godash` command. Each module in tools/commands gives `configure(parser)` and `run(args)`."""

import argparse
import ast
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from game.common.crashes import EXPECTED
from tools.process import print_error, run_program

COMMANDS = Path(__file__).with_name("commands")
DEFAULT_COMMAND = "menu"


def command_files() -> dict[str, Path]:
    """By the command's name. A trailing underscore lets a command be named after a Python keyword."""
    return {file.stem.rstrip("_"): file for file in sorted(COMMANDS.glob("[a-z]*.py"))}


def build_parser(chosen: str) -> argparse.ArgumentParser:
    """Only the chosen command is imported, so that none pays for another's libraries."""
    parser = argparse.ArgumentParser(
        "godash",
        description="Go Dash. With no command, opens the menu.",
        epilog="`godash COMMAND --help` lists a command's options.",
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    files = command_files()
    if chosen in files:
        module = _import_command(files[chosen])
        command = commands.add_parser(chosen, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    else:
        for name, file in files.items():
            commands.add_parser(name, help=_summary_of(file))
    return parser


def _import_command(file: Path) -> ModuleType:
    gc.disable()  # imports leave next to nothing to collect, and looking takes a tenth of their time
    try:
        return importlib.import_module(f"tools.commands.{file.stem}")
    finally:
        gc.enable()


def _summary_of(file: Path) -> str:
    """The first line of a module's docstring, read without importing it."""
    docstring = ast.get_docstring(ast.parse(file.read_bytes())) or ""
    first_line, _, _ = docstring.partition("\n")
    return first_line


def _needs_default_command(words: list[str]) -> bool:
    if not words:
        return True
    return words[0].startswith("-") and words[0] not in ("-h", "--help")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command in this process. An unexpected error is raised."""
    words = list(sys.argv[1:] if argv is None else argv)
    if _needs_default_command(words):
        words.insert(0, DEFAULT_COMMAND)
    try:
        args = build_parser(words[0]).parse_args(words)
        return args.run(args) or 0
    except EXPECTED as error:
        print_error(error)
        return 1


def program() -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's would spin on every core, and our matrices are small
    return run_program(main)
