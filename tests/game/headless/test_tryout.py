"""`godash check --play`."""

import json

import pytest

from game.headless.tryout import bots, maps, modes, weapons
from tools.cli import main

ROAM = "{do: [explore, shoot]}"


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    """Gives the warnings and the notes of a short tryout of one file."""
    for module in (bots, maps, modes, weapons):
        monkeypatch.setattr(module, "SECONDS", 6)
    monkeypatch.setattr(bots, "GLANCE", 2)
    monkeypatch.setattr(bots, "_STAGINGS", (("ctf", ()), ("tdm", ("casual",))))

    def run(kind, text):
        file = tmp_path / "mod" / kind / "it.yaml"
        file.parent.mkdir(parents=True)
        file.write_text(text)
        main(["check", "--quick", "--play", "--json", str(file)])
        result = json.loads(capsys.readouterr().out)
        return tuple("\n".join(each["text"] for each in result[key]) for key in ("problems", "notes"))

    return run


@pytest.mark.parametrize(
    ("kind", "text", "told"),
    [
        ("bots", "{extends: regular, senses: {width: 0, height: 0}}", "never fired"),
        ("brains", "nodes: {root: {do: shoot}}", "never moved"),
        ("weapons", "{extends: grenade, speed: 3, blast_radius: 12, blast_damage: 900}", "never hit"),
        ("modes", "{extends: dm, rules: {kills: {when: not alive and alive}}}", "nobody scored"),
        ("modes", "{extends: dm, rules: {it: {when: nobody, do: end_round}}}", "no round ended"),
        ("modes", "{extends: dm, rules: {it: {when: health > 150, do: score}}}", "to reach 150, and the most was 100"),
        ("maps", "tiles: |\n  #######\n  #S#.#S#\n  #######\n", "never moved"),
    ],
)
def test_what_never_happened_is_a_warning(check, kind, text, told):
    warnings, _ = check(kind, text)
    assert told in warnings


def test_work_that_is_left_undone_is_a_warning(check):
    rule = {"each": "seconds(0.1)", "do": ["make(crate)", "clear(crate)"] * 10}
    rules = {f"rule_{number}": rule for number in range(30)}
    warnings, _ = check("modes", json.dumps({"extends": "dm", "rules": rules}))
    assert "more work than a tick allows" in warnings


@pytest.mark.parametrize(
    "text",
    [
        "nodes: {r: {selector: [a, explore]}, a: {when: health_below(0), selector: [b]}, b: {do: shoot}}",
        "states: {r: {do: explore, exits: {a: health_below(0)}}, a: {exits: {b: always}}, b: {do: shoot}}",
    ],
)
def test_only_the_first_part_that_never_ran_is_named(check, monkeypatch, text):
    monkeypatch.setattr(bots, "A_FEW_SHOTS", 0)
    warnings, _ = check("brains", text)
    assert "`a` never ran" in warnings
    assert "`b`" not in warnings


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("bots", "extends: dummy"),
        ("brains", "nodes: {root: {do: [wait, shoot]}}"),
        ("brains", f"nodes: {{root: {{selector: [{{when: ordered, do: follow}}, {ROAM}]}}}}"),
        ("brains", f"""nodes: {{root: {{selector: ['follow(name="Ann")', {ROAM}]}}}}"""),
        ("brains", f"nodes: {{root: {{selector: [follow(carrier), {ROAM}]}}}}"),
        ("weapons", "{damage: 0, effect: slow, ammo: 0}"),
        ("modes", "{extends: dm, rules: {it: {each: departure, do: score}}}"),
    ],
)
def test_what_is_sound_has_nothing_told_of_it(check, monkeypatch, kind, text):
    for module in (bots, modes, weapons):
        monkeypatch.setattr(module, "SECONDS", 120)
    monkeypatch.setattr(bots, "GLANCE", 30)
    assert check(kind, text) == ("", "")


def test_what_is_left_to_luck_is_only_a_note(check):
    rules = "kills: null, tick: {each: second, do: score}, it: {each: second, when: chance(0), do: die}"
    warnings, notes = check("modes", f"{{extends: dm, rules: {{{rules}}}}}")
    assert warnings == ""
    assert "the rule `it` did not come up" in notes


def test_a_rule_of_a_drill_that_never_ran_is_a_note(check):
    rules = "{tick: {each: second, do: score}, bonus: {when: health > 500, do: score}}"
    _, notes = check("drills", f"time_limit: 2\nrules: {rules}\nmap:\n  tiles: |\n    .S.\n    ###\n")
    assert notes == "the rule `bonus` did not come up in 13 runs"


def test_a_milestone_on_things_is_watched_however_much_work_the_match_has_done(check):
    busy = {"each": "seconds(0.1)", "do": ["make(crate)", "clear(crate)"] * 10}
    rules = {"busy": busy, "it": {"when": "things(crate) > 200", "do": "score"}}
    warnings, notes = check("modes", json.dumps({"extends": "dm", "rules": rules}))
    assert "`it`" in warnings + notes
