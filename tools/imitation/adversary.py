"""Trains a classifier to tell a bot from people by raw windows of play, and tests it on others. It needs torch.

python -m tools.imitation.adversary MATCHES [--bot veteran] [--parts all aim keys+hook]

The bots play the maps and modes that the people played with all weapons, in the same numbers. A third of the people,
and the bots of the last round of matches, are kept for the test.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits

from game.content import load_content
from tools.imitation.bot_recordings import play_as_recorded
from tools.imitation.recordings import is_held_out, read_recordings
from tools.imitation.windows import CHANNELS, PARTS, Windows, windows_of
from tools.reports.text_table import text_table

WIDTH = 48
BATCH = 64  # of each kind
BATCHES = 1200
LEARNING_RATE = 4e-3
ROUNDS = 3


def new_classifier(channels: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv1d(channels, WIDTH, 4, stride=2),
        nn.ReLU(),
        nn.Conv1d(WIDTH, WIDTH, 4, stride=2),
        nn.ReLU(),
        nn.Conv1d(WIDTH, WIDTH, 3),
        nn.ReLU(),
        nn.AdaptiveAvgPool1d(1),
        nn.Flatten(),
        nn.Linear(WIDTH, 1),
    )


def trained(people: Windows, bots: Windows, channels: Sequence[int], seed: int) -> nn.Module:
    """Its output is high for a bot. No one person's windows are drawn much more than another's."""
    torch.manual_seed(seed)
    chance = np.random.default_rng(seed)
    counts = Counter(people.players.tolist())
    odds = np.array([counts[player] for player in people.players.tolist()]) ** -0.5
    classifier = new_classifier(len(channels))
    optimiser = torch.optim.AdamW(classifier.parameters(), LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, BATCHES)
    is_bot = torch.cat([torch.zeros(BATCH, 1), torch.ones(BATCH, 1)])
    for of_people in chance.choice(len(odds), (BATCHES, BATCH), p=odds / odds.sum()):
        of_bots = chance.integers(len(bots.signals), size=BATCH)
        signals = np.concatenate([people.signals[of_people], bots.signals[of_bots]])[:, channels]
        optimiser.zero_grad()
        binary_cross_entropy_with_logits(classifier(torch.from_numpy(signals)), is_bot).backward()
        optimiser.step()
        schedule.step()
    return classifier


def suspicions(classifier: nn.Module, windows: Windows, channels: Sequence[int]) -> tuple[NDArray, NDArray]:
    """Of each window, and of each spell."""
    with torch.no_grad():
        each = classifier(torch.from_numpy(windows.signals[:, channels])).numpy().ravel()
    _, spells = np.unique(windows.spells, return_inverse=True)
    return each, np.bincount(spells, each) / np.bincount(spells)


def area_under_curve(of_people: NDArray, of_bots: NDArray) -> float:
    """The chance that a bot is suspected more than a person."""
    ranked = np.sort(of_people)
    below = np.searchsorted(ranked, of_bots, "left") + np.searchsorted(ranked, of_bots, "right")
    return float(below.mean() / 2 / len(ranked))


def channels_of(parts: str) -> list[int]:
    names = PARTS if parts == "all" else parts.split("+")
    return [CHANNELS.index(channel) for name in names for channel in PARTS[name]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=Path, help="the folder of recorded matches")
    parser.add_argument("--bot", default="veteran")
    parser.add_argument("--parts", nargs="+", default=["all", *PARTS], help="what it may look at, a trial for each")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    content = load_content()
    recordings = [recording for recording in read_recordings(args.matches, content) if not recording.one_hit]
    people = windows_of([recording.rows for recording in recordings])
    is_tested = is_held_out(people.players)
    known_people = Windows(*(column[~is_tested] for column in people))
    other_people = Windows(*(column[is_tested] for column in people))
    rounds = [play_as_recorded(recordings, args.bot, content, args.seed + number) for number in range(ROUNDS)]
    known_bots = windows_of([rows for matches in rounds[:-1] for rows in matches])
    other_bots = windows_of(rounds[-1])

    table = []
    for parts in args.parts:
        channels = channels_of(parts)
        classifier = trained(known_people, known_bots, channels, args.seed)
        judged = suspicions(classifier, other_people, channels), suspicions(classifier, other_bots, channels)
        table.append([parts, *(f"{area_under_curve(*pair):.2f}" for pair in zip(*judged, strict=True))])
    print(text_table(["Sees", "AUC, 2 s", "AUC, 20 s"], table))


if __name__ == "__main__":
    main()
