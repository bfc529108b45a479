"""The plan of a round robin."""

from tests.rigs.bots import content
from tools.tournament.bouts import round_robin


def test_each_pair_plays_each_seed_from_both_ends():
    bots = {name: content().seat(name) for name in ("ace", "casual", "rookie")}
    planned = round_robin(bots, {"grove": content().rules("grove", "dm")}, rounds=4, size=1, seed=0)
    played = {(bout.sides, bout.seed) for bout in planned}
    assert len(played) == 12
    assert all((sides[::-1], seed) in played for sides, seed in played)
    assert all(tuple(seat.bot for seat in bout.config.seats) == bout.sides for bout in planned)
