"""Python brains, and words for brains and rules. They come from installed packages, never from a mod."""

import logging
from functools import cache
from importlib.metadata import entry_points

GROUP = "godash.plugins"


@cache
def load_plugins() -> dict[str, str]:
    """Imports each module named in the group; its decorators do the rest. Gives the reason for each that failed."""
    failures = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            entry.load()
        except (Exception, SystemExit) as error:  # one that fails costs only itself
            text = f"The plug-in {entry.name} ({entry.value}) is left out, as importing it failed: {error!r}"
            logging.getLogger("godash.plugins").warning("%s", text)
            failures[entry.value] = text
    return failures
