"""Someone connected to a server."""

from dataclasses import dataclass, field

from game.net.budget import Budget
from game.net.link import Link
from game.net.messages import Message, Side, encode

MESSAGES = 10, 40  # a second and at once


@dataclass(eq=False)
class Member:
    name: str  # plain text, unlike any other member's
    colour: str  # "#rrggbb" or ""
    side: Side  # the one they ask for
    is_host: bool
    link: Link = field(repr=False)
    budget: Budget = field(default_factory=lambda: Budget(*MESSAGES), repr=False)

    def send(self, message: Message) -> None:
        self.link.send_message(encode(message))
