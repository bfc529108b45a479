"""Finds every component in components/world/, so that none need be listed anywhere."""

import importlib
import pkgutil
from functools import cache

from components import seen, world
from components.specs.component import ComponentSpec


def declarations() -> dict[str, seen.Declaration]:
    """Of the components that are seen, by name."""
    _import_components()
    return seen.DECLARED


def component_specs() -> list[type[ComponentSpec]]:
    """Of the components that YAML can name."""
    _import_components()
    return sorted(ComponentSpec.__subclasses__(), key=lambda spec: spec.key)


@cache
def _import_components() -> None:
    for module in pkgutil.iter_modules(world.__path__):
        importlib.import_module(f"{world.__name__}.{module.name}")
