import json
import random
import zlib

import msgspec
import pytest

from components.command import Command
from components.errors import UserError
from components.events import Died, Fired, PickedUp
from components.things import NO_THINGS, FlagView
from components.world.health import Health
from components.world.respawn import Gone
from components.world.thing import MAP_THINGS, Thing
from game.replay import frames, records
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from game.replay.records import SIGNATURE, RecordKind, pack
from tests.rigs.arena import rules_for
from tests.rigs.fuzzing import SAMPLES, dice_for, mutated, rounds
from tests.rigs.replays import brawl, record

SAMPLE = SAMPLES / "replay-1.gdreplay"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match é.gdreplay"


def forge(path, frame_values, fields=None, rules=None, format=records.FORMAT):
    """A well-packed file with any contents."""
    header = {"format": format, "fields": fields or frames.field_order(), "added later": 1}
    path.write_bytes(
        SIGNATURE
        + pack(RecordKind.HEADER, json.dumps(header).encode())
        + pack(RecordKind.RULES, json.dumps(rules or brawl()[0].model_dump(mode="json")).encode())
        + pack(99, b"a kind of record added later")
        + pack(RecordKind.FRAMES, msgspec.msgpack.encode(frame_values), len(frame_values))
    )
    return path


def plain(snapshot):
    return msgspec.msgpack.decode(frames.encode(snapshot, NO_THINGS))


def with_event(kind):
    return next(snapshot for snapshot in brawl()[1] if any(isinstance(event, kind) for event in snapshot.events))


def test_every_state_command_and_event_comes_back_in_any_order(path):
    rules, snapshots = brawl()
    replay = Replay(record(path, viewer=2))
    assert len(replay) == 600
    for frame in random.Random(0).sample(range(600), 600):
        read = replay[frame]
        played = snapshots[frame]
        assert read._replace(projectiles=()) == played._replace(projectiles=())
        assert list(read.projectiles) == [pytest.approx(shot, abs=1 / 256) for shot in played.projectiles]
    assert (replay.rules_at(0), replay.header.viewer, replay.header.map) == (rules, 2, "Box")


def test_four_fighters_take_under_a_megabyte_for_two_minutes(path):
    assert record(path).stat().st_size / Replay(path).seconds * 120 < 1_000_000


def test_kills_are_marked(path):
    kills = [
        (frame, event.by)
        for frame, snapshot in enumerate(brawl()[1])
        for event in snapshot.events
        if isinstance(event, Died) and event.by != event.player
    ]
    assert kills
    assert [(mark.frame, mark.player) for mark in Replay(record(path)).marks if mark.what == "kill"] == sorted(kills)


def test_a_change_of_map_takes_effect_at_its_frame(path):
    rules, snapshots = brawl()
    changed = rules_for("S..\n###", tuning={"gravity": 10})
    with Recorder(path, rules) as recorder:
        for snapshot in snapshots[:70]:
            recorder.add(snapshot)
        recorder.change_rules(changed)
        recorder.add(snapshots[70]._replace(things=NO_THINGS))
    replay = Replay(path)
    assert (replay.rules_at(69), replay.rules_at(70), len(replay)) == (rules, changed, 71)
    assert replay.rules_at(3) is replay.rules_at(60)


@pytest.mark.parametrize("filler", [b"", bytes(100_000)], ids=["cut", "zeroed"])
def test_a_file_cut_short_plays_up_to_the_cut(path, filler):
    whole = record(path).read_bytes()
    lengths = []
    for share in (0.3, 0.6, 0.999):
        path.write_bytes(whole[: int(len(whole) * share)] + filler)
        replay = Replay(path)
        assert replay[-1].fighters == brawl()[1][len(replay) - 1].fighters
        lengths.append(len(replay))
    assert 0 < lengths[0] < lengths[1] < lengths[2] >= 550


def test_a_place_that_cannot_be_written_is_reported_on_closing(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match=r"x\.gdreplay"):
        record(tmp_path / "file" / "x.gdreplay")


def test_the_first_format_still_opens():
    replay = Replay(SAMPLE)
    assert (len(replay), replay.header.map, replay.rules_at(0).mode.goal) == (100, "Box", "captures")
    assert [player.name for player in replay[-1].players.values()] == ["Ada", "Bo", "Cy", "Di"]
    assert replay[0].fighters[0].motion.y == pytest.approx(1.44, abs=0.1)
    assert any(isinstance(event, Fired) for snapshot in replay for event in snapshot.events)


def test_the_first_formats_pickups_and_flags_are_read_as_things():
    replay = Replay(SAMPLE)
    first_taken, event = next(
        (snapshot, event) for snapshot in replay for event in snapshot.events if isinstance(event, PickedUp)
    )
    assert first_taken.things.of(Gone).keys() == {event.thing}
    assert first_taken.things.of(Thing)[event.thing] == (event.kind, event.x, event.y)
    assert replay[0].pickups == (True,) * 6
    assert replay[0].flags == (FlagView("red", 4.5, 1.5, "home", None), FlagView("blue", 25.5, 1.5, "home", None))


def test_the_second_format_still_opens():
    replay = Replay(SAMPLES / "replay-2.gdreplay")
    assert replay[0].things.of(Health)[MAP_THINGS[0]].points == 30
    assert sorted(thing.kind for thing in replay[-1].things.of(Thing).values()) == ["crate", "health"]
    assert replay[-1].pickups == (False,)


def test_fields_added_since_a_file_was_made_take_defaults_and_fields_removed_since_are_ignored(path):
    snapshot = with_event(Died)
    fields = frames.field_order()
    values = plain(snapshot)
    for fighter in values[fields["Snapshot"].index("fighters")].values():
        fighter[fields["FighterView"].index("motion")].insert(0, "gone")
        del fighter[fields["FighterView"].index("armour")]
    fields["Motion"].insert(0, "removed_since")
    fields["FighterView"].remove("armour")
    events = values[fields["Snapshot"].index("events")]
    for _, event in events:
        event.pop("by_health", None)
        event["removed_since"] = 1
    events.append(["Teleported", {"player": 0}])
    things = values[fields["Snapshot"].index("things")]
    things["RemovedSince"] = {16: [1]}
    for flag in things["Flag"].values():
        flag.reverse()
    fields["Flag"].reverse()
    del values[fields["Snapshot"].index("winners")]
    fields["Snapshot"].remove("winners")
    rules = brawl()[0].model_dump(mode="json")
    rules["tuning"]["removed_since"] = rules["tuning"].pop("gravity")

    replay = Replay(forge(path, [values], fields, rules))
    assert replay[0].fighters == {number: it._replace(armour=0) for number, it in snapshot.fighters.items()}
    assert replay[0].winners == ()
    assert replay[0].things == snapshot.things
    assert len(replay[0].events) == len(snapshot.events)
    assert {event.by_health for event in replay[0].events if isinstance(event, Died)} == {0}
    assert replay.rules_at(0).tuning.gravity == 39


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a Go Dash replay"),
        (b"name: a map\n", "not a Go Dash replay"),
        (SIGNATURE + b"\x01", "cut short"),
        (SIGNATURE + pack(RecordKind.HEADER, b'{"format": 99}'), "later release"),
        (SIGNATURE + pack(RecordKind.HEADER, b"[" * 100_000), "damaged"),
        (SIGNATURE + pack(RecordKind.HEADER, b'{"format": 1}' + b" " * records.MAX_RECORD), "damaged"),
        (
            SIGNATURE
            + pack(RecordKind.HEADER, b'{"format": 1}')
            + pack(RecordKind.RULES, b"")
            + pack(3, b"", 65535) * 99,
            "24 hours",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_replay_or_is_past_a_limit_is_refused_by_name(path, content, message):
    path.write_bytes(content)
    with pytest.raises(UserError, match=f"match é.*{message}"):
        Replay(path)


def test_names_from_a_file_are_plain_text(path):
    snapshot = brawl()[1][0]
    players = snapshot.players | {0: snapshot.players[0]._replace(name="\x1b[2J\u202eA\nB" + "x" * 500)}
    name = Replay(record(path, snapshots=[snapshot._replace(players=players)]))[0].players[0].name
    assert name.startswith("[2JA B")
    assert len(name) == 60


def read_all(path):
    """True if it played; a UserError is the only other outcome allowed."""
    try:
        replay = Replay(path)
        assert all(0 <= mark.frame < len(replay) for mark in replay.marks)
        for frame in range(0, len(replay), 50):
            snapshot = replay[frame]
            assert all(abs(fighter.motion.x) < 1e5 for fighter in snapshot.fighters.values())
            assert all(shot.weapon in replay.rules_at(frame).weapons for shot in snapshot.projectiles)
    except UserError:
        return False
    return True


@pytest.mark.fuzz
def test_random_damage_to_the_bytes_is_never_a_crash(path):
    chance = dice_for(1)
    whole = record(path, snapshots=brawl()[1][:150]).read_bytes()
    with path.open("rb") as file:
        heads = [found.offset - 7 for found in records.scan(file, len(whole))]
    outcomes = set()
    for _ in rounds(200):
        damaged = bytearray(whole)
        at = chance.choice([chance.randrange(len(whole)), chance.choice(heads) + chance.randrange(7)])
        damaged[at : at + chance.choice([1, 1, 40])] = chance.randbytes(1)
        path.write_bytes(damaged)
        outcomes.add(read_all(path))
    assert outcomes == {True, False}


@pytest.mark.fuzz
def test_random_values_inside_a_well_packed_file_are_never_a_crash(path):
    chance = dice_for(2)
    outcomes = set()
    for _ in rounds(500):
        parts = [[plain(with_event(Died))], frames.field_order(), brawl()[0].model_dump(mode="json")]
        which = chance.choice([0, 0, 0, 1, 2])
        parts[which] = [mutated(parts[0][0], chance)] if which == 0 else mutated(parts[which], chance)
        outcomes.add(read_all(forge(path, *parts)))
    assert outcomes == {True, False}


def test_a_record_that_would_unpack_past_the_limit_is_not_unpacked(path):
    bomb = zlib.compress(bytes(16 << 20), 1)
    with path.open("w+b") as file:
        file.write(bomb)
        with pytest.raises(zlib.error, match="too large"):
            records.unpack(file, records.Record(RecordKind.FRAMES, 1, 0, len(bomb)))


def test_a_command_that_no_keyboard_gives_is_damage(path):
    snapshot = brawl()[1][0]
    fighter = snapshot.fighters[0]._replace(command=Command(move=300))
    with pytest.raises(UserError, match="damaged"):
        Replay(record(path, snapshots=[snapshot._replace(fighters={0: fighter})]))[0]
