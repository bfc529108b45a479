"""The map editor's model and the Tiled importer. Nothing here needs a window."""
