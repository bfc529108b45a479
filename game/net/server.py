"""Lets people in, runs the match that its director starts, and knows neither clock nor socket."""

import itertools
import logging
import secrets

from components.config import Rules
from game.common.text import plain_text
from game.content.untrusted import COLOUR
from game.net import messages
from game.net.admission import Admission, EntryRules
from game.net.director import Director
from game.net.hosted import HostedMatch
from game.net.identity import Identity
from game.net.keep_alive import HELD_UP_AFTER
from game.net.link import Link, Port
from game.net.listener import Listener
from game.net.member import Member, Ticket
from game.net.messages import MAX_NAME, MAX_TITLE, Farewell, Hello, Order, Preparing, Welcome
from game.net.next_match import NextMatch
from game.net.returns import Absentees, in_doubt, is_silent
from game.replay.recorder import Recorder

HELLO_WITHIN = 5.0
FAREWELL_TIME = 1.5  # for the last words to arrive

log = logging.getLogger(__name__)


class Server:
    def __init__(self, port: Port, identity: Identity, door: EntryRules, director: Director) -> None:
        self.door = door
        self.director = director
        self.title = plain_text(door.title, MAX_TITLE)
        self.hosted: HostedMatch | None = None
        self.next_match = NextMatch()
        self.now = 0.0
        self._preparing = Preparing()  # as members were last told
        self._listener = Listener(port, identity, messages.MAX_TO_SERVER)
        self._members: dict[Link, Member] = {}
        self._deadlines: dict[Link, float] = {}  # of those who are not members
        self._parting: set[Link] = set()
        self._hellos: dict[Link, tuple[Hello, float]] = {}  # not answered yet, with the time that each came
        self._absentees = Absentees()
        self._doorkeeper = Admission(door)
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
        hosted = self.hosted
        self.hosted = None
        if hosted:
            hosted.close()

    def kick(self, member: Member, text: str = "The host removed you from the game.") -> None:
        self._doorkeeper.bar(member.link.address[0], self.now)
        self._send_away(member.link, Farewell("kicked", text))
        self._absentees.remove(member)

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
        if link in self._hellos and not link.closed:
            self._answer(link)
        if member := self._members.get(link):
            for datagram in datagrams:
                if self.hosted:
                    self.hosted.hear(member, datagram)
        elif self.now > self._deadlines.setdefault(link, self.now + HELLO_WITHIN):
            link.closed = True
        if link.closed:
            self._part_with(link)
            self._deadlines.pop(link, None)
            self._hellos.pop(link, None)
            self._parting.discard(link)
            self._listener.drop(link, self.now)

    def _hear(self, link: Link, data: bytes) -> None:
        member = self._members.get(link)
        try:
            message = messages.from_client(data)
        except messages.MALFORMED:
            message = None
        if isinstance(message, Hello) and not member and link not in self._hellos:
            self._greet(link, message)
        elif message is None or member is None or isinstance(message, Hello):
            self._send_away(link, Farewell("other", "The server could not understand your game."))
        elif not member.budget.spend(self.now):
            self._send_away(link, Farewell("other", "Your game sent too many messages."))
        elif not isinstance(message, Order):
            self.director.heard(member, message)
        elif member.is_host:
            self.order(message)

    def _greet(self, link: Link, hello: Hello) -> None:
        if refusal := self._doorkeeper.refusal(hello, link.address[0], self.now):
            self._send_away(link, refusal)
        else:
            self._hellos[link] = hello, self.now
            self._answer(link)

    def _answer(self, link: Link) -> None:
        """Only a member who has fallen silent can be replaced, and only by someone with their ticket."""
        hello, asked_at = self._hellos[link]
        ticket = Ticket(plain_text(hello.name, MAX_NAME).casefold(), hello.proof or link.address[0])
        if in_doubt(ticket, self.members, asked_at, self.now):
            return
        del self._hellos[link]
        if unmissed := next((it for it in self.members if it.ticket == ticket and is_silent(it, self.now)), None):
            self._reconnect(unmissed, link, hello)
        else:
            self._admit(link, hello, ticket)

    def _admit(self, link: Link, hello: Hello, ticket: Ticket) -> None:
        member = next((it for it in self._absentees.latest(self.now) if it.ticket == ticket), None)
        member = member or Member("", "", hello.side, False, link, ticket, first_side=hello.side)
        if not member.dropped:
            member.name = self._free_name(hello.name)
            member.side = member.first_side = hello.side
        if not self._doorkeeper.is_host(hello) and (refusal := self._lack_of_place(member, link.address[0])):
            self._send_away(link, refusal)
            return
        self._absentees.remove(member)
        log.info("%s joined from %s", member.name, link.address[0])
        self._welcome(member, link, hello)
        self.director.joined(member)

    def _lack_of_place(self, member: Member, machine: str) -> Farewell | None:
        if refusal := self._doorkeeper.lack_of_room(machine, self.members):
            return refusal
        return Farewell("other", text) if (text := self.director.refusal(member)) else None

    def _reconnect(self, member: Member, link: Link, hello: Hello) -> None:
        log.info("%s is back, from %s", member.name, link.address[0])
        del self._members[member.link]
        self._send_away(member.link, Farewell("other", "You joined this server again from another window."))
        self._welcome(member, link, hello)
        if self.hosted:
            self.hosted.show_afresh(member)
        self.director.returned(member)

    def _welcome(self, member: Member, link: Link, hello: Hello) -> None:
        member.link = link
        member.colour = hello.colour if COLOUR.fullmatch(hello.colour) else ""
        member.is_host = self._doorkeeper.is_host(hello)
        if hello.side not in ("", member.first_side):  # the same command again does not undo a later choice
            member.side = hello.side
        self._members[link] = member
        self._deadlines.pop(link, None)
        member.send(Welcome(self.title, member.name, member.is_host, self.director.activity))
        member.send(self._preparing)

    def _free_name(self, wanted: str) -> str:
        """The name of someone who was cut off is kept for them."""
        name = plain_text(wanted, MAX_NAME) or "Player"
        awaited = [member for member in self._absentees.latest(self.now) if member.dropped]
        taken = {member.name.casefold() for member in (*self.members, *awaited)}
        numbered = (f"{name[: MAX_NAME - 3]} {number}" for number in itertools.count(2))
        return next(choice for choice in itertools.chain([name], numbered) if choice.casefold() not in taken)

    def _send_away(self, link: Link, farewell: Farewell) -> None:
        link.send_message(messages.encode(farewell))
        self._hellos.pop(link, None)
        self._parting.add(link)
        self._deadlines[link] = self.now + FAREWELL_TIME
        self._part_with(link)

    def _part_with(self, link: Link) -> None:
        if member := self._members.pop(link, None):
            member.dropped = is_silent(member, self.now)
            log.info("%s %s", member.name, "lost the connection" if member.dropped else "left")
            self._absentees.add(member)
            player = self.hosted.player_of(member) if self.hosted else None
            if self.hosted:
                self.hosted.dismiss(member)
            self.director.left(member, player)
