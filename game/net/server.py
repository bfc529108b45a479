"""Lets people in, and tells a director what they do. It knows neither clock nor socket."""

import logging
from dataclasses import dataclass

from game.common.text import plain_text
from game.content.untrusted import COLOUR
from game.net import messages
from game.net.admission import Admission, EntryRules
from game.net.director import Director
from game.net.identity import Identity
from game.net.keep_alive import HELD_UP_AFTER
from game.net.link import Link, Port
from game.net.listener import Listener
from game.net.match_host import MatchHost
from game.net.member import Member, Ticket
from game.net.messages import MAX_NAME, MAX_TITLE, Farewell, Hello, LooksWanted, Order, Preparing, ToServer, Welcome

HELLO_WITHIN = 5.0
FAREWELL_TIME = 1.5  # for the last words to arrive
FLOOD = 150  # packets between two looks at the socket
FLOOD_LASTS = 1.0  # seconds
NOT_UNDERSTOOD = Farewell("other", "The server could not understand your game.")

log = logging.getLogger(__name__)


@dataclass
class _Visitor:
    """Someone connected who is not a member: not let in yet, or on the way out."""

    deadline: float  # when their link is closed
    sent_away: bool = False
    hello: Hello | None = None  # until it is answered
    asked_at: float = 0.0  # when that came


class Server(MatchHost):
    def __init__(self, port: Port, identity: Identity, entry_rules: EntryRules, director: Director) -> None:
        super().__init__()
        self.director = director
        self.flooded_until = 0.0
        self.title = plain_text(entry_rules.title, MAX_TITLE)
        self._admission = Admission(entry_rules)
        self._listener = Listener(port, identity, messages.MAX_TO_SERVER)
        self._visitors: dict[Link, _Visitor] = {}
        self._preparing = Preparing()  # as members were last told
        director.begin(self)

    def kick(self, member: Member, text: str = "The host removed you from the game.") -> None:
        self._admission.bar(member.link.machine, self.now)
        self._send_away(member.link, Farewell("kicked", text))
        self._membership.forget(member)

    def order(self, order: Order) -> None:
        """From the host's client, or from the console of a dedicated server."""
        if order.what == "kick":
            for member in self.members:
                if member.name.casefold() == order.name.casefold() and not member.is_host:
                    self.kick(member)
        else:
            self.director.ordered(order)

    @property
    def next_tick_can_wait(self) -> bool:
        """Whether it sends players nothing, so that they cannot tell if it is played with the tick after it."""
        return self.hosted is not None and not self.hosted.sends_frames_next

    def receive(self, now: float) -> None:
        """Part of `tick`. Under a flood, call it in between too, so that the socket's buffer does not overflow."""
        if self._listener.receive(now) > FLOOD:
            self.flooded_until = now + FLOOD_LASTS

    def tick(self, now: float) -> None:
        """Call 50 times a second."""
        self.now = now
        self.receive(now)
        present = self._membership.present
        for link in self._listener.links:
            if link.datagrams or link.messages or link.closed or link not in present:
                self._attend(link)
        self.director.tick()
        self._tell_of_preparation()
        # In a match, all else waits for the next frame and shares its packet.
        between_frames = self.hosted is not None and not self.hosted.step()
        if not between_frames:
            self._looks_sender.tick(in_a_match=self.hosted is not None)
        for link in self._listener.links:
            if not between_frames or link not in present:
                link.flush(now)

    def keep_alive(self, now: float) -> None:
        """For another thread. It does nothing while the ticks come on time."""
        if now - self.now > HELD_UP_AFTER:
            self.receive(now)
            for link in self._listener.links:
                link.keep_alive(now)

    def close(self) -> None:
        self.next_match.call_off()
        for link in self._listener.links:
            if link.established:
                link.send_message(messages.encode(Farewell("closed", "The server was shut down.")))
            self._listener.drop(link, self.now)
        self._membership.present.clear()
        self.stop()

    def _tell_of_preparation(self) -> None:
        self.next_match.log_progress(self.now)
        news = self.next_match.news
        if news != self._preparing:
            self._preparing = news
            for member in self.members:
                member.send(news)

    # What comes in on a link.

    def _attend(self, link: Link) -> None:
        present = self._membership.present
        if link not in present and link not in self._visitors:
            self._visitors[link] = _Visitor(deadline=self.now + HELLO_WITHIN)
        said, datagrams = link.collect()
        for data in said:
            if link in present:
                self._hear_member(present[link], _read(data))
            else:
                self._hear_visitor(link, _read(data))
        if link in self._visitors:
            self._attend_visitor(link)
        if self.hosted and (member := present.get(link)):
            for datagram in datagrams:
                self.hosted.hear(member, datagram)
        if link.closed:
            self._part_with(link)
            self._visitors.pop(link, None)
            self._listener.drop(link, self.now)

    def _hear_member(self, member: Member, message: ToServer | None) -> None:
        if message is None or isinstance(message, Hello):
            self._send_away(member.link, NOT_UNDERSTOOD)
        elif not member.budget.spend(self.now):
            self._send_away(member.link, Farewell("other", "Your game sent too many messages."))
        elif isinstance(message, LooksWanted):
            self._looks_sender.hear(member.link, message)
        elif not isinstance(message, Order):
            self.director.heard(member, message)
        elif member.is_host:
            self.order(message)

    def _hear_visitor(self, link: Link, message: ToServer | None) -> None:
        """A visitor may say one hello, and nothing else."""
        visitor = self._visitors[link]
        if visitor.sent_away:
            return
        if visitor.hello or not isinstance(message, Hello):
            self._send_away(link, NOT_UNDERSTOOD)
        elif refusal := self._admission.refusal(message, link.machine, self.now):
            self._send_away(link, refusal)
        else:
            visitor.hello = message
            visitor.asked_at = self.now
            self._answer(link, message, visitor.asked_at)

    def _attend_visitor(self, link: Link) -> None:
        visitor = self._visitors[link]
        if visitor.hello and not link.closed:
            self._answer(link, visitor.hello, visitor.asked_at)
        if link in self._visitors and self.now > self._visitors[link].deadline:
            link.closed = True

    # Joining and leaving.

    def _answer(self, link: Link, hello: Hello, asked_at: float) -> None:
        """Only a member who has fallen silent can be replaced, and only by someone with their ticket.

        So a hello with a member's ticket waits until that member has either answered or fallen silent.
        """
        ticket = Ticket(plain_text(hello.name, MAX_NAME).casefold(), hello.proof or link.machine)
        if member := self._membership.silent_holder(ticket, self.now):
            self._reconnect(member, link, hello)
        elif self._membership.heard_since(ticket, asked_at):
            self._admit(self._applicant(link, hello, ticket), link, hello)

    def _applicant(self, link: Link, hello: Hello, ticket: Ticket) -> Member:
        """Someone who left lately is the same Member again. If they were cut off, they keep their name and side."""
        member = self._membership.departed_holder(ticket, self.now) or Member(link, ticket)
        if not member.dropped:
            member.name = self._membership.free_name(hello.name, self.now)
            member.side = hello.side
            member.first_side = hello.side
        return member

    def _admit(self, member: Member, link: Link, hello: Hello) -> None:
        if refusal := self._lack_of_place(member, link, hello):
            self._send_away(link, refusal)
            return
        log.info("%s joined from %s", member.name, link.machine)
        self._welcome(member, link, hello)
        self.director.joined(member)

    def _lack_of_place(self, member: Member, link: Link, hello: Hello) -> Farewell | None:
        if self._admission.is_host(hello):
            return None
        if refusal := self._admission.lack_of_room(link.machine, self.members):
            return refusal
        reason = self.director.refusal(member)
        return Farewell("other", reason) if reason else None

    def _reconnect(self, member: Member, link: Link, hello: Hello) -> None:
        log.info("%s is back, from %s", member.name, link.machine)
        del self._membership.present[member.link]
        self._send_away(member.link, Farewell("other", "You joined this server again from another window."))
        self._welcome(member, link, hello)
        if self.hosted:
            self.hosted.show_afresh(member)
        self.director.returned(member)

    def _welcome(self, member: Member, link: Link, hello: Hello) -> None:
        member.link = link
        member.colour = hello.colour if COLOUR.fullmatch(hello.colour) else ""
        member.is_host = self._admission.is_host(hello)
        if hello.side not in ("", member.first_side):  # the same command again does not undo a later choice
            member.side = hello.side
        del self._visitors[link]
        self._membership.add(member)
        member.send(Welcome(self.title, member.name, member.is_host, self.director.activity))
        member.send(self._preparing)
        self._looks_sender.greet(member)

    def _send_away(self, link: Link, farewell: Farewell) -> None:
        link.send_message(messages.encode(farewell))
        self._visitors[link] = _Visitor(deadline=self.now + FAREWELL_TIME, sent_away=True)
        self._part_with(link)

    def _part_with(self, link: Link) -> None:
        self._looks_sender.forget(link)
        member = self._membership.present.get(link)
        if member is None:
            return
        self._membership.depart(member, self.now)
        log.info("%s", member.departure)
        player = None
        if self.hosted:
            player = self.hosted.player_of(member)
            self.hosted.dismiss(member)
        self.director.left(member, player)


def _read(data: bytes) -> ToServer | None:
    """None if it is malformed."""
    try:
        return messages.from_client(data)
    except messages.MALFORMED:
        return None
