"""Puts the HUD's parts together for a match screen."""

from collections.abc import Mapping

from components.command import RESPAWN_HOLD
from components.events import Died, Hurt, Said, ThingHurt
from components.snapshot import Snapshot
from components.world.effects import effects_of
from game.client.play.hud import cards
from game.client.play.hud.announcer import Announcement, Announcer
from game.client.play.hud.arrows import draw_arrows
from game.client.play.hud.crosshair import REACH, draw_crosshair
from game.client.play.hud.damage_numbers import DamageNumbers
from game.client.play.hud.effect_list import draw_effects
from game.client.play.hud.feedback import Feedback
from game.client.play.hud.kill_feed import Kill, KillFeed
from game.client.play.hud.kit import HudKit
from game.client.play.hud.landmarks import Landmarks
from game.client.play.hud.look import MARGIN
from game.client.play.hud.name_tags import NameTags, tags_in_view
from game.client.play.hud.obituaries import hazard_near, obituary
from game.client.play.hud.own_marker import OwnMarker, draw_health_bar
from game.client.play.hud.scoreboard import draw_scores_card
from game.client.play.hud.sources import HudScreen
from game.client.play.hud.speech import SpeechBubbles
from game.client.play.hud.standing import draw_standing, recall_warning
from game.client.play.hud.vitals import LOW_HEALTH, draw_vitals, draw_weapons, health_share
from game.client.play.hud.watching import draw_watching
from game.client.play.hud.zone_labels import draw_zone_labels
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.tasks import Task
from systems.sight import is_out

_WEAPON_SLOTS = range(1, 10)
_MODE_SECONDS = 5.5  # for which the mode is named and explained
_UNDER_CLOCK = 88
_OVER_VITALS = 96
_LEFT_WIDTH = 202


class Hud:
    def __init__(self, screen: HudScreen) -> None:
        self.screen = screen
        self.clock = 0.0  # seconds of play
        self.shown = True
        self.explains_mode = True  # on joining a match that is under way
        self.spectator_hints = cards.SPECTATING  # a screen with a bar of its own empties this
        self.left_room = Rect(0, 0, 0, 0)  # what the last frame left free down the left edge
        self._take_up_rules()
        self._slot_keys: tuple[str, ...] = ()
        self._scale = 0.0
        screen.app.ui.forget_icons()
        self.reset()

    def reset(self) -> None:
        self.announcer = Announcer()
        self._landmarks = Landmarks(self.icons.rules)
        self._feed = KillFeed()
        self._feedback = Feedback()
        self._damage = DamageNumbers()
        self._own_marker = OwnMarker()
        self._names = NameTags()
        self._speech = SpeechBubbles()
        self._deaths: dict[int, cards.Death] = {}  # each player's latest
        self._respawn_since: int | None = None

    def use(self, kit: HudKit) -> None:
        self.icons = kit.icons
        self._theme = kit.theme
        self._minimap = kit.minimap
        self._status = kit.status
        self._landmarks = kit.landmarks

    def take(self, snapshot: Snapshot) -> None:
        screen = self.screen
        self.announcer.take(snapshot, screen.view.rules.mode, screen.session.player, screen.following, self.clock)
        for event in snapshot.events:
            if isinstance(event, Hurt | Died):
                self._feedback.add(event, self.screen.following, self.clock)
            if isinstance(event, Hurt | ThingHurt) and event.by == screen.following:
                self._damage.add(event, self.clock)
            if isinstance(event, Died):
                self._note_death(event, snapshot)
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
            self._landmarks.update(snapshot, screen.watched)
            if place := screen.view.position(screen.watched):
                self.announcer.keep_clear_of(ui, screen.view.to_ui(*place))
            self._draw_on_world(ui, snapshot, roles)
            self._draw_corners(ui, snapshot)
            if screen.controls.holds("scores"):
                draw_scores_card(ui, snapshot, self.icons, screen.following, roles)
            else:
                self._draw_cards(ui, snapshot)
        if screen.banner:
            cards.draw_problem(ui, screen.banner)

    def draw_crosshair(self, ui: Ui) -> None:
        """Low health shows under it, since the eye is there as much as on the fighter."""
        settings = self.screen.app.settings
        session = self.screen.session
        size = settings.crosshair_size
        look = ui.pointer, size, settings.crosshair_colour
        ui.group("crosshair", look, lambda: draw_crosshair(ui, *look))
        self._feedback.draw_hit(ui, size, self.clock)
        snapshot = session.snapshot
        if self.shown and session.player in snapshot.fighters and session.player in snapshot.players:
            role = snapshot.players[session.player].role
            share = health_share(snapshot.fighters[session.player], self.icons.rules, role)
            if share <= LOW_HEALTH:
                x, y = ui.pointer
                draw_health_bar(ui, x, y + REACH * size + 12, share, width=30)

    def _note_death(self, died: Died, snapshot: Snapshot) -> None:
        view = self.screen.view
        killer = None if died.by == died.player else snapshot.players.get(died.by)
        outside = self._landmarks.ring_left((died.x, died.y))
        hazard = hazard_near(died, view.layout.terrain, self._theme)
        words = obituary(died, killer is not None, view.rules, hazard, outside)
        self._deaths[died.player] = cards.Death(died, snapshot.tick, killer, words)
        if victim := snapshot.players.get(died.player):
            self._feed.add(Kill(self.clock, killer, victim, died.weapon, words))
        if died.by == self.screen.following:
            self._damage.note_kill(died, self.clock)

    def _time_respawn_key(self, snapshot: Snapshot) -> None:
        own = self.screen.session.player
        held = own in snapshot.fighters and snapshot.fighters[own].command.respawn
        if not held or snapshot.phase in ("countdown", "over"):
            self._respawn_since = None
        elif self._respawn_since is None:
            self._respawn_since = snapshot.tick

    def _take_up_rules(self) -> None:
        view = self.screen.view
        kit = HudKit(view.content, view.rules, view.layout)
        players = self.screen.session.snapshot.players.values()
        Task(lambda _: kit.icons.make_ahead(players))
        self.use(kit)

    def _follow_changes(self, ui: Ui) -> None:
        """Of the map, the keys or the window's size."""
        view = self.screen.view
        if view.layout is not self._minimap.layout:
            self._take_up_rules()
        if not self._slot_keys:
            self._slot_keys = tuple(self.screen.app.key_for(f"weapon_{slot}") for slot in _WEAPON_SLOTS)
        if ui.scale != self._scale:
            self._scale = ui.scale
            ui.expect_text(14, outline=True)
            ui.expect_text(16)
            ui.expect_text(20, "display")
            ui.expect_text(26, "display")
            ui.expect_text(20, "display", outline=True)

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
        draw_zone_labels(ui, view, self._landmarks.zones)
        own = screen.session.player
        taken = [] if own is None else self._own_marker.draw(ui, view, snapshot, self.icons, own, self.clock)
        self._names.draw(ui, tags_in_view(view, snapshot, own, roles, self.icons.effects), screen.watched, taken)
        if screen.app.settings.speech:
            self._speech.draw(ui, view, snapshot, taken, self.clock)
        if screen.app.settings.damage_numbers:
            reach = None if own is None else REACH * screen.app.settings.crosshair_size
            self._damage.draw(ui, view, reach, self.clock)
        corner = self.left_room.right, self.left_room.y
        draw_arrows(ui, view, snapshot, self.icons, screen.watched, self._landmarks.signposts, corner)
        if place := view.position(screen.following):
            self._feedback.draw_harm(ui, view.to_ui(*place), self.clock)

    def _draw_corners(self, ui: Ui, snapshot: Snapshot) -> None:
        screen = self.screen
        following = screen.following
        top: float = MARGIN - 4
        if screen.app.settings.minimap:
            player = None if screen.session.player is None else screen.watched
            self._minimap.draw(ui, snapshot, player, screen.watched, self._landmarks)
            top = self._minimap.bottom + 8
        top = self._status.draw(ui, snapshot, following, top)
        draw_standing(ui, snapshot, self.icons, following, screen.session.player)
        self._feed.draw(ui, self.icons, following, self.clock)
        bottom = ui.screen.bottom - _OVER_VITALS
        if following in snapshot.fighters and following in snapshot.players:
            fighter = snapshot.fighters[following]
            role = snapshot.players[following].role
            effect = self.icons.effects.at(snapshot.tick, effects_of(snapshot.things, following))
            draw_vitals(ui, fighter, self.icons.rules, role, effect)
            bottom -= draw_effects(ui, snapshot, following, self.icons.rules)
            draw_weapons(ui, fighter, self.icons, role, self._slot_keys)
        self.left_room = Rect(MARGIN - 4, top, _LEFT_WIDTH, bottom - top)

    def _draw_cards(self, ui: Ui, snapshot: Snapshot) -> None:
        screen = self.screen
        own = screen.session.player
        mode = self.icons.rules.mode
        top = cards.draw_mode(ui, mode, _UNDER_CLOCK) if self._is_opening(snapshot) else _UNDER_CLOCK
        self.announcer.draw_notices(ui, self._warning(snapshot), top, self.clock)
        self.announcer.draw(ui, snapshot, mode, own, self.clock)
        if own is None:
            draw_watching(ui, screen, self.spectator_hints)
        elif snapshot.phase == "countdown":
            cards.draw_basics(
                ui, screen.app, is_armed=own not in snapshot.fighters or bool(snapshot.fighters[own].ammo)
            )
        elif snapshot.phase == "over":
            return
        elif is_out(snapshot, own) and (screen.watched != own or own not in self._deaths):
            draw_watching(ui, screen, cards.WATCHING)
        elif own not in snapshot.fighters and own in self._deaths:
            cards.draw_death(ui, self._deaths[own], snapshot, self.icons)
        elif self._respawn_since is not None:
            cards.draw_respawning(ui, min(1, (snapshot.tick - self._respawn_since) / RESPAWN_HOLD))

    def _is_opening(self, snapshot: Snapshot) -> bool:
        """For one who joins late too, but not in free practice, which has nothing to win."""
        if snapshot.phase == "countdown":
            return True
        mode = self.icons.rules.mode
        is_new = self.explains_mode and self.clock < _MODE_SECONDS
        return is_new and bool(mode.countdown or mode.time_limit or mode.score_limit)

    def _warning(self, snapshot: Snapshot) -> Announcement:
        following = self.screen.following
        is_on = snapshot.phase != "over" and not snapshot.round.has_ended
        fighter = snapshot.fighters.get(following) if is_on and following is not None else None
        if fighter and (ring := self._landmarks.ring_left(fighter.motion.position)):
            return Announcement(f"Outside the {ring}!", style.BAD)
        return Announcement(recall_warning(snapshot), style.ACCENT)
