"""Players with and without habits, and what the coach says of them."""

from collections.abc import Callable, Sequence
from functools import partial

from components.command import Command
from components.config import MatchConfig, Seat
from components.snapshot import Snapshot
from components.specs.map import MapSpec
from components.units import ticks
from game.coaching.coach import Coach
from game.content import Content
from game.match import Match
from tests.rigs.random_players import Masher
from tests.rigs.scripted_players import HALL, ScriptedPlayer
from tools.bench.roamer import Roamer

Player = Callable[[Snapshot, int], Command]

COACHED = 0  # the player's number
RANDOM_PLAYERS: dict[str, Callable[[int], Player]] = {
    "New keys every tick": partial(Masher, seconds=0.02, busy=0.5),
    "Every 0.1 s": partial(Masher, seconds=0.1, busy=0.3),
    "Every 0.3 s": partial(Masher, seconds=0.3, busy=0.5),
    "Every 0.3 s, few keys": partial(Masher, seconds=0.3, busy=0.15),
    "Every second": partial(Masher, seconds=1, busy=0.4),
    "At people's rates, aiming at enemies": Roamer,
}
# With the words that name each.
REAL_HABITS = {
    "jump": "you jumped",
    "dash away": "you backed off",
    "early air jump": "you air-jumped early",
    "late air jump": "you air-jumped late",
}


def scripted(habit: str | None, seed: int) -> Player:
    script = ScriptedPlayer(COACHED, habit, seed)
    return lambda snapshot, _: script.act(snapshot)


def remarks_after(
    content: Content,
    player: Player,
    seed: int,
    lengths: Sequence[int],
    map: str | MapSpec = HALL,
    mode: str = "dm",
    bots: Sequence[str] = ("adaptive",),
) -> list[str]:
    """All that the coach would say if the match ended after each length, in seconds."""
    rules = content.rules(map, mode).with_mode(countdown=0, time_limit=0, score_limit=0)
    opponents = [content.seat(bot) for bot in bots]
    said = []
    with Match(MatchConfig(rules, (Seat("You"), *opponents)), seed) as match:
        coach = Coach(match, COACHED, saved=False)
        for seconds in lengths:
            while match.snapshot.tick < ticks(seconds):
                command = player(match.snapshot, COACHED)
                coach.after_step(match.step({COACHED: command}))
            said.append(" ".join(remark.text for remark in coach.remarks()))
    return said
