"""What the HUD reads from the screen that shows it. The screens import the HUD, so it names none of them."""

from collections.abc import Mapping
from typing import Protocol

from components.config import Rules
from components.layout import Layout
from components.snapshot import Snapshot
from components.units import Point
from game.client.scene.camera import Camera
from game.client.ui.toolkit import Ui
from game.content import Content


class HudSettings(Protocol):
    @property
    def minimap(self) -> bool: ...

    @property
    def speech(self) -> bool: ...

    @property
    def damage_numbers(self) -> bool: ...

    @property
    def crosshair_size(self) -> float: ...

    @property
    def crosshair_colour(self) -> str: ...


class AppSource(Protocol):
    @property
    def ui(self) -> Ui: ...

    @property
    def settings(self) -> HudSettings: ...

    def key_for(self, action: str) -> str: ...


class SessionSource(Protocol):
    @property
    def player(self) -> int | None:
        """The player at the keyboard, or None for a spectator."""

    @property
    def snapshot(self) -> Snapshot: ...

    def roles(self) -> Mapping[int, str]: ...


class ViewSource(Protocol):
    """The world as it is drawn."""

    content: Content
    rules: Rules
    layout: Layout
    camera: Camera

    def position(self, player: int | None) -> Point | None: ...

    def to_ui(self, x: float, y: float) -> Point: ...


class ControlsSource(Protocol):
    def holds(self, action: str) -> bool: ...


class HudScreen(Protocol):
    """A screen that has a HUD."""

    banner: str  # a problem, shown until it is mended
    following: int | None

    @property
    def watched(self) -> int | None:
        """Whom the camera shows: the one followed, or another while they are out."""

    @property
    def on_top(self) -> bool: ...

    @property
    def app(self) -> AppSource: ...

    @property
    def session(self) -> SessionSource: ...

    @property
    def view(self) -> ViewSource: ...

    @property
    def controls(self) -> ControlsSource: ...
