"""A real server in one process and its scripted clients in another, over loopback; and Teeworlds' server likewise."""

import gc
import math
import time
from contextlib import closing
from functools import partial
from typing import NamedTuple

from components.config import Rules
from components.errors import UserError
from components.units import MAX_FIGHTERS, ticks
from game.net.admission import EntryRules
from game.net.dialling import dial
from game.net.hosted import HostedMatch
from game.net.hosting import Hosting, RunningServer
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Choose, Hello
from game.net.sockets import LOOPBACK, Address
from tools.bench.crowd import Crowd
from tools.bench.figures import Figure, Findings, NotRun, attempt
from tools.bench.guest import Guest
from tools.bench.roamer import Roamer
from tools.bench.run import BenchRun
from tools.bench.teeworlds_server import measure as teeworlds_server
from tools.bench.usage import resident_mib
from tools.workers import Worker

PATIENCE = 60  # seconds


class Served(NamedTuple):
    ticks_a_second: float
    cpu_percent: float
    deaths: int
    memory: list[Figure | NotRun]


def _run_clients(address: Address, players: int) -> None:
    """Until the process is ended."""
    guests = [Guest(dial(address, Hello()), Roamer(seed)) for seed in range(players)]
    crowd = Crowd(guests)
    if crowd.play(PATIENCE, until=lambda: all(guest.client.welcome for guest in guests)):
        for guest in guests:
            guest.client.say(Choose("", ready=True))
        crowd.play(math.inf)


def _label(players: int, seconds: int) -> str:
    return f"{players} players for {seconds} s"


def _deaths(hosted: HostedMatch) -> int:
    return sum(player.deaths for player in hosted.snapshot.players.values())


def _time_match(running: RunningServer, seconds: int) -> Served:
    hosted = running.server.hosted
    if not hosted:
        raise UserError("the clients could not join over loopback")
    began = time.perf_counter()
    cpu = time.process_time()
    first_tick = hosted.snapshot.tick
    deaths = _deaths(hosted)
    last_tick = first_tick + ticks(seconds)
    running.run(lambda: hosted.snapshot.tick < last_tick and running.server.hosted is hosted)
    if hosted.snapshot.tick < last_tick:
        raise UserError("the clients left before the match had been timed")
    lasted = time.perf_counter() - began
    label = _label(len(running.server.members), seconds)
    return Served(
        (hosted.snapshot.tick - first_tick) / lasted,
        100 * (time.process_time() - cpu) / lasted,
        _deaths(hosted) - deaths,
        list(attempt("Memory", lambda: [Figure(f"{label}: memory", resident_mib(), "MiB")])),
    )


def serve(rules: Rules, players: int, seconds: int, record: bool = False) -> Served:
    hosting = Hosting(Lobby(LobbySettings((rules,), record=record)), EntryRules(), LOOPBACK, 0)
    with closing(RunningServer(hosting)) as running, Worker() as clients:

        def under_way() -> bool:
            hosted = running.server.hosted
            return hosted is not None and hosted.snapshot.tick > ticks(1)

        clients.begin(partial(_run_clients, running.opened.address, players))
        gc.freeze()  # as `godash serve` does
        running.run(lambda: not (clients.done() or under_way()))
        return _time_match(running, seconds)


def _figures_of(served: Served, label: str) -> Findings:
    yield Figure(f"{label}: ticks", served.ticks_a_second, "Hz")
    yield Figure(f"{label}: CPU", served.cpu_percent, "% of a core")
    yield from served.memory


def _beside_teeworlds(run: BenchRun, seconds: int, ours: Served, recording: Served) -> Findings:
    theirs = teeworlds_server.measure(run.new_folder(), MAX_FIGHTERS, seconds)
    label = f"Teeworlds: {_label(MAX_FIGHTERS, seconds)}"
    yield Figure(f"{label}: snapshots to each", theirs.snapshots_a_second, "Hz")
    yield Figure(f"{label}: CPU", theirs.cpu_percent, "% of a core")
    yield Figure(f"{label}: deaths", theirs.deaths, "in all")
    yield Figure("Server CPU against Teeworlds", ours.cpu_percent / theirs.cpu_percent, "times")
    yield Figure("The same, while ours alone records a replay", recording.cpu_percent / theirs.cpu_percent, "times")


def figures(run: BenchRun) -> Findings:
    rules = run.shipped.rules()
    brief = run.count(3)
    yield from _figures_of(run.in_subprocess(serve, rules, 2, brief), _label(2, brief))
    seconds = run.count(8)
    label = _label(MAX_FIGHTERS, seconds)
    recording = run.in_subprocess(serve, rules, MAX_FIGHTERS, seconds, record=True)
    served = run.in_subprocess(serve, rules, MAX_FIGHTERS, seconds)
    yield from _figures_of(served, label)
    yield Figure(f"{label}: deaths", served.deaths, "in all")
    yield Figure(f"{label}: CPU while recording a replay", recording.cpu_percent, "% of a core")
    yield from attempt("Teeworlds", lambda: _beside_teeworlds(run, seconds, served, recording))
