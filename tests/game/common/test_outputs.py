import os
from pathlib import Path

import pytest

from components.errors import UserError
from game.common.outputs import Output, OutputKind, check_outputs, head_of

NOTE = OutputKind("an earlier note", lambda path: head_of(path).startswith(b"NOTE"))


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def check(*names, inputs=(), force=False):
    check_outputs([Output(Path(name), NOTE) for name in names], map(Path, inputs), force)


def another_name_for(name, route):
    if route == "symbolic link":
        Path("link").symlink_to(name)
        return "link"
    if route == "hard link":
        Path("link").hardlink_to(name)
        return "link"
    if route == "linked folder":
        Path("link").symlink_to(".")
        return f"link/{name}"
    return {"same": name, "absolute": Path(name).absolute(), "missing folder": f"missing/../{name}"}[route]


LINKS = [pytest.param(route, marks=pytest.mark.posix) for route in ("symbolic link", "linked folder")]
ROUTES = ["same", "absolute", "missing folder", *LINKS]


@pytest.mark.parametrize("text", ["NOTE from before", ""])
def test_an_earlier_output_or_an_empty_file_may_be_replaced(text):
    Path("a").write_text(text)
    check("a")


@pytest.mark.parametrize("route", ROUTES)
def test_any_other_file_needs_force(route):
    Path("a").write_text("by hand")
    name = another_name_for("a", route)
    with pytest.raises(UserError, match="not an earlier note; give another name, or --force"):
        check(name)
    check(name, force=True)


@pytest.mark.parametrize("route", [*ROUTES, "hard link"])
def test_not_even_force_replaces_an_input(route):
    Path("a").write_text("NOTE")
    with pytest.raises(UserError, match="reads that file"):
        check(another_name_for("a", route), inputs=["a"], force=True)


@pytest.mark.parametrize("route", ROUTES)
def test_two_outputs_cannot_share_a_file_that_is_not_there_yet(route):
    with pytest.raises(UserError, match="two outputs"):
        check("a", another_name_for("a", route), force=True)


def test_one_output_cannot_be_the_folder_of_another():
    with pytest.raises(UserError, match="two outputs"):
        check("a", "a/b")


def test_a_folder_is_refused():
    with pytest.raises(UserError, match="is a folder"):
        check(".", force=True)


def test_a_path_through_a_file_is_refused():
    Path("a").write_text("NOTE")
    with pytest.raises(UserError, match="a is not a folder"):
        check("a/b/c")


@pytest.mark.posix
def test_devices_and_pipes_are_let_through_unread():
    os.mkfifo("pipe")
    check("pipe", os.devnull, os.devnull)


def test_checking_leaves_nothing_behind(tmp_path):
    check("new/folder/a")
    assert list(tmp_path.iterdir()) == []
