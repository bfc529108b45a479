"""Short, anonymous stretches of saved replays, each following one fighter, for "Spot the bot"."""

import dataclasses
import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from random import Random

from components.body import HOOK_ON_FIGHTER
from components.colours import FIGHTER_COLOURS
from components.errors import UserError
from components.events import Event
from components.snapshot import FighterView, Snapshot
from components.units import MAX_FIGHTERS, TICK_RATE, ticks
from game.content.provenance import mods_text
from game.replay.reader import Replay
from game.study.vote import CLIP, HUMAN, Vote
from game.study.votes import tidy_name

SECONDS = 15
LENGTH = ticks(SECONDS)
LEAST_ALIVE = 0.7  # of the clip
LEAST_TRAVEL = 15.0  # tiles; a dummy, or someone away from the keys, is no puzzle
MOST_SEARCHED = 1000  # stretches
MOST_REPLAYS = 200  # the library may hold thousands, and each takes some milliseconds to open

Stretch = tuple[Replay, int]  # with its first frame


class Clip:
    """`clip[n]` has every fighter under another number, name and look, since a person is usually player 0."""

    def __init__(self, replay: Replay, start: int, subject: int, chance: Random) -> None:
        self._replay = replay
        self._start = start
        self._truth = replay[start].players[subject]
        self._numbers = chance.sample(range(MAX_FIGHTERS), MAX_FIGHTERS)
        self._colours = chance.sample(FIGHTER_COLOURS, MAX_FIGHTERS)
        self.subject = self._numbers[subject]
        self.rules = replay.rules_at(start)

    def __len__(self) -> int:
        return LENGTH

    def __getitem__(self, frame: int) -> Snapshot:
        seen = self._replay[self._start + range(LENGTH)[frame]]
        new = self._numbers
        players = {
            new[old]: it._replace(player=new[old], name=f"Player{new[old] + 1}", colour=self._colours[old], bot="")
            for old, it in seen.players.items()
        }
        return seen._replace(
            players=dict(sorted(players.items())),
            fighters=dict(sorted((new[old], self._fighter(it)) for old, it in seen.fighters.items())),
            projectiles=tuple(it._replace(owner=self._number(it.owner)) for it in seen.projectiles),
            flags=tuple(
                it if it.carrier is None else it._replace(carrier=self._number(it.carrier)) for it in seen.flags
            ),
            winners=tuple(map(self._number, seen.winners)),
            events=tuple(map(self._event, seen.events)),
        )

    def vote(self, judge: str, experience: str, vote: str, comment: str) -> Vote:
        truth = self._truth
        player = f"{truth.bot} {truth.player + 1}" if truth.bot else truth.name.strip() or "someone"
        model = f"{truth.bot} bot" if truth.bot.casefold() == HUMAN else truth.bot or HUMAN
        replay = self._replay
        name = _name((replay, self._start))
        mods = "" if replay.header.mods is None else mods_text(replay.header.mods)
        return Vote(
            name, judge, player, model, vote, experience, comment.strip(), CLIP, replay=replay.path.name, mods=mods
        )

    def _number(self, old: int) -> int:
        return self._numbers[old % MAX_FIGHTERS]

    def _fighter(self, view: FighterView) -> FighterView:
        motion = view.motion
        if motion.hook == HOOK_ON_FIGHTER:
            motion = motion._replace(hook_target=self._number(motion.hook_target))
        return view._replace(player=self._number(view.player), motion=motion)

    def _event(self, event: Event) -> Event:
        named = {field: getattr(event, field, None) for field in ("player", "by")}
        changes: dict = {field: self._number(old) for field, old in named.items() if old is not None}
        return dataclasses.replace(event, **changes)


def draw_clips(paths: Sequence[Path], judged: Collection[str], count: int, chance: Random) -> list[Clip]:
    """Up to `count`, each of a person or of a bot by the toss of a coin, so that no clip says anything of the next.

    `judged` has the `match` of earlier votes. A stretch is used once, as its answer would give away the others in it.
    """
    if len(paths) > MOST_REPLAYS:
        paths = chance.sample(paths, MOST_REPLAYS)
    stretches = [stretch for stretch in _stretches(paths) if _name(stretch) not in judged]
    chance.shuffle(stretches)
    subjects = cache(_subjects)

    def find(person: bool) -> tuple[Stretch, list[int]] | None:
        found = ((stretch, subjects(stretch, person)) for stretch in islice(stretches, MOST_SEARCHED))
        return next((it for it in found if it[1]), None)

    clips: list[Clip] = []
    while len(clips) < count:
        of_person = find(person=True)
        of_bot = find(person=False)
        if not (of_person and of_bot):
            break
        stretch, players = chance.choice((of_person, of_bot))
        stretches.remove(stretch)
        clips.append(Clip(*stretch, chance.choice(players), chance))
    return clips


def _stretches(paths: Iterable[Path]) -> Iterator[Stretch]:
    for path in paths:
        with suppress(UserError):  # the list of replays says what is wrong with a damaged one
            replay = Replay(path)
            first = ticks(replay.rules_at(0).mode.countdown) if replay[0].phase == "countdown" else 0
            yield from ((replay, start) for start in range(first, len(replay) - LENGTH + 1, LENGTH))


def _name(stretch: Stretch) -> str:
    replay, start = stretch
    return tidy_name(f"{replay.path.stem} at {start // TICK_RATE} s")


def _subjects(stretch: Stretch, people: bool) -> list[int]:
    """The people, or else the bots, who are worth watching in it: alive, on the move, and firing."""
    replay, start = stretch
    with suppress(UserError):
        cast = {number: it for number, it in replay[start].players.items() if people == (not it.bot)}
        if replay.header.partial:  # it holds only what its viewer saw, so no one else can be followed
            cast = {number: it for number, it in cast.items() if number == replay.header.viewer}
        if not cast or replay.rules_at(start) is not replay.rules_at(start + LENGTH - 1):
            return []
        samples = [replay[frame] for frame in range(start, start + LENGTH, TICK_RATE // 2)]
        if all(len(sample.players) > 1 and sample.phase != "over" for sample in samples):
            return [number for number, it in cast.items() if _plays_throughout(number, it.name, it.bot, samples)]
    return []


def _plays_throughout(number: int, name: str, bot: str, samples: Sequence[Snapshot]) -> bool:
    seats = [sample.players.get(number) for sample in samples]
    alive = [sample.fighters[number] for sample in samples if number in sample.fighters]
    travel = sum(math.dist(a.motion.position, b.motion.position) for a, b in pairwise(alive) if a.life == b.life)
    return (
        all(seat and (seat.name, seat.bot) == (name, bot) for seat in seats)
        and number in samples[0].fighters
        and len(alive) >= LEAST_ALIVE * len(samples)
        and travel >= LEAST_TRAVEL
        and samples[-1].players[number].shots > samples[0].players[number].shots
    )
