"""The view into a bot's mind: what it sees and believes, where it is going, and why."""

import math
from typing import TYPE_CHECKING

from components.units import TICK, Point
from game.client.addon import Addon
from game.client.addons.mind_panel import BELIEF, ROUTE, TARGET, TRUTH, draw_panel
from game.client.keys import Press
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.screens.practice import PracticeScreen  # noqa: F401
    from systems.ai.bot import Bot

_BODY = 0.8  # tiles: the radius of a ring round a fighter
_AIM = 5  # tiles of the line that shows where the hands point
_LONGEST_ROUTE = 60  # nodes


class MindView(Addon["PracticeScreen"]):
    """A spectator sees into whichever bot the camera follows. A player picks one, starting with the nearest."""

    player: int | None = None

    @property
    def bot(self) -> "Bot | None":
        return None if self.player is None else self.screen.session.match.bot(self.player)

    def on_press(self, press: Press) -> bool:
        if press.action not in ("mind", "next_mind"):
            return False
        bots = sorted(self.screen.session.bots)
        if not bots:
            self.app.toast("There is no bot in this match.")
        elif self.player not in bots:
            self._show(min(bots, key=self._remoteness))
        elif press.action == "mind":
            self.player = None
        else:
            self._show(bots[(bots.index(self.player) + 1) % len(bots)])
        return True

    def update(self, dt: float) -> None:
        if self.player is not None and self.screen.following in self.screen.session.bots:
            self.player = self.screen.following

    def draw(self, ui: Ui) -> None:
        if bot := self.bot:
            if here := self.screen.position(bot.player):
                self._draw_view(ui, bot, here)
                self._draw_pickups(ui, bot)
                self._draw_route(ui, bot, here)
                self._draw_beliefs(ui, bot)
                self._draw_aim(ui, bot, here)
            draw_panel(ui, self.app, bot, self.screen.session.snapshot)

    def _show(self, player: int) -> None:
        self.player = player
        if self.screen.session.player is None:
            self.screen.following = player

    def _remoteness(self, player: int) -> tuple[bool, float]:
        place, camera = self.screen.position(player), self.screen.camera
        return player != self.screen.following, math.dist(place, (camera.x, camera.y)) if place else math.inf

    def _units(self, tiles: float) -> float:
        return self.screen.to_ui(tiles, 0)[0] - self.screen.to_ui(0, 0)[0]

    def _draw_view(self, ui: Ui, bot: "Bot", here: Point) -> None:
        senses, (x, y), colour = bot.spec.senses, self.screen.to_ui(*here), style.faded(style.TEXT, 0.7)
        if senses.shape == "circle":
            ui.circle(x, y, self._units(senses.radius), colour, 2)
        else:
            box = Rect(x, y, 0, 0).centred(self._units(senses.width), self._units(senses.height))
            corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
            ui.lines((*corners, corners[0]), colour)
        ui.circle(x, y, self._units(_BODY) + 4, style.ACCENT, 3)
        if not ui.screen.holds(x, y):
            angle = math.atan2(y - ui.screen.cy, x - ui.screen.cx)
            edge = ui.screen.cx + math.cos(angle) * 220, ui.screen.cy + math.sin(angle) * 220
            ui.arrow(*edge, 22, angle, style.ACCENT)

    def _draw_route(self, ui: Ui, bot: "Bot", here: Point) -> None:
        mind, to_ui = bot.mind, self.screen.to_ui
        fighter = self.screen.session.snapshot.fighters.get(bot.player)
        if fighter is None or mind.intent.keys is not None:
            return
        path = [here, *mind.nav.path(fighter.motion)[1::2]]
        route = [to_ui(*place) for place in (path[-1], *mind.nav.route(fighter.motion)[:_LONGEST_ROUTE])]
        ui.lines(route, style.faded(ROUTE, 0.55))
        for x, y in route[1:]:
            ui.circle(x, y, 3, ROUTE)
        plan = [to_ui(*place) for place in path]
        ui.lines(plan, style.INK, 6)
        ui.lines(plan, ROUTE, 3)
        if anchor := bot.steering.aim_at:
            ui.circle(*to_ui(*anchor), 7, ROUTE, 2.5)
            _caption(ui, "hook", *to_ui(*anchor), ROUTE)
        if goal := mind.intent.goal:
            ui.circle(*to_ui(*goal), 10, ROUTE, 3)
            _caption(ui, "goal", *to_ui(*goal), ROUTE)

    def _draw_beliefs(self, ui: Ui, bot: "Bot") -> None:
        mind, snapshot, to_ui, radius = bot.mind, self.screen.session.snapshot, self.screen.to_ui, self._units(_BODY)
        for player, fighter in snapshot.fighters.items():
            hostile = player != bot.player and not (fighter.team and fighter.team == mind.me.team)
            if hostile and player not in mind.memory.contacts and (true := self.screen.position(player)):
                ui.circle(*to_ui(*true), radius, TRUTH, 2)
                _caption(ui, "unknown to it", *to_ui(*true), TRUTH, radius)
        for player, contact in mind.memory.contacts.items():
            seen, believed = to_ui(*contact.seen.motion[:2]), to_ui(*mind.where(contact))
            colour = TARGET if contact is mind.target else BELIEF
            ui.line(*seen, *believed, colour)
            ui.circle(*seen, 4, colour)
            ui.circle(*believed, radius, style.faded(colour, 0.25))
            ui.circle(*believed, radius, colour, 2.5)
            age = (snapshot.tick - contact.tick) * TICK
            words = "target" if contact is mind.target else "believed" if contact.in_view else f"seen {age:.0f} s ago"
            _caption(ui, words, *believed, colour, radius)
            if true := self.screen.position(player):
                ui.line(*believed, *to_ui(*true), style.faded(TRUTH, 0.7), 1.5)
                ui.circle(*to_ui(*true), radius, TRUTH, 2)
        if noise := mind.memory.noise:
            ui.circle(*to_ui(*noise), 2 * radius, style.faded(BELIEF, 0.7), 2)
            _caption(ui, "heard", *to_ui(*noise), BELIEF, 2 * radius)

    def _draw_pickups(self, ui: Ui, bot: "Bot") -> None:
        """Marks those that it takes to be gone, and those that it wrongly takes to be there."""
        memory, snapshot = bot.mind.memory, self.screen.session.snapshot
        for index, (spot, there) in enumerate(zip(bot.mind.layout.pickups, snapshot.pickups, strict=False)):
            wait = (memory.back_at[index] - snapshot.tick) * TICK
            if (wait > 0 or not there) and ui.screen.holds(*(place := self.screen.to_ui(spot.x, spot.y))):
                words = f"{'' if index in memory.timed else '~'}{math.ceil(wait)} s" if wait > 0 else "here?"
                ui.text(words, *place, 14, BELIEF, "centre", outline=True)

    def _draw_aim(self, ui: Ui, bot: "Bot", here: Point) -> None:
        to_ui, aim = self.screen.to_ui, bot.hands.aim
        ui.line(*to_ui(*here), *to_ui(here[0] + _AIM * math.cos(aim), here[1] + _AIM * math.sin(aim)), style.ACCENT)
        if wanted := bot.gunnery.aim_at:
            x, y = to_ui(*wanted)
            colour = TARGET if bot.gunnery.fire else style.MUTED
            ui.line(x - 8, y - 8, x + 8, y + 8, colour, 3)
            ui.line(x - 8, y + 8, x + 8, y - 8, colour, 3)


def _caption(ui: Ui, text: str, x: float, y: float, colour: style.Rgba, radius: float = 10) -> None:
    ui.text(text, round(x), round(y + radius + 11), 14, colour, "centre", outline=True)
