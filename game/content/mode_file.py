"""What a mode's file may say in short, or in any letter case."""

from typing import Any

from components.specs.mode import GOALS
from game.content.nodes import Node, merged
from game.content.plain_meanings import with_phrases_whole
from game.content.problems import Place
from game.content.references import stem_of

TABLES = ("rules", "zones", "counters", "roles", "effects", "swap")


def spelled_out(node: Node, parent: Node | None) -> Node:
    """Before it is laid over its parent. `goal` stands for some rules, and a mode that gives neither counts kills."""
    entries = node.children()
    node = node.with_entries({key: _with_plain_keys(entries[key]) for key in TABLES if key in entries})
    node = node.changed_at("swap.*", _plain_name).changed_at("rules.*", with_phrases_whole)
    goal = entries.get("goal")
    if goal is None and not parent and "rules" not in entries:
        goal = Node("kills", node.place)
    if goal is None or not isinstance(goal.value, str) or goal.value not in GOALS:
        return node
    return merged(_as_node(GOALS[goal.value], goal.place), node)


def _with_plain_keys(table: Node) -> Node:
    if not isinstance(table.value, dict):
        return table
    return table.holding({key.strip().lower(): child for key, child in table.value.items()})


def _plain_name(name: Node) -> Node:
    return name.holding(stem_of(name.value)) if isinstance(name.value, str) else name


def _as_node(value: Any, place: Place) -> Node:
    if isinstance(value, dict):
        return Node({key: _as_node(inner, place) for key, inner in value.items()}, place)
    return Node(value, place)
