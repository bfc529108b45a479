"""Draws the world from rules, snapshots and events alone, so practice, replays and online play look the same."""

from game.client.scene.interpolation import position
from game.client.scene.landscape import Landscape
from game.client.scene.scene import Scene
from game.client.scene.scenery import scenery_of
from game.client.scene.themes import theme_of

__all__ = ["Landscape", "Scene", "position", "scenery_of", "theme_of"]
