"""Nothing that a mode's rules do gives a bot away."""

from random import Random

import pytest

from components.errors import UserError
from components.events import Announced
from game.content import dump_yaml
from game.net.hosted import HostedMatch
from game.replay.reader import Replay
from game.study.anonymous import Anonymiser
from game.study.clips import draw_clips
from game.study.plan import PlanSpec, plan_from
from game.study.trial import Trial
from tests.rigs.arena import rules_for
from tests.rigs.judges import record_mixed_match
from tests.rigs.modes import THREE, RuledMatch
from tests.rigs.replays import record

TELLTALE_MODES = [
    {"rules": {"gift": {"each": "spawn", "for": "person", "do": "score"}}},
    {"rules": {"gift": {"each": "second", "do": "everyone(not played_by(ace)).score"}}},
    {"roles": {"giant": {"bots": ["ace"], "size": 2}}},
]


@pytest.mark.parametrize("mode", TELLTALE_MODES)
def test_a_study_refuses_a_mode_that_treats_bots_apart(content, tmp_path, mode):
    (tmp_path / "unfair.yaml").write_text(dump_yaml(mode))
    with pytest.raises(UserError, match="would give the bots away"):
        plan_from(PlanSpec(mode=str(tmp_path / "unfair.yaml")), content)


def test_so_does_any_anonymous_match():
    with pytest.raises(UserError, match="would give the bots away"):
        HostedMatch(rules_for(THREE, **TELLTALE_MODES[0]), 0, 0, anonymous=True, recorder=None)


def test_a_replay_of_such_a_mode_gives_no_clips(tmp_path):
    fair = Replay(record_mixed_match(tmp_path / "fair.gdreplay"))
    roles = rules_for(THREE, **TELLTALE_MODES[2]).mode.roles
    unfair = record(tmp_path / "unfair.gdreplay", fair.rules_at(0).with_mode(roles=roles), list(fair))
    assert draw_clips([fair.path], (), 1, Random(0))
    assert draw_clips([unfair], (), 1, Random(0)) == []


def test_a_clip_renumbers_a_rounds_winners_and_shows_no_message():
    scene = RuledMatch({"win": {"when": "time > 0.1", "do": ['say("{name}")', "end_round(points > 0)"]}})
    scene.match.restore_score(1, scene.snapshot.players[1]._replace(points=1))
    scene.until(lambda: scene.round.has_ended)
    anonymiser = Anonymiser(Random(1))
    shown = anonymiser.snapshot(scene.snapshot)
    assert any(isinstance(event, Announced) for event in scene.snapshot.events)
    assert not any(isinstance(event, Announced) for event in shown.events)
    assert shown.round.winners == (anonymiser.number(1),) != (1,)


def test_bots_that_rules_bring_in_are_not_on_the_ballot(content):
    rules = content.rules(rules_for(THREE).map, "waves").with_mode(countdown=0)
    hosted = HostedMatch(rules, 0, 0, anonymous=True, recorder=None)
    trial = Trial(1, hosted, [], [content.seat("dummy")] * 2, Random(0))
    for _ in range(50):
        hosted.step()
    assert len(hosted.snapshot.players) == 4
    assert [candidate.name for candidate in trial.candidates] == ["Player1", "Player2"]
    hosted.close()
