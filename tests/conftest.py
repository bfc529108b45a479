import os

import pytest
from hypothesis import settings

from game.content import load_content

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"no test may be skipped in CI: {report.longrepr}"
    return report
