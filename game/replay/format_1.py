"""Reads replays of format 1, which had a list of pickups and a list of flags in place of things."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from components.catalogue import declarations
from components.config import Rules
from components.events import Event
from components.layout import Layout
from components.snapshot import Snapshot
from components.thing_spec import ThingSpec
from components.things import Changes, FlagView, Things
from components.units import TEAMS
from components.world.thing import MAP_THINGS, MODE_THINGS
from game.replay.frames import Decoder
from game.replay.reshaping import FieldOrder, reshaper
from systems.starting_things import starting_things


def upgraded_rules(rules: Rules) -> Rules:
    flags = {f"{team}_flag": ThingSpec(components={"flag": {"team": team}}) for team in TEAMS}
    return rules.model_copy(update={"things": flags})


class Format1Decoder(Decoder):
    def __init__(self, stored: FieldOrder, rules: Rules, layout: Layout) -> None:
        super().__init__(stored)
        self._parts = stored.get("Snapshot", [])
        self._reshape_flags = reshaper(tuple[FlagView, ...], stored)
        self._pickup_count = len(layout.things)
        self._start = starting_things(rules, layout)

    def _snapshot(self, stored: list[Any], first_things: Things) -> Snapshot:
        parts = dict(zip(self._parts, stored, strict=False))
        pickups = msgspec.convert(parts["pickups"], list[bool], strict=False)
        flags = msgspec.convert(self._reshape_flags(parts["flags"]), list[FlagView], strict=False)
        if len(pickups) != self._pickup_count:
            raise ValueError("not the map's pickups")
        return self._without_things(stored)._replace(things=self._things(self._start, _as_changes(pickups, flags)))

    def _known_events(self, named: Iterable[Any]) -> Iterator[Event]:
        return super()._known_events(_upgraded_event(name, values) for name, values in named)


def _as_changes(pickups: list[bool], flags: list[FlagView]) -> Changes:
    changes: Changes = {}

    def put(component: str, number: int, *fields: object) -> None:
        changes.setdefault(component, {})[number] = declarations()[component].row(*fields)

    for number, is_there in zip(MAP_THINGS, pickups, strict=False):
        if not is_there:
            put("Gone", number)
    for flag in flags:
        number = MODE_THINGS[TEAMS.index(flag.team)]
        put("Thing", number, f"{flag.team}_flag", flag.x, flag.y)
        put("Flag", number, flag.team, flag.recall_at)
        if flag.carrier is not None:
            put("Carried", number, flag.carrier)
        elif flag.state == "dropped":
            put("Dropped", number)
    return changes


def _upgraded_event(name: str, values: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    if "pickup" in values:
        values = values | {"thing": MAP_THINGS.start + values["pickup"]}
    return "ThingReturned" if name == "PickupReturned" else name, values
