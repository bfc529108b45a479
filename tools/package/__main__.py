"""Builds DIR/godash/, which runs on this kind of system with no Python installed."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from components.errors import UserError
from systems.baseline import baseline_environment
from tools.options import add_force_option
from tools.package.contents import ROOT
from tools.package.destination import FOLDER, check_destination, mark_as_built
from tools.package.start import KERNELS
from tools.process import run_program

RECIPE = Path(__file__).with_name("godash.spec")
WARM_UP = """
from game.loading.warm_up import warm_up
from game.net.table_writer import TableWriter
warm_up()
TableWriter(())
"""
TRIAL = ("sim", "--seconds", "3", "--seed", "1", "--bots", "ace,regular,classic")


def build(folder: Path, force: bool) -> None:
    """An earlier build stays until the new one has been seen to work."""
    check_destination(folder, force)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".godash-build-", dir=folder.parent) as scratch:
        work = Path(scratch)
        compile_kernels(work)
        built = freeze(work)
        try_out(built, work)
        mark_as_built(built)
        check_destination(folder, force)  # again, since a build takes minutes
        if os.path.lexists(folder):
            folder.rename(work / "replaced")
        built.rename(folder)


def compile_kernels(work: Path) -> None:
    _run("Compiling the kernels", [sys.executable, "-c", WARM_UP], work, baseline_environment(work / KERNELS))


def freeze(work: Path) -> Path:
    places = [f"--distpath={work / 'dist'}", f"--workpath={work / 'work'}"]
    _run("Gathering the files", [sys.executable, "-m", "PyInstaller", *places, RECIPE, "--", work], work, {})
    return work / "dist" / FOLDER


def try_out(built: Path, work: Path) -> None:
    shipped = set(built.rglob("*"))
    program = shutil.which("godash", path=built) or built / "godash"
    _run("Playing a match", [program, *TRIAL], work, {})
    if made := set(built.rglob("*")) - shipped:
        raise UserError(f"The build had to make {min(made).name}, which it should have been given.")


def _run(step: str, command: list[str | Path], work: Path, variables: dict[str, str]) -> None:
    print(f"{step}...", flush=True)
    environment = os.environ | variables | {"GODASH_HOME": str(work / "home")}
    with tempfile.TemporaryFile() as log:  # not a pipe, which a service that Wine starts meanwhile would hold open
        if subprocess.call(command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log):
            log.seek(0)
            raise UserError(f"{log.read().decode(errors='replace')}\n{step} failed.")


def main() -> int:
    parser = argparse.ArgumentParser("go.py package", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    add_force_option(parser)
    args = parser.parse_args()
    folder = args.out.resolve() / FOLDER
    build(folder, args.force)
    print(f"Built {folder}")
    return 0


if __name__ == "__main__":
    sys.exit(run_program(main))
