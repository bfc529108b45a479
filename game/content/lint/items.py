"""Weapons, pickups, things and themes that lack what would make them act."""

from collections.abc import Iterator

from components.specs.mode import ModeSpec
from components.specs.pickup import PickupSpec
from components.world.gives import GivesSpec
from game.content.library import Library
from game.content.lint.maps import modes_and_drills
from game.content.nodes import Route
from game.content.problems import quoted
from game.content.references import Built
from systems.ammunition import does_harm
from systems.phrases.flaws import Flaw
from systems.rules.rulebook import rulebook_of

SHORTEST_FLIGHT = 1  # tiles
A_REFILL = 999  # points
_FULL_AT = {"health": "health", "armour": "max_armour"}  # what is given, and the mode's key that limits it
_GIVES_NOTHING = "gives nothing, so no one can take it; add `health`, `armour`, `weapon` or `effect`"


def weapon_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    weapon = built.spec
    entries = built.node.children()
    pushes = weapon.knockback or weapon.recoil or weapon.blast_push
    is_idle = not (does_harm(weapon) or weapon.blast_damage or pushes or weapon.effect or weapon.leaves)
    if is_idle and not _is_named_by_a_rule(built, "weapon", library):
        yield Flaw(
            ("damage",), "this weapon does nothing to what it hits; give it `damage`, `knockback` or an `effect`"
        )
    if weapon.pellets > 1 and not weapon.spread:
        yield Flaw(("pellets",), "with no `spread`, the pellets fly as one; add such as `spread: 15`")
    is_flying_shot = weapon.behaviour in ("bullet", "grenade") and not (weapon.leaves or weapon.blast_radius)
    if is_flying_shot and weapon.damage and weapon.flight < SHORTEST_FLIGHT:
        text = f"by its `speed`, `lifetime` and `gravity`, a shot goes only {weapon.flight:.1f} tiles"
        yield Flaw(("speed",), f"{text}; raise `speed` or `lifetime`")
    is_slowed = any(parent.spec.delay < weapon.delay for parent in built.parents)
    if is_slowed and weapon.click_delay and not built.has_written(entries["click_delay"]):
        text = f"clicking still fires every {weapon.click_delay:g} s, by the `click_delay` that is inherited"
        yield Flaw(("delay",), f"{text}; give that too, or set it to null")
    if weapon.leaves and weapon.blast_radius and not _explodes(weapon.leaves, library):
        text = f"the blast waits for {quoted(weapon.leaves)} to explode, which it never does"
        yield Flaw(("leaves",), f"{text}; leave a thing that has `explodes`, or remove the blast")


def pickup_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    yield from _past_full(built.spec, (), library)
    if _is_empty(built.spec) and not _is_named_by_a_rule(built, "thing", library):
        yield Flaw((), f"this {_GIVES_NOTHING}")


def thing_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    parts = built.spec.components
    if parts.gives:
        yield from _past_full(parts.gives, ("components", "gives"), library)
    if parts.gives and _is_empty(parts.gives):
        yield Flaw(("components", "gives"), f"this {_GIVES_NOTHING}")
    only_vanishes = parts.proximity and not (parts.explodes or parts.drops)
    if only_vanishes and not _is_named_by_a_rule(built, "thing", library):
        yield Flaw(("components", "proximity"), "when it is set off, it only vanishes; add `explodes` or `drops`")


def theme_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    theme = built.spec
    for kind in theme.tile_tops.keys() - theme.tiles.keys():
        tile = library.working("tiles").get(kind)
        if not (tile and tile.spec.sprite):
            yield Flaw(("tile_tops", kind), f"only a kind with a picture has a top; add {quoted(kind)} to `tiles` too")


def _past_full(gift: PickupSpec | GivesSpec, route: Route, library: Library) -> Iterator[Flaw]:
    """The most that can be written plainly stands for a full refill."""
    for key, limit in _FULL_AT.items():
        points = getattr(gift, key)
        if ModeSpec.model_fields[limit].default < points < A_REFILL and points > _highest(limit, library):
            text = f"a pickup never takes a fighter past full {key}; for more, raise {quoted(limit)} in the mode"
            yield Flaw((*route, key), text)


def _highest(key: str, library: Library) -> float:
    """In any mod's mode, drill or role, or on any map."""
    files = (*library.working("modes").values(), *library.working("drills").values())
    modes = [built.spec for built in files if not built.source.is_built_in]
    roles = [role for mode in modes for role in mode.roles.values()]
    maps = [built.spec for built in library.working("maps").values()]
    return max((getattr(each, key, None) or 0 for each in (*modes, *roles, *maps)), default=0)


def _is_empty(gift: PickupSpec | GivesSpec) -> bool:
    return not (gift.health or gift.armour or gift.weapon or gift.effect)


def _explodes(name: str, library: Library) -> bool:
    thing = library.working("things").get(name)
    return thing is not None and thing.spec.components.explodes is not None


def _is_named_by_a_rule(built: Built, noun: str, library: Library) -> bool:
    """Then the rule may be what makes it act."""
    return any(built.source.name in rulebook_of(mode).names(noun) for mode in modes_and_drills(library))
