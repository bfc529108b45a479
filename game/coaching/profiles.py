"""What this machine remembers of each player, by name: their habits, and their level in Even match."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import Field

from components.errors import UserError
from components.habits import Notes
from game.coaching.tendencies import Counts
from game.common import paths
from game.common.files import taking_turns, write_atomically
from game.common.reading import MEGABYTE, read_start
from game.common.text import plain_text
from game.content.untrusted import MAX_NAME
from game.progress import Stored
from game.progress.parsing import DamageError, parse, version_of
from game.progress.players import player_key

VERSION = 1
MAX_BYTES = MEGABYTE
LEVELS_KEPT = 200

Count = Annotated[int, Field(ge=0, le=10**12)]


class Profile(Stored):
    version: int = VERSION
    name: str = Field(max_length=MAX_NAME)
    matches: Count = 0
    counts: dict[str, dict[str, Count]] = Field(default={})  # for each habit, the times that each choice was made
    notes: Notes = Field(default={})  # what learning bots have seen for themselves
    levels: list[Annotated[float, Field(ge=-100, le=100)]] = Field(default=[])  # after each Even match


def _folder() -> Path:
    return paths.home() / "profiles"


def profile_path(name: str) -> Path:
    return _folder() / f"{player_key(name)}.json"


def profile_files() -> Iterator[Path]:
    return _folder().glob("*.json")


def read_profile(path: Path) -> Profile:
    raw = read_start(path, MAX_BYTES + 1)
    try:
        return parse(Profile, raw, MAX_BYTES)
    except DamageError as damage:
        if version_of(raw) > VERSION:
            raise UserError(f"The profile {path} is from a later release of Go Dash, and is left as it is.") from None
        raise UserError(f"The profile {path} is damaged ({damage}). Mend it, or erase it under Profiles.") from None


def load_profile(name: str) -> Profile:
    """A damaged file raises UserError, and so is never saved over."""
    try:
        return read_profile(profile_path(name))
    except FileNotFoundError:
        return Profile(name=plain_text(name, MAX_NAME))


def write_profile(name: str, profile: Profile) -> None:
    write_atomically(profile_path(name), profile.model_dump_json(indent=1) + "\n")


def add_match(name: str, counts: Counts, notes: Notes, level: float | None) -> None:
    """Reads the file afresh, since another copy of the game may have added to it."""
    with taking_turns(profile_path(name)):
        profile = load_profile(name)
        profile.matches += 1
        for habit, choices in counts.items():
            kept = profile.counts.setdefault(habit, {})
            for choice, count in choices.items():
                kept[choice] = kept.get(choice, 0) + count
        profile.notes |= notes
        if level is not None:
            profile.levels.append(round(level, 2))
            profile.levels = profile.levels[-LEVELS_KEPT:]
        write_profile(name, profile)
