"""Digests of seeded matches, which show whether a change has changed play.

`python -m tests.rigs.digests` pins them afresh, after a change that is meant to.
"""

import hashlib
import json
import random
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from components.colours import FIGHTER_COLOURS
from components.config import MatchConfig, Seat
from components.events import Said, ThingReturned
from components.scoreboard import PlayerView
from components.units import TEAMS, ticks
from components.world.zone import Zone
from game.content import load_content
from game.match import Match
from tests.rigs.random_players import Masher

PINNED = Path(__file__).with_name("digests.json")
UPSET_EVERY = ticks(4)
PLAYED_FIELDS = PlayerView._fields.index("crest")


class Scenario(NamedTuple):
    map: str
    mode: str
    bots: tuple[str, ...]
    seconds: int
    mashers: int = 0  # who press keys at random, each on a slower line than the last
    upsets: bool = False  # joins, leaves, changes of side and of rules
    figures: tuple[tuple[str, object], ...] = ()


ALL_GUNS = ("weapons", ("grenade", "laser", "scatter", "blaster"))
FRAIL = (("health", 15), ("round_time", 20), ("round_break", 1))
BOX = str(Path(__file__).with_name("digest_map.yaml"))  # its zone is marked, so no route has a part in play
SCENARIOS = {
    "dm": Scenario("grove", "dm", ("regular", "veteran", "classic", "adaptive"), 60),
    "dm, all guns": Scenario("belfry", "dm", ("ace", "toad", "casual"), 40, 3, figures=(ALL_GUNS,)),
    "dm, to its end": Scenario("drift", "dm", ("ace", "magpie", "rookie"), 30, figures=(("time_limit", 20),)),
    "tdm": Scenario("foundry", "tdm", ("regular", "veteran", "boar", "heron", "gibbon", "ace"), 40),
    "tdm, upset": Scenario("grove", "tdm", ("veteran",) * 4, 40, 2, True, (ALL_GUNS, ("friendly_fire", True))),
    "ctf": Scenario("divide", "ctf", ("veteran", "regular", "ace", "casual", "adaptive", "veteran"), 90),
    "ctf, upset": Scenario("ramparts", "ctf", ("ace", "veteran") * 2, 90, 2, True, (("flag_recall", 8),)),
    "infection, no bots": Scenario(BOX, "infection", (), 45, 6, figures=FRAIL),
    "survival, no bots": Scenario(BOX, "survival", (), 45, 5, figures=FRAIL),
}


def rounded(value):
    """The last digits of a sine depend on the processor."""
    if isinstance(value, float):
        return round(value, 5) + 0.0
    if isinstance(value, dict):
        return [(key, rounded(inner)) for key, inner in value.items()]
    if isinstance(value, tuple | list):
        return [rounded(inner) for inner in value]
    return value


def described(event):
    """Its place says which thing it concerns, however things are numbered."""
    return type(event).__name__, {name: value for name, value in asdict(event).items() if name != "thing"}


def undressed(player):
    """How a fighter looks is no part of play, and nor is what it says."""
    return player._replace(colour=FIGHTER_COLOURS[player.player])[:PLAYED_FIELDS]


def as_text(snapshot, shot_numbers):
    """Shots are numbered as they appear. Pickups that return in one tick do so in no particular order."""
    shots = [shot._replace(id=shot_numbers.setdefault(shot.id, len(shot_numbers))) for shot in snapshot.projectiles]
    returns = sorted((event.x, event.y) for event in snapshot.events if isinstance(event, ThingReturned))
    events = [described(event) for event in snapshot.events if not isinstance(event, ThingReturned | Said)]
    players = {number: undressed(player) for number, player in snapshot.players.items()}
    standing = snapshot.tick, snapshot.phase, snapshot.clock, players, snapshot.score, snapshot.winners
    world = snapshot.fighters, shots, snapshot.pickups, snapshot.flags
    return json.dumps(rounded((standing, world, events, returns)), default=lambda number: number.item())


def ruled_text(snapshot):
    """What only rules change."""
    lines = [(line.points, line.lives, line.role, line.counters) for line in snapshot.players.values()]
    round = snapshot.round
    progress = round.number, round.began_at, round.resumes_at, round.winners, round.counters
    return json.dumps(rounded((lines, progress, sorted(snapshot.things.of(Zone).items()))))


def upset(match, content, chance, mashers):
    bots = [player for player in match.snapshot.players if player >= mashers]
    player = chance.choice(bots)
    seat = content.seat(chance.choice(("regular", "veteran", "ace")))
    rules = match.arena.rules
    match chance.randrange(6):
        case 0:
            match.add_player(seat)
        case 1 if len(bots) > 2:
            match.remove_player(player)
        case 2:
            match.change_seat(player, replace(seat, team=chance.choice(TEAMS)))
        case 3:
            match.change_seat(player, seat)
        case 4:
            match.apply(rules.with_mode(health=chance.choice((60, 100, 150))))
        case 5:
            spawn = chance.choice(match.arena.layout.spawns)
            match.place(player, spawn.x, spawn.y)


def digest(scenario, content, seed=1):
    rules = content.rules(scenario.map, scenario.mode).with_mode(**dict(scenario.figures))
    seats = (*[Seat("Masher")] * scenario.mashers, *map(content.seat, scenario.bots))
    mashers = {player: Masher(seed + player, 0.4, 0.4) for player in range(scenario.mashers)}
    lag = {player: 4 * player + 3 for player in mashers}
    chance = random.Random(seed)
    hashed = hashlib.sha256()
    shot_numbers = {}
    with Match(MatchConfig(rules, seats), seed) as match:
        for now in range(1, ticks(scenario.seconds)):
            if scenario.upsets and now % UPSET_EVERY == 0:
                upset(match, content, chance, scenario.mashers)
            commands = {player: masher(match.snapshot, player) for player, masher in mashers.items()}
            if mashers and now % ticks(17) > ticks(15):
                commands[0] = commands[0]._replace(respawn=True)
            hashed.update(as_text(match.step(commands, lag), shot_numbers).encode())
            if match.arena.objective.book.has_rounds:
                hashed.update(ruled_text(match.snapshot).encode())
    return hashed.hexdigest()[:16]


if __name__ == "__main__":
    digests = {name: digest(scenario, load_content()) for name, scenario in SCENARIOS.items()}
    PINNED.write_text(json.dumps(digests, indent=2) + "\n")
