"""`godash` as a process, with a stand-in for the command."""

import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from game.common import crashes

ROOT = Path(__file__).parents[2]
TERMINATED = 128 + signal.SIGTERM
SCRIPT = """
import ctypes, os, signal, sys, threading, time
from game.common import paths
from game.common.files import replacing
from tools.process import run_program

def main():
{}
    return 0
sys.exit(run_program(main))
"""


def run(body, environment=(), **options):
    words = [sys.executable, "-c", SCRIPT.format(textwrap.indent(body, "    "))]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(words, cwd=ROOT, env=os.environ | dict(environment), text=True, timeout=60, **options)


def assert_ended_silently(done, status):
    assert done.returncode == status
    assert done.stderr == ""


@pytest.mark.parametrize("body", ["1 / 0", "t = threading.Thread(target=lambda: 1 / 0); t.start(); t.join()"])
def test_an_unexpected_error_is_logged_and_takes_one_line(home, body):
    said = run(body).stderr
    (log,) = (home / "logs").iterdir()
    assert str(log) in said
    assert said.count("\n") == 1
    assert "ZeroDivisionError: division" in log.read_text()


def test_the_log_goes_to_the_temporary_folder_if_home_cannot_take_it(home, tmp_path):
    home.write_text("not a folder")
    done = run("1 / 0", {"TMPDIR": str(tmp_path)})
    assert done.returncode == 1
    assert str(next(tmp_path.glob("*.log"))) in done.stderr


def test_only_the_latest_logs_are_kept(home):
    for number in range(crashes.LOGS_KEPT + 3):
        words = crashes.explain(ValueError(number))
    logs = sorted((home / "logs").iterdir())
    assert len(logs) == crashes.LOGS_KEPT
    assert str(logs[-1]) in words


@pytest.mark.posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_is_silent_and_leaves_no_draft(home, stop):
    body = f"with replacing(paths.home() / 'trace'):\n    signal.raise_signal({stop:d})"
    done = run(body, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL))  # a background job inherits it ignored
    assert_ended_silently(done, 128 + stop)
    assert list(home.iterdir()) == []


def test_a_stop_that_lands_in_a_callback_from_c_is_not_lost():
    done = run("ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGTERM))()\nwhile True: time.sleep(0.01)")
    assert_ended_silently(done, TERMINATED)


@pytest.mark.parametrize("size", [10, 100_000])
def test_a_reader_that_has_left_is_not_complained_of(size):
    reading, writing = os.pipe()
    os.close(reading)
    done = run(f"print('x' * {size})", {"PYTHONUNBUFFERED": ""}, stdout=writing)
    os.close(writing)
    assert_ended_silently(done, 1)


@pytest.mark.posix
def test_closed_streams_lead_nowhere():
    done = run("sys.stderr.write(sys.stdin.read()); os.dup(2); print()", preexec_fn=lambda: os.closerange(0, 3))
    assert done.returncode == 0


def test_text_that_the_terminal_cannot_show_is_escaped():
    assert run("print(chr(0x416))", {"PYTHONIOENCODING": "cp1252"}).stdout == "\\u0416\n"


def test_a_stop_waits_for_no_thread():
    done = run("threading.Thread(target=time.sleep, args=[600]).start(); signal.raise_signal(signal.SIGTERM)")
    assert_ended_silently(done, TERMINATED)


@pytest.mark.parametrize("ending", ["os._exit(9)", "signal.raise_signal(signal.SIGTERM)"])
def test_busy_workers_end_with_their_parent(ending):
    body = f"""
from functools import partial
from tools.workers import Worker
with Worker() as worker:
    worker.begin(partial(abs, -7))
    print(worker.result(), flush=True)
    worker.begin(partial(time.sleep, 600))
    {ending}"""
    assert run(body).stdout == "7\n"  # the output ends only when the worker, which shares it, has gone


def test_a_stop_waits_for_a_step_that_must_be_whole():
    body = """
from tools.process import stops_deferred
with stops_deferred():
    signal.raise_signal(signal.SIGTERM)
    print("inside")
print("after")"""
    done = run(body)
    assert done.returncode == TERMINATED
    assert done.stdout == "inside\n"


def test_a_stop_while_the_program_exits_prints_no_traceback():
    done = run("import atexit\natexit.register(signal.raise_signal, signal.SIGTERM)")
    assert_ended_silently(done, TERMINATED)
