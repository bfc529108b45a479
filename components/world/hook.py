"""What a fighter's hook means to the others. Its flight is part of the body's motion."""

from dataclasses import dataclass


@dataclass(slots=True)
class Hook:
    holding: int | None = None
