"""Sets a drill's medals by what the tiers score."""

import os
from collections.abc import Mapping, Sequence

from components.errors import UserError
from components.specs.drill import MEDAL_TIERS
from components.specs.rule import LARGEST_COUNT
from game.common.files import write_atomically
from game.content.reader import decoded
from game.content.splice import spliced
from game.drills.drill import Drill

LEAST_STEP = 0.05  # share by which a medal is above the one before, where two tiers score alike


def medals_from(scores: Mapping[str, Sequence[int]], floor: int) -> dict[str, int]:
    """Given each tier's scores. A medal is what its tier reaches in three runs of four, and more than `floor`."""
    medals = {}
    least = max(floor, 0) + 1
    for medal, tier in MEDAL_TIERS.items():
        ranked = sorted(scores[tier])
        score = max(ranked[len(ranked) // 4], least)
        if score <= LARGEST_COUNT:
            medals[medal] = score
        least = score + max(round(LEAST_STEP * score), 1)
    return medals


def check_can_be_written(drill: Drill) -> None:
    if not drill.path.is_file():
        raise UserError(f"{drill.path} is in a zip; set the medals in the mod's folder, and pack it again")
    if not os.access(drill.path, os.W_OK):
        raise UserError(f"{drill.path} is read-only, so its medals cannot be written")


def write_medals(drill: Drill, medals: Mapping[str, int]) -> None:
    """The rest of the file stays as it was."""
    text = decoded(drill.path.read_bytes(), str(drill.path))
    for medal, score in medals.items():
        text = spliced(text, ["medals", medal], score)
    write_atomically(drill.path, text.encode())
