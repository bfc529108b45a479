import itertools
import math

import pytest

from components.body import HOOK_ON_FIGHTER
from components.config import Seat
from components.errors import UserError
from components.events import Blasted, Did, Died, Fired
from game.content.untrusted import Inspector
from tests.rigs.arena import BUTTONS, DrawnMatch, rules_for
from tests.rigs.bots import BotMatch, bot_spec

SKY = ("." * 40 + "\n") * 8
FLOOR = "\n" + "#" * 40
DUEL = SKY + "..S.......S" + FLOOR


def test_no_one_moves_or_shoots_in_the_countdown_and_the_clock_starts_after_it():
    scene = DrawnMatch(DUEL, countdown=3)
    scene.fighter.hold(move=1, fire=True)
    scene.until(lambda: scene.match.snapshot.phase == "playing")
    assert (scene.fighter.x, scene.fighter.shots, scene.match.snapshot.clock) == (2.5, 0, 6000)
    scene.wait(0.1)
    assert scene.fighter.x > 2.5
    assert scene.fighter.shots == 1


def test_a_tie_goes_to_sudden_death_and_the_next_kill_wins():
    scene = DrawnMatch(DUEL, time_limit=1, health=10)
    scene.wait(2)
    assert scene.match.snapshot.phase == "sudden_death"
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert (scene.match.snapshot.phase, scene.match.snapshot.winners) == ("over", (0,))


def test_without_sudden_death_a_tie_is_a_draw():
    scene = DrawnMatch(DUEL, time_limit=1, sudden_death=False)
    scene.wait(1)
    assert (scene.match.snapshot.phase, scene.match.snapshot.winners) == ("over", ())


def test_a_fighter_spawns_far_from_the_others():
    for seed in range(5):
        scene = DrawnMatch(SKY + "..S...S.............................S" + FLOOR, fighters=2, seed=seed)
        assert abs(scene.fighters[0].x - scene.fighters[1].x) >= 30


def test_sixteen_fighters_on_two_spawns_keep_to_their_base_and_out_of_each_other():
    scene = DrawnMatch(SKY + "..r" + "." * 34 + "b" + FLOOR, fighters=16, teams=True)
    assert [fighter.team for fighter in scene.fighters] == ["red", "blue"] * 8
    assert all((fighter.x < 20) == (fighter.team == "red") for fighter in scene.fighters)
    assert all(math.dist((a.x, a.y), (b.x, b.y)) >= 1 for a, b in itertools.combinations(scene.fighters, 2))
    with pytest.raises(UserError, match="at most 16"):
        scene.match.add_player(Seat("One more"))


def test_two_matches_in_one_process_do_not_touch_each_other():
    alone = DrawnMatch(DUEL)
    busy = DrawnMatch(DUEL)
    quiet = DrawnMatch(DUEL)
    alone.fighter.hold(fire=True)
    alone.wait(3)
    busy.fighter.hold(fire=True)
    for _ in range(150):
        busy.wait()
        quiet.wait()
    assert busy.match.snapshot == alone.match.snapshot
    assert busy.fighter.kills == 1
    assert quiet.fighters[1].health == 100
    assert quiet.fighter.shots == 0


def test_a_new_map_keeps_each_place_unless_it_is_now_a_wall():
    scene = DrawnMatch(DUEL)
    scene.match.apply(rules_for(SKY + "..........#.........S" + FLOOR, tuning={"gravity": 10}))
    scene.wait()
    assert [fighter.x for fighter in scene.fighters] == [2.5, 20.5]


def test_a_weapon_that_the_new_rules_lack_is_taken_away():
    scene = DrawnMatch(DUEL, arms={"gun": {}}, weapons=["gun"])
    scene.fighter.hold(fire=True)
    scene.wait()
    scene.match.apply(rules_for(DUEL))
    scene.wait(1)
    assert scene.fighter.ammo == {"blaster": -1}
    assert scene.fighter.shots > 1


def test_flags_are_needed_to_play_for_captures():
    with pytest.raises(UserError, match="one red flag"):
        DrawnMatch(DUEL, teams=True, goal="captures")


def test_a_grenade_in_flight_meets_the_walls_of_a_new_map():
    scene = DrawnMatch(DUEL, weapons=["grenade"])
    scene.fighter.point(30).tap("fire")
    scene.wait(0.1)
    scene.match.apply(rules_for("........#\n" * 8 + "..S.....#.S" + FLOOR, weapons=["grenade"]))
    scene.until(lambda: scene.seen(Blasted))
    assert scene.seen(Blasted)[0].x == pytest.approx(8, abs=0.4)


def test_the_shots_of_a_weapon_that_the_new_rules_lack_go_with_it():
    scene = DrawnMatch(DUEL, arms={"gun": {"speed": 2, "lifetime": 5}}, weapons=["gun"])
    scene.fighter.tap("fire")
    scene.wait(0.1)
    assert scene.match.snapshot.projectiles
    scene.match.apply(rules_for(DUEL))
    assert Inspector(scene.match.arena.rules).passes_snapshot(scene.match.step())


def test_a_new_weapon_that_the_new_rules_list_twice_is_given_once():
    scene = DrawnMatch(DUEL)
    scene.match.apply(rules_for(DUEL, arms={"gun": {"ammo": 3}}, weapons=["gun", "gun"]))
    assert scene.fighter.ammo == {"blaster": -1, "gun": 3}


def test_kills_do_not_become_captures_when_the_goal_changes():
    bases = SKY + "R.r.......b.B" + FLOOR
    scene = DrawnMatch(bases, teams=True, health=10)
    scene.fighter.tap("fire")
    scene.until(lambda: scene.match.snapshot.score["red"])
    scene.match.apply(rules_for(bases, teams=True, goal="captures", score_limit=1))
    scene.wait(2)
    assert (scene.match.snapshot.phase, scene.match.snapshot.score) == ("playing", {"red": 0, "blue": 0})


def test_a_hook_lets_go_of_one_who_leaves_even_if_another_takes_the_number_at_once():
    scene = DrawnMatch(DUEL)
    scene.fighter.hold(hook=True)
    scene.until(lambda: scene.fighter.hook == HOOK_ON_FIGHTER)
    scene.match.remove_player(1)
    assert scene.match.add_player(Seat("Newcomer")) == 1
    scene.wait()
    assert scene.fighter.hook != HOOK_ON_FIGHTER


def test_a_bot_that_takes_over_a_fighter_presses_nothing_by_doing_so():
    scene = DrawnMatch(DUEL)
    for button in BUTTONS:
        scene.fighter.tap(button)
    scene.wait(2)
    scene.events.clear()
    scene.match.change_seat(0, Seat("Bot", bot="bot", spec=bot_spec(do=["wait"])))
    scene.wait(0.2)
    assert not scene.seen(Did)
    assert not scene.seen(Fired)


def test_bots_learn_of_a_death_even_if_a_seat_changes_just_after_it():
    scene = BotMatch(DUEL, {0: bot_spec(do=["wait"])})
    noticed = []
    scene.mind.watchers.append(lambda seen: noticed.extend(type(event) for _, event in seen.events))
    scene.kill(1)
    scene.wait()
    scene.match.change_seat(1, Seat("Another"))
    assert not scene.match.snapshot.events
    scene.wait(1)
    assert noticed.count(Died) == len(scene.seen(Died)) == 1
