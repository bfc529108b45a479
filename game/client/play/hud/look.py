"""What the parts of the HUD share: plates, players' colours, and pictures of things."""

import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from PIL.Image import Image

from components.config import Rules
from components.scoreboard import PlayerView
from components.units import TEAMS, TICK_RATE, Team
from components.world.effects import EffectBook
from game.client.scene import pictures
from game.client.scene.colours import Rgb, fighter_colour
from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import Content

MARGIN = 20
PLATE = style.faded(style.INK, 0.8)
_PICTURE_HEIGHT = 216


def plate(ui: Ui, rect: Rect, colour: style.Rgba = PLATE) -> None:
    ui.rect(rect, colour, 7, slant=style.SLANT)


def draw_notice(ui: Ui, text: str, top: float, colour: style.Rgba, size: int = 20) -> None:
    """One line on a plate, centred on the screen."""
    width = min(measure(text, size, "display") + 2 * size, ui.screen.w - 2 * MARGIN)
    box = Rect(ui.screen.cx - width / 2, top, width, size + 16)
    plate(ui, box)
    ui.text(text, ui.screen.cx, box.cy, size, colour, "centre", "display", width=width - size)


def name_colour(player: PlayerView) -> style.Rgba:
    """The fighter's colour, made light enough to read on a plate."""
    if player.team:
        return style.TEAM[player.team]
    return light_colour(fighter_colour(player))


@lru_cache(maxsize=512)
def light_colour(colour: Rgb) -> style.Rgba:
    red, green, blue = (round(part * 0.7 + 76) for part in colour)
    return red, green, blue, 255


def count_text(value: float) -> str:
    """A counter, with no more decimals than it needs."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def whole_seconds(ticks: int) -> int:
    """Rounded up, as a countdown shows them."""
    return math.ceil(ticks / TICK_RATE)


def clock_text(ticks: int) -> str:
    minutes, seconds = divmod(whole_seconds(ticks), 60)
    return f"{minutes}:{seconds:02}"


class Icons:
    """Pictures made once for a match's rules."""

    def __init__(self, content: Content, rules: Rules) -> None:
        self.content = content
        self.rules = rules
        self.effects = EffectBook(rules.effects)
        self.weapons = {name: pictures.weapon_icon(content, spec, 96) for name, spec in rules.weapons.items()}
        self.flag: Callable[[Team], Image] = cache(lambda team: pictures.flag_icon(content, team, _PICTURE_HEIGHT))
        self.thing: Callable[[str], Image] = cache(lambda kind: pictures.thing_icon(content, rules, kind, 96))
        self._portrait = cache(partial(pictures.portrait, content))

    def make_ahead(self, players: Iterable[PlayerView]) -> None:
        """For a worker. Each takes longer than a frame can spare, and the death card wants one without warning."""
        for player in players:
            self.portrait(player)
        for team in TEAMS if self.rules.mode.flags else ():
            self.flag(team)

    def portrait(self, player: PlayerView) -> Image:
        return self._portrait(fighter_colour(player), player.team, _PICTURE_HEIGHT, player.player, player.crest)
