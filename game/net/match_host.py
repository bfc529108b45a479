"""The part of a server that a director works with."""

import itertools
import secrets

from components.config import Rules
from game.content.looks import Looks
from game.net.hosted import HostedMatch
from game.net.looks_sender import LooksSender
from game.net.member import Member
from game.net.membership import Membership
from game.net.next_match import NextMatch
from game.replay.recorder import Recorder


class MatchHost:
    """The time, the members, and the match that is on. It knows nothing of who directs it."""

    def __init__(self) -> None:
        self.now = 0.0
        self.hosted: HostedMatch | None = None
        self.next_match = NextMatch()
        self._looks_sender = LooksSender()
        self._membership = Membership()
        self._rounds = itertools.count()

    @property
    def members(self) -> list[Member]:
        """In order of joining."""
        return list(self._membership.present.values())

    def offer_looks(self, looks: Looks) -> None:
        """Those of the match that is on, or else of the next. Offering the same again costs nothing."""
        self._looks_sender.offer(looks, self.members)

    def start(
        self, rules: Rules, seed: int | None = None, anonymous: bool = False, recorder: Recorder | None = None
    ) -> HostedMatch:
        """Begins a match with no one in it, ending any other. The recorder is closed when the match is."""
        self.stop()
        if seed is None:
            seed = secrets.randbits(31)
        if recorder:
            recorder.add_looks(self._looks_sender.looks)
        self.hosted = HostedMatch(rules, next(self._rounds), seed, anonymous, recorder)
        return self.hosted

    def stop(self) -> None:
        hosted = self.hosted
        self.hosted = None
        if hosted:
            hosted.close()
