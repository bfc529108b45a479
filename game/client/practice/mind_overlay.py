"""What a bot sees and believes, and where it is going, drawn over the world."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from components.units import TICK, Point
from components.world.respawn import Gone
from components.world.thing import Thing
from game.client.play.world_view import WorldView
from game.client.practice.mind_panel import BELIEF, ROUTE, TARGET, TRUTH
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.style import Rgba
from game.client.ui.toolkit import Ui
from systems.sight import are_friends

if TYPE_CHECKING:
    from systems.ai.bot import Bot

_BODY = 1.2  # tiles: the radius of a ring round a fighter
_AIM = 1.6, 6  # tiles from the body to each end of the line that shows where the hands point
_EDGE = style.faded(style.INK, 0.75)
_ARRIVED = 2.5  # tiles
_LONGEST_ROUTE = 60  # nodes
_POINTER_DISTANCE = 220  # from the middle of the screen to the arrow towards a bot that is out of sight


class MindOverlay:
    """One frame's drawing. `here` is where the bot is shown."""

    def __init__(self, ui: Ui, view: WorldView, bot: "Bot", here: Point) -> None:
        self.ui = ui
        self.view = view
        self.bot = bot
        self.here = here
        self.snapshot = view.session.snapshot
        self.body_radius = self._units(_BODY)

    def draw(self) -> None:
        self._draw_field_of_view()
        self._draw_pickups()
        self._draw_route()
        self._draw_unknown_enemies()
        self._draw_contacts()
        self._draw_noise()
        self._draw_aim()

    def _units(self, tiles: float) -> float:
        start, _ = self.view.to_ui(0, 0)
        end, _ = self.view.to_ui(tiles, 0)
        return end - start

    def _draw_field_of_view(self) -> None:
        ui = self.ui
        senses = self.bot.spec.senses
        x, y = self.view.to_ui(*self.here)
        if senses.shape == "circle":
            self._ring((x, y), self._units(senses.radius), style.TEXT)
        else:
            box = Rect(x, y, 0, 0).centred(self._units(senses.width), self._units(senses.height))
            corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
            self._stroke((*corners, corners[0]), style.TEXT)
        self._ring((x, y), self.body_radius, style.ACCENT)
        if not ui.screen.holds(x, y):
            angle = math.atan2(y - ui.screen.cy, x - ui.screen.cx)
            arrow_x = ui.screen.cx + math.cos(angle) * _POINTER_DISTANCE
            arrow_y = ui.screen.cy + math.sin(angle) * _POINTER_DISTANCE
            ui.arrow(arrow_x, arrow_y, 22, angle, style.ACCENT)

    def _draw_pickups(self) -> None:
        """Marks those that it takes to be gone, and those that it wrongly takes to be there."""
        memory = self.bot.mind.memory.things
        things = self.snapshot.things
        for number, spot in memory.spots.items():
            wait = (memory.back_at[number] - self.snapshot.tick) * TICK
            if wait > 0:
                roughly = "" if number in memory.timed else "~"
                words = f"{roughly}{math.ceil(wait)} s"
            elif number in things.of(Gone) or number not in things.of(Thing):
                words = "here?"
            else:
                continue
            x, y = self.view.to_ui(*spot.position)
            if self.ui.screen.holds(x, y):
                self.ui.text(words, x, y, 14, BELIEF, "centre", outline=True)

    def _draw_route(self) -> None:
        mind = self.bot.mind
        to_ui = self.view.to_ui
        fighter = self.snapshot.fighters.get(self.bot.player)
        if fighter is None or mind.intent.keys is not None:
            return
        ahead = mind.nav.path()
        path = [self.here, *ahead[1:-1:2], *ahead[-1:]]
        nodes = mind.nav.route(fighter.motion)[:_LONGEST_ROUTE]
        waypoint = self.bot.waypoint
        if nodes:  # the route starts at the bot; the network makes straight for a place some way along it
            reached = min(nodes, key=partial(math.dist, waypoint or path[-1]))
            nodes = nodes[nodes.index(reached) :]
        goal = mind.intent.goal
        if goal:
            nearest = min(path, key=partial(math.dist, goal))
            if math.dist(nearest, goal) < _ARRIVED:  # it will have chosen anew by then
                path = path[: path.index(nearest) + 1]
                nodes = []
        later = [to_ui(*node) for node in nodes]
        self._stroke([to_ui(*path[-1]), *later], ROUTE, 1.5)
        for node in later:
            self._ring(node, 3, ROUTE)
        self._stroke([to_ui(*place) for place in path], ROUTE, 4)
        if anchor := self.bot.steering.aim_at:
            self._ring(to_ui(*anchor), 7, ROUTE)
            self._caption("hook", to_ui(*anchor), ROUTE)
        if goal:
            self._ring(to_ui(*goal), 10, ROUTE)
            self._caption("goal", to_ui(*goal), ROUTE)

    def _draw_unknown_enemies(self) -> None:
        mind = self.bot.mind
        for player, fighter in self.snapshot.fighters.items():
            team_mate = are_friends(fighter.team, mind.me.team)
            if player == self.bot.player or team_mate or player in mind.memory.contacts:
                continue
            if true := self._true_place(player):
                self._ring(true, self.body_radius, TRUTH)
                self._caption("unknown to it", true, TRUTH, self.body_radius)

    def _draw_contacts(self) -> None:
        """For each enemy that it knows of: where it was seen, where it is believed to be, and where it is."""
        mind = self.bot.mind
        radius = self.body_radius
        for player, contact in mind.memory.contacts.items():
            seen = self.view.to_ui(*contact.seen.motion.position)
            believed = self.view.to_ui(*mind.where(contact))
            colour = BELIEF
            if contact is mind.target:
                colour = TARGET
                words = "target"
            elif contact.in_view:
                words = "believed"
            else:
                words = f"seen {(self.snapshot.tick - contact.tick) * TICK:.0f} s ago"
            self._stroke((seen, believed), colour)
            self._ring(seen, 3, colour)
            self.ui.circle(*believed, radius, style.faded(colour, 0.25))
            self._ring(believed, radius, colour)
            self._caption(words, believed, colour, radius)
            if true := self._true_place(player):
                self._stroke((believed, true), TRUTH, 1)
                self._ring(true, radius, TRUTH)

    def _draw_noise(self) -> None:
        if noise := self.bot.mind.memory.noise:
            place = self.view.to_ui(*noise)
            self._ring(place, 2 * self.body_radius, BELIEF)
            self._caption("heard", place, BELIEF, 2 * self.body_radius)

    def _draw_aim(self) -> None:
        bot = self.bot
        x, y = self.here
        dx = math.cos(bot.hands.aim)
        dy = math.sin(bot.hands.aim)
        self._stroke([self.view.to_ui(x + tiles * dx, y + tiles * dy) for tiles in _AIM], style.ACCENT)
        if wanted := bot.gunnery.aim_at:
            x, y = self.view.to_ui(*wanted)
            colour = TARGET if bot.gunnery.fire else style.MUTED
            self._stroke(((x - 8, y - 8), (x + 8, y + 8)), colour, 3)
            self._stroke(((x - 8, y + 8), (x + 8, y - 8)), colour, 3)

    def _true_place(self, player: int) -> Point | None:
        place = self.view.position(player)
        return self.view.to_ui(*place) if place else None

    def _stroke(self, points: Sequence[Point], colour: Rgba, width: float = 2) -> None:
        """With a dark edge, to stand out on any theme."""
        self.ui.lines(points, _EDGE, width + 3)
        self.ui.lines(points, colour, width)

    def _ring(self, centre: Point, radius: float, colour: Rgba) -> None:
        self.ui.circle(*centre, radius + 1.5, _EDGE, 5.5)
        self.ui.circle(*centre, radius, colour, 2.5)

    def _caption(self, text: str, under: Point, colour: Rgba, radius: float = 10) -> None:
        x, y = under
        self.ui.text(text, round(x), round(y + radius + 11), 14, colour, "centre", outline=True)
