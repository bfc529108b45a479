"""Where the game's own data and the user's files live."""

import os
from pathlib import Path

import platformdirs

DATA = Path(__file__).resolve().parents[2] / "data"
MODELS = DATA / "models"  # which no mod can replace
ICON = DATA / "icon.png"


def home() -> Path:
    """Settings, mods, replays and profiles."""
    return Path(os.environ.get("GODASH_HOME") or platformdirs.user_data_path("godash", appauthor=False))


def cache() -> Path:
    """What can be made again, such as navigation graphs."""
    if os.environ.get("GODASH_HOME"):
        return home() / "cache"
    return platformdirs.user_cache_path("godash", appauthor=False)


def readable(name: str) -> str:
    """A file's name as Unicode. One that is not in the system's encoding could be neither shown nor stored."""
    return name.encode(errors="surrogateescape").decode(errors="replace")
