"""Which replays show how someone plays a match. Scraps, free practice and modes that change the fight do not."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from components.errors import UserError
from components.specs.mode import ModeSpec
from game.replay import library
from game.replay.reader import Replay
from game.replay.shelves import SCRAP_SECONDS, is_free_practice, is_left_early
from systems.rules.rulebook import rulebook_of

_CHANGES_TO_FIGHTERS = ("arm", "effect", "move_to")


def is_plain_fight(mode: ModeSpec) -> bool:
    """Whether everyone is armed alike, and its rules leave the fighters alone."""
    changes_fighters = any(mode.roles.values()) or any(map(rulebook_of(mode).does, _CHANGES_TO_FIGHTERS))
    return bool(mode.weapons) and not changes_fighters


def matches_played_here(player: str) -> Iterator[Path]:
    """Newest first."""
    for path in library.saved():
        with suppress(UserError):
            replay = Replay(path)
            is_match = not is_free_practice(replay) and not is_left_early(replay)
            if is_match and _is_own_view(replay, player) and is_plain_fight(replay.rules_at(0).mode):
                yield path


def without_scraps(named: Sequence[Path]) -> list[Path]:
    """Of the replays that a user named. Free practice counts only if they named no match."""
    replays = [replay for replay in map(Replay, named) if not is_left_early(replay)]
    if not replays:
        raise UserError(f"a replay that was left within {SCRAP_SECONDS} s is too short to learn from; name a match")
    matches = [replay for replay in replays if not is_free_practice(replay)]
    return [replay.path for replay in matches or replays]


def _is_own_view(replay: Replay, player: str) -> bool:
    viewer = replay.header.viewer
    if viewer is None or replay.header.partial:
        return False
    first_and_last = (0, -1)
    seats = (replay[frame].players.get(viewer) for frame in first_and_last)
    name = player.strip().casefold()
    return any(seat and seat.name.strip().casefold() == name for seat in seats)
