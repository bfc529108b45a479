"""Runs the server and its players, in a network namespace with loopback alone."""

import json
import sys
import time
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from tools.bench import teeworlds
from tools.bench.crowd import Crowd
from tools.bench.roamer import Roamer
from tools.bench.teeworlds_server.connection import Connection
from tools.bench.teeworlds_server.packing import Huffman
from tools.bench.teeworlds_server.player import TeeworldsPlayer
from tools.bench.usage import cpu_seconds

SETTLING_SNAPSHOTS = 50  # it sends fewer a second at first
ENDLESS_MATCH = "sv_scorelimit 0"


class ServerFigures(NamedTuple):
    cpu_percent: float
    snapshots_a_second: float  # to the player who got fewest
    deaths: int


def measure(folder: Path, players: int, seconds: int) -> ServerFigures:
    teeworlds.require(teeworlds.SERVER)
    cpu_percent, snapshots_a_second, deaths = teeworlds.in_own_network(__name__, folder, players, seconds)
    return ServerFigures(cpu_percent, snapshots_a_second, round(deaths))


def measure_inside(folder: Path, count: int, seconds: int) -> ServerFigures:
    room = f"sv_max_clients {count}", f"sv_max_clients_per_ip {count}", f"sv_player_slots {count}"
    options = (*teeworlds.PRIVATE, *room, ENDLESS_MATCH, "console_output_level 2")
    with teeworlds.running(teeworlds.SERVER, folder, *options) as server:
        server.wait_to_say("[server]: version")
        huffman = Huffman(Path(teeworlds.find(teeworlds.SERVER)))
        players = [TeeworldsPlayer(Connection(huffman), Roamer(seed), f"player{seed}") for seed in range(count)]
        crowd = Crowd(players)
        if not crowd.play(teeworlds.PATIENCE, until=lambda: min(_snapshots(players)) >= SETTLING_SNAPSHOTS):
            raise UserError("the scripted players could not join")
        began = time.perf_counter()
        cpu = cpu_seconds(server.process.pid)
        deaths = _deaths(server)
        snapshots = _snapshots(players)
        crowd.play(seconds)
        lasted = time.perf_counter() - began
        return ServerFigures(
            100 * (cpu_seconds(server.process.pid) - cpu) / lasted,
            min(now - before for now, before in zip(_snapshots(players), snapshots, strict=True)) / lasted,
            _deaths(server) - deaths,
        )


def _snapshots(players: list[TeeworldsPlayer]) -> list[int]:
    return [player.snapshots_read for player in players]


def _deaths(server: teeworlds.RunningProgram) -> int:
    return server.log.read_bytes().count(b"kill killer=")


if __name__ == "__main__":
    _, folder, players, seconds = sys.argv
    try:
        print(json.dumps(measure_inside(Path(folder), int(players), int(seconds))))
    except UserError as error:
        sys.exit(str(error))
