import subprocess
import sys

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from components.specs.bot import BotSpec
from components.specs.brain import BrainSpec
from game.content import load_content
from systems.ai.brains.check import bot_problems, brain_problems
from systems.ai.brains.library import library


def problems(text):
    return brain_problems(BrainSpec(**yaml.safe_load(text)))


def about_condition(phrase):
    return brain_problems(BrainSpec(nodes={"root": {"when": phrase, "do": "wander"}}))


@pytest.mark.parametrize(
    ("phrase", "advice"),
    [
        ("helth_below(0.3)", "did you mean `health_below`"),
        ("health_below(30)", "from 0 to 1 (share), not 30"),
        ("health_below(30%)", "such as `health_below(0.3)`"),
        ("health_below(0,3)", "takes only share"),
        ("health_below(nan)", "must be a number"),
        ("health_below(shore=0.3)", "did you mean `share`"),
        ("health_below(0.1, share=0.3)", "given twice"),
        ("health_below(0.3", "match the brackets"),
        ("health < 0.3", "join conditions by and, or, not"),
        ("enemy_in_view(3)", "takes no values"),
        ("role_is(goalie)", "must be one of attack"),
        ("wander", "`wander` is no condition"),
        ("open('x').read()", "cannot read"),
        ("", "cannot read"),
    ],
)
def test_a_bad_phrase_is_told_with_its_place_and_a_fix(phrase, advice):
    [flaw] = about_condition(phrase)
    assert flaw.loc == ("nodes", "root", "when")
    assert advice in flaw.message
    assert not flaw.warning


@given(
    st.lists(st.sampled_from(["not ", "(", ")", "hurt", " and ", "-", "1", ",", "*", "=", "'", "\0", "é"]), max_size=80)
)
def test_any_phrase_is_read_or_refused_with_one_message(parts):
    assert len(about_condition("".join(parts))) <= 1


@pytest.mark.parametrize(
    "phrase", ["-" * 390 + "1", "hurt(" + "-" * 390 + "1)", "(" * 190 + ")" * 190, "1+" * 190 + "1"]
)
def test_a_deeply_nested_phrase_is_refused(phrase):
    assert len(about_condition(phrase)) == 1


@pytest.mark.parametrize(
    ("text", "place", "advice"),
    [
        ("states: {roam: {exits: {rome: always}}}", ("states", "roam", "exits", "rome"), "did you mean `roam`"),
        ("{start: b, states: {a: {}}}", ("start",), "no state `b`"),
        ("states: {a: {do: 'wander, shoot'}}", ("states", "a", "do", 0), "as a list"),
        ("nodes: {a: {selector: [b]}, b: {sequence: [a]}}", ("nodes", "b"), "loops (a > b > a)"),
        ("nodes: {a: {first: wander, do: wait}}", ("nodes", "a", "first"), "is an action, not a node"),
        ("nodes: {a: {sequence: [hurt, retreat]}}", ("nodes", "a", "sequence", 0), "`when: hurt`"),
        ("nodes: {a: {selector: [{do: wader}]}}", ("nodes", "a", "selector", 0, "do", 0), "did you mean `wander`"),
        ("nodes: {a: {when: always}}", ("nodes", "a"), "does nothing"),
        ("nodes: {a: {do: wait, selector: [b]}, b: {do: wait}}", ("nodes", "a"), "set it to null"),
        ("name: Empty", (), "either `states`"),
    ],
)
def test_bad_wiring_is_told_with_its_place_and_a_fix(text, place, advice):
    [flaw] = problems(text)
    assert flaw.loc == place
    assert advice in flaw.message


def test_a_state_that_nothing_leads_to_is_a_warning():
    [flaw] = problems("states: {a: {exits: {b: null}}, b: {}}")
    assert flaw.loc == ("states", "b")
    assert flaw.warning


def test_a_short_file_that_would_grow_a_huge_tree_is_refused():
    nodes = {f"n{level}": {"sequence": [f"n{level + 1}"] * 2} for level in range(30)} | {"n30": {"do": "wait"}}
    [flaw] = brain_problems(BrainSpec(nodes=nodes))
    assert "grows past" in flaw.message


def test_a_bot_needs_a_known_kind_of_brain_and_a_plan_of_that_kind():
    assert "did you mean `mirror`" in bot_problems(BotSpec(brain="miror"))[0].message
    assert "has `states`" in bot_problems(BotSpec(brain="fsm", fsm={"nodes": {"a": {"do": "wait"}}}))[0].message


def test_the_roster_is_sound_and_covers_every_brain():
    content = load_content()
    bots = content.all("bots")
    assert not content.problems
    assert not any(bot_problems(bot) for bot in bots.values())
    characters = [bots[name] for name in ("gibbon", "heron", "boar", "parrot", "toad", "magpie")]
    assert {bot.brain for bot in characters} == {"fsm", "tree", "mirror"}


@pytest.mark.parametrize("kind", ["conditions", "actions", "brains"])
def test_every_entry_of_the_library_is_documented(kind):
    entries = getattr(library(), kind)
    assert [name for name, entry in entries.items() if not entry.help] == []


def test_checking_a_brain_does_not_load_numba():
    script = "import sys, systems.ai.brains.check as check; check.library(); print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
