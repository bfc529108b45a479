"""All that is counted of one fighter in one match."""

from components.config import Rules
from components.snapshot import Snapshot
from components.specs.weapon import WeaponSpec
from game.coaching.review.aim import AimReview
from game.coaching.review.deaths import DeathReview, HazardNamer
from game.coaching.review.movement import MovementReview
from game.coaching.review.weapons import WeaponReview
from systems.layout import read_layout


class MatchReview:
    def __init__(self, player: int, rules: Rules, name_hazard: HazardNamer = lambda _: "spikes") -> None:
        self.player = player
        self.weapons = WeaponReview(player)
        self.aim = AimReview(player)
        self.movement = MovementReview(player)
        self.deaths = DeathReview(player, name_hazard)
        self.weapon_specs: dict[str, WeaponSpec] = {}  # with those that a reload has since taken away
        self._before: Snapshot | None = None
        self.change_rules(rules)

    def change_rules(self, rules: Rules) -> None:
        from systems.movement.physics import Physics  # it needs numba, which the menu does not wait for

        self.rules = rules
        self.weapon_specs |= rules.weapons
        self.layout = read_layout(rules.map)
        self._physics = Physics(self.layout.terrain, rules.tuning)

    def title_of(self, weapon: str) -> str:
        return self.weapon_specs[weapon].name or weapon

    def watch(self, snapshot: Snapshot) -> None:
        """Once a tick."""
        before = self._before or snapshot
        self._before = snapshot
        is_on = before.phase != "over" and snapshot.phase != "countdown"
        if is_on and self.player in snapshot.players and self.player in before.players:
            self.weapons.watch(before, snapshot)
            self.aim.watch(snapshot, self.rules, self._physics)
            self.movement.watch(snapshot, self.rules, self._physics)
            self.deaths.watch(before, snapshot, self.rules)
