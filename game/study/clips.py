"""Short, anonymous stretches of saved replays, each following one fighter, for "Spot the bot"."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from components.errors import UserError
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.units import TICK_RATE, ticks
from game.content import Content
from game.content.provenance import mods_text
from game.replay.reader import Replay
from game.study.anonymous import Anonymiser
from game.study.vote import CLIP, HUMAN, Vote
from game.study.vote_rows import tidy_name
from systems.objectives import objective_of

SECONDS = 15
LENGTH = ticks(SECONDS)
SAMPLE_EVERY = ticks(0.5)
LEAST_ALIVE = 0.7  # of the clip
LEAST_TRAVEL = 15.0  # tiles; a dummy, or someone away from the keys, is no puzzle
MOST_SEARCHED = 1000  # stretches
MOST_REPLAYS = 200  # the library may hold thousands, and each takes some milliseconds to open


class Stretch(NamedTuple):
    """A clip's length of a replay."""

    replay: Replay
    start: int  # the first frame

    @property
    def name(self) -> str:
        """What a vote on it has for its `match`."""
        return tidy_name(f"{self.replay.path.stem} at {self.start // TICK_RATE} s")


class Clip:
    """A sequence of snapshots, in which nothing tells who the `subject` is."""

    def __init__(self, replay: Replay, start: int, subject: int, chance: Random) -> None:
        self._replay = replay
        self._start = start
        self._truth = replay[start].players[subject]
        self._anonymiser = Anonymiser(chance)
        self.subject = self._anonymiser.number(subject)
        self.rules = replay.rules_at(start)

    def __len__(self) -> int:
        return LENGTH

    def __getitem__(self, frame: int) -> Snapshot:
        frames = range(self._start, self._start + LENGTH)
        return self._anonymiser.snapshot(self._replay[frames[frame]])

    def shown_with(self, content: Content) -> Content:
        return self._replay.shown_with(content)

    def vote(self, judge: str, experience: str, vote: str, comment: str) -> Vote:
        mods = self._replay.header.mods
        return Vote(
            match=Stretch(self._replay, self._start).name,
            judge=judge,
            player=_name_in_votes(self._truth),
            model=_model(self._truth),
            vote=vote,
            experience=experience,
            comment=comment.strip(),
            source=CLIP,
            replay=self._replay.path.name,
            mods="" if mods is None else mods_text(mods),
        )


def draw_clips(paths: Sequence[Path], judged: Collection[str], count: int, chance: Random) -> list[Clip]:
    """Up to `count`, each of a person or of a bot by the toss of a coin, so that no clip says anything of the next.

    `judged` has the `match` of earlier votes. A stretch is used once, as its answer would give away the others in it.
    """
    if len(paths) > MOST_REPLAYS:
        paths = chance.sample(paths, MOST_REPLAYS)
    stretches = [stretch for stretch in _stretches(paths) if stretch.name not in judged]
    chance.shuffle(stretches)
    subjects = cache(_subjects)

    def first_with(people: bool) -> tuple[Stretch, list[int]] | None:
        for stretch in stretches[:MOST_SEARCHED]:
            if players := subjects(stretch, people):
                return stretch, players
        return None

    clips: list[Clip] = []
    while len(clips) < count:
        of_person = first_with(people=True)
        of_bot = first_with(people=False)
        if not (of_person and of_bot):
            break
        stretch, players = chance.choice((of_person, of_bot))
        stretches.remove(stretch)
        clips.append(Clip(stretch.replay, stretch.start, chance.choice(players), chance))
    return clips


def _name_in_votes(player: PlayerView) -> str:
    if player.bot:
        return f"{player.bot} {player.player + 1}"
    return player.name.strip() or "someone"


def _model(player: PlayerView) -> str:
    if player.bot.casefold() == HUMAN:  # a bot of that name must not count as a person
        return f"{player.bot} bot"
    return player.bot or HUMAN


def _stretches(paths: Iterable[Path]) -> Iterator[Stretch]:
    for path in paths:
        with suppress(UserError):  # the list of replays says what is wrong with a damaged one
            replay = Replay(path)
            first = ticks(replay.rules_at(0).mode.countdown) if replay[0].phase == "countdown" else 0
            for start in range(first, len(replay) - LENGTH + 1, LENGTH):
                yield Stretch(replay, start)


def _subjects(stretch: Stretch, people: bool) -> list[int]:
    """The people, or else the bots, who are worth watching in it."""
    replay, start = stretch
    with suppress(UserError):
        players = [player for player in _followable(stretch) if people == (not player.bot)]
        rules_change = replay.rules_at(start) is not replay.rules_at(start + LENGTH - 1)
        if not players or rules_change or objective_of(replay.rules_at(start).mode).tells_bots_apart:
            return []
        samples = [replay[frame] for frame in range(start, start + LENGTH, SAMPLE_EVERY)]
        if all(len(sample.players) > 1 and sample.phase != "over" for sample in samples):
            return [player.player for player in players if _plays_throughout(player, samples)]
    return []


def _followable(stretch: Stretch) -> list[PlayerView]:
    """A partial replay holds only what its viewer saw, so no one else can be followed. Extras are no puzzle."""
    header = stretch.replay.header
    players = [player for player in stretch.replay[stretch.start].players.values() if not player.extra]
    return [player for player in players if not header.partial or player.player == header.viewer]


def _plays_throughout(player: PlayerView, samples: Sequence[Snapshot]) -> bool:
    """Seated all through, mostly alive, on the move, and firing."""
    number = player.player
    for sample in samples:
        seated = sample.players.get(number)
        if seated is None or seated.name != player.name or seated.bot != player.bot:
            return False
    alive = [sample.fighters[number] for sample in samples if number in sample.fighters]
    steps = [(before, after) for before, after in pairwise(alive) if before.life == after.life]
    travel = sum(math.dist(before.motion.position, after.motion.position) for before, after in steps)
    return (
        number in samples[0].fighters
        and len(alive) >= LEAST_ALIVE * len(samples)
        and travel >= LEAST_TRAVEL
        and samples[-1].players[number].shots > player.shots
    )
