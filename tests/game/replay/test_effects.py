from components.events import EffectEnded
from components.world.effects import effects_of
from game.content.untrusted import Inspector
from game.replay.reader import Replay
from tests.rigs.arena import ROOM, DrawnMatch, rules_for
from tests.rigs.replays import record


def snapshots_under_effects():
    scene = DrawnMatch(ROOM, effects={"charm": {}})
    scene.fighter.put_under("speed", seconds=0.1).put_under("charm", seconds=None)
    return scene.match.arena.rules, [scene.match.step() for _ in range(10)]


def test_a_replay_keeps_each_effect_with_its_end(tmp_path):
    rules, snapshots = snapshots_under_effects()
    replay = Replay(record(tmp_path / "match.gdreplay", rules, snapshots))
    played = list(replay)
    assert [effects_of(each.things, 0) for each in played] == [{"speed": 6, "charm": None}] * 4 + [{"charm": None}] * 6
    assert [event.effect for each in played for event in each.events if isinstance(event, EffectEnded)] == ["speed"]


def test_a_strangers_effect_that_the_rules_lack_is_refused():
    rules, (snapshot, *_) = snapshots_under_effects()
    assert Inspector(rules).passes_snapshot(snapshot)
    assert not Inspector(rules_for(ROOM)).passes_snapshot(snapshot)
    assert not Inspector(rules).passes_event(EffectEnded(0, "unheard of", 1, 1))
