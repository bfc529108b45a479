"""Brains: engines that run YAML over a library of named conditions and actions."""
