"""Real ports, on loopback only."""

import subprocess
from contextlib import closing
from itertools import pairwise
from typing import NamedTuple

import pytest

from components.errors import UserError
from game.net import discovery, hosting, sockets
from game.net.admission import EntryRules
from game.net.dialling import dial
from game.net.director import Director
from game.net.hosting import Hosting, RunningServer
from game.net.identity import own_identity
from game.net.messages import Choose, Hello
from game.net.sockets import LOOPBACK, listen, parse_address
from tests.rigs.serving import play_until, serve_until, server_process
from tools.bench.guest import Guest


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Game.Example : 8000\r\n", ("game.example", 8000)),
        ("192.0.2.7", ("192.0.2.7", 47800)),
        ("[::1]:9", ("::1", 9)),
        ("2001:DB8::1", ("2001:db8::1", 47800)),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, address):
    assert parse_address(typed) == address
    assert parse_address(sockets.address_text(address)) == address


@pytest.mark.parametrize("typed", ["", ":80", "host:0", "host:65536", "host:port", "two words", "http://host"])
def test_what_is_no_address_is_explained(typed):
    with pytest.raises(UserError, match="Write it like"):
        parse_address(typed)


def test_a_taken_port_gives_way_to_a_free_one():
    with closing(listen(LOOPBACK, 0)) as first:
        _, taken = first.address
        with closing(listen(LOOPBACK, taken)) as second:
            assert second.address != first.address


def test_local_only_opens_nothing_but_loopback(monkeypatch):
    monkeypatch.setattr(sockets.socket, "socket", None)
    monkeypatch.setattr(sockets.socket, "getaddrinfo", None)
    assert discovery.calling_port() is None
    with pytest.raises(UserError, match="GODASH_LOCAL_ONLY"):
        sockets.resolve("game.example")


class ServerVisit(NamedTuple):
    outcome: str  # "welcome", or the trouble
    port: int
    fingerprint: str


def visit(port=0, accept=""):
    """Opens a server, and joins it."""
    with closing(RunningServer(Hosting(Director(), EntryRules(), LOOPBACK, port))) as running:
        client = dial(running.opened.address, Hello(), accept)
        serve_until(running, Guest(client), lambda: client.welcome or client.farewell)
        outcome = client.farewell.trouble if client.farewell else "welcome"
        client.close()
        _, port = running.opened.address
        return ServerVisit(outcome, port, running.opened.fingerprint)


def test_a_server_keeps_its_certificate_and_a_client_notices_a_new_one(home):
    first = visit()
    assert first.outcome == "welcome"
    assert visit(first.port) == first
    (home / "server" / "identity.pem").unlink()
    changed = visit(first.port)
    assert changed.outcome == "identity"
    assert visit(first.port, accept=changed.fingerprint).outcome == "welcome"
    assert visit(first.port).outcome == "welcome"


class WindowsTime:
    """As the `time` module is there before Python 3.13. Only sleeping moves it on."""

    now = 0.0

    def perf_counter(self):
        return self.now

    def monotonic(self):
        return self.now * 64 // 1 / 64

    def sleep(self, seconds):
        self.now += max(seconds, 1e-6)


def test_a_server_ticks_evenly_on_windows_clocks(monkeypatch):
    clock = WindowsTime()
    monkeypatch.setattr(hosting, "time", clock)
    ticked = []
    with closing(RunningServer(Hosting(Director(), EntryRules(), LOOPBACK, 0))) as running:
        running.run(lambda: ticked.append(clock.now) or len(ticked) < 20)
    assert [later - earlier for earlier, later in pairwise(ticked)] == pytest.approx([0.02] * 19, abs=1e-4)


def test_a_damaged_certificate_is_explained_and_left_alone(home):
    fingerprint = own_identity().fingerprint
    path = home / "server" / "identity.pem"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert own_identity().fingerprint == fingerprint
    path.write_text("oops")
    with pytest.raises(UserError, match="is damaged"):
        own_identity()
    assert path.read_text() == "oops"


def test_serve_plays_a_match_with_no_graphics_and_obeys_its_console():
    words = ["serve", "--map", "belfry", "--fighters", "2", "--password", "pw"]
    with server_process(*words, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as (server, address):
        guest = Guest(dial(address, Hello(name="Ada", password="pw")))
        play_until(guest, lambda: guest.client.welcome)
        guest.client.say(Choose("", ready=True))
        play_until(guest, lambda: guest.snapshot)
        assert sorted(player.bot for player in guest.snapshot.players.values()) == ["", "casual"]
        print("kick nobody\nKICK ada", file=server.stdin, flush=True)
        play_until(guest, lambda: guest.client.farewell)
        _, log = server.communicate("quit\n", timeout=20)
    assert guest.client.farewell.trouble == "kicked"
    assert server.returncode == 0
    assert "Ada joined" in log
    assert "'nobody' is not one of: Ada" in log
    assert "Traceback" not in log
