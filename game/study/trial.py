"""One match of a study and its ballots: the only place that knows who is behind which fighter."""

import math
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from components.colours import FIGHTER_COLOURS
from components.config import Seat
from components.units import TICK
from game.common.text import plain_text
from game.net.hosted import HostedMatch
from game.net.member import Member
from game.study.messages import MAX_COMMENT, Candidate, Ready, VoteCast
from game.study.vote import HUMAN, Vote

DISTINCT_COLOURS = 7  # the first of the palette; later ones are shades of these


@dataclass(eq=False)
class Judge:
    member: Member
    name: str
    experience: str
    choice: Ready = Ready(False)  # noqa: RUF009


class _Performer(NamedTuple):
    """Who is behind a fighter, as the votes name them."""

    player: str
    model: str


class Trial:
    def __init__(
        self, number: int, hosted: HostedMatch, people: Sequence[Judge], bots: Sequence[Seat], chance: Random
    ) -> None:
        self.number = number
        self.hosted = hosted
        self.seats: dict[Judge, int] = {}  # of those who have yet to hand in their ballots
        self._away: dict[str, int] = {}  # by name, the seats of those who left before they had
        self._id = f"m{secrets.token_hex(8)}"  # never from a seed; the letter keeps it from being read as a number
        self._mix = str(len(people))  # the one in the plan that it counts for
        self._performers: dict[int, _Performer] = {}  # of the fighters that can be voted on
        self._deal_seats([*people, *bots], chance)

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return tuple(
            Candidate(view.player, view.name, view.colour, view.team, view.kills, view.deaths)
            for view in self.hosted.snapshot.players.values()
            if not view.extra
        )

    @property
    def seconds_left(self) -> int:
        snapshot = self.hosted.snapshot
        seconds = max(snapshot.clock, 0) * TICK
        if snapshot.phase == "countdown":
            seconds += self.hosted.rules.mode.time_limit
        return math.ceil(seconds)

    @property
    def in_play(self) -> bool:
        return self.hosted.snapshot.phase != "over"

    @property
    def awaits_ballots(self) -> bool:
        """Also that of someone who played to the end, and then lost their connection."""
        return bool(self.seats) or any(player in self._performers for player in self._away.values())

    def leave(self, judge: Judge, stand_in: Seat) -> None:
        """During play a bot carries on, unseen.

        The fighter was then both, so no vote on it is kept, and the plan is still owed a match of this mix.
        """
        player = self.seats.pop(judge)
        self._away[judge.name.casefold()] = player
        if self.in_play:
            self.hosted.hand_over(player, replace(stand_in, name=self.hosted.snapshot.players[player].name))
            self._performers.pop(player, None)
            self._mix = ""

    def come_back(self, judge: Judge) -> None:
        """Someone who left this match gets their fighter and their ballot again."""
        player = self._away.pop(judge.name.casefold(), None)
        if player is None:
            return
        self.seats[judge] = player
        if self.in_play:
            look = self.hosted.snapshot.players[player]
            self.hosted.hand_over(player, Seat(look.name, colour=look.colour), judge.member)

    def vote(self, judge: Judge, cast: VoteCast) -> Vote | None:
        """None if it does not count."""
        if cast.match != self.number or cast.player not in self._performers:
            return None
        if judge not in self.seats or self.seats[judge] == cast.player:
            return None
        performer = self._performers[cast.player]
        recorder = self.hosted.recorder
        return Vote(
            match=str(self.number),
            judge=judge.name,
            player=performer.player,
            model=performer.model,
            vote=cast.vote,
            experience=judge.experience,
            comment=plain_text(cast.comment, MAX_COMMENT),
            people=self._mix,
            shown_as=self.hosted.snapshot.players[cast.player].name,
            replay=recorder.path.name if recorder and not recorder.problem else "",
            match_id=self._id,
        )

    def _deal_seats(self, everyone: list[Judge | Seat], chance: Random) -> None:
        """Seats and colours go by chance. A seat's number gives its name and crest."""
        chance.shuffle(everyone)
        palette = FIGHTER_COLOURS[: max(DISTINCT_COLOURS, len(everyone))]
        colours = chance.sample(palette, len(everyone))
        copies: Counter[str] = Counter()
        for place, (who, colour) in enumerate(zip(everyone, colours, strict=True), 1):
            name = f"Player{place}"
            if isinstance(who, Judge):
                player = self.hosted.add(Seat(name, colour=colour), who.member)
                self.seats[who] = player
                self._performers[player] = _Performer(who.name, HUMAN)
            else:
                player = self.hosted.add(replace(who, name=name, colour=colour))
                copies[who.bot] += 1
                self._performers[player] = _Performer(f"{who.bot} {copies[who.bot]}", who.bot)
