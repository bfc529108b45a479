"""What the tests of servers share: maps by name, notes of what guests get, and a server in a process of its own."""

import os
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager

from game.common.paths import DATA
from game.net.link import Link
from game.net.sockets import LOOPBACK, parse_address
from tests.rigs.arena import rules_for
from tests.rigs.replays import ARENA

WITHOUT_GRAPHICS = (
    "import sys; sys.modules.update(arcade=None, pyglet=None); from tools.cli import main; sys.exit(main())"
)
REAL_FRAME = 0.02
REAL_PATIENCE = 100  # seconds


def map_called(name, **mode):
    rules = rules_for(ARENA, sudden_death=False, **mode)
    return rules.model_copy(update={"map": rules.map.model_copy(update={"name": name})})


def events_shown(guest, kind=object):
    """A list that fills from now on."""
    events = []
    guest.watchers.append(lambda snapshot: events.extend(event for event in snapshot.events if isinstance(event, kind)))
    return events


def corrections_made(guest):
    """A list that fills from now on, with how far the guest's fighter was corrected at each tick."""
    corrections = []
    guest.watchers.append(lambda _: corrections.append(guest.client.match.prediction.correction))
    return corrections


def everything_sent(monkeypatch):
    """The messages and datagrams that go out on each link from now on."""
    sent = defaultdict(list)

    def noting(send):
        def note_and_send(link, data):
            sent[link].append(data)
            send(link, data)

        return note_and_send

    monkeypatch.setattr(Link, "send_message", noting(Link.send_message))
    monkeypatch.setattr(Link, "send_datagram", noting(Link.send_datagram))
    return sent


@contextmanager
def server_process(*words, **pipes):
    """Runs a `godash` command on loopback, where no graphics can be imported. Gives the process and its address."""
    command = [sys.executable, "-c", WITHOUT_GRAPHICS, *words, "--bind", LOOPBACK, "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(DATA.parent)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True, **pipes) as server:
        try:
            listening, _, _ = server.stdout.readline().partition(";")
            yield server, parse_address(listening.removeprefix("Listening on "))
        finally:
            server.kill()


def play_until(guest, done):
    """By the real clock, for a guest of a real server."""
    give_up = time.perf_counter() + REAL_PATIENCE
    while not done():
        assert time.perf_counter() < give_up
        time.sleep(REAL_FRAME)
        guest.frame(time.perf_counter(), REAL_FRAME)


def serve_until(running, guest, done):
    """By the real clock, for a server and its guest in one thread."""
    give_up = time.perf_counter() + REAL_PATIENCE

    def going_on():
        assert time.perf_counter() < give_up
        guest.frame(time.perf_counter(), 0)
        return not done()

    running.run(going_on)
