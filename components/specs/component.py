"""What the spec of every component that YAML can name has in common."""

from typing import ClassVar

from components.specs.base import Spec


class ComponentSpec(Spec):
    """A subclass in `components/world/` is a key under a thing's `components`."""

    key: ClassVar[str]
    needs_one_of: ClassVar[tuple[str, ...]] = ()  # other keys, without which it would do nothing
    excludes: ClassVar[tuple[str, ...]] = ()

    def make(self, x: float, y: float) -> object:
        """The component, for a thing that appears at this place."""
        raise NotImplementedError
