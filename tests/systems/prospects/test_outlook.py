"""What the rules are found to reward."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.units import TICK_RATE
from systems.prospects import trials
from systems.prospects.appraiser import Appraiser
from systems.prospects.knowledge import knowledge_of
from systems.prospects.outlook import Lookout
from tests.rigs.arena import field
from tests.rigs.modes import THREE, TWO_A_SIDE, RuledMatch, ShippedMatch
from tests.rigs.written_modes import boxes, in_mode

PAD = {"pad": {"width": 4, "height": 4}}
CLOSE_SIDES = field(".r...r......b...b.......................", sky=8)


def prospects(scene, player=0):
    return Lookout(Appraiser(scene.match.arena.rules)).look(knowledge_of(scene.snapshot, player))


def worth(scene, aim, player=0, fighter=None):
    found = [each for each in prospects(scene, player) if each.aim == aim and fighter in (None, each.fighter)]
    return max((each.worth for each in found), default=0)


def worths_of(scene, player=0):
    lookout = Lookout(Appraiser(scene.match.arena.rules))
    lookout.look(knowledge_of(scene.snapshot, player))
    return lookout.worths


def test_a_zone_is_worth_what_it_pays_each_second():
    scene = RuledMatch({"kills": ("kill", "score"), "hold": ("seconds(2)", "score(6 * count(inside(pad)))")}, zones=PAD)
    alone = RuledMatch({"hold": {"each": "second", "for": "inside(pad)", "do": "score"}}, zones=PAD)
    assert worth(alone, "stay") == pytest.approx(1)
    assert worth(scene, "stay") == pytest.approx(0, abs=0.01), "it pays its rivals as much"


def test_a_mode_that_counts_in_hundreds_is_weighed_alike():
    scene = RuledMatch({"hold": {"each": "second", "for": "inside(pad)", "do": "score(100)"}}, zones=PAD)
    assert worth(scene, "stay") == pytest.approx(1)


def test_a_zone_that_hurts_is_to_be_avoided():
    scene = RuledMatch({"burn": {"each": "second", "for": "inside(pad)", "do": "hurt(20)"}}, zones=PAD)
    assert {each.aim for each in prospects(scene) if each.area} == {"avoid"}


def test_a_zone_outside_which_it_is_hurt_is_a_shelter():
    [ring] = [each for each in prospects(in_mode("survival", THREE)) if each.area]
    assert ring.shelters


def test_only_the_next_checkpoint_is_worth_entering():
    scene = in_mode("race", THREE)
    assert [each.deed.box for each in prospects(scene) if each.area] == [scene.fighter.checkpoint]


def test_checkpoints_are_worth_passing_where_only_the_finish_pays():
    scene = RuledMatch({"lap": ("finish(gate)", "score")}, zones={"gate": {"place": "course", "in_order": True}})
    assert worth(scene, "enter") > 0


def test_a_ball_is_worth_fetching_for_what_can_be_done_with_it():
    scene = in_mode("one_flag", TWO_A_SIDE)
    scene.wait(0.1)
    assert worth(scene, "touch") > 0
    assert worth(scene, "enter") == 0


def test_a_carrier_is_drawn_to_the_enemys_base_and_is_worth_killing():
    scene = in_mode("one_flag", CLOSE_SIDES)
    scene.wait(0.1)
    [ball] = scene.things("ball").values()
    scene.fighter.stand(ball.x, ball.y)
    scene.wait(0.1)
    assert [each.deed.zone for each in prospects(scene) if each.aim == "enter"] == ["blue_base"]
    assert worth(scene, "kill", player=2, fighter=0) > 1.5 * worth(scene, "kill", player=2, fighter=1)


@pytest.mark.parametrize(
    ("counter", "step", "pay"),
    [({}, "add(laps)", "laps >= 5"), ({}, "add(laps)", "laps == 5"), ({"start": 5}, "add(laps, -1)", "laps <= 0")],
)
def test_a_step_toward_a_count_that_pays_has_its_share(counter, step, pay):
    rules = {"step": ("entry(pad)", step), "pay": {"when": pay, "do": "score"}}
    assert worth(RuledMatch(rules, zones=PAD, counters={"laps": counter}), "enter") == pytest.approx(0.2, abs=0.06)


def test_a_count_that_nothing_pays_for_is_worth_nothing():
    scene = RuledMatch({"step": ("entry(pad)", "add(laps)")}, zones=PAD, counters={"laps": {}})
    assert worth(scene, "enter") == 0


def test_a_frozen_friend_is_worth_meeting_and_a_free_one_is_not():
    scene = in_mode("freeze", CLOSE_SIDES)
    assert worth(scene, "meet") == 0
    scene.slay(scene.fighters[2], scene.fighters[1])
    scene.wait(0.1)
    assert worth(scene, "meet", fighter=1) > 0


def test_a_last_life_is_dearer_than_one_of_three_and_that_than_one_of_many():
    last, third, endless = (worths_of(RuledMatch({"kills": ("kill", "score")}, lives=n)).death for n in (1, 3, 0))
    assert last > third > endless


def test_a_vip_is_guarded_by_its_side():
    scene = in_mode("vip", CLOSE_SIDES)
    scene.wait(0.1)
    [vip, guard] = sorted((0, 1), key=lambda player: not scene.fighters[player].role)
    assert [each.fighter for each in prospects(scene, guard) if each.aim == "guard"] == [vip]


def test_an_enemy_out_of_view_is_no_prospect():
    scene = RuledMatch({"kills": ("kill", "score(2)")})
    assert [each.fighter for each in prospects(scene)] == [1]


def test_a_hint_gives_worth_to_a_zone_that_no_rule_pays_for():
    scene = RuledMatch({"kills": ("kill", "score")}, zones=PAD, hints={"pad": 2})
    [prospect] = [each for each in prospects(scene) if each.area]
    assert (prospect.aim, prospect.worth, prospect.area) == ("stay", 2, boxes(scene, "pad")[0])


def test_nothing_is_tried_again_while_nothing_that_the_rules_read_changes():
    scene = in_mode("hill", THREE)
    appraiser = Appraiser(scene.match.arena.rules)
    Lookout(appraiser).look(knowledge_of(scene.snapshot, 0))
    made = appraiser.trials.made
    scene.wait(3)
    Lookout(appraiser).look(knowledge_of(scene.snapshot, 1))
    assert appraiser.trials.made == made


def test_the_heaviest_rules_are_tried_only_as_work_is_earned():
    heavy = {"each": "entry(pad)", "when": "count(count(alive) > laps) > 0", "do": ["add(laps)", "score(laps)"]}
    scene = RuledMatch({f"r{n}": heavy for n in range(60)}, zones=PAD, counters={"laps": {}}, fighters=16)
    scene.wait()
    appraiser = Appraiser(scene.match.arena.rules)
    Lookout(appraiser).look(knowledge_of(scene.snapshot, 0))
    made = appraiser.trials.made
    assert appraiser.refusals > 0
    Lookout(appraiser).look(knowledge_of(scene.snapshot, 0))
    assert appraiser.trials.made - made <= trials.SPARED / trials.WORK_OF_A_TRIAL
    scene.wait(1)
    made = appraiser.trials.made
    Lookout(appraiser).look(knowledge_of(scene.snapshot, 0))
    assert 0 < appraiser.trials.made - made <= TICK_RATE * trials.WORK_A_TICK / trials.WORK_OF_A_TRIAL


EVENTS = ("kill", "death", "hit", "second", "entry(pad)", "exit(pad)", "touch", "touch(coin)", "spawn", "pickup")
CONDITIONS = ("anyone", "laps > 2", "carrying", "boss", "not inside(pad)", "leading", "chance", "owned(pad) > 0")
ACTIONS = (
    *("score(laps)", "add(laps)", "set(laps, 0)", "die", "revive", "hurt(500)", "become(boss)", "change_side"),
    *("leave(coin)", "claim(pad)", "effect(slow, 2)", "end_round(red)", "end_match", "add_lives(-1)", "drop"),
    *("enemies.die", "someone.become(nothing)", "arm(nothing)", "give(health)", "move_to(pad)", "clear(ball)"),
)
ANY_RULE = st.fixed_dictionaries(
    {
        "each": st.sampled_from((*EVENTS, None)),
        "when": st.sampled_from(CONDITIONS),
        "do": st.lists(st.sampled_from(ACTIONS), min_size=1, max_size=3),
    }
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(ANY_RULE, min_size=1, max_size=5), st.sampled_from((0, 1, 2)))
def test_any_rules_give_finite_worths(rules, lives):
    parts = {"zones": PAD, "counters": {"laps": {}}, "roles": {"boss": {"health": 300, "lives": 3}}, "lives": lives}
    named = {"serve": ("round_start", ["make(ball)", "make(coin)"])} | {f"r{n}": rule for n, rule in enumerate(rules)}
    scene = RuledMatch(named, CLOSE_SIDES, teams=True, **parts)
    scene.wait(0.1)
    assert all(0 < each.worth < float("inf") for each in prospects(scene))


def test_a_zone_that_needs_the_whole_side_is_worth_waiting_in():
    rules = {"escape": {"when": "count(red and inside(pad)) == 2", "do": "end_round(red)"}}
    assert worth(RuledMatch(rules, TWO_A_SIDE, zones=PAD, teams=True), "stay") > 0


def test_a_zone_that_pays_only_the_enemy_is_guarded_and_once_they_hold_it_contested():
    rules = {"siege": {"each": "second", "for": "blue and alone_in(pad)", "do": "score"}}
    scene = RuledMatch(rules, TWO_A_SIDE, zones=PAD, teams=True)
    assert [each.aim for each in prospects(scene) if each.area] == ["guard"]
    scene.fighters[2].stand(*boxes(scene, "pad")[0].position)
    scene.wait(0.1)
    assert [each.aim for each in prospects(scene) if each.area] == ["stay"]


def test_a_power_up_is_worth_fetching_where_only_its_kills_count():
    scene = in_mode("quad_hog", CLOSE_SIDES)
    scene.wait(1.1)
    assert [each.deed.name for each in prospects(scene) if each.worth > 0.3] == ["damage"]


def test_a_weapon_is_best_where_the_rules_pay_for_its_kills():
    scene = RuledMatch({"kills": {"each": "kill", "when": "using(laser)", "do": "score"}})
    assert worths_of(scene).best_weapon == "laser"


def test_a_thing_is_worth_breaking_where_the_rules_watch_its_health():
    rules = {
        "build": ("round_start", "make(core, at=pad)"),
        "win": {"when": "health_of(core) == 0", "do": "score_for(red)"},
    }
    scene = RuledMatch(rules, CLOSE_SIDES, zones=PAD, teams=True)
    scene.wait(0.1)
    [core] = scene.things("core").values()
    scene.fighter.stand(core.x - 3, core.y)
    scene.wait()
    assert worth(scene, "smash") == pytest.approx(1)


def test_a_bot_that_was_sent_for_attacks_even_though_time_serves_it():
    scene = ShippedMatch("waves", fighters=1)
    scene.wait(1)
    raider = next(line.player for line in scene.snapshot.players.values() if line.extra)
    assert [(each.aim, each.fighter) for each in prospects(scene, raider)] == [("kill", 0)]


def test_bots_that_are_sent_for_are_pictured_within_seconds_and_not_one_by_one():
    scene = ShippedMatch("waves", fighters=1)
    lookout = Lookout(Appraiser(scene.match.arena.rules))
    hunted = []
    for seconds in (0.1, 1, 2.5):
        scene.wait(seconds)
        hunted.append(len(lookout.look(knowledge_of(scene.snapshot, 0))))
    assert hunted == [0, 0, 2]


def test_of_two_kills_that_pay_alike_the_quicker_is_the_better():
    roles = {"tank": {"health": 400}}
    scene = RuledMatch(
        {"kills": ("kill", "score"), "deal": ("round_start", "someone(number == 2).become(tank)")}, roles=roles
    )
    scene.wait(0.1)
    assert worths_of(scene).kills == {1: pytest.approx(0.25), 2: 1}
