from dataclasses import fields, is_dataclass
from importlib import import_module
from pkgutil import iter_modules

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from components import world
from components.catalogue import component_specs, declarations
from components.command import Command
from components.config import MatchConfig, Seat
from components.errors import UserError
from components.specs.rule import RuleSpec
from game.coaching.levels import bot_at, ladder_of
from game.coaching.takeover import Takeover
from game.match import Match
from game.replay.deaths import last_death, next_death
from game.replay.held_over import HeldOver
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from game.replay.takeover_limits import why_not_take_over
from systems.unseen import KEPT
from tests.rigs.arena import ROOM, SHIPPED_MODES, DrawnMatch, rules_for
from tests.rigs.fuzzing import SAMPLES
from tests.rigs.replays import ARENA, brawl, record
from tests.rigs.retracing import Retracing

BOTS = ("ace", "veteran", "regular")
ARMOURY = ARENA.replace("#.r.R..s..g...+a...l...s.B.b.#", "#.r.R.Sm..g.c.+a.k.l..Ss.B.b.#")


def recorded(path, rules, seats, ticks=20):
    with Match(MatchConfig(rules, seats), 1) as match, Recorder(path, rules) as recorder:
        for _ in range(ticks):
            recorder.add(match.step(), match.unseen())
    return Replay(path)


@pytest.mark.parametrize("mode", SHIPPED_MODES)
def test_with_the_same_keys_a_match_goes_on_as_it_was_recorded(content, tmp_path, mode):
    map = rules_for(ARMOURY, legend={"m": "mine", "c": "crate", "k": "rocket"}).map
    rules = content.rules(map, mode).with_mode(countdown=0.5)
    match = Retracing(content, rules, BOTS, 450, tmp_path / "match.gdreplay")
    frames = [frame for frame in (10, 33, 210, 370) if frame < len(match.replay) and match.player_at(frame) is not None]
    assert len(frames) >= 2
    assert {frame: match.first_difference(frame, 60) for frame in frames} == dict.fromkeys(frames)


def test_a_rule_that_fires_once_does_not_fire_again(content, tmp_path):
    rules = rules_for(ROOM, rules={"gift": {"each": "second", "once": True, "do": "score(1)"}})
    replay = recorded(tmp_path / "a", rules, (Seat("Ann"),), ticks=70)
    with Takeover(replay, 65, 0, content).begin(1) as match:
        for _ in range(100):
            match.step()
        assert match.snapshot.players[0].points == 1


def test_each_try_begins_alike(content, tmp_path):
    takeover = Takeover(Replay(record(tmp_path / "a")), 300, 1, content)
    endings = []
    for _ in range(2):
        with takeover.begin(7) as match:
            endings.append([match.step().fighters for _ in range(40)])
    assert endings[0] == endings[1]


@pytest.mark.parametrize("sample", sorted(path.name for path in SAMPLES.glob("*.gdreplay")))
def test_every_earlier_format_can_be_played_on(content, sample):
    replay = Replay(SAMPLES / sample)
    frame = len(replay) // 2
    then = replay[frame]
    with Takeover(replay, frame, 0, content).begin(1) as match:
        assert (match.snapshot.clock, match.snapshot.score) == (then.clock, then.score)
        assert match.snapshot.things == then.things
        assert match.snapshot.players[0] == then.players[0]._replace(bot="")
        for _ in range(100):
            match.step()
        assert match.snapshot.tick == then.tick + 100


def test_the_first_stored_timers_are_still_read(content):
    replay = Replay(SAMPLES / "replay-3-timers.gdreplay")
    assert Takeover(replay, len(replay) // 2, 0, content).caveats == []


def test_bots_play_for_people_and_the_player_is_told(content, tmp_path):
    takeover = Takeover(Replay(record(tmp_path / "a")), 100, 1, content)
    assert takeover.caveats[0] == "A regular bot plays for Ada, Cy, Di."
    assert "holds no timers" in takeover.caveats[1]
    with takeover.begin(1) as match:
        assert [match.bot(player) is None for player in range(4)] == [False, True, False, False]


def test_a_bots_name_is_never_taken_for_a_path(content, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: ace")
    replay = recorded(tmp_path / "a", rules_for(ROOM), (Seat("Ann"), Seat("Bo", bot=str(path)[-60:])))
    assert Takeover(replay, 10, 0, content).caveats == ["A regular bot plays for Bo."]


def test_a_bot_that_was_eased_off_is_so_again(content, tmp_path):
    eased = bot_at(ladder_of(content), 0.5)
    replay = recorded(tmp_path / "a", rules_for(ROOM), (Seat("Ann"), Seat("Heron", bot="heron", spec=eased, level=0.5)))
    with Takeover(replay, 10, 0, content).begin(1) as match:
        assert match.bot(1).spec.senses == eased.senses


def test_what_cannot_be_taken_over_says_why(tmp_path):
    whole = Replay(record(tmp_path / "a"))
    assert why_not_take_over(whole, 100, 0) == ""
    assert "is over" in why_not_take_over(whole, len(whole) - 1, 0)
    assert "Follow the fighter" in why_not_take_over(whole, 100, None)
    assert "The host's replay" in why_not_take_over(Replay(record(tmp_path / "b", partial=True)), 100, 0)
    assert "belongs to the mode" in why_not_take_over(Replay(SAMPLES / "replay-3.gdreplay"), 205, 15)
    plugged = brawl()[0].with_mode(rules={"odd": RuleSpec(each="second", do="conjure")})
    assert "`odd` needs a plug-in" in why_not_take_over(Replay(record(tmp_path / "c", plugged)), 100, 0)


@pytest.mark.parametrize("damage", [{"hook_aim": 9000}, {"hook_target": -40}, {"x": 9e4}, {"vy": 5e4}])
def test_a_body_that_the_physics_could_not_take_is_refused(content, tmp_path, damage):
    snapshot = brawl()[1][5]
    fighter = snapshot.fighters[0]
    damaged = snapshot._replace(fighters={0: fighter._replace(motion=fighter.motion._replace(**damage))})
    with pytest.raises(UserError, match="can only be watched"):
        Takeover(Replay(record(tmp_path / "a", snapshots=[damaged])), 0, 0, content)


_JUNK = st.recursive(
    st.none() | st.integers(-(2**40), 2**40) | st.floats() | st.sampled_from(["", "red", "grenade", "?"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_damaged_timers_never_stop_the_match(content, tmp_path_factory, data):
    rules, snapshots = brawl()
    with Match(MatchConfig(rules, tuple(map(Seat, "ABCD")))) as match:
        unseen = match.unseen()
    heading = data.draw(st.sampled_from(sorted(unseen)))
    holder, row = next(iter(unseen[heading].items()))
    place = data.draw(st.integers(0, len(row) - 1))
    unseen[heading][holder] = (*row[:place], data.draw(_JUNK), *row[place + 1 :])
    path = tmp_path_factory.mktemp("replay") / "a"
    with Recorder(path, rules) as recorder:
        recorder.add(snapshots[0]._replace(players={0: snapshots[0].players[0]}, fighters={}), unseen)
    with Takeover(Replay(path), 0, 0, content).begin(1) as match:
        assert match.step().tick == snapshots[0].tick + 1


def test_every_component_is_seen_kept_made_from_a_spec_or_known_to_need_none_of_that():
    modules = [import_module(f"{world.__name__}.{module.name}") for module in iter_modules(world.__path__)]
    components = {
        name
        for module in modules
        for name, kind in vars(module).items()
        if is_dataclass(kind) and kind.__module__ == module.__name__ and fields(kind)
    }
    from_specs = {spec.__name__.removesuffix("Spec") for spec in component_specs()}
    kept = {each.component.__name__ for each in KEPT}
    assert components - from_specs - kept - declarations().keys() == {"Blow", "Controls", "Hook"}


def test_a_swing_goes_on_until_the_player_lets_go():
    fighter = DrawnMatch(ROOM).fighter
    fighter.point(80)
    fighter.hold(hook=True)
    fighter.scene.wait(0.3)
    swinging = fighter.scene.snapshot.fighters[0]
    held_over = HeldOver(Command(hook=1))
    counts = [held_over.add_to(Command(hook=count), swinging).hook for count in (0, 0, 1, 2, 3)]
    assert counts == [1, 1, 1, 2, 3]


def test_deaths_are_found_forward_and_back(tmp_path):
    replay = Replay(record(tmp_path / "a"))
    tallies = [snapshot.players[0].deaths for snapshot in brawl()[1]]
    first, second = tallies.index(1), tallies.index(2)
    assert [next_death(replay, 0, frame) for frame in (0, first - 1, first)] == [first, first, second]
    assert [last_death(replay, 0, frame) for frame in (first, first + 1, second + 1)] == [None, first, second]
    assert next_death(replay, 0, tallies.index(tallies[-1])) is None
    assert next_death(replay, 9, 0) is None
