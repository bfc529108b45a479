from textwrap import dedent

import pytest

from game.content import ContentError, load_content
from game.content.lint import warnings_for
from tools.cli import main


class Mod:
    """A mod folder to write files into."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(parents=True)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        raw = text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode()
        path.write_bytes(raw)
        return path

    @property
    def content(self):
        return load_content([self.folder], quiet=True)

    def read(self, kind, text):
        return self.content.get(kind, self.write(f"{kind}/it.yaml", text))

    def warnings(self, kind, text, name="it"):
        """Of a file with no error, each as `line:column: text`."""
        path = self.write(f"{kind}/{name}.yaml", text)
        library = self.content.library
        built = library.find(kind, path)
        found = (*built.warnings, *warnings_for(built, library))
        return [f"{each.place.line}:{each.place.column}: {each.text}" for each in found]

    def problems(self, kind, text):
        """Each as `line:column: text`."""
        with pytest.raises(ContentError) as caught:
            self.read(kind, text)
        return [f"{each.place.line}:{each.place.column}: {each.text}" for each in caught.value.problems]


@pytest.fixture
def new_mod(tmp_path):
    return lambda name: Mod(tmp_path / name)


@pytest.fixture
def mod(new_mod):
    return new_mod("mod")


@pytest.fixture
def godash(capsys):
    """Runs a command, and gives its exit status and standard output."""

    def run(*words):
        status = main([str(word) for word in words])
        return status, capsys.readouterr().out

    return run
