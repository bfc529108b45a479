"""Drills in the window: choosing one, a run, and its result."""
