"""All that is kept under a player's name, their profile and their progress, taken together."""

import shutil
from pathlib import Path

from game.coaching.profiles import load_profile, profile_path, write_profile
from game.common.text import plain_text
from game.content.untrusted import MAX_NAME
from game.progress.players import player_key, progress_folder


def is_known(name: str) -> bool:
    return profile_path(name).exists() or progress_folder(player_key(name)).exists()


def rename_player(old: str, new: str) -> None:
    """To a name that is not known. A damaged profile raises UserError, and then nothing has moved."""
    if profile_path(old).exists():
        write_profile(new, load_profile(old).model_copy(update={"name": plain_text(new, MAX_NAME)}))
        profile_path(old).unlink()
    progress = progress_folder(player_key(old))
    if progress.exists():
        progress.rename(progress_folder(player_key(new)))


def erase_player(profile: Path) -> None:
    """By the profile's file, since a damaged one tells no name."""
    progress = progress_folder(profile.stem)
    if progress.exists():
        shutil.rmtree(progress)
    profile.unlink(missing_ok=True)
