"""A director of one's own."""

import random
import re

from components.config import Seat
from game.common.paths import DATA
from game.net.director import Director
from game.net.messages import Extra, Hello
from tests.rigs.arena import rules_for
from tests.rigs.replays import ARENA


def director_from_the_manual():
    manual = (DATA.parent / "docs/architecture.md").read_text("utf-8")
    [example] = re.findall(r"```python\n(class Duels.*?)```", manual, re.DOTALL)
    names = {"Director": Director, "Seat": Seat, "Extra": Extra, "random": random, "rules": rules_for(ARENA)}
    exec(example, names)
    return names["Duels"]()


def test_the_manuals_director_starts_a_duel_once_two_have_come(host):
    session = host(director=director_from_the_manual())
    ada = session.join(Hello(name="Ada"))
    session.run(1)
    assert session.server.hosted is None
    bo = session.join(Hello(name="Bo"))
    session.until(lambda: ada.snapshot and bo.snapshot)
    assert [player.name for player in ada.snapshot.players.values()] == ["Player1", "Player2"]
    assert [extra.read(dict) for extra in bo.client.extras] == [{"number": 1}]
