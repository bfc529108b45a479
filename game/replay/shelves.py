"""The three sorts of replay that the game records. Each has its own room, so none can push out another."""

import uuid
from datetime import UTC, datetime
from typing import NamedTuple

from components.units import ticks
from game.common.clearing import Allowance
from game.replay.reader import Replay
from game.replay.records import SUFFIX

GB = 10**9
SCRAP_SECONDS = 30


class Shelf(NamedTuple):
    ending: str  # of the file's name, before the suffix
    allowance: Allowance
    told_as: str = ""  # what to call them when the player is told that some have gone

    @property
    def pattern(self) -> str:
        return rf"\d{{8}}-\d{{6}}-\d{{6}}-[0-9a-f]{{6}}{self.ending}\{SUFFIX}"

    def new_name(self) -> str:
        """Names sort by age."""
        return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{uuid.uuid4().hex[:6]}{self.ending}{SUFFIX}"


MATCHES = Shelf("", Allowance(size=2 * GB), "matches")
PRACTICE = Shelf("-practice", Allowance(size=GB / 2), "free practice")
SCRAPS = Shelf("-scrap", Allowance(files=20))  # free practice that ended within SCRAP_SECONDS


def is_free_practice(replay: Replay) -> bool:
    """Told by its rules, since the name of a file need not show it."""
    mode = replay.rules_at(0).mode
    return replay.header.viewer is not None and not (mode.time_limit or mode.score_limit or mode.countdown)


def is_left_early(replay: Replay) -> bool:
    """The player restarted or left it almost at once."""
    return replay.header.viewer is not None and len(replay) < ticks(SCRAP_SECONDS) and replay[-1].phase != "over"
