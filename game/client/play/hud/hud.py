"""Puts the HUD's parts together for a match screen."""

from collections.abc import Collection, Mapping, Sequence

from components.command import RESPAWN_HOLD
from components.events import Died, Hurt, Said
from components.snapshot import Snapshot
from components.world.effects import effects_of
from game.client.play.hud import cards
from game.client.play.hud.announcer import Announcement, Announcer
from game.client.play.hud.arrows import draw_arrows
from game.client.play.hud.beacons import Beacon, beacons_for
from game.client.play.hud.effect_list import draw_effects
from game.client.play.hud.feedback import Feedback
from game.client.play.hud.kill_feed import KillFeed
from game.client.play.hud.look import MARGIN, Icons
from game.client.play.hud.markers import draw_names
from game.client.play.hud.minimap import Minimap
from game.client.play.hud.rewards import Rewards
from game.client.play.hud.scoreboard import draw_scoreboard, scoreboard_height
from game.client.play.hud.sources import HudScreen
from game.client.play.hud.speech import SpeechBubbles
from game.client.play.hud.standing import draw_standing, recall_warning
from game.client.play.hud.status import StatusPanel
from game.client.play.hud.vitals import draw_vitals, draw_weapons
from game.client.play.hud.zone_labels import draw_zone_labels, ring_left
from game.client.scene.zone_looks import ZoneLook, ZoneLooks
from game.client.ui import style
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.glyphs import wrapped
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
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
        self.spectator_hints = cards.SPECTATING  # a screen with a bar of its own empties this
        self.left_room = Rect(0, 0, 0, 0)  # what the last frame left free down the left edge
        self._take_up_rules()
        self._slot_keys: tuple[str, ...] = ()
        self._scale = 0.0
        screen.app.ui.forget_icons()
        self.reset()

    def reset(self) -> None:
        self.announcer = Announcer()
        self._rewards = Rewards(self.icons.rules)  # its allowance of work runs by the match's clock
        self._feed = KillFeed()
        self._feedback = Feedback()
        self._speech = SpeechBubbles()
        self._deaths: dict[int, cards.Death] = {}  # each player's latest
        self._respawn_since: int | None = None

    def take(self, snapshot: Snapshot) -> None:
        screen = self.screen
        self.announcer.take(snapshot, screen.view.rules.mode, screen.session.player, screen.following, self.clock)
        for event in snapshot.events:
            if isinstance(event, Hurt | Died):
                self._feedback.add(event, self.screen.following, self.clock)
            if isinstance(event, Died):
                self._feed.add(event, snapshot, self.clock)
                self._deaths[event.player] = cards.Death(
                    event, snapshot.tick, self._ring_left(snapshot, event.x, event.y)
                )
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
            zones = self._zone_looks.all_in(snapshot, screen.watched)
            beacons = beacons_for(snapshot, screen.watched, zones, self._rewards.of(snapshot, screen.watched))
            self._draw_on_world(ui, snapshot, roles, zones.values(), beacons)
            self._draw_corners(ui, snapshot, zones.values(), beacons)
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

    def _take_up_rules(self) -> None:
        view = self.screen.view
        self.icons = Icons(view.content, view.rules, self.screen.session.snapshot.players.values())
        self._minimap = Minimap(view.layout)
        self._status = StatusPanel(view.rules)
        self._zone_looks = ZoneLooks(view.rules.mode)
        self._rewards = Rewards(view.rules)

    def _ring_left(self, snapshot: Snapshot, x: float, y: float) -> str:
        """The name of a closing ring that this place is outside, if there is one."""
        ring = ring_left(self._zone_looks.all_in(snapshot, None).values(), (x, y))
        return self.icons.rules.mode.title_of(ring.name).lower() if ring else ""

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

    def _roles(self, snapshot: Snapshot) -> Mapping[int, str]:
        """A player is told only their own side's."""
        session = self.screen.session
        players = snapshot.players
        if session.player not in players:
            return session.roles()
        team = players[session.player].team
        return {number: role for number, role in session.roles().items() if players[number].team == team}

    def _draw_on_world(
        self, ui: Ui, snapshot: Snapshot, roles: Mapping[int, str], zones: Collection[ZoneLook], beacons: list[Beacon]
    ) -> None:
        screen = self.screen
        view = self.screen.view
        draw_zone_labels(ui, view, zones)
        draw_names(ui, view, snapshot, screen.session.player, roles, self.icons.effects)
        if screen.app.settings.speech:
            self._speech.draw(ui, view, snapshot, self.clock)
        draw_arrows(ui, view, snapshot, self.icons, screen.watched, beacons)
        if place := view.position(screen.following):
            self._feedback.draw_harm(ui, view.to_ui(*place), self.clock)

    def _draw_corners(self, ui: Ui, snapshot: Snapshot, zones: Collection[ZoneLook], beacons: list[Beacon]) -> None:
        screen = self.screen
        following = screen.following
        top: float = MARGIN - 4
        if screen.app.settings.minimap:
            self._minimap.draw(ui, snapshot, screen.session.player, screen.watched, zones, beacons)
            top = self._minimap.bottom + 8
        top = self._status.draw(ui, snapshot, following, top)
        draw_standing(ui, snapshot, self.icons, following)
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
            self._draw_watching(ui, self._spectators_caption(snapshot), self.spectator_hints)
        elif snapshot.phase == "countdown":
            cards.draw_hints(ui, cards.with_keys(screen.app, cards.BASICS), ui.screen.bottom - 160)
        elif snapshot.phase == "over":
            return
        elif is_out(snapshot, own) and (screen.watched != own or own not in self._deaths):
            self._draw_watching(ui, cards.out_of_it(mode) + self._stand_in(snapshot), cards.WATCHING)
        elif own not in snapshot.fighters and own in self._deaths:
            cards.draw_death(ui, self._deaths[own], snapshot, self.icons)
        elif self._respawn_since is not None:
            cards.draw_respawning(ui, min(1, (snapshot.tick - self._respawn_since) / RESPAWN_HOLD))

    def _is_opening(self, snapshot: Snapshot) -> bool:
        """For one who joins late too, but not in free practice, which has nothing to win."""
        if snapshot.phase == "countdown":
            return True
        mode = self.icons.rules.mode
        return self.clock < _MODE_SECONDS and bool(mode.countdown or mode.time_limit or mode.score_limit)

    def _warning(self, snapshot: Snapshot) -> Announcement:
        following = self.screen.following
        is_on = snapshot.phase != "over" and not snapshot.round.has_ended
        fighter = snapshot.fighters.get(following) if is_on and following is not None else None
        if fighter and (ring := self._ring_left(snapshot, fighter.motion.x, fighter.motion.y)):
            return Announcement(f"Outside the {ring}!", style.BAD)
        return Announcement(recall_warning(snapshot), style.ACCENT)

    def _spectators_caption(self, snapshot: Snapshot) -> str:
        following = self.screen.following
        if following not in snapshot.players:
            return "Free view"
        name = snapshot.players[following].name
        return f"{name} is out{self._stand_in(snapshot)}" if is_out(snapshot, following) else f"Following {name}"

    def _stand_in(self, snapshot: Snapshot) -> str:
        watched = self.screen.watched
        if watched == self.screen.following or watched not in snapshot.players:
            return ""
        return f"  ·  watching {snapshot.players[watched].name}"

    def _draw_watching(self, ui: Ui, caption: str, actions: Sequence[cards.Hint]) -> None:
        if hints := cards.with_keys(self.screen.app, actions):
            ui.text(caption, ui.screen.cx, ui.screen.bottom - 80, 16, align="centre", outline=True)
            ui.group("spectating", hints, lambda: cards.draw_hints(ui, hints, ui.screen.bottom - 42, 14))

    def _draw_scores(self, ui: Ui, snapshot: Snapshot, roles: Mapping[int, str]) -> None:
        rules = self.icons.rules
        own = self.screen.following

        def draw() -> None:
            goal = wrapped(rules.mode.description, 14, "plain", 712)[:2] if rules.mode.description else ()
            goal_height = len(goal) * 14 * LINE_HEIGHT
            box = ui.stage.centred(760, min(590, scoreboard_height(snapshot) + 36 + goal_height))
            ui.rect(box, style.faded(style.INK, 0.9), 14)
            foot, table = box.inset(18).cut_bottom(goal_height, 0)
            draw_scoreboard(ui, table, snapshot, rules, own, roles, f"{rules.mode.name} · {rules.map.name}")
            ui.paragraph(rules.mode.description, foot.inset(6, 0).moved(0, 6), 14, style.MUTED, "centre")

        state = tuple(snapshot.players.values()), tuple(snapshot.score.values()), tuple(roles.items()), own, self.icons
        ui.group("scores", state, draw)
