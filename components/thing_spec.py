"""Things: whatever lies about in a match, made from a list of components."""

import inspect
from functools import lru_cache
from typing import Any

from pydantic import create_model

from components.catalogue import component_specs
from components.specs.applicability import given, only
from components.specs.base import Named, Spec, quantity, setting
from components.specs.component import ComponentSpec
from components.specs.pickup import PickupSpec
from components.world.gives import GivesSpec
from components.world.respawn import RespawnSpec


def _components_model() -> type[Spec]:
    specs = component_specs()
    fields: dict[str, Any] = {spec.key: (spec | None, setting(None, inspect.getdoc(spec) or "")) for spec in specs}
    return create_model("ComponentsSpec", __base__=Spec, __module__=__name__, __doc__="Any of these.", **fields)


ComponentsSpec: Any = _components_model()


class ThingSpec(Named):
    """A thing, such as a crate. A map places it by naming it in its `legend`."""

    sprite: str | None = setting(None, "Its picture, by its name in sprites/; else its weapon's.", max_length=60)
    size: float = quantity(1.15, 0.2, 4, "tiles", "Height of its picture. It is hit and touched as a fighter is.")
    components: ComponentsSpec = setting(ComponentsSpec.model_construct(), "What it is made of.")

    applicability = (only("components.body.knockback", given("components.health"), "shots pass through the rest"),)

    def specs_by_key(self) -> dict[str, ComponentSpec]:
        return {key: spec for key, spec in vars(self.components).items() if spec is not None}

    def make_components(self, x: float, y: float) -> list[object]:
        return [spec.make(x, y) for spec in self.specs_by_key().values()]


@lru_cache(maxsize=256)
def pickup_as_thing(pickup: PickupSpec) -> ThingSpec:
    """A pickup's file is short for a thing with `gives` and `respawn`."""
    components = ComponentsSpec.model_construct(
        gives=GivesSpec.model_construct(**{name: getattr(pickup, name) for name in GivesSpec.model_fields}),
        respawn=RespawnSpec.model_construct(after=pickup.respawn),
    )
    return ThingSpec.model_construct(name=pickup.name, sprite=pickup.sprite, components=components)
