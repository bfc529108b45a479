"""A match of bots and scripted people under odd but legal rules, disturbed now and then, and audited at each tick."""

import random
from dataclasses import replace
from typing import Any, TypeVar

from components.catalogue import component_specs
from components.command import RESPAWN_HOLD
from components.config import MatchConfig, Rules, Seat
from components.snapshot import Snapshot
from components.specs.base import Spec
from components.specs.effect import EffectSpec
from components.specs.map import DEFAULT_LEGEND, MapSpec
from components.specs.movement import TuningSpec
from components.specs.tile import TileSpec
from components.thing_spec import ThingSpec
from components.units import MAX_FIGHTERS, MAX_LAG, TEAMS
from components.world.zone import ZONE_KIND
from game.content import Content
from game.content.map_checks import tile_faults
from game.content.rules import playable, suits
from game.content.thing_checks import thing_faults
from game.headless.simulation import headless
from game.match import Match
from systems.objectives import objective_of
from tests.rigs.auditor import Auditor
from tests.rigs.census import Census
from tests.rigs.random_modes import random_mode
from tools.bench.roamer import Roamer

DISTURBANCES_A_TICK = 0.002
FIGHTER_COUNTS = (2, 3, 4, 4, 6, 12)
BOT_SHARES = (0, 0, 0.5, 1)  # of a match's fighters
TURNS_TO_GIVE_UP = 24  # of which each player has one
ODD_SHARES = (0, 0, 0.1, 0.4)  # of a spec's numbers
ODD_FACTORS = (0, 0.1, 3, 100)  # of an effect
MADE_UP_SHARE = 0.15  # of matches, whose mode is random
CROSSED_SHARE = 0.3  # likewise
ANY_MAP_SHARE = 0.25  # likewise. The rest are in arenas, since a course suits few modes
THING_COUNTS = (0, 0, 5, 20, 80)  # scattered over a map
TILE_COUNTS = (0, 0, 30)
SPARE_SYMBOLS = [chr(code) for code in range(0x410, 0x450)]  # Cyrillic, which no shipped map uses
THING_LEGEND = {symbol: f"odd_thing_{number}" for number, symbol in enumerate(SPARE_SYMBOLS[-5:], 1)}

AnySpec = TypeVar("AnySpec", bound=Spec)


def with_odd_numbers(spec: AnySpec, chance: random.Random, share: float, keep: tuple[str, ...] = ()) -> AnySpec:
    """The spec with some of its numbers moved to an end of their legal range, or anywhere inside it."""
    changes: dict[str, Any] = {}
    for name, field in type(spec).model_fields.items():
        is_quantity = bool(field.json_schema_extra)
        if is_quantity and name not in keep and chance.random() < share:
            at_least, at_most = field.metadata
            low = at_least.ge
            high = at_most.le
            value = chance.choice((low, high, chance.uniform(low, high), chance.uniform(low, high)))
            changes[name] = round(value) if field.annotation is int else value
    return spec.model_copy(update=changes)


def random_effect(chance: random.Random, rules: Rules) -> str | None:
    """Not a role, nor one of the mode's own."""
    mode = rules.mode
    return chance.choice((None, *(name for name in rules.effects if name not in (*mode.effects, *mode.roles))))


def with_crossed_weapons(rules: Rules, chance: random.Random) -> Rules:
    """Any weapon may home, leave a thing or put on an effect, and fighters start with any three."""
    leavings = [name for name, thing in rules.things.items() if not thing.components.flag and name != ZONE_KIND]
    weapons = {}
    for name, gun in rules.weapons.items():
        parts = {"turn_rate": 200.0, "leaves": chance.choice(leavings), "effect": random_effect(chance, rules)}
        weapons[name] = gun.model_copy(update={key: part for key, part in parts.items() if chance.random() < 0.3})
    return rules.model_copy(update={"weapons": weapons}).with_mode(weapons=tuple(chance.sample(list(weapons), 3)))


def random_thing(chance: random.Random, drops: list[str], rules: Rules) -> ThingSpec:
    """With any legal list of components. It may drop one of `drops`, and name any weapon or effect."""
    names = {
        "drops": {"thing": chance.choice(drops)},
        "gives": {"weapon": chance.choice((None, *rules.weapons)), "effect": random_effect(chance, rules)},
        "explodes": {"weapon": chance.choice(list(rules.weapons))},
    }
    while True:
        specs = [spec for spec in component_specs() if spec.key != "flag" and chance.random() < 0.6]
        share = chance.choice((0.1, 0.5))
        parts = {spec.key: with_odd_numbers(spec(**names.get(spec.key, {})), chance, share) for spec in specs}
        thing = ThingSpec(components=parts)
        if not any(thing_faults(thing)):
            return thing


def scattered(map: MapSpec, chance: random.Random, legend: dict[str, str], count: int) -> MapSpec:
    """The map with so many of the legend's symbols in its air. Most are on a floor."""
    rows = [list(row) for row in map.tiles.splitlines()]
    air = [(y, x) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "."]
    floor = [(y, x) for y, x in air if y + 1 < len(rows) and rows[y + 1][x : x + 1] == ["#"]]
    for _ in range(count):
        y, x = chance.choice(floor if floor and chance.random() < 0.7 else air)
        rows[y][x] = chance.choice(list(legend))
    tiles = "\n".join("".join(row) for row in rows)
    return map.model_copy(update={"tiles": tiles, "legend": map.legend | legend})


def odd_tile(kind: TileSpec, chance: random.Random, share: float) -> TileSpec:
    """A wall keeps the figures that act only inside a tile."""
    return with_odd_numbers(kind, chance, share, keep=("drag", "buoyancy", "swim_speed") if kind.blocks else ())


def odd_effect(effect: EffectSpec, chance: random.Random, share: float) -> EffectSpec:
    factors = {name: chance.choice(ODD_FACTORS) for name in TuningSpec.model_fields if chance.random() < share / 4}
    return with_odd_numbers(effect, chance, share).model_copy(update={"tuning": effect.tuning | factors})


def with_shipped_parts(map: MapSpec, content: Content, chance: random.Random, count: int) -> MapSpec:
    """With kinds of tile, pickups, weapons and things scattered over it, and two of each kind that teleports."""
    share = chance.choice(ODD_SHARES)
    kinds = {name: odd_tile(kind, chance, share) for name, kind in content.all("tiles").items()}
    things = [name for name, thing in content.all("things").items() if not thing.components.flag]
    names = [*kinds, *content.names("pickups"), *content.names("weapons"), *things]
    legend = dict(zip(SPARE_SYMBOLS, names, strict=False))
    gates = [symbol for symbol, name in legend.items() if name in kinds and kinds[name].teleports]
    map = scattered(map, chance, {symbol: name for symbol, name in legend.items() if symbol not in gates}, count)
    map = map.model_copy(update={"tile_kinds": kinds | map.tile_kinds})
    while True:  # until no two ends touch
        gated = map
        for symbol in gates * 2:
            gated = scattered(gated, chance, {symbol: legend[symbol]}, 1)
        if not any(tile_faults(gated.tiles, DEFAULT_LEGEND | gated.legend, gated.tile_kinds)):
            return gated


def with_random_kinds(rules: Rules, chance: random.Random) -> Rules:
    """Makes up the kinds of thing in THING_LEGEND. They may drop each other."""
    names = list(THING_LEGEND.values())
    kinds = {name: random_thing(chance, [*names, *rules.pickups], rules) for name in names}
    return playable(rules.model_copy(update={"things": rules.things | kinds}))


def random_rules(content: Content, chance: random.Random, seconds: float) -> Rules:
    map = content.map(chance.choice(content.names("maps") if chance.random() < ANY_MAP_SHARE else content.arenas()))
    if tiles := chance.choice(TILE_COUNTS):
        map = with_shipped_parts(map, content, chance, tiles)
    modes = [mode for mode in content.all("modes").values() if suits(objective_of(mode), map)]
    is_made_up = chance.random() < MADE_UP_SHARE
    rules = content.rules(map, random_mode(content, chance) if is_made_up else chance.choice(modes))
    share = chance.choice(ODD_SHARES)
    mode = with_odd_numbers(rules.mode, chance, share / 2, keep=("score_limit", "respawn_time", "spawn_protection"))
    friendly_fire = chance.random() < 0.3
    tuning = with_odd_numbers(rules.tuning, chance, share)
    weapons = {name: with_odd_numbers(gun, chance, share / 2, keep=("pellets",)) for name, gun in rules.weapons.items()}
    effects = {name: odd_effect(effect, chance, share) for name, effect in content.all("effects").items()}
    odd_parts = {"mode": mode, "tuning": tuning, "weapons": weapons, "effects": rules.effects | effects}
    rules = rules.model_copy(update=odd_parts)
    rules = rules.with_mode(time_limit=seconds, friendly_fire=friendly_fire)
    if chance.random() < CROSSED_SHARE:
        rules = with_crossed_weapons(rules, chance)
    if count := chance.choice(THING_COUNTS):
        littered = rules.model_copy(update={"map": scattered(rules.map, chance, THING_LEGEND, count)})
        rules = with_random_kinds(littered, chance)
    return headless(MatchConfig(rules, ())).rules


def random_seat(content: Content, chance: random.Random, bot_share: float) -> Seat:
    return content.seat(chance.choice(content.names("bots"))) if chance.random() < bot_share else Seat("Person")


def disturb(match: Match, content: Content, chance: random.Random, bot_share: float) -> None:
    """Does one of the things that players and modders do in mid-match."""
    players = [number for number, line in match.snapshot.players.items() if not line.extra]
    seat = random_seat(content, chance, bot_share)
    player = chance.choice(players)
    match chance.choice(("join", "leave", "change sides", "change bots", "save a file", "edit the things")):
        case "join" if len(players) < match.arena.objective.most_players:
            match.add_player(seat)
        case "leave" if len(players) > 2:
            match.remove_player(player)
        case "change sides":
            match.change_seat(player, replace(seat, team=chance.choice(TEAMS)))
        case "change bots":
            match.change_seat(player, seat)
        case "save a file":
            match.apply(random_rules(content, chance, match.arena.rules.mode.time_limit))
        case "edit the things":
            match.apply(with_random_kinds(match.arena.rules, chance))


class People:
    """Scripts for whoever is no bot. Each has a lag of its own, and now and then holds the respawn key."""

    def __init__(self, chance: random.Random) -> None:
        self._scripts = [Roamer(chance.getrandbits(31)) for _ in range(MAX_FIGHTERS)]
        self._lags = [chance.randint(0, MAX_LAG) for _ in range(MAX_FIGHTERS)]

    def step(self, match: Match) -> Snapshot:
        now = match.snapshot
        people = [number for number, line in now.players.items() if not line.bot]
        commands = {number: self._scripts[number](now, number) for number in people}
        giving_up = now.tick // (2 * RESPAWN_HOLD) % TURNS_TO_GIVE_UP
        if giving_up in commands:
            commands[giving_up] = commands[giving_up]._replace(respawn=True)
        return match.step(commands, {number: self._lags[number] for number in people})


def soak_match(content: Content, seed: int, seconds: float, census: Census) -> Snapshot:
    """The last snapshot. Raises `BrokenRuleError` at the first fault."""
    chance = random.Random(seed)
    bot_share = chance.choice(BOT_SHARES)
    seats = tuple(random_seat(content, chance, bot_share) for _ in range(chance.choice(FIGHTER_COUNTS)))
    people = People(chance)
    with Match(MatchConfig(random_rules(content, chance, seconds), seats), seed) as match:
        auditor = Auditor(match)
        while match.snapshot.phase != "over":
            if chance.random() < DISTURBANCES_A_TICK:
                disturb(match, content, chance, bot_share)
                auditor.catch_up()
            auditor.check(people.step(match))
            census.take(match)
        return match.snapshot
