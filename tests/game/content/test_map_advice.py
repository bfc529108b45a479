from textwrap import dedent, indent

import pytest

GROUNDED = "{jump_speed: 0, air_jumps: 0, dashes: 0, hook_length: 0}"


@pytest.fixture
def warnings(godash, mod):
    """Each as `line:column: warning: text`. The first row is on line 3, from column 3."""

    def check(picture, tuning="{}"):
        file = mod.write("maps/m.yaml", f"tuning: {tuning}\ntiles: |\n{indent(dedent(picture).strip(), '  ')}")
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
    assert spikes.startswith("3:7: warning:") and "deadly ground" in spikes
    assert void.startswith("3:10: warning:") and "out of the map" in void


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
    assert [line.split(":")[0] for line in found] == ["5", "5"] and all("no exit" in line for line in found)


def test_a_wall_through_a_flag_map(warnings):
    found = "\n".join(warnings("R.r..#..b.B\n###########"))
    assert "join the two parts" in found and "red has no route" in found and "blue has no route" in found


def test_unequal_flag_routes(warnings):
    floor = "\n" + "#" * 60
    assert warnings("Rr" + "." * 56 + "bB" + floor) == []
    (warning,) = warnings("Rrb" + "." * 56 + "B" + floor)
    assert "unequal flag routes: a capture takes red" in warning
