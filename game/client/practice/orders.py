"""The key that gives orders to team-mates."""

from components.snapshot import Snapshot
from components.specs.tactics import Order
from game.client.play.hud import cards
from game.client.play.hud.look import PLATE
from game.client.practice.addon import PracticeAddon
from game.client.shell.keys import Press
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.client.ui.widgets import step_through

ORDERS: dict[Order, str] = {"": "Use your heads", "attack": "Attack!", "defend": "Defend!", "follow": "Follow me!"}
_LINE = 20
_HINT_HEIGHT = 44


class TeamOrders(PracticeAddon):
    """Also lists the team-mates who have roles, since most of them are out of view."""

    order: Order = ""
    _ordered: tuple[int, ...] = ()

    def ticked(self, snapshot: Snapshot) -> None:
        """An order holds for whoever is a team-mate, though the rules may change anyone's side."""
        if self.order and (mates := tuple(self._mates())) != self._ordered:
            for bot in sorted(set(mates) ^ set(self._ordered)):
                self.session.order(bot, self.order if bot in mates else "")
            self._ordered = mates

    def on_press(self, press: Press) -> bool:
        if press.action != "order" or not self._mates():
            return False
        self.order = step_through(list(ORDERS), self.order)
        self._ordered = tuple(self._mates())
        for mate in self._ordered:
            self.session.order(mate, self.order)
        self.screen.hud.announcer.say(ORDERS[self.order], style.ACCENT, self.screen.hud.clock)
        self.app.audio.play("notice")
        return True

    def draw(self, ui: Ui) -> None:
        snapshot = self.session.snapshot
        mates = self._mates()
        if snapshot.phase in ("countdown", "over") or not mates:
            return
        roles = self.session.roles()
        lines = tuple((snapshot.players[mate].name, roles[mate]) for mate in mates if roles.get(mate))
        words = f"Order: {self.order}" if self.order else "Give orders"
        hint = (self.app.key_for("order"),), words
        room = self.screen.hud.left_room
        lines = lines[: max(int(room.h - _HINT_HEIGHT) // _LINE, 0)]
        box = room.cut_bottom(_HINT_HEIGHT + _LINE * len(lines)).piece
        ui.group("orders", (lines, hint, box), lambda: self._draw_mates(ui, box, lines, hint))

    def _draw_mates(self, ui: Ui, box: Rect, lines: tuple[tuple[str, str], ...], hint: cards.Hint) -> None:
        ui.rect(box, PLATE, 8)
        for index, (name, role) in enumerate(lines):
            ui.text(name, box.x + 12, box.y + 17 + _LINE * index, 14, width=110)
            ui.text(role, box.right - 12, box.y + 17 + _LINE * index, 14, style.ACCENT, "right")
        cards.draw_hint(ui, hint, box.x + 12, box.bottom - 20, 14)

    def _mates(self) -> list[int]:
        session = self.session
        if session.player is None or not session.rules.mode.teams:
            return []
        return [bot for bot in session.bots if session.team_of(bot) == session.team_of(session.player)]
