"""Bots spare their team-mates, and themselves."""

from collections import Counter

import pytest

from components.config import MatchConfig
from components.events import Died, Fired, Hurt
from components.specs.weapon import WeaponSpec
from components.units import TEAMS
from game.headless.simulation import headless, simulate
from tests.rigs.bots import BotMatch, bot_spec, content, hall

ROCKET = {"speed": 35, "ammo": 0, "delay": 0.8, "blast_radius": 10, "blast_damage": 100, "self_damage": 1}


def cause_of(death, players):
    if death.by == death.player:
        return "own"
    team = players[death.player].team
    return "friend" if team and players[death.by].team == team else "enemy"


def causes_of_death(rules, name, seconds):
    seats = tuple(content().seat(name, TEAMS[number % 2] if rules.mode.teams else "") for number in range(6))
    causes = Counter()

    def watch(snapshot):
        for event in snapshot.events:
            if isinstance(event, Died):
                causes[cause_of(event, snapshot.players)] += 1

    simulate(headless(MatchConfig(rules.with_mode(time_limit=seconds), seats)), 1, [watch])
    return causes


def gunner(row, **settings):
    """Player 0 stands and shoots."""
    return BotMatch(hall(row), {0: bot_spec("ace", do=["wait", "shoot"])}, **settings)


def test_under_a_tenth_of_deaths_are_team_kills():
    causes = causes_of_death(content().rules("belfry", "tdm").with_mode(friendly_fire=True), "casual", 200)
    assert causes["enemy"] > 25
    assert causes["friend"] < 0.1 * causes.total()


def test_under_a_tenth_of_deaths_are_by_their_own_huge_blast():
    rules = content().rules("belfry", "dm").with_mode(weapons=("rocket",))
    rules = rules.model_copy(update={"weapons": rules.weapons | {"rocket": WeaponSpec(**ROCKET)}})
    causes = causes_of_death(rules, "casual", 90)
    assert causes["enemy"] > 25
    assert causes["own"] < 0.1 * causes.total()


@pytest.mark.parametrize(("friendly_fire", "fires"), [(True, False), (False, True)])
def test_it_holds_its_fire_while_a_team_mate_who_could_be_hurt_is_in_the_way(friendly_fire, fires):
    scene = gunner(".r....r....b.", teams=True, friendly_fire=friendly_fire)
    scene.wait(3)
    assert bool(scene.seen(Fired)) == fires


def test_a_team_mate_behind_it_is_no_reason_to_hold_its_fire():
    scene = BotMatch(hall(".r.....r.......b."), {1: bot_spec(do=["wait", "shoot"])}, teams=True, friendly_fire=True)
    scene.until(lambda: scene.seen(Died, player=2), 6)


def test_it_fires_no_blast_at_an_enemy_who_stands_by_a_team_mate():
    arms = {"rocket": ROCKET | {"blast_radius": 6}}
    scene = gunner(".r..............b..r.", teams=True, friendly_fire=True, arms=arms, weapons=("rocket",))
    scene.wait(4)
    assert not scene.seen(Fired)


@pytest.mark.parametrize(("gap", "fires"), [(6, False), (20, True)])
def test_it_fires_a_huge_blast_only_from_outside_it(gap, fires):
    scene = gunner(".S" + "." * gap + "S.", arms={"rocket": ROCKET}, weapons=("rocket",))
    scene.wait(4)
    assert bool(scene.seen(Fired)) == fires
    assert not scene.seen(Hurt, player=0)


def test_it_takes_another_weapon_when_it_dares_not_fire_the_one_in_hand():
    spec = bot_spec("rookie", do=["wait", "shoot"], tactics={"weapon_sense": 0})
    scene = BotMatch(hall(".S" + "." * 8 + "S."), {0: spec}, arms={"rocket": ROCKET}, weapons=("rocket", "blaster"))
    scene.until(lambda: scene.seen(Fired, weapon="blaster"), 8)


def test_with_only_a_blast_that_might_kill_it_it_fires_in_the_end():
    scene = gunner(".S" + "." * 8 + "S.", health=1, weapons=("grenade",))
    scene.until(lambda: scene.seen(Died, player=1), 6)
    assert scene.fighter.alive
