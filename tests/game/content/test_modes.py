import re
from pathlib import Path

import pytest

from components.errors import UserError
from game.content import load_content
from systems.layout import read_layout
from systems.objectives import objective_of
from systems.rules.rulebook import rulebook_of

DOCS = Path(__file__).resolve().parents[3] / "docs"
MAP = "tiles: |\n  S+aslg.c.R.B\n  ############\nlegend: {c: crate}\n"


@pytest.fixture
def content_with(tmp_path):
    def load(**modes):
        for folder, files in {"modes": modes, "maps": {"shelf": MAP}}.items():
            (tmp_path / folder).mkdir(exist_ok=True)
            for name, text in files.items():
                (tmp_path / folder / f"{name}.yaml").write_text(text)
        return load_content([tmp_path])

    return load


def rule_names(mode):
    return [rule.name for rule in rulebook_of(mode).rules]


@pytest.mark.parametrize(
    ("text", "rules", "flags"),
    [
        ("health: 50", ["kills"], False),
        ("teams: true\ngoal: Captures", ["captures"], True),
        ("extends: tdm\ngoal: captures", ["captures"], True),
        ("extends: ctf\ngoal: kills", ["kills"], False),
        ("extends: plain\nrules: {heal: {each: kill, do: heal}}", ["kills", "heal"], False),
        ("extends: flags\nrules: {kills: {each: kill, do: score}}", ["kills", "captures"], True),
        ("rules: {falls: {each: suicide, do: score}}", ["falls"], False),
        ("extends: dm\nrules: {KILLS: null, Falls: {EACH: Suicide, Do: SCORE}}", ["falls"], False),
    ],
)
def test_goal_is_short_for_rules(content_with, text, rules, flags):
    mode = content_with(it=text, plain="health: 50", flags="teams: true\ngoal: captures").mode("it")
    assert (rule_names(mode), mode.flags) == (rules, flags)


def test_a_rule_is_patched_key_by_key(content_with):
    rule = content_with(it="extends: dm\nrules: {kills: {for: airborne}}").mode("it").rules["kills"]
    assert (rule.each, rule.for_, rule.do) == (("kill",), "airborne", ("score",))


@pytest.mark.parametrize(
    "rule",
    [
        "{each: kill, do: effect(speed, seconds=5)}",
        "{each: kill, do: [effect(speed, seconds=5)]}",
        "{do: effect(speed, seconds=5), each: kill}",
    ],
)
def test_a_comma_inside_brackets_does_not_cut_a_phrase(content_with, rule):
    mode = content_with(it=f"extends: dm\nrules:\n  rush: {rule}").mode("it")
    assert mode.rules["rush"].do == ("effect(speed, seconds=5)",)


@pytest.mark.parametrize(
    ("swap", "left"),
    [
        ("{pickups: nothing}", []),
        ("{weapons: nothing}", ["health", "armour", "crate"]),
        ("{Weapons: Hammer, laser: coin, crate: nothing}", ["health", "armour", "hammer", "coin", "hammer"]),
        ("{health: armour, armour: health, weapons: nothing}", ["armour", "health", "crate"]),
    ],
)
def test_a_mode_swaps_what_the_map_puts_out(content_with, swap, left):
    layout = read_layout(content_with(it=f"extends: ctf\nswap: {swap}").rules("shelf", "it").map)
    assert ([spot.kind for spot in layout.things], len(layout.flags)) == (left, 2)


def test_water_closes_over_a_pickup_that_a_mode_removes(content_with):
    content = content_with(it="extends: dm\nswap: {pickups: nothing}")
    usual, bare = (read_layout(content.rules("sanctum", mode).map) for mode in ("dm", "it"))
    assert bare.tiles.tolist() == usual.tiles.tolist()


@pytest.mark.parametrize("name", ["water", "solid", "spawn"])
def test_a_swap_leaves_alone_what_only_shares_a_pickups_name(content_with, tmp_path, name):
    (tmp_path / "pickups").mkdir()
    (tmp_path / "pickups" / f"{name}.yaml").write_text("health: 5")
    content = content_with(it="extends: dm\nswap: {pickups: nothing}")
    usual, bare = (read_layout(content.rules("sanctum", mode).map) for mode in ("dm", "it"))
    assert bare.tiles.tolist() == usual.tiles.tolist()
    assert bare.spawns == usual.spawns


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n  a: {each: kill, do: giv(laser)}", r"it.yaml:3:23: .*did you mean `give`"),
        ("rules:\n  a: {on: kill, do: score}", "unknown key `on`.*`each`"),
        ("rules:\n  a: {each: kill, if: alive, do: score}", "unknown key `if`.*when"),
        ("rules:\n  a: {each: kill, do: make(red_flag)}", "cannot make or clear a team's flag"),
        ("rules:\n  a: {each: touch(red_flag), do: use_up}", "cannot make or clear a team's flag"),
        ("rules:\n  a: {each: kill, do: add_bots(vetran)}", "did you mean `veteran`"),
        ("rules:\n  a: {each: kill, do: give(crate)}", "`crate` gives nothing"),
        ("swap: {helth: nothing}", "did you mean `health`"),
        ("flags: true", "add `teams: true`"),
        ("zones: {my hill: {}}", "rules could not say `my hill`"),
        ("roles: {giant: {bots: [ace], weapons: [lazer]}}", "did you mean `laser`"),
    ],
)
def test_a_faulty_mode_says_why(content_with, text, message):
    with pytest.raises(UserError, match=message):
        content_with(it=f"extends: dm\n{text}").rules("shelf", "it")


@pytest.mark.parametrize(
    ("mode", "scores"), [("dm", "kills"), ("gun_game", "kills"), ("ctf", "captures"), ("hill", "points")]
)
def test_points_go_by_the_name_of_what_they_count(mode, scores):
    assert objective_of(load_content().mode(mode)).scores == scores


def test_the_modes_in_the_guide_have_nothing_to_mend(content_with, godash, tmp_path):
    modes = dict(re.findall(r"```yaml\n# modes/(\w+)\.yaml\n(.*?)```", (DOCS / "modes.md").read_text(), re.DOTALL))
    assert len(modes) >= 3
    content_with(**modes)
    status, *_ = godash("check", "--strict", "--quick", tmp_path / "modes")
    assert status == 0


def test_a_phrase_with_a_comma_can_be_patched(content_with):
    parent = "extends: dm\nrules:\n  a: {each: round_start, do: make(coin, seconds=5)}"
    mode = content_with(parent=parent, child="extends: parent\nrules:\n  a: {do: make(ball)}").mode("child")
    assert mode.rules["a"].do == ("make(ball)",)


def test_a_warning_names_the_file_that_caused_it(content_with, godash, tmp_path):
    content_with(child="extends: hill\nrules: {hold: {for: alive}}")
    _, out = godash("check", "--quick", tmp_path / "modes")
    assert re.match(r".*child.yaml:1:1: .*no rule mentions the zone `hill`", out)
