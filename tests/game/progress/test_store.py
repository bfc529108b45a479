import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import Field

from game.common.reading import read_start
from game.progress import ProgressRecord, ProgressStore, Stored
from game.progress.store import MAX_BYTES
from tests.rigs.fuzzing import damaged, dice_for, rounds


class Best(Stored):
    score: float = Field(0, ge=0)


class Scores(ProgressRecord):
    kind = "scores"
    bests: dict[str, Best] = Field(default_factory=dict)
    plays: int = 0


class Diary(ProgressRecord):
    kind = "diary"
    text: str = ""


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(told):
    return ProgressStore("Zoë", told.append)


def play(store):
    with store.changing(Scores) as scores:
        scores.plays += 1


def plant(store, raw):
    store.folder(Scores).mkdir(parents=True, exist_ok=True)
    store.path(Scores).write_bytes(raw)


def test_a_new_player_has_an_empty_record_and_reading_writes_nothing(store, home, told):
    assert store.read(Scores) == Scores()
    assert not home.exists()
    assert not told


def test_a_record_belongs_to_a_name_in_any_letter_case(store, told):
    play(store)
    assert ProgressStore(" ZOË ", told.append).read(Scores).plays == 1
    assert ProgressStore("Ann", told.append).read(Scores).plays == 0


def test_copies_that_save_at_once_lose_nothing(store):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, [store] * 20))
    assert store.read(Scores).plays == 20


def test_a_change_that_fails_half_way_saves_nothing(store):
    def fail():
        with store.changing(Scores) as scores:
            scores.plays = 9
            raise KeyError

    play(store)
    with pytest.raises(KeyError):
        fail()
    assert store.read(Scores).plays == 1


def test_a_file_saved_by_a_text_editor_opens(store):
    plant(store, b'\xef\xbb\xbf{\r\n "plays": 3\r\n}\r\n')
    assert store.read(Scores).plays == 3


def test_fields_of_a_later_release_are_kept(store):
    plant(store, b'{"streak": 4, "bests": {"flick": {"score": 2, "hand": "left"}}}')
    play(store)
    saved = json.loads(store.path(Scores).read_bytes())
    assert saved["streak"] == 4
    assert saved["bests"]["flick"]["hand"] == "left"


def test_a_later_version_is_left_as_it_is(store, told):
    plant(store, raw := b'{"version": 2, "plays": "many"}')
    play(store)
    assert store.path(Scores).read_bytes() == raw
    assert "later release" in told[0]


@pytest.mark.parametrize(
    "raw",
    [b"", b'{"plays": 3', b'{"plays": "x"}', b"[]", b'{"a": "\xe9"}', b"{}" + b" " * MAX_BYTES],
    ids=["empty", "cut", "wrong type", "a list", "latin-1", "huge"],
)
def test_a_damaged_file_is_set_aside_whole_and_spares_other_records(store, told, raw):
    with store.changing(Diary) as diary:
        diary.text = "dear"
    plant(store, raw)
    play(store)
    assert (store.folder(Scores) / "record.damaged-1.json").read_bytes() == raw
    assert "record.damaged-1.json" in told[0]
    assert store.read(Scores).plays == 1
    assert store.read(Diary).text == "dear"


def test_a_reader_that_met_damage_does_not_set_aside_what_another_copy_has_saved_since(store, monkeypatch):
    def read_and_be_overtaken(path, size):
        raw = read_start(path, size)
        monkeypatch.setattr("game.progress.store.read_start", read_start)
        play(store)
        return raw

    plant(store, b"{")
    monkeypatch.setattr("game.progress.store.read_start", read_and_be_overtaken)
    assert store.read(Scores).plays == 1


def test_what_could_not_be_read_again_is_not_saved(store, told):
    play(store)
    with store.changing(Scores) as scores:
        scores.bests["flick"] = Best()
        scores.bests["flick"].score = -1
    assert "not saved" in told[0]
    assert store.read(Scores) == Scores(plays=1)


def test_a_record_over_the_limit_is_not_saved(store, told):
    with store.changing(Diary) as diary:
        diary.text = "x" * MAX_BYTES
    assert "over the limit of 2 MB" in told[0]
    assert not store.path(Diary).exists()


def test_a_home_that_cannot_be_written_is_told_of(home, told):
    home.touch()
    play(ProgressStore("Zoë", told.append))
    assert "not saved" in told[0]


@pytest.mark.fuzz
def test_any_damage_is_read_or_told_of(store, told):
    sample = Scores(plays=5, bests={"flick": Best(score=2)}).model_dump_json().encode()
    dice = dice_for("progress")
    for _ in rounds(40):
        told.clear()
        plant(store, raw := damaged(sample, dice))
        store.read(Scores)
        assert told or store.path(Scores).read_bytes() == raw
