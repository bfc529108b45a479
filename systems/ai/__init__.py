"""Bots: senses, brains and hands."""
