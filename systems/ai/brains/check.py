"""Finds what is wrong with a brain or a bot before it runs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from components.errors import UserError
from components.specs.bot import BotSpec
from components.specs.brain import BrainSpec, StateSpec
from systems.ai.brains.library import library, read_action, read_condition
from systems.ai.brains.outline import NamedNode, TreeOutline, first_word
from systems.phrases.flaws import Flaw, Place
from systems.phrases.reader import unknown
from systems.phrases.words import Vocabulary

MAX_DEPTH = 32
MAX_NODES = 1000
MAX_FLAWS = 100
NODE_KINDS = ("do", "selector", "sequence", "parallel")
NODE_CONDITIONS = ("when", "until", "repeat_while")


def plan_key(bot: BotSpec) -> str:
    """The key of the states or the tree that it runs."""
    return "fsm" if bot.brain == "fsm" else "tree"


def bot_problems(bot: BotSpec) -> list[Flaw]:
    """Covers the states or the tree that its kind of brain runs."""
    kinds = library().brains
    if bot.brain not in kinds:
        return [Flaw(("brain",), unknown("kind of brain", bot.brain, kinds))]
    field = plan_key(bot)
    parts = "states" if bot.brain == "fsm" else "nodes"
    plan = getattr(bot, field)
    if not any(getattr(plan, parts).values()):
        return [Flaw((field,), f"`brain: {bot.brain}` needs `{field}` to name a brain that has `{parts}`")]
    return [flaw._replace(loc=(field, *flaw.loc)) for flaw in brain_problems(plan)]


def brain_problems(plan: BrainSpec) -> list[Flaw]:
    states = {name: state for name, state in plan.states.items() if state is not None}
    tree = TreeOutline(plan, library())
    if bool(states) == bool(tree.nodes):
        return [Flaw((), "a brain has either `states`, for a state machine, or `nodes`, for a tree; give one of them")]
    if states:
        return _machine_problems(states, plan.start or next(iter(states)))
    return _tree_problems(tree.nodes, tree.root)


def _machine_problems(states: dict[str, StateSpec], start: str) -> list[Flaw]:
    flaws = list(islice(_state_problems(states, library()), MAX_FLAWS))
    if start not in states:
        return [Flaw(("start",), unknown("state", start, states)), *flaws]
    exits = {name: _open_exits(state) for name, state in states.items()}
    fix = "add it to another state's `exits`"
    return flaws + [_unreached_flaw("states", name, start, fix) for name in _unreached(exits, start)]


def _tree_problems(nodes: dict[str, NamedNode], root: str) -> list[Flaw]:
    flaws = list(islice(_node_problems(nodes, library()), MAX_FLAWS))
    if root not in nodes:
        return [Flaw(("start",), unknown("node", root, nodes)), *flaws]
    flaws += _growth_problems(nodes, root)
    unreached = _unreached({name: node.nodes_under for name, node in nodes.items()}, root)
    named = [name for name in unreached if nodes[name].place == ("nodes", name)]
    return flaws + [_unreached_flaw("nodes", name, root, "list it under another node") for name in named]


def _open_exits(state: StateSpec) -> list[str]:
    return [to for to, phrase in state.exits.items() if phrase]


def _state_problems(states: dict[str, StateSpec], known: Vocabulary) -> Iterator[Flaw]:
    for name, state in states.items():
        for index, phrase in enumerate(state.do):
            yield from _read(read_action, phrase, known, ("states", name, "do", index))
        for to, condition in state.exits.items():
            if condition is not None:
                place = ("states", name, "exits", to)
                if to not in states:
                    yield Flaw(place, unknown("state", to, states))
                yield from _read(read_condition, condition, known, place)


def _node_problems(nodes: dict[str, NamedNode], known: Vocabulary) -> Iterator[Flaw]:
    for name, (spec, place, lists) in nodes.items():
        yield from _kind_problems(name, place, [kind for kind in NODE_KINDS if getattr(spec, kind)])
        if spec.first and spec.first not in nodes:
            yield Flaw((*place, "first"), _no_such_node(spec.first, nodes, known))
        for key in NODE_CONDITIONS:
            phrase = getattr(spec, key)
            if phrase is not None:
                yield from _read(read_condition, phrase, known, (*place, key))
        for index, phrase in enumerate(spec.do or ()):
            yield from _read(read_action, phrase, known, (*place, "do", index))
        for kind, children in lists.items():
            for index, child in enumerate(children):
                if child not in nodes:
                    yield Flaw((*place, kind, index), _no_such_node(child, nodes, known))


def _kind_problems(name: str, place: Place, kinds: list[str]) -> Iterator[Flaw]:
    if not kinds:
        yield Flaw(place, f"the node `{name}` does nothing; give it one of {', '.join(NODE_KINDS)}")
    elif len(kinds) > 1:
        yield Flaw(place, f"`{name}` has both `{kinds[0]}` and `{kinds[1]}`; remove one, or set it to null")


def _no_such_node(name: str, nodes: dict[str, NamedNode], known: Vocabulary) -> str:
    if name in known.actions:
        return f"`{name}` is an action, not a node; add a node `{name}: {{do: {name}}}`"
    if first_word(name) in known.conditions:
        return f"`{name}` is a condition, not a node; give the node that it guards `when: {name}`"
    return unknown("node", name, nodes)


def _read(reader: Callable[[str, Vocabulary], object], phrase: str, known: Vocabulary, place: Place) -> Iterator[Flaw]:
    try:
        reader(phrase, known)
    except UserError as error:
        yield Flaw(place, str(error))


def _unreached(links: Mapping[str, Iterable[str]], start: str) -> list[str]:
    reached = {start}
    frontier = [start]
    while frontier:
        fresh = [name for name in links.get(frontier.pop(), ()) if name not in reached]
        reached.update(fresh)
        frontier += fresh
    return [name for name in links if name not in reached]


def _unreached_flaw(section: str, name: str, start: str, fix: str) -> Flaw:
    return Flaw((section, name), f"`{name}` cannot be reached from `{start}`; {fix}, or set it to null", warning=True)


def _growth_problems(nodes: dict[str, NamedNode], root: str) -> Iterator[Flaw]:
    """A node may be listed under several others, so a short file could grow a huge tree, or an endless one."""
    paths: list[tuple[str, ...]] = [(root,)]
    for path in paths:  # which grows as it is walked
        node = nodes[path[-1]]
        for child in filter(nodes.__contains__, node.nodes_under):
            if child in path:
                loop = " > ".join((*path[path.index(child) :], child))
                yield Flaw(node.place, f"the tree loops ({loop}); use `repeat` or `repeat_while` instead")
                return
            paths.append((*path, child))
        if len(paths) > MAX_NODES or len(path) > MAX_DEPTH:
            yield Flaw(("nodes", root), f"the tree grows past {MAX_NODES} nodes or {MAX_DEPTH} levels; make it smaller")
            return
