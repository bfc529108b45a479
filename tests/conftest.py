import os
import sys

import pytest
from hypothesis import settings

from game.content import load_content

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

RUNS_HERE = {"posix": os.name == "posix", "linux": sys.platform == "linux"}  # by marker


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own folders, or any network but loopback."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GODASH_HOME", str(folder))
    monkeypatch.setenv("GODASH_LOCAL_ONLY", "1")
    return folder


@pytest.fixture
def content(home):
    return load_content()


@pytest.fixture
def _no_search_for_breakage(monkeypatch):
    """That is most of what checking a small mod costs, and it has tests of its own."""
    monkeypatch.setattr("game.content.checker.breakages", lambda *_: {})


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    """Tests for other systems are left out, rather than skipped."""
    items[:] = [item for item in items if all(RUNS_HERE.get(mark.name, True) for mark in item.iter_markers())]
    for item in items:
        if "display" in item.fixturenames:
            item.add_marker("window")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"no test may be skipped in CI: {report.longrepr}"
    return report
