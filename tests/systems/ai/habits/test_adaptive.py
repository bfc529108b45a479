import math
from dataclasses import replace

import pytest

from components.command import Command
from components.config import MatchConfig, Seat
from components.specs.brain import BrainSpec
from game.match import Match
from systems.ai.brains.actions import habits as habit_actions
from systems.ai.brains.conditions.habits import will_air_jump
from systems.ai.habits.habit import Habit
from systems.ai.tactics.foresight import Foresight
from tests.rigs.arena import rules_for
from tests.rigs.scripted_players import HALL, ScriptedPlayer
from tests.rigs.sparring import damage

LANES = "\n".join(
    [
        *["." * 90] * 4,
        "." * 14 + "#" * 62 + "." * 14,
        *["." * 90] * 2,
        "." * 6 + "====" + "." * 70 + "====" + "." * 6,
        *["." * 90] * 2,
        ".R.r" + "." * 40 + "+" + "." * 41 + "b.B.",
        "#" * 90,
    ]
)


def seat(content, team="", **changes):
    spec = content.bot("adaptive")
    for part, value in changes.items():
        changes[part] = getattr(spec, part).model_copy(update=value) if isinstance(value, dict) else value
    return replace(content.seat("adaptive", team), spec=spec.model_copy(update=changes))


class Sparring:
    def __init__(self, content, habit, **changes):
        rules = content.rules(HALL, content.mode("dm").model_copy(update={"countdown": 0, "health": 1000}))
        self.match = Match(MatchConfig(rules, (Seat("Them"), seat(content, **changes))), 3)
        self.mind = self.match.bot(1).mind
        self.player = ScriptedPlayer(0, habit, 3)

    def play(self, seconds):
        return [self.match.step({0: self.player.act(self.match.snapshot)}) for _ in range(round(seconds * 50))]

    def foresight(self, seconds):
        """The shares of guesses a fifth of a second ahead that come within a tile: learned, and by course alone."""
        guesses = []
        mind = self.mind
        foresights = mind.foresight, Foresight(mind.imagination, mind.tactics.lead)
        for _ in range(seconds * 5):
            then = mind.now + 10
            places = [foresight.place_at(mind.target, then) for foresight in foresights] if mind.target else []
            truth = next(snapshot for snapshot in self.play(0.2) if snapshot.tick == then).fighters.get(0)
            if truth and places:
                guesses.append([math.dist(place, truth.motion.position) < 1 for place in places])
        return [sum(column) / len(guesses) for column in zip(*guesses, strict=True)]


def forecast_after(choices):
    habit = Habit("dodge")
    habit.note(choices)
    while habit.study():
        pass
    return habit.forecast


def test_confidence_grows_with_evidence():
    assert forecast_after(["up"]) is None
    assert forecast_after(["up"] * 2).chance < forecast_after(["up"] * 8).chance
    assert forecast_after(["up"] * 8).chance > 0.8


def test_a_change_is_followed_within_three_encounters():
    assert forecast_after(["up"] * 20 + ["away"] * 3).choice == "away"


def test_a_cycle_is_learned():
    assert forecast_after(["up", "away"] * 6).choice == "up"


def test_mixed_choices_give_no_confidence():
    assert forecast_after(["up", "none", "away", "away", "down", "toward", "none", "up", "down"]).chance < 0.4


def test_it_learns_where_a_jumper_will_be_and_then_a_new_habit(content):
    sparring = Sparring(content, "early air jump")
    sparring.play(30)
    learned, plain = sparring.foresight(30)
    assert learned > plain + 0.06
    assert will_air_jump(sparring.mind, "early")
    assert not will_air_jump(sparring.mind, "late")
    sparring.player.habit = "late air jump"
    sparring.play(12)
    assert sparring.mind.learner.forecast(0, "air_jump").choice == "late"


def test_learning_deals_more_damage_to_a_player_with_a_habit(content):
    spells = [("jump, then dash in", 20), ("jump, then dash in", 60)]
    with_learning = sum(damage(content, True, spells, seed)[-1] for seed in range(5))
    without = sum(damage(content, False, spells, seed)[-1] for seed in range(5))
    assert with_learning > without


def test_it_learns_nothing_of_what_it_cannot_see(content):
    sparring = Sparring(content, "jump", senses={"width": 0})
    sparring.play(5)
    assert sparring.mind.learner.opponents == {}


@pytest.mark.parametrize("change", [{"enabled": False}, {"memory": 1}, {"trust": 0}])
def test_each_learning_field_changes_its_play(content, change):
    usual = Sparring(content, "early air jump").play(40)[-1]
    changed = Sparring(content, "early air jump", learning=change).play(40)[-1]
    assert usual.fighters != changed.fighters


def test_a_state_machine_can_act_on_a_habit(content):
    states = {"watch": {"do": ["fight", "shoot"], "exits": {"gloat": "will_dodge(up)"}}, "gloat": {}}
    sparring = Sparring(content, "jump", brain="fsm", fsm=BrainSpec(states=states))
    sparring.play(15)
    assert not any(snapshot.projectiles for snapshot in sparring.play(2))
    assert sparring.mind.learner.forecast(0, "dodge").choice == "up"


def briefed(content, notes, **mode):
    match = Match(MatchConfig(rules_for(LANES, teams=True, **mode), (Seat("Them", "red"), seat(content, "blue"))), 0)
    match.bot(1).mind.learner.recall(0, notes)
    for _ in range(60):
        match.step({0: Command()})
    return match, match.bot(1).mind


@pytest.mark.parametrize(("route", "height"), [("high", 8.4), ("low", 1.4)])
def test_it_lies_in_wait_on_the_route_that_the_thief_takes(content, route, height):
    match, mind = briefed(content, {"route": [route] * 5}, goal="captures")
    match.place(1, 30, 1.5)
    match.place(0, 88.5, 1.5)
    for _ in range(400):
        match.step()
    assert mind.diary.errand == "lying in wait for the carrier"
    assert mind.y == pytest.approx(height, abs=0.1)


def test_it_goes_to_the_health_that_a_hurt_enemy_runs_for(content):
    match, mind = briefed(content, {"retreat": ["health"] * 5})
    match.place(0, 55, 8.5)
    match.place(1, 60, 1.5)
    while mind.target is None:
        match.step()
    mind.target.harm = 50
    errands_by_the_health = set()
    for _ in range(150):
        match.step()
        if abs(mind.x - 44.5) < 4:
            errands_by_the_health.add(mind.diary.errand)
    assert "lying in wait for a hurt enemy" in errands_by_the_health


@pytest.mark.parametrize(("height", "dodges"), [("level", True), ("high", False)])
def test_it_dodges_before_an_attack_from_the_height_it_expects(content, monkeypatch, height, dodges):
    sidesteps = []
    monkeypatch.setattr(habit_actions, "sidestep", lambda mind, dx, dy: sidesteps.append(dx))
    match, _ = briefed(content, {"attack": [height] * 8}, health=1000)
    for _ in range(250):
        match.place(0, 50, 1.4375)
        match.place(1, 58, 1.4375)
        match.step()
    assert bool(sidesteps) == dodges
