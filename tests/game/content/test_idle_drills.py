"""Drills that are sound, and could never do what they say."""

import pytest

MEDALS = "medals: {bronze: 1, gold: 5}\n"
SHOTS = "rules: {shot: {each: shot, do: score}}\n"
KILLS = "kill: {each: kill, do: score}"
SKY = "zones: {sky: {x: 0, y: 1, width: 1, height: 1}}"


def with_map(keys=""):
    return f"map:\n  {keys}\n  tiles: |\n    .S.\n    ###\n"


def sending(bots):
    return f"rules:\n  {KILLS}\n  begin:\n    each: round_start\n    do: add_bots({bots})\n"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (f"rules: {{{KILLS}}}\n" + with_map(), "the player is alone, so `kill` never fires"),
        (with_map(), "the player is alone, so `kills` never fires"),
        (sending("dummy, count=3") + with_map(), "joins the player's side"),
        ("goal: captures\n" + with_map(), "cannot start"),
        (SHOTS + "score_limit: 3\n" + with_map(), "short of gold"),
        (SHOTS + "weapons: [laser]\n" + with_map("weapons: [grenade]"), "gives way to the map's own `weapons`"),
        (SHOTS + with_map("tuning: {run_speed: 2}"), "not a factor"),
        (SHOTS + with_map("legend: {z: rocket}"), "no `z` is among the tiles"),
        (SHOTS + with_map(SKY), "the drill has no zone `sky`"),
    ],
)
def test_it_is_a_warning(mod, text, advice):
    [warning] = mod.warnings("drills", MEDALS + text)
    assert advice in warning


@pytest.mark.parametrize(
    "text",
    [
        "roles: {target: {side: red}}\n" + sending("dummy, target, 3") + with_map(),
        "teams: false\nstarting_side: null\n" + sending("dummy, count=3") + with_map(),
        SHOTS + "score_limit: 5\ntime_limit: 10\n" + with_map(),
    ],
)
def test_a_drill_that_does_what_it_says_has_none(mod, text):
    assert mod.warnings("drills", MEDALS + text) == []


def test_a_map_may_mark_a_zone_that_only_a_drill_has(mod):
    mod.write("drills/aim.yaml", "{map: it, zones: {sky: {}}, rules: {up: {each: entry(sky), do: score}}}")
    assert mod.warnings("maps", f"{SKY}\ntiles: |\n  .S.\n  ###\n") == []
