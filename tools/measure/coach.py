"""How often the coach names a habit, in random play and where there is one: `python -m tools.measure.coach`."""

import argparse
from random import Random

from tqdm import tqdm

from game.content import Content, load_content
from tests.rigs.coached_matches import RANDOM_PLAYERS, REAL_HABITS, remarks_after, scripted
from tests.rigs.scripted_players import HALL
from tools.reports.text_table import text_table

LENGTHS = (30, 60, 120, 300)  # seconds
SETTINGS = (("grove", "dm"), ("belfry", "dm"), ("drift", "dm"), ("ramparts", "ctf"), ("divide", "tdm"), (HALL, "dm"))
OPPONENTS = (("casual",) * 3, ("regular",), ("ace",) * 3, ("adaptive",))
ANY_HABIT = "you"  # every remark has this word
FIRST_SEED = 1000


def random_row(content: Content, name: str, seeds: range) -> list[str]:
    chance = Random(name)
    matches = []
    for seed in seeds:
        map, mode = chance.choice(SETTINGS)
        bots = chance.choice(OPPONENTS)
        matches.append(remarks_after(content, RANDOM_PLAYERS[name](seed), seed, LENGTHS, map, mode, bots))
    return [name, *times_said(ANY_HABIT, matches)]


def habit_row(content: Content, habit: str | None, seeds: range) -> list[str]:
    matches = [remarks_after(content, scripted(habit, seed), seed, LENGTHS) for seed in seeds]
    words = REAL_HABITS[habit] if habit else ANY_HABIT
    return [f"Answers shots: {habit or 'at random'}", *times_said(words, matches)]


def times_said(words: str, matches: list[list[str]]) -> list[str]:
    """A cell for each length."""
    cells = []
    for remarks in zip(*matches, strict=True):
        count = sum(words in remark for remark in remarks)
        cells.append(f"{count} of {len(matches)}")
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=12, help="for each row")
    args = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + args.matches)
    content = load_content()
    rows = [random_row(content, name, seeds) for name in tqdm(RANDOM_PLAYERS)]
    rows += [habit_row(content, habit, seeds) for habit in tqdm([None, *REAL_HABITS])]
    print(text_table(["Player", *(f"{seconds} s" for seconds in LENGTHS)], rows))


if __name__ == "__main__":
    main()
