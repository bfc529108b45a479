"""One judge's verdict on one fighter."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

HUMAN = "human"
BOT = "bot"
LIVE = "live"
CLIP = "clip"

Key = TypeVar("Key", bound=Hashable)


class MatchKey(NamedTuple):
    """The same for all votes in one match."""

    source: str
    match: str


class VoteKey(NamedTuple):
    """The same for two votes of one judge on one fighter."""

    match: MatchKey
    judge: str
    player: str
    model: str


class Vote(NamedTuple):
    match: str
    judge: str
    player: str
    model: str  # HUMAN, or the bot's name
    vote: str  # HUMAN or BOT
    experience: str = ""  # as the judge stated it
    comment: str = ""  # what gave the player away
    source: str = LIVE
    people: str = ""  # how many were seated in the match; empty if one of them left it, so that it is played again
    shown_as: str = ""
    replay: str = ""
    match_id: str = ""  # unlike that of any other match, in any file
    room_in_file: str = ""  # which of the runs that shared the file at one time; empty is the first
    mods: str = ""  # those that shaped the match; empty if that is not known

    @property
    def says_human(self) -> bool:
        return self.vote == HUMAN

    @property
    def right(self) -> bool:
        return self.says_human == (self.model == HUMAN)

    @property
    def match_key(self) -> MatchKey:
        return MatchKey(self.source, self.match.casefold())

    @property
    def key(self) -> VoteKey:
        return VoteKey(self.match_key, self.judge.casefold(), self.player.casefold(), self.model.casefold())


def grouped(votes: Iterable[Vote], key: Callable[[Vote], Key]) -> dict[Key, list[Vote]]:
    groups = defaultdict(list)
    for vote in votes:
        groups[key(vote)].append(vote)
    return dict(groups)
