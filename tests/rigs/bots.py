"""Bots in a drawn match."""

from functools import cache

from components.config import Seat
from components.specs.bot import BotSpec
from components.world.body import Perished
from components.world.health import Health
from game.content import load_content
from systems.world import add
from tests.rigs.arena import DrawnMatch

content = cache(load_content)


def merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: merged(base.get(key), value) for key, value in changes.items()}


def bot_spec(name="ace", do=None, **changes):
    """A shipped bot with some fields changed. With `do`, its whole brain is those actions."""
    figures = content().bot(name).model_dump() | {"variation": 0}
    if do:
        figures |= {"brain": "fsm", "fsm": {"states": {"only": {"do": do}}}}
    return BotSpec(**merged(figures, changes))


def hall(row, height=9):
    """A closed room with one row of things on its floor."""
    return "\n".join(["#" * len(row), *["." * len(row)] * height, row, "#" * len(row)])


class BotMatch(DrawnMatch):
    """`bots` gives a spec to some of the fighters. The others stay puppets."""

    def __init__(self, picture, bots, **settings):
        super().__init__(picture, **{"time_limit": 0, **settings})
        for player, spec in bots.items():
            self.match.change_seat(player, Seat(f"P{player}", bot="bot", spec=spec))
        self.bots = {player: self.match.bot(player) for player in bots}
        self.bot = next(iter(self.bots.values()))
        self.mind = self.bot.mind

    def sample(self, seconds, read):
        values = []
        for _ in range(round(seconds * 50)):
            self.wait()
            values.append(read())
        return values

    def kill(self, player):
        add(self.fighters[player].entity, Perished())

    def hurt(self, player, points):
        self.fighters[player].part(Health).points -= points
