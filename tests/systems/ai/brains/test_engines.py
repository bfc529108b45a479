"""The state machine and the tree, over toy actions that write down when they run."""

from types import SimpleNamespace

import pytest
import yaml

from components.specs.bot import BotSpec
from systems.ai.brains import library as registry
from systems.ai.brains.check import bot_problems
from systems.ai.diary import Diary
from systems.ai.effort import Effort
from systems.workload import Workload


@pytest.fixture
def run(monkeypatch):
    known = registry.library()
    monkeypatch.setattr(
        registry,
        "_LIBRARY",
        registry.BrainWords(dict(known.conditions), dict(known.actions), brains=dict(known.brains)),
    )

    @registry.action
    def say(mind, word="", turns=1, succeeds=True):
        for _ in range(turns):
            mind.said += word
            yield
        return succeeds

    @registry.action
    def blurt(mind, word=""):
        mind.said += word

    @registry.condition
    def turn_in(mind, first=0, last=999):
        return first <= mind.now <= last

    def run(text, turns):
        """What the actions said, with a space between turns."""
        parts = yaml.safe_load(text)
        spec = BotSpec(brain="fsm", fsm=parts) if "states" in parts else BotSpec(brain="tree", tree={"nodes": parts})
        assert bot_problems(spec) == []
        mind = SimpleNamespace(spec=spec, diary=Diary(), said="", now=0, effort=Effort(Workload()))
        run.mind = mind
        brain = registry.library().brains[spec.brain].function(mind)
        for turn in range(turns):
            mind.now = turn
            brain.think()
            mind.effort.end_turn(turn)
            mind.said += " "
        return mind.said.removesuffix(" ")

    return run


def test_a_machine_takes_the_first_exit_that_holds_and_notes_why(run):
    machine = """
    states:
      a: {do: say(a), exits: {b: turn_in(9), c: turn_in(2), d: turn_in(2)}}
      b: {do: say(b)}
      c: {do: [say(c), say(x)], exits: {a: in_state_for(0.04)}}
      d: {do: say(d)}
    """
    assert run(machine, 6) == "a a cx cx a cx"
    assert run.mind.diary.changes[1] == (2, "c", "turn_in(2)")


def test_a_sequence_runs_its_children_in_order_across_turns_with_no_gap(run):
    assert run("{root: {sequence: [a, b]}, a: {do: 'say(a, 2)'}, b: {do: say(b)}}", 6) == "a a b a a b"


def test_a_sequence_stops_at_a_failure(run):
    assert run("{root: {sequence: [a, b]}, a: {do: 'say(a, succeeds=false)'}, b: {do: say(b)}}", 3) == "a a a"


def test_a_higher_goal_interrupts_a_lower_one_which_then_starts_afresh(run):
    tree = """
    root: {selector: [urgent, chores]}
    urgent: {when: "turn_in(2, 3)", do: "say(u, 9)"}
    chores: {sequence: [a, b]}
    a: {do: say(a)}
    b: {do: "say(b, 9)"}
    """
    assert run(tree, 6) == "a b u u a b"
    assert [change.activity for change in run.mind.diary.changes][1:3] == ["root > chores > b", "root > urgent"]


def test_a_selector_fails_when_no_child_can_run(run):
    tree = """
    root: {selector: [stuck, fallback]}
    stuck: {selector: [never, failing]}
    never: {when: not always, do: say(n)}
    failing: {do: "say(f, 0, false)"}
    fallback: {do: say(z)}
    """
    assert run(tree, 2) == "z z"


def test_until_keeps_a_node_going_after_its_precondition_lapses(run):
    tree = """
    root: {selector: [heal, other]}
    heal: {when: "turn_in(1, 1)", until: turn_in(4), do: "say(h, 9)"}
    other: {do: say(o)}
    """
    assert run(tree, 6) == "o h h h o o"


@pytest.mark.parametrize(
    ("loop", "said"),
    [
        ("repeat: 3, do: say(a)", "a a a z z"),
        ("repeat: 3, do: 'say(a, 1, false)'", "a a a a a"),  # it fails at once, so z is never reached
        ("repeat_while: 'turn_in(0, 1)', do: say(a)", "a a z z z"),
        ("repeat_while: always, do: blurt(a)", "a aa aa aa aa"),
    ],
)
def test_repeats(run, loop, said):
    assert run(f"{{root: {{sequence: [loop, end]}}, loop: {{{loop}}}, end: {{do: 'say(z, 9)'}}}}", 5) == said


def test_a_parallel_lasts_as_long_as_its_first_child(run):
    tree = """
    root: {sequence: [both, end]}
    both: {parallel: [main, side]}
    main: {do: "say(m, 3)"}
    side: {do: "say(s, 2)"}
    end: {do: say(z)}
    """
    assert run(tree, 5) == "ms ms ms z ms"


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("turn_in(1) and not turn_in(3)", " a a "),
        ("turn_in(last=0) or turn_in(3) and always", "a   a"),
        ("  NOT (Turn_In(last=0) Or turn_in(3))", " a a "),
    ],
)
def test_conditions_combine(run, phrase, said):
    assert run(f"root: {{when: '{phrase}', do: say(a)}}", 4) == said


def test_a_node_named_first_interrupts_its_owner_whatever_that_holds(run):
    tree = """
        root: {first: urgent, do: "say(a, 9)"}
        urgent: {when: "turn_in(2, 3)", do: "say(u, 9)"}
    """
    assert run(tree, 6) == "a a u u a a"


def test_nodes_and_actions_may_be_written_in_a_list(run):
    tree = "root: {selector: [{when: turn_in(3), do: say(x)}, {sequence: [say(a), {do: say(b)}]}]}"
    assert run(tree, 5) == "a b a x x"
    assert run.mind.diary.activity == "root > (say)"
