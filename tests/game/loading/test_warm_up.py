import subprocess
import sys

from game.common.paths import DATA
from game.loading.warm_up import warm_up

PLAY_AND_LIST_COMPILES = """
from numba.core import event
from game.loading.warm_up import warm_up
from tools import cli

with event.install_recorder("numba:compile") as compiles:
    warm_up()
    cli.main(["sim", "--seconds", "5", "--seed", "1", "--bots", "ace,regular,classic"])
assert not compiles.buffer, compiles.buffer[0][1].data
"""


def test_nothing_is_compiled_once_some_process_has_warmed_up():
    warm_up()
    done = subprocess.run([sys.executable, "-c", PLAY_AND_LIST_COMPILES], cwd=DATA.parent, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
