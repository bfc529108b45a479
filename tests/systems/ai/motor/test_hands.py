import math
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import mean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.body import HOOK_ON_WALL, HOOK_SPENT, Motion
from components.command import aim_radians, aim_steps
from components.gunnery import Gunnery
from components.ladder import LADDER
from components.specs.hands import HandsSpec
from components.specs.moves import MovesSpec
from components.steering import Steering
from systems.ai.motor.hands import Hands
from systems.ai.traits import own_hands, own_moves, within_range
from tests.rigs.arena import WEAPONS
from tests.rigs.bots import content

STANDING = Motion(0, 0, on_ground=1)
FLYING = Motion(0, 0)
IDLE = Steering()
UNARMED = Gunnery()


def hands(name="veteran", seed=0, **changes):
    return Hands(content().get("hands", name).model_copy(update=changes), seed)


def toward(degrees):
    return 10 * math.cos(math.radians(degrees)), 10 * math.sin(math.radians(degrees))


def shooting(degrees, weapon="blaster"):
    return Gunnery(toward(degrees), True, WEAPONS[weapon])


def play(pair, ticks, motion=STANDING, steering=IDLE, gunnery=UNARMED):
    return [pair.command(motion, steering, gunnery) for _ in range(ticks)]


def degrees(command):
    return math.degrees(aim_radians(command.aim))


def lengths(values, of):
    return [len(list(run)) for value, run in groupby(values) if value == of]


@given(st.integers(-179, 179), st.integers(-1, 1), st.booleans(), st.booleans())
def test_perfect_hands_do_at_once_exactly_what_is_asked(angle, move, jump, dash):
    pair = hands("perfect")
    play(pair, 3, FLYING, Steering(move=-move))
    command = pair.command(STANDING, Steering(move, jump=jump, dash=dash, hook=True, aim_at=toward(angle)), UNARMED)
    assert (command.move, command.jump, command.dash, command.hook) == (move, jump, dash, 1)
    assert command.aim == aim_steps(math.radians(angle))
    assert pair.aim_lead == 0


def test_a_swing_is_a_smooth_burst_that_overshoots_and_is_corrected():
    pair = hands("perfect", flick_time=0.2, overshoot=0.2, correction_time=0.1)
    aims = [0, *map(degrees, play(pair, 60, gunnery=shooting(90)))]
    speeds = [after - before for before, after in pairwise(aims[:11])]
    assert speeds[:5] == sorted(speeds[:5])
    assert speeds[5:] == sorted(speeds[5:], reverse=True)
    assert max(aims) == pytest.approx(108, abs=0.2)
    assert aims[-1] == pytest.approx(90, abs=0.5)


def test_a_target_that_turns_back_fools_the_aim():
    pair = hands("perfect", tracking_lag=0.15, correction_time=2)
    for angle in (*range(60), *range(60, 50, -1)):
        aim = degrees(pair.command(STANDING, IDLE, shooting(angle)))
    assert aim > 51 + 2


@pytest.mark.parametrize("tier", LADDER)
def test_with_the_notice_they_ask_for_hands_throw_on_time_and_near_the_anchor(tier):
    errors = []
    for seed in range(30):
        pair = hands(tier, seed, fluffs=0)
        for left in range(pair.aim_lead, -1, -1):
            command = pair.command(FLYING, Steering(hook=left == 0, aim_at=toward(110), aim_in=left), UNARMED)
        assert command.hook == 1
        errors.append(abs(degrees(command) - 110))
    assert 0.3 < mean(errors) < 5


def test_the_hook_borrows_the_mouse_from_the_gun_and_gives_it_back():
    pair = hands(fluffs=0)
    fight = shooting(0, "laser")
    throw = play(pair, 8, FLYING, Steering(hook=True, aim_at=toward(120)), replace(fight, fire=False))
    assert not throw[0].hook
    assert abs(degrees(next(command for command in throw if command.hook)) - 120) < 10
    after = play(pair, 50, FLYING._replace(hook=HOOK_ON_WALL), Steering(hook=True), fight)
    assert not after[0].fire
    assert abs(degrees(next(command for command in after if command.fire))) < 20
    assert after[-1].hook


def test_it_catches_a_fighter_only_when_travel_can_spare_the_hook():
    grab = Gunnery(toward(40), grab=True)
    assert play(hands(), 30, FLYING, IDLE, grab)[-1].hook
    assert not play(hands(), 30, FLYING, Steering(aim_at=toward(90), aim_in=8), grab)[-1].hook


def test_a_missed_hook_takes_a_moment_to_notice():
    pair = hands(unevenness=0)
    play(pair, 1, FLYING, Steering(hook=True))
    assert 8 <= sum(command.hook & 1 for command in play(pair, 30, FLYING._replace(hook=HOOK_SPENT))) <= 13


def test_an_idle_mouse_goes_where_the_network_glances_or_else_looks_ahead():
    pair = hands()
    running_left = FLYING._replace(vx=-12), Steering(move=-1)
    assert abs(degrees(play(pair, 20, *running_left)[-1])) == pytest.approx(180, abs=1)
    pair.glance = math.radians(60)
    assert degrees(play(pair, 1, *running_left)[-1]) == pytest.approx(60, abs=1)


def test_fingers_cannot_flutter_the_keys_and_leave_gaps_between_them():
    pair = hands()
    flutter = [1, 1, -1, -1] * 250
    moves = [pair.command(FLYING, Steering(move), UNARMED).move for move in flutter]
    assert median(lengths(moves, 1)) >= 4
    assert 1 <= median(lengths(moves, 0)) <= 2


def test_fluffed_jumps_come_late_unless_a_life_hangs_on_them():
    def on_time(urgent):
        return sum(
            hands(seed=seed, fluffs=0.3).command(FLYING, Steering(jump=True, urgent=urgent), UNARMED).jump
            for seed in range(100)
        )

    assert 55 < on_time(urgent=False) < 85
    assert on_time(urgent=True) == 100


@pytest.mark.parametrize(("gunnery", "pauses"), [(UNARMED, True), (Gunnery(hurry=True), False), (shooting(0), False)])
def test_it_does_not_pause_in_a_hurry_or_with_a_shot_to_take(gunnery, pauses):
    commands = play(hands("rookie"), 2000, STANDING, Steering(move=1), gunnery)
    assert any(command.move == 0 for command in commands) == pauses


@pytest.mark.parametrize(("weapon", "clicks_on"), [("blaster", True), ("scatter", False)])
def test_it_clicks_on_after_losing_its_target_only_when_shots_are_free(weapon, clicks_on):
    pair = hands("perfect", burst_time=1)
    first = pair.command(STANDING, IDLE, shooting(0, weapon))
    last = play(pair, 50, gunnery=Gunnery(gun=WEAPONS[weapon]))[-1]
    assert (last.fire > first.fire + 1) == clicks_on


def test_a_weapons_key_takes_time_to_find():
    commands = play(hands(unevenness=0, switch_time=0.2), 12, gunnery=Gunnery(weapon="laser"))
    assert [command.weapon for command in commands] == [""] * 10 + ["laser"] * 2


def test_death_lets_go_of_everything():
    pair = hands()
    play(pair, 20, FLYING, Steering(1, jump=True, dash=True, hook=True), shooting(0))
    last = [pair.let_go() for _ in range(5)][-1]
    assert last.move == 0
    assert not any(count & 1 for count in (last.jump, last.dash, last.hook, last.fire))


@given(st.integers(0, 2**31), st.sampled_from([-1000, 1000]))
def test_any_legal_hands_give_legal_commands(seed, extreme):
    spec = HandsSpec(**{name: within_range(HandsSpec, name, extreme) for name in HandsSpec.model_fields})
    pair = Hands(HandsSpec(**own_hands(spec, 3, seed).model_dump()), seed)
    for tick in range(60):
        steering = Steering(
            tick % 3 - 1, jump=tick % 5 == 0, hook=tick % 7 > 3, aim_at=toward(tick * 50), aim_in=tick % 9
        )
        command = pair.command(Motion(0, 0, on_ground=tick // 10 % 2), steering, shooting(tick * 9))
        assert 0 <= command.aim < 4096
        assert all(0 <= count < 256 for count in (command.jump, command.dash, command.hook, command.fire))


def test_a_wild_swing_that_goes_full_circle_still_takes_a_tick():
    pair = hands(scatter=1, circling=1, correction_time=0)
    aims = {pair.command(FLYING, IDLE, shooting(tick // 3 * 170)).aim for tick in range(3000)}
    assert len(aims) > 1000


def test_each_seed_draws_its_own_traits_unless_variation_is_off():
    spec = HandsSpec()
    moves = MovesSpec(hook=-0.2)
    assert own_hands(spec, 1, 1) == own_hands(spec, 1, 1)
    assert own_hands(spec, 1, 1) != own_hands(spec, 1, 2)
    assert own_moves(moves, 1, 1).hook < 0
    assert own_moves(moves, 1, 1) != own_moves(moves, 1, 2)
    assert own_hands(spec, 0, 1) == spec
    assert own_moves(moves, 0, 1) == moves
    tremors = [own_hands(spec, 1, seed).tremor for seed in range(200)]
    assert median(tremors) == pytest.approx(spec.tremor, rel=0.05)
