"""What is on the screen in a drill: the clock, the running score, and the way to the next medal."""

from collections import deque
from math import dist
from typing import NamedTuple

from components.events import Died, Hurt
from components.snapshot import Snapshot
from components.units import Point, ticks
from game.client.play.hud import cards
from game.client.play.hud.announcer import Announcement, Announcer
from game.client.play.hud.arrows import draw_arrows
from game.client.play.hud.hud import Hud
from game.client.play.hud.look import MARGIN, clock_text, count_text, plate
from game.client.play.hud.sources import HudScreen
from game.client.practice.drills.medal_look import COLOURS, draw_medal
from game.client.practice.drills.scorer import Scorer
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.drills.drill import PLAYER
from systems.rules.rulebook import rulebook_of

_HURRY = ticks(10)
_POP_SECONDS = 0.7
_POP_RISE = 34
_MOST_POPS = 8
_UNDER_SCORE = 112
_FIGHTER_RADIUS = 16


class _Pop(NamedTuple):
    points: int
    place: Point
    at: float


class _QuietAnnouncer(Announcer):
    def say(self, text: str, colour: style.Rgba, now: float) -> None:
        """A target is hit every second, which is no news."""


class DrillHud(Hud):
    """Targets have no names, and there is no feed or minimap to draw the eye from them."""

    def __init__(self, screen: HudScreen, scorer: Scorer) -> None:
        self._scorer = scorer
        self._spec = scorer.drill.spec
        self._points = 0
        self._pops: deque[_Pop] = deque(maxlen=_MOST_POPS)
        counters = rulebook_of(scorer.drill.rules.mode).counters
        self._counters = {self._spec.title_of(name): slot for name, slot in counters.items() if slot.spec.show}
        super().__init__(screen)

    def reset(self) -> None:
        super().reset()
        self.announcer = _QuietAnnouncer()

    def take(self, snapshot: Snapshot) -> None:
        super().take(snapshot)
        points = snapshot.players[PLAYER].points
        if points != self._points and (place := _place_of_score(snapshot)):
            self._pops.append(_Pop(points - self._points, place, self.clock))
        self._points = points

    def _draw_on_world(self, ui: Ui, snapshot: Snapshot, roles: object) -> None:
        view = self.screen.view
        draw_arrows(ui, view, snapshot, self.icons, PLAYER, self._landmarks.signposts, (0, 0))
        for points, place, at in self._pops:
            share = (self.clock - at) / _POP_SECONDS
            if share < 1:
                x, y = view.to_ui(*place)
                colour = style.faded(style.GOOD if points > 0 else style.BAD, 3 * (1 - share))
                size = 26 if points > 0 else 16
                ui.text(f"{points:+}", x, y - 46 - _POP_RISE * share, size, colour, "centre", "display", outline=True)

    def _draw_corners(self, ui: Ui, snapshot: Snapshot) -> None:
        retry = (self.screen.app.key_for("restart"),), "Retry"
        plate(ui, Rect(MARGIN, ui.screen.bottom - 56, cards.hint_width(ui, retry, 14) + 28, 40))
        cards.draw_hint(ui, retry, MARGIN + 14, ui.screen.bottom - 37, 14)
        if snapshot.phase != "countdown":  # when the drill's card has the top, since spikes are below the player
            self._draw_score(ui, snapshot)
            self._draw_counters(ui, snapshot)

    def _draw_score(self, ui: Ui, snapshot: Snapshot) -> None:
        left = snapshot.clock
        box = Rect(ui.screen.cx - 210, 12, 420, 84)
        ui.rect(box, style.faded(style.INK, 0.2 if self._hides_a_fighter(box, snapshot) else 0.8), 10)
        ui.text(clock_text(left), box.x + 20, box.y + 29, 26, style.BAD if left <= _HURRY else style.TEXT)
        ui.text(str(self._points), box.cx, box.y + 29, 44, align="centre", weight="display")
        self._draw_against_best(ui, box.right - 20, box.y + 19)
        self._draw_medal_track(ui, Rect(box.x + 20, box.y + 63, box.w - 50, 8))

    def _hides_a_fighter(self, box: Rect, snapshot: Snapshot) -> bool:
        view = self.screen.view
        places = [view.to_ui(*fighter.motion.position) for fighter in snapshot.fighters.values()]
        return any(dist(box.nearest(*place), place) < _FIGHTER_RADIUS for place in places)

    def _draw_against_best(self, ui: Ui, right: float, y: float) -> None:
        best = self._scorer.before.best
        lead = self._scorer.lead_over_best
        if best is not None:
            ui.text(f"Best {best}", right, y, 16, style.MUTED, "right")
        if lead:
            text = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}"
            ui.text(text, right, y + 21, 16, style.GOOD if lead > 0 else style.BAD, "right")

    def _draw_medal_track(self, ui: Ui, track: Rect) -> None:
        """The medals are evenly spaced, however far apart their scores are."""
        medals = self._spec.medals
        scores = medals.scores
        if not scores:
            return
        steps = zip((0, *scores.values()), scores.values(), strict=False)
        share = sum(min(max((self._points - low) / (high - low), 0), 1) for low, high in steps) / len(scores)
        medal = medals.earned_by(self._points)
        ui.bar(track, share, COLOURS[medal] if medal else style.MUTED, style.CONTROL)
        for place, (each, least) in enumerate(scores.items(), 1):
            draw_medal(ui, each, track.x + track.w * place / len(scores), track.cy, 11, self._points >= least)

    def _draw_counters(self, ui: Ui, snapshot: Snapshot) -> None:
        rows = Rect(MARGIN, 12, 210, ui.screen.h).rows(40, 6)
        for (title, slot), row in zip(self._counters.items(), rows, strict=False):
            value = count_text(slot.value_for(snapshot.players[PLAYER], snapshot.round))
            ui.rect(row, style.faded(style.INK, 0.8), 8)
            taken = ui.text(value, row.right - 14, row.cy, 20, align="right")
            ui.text(title, row.x + 14, row.cy, 16, style.MUTED, width=row.w - taken - 36)

    def _draw_cards(self, ui: Ui, snapshot: Snapshot) -> None:
        mode = self.icons.rules.mode
        if snapshot.phase == "over":
            ui.text("Time!", ui.screen.cx, ui.screen.cy - 150, 84, style.ACCENT, "centre", "display", outline=True)
            return
        self.announcer.draw_notices(ui, Announcement(), _UNDER_SCORE - 42, self.clock)
        self.announcer.draw(ui, snapshot, mode, PLAYER, self.clock)
        if snapshot.phase == "countdown":
            cards.draw_mode(ui, mode, MARGIN)
            hints = [((action,), action.capitalize()) for action in self._spec.keys]
            if hints:
                cards.draw_hints(ui, cards.with_keys(self.screen.app, hints), ui.screen.bottom - 36)


def _place_of_score(snapshot: Snapshot) -> Point | None:
    """Whoever was struck, or else the player."""
    for event in snapshot.events:
        if isinstance(event, Hurt | Died) and PLAYER in (event.by, event.player):
            return event.x, event.y
    fighter = snapshot.fighters.get(PLAYER)
    return fighter.motion.position if fighter else None
