"""What a bot believes of the things that lie about: where each is, how sturdy, and when it will be there."""

from collections import defaultdict
from collections.abc import Callable
from math import inf
from random import Random

from components.config import Rules
from components.events import PickedUp
from components.layout import Layout, ThingSpot
from components.observation import Observation
from components.specs.bot import BotSpec
from components.specs.weapon import WeaponSpec
from components.thing_spec import ThingSpec
from components.units import Team, ticks
from components.world.health import Health
from components.world.owner import Owner
from components.world.respawn import Gone
from components.world.thing import MADE_THINGS, MAP_THINGS, MODE_THINGS, Thing
from systems.appraisal import curse_of
from systems.ownership import is_on_side_of

LEAST_WAIT = ticks(1)  # for which an empty place is remembered
GUESSED_WAIT = 0.7  # the share of its respawn time left, for one that went at some unknown time
SLOPPIEST_COUNT = 1.8  # times the true wait
POWER_UP_HEED = 3  # times the memory, and the tries at counting, that it gives to a power-up


class ThingMemory:
    """All is by the thing's number. It knows the map's things from the start, and others once it has seen them."""

    def __init__(self, spec: BotSpec, player: int, rules: Rules, layout: Layout, chance: Random) -> None:
        self.kinds = rules.thing_kinds()
        self.gifts = {name: kind.components.gives for name, kind in self.kinds.items() if kind.components.gives}
        self.loose = {name for name, kind in self.kinds.items() if kind.components.body}
        self.blasts = _blasts_by_kind(self.kinds, rules)
        self.mine_kinds = {name for name in self.blasts if self.kinds[name].components.proximity}
        self.spots: dict[int, ThingSpot] = {}
        self.points: dict[int, int] = {}  # the health left to each that would stop its shots
        self.explosives: set[int] = set()  # those that can blow up and are not its side's
        self.laid_by: dict[int, int] = {}  # the player, for each that is its side's
        self.back_at: defaultdict[int, int] = defaultdict(int)  # the tick from which each is believed to be there
        self.timed: set[int] = set()  # those for which that tick is a count, not a guess
        self._homes = dict(zip(MAP_THINGS, layout.things, strict=False))
        self._fixtures = {number for number, home in self._homes.items() if _is_fixture(self.kinds[home.kind])}
        self._went_at: dict[int, int] = {}
        self._vanished_by: dict[int, int] = {}  # the tick, for each that was dropped
        self._lifetimes = _longest_lifetimes(self.kinds, rules)
        self._player = player
        self._team: Team = ""
        self._chance = chance
        self._watchfulness = spec.tactics.watchfulness
        self._timing = spec.tactics.timing
        self._span = ticks(spec.senses.pickup_memory)
        for number in self._homes:
            self._expect_at_home(number)

    def is_at_home(self, number: int) -> bool:
        """Whether it is believed to be where the map put it."""
        return self.spots[number] == self._homes.get(number)

    def is_power_up(self, kind: str) -> bool:
        return kind in self.gifts and self.gifts[kind].effect is not None

    def contents(self, kind: str) -> list[str]:
        """What a thing drops when it is broken, what that drops in turn, and so on. Each kind is listed once."""
        contents = []
        parts = self.kinds[kind].components
        while parts.health and parts.drops and parts.drops.thing not in contents:
            contents.append(parts.drops.thing)
            parts = self.kinds[parts.drops.thing].components
        return contents

    def is_own_sides(self, number: int) -> bool:
        """So that its shots do the thing no harm."""
        health = self.kinds[self.spots[number].kind].components.health
        return health is not None and health.side == self._team

    def points_to_clear(self, number: int) -> float:
        """The damage after which neither a thing nor any that it drops will stop a shot."""
        if self.is_own_sides(number):
            return inf
        inside = [self.kinds[kind].components for kind in self.contents(self.spots[number].kind)]
        if inside and inside[-1].health and inside[-1].drops:  # they drop each other for ever
            return inf
        return self.points[number] + sum(parts.health.points for parts in inside if parts.health)

    def expect_to_last(self, kind: str, lifetime: int) -> None:
        """Of a kind that is made in play, it remembers one for at least so many ticks."""
        self._lifetimes[kind] = max(self._lifetimes[kind], lifetime)

    def lay_out_afresh(self) -> None:
        for number in list(self.spots):
            self._forget(number)
        for number in self._homes:
            self._expect_at_home(number)

    def check_on(self, number: int) -> None:
        """Makes it notice if even a fixture is missing, as one is that was broken for good under earlier rules."""
        self._fixtures.discard(number)

    def took(self, taken: PickedUp, now: int) -> None:
        """It knows this at once, while its eyes still show the thing there."""
        self._went_at[taken.thing] = now
        self.saw_go(taken.thing, taken.kind, now)

    def saw_go(self, number: int, kind: str, tick: int) -> None:
        respawn = self.kinds[kind].components.respawn
        if respawn is None or number not in self._homes:
            self._forget(number)
            return
        wait = ticks(respawn.after)
        span = self._span_for(kind)
        timing = 1 - (1 - self._timing) ** POWER_UP_HEED if self.is_power_up(kind) else self._timing
        if wait <= span and self._chance.random() < timing:
            self.timed.add(number)
        else:
            self.timed.discard(number)
            wait = min(round(wait * self._chance.uniform(1, SLOPPIEST_COUNT)), span)
        self._expect_at_home(number)
        self.back_at[number] = tick + wait

    def glance(self, seen: Observation, sees: Callable[[float, float], bool], now: int) -> None:
        things = seen.things
        if self._player in seen.players:
            self._team = seen.players[self._player].team
        in_view = things.of(Thing)
        gone = things.of(Gone)
        healths = things.of(Health)
        owners = things.of(Owner)
        for number, thing in in_view.items():
            if number in gone:
                is_no_news = number in self._fixtures and self.back_at[number] > now
                if not is_no_news:
                    self._saw_empty_place(number, seen.tick, now)
            elif number not in MODE_THINGS and seen.tick >= self._went_at.get(number, -1):
                owner = owners.get(number)
                is_friendly = owner is not None and is_on_side_of(owner, self._player, self._team)
                if thing.kind in self.mine_kinds and not (is_friendly or self._notices(number)):
                    continue
                if number not in self._fixtures:
                    self._saw_at(number, ThingSpot(thing.x, thing.y, thing.kind), seen.tick)
                if owner and is_friendly:
                    self._saw_friendly(number, owner.player)
                else:
                    self._saw_unfriendly(number, healths[number].points if number in healths else None)
                if self.back_at[number] > now:
                    self.back_at[number] = 0
        for number in self.spots.keys() - self._fixtures - in_view.keys():
            spot = self.spots[number]
            if number in self._vanished_by and now >= self._vanished_by[number]:
                self._forget(number)
            elif sees(spot.x, spot.y):
                self._saw_missing(number, seen.tick, now)

    def _notices(self, mine: int) -> bool:
        return mine in self.spots or self._chance.random() < self._watchfulness

    def _saw_friendly(self, number: int, owner: int) -> None:
        self.laid_by[number] = owner
        self.points.pop(number, None)
        self.explosives.discard(number)

    def _saw_unfriendly(self, number: int, points: int | None) -> None:
        self.laid_by.pop(number, None)
        if points is not None:
            self.points[number] = points
        if self.blasts and number in self.spots and self.spots[number].kind in self.blasts:
            self.explosives.add(number)

    def _span_for(self, kind: str) -> int:
        return self._span * POWER_UP_HEED if self.is_power_up(kind) else self._span

    def _saw_at(self, number: int, spot: ThingSpot, seen_at: int) -> None:
        if number in MADE_THINGS:
            known = self.spots.get(number)
            if known is None or known.kind != spot.kind or seen_at >= self._vanished_by[number]:
                self._forget(number)  # numbers go round, so what it knew was of another thing
                self._vanished_by[number] = seen_at + self._lifetimes[spot.kind]
        elif _is_fixture(self.kinds[spot.kind]):
            self._fixtures.add(number)
        self.spots[number] = spot

    def _saw_empty_place(self, number: int, seen_at: int, now: int) -> None:
        home = self._homes.get(number)
        respawn = home and self.kinds[home.kind].components.respawn
        if not (home and respawn):
            self._forget(number)
            return
        if self.back_at[number] <= (seen_at if number in self.timed else now):
            self._expect_at_home(number)
            self.timed.discard(number)
            guess = min(ticks(respawn.after * GUESSED_WAIT), self._span_for(home.kind))
            self.back_at[number] = now + max(LEAST_WAIT, guess)

    def _saw_missing(self, number: int, seen_at: int, now: int) -> None:
        """It has vanished, or been pushed out of view. One that had left its home may come back there."""
        if self.is_at_home(number):
            self._forget(number)
        else:
            self._saw_empty_place(number, seen_at, now)

    def _expect_at_home(self, number: int) -> None:
        """Whole, as the map put it."""
        home = self._homes[number]
        self.spots[number] = home
        if health := self.kinds[home.kind].components.health:
            self.points[number] = health.points
        if home.kind in self.blasts:
            self.explosives.add(number)

    def _forget(self, number: int) -> None:
        self.spots.pop(number, None)
        self.points.pop(number, None)
        self.back_at.pop(number, None)
        self.timed.discard(number)
        self.explosives.discard(number)
        self.laid_by.pop(number, None)
        self._vanished_by.pop(number, None)


def _is_fixture(kind: ThingSpec) -> bool:
    """Whether it, or its shadow, is always where the map put it."""
    return kind.components.respawn is not None and kind.components.body is None


def _blasts_by_kind(kinds: dict[str, ThingSpec], rules: Rules) -> dict[str, WeaponSpec]:
    """The worst blast that each kind may have, since it cannot see which weapon left one."""
    blasts = {}
    for name, kind in kinds.items():
        if explodes := kind.components.explodes:
            weapons = [gun for key, gun in rules.weapons.items() if key == explodes.weapon or gun.leaves == name]
            if harmful := [gun for gun in weapons if _has_harmful_blast(gun, rules)]:
                blasts[name] = max(harmful, key=lambda gun: gun.blast_radius * gun.blast_damage)
    return blasts


def _has_harmful_blast(weapon: WeaponSpec, rules: Rules) -> bool:
    return weapon.blast_radius > 0 and (weapon.blast_damage > 0 or curse_of(weapon, rules) > 0)


def _longest_lifetimes(kinds: dict[str, ThingSpec], rules: Rules) -> defaultdict[str, int]:
    """The most ticks for which each kind lies about once it has been dropped or laid."""
    lifetimes: defaultdict[str, int] = defaultdict(int)
    for kind in kinds.values():
        if drops := kind.components.drops:
            lifetimes[drops.thing] = max(lifetimes[drops.thing], ticks(drops.lasts))
    for weapon in rules.weapons.values():
        if weapon.leaves:
            lifetimes[weapon.leaves] = max(lifetimes[weapon.leaves], ticks(weapon.left_for))
    return lifetimes
