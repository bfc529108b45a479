import pytest

from components.config import MatchConfig
from components.occurrence import NOBODY
from game.match import Match
from game.replay.reader import Replay
from game.replay.records import Mark
from tests.rigs.arena import SHIPPED_MODES, rules_for
from tests.rigs.modes import RuledMatch
from tests.rigs.replays import ARENA, record


@pytest.mark.parametrize("mode", SHIPPED_MODES)
def test_a_replay_of_any_mode_holds_what_was_played(content, tmp_path, mode):
    rules = content.rules(rules_for(ARENA).map, mode).with_mode(countdown=0, health=20, spawn_protection=0)
    with Match(MatchConfig(rules, (content.seat("veteran"),) * 3), seed=1) as match:
        played = [match.step()._replace(projectiles=()) for _ in range(200)]
    replay = Replay(record(tmp_path / "match.gdreplay", rules, played))
    assert list(replay) == played
    assert replay.rules_at(0).model_dump() == rules.model_dump()


def test_the_end_of_each_round_is_marked_once_with_a_winner_if_it_has_one(tmp_path):
    scene = RuledMatch({"over": ("second", "end_round(points > 0 and round == 1)")}, round_break=0.2)
    scene.match.restore_score(2, scene.snapshot.players[2]._replace(points=1))
    played = [scene.match.step() for _ in range(120)]
    replay = Replay(record(tmp_path / "rounds.gdreplay", scene.match.arena.rules, played))
    assert replay.marks == [Mark(48, "round", 2, ""), Mark(108, "round", NOBODY, "")]
