"""A pickup that has been taken and is waiting to come back."""

from dataclasses import dataclass


@dataclass(slots=True)
class Taken:
    pickup: int  # index in Layout.things
    returns_at: int
