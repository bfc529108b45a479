"""Damaged progress, caches, weights and replays are put to use, or refused in words."""

import io
import json
from contextlib import suppress

import msgspec
import numpy as np
import pytest

from components.errors import UserError
from game.common.weights import SHIPPED, read_weights
from game.content.manifest import manifest_of, read_manifest
from game.replay import records
from game.replay.reader import Replay
from game.replay.records import RecordKind
from game.trials.ghost import read_ghost
from tests.rigs.fuzzing import SAMPLES, dice_for, fuzz, mutated, rounds
from tools.tournament.journal import Journal
from tools.tournament.outcome import BotRecord, Outcome

pytestmark = pytest.mark.fuzz


def test_a_mods_details(tmp_path):
    def use():
        assert manifest_of(tmp_path).credit.isprintable()
        assert all(need.name for need in read_manifest(tmp_path).needed)

    fuzz((SAMPLES / "mod-3/mod.yaml").read_bytes(), tmp_path / "mod.yaml", use)


def test_a_ghost(tmp_path):
    def use():
        ghost = read_ghost(path)
        assert all(ghost.pose(split).motion for split in ghost.splits)

    fuzz(next(SAMPLES.glob("trials-1/*.gdghost")).read_bytes(), path := tmp_path / "it.gdghost", use, 100)


def test_a_tournaments_journal():
    journal = Journal(["facts"])
    outcomes = {number: Outcome(1, [BotRecord({"kills": number}, {})], [{3: 4}], {5: 6}) for number in range(5)}
    for number, outcome in outcomes.items():
        journal.add(number, outcome)

    def use():
        assert all(outcome == outcomes[number] for number, outcome in journal.read())

    fuzz(journal.path.read_bytes(), journal.path, use)


ODD_TABLES = [np.float16(1), np.array(["x"]), np.zeros((0, 0)), np.ones(2), np.zeros(1, "i4,i4")]


def test_the_networks_weights(tmp_path):
    dice = dice_for("weights")
    with np.load(SHIPPED) as file:
        shipped = dict(file)
    for number in rounds(40):
        name = dice.choice(list(shipped))
        odd = dice.choice([*ODD_TABLES, np.full(shipped[name].shape, np.nan), shipped[name][..., None]])
        np.savez(path := tmp_path / f"{number}.npz", **shipped | {name: odd})
        with suppress(UserError):
            assert all(np.isfinite(table).all() for table in read_weights.__wrapped__(path))
        path.unlink()


def test_the_file_of_the_networks_weights(tmp_path):
    """A small one, so that most of the damage is to its headers."""
    np.savez_compressed(packed := io.BytesIO(), **dict.fromkeys(np.load(SHIPPED), np.ones(1)))

    def use():
        with pytest.raises(UserError, match="install the game again"):
            read_weights.__wrapped__(path)

    fuzz(packed.getvalue(), path := tmp_path / "it.npz", use, 100)


def with_one_odd_value(sample, dice):
    """Well packed, so that the value is read."""
    with sample.open("rb") as file:
        found = list(records.scan(file, sample.stat().st_size))
        bodies = [records.unpack(file, record) for record in found]
    at = dice.randrange(len(found))
    if found[at].kind in (RecordKind.HEADER, RecordKind.RULES):
        bodies[at] = json.dumps(mutated(json.loads(bodies[at]), dice)).encode()
    else:
        bodies[at] = msgspec.msgpack.encode(mutated(msgspec.msgpack.decode(bodies[at]), dice))
    packed = (records.pack(record.kind, body, record.frames) for record, body in zip(found, bodies, strict=True))
    return records.SIGNATURE + b"".join(packed)


@pytest.mark.parametrize("sample", sorted(path.name for path in SAMPLES.glob("replay-[2-9]*.gdreplay")))
def test_a_replay_of_each_later_format(tmp_path, content, sample):
    dice = dice_for(sample)
    played = 0
    for _ in rounds(24):
        (path := tmp_path / "it.gdreplay").write_bytes(with_one_odd_value(SAMPLES / sample, dice))
        with suppress(UserError):
            replay = Replay(path)
            replay.shown_with(content)
            assert all(mark.frame < len(replay) for mark in replay.marks)
            assert len(list(replay)) == len(replay)
            played += 1
    assert played
