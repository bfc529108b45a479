"""The report of a Turing test."""
