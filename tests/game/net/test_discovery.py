"""Finding servers, on the simulated network."""

import msgspec

from game.net import discovery
from game.net.discovery import BROADCAST, CALL, Beacon, Finder, Listing
from tests.rigs.network import SimulatedNetwork, SimulatedPort


def test_a_server_is_listed_with_its_own_port_and_forgotten_when_it_stops_answering():
    network = SimulatedNetwork()
    finder = Finder(SimulatedPort(network, ("10.0.0.2", 5000)))
    beacon = Beacon(SimulatedPort(network, BROADCAST), lambda: Listing(7, 47803, "\x1b[1m" + "😀" * 999, "😀" * 999))
    assert finder.look(0) == []
    beacon.answer(0)
    [found] = finder.look(0.1)
    _, port = found.address
    assert port == 47803
    assert found.listing.title == "[1m" + "😀" * 37
    assert network.bytes_to["10.0.0.2", 5000] < len(CALL)
    assert finder.look(5) == []


def test_a_beacon_answers_only_whole_calls_from_private_networks():
    network = SimulatedNetwork()
    beacon = Beacon(SimulatedPort(network, BROADCAST), lambda: Listing(7, 1))
    network.carry(CALL[:7], ("10.0.0.2", 1), BROADCAST)
    network.carry(CALL, ("1.2.3.4", 1), BROADCAST)
    beacon.answer(0)
    assert list(network.bytes_to) == [BROADCAST]


def test_a_finder_passes_over_rubbish_and_lists_only_so_many():
    network = SimulatedNetwork()
    finder = Finder(SimulatedPort(network, ("10.0.0.2", 5000)))
    rubbish = [b"", b"\x91" * 1400]
    listings = [msgspec.msgpack.encode(Listing(id, port=id)) for id in range(200)]
    for answer in rubbish + listings:
        network.carry(answer, ("10.0.0.3", 1), finder.port.address)
    assert len(finder.look(0)) == discovery.MAX_LISTED
