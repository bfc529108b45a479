"""The manual names only what exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link and image, as a file and an anchor."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_links_and_images_resolve(page):
    broken = [(file, at) for file, at in links(page) if not file.exists() or (at and at not in anchors(file))]
    assert broken == []


@each_page
def test_the_modules_and_source_paths_that_are_named_exist(page):
    text = page.read_text("utf-8")
    modules = [ROOT / name.replace(".", "/") for name in re.findall(r"-m (tools(?:\.\w+)*)", text)]
    assert [it for it in modules if not (it.with_suffix(".py").exists() or (it / "__main__.py").exists())] == []
    paths = re.findall(r"`((?:components|data|docs|game|systems|tests|tools)/[a-z0-9_/.-]*)`", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert {*ROOT.glob("docs/*.md"), *ROOT.glob("docs/images/**/*.*")} - linked == set()
