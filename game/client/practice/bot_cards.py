"""Bots as the menus show them: a face and a strength."""

from collections.abc import Collection, Mapping
from functools import cache, partial
from itertools import cycle
from typing import NamedTuple

from PIL.Image import Image

from components.colours import ALIKE, FIGHTER_COLOURS, colour_gap
from components.specs.bot import BotSpec
from game.client.scene import pictures
from game.client.scene.colours import rgb
from game.client.scene.crests import crest_of
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.levels import RUNGS, TOP, ladder_of, rung_at
from game.coaching.strength import strength_of
from game.content import Content

_FACE_PIXELS = 216
_PIP_COLOURS = (style.GOOD, style.GOOD, style.ACCENT, style.ACCENT, style.BAD)
_PIP_GAP = 3


class BotLook(NamedTuple):
    colour: str
    crest: str


_PLAIN_LOOKS = [BotLook(colour, crest_of("", number)) for number, colour in enumerate(FIGHTER_COLOURS)]


def card_looks(bots: Mapping[str, BotSpec]) -> dict[str, BotLook]:
    """Those with no colour of their own take the spare looks in turn. The tiers go first, so that theirs hold."""
    looks = {name: BotLook(spec.colour, spec.crest or crest_of("", 0)) for name, spec in bots.items() if spec.colour}
    plain = sorted((name for name in bots if name not in looks), key=lambda name: name not in RUNGS)
    for name, spare in zip(plain, cycle(_spare_looks(looks.values()) or _PLAIN_LOOKS)):
        looks[name] = BotLook(spare.colour, bots[name].crest or spare.crest)
    return looks


def _spare_looks(taken: Collection[BotLook]) -> list[BotLook]:
    """Those that would not be mistaken for a character, nor clash with the colour that a player starts with."""

    def is_spare(look: BotLook) -> bool:
        rivals = [other.colour for other in taken if other.crest == look.crest]
        return colour_gap(look.colour, [FIGHTER_COLOURS[0], *rivals]) >= ALIKE

    return list(filter(is_spare, _PLAIN_LOOKS))


class BotCards:
    def __init__(self, content: Content) -> None:
        self.specs: dict[str, BotSpec] = content.all("bots")
        self.ladder = ladder_of(content)
        self.strength = cache(self._strength)
        self._looks = card_looks(self.specs)
        self._portrait = partial(pictures.portrait, content)
        self._faces: dict[BotLook, Image] = {}
        self._painted_at = -1.0

    def weakest_first(self) -> list[str]:
        """Those that never fire come last."""
        return sorted(self.specs, key=lambda bot: (self.strength(bot) is None, self.strength(bot) or 0))

    def draw_face(self, ui: Ui, rect: Rect, bot: str, tint: style.Rgba = style.TEXT) -> None:
        if bot in self._looks:
            self.draw_fighter(ui, rect, *self._looks[bot], tint)

    def draw_fighter(self, ui: Ui, rect: Rect, colour: str, crest: str, tint: style.Rgba = style.TEXT) -> None:
        """A face takes about a frame to paint, so only one is painted in each."""
        look = BotLook(colour, crest)
        if look not in self._faces and self._painted_at != ui.time:
            self._painted_at = ui.time
            self._faces[look] = self._portrait(rgb(colour), "", _FACE_PIXELS, crest=crest)
        if look in self._faces:
            ui.icon(self._faces[look], rect, tint)

    def _strength(self, bot: str) -> float | None:
        return strength_of(self.specs[bot], self.ladder) if bot in self.specs else None


def strength_words(level: float | None) -> str:
    return "Never fires" if level is None else f"Strength {level:.1f}, like {rung_at(level).capitalize()}"


def draw_strength(ui: Ui, rect: Rect, level: float | None) -> None:
    """A pip for each level."""
    for index, pip in enumerate(rect.equal_columns(TOP, _PIP_GAP)):
        ui.bar(pip, (level or 0) - index, _PIP_COLOURS[index])
