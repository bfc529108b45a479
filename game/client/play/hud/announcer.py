"""Large words for the moments that matter."""

from typing import NamedTuple

from components.events import Died, FlagChanged
from components.snapshot import Snapshot
from components.units import TICK_RATE
from game.client.play.hud.look import draw_notice, whole_seconds
from game.client.ui import style
from game.client.ui.toolkit import Ui

_STREAK_FROM = 3
_NOTICE_SECONDS = 2.2
_DROP_PIXELS = 30  # each number of the countdown drops this far into place
_DROP_SECONDS = 0.2


class Announcement(NamedTuple):
    text: str = ""
    colour: style.Rgba = style.TEXT
    until: float = 0.0


def verdict(snapshot: Snapshot, own: int | None) -> tuple[str, style.Rgba]:
    """How a finished match went, as `own` would hear it."""
    winners = [snapshot.players[player] for player in snapshot.winners if player in snapshot.players]
    if not winners:
        return "Draw", style.TEXT
    if own in snapshot.winners:
        return "Victory!", style.ACCENT
    team = winners[0].team
    return f"{team.capitalize() or winners[0].name} wins", style.TEAM[team]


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


def _draw_headline(ui: Ui, text: str, colour: style.Rgba, raised: float = 0.0) -> None:
    y = ui.screen.cy - 150 - raised
    ui.text(text, ui.screen.cx, y, 84, colour, "centre", "display", outline=True, width=ui.screen.w - 80)


def _draw_countdown(ui: Ui, ticks_left: int) -> None:
    shown_for = 1 - (ticks_left - 1) % TICK_RATE / TICK_RATE
    raised = _DROP_PIXELS * max(0, 1 - shown_for / _DROP_SECONDS)
    _draw_headline(ui, str(max(1, whole_seconds(ticks_left))), style.TEXT, raised)


class Announcer:
    """Shows a headline in the middle of the screen, and a notice under the clock."""

    def __init__(self) -> None:
        self._phase = ""
        self._streak = 0
        self._headline = Announcement()
        self._notice = Announcement()

    def say(self, text: str, colour: style.Rgba, now: float) -> None:
        self._notice = Announcement(text, colour, now + _NOTICE_SECONDS)

    def take(self, snapshot: Snapshot, own: int | None, now: float) -> None:
        if self._phase == "countdown" and snapshot.phase == "playing":
            self._headline = Announcement("GO!", style.GOOD, now + 0.7)
        elif self._phase == "playing" and snapshot.phase == "sudden_death":
            self._headline = Announcement("Sudden death!", style.BAD, now + 1.6)
        self._phase = snapshot.phase
        for event in snapshot.events:
            if isinstance(event, FlagChanged):
                self.say(flag_news(event, snapshot, own), style.TEAM[event.team], now)
            elif isinstance(event, Died):
                self._count_streak(event, snapshot, own, now)

    def draw(self, ui: Ui, snapshot: Snapshot, own: int | None, now: float) -> None:
        if snapshot.phase == "countdown":
            _draw_countdown(ui, snapshot.clock)
        elif snapshot.phase == "over":
            text, colour = verdict(snapshot, own)
            _draw_headline(ui, text, colour)
        elif now < self._headline.until:
            _draw_headline(ui, self._headline.text, self._headline.colour)
        if now < self._notice.until:
            draw_notice(ui, self._notice.text, 88, self._notice.colour)

    def _count_streak(self, died: Died, snapshot: Snapshot, own: int | None, now: float) -> None:
        if died.player == own:
            self._streak = 0
        elif died.by == own and died.player in snapshot.players:
            self._streak += 1
            streak = f"  ·  {self._streak} in a row" if self._streak >= _STREAK_FROM else ""
            self.say(f"You got {snapshot.players[died.player].name}{streak}", style.TEXT, now)
