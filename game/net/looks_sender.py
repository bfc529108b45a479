"""Offers a match's themes, pictures and sounds to each member, and sends what they ask for, a little each tick."""

import logging
from collections import deque
from collections.abc import Sequence

from game.common.text import printable
from game.content.looks import NO_LOOKS, Looks
from game.net.link import Link
from game.net.member import Member
from game.net.messages import LooksOffer, LooksPiece, LooksWanted, encode

# Bytes to all members together, each tick between matches and with each frame in one, when frames need the line.
PIECE_BETWEEN_MATCHES = 40_000
PIECE_IN_A_MATCH = 8000
_NAMES_LOGGED = 5

log = logging.getLogger(__name__)


class LooksSender:
    def __init__(self) -> None:
        self.looks = NO_LOOKS
        self._offer = LooksOffer()
        self._asked: set[Link] = set()  # each may ask once for what is on offer
        self._unsent: dict[Link, deque[memoryview]] = {}  # in the order of their turns

    def offer(self, looks: Looks, members: Sequence[Member]) -> None:
        if looks is self.looks:
            return
        self.looks = looks
        if looks.left_out:
            names = printable(", ".join(looks.left_out[:_NAMES_LOGGED]))
            log.warning("Files past the limit of what is sent to players: %d (%s)", len(looks.left_out), names)
        if (looks.listing, len(looks.left_out)) == (self._offer.files, self._offer.left_out):
            return
        self._offer = LooksOffer(self._offer.number + 1, looks.listing, len(looks.left_out))
        self._asked.clear()
        self._unsent.clear()
        for member in members:
            member.send(self._offer)

    def greet(self, member: Member) -> None:
        if self._offer.number:
            member.send(self._offer)

    def hear(self, link: Link, wanted: LooksWanted) -> None:
        if wanted.offer == self._offer.number and link not in self._asked:
            self._asked.add(link)
            places = set(wanted.files)
            names = [file.name for place, file in enumerate(self._offer.files) if place in places]
            if names:
                self._unsent[link] = deque(memoryview(self.looks.files[name]) for name in names)

    def forget(self, link: Link) -> None:
        self._asked.discard(link)
        self._unsent.pop(link, None)

    def tick(self, in_a_match: bool) -> None:
        """One member has each turn. One whose line has not taken the last piece is passed over."""
        link = next((link for link in self._unsent if not link.has_backlog()), None)
        if link is None:
            return
        unsent = self._unsent.pop(link)
        size = PIECE_IN_A_MATCH if in_a_match else PIECE_BETWEEN_MATCHES
        link.send_message(encode(LooksPiece(self._offer.number, _take(unsent, size))))
        if unsent:
            self._unsent[link] = unsent


def _take(unsent: deque[memoryview], size: int) -> bytes:
    piece = bytearray()
    while unsent and len(piece) < size:
        file = unsent.popleft()
        room = size - len(piece)
        piece += file[:room]
        if len(file) > room:
            unsent.appendleft(file[room:])
    return bytes(piece)
