import io
import json
import sys
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.predictor.stream import Conversation
from systems.ai.prediction.best import BestPredictor
from tools.cli import main

LOG = '[{"inputs": [[0,0,1,1], [0,1,1,0], [1,0,1,0], [1,1,1,1]], "outputs": [[0], [1], [1], [0]]}]'
WEIGHTS = {"syn0": [[0] * 5, [4] * 5, [0] * 5, [0] * 5], "syn1": [[1]] * 5}


class Run(NamedTuple):
    status: int
    answers: list
    errors: str


@pytest.fixture
def predict(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main(["predict", *words.split()])
        out, err = capsys.readouterr()
        return Run(status, [json.loads(line) for line in out.splitlines()], err)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_papers_log_trains_weights_that_guess_it(predict, tmp_path, encoding):
    (tmp_path / "log.json").write_text(LOG + "\r\n", encoding)
    status, [answer], _ = predict("train log.json --out weights.json --seed 2")
    assert status == 0
    assert answer["error"] < 0.05
    for shots, lane in {"0 0 1 1": 0, "0 1 1 0": 1, "1 0 1 0": 1}.items():
        [answer] = predict(f"guess weights.json {shots}").answers
        assert answer["guess"] == lane


@pytest.mark.parametrize("stored", [WEIGHTS, [WEIGHTS]])
def test_weights_are_read_bare_or_inside_a_list(predict, tmp_path, stored):
    (tmp_path / "weights.json").write_text(json.dumps(stored))
    assert predict("guess weights.json 0 1 0 1").answers == [{"output": pytest.approx(0.99268, abs=1e-5), "guess": 1}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "log.json:1:1: not JSON"),
        ("[]", "holds no shots"),
        ("[3]", "expected an object"),
        ("[" * 100_000, "not readable JSON"),
        ('{"inputs": [[0,1,0]], "outputs": [[1]]}', "inputs[0]: list should have at least 4"),
        ('{"inputs": [[0,1,0,2]], "outputs": [[1]]}', "inputs[0][3]"),
        ('{"inputs": [[0,1,0,NaN]], "outputs": [[1]]}', "inputs[0][3]"),
        ('{"inputs": [[0,1,0,1]], "outputs": []}', "1 inputs but 0 outputs"),
        ('{"inputs": [[0,1,0,1]]}', "outputs: field required"),
    ],
    ids=range(9),
)
def test_a_malformed_log_is_explained_and_the_old_weights_are_kept(predict, tmp_path, text, cause):
    (tmp_path / "log.json").write_text(text)
    (tmp_path / "weights.json").write_text("old")
    status, out, err = predict("train log.json --out weights.json")
    assert status == 1
    assert out == []
    assert cause in err
    assert (tmp_path / "weights.json").read_text() == "old"


@pytest.mark.parametrize("syn1", [[[1]] * 4, [1] * 5, [[float("nan")]] * 5, [[float("inf")]] * 5])
def test_malformed_weights_are_explained(predict, tmp_path, syn1):
    (tmp_path / "weights.json").write_text(json.dumps(WEIGHTS | {"syn1": syn1}))
    status, _, err = predict("guess weights.json 0 1 0 1")
    assert status == 1
    assert err.startswith("weights.json: syn1")


def test_the_weights_never_replace_the_log(predict, tmp_path):
    (tmp_path / "log.json").write_text(LOG)
    assert predict("train log.json --out ./log.json").status == 1
    assert (tmp_path / "log.json").read_text() == LOG


@pytest.mark.parametrize("model", ["paper", "best"])
def test_the_stream_answers_each_line_and_starts_each_player_afresh(predict, model):
    player = b'{"start": 3}\n' + b'{"choice": 0}\n{"choice": 2, "opponent": 1, "outcome": "w"}\n' * 10
    status, answers, _ = predict(f"stream --model {model}", player * 2)
    assert status == 0
    assert answers[:21] == answers[21:]
    assert [answer["guess"] for answer in answers[-4:]] == [2, 0, 2, 0]


def test_bad_lines_get_an_error_and_change_nothing(predict):
    good = [b'\xef\xbb\xbf{"start": 2}\r', *[b'{"choice": 1.0, "outcome": "W", "opponent": null}'] * 10]
    bad = [b"{", b"[1]", b"\xff", b'{"choice": 2}', b'{"choice": true}', b'{"choice": 0, "outcome": "won"}']
    bad += [b'{"start": 1}', b'{"choise": 0}', b"[" * 4000, b'{"choice": 0' + b" " * 9000 + b"}"]
    mixed = [line for pair in zip([b'{"choice": 0}', *bad], good, strict=True) for line in pair]
    answers = predict("stream", b"\n".join(mixed) + b"\n\n").answers
    assert [list(answer) for answer in answers[::2]] == [["error"]] * 11
    assert answers[1::2] == predict("stream", b"\n".join(good)).answers


VALUES = st.recursive(st.none() | st.booleans() | st.integers(-1, 4) | st.floats() | st.text("wl1"), st.lists)


@given(st.lists(st.dictionaries(st.sampled_from(["start", "choice", "opponent", "outcome", "x"]), VALUES), max_size=5))
def test_any_line_gets_one_answer(messages):
    lines = "".join(json.dumps(message) + "\n" for message in [{"start": 3}, *messages])
    assert len(list(Conversation(BestPredictor).answers(io.BytesIO(lines.encode())))) == len(messages) + 1
