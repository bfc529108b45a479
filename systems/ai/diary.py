"""What a brain is doing, and what it did last, for the view into its mind."""

from collections import deque
from typing import NamedTuple

CHANGES_KEPT = 8


class Change(NamedTuple):
    tick: int
    activity: str  # a state, or the path to a tree's running leaf
    why: str


class Diary:
    """`activity` has been going on since the tick `since`."""

    def __init__(self) -> None:
        self.activity = ""
        self.since = 0
        self.errand = ""  # what the running action is about, in a few words
        self.reason = ""  # for that errand, where the mode's rules give one
        self.changes: deque[Change] = deque(maxlen=CHANGES_KEPT)
        self.has_run: set[str] = set()  # the states and nodes that ever have

    def note(self, now: int, activity: str, why: str = "") -> None:
        if activity != self.activity:
            self.activity = activity
            self.since = now
            self.changes.append(Change(now, activity, why))
