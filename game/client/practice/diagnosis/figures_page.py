"""One match in figures: weapons, lead, deaths, and movement beside a tier's."""

from collections.abc import Callable
from itertools import islice

from components.ladder import LADDER
from game.client.play.hud.look import Icons
from game.client.practice.diagnosis.death_map import DeathMap
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.review import MatchReview
from game.coaching.review.aim import LEADS
from game.coaching.review.weapons import WeaponTally
from game.coaching.tier_figures import figures_of, is_measured_on
from game.common.text import plural

_MOST_ROWS = 5
_WEAPON_COLUMNS = (2.2, 8, 2.6, 5, 2.6, 2.1, 2.8)
_LEAD_COLOURS = (style.BAD, style.GOOD, style.COOL)
_LEAD_WORDS = ("Behind", "On line", "Ahead")
_FARTHEST_GAP = 6.0  # tiles either way, on the chart of leads
_BINS = 31
_MOVEMENT: dict[str, tuple[str, Callable[[float], str]]] = {
    "speed": ("Tiles a second", "{:.1f}".format),
    "hooks": ("Hooks a minute", "{:.0f}".format),
    "dashes": ("Dashes a minute", "{:.0f}".format),
    "airborne": ("Time in the air", "{:.0%}".format),
}


class FiguresPage:
    def __init__(self, review: MatchReview, tier: str, icons: Icons) -> None:
        self._review = review
        self._tier = tier
        self._icons = icons
        self._map = DeathMap(review)
        self._leads = review.aim.leads
        self._bins = [[0] * len(LEADS) for _ in range(_BINS)]
        for each in review.aim.passes:
            if each.is_crossing:
                share = min(max(each.gap / _FARTHEST_GAP, -1), 1)
                self._bins[round((share + 1) / 2 * (_BINS - 1))][LEADS.index(each.verdict)] += 1

    def draw(self, ui: Ui, rect: Rect) -> None:
        """With no weapons in play, the map takes their room."""
        cells = rect.grid(2, (rect.h - 12) / 2, 12, 12)
        top_left, top_right, bottom_left, bottom_right = islice(cells, 4)
        if self._review.weapons.tallies:
            self._draw_weapons(ui, ui.panel(top_left, "Weapons"))
            self._draw_leads(ui, ui.panel(top_right, "Shots at a moving enemy"))
            side, causes = ui.panel(bottom_left, "How you died").cut_right(250, 16)
            self._map.draw(ui, Rect(side.x, side.y - 34, side.w, side.h + 34))
        else:
            self._map.draw(ui, ui.panel(top_left._replace(h=rect.h), "Where you went"))
            causes = ui.panel(top_right, "How you died")
        self._draw_deaths(ui, causes)
        self._draw_movement(ui, bottom_right)

    def _draw_weapons(self, ui: Ui, rect: Rect) -> None:
        tallies = sorted(self._review.weapons.tallies.items(), key=_most_used_first)
        headings = Rect(rect.x, rect.y - 34, rect.w, 20).columns(*_WEAPON_COLUMNS)[2:]
        for heading, cell in zip(("Shots", "Accuracy", "Dealt", "Kills", "Taken"), headings, strict=True):
            ui.label(heading, cell, 14, style.MUTED, "right")
        with ui.scrolling("Weapons", rect, 31 * len(tallies) - 3) as content:
            for (weapon, tally), row in zip(tallies, content.rows(28, 3), strict=False):
                self._draw_weapon(ui, row, weapon, tally)

    def _draw_weapon(self, ui: Ui, row: Rect, weapon: str, tally: WeaponTally) -> None:
        icon, name, shots, accuracy, damage, kills, taken = row.columns(*_WEAPON_COLUMNS)
        if weapon in self._icons.weapons:
            ui.icon(self._icons.weapons[weapon], icon)
        colour = style.TEXT if tally.shots else style.MUTED
        ui.label(self._review.title_of(weapon), name, style.SMALL, colour)
        share, bar = accuracy.cut_right(46, 4)
        ui.bar(bar.centred(bar.w, 10).moved(6, 0), tally.accuracy or 0, style.GOOD)
        percent = "-" if tally.accuracy is None else f"{tally.accuracy:.0%}"
        for figure, cell in ((tally.shots, shots), (percent, share), (tally.damage, damage), (tally.kills, kills)):
            ui.label(str(figure), cell, style.SMALL, colour, "right")
        ui.label(str(tally.taken), taken, style.SMALL, style.BAD if tally.taken else style.MUTED, "right")

    def _draw_leads(self, ui: Ui, rect: Rect) -> None:
        """How many shots passed at each distance from an enemy who is crossing from left to right."""
        total = self._leads.total()
        if not total:
            _draw_nothing(ui, rect, "You fired at no one who was crossing your aim.")
            return
        ui.text(plural(total, "shot"), rect.right, rect.y - 24, 14, style.MUTED, "right")
        shares, rest = rect.cut_bottom(24, 2)
        axis, chart = rest.cut_bottom(20, 4)
        tallest = max(map(sum, self._bins))
        for counts, column in zip(self._bins, chart.equal_columns(_BINS, 3), strict=True):
            top = column.bottom
            for count, colour in zip(counts, _LEAD_COLOURS, strict=True):
                top -= column.h * count / tallest
                ui.rect(Rect(column.x, top, column.w, column.h * count / tallest), colour, 2)
        ui.line(axis.x, axis.y - 2, axis.right, axis.y - 2, style.FAINT)
        ui.label(f"{_FARTHEST_GAP:g} tiles", axis, 14, style.MUTED, weight="plain")
        ui.label(f"{_FARTHEST_GAP:g} tiles", axis, 14, style.MUTED, "right", "plain")
        ui.label("the enemy →", axis, 14, style.MUTED, "centre", "plain")
        cells = shares.equal_columns(len(LEADS))
        for verdict, words, colour, cell in zip(LEADS, _LEAD_WORDS, _LEAD_COLOURS, cells, strict=True):
            ui.label(f"{words} {self._leads[verdict] / total:.0%}", cell, style.BODY, colour, "centre", "display")

    def _draw_deaths(self, ui: Ui, rect: Rect) -> None:
        causes = self._review.deaths.by_cause
        if not causes:
            _draw_nothing(ui, rect, "You never died.")
            return
        if len(causes) > _MOST_ROWS:
            causes[_MOST_ROWS - 1 :] = [("Other", sum(count for _, count in causes[_MOST_ROWS - 1 :]))]
        total = sum(count for _, count in causes)
        ui.text(plural(total, "death"), rect.right, rect.y - 24, 14, style.MUTED, "right")
        for (cause, count), row in zip(causes, rect.rows(28, 3), strict=False):
            name, bar, figure = row.columns(10.4, 4.4, 1.8)
            ui.label(cause, name, style.SMALL)
            ui.bar(bar.centred(bar.w, 12), count / total, style.BAD)
            ui.label(str(count), figure, style.SMALL, align="right")

    def _draw_movement(self, ui: Ui, rect: Rect) -> None:
        room = ui.panel(rect, "Movement")
        picker = Rect(room.right - 250, rect.y + 14, 250, 32)
        self._tier = ui.choice("", picker, self._tier, LADDER, lambda tier: f"Beside {tier.capitalize()}", name="Tier")
        map = self._review.rules.map.name
        own = self._review.movement.figures
        theirs = figures_of(self._tier, map).movement
        note, room = room.cut_bottom(16, 0)
        for (figure, (title, show)), row in zip(_MOVEMENT.items(), room.rows(31, 3), strict=False):
            name, bars, yours, its = row.columns(7, 10, 2.4, 2.4)
            values = getattr(own, figure), getattr(theirs, figure)
            ui.label(title, name, style.SMALL)
            lines = bars.centred(bars.w, 22).rows(10, 2)
            for value, cell, colour in zip(values, (yours, its), (style.ACCENT, style.COOL), strict=True):
                ui.bar(next(lines), value / (max(values) or 1), colour)
                ui.label(show(value), cell, style.SMALL, colour, "right")
        where = f"on {map}" if is_measured_on(map) else "on the game's own maps"
        taken = ui.label("You", note, 14, style.ACCENT)
        ui.label(f"{self._tier.capitalize()}, in deathmatch {where}", note.cut_left(taken, 16).rest, 14, style.COOL)


def _most_used_first(entry: tuple[str, WeaponTally]) -> tuple[int, int, int, str]:
    weapon, tally = entry
    return -tally.damage, -tally.shots, -tally.taken, weapon


def _draw_nothing(ui: Ui, rect: Rect, words: str) -> None:
    ui.label(words, rect.moved(0, -14), style.SMALL, style.MUTED, "centre", "plain")
