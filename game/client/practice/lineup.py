"""Adding, removing and changing bots, and switching team, in mid-match."""

from functools import partial

from components.units import TEAMS
from game.client.practice.bot_list import BotChange, BotList
from game.client.practice.match import PracticeMatch
from game.client.practice.plan import Side, room_for_bots
from game.client.shell.progress import ProgressScreen
from game.client.shell.screen import Screen
from game.client.shell.settings import BotChoice
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.strength import strength_of
from game.loading.preparation import prepare
from systems.objectives import objective_of


class LineupScreen(Screen):
    overlay = True

    def __init__(self, practice: PracticeMatch) -> None:
        super().__init__(practice.app)
        self.practice = practice
        self.session = practice.session
        self.roster = BotList(self.app, self._apply)
        self._rate_bots()

    def on_return(self) -> None:
        self._rate_bots()

    def draw(self, ui: Ui) -> None:
        if self.roster.is_choosing and not self.on_top:
            return
        body, footer = ui.page("Bots and teams", "Changes take effect at once")
        own, rest = ui.panel(body.centred(680, body.h)).cut_top(44, 16)
        self._draw_side(ui, own)
        self._draw_bots(ui, rest)
        ui.buttons(footer, Button("Back", self.close))

    def _draw_side(self, ui: Ui, rect: Rect) -> None:
        session = self.session
        mode = session.rules.mode
        chosen = self.roster.draw_side(ui, rect, session.side, objective_of(mode).players_pick_sides, auto=False)
        if chosen == session.side:
            return
        if session.player is None and len(session.bots) > self._room(chosen):
            self.app.toast("The match is full. Remove a bot first.", bad=True)
        else:
            self.practice.take_side(chosen)

    def _draw_bots(self, ui: Ui, rect: Rect) -> None:
        session = self.session
        bots = [BotChoice(bot=seat.bot, team=seat.team) for seat in session.bots_now()]
        teams = TEAMS if objective_of(session.rules.mode).players_pick_sides else ()
        self.roster.draw(ui, rect, bots, teams, self._room(session.side))

    def _rate_bots(self) -> None:
        """As they play now: Quick play and Even match move a bot from its own level."""
        bots = enumerate(map(self.session.match.bot, self.session.bots))
        ladder = self.roster.cards.ladder
        self.roster.strengths = {place: strength_of(bot.spec, ladder) for place, bot in bots if bot}

    def _room(self, side: Side) -> int:
        """For bots, beside any fighters that this list does not show, such as the training room's dummies."""
        session = self.session
        seated = {number for number, player in session.snapshot.players.items() if not player.extra}
        return room_for_bots(side, session.rules.mode) - len(seated - {session.player, *session.bots})

    def _apply(self, change: BotChange) -> None:
        session = self.session
        players = list(session.bots)
        player = players[change.place] if change.place < len(players) else None
        seat = None
        if change.bot:
            seat = self.practice.plan.seat(self.app.content, change.bot.bot, change.bot.team)
        if players:
            session.seat_bot(player, seat)
            self._rate_bots()
        else:  # the first bot has the map to learn
            work = partial(prepare, session.rules, True)
            self.app.push(ProgressScreen(self.app, "Learning the map", work, lambda _: session.seat_bot(player, seat)))
