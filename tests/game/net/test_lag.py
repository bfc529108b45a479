"""Play at 150 ms with jitter and 5% loss."""

import math
from itertools import pairwise

import pytest

from components.body import HOOK_ON_FIGHTER
from components.command import Command, aim_steps
from components.config import Seat
from components.events import Blasted, Did, Died, Fired, Struck
from game.net import inputs
from tests.rigs import online
from tests.rigs.arena import rules_for
from tests.rigs.network import POOR, Line
from tests.rigs.replays import ARENA
from tests.rigs.serving import (
    corrections_made,
    events_shown,
)
from tools.bench.roamer import Roamer, nearest_enemy

HALL = "\n".join(["." * 40] * 20 + ["..S.........S...........................", "#" * 40])


def test_own_movement_and_shots_answer_on_the_next_tick(staged):
    _, _, guest = staged(rules_for(HALL), POOR)
    before = guest.snapshot.fighters[0].motion
    after = guest.client.match.tick(Command(move=1, jump=1, fire=1))
    assert after.fighters[0].motion.x > before.x
    assert after.fighters[0].motion.y > before.y
    assert {type(event) for event in after.events} == {Did, Fired}
    assert len(after.projectiles) == 1


def test_free_movement_is_almost_never_corrected():
    sizes = online.corrections(rules_for(ARENA), POOR, 30)
    assert len(sizes) > 600
    assert sum(size < 0.1 for size in sizes) / len(sizes) >= 0.99


def test_a_correction_is_eased_in(staged):
    session, hosted, guest = staged(rules_for(HALL), Line(0.15))
    start = guest.snapshot.fighters[0].motion
    shown = []
    sizes = corrections_made(guest)
    guest.watchers.append(lambda snapshot: shown.append(snapshot.fighters[0].motion.x - start.x))
    hosted.match.place(0, start.x + 1, start.y)
    session.run(1)
    assert max(sizes) == pytest.approx(1)
    assert shown[-1] == 1
    assert max(after - before for before, after in pairwise(shown)) < 0.25


def test_a_shooter_hits_as_often_as_with_no_lag_but_only_thanks_to_the_rewind(monkeypatch):
    def rate(line):
        hits, shots = online.hit_rate(rules_for(ARENA), "laser", line, 15)
        return hits / shots

    direct = rate(Line())
    assert direct > 0.95
    assert rate(POOR) == pytest.approx(direct, rel=0.1)
    monkeypatch.setattr(inputs, "MAX_LAG", 0)
    assert rate(POOR) < direct * 0.7


def test_the_hook_catches_a_jumper_where_it_is_shown_and_the_rope_stays_on_it(staged):
    session, hosted, hooker, jumper = staged(rules_for(HALL), POOR, Line())
    hosted.match.place(0, 15, 1.5)
    hosted.match.place(1, 20, 1.5)
    session.run(0.5)
    jumper.command = Command(jump=1)
    ropes = []
    held = []
    session.run(0.3)
    assert hosted.snapshot.fighters[1].motion.y - hooker.snapshot.fighters[1].motion.y > 2

    def throw(snapshot, player):
        enemy = nearest_enemy(snapshot, player)
        return Command(hook=1, aim=aim_steps(math.atan2(enemy.y + enemy.vy * 0.04, enemy.x)))

    hooker.script = throw
    hooker.watchers.append(lambda snapshot: ropes.append(snapshot.fighters))
    session.after_tick.append(lambda: held.append(hosted.snapshot.fighters[0].motion.hook))
    session.run(0.8)
    tied = [shown for shown in ropes if shown[0].motion.hook == HOOK_ON_FIGHTER]
    assert HOOK_ON_FIGHTER in held
    assert len(tied) > 30
    for shown in tied:
        rope_end = shown[0].motion.hook_x, shown[0].motion.hook_y
        assert rope_end == shown[1].motion.position


def test_a_grenade_jump_is_predicted_and_its_blast_shown_once(staged):
    session, hosted, guest = staged(rules_for(HALL, weapons=("grenade",)), Line(0.15))
    events = events_shown(guest)
    corrections = corrections_made(guest)
    guest.command = Command(fire=2, aim=aim_steps(-math.pi / 2))
    session.run(0.14)
    assert guest.snapshot.fighters[0].motion.y > 2.5
    assert hosted.snapshot.fighters[0].motion.y < 2.5
    session.run(1)
    assert sum(isinstance(event, Blasted) for event in events) == 1
    assert max(corrections) < 0.1
    assert guest.snapshot.fighters[0].ammo == {"grenade": 9}
    assert hosted.snapshot.fighters[0].ammo == {"grenade": 9}


def test_others_move_smoothly_along_their_true_path_and_their_shots_are_seen(staged):
    session, hosted, watcher, mover = staged(rules_for(ARENA, health=1000), POOR, Line())
    roamer = Roamer(1)
    true = {}
    errors = []
    shot_errors = []
    mover.script = lambda *seen: roamer(*seen)._replace(fire=1, aim=1900)
    session.after_tick.append(lambda: true.setdefault(hosted.snapshot.tick, hosted.snapshot))
    session.run(1)
    events = events_shown(watcher)

    def compare(snapshot):
        real = true[round(snapshot.tick - watcher.client.match.timing.behind)]
        errors.append(math.dist(snapshot.fighters[1].motion.position, real.fighters[1].motion.position))
        for shot in snapshot.projectiles:
            distances = [math.hypot(shot.x - other.x, shot.y - other.y) for other in real.projectiles]
            shot_errors.append(min(distances, default=math.inf))

    watcher.watchers.append(compare)
    session.run(8)
    assert sorted(errors)[len(errors) * 95 // 100] < 0.25
    assert len(shot_errors) > 50
    assert sorted(shot_errors)[len(shot_errors) * 9 // 10] < 1
    assert {Fired, Struck, Did} <= {type(event) for event in events}


def test_each_death_is_told_exactly_once_however_much_is_lost(staged):
    rules = rules_for("S\n.\n^", respawn_time=0.1)
    session, _, guest = staged(rules, Line(0.15, 0.03, 0.3), extra=1)
    events = events_shown(guest)
    start = sum(player.deaths for player in guest.snapshot.players.values())
    session.run(8)
    deaths = sum(player.deaths for player in guest.snapshot.players.values()) - start
    assert deaths > 20
    assert sum(isinstance(event, Died) for event in events) == pytest.approx(deaths, abs=1)


def test_the_countdown_ends_on_the_tick_that_the_fighter_can_move(staged):
    session, _, guest = staged(rules_for(HALL, countdown=3), POOR)
    guest.command = Command(move=1)
    seen = []
    guest.watchers.append(lambda snapshot: seen.append((snapshot.phase, snapshot.fighters[0].motion.vx > 0)))
    session.run(2)
    assert set(seen) == {("countdown", False), ("playing", False), ("playing", True)}
    assert seen.count(("playing", False)) == 1


def test_taking_over_a_fighter_presses_no_button(staged):
    session, hosted, first, second = staged(rules_for(HALL), Line(), POOR)
    first.command = Command(jump=10, dash=20, fire=30)
    second.command = Command(jump=4, hook=6)
    session.run(3)
    hosted.remove(1)
    hosted.hand_over(0, Seat("heir"), session.member(second))
    events = events_shown(second)
    session.after_tick.append(lambda: events.extend(hosted.snapshot.events))
    session.run(1)
    assert events == []
    assert second.client.match.player == 0
    assert first.client.match.player is None
    second.command = Command(jump=5, hook=6)
    session.run(0.4)
    assert [event.feat for event in events] == ["jump", "jump"]  # once as predicted, and once on the server


@pytest.mark.parametrize("who", ["client", "server", "line"])
def test_play_recovers_from_a_stall(staged, who):
    line = Line(0.1)
    session, hosted, guest = staged(rules_for(HALL), line)
    guest.script = Roamer(3)
    guest.stalled = who == "client"
    session.server_stalled = who == "server"
    line.loss = 1.0 if who == "line" else 0.0
    session.run(3)
    guest.stalled = False
    session.server_stalled = False
    line.loss = 0.0
    session.run(4)
    corrections = corrections_made(guest)
    session.run(1)
    assert max(corrections) == 0
    assert 2 < guest.snapshot.tick - hosted.snapshot.tick < 8
    assert guest.client.match.timing.behind < 14


def test_eight_players_get_less_than_teeworlds_sends():
    assert max(online.bandwidth(rules_for(HALL), 8, Line(), 4)) < 2900


@pytest.mark.parametrize(("heard", "aims"), [(0, [7, 8, 9, 10]), (8, [9, 10]), (10, []), (30, [])])
def test_commands_that_have_come_before_are_not_read_again(heard, aims):
    packet = inputs.CommandPacket(0, 10, 0, [Command(aim=tick) for tick in (7, 8, 9, 10)])
    commands = inputs.read(0, inputs.write(0, packet, []), [], heard).commands
    assert [command.aim for command in commands] == aims
