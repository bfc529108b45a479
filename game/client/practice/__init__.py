"""Matches against bots on this machine, and the features that join in them."""
