"""Real ports, on loopback only. Discovery is tried on the simulated network."""

import os
import subprocess
import sys
import time
from contextlib import closing

import msgspec
import pytest

from components.errors import UserError
from game.common.paths import DATA
from game.net import discovery, sockets
from game.net.admission import EntryRules
from game.net.dialling import dial
from game.net.director import Director
from game.net.discovery import BROADCAST, CALL, Beacon, Finder, Listing
from game.net.hosting import Hosting, RunningServer
from game.net.identity import own_identity
from game.net.messages import Choose, Hello
from game.net.sockets import LOOPBACK, listen, parse_address
from tests.rigs.network import SimulatedNetwork, SimulatedPort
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
    assert parse_address(typed) == parse_address(sockets.address_text(address)) == address


@pytest.mark.parametrize("typed", ["", ":80", "host:0", "host:65536", "host:port", "two words", "http://host"])
def test_what_is_no_address_is_explained(typed):
    with pytest.raises(UserError, match="Write it like"):
        parse_address(typed)


def test_a_taken_port_gives_way_to_a_free_one():
    with closing(listen(LOOPBACK, 0)) as first, closing(listen(LOOPBACK, first.address[1])) as second:
        assert second.address[1] != first.address[1]


def test_local_only_opens_nothing_but_loopback(monkeypatch):
    monkeypatch.setattr(sockets.socket, "socket", None)
    monkeypatch.setattr(sockets.socket, "getaddrinfo", None)
    assert discovery.calling_port() is None
    with pytest.raises(UserError, match="GODASH_LOCAL_ONLY"):
        sockets.resolve("game.example")


def visit(port=0, accept=""):
    with closing(RunningServer(Hosting(Director(), EntryRules(), LOOPBACK, port))) as running:
        client = dial(running.opened.address, Hello(), accept)
        give_up = time.monotonic() + 20

        def waiting():
            Guest(client).frame(time.monotonic(), 0)
            return not (client.welcome or client.farewell) and time.monotonic() < give_up

        running.run(waiting)
        outcome = client.farewell.trouble if client.farewell else "welcome"
        client.close()
        return outcome, running.opened


def test_a_server_keeps_its_certificate_and_a_client_notices_a_new_one(home):
    outcome, opened = visit()
    port = opened.address[1]
    assert (outcome, visit(port)) == ("welcome", ("welcome", opened))
    (home / "server" / "identity.pem").unlink()
    outcome, changed = visit(port)
    assert outcome == "identity"
    assert visit(port, accept=changed.fingerprint)[0] == visit(port)[0] == "welcome"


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
    program = "import sys; sys.modules.update(arcade=None, pyglet=None); from tools.cli import main; sys.exit(main())"
    words = ["serve", "--bind", LOOPBACK, "--port", "0", "--map", "belfry", "--fighters", "2", "--password", "pw"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    environment = os.environ | {"PYTHONPATH": str(DATA.parent)}
    with subprocess.Popen([sys.executable, "-c", program, *words], env=environment, **pipes) as server:
        try:
            address = parse_address(server.stdout.readline().split()[2].rstrip(";"))
            guest = Guest(dial(address, Hello(name="Ada", password="pw")))

            def until(done):
                give_up = time.monotonic() + 60
                while not done():
                    assert time.monotonic() < give_up
                    time.sleep(0.02)
                    guest.frame(time.monotonic(), 0.02)

            until(lambda: guest.client.welcome)
            guest.client.say(Choose("", ready=True))
            until(lambda: guest.snapshot)
            assert sorted(player.bot for player in guest.snapshot.players.values()) == ["", "casual"]
            print("kick nobody\nKICK ada", file=server.stdin, flush=True)
            until(lambda: guest.client.farewell)
            log = server.communicate("quit\n", timeout=20)[1]
        finally:
            server.kill()
    assert (guest.client.farewell.trouble, server.returncode) == ("kicked", 0)
    assert "Ada joined" in log
    assert "'nobody' is not one of: Ada" in log
    assert "Traceback" not in log


def test_a_server_is_listed_with_its_own_port_and_forgotten_when_it_stops_answering():
    network = SimulatedNetwork()
    finder = Finder(SimulatedPort(network, ("10.0.0.2", 5000)))
    beacon = Beacon(SimulatedPort(network, BROADCAST), lambda: Listing(7, 47803, "\x1b[1m" + "😀" * 999, "😀" * 999))
    assert finder.look(0) == []
    beacon.answer(0)
    [found] = finder.look(0.1)
    assert found.address[1] == 47803
    assert found.listing.title == "[1m" + "😀" * 37
    assert network.bytes_to["10.0.0.2", 5000] < len(CALL)
    assert finder.look(5) == []


def test_a_beacon_answers_only_whole_calls_from_private_networks_and_a_finder_lists_only_so_many():
    network = SimulatedNetwork()
    beacon = Beacon(SimulatedPort(network, BROADCAST), lambda: Listing(7, 1))
    network.carry(CALL[:7], ("10.0.0.2", 1), BROADCAST)
    network.carry(CALL, ("1.2.3.4", 1), BROADCAST)
    beacon.answer(0)
    assert list(network.bytes_to) == [BROADCAST]

    finder = Finder(SimulatedPort(network, ("10.0.0.2", 5000)))
    for answer in (b"", b"\x91" * 1400, *(msgspec.msgpack.encode(Listing(id, id)) for id in range(200))):
        network.carry(answer, ("10.0.0.3", 1), finder.port.address)
    assert len(finder.look(0)) == discovery.MAX_LISTED
