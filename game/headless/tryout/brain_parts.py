"""The states or nodes that a file gives a brain, and which of them have run."""

from collections.abc import Container, Iterator

from components.specs.brain import BrainSpec
from game.common import paths
from game.content.nodes import Node, Route
from game.content.references import Built
from game.headless.tryout.record import Finding
from systems.ai.brains.conduct import is_rare
from systems.ai.brains.library import library
from systems.ai.brains.outline import TreeOutline
from systems.ai.brains.wording import phrases_of
from systems.phrases.parts import uses_in


class BrainParts:
    """`route` leads to the brain within the file."""

    def __init__(self, plan: BrainSpec, built: Built, route: Route) -> None:
        self._plan = plan
        self._route = route
        tree = TreeOutline(plan, library())
        states = {name: state for name, state in plan.states.items() if state}
        self._noun = "state" if states else "node"
        self._places: dict[str, Route] = {name: node.place for name, node in tree.nodes.items()}
        self._places |= {name: ("states", name) for name in states}
        self._leads_to = {name: node.nodes_under for name, node in tree.nodes.items()}
        self._leads_to |= {name: tuple(filter(state.exits.get, state.exits)) for name, state in states.items()}
        written = {name: _node_at(built.node, (*route, *place)) for name, place in self._places.items()}
        self._start = tree.root or next(iter(states))
        reachable = {self._start, *(name for names in self._leads_to.values() for name in names)}
        self._waiting = [name for name, node in written.items() if built.has_written(node) and name in reachable]
        files = [node.label.file for node in written.values() if node]
        self.are_the_games_own = all(file.startswith(str(paths.DATA)) for file in files)

    @property
    def have_all_run(self) -> bool:
        return not self._waiting

    def note(self, have_run: Container[str]) -> None:
        self._waiting = [name for name in self._waiting if name not in have_run]

    def findings(self, duration: str, is_sure: bool = True) -> Iterator[Finding]:
        """Not of those that only such a part leads to."""
        waiting = set(self._waiting)
        within_reach = {self._start}.union(*(names for name, names in self._leads_to.items() if name not in waiting))
        for name in filter(within_reach.__contains__, self._waiting):
            route = (*self._route, *self._places[name])
            if is_sure and not self._waits_for_something_rare(name):
                yield Finding(route, f"the {self._noun} `{name}` never ran in {duration}; {self._cure()}")
            else:
                yield Finding(route, f"the {self._noun} `{name}` did not come up in {duration}", is_sure=False)

    def _cure(self) -> str:
        if self._noun == "state":
            return "see that an exit to it can hold, and comes before those that hold as well"
        return "see that its `when` can hold, that its action can start, and that no node before it takes its turn"

    def _waits_for_something_rare(self, name: str) -> bool:
        place = self._places[name]
        for at, part in phrases_of(self._plan):
            is_about_it = at[: len(place)] == place or at[-2:] == ("exits", name)
            if is_about_it and any(is_rare(use.entry) for use in uses_in(part)):
                return True
        return False


def _node_at(node: Node, route: Route) -> Node | None:
    """A lone item stands for its list."""
    for step in route:
        if step in node.children():
            node = node.children()[step]
        elif not isinstance(step, int):
            return None
    return node
