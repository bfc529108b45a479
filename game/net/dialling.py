"""Joins a real server, remembering who it proved to be."""

import time

from game.net.client import Client
from game.net.identity import known_fingerprint, player_secret, remember_fingerprint
from game.net.messages import Hello
from game.net.sockets import Address, address_text, port_toward, resolve


def dial(address: Address, hello: Hello, accept: str = "") -> Client:
    """`accept` is a changed fingerprint that the player has agreed to trust. Looking up a name may take seconds."""
    name = address_text(address)
    typed_host, port = address
    host = resolve(typed_host)

    def trusts(fingerprint: str) -> bool:
        known = known_fingerprint(name)
        if fingerprint == known:
            return True
        if known and fingerprint != accept:
            return False
        remember_fingerprint(name, fingerprint)
        return True

    return Client(port_toward(host), (host, port), hello, time.perf_counter(), trusts, player_secret())
