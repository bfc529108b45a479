"""Large words for the moments that matter."""

from collections import deque
from typing import NamedTuple

from components.events import Announced, Died, FlagChanged
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from components.units import TICK_RATE, Point
from game.client.play.hud.look import draw_notice, whole_seconds
from game.client.play.hud.outcomes import change_of_part, round_verdict, verdict
from game.client.ui import style
from game.client.ui.toolkit import Ui
from game.common.text import with_article
from systems.sight import is_by_an_enemy

_STREAK_FROM = 3
_NOTICE_SECONDS = 2.2
_SECONDS_A_LETTER = 0.03
_BANNER_SECONDS = 2.4
_NOTICE_STEP = 42
_MOST_MESSAGES = 2
_DROP_PIXELS = 30  # each number of the countdown drops this far into place
_DROP_SECONDS = 0.2

# Down from the middle of the screen. Large words go under a fighter who is high on it, until they are back.
_ABOVE_FIGHTER = -150
_BELOW_FIGHTER = 80
_FIGHTER_IS_HIGH = -60
_FIGHTER_IS_BACK = -20


class Announcement(NamedTuple):
    text: str = ""
    colour: style.Rgba = style.TEXT
    until: float = 0.0


def _whose_flag(event: FlagChanged, snapshot: Snapshot, own: int | None) -> str:
    team = snapshot.players[own].team if own in snapshot.players else ""
    if not team:
        return f"the {event.team}"
    return "our" if team == event.team else "their"


def flag_news(event: FlagChanged, snapshot: Snapshot, own: int | None) -> str:
    whose = _whose_flag(event, snapshot, own)
    if event.news == "recalled":
        recalls = sum(isinstance(other, FlagChanged) and other.news == "recalled" for other in snapshot.events)
        return "Both flags went home" if recalls > 1 else f"{whose.capitalize()} flag went home"
    if event.by not in snapshot.players:
        happened = "is back" if event.news == "returned" else f"was {event.news}"
        return f"{whose.capitalize()} flag {happened}"
    who = "You" if event.by == own else snapshot.players[event.by].name
    did = "took" if event.news == "taken" else event.news
    return f"{who} {did} {whose} flag"


def _draw_headline(ui: Ui, y: float, text: str, colour: style.Rgba) -> None:
    ui.text(text, ui.screen.cx, y, 84, colour, "centre", "display", outline=True, width=ui.screen.w - 80)


def _draw_banner(ui: Ui, y: float, text: str, colour: style.Rgba) -> None:
    draw_notice(ui, text, y - 12, colour, size=36)


def _draw_countdown(ui: Ui, y: float, ticks_left: int) -> None:
    shown_for = 1 - (ticks_left - 1) % TICK_RATE / TICK_RATE
    raised = _DROP_PIXELS * max(0, 1 - shown_for / _DROP_SECONDS)
    _draw_headline(ui, y - raised, str(max(1, whole_seconds(ticks_left))), style.TEXT)


class Announcer:
    """Shows a headline or a banner in mid-screen, and under the clock a notice and the rules' messages."""

    def __init__(self) -> None:
        self._before: Snapshot | None = None
        self._streak = 0
        self._level = _ABOVE_FIGHTER
        self._headline = Announcement()
        self._banner = Announcement()
        self._notice = Announcement()
        self._messages: deque[Announcement] = deque(maxlen=_MOST_MESSAGES)

    def say(self, text: str, colour: style.Rgba, now: float) -> None:
        self._notice = Announcement(text, colour, now + _NOTICE_SECONDS)

    def take(self, snapshot: Snapshot, mode: ModeSpec, own: int | None, following: int | None, now: float) -> None:
        if self._before:
            self._note_changes(self._before, snapshot, mode, own, now)
        for event in snapshot.events:
            if isinstance(event, FlagChanged):
                self.say(flag_news(event, snapshot, own), style.TEAM[event.team], now)
            elif isinstance(event, Died):
                self._count_streak(event, snapshot, own, now)
            elif isinstance(event, Announced) and event.to in (None, following):
                self._add_message(event, now)
        self._before = snapshot

    def keep_clear_of(self, ui: Ui, fighter: Point) -> None:
        _, y = fighter
        if y - ui.screen.cy < _FIGHTER_IS_HIGH:
            self._level = _BELOW_FIGHTER
        elif y - ui.screen.cy > _FIGHTER_IS_BACK:
            self._level = _ABOVE_FIGHTER

    def draw(self, ui: Ui, snapshot: Snapshot, mode: ModeSpec, own: int | None, now: float) -> None:
        y = ui.screen.cy + self._level
        if snapshot.phase == "countdown":
            _draw_countdown(ui, y, snapshot.clock)
        elif snapshot.phase == "over":
            _draw_headline(ui, y, *verdict(snapshot, mode, own))
        elif now < self._headline.until:
            _draw_headline(ui, y, self._headline.text, self._headline.colour)
        elif snapshot.round.has_ended:
            _draw_banner(ui, y, *round_verdict(snapshot, mode, own))
        elif now < self._banner.until:
            _draw_banner(ui, y, self._banner.text, self._banner.colour)

    def draw_notices(self, ui: Ui, warning: Announcement, top: float, now: float) -> None:
        """The first line is kept for the notice, so that it does not push the others about."""
        if now < self._notice.until:
            draw_notice(ui, self._notice.text, top, self._notice.colour)
        lines = [warning] if warning.text else []
        lines += [message for message in self._messages if now < message.until]
        for place, line in enumerate(lines, 1):
            draw_notice(ui, line.text, top + place * _NOTICE_STEP, line.colour)

    def _note_changes(self, before: Snapshot, snapshot: Snapshot, mode: ModeSpec, own: int | None, now: float) -> None:
        if before.phase == "countdown" and snapshot.phase == "playing":
            self._headline = Announcement("GO!", style.GOOD, now + 0.7)
        elif before.phase == "playing" and snapshot.phase == "sudden_death":
            self._headline = Announcement("Sudden death!", style.BAD, now + 1.6)
        if snapshot.round.number != before.round.number:
            title = f"{mode.round_name} {snapshot.round.number}"
            self._banner = Announcement(title, style.GOOD, now + _BANNER_SECONDS / 2)
        elif own in snapshot.players and own in before.players and snapshot.players[own] is not before.players[own]:
            line = snapshot.players[own]
            if change := change_of_part(before.players[own], line, mode):
                self._banner = Announcement(change, style.TEAM[line.team], now + _BANNER_SECONDS)

    def _add_message(self, event: Announced, now: float) -> None:
        """One that is said again stays longer, and is not shown twice."""
        seconds = _NOTICE_SECONDS + _SECONDS_A_LETTER * len(event.text)
        others = [message for message in self._messages if message.text != event.text]
        message = Announcement(event.text, style.TEXT if event.to is None else style.ACCENT, now + seconds)
        self._messages = deque([*others, message], maxlen=_MOST_MESSAGES)

    def _count_streak(self, died: Died, snapshot: Snapshot, own: int | None, now: float) -> None:
        if died.player == own:
            self._streak = 0
        elif died.by == own and died.player in snapshot.players:
            victim = snapshot.players[died.player]
            if not is_by_an_enemy(died, self._before or snapshot):
                self.say(f"You got your team-mate {victim.name}", style.BAD, now)
                return
            self._streak += 1
            streak = f"  ·  {self._streak} in a row" if self._streak >= _STREAK_FROM else ""
            whom = with_article(victim.name) if victim.extra and victim.role else victim.name  # named for its role
            self.say(f"You got {whom}{streak}", style.TEXT, now)
