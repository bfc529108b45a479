"""The list of bots that the set-up and pause screens both let the player edit."""

from collections.abc import Sequence

from components.specs.bot import LADDER
from components.units import TEAMS
from game.client.practice.plan import DEFAULT_BOT, Side
from game.client.shell.settings import BotChoice
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import Content

Edit = tuple[int, BotChoice | None]  # the place in the list, one past its end to add, and None to remove

_ROW = 40
_STEP = _ROW + 6
_LAST = ("classic", "runner", "moving_dummy", "dummy")


class BotList:
    def __init__(self, content: Content) -> None:
        self.specs = content.all("bots")
        others = [name for name in self.specs if name not in (*LADDER, *_LAST)]
        self.names = [name for name in (*LADDER, *others, *_LAST) if name in self.specs]

    def title(self, bot: str) -> str:
        return self.specs[bot].name if bot in self.specs else bot

    def draw_side(self, ui: Ui, rect: Rect, side: Side, teams: bool, auto: bool = True) -> Side:
        """The player's own part in the match."""
        captions: dict[Side, str] = {"": "Either team" if teams else "Play"} if auto or not teams else {}
        captions |= {team: f"{team.capitalize()} team" for team in TEAMS if teams}
        captions["spectate"] = "Spectate"
        shown = side if side in captions else ""
        chosen = ui.choice("You", rect, shown, list(captions), captions.__getitem__)
        return side if chosen == shown else chosen

    def draw(self, ui: Ui, rect: Rect, bots: Sequence[BotChoice], teams: Sequence[str], room: int) -> Edit | None:
        """`teams` are the choices of team, if any, and `room` is the most bots that fit."""
        about, rect = rect.cut_bottom(44, 6)
        edit: Edit | None = None
        with ui.scrolling("Bots", rect, (len(bots) + 1) * _STEP - 4) as content:
            rows = content.moved(0, 2).rows(_ROW, _STEP - _ROW)
            for index, bot in enumerate(bots):
                if (changed := self._row(ui, next(rows), bot, teams)) != bot:
                    edit = index, changed
            if ui.button("Add a bot", next(rows).inset(5, 0), enabled=len(bots) < room):
                edit = len(bots), BotChoice(bot=bots[-1].bot if bots else DEFAULT_BOT)
        name, nth = ui.memory.focus or ("", 0)
        if name in ("Bot", "Team", "Remove") and nth < len(bots) and (spec := self.specs.get(bots[nth].bot)):
            ui.paragraph(spec.description, about, style.SMALL, style.MUTED)
        if edit and not edit[1] and edit[0] == len(bots) - 1:
            ui.memory.focus = ("Remove", edit[0] - 1) if edit[0] else ("Add a bot", 0)
        return edit

    def _row(self, ui: Ui, row: Rect, bot: BotChoice, teams: Sequence[str]) -> BotChoice | None:
        remove, row = row.cut_right(_ROW, 6)
        side, row = row.cut_right(130, 6) if teams else (row, row)
        changes = {"bot": ui.choice("", row, bot.bot, self.names, self.title, name="Bot")}
        if teams:
            changes["team"] = ui.choice("", side, bot.team, teams, lambda t: t.capitalize() or "Either", name="Team")
            if bot.team:
                ui.rect(Rect(side.x + 34, side.bottom - 6, side.w - 68, 4), style.TEAM[bot.team], 2)
        removed = ui.tile("Remove", remove)
        for way in (-6, 6):
            ui.line(remove.cx - 6, remove.cy - way, remove.cx + 6, remove.cy + way, style.MUTED, 3)
        return None if removed else bot.model_copy(update=changes)
