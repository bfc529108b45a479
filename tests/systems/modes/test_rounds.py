from components.scoreboard import ENDLESS_LIVES
from components.world.marked import Marked
from tests.rigs.arena import field
from tests.rigs.modes import THREE, TWO_A_SIDE, RuledMatch, spelled_out

LAST_ONE = {"last": {"each": "death", "when": "sides_left <= 1", "do": "end_round(not out)"}}
INFECTED = {"infected": {"side": "red", "health": 40, "weapons": ["laser"], "marked": True}}
TURN = {"turn": ("death", "become(infected)")}


def test_one_who_is_out_stays_out_until_the_next_round():
    scene = RuledMatch(LAST_ONE, lives=1)
    one, two, three = scene.fighters
    scene.slay(one, two)
    scene.wait(5)
    assert (two.alive, two.lives) == (False, 0)
    scene.slay(one, three)
    assert (scene.round.winners, scene.round.finished, scene.points) == ((0,), 1, [1, 0, 0])
    scene.wait(3)
    assert [fighter.lives for fighter in scene.fighters if fighter.alive] == [1, 1, 1]
    assert scene.round.number == 2


def test_a_second_life_is_a_second_spawn():
    scene = RuledMatch(LAST_ONE, lives=2)
    one, two, _ = scene.fighters
    scene.slay(one, two)
    scene.until(lambda: two.alive)
    assert two.lives == 1


def test_nothing_scores_between_rounds():
    scene = RuledMatch({"end": ("kill", "end_round"), "tick": ("second", "score"), "falls": ("suicide", "score")})
    one, two, three = scene.fighters
    scene.slay(one, two)
    three.fall_out()
    scene.wait(2.5)
    assert scene.points == [0, 0, 0]


def test_a_round_ends_when_its_time_is_up_and_the_match_at_the_round_limit():
    scene = RuledMatch({"won": ("time_up", "end_round(number == 3)")}, round_time=2, round_break=1, round_limit=2)
    scene.wait(5)
    assert (scene.snapshot.phase, scene.snapshot.winners, scene.round.finished) == ("over", (2,), 2)


def test_a_round_that_no_rule_ends_has_no_winner():
    scene = RuledMatch({"kills": ("kill", "score")}, round_time=1)
    scene.wait(1.1)
    assert (scene.round.finished, scene.round.winners) == (1, ())


def test_a_fresh_round_puts_back_pickups_health_and_counters():
    counters = {"this_round": {"lasts": "round"}, "ever": {}}
    rules = {"count": ("pickup", ["add(this_round)", "add(ever)"])}
    scene = RuledMatch(rules, field(".S...a....S"), round_time=1, round_break=0, counters=counters)
    scene.fighter.stand(5.5, 1.5)
    scene.wait(1.1)
    assert (scene.fighter.armour, scene.fighter.counters, scene.snapshot.pickups) == (0, (0, 1), (True,))


def test_a_round_that_is_not_fresh_only_brings_back_those_who_are_out():
    scene = RuledMatch({"kills": ("kill", "score")}, lives=1, round_time=1, round_break=0, fresh_rounds=False)
    one, two, _ = scene.fighters
    one.stand(8.5, 1.5)
    scene.slay(one, two)
    scene.wait(1.1)
    assert (one.x, two.alive) == (8.5, True)


def test_one_who_joins_after_someone_is_out_waits_for_the_next_round():
    scene = RuledMatch(LAST_ONE, lives=1)
    one, two, three = scene.fighters
    scene.slay(one, two)
    newcomer = scene.join()
    assert not newcomer.alive
    scene.slay(one, three)
    scene.wait(3.1)
    assert newcomer.alive


def test_lives_can_be_won_back():
    scene = RuledMatch({"free": ("death", "everyone(out and not own_side).add_lives")}, lives=1)
    one, two, three = scene.fighters
    scene.slay(one, two)
    scene.slay(three, one)
    scene.wait(2)
    assert (one.alive, two.alive) == (False, True)


def test_one_who_is_revived_here_is_put_at_a_spawn_if_here_is_a_pit():
    scene = RuledMatch({"again": ("death", "revive(here)")})
    one, two, _ = scene.fighters
    two.stand(20.5, 1.5)
    scene.slay(one, two)
    assert two.x == 20.5
    two.fall_out()
    assert two.y > 1


def test_a_role_brings_its_side_health_and_weapons_until_the_round_ends():
    scene = RuledMatch(TURN, teams=True, starting_side="blue", roles=INFECTED, round_time=4, round_break=0)
    one = scene.fighter
    one.fall_out()
    scene.until(lambda: one.alive)
    assert (one.team, one.role, one.health, one.weapon) == ("red", "infected", 40, "laser")
    scene.wait(3)
    assert (one.team, one.role, one.health, one.weapon) == ("blue", "", 100, "blaster")


def test_a_living_fighter_takes_up_a_role_where_they_stand():
    scene = RuledMatch({"crown": ("kill", "become(giant)")}, roles={"giant": {"health": 300, "damage_dealt": 2}})
    one, two, three = scene.fighters
    place = one.position
    scene.slay(one, two)
    scene.strike(one, three, 10)
    assert (one.position, one.health, three.health) == (place, 300, 80)


def test_figures_differ_by_side_and_by_bot():
    roles = INFECTED | {"champion": {"bots": ["ace"], "health": 250, "lives": 2}}
    scene = RuledMatch({}, TWO_A_SIDE, teams=True, roles=roles)
    ace = scene.join(bot="ace")
    assert [fighter.health for fighter in scene.fighters] == [40, 40, 100, 100, 250]
    assert (ace.lives, scene.fighter.lives) == (2, ENDLESS_LIVES)


def test_a_marked_fighter_is_told_of_with_their_health():
    scene = RuledMatch({}, TWO_A_SIDE, teams=True, roles=INFECTED)
    red, _, blue, _ = scene.fighters
    scene.strike(blue, red, 10)
    scene.wait(0.4)
    assert dict(scene.snapshot.things.of(Marked)) == {0: (1, 1, 75), 1: (9, 1, 100)}


def test_where_fighters_are_scored_the_best_of_them_wins():
    scene = RuledMatch({"kills": ("kill", "score")}, TWO_A_SIDE, teams=True, scoring="fighters", score_limit=1)
    _, red, blue, _ = scene.fighters
    scene.slay(red, blue)
    assert (scene.snapshot.score, scene.snapshot.winners) == ({}, (1,))


def test_rules_that_are_changed_in_mid_match_begin_at_once_and_keep_the_points():
    scene = RuledMatch({"kills": ("kill", "score(2)")}, roles={"giant": {"health": 300, "bots": ["ace"]}})
    one, two, _ = scene.fighters
    scene.slay(one, two)
    rules = {"laser": ("spawn", "arm(laser)"), "begin": ("round_start", ["add(wave)", "score(wave)"])}
    counters = {"wave": {"of": "match", "start": 4}}
    scene.change_rules(THREE, rules={name: spelled_out(rule) for name, rule in rules.items()}, counters=counters)
    scene.wait()
    assert (one.weapon, scene.points) == ("laser", [7, 5, 5])


def test_a_touch_between_rounds_is_not_answered():
    scene = RuledMatch({"end": ("kill", "end_round"), "tag": ("touch", "score")})
    one, two, three = scene.fighters
    scene.slay(one, two)
    three.stand(one.x + 0.5, one.y)
    scene.wait(2)
    assert scene.points == [0, 0, 0]


def test_a_death_at_the_very_end_of_the_break_is_not_held_against_the_next_round():
    scene = RuledMatch({"end": ("kill", "end_round"), "falls": ("suicide", "score(-1)")}, round_break=1)
    one, two, three = scene.fighters
    scene.slay(one, two)
    scene.until(lambda: scene.snapshot.tick == scene.round.resumes_at - 1)
    three.fall_out()
    assert (scene.round.number, three.points) == (2, 0)


def test_a_newcomer_has_not_won_the_round_that_the_last_with_their_number_did():
    scene = RuledMatch({"end": ("kill", "end_round(own_side)")})
    one, two, _ = scene.fighters
    scene.slay(one, two)
    scene.leave(one)
    scene.join()
    assert scene.round.winners == ()


def test_a_change_to_what_scores_keeps_the_points():
    scene = RuledMatch({"kills": ("kill", "score")}, TWO_A_SIDE, teams=True)
    red, _, blue, _ = scene.fighters
    scene.slay(red, blue)
    scene.change_rules(TWO_A_SIDE, teams=True, rules={"kills": spelled_out(("kill", "score(2)"))})
    assert (red.points, scene.snapshot.score["red"]) == (1, 1)


def test_changed_rules_are_told_that_everyone_has_joined():
    scene = RuledMatch({})
    rules = {"pay": spelled_out(("join", "set(purse, 5)"))}
    scene.change_rules(THREE, rules=rules, counters={"purse": {}})
    scene.wait()
    assert scene.fighter.counters == (5,)


def test_no_mark_outlasts_the_rules_that_made_it():
    scene = RuledMatch({}, TWO_A_SIDE, teams=True, roles=INFECTED)
    scene.wait(0.4)
    scene.change_rules(TWO_A_SIDE, teams=True)
    assert dict(scene.snapshot.things.of(Marked)) == {}


def test_those_who_all_began_on_one_side_are_two_even_sides_under_other_rules():
    scene = RuledMatch({}, teams=True, starting_side="blue", fighters=4)
    scene.change_rules(THREE, teams=True)
    assert [fighter.team for fighter in scene.fighters] == ["red", "blue", "red", "blue"]


def test_a_rule_sets_the_clock_for_this_round_alone():
    rules = {"plant": ("kill", "set_clock(3)"), "boom": ("time_up", 'say("{time}")')}
    scene = RuledMatch(rules, round_time=1, round_break=0)
    one, two, _ = scene.fighters
    scene.wait(0.46)
    scene.slay(one, two)
    scene.wait(4.2)
    assert scene.messages == ["3.5", "1"]


def test_at_half_time_the_teams_change_ends_and_keep_their_scores():
    rules = {"end": ("kill", ["end_round(own_side)", "score_for(red, 10)"])}
    scene = RuledMatch(rules, TWO_A_SIDE, teams=True, swap_sides_every=1, round_break=0)
    red, _, blue, _ = scene.fighters
    scene.slay(red, blue)
    scene.wait(0.1)
    assert (red.team, blue.team) == ("blue", "red")
    assert red.x > blue.x
    assert scene.snapshot.score == {"red": 0, "blue": 11}
