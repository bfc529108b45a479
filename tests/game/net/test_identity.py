import time
from concurrent.futures import ThreadPoolExecutor

from game.net import identity


def test_servers_first_started_together_have_one_identity(monkeypatch):
    make = identity.make_identity

    def make_slowly():
        time.sleep(0.05)
        return make()

    monkeypatch.setattr(identity, "make_identity", make_slowly)
    with ThreadPoolExecutor(4) as servers:
        fingerprints = set(servers.map(lambda _: identity.own_identity().fingerprint, range(4)))
    assert fingerprints == {identity.own_identity().fingerprint}
