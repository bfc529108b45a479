"""A replay keeps a character's look and lines, and a clip for "Spot the bot" keeps neither."""

from random import Random

from components.config import MatchConfig, Seat
from components.events import Said
from game.match import Match
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from game.study.clips import LENGTH, Clip
from tests.rigs.arena import rules_for
from tests.rigs.bots import bot_spec, hall

RULES = rules_for(hall("#...S.....S...#"), time_limit=0)
PLAIN = bot_spec("regular", do=["wait"])
SHOWY = bot_spec("regular", do=["wait", 'say("Beep!")'], colour="#35c94a", crest="crest_crown")


def recorded(path, spec):
    recorder = Recorder(path, RULES)
    with Match(MatchConfig(RULES, (Seat("Ada"), Seat("Bot", bot="bot", spec=spec))), 1) as match:
        for _ in range(LENGTH):
            recorder.add(match.step())
    recorder.close()
    return Replay(path)


def test_a_replay_has_a_bots_look_and_lines(tmp_path):
    replay = recorded(tmp_path / "showy.gdreplay", SHOWY)
    events = [event for frame in range(len(replay)) for event in replay[frame].events]
    assert replay[0].players[1].colour == "#35c94a"
    assert replay[0].players[1].crest == "crest_crown"
    assert [event.text for event in events if isinstance(event, Said)] == ["Beep!"]


def test_a_clip_of_a_character_is_the_same_as_one_of_a_plain_bot(tmp_path):
    showy = Clip(recorded(tmp_path / "showy.gdreplay", SHOWY), 0, 1, Random(1))
    plain = Clip(recorded(tmp_path / "plain.gdreplay", PLAIN), 0, 1, Random(1))
    assert [repr(showy[frame]) for frame in range(LENGTH)] == [repr(plain[frame]) for frame in range(LENGTH)]
