"""A drill that is ready to play."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from components.config import Rules
from components.specs.drill import DrillSpec
from game.content import Content
from game.progress.fingerprint import MESSAGES, changed_keys, fingerprint, rules_without

PLAYER = 0
EDITION_LETTERS = 12
_NO_PART_OF_PLAY = {"countdown", "goal", "tuning", "outranks_maps", "swap"}  # or already worked into the rest


@dataclass(frozen=True)
class Drill:
    name: str
    source: str  # the name or path to read it from again
    path: Path
    spec: DrillSpec
    rules: Rules

    @cached_property
    def edition(self) -> str:
        """The same for as long as scores can be compared."""
        facts = {key: value for key, value in changed_keys(self.rules.mode).items() if key not in _NO_PART_OF_PLAY}
        facts["rules"] = rules_without(self.rules, *MESSAGES)
        return fingerprint(self.rules, facts)[:EDITION_LETTERS]


def load_drill(content: Content, name_or_path: str) -> Drill:
    built = content.library.find("drills", name_or_path)
    spec: DrillSpec = built.spec
    map = spec.map.model_copy(update={"name": spec.map.name or spec.name})
    return Drill(built.source.name, name_or_path, built.source.path, spec, content.rules(map, spec.as_mode()))


def drill_names(content: Content) -> list[str]:
    """As they are listed."""
    drills = content.all("drills")
    return sorted(drills, key=lambda name: drills[name].order)
