"""What chat in other scripts costs: the first line, each new line after it, and memory.

`python -m tools.measure.text [--lines 1500]`, with fonts for these scripts installed. Times are of the CPU.
"""

import argparse
import random
import resource
import statistics
import time

import numpy  # noqa: F401  (the game has it already, so it is no cost of Skia's)

from game.client.ui.lines import shaper_for, wrapped
from game.client.ui.typeface import Face

ALPHABETS = {
    "Chinese": range(0x4E00, 0x9FA0),
    "Korean": range(0xAC00, 0xD7A0),
    "Arabic": range(0x0628, 0x063A),
    "Hindi": range(0x0915, 0x094E),
}
FACE = Face("bold", 16)
WIDTH = 460


def message(chance: random.Random, alphabet: range) -> str:
    """Of 40 letters."""
    return " ".join("".join(map(chr, chance.choices(alphabet, k=5))) for _ in range(8))


def milliseconds_to_set(text: str) -> float:
    start = time.process_time()
    for line in wrapped(text, FACE.pixels, FACE.weight, WIDTH):
        if shaper := shaper_for(line):
            shaper.picture(line, FACE, (255, 255, 255), 2 * WIDTH)
    return (time.process_time() - start) * 1000


def peak_mebibytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=1500, help="in each of three rounds")
    args = parser.parse_args()
    chance = random.Random(1)
    before = peak_mebibytes()
    print(f"The first line: {milliseconds_to_set(message(chance, ALPHABETS['Chinese'])):.0f} ms")
    for _ in range(3):
        for name, alphabet in ALPHABETS.items():
            times = [milliseconds_to_set(message(chance, alphabet)) for _ in range(args.lines // len(ALPHABETS))]
            print(f"{name} {statistics.median(times):.1f} ms", end="; ")
        print(f"{peak_mebibytes() - before} MiB more than at the start")


if __name__ == "__main__":
    main()
