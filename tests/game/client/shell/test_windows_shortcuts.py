"""Against a stand-in for Windows' settings, which Wine does not keep."""

import pytest

from game.client.shell.platforms.windows_shortcuts import ShiftShortcuts

GET = {0x3A: "sticky", 0x32: "filter"}
SET = {0x3B: "sticky", 0x33: "filter"}
SIZES = {"sticky": 8, "filter": 24}
AS_INSTALLED = 0x1FE
IN_USE = AS_INSTALLED | 1
NO_SHORTCUT = AS_INSTALLED & ~4


def shortcuts_over(flags):
    def system_parameters(action, size, state, saving):
        assert size == state[0] == SIZES[(GET | SET)[action]]
        assert not saving
        if action in GET:
            state[1] = flags[GET[action]]
        else:
            flags[SET[action]] = state[1]

    return ShiftShortcuts(system_parameters)


@pytest.mark.parametrize(
    ("before", "in_play"), [(AS_INSTALLED, NO_SHORTCUT), (IN_USE, IN_USE), (NO_SHORTCUT, NO_SHORTCUT)]
)
def test_only_the_shortcut_of_an_unused_feature_is_switched_off_and_it_comes_back(before, in_play):
    flags = {"sticky": before, "filter": before}
    shortcuts = shortcuts_over(flags)
    shortcuts.switch_off()
    shortcuts.switch_off()
    assert flags == {"sticky": in_play, "filter": in_play}
    shortcuts.restore()
    assert flags == {"sticky": before, "filter": before}
