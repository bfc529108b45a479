"""Puts the HUD's parts together for a match screen."""

from collections.abc import Mapping

from components.command import RESPAWN_HOLD
from components.events import Died, Hurt, Said
from components.snapshot import Snapshot
from components.world.effects import effects_of
from game.client.play.hud import cards
from game.client.play.hud.announcer import Announcer
from game.client.play.hud.effect_list import draw_effects
from game.client.play.hud.feedback import Feedback
from game.client.play.hud.kill_feed import KillFeed
from game.client.play.hud.look import Icons
from game.client.play.hud.markers import draw_flag_arrows, draw_names
from game.client.play.hud.minimap import Minimap
from game.client.play.hud.scoreboard import draw_scoreboard, scoreboard_height
from game.client.play.hud.sources import HudScreen
from game.client.play.hud.speech import SpeechBubbles
from game.client.play.hud.standing import draw_standing
from game.client.play.hud.vitals import draw_vitals, draw_weapons
from game.client.ui import style
from game.client.ui.toolkit import Ui

_WEAPON_SLOTS = range(1, 10)


class Hud:
    def __init__(self, screen: HudScreen) -> None:
        self.screen = screen
        self.clock = 0.0  # seconds of play
        self.shown = True
        self.spectator_hints = cards.SPECTATING  # a screen with a bar of its own empties this
        self.icons = self._make_icons()
        self._minimap = Minimap(screen.view.layout)
        self._slot_keys: tuple[str, ...] = ()
        self._scale = 0.0
        screen.app.ui.forget_icons()
        self.reset()

    def reset(self) -> None:
        self.announcer = Announcer()
        self._feed = KillFeed()
        self._feedback = Feedback()
        self._speech = SpeechBubbles()
        self._deaths: dict[int, cards.Death] = {}  # each player's latest
        self._respawn_since: int | None = None

    def take(self, snapshot: Snapshot) -> None:
        self.announcer.take(snapshot, self.screen.session.player, self.clock)
        for event in snapshot.events:
            if isinstance(event, Hurt | Died):
                self._feedback.add(event, self.screen.following, self.clock)
            if isinstance(event, Died):
                self._feed.add(event, snapshot, self.clock)
                self._deaths[event.player] = cards.Death(event, snapshot.tick)
            if isinstance(event, Said):
                self._speech.add(event, snapshot, self.clock)
        self._time_respawn_key(snapshot)

    def draw(self, ui: Ui) -> None:
        screen = self.screen
        if not screen.on_top:
            self._slot_keys = ()  # they may be rebound meanwhile
        elif self.shown:
            self._follow_changes(ui)
            snapshot = screen.session.snapshot
            roles = self._roles(snapshot)
            self._draw_on_world(ui, snapshot, roles)
            self._draw_corners(ui, snapshot)
            if screen.controls.holds("scores"):
                self._draw_scores(ui, snapshot, roles)
            else:
                self._draw_cards(ui, snapshot)
        if screen.banner:
            cards.draw_problem(ui, screen.banner)

    def draw_crosshair(self, ui: Ui) -> None:
        self._feedback.draw_crosshair(ui, self.clock)

    def _time_respawn_key(self, snapshot: Snapshot) -> None:
        own = self.screen.session.player
        held = own in snapshot.fighters and snapshot.fighters[own].command.respawn
        if not held or snapshot.phase in ("countdown", "over"):
            self._respawn_since = None
        elif self._respawn_since is None:
            self._respawn_since = snapshot.tick

    def _make_icons(self) -> Icons:
        view = self.screen.view
        return Icons(view.content, view.rules, self.screen.session.snapshot.players.values())

    def _follow_changes(self, ui: Ui) -> None:
        """Of the map, the keys or the window's size."""
        view = self.screen.view
        if view.layout is not self._minimap.layout:
            self.icons = self._make_icons()
            self._minimap = Minimap(view.layout)
        if not self._slot_keys:
            self._slot_keys = tuple(self.screen.app.key_for(f"weapon_{slot}") for slot in _WEAPON_SLOTS)
        if ui.scale != self._scale:
            self._scale = ui.scale
            ui.expect_text(14, outline=True)
            ui.expect_text(16)
            ui.expect_text(20, "display")
            ui.expect_text(26, "display")

    def _roles(self, snapshot: Snapshot) -> Mapping[int, str]:
        """A player is told only their own side's."""
        session = self.screen.session
        players = snapshot.players
        if session.player not in players:
            return session.roles()
        team = players[session.player].team
        return {number: role for number, role in session.roles().items() if players[number].team == team}

    def _draw_on_world(self, ui: Ui, snapshot: Snapshot, roles: Mapping[int, str]) -> None:
        screen = self.screen
        view = self.screen.view
        draw_names(ui, view, snapshot, screen.session.player, roles, self.icons.effects)
        if screen.app.settings.speech:
            self._speech.draw(ui, view, snapshot, self.clock)
        draw_flag_arrows(ui, view, snapshot, self.icons, screen.following)
        if place := view.position(screen.following):
            self._feedback.draw_harm(ui, view.to_ui(*place), self.clock)

    def _draw_corners(self, ui: Ui, snapshot: Snapshot) -> None:
        screen = self.screen
        following = self.screen.following
        if screen.app.settings.minimap:
            self._minimap.draw(ui, snapshot, screen.session.player, following)
        draw_standing(ui, snapshot, self.icons, following)
        self._feed.draw(ui, self.icons, following, self.clock)
        if following in snapshot.fighters:
            fighter = snapshot.fighters[following]
            effect = self.icons.effects.at(snapshot.tick, effects_of(snapshot.things, following))
            draw_vitals(ui, fighter, self.icons.rules, effect)
            draw_effects(ui, snapshot, following, self.icons.rules)
            draw_weapons(ui, fighter, self.icons, self._slot_keys)

    def _draw_cards(self, ui: Ui, snapshot: Snapshot) -> None:
        app = self.screen.app
        own = self.screen.session.player
        self.announcer.draw(ui, snapshot, own, self.clock)
        if own is None:
            self._draw_spectating(ui, snapshot)
        elif snapshot.phase == "countdown":
            cards.draw_hints(ui, cards.with_keys(app, cards.BASICS), ui.screen.bottom - 160)
        elif own not in snapshot.fighters and own in self._deaths and snapshot.phase != "over":
            cards.draw_death(ui, self._deaths[own], snapshot, self.icons)
        elif self._respawn_since is not None:
            cards.draw_respawning(ui, min(1, (snapshot.tick - self._respawn_since) / RESPAWN_HOLD))

    def _draw_spectating(self, ui: Ui, snapshot: Snapshot) -> None:
        hints = cards.with_keys(self.screen.app, self.spectator_hints)
        if not hints:
            return
        following = self.screen.following
        caption = "Free view" if following is None else f"Following {snapshot.players[following].name}"
        ui.text(caption, ui.screen.cx, ui.screen.bottom - 80, 16, align="centre", outline=True)
        ui.group("spectating", hints, lambda: cards.draw_hints(ui, hints, ui.screen.bottom - 42, 14))

    def _draw_scores(self, ui: Ui, snapshot: Snapshot, roles: Mapping[int, str]) -> None:
        rules = self.icons.rules
        own = self.screen.following

        def draw() -> None:
            box = ui.stage.centred(760, min(570, scoreboard_height(snapshot) + 36))
            ui.rect(box, style.faded(style.INK, 0.9), 14)
            ui.text(f"{rules.mode.name} · {rules.map.name}", box.x + 24, box.y + 29, 16, style.ACCENT, width=340)
            draw_scoreboard(ui, box.inset(18), snapshot, rules, own, roles)

        state = tuple(snapshot.players.values()), tuple(snapshot.score.values()), tuple(roles.items()), own, self.icons
        ui.group("scores", state, draw)
