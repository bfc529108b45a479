"""The page of example mods, quoted whole from their files."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.common.paths import DATA

MODES = ("instagib", "gun_game", "survival", "hill", "infection", "freeze", "waves", "race")
MODS = ("low_gravity", "hammer", "homing_rocket", "mines", "speed_power_up", "boss")

INTRODUCTION = """\
# Example mods

Each is given whole. The first eight are the game's own modes. The rest are in [examples/mods](examples/mods), and
their commands work from a checkout. [Modes](modes.md) and [modding](modding.md) explain them.
`python -m tools.reference` makes this page; do not edit it.
"""


class Example(NamedTuple):
    name: str
    files: list[Path]
    options: str  # of `godash play`

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()


def examples(mods: Path) -> Iterator[Example]:
    for name in MODES:
        yield Example(name, [DATA / "modes" / f"{name}.yaml"], f"--mode {name}")
    for name in MODS:
        files = sorted((mods / name).glob("*/*.yaml"))
        choices = [f"--{file.parent.name[:-1]} {file.stem}" for file in files if file.parent.name in ("maps", "modes")]
        yield Example(name, files, " ".join((f"--mod docs/examples/mods/{name}", *choices)))


def examples_page(mods: Path) -> Iterator[str]:
    yield INTRODUCTION
    for example in examples(mods):
        yield f"## {example.title}\n"
        yield f"`godash play {example.options}`\n"
        for file in example.files:
            yield f"```yaml\n# {file.parent.name}/{file.name}\n{file.read_text(encoding='utf-8')}```\n"
