"""What a presenter is, and what it is handed. The presenters themselves are in `presenters/`."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from components.scoreboard import PlayerView
from components.thing_spec import ThingSpec
from components.things import Things
from game.client.scene.atlas import Atlas
from game.client.scene.frame_rows import FrameRows
from game.client.scene.kind_pictures import KindPicture


class FighterPose(NamedTuple):
    """A fighter as drawn in this frame."""

    x: float
    y: float
    scarf_x: float  # how far the scarf streams to the right


class Subject(NamedTuple):
    """The thing or fighter that has the component."""

    number: int
    x: float  # where it is drawn, between two ticks
    y: float
    spec: ThingSpec  # of its kind; a fighter's is empty
    picture: KindPicture
    things: Things
    now: float  # seconds
    pose_of: Callable[[int], FighterPose | None]  # None for a player who is dead or out of sight
    viewer: PlayerView | None = None  # None for a spectator, and for a presenter that does not draw in every frame

    def row_of(self, component: type) -> Any:
        """The seen fields of another of its components, or None if it has none such."""
        return self.things.of(component).get(self.number)


class Presenter:
    """Draws one seen component. `row` holds that component's seen fields."""

    component: ClassVar[type]
    sprites: ClassVar[tuple[str, ...]] = ()  # the names that it asks of the atlas
    replaces: ClassVar[tuple[type, ...]] = ()  # components that are not drawn on what has this one
    layer: ClassVar[int] = 1  # on one subject, a higher layer is drawn later
    # For one that uses `now`, `pose_of` or `viewer`. Else a thing's rows are kept until something seen of it changes.
    every_frame: ClassVar[bool] = False

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        raise NotImplementedError

    def draw_home(self, out: FrameRows, row: Any, subject: Subject) -> None:
        """What stays for the whole match at the place where a thing begins it."""
