"""The parts of the map editor's screen. Its model is in game.editor."""
