"""The weapons that have a place in actions and observations."""

import re

from components.config import Rules
from game.common.weapon_order import in_slot_order
from systems.kinds_in_play import kinds_in_play
from systems.layout import read_layout


def listed_weapons(rules: Rules) -> list[str]:
    """In slot order. An optional one is listed only if a thing in play gives it, or the mode names it anywhere."""
    gifts = [kind.components.gives for kind in kinds_in_play(rules, read_layout(rules.map)).values()]
    mode = rules.mode.model_dump_json(exclude={"name", "description"})
    in_use = {gift.weapon for gift in gifts if gift} | set(re.findall(r"[\w-]+", mode)) | set(rules.mode.weapons)
    listed = [name for name, weapon in rules.weapons.items() if name in in_use or not weapon.optional]
    return in_slot_order(listed, rules)
