"""The one spelling of names and keys, however they were typed."""

import re
import unicodedata
from typing import Literal

from game.common.paths import readable

LONGEST_COMPOSED = 400  # letters, since composing can take quadratic time
_AMERICAN = re.compile(r"(col|arm|behavi)or")


def composed(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """With each accent joined to its letter, as macOS writes them apart. Long text is left alone."""
    return unicodedata.normalize(form, text) if len(text) <= LONGEST_COMPOSED else text


def as_name(text: str) -> str:
    """The spelling by which a file and a mention of it are matched."""
    return composed(readable(text), "NFKC").strip().lower()


def as_key(text: str) -> str:
    """`Run speed` and `run-speed` are `run_speed`."""
    return re.sub(r"[\s-]+", "_", as_name(text))


def in_british(key: str) -> str:
    """`color` is `colour`."""
    return _AMERICAN.sub(r"\1our", key)
