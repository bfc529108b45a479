"""Pieces of reports: self-contained HTML pages, charts, heat maps and tables."""
