"""Modes that are sound, and could never do what they say."""

import pytest

YARD = "weapons: [scatter]\nhealth: 70\ntuning: {gravity: 20}\ntiles: |\n  .S.\n  ###\n"
ONE_HIT = "extends: dm\nweapons: [laser]\n"
RAIN = "rain: {each: second, do: make(coin)}"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("friendly_fire: true", "where `teams` is true"),
        ("flag_return: 5", "where `flags` is true"),
        ("round_limit: 3", "`round_time` is above 0 or a rule uses `end_round`"),
        ("swap_sides_every: 1", "`swap_sides_every` has no effect"),
        ("round_time: 60\nround_limit: 5", "the `time_limit` ends the match after 120 s"),
        ("rules: {kill: null}", "did you mean `kills`?"),
        ("rules: {kills: {wait: 3, once: true}}", "`wait` has no effect"),
        ("rules: {kills: {do: score(0.5)}}", "rounded to 0"),
        ("rules: {kills: {when: using(blaster) and victim.has(speed)}}", "`has` never holds"),
        ("rules: {it: {each: death, do: heal}}", "`heal` does nothing"),
        ("rules: {it: {each: seconds(500), do: score}}", "play lasts only 120 s"),
        ("rules: {it: {each: touch(coin), do: score}}", "no map or rule puts out `coin`"),
        (f"rules: {{{RAIN}, it: {{each: pickup(coin), do: score}}}}", "answer `touch` instead"),
        (f"rules: {{{RAIN}, it: {{each: smash(coin), do: score}}}}", "cannot be hurt"),
        ("weapons: [rocket]\nrules: {it: {each: spawn, do: arm(laser)}}", "arms everyone at each spawn"),
        ("time_limit: 5", "for so many minutes, write 300"),
        ("rules: {kill: {each: kill, do: score(2)}}", "the inherited rule `kills` scores for this too"),
        ("rules: {it: {each: second, for: health < 0.25, do: heal}}", "not a share; write such as 25"),
        ("rules: {it: {each: hit, when: victim.armour > 0.5, do: score}}", "not a share"),
        ("swap: {blaster: laser}", "what fighters start with is `weapons`"),
        ("roles: {tank: {bots: [ace], tuning: {run_speed: 10}}}", "is a factor here"),
    ],
)
def test_it_is_a_warning(mod, text, advice):
    [warning] = mod.warnings("modes", f"extends: dm\n{text}")
    assert advice in warning


@pytest.mark.parametrize(
    "text",
    [
        "friendly_fire: false",
        "rules: {kills: {do: score(2)}}",
        "rules: {bonus: {each: kill, when: using(laser), do: score}}",
        "rules: {it: {each: kill, when: health * 0.5 > 10, do: heal}}",
        "rules: {it: {each: death, do: [revive, heal]}}",
        "rules: {it: {each: death, do: killer.heal}}",
        f"rules: {{{RAIN}, it: {{each: touch(coin), do: [score, use_up]}}}}",
        "rules: {it: {each: pickup(laser), do: score}}",
        "weapons: [mine]\nrules: {it: {each: smash(land_mine), do: score}}",
    ],
)
def test_a_mode_that_does_what_it_says_has_none(mod, text):
    assert mod.warnings("modes", f"extends: dm\n{text}") == []


def test_a_mode_is_told_of_a_map_that_overrides_its_weapons(mod):
    mod.write("maps/yard.yaml", YARD)
    [warning] = mod.warnings("modes", ONE_HIT)
    assert "on the map `yard`, this gives way" in warning


def test_a_map_is_told_of_another_mods_mode_that_it_overrides(mod, new_mod, godash):
    other = new_mod("other")
    other.write("modes/gib.yaml", ONE_HIT)
    _, out = godash("check", "--quick", mod.write("maps/yard.yaml", YARD), "--mod", other.folder)
    assert "the `weapons` of the mode `gib`" in out


@pytest.mark.parametrize(("outranks", "figures"), [("true", (("laser",), 70, 10)), ("false", (("scatter",), 70, 20))])
def test_a_mode_says_whether_its_own_figures_or_the_maps_hold(mod, outranks, figures):
    mod.write("maps/yard.yaml", YARD)
    assert mod.warnings("modes", f"{ONE_HIT}tuning: {{gravity: 10}}\noutranks_maps: {outranks}") == []
    rules = mod.content.rules("yard", "it")
    assert (rules.mode.weapons, rules.mode.health, rules.tuning.gravity) == figures
