"""Bots in modes that no code names. Most are in tests/rigs/further_modes, and none has a hint."""

from math import dist

import pytest

from components.events import Fired
from systems.ai.instincts.pickups import best_pickup, nearest_health, worth
from tests.rigs.bots import bot_spec, hall
from tests.rigs.written_modes import boxes, in_mode

THREE = hall("#..S.................S...........................S..#")
PAIR = hall("#..S.............................................S..#")
NEAR_PAIR = hall("#..................S........S.......................#")
SIDES = hall("#..r...r.....................................b...b..#")
NEAR_SIDES = hall("#..r.............r...........b...................b..#")
FLAGS = hall("#.R..r.........................................b..B.#")
SHIPPED_BRAINS = ("regular", "classic", "boar", "toad", "heron", "magpie", "parrot", "adaptive")


def play(mode, picture, bot=None, player=0, **changes):
    """One bot, among fighters who stand still."""
    return in_mode(mode, picture, {player: bot or bot_spec("veteran")}, **changes)


def with_role(mode, picture, role):
    """The bot is given the seat of whoever has that role once the rules have dealt them."""
    scene = in_mode(mode, picture)
    scene.until(lambda: any(fighter.role for fighter in scene.fighters))
    scene.wait(3.2 if mode == "infection" else 0)
    fighter = next(fighter for fighter in scene.fighters if fighter.role == role)
    scene.hand_over(fighter.player, bot_spec("veteran"))
    return scene, fighter


@pytest.mark.parametrize("bot", SHIPPED_BRAINS)
def test_every_shipped_brain_holds_the_hill(bot):
    scene = play("hill", PAIR, bot_spec(bot))
    scene.wait(9)
    assert scene.fighter.points >= 5


def test_holding_is_waiting_on_purpose_and_says_why():
    scene = play("hill", PAIR)
    scene.until(lambda: scene.fighter.points == 2)
    assert scene.bot.waiting
    assert scene.mind.diary.errand == "holding the hill"
    assert scene.mind.diary.reason == "it keeps scoring"


def test_with_no_care_for_the_objective_it_has_no_goal():
    scene = play("hill", PAIR, bot_spec("regular", tactics={"objective": 0}))
    assert set(scene.sample(3, lambda: scene.mind.stakes.goal)) == {None}


def test_a_brain_that_restates_its_goals_still_plays_to_win():
    scene = play("hill", PAIR, bot_spec("regular", tree={"nodes": {"goals": {"selector": ["kill", "find"]}}}))
    scene.wait(9)
    assert scene.fighter.points >= 5


def test_a_brain_of_its_own_is_left_alone():
    scene = play("hot_ground", PAIR, bot_spec("regular", do=["explore"]))
    scene.wait(2)
    assert scene.mind.stakes.hazards == []


def test_it_runs_the_race():
    scene = play("race", PAIR)
    scene.until(lambda: scene.fighter.counters[0] > 0, seconds=20)
    assert scene.fighter.points >= 5


def test_it_thaws_a_friend():
    scene = play("freeze", SIDES)
    scene.fighters[1].stand(22, 1.5)
    scene.slay(scene.fighters[2], scene.fighters[1])
    scene.wait(4)
    assert scene.fighter.counters == (1,)


def test_it_keeps_inside_a_closing_ring():
    ring = {"ring": {"closes_in": 8, "width": 10, "height": 8}}
    scene = play("survival", THREE, zones=ring, weapons=[])
    scene.wait(11)
    assert scene.fighter.health == 100


def test_a_survivor_keeps_away_from_the_infected():
    scene, survivor = with_role("infection", NEAR_PAIR, "survivor")
    [infected] = [fighter for fighter in scene.fighters if fighter is not survivor]
    scene.wait(2)
    assert dist(survivor.position, infected.position) > 16


def test_the_infected_hunt_down_one_who_is_marked_and_out_of_view():
    scene, infected = with_role("infection", PAIR, "infected")
    scene.until(lambda: infected.points == 3, seconds=8)


def test_it_knows_its_roles_full_health():
    scene, _ = with_role("juggernaut", PAIR, "juggernaut")
    scene.wait(0.5)
    assert scene.mind.health == 1


def test_a_last_life_makes_it_cautious():
    scene = play("survival", THREE)
    scene.wait(1)
    assert scene.mind.stakes.caution == 1


@pytest.mark.parametrize(("lives", "is_worth_the_trip"), [(0, False), (1, True)])
def test_a_last_life_is_worth_a_long_trip_for_armour(lives, is_worth_the_trip):
    scene = play("gun_game", hall("#..S" + "." * 90 + "a" + "." * 60 + "S..#"), lives=lives)
    scene.wait(0.5)
    assert (best_pickup(scene.mind, worth) is not None) == is_worth_the_trip


def test_it_does_not_look_for_health_that_would_not_heal_it():
    scene = play("gun_game", hall("#..S....+" + "." * 60 + "S..#"), healing=0)
    scene.strike(scene.fighters[1], scene.fighter, 80)
    assert set(scene.sample(1.5, lambda: nearest_health(scene.mind))) == {None}


def test_it_does_not_give_up_a_last_life_at_once():
    pit = "\n".join(
        ["#" * 44, *["#" + "." * 42 + "#"] * 6, "#..S" + "." * 36 + "S..#", *["#" * 20 + "..." + "#" * 21] * 16]
    )
    walker = bot_spec("classic")
    scenes = [play("hill", f"{pit}\n{'#' * 44}", walker, lives=lives) for lives in (0, 1)]
    for scene in scenes:
        scene.wait(0.5)
        scene.fighter.stand(21.5, 1.5)
        scene.wait(6)
    assert [scene.fighter.deaths for scene in scenes] == [1, 0]


@pytest.mark.parametrize(
    ("mode", "picture", "points", "seconds"),
    [
        ("keep_away", PAIR, 4, 10),
        ("one_flag", SIDES, 2, 14),
        ("domination", SIDES, 4, 16),
        ("slow_claim", SIDES, 1, 16),
        ("coins", PAIR, 3, 14),
        ("bank", PAIR, 2, 18),
        ("cores", SIDES, 1, 14),
        ("vigil", PAIR, 3, 12),
        ("deep_dive", PAIR, 3, 16),
        ("flag_hold", FLAGS, 4, 12),
        ("kill_confirmed", NEAR_SIDES, 1, 14),
    ],
)
def test_it_scores_as_the_rules_say(mode, picture, points, seconds):
    scene = play(mode, picture)
    scene.until(lambda: scene.fighter.points >= points, seconds)


@pytest.mark.parametrize("mode", ["tag", "hot_potato"])
def test_it_passes_on_what_costs_it(mode):
    scene = in_mode(mode, NEAR_PAIR)
    scene.wait(1.1)
    [burdened] = [fighter for fighter in scene.fighters if scene.effects_on(fighter)]
    [other] = [fighter for fighter in scene.fighters if fighter is not burdened]
    scene.hand_over(burdened.player, bot_spec("veteran"))
    scene.until(lambda: scene.effects_on(other), seconds=4)


def test_it_goes_past_another_enemy_for_the_vip():
    scene = in_mode("vip", NEAR_SIDES)
    scene.wait(0.1)
    vip, guard = sorted(scene.fighters[2:], key=lambda fighter: not fighter.role)
    vip.stand(50, 1.5)
    guard.stand(43, 1.5)
    attacker = next(fighter for fighter in scene.fighters[:2] if not fighter.role)
    scene.hand_over(attacker.player, bot_spec("veteran", tactics={"role": "attack"}))
    scene.until(lambda: scene.snapshot.score["red"] == 1, seconds=15)


def test_it_picks_on_the_juggernaut():
    scene, _ = with_role("juggernaut", hall("#..........S.....S.....S..........#"), "")
    scene.wait(2)
    assert scene.snapshot.players[scene.mind.target.seen.player].role == "juggernaut"


def test_it_keeps_out_of_a_zone_that_burns():
    scene = play(
        "hot_ground", hall("#..S.............................................S..#", 16), zones={"fire": {"height": 3}}
    )
    [fire] = boxes(scene, "fire")
    places = scene.sample(12, lambda: scene.fighter.position)
    assert max(x for x, _ in places) > fire.x + fire.half_width
    assert sum(fire.holds(*place) for place in places) < 10


def test_it_holds_its_fire_where_a_kill_costs_points():
    scene = play("pacifist", NEAR_PAIR)
    scene.wait(1)
    fired = len(scene.seen(Fired))
    scene.wait(6)
    assert len(scene.seen(Fired)) == fired


def test_it_keeps_off_the_ground_where_that_pays():
    scene = play("high_flier", PAIR, bot_spec("classic"))
    assert sum(scene.sample(6, lambda: not scene.fighter.on_ground)) > 0.85 * 300


def test_it_stops_trying_a_deed_that_no_longer_pays():
    once = {"each": "entry(hill)", "do": "score", "once": True}
    scene = play("hill", PAIR, rules={"first": once}, zones={"hill": {}})
    scene.wait(14)
    assert sum(scene.sample(4, lambda: scene.mind.stakes.goal is not None)) < 100


def test_it_stands_still_where_moving_costs():
    scene = play("dm", PAIR, rules={"caught": {"each": "second", "for": "speed > 3", "do": "score(-1)"}})
    scene.wait(5)
    assert scene.fighter.points >= -1
