"""The list of bots that the set-up and pause screens both let the player edit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.units import TEAMS
from game.client.practice.bot_cards import BotCards, draw_strength
from game.client.practice.bot_grid import BotGridScreen
from game.client.practice.plan import DEFAULT_BOT, Side
from game.client.shell.app import App
from game.client.shell.settings import BotChoice
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui


class BotChange(NamedTuple):
    place: int  # in the list; one past its end adds a bot
    bot: BotChoice | None  # None removes it


_ROW = 40
_STEP = _ROW + 6
_BOT = "Bot"  # the names of a row's widgets
_TEAM = "Team"
_REMOVE = "Remove"
_ADD = "Add a bot"


class BotList:
    """Each change that the player makes is given to `apply`."""

    def __init__(self, app: App, apply: Callable[[BotChange], object]) -> None:
        self.strengths: dict[int, float | None] = {}  # by place, of those that may not play at their own
        self.app = app
        self.apply = apply
        self.cards = BotCards(app.content)
        self.specs = self.cards.specs
        self.is_choosing = False  # its grid is open, or has only just closed

    def title(self, bot: str) -> str:
        return self.specs[bot].name if bot in self.specs else bot

    def draw_side(self, ui: Ui, rect: Rect, side: Side, teams: bool, auto: bool = True) -> Side:
        """The player's own part in the match. With `auto`, they may leave their team to the game."""
        captions: dict[Side, str] = {}
        if teams:
            if auto:
                captions[""] = "Either team"
            for team in TEAMS:
                captions[team] = f"{team.capitalize()} team"
        else:
            captions[""] = "Play"
        captions["spectate"] = "Spectate"
        shown = side if side in captions else ""
        chosen = ui.choice("You", rect, shown, list(captions), captions.__getitem__)
        return side if chosen == shown else chosen

    def draw(self, ui: Ui, rect: Rect, bots: Sequence[BotChoice], teams: Sequence[str], room: int) -> None:
        """`teams` are the choices of team, if any, and `room` is the most bots that fit."""
        self.is_choosing = False
        about, rect = rect.cut_bottom(44, 6)
        changes: list[BotChange] = []
        with ui.scrolling("Bots", rect, (len(bots) + 1) * _STEP - 4) as content:
            rows = content.moved(0, 2).rows(_ROW, _STEP - _ROW)
            for place, bot in enumerate(bots):
                edited = self._draw_row(ui, next(rows), place, bot, teams)
                if edited != bot:
                    changes.append(BotChange(place, edited))
            add = Button(_ADD, lambda: changes.append(_one_more(bots)), enabled=len(bots) < room)
            ui.button(add, next(rows).inset(5, 0))
        self._describe_focused(ui, about, bots)
        if not changes:
            return
        change = changes[-1]
        if change.bot is None and change.place == len(bots) - 1:
            _focus_above(ui, change.place)
        self.apply(change)

    def _describe_focused(self, ui: Ui, rect: Rect, bots: Sequence[BotChoice]) -> None:
        focus = ui.memory.focus
        if focus and focus.name in (_BOT, _TEAM, _REMOVE) and focus.nth < len(bots):
            spec = self.specs.get(bots[focus.nth].bot)
            if spec:
                ui.paragraph(spec.description, rect, style.SMALL, style.MUTED)

    def _draw_row(self, ui: Ui, row: Rect, place: int, bot: BotChoice, teams: Sequence[str]) -> BotChoice | None:
        """Gives the bot as the player has left it, or None if they removed it."""
        remove, row = row.cut_right(_ROW, 6)
        side, beside = row.cut_right(130, 6)
        if self._draw_bot(ui, beside if teams else row, place, bot.bot):
            self.is_choosing = True
            self.app.push(BotGridScreen(self.app, self.cards, bot.bot, partial(self._swap, place, bot)))
        team: str = bot.team
        if teams:
            team = ui.choice("", side, bot.team, teams, _team_caption, name=_TEAM)
            if bot.team:
                ui.rect(Rect(side.x + 34, side.bottom - 6, side.w - 68, 4), style.TEAM[bot.team], 2)
        removed = ui.tile(_REMOVE, remove)
        for way in (-6, 6):
            ui.line(remove.cx - 6, remove.cy - way, remove.cx + 6, remove.cy + way, style.MUTED, 3)
        return None if removed else bot.model_copy(update={"team": team})

    def _draw_bot(self, ui: Ui, rect: Rect, place: int, bot: str) -> bool:
        pressed = ui.tile(_BOT, rect)
        face, rest = rect.inset(10, 1).cut_left(rect.h - 2, 10)
        pips, name = rest.inset(6, 0).cut_right(90)
        self.cards.draw_face(ui, face, bot)
        ui.label(self.title(bot), name)
        if bot in self.specs:
            draw_strength(ui, pips.centred(pips.w, 10), self.strengths.get(place, self.cards.strength(bot)))
        return pressed

    def _swap(self, place: int, old: BotChoice, bot: str) -> None:
        self.apply(BotChange(place, old.model_copy(update={"bot": bot})))


def _team_caption(team: str) -> str:
    return team.capitalize() or "Either"


def _one_more(bots: Sequence[BotChoice]) -> BotChange:
    """Another like the last."""
    name = bots[-1].bot if bots else DEFAULT_BOT
    return BotChange(len(bots), BotChoice(bot=name))


def _focus_above(ui: Ui, removed: int) -> None:
    """The focus was on the last row, which has gone."""
    if removed:
        ui.focus(_REMOVE, removed - 1)
    else:
        ui.focus(_ADD)
