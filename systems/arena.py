"""The parts of a match that stay the same until the rules change."""

from components.config import Rules
from components.errors import UserError
from components.layout import Area
from components.units import Point, ticks
from systems.layout import read_layout
from systems.movement.physics import Physics
from systems.objectives import objective_of
from systems.prospects.appraiser import Appraiser
from systems.shot_legs import ShotLegs
from systems.spawn_points.sides import spawns_by_side


class Arena:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.layout = read_layout(rules.map)
        self.objective = objective_of(rules.mode)
        if not self.layout.spawns:
            raise UserError("the map has no spawn; put an S on it")
        if fault := self.objective.map_fault(self.layout):
            raise UserError(fault)
        self.time_limit = ticks(rules.mode.time_limit)  # in ticks
        self.kinds = rules.thing_kinds()
        self.spawns = spawns_by_side(self.layout, rules)
        self.callouts: dict[int, str] = {}  # team talk: the role that each bot has claimed
        self.physics = Physics(self.layout.terrain, rules.tuning)
        self.shot_legs = ShotLegs(self.physics)
        # Where the mode's zones lie, and where its rules may put things. Only a match that plays the rules finds them.
        self.zones: dict[str, tuple[Area, ...]] = {}
        self.open_spots: tuple[Point, ...] = ()
        self.appraiser = Appraiser(rules)  # of deeds, for all the bots
        self._by_role = {name: rules.as_role(name) for name in rules.mode.roles}

    def rules_for(self, role: str) -> Rules:
        return self._by_role.get(role, self.rules)
