"""Seeded damage for the tests marked `fuzz`. GODASH_FUZZ=N runs N times as many rounds, from other seeds."""

import json
import os
import random
import re
from contextlib import suppress
from pathlib import Path

from components.errors import UserError

SAMPLES = Path(__file__).parents[1] / "samples"  # of each stored format, as its first release wrote it
SCALE = int(os.environ.get("GODASH_FUZZ", 1))
ODD_NUMBERS = [-1, 0, 99, 0.5, 10**9, 2**63, float("nan"), float("inf"), 1e300]
ODD = [*ODD_NUMBERS, None, True, "", "?", "\0", "../x", "\x1b[2J", [], [[]], {}, {"a": 1}]


def rounds(usual):
    return range(usual * SCALE)


def dice_for(seed):
    return random.Random(seed if SCALE == 1 else f"{seed} {SCALE}")


def damaged(data, dice):
    """Bits flipped, and bytes lost or added."""
    data = bytearray(data)
    for _ in range(dice.choice([1, 1, 3])):
        at = dice.randrange(len(data) + 1)
        place = slice(at, at + 1)  # empty at the very end
        flipped = bytes(byte ^ (1 << dice.randrange(8)) for byte in data[place])
        noise = dice.randbytes(dice.randrange(30))
        data[place] = dice.choice([flipped, flipped, b"", noise])
    return bytes(data)


def mutated(value, dice):
    """A copy of nested lists and dicts, with one part swapped for something odd."""
    if not isinstance(value, list | dict) or not value or dice.random() < 0.1:
        return dice.choice(ODD)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key = dice.choice(keys)
    copy = value.copy()
    copy[key] = mutated(value[key], dice)
    return copy


def spoilt(sample, dice):
    """In its bytes, in one of its numbers, or, if it is JSON, in its shape."""
    way = dice.random()
    numbers = list(re.finditer(rb"\d+", sample))
    if way < 0.3 and numbers:
        number = dice.choice(numbers)
        return sample[: number.start()] + json.dumps(dice.choice(ODD_NUMBERS)).encode() + sample[number.end() :]
    if way < 0.8 and sample[:1] in b"[{":
        return json.dumps(mutated(json.loads(sample), dice)).encode()
    return damaged(sample, dice)


def fuzz(sample, path, use, usual=60):
    dice = dice_for(path.name)
    used = 0
    for _ in rounds(usual):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(raw := spoilt(sample, dice))
        try:
            with suppress(UserError):
                use()
                used += 1
        except Exception as error:
            raise AssertionError(raw[:3000]) from error
    assert used
