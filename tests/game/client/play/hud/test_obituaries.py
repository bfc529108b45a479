import pytest

from components.events import BY_RULE, FALL, GAVE_UP, HAZARD, Died
from components.specs.theme import ThemeSpec
from game.client.play.hud.obituaries import hazard_near, obituary
from systems.layout import read_layout
from tests.rigs.arena import rules_for

PLAIN = ThemeSpec()
RULES = rules_for(
    "S.^.L...\n######F#",
    legend={"L": "lava", "F": "live_fence"},
    tiles={"lava": {"name": "Molten rock", "kills": True}, "live_fence": {"kills": True, "blocks": True}},
    arms={"bfg": {"name": "BFG"}, "judge": {"name": "The Judge"}},
)


def words(cause, x, has_killer, theme=PLAIN):
    died = Died(0, 1, cause, x, 1.45, 50)
    return obituary(died, has_killer, RULES, hazard_near(died, read_layout(RULES.map).terrain, theme))


@pytest.mark.parametrize(
    ("cause", "x", "by_another", "alone"),
    [
        (FALL, 0, "knocked you off the map", "fell off the map"),
        (HAZARD, 2.5, "knocked you into the spikes", "ran into the spikes"),
        (HAZARD, 4.5, "knocked you into the molten rock", "ran into the molten rock"),
        (HAZARD, 6.5, "knocked you into the live fence", "ran into the live fence"),
        (GAVE_UP, 0, "made you give up", "gave up"),
        (BY_RULE, 0, "finished you off", "died by this mode's rules"),
        ("grenade", 0, "got you with the grenade launcher", "got blown up by the grenade launcher"),
        ("bfg", 0, "got you with the BFG", "got hit by a stray shot from the BFG"),
        ("judge", 0, "got you with the Judge", "got hit by a stray shot from the Judge"),
        ("since_removed", 0, "got you with the since removed", "got blown up by the since removed"),
    ],
)
def test_each_death_has_plain_words(cause, x, by_another, alone):
    assert words(cause, x, has_killer=True).of("you") == by_another
    assert words(cause, x, has_killer=False).alone == alone


def test_a_theme_names_its_own_deadly_ground():
    theme = ThemeSpec(ground={"deadly_name": "acid"})
    assert words(HAZARD, 2.5, has_killer=False, theme=theme).alone == "ran into the acid"
