"""The parts of a match that stay the same until the rules change."""

from components.config import Rules
from components.errors import UserError
from components.units import TEAMS
from systems.layout import read_layout
from systems.movement.physics import Physics
from systems.spawn_points.sides import spawns_by_side


class Arena:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.layout = read_layout(rules.map)
        if not self.layout.spawns:
            raise UserError("the map has no spawn; put an S on it")
        if rules.mode.goal == "captures" and sorted(flag.team for flag in self.layout.flags) != sorted(TEAMS):
            raise UserError("capture the flag needs a map with one red flag (R) and one blue flag (B)")
        self.spawns = spawns_by_side(self.layout, rules)
        self.callouts: dict[int, str] = {}  # team talk: the role that each bot has claimed
        self.physics = Physics(self.layout.tiles, rules.tuning)
