"""A real server in one process, and its scripted clients in another, over loopback."""

import gc
import multiprocessing
import time
from contextlib import closing

from components.config import Rules
from components.errors import UserError
from game.net.dialling import dial
from game.net.hosting import Hosting, RunningServer
from game.net.lobby import Lobby, Programme
from game.net.messages import Choose, Hello
from game.net.server import Door
from game.net.sockets import LOOPBACK, Address
from tools.bench.figures import Figure, Findings, NotRun, attempt
from tools.bench.sitting import Sitting
from tools.bench.usage import resident_mib
from tools.measure.network import FRAME, Guest, Roamer
from tools.process import begin_worker

PATIENCE = 60


def _crowd(address: Address, players: int, seconds: float) -> None:
    begin_worker()
    guests = [Guest(dial(address, Hello()), Roamer(seed)) for seed in range(players)]
    then, end, ready = time.monotonic(), time.monotonic() + seconds, False
    while (now := time.monotonic()) < end:
        for guest in guests:
            guest.frame(time.monotonic(), min(now - then, 0.25))
        if not ready and all(guest.client.welcome for guest in guests):
            ready = True
            for guest in guests:
                guest.client.say(Choose("", ready=True))
        then = now
        time.sleep(max(now + FRAME - time.monotonic(), 0))


def serve(rules: Rules, players: int, seconds: int) -> list[Figure | NotRun]:
    with closing(RunningServer(Hosting(Lobby(Programme((rules,))), Door(), LOOPBACK, 0))) as running:
        server, plan = running.server, (running.opened.address, players, seconds + PATIENCE)
        crowd = multiprocessing.get_context("spawn").Process(target=_crowd, args=plan, daemon=True)
        crowd.start()
        gc.freeze()  # as `godash serve` does
        try:
            running.run(lambda: crowd.is_alive() and not (server.hosted and server.hosted.snapshot.tick > 50))
            if not server.hosted:
                raise UserError("the clients could not join over loopback")
            began, cpu, tick = time.monotonic(), time.process_time(), server.hosted.snapshot.tick
            running.run(lambda: time.monotonic() < began + seconds)
            lasted, label = time.monotonic() - began, f"{len(server.members)} players for {seconds} s"
            return [
                Figure(f"{label}: ticks", (server.hosted.snapshot.tick - tick) / lasted, "Hz", at_least=49.5),
                Figure(f"{label}: CPU", 100 * (time.process_time() - cpu) / lasted, "% of a core"),
                *attempt("Memory", lambda: [Figure(f"{label}: memory", resident_mib(), "MiB")]),
            ]
        finally:
            crowd.terminate()


def figures(sitting: Sitting) -> Findings:
    yield from sitting.apart(serve, sitting.shipped.rules(), 2, sitting.count(3))
    yield from sitting.apart(serve, sitting.shipped.rules(), 16, sitting.count(8))
