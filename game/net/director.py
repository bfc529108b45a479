"""Who decides what a server does with its members."""

from game.net.match_host import MatchHost
from game.net.member import Member
from game.net.messages import Choose, Extra, Order, Say


class Director:
    """Starts matches, seats people, and says what happens in between.

    The server itself tells a client nothing about anyone else, so what a director does not send stays secret.
    """

    activity = "play"  # tells clients which screens to open
    server: MatchHost

    def prepare(self) -> None:
        """Called before the server opens, for what should fail early. Slow work belongs to `server.next_match`."""

    def begin(self, server: MatchHost) -> None:
        self.server = server

    def refusal(self, member: Member) -> str:
        """Why someone with the right password still may not join; "" lets them in."""
        return ""

    def joined(self, member: Member) -> None:
        """Someone who has `left` and comes back is the same Member again."""

    def returned(self, member: Member) -> None:
        """They came back before they were missed. They keep their fighter, but have lost all that they were told."""

    def left(self, member: Member, player: int | None) -> None:
        """They are no longer in `server.members`. `player` is the fighter that they leave standing in the match."""

    def heard(self, member: Member, message: Choose | Say | Extra) -> None:
        pass

    def ordered(self, order: Order) -> None:
        """The host's word. The server carries out kicks itself."""

    def tick(self) -> None:
        """Called 50 times a second, before the match steps. The time is `server.now`."""

    def describe(self) -> str:
        """A few words for the list of servers."""
        return ""
