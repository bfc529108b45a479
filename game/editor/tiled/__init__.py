"""Converts maps made in Tiled."""
