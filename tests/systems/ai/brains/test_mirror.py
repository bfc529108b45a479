from itertools import groupby
from statistics import mean

import pytest

from components.config import Seat
from tests.rigs.bots import BotMatch, bot_spec, hall

FLOOR = "." * 25 + "S........S" + "." * 25


def parrot(**mirror):
    return bot_spec("parrot", hands=bot_spec("runner").hands.model_dump(), mirror=mirror)


def mirrored(picture=None, **mirror):
    scene = BotMatch(picture or hall(FLOOR), {0: parrot(**mirror)}, weapons=())
    scene.subject = scene.fighters[1].hold(move=1)
    scene.until(lambda: copying(scene), 1)
    return scene


def copying(scene, player=0):
    return scene.bots[player].mind.diary.activity == "mirroring"


def move_of(scene, player):
    return scene.match.snapshot.fighters[player].command.move


def share_reflected(own, theirs, lag):
    return mean(late == -early for late, early in zip(own[lag:], theirs, strict=False))


def pace(scene, *spells):
    """The subject turns about after each spell. Returns both fighters' keys in each tick."""
    keys = []
    for seconds in spells:
        scene.subject.hold(move=-scene.subject.command.move)
        keys += scene.sample(seconds, lambda: (move_of(scene, 0), move_of(scene, 1)))
    return keys


def reasons(scene):
    return [change.why for change in scene.mind.diary.changes if change.activity == "broke off"]


@pytest.mark.parametrize(("delay", "soonest"), [(0, 8), (0.3, 23)])
def test_it_copies_late_and_reflected(delay, soonest):
    scene = mirrored(delay=delay)
    own, theirs = zip(*pace(scene, 0.4, 0.2, 0.5, 0.6, 0.3, 0.4, 0.7), strict=True)
    share, lag = max((share_reflected(own, theirs, lag), lag) for lag in range(50))
    assert share > 0.9
    assert soonest <= lag <= soonest + 15
    assert copying(scene)


def test_it_breaks_off_at_its_time_limit_and_rests():
    scene = mirrored(time_limit=1, rest=10)
    pace(scene, 0.3, 0.5, 0.4, 0.2, 0.6, 0.5, 0.4)
    assert reasons(scene) == ["time is up"]
    assert not copying(scene)


@pytest.mark.parametrize(
    ("happening", "reason"),
    [
        (lambda scene: scene.subject.stand(59, 1.5), "lost sight of its subject"),
        (lambda scene: scene.kill(1), "its subject died"),
        (lambda scene: scene.subject.hold(move=0), "its subject stands still"),
        (lambda scene: scene.hurt(0, 50), "it is getting hurt"),
    ],
)
def test_it_breaks_off(happening, reason):
    scene = mirrored()
    happening(scene)
    scene.until(lambda: not copying(scene), 2)
    assert reasons(scene) == [reason]


def test_it_does_not_copy_its_way_into_a_wall():
    scene = mirrored(hall("S..S" + "." * 12))
    scene.until(lambda: not copying(scene), 2)
    assert reasons(scene) == ["a wall"]


def test_it_does_not_copy_its_way_over_a_deadly_drop():
    scene = mirrored("\n".join(["." * 60] * 8 + ["." * 24 + "S..S", "." * 12 + "#" * 48]))
    scene.wait(3)
    assert reasons(scene)[0] == "a deadly drop"
    assert scene.fighter.deaths == 0


@pytest.mark.parametrize(("prefers_people", "subject"), [(True, 2), (False, 1)])
def test_it_prefers_a_person_to_a_nearer_bot(prefers_people, subject):
    bots = {0: parrot(prefers_people=prefers_people)}
    scene = BotMatch(hall("..........S.......S........S" + "." * 20), bots, weapons=())
    scene.match.change_seat(1, Seat("Labelled", bot="classic"))
    scene.fighters[1].hold(move=1)
    scene.fighters[2].hold(move=1)
    scene.until(lambda: copying(scene), 2)
    assert scene.bot.brain.copying.subject.seen.player == subject


@pytest.mark.parametrize("seed", range(3))
def test_two_mirrors_never_lock_each_other(seed):
    scene = BotMatch(hall(FLOOR), {0: parrot(time_limit=100), 1: parrot(time_limit=100)}, weapons=(), seed=seed)
    locked = scene.sample(20, lambda: copying(scene, 0) and copying(scene, 1))
    spells = [len(list(ticks)) for is_locked, ticks in groupby(locked) if is_locked]
    assert max(spells, default=0) < 3.5 * 50
    assert mean(locked) < 0.5
