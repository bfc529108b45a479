"""What the spec of every component that YAML can name has in common."""

from typing import ClassVar, Literal

from components.specs.base import Spec

Ending = Literal["used", "lost"]  # as by being taken or broken; or as by falling out of the map


class ComponentSpec(Spec):
    """A subclass in `components/world/` is a key under a thing's `components`."""

    key: ClassVar[str]
    ending: ClassVar[Ending | None] = None  # how it can bring its thing to an end
    acts_at: ClassVar[tuple[Ending, ...]] = ()  # for one that does nothing until such an end
    excludes: ClassVar[tuple[str, ...]] = ()  # keys that cannot go with it

    def make(self, x: float, y: float) -> object:
        """The component, for a thing that appears at this place."""
        raise NotImplementedError
