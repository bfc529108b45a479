"""Counts what a soak has met, so that it can say what it has not."""

from collections import Counter, defaultdict
from typing import get_args

from components.events import Event, Fired
from components.snapshot import Snapshot
from components.specs.weapon import Behaviour
from components.tiles import TILE_KINDS
from components.world.effects import effects_of
from components.world.thing import Thing
from game.content import Content
from game.match import Match

LOOKS_EVERY = 10  # ticks
UNDERFOOT = 1.0  # tiles below a fighter's middle


class Census:
    """Events are counted as they happen. The rest is counted in looks: a tile, once for each fighter in it or on it."""

    def __init__(self, content: Content) -> None:
        self.met: dict[str, Counter[str]] = defaultdict(Counter)
        self._known = {
            "fighters": ["bots", "people"],
            "modes": [mode.name for mode in content.all("modes").values()],
            "maps": [map.name for map in content.all("maps").values()],
            "things": [*content.names("things"), *content.names("pickups")],
            "tiles": [*(kind.name for kind in TILE_KINDS), *content.names("tiles")],
            "effects": content.names("effects"),
            "weapons": content.names("weapons"),
            "behaviours": list(get_args(Behaviour)),
            "events": [event.__name__ for event in get_args(Event)],
        }

    def take(self, match: Match) -> None:
        now = match.snapshot
        for event in now.events:
            self.met["events"][type(event).__name__] += 1
            if isinstance(event, Fired):
                self.met["weapons"][event.weapon] += 1
                self.met["behaviours"][match.arena.rules.weapons[event.weapon].behaviour] += 1
        if now.tick % LOOKS_EVERY == 0:
            self._look(match, now)

    def never_met(self) -> list[str]:
        return [f"{sort}/{name}" for sort, names in self._known.items() for name in names if not self.met[sort][name]]

    def lines(self) -> list[str]:
        counts = {sort: [f"{name} {self.met[sort][name]}" for name in names] for sort, names in self._known.items()}
        return [f"{sort}: {', '.join(each)}" for sort, each in counts.items()]

    def _look(self, match: Match, now: Snapshot) -> None:
        rules = match.arena.rules
        terrain = match.arena.physics.terrain
        self.met["modes"][rules.mode.name] += 1
        self.met["fighters"].update("bots" if line.bot else "people" for line in now.players.values())
        self.met["maps"][rules.map.name] += 1
        self.met["things"].update(thing.kind for thing in now.things.of(Thing).values())
        for number, fighter in now.fighters.items():
            x, y = fighter.motion.position
            self.met["tiles"].update({terrain.kind_at(x, y).name, terrain.kind_at(x, y - UNDERFOOT).name})
            self.met["effects"].update(effects_of(now.things, number).keys())
