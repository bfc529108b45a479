"""The rules of the training room."""

from dataclasses import dataclass
from pathlib import Path

from components.config import Rules
from game.client.practice.plan import PracticePlan
from game.client.shell.settings import Dummies
from game.common.weapon_order import in_slot_order
from game.content import Content

ROOM = str(Path(__file__).with_name("room.yaml"))
_MODE = str(Path(__file__).with_name("mode.yaml"))
_MOST_WEAPONS = 20  # that a mode may start with


@dataclass(frozen=True)
class TrainingPlan(PracticePlan):
    dummies: Dummies = "still"

    @property
    def played_rules(self) -> Rules:
        rules = super().played_rules
        endless = {name: weapon.model_copy(update={"ammo": 0}) for name, weapon in rules.weapons.items()}
        held = tuple(in_slot_order(endless, rules)[:_MOST_WEAPONS])
        return rules.model_copy(update={"weapons": endless}).with_mode(weapons=held)


def training_plan(content: Content, map: str = ROOM, dummies: Dummies = "still") -> TrainingPlan:
    return TrainingPlan(content.rules(map, _MODE), free=True, map=map, mode=_MODE, dummies=dummies)
