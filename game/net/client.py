"""A connection to a server, from the first packet to the reason that it ended. It knows neither clock nor socket."""

import hmac
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from components.errors import UserError
from game.common.text import plain_text
from game.content.untrusted import COLOUR, read_rules
from game.net import messages
from game.net.keep_alive import HELD_UP_AFTER
from game.net.link import TIMEOUT, Link, Port
from game.net.looks_download import BadLooks, LooksDownload
from game.net.messages import (
    MAX_CHAT,
    MAX_NAME,
    MAX_TITLE,
    Begin,
    ChatLine,
    End,
    Extra,
    Farewell,
    Hello,
    LobbyState,
    Look,
    LooksOffer,
    LooksPiece,
    Person,
    Preparing,
    Roster,
    ToClient,
    ToServer,
    Trouble,
    Welcome,
)
from game.net.remote import RemoteMatch
from game.net.sockets import Address
from game.net.standing_rows import UNNAMED

PING_EVERY = 0.5
ANSWER_WITHIN = 6.0
MAX_KEPT = 200  # lines of chat, and extras not yet taken
MAX_LABEL = 60  # characters in the name of a map, a mode or a sprite


class Client:
    """Each drawn frame: `receive`, then the ticks of `match` if there is one, then `send`."""

    def __init__(
        self,
        port: Port,
        address: Address,
        hello: Hello,
        now: float,
        trusts: Callable[[str], bool] = bool,
        secret: bytes = b"",
    ) -> None:
        """`trusts` is asked about the server's fingerprint before anything, the password above all, is sent.

        With the same `secret` and name, the server knows the player again from any address.
        """
        self.welcome: Welcome | None = None  # None until we are let in
        self.farewell: Farewell | None = None  # why the connection ended
        self.fingerprint = ""
        self.lobby = LobbyState()
        self.preparing = Preparing()
        self.chat: deque[tuple[float, ChatLine]] = deque(maxlen=MAX_KEPT)  # with the time that each line came
        self.extras: deque[Extra] = deque(maxlen=MAX_KEPT)  # for the screens to take
        self.match: RemoteMatch | None = None
        self.looks = LooksDownload(LooksOffer())  # the server's latest offer
        self.looks_of_match = self.looks  # the one in force when `match` began
        self.heard_at = now
        self._port = port
        self._hello = hello
        self._trusts = trusts
        self._secret = secret
        self._link = Link.dial(port, address, messages.MAX_TO_CLIENT, now)
        self._now = now
        self._greeted_at = now
        self._pinged_at = now
        self._round_trip = 0.1  # a guess, until the welcome has been timed

    def say(self, message: ToServer) -> None:
        self._link.send_message(messages.encode(message))

    def receive(self, now: float) -> None:
        if self.farewell:
            return
        link = self._link
        self._now = now
        self._take_packets(now)
        if link.established and not self.fingerprint:
            self._greet()
        said, datagrams = link.collect()
        for data in said:
            if not self.farewell:
                self._hear(data)
        for datagram in datagrams:
            if self.match:
                self.match.take(datagram, now)
        self._end_if_unanswered(now)

    def send(self, now: float) -> None:
        if self.farewell:
            return
        if self.match:
            if datagram := self.match.datagram(now):
                self._link.send_datagram(datagram)
        elif self.welcome and now - self._pinged_at >= PING_EVERY:
            self._pinged_at = now
            self._link.ping()
        self._link.flush(now)

    def keep_alive(self, now: float) -> None:
        """For another thread. It does nothing while `receive` is being called."""
        if now - self._now > HELD_UP_AFTER and not self.farewell:
            self._take_packets(now)
            self._link.keep_alive(now)

    def close(self) -> None:
        self._end("closed", "You left the game.")

    def _take_packets(self, now: float) -> None:
        for packet, address in self._port.receive():
            if address == self._link.address:
                self.heard_at = now
                self._link.take(packet, now)

    def _end_if_unanswered(self, now: float) -> None:
        link = self._link
        waiting_since = self.heard_at if link.established else self._greeted_at
        if not self.welcome and (link.closed or now - waiting_since > ANSWER_WITHIN):
            self._end("unanswered", "No Go Dash server answered. Check the address, and that the server is running.")
        elif link.closed or now - self.heard_at > TIMEOUT:
            self._end("lost", "The connection to the server was lost.")

    def _proof(self) -> str:
        """Made with the server's fingerprint, so that it is of no use at any other."""
        if not self._secret:
            return ""
        return hmac.new(self._secret, self.fingerprint.encode(), "sha256").hexdigest()

    def _greet(self) -> None:
        self.fingerprint = self._link.fingerprint
        self._greeted_at = self._now
        if self._trusts(self.fingerprint):
            self.say(replace(self._hello, proof=self._proof()))
        else:
            self._end(
                "identity",
                "This is not the server that you met at this address before. "
                "It may have been installed afresh, or someone may be posing as it.",
            )

    def _hear(self, data: bytes) -> None:
        try:
            self._obey(messages.from_server(data))
        except messages.MALFORMED:
            self._end("other", "The server sent something that this game cannot read.")
        except BadLooks as error:
            self._end("other", str(error))
        except UserError as error:
            self._end("other", f"The server's map or rules cannot be used: {error}")

    def _obey(self, message: ToClient) -> None:
        match message:
            case Farewell(trouble, text):
                self._end(trouble, plain_text(text, MAX_CHAT))
            case Welcome(title, name):
                self.welcome = replace(message, title=plain_text(title, MAX_TITLE), name=plain_text(name, MAX_NAME))
                self._round_trip = self._now - self._greeted_at
            case LobbyState():
                self.lobby = _plain_lobby(message)
            case Preparing(doing, percent):
                self.preparing = Preparing(plain_text(doing, MAX_CHAT), percent)
            case ChatLine(name, text, to_team):
                line = ChatLine(plain_text(name, MAX_NAME), plain_text(text, MAX_CHAT, joiners=True), to_team)
                self.chat.append((self._now, line))
            case Begin(round, rules_json):
                self._leave_match()
                rules, _ = read_rules(rules_json)
                self.match = RemoteMatch(rules, round, self._round_trip)
                self.looks_of_match = self.looks
            case Roster(looks) if self.match:
                self.match.name_players({number: _plain_look(look) for number, look in looks.items()})
            case End():
                self._leave_match()
            case LooksOffer():
                self.looks = LooksDownload(message)
            case LooksPiece():
                self.looks.take(message)
            case Extra():
                self.extras.append(message)

    def _leave_match(self) -> None:
        match = self.match
        self.match = None
        if match:
            match.close()

    def _end(self, trouble: Trouble, text: str) -> None:
        if not self.farewell:
            self.farewell = Farewell(trouble, text)
            self._leave_match()
            if trouble != "lost":  # or the server might take it for a wish to leave
                self._link.close(self._now)
            self._port.close()


def _plain_colour(colour: str) -> str:
    return colour if COLOUR.fullmatch(colour) else UNNAMED.colour


def _plain_look(look: Look) -> Look:
    return Look(
        plain_text(look.name, MAX_TITLE),
        _plain_colour(look.colour),
        plain_text(look.bot, MAX_TITLE),
        plain_text(look.crest, MAX_LABEL),
    )


def _plain_person(person: Person) -> Person:
    return replace(person, name=plain_text(person.name, MAX_NAME), colour=_plain_colour(person.colour))


def _plain_lobby(state: LobbyState) -> LobbyState:
    return replace(
        state,
        people=tuple(map(_plain_person, state.people)),
        maps=tuple(plain_text(name, MAX_LABEL) for name in state.maps),
        map=state.map % max(len(state.maps), 1),
        mode=plain_text(state.mode, MAX_LABEL),
    )
