"""Lets people in, runs the match that its director starts, and knows neither clock nor socket."""

import hmac
import itertools
import logging
import secrets
from dataclasses import dataclass

from components.config import Rules
from game.net import messages
from game.net.budget import Budgets
from game.net.director import Director
from game.net.hosted import HostedMatch
from game.net.identity import Identity
from game.net.keep_alive import HELD_UP_AFTER
from game.net.link import Link, Port
from game.net.listener import Listener
from game.net.member import Member
from game.net.messages import MAX_MEMBERS, MAX_NAME, MAX_TITLE, Farewell, Hello, Order, Preparing, Trouble, Welcome
from game.net.next_match import NextMatch
from game.replay.recorder import Recorder
from game.text import plain_text
from game.untrusted import COLOUR

HELLO_WITHIN = 5.0
FAREWELL_TIME = 1.5  # for the last words to arrive
KICK_TIME = 300.0
PASSWORD_TRIES = 0.1, 5  # a second and at once, from each machine
MAX_FROM_ONE_MACHINE = 8

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Door:
    """Who may come in."""

    title: str = "Go Dash"
    password: str = ""
    capacity: int = MAX_MEMBERS  # players and spectators together
    host_key: str = ""  # a secret that marks the host's own client


class Server:
    def __init__(self, port: Port, identity: Identity, door: Door, director: Director) -> None:
        self.door, self.director = door, director
        self.title = plain_text(door.title, MAX_TITLE)
        self.hosted: HostedMatch | None = None
        self.next_match = NextMatch()
        self.now = 0.0
        self._preparing = Preparing()  # as members were last told
        self._listener = Listener(port, identity, messages.MAX_TO_SERVER)
        self._members: dict[Link, Member] = {}
        self._deadlines: dict[Link, float] = {}  # of those who are not members
        self._parting: set[Link] = set()
        self._kicked: dict[str, float] = {}
        self._password_tries = Budgets(*PASSWORD_TRIES)
        self._rounds = itertools.count()
        director.begin(self)

    @property
    def members(self) -> list[Member]:
        """In order of joining."""
        return list(self._members.values())

    def start(
        self, rules: Rules, seed: int | None = None, anonymous: bool = False, recorder: Recorder | None = None
    ) -> HostedMatch:
        """Begins a match with no one in it, ending any other. The recorder is closed when the match is."""
        self.stop()
        seed = secrets.randbits(31) if seed is None else seed
        self.hosted = HostedMatch(rules, next(self._rounds), seed, anonymous, recorder)
        return self.hosted

    def stop(self) -> None:
        hosted, self.hosted = self.hosted, None
        if hosted:
            hosted.close()

    def kick(self, member: Member, text: str = "The host removed you from the game.") -> None:
        self._kicked = {host: until for host, until in self._kicked.items() if until > self.now}
        self._kicked[member.link.address[0]] = self.now + KICK_TIME
        self._send_away(member.link, "kicked", text)

    def order(self, order: Order) -> None:
        """From the host's client, or from the console of a dedicated server."""
        if order.what == "kick":
            for member in self.members:
                if member.name.casefold() == order.name.casefold() and not member.is_host:
                    self.kick(member)
        else:
            self.director.ordered(order)

    def receive(self, now: float) -> int:
        """Part of `tick`. Under a flood, call it in between too, so that the socket's buffer does not overflow."""
        return self._listener.receive(now)

    def tick(self, now: float) -> None:
        """Call 50 times a second."""
        self.now = now
        self.receive(now)
        for link in list(self._listener.links.values()):
            self._attend(link)
        self.director.tick()
        self._tell_of_preparation()
        frames_sent = self.hosted.step() if self.hosted else True
        for link in list(self._listener.links.values()):
            if frames_sent or link not in self._members:
                link.flush(now)

    def keep_alive(self, now: float) -> None:
        """For another thread. It does nothing while the ticks come on time."""
        if now - self.now > HELD_UP_AFTER:
            self.receive(now)
            for link in list(self._listener.links.values()):
                link.keep_alive(now)

    def close(self) -> None:
        self.next_match.call_off()
        for link in list(self._listener.links.values()):
            if link.established:
                link.send_message(messages.encode(Farewell("closed", "The server was shut down.")))
            self._listener.drop(link, self.now)
        self._members.clear()
        self.stop()

    def _tell_of_preparation(self) -> None:
        self.next_match.log_progress(self.now)
        if (news := self.next_match.news) != self._preparing:
            self._preparing = news
            for member in self.members:
                member.send(news)

    def _attend(self, link: Link) -> None:
        said, datagrams = link.collect()
        for data in said:
            if link not in self._parting:
                self._hear(link, data)
        if member := self._members.get(link):
            for datagram in datagrams:
                if self.hosted:
                    self.hosted.hear(member, datagram)
        elif self.now > self._deadlines.setdefault(link, self.now + HELLO_WITHIN):
            link.closed = True
        if link.closed:
            self._part_with(link)
            self._deadlines.pop(link, None)
            self._parting.discard(link)
            self._listener.drop(link, self.now)

    def _hear(self, link: Link, data: bytes) -> None:
        member = self._members.get(link)
        try:
            message = messages.from_client(data)
        except messages.MALFORMED:
            message = None
        if isinstance(message, Hello) and not member:
            self._greet(link, message)
        elif message is None or member is None or isinstance(message, Hello):
            self._send_away(link, "other", "The server could not understand your game.")
        elif not member.budget.spend(self.now):
            self._send_away(link, "other", "Your game sent too many messages.")
        elif not isinstance(message, Order):
            self.director.heard(member, message)
        elif member.is_host:
            self.order(message)

    def _greet(self, link: Link, hello: Hello) -> None:
        is_host = bool(self.door.host_key) and _same(hello.host_key, self.door.host_key)
        colour = hello.colour if COLOUR.fullmatch(hello.colour) else ""
        member = Member(self._free_name(hello.name), colour, hello.side, is_host, link)
        if refusal := self._refusal(member, hello):
            self._send_away(link, *refusal)
            return
        self._members[link] = member
        self._deadlines.pop(link, None)
        log.info("%s joined from %s", member.name, link.address[0])
        member.send(Welcome(self.title, member.name, is_host, self.director.activity))
        member.send(self._preparing)
        self.director.joined(member)

    def _refusal(self, member: Member, hello: Hello) -> tuple[Trouble, str] | None:
        machine = member.link.address[0]
        if hello.version != messages.VERSION:
            return "version", "The server runs another version of Go Dash. You both need the same one."
        if member.is_host:
            return None
        if self._kicked.get(machine, self.now) > self.now:
            return "kicked", "The host removed you from this server. You can come back in a few minutes."
        if self.door.password:
            if not hello.password:
                return "password", "This server needs a password."
            if not self._password_tries[machine].has_room(self.now):
                return "password", "Too many wrong passwords. Wait ten seconds, then try again."
            if not _same(hello.password.strip(), self.door.password.strip()):
                self._password_tries[machine].spend(self.now)
                return "password", "That password is wrong."
        if len(self._members) >= min(self.door.capacity, MAX_MEMBERS):
            return "full", "The server is full."
        neighbours = sum(link.address[0] == machine for link in self._members)
        if neighbours >= MAX_FROM_ONE_MACHINE and machine not in ("127.0.0.1", "::1"):
            return "full", f"The server takes at most {MAX_FROM_ONE_MACHINE} players from one address."
        return ("other", text) if (text := self.director.refusal(member)) else None

    def _free_name(self, wanted: str) -> str:
        name = plain_text(wanted, MAX_NAME) or "Player"
        taken = {member.name.casefold() for member in self.members}
        numbered = (f"{name[: MAX_NAME - 3]} {number}" for number in itertools.count(2))
        return next(choice for choice in itertools.chain([name], numbered) if choice.casefold() not in taken)

    def _send_away(self, link: Link, trouble: Trouble, text: str) -> None:
        link.send_message(messages.encode(Farewell(trouble, text)))
        self._parting.add(link)
        self._deadlines[link] = self.now + FAREWELL_TIME
        self._part_with(link)

    def _part_with(self, link: Link) -> None:
        if member := self._members.pop(link, None):
            log.info("%s left", member.name)
            player = self.hosted.player_of(member) if self.hosted else None
            if self.hosted:
                self.hosted.dismiss(member)
            self.director.left(member, player)


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
