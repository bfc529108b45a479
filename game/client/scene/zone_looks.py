"""How each box of a zone shows to one viewer. The world, the minimap and the arrows all ask here."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from components.layout import Area
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from components.units import Point, ticks
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from game.client.scene.colours import TEAM_COLOURS, Rgb, fighter_colour, rgb
from systems.phrases.parts import uses_in
from systems.rules.rulebook import rulebook_of

ZoneShape = Literal["box", "checkpoint", "ring"]

LAST_TICKS = ticks(5)  # in which a box warns that it will move


class ZoneLook(NamedTuple):
    name: str
    place: int
    shape: ZoneShape
    area: Area
    colour: Rgb  # of its frame
    fill: Rgb
    is_faint: bool  # a checkpoint that is not the viewer's next
    is_held: bool
    is_contested: bool
    ticks_left: float  # until it moves; 0 for one that stays
    share_left: float

    @property
    def is_about_to_move(self) -> bool:
        return 0 < self.ticks_left <= LAST_TICKS


class ZoneLooks:
    def __init__(self, mode: ModeSpec) -> None:
        self._specs = {name: spec for name, spec in mode.zones.items() if spec}
        self._fought_over = _held_alone(mode)

    def look_of(
        self, row: Any, middle: Point, tick: float, players: Mapping[int, PlayerView], viewer: PlayerView | None
    ) -> ZoneLook | None:
        """None for a zone that the mode hides, or does not have."""
        spec = self._specs.get(row.name)
        if spec is None or spec.hidden:
            return None
        shape: ZoneShape = "ring" if spec.closes_in else "checkpoint" if spec.in_order else "box"
        holder = players.get(row.holder)
        is_fought_over = row.name in self._fought_over
        colour = _owners_colour(row, players) or rgb(spec.colour)
        fill = fighter_colour(holder) if holder else colour
        ticks_left = max(row.until - tick, 0) if shape != "ring" else 0
        return ZoneLook(
            row.name,
            row.place,
            shape,
            area_of(row, *middle, tick),
            colour=fill if is_fought_over and row.owner is None else colour,
            fill=fill,
            is_faint=shape == "checkpoint" and viewer is not None and viewer.checkpoint != row.place,
            is_held=holder is not None,
            is_contested=row.contested and is_fought_over,
            ticks_left=ticks_left,
            share_left=min(ticks_left / max(row.until - row.since, 1), 1),
        )

    def all_in(self, snapshot: Snapshot, viewer: int | None) -> dict[int, ZoneLook]:
        """By the number of each one's thing."""
        return dict(self._each_in(snapshot, viewer)) if self._specs else {}

    def _each_in(self, snapshot: Snapshot, viewer: int | None) -> Iterator[tuple[int, ZoneLook]]:
        places = snapshot.things.of(Thing)
        line = None if viewer is None else snapshot.players.get(viewer)
        for number, row in snapshot.things.of(Zone).items():
            place = places.get(number)
            if place and (look := self.look_of(row, (place.x, place.y), snapshot.tick, snapshot.players, line)):
                yield number, look


def _owners_colour(row: Any, players: Mapping[int, PlayerView]) -> Rgb | None:
    if row.owner_team:
        return TEAM_COLOURS[row.owner_team]
    owner = players.get(row.owner)
    return fighter_colour(owner) if owner else None


def _held_alone(mode: ModeSpec) -> set[str]:
    """The zones in which an enemy's presence matters."""
    phrases = (phrase for rule in rulebook_of(mode).rules for phrase in rule.phrases())
    return {use.value("zone") for phrase in phrases for use in uses_in(phrase.part) if use.entry.name == "alone_in"}
