"""Everything in the game's data and the mods, by name."""

import copy
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from components.config import Rules, Seat
from components.specs.bot import BotSpec
from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from components.units import Team
from game.common import paths
from game.content.building import SpecBuilder
from game.content.kinds import KINDS, kind_named
from game.content.library import Library
from game.content.looks import LOOKS, Looks
from game.content.mod_checks import loading_problems, why_unusable
from game.content.mod_files import HeldMod, log
from game.content.mods import Source, active_folders, find_mod, sources_in
from game.content.problems import ContentError, Problem
from game.content.rules import assemble
from systems.objectives import objective_of
from systems.rules.rulebook import rulebook_of

if TYPE_CHECKING:
    from components.specs.theme import ThemeSpec

DEFAULT_MAP = "grove"
DEFAULT_MAPS = {"": DEFAULT_MAP, "flags": "ramparts"}  # by what a mode needs of a map


def default_map(mode: ModeSpec) -> str:
    return DEFAULT_MAPS[objective_of(mode).needs]


class Content:
    """Files are read when first asked for, and then never again: see `reloaded`. Failures are `UserError`s."""

    def __init__(self, mods: Sequence[Path] = (), quiet: bool = False) -> None:
        self.mods = tuple(mods)
        self.loaded_at = time.time_ns()
        self._held: HeldMod | None = None
        self.library = Library(active_folders(self.mods), quiet)

    def reloaded(self) -> "Content":
        """The same mods, as they are on disk now."""
        return Content(self.mods, self.library.quiet)

    def read_by(self, library: Library) -> "Content":
        """As it is with other files in force."""
        other = copy.copy(self)
        other.library = library
        return other

    def without_mods(self) -> "Content":
        return self.read_by(Library([paths.DATA], self.library.quiet))

    def with_looks(self, looks: Looks) -> "Content":
        """With a server's or a replay's laid over all mods. They are held in memory, and no other Content sees them."""
        if not looks.files:
            return self
        held = HeldMod(looks.files)
        other = self.read_by(Library([*self.library.folders, held.path], quiet=True))
        other._held = held
        return other

    @property
    def looks_laid_over(self) -> list[Source]:
        return [source for kind in LOOKS for source in sources_in(self._held.path, KINDS[kind])] if self._held else []

    @property
    def problems(self) -> list[Problem]:
        """Why files have been left out so far."""
        return self.library.problems()

    def names(self, kind: str) -> list[str]:
        """Those that work, in order of the alphabet."""
        return list(self.all(kind))

    def all(self, kind: str) -> dict[str, Any]:
        return {name: built.spec for name, built in self.library.working(kind_named(kind).folder).items()}

    def arenas(self) -> list[str]:
        """The names of the maps that are made for fighting."""
        return [name for name, map in self.all("maps").items() if not map.course]

    def get(self, kind: str, name_or_path: str | Path) -> Any:
        return self.library.find(kind_named(kind).folder, name_or_path).spec

    def map(self, name_or_path: str | Path) -> MapSpec:
        return self.get("maps", name_or_path)

    def map_from_text(self, text: str, path: Path) -> MapSpec:
        """The map that `path` would be, if it held `text`."""
        return SpecBuilder(self.library, self.library.source_at("maps", path), ()).build(text).spec

    def mode(self, name_or_path: str | Path) -> ModeSpec:
        return self.get("modes", name_or_path)

    def bot(self, name_or_path: str | Path) -> BotSpec:
        return self.get("bots", name_or_path)

    def theme(self, name: str) -> "ThemeSpec":
        return self.library.named("themes", name).spec

    def asset(self, kind: str, name: str) -> Path:
        """By name only, since the name may come from a replay or a server."""
        return self.library.named(kind, name).source.path

    def rules(self, map: str | Path | MapSpec, mode: str | Path | ModeSpec = "dm") -> Rules:
        mode = mode if isinstance(mode, ModeSpec) else self.mode(mode)
        return assemble(
            map if isinstance(map, MapSpec) else self.map(map),
            mode,
            self.get("tuning", "default"),
            self.all("weapons"),
            self.all("pickups"),
            self.all("things"),
            self.all("effects"),
            {name: self.bot(name) for name in rulebook_of(mode).names("bot")},
        )

    def seat(self, bot: str | Path, team: Team = "") -> Seat:
        built = self.library.find("bots", bot)
        return Seat(built.spec.name, team, "", built.source.name, built.spec)


def load_content(mods: Sequence[Path] = (), quiet: bool = False) -> Content:
    """The game's data, then the user's mods that are on, then `mods`. Unless `quiet`, files left out are logged."""
    content = Content([find_mod(mod) for mod in mods], quiet)
    for mod in content.mods:
        if problems := why_unusable(mod, Library(content.library.folders, quiet=True)):
            raise ContentError(problems)
    if not quiet:
        for problem in loading_problems(content.library.mods):
            log.warning("%s", problem)
    return content
