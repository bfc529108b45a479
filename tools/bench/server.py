"""A real server in one process, and its scripted clients in another, over loopback."""

import gc
import time
from contextlib import closing
from functools import partial

from components.config import Rules
from components.errors import UserError
from components.snapshot import Snapshot
from components.units import TICK, ticks
from game.net.admission import EntryRules
from game.net.dialling import dial
from game.net.hosting import Hosting, RunningServer
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Choose, Hello
from game.net.sockets import LOOPBACK, Address
from tools.bench.figures import Figure, Findings, NotRun, attempt
from tools.bench.guest import FRAME, Guest
from tools.bench.roamer import Roamer
from tools.bench.run import BenchRun
from tools.bench.usage import resident_mib
from tools.workers import Worker

PATIENCE = 60  # seconds
LONGEST_FRAME = 0.25


def _run_clients(address: Address, players: int, last_tick: int) -> None:
    guests = [Guest(dial(address, Hello()), Roamer(seed)) for seed in range(players)]
    last_frame = time.perf_counter()
    give_up = last_frame + last_tick * TICK + PATIENCE
    ready = False
    while time.perf_counter() < give_up and not _is_past(guests[0].snapshot, last_tick):
        now = time.perf_counter()
        for guest in guests:
            guest.frame(time.perf_counter(), min(now - last_frame, LONGEST_FRAME))
        if not ready and all(guest.client.welcome for guest in guests):
            ready = True
            for guest in guests:
                guest.client.say(Choose("", ready=True))
        last_frame = now
        time.sleep(max(now + FRAME - time.perf_counter(), 0))


def _is_past(snapshot: Snapshot | None, tick: int) -> bool:
    return snapshot is not None and snapshot.tick > tick


def _time_match(running: RunningServer, seconds: int) -> list[Figure | NotRun]:
    hosted = running.server.hosted
    if not hosted:
        raise UserError("the clients could not join over loopback")
    began = time.perf_counter()
    cpu = time.process_time()
    first_tick = hosted.snapshot.tick
    running.run(lambda: time.perf_counter() < began + seconds)
    lasted = time.perf_counter() - began
    label = f"{len(running.server.members)} players for {seconds} s"
    return [
        Figure(f"{label}: ticks", (hosted.snapshot.tick - first_tick) / lasted, "Hz"),
        Figure(f"{label}: CPU", 100 * (time.process_time() - cpu) / lasted, "% of a core"),
        *attempt("Memory", lambda: [Figure(f"{label}: memory", resident_mib(), "MiB")]),
    ]


def serve(rules: Rules, players: int, seconds: int) -> list[Figure | NotRun]:
    hosting = Hosting(Lobby(LobbySettings((rules,))), EntryRules(), LOOPBACK, 0)
    with closing(RunningServer(hosting)) as running, Worker() as clients:

        def under_way() -> bool:
            hosted = running.server.hosted
            return hosted is not None and hosted.snapshot.tick > ticks(1)

        clients.begin(partial(_run_clients, running.opened.address, players, last_tick=ticks(seconds + 2)))
        gc.freeze()  # as `godash serve` does
        running.run(lambda: not (clients.done() or under_way()))
        found = _time_match(running, seconds)
        running.run(lambda: not clients.done())
        return found


def figures(run: BenchRun) -> Findings:
    yield from run.in_subprocess(serve, run.shipped.rules(), players=2, seconds=run.count(3))
    yield from run.in_subprocess(serve, run.shipped.rules(), players=16, seconds=run.count(8))
