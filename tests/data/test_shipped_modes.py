"""Each of the game's modes plays as its description says."""

import pytest

from components.world.health import Blow
from systems.world import create
from tests.rigs.arena import field
from tests.rigs.modes import TWO_A_SIDE, ShippedMatch

STOCKED = field(".S..+.a.l.g.....S..............S........", sky=8)
DUEL = field(".r.................................b....", sky=8)
LONG = field("..S" + "." * 56 + "S" + "." * 57 + "S..", floor="#" * 120, sky=8)


def trade_kills(scene, one, other):
    """Both die in the same tick."""
    create(Blow(one.entity, other.player, "blaster", scene.snapshot.tick, 5000, 0, 1, 0))
    scene.slay(one, other)


def stand_in(area, *fighters):
    for offset, fighter in enumerate(fighters):
        fighter.stand(area.x + offset, 1.5)
    fighters[0].scene.wait()


def outcome(scene):
    return scene.snapshot.phase, scene.snapshot.winners


def test_instagib_has_lasers_that_kill_with_one_hit_and_no_pickups():
    scene = ShippedMatch("instagib", STOCKED)
    one, two, _ = scene.fighters
    scene.strike(one, two, 1, "laser")
    assert (one.ammo, scene.snapshot.pickups) == ({"laser": -1}, ())
    assert (two.alive, scene.points) == (False, [1, 0, 0])


def test_gun_game_gives_the_next_weapon_for_each_kill_and_is_won_with_the_hammer():
    scene = ShippedMatch("gun_game", respawn_time=0.1)
    one, two, _ = scene.fighters
    held = []
    while scene.snapshot.phase != "over":
        scene.until(lambda: two.alive)
        held += one.ammo
        scene.slay(one, two)
    assert held == ["rocket", *["grenade", "laser", "scatter", "blaster"] * 2, "hammer"]
    assert scene.snapshot.winners == (0,)


def test_survival_gives_the_round_to_the_last_one_alive():
    scene = ShippedMatch("survival")
    one, two, three = scene.fighters
    scene.slay(three, one)
    scene.wait(2)
    assert not one.alive
    scene.slay(two, three)
    assert (scene.round.finished, scene.points) == (1, [0, 1, 0])


def test_survival_closes_in_on_those_who_hide():
    scene = ShippedMatch("survival", LONG)
    scene.wait(40)
    stand_in(scene.areas[0], *[fighter for fighter in scene.fighters if fighter.alive][:1])
    assert scene.until(lambda: scene.round.finished, seconds=20) < 11


def test_survival_ends_a_round_in_which_no_one_fights():
    scene = ShippedMatch("survival", field(".S..S...", floor="#" * 8, sky=4))
    assert scene.until(lambda: scene.round.finished, seconds=80) == pytest.approx(70, abs=0.1)
    assert scene.points == [0, 0]


def test_hill_pays_a_point_a_second_to_one_who_holds_it_alone():
    scene = ShippedMatch("hill", LONG)
    one, two, three = scene.fighters
    scene.slay(one, two)
    stand_in(scene.areas[0], one)
    scene.until(lambda: two.alive)
    two.stand(2.5, 1.5)
    scene.wait(0.6)
    assert scene.points == [2, 0, 0]
    stand_in(scene.areas[0], one, three)
    scene.wait(2)
    assert scene.points == [2, 0, 0]


def outbreak():
    scene = ShippedMatch("infection")
    scene.wait(3.1)
    [infected] = [fighter for fighter in scene.fighters if fighter.role == "infected"]
    return scene, infected, *(fighter for fighter in scene.fighters if fighter is not infected)


def test_infection_turns_the_killed_until_no_one_is_left():
    scene, infected, bitten, last = outbreak()
    scene.slay(infected, bitten)
    assert (bitten.team, last.team, scene.round.finished) == ("red", "blue", 0)
    scene.slay(infected, last)
    assert (infected.points, scene.round.finished) == (6, 1)


def test_infection_pays_nothing_for_a_survivors_last_shot():
    scene, infected, bitten, _ = outbreak()
    trade_kills(scene, bitten, infected)
    assert (infected.points, bitten.points) == (3, 0)


def test_infection_is_won_by_those_who_last_the_round():
    scene = ShippedMatch("infection", round_time=6)
    scene.wait(6)
    assert sorted(scene.points) == [0, 6, 6]


def test_freeze_holds_the_beaten_until_a_team_mate_touches_them():
    scene = ShippedMatch("freeze", TWO_A_SIDE)
    red, other_red, blue, _ = scene.fighters
    scene.slay(blue, red)
    place = red.x
    red.hold(move=1)
    scene.wait(2)
    assert red.x == place
    other_red.stand(place + 1, 1.5)
    scene.wait()
    other_red.stand(20.5, 1.5)
    scene.wait(0.5)
    assert red.x > place + 2


def test_freeze_gives_the_round_to_the_side_that_freezes_all_the_other():
    scene = ShippedMatch("freeze", TWO_A_SIDE)
    red, other_red, blue, _ = scene.fighters
    scene.slay(blue, red)
    scene.slay(blue, other_red)
    assert scene.snapshot.score == {"red": 0, "blue": 1}


def test_freeze_gives_the_round_to_neither_side_if_the_last_of_both_freeze_at_once():
    scene = ShippedMatch("freeze", DUEL)
    trade_kills(scene, *scene.fighters)
    assert (scene.round.finished, scene.snapshot.score) == (1, {"red": 0, "blue": 0})


def clear_wave(scene):
    """Gives the roles of those who came."""
    came = []
    while not scene.round.has_ended:
        for line in scene.snapshot.players.values():
            if line.extra and line.lives:
                came.append(line.role)
                scene.match.place(line.player, 5, -3)
        scene.wait()
    scene.wait(0.1)
    return came


def test_waves_grow_and_end_with_a_boss():
    scene = ShippedMatch("waves", fighters=2, round_break=0.1)
    waves = [clear_wave(scene) for _ in range(5)]
    assert waves == [*(["raider"] * count for count in (3, 4, 6, 7)), ["raider"] * 9 + ["boss"]]
    assert outcome(scene) == ("over", (0, 1))


def test_waves_take_a_point_for_a_death():
    scene = ShippedMatch("waves", fighters=1)
    scene.fighter.fall_out()
    scene.wait(0.1)
    assert scene.fighter.points == -1


def test_waves_are_lost_when_the_last_defender_leaves():
    scene = ShippedMatch("waves", fighters=1)
    scene.wait(1)
    scene.match.remove_player(0)
    scene.wait(0.1)
    assert scene.snapshot.phase == "over"


def test_waves_are_lost_with_the_last_life():
    scene = ShippedMatch("waves", fighters=1)
    for _ in range(3):
        scene.until(lambda: scene.fighter.alive)
        scene.fighter.fall_out()
    scene.wait(0.1)
    assert scene.snapshot.phase == "over"
    assert 0 not in scene.snapshot.winners


def test_waves_are_lost_if_one_is_not_cleared_in_time():
    scene = ShippedMatch("waves", fighters=1, round_time=1)
    scene.wait(1.1)
    assert outcome(scene) == ("over", (14, 15))


def run_course(scene, *racers):
    for area in scene.areas:
        stand_in(area, *racers)


def test_race_counts_checkpoints_in_order_and_racers_beaten():
    scene = ShippedMatch("race", LONG)
    one, two, three = scene.fighters
    stand_in(scene.areas[-1], three)
    run_course(scene, two)
    run_course(scene, one)
    assert scene.points == [6, 7, 0]
    scene.wait(10.2)
    assert scene.round.winners == (two.player,)


def test_race_pays_a_dead_heat_alike():
    scene = ShippedMatch("race", LONG)
    run_course(scene, *scene.fighters[:2])
    assert scene.points == [7, 7, 0]


def test_race_is_won_by_one_who_finishes_just_in_time():
    scene = ShippedMatch("race", LONG, round_time=1)
    run_course(scene, scene.fighter)
    scene.wait(1)
    assert scene.round.winners == (0,)


def test_race_gives_each_racer_the_front_place_in_turn():
    scene = ShippedMatch("race", field(".S......" + "." * 72, floor="#" * 80), fighters=3, round_time=1, round_break=0)
    fronts = []
    for number in (2, 3, 4):
        scene.until(lambda number=number: scene.round.number == number)
        fronts.append(max(scene.fighters, key=lambda fighter: fighter.x).player)
    assert sorted(fronts) == [0, 1, 2]
