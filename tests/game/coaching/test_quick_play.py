from itertools import pairwise
from random import Random

import pytest

from components.config import MatchConfig, Seat
from game.coaching.even_match import EvenMatch
from game.coaching.levels import character_at, ladder_of
from game.coaching.rotation import Rotation, is_character
from game.coaching.strength import strength_of
from game.content import DEFAULT_MAP, load_content
from game.content.mods import personal_mod
from game.match import Match
from tests.game.coaching.test_even_match import CELLS
from tests.rigs.arena import rules_for


def write(mod, name, text):
    (mod / name).parent.mkdir(parents=True, exist_ok=True)
    (mod / name).write_text(text)


def deals(content, count, level=3):
    rotation = Rotation()
    dice = Random(1)
    return [rotation.deal(content, dice, level) for _ in range(count)]


def test_each_tier_is_as_strong_as_its_rung(content):
    ladder = ladder_of(content)
    assert [strength_of(bot, ladder) for bot in ladder] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("{extends: rookie, hands: ace, senses: {reaction: 0.2}}", 3, 4.5),
        ("{extends: ace, hands: {tremor: 45}, senses: {reaction: 2}}", 0, 1),
        ("{extends: regular, colour: red}", 3, 3),
    ],
)
def test_a_mods_bot_is_judged_by_its_figures(tmp_path, text, low, high):
    write(tmp_path / "mod", "bots/it.yaml", text)
    content = load_content([tmp_path / "mod"])
    assert low <= strength_of(content.bot("it"), ladder_of(content)) <= high


def test_a_bot_that_never_fires_has_no_strength(content):
    assert strength_of(content.bot("moving_dummy"), ladder_of(content)) is None


def test_a_character_at_another_level_keeps_its_look_and_tastes(content):
    ladder = ladder_of(content)
    heron = content.bot("heron")
    eased = character_at(heron, ladder, 1)
    assert eased.hands == ladder[1].hands
    assert eased.tactics.lead == ladder[1].tactics.lead
    assert eased.tactics.range == heron.tactics.range
    assert (eased.colour, eased.crest, eased.lines, eased.tree) == (heron.colour, heron.crest, heron.lines, heron.tree)


def test_no_map_or_character_comes_twice_running_and_all_have_a_turn(content):
    dealt = deals(content, 20)
    assert dealt[0].map == DEFAULT_MAP
    assert all(first.map != second.map for first, second in pairwise(dealt))
    assert all(set(first.bots).isdisjoint(second.bots) for first, second in pairwise(dealt))
    assert len({match.map for match in dealt}) >= 6
    characters = {name for name, bot in content.all("bots").items() if is_character(bot)}
    assert {bot for match in dealt for bot in match.bots} == characters


@pytest.mark.parametrize(("level", "met"), [(1, {"yard"}), (3, {"yard", "ledge", "spikes"})])
def test_a_beginner_is_spared_maps_where_many_falls_kill(tmp_path, level, met):
    grounds = {"yard": "########", "ledge": ".#....#.", "spikes": "^#^^^^#^\n  ########"}
    for name, ground in grounds.items():
        write(tmp_path / "mod", f"maps/{name}.yaml", f"tiles: |\n  ........\n  .S....S.\n  {ground}")
    dealt = deals(load_content([tmp_path / "mod"]), 20, level)
    assert {match.map for match in dealt} & grounds.keys() == met


def test_a_mods_maps_and_characters_join_in_but_the_editors_drafts_do_not(tmp_path):
    write(tmp_path / "mod", "bots/owl.yaml", "{extends: regular, colour: navy, lines: {kill: Hoot.}}")
    write(tmp_path / "mod", "maps/barn.yaml", "extends: belfry")
    write(personal_mod(), "maps/draft.yaml", "extends: belfry")
    dealt = deals(load_content([tmp_path / "mod"]), 20)
    assert "owl" in {bot for match in dealt for bot in match.bots}
    assert {match.map for match in dealt} & {"barn", "draft"} == {"barn"}


@pytest.mark.parametrize(("level", "eased_to"), [(2, 1.34), (5, 5)])
def test_characters_slide_and_a_crowd_is_eased_for_all_but_the_best(content, level, eased_to):
    cast = {name: content.bot(name) for name in ("boar", "heron", "snail")}
    with Match(MatchConfig(rules_for(CELLS), (Seat("Me"), *map(content.seat, cast))), 1) as match:
        even = EvenMatch(match, 0, ladder_of(content), level, cast)
        assert list(even.bot_levels.values()) == pytest.approx([eased_to] * 3, abs=0.01)
        assert match.snapshot.players[1].name == "Boar"
        assert match.snapshot.players[1].colour == cast["boar"].colour
