"""Themes: how a map looks. None of this changes how it plays."""

from typing import Literal

from components.specs.applicability import above_zero, among, only, unless
from components.specs.base import Colour, Named, Spec, quantity, setting
from components.specs.decoration import SceneryPictureSpec

DEFAULT_THEME = "meadow"

Silhouette = Literal[
    "peaks",
    "hills",
    "mesas",
    "woods",
    "pines",
    "sea",
    "islands",
    "ruins",
    "towers",
    "works",
    "spires",
    "arches",
    "clouds",
    "aurora",
]
Finish = Literal["rough", "blocks", "lit"]


class SkySpec(Spec):
    """What lies behind everything else."""

    colours: tuple[Colour, ...] = setting(
        ("#4aa3e8", "#d9f2f5"), "From the top of the screen down to the horizon.", min_length=2, max_length=8
    )
    sun: Colour = setting("#fffbe0", "Colour of the sun or moon.")
    sun_size: float = quantity(1.5, 0, 8, "tiles", "Its radius. 0 removes it.")
    sun_x: float = quantity(0.75, 0, 1, "share", "Its place, from the left of the screen.")
    sun_y: float = quantity(0.8, 0, 1, "share", "Its place, from the bottom of the screen.")
    stars: int = quantity(0, 0, 300, "stars", "Stars in the upper sky.")

    applicability = (only("sun sun_x sun_y", above_zero("sun_size")),)


class LayerSpec(Spec):
    """A silhouette in the distance."""

    shape: Silhouette = setting("hills", "Its outline.")
    colour: Colour = setting("#8fc7c0", "Colour of its top.")
    haze: Colour | None = setting(None, "Colour that it fades to lower down; else `colour`.")
    light: Colour | None = setting(None, "Colour of its lit faces, glints or windows; else it has none.")
    height: float = quantity(0.3, 0, 1, "share", "Where its outline starts, from the bottom of the screen.")
    relief: float = quantity(3, 0.2, 15, "tiles", "How far the outline rises above that.")
    parallax: float = quantity(0.2, 0, 0.9, "share", "How much it moves with the map. Far things move little.")

    applicability = (
        only("light", unless("shape", "hills", "woods", "pines", "clouds", "aurora")),
        only("haze", unless("shape", "aurora")),
    )


class GroundSpec(Spec):
    """The colours of each kind of ground."""

    finish: Finish = setting("rough", "Solid ground is rough rock, faced with blocks, or smooth with a lit rim.")
    outline: Colour = setting("#35222b", "The line round all ground.")
    rock: Colour = setting("#a8714b", "Solid ground near its surface.")
    deep: Colour = setting("#5e3d36", "Solid ground far from its surface.")
    top: Colour = setting("#6cc644", "The grass, sand or snow on solid ground, or a `lit` rim along floors.")
    top_light: Colour = setting("#b4ec62", "Its lit edge, or the rest of a `lit` rim.")
    unhookable: Colour = setting("#8793ab", "Ground that the hook slips off, and the barrier round the map.")
    platform: Colour = setting("#e8b46a", "One-way platforms.")
    deadly: Colour = setting("#e8263f", "Spikes.")
    deadly_tip: Colour = setting("#ffe3c2", "Their points.")
    deadly_name: str = setting("spikes", "What players are told that they ran into.", min_length=1, max_length=30)
    abyss: Colour = setting("#221a2e", "The dark below the map.")


class ScatteredSpec(SceneryPictureSpec):
    """A picture scattered over solid ground, wherever it has room."""

    place: Literal["floor", "ceiling", "buried", "underwater"] = setting(
        "floor", "Whether it stands, hangs, lies in the rock, or stands in a liquid."
    )
    size: float = quantity(1, 0.1, 6, "tiles", "Its greatest height. Each one is up to a third smaller.")
    chance: float = quantity(0.1, 0, 1, "share", "Share of the places with room that get one.")
    tilt: float = quantity(34.4, 0, 180, "degrees", "The most that a buried one is turned, either way.")

    applicability = (only("tilt", among("place", "buried")), only("sway", unless("place", "buried")))


class WeatherSpec(Spec):
    """Specks that drift across the view."""

    specks: int = quantity(0, 0, 400, "specks", "How many are in view.")
    colour: Colour = setting("#ffffff", "Their colour.")
    size: float = quantity(0.07, 0.02, 0.3, "tiles", "Radius of the largest.")
    wind: float = quantity(1, -30, 30, "tiles/s", "Speed to the right.")
    fall: float = quantity(1, -30, 30, "tiles/s", "Speed downward. Below 0 they rise.")
    streak: float = quantity(0, 0, 0.2, "seconds", "Each is drawn along this much of its path, as rain is.")

    applicability = (only("colour size wind fall streak", above_zero("specks"), "add such as `specks: 60`"),)


class ThemeSpec(Named):
    """The look of a map: sky, distant silhouettes, ground, decoration and weather."""

    sky: SkySpec = setting(SkySpec.model_construct(), "The sky.")
    layers: tuple[LayerSpec, ...] = setting((), "Silhouettes, the farthest first.", max_length=8)
    ground: GroundSpec = setting(GroundSpec.model_construct(), "Colours of the ground.")
    tiles: dict[str, str] = setting(
        {}, "For a kind of tile, such as `solid`, the sprite that fills each one in place of the drawn ground."
    )
    tile_tops: dict[str, str] = setting({}, "For a kind with a picture, another for its tiles that are open above.")
    decorations: tuple[ScatteredSpec, ...] = setting((), "What is scattered about, hindmost first.", max_length=24)
    weather: WeatherSpec = setting(WeatherSpec.model_construct(), "Snow, embers or pollen.")


def sprites_named(theme: ThemeSpec) -> list[str]:
    return [decoration.sprite for decoration in theme.decorations]
