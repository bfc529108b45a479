"""Senses give a late, partial view of the match; memory keeps what they gave."""
