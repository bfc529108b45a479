import pytest

from components.events import Died, Fired, PickedUp
from components.specs.effect import EffectSpec
from components.specs.movement import TuningSpec
from components.world.effects import combined
from systems.appraisal import advantage
from tests.rigs.bots import BotMatch, bot_spec, hall

EFFECTS = {
    "boon": {"damage_dealt": 2},
    "bane": {"damage_taken": 2},
    "trinket": {"colour": "#ffffff", "size": 2},
    "ghost": {"protected": True},
    "statue": {"protected": True, "helpless": True},
    "frozen": {"helpless": True},
    "haste": {"tuning": {"run_speed": 2, "air_speed": 2, "gravity": 0.6}},
    "hookless": {"tuning": {"hook_length": 0}},
}
DUEL = hall("#" + "." * 22 + "S........S" + "." * 22 + "#")


def match(picture, bot=None, **settings):
    return BotMatch(picture, {0: bot or bot_spec()}, effects=EFFECTS, health=1000, **settings)


def with_pills(row, bot=None, respawn=600, **effects):
    items = {f"pill_{symbol}": {"effect": effect, "respawn": respawn} for symbol, effect in effects.items()}
    return match(hall(row), bot, items=items, legend={symbol: f"pill_{symbol}" for symbol in effects})


def worth(**figures):
    return advantage(combined([EffectSpec(**figures)]), TuningSpec())


def test_hitting_twice_as_hard_is_worth_as_much_as_taking_half():
    assert worth(damage_dealt=2) == worth(damage_taken=0.5) == 1


@pytest.mark.parametrize("tuning", [{"run_speed": 1.5}, {"air_jumps": 3}, {"gravity": 0.5}, {"dash_cooldown": 0.2}])
def test_getting_about_better_is_worth_less_than_hitting_twice_as_hard(tuning):
    assert 0 < worth(tuning=tuning) < 1


@pytest.mark.parametrize(
    "figures",
    [{"tuning": {"hook_length": 0}}, {"disarmed": True, "damage_taken": 0.5}, {"helpless": True, "protected": True}],
)
def test_a_curse_is_worth_less_than_nothing(figures):
    assert worth(**figures) < 0


@pytest.mark.parametrize("useless", ["bane", "trinket", "frozen"])
def test_it_fetches_the_power_up_whose_figures_are_good_and_not_a_nearer_one(useless):
    scene = with_pills("#..a......S" + "." * 30 + "b..#", bot_spec(do="collect"), a=useless, b="boon")
    scene.wait(5)
    assert [taken.kind for taken in scene.seen(PickedUp)] == ["pill_b"]


@pytest.mark.parametrize("gap", [8, 10, 22, 24])
def test_it_jumps_a_curse_that_lies_in_its_way(gap):
    scene = match(
        hall("#..S" + "." * gap + "a" + "." * (30 - gap) + "b..#"),
        bot_spec(do="collect", tactics={"greed": 5}),
        items={"pill_a": {"effect": "bane"}, "pill_b": {"effect": "boon"}},
        legend={"a": "pill_a", "b": "pill_b"},
        tuning={"hook_length": 0, "dashes": 0},
    )
    scene.wait(4)
    assert [taken.kind for taken in scene.seen(PickedUp)] == ["pill_b"]


def test_it_takes_a_cursed_pickup_that_is_worth_it():
    items = {"bitter_pill": {"armour": 1000, "effect": "bane", "seconds": 1}}
    scene = match(hall("#..S.......a..#"), bot_spec(do="collect"), items=items, legend={"a": "bitter_pill"})
    scene.wait(2)
    assert scene.only(PickedUp).kind == "bitter_pill"


def test_a_bot_with_no_liking_for_power_ups_leaves_them():
    scene = with_pills("#..S.........b..#", bot_spec(do="collect", tactics={"power_ups": 0}), b="boon")
    scene.wait(3)
    assert not scene.seen(PickedUp)


def test_it_is_back_at_a_power_up_as_that_returns():
    bot = bot_spec("regular", tactics={"timing": 1})
    scene = with_pills("#..S..b" + "." * 90 + "#", bot, respawn=25, b="boon")
    scene.until(lambda: scene.seen(PickedUp))
    assert scene.until(lambda: len(scene.seen(PickedUp)) == 2, seconds=40) < 26


def test_it_leaves_a_fight_for_a_power_up_that_the_enemy_is_nearer_to():
    scene = with_pills("#..S..............S" + "." * 16 + "b..#", b="boon")
    assert scene.until(lambda: scene.seen(PickedUp)) < 4


def test_it_neither_shoots_at_nor_goes_near_a_protected_enemy():
    scene = match(DUEL, bot_spec("boar"))
    scene.fighters[1].put_under("ghost")
    scene.wait(1)
    gaps = scene.sample(2, lambda: abs(scene.fighter.x - scene.fighters[1].x))
    assert not scene.seen(Fired)
    assert sum(gaps) / len(gaps) > 12


def test_it_opens_fire_once_the_protection_is_over():
    scene = match(DUEL)
    scene.fighters[1].put_under("ghost", seconds=2)
    scene.wait(1)  # its first sight of them is from before
    early_shots = len(scene.seen(Fired))
    assert 1 < scene.until(lambda: len(scene.seen(Fired)) > early_shots) < 2.5


def test_one_who_can_neither_hurt_nor_be_hurt_is_no_target():
    scene = match(DUEL)
    scene.fighters[1].put_under("statue")
    scene.wait(0.5)
    assert set(scene.sample(1, lambda: scene.mind.target is None)) == {True}


def usual_gap(own=None, enemys=None):
    scene = match(DUEL, bot_spec(do="fight", tactics={"range": 8}))
    for puppet, effect in zip(scene.fighters, (own, enemys), strict=True):
        if effect:
            puppet.put_under(effect, seconds=None)
    gaps = scene.sample(12, lambda: abs(scene.fighter.x - scene.fighters[1].x))
    return sum(gaps) / len(gaps)


def test_it_keeps_further_from_a_stronger_enemy_and_presses_a_weaker_one():
    even = usual_gap()
    assert usual_gap(enemys="boon") > even + 2
    assert usual_gap(own="boon") < even - 1


def test_it_foresees_its_own_course_under_a_changed_tuning():
    scene = match(hall("#..S" + "." * 120 + "#"), bot_spec(do="patrol"))
    scene.fighter.put_under("haste")
    scene.wait(0.5)

    def miss():
        foreseen = scene.mind.nav.place_in(0.04)
        scene.wait(0.04)
        return abs(foreseen[0] - scene.fighter.x) if foreseen else 0

    assert sorted(miss() for _ in range(50))[40] < 0.01


def test_it_knows_that_a_ledge_is_out_of_reach_while_it_has_no_hook():
    shaft = "\n".join(
        ["#" * 14, *["." * 14] * 3, "......b.......", "######=#######", *["." * 14] * 24, "..S...........", "#" * 14]
    )
    scene = match(shaft.replace("b", "+"), bot_spec(do="wait"), tuning={"hook_length": 30})
    scene.fighter.put_under("hookless", seconds=1)
    scene.wait(0.5)
    assert scene.mind.seconds_to((6.5, 27.5)) == float("inf")
    scene.wait(1)
    assert scene.mind.seconds_to((6.5, 27.5)) < 10


def test_a_helpless_bot_waits_and_then_goes_on():
    scene = match(hall("#..S" + "." * 60 + "#"))
    scene.wait(1)
    scene.fighter.put_under("frozen", seconds=20)
    scene.wait(0.1)
    assert set(scene.sample(19.8, lambda: scene.bot.waiting)) == {True}
    frozen_at = scene.fighter.x
    assert scene.until(lambda: abs(scene.fighter.x - frozen_at) > 5) < 2
    scene.wait(2)
    assert not scene.seen(Died)


@pytest.mark.parametrize(("effect", "chosen"), [("frozen", "special"), ("boon", "plain")])
def test_it_judges_a_weapon_by_the_effect_of_its_hits(effect, chosen):
    arms = {"plain": {"ammo": 0}, "special": {"ammo": 0, "effect": effect}}
    for first in (("plain", "special"), ("special", "plain")):
        scene = match(DUEL, bot_spec(do="shoot"), arms=arms, weapons=first)
        scene.wait(1.5)
        assert scene.fighter.weapon == chosen
