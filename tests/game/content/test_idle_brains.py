"""Brains that are sound, and could never do what they say."""

import pytest

from systems.ai.brains.conduct import is_stated
from systems.ai.brains.library import library

ATTACK = "{when: enemy_in_view, do: [fight, shoot]}"


def tree(root):
    return f"nodes:\n  root: {root}"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (tree("{selector: [chase, explore]}"), "this brain never fires; write `do: [chase, shoot]`"),
        (tree("{selector: [{when: hurt, do: [retreat, shoot]}, fight, explore]}"), "nothing fires beside it"),
        (tree("{selector: [{sequence: [chase, shoot]}, explore]}"), "ends only with no enemy in view"),
        (tree("{sequence: [dodge, explore]}"), "`dodge` before it never ends"),
        (tree("{parallel: [collect, shoot]}"), "`collect` fails with nothing to fetch"),
        (tree("{selector: [patrol, retreat]}"), "`(patrol)` comes first and never fails"),
        (tree(f"{{selector: [{ATTACK}, {{when: clear_shot and hurt, do: retreat}}, explore]}}"), "whenever it can"),
        (tree("{selector: [{when: health_below(0.6), do: recover}, {when: health_below(0.2), do: wait}]}"), "never"),
        (tree("""{do: ['say("Hi")', explore]}"""), "`say` ends at once"),
        (tree("{do: [retreat, wander]}"), "only the later one steers"),
        (tree("{when: not enemy_in_view, do: [chase, shoot]}"), "all that `when` allows"),
        (tree("{when: has_weapon(skatter), do: wait}"), "did you mean `scatter`?"),
        (tree("{when: has_effect(sheild), do: wait}"), "did you mean `shield`?"),
        (tree("{when: hurt, selector: [{when: not hurt(5), do: wait}]}"), "ruled out by a `when` above it"),
        ("states: {a: {do: [fight, shoot], exits: {b: target_died}}, b: {}}", "give `a` an exit for that"),
        ("{extends: survivor, nodes: {hael: null}}", "removes nothing"),
        ("states: {a: {do: [chase, shoot]}}", "give `a` an exit"),
        ("states: {a: {exits: {b: hurt(2), c: hurt(1) and on_ground}}, b: {}, c: {}}", "exit to `c` is never taken"),
    ],
)
def test_it_is_a_warning(mod, text, advice):
    assert advice in mod.warnings("brains", text)[0]


@pytest.mark.parametrize(
    "text",
    [
        tree("{do: wander}"),
        tree("{when: enemy_in_view, do: shoot}"),
        tree("{selector: [{when: enemy_within(5), do: shoot}, chase, explore]}"),
        tree("{selector: [{sequence: [chase(2), {do: [wait, shoot]}]}, explore]}"),
        tree("{selector: [{when: not enemy_in_view, do: explore}, {do: [fight, shoot]}]}"),
        tree("{selector: [{when: chance, do: wait}, {when: chance, do: wander}, patrol]}"),
        tree("{selector: [{when: health_below(0.2), do: wait}, {when: health_below(0.6), do: recover}]}"),
        tree("{sequence: [{do: shoot, until: not enemy_in_view}, explore]}"),
        tree("{when: has_effect(frozen), do: wait}"),
        "states: {a: {do: [explore, fight, shoot]}}",
    ],
)
def test_a_brain_that_does_what_it_says_has_none(mod, text):
    assert mod.warnings("brains", text) == []


def test_a_patch_that_disarms_its_parent_is_blamed(mod):
    [warning] = mod.warnings("brains", "extends: survivor\nnodes:\n  reflexes: {do: dodge}")
    assert "never fires" in warning


def test_a_bot_is_not_blamed_for_its_brains_file(mod):
    mod.write("brains/meek.yaml", tree("{selector: [chase, explore]}"))
    assert mod.warnings("bots", "{extends: regular, tree: meek}") == []


def test_a_bots_own_change_to_its_tree_is_judged(mod):
    [warning] = mod.warnings("bots", "extends: regular\ntree: {nodes: {reflexes: {do: dodge}}}")
    assert "never fires" in warning


def test_a_comma_inside_brackets_needs_no_quotes(mod):
    root = mod.read("brains", tree("{selector: [{do: follow(friend, 6)}, {do: [follow(enemy, 9), shoot]}]}"))
    assert [child.do for child in root.nodes["root"].selector] == [
        ("follow(friend, 6)",),
        ("follow(enemy, 9)", "shoot"),
    ]


def test_each_of_the_games_actions_states_its_conduct():
    assert [name for name, entry in library().actions.items() if entry.is_built_in and not is_stated(entry)] == []
