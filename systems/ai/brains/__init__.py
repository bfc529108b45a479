"""Brains: engines that run YAML over a library of named conditions and actions.

A decorated function joins the library when its module is imported, so the game's own are imported here.
"""

from systems.ai.brains import actions, adaptive, conditions, fsm, mirror, tree

__all__ = ["actions", "adaptive", "conditions", "fsm", "mirror", "tree"]
