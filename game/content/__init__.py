"""Finds, reads, inherits, checks and writes YAML. The only importer of yaml."""

from game.content.catalogue import DEFAULT_MAPS, Content, load_content
from game.content.documents import dump_yaml, read_spec, read_yaml, write_yaml
from game.content.problems import ContentError, Problem

__all__ = [
    "DEFAULT_MAPS",
    "Content",
    "ContentError",
    "Problem",
    "dump_yaml",
    "load_content",
    "read_spec",
    "read_yaml",
    "write_yaml",
]
