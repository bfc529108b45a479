"""Choosing a mode, and what else it leaves a player to choose."""

from collections.abc import Mapping

from components.specs.mode import ModeSpec
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import Content

AS_THE_MODE = "As the mode"


def modes_on_offer(content: Content) -> dict[str, ModeSpec]:
    """The game's own, the simplest first, and then those of mods by name."""
    modes = content.all("modes")
    shipped = content.without_mods().library.sources("modes")
    own = sorted((name for name in modes if name in shipped), key=lambda name: _intricacy(modes[name]))
    added = sorted((name for name in modes if name not in shipped), key=lambda name: modes[name].name.casefold())
    return {name: modes[name] for name in (*own, *added)}


def draw_mode_picker(ui: Ui, rect: Rect, chosen: str, modes: Mapping[str, ModeSpec]) -> tuple[str, Rect]:
    """Gives the mode's name, and the room that is left below."""
    row, rest = rect.cut_top(style.ROW, 6)
    about, rest = rest.cut_top(44, 8)
    names = list(modes)
    name = ui.choice("", row, chosen if chosen in modes else names[0], names, lambda name: modes[name].name, "Mode")
    ui.text(f"{names.index(name) + 1}/{len(names)}", row.right - 40, row.cy, 14, style.MUTED, "right")
    ui.paragraph(modes[name].description, about, style.SMALL, style.MUTED)
    return name, rest


def draw_fixed(ui: Ui, rect: Rect, label: str, value: str) -> None:
    """In place of a choice that the mode does not leave."""
    ui.rect(rect, style.WELL, 8)
    ui.label(label, rect.inset(16, 0), colour=style.FAINT)
    ui.label(value, rect.inset(16, 0), style.SMALL, style.FAINT, "right")


def _intricacy(mode: ModeSpec) -> tuple[int, bool, bool]:
    parts = (*mode.rules.values(), *mode.zones.values(), *mode.roles.values(), *mode.counters.values())
    return sum(map(bool, parts)), mode.teams, mode.flags
