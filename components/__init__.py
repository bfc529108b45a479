"""Plain data: what things are, never what they do."""
