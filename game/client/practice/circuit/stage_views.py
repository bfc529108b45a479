"""A stage's card, and the panel that tells of it."""

import math
from collections import Counter
from collections.abc import Iterable

from PIL import ImageOps
from PIL.Image import Image

from components.specs.lines import OTHER
from game.circuit.record import StageRecord
from game.circuit.stages import STARS, CupStage
from game.client.practice.bot_cards import BotCards, draw_strength
from game.client.practice.circuit.emblems import draw_padlock, draw_star, draw_stars
from game.client.scene import pictures, theme_of
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.lines import wrapped
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plural
from systems.layout import read_layout

_PREVIEW_PIXELS = (640, 640)
_PICTURE_HEIGHT = 138
_MOST_FACES = 3
_IN_SHADOW = style.rgba("#0c0a1e")
_DIMMED = style.rgba("#55527a")
_BEHIND_FACES = style.rgba("#c4c2dc")


class StageViews:
    def __init__(self, app: App, cards: BotCards, clone: str) -> None:
        self.settings = app.settings
        self.content = app.content
        self.cards = cards
        self.clone = clone
        self._previews: dict[tuple[str, int], Image] = {}
        self._painted_at = -1.0

    def draw_card(
        self, ui: Ui, rect: Rect, stage: CupStage, record: StageRecord, is_open: bool, is_final: bool
    ) -> None:
        picture, rest = rect.inset(8).cut_top(_PICTURE_HEIGHT, 6)
        title, rest = rest.cut_top(24, 0)
        mode, stars = rest.cut_top(20, 4)
        self._draw_map(ui, picture, stage.spec.map, _BEHIND_FACES if is_open else _DIMMED)
        self._draw_opponents(ui, picture, stage, style.TEXT if is_open else _IN_SHADOW)
        if is_final:
            tag = Rect(picture.x + 8, picture.y + 7, 56, 20)
            ui.rect(tag, style.BAD, 5, slant=style.SLANT)
            ui.label("Final", tag, 14, style.INK, "centre", "display")
        ui.label(stage.title, title, 18, style.TEXT if is_open else style.MUTED, "centre", "display")
        ui.label(self._kind_of_match(stage), mode, 14, style.MUTED, "centre", "plain")
        if is_open:
            draw_stars(ui, stars, record.stars)
        else:
            draw_padlock(ui, stars.cx, stars.cy, 20, style.FAINT)

    def draw_details(self, ui: Ui, rect: Rect, stage: CupStage, record: StageRecord, why_closed: str) -> None:
        rival, rest = rect.cut_left(200, 20)
        goals, about = rest.cut_right(280, 24)
        self._draw_rival(ui, rival, stage, record, is_open=not why_closed)
        self._draw_about(ui, about, stage)
        self._draw_goals(ui, goals, stage, record, why_closed)

    def _kind_of_match(self, stage: CupStage) -> str:
        spec = stage.spec
        is_duel = len(spec.opponents) + spec.clone == 1 and not spec.allies
        mode = self.content.mode(spec.mode)
        return f"{mode.name} duel" if is_duel else mode.name

    def _draw_map(self, ui: Ui, rect: Rect, name: str, tint: style.Rgba) -> None:
        key = name, round(rect.w)
        if key not in self._previews and self._painted_at != ui.time:  # one a frame
            self._painted_at = ui.time
            map = self.content.map(name)
            whole = pictures.map_preview(read_layout(map), theme_of(self.content, map), _PREVIEW_PIXELS)
            self._previews[key] = ImageOps.fit(whole, (round(rect.w * 2), round(rect.h * 2)))
        if key in self._previews:
            ui.image(self._previews[key], rect, 6, tint)

    def _draw_opponents(self, ui: Ui, rect: Rect, stage: CupStage, tint: style.Rgba) -> None:
        count = min(_MOST_FACES, len(stage.spec.opponents) + stage.spec.clone)
        side = 118 if count == 1 else 96
        step = min(76, (rect.w - side) / max(1, count - 1))
        for place in reversed(range(count)):
            x = rect.cx + (place - (count - 1) / 2) * step
            self._draw_opponent(ui, Rect(x - side / 2, rect.bottom - side - 4, side, side), stage, place, tint)

    def _draw_opponent(self, ui: Ui, rect: Rect, stage: CupStage, place: int, tint: style.Rgba) -> None:
        if bot := stage.opponents(self.clone)[place]:
            self.cards.draw_face(ui, rect, bot, tint)
        else:  # a clone that is still to be made
            self.cards.draw_fighter(ui, rect, self.settings.colour, self.settings.crest, tint=tint)

    def _draw_rival(self, ui: Ui, rect: Rect, stage: CupStage, record: StageRecord, is_open: bool) -> None:
        spec = stage.spec
        if not (spec.opponents or spec.clone):
            return
        bubble, rest = rect.cut_top(58, 10)
        pips, face = rest.cut_bottom(10, 8)
        self._draw_opponent(ui, face, stage, 0, style.TEXT if is_open else _IN_SHADOW)
        rival = stage.opponents(self.clone)[0]
        if rival:
            draw_strength(ui, pips.inset(40, 0), stage.levels.get(rival, self.cards.strength(rival)))
        lines = spec.clone_lines if spec.clone else self.content.bot(rival).lines
        said = lines.loss if record.wins else lines.start
        if is_open and said:
            _draw_bubble(ui, bubble, said[0].replace(OTHER, self.settings.player_name))

    def _draw_about(self, ui: Ui, rect: Rect, stage: CupStage) -> None:
        spec = stage.spec
        mode = self.content.mode(spec.mode)
        limit = spec.score_limit or mode.score_limit
        setting = f"{mode.name} on {self.content.map(spec.map).name}" + (f", first to {limit}" if limit else "")
        title, rest = rect.cut_top(32, 0)
        facts, rest = rest.cut_top(22, 10)
        sides, words = rest.cut_bottom(46, 4)
        ui.label(stage.title, title, style.LARGE, weight="display")
        ui.label(setting, facts, style.SMALL, style.ACCENT)
        ui.paragraph(spec.description, words, style.SMALL)
        rows = sides.rows(22, 2)
        opponents = ["your clone"] * spec.clone + [self.content.bot(bot).name for bot in spec.opponents]
        allies = [self.content.bot(bot).name for bot in spec.allies]
        for part, names in (("Against", opponents), ("With", allies)):
            if names:
                ui.label(f"{part} {_listed(names)}", next(rows), style.SMALL, style.MUTED)

    def _draw_goals(self, ui: Ui, rect: Rect, stage: CupStage, record: StageRecord, why_closed: str) -> None:
        rows = rect.rows(46, 6)
        for star in STARS:
            row = next(rows)
            earned = star in record.stars
            mark, words = row.inset(10, 0).cut_left(26, 8)
            ui.rect(row, style.CONTROL, 8)
            draw_star(ui, mark, earned)
            ui.label(stage.goal(star), words, style.SMALL, style.TEXT if earned else style.MUTED)
        note = rect.cut_bottom(40).piece
        if why_closed:
            ui.label(why_closed, note, style.SMALL, style.BAD, "centre")
        elif record.best:
            ours, theirs = record.best
            tally = f"{plural(record.wins, 'win')} of {record.plays} · best {ours} to {theirs}"
            ui.label(tally, note, style.SMALL, style.MUTED, "centre")


def _listed(names: Iterable[str]) -> str:
    """Two Rookies and a Snail are "Rookie x2, Snail"."""
    return ", ".join(name if count == 1 else f"{name} x{count}" for name, count in Counter(names).items())


def _draw_bubble(ui: Ui, rect: Rect, text: str) -> None:
    lines = min(3, len(wrapped(text, 14, "bold", rect.w - 20)))
    box = rect.cut_bottom(lines * 14 * LINE_HEIGHT + 12).piece
    ui.rect(box, style.TEXT, 10)
    ui.arrow(box.cx, box.bottom + 3, 14, math.pi / 2, style.TEXT)
    ui.paragraph(text, box.inset(10, 6), 14, style.INK, "centre", "bold")
