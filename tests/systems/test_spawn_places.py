"""Which spawn a fighter is given, where it stands there, and what it begins with."""

import pytest

from components.events import Did, Spawned
from tests.rigs.arena import GROUND, DrawnMatch, field

TWO_SPAWNS = field("..S...........................S")


def places(picture, fighters):
    return [fighter.position for fighter in DrawnMatch(picture, fighters=fighters).fighters]


def test_a_new_life_begins_after_the_wait_with_the_modes_health_and_weapons():
    scene = DrawnMatch(field("..S"), respawn_time=0.1, health=70, weapons=["laser", "blaster"])
    scene.fighter.fall_out()
    scene.events.clear()
    assert scene.fighter.respawn_at == scene.snapshot.tick + 5
    assert scene.until(lambda: scene.fighter.alive) == pytest.approx(0.1)
    assert scene.events == [Spawned(0, 2.5, GROUND)]
    assert scene.fighter.health == 70
    assert scene.fighter.weapon == "laser"
    assert scene.fighter.ammo == {"laser": 10, "blaster": -1}


def test_each_of_the_dead_has_a_wait_of_their_own():
    scene = DrawnMatch(field("..S....S....S"), respawn_time=0.1)
    first, second, survivor = scene.fighters
    first.fall_out()
    second.fall_out()
    scene.until(lambda: first.alive)
    assert not second.alive
    assert survivor.life == 1


def test_each_life_has_its_own_protection():
    scene = DrawnMatch(field("..S"), respawn_time=0.1, spawn_protection=0.1)
    scene.fighter.fall_out()
    scene.until(lambda: scene.fighter.alive)
    assert scene.until(lambda: not scene.fighter.protected) == pytest.approx(0.1)


def test_keys_pressed_while_dead_do_nothing_in_the_next_life():
    scene = DrawnMatch(field("..S"), respawn_time=0.1)
    scene.fighter.fall_out()
    scene.fighter.hold(jump=True, dash=True, hook=True)
    scene.events.clear()
    scene.wait(0.2)
    assert not scene.seen(Did)


@pytest.mark.parametrize("floor", "#X=")
@pytest.mark.parametrize(("gap", "y", "on_ground"), [(0, GROUND, True), (3, GROUND, True), (4, 5.5, False)])
def test_a_spawn_a_little_above_the_floor_sets_a_fighter_on_it(floor, gap, y, on_ground):
    scene = DrawnMatch(field("..S", *["."] * gap, floor=floor * 9), fighters=1)
    assert scene.fighter.position == (2.5, y)
    assert scene.fighter.on_ground == on_ground


@pytest.mark.parametrize("below", [".....", "^^^^^"])
def test_with_nothing_firm_below_a_fighter_spawns_in_the_air(below):
    assert places(f"#####\n..S..\n{below}", fighters=1) == [(2.5, 1.5)]


def test_a_crowd_spreads_along_the_floor_nearest_first():
    assert places(field("..........S"), fighters=5) == [(x, GROUND) for x in (10.5, 9.5, 11.5, 8.5, 12.5)]


def test_a_crowd_at_a_spawn_in_the_air_spreads_level():
    assert places(field("..S", *["."] * 6), fighters=3) == [(2.5, 7.5), (1.5, 7.5), (3.5, 7.5)]


@pytest.mark.parametrize(
    "picture",
    [
        field(".#S.#.", floor="######"),
        field(".^S.^.", floor="######"),
        field("..S...", floor="#.##.#"),
        field("..S...", floor="#^##^#"),
    ],
    ids=["walls", "hazards", "gaps", "deadly floor"],
)
def test_a_crowd_does_not_spread_past_an_obstacle_and_stacks_up_instead(picture):
    assert places(picture, fighters=4) == [(2.5, GROUND), (3.5, GROUND), (2.5, 2.5), (2.5, 3.5)]


def test_a_crowd_spreads_to_the_edges_of_the_map_and_no_further():
    assert places("...\n.S.\n###", fighters=4) == [(1.5, GROUND), (0.5, GROUND), (2.5, GROUND), (1.5, 2.5)]


def test_a_crowd_spreads_eight_tiles_at_most():
    crowd = places(field("S"), fighters=16)
    assert crowd[8] == (8.5, GROUND)
    assert crowd[9:] == [(0.5, 2.5 + step) for step in range(7)]


@pytest.mark.parametrize("picture", ["S\n#", ".\n#\nS\n#"], ids=["top of the map", "ceiling"])
def test_with_no_room_at_all_fighters_share_the_spawn(picture):
    assert places(picture, fighters=2) == [(0.5, GROUND)] * 2


@pytest.mark.parametrize(("other", "x"), [(9.6, 11.5), (9.5, 10.5)])
def test_a_fighter_steps_aside_only_for_one_who_is_within_a_tile(other, x):
    scene = DrawnMatch(field("..........S"))
    scene.fighter.stand(other, GROUND)
    assert scene.join().x == x


@pytest.mark.parametrize(
    ("enemies", "x"), [((10,), 30.5), ((24,), 2.5), ((12, 20, 21), 2.5), ((2.5, 29.5, 29.5, 29.5), 30.5)]
)
def test_the_spawn_is_the_one_least_pressed_by_the_others(enemies, x):
    scene = DrawnMatch(TWO_SPAWNS, fighters=len(enemies))
    for fighter, at in zip(scene.fighters, enemies, strict=True):
        fighter.stand(at, GROUND)
    assert scene.join().x == x


@pytest.mark.parametrize(("friend", "x"), [(5, 2.5), (4, 30.5)])
def test_a_friend_presses_half_as_much_as_an_enemy(friend, x):
    scene = DrawnMatch(TWO_SPAWNS, fighters=2, teams=True)
    red, blue = scene.fighters
    red.stand(friend, GROUND)
    blue.stand(26.5, GROUND)
    assert scene.join(team="red").x == x


def test_the_seed_chooses_among_spawns_that_are_as_good():
    starts = {DrawnMatch(field("..S..S..S"), fighters=1, seed=seed).fighter.x for seed in range(8)}
    assert starts == {2.5, 5.5, 8.5}


def test_a_fighter_is_sent_to_the_spawn_that_it_has_given_up_at_least_often():
    scene = DrawnMatch(TWO_SPAWNS, respawn_time=0.1, give_up_penalty=0)
    quitter = scene.fighter
    scene.fighters[1].stand(25, GROUND)
    quitter.fall_out()
    scene.until(lambda: quitter.alive)
    quitter.hold(respawn=True)
    starts = []
    for _ in range(4):
        starts.append(quitter.x)
        scene.until(lambda: not quitter.alive)
        scene.until(lambda: quitter.alive)
    assert starts == [2.5, 30.5, 2.5, 30.5]


def test_giving_up_soon_after_a_spawn_counts_however_late_in_the_match():
    scene = DrawnMatch(TWO_SPAWNS, respawn_time=0.1, give_up_penalty=0)
    quitter, enemy = scene.fighters
    enemy.stand(25, GROUND)
    scene.wait(25)
    quitter.fall_out()
    scene.until(lambda: quitter.alive)
    quitter.hold(respawn=True)
    scene.until(lambda: not quitter.alive)
    scene.until(lambda: quitter.alive)
    assert quitter.x == 30.5
