"""A drill that is ready to play."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from components.config import Rules
from components.specs.drill import DrillSpec
from game.content import Content
from systems.kinds_in_play import weapons_named_by

PLAYER = 0
# Keys that change no score.
_OF_DRILL = {"name", "description", "tip", "keys", "order", "medals", "countdown", "map"}
_OF_WEAPON = {"name", "description", "slot", "colour", "sprite", "shot_sprite", "trail", "sound"}


@dataclass(frozen=True)
class Drill:
    name: str
    source: str  # the name or path to read it from again
    path: Path
    spec: DrillSpec
    rules: Rules

    @cached_property
    def edition(self) -> str:
        """The same for as long as scores can be compared: while its rules, ground, tuning and weapons are."""
        rules = self.rules
        weapons = sorted(set(weapons_named_by(rules.mode)))
        parts = [
            self.spec.model_dump_json(exclude=_OF_DRILL, exclude_defaults=True),
            self.spec.map.model_dump_json(include={"tiles", "legend", "zones"}, exclude_defaults=True),
            rules.tuning.model_dump_json(exclude_defaults=True),
            *(rules.weapons[name].model_dump_json(exclude=_OF_WEAPON, exclude_defaults=True) for name in weapons),
        ]
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:12]


def load_drill(content: Content, name_or_path: str) -> Drill:
    built = content.library.find("drills", name_or_path)
    spec: DrillSpec = built.spec
    map = spec.map.model_copy(update={"name": spec.map.name or spec.name})
    return Drill(built.source.name, name_or_path, built.source.path, spec, content.rules(map, spec.as_mode()))


def drill_names(content: Content) -> list[str]:
    """As they are listed."""
    drills = content.all("drills")
    return sorted(drills, key=lambda name: drills[name].order)
