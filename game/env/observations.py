"""What a player's screen shows, as a vector of numbers from -1 to 1."""

from functools import partial
from itertools import accumulate

import numpy as np
from gymnasium.spaces import Box

from components.snapshot import Snapshot
from components.things import NO_THINGS, Table
from components.units import ticks
from components.world.effects import NamedEffects
from game.env.effect_columns import EffectColumns
from game.env.mode_places import ModePlaces
from game.env.mode_status import ModeStatus
from game.env.movers import SHOT_COLUMNS, Movers
from game.env.seats import Seats
from game.env.surroundings import Surroundings
from game.env.view import (
    ADDED,
    COLUMNS,
    DETAILS,
    FIGHTER_COLUMNS,
    FIGHTERS,
    FLAGS_SIZE,
    MATCH_SIZE,
    OWN_SIZE,
    PICKUPS,
    ROWS,
    SHOTS,
    Vector,
    look_round,
)
from game.env.weapon_list import listed_weapons
from systems.arena import Arena
from systems.kernel import machine_code


class Observer:
    """`parts` gives the slice of the vector that each kind of thing has. Lists hold the nearest first.

    It keeps the match in tables, of which each step writes only what has changed, and kernels do the rest.
    """

    def __init__(self, arena: Arena) -> None:
        rules = arena.rules
        weapons = listed_weapons(rules)
        codes = {name: place / len(weapons) for place, name in enumerate(weapons, 1)}
        self.weapon_codes = dict.fromkeys(rules.weapons, 1.0) | {"": 0.0} | codes
        self._time_limit = ticks(rules.mode.time_limit)
        self._effects = EffectColumns(rules)
        self._status = ModeStatus(arena.objective)
        self._seats = Seats(arena)
        self._movers = Movers({name: rules.weapons[name].ammo for name in weapons}, self.weapon_codes)
        self._surroundings = Surroundings(arena, self.weapon_codes, self._effects)
        self._places = ModePlaces(arena, self._status, self._seats)
        self._has_roles = "role" in self._status.sizes
        looks = FIGHTER_COLUMNS + self._effects.for_a_fighter + self._has_roles
        self._looks = np.zeros((len(self._seats.table), looks))
        self._things = NO_THINGS
        self._named_effects: Table = {}
        self._timed: list[int] = []  # the players under an effect that is running out
        sizes = {
            "match": MATCH_SIZE,
            "self": OWN_SIZE + looks - DETAILS + len(weapons),
            "flags": FLAGS_SIZE,
            "fighters": FIGHTERS * (looks + ADDED),
            "shots": SHOTS * (SHOT_COLUMNS + ADDED),
            "pickups": PICKUPS * (self._surroundings.pickup_columns + ADDED),
            "terrain": ROWS * COLUMNS,
            **self._status.sizes,
            **self._places.sizes,
        }
        self.parts = end_to_end(sizes)
        self._size = sum(sizes.values())
        self.mode_part = slice(self.parts["terrain"].stop, self._size)
        self._status_part = slice(self.mode_part.start, self._size - sum(self._places.sizes.values()))

        around = self._surroundings
        lasting = self._seats.table, self._movers.fighters, self._looks, self._movers.ammo, around.ground
        passing = around.flags, around.pickups, around.pickups, 0.0, np.zeros((1, self._size), np.float32)
        self._look_round = partial(machine_code(look_round, *lasting, *passing), *lasting)

    def space(self) -> Box:
        return Box(-1, 1, (self._size,), np.float32)

    def observe(self, snapshot: Snapshot, players: int) -> Vector:
        """A row for each of the first players.

        A dead player sees the clock, the score and their status, and an empty seat only zeros.
        """
        has_news = self._follow(snapshot)
        around = self._surroundings
        self._movers.follow(snapshot.fighters, around.carriers)
        shots = self._movers.shot_table(snapshot.projectiles, self._seats.sides)
        time_left = snapshot.clock / self._time_limit if self._time_limit else 1.0
        vectors = np.zeros((players, self._size), np.float32)
        self._look_round(around.flags, shots, around.pickups, time_left, vectors)
        if self._status.sizes:
            vectors[:, self._status_part] = self._status.rows(snapshot, has_news)[:players]
        if self._places.sizes:
            self._places.write(vectors, self._status_part.stop, snapshot, self._movers.fighters, has_news)
        return vectors

    def _follow(self, snapshot: Snapshot) -> bool:
        """Says whether the scoreboard or anyone's effects have changed."""
        has_news = self._seats.follow(snapshot)
        if snapshot.things is not self._things:
            self._things = snapshot.things
            self._surroundings.follow(snapshot.things)
            has_news |= snapshot.things.of(NamedEffects) != self._named_effects
        if has_news:
            self._note_news(snapshot)
        for player in self._timed:
            self._note_effects(snapshot, player)
        return has_news

    def _note_news(self, snapshot: Snapshot) -> None:
        self._named_effects = snapshot.things.of(NamedEffects)
        self._looks[:] = np.nan  # an empty seat is nowhere
        self._timed = []
        for player, line in snapshot.players.items():
            if self._has_roles:
                self._looks[player, -1] = self._status.role_code(line.role)
            if self._effects.for_a_fighter and self._note_effects(snapshot, player):
                self._timed.append(player)

    def _note_effects(self, snapshot: Snapshot, player: int) -> bool:
        """Says whether one of them is running out."""
        columns = self._effects.of_fighter(snapshot, player)
        self._looks[player, FIGHTER_COLUMNS : FIGHTER_COLUMNS + len(columns)] = columns
        return columns.time_left > 0


def end_to_end(sizes: dict[str, int]) -> dict[str, slice]:
    """The slices of parts of these sizes, laid one after another."""
    ends = accumulate(sizes.values())
    return {name: slice(end - size, end) for (name, size), end in zip(sizes.items(), ends, strict=True)}
