"""Copies the licence of everything in the download that others wrote."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from components.errors import UserError
from tools.package.contents import ROOT, libraries

LICENCE_NAME = re.compile(r"(?i)(.*[-_.])?(licen[cs]es?|copying|notice)([-_.].*)?")
CODE = (".py", ".pyc", ".pyi")
INSIDE_SKIA = Path(__file__).with_name("skia-libraries.txt")  # its wheels have no licences for what they hold


def write_licences(folder: Path, binaries: Iterable[Path]) -> None:
    """A folder for each. `binaries` are the compiled files of the download, where they were found."""
    texts = {name: licences_of(library) for name, library in libraries().items()}
    texts["skia-python"].append(INSIDE_SKIA)
    texts["pyinstaller"] = licences_of(distribution("pyinstaller"))
    texts["python"] = _of_python()
    texts["inter-font"] = list((ROOT / "game" / "client" / "ui" / "fonts").glob("*.txt"))
    native = set(binaries)
    texts |= dict(_of_debian_packages(native)) | dict(_of_conda_packages(native))
    if lacking := [name for name, files in texts.items() if not files]:
        raise UserError(f"No licence was found for {', '.join(lacking)}.")
    for name, files in texts.items():
        (folder / name).mkdir(parents=True)
        for number, file in enumerate(files, 1):
            target = folder / name / file.name
            shutil.copyfile(file, target.with_name(f"{number}-{file.name}") if target.exists() else target)


def licences_of(library: Distribution) -> list[Path]:
    files = [file for file in library.files or () if file.suffix not in CODE and "assets" not in file.parts]
    named = [file for file in files if LICENCE_NAME.fullmatch(file.name) or "licenses" in file.parts]
    if not named and "Copyright" in (library.metadata["License"] or ""):  # arcade has the whole text there
        named = [file for file in files if file.name == "METADATA"]
    return [Path(file.locate()) for file in named]


def _of_python() -> list[Path]:
    """On Windows and macOS, that of python.org's build covers the libraries that come with it."""
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return [file for folder in folders for file in folder.glob("LICENSE*.txt")]


def _of_debian_packages(binaries: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    """Python on Linux borrows OpenSSL and the like from the system."""
    if shutil.which("dpkg-query"):
        patterns = [f"*/{file.resolve().name}" for file in binaries if file.parts[1] in ("lib", "usr")]
        owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
        for package in {line.partition(":")[0] for line in owners.stdout.splitlines()}:
            yield package, list(Path("/usr/share/doc", package).glob("copyright"))


def _of_conda_packages(binaries: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if any(prefix / file in binaries for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses")
            yield package["name"], [file for file in texts.rglob("*") if file.is_file()]
