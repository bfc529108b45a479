"""A refusal points to what its writer wanted."""

import pytest

TILES = "tiles: |\n  .S.\n  ###\n"


@pytest.mark.parametrize(
    ("kind", "text", "advice"),
    [
        ("bots", "extends: regular\ntactics:\ngreed: 2", "it belongs under `tactics`"),
        ("bots", "{extends: regular, senses: {chatter: 1}}", "at the top of the file"),
        ("bots", "{extends: regular, damage: 2}", "other kinds of file (weapons/)"),
        ("modes", "air_jumps: 3", "it belongs under `tuning`"),
        ("modes", "speed: 30", "did you mean `run_speed`, under `tuning`?"),
        ("modes", "bleed: {each: second, do: hurt}", "it belongs under `rules`"),
        ("modes", "score_limit: none", "0 means no limit"),
        ("modes", "tuning: {gravity: 0.5}", "The default is 39"),
        ("weapons", "cooldown: 2", "did you mean `delay`?"),
        ("weapons", "ammo: -1", "0 means that it never runs out"),
        ("weapons", "inherits: laser", "did you mean `extends`?"),
        ("weapons", "railgun: {damage: 5, delay: 1}", "need no heading"),
        ("weapons", "colour: redd", "or a name such as `red`"),
        ("things", "health: {points: 5}", "it belongs under `components`"),
        ("brains", "root: {do: explore, when: always}", "it belongs under `nodes`"),
        ("maps", TILES.replace("###", "###  # the floor"), "no comment can stand among them"),
        ("maps", TILES + "legend: {x: lava}", "choose from air, "),
    ],
)
def test_the_message_says_how_to_mend_it(mod, kind, text, advice):
    [problem] = mod.problems(kind, text)
    assert advice in problem
