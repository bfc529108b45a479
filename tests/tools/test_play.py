import pytest

from game.content import load_content
from tools.cli import build_parser, main
from tools.commands.play import plan_from


def plan(*words):
    return plan_from(build_parser("play").parse_args(["play", *words]), load_content())


def test_the_player_evens_the_teams():
    chosen = plan("--mode", "ctf")
    assert [chosen.side, *(seat.team for seat in chosen.bots)] == ["blue", "red", "blue", "red"]


def test_a_reload_keeps_the_options_and_reads_a_bot_given_by_path(tmp_path):
    bot = tmp_path / "mine.yaml"
    bot.write_text("extends: casual\nname: Before\n")
    before = plan("--bots", str(bot), "--seconds", "7")
    bot.write_text("extends: casual\nname: After\n")
    after = before.reload(load_content())
    assert (after.bots[0].spec.name, after.played_rules.mode.time_limit) == ("After", 7)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["--map", "belfry", "--mode", "ctf"], "no flags"),
        (["--team", "red"], "no teams"),
        (["--bots", "ace," * 16], "no seat for you"),
    ],
)
def test_a_match_that_cannot_be_is_refused_before_a_window_opens(capsys, words, advice):
    assert main(["play", *words]) == 1
    assert advice in capsys.readouterr().err
