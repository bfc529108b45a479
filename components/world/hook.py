"""A fighter's hook, and whom it holds. Its flight is part of the body's motion."""

from dataclasses import dataclass


@dataclass(slots=True)
class Hook:
    holding: int | None = None
