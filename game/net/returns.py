"""Knows someone who comes back, whether or not the server has noticed that they were gone."""

from collections.abc import Iterable

from game.net.member import Member, Ticket

SILENCE = 2.0  # seconds; a running game speaks at least twice a second
IN_FLIGHT = 0.3  # a packet that comes this soon after a newcomer's hello may be a dead game's last
REMEMBERED_FOR = 600.0
MAX_REMEMBERED = 200


def is_silent(member: Member, now: float) -> bool:
    return now - member.link.heard_at >= SILENCE


def in_doubt(ticket: Ticket, members: Iterable[Member], asked_at: float, now: float) -> bool:
    """Whether it is too soon to tell a return from a second copy of the game, which shows the same ticket."""
    twins = [member for member in members if member.ticket == ticket]
    if any(is_silent(twin, now) for twin in twins):
        return False
    return any(twin.link.heard_at < asked_at + IN_FLIGHT for twin in twins)


class Absentees:
    """Those who have left lately."""

    def __init__(self) -> None:
        self._members: list[Member] = []

    def add(self, member: Member) -> None:
        self._members = [*self._members, member][-MAX_REMEMBERED:]

    def remove(self, member: Member) -> None:
        self._members = [other for other in self._members if other is not member]

    def latest(self, now: float) -> list[Member]:
        """The last to leave comes first."""
        return [member for member in reversed(self._members) if now - member.link.heard_at < REMEMBERED_FOR]
