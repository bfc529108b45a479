"""The circuit: its cups down the side, and the stages of the chosen one."""

from functools import partial
from pathlib import Path

from components.errors import UserError
from components.specs.cup import CupSpec
from game.circuit.record import CircuitRecord
from game.circuit.stages import STARS, CupStage, in_order, stages_of
from game.client.practice.bot_cards import BotCards
from game.client.practice.circuit.emblems import draw_padlock, draw_star, trophy
from game.client.practice.circuit.match import start_stage, start_with_new_clone
from game.client.practice.circuit.prize import PrizeScreen
from game.client.practice.circuit.stage_views import StageViews
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.client.ui.widgets import step_through
from game.clone.bot_file import latest_clone

_CUP_ROW = 66
_CUP_GAP = 6
_CARD_HEIGHT = 236


class CircuitScreen(Screen):
    stage: CupStage  # the chosen one

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.reload_content()
        self.record = app.progress.read(CircuitRecord)
        self._take_content()

    def on_mod_added(self, mod: Path) -> None:
        self._take_content()

    def on_return(self) -> None:
        before = self.record
        self.record = self.app.progress.read(CircuitRecord)
        if self.clone != latest_clone(self.app.settings.player_name, self.app.content):
            self._take_bots()
        played = self.stage
        if self.record.of(played).wins and not before.of(played).wins:
            self.stage = self._stage_after(played)
        if played.cup in self.record.cups and played.cup not in before.cups:
            opened = [cup.name for cup in self.cups.values() if cup.after == played.cup]
            self.app.push(PrizeScreen(self.app, self.cups[played.cup], opened, self.cards))

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Circuit", self.cups[self.stage.cup].description)
        side, rest = body.cut_left(264, 16)
        own, cups = side.cut_bottom(78, 12)
        cards, details = rest.cut_top(_CARD_HEIGHT, 12)
        self._draw_cups(ui, cups)
        self._draw_player(ui, own)
        self._draw_stages(ui, cards)
        why_closed = self.record.why_closed(self.stage, self.cups)
        self.views.draw_details(ui, ui.panel(details), self.stage, self.record.of(self.stage), why_closed)
        ui.buttons(footer, Button("Back", self.close), *self._ways_in())

    def _take_content(self) -> None:
        self.cups = in_order(self.app.content.all("cups"))
        if not self.cups:
            raise UserError("Every cup of the circuit is broken. See Mods.")
        self._take_bots()
        self.stage = self.record.next_stage(self.cups)

    def _take_bots(self) -> None:
        self.cards = BotCards(self.app.content)
        self.clone = latest_clone(self.app.settings.player_name, self.app.content)
        self.views = StageViews(self.app, self.cards, self.clone)

    def _stage_after(self, won: CupStage) -> CupStage:
        """In the same cup, until that is won."""
        if won.cup in self.record.cups:
            return self.record.next_stage(self.cups)
        return self.record.next_stage(self.cups, within=won.cup)

    def _ways_in(self) -> list[Button]:
        """The last is the usual one."""
        stage = self.stage
        is_open = not self.record.why_closed(stage, self.cups)
        fight = Button("Fight", partial(start_stage, self.app, stage, self.clone), True, is_open, name="Fight")
        if not stage.spec.clone:
            return [fight]
        clone = partial(start_with_new_clone, self.app, stage)
        if self.clone:
            return [Button("Fight a fresh clone", clone, enabled=is_open), fight]
        return [fight._replace(caption="Clone me and fight", action=clone)]

    def _stars_in(self, name: str) -> tuple[int, int]:
        """Those won, and all."""
        stages = stages_of(name, self.cups[name])
        return sum(star in self.record.of(stage).stars for stage in stages for star in STARS), len(STARS) * len(stages)

    def _draw_cups(self, ui: Ui, rect: Rect) -> None:
        with ui.scrolling("Cups", rect, len(self.cups) * (_CUP_ROW + _CUP_GAP) - _CUP_GAP) as content:
            for (name, cup), row in zip(self.cups.items(), content.rows(_CUP_ROW, _CUP_GAP), strict=False):
                if ui.tile(f"Cup {name}", row, chosen=name == self.stage.cup):
                    self.stage = self.record.next_stage(self.cups, within=name)
                self._draw_cup(ui, row, name, cup)

    def _draw_cup(self, ui: Ui, rect: Rect, name: str, cup: CupSpec) -> None:
        is_open = self.record.is_open(name, cup)
        emblem, rest = rect.inset(10, 7).cut_left(52, 10)
        title, rest = rest.cut_top(28, 2)
        colour = style.rgba(cup.colour)
        ui.icon(trophy(), emblem, colour if name in self.record.cups else style.PANEL)
        ui.label(cup.name, title, style.BODY, style.TEXT if is_open else style.MUTED, weight="display")
        if not is_open:
            draw_padlock(ui, rest.x + 9, rest.cy - 1, 15, style.MUTED)
            ui.label("Locked", rest.cut_left(14).rest, 14, style.MUTED, weight="plain")
            return
        won, total = self._stars_in(name)
        figure, track = rest.cut_right(52, 6)
        ui.bar(track.centred(track.w, 8), won / total, colour)
        ui.label(f"{won}/{total}", figure, 14, style.MUTED, "right")

    def _draw_player(self, ui: Ui, rect: Rect) -> None:
        settings = self.app.settings
        prizes = self.record.prizes(self.cups)
        ui.rect(rect, style.PANEL, 8)
        if (prizes or settings.crest) and ui.tile("Crest", rect):
            settings.crest = step_through(["", *prizes], settings.crest)
            self.app.save_settings()
        face, rest = rect.inset(8, 6).cut_left(66, 8)
        name, rest = rest.cut_top(24, 0)
        stars, hint = rest.cut_top(24, 0)
        mark, figure = stars.cut_left(20, 6)
        won, total = map(sum, zip(*map(self._stars_in, self.cups), strict=True))
        self.cards.draw_fighter(ui, face, settings.colour, settings.crest)
        ui.label(settings.player_name, name, 18, weight="display")
        draw_star(ui, mark, True)
        ui.label(f"{won} of {total}", figure, style.SMALL)
        ui.label("Click to change crest" if prizes else "Cups win you crests", hint, 14, style.MUTED, weight="plain")

    def _draw_stages(self, ui: Ui, rect: Rect) -> None:
        stages = stages_of(self.stage.cup, self.cups[self.stage.cup])
        for stage, cell in zip(stages, rect.equal_columns(len(stages)), strict=True):
            was_chosen = stage.key == self.stage.key
            pressed = ui.tile(f"Stage {stage.name}", cell, chosen=was_chosen)
            is_open = not self.record.why_closed(stage, self.cups)
            is_final = len(stages) > 1 and stage is stages[-1]
            self.views.draw_card(ui, cell, stage, self.record.of(stage), is_open, is_final)
            if pressed and was_chosen:
                self._ways_in()[-1].press()
            elif pressed:
                self.stage = stage
