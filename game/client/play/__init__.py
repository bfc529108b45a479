"""A match on screen, whatever its source: controls, HUD and results."""
