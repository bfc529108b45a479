"""Quick play's turn of maps and characters: whichever the player has not met for longest."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pydantic import Field

from components.layout import Layout
from components.specs.bot import BotSpec
from components.specs.lines import LinesSpec
from game.coaching.strength import can_fight
from game.content import DEFAULT_MAP, Content
from game.content.mods import personal_mod
from game.progress import ProgressRecord
from systems.layout import read_layout

OPPONENTS = 3
LARGEST_MAP = 5000  # tiles; on more, four fighters seldom meet
MOST_PERIL = 0.3  # for a beginner, who would die more by falling than by fighting
SURE_FOOTED = 2  # the level from which any map will do
REMEMBERED = 50
STAND_IN = "casual"  # for when mods leave too few characters


class QuickMatch(NamedTuple):
    map: str
    bots: tuple[str, ...]


class Rotation(ProgressRecord):
    kind = "quick_play"
    maps: list[str] = Field(default_factory=list)  # the latest last
    bots: list[str] = Field(default_factory=list)

    def deal(self, content: Content, dice: Random, level: float) -> QuickMatch:
        """The first is on the map behind the menu, which is ready to play."""
        maps = [name for name in content.arenas() if _is_for_quick_play(content, name, level)]
        chosen = _stalest(maps, self.maps, 1, dice) if self.maps else []
        map = chosen[0] if chosen else DEFAULT_MAP
        characters = [name for name, spec in content.all("bots").items() if is_character(spec)]
        bots = _stalest(characters, self.bots, OPPONENTS, dice)
        self.maps = [*self.maps, map][-REMEMBERED:]
        self.bots = [*self.bots, *bots][-REMEMBERED:]
        return QuickMatch(map, (*bots, *[STAND_IN] * (OPPONENTS - len(bots))))


def is_character(bot: BotSpec) -> bool:
    """One with a colour and lines of its own. A learner is left out, since each change of level would blank it."""
    has_lines = any(getattr(bot.lines, occasion) for occasion in LinesSpec.model_fields)
    return bool(bot.colour) and has_lines and bot.brain != "adaptive" and can_fight(bot)


def _is_for_quick_play(content: Content, name: str, level: float) -> bool:
    """What the editor saves may be half made."""
    built = content.library.named("maps", name)
    if built.source.mod == personal_mod():
        return False
    layout = read_layout(built.spec)
    return layout.width * layout.height <= LARGEST_MAP and (level >= SURE_FOOTED or peril_of(layout) <= MOST_PERIL)


def peril_of(layout: Layout) -> float:
    """The share of its columns in which a fall from the height of the lowest spawn ends in death."""
    height = int(min(spawn.position[1] for spawn in layout.spawns))
    perilous = 0
    for column in layout.tiles[height::-1].T.tolist():
        passed = (layout.kinds[tile] for tile in column)
        landing = next((kind for kind in passed if kind.floor or kind.kills), None)
        perilous += landing is None or landing.kills
    return perilous / layout.width


def _stalest(names: Sequence[str], met: Sequence[str], count: int, dice: Random) -> list[str]:
    """Drawn from the half that were met longest ago, so that the same ones do not always come together."""
    last_met = {name: turn for turn, name in enumerate(met)}
    shuffled = dice.sample(list(names), len(names))
    stale = sorted(shuffled, key=lambda name: last_met.get(name, -1))[: max(count, len(names) // 2)]
    return dice.sample(stale, min(count, len(stale)))
