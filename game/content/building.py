"""Builds one file into its spec: reads it, lays it over what it extends, looks up its names and validates it."""

import os
from collections.abc import Iterator
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from components.specs.mode import ModeSpec
from components.suggestions import suggestion
from components.thing_spec import ThingSpec
from game.content.assets import asset_fault
from game.content.bot_checks import brain_mix_ups
from game.content.inheritance import Inheritance
from game.content.kinds import KINDS
from game.content.map_checks import BUILT_IN_MEANINGS
from game.content.map_file import check_map
from game.content.mode_checks import mode_faults
from game.content.mods import Source, default_title
from game.content.nodes import Node
from game.content.problems import ContentError, Place, Problem, in_order_of_mending, quoted, refusal
from game.content.reader import read_bytes, read_file
from game.content.references import Built, Chain, FileFinder, References, stem_of
from game.content.theme_file import check_theme
from game.content.thing_checks import flag_faults
from game.content.validation import validate
from systems.phrases.flaws import Flaw


class SpecBuilder:
    """For one use. `chain` ends with `source`, after the files that are waiting for it."""

    def __init__(self, finder: FileFinder, source: Source, chain: Chain = ()) -> None:
        self._finder = finder
        self._source = source
        self._kind = KINDS[source.kind]
        self._place = Place(str(source.path))
        self._problems: list[Problem] = []
        self._references = References(finder, source, chain, self._problems)
        self._inheritance = Inheritance(source, self._references, self._problems)

    def build(self, text: str | None = None) -> Built:
        """`text` stands in for what the file holds."""
        if _links_outside_its_mod(self._source):
            raise refusal(self._place, "this links to a file outside its mod; put a copy here instead")
        if not self._kind.spec:
            return self._build_asset()
        node = self._inheritance.resolve(self._read(text), self._kind)
        if isinstance(node.value, dict):
            node = self._with_name(node)
            node = self._references.respelled(node, self._kind)
            node = self._check_by_kind(node)
        spec = self._validate(node)
        if not all(problem.warning for problem in self._problems):
            raise ContentError(in_order_of_mending(self._problems))
        return Built(self._source, node, spec, tuple(self._problems), tuple(self._inheritance.parents))

    def _build_asset(self) -> Built:
        path = self._source.path
        if not self._source.is_built_in:
            fault = asset_fault(self._kind.folder, path)
            if fault:
                raise refusal(self._place, fault)
        return Built(self._source, Node(None, self._place), path)

    def _read(self, text: str | None) -> Node:
        if text is None:
            return read_file(self._source.path, self._problems)
        return read_bytes(text.encode(), self._place.file, self._problems)

    def _with_name(self, node: Node) -> Node:
        """A thing that is given no name takes its file's."""
        name = node.children().get("name")
        if "name" not in self._kind.model.model_fields or (name and name.value):
            return node
        return node.with_entries({"name": Node(default_title(self._source.path.stem), self._place)})

    def _check_by_kind(self, node: Node) -> Node:
        """The checks that need to see how the file was written, and not only its values."""
        if self._kind.folder == "maps":
            return check_map(node, self._references, self._problems)
        if self._kind.folder == "drills":
            return node.changed_at("map", self._check_own_map)
        if self._kind.folder == "themes":
            return check_theme(node, self._references, self._problems)
        if self._kind.folder == "things":
            return node.changed_at("components.drops.thing", self._check_drop)
        if self._kind.folder == "weapons":
            return node.changed_at("leaves", self._check_leaving)
        if self._kind.folder == "bots" and not self._inheritance.lacks_parent:
            self._problems.extend(brain_mix_ups(node, self._finder.sources("brains")))
        return node

    def _check_own_map(self, map: Node) -> Node:
        return check_map(map, self._references, self._problems) if isinstance(map.value, dict) else map

    def _check_drop(self, name: Node) -> Node:
        """What is dropped is not built here, since it may drop this in turn."""
        return self._check_name(name, [*self._references.item_names(), self._source.name], "pickup, weapon or thing")

    def _check_leaving(self, name: Node) -> Node:
        """Nor is what a weapon leaves, since that may have this weapon's blast."""
        names = [*self._references.names_of("things"), *self._references.names_of("pickups")]
        return self._check_name(name, names, "thing or pickup")

    def _check_name(self, name: Node, names: list[str], noun: str) -> Node:
        if not isinstance(name.value, str):
            return name
        stem = stem_of(name.value)
        if stem not in names:
            text = f"{quoted(name.value)} is no {noun}; {suggestion(stem, names)}"
            self._problems.append(Problem(name.place, text))
        return name.holding(stem)

    def _validate(self, node: Node) -> Any:
        # Without its parent, what a file lacks is not its own fault.
        is_complete = not self._inheritance.lacks_parent
        spec = validate(node, self._kind.model, self._problems, report_missing=is_complete)
        if spec is not None and is_complete:
            self._add_deeper_faults(node, spec)
        return spec

    def _add_deeper_faults(self, node: Node, spec: Any) -> None:
        explained = {problem.place for problem in self._problems}
        faults = list(resolve_name(self._kind.faults)(spec)) if self._kind.faults else []
        if isinstance(spec, ModeSpec):
            faults += mode_faults(spec, self._finder)
        if self._kind.folder == "things":
            faults += flag_faults(spec, self._source.name)
            faults += self._hidden_by_namesake(spec)
            faults += self._blastless(spec)
        if self._kind.folder == "tiles":
            faults += self._tile_hidden_by_namesake()
        for route, text, warning in faults:
            culprit = node.nearest(route)
            place = culprit.label if culprit.children() else culprit.place
            if place.file != self._place.file and not (warning and self._is_inherited(text)):
                # What it inherits is sound alone, so the fault lies in what this file has changed.
                place = self._place
            if place not in explained:
                self._problems.append(Problem(place, text, warning))

    def _is_inherited(self, warning: str) -> bool:
        return any(problem.text == warning for parent in self._inheritance.parents for problem in parent.warnings)

    def _hidden_by_namesake(self, thing: ThingSpec) -> Iterator[Flaw]:
        name = self._source.name
        taken = (*BUILT_IN_MEANINGS, *self._finder.sources("pickups"), *self._finder.sources("weapons"))
        if name not in taken or thing.components.flag or self._source.is_built_in:
            return
        if name in self._finder.sources("pickups") or not self._references.is_optional(name):
            yield Flaw(
                (),
                f"no map can place this thing, since {quoted(name)} already means something else; rename it",
                warning=True,
            )

    def _blastless(self, thing: ThingSpec) -> Iterator[Flaw]:
        explodes = thing.components.explodes
        weapon = explodes and self._references.weapon_named(explodes.weapon)
        if weapon and not weapon.blast_radius and not self._source.is_built_in:
            text = f"{quoted(explodes.weapon)} has no blast; give it a `blast_radius`, or name another weapon"
            yield Flaw(("components", "explodes", "weapon"), text, warning=True)

    def _tile_hidden_by_namesake(self) -> Iterator[Flaw]:
        name = self._source.name
        if name in (*BUILT_IN_MEANINGS, *self._references.item_names()) and not self._source.is_built_in:
            yield Flaw(
                (), f"in a map's `legend`, {quoted(name)} already means something else; rename this tile", warning=True
            )


def _links_outside_its_mod(source: Source) -> bool:
    if source.mod is None or source.is_built_in:  # an installer may have made links of the game's own files
        return False
    return not Path(os.path.realpath(source.path)).is_relative_to(os.path.realpath(source.mod))
