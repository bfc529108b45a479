"""Generators of the game's pictures and sounds. `python -m tools.assets` writes them all to data/."""
