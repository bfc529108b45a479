"""No hang, pit or stand-off holds a bot for long."""

import pytest

from components.config import MatchConfig
from components.events import GAVE_UP, Died, FlagChanged, Hurt, Spawned
from game.headless.simulation import headless, simulate
from tests.rigs.arena import rules_for
from tests.rigs.bots import BotMatch, bot_spec, content, hall

LOW_HALL = "\n".join(["#" * 80, *["#" + "." * 78 + "#"] * 3, "#.S" + "." * 74 + "S.#", "#" * 80])


def pit_map(top, depth, width=5):
    """Unhookable ground with a shaft from column 30 on, and a row of things on top."""
    shaft = "X" * 30 + "." * width + "X" * (len(top) - 30 - width)
    return "\n".join([*["." * len(top)] * 3, top, *[shaft] * depth, "X" * len(top)])


def alone(picture, name, seed, seconds):
    config = MatchConfig(rules_for(picture, time_limit=seconds), (content().seat(name),))
    return simulate(headless(config), seed)["players"][0]


@pytest.mark.parametrize(("name", "seed"), [("ace", 1), ("gibbon", 2), ("veteran", 3)])
def test_a_lone_bot_that_likes_the_hook_does_not_hang_from_a_low_ceiling(name, seed):
    played = alone(LOW_HALL, name, seed, seconds=200)
    assert played["stuck_seconds"] < 2
    assert played["longest_stuck_seconds"] <= 5


def test_spending_the_moves_that_it_likes_is_not_taken_for_a_stall():
    scene = BotMatch(LOW_HALL.replace("S.#", "..#"), {0: bot_spec("ace")})
    scene.wait(30)
    assert scene.mind.nav.stalls <= 2


@pytest.mark.parametrize("name", ["newcomer", "heron"])
def test_pauses_and_perches_do_not_add_up_to_being_stuck(name):
    assert alone(hall(".S" + "." * 60), name, seed=1, seconds=200)["stuck_seconds"] < 2


def test_in_a_small_room_it_paces_from_end_to_end():
    assert alone("#########\n#.......#\n#...S...#\n#########", "casual", seed=1, seconds=30)["stuck_seconds"] == 0


@pytest.mark.parametrize("name", ["rookie", "ace", "classic", "parrot", "dummy"])
def test_a_bot_that_falls_into_a_pit_is_back_within_15_seconds(name):
    scene = BotMatch(pit_map(".S" + "." * 68, depth=30), {0: bot_spec(name)})
    scene.wait(0.5)
    scene.fighter.stand(32.5, 8)
    scene.events.clear()
    scene.until(lambda: scene.seen(Spawned), 15)
    scene.wait(5)
    assert [death.weapon for death in scene.seen(Died)] == [GAVE_UP]


def test_a_carrier_in_a_pit_lets_the_flag_go_home():
    picture = pit_map(".R.r" + "." * 64 + "B.", depth=30)
    scene = BotMatch(picture, {0: bot_spec("casual")}, teams=True, goal="captures")
    scene.fighter.stand(68.5, 31.5)
    scene.wait()
    scene.fighter.stand(32.5, 8)
    scene.until(lambda: scene.seen(FlagChanged, team="blue", news="returned"), 6)
    scene.until(lambda: scene.fighter.alive, 9)


@pytest.mark.parametrize(("name", "gives_up"), [("ace", False), ("toad", True)])
def test_a_pit_is_a_trap_only_to_a_bot_that_lacks_the_move_to_leave_it(name, gives_up):
    scene = BotMatch(pit_map(".S" + "." * 68, depth=24).replace("X", "#"), {0: bot_spec(name)})
    scene.fighter.stand(32.5, 1.5)
    scene.wait(10)
    assert bool(scene.seen(Died, weapon=GAVE_UP)) == gives_up
    assert scene.fighter.y > 24


@pytest.mark.parametrize("seed", range(8))
def test_a_bot_whose_every_try_at_the_way_out_fails_gives_up(seed):
    scene = BotMatch(pit_map(".S" + "." * 68, depth=8), {0: bot_spec("regular")}, seed=seed)
    for _ in range(50 * 12):
        if scene.fighter.alive and scene.fighter.y > 4:
            scene.fighter.stand(32.5, 1.5)
        scene.wait()
    assert scene.seen(Died, weapon=GAVE_UP)


def test_a_jump_that_keeps_failing_on_open_ground_is_no_reason_to_give_up():
    picture = "\n".join(["." * 60, "." * 30 + "B" + "." * 29, "." * 29 + "XXX" + "." * 28, *["." * 60] * 7])
    picture += "\n.R.r" + "." * 56 + "\n" + "X" * 60
    scene = BotMatch(picture, {0: bot_spec("regular")}, teams=True, goal="captures")
    for _ in range(50 * 20):
        if scene.fighter.y > 6:
            scene.fighter.stand(26.5, 1.5)
        scene.wait()
    assert not scene.seen(Died)


def test_a_dummy_stays_where_it_was_put():
    picture = "\n".join([".S" + "." * 58, "XXX" + "." * 57, *["." * 60] * 20, "." * 50 + "S" + "." * 9, "X" * 60])
    scene = BotMatch(picture, {0: bot_spec("dummy"), 1: bot_spec("dummy")})
    scene.wait(40)
    assert not scene.seen(Died)


def test_a_floor_below_high_spawns_is_a_home_and_no_trap():
    picture = "\n".join([".S" + "." * 58, "XXX" + "." * 57, *["." * 60] * 24, "X" * 60])
    scene = BotMatch(picture, {0: bot_spec("regular")})
    scene.wait(20)
    assert not scene.seen(Died)
    assert scene.fighter.y < 20


def test_below_a_one_way_drop_with_its_enemy_above_it_starts_again():
    upper = [".S" + "." * 58, "X" * 54 + "." * 6]
    picture = "\n".join([*upper, *["." * 60] * 30, "." * 20 + "S" + "." * 39, "X" * 60])
    scene = BotMatch(picture, {1: bot_spec("regular")})
    scene.kill(1)  # so that the match itself picks the spawn, far from the enemy
    scene.until(lambda: scene.seen(Died, player=1, weapon=GAVE_UP), 40)
    scene.until(lambda: scene.seen(Hurt, player=0), 20)


def test_where_no_spawn_would_do_better_it_does_not_give_up():
    picture = "\n".join([".S" + "." * 96 + "S.", "X" * 12 + "." * 76 + "X" * 12])
    scene = BotMatch(picture, {0: bot_spec("classic")})
    scene.wait(40)
    assert not scene.seen(Died, weapon=GAVE_UP)


def long_field(bots):
    return BotMatch(hall(".R.r" + "." * 300 + "b.B.", height=5), bots, teams=True, goal="captures", flag_recall=0)


@pytest.mark.parametrize("thief_at", [100, 200])
def test_it_follows_the_arrow_to_a_carrier_who_is_far_from_either_base(thief_at):
    scene = long_field({0: bot_spec("casual")})
    thief = scene.fighters[1]
    scene.fighter.stand(306.5, 1.5)
    thief.stand(1.5, 1.5)
    scene.wait()
    thief.stand(thief_at, 1.5)
    scene.until(lambda: scene.seen(Hurt, player=1), 25)


def test_two_carriers_on_a_long_field_settle_it_without_a_recall():
    scene = long_field({0: bot_spec("casual"), 1: bot_spec("casual")})
    scene.until(lambda: all(flag.state == "carried" for flag in scene.match.snapshot.flags), 60)
    scene.until(lambda: scene.seen(FlagChanged, news="returned"), 90)
