"""The view into a bot's mind: what it sees and believes, where it is going, and why."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from components.units import TICK, Point
from game.client.play.addon import Addon
from game.client.practice.mind_panel import BELIEF, ROUTE, TARGET, TRUTH, draw_panel
from game.client.shell.keys import Press
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.practice.screen import PracticeScreen  # noqa: F401
    from systems.ai.bot import Bot

_ZOOM = 0.75  # leaves room round the view rectangle
_BODY = 1.2  # tiles: the radius of a ring round a fighter
_AIM = 1.6, 6  # tiles from the body to each end of the line that shows where the hands point
_EDGE = style.faded(style.INK, 0.75)
_ARRIVED = 2.5  # tiles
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
            if self.screen.camera.zoom == _ZOOM:
                self.screen.camera.zoom = 1.0
        else:
            self._show(bots[(bots.index(self.player) + 1) % len(bots)])
        return True

    def update(self, dt: float) -> None:
        if self.player is not None and self.screen.following in self.screen.session.bots:
            self.player = self.screen.following

    def draw(self, ui: Ui) -> None:
        if (bot := self.bot) and not self.screen.controls.holds("scores"):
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
            self.screen.camera.zoom = min(self.screen.camera.zoom, _ZOOM)

    def _remoteness(self, player: int) -> tuple[bool, float]:
        place = self.screen.position(player)
        camera = self.screen.camera
        return player != self.screen.following, math.dist(place, (camera.x, camera.y)) if place else math.inf

    def _units(self, tiles: float) -> float:
        return self.screen.to_ui(tiles, 0)[0] - self.screen.to_ui(0, 0)[0]

    def _draw_view(self, ui: Ui, bot: "Bot", here: Point) -> None:
        senses = bot.spec.senses
        x, y = self.screen.to_ui(*here)
        colour = style.TEXT
        if senses.shape == "circle":
            _ring(ui, (x, y), self._units(senses.radius), colour)
        else:
            box = Rect(x, y, 0, 0).centred(self._units(senses.width), self._units(senses.height))
            corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
            _stroke(ui, (*corners, corners[0]), colour)
        _ring(ui, (x, y), self._units(_BODY), style.ACCENT)
        if not ui.screen.holds(x, y):
            angle = math.atan2(y - ui.screen.cy, x - ui.screen.cx)
            edge = ui.screen.cx + math.cos(angle) * 220, ui.screen.cy + math.sin(angle) * 220
            ui.arrow(*edge, 22, angle, style.ACCENT)

    def _draw_route(self, ui: Ui, bot: "Bot", here: Point) -> None:
        mind = bot.mind
        to_ui = self.screen.to_ui
        fighter = self.screen.session.snapshot.fighters.get(bot.player)
        if fighter is None or mind.intent.keys is not None:
            return
        path = [here, *mind.nav.path()[1::2]]
        nodes = mind.nav.route(fighter.motion)[:_LONGEST_ROUTE]
        goal = mind.intent.goal
        if goal and math.dist(nearest := min(path, key=partial(math.dist, goal)), goal) < _ARRIVED:
            path, nodes = path[: path.index(nearest) + 1], []  # it will have chosen anew by then
        route = [to_ui(*place) for place in (path[-1], *nodes)]
        _stroke(ui, route, ROUTE, 1.5)
        for x, y in route[1:]:
            _ring(ui, (x, y), 3, ROUTE)
        _stroke(ui, [to_ui(*place) for place in path], ROUTE, 4)
        if anchor := bot.steering.aim_at:
            _ring(ui, to_ui(*anchor), 7, ROUTE)
            _caption(ui, "hook", *to_ui(*anchor), ROUTE)
        if goal:
            _ring(ui, to_ui(*goal), 10, ROUTE)
            _caption(ui, "goal", *to_ui(*goal), ROUTE)

    def _draw_beliefs(self, ui: Ui, bot: "Bot") -> None:
        mind = bot.mind
        snapshot = self.screen.session.snapshot
        to_ui = self.screen.to_ui
        radius = self._units(_BODY)
        for player, fighter in snapshot.fighters.items():
            hostile = player != bot.player and not (fighter.team and fighter.team == mind.me.team)
            if hostile and player not in mind.memory.contacts and (true := self.screen.position(player)):
                _ring(ui, to_ui(*true), radius, TRUTH)
                _caption(ui, "unknown to it", *to_ui(*true), TRUTH, radius)
        for player, contact in mind.memory.contacts.items():
            seen = to_ui(*contact.seen.motion.position)
            believed = to_ui(*mind.where(contact))
            colour = TARGET if contact is mind.target else BELIEF
            _stroke(ui, (seen, believed), colour)
            _ring(ui, seen, 3, colour)
            ui.circle(*believed, radius, style.faded(colour, 0.25))
            _ring(ui, believed, radius, colour)
            age = (snapshot.tick - contact.tick) * TICK
            words = "target" if contact is mind.target else "believed" if contact.in_view else f"seen {age:.0f} s ago"
            _caption(ui, words, *believed, colour, radius)
            if true := self.screen.position(player):
                _stroke(ui, (believed, to_ui(*true)), TRUTH, 1)
                _ring(ui, to_ui(*true), radius, TRUTH)
        if noise := mind.memory.noise:
            _ring(ui, to_ui(*noise), 2 * radius, BELIEF)
            _caption(ui, "heard", *to_ui(*noise), BELIEF, 2 * radius)

    def _draw_pickups(self, ui: Ui, bot: "Bot") -> None:
        """Marks those that it takes to be gone, and those that it wrongly takes to be there."""
        memory = bot.mind.memory
        snapshot = self.screen.session.snapshot
        for index, (spot, there) in enumerate(zip(bot.mind.layout.things, snapshot.pickups, strict=False)):
            wait = (memory.back_at[index] - snapshot.tick) * TICK
            if (wait > 0 or not there) and ui.screen.holds(*(place := self.screen.to_ui(spot.x, spot.y))):
                words = f"{'' if index in memory.timed else '~'}{math.ceil(wait)} s" if wait > 0 else "here?"
                ui.text(words, *place, 14, BELIEF, "centre", outline=True)

    def _draw_aim(self, ui: Ui, bot: "Bot", here: Point) -> None:
        to_ui = self.screen.to_ui
        aim = bot.hands.aim
        _stroke(ui, [to_ui(here[0] + far * math.cos(aim), here[1] + far * math.sin(aim)) for far in _AIM], style.ACCENT)
        if wanted := bot.gunnery.aim_at:
            x, y = to_ui(*wanted)
            colour = TARGET if bot.gunnery.fire else style.MUTED
            _stroke(ui, ((x - 8, y - 8), (x + 8, y + 8)), colour, 3)
            _stroke(ui, ((x - 8, y + 8), (x + 8, y - 8)), colour, 3)


def _stroke(ui: Ui, points: Sequence[Point], colour: style.Rgba, width: float = 2) -> None:
    """With a dark edge, to stand out on any theme."""
    ui.lines(points, _EDGE, width + 3)
    ui.lines(points, colour, width)


def _ring(ui: Ui, centre: Point, radius: float, colour: style.Rgba) -> None:
    ui.circle(*centre, radius + 1.5, _EDGE, 5.5)
    ui.circle(*centre, radius, colour, 2.5)


def _caption(ui: Ui, text: str, x: float, y: float, colour: style.Rgba, radius: float = 10) -> None:
    ui.text(text, round(x), round(y + radius + 11), 14, colour, "centre", outline=True)
