"""Which theme a map wears, and how much of it each graphics quality shows."""

from dataclasses import dataclass

from components.errors import UserError
from components.specs.map import MapSpec
from components.specs.theme import DEFAULT_THEME, ThemeSpec
from game.content import Content


@dataclass(frozen=True, slots=True)
class Detail:
    full_sky: bool
    strata: int  # darker layers within the rock
    decorations: float  # share of the theme's chances
    weather: float
    particles: float


DETAILS = {
    "low": Detail(full_sky=False, strata=1, decorations=0, weather=0, particles=0.5),
    "default": Detail(full_sky=True, strata=3, decorations=1, weather=1, particles=1),
    "high": Detail(full_sky=True, strata=3, decorations=1.4, weather=2, particles=1.6),
}


def theme_of(content: Content, spec: MapSpec) -> ThemeSpec:
    """A replay or a server may name a theme that is not installed; the default then serves."""
    for name in (spec.theme, DEFAULT_THEME):
        try:
            if name:
                return content.theme(name)
        except UserError:
            continue
    return ThemeSpec()
