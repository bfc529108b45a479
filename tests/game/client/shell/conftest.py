import sys

import pytest

ONLY_ON = {"test_windows.py": "win32", "test_x11.py": "linux", "test_mac.py": "linux"}
collect_ignore = [name for name, system in ONLY_ON.items() if system != sys.platform]


@pytest.fixture
def probe(driver):
    from tests.rigs.probe import Probe

    return driver.show(Probe(driver.app))
