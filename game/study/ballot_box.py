"""A running study's votes. One that cannot be written is kept, and tried again."""

import logging
from pathlib import Path

from components.errors import UserError
from game.study.rooms import votes_of_room
from game.study.vote import Vote, VoteKey
from game.study.votes import save_votes

RETRY_AFTER = 1.0

log = logging.getLogger(__name__)


class BallotBox:
    """It holds one room's votes. Those of other rooms in the file are left as they are."""

    def __init__(self, path: Path, room: str, mods: str) -> None:
        self.path = path
        self._room = room
        self._mods = mods
        self.problem = ""  # why the latest votes are not on disk
        self._votes = {vote.key: vote for vote in votes_of_room(path, room)}
        self._unsaved: dict[VoteKey, Vote] = {}
        self._retry_at = 0.0

    @property
    def votes(self) -> list[Vote]:
        return list(self._votes.values())

    def cast(self, vote: Vote) -> None:
        vote = vote._replace(room_in_file=self._room, mods=self._mods)
        if self._votes.get(vote.key) != vote:
            self._votes[vote.key] = vote
            self._unsaved[vote.key] = vote

    def save(self, now: float) -> None:
        if not self._unsaved or now < self._retry_at:
            return
        try:
            save_votes(self.path, self._unsaved.values())
        except (OSError, UserError) as error:
            if not self.problem:
                log.warning("The votes cannot be saved, so the study waits: %s", error)
            # Judges are shown this, and a complaint about a row could quote who was a bot.
            self.problem = getattr(error, "strerror", None) or "The file has been changed, and cannot be read"
            self._retry_at = now + RETRY_AFTER
        else:
            self._unsaved.clear()
            self.problem = ""
