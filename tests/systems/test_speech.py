"""When bots speak, and when they keep quiet."""

from itertools import pairwise

from components.config import MatchConfig, Seat
from components.events import MAX_EVENT_TEXT, Died, Said
from components.specs.lines import LinesSpec
from components.units import ticks
from game.match import Match
from tests.rigs.bots import BotMatch, bot_spec, hall

DUEL = hall("#...S.....S...#")
EVERY_LINE = {occasion: occasion for occasion in LinesSpec.model_fields}


def talker(lines=None, do=("wait",), chatter=1):
    return bot_spec("regular", do=list(do), lines=lines or {}, chatter=chatter)


def said(scene):
    return [event.text for event in scene.seen(Said)]


def kill(scene, victim, by):
    """With one shot. Then everyone has had time to come back, and to want to speak again."""
    scene.fighters[by].stand(4.5, 1.5)
    scene.fighters[victim].stand(7.5, 1.5)
    deaths = len(scene.seen(Died))
    scene.hurt(victim, 99)
    if by in scene.bots:
        scene.bot.act = lambda _: scene.fighters[by].command
    scene.fighters[by].point(0).hold(fire=1)
    scene.until(lambda: len(scene.seen(Died)) > deaths)
    scene.fighters[by].hold(fire=0)
    scene.wait(11)


def test_it_speaks_as_play_begins():
    scene = BotMatch(DUEL, {0: talker({"start": "Ready, SET, go"})}, countdown=1)
    scene.wait(0.9)
    assert said(scene) == []
    scene.wait(0.2)
    assert said(scene) == ["Ready, SET, go"]


def test_it_greets_an_enemy_by_name_on_first_sight():
    scene = BotMatch(hall("#.S" + "." * 50 + "S.#"), {0: talker({"meeting": "Hi {other}! {0} {x}"})})
    scene.wait(1)
    assert said(scene) == []
    scene.fighters[1].stand(12.5, 1.5)
    scene.wait(40)
    assert said(scene) == ["Hi P1! {0} {x}"]


def test_it_tells_a_kill_from_its_death_from_revenge_and_from_a_streak():
    scene = BotMatch(DUEL, {0: talker(EVERY_LINE | {"meeting": []})})
    kill(scene, 0, by=1)
    for _ in range(3):
        kill(scene, 1, by=0)
    assert said(scene) == ["death", "revenge", "kill", "streak"]


def test_last_words_are_said_where_it_fell():
    scene = BotMatch(DUEL, {0: talker({"blunder": "Oops"})})
    place = scene.fighter.position
    scene.kill(0)
    scene.wait()
    assert scene.only(Said) == Said(0, "Oops", *place)


def test_winner_and_loser_speak_in_the_last_tick_of_the_match():
    scene = BotMatch(DUEL, {0: talker({"loss": "Well done, {other}"}), 1: talker({"win": "Hooray"})}, time_limit=1)
    scene.match.restore_score(1, scene.snapshot.players[1]._replace(points=1))
    scene.until(lambda: scene.snapshot.phase == "over")
    assert [event.text for event in scene.snapshot.events if isinstance(event, Said)] == ["Hooray", "Well done, P1"]


def test_no_more_than_two_speak_at_once_in_one_place():
    scene = BotMatch(hall("#.S.S.S.S.S.#"), dict.fromkeys(range(5), talker({"start": "Go"})), countdown=1)
    scene.wait(2)
    assert said(scene) == ["Go", "Go"]


def test_with_no_chatter_it_says_none_of_its_lines():
    scene = BotMatch(DUEL, {0: talker(EVERY_LINE, chatter=0)}, countdown=1)
    scene.wait(3)
    assert said(scene) == []


def test_a_brain_that_never_stops_talking_is_heard_twice_a_minute():
    scene = BotMatch(DUEL, {0: talker(do=["wait", 'say("Over HERE, Zoë!")'])})
    scene.wait(59)
    assert said(scene) == ["Over HERE, Zoë!"] * 2


def test_a_line_comes_out_as_one_short_printable_line():
    scene = BotMatch(DUEL, {0: talker({"meeting": "a\x1b\u202e\nb {other} {other}"})})
    scene.match.change_seat(1, Seat("N" * 60))
    scene.wait(1)
    assert said(scene) == [f"a b {'N' * 60} {'N' * 60}"[:MAX_EVENT_TEXT]]


def test_characters_talk_now_and_then_and_it_changes_nothing_in_play(content):
    def play(**changes):
        seats = tuple(Seat(name, spec=content.bot(name).model_copy(update=changes)) for name in ("boar", "parrot"))
        with Match(MatchConfig(content.rules("belfry", "dm"), seats), 3) as match:
            return [match.step() for _ in range(ticks(40))]

    talking = play(chatter=1)
    silent = play(chatter=0)
    times = [shot.tick for shot in talking for event in shot.events if isinstance(event, Said) and event.player == 0]
    assert len(times) >= 2
    assert min(after - before for before, after in pairwise(times)) >= ticks(2)
    assert [snapshot.fighters for snapshot in talking] == [snapshot.fighters for snapshot in silent]
