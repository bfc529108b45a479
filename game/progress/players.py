"""Players are told apart by name."""

import hashlib
import unicodedata
from pathlib import Path

from game.common import paths
from game.common.text import plain_text
from game.content.untrusted import MAX_NAME

DIGEST_LETTERS = 16


def player_key(name: str) -> str:
    """Letter case and stray spaces make no new player. A digest is a safe file name whatever the name holds."""
    folded = unicodedata.normalize("NFKC", plain_text(name, MAX_NAME)).casefold()
    return hashlib.sha256(folded.encode()).hexdigest()[:DIGEST_LETTERS]


def progress_folder(key: str) -> Path:
    return paths.home() / "progress" / key
