"""How often the coach names a habit, in random play and where there is one: `python -m tools.measure.coach`."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from tqdm import tqdm

from components.command import Command
from components.config import MatchConfig, Seat
from components.snapshot import Snapshot
from components.specs.map import MapSpec
from components.units import ticks
from game.coaching.coach import Coach
from game.content import Content, load_content
from game.match import Match
from tests.rigs.random_players import Masher
from tests.rigs.scripted_players import HALL, ScriptedPlayer
from tools.bench.roamer import Roamer
from tools.reports.text_table import text_table

Player = Callable[[Snapshot, int], Command]

LENGTHS = (30, 60, 120, 300)  # seconds
SETTINGS = (("grove", "dm"), ("belfry", "dm"), ("drift", "dm"), ("ramparts", "ctf"), ("divide", "tdm"), (HALL, "dm"))
OPPONENTS = (("casual",) * 3, ("regular",), ("ace",) * 3, ("adaptive",))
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
    script = ScriptedPlayer(0, habit, seed)
    return lambda snapshot, _: script.act(snapshot)


def remarks_after(
    content: Content,
    player: Player,
    seed: int,
    lengths: Sequence[int],
    setting: tuple[str | MapSpec, str] = (HALL, "dm"),
    bots: Sequence[str] = ("adaptive",),
) -> list[str]:
    """All that the coach would say if the match ended after each length."""
    map, mode = setting
    endless = content.mode(mode).model_copy(update={"countdown": 0, "time_limit": 0, "score_limit": 0})
    said = []
    with Match(
        MatchConfig(content.rules(map, endless), (Seat("You"), *(content.seat(bot) for bot in bots))), seed
    ) as match:
        coach = Coach(match, 0, saved=False)
        for seconds in lengths:
            while match.snapshot.tick < ticks(seconds):
                coach.after_step(match.step({0: player(match.snapshot, 0)}))
            said.append(" ".join(coach.remarks()))
    return said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=12, help="for each row")
    seeds = range(1000, 1000 + parser.parse_args().matches)
    content = load_content()
    rows = []
    for name, player in tqdm(RANDOM_PLAYERS.items()):
        chance = Random(name)
        runs = [
            remarks_after(content, player(seed), seed, LENGTHS, chance.choice(SETTINGS), chance.choice(OPPONENTS))
            for seed in seeds
        ]
        rows.append(_row(name, runs, "you"))
    for habit, words in tqdm([(None, "you"), *REAL_HABITS.items()]):
        runs = [remarks_after(content, scripted(habit, seed), seed, LENGTHS) for seed in seeds]
        rows.append(_row(f"Answers shots: {habit or 'at random'}", runs, words))
    print(text_table(["Player", *(f"{seconds} s" for seconds in LENGTHS)], rows))


def _row(name: str, runs: list[list[str]], words: str) -> list[str]:
    return [name, *(f"{sum(words in said for said in column)} of {len(runs)}" for column in zip(*runs, strict=True))]


if __name__ == "__main__":
    main()
