import json

import numpy as np
import pytest

from game.intervals import wilson
from tests.bots import content, hall
from tools.cli import main
from tools.tournament.bouts import round_robin
from tools.tournament.ratings import ratings


@pytest.fixture
def tournament(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = hall("..R..r..........b..B..", height=5).replace("\n", "\n  ")
    (tmp_path / "hall.yaml").write_text(f"name: Hall\ntiles: |\n  {rows}\n")

    def run(words, *more):
        status = main(["tournament", "--maps", "hall.yaml", "--jobs", "1", "--seconds", "8", *words.split(), *more])
        return status, *capsys.readouterr()

    return run


def test_wins_go_to_the_right_bot_from_either_end(tournament, tmp_path):
    status, out, _ = tournament("--bots dummy,classic --rounds 4 --json")
    best, worst = json.loads(out)["bots"]
    assert status == 0 and (best["bot"], best["wins"], worst["losses"]) == ("classic", 4, 4)
    assert best["kills"] == worst["deaths"] and best["damage"] == 10 * best["hits"] and best["accuracy"] > 0.3
    assert best["shots_by_weapon"] == {"blaster": best["shots"]} and worst["shots"] == best["per_minute"]["hooks"] == 0
    assert (tmp_path / "tournament.html").read_text().count("data:image/png") == 3


def test_results_follow_from_the_seed_and_not_from_the_processes(tournament):
    words = "--bots veteran,veteran --mode ctf --rounds 2 --seconds 4 --json"
    alone = tournament(words)[1]
    assert alone == tournament(words, "--jobs", "2")[1] != tournament(words, "--seed", "1")[1]
    assert {line["bot"] for line in json.loads(alone)["bots"]} == {"veteran", "veteran 2"}


def test_a_bots_name_stays_text(tournament, tmp_path):
    (tmp_path / "a&b.yaml").write_text("extends: dummy\n")
    _, out, _ = tournament("--bots a&b.yaml,dummy --rounds 1 --seconds 1")
    page = (tmp_path / "tournament.html").read_text()
    assert "a&amp;b" in page and "a&b" not in page and "a&b" in out and "0-1-0" in out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--bots ace", "from 2 to"),
        ("--bots ace,vetran", "veteran"),
        ("--size 2", "--mode tdm"),
        ("--rounds 99999", "limit"),
        ("--html .", "folder"),
    ],
)
def test_a_mistake_is_named_and_the_last_report_is_kept(tournament, tmp_path, words, message):
    (tmp_path / "tournament.html").write_text("last")
    status, _, errors = tournament(words)
    assert status == 1 and message in errors and (tmp_path / "tournament.html").read_text() == "last"


def test_each_pair_plays_each_seed_from_both_ends():
    bots = {name: content().seat(name) for name in ("ace", "casual", "rookie")}
    bouts = round_robin(bots, {"grove": content().rules("grove", "dm")}, rounds=4, size=1, seed=0)
    played = {(bout.sides, bout.seed) for bout in bouts}
    assert len(played) == 12 and all((sides[::-1], seed) in played for sides, seed in played)
    assert all(tuple(seat.bot for seat in bout.config.seats) == bout.sides for bout in bouts)


def test_three_wins_in_four_are_worth_191_points():
    better, worse = ratings(np.array([[0, 7500], [2500, 0]]))
    assert better.value - worse.value == pytest.approx(190.8, abs=0.2) and better.value + worse.value == pytest.approx(
        3000
    )


def test_a_clean_sweep_has_finite_ratings_in_order():
    found = ratings(np.triu(np.full((5, 5), 100), 1))
    assert found == sorted(found, reverse=True) and all(-2000 < low < value < high < 5000 for value, low, high in found)


def test_intervals_hold_the_true_rating_about_95_times_in_100():
    true, chance, held = np.array([1350, 1500, 1650]), np.random.default_rng(1), []
    for _ in range(30):
        wins = np.triu(chance.binomial(30, 1 / (1 + 10 ** ((true - true[:, None]) / 400))), 1)
        found = ratings(wins + np.tril(30 - wins.T, -1))
        held += [low <= rating <= high for rating, (_, low, high) in zip(true, found, strict=True)]
    assert 0.88 <= np.mean(held) < 1


def test_the_interval_of_a_win_rate_is_wilsons():
    assert wilson(0.7, 100) == pytest.approx((0.7, 0.6042, 0.7811), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
