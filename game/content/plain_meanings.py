"""Spells out what a file plainly means, before it is laid over its parent. What is unclear is left for a warning."""

from typing import Any

from components.specs.phrase import is_unfinished
from components.specs.weapon import WeaponSpec
from components.units import TICK, ticks
from game.content.nodes import Node

SLOWER_WEAPON = 2  # times its parent's `delay`, past which a weapon is not meant to keep the parent's quick click
_SIZES_OF_VIEW = {"circle": {"radius"}, "rectangle": {"width", "height"}}


def weapon_as_meant(node: Node, parent: Node | None) -> Node:
    own = node.children()
    inherited = parent.children() if parent else {}
    if "delay" in own and "click_delay" not in own and "click_delay" in inherited:
        delay = _figure("delay", own)
        if delay > SLOWER_WEAPON * _figure("delay", inherited):
            node = node.with_entries({"click_delay": own["delay"].holding(None)})
    return _with_range_spelt_out(node, inherited | own) if "range" in own else node


def _with_range_spelt_out(node: Node, entries: dict[str, Node]) -> Node:
    """Only a beam has a range of its own."""
    tiles = _figure("range", entries)
    match entries["behaviour"].value if "behaviour" in entries else "bullet":
        case "bullet" if "lifetime" not in node.value:
            flight = max(ticks(tiles / _figure("speed", entries)), 1) * TICK
            figures = {"lifetime": round(flight, 2)}
            if "speed" not in node.value:  # so that whole ticks take it just so far
                figures["speed"] = round(tiles / flight, 2)
        case "swing" if "reach" not in node.value:
            figures = {"reach": tiles}
        case _:
            return node
    if tiles != entries["range"].value or not all(map(_is_allowed, figures, figures.values())):
        return node
    return node.without("range").with_entries({key: entries["range"].holding(it) for key, it in figures.items()})


def _figure(key: str, entries: dict[str, Node]) -> float:
    """The default, where a weapon's is missing or faulty."""
    value: Any = entries[key].value if key in entries else None
    return value if _is_allowed(key, value) else WeaponSpec.model_fields[key].default


def _is_allowed(key: str, value: Any) -> bool:
    lowest, highest = WeaponSpec.model_fields[key].metadata
    return isinstance(value, int | float) and lowest.ge <= value <= highest.le


def bot_as_meant(node: Node, _parent: Node | None) -> Node:
    return node.changed_at("senses", _with_shape_of_view)


def _with_shape_of_view(senses: Node) -> Node:
    written = senses.children()
    shapes = [shape for shape, sizes in _SIZES_OF_VIEW.items() if sizes & written.keys()]
    if "shape" in written or len(shapes) != 1:
        return senses
    return senses.with_entries({"shape": Node(shapes[0], senses.label)})


def brain_as_meant(node: Node, _parent: Node | None) -> Node:
    for route in ("states.*", "states.*.exits"):
        node = node.changed_at(route, with_phrases_whole)
    return node.changed_at("nodes.*", _node_with_phrases_whole)


def _node_with_phrases_whole(node: Node) -> Node:
    return with_phrases_whole(node).changed_at("*.*", _node_with_phrases_whole)


def with_phrases_whole(mapping: Node) -> Node:
    """In `{do: add(streak, 2)}`, YAML takes `2)` for a key."""
    if not isinstance(mapping.value, dict):
        return mapping
    joined: dict[str, Node] = {}
    last = ""
    for key, child in mapping.value.items():
        if last and is_unfinished(joined[last].value) and child.value is None:
            joined[last] = joined[last].holding(f"{joined[last].value}, {key}")
        else:
            joined[key] = child
            last = key
    return mapping.holding(joined)
