"""What people have said, and a line to say more."""

from itertools import islice
from typing import TYPE_CHECKING

from game.client.ui import style
from game.client.ui.lines import measure, wrapped
from game.client.ui.rect import Rect
from game.client.ui.scripts import isolated
from game.client.ui.toolkit import Ui
from game.net.messages import MAX_CHAT, Say

if TYPE_CHECKING:
    from game.net.client import Client

_LINE = 24


class Chat:
    def __init__(self, client: "Client") -> None:
        self.client = client
        self.draft = ""

    def draw_log(self, ui: Ui, rect: Rect, since: float = 0, ground: style.Rgba | None = None) -> None:
        """The latest lines that fit, up from the bottom."""
        room = int(rect.h // _LINE)
        lines = []
        for at, said in islice(reversed(self.client.chat), room):
            if at >= since:
                text, colour = _worded(said.name, said.text, said.to_team)
                for line in reversed(wrapped(text, style.SMALL, "bold", rect.w - 16)):
                    lines.append((line, colour))
        for index, (line, colour) in enumerate(lines[:room]):
            row = Rect(rect.x, rect.bottom - (index + 1) * _LINE, rect.w, _LINE)
            if ground:
                ui.rect(row._replace(w=measure(line, style.SMALL) + 16), ground)
            ui.label(line, row.inset(8, 0), style.SMALL, colour)

    def draw_field(self, ui: Ui, rect: Rect, to_team: bool = False, focused: bool = False) -> bool:
        """True when Enter was pressed."""
        hint = "Say to your team" if to_team else "Say something"
        if focused:
            ui.focus(hint)
        self.draft = ui.field("", rect, self.draft, MAX_CHAT, hint, joiners=True)
        if ui.entered and self.draft.strip():
            self.client.say(Say(self.draft, to_team))
            self.draft = ""
        return ui.entered


def _worded(speaker: str, text: str, to_team: bool) -> tuple[str, style.Rgba]:
    """A line of the log, and its colour. The server's own notices have no speaker."""
    if not speaker:
        return text, style.MUTED
    speaker = isolated(speaker)
    text = isolated(text)
    if to_team:
        return f"{speaker} (team): {text}", style.GOOD
    return f"{speaker}: {text}", style.TEXT
