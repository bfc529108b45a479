"""What goes into the download: the wheel's files, and the libraries that it depends on."""

import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
_WHEEL = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
VERSION = _PROJECT["project"]["version"]


def own_files() -> Iterator[Path]:
    """From the root. The source goes too, since the game's caches are named after digests of it."""
    left_out = [ROOT / name.lstrip("/") for name in _WHEEL["exclude"]]
    for package in _WHEEL["packages"]:
        for file in sorted((ROOT / package).rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts and not any(map(file.is_relative_to, left_out)):
                yield file.relative_to(ROOT)


def own_modules() -> list[str]:
    """All of them, since commands, components and presenters are found as the game runs."""
    return modules_among(own_files())


def modules_among(files: Iterable[PurePath]) -> list[str]:
    sources = (file for file in files if file.suffix == ".py")
    return [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in sources]


def libraries() -> dict[str, Distribution]:
    """Those that the game needs on this system, and those that they need."""
    found: dict[str, Distribution] = {}
    waiting = list(_PROJECT["project"]["dependencies"])
    while waiting:
        needed = Requirement(waiting.pop())
        name = canonicalize_name(needed.name)
        if name not in found and (not needed.marker or needed.marker.evaluate({"extra": ""})):
            found[name] = distribution(name)
            waiting += found[name].requires or []
    return dict(sorted(found.items()))


def other_modules() -> list[str]:
    """What is installed and not needed. A library that can use one of these would otherwise bring it along."""
    needed = {*libraries(), _PROJECT["project"]["name"]}
    owners = packages_distributions()
    return [module for module in owners if needed.isdisjoint(map(canonicalize_name, owners[module]))]
