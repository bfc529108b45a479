"""What could never happen in a state machine."""

from collections.abc import Iterator

from components.specs.brain import BrainSpec, StateSpec
from systems.ai.brains.flow.deeds import WrittenAction, any_fires, gunless, overruled, unarmed, written_actions
from systems.ai.brains.flow.inference import as_facts, follows, read_for_inference
from systems.phrases.flaws import Flaw
from systems.phrases.parts import Part, Use

EXITS_COMPARED = 20  # of one state, since each is compared with all before it
_SIGNS_OF_A_FIGHT = ("health_below", "hurt", "target_died", "target_weak", "outnumbered")


def machine_flaws(plan: BrainSpec) -> Iterator[Flaw]:
    states = {name: state for name, state in plan.states.items() if state}
    actions = {name: written_actions(state.do, ("states", name)) for name, state in states.items()}
    all_actions = [action for each in actions.values() for action in each]
    fires = any_fires(all_actions)
    yield from gunless(all_actions)
    for name, state in states.items():
        if fires:
            yield from unarmed(actions[name])
        yield from overruled(actions[name], ())
        yield from _outranked_exits(name, state)
        if not _may_leave_when_idle(state):
            yield from _standstill(name, actions[name])


def _outranked_exits(name: str, state: StateSpec) -> Iterator[Flaw]:
    exits = [(to, read_for_inference(phrase)) for to, phrase in state.exits.items() if phrase][:EXITS_COMPARED]
    for rank, (to, condition) in enumerate(exits):
        for rival, rivals_condition in exits[:rank]:
            if follows(rivals_condition, as_facts(condition)):
                why = f"the one to `{rival}` comes first and holds whenever it does"
                text = f"the exit to `{to}` is never taken, since {why}; list it earlier, or narrow the other"
                yield Flaw(("states", name, "exits", to), text, warning=True)
                break


def _may_leave_when_idle(state: StateSpec) -> bool:
    """An exit that waits only for a fight, or for what comes of one, is no way out for a bot that is left alone."""
    exits = [read_for_inference(phrase) for phrase in state.exits.values() if phrase]
    return not all(any(map(_comes_of_a_fight, as_facts(condition))) for condition in exits)


def _comes_of_a_fight(fact: Part) -> bool:
    return isinstance(fact, Use) and fact.entry.name in _SIGNS_OF_A_FIGHT


def _standstill(state: str, actions: tuple[WrittenAction, ...]) -> Iterator[Flaw]:
    movers = [action for action in actions if action.conduct.moves]
    if movers and all(action.may_fail_for_long for action in movers):
        first = movers[0]
        text = f"`{first.name}` fails {first.conduct.fails}, and the bot then stands still"
        yield Flaw(first.place, f"{text}; give `{state}` an exit for that", warning=True)
