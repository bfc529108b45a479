"""The player's settings. Each takes effect at once."""

import math
from enum import Enum
from functools import cache

from components.colours import FIGHTER_COLOURS
from game.client.scene import pictures
from game.client.scene.colours import rgb
from game.client.settings.aim import draw_aim_settings
from game.client.settings.naming import NamingScreen
from game.client.settings.rebind import RebindScreen
from game.client.shell.app import App
from game.client.shell.bindings import ACTIONS, KEYS_PER_ACTION
from game.client.shell.settings import MAX_NAME, QUALITIES
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SWATCH_ROWS = 3
_KEY_ROW = 42


class SettingsTab(Enum):
    GENERAL = "General"
    AIM = "Aim"
    CONTROLS = "Controls"


class SettingsScreen(NamingScreen):
    def __init__(self, app: App, overlay: bool = False) -> None:
        super().__init__(app)
        self.overlay = overlay
        self.tab = SettingsTab.GENERAL
        crest = app.settings.crest
        self._portrait = cache(lambda colour: pictures.portrait(app.content, rgb(colour), "", 256, crest=crest))

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Settings")
        tabs = Rect(body.right - 546, body.y - 66, 540, 44)
        self.tab = ui.tabs(tabs, self.tab, list(SettingsTab), lambda tab: tab.value)
        buttons = [Button("Back", self.close)]
        if self.tab is SettingsTab.GENERAL:
            self._draw_general(ui, body)
        elif self.tab is SettingsTab.AIM:
            draw_aim_settings(ui, body, self.app.settings)
        else:
            self._draw_controls(ui, ui.panel(body))
            buttons.append(Button("Reset keys", self._ask_to_reset_keys))
        ui.buttons(footer, *buttons)

    def on_close(self) -> None:
        self.app.save_settings()

    def _ask_to_reset_keys(self) -> None:
        reset = Button("Reset", self.app.settings.keys.clear)
        self.app.ask("Reset keys?", "Every key and button goes back to its default.", reset, Button("Cancel"))

    def _draw_general(self, ui: Ui, body: Rect) -> None:
        left, right = body.columns(1, 1, gap=20)
        player, sound = left.cut_top(280, 20)
        self._draw_player(ui, ui.panel(player, "Player"))
        self._draw_sound(ui, ui.panel(sound, "Sound"))
        self._draw_picture(ui, ui.panel(right, "Picture"))

    def _draw_player(self, ui: Ui, rect: Rect) -> None:
        settings = self.app.settings
        name, rest = rect.cut_top(44, 14)
        settings.name = ui.field("Name", name, settings.name, MAX_NAME, hint="Player")
        picture, swatches = rest.cut_left(rest.h, 20)
        ui.icon(self._portrait(settings.colour), picture)
        across = math.ceil(len(FIGHTER_COLOURS) / _SWATCH_ROWS)
        cells = swatches.grid(across, (swatches.h - 12) / _SWATCH_ROWS, 6, 6)
        for colour, cell in zip(FIGHTER_COLOURS, cells, strict=False):
            if ui.tile("Colour", cell, colour == settings.colour):
                settings.colour = colour
            ui.rect(cell.inset(7), style.rgba(colour), 5)

    def _draw_sound(self, ui: Ui, rect: Rect) -> None:
        settings = self.app.settings
        rows = rect.rows(42, 8)
        before = settings.volumes
        settings.volume = ui.slider("Volume", next(rows), settings.volume)
        settings.effects_volume = ui.slider("Match", next(rows), settings.effects_volume)
        settings.menu_volume = ui.slider("Interface", next(rows), settings.menu_volume)
        if settings.volumes != before:
            self.app.audio.set_volumes(*settings.volumes)
            ui.sound = "click"

    def _draw_picture(self, ui: Ui, rect: Rect) -> None:
        settings = self.app.settings
        rows = rect.rows(46, 10)
        settings.fullscreen = ui.toggle("Fullscreen", next(rows), settings.fullscreen)
        if ui.toggle("Vsync", next(rows), settings.vsync) != settings.vsync:
            settings.vsync = not settings.vsync
            self.app.window.set_vsync(settings.vsync)
        settings.quality = ui.choice("Quality", next(rows), settings.quality, QUALITIES, str.capitalize)
        settings.minimap = ui.toggle("Minimap", next(rows), settings.minimap)
        settings.speech = ui.toggle("Speech bubbles", next(rows), settings.speech)
        settings.damage_numbers = ui.toggle("Damage numbers", next(rows), settings.damage_numbers)
        settings.show_fps = ui.toggle("Frame rate", next(rows), settings.show_fps)

    def _draw_controls(self, ui: Ui, rect: Rect) -> None:
        actions = list(ACTIONS)
        half = math.ceil(len(actions) / 2)
        with ui.scrolling("Keys", rect, half * _KEY_ROW) as content:
            for column, part in zip(content.columns(1, 1, gap=36), (actions[:half], actions[half:]), strict=True):
                for row, action in zip(column.rows(_KEY_ROW - 6, 6), part, strict=False):
                    self._draw_binding(ui, row, action)

    def _draw_binding(self, ui: Ui, row: Rect, action: str) -> None:
        places = self.app.settings.places(action)
        slot_widths = [1] * KEYS_PER_ACTION
        caption, *slots = row.columns(1.6, *slot_widths, gap=6)
        ui.label(ACTIONS[action].caption, caption, 18, style.MUTED if places else style.BAD)
        for index, slot in enumerate(slots):
            if ui.tile(ACTIONS[action].caption, slot):
                self.app.push(RebindScreen(self.app, action, index))
            key = self.app.window.caption_of(places[index]) if index < len(places) else ""
            ui.label(key or "-", slot.inset(6, 0), style.SMALL, style.TEXT if key else style.FAINT, "centre")


def open_settings_over(app: App) -> None:
    """With the match showing through."""
    app.push(SettingsScreen(app, overlay=True))
