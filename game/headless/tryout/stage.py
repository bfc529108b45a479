"""The small map on which bots and weapons are tried, and the game's own bots that they meet there."""

from collections.abc import Sequence
from itertools import cycle

from components.config import Rules, Seat
from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from components.units import TEAMS
from game.content import Content

# It is wider than a view, and has cover, so that enemies are lost as well as found.
_TILES = """\
######################################################################
#....................................................................#
#....................................................................#
#....................................................................#
#..................................l.................................#
#...............................#######..............................#
#....................................................................#
#..........S..1..........................................2..S........#
#.......=========.......s.....................g......=========.......#
#.....................#####.................#####....................#
#....................................................................#
#..................................#.................................#
#.R.r..r..+.....a...S......3.....+.#.+.....4......S...a.....+..b..b.B#
######################################################################
"""
_SLOTS = "1234"
_USUAL_ITEMS = ("speed", "shield")


def staged(content: Content, mode: ModeSpec, items: Sequence[str] = ()) -> Rules:
    """With the first few of these weapons, pickups or things lying about."""
    legend = dict(zip(_SLOTS, cycle([*items, *_USUAL_ITEMS])))
    return content.rules(MapSpec(name="Stage", tiles=_TILES, legend=legend), mode)


def own_seats(content: Content, bots: Sequence[str], teams: bool = False) -> list[Seat]:
    """The game's own bots, as no mod has changed them. In teams they are red and blue by turns."""
    own = content.without_mods()
    return [own.seat(bot, team if teams else "") for bot, team in zip(bots, cycle(TEAMS))]
