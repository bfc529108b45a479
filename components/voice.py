"""What a bot has to say, and what it remembers of having spoken."""

from dataclasses import dataclass, field
from random import Random

from components.specs.lines import LinesSpec


@dataclass(slots=True)
class BotVoice:
    lines: LinesSpec
    chatter: float
    chance: Random  # its own, so that talk never changes play
    wish: str = ""  # what its brain has just asked to say
    said_at: dict[str, int] = field(default_factory=dict)  # the tick at which it last said each line
    streak: int = 0  # kills in this life
    killer: int | None = None  # who last killed it, until that is avenged
    met_in_life: int | None = None  # the latest life in which it saw an enemy
    has_lines: bool = field(init=False)

    def __post_init__(self) -> None:
        self.has_lines = self.chatter > 0 and any(lines for _, lines in self.lines)
