"""The example of a bot with a look, lines and someone to follow; and mistakes in such a file."""

from math import dist

import pytest

from components.events import Said
from game.content import load_content
from tests.rigs.bots import BotMatch, hall
from tools.reference import DOCS

MOD = DOCS / "examples/mods/bodyguard"


def test_the_bodyguard_has_nothing_to_mend(godash):
    assert godash("check", MOD, "--strict") == (0, "")


def test_the_bodyguard_comes_to_your_side_and_shoots_whoever_is_near():
    picture = hall("#.r" + "." * 60 + "r.........b.#")
    scene = BotMatch(picture, {0: load_content([MOD]).bot("bodyguard")}, teams=True)
    scene.wait(12)
    assert dist(scene.fighters[0].position, scene.fighters[1].position) <= 6
    assert scene.snapshot.players[0].hits > 0
    assert scene.seen(Said)[0].text == "Right behind you."


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("colour: #ff0000", "in quotes"),
        ("colour: greenish", "must be a colour"),
        ("crest: crest_crwn", "crest_crown"),
        ("lines: {kils: Got you}", "did you mean `kill`"),
        (f"lines: {{kill: {'a' * 61}}}", "60 letters"),
    ],
)
def test_a_mistake_in_a_look_or_a_line_is_explained(godash, mod, line, message):
    mod.write("bots/mine.yaml", f"extends: regular\n{line}\n")
    status, out = godash("check", mod.folder)
    assert status == 1
    assert message in out
