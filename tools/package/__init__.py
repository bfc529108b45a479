"""Builds the download: a folder that runs with no Python installed."""
