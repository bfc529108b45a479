import socket

import pytest

from components.errors import UserError
from tools.bench import teeworlds
from tools.bench.teeworlds_server.measure import measure_inside
from tools.bench.teeworlds_server.packing import Huffman, numbers, packed


@pytest.mark.parametrize(
    ("number", "data"), [(0, b"\x00"), (63, b"\x3f"), (64, b"\x80\x01"), (-1, b"\x40"), (-8193, b"\xc0\x80\x01")]
)
def test_numbers_are_packed_as_teeworlds_packs_them(number, data):
    assert packed(number) == data
    assert list(numbers(iter(data))) == [number]


def test_a_program_with_another_compression_is_refused(tmp_path):
    program = tmp_path / "teeworlds-server"
    program.write_bytes(bytes(2000))
    with pytest.raises(UserError, match="does not compress packets"):
        Huffman(program)


def test_its_server_is_never_started_within_reach_of_a_network(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "if_nameindex", lambda: [(1, "lo"), (2, "eth0")])
    monkeypatch.setattr(teeworlds, "subprocess", None)
    with pytest.raises(UserError, match="any network but loopback"):
        measure_inside(tmp_path, 16, 1)
