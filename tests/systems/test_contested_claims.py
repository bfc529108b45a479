"""Who earns a fighter that gives up, and who may take a flag that was recalled, when more than one could."""

import pytest

from components.events import Died, FlagChanged
from tests.rigs.arena import GROUND, DrawnMatch, field

SILENT = {"arms": {"gun": {"behaviour": "beam", "range": 1}}, "weapons": ["gun"]}  # it leaves no shot in the air
BASES = field("..r...R.....................B....b")
CTF = {"teams": True, "goal": "captures", "flag_recall": 0.1}


def earner_when_giving_up_at(x, y, enemies):
    """Each enemy stands at its place, and fires into the sky in the last tick."""
    scene = DrawnMatch(field("..S"), fighters=1 + len(enemies), **SILENT)
    quitter, *others = scene.fighters
    quitter.hold(respawn=True)
    scene.wait(0.98)
    quitter.stand(x, y)
    for other, place in zip(others, enemies, strict=True):
        other.stand(*place).point(90).tap("fire")
    scene.wait()
    return scene.only(Died).by


@pytest.mark.parametrize(("distance", "earner"), [(22.5, 1), (22.6, 0)])
def test_an_enemy_who_is_firing_earns_it_from_up_to_half_a_view_away(distance, earner):
    assert earner_when_giving_up_at(5, GROUND, enemies=[(5 + distance, GROUND)]) == earner


@pytest.mark.parametrize("farther", [(20, 4), (20, 20), (12, 12)])
def test_the_nearer_of_two_who_are_firing_earns_it(farther):
    assert earner_when_giving_up_at(20, 12, enemies=[farther, (24, 15)]) == 2


def test_a_dropped_flag_is_recalled_from_a_stand_off_too():
    scene = DrawnMatch(BASES, **CTF)
    red, blue = scene.fighters
    red.stand(28.5, GROUND)
    blue.stand(6.5, GROUND)
    scene.wait()
    red.stand(20, GROUND)
    scene.wait()
    scene.leave(red)
    scene.wait(0.08)
    assert scene.only(FlagChanged, news="recalled", team="blue").x == 20
    assert scene.flag("blue").state == "home"


def test_one_who_is_barred_from_a_recalled_flag_does_not_bar_a_team_mate():
    scene = DrawnMatch(BASES, **CTF)
    scene.fighter.stand(28.5, GROUND)
    scene.until(lambda: scene.seen(FlagChanged, news="recalled"))
    mate = scene.join(team="red").stand(28.5, GROUND)
    scene.wait()
    assert scene.flag("blue").carrier == mate.player
