"""Each way in which YAML surprises people gives what they meant, or a message that names the cause."""

import pytest

from game.content import ContentError, dump_yaml, read_yaml, write_yaml

FLOOR = "tiles: |\n  .S.\n  ###\n"


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("name: no", "name", "no"),
        ("name: Off", "name", "Off"),
        ("name: null", "name", "null"),
        ("name: 1.10", "name", "1.10"),
        ("name: 007", "name", "007"),
        ("name: 2024-13-45", "name", "2024-13-45"),
        ("name: 1:30", "name", "1:30"),
        ("name: =", "name", "="),
        ("damage: 1e3", "damage", 1000),
        ("damage: 1.0e3", "damage", 1000),
        ("damage: 010", "damage", 10),
        ("damage: 09", "damage", 9),
        ("damage: 000123", "damage", 123),
        ("damage: '12'", "damage", 12),
        ("damage:\t12\t", "damage", 12),
        ("damage:\xa012\xa0", "damage", 12),
        ("name: Cafe\u0301", "name", "Café"),
        ("sprite: \uff4caser", "sprite", "laser"),
        ("gravity: -.5", "gravity", -0.5),
        ("click_delay: ~", "click_delay", None),
        ("Blast Radius : 2", "blast_radius", 2),
        ("behaviour: Beam", "behaviour", "beam"),
        ("sprite: Laser.png", "sprite", "laser"),
        ("---\ndamage: 3\n...\n", "damage", 3),
        ("format: 1\ndamage: 3", "damage", 3),
    ],
)
def test_a_value_is_read_as_it_was_meant(mod, line, key, value):
    assert getattr(mod.read("weapons", line), key) == value


@pytest.mark.parametrize(
    ("word", "truth"), [("no", False), ("Off", False), ("yes", True), ("ON", True), ("True", True)]
)
def test_a_switch_takes_the_usual_words(mod, word, truth):
    assert mod.read("modes", f"teams: {word}").teams is truth


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("damage: yes", "1:9", "whole number (0 to 1000 points), not `yes`"),
        ("damage: true", "1:9", "whole number"),
        ("damage: 2.5", "1:9", "whole number"),
        ("damage: 2000", "1:9", "give 0 to 1000 points"),
        ("damage:", "1:8", "not empty"),
        ("delay: 1,5", "1:8", "with a point"),
        ("delay: 1:30", "1:8", "plain seconds"),
        ("delay: 0.5s", "1:8", "no unit"),
        ("delay: .nan", "1:8", "must be a number"),
        ("delay: .inf", "1:8", "must be a number"),
        ("delay: nan", "1:8", "must be a number"),
        ("delay: 1e999", "1:8", "must be a number"),
        ("damage: " + "9" * 5000, "1:9", "whole number"),
        ("colour: #ff0000", "1:8", '"#ff0000" in quotes'),
        ("colour: reddish", "1:9", '"#ff8800"'),
        ("behaviour: beem", "1:12", "did you mean `beam`?"),
        ("damge: 3", "1:1", "did you mean `damage`?"),
        ("on: 3", "1:1", "unknown key `on`"),
        ("damage:1", "1:1", "space after the colon"),
        ("damage:1\nammo: 2", "1:7", "space after this colon"),
        ("ammo: 2\ndamage:1\nslot: 1", "2:1", "space after the colon"),
        ("ammo: 2\nammo: 3", "2:1", "already given on line 1"),
        ("ammo: 2\nAmmo: 3", "2:1", "duplicate key"),
        ("ammo: 2\n\tslot: 3", "2:1", "tab"),
        ('name: "C:\\Users\\x"', "1:12", "backslash"),
        ('name: "open\nammo: 2', "1:7", "never closed"),
        ("name: Gun: the sequel", "1:10", "in quotes"),
        ("```yaml\nammo: 2\n```", "1:1", "Markdown fence"),
        ("", "1:1", "empty"),
        ("# all\n# comments", "1:1", "empty"),
        ("- ammo: 2", "1:1", "not a list"),
        ("ammo: 2\n---\nammo: 3", "3:1", "second document"),
        ("name: &a [*a]", "1:11", "aliases"),
        ("name: !!python/object/apply:os.getcwd []", "1:7", "tags"),
        ("format: 2", "1:9", "update Go Dash"),
        ("name: Café".encode("cp1252"), "1:10", "UTF-8"),
        ("name: Gun".encode("utf-16-le"), "1:2", "UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_one_message_with_its_place_and_cause(mod, text, place, cause):
    (problem,) = mod.problems("weapons", text)
    assert problem.startswith(f"{place}: ")
    assert cause in problem


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("tiles: |\n     S\n  ####\n", "3:3", "indented less"),
        ("tiles: |\n     S\n  .###\n", "3:3", "indented less"),
        ("tiles: |\n  .S.\n###\n", "3:1", "indented less"),
        ("tiles: >\n  .S.\n  ###\n", "1:1", "`tiles: |`"),
        ("tiles:\n  .S.\n  ###\n", "1:1", "`tiles: |`"),
        ("tiles:\n  .S.\n  ###\n  ...\n", "4:3", "`tiles: |`"),
        ("tiles:\n  - .S.\n  - ###\n", "1:1", "`tiles: |`"),
        ("legend:\n  #: unhookable\n" + FLOOR, "2:3", '"#" in quotes'),
        ("legend:\n  z: air\n  # : unhookable\n" + FLOOR, "3:3", '"#" in quotes'),
        ("legend:\n  *: solid\n" + FLOOR, "2:4", "quotes"),
        ("legend:\n  z: platfrom\n" + FLOOR, "2:6", "did you mean `platform`?"),
        ("legend:\n  zz: solid\n" + FLOOR, "2:3", "one character"),
        ("tiles: |\n\n  .S.\n  #x#\n", "4:4", "did you mean `X`?"),
        ("tiles: |\n  .S\t.\n  ###\n", "2:5", "`.` for air"),
        ("tiles: |\n  ...\n  ###\n", "1:1", "no spawn"),
        ("tiles: |\n  .SB\n  ###\n", "2:5", "lone blue flag"),
        ("tiles: |\n  RSBB\n  ####\n", "2:5", "2 blue flags"),
        ("name: Empty", "1:1", "`tiles` is missing"),
    ],
)
def test_no_row_or_symbol_of_a_map_is_lost_in_silence(mod, text, place, cause):
    (problem,) = mod.problems("maps", text)
    assert problem.startswith(f"{place}: ")
    assert cause in problem


def test_rows_may_start_with_a_hash_or_with_air_and_be_followed_by_comments(mod):
    tiles = mod.read("maps", "tiles: |2\n     S\n  ####\n# a gap\nlegend: {1: solid, y: air}").tiles
    assert tiles == "   S\n####\n"


def test_a_symbol_may_stand_for_another(mod):
    assert mod.read("maps", "legend:\n  z: =\n  o: Red spawn\n" + FLOOR).legend == {"z": "platform", "o": "red_spawn"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(mod, encoding, newline):
    spec = mod.read("maps", f"name: Café\n{FLOOR}".replace("\n", newline).encode(encoding))
    assert spec.name == "Café"
    assert spec.tiles == ".S.\n###\n"


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("weapons", "name: " + "x" * 2**20, "1 MiB"),
        ("weapons", "name: " + "[" * 50 + "]" * 50, "40 deep"),
        ("weapons", "name: " + "[" * 30_000, "too deep"),
        ("weapons", "name: [" + "1," * 30_000 + "]", "20,000"),
        ("maps", "tiles: |\n" + f"  {'.' * 1000}\n" * 1000, "1000x1000"),
        ("maps", "tiles: |\n" + f"  {'S' * 100}\n" * 11, "over 1000"),
        ("maps", "tiles: |\n  S\n" + f"  {'=.' * 100}\n" * 51, "5,100 separate ledges"),
    ],
    ids=["size", "depth", "brackets", "values", "map", "items", "ledges"],
)
def test_input_past_a_limit_is_refused(mod, kind, text, cause):
    (problem,) = mod.problems(kind, text)
    assert cause in problem


def test_every_problem_is_listed_at_once_in_order(mod):
    problems = mod.problems("maps", "helth: 5\ntheme: frots\nweapons: [gun]\ntiles: |\n  .Q.\nname: a\nname: b")
    assert [problem.split(":")[0] for problem in problems] == ["1", "2", "3", "4", "5", "7"]


def test_a_message_carries_no_control_characters(mod):
    with pytest.raises(ContentError) as caught:
        mod.read("weapons", '"\\e[2J\\nx": 1')
    assert str(caught.value).isprintable()


def test_what_is_written_is_read_back(tmp_path):
    words = ["1e3", "010", "no", "tRue", "null", "", " a ", "#fff", "a: b", "é", "a\nb\n", "a\n"]
    value = {"words": words, "1": {"x": [{"y": None}], "again": words}, "n": [1, -2.5, 1e-9, True, False]}
    write_yaml(tmp_path / "a.yaml", value, comment="Two\nlines")
    assert read_yaml(tmp_path / "a.yaml") == value
    assert dump_yaml({"tiles": "#.\n##\n"}) == "tiles: |\n  #.\n  ##\n"


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("modes", "rules:\n  Hold: {each: kill, do: score(1)}\n  hold: {each: kill, do: score(5)}"),
        ("themes", "tiles:\n  Solid: crate\n  solid: ball"),
        ("bots", "tactics:\n  weapons: {Laser: 2,\n  laser: 0}"),
    ],
)
def test_two_names_that_differ_only_in_case_get_a_warning(mod, kind, text):
    (warning,) = mod.warnings(kind, text)
    assert warning.startswith("3:3: ")
    assert "on line 2; rename or remove one" in warning
