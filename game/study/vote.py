"""One judge's verdict on one fighter."""

from typing import NamedTuple

HUMAN = "human"
BOT = "bot"
LIVE = "live"
CLIP = "clip"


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
    def key(self) -> tuple[str, ...]:
        """The same for two votes of one judge on one fighter."""
        return self.source, *map(str.casefold, (self.match, self.judge, self.player, self.model))
