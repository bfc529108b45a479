"""Someone connected to a server."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.net.budget import Budget, RateLimit
from game.net.link import Link
from game.net.messages import Message, Side, encode

MESSAGES = RateLimit(per_second=10, at_once=40)


class Ticket(NamedTuple):
    """What someone is known by when they come back."""

    name: str  # as they asked for it
    proof: str  # which only their computer can give; failing that, its address


@dataclass(eq=False)
class Member:
    link: Link = field(repr=False)
    ticket: Ticket = field(repr=False)
    name: str = ""  # plain text, unlike any other member's
    colour: str = ""  # "#rrggbb" or ""
    side: Side = ""  # the one they ask for
    first_side: Side = ""  # the one that they joined with
    is_host: bool = False
    dropped: bool = False  # they last left by falling silent, not by choice
    budget: Budget = field(default_factory=lambda: Budget(MESSAGES), repr=False)

    @property
    def departure(self) -> str:
        """How they last left, as a line for the log or the chat."""
        return f"{self.name} lost the connection" if self.dropped else f"{self.name} left"

    def send(self, message: Message) -> None:
        self.link.send_message(encode(message))
