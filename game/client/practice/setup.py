"""Setting up a match: map, mode, limits, bots and teams."""

from collections.abc import Sequence
from pathlib import Path

from components.ladder import LADDER
from components.specs.mode import ModeSpec
from components.units import TEAMS, ticks
from game.client.play.hud.look import clock_text
from game.client.practice.bot_list import BotChange, BotList
from game.client.practice.map_picker import MapPicker
from game.client.practice.mode_picker import (
    AS_THE_MODE,
    draw_fixed,
    draw_mode_picker,
    modes_on_offer,
)
from game.client.practice.plan import DEFAULT_BOT, room_for_bots, setup_plan
from game.client.practice.screen import start_practice
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.shell.settings import EVEN
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from systems.limits import free_limits
from systems.objectives import objective_of

_SECONDS = tuple(60 * minutes for minutes in (0, 1, 2, 3, 5, 10, 15, 20, 30))
_SCORES = (0, 1, 2, 3, 5, 10, 15, 20, 30, 50, 100)
_MIXED = "mixed"


def difficulty_caption(difficulty: str) -> str:
    return "Even match" if difficulty == EVEN else difficulty.capitalize()


def _time_caption(seconds: float) -> str:
    return clock_text(ticks(seconds)) if seconds else "None"


class SetupScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.setup = app.settings.setup
        self._read_content()

    def on_return(self) -> None:
        if not self.roster.is_choosing:
            self._read_content()

    def _read_content(self) -> None:
        """Maps and bots may have been made meanwhile, and what was remembered may have gone with its mod."""
        self.app.reload_content()
        content = self.app.content
        setup = self.setup
        self.picker = MapPicker(content)
        self.roster = BotList(self.app, self._change_bot)
        self.modes = modes_on_offer(content)
        if setup.mode not in self.modes:
            setup.mode = next(iter(self.modes))
        for bot in setup.bots:
            if bot.bot not in self.roster.specs:
                bot.bot = DEFAULT_BOT

    def on_mod_added(self, mod: Path) -> None:
        self._read_content()

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Custom match")
        left, right = body.columns(1, 1, gap=20)
        self._draw_rules(ui, ui.panel(left))
        self._draw_fighters(ui, ui.panel(right))
        empty = self.setup.team == "spectate" and not self.setup.bots
        ui.buttons(footer, Button("Back", self.close), Button("Start", self._start, primary=True, enabled=not empty))

    def on_close(self) -> None:
        self.app.save_settings()

    @property
    def _mode(self) -> ModeSpec:
        return self.modes[self.setup.mode]

    def _start(self) -> None:
        self.app.save_settings()
        map = self.picker.shown(self.setup.map, self._mode)
        start_practice(self.app, setup_plan(self.app.content, self.setup.model_copy(update={"map": map})))

    def _draw_rules(self, ui: Ui, rect: Rect) -> None:
        setup = self.setup
        name, rest = draw_mode_picker(ui, rect, setup.mode, self.modes)
        limits, rest = rest.cut_bottom(44, 6)
        if name != setup.mode:
            setup.mode = name
            setup.time_limit = None
            setup.score_limit = None
        setup.map = self.picker.draw(ui, rest, setup.map, self._mode)
        left, right = limits.columns(1, 1)
        self._draw_time_limit(ui, left, self.modes[name].time_limit)
        self._draw_score_limit(ui, right, self.modes[name].score_limit)

    def _draw_time_limit(self, ui: Ui, rect: Rect, usual: float) -> None:
        if "time_limit" not in free_limits(self._mode):
            draw_fixed(ui, rect, "Time", AS_THE_MODE)
            return
        shown = usual if self.setup.time_limit is None else self.setup.time_limit
        chosen = ui.choice("Time", rect, shown, sorted({usual, *_SECONDS}), _time_caption)
        self.setup.time_limit = None if chosen == usual else chosen

    def _draw_score_limit(self, ui: Ui, rect: Rect, usual: int) -> None:
        if "score_limit" not in free_limits(self._mode):
            draw_fixed(ui, rect, "First to", str(usual or AS_THE_MODE))
            return
        shown = usual if self.setup.score_limit is None else self.setup.score_limit
        chosen = ui.choice("First to", rect, shown, sorted({usual, *_SCORES}), lambda points: str(points or "None"))
        self.setup.score_limit = None if chosen == usual else chosen

    def _draw_fighters(self, ui: Ui, rect: Rect) -> None:
        own, rest = rect.cut_top(44)
        difficulty, bots = rest.cut_top(44, 18)
        teams = objective_of(self._mode).players_pick_sides
        self.setup.team = self.roster.draw_side(ui, own, self.setup.team, teams)
        self._draw_difficulty(ui, difficulty)
        self._draw_bots(ui, bots, ("", *TEAMS) if teams else ())

    def _draw_difficulty(self, ui: Ui, rect: Rect) -> None:
        setup = self.setup
        shown = self._difficulty()
        chosen = ui.choice("All bots", rect, shown, [*LADDER, EVEN], difficulty_caption)
        if chosen != shown:
            setup.even = chosen == EVEN
            for bot in setup.bots:
                bot.bot = DEFAULT_BOT if setup.even else chosen

    def _difficulty(self) -> str:
        if self.setup.even:
            return EVEN
        kinds = {bot.bot for bot in self.setup.bots}
        if len(kinds) == 1 and kinds <= set(LADDER):
            return kinds.pop()
        return _MIXED

    def _draw_bots(self, ui: Ui, rect: Rect, teams: Sequence[str]) -> None:
        setup = self.setup
        room = room_for_bots(setup.team, self._mode)
        del setup.bots[room:]
        self.roster.draw(ui, rect, setup.bots, teams, room)

    def _change_bot(self, change: BotChange) -> None:
        setup = self.setup
        if change.bot is None:
            del setup.bots[change.place]
        elif change.place < len(setup.bots):
            setup.bots[change.place] = change.bot
        else:
            setup.bots.append(change.bot)
        if any(bot.bot != DEFAULT_BOT for bot in setup.bots):
            setup.even = False
