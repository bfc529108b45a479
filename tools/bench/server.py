"""A real server in one process, and its scripted clients in another, over loopback."""

import gc
import time
from contextlib import closing
from functools import partial

from components.config import Rules
from components.errors import UserError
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

PATIENCE = 60


def _crowd(address: Address, players: int, last_tick: int) -> None:
    guests = [Guest(dial(address, Hello()), Roamer(seed)) for seed in range(players)]
    then = time.monotonic()
    end = time.monotonic() + last_tick * TICK + PATIENCE
    ready = False
    while (now := time.monotonic()) < end and not (guests[0].snapshot and guests[0].snapshot.tick > last_tick):
        for guest in guests:
            guest.frame(time.monotonic(), min(now - then, 0.25))
        if not ready and all(guest.client.welcome for guest in guests):
            ready = True
            for guest in guests:
                guest.client.say(Choose("", ready=True))
        then = now
        time.sleep(max(now + FRAME - time.monotonic(), 0))


def serve(rules: Rules, players: int, seconds: int) -> list[Figure | NotRun]:
    hosting = Hosting(Lobby(LobbySettings((rules,))), EntryRules(), LOOPBACK, 0)
    with closing(RunningServer(hosting)) as running, Worker() as crowd:
        server = running.server
        crowd.begin(partial(_crowd, running.opened.address, players, ticks(seconds + 2)))
        gc.freeze()  # as `godash serve` does
        running.run(lambda: not (crowd.done() or (server.hosted and server.hosted.snapshot.tick > ticks(1))))
        if not server.hosted:
            raise UserError("the clients could not join over loopback")
        began = time.monotonic()
        cpu = time.process_time()
        tick = server.hosted.snapshot.tick
        running.run(lambda: time.monotonic() < began + seconds)
        lasted = time.monotonic() - began
        label = f"{len(server.members)} players for {seconds} s"
        found = [
            Figure(f"{label}: ticks", (server.hosted.snapshot.tick - tick) / lasted, "Hz", at_least=49.5),
            Figure(f"{label}: CPU", 100 * (time.process_time() - cpu) / lasted, "% of a core"),
            *attempt("Memory", lambda: [Figure(f"{label}: memory", resident_mib(), "MiB")]),
        ]
        running.run(lambda: not crowd.done())
        return found


def figures(run: BenchRun) -> Findings:
    yield from run.in_subprocess(serve, run.shipped.rules(), 2, run.count(3))
    yield from run.in_subprocess(serve, run.shipped.rules(), 16, run.count(8))
