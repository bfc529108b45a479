import pytest

from tools.cli import main


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["sim", "--map", "grve"], "grove"),
        (["sim", "--bots", ",".join(["classic"] * 17)], "at most 16"),
        (["sim", "--map", "grove", "--mode", "ctf"], "flag"),
        (["nav", "no/such/file.yaml"], "file.yaml"),
    ],
)
def test_a_mistake_is_one_message_and_status_1(capsys, words, hint):
    assert main(words) == 1
    printed = capsys.readouterr()
    assert hint in printed.err
    assert not printed.out


@pytest.mark.parametrize("words", [["sim", "--seconds", "nan"], ["sim", "--seed", "-1"], ["nav"], ["fly"]])
def test_wrong_usage_is_status_2(words):
    with pytest.raises(SystemExit, match="2"):
        main(words)
