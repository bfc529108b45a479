"""All that is kept under a player's name, their profile and their progress, taken together."""

import shutil
from pathlib import Path

from components.errors import UserError
from game.coaching.profiles import load_profile, profile_path, write_profile
from game.common.files import taking_turns
from game.common.text import plain_text
from game.content.untrusted import MAX_NAME
from game.progress.players import player_key, progress_folder


def is_known(name: str) -> bool:
    return profile_path(name).exists() or progress_folder(player_key(name)).exists()


def rename_player(old: str, new: str) -> None:
    """A name that is known, or a damaged profile, raises UserError, and then nothing has moved."""
    name = plain_text(new, MAX_NAME)
    with taking_turns(profile_path(old)):
        if is_known(new):
            raise UserError(f"{name} already has progress, which would be lost.")
        profile = load_profile(old)
        progress = progress_folder(player_key(old))
        # Renaming needs no room, so a full disk cannot part the profile from the progress.
        if progress.exists():
            progress.rename(progress_folder(player_key(new)))
        if profile_path(old).exists():
            profile_path(old).rename(profile_path(new))
            write_profile(new, profile.model_copy(update={"name": name}))


def erase_player(profile: Path) -> None:
    """By the profile's file, since a damaged one tells no name."""
    progress = progress_folder(profile.stem)
    if progress.exists():
        shutil.rmtree(progress)
    profile.unlink(missing_ok=True)
