"""Words for how a fighter died, for the kill feed and the death card."""

import math
from typing import NamedTuple

from components.config import Rules
from components.events import BY_RULE, FALL, GAVE_UP, HAZARD, Died
from components.specs.theme import ThemeSpec
from components.tiles import Terrain
from game.common.text import with_article

_AROUND = sorted(((dx, dy) for dx in (0, -0.6, 0.6) for dy in (0, -0.6, 0.6)), key=lambda step: math.hypot(*step))


class Obituary(NamedTuple):
    """With a killer it reads "Ann `verb` Bob `rest`", and with none "Bob `verb` `rest`". "You" fits either place."""

    verb: str
    rest: str = ""

    def of(self, victim: str) -> str:
        """What follows the killer's name."""
        return f"{self.verb} {victim} {self.rest}".strip()

    @property
    def alone(self) -> str:
        """What follows the victim's name."""
        return f"{self.verb} {self.rest}".strip()


def obituary(died: Died, has_killer: bool, rules: Rules, hazard: str, outside: str = "") -> Obituary:
    """`hazard` names the deadly tile where they died, and `outside` a closing ring that they were not in."""
    if died.weapon == FALL:
        return Obituary("knocked" if has_killer else "fell", "off the map")
    if died.weapon == HAZARD:
        hazard = with_article(hazard)
        return Obituary("knocked", f"into {hazard}") if has_killer else Obituary("ran into", hazard)
    if died.weapon == GAVE_UP:
        return Obituary("made", "give up") if has_killer else Obituary("gave up")
    if died.weapon == BY_RULE:
        if has_killer:
            return Obituary("finished", "off")
        return Obituary("got caught", f"outside the {outside}") if outside else Obituary("died", "by this mode's rules")
    weapon = rules.weapons.get(died.weapon)
    means = with_article((weapon and weapon.name) or died.weapon)
    if has_killer:
        return Obituary("got", f"with {means}")
    if weapon and not weapon.blast_radius:
        return Obituary("got hit", f"by a stray shot from {means}")
    return Obituary("got blown up", f"by {means}")


def hazard_near(died: Died, terrain: Terrain, theme: ThemeSpec) -> str:
    """A fighter dies in such a tile, on it or against it. Plain deadly ground is whatever the theme makes it."""
    kinds = (terrain.kind_at(died.x + dx, died.y + dy) for dx, dy in _AROUND)
    kind = next((kind for kind in kinds if kind.kills), None)
    return (kind.spec.name or kind.name) if kind and kind.spec else theme.ground.deadly_name
