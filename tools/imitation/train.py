"""Trains the network that bots move by, and writes its weights. It needs torch.

python -m tools.imitation.train MATCHES [--out FILE]
"""

import argparse
from functools import partial
from pathlib import Path

from game.common.weights import SHIPPED, write_weights
from game.content import load_content
from tools.imitation.recordings import read_recordings, without_held_out
from tools.imitation.training import train


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=Path, help="the folder of recorded matches")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    parser.add_argument("--epochs", type=int, default=30)
    parser.add_argument("--hold-out", action="store_true", help="learn nothing from a third of the people")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    recordings = read_recordings(args.matches, load_content())
    if args.hold_out:
        recordings = [without_held_out(recording) for recording in recordings]
    write_weights(args.out, train(recordings, args.epochs, args.seed, partial(print, flush=True)))


if __name__ == "__main__":
    main()
