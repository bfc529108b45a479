"""Adding, removing and changing bots, and switching team, in mid-match."""

from functools import partial
from typing import TYPE_CHECKING

from components.units import MAX_FIGHTERS, TEAMS
from game.client.practice.bot_list import BotList, Edit
from game.client.practice.plan import Side
from game.client.shell.progress import ProgressScreen
from game.client.shell.screen import Screen
from game.client.shell.settings import BotChoice
from game.client.ui.toolkit import Ui
from game.loading.preparation import prepare

if TYPE_CHECKING:
    from game.client.practice.screen import PracticeScreen


class LineupScreen(Screen):
    overlay = True

    def __init__(self, practice: "PracticeScreen") -> None:
        super().__init__(practice.app)
        self.practice = practice
        self.session = practice.session
        self.roster = BotList(self.app.content)

    def draw(self, ui: Ui) -> None:
        session = self.session
        teams = self.session.rules.mode.teams
        body, footer = ui.page("Bots and teams", "Changes take effect at once")
        own, rest = ui.panel(body.centred(680, body.h)).cut_top(44, 16)
        side: Side = "spectate" if session.player is None else session.team_of(session.player)
        full = session.player is None and len(session.bots) >= MAX_FIGHTERS
        if (chosen := self.roster.draw_side(ui, own, side, teams, auto=False)) != side:
            if full:
                self.app.toast("The match is full. Remove a bot first.", bad=True)
            else:
                self.practice.take_side(chosen)
        bots = [BotChoice(bot=seat.bot, team=seat.team) for seat in session.bots_now()]
        if edit := self.roster.draw(ui, rest, bots, TEAMS * teams, MAX_FIGHTERS - (session.player is not None)):
            self._apply(edit)
        if ui.buttons(footer, "Back"):
            self.close()

    def _apply(self, edit: Edit) -> None:
        index, bot = edit
        session = self.session
        player = [*session.bots, None][index]
        sources = self.practice.plan.bot_sources
        seat = self.app.content.seat(sources.get(bot.bot, bot.bot), bot.team) if bot else None
        if session.bots:
            session.seat_bot(player, seat)
        else:  # the first bot has the map to learn
            work = partial(prepare, session.rules, True)
            self.app.push(ProgressScreen(self.app, "Learning the map", work, lambda _: session.seat_bot(player, seat)))
