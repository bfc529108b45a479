"""No mod can ask for more work than a match can do in real time, and ordinary play never notices."""

import cProfile

import pytest

from components.config import MatchConfig
from components.events import Beamed, Hurt
from components.world.flag import Dropped
from game.match import Match
from systems.carrying import MOST_DROPPED
from systems.workload import ASSURED, EARNED_A_TICK, MOST_OWED, MOST_SAVED, Workload
from tests.rigs.arena import DrawnMatch, field
from tests.rigs.modes import RuledMatch
from tools.bench import worst_mods
from tools.bench.mods import with_triggers_held

MOST_CALLS_A_TICK = 120_000  # of functions
HAIL = {"delay": 0.02, "ammo": 0, "pellets": 20, "damage": 1}


def in_debt(steps):
    work = Workload()
    work.spend("someone", MOST_SAVED + EARNED_A_TICK + steps)
    work.begin_tick()
    return work


def test_what_is_saved_can_be_spent_at_once():
    work = Workload()
    assert sum(work.grants("one", 100) for _ in range(1000)) == MOST_SAVED // 100


def test_in_debt_each_claimant_is_still_assured_a_little():
    work = in_debt(1000)
    for claimant in ("one", "another"):
        assert sum(work.grants(claimant, 1) for _ in range(1000)) == ASSURED


def test_deep_in_debt_no_one_is_until_some_is_paid_off():
    work = in_debt(MOST_OWED)
    assert not work.allows("one")
    work.begin_tick()
    assert work.allows("one")


def test_items_that_do_not_all_fit_take_turns():
    work = in_debt(EARNED_A_TICK)
    served = set()
    for _ in range(20):
        served.update(work.share_of("one", range(20), ASSURED // 2))
        work.spend("someone", EARNED_A_TICK)
        work.begin_tick()
    assert served == set(range(20))


@pytest.mark.parametrize(
    "mod",
    [
        worst_mods.bouncing_grenades,
        worst_mods.reflected_beams,
        worst_mods.rules_that_end_rounds,
        worst_mods.mines_grenades_rules_and_brains,
    ],
)
def test_the_worst_mods_do_a_bounded_amount_each_tick(mod, tmp_path):
    with with_triggers_held(worst_mods.worst_match(mod(), tmp_path), seed=1) as match:
        for _ in range(10):
            match.step()
        with cProfile.Profile() as profile:
            for _ in range(20):
                match.step()
    assert sum(entry.callcount for entry in profile.getstats()) < 20 * MOST_CALLS_A_TICK


def test_a_full_match_of_the_best_bots_has_work_to_spare(content):
    rules = content.rules("pinball", "freeze").with_mode(countdown=0)
    with Match(MatchConfig(rules, (content.seat("ace"),) * 16), seed=1) as match:
        for _ in range(100):
            match.step()
            assert match.select().work.has_spare


def test_every_pellet_of_a_mere_minigun_lands():
    scene = DrawnMatch(field(".S...S"), arms={"hail": HAIL | {"behaviour": "beam"}}, weapons=["hail"], health=1000)
    scene.fighter.hold(fire=True)
    scene.wait(0.8)
    assert len(scene.seen(Hurt)) == 40 * HAIL["pellets"]


def test_one_fighters_excess_does_not_stop_anothers_shot():
    storm = HAIL | {"behaviour": "beam", "blast_radius": 20, "blast_damage": 1, "self_damage": 0, "range": 1}
    scene = DrawnMatch(
        field("b" * 40, "b" * 40, ".S......S"),
        arms={"storm": storm},
        weapons=["storm", "laser"],
        things={"block": {"health": {"points": 10_000}}},
        legend={"b": "block"},
        health=1000,
    )
    scene.fighter.hold(fire=True)
    scene.wait(0.2)
    scene.fighters[1].hold(weapon="laser").point(180).tap("fire")
    scene.wait()
    assert len(scene.seen(Beamed, player=0)) < 11 * HAIL["pellets"]
    assert len(scene.seen(Hurt, by=1)) == 1


def test_a_rule_that_meets_too_many_things_is_broken_off_and_the_next_still_fires():
    searching = {"each": "round_start", "do": ["make(coin)", *["everyone.score(health_of(block))"] * 19]}
    scene = RuledMatch(
        {"search": searching, "greet": ("round_start", "say('Hello')")},
        picture=field(*["b" * 40] * 20, ".S.S.S", sky=2),
        things={"block": {"health": {"points": 1}}},
        legend={"b": "block"},
    )
    scene.wait(0.2)
    assert 0 < scene.points[0] < 19 * 800
    assert scene.messages == ["Hello"]


def test_of_too_many_dropped_things_the_first_goes_home():
    scene = RuledMatch(
        {"litter": ("seconds(0.1)", "leave(ball, 0)"), "let_go": ("pickup", "drop")},
        picture=field(".S.......S.......S"),
    )
    scene.wait(2)
    assert len(scene.snapshot.things.of(Dropped)) == MOST_DROPPED
