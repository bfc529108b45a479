"""Noticing what an opponent tends to do, and acting on it."""
