"""The one movement function and the terrain queries under it."""
