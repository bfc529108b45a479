import pytest

from game.trials.identity import trial_key
from game.trials.trial import lay_out
from tests.rigs.trials import TRACK, rules_of

POOL = TRACK.replace("  ..............................\n  .S", "  ....~~........................\n  .S")


@pytest.fixture
def key(content, tmp_path):
    def of(text=TRACK, mode="extends: race"):
        (tmp_path / "mode.yaml").write_text(mode)
        return trial_key(rules_of(content, tmp_path, text, tmp_path / "mode.yaml"))

    return of


@pytest.mark.parametrize(
    "text",
    [
        TRACK.replace("meadow", "frost"),
        TRACK.replace("Track", "Another\ndescription: New\ncourse: 3"),
        f"# A comment\n{TRACK}",
        "\ufeff" + TRACK.replace("\n", "\r\n"),
        TRACK.replace(".S..+", "LS..+"),
        TRACK.replace(".S..+", ".S.+."),
        TRACK.replace("#", "W").replace("L: lantern", "W: solid"),
        TRACK.replace("[1, 2]", "[1, 2], hill: [2]"),
        TRACK + "tuning: {gravity: 39}",
    ],
)
def test_what_is_only_seen_keeps_a_record(key, text):
    assert key(text) == key()


@pytest.mark.parametrize(
    "text",
    [
        TRACK.replace("..1..", "#.1.."),
        TRACK.replace("####\n", "###X\n"),
        TRACK.replace(".S..", "..S."),
        TRACK.replace("[1, 2]", "[2, 1]"),
        TRACK.replace("2.....", ".2...."),
        TRACK + "tuning: {run_speed: 15.7}",
        TRACK.replace("L: lantern", "L: land_mine").replace(".S..", ".S.L"),
        POOL,
    ],
)
def test_what_can_change_a_time_makes_another_trial(key, text):
    assert key(text) != key()


def test_a_tiles_figures_count_and_its_colour_does_not(key):
    assert key(POOL + "tile_kinds: {water: {colour: red}}") == key(POOL)
    assert key(POOL + "tile_kinds: {water: {drag: 1}}") != key(POOL)


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        ("name: Sprint\nround_limit: 2\nrules: {pass: null}", True),
        ("zones: {checkpoint: {colour: red}}", True),
        ("zones: {checkpoint: {width: 9}}", False),
        ("tuning: {dashes: 3}", False),
        ("rules: {boost: {each: entry(checkpoint), do: 'effect(speed, 2)'}}", False),
        ("rules: {lift: {each: entry(checkpoint), for: airborne, do: push}}", False),
        ("dry_reload: 1", False),
    ],
)
def test_a_mode_counts_where_it_acts_on_the_runner(key, change, is_kept):
    assert (key(mode=f"extends: race\n{change}") == key()) == is_kept


CHARGED = """\
extends: race
counters: {charge: {start: 1}}
rules:
  charge: {each: second, do: 'add(charge, 2)'}
  lift: {each: entry(checkpoint), do: ['push(up=charge)', 'tell("Up")']}
"""


@pytest.mark.parametrize(
    ("old", "new", "is_kept"), [("start: 1", "start: 9", False), ("charge, 2", "charge, 9", False), ("Up", "Off", True)]
)
def test_a_counter_counts_once_it_decides_what_is_done_to_the_runner(key, old, new, is_kept):
    assert (key(mode=CHARGED.replace(old, new)) == key(mode=CHARGED)) == is_kept


def test_a_mod_that_changes_the_blast_of_a_thing_on_the_map_makes_another_trial(key, home):
    mod = home / "mods/powder"
    for folder in ("things", "weapons"):
        (mod / folder).mkdir(parents=True)
    (mod / "things/keg.yaml").write_text("components: {health: {}, explodes: {weapon: grenade}}")
    with_keg = TRACK.replace("L: lantern", "L: keg").replace(".S..", ".S.L")
    usual = key(with_keg)
    (mod / "weapons/grenade.yaml").write_text("extends: grenade\nblast_push: 70")
    assert key(with_keg) != usual


def test_a_mod_that_changes_the_usual_tuning_makes_another_trial(key, home):
    usual = key()
    (home / "mods/moon/tuning").mkdir(parents=True)
    (home / "mods/moon/tuning/default.yaml").write_text("extends: default\ngravity: 20")
    assert key() != usual


def test_a_record_keeps_its_checkpoints_where_the_map_marks_none(content, tmp_path):
    unmarked = TRACK.replace("zones: {checkpoint: [1, 2]}\n", "").replace("1", ".").replace("2", ".")
    rules = rules_of(content, tmp_path, unmarked)
    placed = lay_out(rules)
    kept = lay_out(rules, [(20, 1, 2, 3)])
    assert len(placed.checkpoints) == 5
    assert kept.checkpoints == ((20, 1, 2, 3),)
    assert kept.key == placed.key
