"""The two ghosts of a trial: the player's best, and the bot that sets par."""

import math

from game.client.play.addon import Addon
from game.client.play.hud.look import light_colour
from game.client.play.world_view import WorldView
from game.client.practice.trials.ghost_drawer import GhostDrawer
from game.client.practice.trials.session import TrialSession
from game.client.scene.atlas import Atlas
from game.client.scene.frame_rows import FrameRows
from game.client.shell.keys import Press
from game.client.ui.toolkit import Ui

_OWN_COLOUR = (214, 236, 255)
_PAR_COLOUR = (255, 201, 60)
_NAME_HEIGHT = 1.85  # tiles above a ghost
_NAMED_FROM = 2.5  # tiles from the player, and from the other ghost


class TrialGhosts(Addon):
    def __init__(self, session: TrialSession, view: WorldView) -> None:
        self.shown = True
        self._session = session
        self._view = view
        self._par: GhostDrawer | None = None
        self._own: GhostDrawer | None = None
        view.underlay = self._draw_in_world

    @property
    def drawers(self) -> list[GhostDrawer]:
        return [drawer for drawer in (self._par, self._own) if drawer and self.shown]

    @property
    def _drawn_tick(self) -> int:
        """Once under way they are drawn a tick ahead, as the player is."""
        return self._session.ghost_tick and self._session.ghost_tick + 1

    def reset(self) -> None:
        self._par = None
        self._own = None

    def update(self, dt: float) -> None:
        """Those that a finish brings in wait for the next run."""
        rivals = self._session.rivals
        pace = rivals.pace
        if self._session.result:
            return
        if pace and not (self._par and self._par.ghost is pace.ghost):
            crest = pace.seat.spec and pace.seat.spec.crest
            self._par = GhostDrawer(pace.ghost, pace.seat.name, _PAR_COLOUR, crest or "")
        if rivals.ghost and not self._own:
            session = self._session
            crest = session.snapshot.players[session.player].crest
            self._own = GhostDrawer(rivals.ghost, "Your best", _OWN_COLOUR, crest)

    def on_press(self, press: Press) -> bool:
        if press.action == "guides":
            self.shown = not self.shown
        return press.action == "guides"

    def draw(self, ui: Ui) -> None:
        view = self._view
        taken = [view.position(self._session.player)]
        for drawer in self.drawers:
            place = drawer.place(self._drawn_tick, view.alpha)
            if place and all(math.dist(place, other) > _NAMED_FROM for other in taken if other):
                taken.append(place)
                x, y = place
                colour = light_colour(drawer.colour)
                ui.text(drawer.name, *view.to_ui(x, y + _NAME_HEIGHT), 14, colour, "centre", outline=True)

    def _draw_in_world(self, out: FrameRows, atlas: Atlas, now: float, dt: float) -> None:
        session = self._session
        if self._par and self.shown:
            self._par.draw_line(out, self._view.camera.bounds(1), leg=len(session.run.splits))
        for drawer in self.drawers:
            drawer.draw(out, atlas, self._drawn_tick, self._view.alpha, now, dt)
