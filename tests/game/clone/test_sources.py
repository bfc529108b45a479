import multiprocessing

import pytest

from components.errors import UserError
from game.clone.background import fit_in_subprocess
from game.clone.sources import matches_played_here, without_scraps
from game.common.tasks import Cancelled
from game.replay import library
from tests.rigs.replays import brawl, record
from tools.cli import main


def played(name, ticks=None, repeats=1, viewer=0, **mode):
    """Saves a replay of the first `ticks` of a brawl, or of all of it."""
    rules, snapshots = brawl()
    path = library.folder() / f"{name}.gdreplay"
    return record(path, rules.with_mode(**mode), snapshots[:ticks] * repeats, viewer=viewer)


def finished():
    return played("finished")


def left_late():
    return played("left late", ticks=500, repeats=3)


def left_early():
    return played("left early", ticks=200)


def free_practice():
    return played("free", ticks=500, repeats=4, time_limit=0, score_limit=0, countdown=0)


def test_the_button_learns_from_the_players_own_matches_only():
    matches = {finished(), left_late()}
    left_early()
    free_practice()
    played("another player", viewer=1)
    (library.folder() / "damaged.gdreplay").write_text("?")
    assert set(matches_played_here("ada")) == matches


def test_naming_a_whole_folder_leaves_out_its_scraps():
    match = finished()
    assert without_scraps([left_early(), free_practice(), match]) == [match]


def test_free_practice_counts_when_no_match_is_named():
    free = free_practice()
    assert without_scraps([left_early(), free]) == [free]


def test_scraps_alone_are_refused():
    with pytest.raises(UserError, match="too short to learn from"):
        without_scraps([left_early()])


def test_the_command_says_what_it_left_out(capsys):
    main(["clone", str(finished()), str(left_early()), "--player", "Ada"])
    assert "Leaving out 1 replay" in capsys.readouterr().err


def test_calling_the_fitting_off_ends_its_process():
    def call_off(_share):
        raise Cancelled

    finished()
    others = set(multiprocessing.active_children())
    with pytest.raises(Cancelled):
        fit_in_subprocess("Ada", (), call_off)
    assert set(multiprocessing.active_children()) <= others
