from itertools import islice

import pytest

from components.config import MatchConfig, Seat
from components.events import Died
from components.specs.bot import BotSpec
from components.units import TEAMS
from game.match import Match
from systems.ai.traits import with_own_traits
from tests.rigs.arena import rules_for
from tests.rigs.bots import BotMatch, bot_spec, content, hall, merged

ROOM = """
    ########################################################
    ........................................................
    ........................................................
    ..........a..................l..................+.......
    .......######..........=============.........######.....
    ........................................................
    ........................................................
    ...g.............S.....................S............s...
    =======.......=======...............=======......=======
    ........................................................
    ........................................................
    .R..S....+...............S.....S..............a....S..B.
    ###################...############...###################
"""
STATES = {"states": {"attack": {"do": ["chase"]}}}

# For each field: a second value, and what else must be set for the field to come into play.
CHANGES = {
    "brain": ("fsm", {}),
    "fsm": (STATES, {"brain": "fsm"}),
    "tree": ({"nodes": {"kill": {"do": ["chase"]}}}, {}),
    "variation": (1, {}),
    "senses.shape": ("circle", {}),
    "senses.height": (6, {}),
    "senses.radius": (6, {"senses": {"shape": "circle"}}),
    "senses.hearing": (0, {"senses": {"width": 16}}),
    "senses.memory": (0, {"senses": {"width": 16}}),
    "tactics.target": ("weakest", {}),
    "tactics.weapons": ({"blaster": 50}, {}),
    "tactics.role": ("attack", {}),
    "moves.forbid": (("hook",), {}),
    "hands.circling": (1, {}),
    "mirror.time_limit": (0.2, {}),
    "mirror.tolerance": (0, {}),
}
# Names, looks and lines change no play, `learning` is tested with the adaptive brain,
# a mirror's choice of people with the mirror, and mines, power-ups and blast jumps with the instincts for them.
ELSEWHERE = (
    "name",
    "description",
    "colour",
    "crest",
    "lines",
    "chatter",
    "trails",
    "learning",
    "tactics.watchfulness",
    "tactics.power_ups",
    "tactics.blast_jumps",
    "mirror.prefers_people",
)


def fields():
    """The path of each field that is tested here."""
    for name, field in BotSpec.model_fields.items():
        if name in CHANGES:
            yield name
        elif name not in ELSEWHERE:
            paths = [f"{name}.{part}" for part in field.annotation.model_fields]
            yield from (path for path in paths if path not in ELSEWHERE)


def other_value(section, name):
    """The far end of the field's range, or the opposite."""
    value = getattr(section, name)
    if isinstance(value, bool):
        return not value
    lower_limit, upper_limit = type(section).model_fields[name].metadata
    low = lower_limit.ge
    high = upper_limit.le
    well_above_low = value - low > 0.15 * (high - low) or (value > 1 and not low)
    return low if well_above_low else high


def commands(spec, flags=False):
    rules = rules_for(ROOM, teams=flags, goal="captures" if flags else "kills", time_limit=0)
    seats = tuple(Seat("Bot", TEAMS[number % 2], bot="bot", spec=spec) for number in range(4))
    with Match(MatchConfig(rules, seats), seed=3) as match:
        while True:
            yield [fighter.command for fighter in match.step().fighters.values()]


def play_differs(first, second, flags=False, ticks=3000):
    side_by_side = zip(commands(first, flags), commands(second, flags), strict=True)
    return any(one != other for one, other in islice(side_by_side, ticks))


@pytest.mark.parametrize("path", list(fields()))
def test_every_field_of_a_bot_changes_what_it_does(path):
    section, _, name = path.rpartition(".")
    value, needs = CHANGES.get(path, (None, {}))
    if section == "mirror":
        needs = {"brain": "mirror"}
    usual = bot_spec("regular", **needs)
    if value is None:
        value = other_value(getattr(usual, section), name)
    change = {section: {name: value}} if section else {name: value}
    changed = BotSpec(**merged(usual.model_dump(), change))
    assert play_differs(usual, changed, flags=name in ("role", "objective"))


def test_a_seed_gives_the_same_play_again():
    assert not play_differs(bot_spec("regular"), bot_spec("regular"), ticks=500)


def test_bots_of_one_file_differ_unless_variation_is_off():
    veteran = content().bot("veteran")
    first = with_own_traits(veteran, 1)
    second = with_own_traits(veteran, 2)
    assert first.senses != second.senses
    assert first.tactics != second.tactics
    assert with_own_traits(bot_spec("veteran"), 1) == bot_spec("veteran")


def test_an_ace_beats_a_rookie():
    scene = BotMatch(ROOM, {0: bot_spec("ace"), 1: bot_spec("rookie")}, fighters=2)
    scene.until(lambda: scene.fighter.kills == 2, 60)
    assert scene.fighters[1].kills == 0


def test_it_fights_on_when_the_map_changes_under_it():
    scene = BotMatch(ROOM, {0: bot_spec()}, fighters=2)
    scene.wait(1)
    scene.match.apply(rules_for(hall(".S..+.....S."), time_limit=0))
    scene.until(lambda: scene.seen(Died, player=1, by=0), 15)


@pytest.mark.parametrize("picture", ["S", "S\n#", "###\n#S#\n###", "S..S\n^^^^", "S#S\n###"])
@pytest.mark.parametrize("name", ["classic", "heron", "parrot", "boar"])
def test_it_copes_with_a_map_that_has_nowhere_to_go(picture, name):
    scene = BotMatch(picture, {0: bot_spec(name), 1: bot_spec(name)}, fighters=2)
    scene.wait(3)
    assert scene.mind.diary.activity
