"""Someone connected to a server."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.net.budget import Budget
from game.net.link import Link
from game.net.messages import Message, Side, encode

MESSAGES = 10, 40  # a second and at once


class Ticket(NamedTuple):
    """What someone is known by when they come back."""

    name: str  # as they asked for it
    proof: str  # which only their computer can give; failing that, its address


@dataclass(eq=False)
class Member:
    name: str  # plain text, unlike any other member's
    colour: str  # "#rrggbb" or ""
    side: Side  # the one they ask for
    is_host: bool
    link: Link = field(repr=False)
    ticket: Ticket = field(repr=False)
    first_side: Side  # the one that they joined with
    dropped: bool = False  # they last left by falling silent, not by choice
    budget: Budget = field(default_factory=lambda: Budget(*MESSAGES), repr=False)

    def send(self, message: Message) -> None:
        self.link.send_message(encode(message))
