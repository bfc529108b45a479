"""Which mods, loose files and plug-ins a result was shaped by."""

import hashlib
import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from components.config import Rules
from components.specs.bot import BotSpec
from components.world.zone import ZONE_KIND
from game.common import paths
from game.common.text import printable
from game.content.catalogue import Content
from game.content.library import Library
from game.content.looks import LOOKS
from game.content.manifest import short_name
from game.content.mod_files import start_of
from game.content.mods import Source
from game.content.reader import MAX_FILE_BYTES
from game.content.references import Built
from systems.kinds_in_play import kinds_in_play, weapons_named_by
from systems.layout import read_layout
from systems.rules.rulebook import Rulebook, rulebook_of

DIGEST_LENGTH = 8
NO_MODS = "none"
_AS_TEXT = re.compile(r"(?:^|, )(.{1,255}?) \((mod|file|plug-in) ([0-9a-f]+)\)")

ModKind = Literal["mod", "file", "plug-in"]
Names = Sequence[str | Path]


@dataclass(frozen=True, slots=True)
class UsedMod:
    """`dataclasses.asdict` gives its JSON, and `str` its text."""

    name: str
    kind: ModKind  # a file is one given by its path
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
    book = rulebook_of(library.find("modes", mode).spec)
    for map in maps:
        library.find("maps", map)
        for kind, name in items_in_play(content.rules(map, mode), all_weapons):
            if name in library.sources(kind):
                library.named(kind, name)
    specs = [library.find("bots", bot).spec for bot in (*bots, *book.names("bot"))]
    built = [source for source, outcome in library.outcomes.items() if isinstance(outcome, Built)]
    sources = [source for source in built if source.kind not in LOOKS]
    return [*_mods(sources, library.mods), *_loose_files(sources), *_plugins(specs, book)]


def mods_line(mods: Iterable[UsedMod | str]) -> str:
    """For a result in text."""
    return f"Mods: {mods_text(mods)}"


def mods_text(mods: Iterable[UsedMod | str]) -> str:
    return ", ".join(map(str, mods)) or NO_MODS


def mods_named_in(text: str) -> list[UsedMod]:
    """What `mods_text` was given, but for their files."""
    return [UsedMod(name, kind, digest, files=()) for name, kind, digest in _AS_TEXT.findall(text)]


def items_in_play(rules: Rules, all_weapons: bool) -> Iterator[tuple[str, str]]:
    """The kind and name of each pickup, thing and weapon in a match, and of each effect that its rules name."""
    for effect in rulebook_of(rules.mode).names("effect"):
        if not rules.mode.effects.get(effect):
            yield "effects", effect
    weapons = rules.weapons if all_weapons else weapons_named_by(rules.mode)
    for weapon in weapons:
        yield "weapons", weapon
    for name, kind in kinds_in_play(rules, read_layout(rules.map)).items():
        if name == ZONE_KIND:
            continue
        yield "pickups" if name in rules.pickups else "things", name
        gift = kind.components.gives
        if gift and gift.weapon:
            yield "weapons", gift.weapon
        if kind.components.explodes and kind.components.explodes.weapon in rules.weapons:
            yield "weapons", kind.components.explodes.weapon


def _mods(sources: Sequence[Source], folders: Sequence[Path]) -> Iterator[UsedMod]:
    for folder in folders:
        files = {f"{source.kind}/{source.path.name}": source.path for source in sources if source.mod == folder}
        if files:
            yield _used(short_name(folder), "mod", files)


def _loose_files(sources: Sequence[Source]) -> list[UsedMod]:
    files = [source.path for source in sources if source.mod is None]
    used = [_used(file.name, "file", {file.name: file}) for file in files]
    return list(dict.fromkeys(used))


def _plugins(bots: Sequence[BotSpec], book: Rulebook) -> Iterator[UsedMod]:
    """Those that define a brain or a word of these bots, or a word of the rules, each by the name of its package."""
    packages: dict[str, dict[str, Path]] = defaultdict(dict)
    functions = [function for bot in bots for function in _functions_used_by(bot)]
    functions += [use.entry.function for use in book.uses()]
    for function in functions:
        package, _, _ = function.__module__.partition(".")
        if package != "systems":
            file = Path(inspect.getfile(inspect.unwrap(function)))
            packages[package][file.name] = file
    for package, files in sorted(packages.items()):
        yield _used(package, "plug-in", files)


def _functions_used_by(bot: BotSpec) -> Iterator[Callable]:
    """Its kind of brain, and the conditions and actions whose names occur in its machine or tree."""
    from systems.ai.brains.library import library  # all of the bots' code, which the menu need not wait for

    known = library()
    yield known.brains[bot.brain].function
    script = bot.fsm if bot.brain == "fsm" else bot.tree
    text = script.model_dump_json(include={"states", "nodes"})
    words = set(re.findall(r"\w+", text.lower()))
    for table in (known.conditions, known.actions):
        for word in words & table.keys():
            yield table[word].function


def _used(name: str, kind: ModKind, files: dict[str, Path]) -> UsedMod:
    digest = hashlib.sha256()
    for label, file in sorted(files.items()):
        lines = start_of(file, MAX_FILE_BYTES).splitlines()  # Git gives a file other line ends on Windows
        digest.update(repr((label, lines)).encode())
    labels = tuple(paths.readable(label) for label in sorted(files))
    return UsedMod(paths.readable(name), kind, digest.hexdigest()[:DIGEST_LENGTH], labels)
