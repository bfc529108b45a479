"""The view into a bot's mind: what it sees and believes, where it is going, and why; and which rules fire."""

import math
from typing import TYPE_CHECKING

from components.snapshot import Snapshot
from game.client.play.hud.look import MARGIN
from game.client.practice.addon import PracticeAddon
from game.client.practice.match import PracticeMatch
from game.client.practice.mind_overlay import MindOverlay
from game.client.practice.mind_panel import WIDTH, draw_panel
from game.client.practice.rules_panel import CLEARANCE, RulesPanel
from game.client.shell.keys import Press
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.client.ui.widgets import step_through

if TYPE_CHECKING:
    from systems.ai.bot import Bot

_ZOOM = 0.75  # leaves room round the view rectangle
_UNDER_KILLS = 194
_OVER_WEAPONS = 96


class MindView(PracticeAddon):
    """A spectator sees into whichever bot the camera follows. A player picks one, starting with the nearest."""

    def __init__(self, screen: PracticeMatch) -> None:
        super().__init__(screen)
        self.player: int | None = None
        self._rules = RulesPanel()
        self._is_panel_left = False
        self.panel_box = Rect(0, 0, 0, 0)
        self._shows_rules_alone = False  # in a match with no bot

    @property
    def bot(self) -> "Bot | None":
        return None if self.player is None else self.session.match.bot(self.player)

    def on_press(self, press: Press) -> bool:
        if press.action not in ("mind", "next_mind"):
            return False
        bots = sorted(line.player for line in self.session.snapshot.players.values() if line.bot)
        if self._shows_rules_alone:
            self._shows_rules_alone = False
        elif not bots:
            self._shows_rules_alone = True
            self.app.toast("There is no bot in this match, so only the rules are shown.")
        elif self.player not in bots:
            self._show(min(bots, key=self._remoteness))
        elif press.action == "mind":
            self.player = None
            if self.screen.camera.zoom == _ZOOM:
                self.screen.camera.zoom = 1.0
        else:
            self._show(step_through(bots, self.player))
        return True

    def update(self, dt: float) -> None:
        if self.player is None:
            return
        players = self.session.snapshot.players
        watched = self.screen.watched
        if watched in players and players[watched].bot:
            self.player = watched
        elif self.player not in players:  # the rules' own bots come and go
            self.player = min(
                (line.player for line in players.values() if line.bot), key=self._remoteness, default=None
            )

    def ticked(self, snapshot: Snapshot) -> None:
        self._rules.note(self.session.match.agenda(), snapshot)

    def draw(self, ui: Ui) -> None:
        bot = self.bot
        snapshot = self.session.snapshot
        if not (bot or self._shows_rules_alone) or self.screen.controls.holds("scores"):
            return
        rules_room = self.screen.hud.left_room
        shown_at = None
        if bot:
            if here := self.view.position(bot.player):
                MindOverlay(ui, self.view, bot, here).draw()
                shown_at = self.view.to_ui(*here)
            if shown_at and self.panel_box.inset(-CLEARANCE).holds(*shown_at):
                self._is_panel_left = shown_at[0] > ui.screen.cx
            left = MARGIN - 4
            right = ui.screen.right - MARGIN - WIDTH
            if self._is_panel_left:  # the two panels change places
                rules_room = rules_room._replace(x=right, y=_UNDER_KILLS)
            corner = left if self._is_panel_left else right, ui.screen.bottom - _OVER_WEAPONS
            self.panel_box = draw_panel(ui, self.app, bot, snapshot, corner)
        self._rules.draw(ui, rules_room, self.session.match.agenda(), snapshot.tick, spare=shown_at)

    def _show(self, player: int) -> None:
        self.player = player
        if self.session.player is None:
            self.screen.following = player
            self.screen.camera.zoom = min(self.screen.camera.zoom, _ZOOM)

    def _remoteness(self, player: int) -> tuple[bool, float]:
        """The one being followed comes first, and then the nearest to the middle of the view."""
        place = self.view.position(player)
        camera = self.screen.camera
        distance = math.dist(place, (camera.x, camera.y)) if place else math.inf
        return player != self.screen.following, distance
