"""What each player has achieved. A feature declares a `ProgressRecord`, and keeps it through a `ProgressStore`."""

from game.progress.record import ProgressRecord, Stored
from game.progress.store import ProgressStore

__all__ = ["ProgressRecord", "ProgressStore", "Stored"]
