import json

import pytest

from tests.rigs.digests import PINNED, SCENARIOS, digest


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_seeded_match_plays_as_pinned(name, content):
    assert digest(SCENARIOS[name], content) == json.loads(PINNED.read_bytes())[name]
