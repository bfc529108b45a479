import pytest

from components.events import BY_RULE, Announced, Died
from components.world.agenda import MAX_WAITING
from tests.rigs.modes import TWO_A_SIDE, RuledMatch


def test_a_kill_is_about_the_killer_and_can_reach_the_victim():
    scene = RuledMatch({"steal": ("kill", ["score(3)", "victim.score(-1)"])})
    one, two, _ = scene.fighters
    scene.slay(one, two)
    assert scene.points == [3, -1, 0]


def test_a_fall_is_a_death_and_a_suicide_with_no_killer():
    rules = {"death": ("death", ["score(10)", "killer.score(100)"]), "own": ("suicide", "score"), "k": ("kill", "die")}
    scene = RuledMatch(rules)
    scene.fighter.fall_out()
    assert scene.points == [11, 0, 0]


def test_a_hit_tells_its_damage_and_weapon():
    scene = RuledMatch({"pay": {"each": "hit", "when": "using(laser)", "do": "score(damage / 10)"}})
    one, two, _ = scene.fighters
    scene.strike(one, two, 30, "laser")
    scene.strike(one, two, 20, "blaster")
    assert scene.points == [3, 0, 0]


def test_healing_stops_at_full_health():
    scene = RuledMatch({"drain": ("hit", "heal(damage)")})
    one, two, _ = scene.fighters
    scene.strike(two, one, 10)
    scene.strike(one, two, 40)
    assert one.health == 100


def test_a_kill_made_by_a_rule_keeps_the_weapon_and_is_a_kill_to_other_rules():
    scene = RuledMatch({"one_hit": ("hit", "victim.die"), "kills": ("kill", "score")})
    one, two, _ = scene.fighters
    scene.strike(one, two, 1, "laser")
    assert scene.only(Died).weapon == "laser"
    assert (one.kills, one.points) == (1, 1)


def test_harm_from_a_rule_is_no_hit():
    scene = RuledMatch({"more": ("hit", "victim.hurt(5)")})
    one, two, _ = scene.fighters
    scene.strike(one, two, 10)
    scene.wait(0.2)
    assert two.health == 85


def test_a_death_by_a_rule_goes_to_whoever_pushed():
    scene = RuledMatch({"storm": {"each": "second", "for": "health < 100", "do": "hurt(200)"}})
    one, two, _ = scene.fighters
    scene.strike(one, two, 10)
    scene.wait(1)
    assert (scene.only(Died).by, scene.only(Died).weapon) == (one.player, BY_RULE)


def test_a_timer_is_about_each_fighter_and_says_its_message_once():
    scene = RuledMatch({"tick": {"each": "seconds(2)", "for": "number > 1", "do": ["score", 'say("At {time}")']}})
    scene.wait(4)
    assert scene.points == [0, 2, 2]
    assert scene.messages == ["At 2", "At 4"]


def test_timers_wait_for_the_countdown():
    scene = RuledMatch({"tick": ("second", "score")}, countdown=3)
    scene.wait(4.5)
    assert scene.points == [1, 1, 1]


def test_a_rule_with_no_event_fires_each_time_that_it_comes_to_hold():
    scene = RuledMatch({"hurting": {"when": "alive and health < 50", "do": "score"}, "cure": ("seconds(2)", "heal")})
    one, two, _ = scene.fighters
    scene.strike(one, two, 60)
    scene.wait(2.5)
    scene.strike(one, two, 60)
    scene.wait(1)
    assert scene.points == [0, 2, 0]


@pytest.mark.parametrize(("limit", "times"), [({}, 6), ({"wait": 2.5}, 2), ({"once": True}, 1)])
def test_a_rule_rests(limit, times):
    scene = RuledMatch({"tick": {"each": "second", "do": "score", **limit}})
    scene.wait(6)
    assert scene.points == [times] * 3


def test_a_message_can_go_to_one_fighter():
    scene = RuledMatch({"who": ("death", 'tell("{killer.name} has {killer.health} left")')})
    one, two, _ = scene.fighters
    scene.slay(one, two)
    assert scene.seen(Announced) == [Announced("P0 has 100 left", two.player)]


def test_a_side_scores_once_for_each_fighter_who_scores():
    scene = RuledMatch({"all": ("kill", ["score(2)", "friends.score", "score_side(10)"])}, TWO_A_SIDE, teams=True)
    red, _, blue, _ = scene.fighters
    scene.slay(red, blue)
    assert scene.points == [2, 1, 0, 0]
    assert scene.snapshot.score == {"red": 13, "blue": 0}


def test_a_rule_ends_the_match_for_whom_it_says():
    scene = RuledMatch({"first_blood": ("kill", "end_match(own_side)")}, TWO_A_SIDE, teams=True)
    red, _, blue, _ = scene.fighters
    scene.slay(blue, red)
    assert (scene.snapshot.phase, scene.snapshot.winners) == ("over", (2, 3))


def test_points_from_a_timer_reach_the_score_limit():
    scene = RuledMatch({"tick": {"each": "second", "for": "number == 2", "do": "score"}}, score_limit=2)
    scene.wait(2)
    assert (scene.snapshot.phase, scene.snapshot.winners) == ("over", (1,))


def test_a_counter_belongs_to_a_fighter_a_side_or_the_match():
    counters = {"own": {}, "ours": {"of": "side"}, "all": {"of": "match", "start": 10}}
    rules = {"count": ("kill", ["add(own)", "add(ours)", "add(all, 0.5)", 'say("{own} {ours} {all}")'])}
    scene = RuledMatch(rules, TWO_A_SIDE, teams=True, counters=counters)
    red, other_red, blue, other_blue = scene.fighters
    scene.slay(red, blue)
    scene.slay(other_red, other_blue)
    assert scene.messages == ["1 1 10.5", "1 2 11"]


def test_a_counter_that_lasts_a_life_can_be_read_at_death():
    rules = {"count": ("kill", "add(streak)"), "bounty": ("death", "killer.score(victim.streak)")}
    scene = RuledMatch(rules, counters={"streak": {"lasts": "life"}})
    one, two, three = scene.fighters
    scene.slay(one, two)
    scene.slay(three, one)
    scene.until(lambda: one.alive)
    assert scene.points == [0, 0, 1]
    assert one.counters == (0,)


def test_someone_is_chosen_among_those_who_qualify():
    chosen = set()
    for seed in range(12):
        scene = RuledMatch({"pick": ("round_start", "someone(number != 2).score")}, seed=seed)
        chosen.add(tuple(scene.points))
    assert chosen == {(1, 0, 0), (0, 0, 1)}


def test_arming_leaves_one_endless_weapon_of_a_list():
    scene = RuledMatch({"next": (["spawn", "kill"], "arm([laser, grenade], step=kills)")})
    one, two, _ = scene.fighters
    assert one.ammo == {"laser": -1}
    scene.slay(one, two)
    assert (one.weapon, one.ammo) == ("grenade", {"grenade": -1})


def test_a_pickup_can_be_given():
    scene = RuledMatch({"prize": ("kill", ["give(armour)", "give(laser)"])})
    one, two, _ = scene.fighters
    scene.slay(one, two)
    assert one.armour == scene.match.arena.rules.pickups["armour"].armour
    assert one.weapon == "laser"


def test_an_effect_runs_out_and_tells_the_rules():
    rules = {"light": ("kill", "effect(fuse, 2)"), "bang": ("expiry(fuse)", "die")}
    scene = RuledMatch(rules, effects={"fuse": {}})
    one, two, _ = scene.fighters
    scene.slay(one, two)
    assert scene.until(lambda: not one.alive) == pytest.approx(2, abs=0.05)


def test_rules_that_set_each_other_off_for_ever_do_a_bounded_amount_each_tick():
    scene = RuledMatch({"a": ("spawn", "everyone.die"), "b": ("death", "everyone.revive")})
    before = sum(scene.match.agenda().times_fired.values())
    scene.wait(0.2)
    assert 10 < sum(scene.match.agenda().times_fired.values()) - before < 10 * 40
    assert len(scene.match.agenda().waiting) <= MAX_WAITING


def test_work_that_does_not_fit_in_a_tick_is_done_in_the_next():
    rules = {f"rule{number}": {"each": "second", "when": "count(alive) > 0", "do": "everyone(near(99)).score"}
             for number in range(5)}  # fmt: skip
    scene = RuledMatch(rules)
    scene.wait(1.5)
    assert scene.points == [15, 15, 15]


def test_the_latest_firings_are_kept_for_the_overlay():
    scene = RuledMatch({"kills": ("kill", "score")})
    one, two, _ = scene.fighters
    scene.slay(two, one)
    assert list(scene.match.agenda().firings) == [(scene.snapshot.tick, "kills", (two.player,))]


def test_a_rule_with_no_event_fires_again_however_soon_its_work_is_undone():
    rules = {"deal": {"when": "things(coin) == 0", "do": "everyone(number == 1).leave(coin)"}}
    scene = RuledMatch(rules | {"take": ("touch(coin)", ["score", "use_up"])})
    assert scene.until(lambda: scene.fighter.points == 3) < 1


def test_one_who_takes_the_number_of_someone_who_left_starts_afresh():
    rules = {
        "welcome": {"each": "spawn", "once": True, "do": "score"},
        "unhurt": {"when": "health == 100", "do": "score(10)"},
    }
    scene = RuledMatch(rules)
    scene.wait(0.2)
    scene.leave(scene.fighter)
    newcomer = scene.join()
    scene.wait(0.2)
    assert newcomer.points == 11


def test_what_befell_someone_who_left_does_not_befall_the_next_with_their_number():
    scene = RuledMatch({"welcome": ("join", "score")})
    scene.leave(scene.join())
    newcomer = scene.join()
    scene.wait()
    assert newcomer.points == 1


def test_leaving_and_coming_back_does_not_make_a_rule_fire_twice_that_fires_once():
    scene = RuledMatch({"prize": {"each": "second", "once": True, "do": "score"}})
    scene.wait(1)
    plight = scene.match.plight_of(0)
    scene.leave(scene.fighter)
    back = scene.join()
    scene.match.restore_plight(back.player, plight)
    scene.wait(1)
    assert back.points == 0
