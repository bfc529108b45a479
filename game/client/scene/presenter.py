"""What a presenter is, and what it is handed. The presenters themselves are in `presenters/`."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

from components.config import Rules
from components.scoreboard import PlayerView
from components.thing_spec import ThingSpec
from components.things import Things
from game.client.scene.atlas import Atlas
from game.client.scene.bounds import NOWHERE, Bounds
from game.client.scene.frame_rows import FrameRows
from game.client.scene.kind_pictures import KindPicture


class FighterPose(NamedTuple):
    """A fighter as drawn in this frame."""

    x: float
    y: float
    scarf_x: float  # how far the scarf streams to the right


PoseFinder = Callable[[int], FighterPose | None]


def no_pose(player: int) -> None:
    """For a picture with no fighters in it."""


class SceneMoment(NamedTuple):
    """What differs from frame to frame. A thing at rest is drawn with these defaults."""

    now: float = 0.0
    pose_of: PoseFinder = no_pose
    viewer: PlayerView | None = None
    players: Mapping[int, PlayerView] = MappingProxyType({})
    tick: float = 0.0
    view: Bounds = NOWHERE


AT_REST = SceneMoment()


class Subject(NamedTuple):
    """The thing or fighter that has the component."""

    number: int
    x: float  # where it is drawn, between two ticks
    y: float
    spec: ThingSpec  # of its kind; a fighter's is empty
    picture: KindPicture
    things: Things
    # The fields of a SceneMoment.
    now: float  # seconds
    pose_of: PoseFinder  # None for a player who is dead or out of sight
    viewer: PlayerView | None  # None for a spectator
    players: Mapping[int, PlayerView]
    tick: float  # of the match, between two
    view: Bounds  # what is on screen, and a little more

    def row_of(self, component: type) -> Any:
        """The seen fields of another of its components, or None if it has none such."""
        return self.things.of(component).get(self.number)


class Presenter:
    """Draws one seen component. `row` holds that component's seen fields."""

    component: ClassVar[type]
    sprites: ClassVar[tuple[str, ...]] = ()  # the names that it asks of the atlas
    replaces: ClassVar[tuple[type, ...]] = ()  # components that are not drawn on what has this one
    layer: ClassVar[int] = 1  # on one subject, a higher layer is drawn later
    # For one that uses a field of SceneMoment. Else a thing's rows are kept until something seen of it changes.
    every_frame: ClassVar[bool] = False
    is_wide: ClassVar[bool] = False  # asked in every frame, however far out of view its middle is

    def __init__(self, atlas: Atlas, rules: Rules) -> None:
        self.atlas = atlas
        self.rules = rules

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        raise NotImplementedError

    def draw_home(self, out: FrameRows, row: Any, subject: Subject) -> None:
        """What stays for the whole match at the place where a thing begins it."""
