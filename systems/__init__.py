"""The rules of the game. Nothing here knows a window or a file format."""
