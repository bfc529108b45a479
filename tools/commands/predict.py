"""Train and query the network that guesses a player's next choice."""

import argparse
import json
import sys
from pathlib import Path

import numpy as np

from game.common.outputs import Output, check_outputs
from game.predictor.stream import USAGE, Conversation
from systems.ai.prediction.models import MODELS
from systems.ai.prediction.network import INPUTS, NeuralNetwork, lane
from tools.options import add_force_option


def configure(parser: argparse.ArgumentParser) -> None:
    jobs = parser.add_subparsers(metavar="JOB", required=True)

    train = jobs.add_parser("train", help="train the paper's 4-5-1 network on a log of shots")
    train.add_argument("log", type=Path, metavar="LOG.json", help='[{"inputs": [[0,0,1,1]], "outputs": [[0]]}]')
    train.add_argument("--out", type=Path, required=True, metavar="WEIGHTS.json", help="where to save the weights")
    train.add_argument("--seed", type=int, default=0, metavar="N", help="for the starting weights (default: 0)")
    add_force_option(train)
    train.set_defaults(job=_train)

    guess = jobs.add_parser("guess", help="guess the shot that follows four others")
    guess.add_argument("weights", type=Path, metavar="WEIGHTS.json", help="as `train` saved them")
    guess.add_argument("shots", type=int, choices=(0, 1), nargs=INPUTS, metavar="LANE", help="0 or 1, oldest first")
    guess.set_defaults(job=_guess)

    stream = jobs.add_parser("stream", help="answer each JSON line on standard input with a guess", epilog=USAGE)
    stream.add_argument("--model", type=str.lower, choices=MODELS, default="best", help="default: best")
    stream.set_defaults(job=_stream)


def run(args: argparse.Namespace) -> None:
    args.job(args)


def _train(args: argparse.Namespace) -> None:
    from game.predictor.files import WEIGHTS, read_log, write_weights  # `stream` starts sooner without pydantic

    inputs, outputs = read_log(args.log)
    check_outputs([Output(args.out, WEIGHTS)], [args.log], args.force)
    network = NeuralNetwork.random(args.seed % 2**64)
    error = network.train(inputs, outputs)
    write_weights(args.out, network)
    print(json.dumps({"error": error}))


def _guess(args: argparse.Namespace) -> None:
    from game.predictor.files import read_weights

    network = read_weights(args.weights)
    output = network.output(np.array(args.shots, float)).item()
    print(json.dumps({"output": output, "guess": lane(output)}))


def _stream(args: argparse.Namespace) -> None:
    for answer in Conversation(MODELS[args.model]).answers(sys.stdin.buffer):
        print(json.dumps(answer), flush=True)
