"""What mods need of each other: the order that this puts them in, and the needs that are not met."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from components.suggestions import suggestion
from game.content.manifest import Need, manifest_file, manifest_of, name_of, names_answered_to, title_of, version_order
from game.content.problems import Place, Problem, quoted
from game.content.reader import read_file
from game.content.spelling import as_key


class ModNeeds:
    """Among these mods, which are in the order that the player chose."""

    def __init__(self, mods: Sequence[Path]) -> None:
        self.mods = list(mods)
        self._needs = {mod: manifest_of(mod).needed for mod in mods}
        any_needs = any(self._needs.values())
        self._names = {mod: names_answered_to(mod) for mod in mods} if any_needs else {}

    def meeting(self, need: Need, mod: Path) -> list[Path]:
        """The others that answer to the name."""
        return [other for other in self.mods if other != mod and as_key(need.name) in self._names[other]]

    def needed_by(self, mod: Path) -> list[Path]:
        return [other for need in self._needs[mod] for other in self.meeting(need, mod)]

    def all_needed_by(self, mod: Path) -> set[Path]:
        """With what those need in turn. It includes the mod itself if they go round in a circle."""
        found: set[Path] = set()
        waiting = self.needed_by(mod)
        while waiting:
            other = waiting.pop()
            if other not in found:
                found.add(other)
                waiting += self.needed_by(other)
        return found

    def in_order(self) -> list[Path]:
        """Each waits for those that it needs, and otherwise keeps its place."""
        waiting = {mod: set(self.needed_by(mod)) for mod in self.mods}
        order = []
        while waiting:
            ready = (mod for mod, needed in waiting.items() if waiting.keys().isdisjoint(needed))
            order.append(next(ready, next(iter(waiting))))
            del waiting[order[-1]]
        return order

    def unmet(self, mod: Path, installed: Sequence[Path]) -> Iterator[Problem]:
        for index, need in enumerate(self._needs[mod]):
            if fault := self._fault(need, mod, installed):
                yield Problem(_place_of_need(mod, index), fault)

    def _fault(self, need: Need, mod: Path, installed: Sequence[Path]) -> str:
        others = self.meeting(need, mod)
        if not others:
            return f"this needs the mod {quoted(need.name)}, {_why_absent(need, mod, installed)}"
        if any(mod in self.all_needed_by(other) for other in others):
            return f"{quoted(need.name)} needs this mod in turn, so neither can come first; take one need out"
        winner = others[-1]
        version = manifest_of(winner).version
        if version_order(version) < version_order(need.least):
            has = f"is version {version}" if version else "gives no version"
            return f"this needs {quoted(need.name)} {need.least} or later, and {title_of(winner)} {has}; update it"
        return ""


def _why_absent(need: Need, mod: Path, installed: Sequence[Path]) -> str:
    others = [other for other in installed if other.resolve() != mod.resolve()]
    if any(as_key(need.name) in names_answered_to(other) for other in others):
        return "which is off; switch it on in Mods"
    cure = "put it in the mods folder, or give it with --mod"
    guess = suggestion(need.name, [name_of(other) for other in others], without_choices=cure)
    return f"which is not installed; {guess if guess.endswith('?') else cure}"


def _place_of_need(mod: Path, index: int) -> Place:
    file = manifest_file(mod)
    assert file
    root = read_file(file, [])
    needs = next(node for key, node in root.children().items() if as_key(str(key)) == "needs")
    return needs.nearest((index,)).place
