"""Which mods, loose files and plug-ins a result was shaped by."""

import hashlib
import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from components.config import Rules
from components.specs.bot import BotSpec
from game.common import paths
from game.common.text import printable
from game.content.building import Built
from game.content.catalogue import Content
from game.content.library import Library
from game.content.mods import Source
from game.content.rules import meanings_on
from systems.ai.brains.library import library as brain_words

LOOKS = ("themes", "sprites", "sounds")  # kinds that change no result
DIGEST_LENGTH = 8
NO_MODS = "none"
_AS_TEXT = re.compile(r"(?:^|, )(.{1,255}?) \((mod|file|plug-in) ([0-9a-f]+)\)")

Origin = Literal["mod", "file", "plug-in"]
Names = Sequence[str | Path]


@dataclass(frozen=True, slots=True)
class UsedMod:
    """`dataclasses.asdict` gives its JSON, and `str` its text."""

    name: str
    kind: Origin  # a file is one given by its path
    digest: str  # of `files`, so that two versions differ
    files: tuple[str, ...]  # those that the matches were built from

    def __str__(self) -> str:
        return f"{printable(self.name)} ({self.kind} {self.digest})"


def mods_used(content: Content, maps: Names, mode: str | Path, bots: Names, all_weapons: bool = False) -> list[UsedMod]:
    """What matches of these are built from, besides the game's own data. A mod with no part in them is left out.

    A weapon has a part if it can be had in a match, or with `all_weapons`.
    """
    # A library builds only what it is asked for, so a fresh one ends up holding just what these depend on.
    library = Library(content.library.folders, quiet=True)
    library.find("tuning", "default")
    library.find("modes", mode)
    for map in maps:
        library.find("maps", map)
        for kind, name in _items(content.rules(map, mode), all_weapons):
            if name in library.sources(kind):
                library.named(kind, name)
    specs = [library.find("bots", bot).spec for bot in bots]
    sources = [source for source, outcome in library.outcomes.items() if isinstance(outcome, Built)]
    sources = [source for source in sources if source.kind not in LOOKS]
    return [*_mods(sources, library.folders), *_loose_files(sources), *_plugins(specs)]


def mods_line(mods: Iterable[UsedMod | str]) -> str:
    """For a result in text."""
    return f"Mods: {mods_text(mods)}"


def mods_text(mods: Iterable[UsedMod | str]) -> str:
    return ", ".join(map(str, mods)) or NO_MODS


def mods_named_in(text: str) -> list[UsedMod]:
    """What `mods_text` was given, but for their files."""
    return [UsedMod(name, kind, digest, ()) for name, kind, digest in _AS_TEXT.findall(text)]


def _items(rules: Rules, all_weapons: bool) -> Iterator[tuple[str, str]]:
    """The kind and name of each pickup and weapon in a match."""
    for weapon in rules.weapons if all_weapons else rules.mode.weapons:
        yield "weapons", weapon
    for name in sorted(meanings_on(rules.map) & rules.pickups.keys()):
        yield "pickups", name
        if weapon_given := rules.pickups[name].weapon:
            yield "weapons", weapon_given


def _mods(sources: Sequence[Source], folders: Sequence[Path]) -> Iterator[UsedMod]:
    for folder in folders:
        files = {f"{source.kind}/{source.path.name}": source.path for source in sources if source.mod == folder}
        if files and folder != paths.DATA:
            yield _used(folder.resolve().name if folder.name in ("", "..") else folder.name, "mod", files)


def _loose_files(sources: Sequence[Source]) -> list[UsedMod]:
    files = [source.path for source in sources if source.mod is None]
    return list(dict.fromkeys(_used(file.name, "file", {file.name: file}) for file in files))


def _plugins(bots: Sequence[BotSpec]) -> Iterator[UsedMod]:
    """Those that define a brain, a condition or an action of these bots, each by the name of its package."""
    known = brain_words()
    entries = [known.brains[bot.brain] for bot in bots]
    for bot in bots:
        script = bot.fsm if bot.brain == "fsm" else bot.tree
        words = set(re.findall(r"\w+", script.model_dump_json(include={"states", "nodes"}).lower()))
        for table in (known.conditions, known.actions):
            entries += [table[word] for word in words & table.keys()]
    packages: dict[str, dict[str, Path]] = defaultdict(dict)
    for entry in entries:
        package = entry.function.__module__.partition(".")[0]
        if package != "systems":
            file = Path(inspect.getfile(inspect.unwrap(entry.function)))
            packages[package][file.name] = file
    for package, files in sorted(packages.items()):
        yield _used(package, "plug-in", files)


def _used(name: str, kind: Origin, files: dict[str, Path]) -> UsedMod:
    digest = hashlib.sha256()
    for label, file in sorted(files.items()):
        # Git gives a file other line ends on Windows.
        digest.update(repr((label, file.read_bytes().splitlines())).encode())
    labels = tuple(paths.readable(label) for label in sorted(files))
    return UsedMod(paths.readable(name), kind, digest.hexdigest()[:DIGEST_LENGTH], labels)
