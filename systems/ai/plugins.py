"""Python brains, conditions and actions. They come from installed packages, never from a mod."""

import logging
from functools import cache
from importlib.metadata import entry_points

GROUP = "godash.plugins"


@cache
def load_plugins() -> None:
    """Imports each module named in the group; its decorators do the rest. One that fails costs only itself."""
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            entry.load()
        except Exception as error:
            text = "The plug-in %s (%s) is left out, as importing it failed: %r"
            logging.getLogger("godash.plugins").warning(text, entry.name, entry.value, error)
