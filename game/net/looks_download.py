"""A client's copy of what one offer lists, as it fills. It touches no file."""

from collections import deque
from collections.abc import Mapping

from game.content import Content
from game.content.looks import LookFile, Looks, is_within_limits
from game.net.messages import LooksOffer, LooksPiece, LooksWanted


class BadLooks(Exception):
    """The server has broken the rules of sending. The text says how."""


class LooksDownload:
    def __init__(self, offer: LooksOffer) -> None:
        if not is_within_limits(offer.files):
            raise BadLooks("The server offered files that are past the limits, or are no themes, pictures or sounds.")
        self.offer = offer
        self.files: dict[str, bytes] = {}  # those that are whole, by name
        self.looks: Looks | None = None  # once all have come and been checked
        self.content: Content | None = None  # the player's, with those that have been checked laid over it
        self.wanted_bytes = 0
        self.received_bytes = 0
        self._awaited: deque[LookFile] = deque()
        self._partial = bytearray()

    @property
    def is_whole(self) -> bool:
        return len(self.files) == len(self.offer.files)

    @property
    def has_all_but_sounds(self) -> bool:
        return all(file.name.startswith("sounds/") for file in self._awaited)

    def want_all_but(self, at_hand: Mapping[str, bytes]) -> LooksWanted:
        """What to say to the server. Call it once."""
        self.files.update(at_hand)
        missing = {place: file for place, file in enumerate(self.offer.files) if file.name not in at_hand}
        self._awaited.extend(missing.values())
        self.wanted_bytes = sum(file.size for file in self._awaited)
        return LooksWanted(self.offer.number, tuple(missing))

    def take(self, piece: LooksPiece) -> None:
        """The files that were asked for come end to end, in the order of the offer."""
        self.received_bytes += len(piece.data)
        if piece.offer != self.offer.number or self.received_bytes > self.wanted_bytes:
            raise BadLooks("The server sent files that were not asked for.")
        self._partial += piece.data
        while self._awaited and len(self._partial) >= self._awaited[0].size:
            file = self._awaited.popleft()
            data = bytes(self._partial[: file.size])
            del self._partial[: file.size]
            if not file.matches(data):
                raise BadLooks("A file from the server is not the one that it offered.")
            self.files[file.name] = data
