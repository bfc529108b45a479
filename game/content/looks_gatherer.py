"""Gathers from a server's mods the looks that its players need to see a match as it is meant."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from components.config import Rules, Seat
from components.errors import UserError
from components.specs.base import Spec
from components.specs.theme import DEFAULT_THEME, ThemeSpec
from game.content.assets import asset_bytes
from game.content.catalogue import Content
from game.content.documents import dump_yaml
from game.content.kinds import KINDS
from game.content.looks import LOOKS, NO_LOOKS, Looks, within_limits
from game.content.looks_in_play import assets_of_play, sprites_of_scenery
from game.content.mods import sources_in
from systems.layout import read_layout

MENU_SOUNDS = {"back", "click", "error", "hover"}


def looks_of(content: Content, rotation: Iterable[Rules], bots: Sequence[Seat] = ()) -> tuple[Looks, ...]:
    """For each match. What every copy of the game has is left out."""
    gatherer = _LooksGatherer(content)
    return tuple(gatherer.gather(rules, bots) for rules in rotation)


class _LooksGatherer:
    """Maps that use one file share its bytes."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._plain = content.without_mods()
        self._bytes_of = cache(asset_bytes)
        self._modded = {
            kind: {source.name for mod in content.library.mods for source in sources_in(mod, KINDS[kind])}
            for kind in LOOKS
        }

    def gather(self, rules: Rules, bots: Iterable[Seat]) -> Looks:
        if not any(self._modded.values()):
            return NO_LOOKS
        themes = self._specs("themes", [rules.map.theme or DEFAULT_THEME])
        decorations = self._specs("decorations", {spot.kind for spot in read_layout(rules.map).decorations})
        named = assets_of_play(rules, [seat.spec for seat in bots if seat.spec])
        scenery = sprites_of_scenery(themes.values(), decorations.values())
        assets = [
            *self._assets("sprites", {*named.sprites, *scenery, *self._sprites_of_any_match}),
            *self._assets("sounds", {*named.sounds, *self._sounds_of_any_match}),
        ]
        first_try = within_limits([*self._scenery_files(themes, decorations), *assets])
        # A theme that named a missing picture would be refused whole.
        missing = {name for name in self._modded["sprites"] if f"sprites/{name}.png" in first_try.left_out}
        themes = {name: _without(theme, missing) for name, theme in themes.items()}
        kept = [(name, data) for name, data in assets if name in first_try.files]
        looks = within_limits([*self._scenery_files(themes, decorations), *kept])
        return Looks(looks.files, first_try.left_out)

    @cached_property
    def _sprites_of_any_match(self) -> set[str]:
        """Replacements for the fighters' parts and the like, which the game asks for by itself."""
        replaced = self._replacements("sprites")
        if not replaced:
            return replaced
        plain = self._plain
        weapons = plain.all("weapons").values()
        replaced -= {sprite for weapon in weapons for sprite in (weapon.sprite, weapon.shot_sprite)}
        return replaced - set(sprites_of_scenery(plain.all("themes").values(), plain.all("decorations").values()))

    @cached_property
    def _sounds_of_any_match(self) -> set[str]:
        of_weapons = {weapon.sound for weapon in self._plain.all("weapons").values()}
        return self._replacements("sounds") - MENU_SOUNDS - of_weapons

    def _replacements(self, kind: str) -> set[str]:
        return self._modded[kind] & self._plain.library.sources(kind).keys()

    def _specs(self, kind: str, names: Iterable[str]) -> dict[str, Any]:
        specs = {}
        for name in sorted(names):
            with suppress(UserError):
                specs[name] = self._content.library.named(kind, name).spec
        return specs

    def _scenery_files(self, themes: dict[str, Any], decorations: dict[str, Any]) -> Iterator[tuple[str, bytes]]:
        """Each with all that it inherits, so that it means the same beside any other mods."""
        for kind, specs in (("themes", themes), ("decorations", decorations)):
            for name, spec in specs.items():
                if not self._is_the_games_own(kind, name, spec):
                    yield f"{kind}/{name}.yaml", dump_yaml(spec.model_dump(mode="json", exclude_unset=True)).encode()

    def _is_the_games_own(self, kind: str, name: str, spec: Spec) -> bool:
        library = self._plain.library
        return name in library.sources(kind) and library.named(kind, name).spec == spec

    def _assets(self, kind: str, names: set[str]) -> list[tuple[str, bytes]]:
        """The smallest first, so that the limit costs the fewest."""
        files = []
        for name in sorted(names & self._modded[kind]):
            with suppress(UserError, OSError):
                source = self._content.library.named(kind, name).source
                if not source.is_built_in:
                    files.append((f"{kind}/{name}{KINDS[kind].suffixes[0]}", self._bytes_of(source.path)))
        return sorted(files, key=lambda file: len(file[1]))


def _without(theme: ThemeSpec, sprites: Container[str]) -> ThemeSpec:
    parts = {
        "decorations": tuple(each for each in theme.decorations if each.sprite not in sprites),
        "tiles": {kind: sprite for kind, sprite in theme.tiles.items() if sprite not in sprites},
        "tile_tops": {kind: sprite for kind, sprite in theme.tile_tops.items() if sprite not in sprites},
    }
    return theme.model_copy(update={key: part for key, part in parts.items() if part != getattr(theme, key)})
