from textwrap import dedent, indent

import pytest

GROUNDED = "{jump_speed: 0, air_jumps: 0, dashes: 0, hook_length: 0}"


@pytest.fixture
def warnings(godash, mod):
    """Each as `line:column: warning: text`. The first row is on line 3, from column 3."""

    def check(picture, tuning="{}"):
        rows = indent(dedent(picture).strip(), "  ")
        file = mod.write("maps/m.yaml", f"tuning: {tuning}\ntiles: |\n{rows}")
        status, out = godash("check", file)
        assert status == 0
        return [line.removeprefix(f"{file}:") for line in out.splitlines()]

    return check


def test_the_games_own_data_has_nothing_to_mend(godash):
    assert godash("check", "--strict") == (0, "")


def test_spawns_over_spikes_and_over_nothing(warnings):
    spikes, void = warnings("""
        .S..S..S..S.
        ............
        ####^##.##=#
    """)
    assert spikes.startswith("3:7: warning:")
    assert "deadly ground" in spikes
    assert void.startswith("3:10: warning:")
    assert "out of the map" in void


def test_an_item_out_of_reach_under_the_maps_own_tuning(warnings):
    shelf = """
        .......+
        ......##
        ........
        .S......
        ########
    """
    assert warnings(shelf) == []
    (warning,) = warnings(shelf, GROUNDED)
    assert warning.startswith("3:10: warning: no route from a spawn reaches this `health`")


def test_each_pit_with_no_exit_is_named_once(warnings):
    found = warnings(
        """
        ............S...........................
        ..####################################..
        ..####################################..
        ########################################
        """,
        GROUNDED,
    )
    assert [line.split(":")[0] for line in found] == ["5", "5"]
    assert all("no exit" in line for line in found)


def test_a_wall_through_a_flag_map(warnings):
    found = "\n".join(warnings("R.r..#..b.B\n###########"))
    assert "join the two parts" in found
    assert "red has no route" in found
    assert "blue has no route" in found


def test_unequal_flag_routes(warnings):
    even = """
        Rr........................................................bB
        ############################################################
    """
    uneven = """
        Rr.............................b...........................B
        ############################################################
    """
    assert warnings(even) == []
    (warning,) = warnings(uneven)
    assert "unequal flag routes: a capture takes red" in warning


def test_a_spawn_in_a_closet_has_one_warning(warnings):
    (warning,) = warnings("""
        ##########################
        #S...................#.S.#
        ##########################
    """)
    assert warning.startswith("4:26: warning: this spawn is walled off from the main arena, so it is not used")


def test_a_spawn_in_a_pit_has_one_warning(warnings):
    (warning,) = warnings(
        """
        S...................
        XXXXXXXXXXXXXXXXX...
        XXXXXXXXXXXXXXXXX...
        XXXXXXXXXXXXXXXXX...
        XXXXXXXXXXXXXXXXX.S.
        XXXXXXXXXXXXXXXXXXXX
        """,
        GROUNDED,
    )
    assert warning.startswith("7:21: warning: this spawn is in a pit or pen with no way out, so it is not used")


def test_a_bad_spawn_that_must_serve_is_not_called_unused(warnings):
    assert "falls out of the map; put ground below" in warnings("S..\n.##")[0]


@pytest.mark.parametrize(
    ("row", "places"),
    [
        ("R....b....r....B", ["3:8", "3:13"]),
        ("R.r.r.......r.bB", ["3:15"]),
        ("R.r....br....b.B", []),
        ("R.S..........S.B", []),
    ],
    ids=["crossed", "one stray", "forward spawns", "neutral"],
)
def test_spawns_by_the_enemys_flag(warnings, row, places):
    found = warnings(row + "\n" + "#" * len(row))
    assert [line.split(": ")[0] for line in found if "than to its own" in line] == places


@pytest.mark.parametrize(
    ("weapons", "row", "warned"),
    [
        ("[laser]", "S.+...", True),
        ("[laser]", "S...#l", True),
        ("[laser]", "S.g...", False),
        ("[laser, blaster]", "S.....", False),
        ("[]", "S.....", False),
    ],
)
def test_weapons_that_run_out_with_no_more_in_reach(godash, mod, weapons, row, warned):
    _, out = godash("check", mod.write("maps/m.yaml", f"weapons: {weapons}\ntiles: |\n  {row}\n  ######"))
    assert ("must wait for a reload" in out) == warned
