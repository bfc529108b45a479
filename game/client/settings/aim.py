"""The settings of the mouse, the crosshair and the camera."""

from game.client.play.hud.crosshair import draw_crosshair
from game.client.shell import settings as saved
from game.client.shell.settings import Settings
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

CROSSHAIR_COLOURS = ("#ffffff", "#3dff6e", "#2ef2ff", "#fff23d", "#ff9a2e", "#ff3d3d", "#ff4df0", "#14122b")
_BACKGROUNDS = ("#d9f2f5", "#4aa3e8", "#a8714b", "#1f1b3d")  # to try the crosshair on


def draw_aim_settings(ui: Ui, body: Rect, settings: Settings) -> None:
    left, right = body.columns(1, 1, gap=20)
    mouse, camera = left.cut_top(170, 20)
    _draw_mouse(ui, ui.panel(mouse, "Mouse"), settings)
    _draw_camera(ui, ui.panel(camera, "Camera"), settings)
    _draw_crosshair(ui, ui.panel(right, "Crosshair"), settings)


def _draw_mouse(ui: Ui, rect: Rect, settings: Settings) -> None:
    row, note = rect.cut_top(46, 10)
    limits = saved.LEAST_SENSITIVITY, saved.MOST_SENSITIVITY
    settings.sensitivity = ui.slider("Sensitivity", row, settings.sensitivity, *limits, show="{:.2f}".format)
    ui.paragraph("In a match. At 1, the crosshair moves as your desktop's pointer does.", note, 14, style.MUTED)


def _draw_camera(ui: Ui, rect: Rect, settings: Settings) -> None:
    rows = rect.rows(46, 10)
    settings.shake = ui.slider("Screen shake", next(rows), settings.shake)
    settings.look_ahead = ui.slider("Look ahead", next(rows), settings.look_ahead)
    settings.keep_to_map = ui.toggle("Keep to the map", next(rows), settings.keep_to_map)
    note = "Near an edge, the camera shows more of the map and less of the ground beyond it."
    ui.paragraph(note, next(rows), 14, style.MUTED)


def _draw_crosshair(ui: Ui, rect: Rect, settings: Settings) -> None:
    row, rest = rect.cut_top(46, 10)
    limits = saved.SMALLEST_CROSSHAIR, saved.LARGEST_CROSSHAIR
    settings.crosshair_size = ui.slider("Size", row, settings.crosshair_size, *limits, step=0.1)
    swatches, trial = rest.cut_top(56, 14)
    for colour, cell in zip(CROSSHAIR_COLOURS, swatches.equal_columns(len(CROSSHAIR_COLOURS), 6), strict=True):
        if ui.tile("Crosshair colour", cell, colour == settings.crosshair_colour):
            settings.crosshair_colour = colour
        ui.rect(cell.inset(7), style.rgba(colour), 5)
    for background, cell in zip(_BACKGROUNDS, trial.grid(2, (trial.h - 6) / 2, 6, 6), strict=False):
        ui.rect(cell, style.rgba(background), 8)
        draw_crosshair(ui, (cell.cx, cell.cy), settings.crosshair_size, settings.crosshair_colour)
