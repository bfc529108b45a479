"""Setting up a match: map, mode, limits, bots and teams."""

from typing import TYPE_CHECKING

from components.specs.bot import LADDER
from components.specs.mode import ModeSpec
from components.units import MAX_FIGHTERS, TEAMS, ticks
from game.client.play.hud.look import clock_text
from game.client.practice.bot_list import BotList
from game.client.practice.map_picker import MapPicker
from game.client.practice.plan import DEFAULT_BOT, EVEN, setup_plan
from game.client.practice.screen import start_practice
from game.client.shell.screen import Screen
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.shell.app import App

_MINUTES = (0, 1, 2, 3, 5, 10, 15, 20, 30)
_SCORES = (0, 1, 2, 3, 5, 10, 15, 20, 30, 50, 100)
_MIXED = "mixed"


def difficulty_caption(difficulty: str) -> str:
    return "Even match" if difficulty == EVEN else difficulty.capitalize()


class SetupScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.setup = app.settings.setup
        self.on_return()

    def on_return(self) -> None:
        """Maps and bots may have been made meanwhile, and what was remembered may have gone with its mod."""
        self.app.reload_content()
        content = self.app.content
        setup = self.setup
        self.picker = MapPicker(content)
        self.roster = BotList(content)
        self.modes: dict[str, ModeSpec] = dict(sorted(content.all("modes").items(), key=lambda m: m[1].goal != "kills"))
        setup.mode = setup.mode if setup.mode in self.modes else next(iter(self.modes))
        for bot in setup.bots:
            bot.bot = bot.bot if bot.bot in self.roster.specs else DEFAULT_BOT

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Custom match", self.modes[self.setup.mode].description)
        left, right = body.columns(1, 1, gap=20)
        self._draw_rules(ui, ui.panel(left))
        self._draw_fighters(ui, ui.panel(right))
        alone = self.setup.team == "spectate" and not self.setup.bots
        match ui.buttons(footer, "Back", "Start", primary="Start", disabled=["Start"] * alone):
            case "Back":
                self.close()
            case "Start":
                self.app.save_settings()
                map = self.picker.shown(self.setup.map, self._needs_flags)
                start_practice(self.app, setup_plan(self.app.content, self.setup.model_copy(update={"map": map})))

    def on_close(self) -> None:
        self.app.save_settings()

    @property
    def _needs_flags(self) -> bool:
        return self.modes[self.setup.mode].goal == "captures"

    def _draw_rules(self, ui: Ui, rect: Rect) -> None:
        setup = self.setup
        top, rest = rect.cut_top(44)
        limits, rest = rest.cut_bottom(44, 6)
        name = ui.choice("", top, setup.mode, list(self.modes), lambda name: self.modes[name].name, name="Mode")
        if name != setup.mode:
            setup.mode = name
            setup.time_limit = None
            setup.score_limit = None
        mode = self.modes[name]
        setup.map = self.picker.draw(ui, rest, setup.map, self._needs_flags)
        left, right = limits.columns(1, 1)
        time = mode.time_limit if setup.time_limit is None else setup.time_limit
        times = sorted({mode.time_limit, *(60 * minutes for minutes in _MINUTES)})
        time = ui.choice("Time", left, time, times, lambda seconds: clock_text(ticks(seconds)) if seconds else "None")
        score = mode.score_limit if setup.score_limit is None else setup.score_limit
        scores = sorted({mode.score_limit, *_SCORES})
        score = ui.choice("First to", right, score, scores, lambda points: str(points or "None"))
        setup.time_limit = None if time == mode.time_limit else time
        setup.score_limit = None if score == mode.score_limit else score

    def _draw_fighters(self, ui: Ui, rect: Rect) -> None:
        setup = self.setup
        teams = self.modes[self.setup.mode].teams
        own, rest = rect.cut_top(44)
        level, rest = rest.cut_top(44, 18)
        setup.team = self.roster.draw_side(ui, own, setup.team, teams)
        kinds = {bot.bot for bot in setup.bots}
        now = EVEN if setup.even else kinds.pop() if len(kinds) == 1 and kinds <= set(LADDER) else _MIXED
        if (chosen := ui.choice("All bots", level, now, [*LADDER, EVEN], difficulty_caption)) != now:
            setup.even = chosen == EVEN
            for bot in setup.bots:
                bot.bot = DEFAULT_BOT if setup.even else chosen
        room = MAX_FIGHTERS - (setup.team != "spectate")
        del setup.bots[room:]
        if edit := self.roster.draw(ui, rest, setup.bots, ("", *TEAMS) * teams, room):
            index, changed = edit
            setup.bots[index : index + 1] = [changed] if changed else []
            setup.even &= all(bot.bot == DEFAULT_BOT for bot in setup.bots)
