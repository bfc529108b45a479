"""Hosting a Turing test, and taking part in one."""
