import pytest

from components.command import Command
from components.config import MatchConfig, Seat
from components.events import PickedUp
from components.specs.map import MapSpec
from components.units import ticks
from game.common.paths import DATA
from game.content import load_content
from game.match import Match
from tests.rigs.bots import hall

EXAMPLES = DATA.parent / "docs" / "examples" / "mods"


def test_an_effects_keys_may_be_in_any_letter_case(mod):
    assert mod.read("effects", "Tuning: {Run_Speed: 2}").tuning == {"run_speed": 2}


def test_a_misspelt_figure_is_named_with_its_cure(mod):
    assert mod.problems("effects", "tuning: {runspeed: 2}") == [
        "1:10: unknown key `runspeed`; did you mean `run_speed`?"
    ]


def test_a_figure_where_a_factor_belongs_is_warned_of(mod, godash):
    _, out = godash("check", mod.write("effects/zoom.yaml", "tuning: {run_speed: 25}"))
    assert "`run_speed` is a factor here: 25 times the usual 15.6 is too much; give at most 3.2" in out


@pytest.mark.parametrize(
    ("kind", "text"),
    [("pickups", "effect: sped"), ("weapons", "effect: sped"), ("things", "components: {gives: {effect: sped}}")],
)
def test_an_unknown_effect_is_refused(mod, kind, text):
    (problem,) = mod.problems(kind, text)
    assert problem.endswith("there is no effect named `sped`; did you mean `speed`?")


@pytest.mark.parametrize(
    ("file", "text", "gift"),
    [
        ("pickups/shield.yaml", "armour: 5", (5, None)),
        ("things/shield.yaml", "components: {gives: {armour: 5}}", (5, None)),
        ("weapons/shield.yaml", "damage: 5", (0, "shield")),
    ],
)
def test_a_mods_own_item_with_the_name_of_a_power_up_is_the_one_that_its_maps_get(mod, file, text, gift):
    mod.write(file, text)
    map = mod.write("maps/it.yaml", "legend: {x: shield}\ntiles: |\n  .S.x.\n  #####\n")
    gives = mod.content.rules(map).thing_kind("shield").components.gives
    assert (gives.armour, gives.weapon, gives.effect) == (*gift, None)


def highest_jump(rules):
    with Match(MatchConfig(rules.with_mode(countdown=0), (Seat("You"),))) as match:
        heights = [match.step({0: Command(jump=int(tick > 20))}).fighters[0].motion.y for tick in range(ticks(3))]
    return max(heights) - heights[20]


def test_the_low_gravity_example_makes_jumps_three_times_as_high(godash):
    assert godash("check", EXAMPLES / "low_gravity", "--strict") == (0, "")
    content = load_content([EXAMPLES / "low_gravity"])
    room = MapSpec(tiles=hall("#..S..#", height=30))
    usual, low = (highest_jump(content.rules(room, mode)) for mode in ("dm", "low_gravity"))
    assert low / usual == pytest.approx(3, abs=0.2)


def test_bots_take_the_speed_power_up_example_and_run_faster_for_it(godash):
    assert godash("check", EXAMPLES / "speed_power_up", "--strict") == (0, "")
    content = load_content([EXAMPLES / "speed_power_up"])
    rules = content.rules("speedway")
    with Match(MatchConfig(rules, (content.seat("regular"),)), seed=1) as match:
        snapshots = [match.step({}) for _ in range(ticks(15))]
    taken = [event.kind for snapshot in snapshots for event in snapshot.events if isinstance(event, PickedUp)]
    motions = [snapshot.fighters[0].motion for snapshot in snapshots]
    assert taken == ["sprint"]
    assert pytest.approx(1.8 * rules.tuning.run_speed, abs=0.02) in [abs(each.vx) for each in motions if each.on_ground]
