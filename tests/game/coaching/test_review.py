from typing import get_args

import pytest

from components.events import HAZARD, Died, Hurt
from components.habits import CoachDrill
from components.ladder import LADDER
from components.scoreboard import PlayerView
from game.coaching.advice import advice
from game.coaching.faults import faults
from game.coaching.history import MATCHES_KEPT, MatchHistory, PlayedMatch, played_match
from game.coaching.pointers import pointers
from game.coaching.remarks import MOST_NOTED
from game.coaching.review import MatchReview
from game.coaching.review.deaths import Downfall
from game.coaching.tier_figures import figures_of, is_measured_on, stronger_tier
from game.drills.drill import drill_names
from game.progress import ProgressStore
from tests.rigs.arena import DrawnMatch, field, rules_for
from tests.rigs.flawed_players import FLAWS, reviewed_match
from tests.rigs.fuzzing import SAMPLES
from tests.rigs.replays import brawl

PIT = "\n".join(
    [
        "#" * 44,
        *["#" + "." * 42 + "#"] * 5,
        "#.....+............................a.......#",
        "#...=======......................=======...#",
        *["#" + "." * 42 + "#"] * 3,
        "#.S...a........S............S........+...S.#",
        "####################^^^^####################",
        "#" * 44,
    ]
)


def watch(scene, review, seconds):
    for _ in range(round(seconds * 50)):
        scene.wait()
        review.watch(scene.snapshot)


def reviewed(player, rules, snapshots):
    review = MatchReview(player, rules)
    for snapshot in snapshots:
        review.watch(snapshot)
    return review


@pytest.mark.parametrize(("degrees", "verdict"), [(0, "behind"), (9, "on"), (25, "ahead")])
def test_a_shot_at_one_who_is_rising(degrees, verdict):
    scene = DrawnMatch(field(".S.........S............................"))
    shooter, target = scene.fighters
    shooter.stand(1.5, 1.4375)
    target.stand(11.5, 1.4375)
    review = MatchReview(0, scene.match.arena.rules)
    target.fling(0, 14)
    shooter.point(degrees)
    shooter.hold(fire=True)
    watch(scene, review, 0.2)
    assert review.aim.leads == {verdict: 1}
    assert review.weapons.total.hits == (verdict == "on")


def test_weapons_and_deaths_add_up_to_the_scoreboard():
    rules, snapshots = brawl()
    for player, line in snapshots[-1].players.items():
        review = reviewed(player, rules, snapshots)
        total = review.weapons.total
        assert (total.shots, total.kills, len(review.deaths.downfalls)) == (line.shots, line.kills, line.deaths)
        assert total.hits == line.hits - snapshots[0].players[player].hits


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_planted_flaw_is_told_first_with_examples_and_a_drill(content, flaw):
    review, _ = reviewed_match(content, rules_for(PIT), ["casual"], "script", flaw, 1, 50)
    remarks = advice(review, "regular")
    assert remarks[0].topic == flaw
    assert all(remark.examples for remark in remarks)
    assert {remark.drill for remark in remarks} <= set(drill_names(content))


def test_every_drill_that_the_coach_names_is_there(content):
    assert set(get_args(CoachDrill)) <= set(drill_names(content))


def test_damage_that_one_deals_another_takes():
    rules, snapshots = brawl()
    reviews = [reviewed(player, rules, snapshots) for player in snapshots[-1].players]
    assert any(isinstance(event, Hurt) for snapshot in snapshots for event in snapshot.events)
    for weapon in rules.weapons:
        tallies = [review.weapons.tallies[weapon] for review in reviews]
        assert sum(tally.taken for tally in tallies) == sum(tally.damage for tally in tallies)


def test_praise_for_a_weapon_shows_its_kills():
    rules, snapshots = brawl()
    best = max(snapshots[-1].players.values(), key=lambda line: line.kills).player
    (praise,) = (each for each in pointers(reviewed(best, rules, snapshots), "regular") if each.topic == "best")
    kills_at = {snapshot.tick: snapshot.players[best].kills for snapshot in snapshots}
    assert praise.examples
    assert all(kills_at[example.tick + 1] > kills_at[example.tick] for example in praise.examples)


def test_a_player_with_nothing_to_mend_is_shown_their_best_swing():
    scene = DrawnMatch(PIT, fighters=1)
    review = MatchReview(0, scene.match.arena.rules)
    scene.fighter.point(80)
    scene.fighter.hold(hook=True)
    watch(scene, review, 1)
    assert advice(review, "rookie")[-1].topic == "swing"


@pytest.mark.parametrize(("weapon", "drill"), [("grenade", "blast_jump"), ("laser", "laser_bounce")])
def test_dying_by_ones_own_weapon_leads_to_that_weapons_drill(weapon, drill):
    scene = DrawnMatch(PIT, fighters=1)
    scene.wait()
    review = MatchReview(0, scene.match.arena.rules)
    for _ in range(2):
        review.watch(scene.snapshot._replace(events=(Died(0, 0, weapon, 1, 1, 0),)))
    assert faults(review, "regular")[0].drill == drill


def test_a_sound_player_is_told_of_no_fault(content):
    review, _ = reviewed_match(content, rules_for(PIT), ["casual"], "script", None, 1, 50)
    assert faults(review, "regular") == []


@pytest.mark.parametrize(
    ("picture", "tuning"), [(PIT.replace("#", "X"), {}), (PIT, {"hook_length": 0})], ids=["all metal", "no hook"]
)
def test_no_one_is_told_to_hook_where_they_cannot(picture, tuning):
    scene = DrawnMatch(picture, fighters=1, tuning=tuning)
    review = MatchReview(0, scene.match.arena.rules)
    watch(scene, review, 30)
    assert "hook" not in [remark.topic for remark in faults(review, "regular")]


@pytest.mark.parametrize(
    ("kills", "deaths", "enemies", "tier"),
    [(5, 5, [2, 2], "regular"), (0, 14, [2], "rookie"), (10, 4, [2], "veteran"), (20, 0, [5], "ace")],
)
def test_the_tier_to_compare_with_is_the_next_above_the_player(kills, deaths, enemies, tier):
    assert stronger_tier(PlayerView(0, "", "", "", kills=kills, deaths=deaths), enemies) == tier


def test_every_tier_has_figures_for_every_arena_and_for_any_other_map(content):
    assert all(is_measured_on(map.name) for map in content.all("maps").values() if not map.course)
    assert all(figures_of(tier, "A mod's").movement.speed > 0 for tier in LADDER)


def test_a_short_match_is_no_part_of_a_trend():
    assert played_match(reviewed(0, *brawl()), 0) is None


def test_a_history_keeps_the_latest_and_skips_missing_figures():
    history = MatchHistory()
    for number in range(MATCHES_KEPT + 5):
        history.add(PlayedMatch(speed=number, accuracy=0.5 if number == 100 else None))
    assert history.series("speed") == list(range(5, MATCHES_KEPT + 5))
    assert history.series("accuracy") == [0.5]


def test_a_trend_can_keep_to_one_mode():
    history = MatchHistory(matches=[PlayedMatch(mode=mode, speed=speed) for speed, mode in enumerate("ABA")])
    assert history.series("speed", "A") == [0, 2]


def test_the_first_format_of_history_opens():
    store = ProgressStore("Ann", pytest.fail)
    store.folder(MatchHistory).mkdir(parents=True)
    store.path(MatchHistory).write_bytes((SAMPLES / "progress-matches-1.json").read_bytes())
    assert store.read(MatchHistory).series("accuracy") == [0.21, 0.34]


@pytest.mark.parametrize(("on_spikes", "is_warned"), [(0, True), (2, True), (8, False)])
def test_a_weapon_is_warned_of_only_if_it_had_a_fair_share_of_the_deaths(on_spikes, is_warned):
    review = MatchReview(0, rules_for(PIT))
    review.deaths.downfalls += [Downfall(9, HAZARD, "Spikes", (0, 0), "")] * on_spikes
    review.deaths.downfalls.append(Downfall(9, "scatter", "Scatter gun", (0, 0), "Bo"))
    assert ("death" in [remark.topic for remark in pointers(review, "regular")]) == is_warned


def test_deaths_without_end_do_not_fill_the_memory():
    rules, (snapshot, *_) = brawl()
    deaths = (Died(0, 1, "scatter", 0, 0, 100),) * (MOST_NOTED + 1)
    massacre = snapshot._replace(phase="playing", events=deaths)
    assert len(reviewed(0, rules, [massacre]).deaths.downfalls) == MOST_NOTED
    assert len(reviewed(1, rules, [massacre]).weapons.kills) == MOST_NOTED
