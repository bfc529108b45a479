"""Finds, reads, inherits, checks and writes YAML. The only importer of yaml.

A file becomes a spec by way of `reader` (text to nodes), `inheritance` and `conform`, `references` and `validation`;
`building` takes it through them. `library` finds the files among the mods, and `catalogue` is what the game asks.
"""

from game.content.catalogue import DEFAULT_MAP, DEFAULT_MAPS, Content, default_map, load_content
from game.content.documents import dump_yaml, read_spec, read_yaml, write_yaml
from game.content.problems import ContentError, Problem

__all__ = [
    "DEFAULT_MAP",
    "DEFAULT_MAPS",
    "Content",
    "ContentError",
    "Problem",
    "default_map",
    "dump_yaml",
    "load_content",
    "read_spec",
    "read_yaml",
    "write_yaml",
]
