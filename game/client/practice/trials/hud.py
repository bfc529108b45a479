"""The HUD of a trial, which has times where a match has scores."""

from collections.abc import Mapping

from components.command import RESPAWN_HOLD
from components.snapshot import Snapshot
from components.units import ticks
from components.world.effects import effects_of
from game.client.play.hud import cards
from game.client.play.hud.hud import Hud
from game.client.play.hud.look import MARGIN, draw_notice
from game.client.play.hud.sources import HudScreen
from game.client.play.hud.vitals import draw_vitals, draw_weapons
from game.client.practice.pause import RETRY
from game.client.practice.trials import panels
from game.client.practice.trials.session import TrialSession
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.trials.run import RUNNER

GHOSTS: cards.Hint = ("guides",), "Ghosts"
_GAP_TICKS = ticks(2)
_LEFT_WIDTH = 202


class TrialHud(Hud):
    def __init__(self, screen: HudScreen, session: TrialSession, has_next: bool) -> None:
        super().__init__(screen)
        self._session = session
        self._has_next = has_next

    def _draw_on_world(self, ui: Ui, snapshot: Snapshot, roles: Mapping[int, str]) -> None:
        if not self._session.run.is_over:  # or an arrow would lead on to a second lap
            super()._draw_on_world(ui, snapshot, roles)

    def _draw_corners(self, ui: Ui, snapshot: Snapshot) -> None:
        session = self._session
        top: float = MARGIN - 4
        if self.screen.app.settings.minimap:
            self._minimap.draw(ui, snapshot, RUNNER, RUNNER, self._landmarks)
            top = self._minimap.bottom + 8
        room = Rect(MARGIN - 4, top, _LEFT_WIDTH, 0)
        targets = (session.result or session.rivals).targets
        bottom = panels.draw_splits(ui, room, session.rivals, session.run.splits, targets)
        self.left_room = room._replace(y=bottom)
        panels.draw_clock(ui, session.run.ticks)
        if fighter := session.own_fighter:
            role = snapshot.players[RUNNER].role
            effect = self.icons.effects.at(snapshot.tick, effects_of(snapshot.things, RUNNER))
            draw_vitals(ui, fighter, self.icons.rules, role, effect)
            draw_weapons(ui, fighter, self.icons, role, self._slot_keys)

    def _draw_cards(self, ui: Ui, snapshot: Snapshot) -> None:
        session = self._session
        if session.result:
            panels.draw_finish(ui, session.result, session.rivals)
        elif session.run.state == "failed":
            draw_notice(ui, "This run is over", panels.UNDER_CLOCK, style.BAD, size=26)
        elif session.run.state == "ready":
            panels.draw_start(ui, session.rules.map.name)
        else:
            self._draw_gap(ui)
            if self._respawn_since is not None:
                cards.draw_respawning(ui, min(1, (snapshot.tick - self._respawn_since) / RESPAWN_HOLD))
        self._draw_keys(ui)

    def _draw_gap(self, ui: Ui) -> None:
        run = self._session.run
        pairs = list(zip(run.splits, self._session.rivals.targets, strict=False))
        if pairs and run.ticks - run.splits[-1] < _GAP_TICKS:
            own, target = pairs[-1]
            panels.draw_gap(ui, own - target)

    def _draw_keys(self, ui: Ui) -> None:
        retry, ghosts = cards.with_keys(self.screen.app, [RETRY, GHOSTS])
        following = ("Enter",), "Next map"
        hints = retry, following if self._session.result and self._has_next else ghosts, (("Esc",), "Menu")
        y = ui.screen.bottom - 42
        ui.group("trial keys", (hints, y), lambda: cards.draw_hints(ui, hints, y, 14))
