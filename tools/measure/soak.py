"""Long runs of mixed bots over every map and mode, with the rules checked at each tick.

`python -m tools.measure.soak [--hours 10] [--seed 0]`. A fault names the seed of its match, which plays it again.
"""

import argparse
import math
import random
import traceback
from collections import Counter
from typing import Any, TypeVar

from components.config import MatchConfig, Rules
from components.events import Died, FlagChanged
from components.snapshot import Snapshot
from components.specs.base import Spec
from components.units import MAX_FIGHTERS, TEAMS, TICK
from game.content import Content, load_content
from game.headless.simulation import headless
from game.match import Match
from systems.layout import read_layout
from tools.progress import progress_bar, warm_up_visibly

MATCH_SECONDS = 120
UPSETS_A_TICK = 0.002

Kind = TypeVar("Kind", bound=Spec)


class BrokenRuleError(Exception):
    pass


def oddly(spec: Kind, chance: random.Random, share: float, keep: tuple[str, ...] = ()) -> Kind:
    """The spec with some of its numbers moved to an end of their legal range, or anywhere inside it."""
    changes: dict[str, Any] = {}
    for name, field in type(spec).model_fields.items():
        if field.json_schema_extra and name not in keep and chance.random() < share:
            low, high = field.metadata[0].ge, field.metadata[1].le
            value = chance.choice((low, high, chance.uniform(low, high), chance.uniform(low, high)))
            changes[name] = round(value) if field.annotation is int else value
    return spec.model_copy(update=changes)


def draw_rules(content: Content, chance: random.Random, seconds: float) -> Rules:
    spec = content.map(chance.choice(content.names("maps")))
    modes = [mode for mode in content.all("modes").values() if mode.goal == "kills" or read_layout(spec).flags]
    rules = content.rules(spec, chance.choice(modes))
    share = chance.choice((0, 0, 0.1, 0.4))
    mode = oddly(rules.mode, chance, share / 2, keep=("score_limit", "respawn_time", "spawn_protection"))
    changes = {"time_limit": seconds, "friendly_fire": chance.random() < 0.3}
    odd_rules = {
        "mode": mode.model_copy(update=changes),
        "tuning": oddly(rules.tuning, chance, share),
        "weapons": {name: oddly(gun, chance, share / 2, keep=("pellets",)) for name, gun in rules.weapons.items()},
    }
    return headless(MatchConfig(rules.model_copy(update=odd_rules), ())).rules


class Auditor:
    """Keeps its own books from the events, and compares each snapshot with them."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._books: Counter[tuple[Any, str]] = Counter()

    def forget(self, player: int) -> None:
        for figure in ("kills", "deaths", "captures"):
            self._books[player, figure] = 0

    def check(self, now: Snapshot) -> None:
        arena = self._match.arena
        players = now.players
        self._enter_events(now)
        for number, fighter in now.fighters.items():
            self._require(all(map(math.isfinite, fighter.motion)), "a body is not finite")
            self._require(arena.physics.fits(*fighter.motion.position), "a fighter is in a wall")
            self._require(0 < fighter.health <= arena.rules.mode.health, "health is out of range")
            self._require(0 <= fighter.armour <= arena.rules.mode.max_armour, "armour is out of range")
            self._require(fighter.team == players[number].team, "a fighter is on two sides")
        for number, record in players.items():
            counted = tuple(self._books[number, figure] for figure in ("kills", "deaths", "captures"))
            self._require((record.kills, record.deaths, record.captures) == counted, "the scoreboard does not add up")
            self._require(record.hits <= record.shots, "more hits than shots")
        self._require(all(points == self._books[team, "score"] for team, points in now.score.items()), "wrong score")
        self._require(all(math.isfinite(shot.x + shot.y) for shot in now.projectiles), "a shot is not finite")
        flag_teams = TEAMS if arena.rules.mode.goal == "captures" else ()
        self._require(tuple(flag.team for flag in now.flags) == flag_teams, "there is not one flag a team")
        for flag in now.flags:
            carrier = None if flag.carrier is None else now.fighters.get(flag.carrier)
            self._require(flag.carrier is None or bool(carrier and carrier.team != flag.team), "a wrong carrier")

    def _enter_events(self, now: Snapshot) -> None:
        for event in now.events:
            deed = ""
            by = None
            if isinstance(event, Died):
                self._books[event.player, "deaths"] += 1
                team = now.players[event.by].team
                if event.by != event.player and (not team or team != now.players[event.player].team):
                    deed = "kills"
                    by = event.by
            elif isinstance(event, FlagChanged) and event.news == "captured":
                deed = "captures"
                by = event.by
            if by is not None:
                self._books[by, deed] += 1
                self._books[now.players[by].team, "score"] += deed == self._match.arena.rules.mode.goal

    def _require(self, holds: bool, fault: str) -> None:
        if not holds:
            raise BrokenRuleError(f"{fault}, at tick {self._match.snapshot.tick}")


def upset(match: Match, auditor: Auditor, content: Content, chance: random.Random) -> None:
    """What players and modders do in mid-match: join, leave, change sides or bots, and save a file."""
    players = list(match.snapshot.players)
    seat = content.seat(chance.choice(content.names("bots")))
    player = chance.choice(players)
    rules = match.arena.rules
    match chance.randrange(5):
        case 0 if len(players) < MAX_FIGHTERS:
            match.add_player(seat)
        case 1 if len(players) > 2:
            match.remove_player(player)
            auditor.forget(player)
        case 2:
            match.set_team(player, chance.choice(TEAMS))
        case 3:
            match.change_seat(player, seat)
        case 4 if (other := draw_rules(content, chance, rules.mode.time_limit)).mode.goal == rules.mode.goal:
            match.apply(other.model_copy(update={"mode": rules.mode}))


def soak_match(content: Content, seed: int, seconds: float = MATCH_SECONDS) -> Snapshot:
    chance = random.Random(seed)
    seats = tuple(content.seat(chance.choice(content.names("bots"))) for _ in range(chance.choice((2, 3, 4, 4, 6, 12))))
    with Match(MatchConfig(draw_rules(content, chance, seconds), seats), seed) as match:
        auditor = Auditor(match)
        while match.snapshot.phase != "over":
            if chance.random() < UPSETS_A_TICK:
                upset(match, auditor, content, chance)
            auditor.check(match.step())
        return match.snapshot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0, help="of the first match")
    args = parser.parse_args()
    content = load_content()
    played = 0.0
    faults = 0
    warm_up_visibly()
    seed = args.seed
    with progress_bar("Soaking", args.hours * 3600, "s") as bar:
        while played < args.hours * 3600:
            try:
                seconds = soak_match(content, seed).tick * TICK
            except Exception as fault:  # any crash is a finding, and the run goes on to find the others
                seconds = MATCH_SECONDS
                faults = faults + 1
                print(f"seed {seed}: {''.join(traceback.format_exception(fault, limit=-3))}", flush=True)
            played = played + seconds
            seed = seed + 1
            bar.update(seconds)
    print(f"{played / 3600:.1f} hours in {seed - args.seed} matches, {faults} faults")
    raise SystemExit(faults > 0)


if __name__ == "__main__":
    main()
