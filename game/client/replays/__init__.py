"""Listing and watching replays."""
