"""Damaged copies of the game's own files load, or are refused with a place. Nothing else may happen."""

import pytest

from game.common import paths
from game.content import ContentError, load_content
from game.content.kinds import KINDS
from game.content.lint import warnings_for
from systems.layout import read_layout
from tests.rigs.fuzzing import dice_for, rounds

pytestmark = pytest.mark.fuzz

ROUNDS = rounds(120)
ODD_BYTES = [bytes([letter]) for letter in b"\0\t\n\r #:-[]{}&*!|>'\"%@`,?\\\xff\x0cSRz("]
ODD_WORDS = ["\u2028", "\x85", "\ufeff", "é", "\n---\n", "\n  ", '"\\ud800"', "? [a]\n", "|2\n"]
SCRAPS = ODD_BYTES + [word.encode() for word in ODD_WORDS]
ODD_VALUES = b"null|~||[]|{}|[[a]]|{a: {b: c}}|[null]|{extends: it}|{extends: []}|-1|1e400|true|''|it|a.b|{1: 2}"
VALUES = ODD_VALUES.split(b"|")
KEYS = b"extends format tiles legend tuning weapons tree fsm hands name nodes states start brain tactics".split()


def damaged(raw, dice):
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(raw) + 1)
        lines = raw.split(b"\n")
        row = dice.randrange(len(lines))
        match dice.choice(["insert", "cut", "move", "indent", "add key", "set value", "set value"]):
            case "insert":
                lines = [raw[:at] + dice.choice(SCRAPS) + raw[at:]]
            case "cut":
                lines = [raw[:at] + raw[at + dice.choice((1, 10, len(raw))) :]]
            case "move":
                lines.insert(dice.randrange(len(lines)), lines.pop(row) if dice.random() < 0.5 else lines[row])
            case "indent":
                lines[row] = b" " * dice.randrange(6) + lines[row].lstrip()
            case "add key":
                lines.append(dice.choice(KEYS) + b": " + dice.choice(VALUES))
            case "set value":
                lines[row] = lines[row].split(b":")[0] + b": " + dice.choice(VALUES)
        raw = b"\n".join(lines)
    return raw


@pytest.mark.parametrize("kind", [folder for folder, kind in KINDS.items() if kind.spec])
def test_a_damaged_file_never_escapes_as_another_error(kind, tmp_path):
    dice = dice_for(kind)
    content = load_content(quiet=True)
    samples = [file.read_bytes() for file in sorted((paths.DATA / kind).glob("*.yaml"))]
    if kind == "maps":
        samples = [b"legend:\n  z: laser\ntuning: {gravity: 9}\nweapons: [laser]\ntiles: |\n  R.S.zB\n  ##^^##\n"]
    path = tmp_path / "it.yaml"
    refused = 0
    for _ in ROUNDS:
        raw = damaged(dice.choice(samples), dice)
        path.write_bytes(raw)
        content.library.outcomes.pop(content.library.source_at(kind, path), None)
        try:
            spec = content.get(kind, path)
            warnings_for(content.library.find(kind, path), content.library)
        except ContentError as error:
            refused += 1
            assert error.problems, raw
            assert all(problem.place.line > 0 for problem in error.problems), raw
            assert all(problem.place.column > 0 for problem in error.problems), raw
        except Exception as error:
            raise AssertionError(raw) from error
        else:
            if kind == "maps":
                assert read_layout(content.rules(spec, "dm").map).spawns, raw
    assert 0 < refused < len(ROUNDS)
