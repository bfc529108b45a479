"""Large words for the moments that matter."""

from components.events import Died, FlagChanged
from components.snapshot import Snapshot
from components.units import TICK_RATE
from game.client.play.hud.look import plate
from game.client.ui import style
from game.client.ui.glyphs import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_STREAK_FROM = 3


def verdict(snapshot: Snapshot, own: int | None) -> tuple[str, style.Rgba]:
    """How a finished match went, as `own` would hear it."""
    winners = [snapshot.players[player] for player in snapshot.winners if player in snapshot.players]
    if not winners:
        return "Draw", style.TEXT
    if own in snapshot.winners:
        return "Victory!", style.ACCENT
    team = winners[0].team
    return f"{team.capitalize() or winners[0].name} wins", style.TEAM[team]


def flag_news(event: FlagChanged, snapshot: Snapshot, own: int | None) -> str:
    team = snapshot.players[own].team if own in snapshot.players else ""
    whose = f"the {event.team}" if not team else "our" if team == event.team else "their"
    if event.news == "recalled":
        both = sum(isinstance(other, FlagChanged) and other.news == "recalled" for other in snapshot.events) > 1
        return "Both flags went home" if both else f"{whose.capitalize()} flag went home"
    if event.by not in snapshot.players:
        return f"{whose.capitalize()} flag {'is back' if event.news == 'returned' else 'was ' + event.news}"
    who = "You" if event.by == own else snapshot.players[event.by].name
    return f"{who} {'took' if event.news == 'taken' else event.news} {whose} flag"


class Announcer:
    def __init__(self) -> None:
        self._phase = ""
        self._streak = 0
        self._headline = self._line = "", style.TEXT, 0.0

    def say(self, text: str, colour: style.Rgba, now: float) -> None:
        self._line = text, colour, now + 2.2

    def take(self, snapshot: Snapshot, own: int | None, now: float) -> None:
        if (self._phase, snapshot.phase) == ("countdown", "playing"):
            self._headline = "GO!", style.GOOD, now + 0.7
        elif (self._phase, snapshot.phase) == ("playing", "sudden_death"):
            self._headline = "Sudden death!", style.BAD, now + 1.6
        self._phase = snapshot.phase
        for event in snapshot.events:
            if isinstance(event, FlagChanged):
                self.say(flag_news(event, snapshot, own), style.TEAM[event.team], now)
            elif isinstance(event, Died) and event.player == own:
                self._streak = 0
            elif isinstance(event, Died) and event.by == own and event.player in snapshot.players:
                self._streak += 1
                run = f"  ·  {self._streak} in a row" if self._streak >= _STREAK_FROM else ""
                self.say(f"You got {snapshot.players[event.player].name}{run}", style.TEXT, now)

    def draw(self, ui: Ui, snapshot: Snapshot, own: int | None, now: float) -> None:
        x, y = ui.screen.cx, ui.screen.cy - 150
        text, colour, until = self._headline
        if snapshot.phase == "countdown":
            text = str(max(1, -(-snapshot.clock // TICK_RATE)))
            colour = style.TEXT
            until = now + 1
            y -= 30 * max(0, (snapshot.clock - 1) % TICK_RATE / TICK_RATE - 0.8) * 5
        elif snapshot.phase == "over":
            text, colour = verdict(snapshot, own)
            until = now + 1
        if now < until:
            ui.text(text, x, y, 84, colour, "centre", "display", outline=True, width=ui.screen.w - 80)
        text, colour, until = self._line
        if now < until:
            width = measure(text, 20, "display") + 40
            plate(ui, Rect(x - width / 2, 88, width, 36))
            ui.text(text, x, 106, 20, colour, "centre", "display")
