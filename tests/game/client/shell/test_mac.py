"""Runs `on_a_simulated_mac.py`, which needs a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("chip", ["M1", "other"])  # pyglet has a loop for each
def test_the_window_on_a_simulated_mac(display, chip):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", Path(__file__).with_name("on_a_simulated_mac.py")],
        env=os.environ | {"SIMULATED_CHIP": chip},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
