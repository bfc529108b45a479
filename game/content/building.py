"""Builds one file into its spec: reads it, lays it over what it extends, looks up its names and validates it."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from components.errors import UserError
from game.common import paths
from game.common.paths import readable
from game.content.assets import asset_fault
from game.content.bot_checks import brain_mix_ups
from game.content.conform import as_key, as_name, conform
from game.content.kinds import FORMAT, KINDS, YAML, Kind
from game.content.map_checks import check_map
from game.content.mods import Source, sources_in
from game.content.nodes import Node, merged
from game.content.problems import ContentError, Place, Problem, quoted, refusal
from game.content.reader import duplicate, read_bytes, read_file
from game.content.shapes import shape_of
from game.content.validation import MAX_ERRORS, validate

if TYPE_CHECKING:
    from game.content.library import Library, Trail

DIRECTIVES = ("format", "extends")


@dataclass(frozen=True, slots=True)
class Built:
    source: Source
    node: Node  # with everything inherited
    spec: Any  # for a picture or a sound, its path
    warnings: tuple[Problem, ...] = ()


class SpecBuilder:
    def __init__(self, library: "Library", source: Source, trail: "Trail", too_deep: bool = False) -> None:
        self.library = library
        self.source = source
        self.kind = KINDS[source.kind]
        self.trail = trail
        self.too_deep = too_deep
        self.problems: list[Problem] = []
        self.incomplete = False  # something that it builds on is missing, so what it lacks is not its fault

    def build(self, text: str | None = None) -> Built:
        """`text` stands in for what the file holds."""
        path = self.source.path
        mod = self.source.mod
        is_ours = mod == paths.DATA  # an installer may have made links of these
        if mod and not is_ours and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(mod)):
            raise refusal(Place(str(path)), "this links to a file outside its mod; put a copy here instead")
        if not self.kind.spec:
            if not is_ours and (fault := asset_fault(self.kind.folder, path)):
                raise refusal(Place(str(path)), fault)
            return Built(self.source, Node(None, Place(str(path))), path)
        read = read_file(path, self.problems) if text is None else read_bytes(text.encode(), str(path), self.problems)
        node = self.resolve(read, self.kind)
        if isinstance(node.value, dict):
            if "name" in self.kind.model.model_fields and not node.children().get("name", node.holding("")).value:
                node = node.holding(node.value | {"name": Node(readable(path.stem)[:60], Place(str(path)))})
            for keys, references in ((False, self.kind.refers), (True, self.kind.keys_refer)):
                for route, folder in references.items():
                    node = self.look_up_names(node, route.split("."), KINDS[folder], keys)
            if self.kind.folder == "maps":
                node = check_map(node, self.problems, self.check_item)
            elif self.kind.folder == "bots" and not self.incomplete:
                self.problems += brain_mix_ups(node, self.library.sources("brains"))
        spec = self.validate(node)
        if not all(problem.warning for problem in self.problems):
            raise ContentError(sorted(self.problems, key=lambda each: each.rank))
        return Built(self.source, node, spec, tuple(self.problems))

    def validate(self, node: Node) -> Any:
        found = list(self.problems)
        spec = validate(node, self.kind.model, found)
        self.problems += [
            each for each in found[len(self.problems) :] if not (self.incomplete and "is missing" in each.text)
        ]
        if spec is not None and self.kind.faults and not self.incomplete:
            explained = {problem.place for problem in self.problems}
            for route, text, warning in resolve_name(self.kind.faults)(spec):
                at = node.nearest(route)
                if (place := at.label if at.children() else at.place) not in explained:
                    self.problems.append(Problem(place, text, warning))
        return spec

    def resolve(self, node: Node, kind: Kind, inherited: Node | None = None) -> Node:
        """A file, or a mapping inside one, laid over what it extends or else over what is `inherited`."""
        if not isinstance(node.value, dict):
            return node
        directives = self.directives(node)
        node = node.without(*(key for key in node.value if as_key(key) in DIRECTIVES))
        if "format" in directives and directives["format"].value != str(FORMAT):
            raise refusal(directives["format"].place, f"this release reads `format: {FORMAT}`; update Go Dash")
        if "extends" in directives:
            inherited = self.parent(directives["extends"], kind)
        node = conform(node, shape_of(kind.model), self.problems)
        links = {}
        for key, (folder, default) in kind.links.items():
            earlier = inherited.children().get(key) if inherited else None
            own = node.value.get(key)
            if default and not earlier:
                earlier = links[key] = self.linked(Node(default, node.place), KINDS[folder], None)
            if own:
                links[key] = self.linked(own, KINDS[folder], earlier)
        node = node.holding(node.value | links)
        return merged(inherited, node) if inherited else node

    def directives(self, node: Node) -> dict[str, Node]:
        found: dict[str, Node] = {}
        for written, value in node.value.items():
            if (key := as_key(written)) in DIRECTIVES:
                if key in found:
                    self.problems.append(duplicate(key, found[key].label, value.label))
                found[key] = value.holding(str(value.value)) if isinstance(value.value, int) else value
        return found

    def linked(self, node: Node, kind: Kind, inherited: Node | None) -> Node:
        if isinstance(node.value, str):
            node = node.holding({"extends": node})
        return replace(self.resolve(node, kind, inherited), whole=True)

    def parent(self, name: Node, kind: Kind) -> Node | None:
        own = kind is self.kind and _stem(str(name.value)) == self.source.name
        built = self.look_up(name, kind, before=self.source if own else None)
        if built is None:
            self.incomplete = True
            return None
        # What a thing is called is its own.
        return built.node if own or kind is not self.kind else built.node.without("name", "description")

    def look_up(self, name: Node, kind: Kind, before: Source | None = None) -> Built | None:
        if len(self.problems) > MAX_ERRORS:
            return None
        if not isinstance(name.value, str) or not name.value:
            self.problems.append(Problem(name.place, f"give the name of one {kind.noun} here"))
        elif self.too_deep:
            self.problems.append(Problem(name.place, "too many files extend each other in a row; shorten the chain"))
        else:
            stem = _stem(name.value, kind.suffixes)
            try:
                if kind.spec:
                    return self.library.named(kind.folder, stem, self.trail, before)
                # A match with no window has no need to open pictures and sounds.
                return Built(self.library.versions(kind.folder, stem)[-1], name, None)
            except ContentError as error:
                text = f"this needs the {kind.noun} {quoted(name.value)}, which is broken; mend that first"
                self.problems += [Problem(name.place, text, knock_on=True), *error.problems]
            except UserError as error:
                text = str(error)
                beside = self.source.path.absolute().parent.parent
                if self.source.mod is None and any(each.name == stem for each in sources_in(beside, kind)):
                    text = f"{quoted(stem)} is in a mod that is not on; give `--mod {beside}`"
                self.problems.append(Problem(name.place, text))
        return None

    def look_up_names(self, node: Node, steps: list[str], kind: Kind, keys: bool) -> Node:
        """Checks the names at a route that refer to other files, and spells them as those files do."""

        def spelled(name: Node) -> str:
            built = self.look_up(name, kind)
            return built.source.name if built else name.value

        if steps:
            inner = {
                step: self.look_up_names(child, steps[1:], kind, keys) if steps[0] in ("*", step) else child
                for step, child in node.children().items()
            }
            return node.holding(inner if isinstance(node.value, dict) else list(inner.values())) if inner else node
        if keys and isinstance(node.value, dict):
            return node.holding({spelled(Node(key, child.label)): child for key, child in node.value.items()})
        return node.holding(spelled(node)) if isinstance(node.value, str) and not keys else node

    def check_item(self, meaning: Node) -> list[str] | None:
        """Looks up a pickup in a map's legend, where a weapon's name serves too. If it is unknown, lists both."""
        for kind in ("pickups", "weapons"):
            if meaning.value in self.library.sources(kind):
                self.look_up(meaning, KINDS[kind])
                return None
        return [*self.library.sources("pickups"), *self.library.sources("weapons")]

    def place_of_extends(self) -> Place:
        node = read_file(self.source.path, [])
        return self.directives(node).get("extends", node).place if isinstance(node.value, dict) else node.place


def _stem(name: str, suffixes: tuple[str, ...] = YAML) -> str:
    stem, suffix = os.path.splitext(as_name(name))  # noqa: PTH122 - a name, in which `/` is no separator
    return stem if suffix in suffixes else stem + suffix
