"""Hosting, joining and playing on a server."""
