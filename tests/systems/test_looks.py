"""Bots' own colours and crests."""

from math import dist

from hypothesis import given, settings
from hypothesis import strategies as st

from components.colours import ALIKE, FIGHTER_COLOURS
from components.config import Seat
from tests.rigs.arena import DrawnMatch
from tests.rigs.bots import bot_spec, content, hall

ROOM = hall("#...S.....S...#")
GREEN = "#35c94a"
CHARACTERS = ("snail", "hare", "penguin", "adaptive", "boar", "gibbon", "heron", "magpie", "parrot", "toad")


def green_bot():
    return Seat("Green", bot="green", spec=bot_spec("dummy", colour=GREEN, crest="crest_crown"))


def seated(*seats):
    scene = DrawnMatch(ROOM, fighters=1)
    scene.leave(scene.fighter)
    for seat in seats:
        scene.match.add_player(seat)
    return scene


def colours(scene):
    return [player.colour for player in scene.snapshot.players.values()]


def apart(one, other):
    return dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))


def test_twins_share_a_crest_and_differ_in_colour():
    first, second = seated(green_bot(), green_bot()).snapshot.players.values()
    assert first.colour == GREEN
    assert apart(first.colour, second.colour) >= ALIKE
    assert first.crest == second.crest == "crest_crown"


@settings(max_examples=20)
@given(st.from_regex(r"#[0-9a-f]{6}", fullmatch=True) | st.sampled_from([GREEN, *FIGHTER_COLOURS]), st.integers(0, 3))
def test_a_person_keeps_their_colour_and_no_bot_wears_one_like_it(colour, place):
    seats = [green_bot(), green_bot(), content().seat("dummy")]
    seats.insert(place, Seat("Ada", colour=colour))
    worn = colours(seated(*seats))
    assert worn.pop(place) == colour
    assert min(apart(colour, other) for other in worn) >= ALIKE


def test_a_full_match_of_one_bot_has_no_colour_twice():
    assert len(set(colours(seated(*[green_bot()] * 16)))) == 16


def test_a_plain_bot_that_takes_a_characters_seat_does_not_get_its_look():
    scene = seated(green_bot())
    scene.match.change_seat(0, content().seat("dummy"))
    assert scene.snapshot.players[0].colour == FIGHTER_COLOURS[0]
    assert scene.snapshot.players[0].crest == ""


def test_the_characters_can_all_wear_their_own_looks_beside_a_new_player():
    specs = [content().bot(name) for name in CHARACTERS]
    scene = seated(Seat("Ada", colour=FIGHTER_COLOURS[0]), *map(content().seat, CHARACTERS))
    assert colours(scene)[1:] == [spec.colour for spec in specs]
    assert len({spec.crest for spec in specs}) == len(CHARACTERS)


def test_only_the_characters_have_a_look_or_lines():
    bots = content().all("bots")
    marked = {name for name, bot in bots.items() if bot.colour or bot.crest or any(dict(bot.lines).values())}
    assert marked == set(CHARACTERS)
