"""Bots fitted to the way one player plays."""
