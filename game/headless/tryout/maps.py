"""Tries a map with bots that fight."""

from collections.abc import Iterator

from components.config import MatchConfig
from game.content import Content
from game.content.breakage import PRACTICE_MODE
from game.content.references import Built
from game.headless.tryout.record import Finding, PlayRecord
from game.headless.tryout.stage import own_seats

SECONDS = 120
_FIGHTERS = ("ace", "veteran", "regular") * 2


def try_map(built: Built, content: Content) -> Iterator[Finding]:
    rules = content.rules(built.spec, content.without_mods().mode(PRACTICE_MODE))
    is_armed = bool(rules.mode.weapons)
    record = PlayRecord()
    for _ in record.play(MatchConfig(rules, tuple(own_seats(content, _FIGHTERS))), SECONDS):
        if record.walkers and (record.wounds or not is_armed):
            return
    if not record.walkers:
        yield Finding(("tiles",), f"bots never moved far from a spawn in {record.duration}; give the spawns more room")
    else:
        yield Finding(
            ("tiles",), f"no bot ever hit another in {record.duration}; see that they can meet, and are armed"
        )
