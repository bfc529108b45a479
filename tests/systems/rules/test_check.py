import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.specs.mode import ModeSpec
from systems.rules.check import mode_flaws
from systems.rules.library import rule_library
from tests.rigs.modes import TWO_A_SIDE, RuledMatch

KNOWN = {"weapon": ["laser"], "thing": ["crate"], "pickup": ["health"], "effect": ["speed"], "bot": ["dummy"]}
SCORING = {"kills": {"each": "kill", "do": "score"}}


def flaws_of(rule, **mode):
    return list(mode_flaws(ModeSpec(rules=SCORING | {"it": rule}, **mode), KNOWN))


@pytest.mark.parametrize(
    ("rule", "key", "advice"),
    [
        ({"each": "kil", "do": "score"}, "each", "did you mean `kill`"),
        ({"each": "alive", "do": "score"}, "each", "goes under `when`"),
        ({"each": "kill", "when": "kill", "do": "score"}, "when", "goes under `each`"),
        ({"each": "kill", "do": "arm(lazer)"}, "do", "did you mean `laser`"),
        ({"each": "entry(hill)", "do": "score"}, "each", "add it to the mode, under `zones`"),
        ({"each": "kill", "do": "add(streak)"}, "do", "under `counters`"),
        ({"each": "second", "do": "victim.heal"}, "do", "speaks of a hit or a kill, and `second` tells of none"),
        ({"each": ["kill", "spawn"], "for": "using(laser)", "do": "score"}, "for", "`spawn` tells of none"),
        ({"each": "spawn", "when": "friend", "do": "score"}, "when", "a second fighter"),
        ({"each": "touch(enemy)", "do": "use_up"}, "do", "a thing that was touched"),
        ({"each": "capture", "do": "score"}, "each", "add `flags: true`"),
        ({"each": "death", "do": "change_side"}, "do", "add `teams: true`"),
        ({"each": "time_up", "do": "score"}, "each", "needs a `round_time`"),
        ({"when": "out", "do": "score"}, "when", "needs `lives`"),
        ({"each": "kill", "do": "heal(damage)"}, "do", "`kill` tells of none; choose `hit` or `wound`"),
        ({"each": "round_end", "do": "score"}, "each", "no round ever ends"),
        ({"each": "second", "do": ["everyone.move_to"] * 20}, None, "too much work"),
        ({"do": "score"}, None, "would never fire"),
        ({"each": "second", "when": "count(count(count(enemy) > 1) > 1) > 1", "do": "score"}, None, "too much work"),
    ],
)
def test_a_bad_rule_is_told_with_its_place_and_a_fix(rule, key, advice):
    [flaw] = flaws_of(rule)
    assert flaw.loc[:3] == ("rules", "it", key)[: 3 if key else 2]
    assert advice in flaw.message
    assert not flaw.warning


@pytest.mark.parametrize(
    "rule",
    [
        {"each": "spawn", "when": "count(enemy and near(5)) > 0", "do": "enemies.hurt(distance)"},
        {"each": "second", "do": 'say("{everyone(leading).name} leads")'},
        {"each": "hit", "do": ["heal(min(damage", "20))"]},
        {"each": "death", "do": ['tell("Too bad :(")', "score"]},
        {"each": "death", "do": ['say("Well', 'well :)")', "score"]},
        {"each": "second", "for": "leading", "do": "enemies.revive"},
    ],
)
def test_a_sound_rule_has_no_flaw(rule):
    assert flaws_of(rule) == []


@pytest.mark.parametrize(
    ("mode", "advice"),
    [
        ({"zones": {"hill": {}}}, "no rule mentions the zone `hill`"),
        ({"roles": {"king": {}}}, "no one ever has the role `king`"),
        ({"counters": {"streak": {}}}, "no rule changes the counter `streak`"),
        ({"effects": {"frozen": {}}}, "no rule gives the effect `frozen`"),
        ({"lives": 1}, "nothing happens when all are out"),
        ({"rules": {}}, "no one can win"),
    ],
)
def test_a_part_that_would_do_nothing_is_a_warning(mode, advice):
    [flaw] = mode_flaws(ModeSpec(**{"rules": SCORING} | mode), KNOWN)
    assert advice in flaw.message
    assert flaw.warning


WORDS = rule_library()
NAMES = KNOWN | {"zone": ["hill"], "counter": ["own", "shared"], "role": ["king"]}
PARTS = {
    "teams": True,
    "lives": 2,
    "round_time": 1,
    "round_break": 0.1,
    "zones": {"hill": {"moves_every": 0.3}},
    "counters": {"own": {"lasts": "life"}, "shared": {"of": "side"}},
    "roles": {"king": {"side": "red", "health": 30, "marked": True}},
}


def value_for(parameter):
    if parameter.names:
        return st.sampled_from([*NAMES[parameter.names.noun], *parameter.names.besides])
    if parameter.choices:
        return st.sampled_from(parameter.choices)
    by_form = {
        "condition": st.sampled_from(["enemy", "king", "not out", "inside(hill)"]),
        "figure": st.sampled_from(["1", "own", "shared - 5", "health * 99999", "count(alive)", "time / 0"]),
        "message": st.just('"{name} {side} {points}"'),
    }
    return by_form.get(parameter.form, st.just("0.1"))


@st.composite
def phrases(draw, table, subjects=("",)):
    entry = table[draw(st.sampled_from(sorted(table.keys() - {"add_bots"})))]
    values = ", ".join(draw(value_for(parameter)) for parameter in entry.parameters)
    return f"{draw(st.sampled_from(subjects))}{entry.name}({values})"


SUBJECTS = ("", "", *(f"{name}." for name in WORDS.subjects))
RULES = st.fixed_dictionaries(
    {
        "each": st.sampled_from([None, "kill", "death", "spawn", "hit", "seconds(0.1)", "touch", "exit(hill)"]),
        "when": phrases(WORDS.conditions, SUBJECTS) | phrases(WORDS.figures, SUBJECTS).map("{} >= 0".format),
        "do": st.lists(phrases(WORDS.actions, SUBJECTS), min_size=1, max_size=3),
    }
)


@given(st.lists(RULES, min_size=4, max_size=10))
def test_any_rules_that_pass_the_check_can_be_played(candidates):
    def passes(rule):
        return all(flaw.warning for flaw in flaws_of(rule, **PARTS))

    scene = RuledMatch({f"r{n}": rule for n, rule in enumerate(filter(passes, candidates))}, TWO_A_SIDE, **PARTS)
    red, other_red, blue, _ = scene.fighters
    for step in range(6):
        if red.alive and blue.alive:
            blue.stand(red.x + 1, red.y)
            scene.strike(red, blue, 40)
        if step == 3:
            scene.leave(other_red)
        scene.wait(0.24)
    assert all(line.lives != 0 for line in scene.snapshot.players.values() if line.player in scene.snapshot.fighters)
