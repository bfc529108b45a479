"""The words over each zone in view."""

from collections.abc import Collection

from components.specs.mode import ModeSpec
from game.client.play.hud.look import light_colour, whole_seconds
from game.client.play.hud.sources import ViewSource
from game.client.scene.zone_looks import ZoneLook
from game.client.ui import style
from game.client.ui.toolkit import Ui

_LETTERS = "ABCDEFGHIJKLMNOP"
_CLEAR_OF_CLOCK = 120


def zone_mark(look: ZoneLook, looks: Collection[ZoneLook]) -> str:
    """What tells a box from the others of its zone: a checkpoint's number, or a letter. Nothing for an only one."""
    if look.shape == "checkpoint":
        return str(look.place + 1)
    return _LETTERS[look.place % len(_LETTERS)] if _count(look, looks) > 1 else ""


def draw_zone_labels(ui: Ui, view: ViewSource, looks: Collection[ZoneLook]) -> None:
    for look in looks:
        area = look.area
        if look.shape == "ring" or not view.camera.bounds(max(area.half_width, area.half_height)).holds(*area.position):
            continue
        colour = style.faded(light_colour(look.colour), 0.55 if look.is_faint else 1)
        x, top = view.to_ui(area.x, area.y + area.half_height)
        if look.shape == "checkpoint":
            _, bottom = view.to_ui(area.x, area.y - area.half_height)
            top = max(top, min(_CLEAR_OF_CLOCK, bottom - 48))  # a tall gate's top may be out of view
            is_last = look.place == _count(look, looks) - 1
            ui.text("Finish" if is_last else zone_mark(look, looks), x, top + 24, 26, colour, "centre", "display", True)
        else:
            ui.text(_caption(look, looks, view.rules.mode), x, top - 16, 20, colour, "centre", "display", True)


def _count(look: ZoneLook, looks: Collection[ZoneLook]) -> int:
    return sum(other.name == look.name for other in looks)


def _caption(look: ZoneLook, looks: Collection[ZoneLook], mode: ModeSpec) -> str:
    if look.is_about_to_move:
        return f"Moves in {whole_seconds(round(look.ticks_left))}"
    return "Contested" if look.is_contested else f"{mode.title_of(look.name)} {zone_mark(look, looks)}".strip()
