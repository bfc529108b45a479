"""Who is on a server. It knows someone who comes back, whether or not it has noticed that they were gone."""

import itertools
from collections import deque

from game.common.text import plain_text
from game.net.link import Link
from game.net.member import Member, Ticket
from game.net.messages import MAX_NAME

SILENCE = 2.0  # seconds; a running game speaks at least twice a second
IN_FLIGHT = 0.3  # a packet that comes this soon after a newcomer's hello may be a dead game's last
REMEMBERED_FOR = 600.0
MAX_REMEMBERED = 200
MAX_NUMBERED_NAME = MAX_NAME - len(" 99")


class Membership:
    def __init__(self) -> None:
        self.present: dict[Link, Member] = {}  # in order of joining
        self._departed: deque[Member] = deque(maxlen=MAX_REMEMBERED)  # the last to leave comes first

    def add(self, member: Member) -> None:
        self.forget(member)
        self.present[member.link] = member

    def depart(self, member: Member, now: float) -> None:
        """They are remembered, in case they come back."""
        del self.present[member.link]
        member.dropped = _is_silent(member, now)
        self._departed.appendleft(member)

    def forget(self, member: Member) -> None:
        if member in self._departed:
            self._departed.remove(member)

    def silent_holder(self, ticket: Ticket, now: float) -> Member | None:
        """A member with that ticket who has stopped answering, but has not been missed yet."""
        return next((member for member in self._holders(ticket) if _is_silent(member, now)), None)

    def departed_holder(self, ticket: Ticket, now: float) -> Member | None:
        """The last with that ticket to have left."""
        return next((member for member in self._lately_departed(now) if member.ticket == ticket), None)

    def heard_since(self, ticket: Ticket, asked_at: float) -> bool:
        """Whether all who hold that ticket have answered since it was shown, as from a second copy of the game."""
        return all(member.link.heard_at >= asked_at + IN_FLIGHT for member in self._holders(ticket))

    def free_name(self, wanted: str, now: float) -> str:
        """The name of someone who was cut off is kept for them."""
        awaited = [member for member in self._lately_departed(now) if member.dropped]
        taken = {member.name.casefold() for member in (*self.present.values(), *awaited)}
        name = plain_text(wanted, MAX_NAME) or "Player"
        stem = name[:MAX_NUMBERED_NAME]
        numbers = itertools.count(2)
        while name.casefold() in taken:
            name = f"{stem} {next(numbers)}"
        return name

    def _holders(self, ticket: Ticket) -> list[Member]:
        return [member for member in self.present.values() if member.ticket == ticket]

    def _lately_departed(self, now: float) -> list[Member]:
        return [member for member in self._departed if now - member.link.heard_at < REMEMBERED_FOR]


def _is_silent(member: Member, now: float) -> bool:
    return now - member.link.heard_at >= SILENCE
