"""The phrase language that brains and modes are written in, such as `health_below(0.3) and not enemy_in_view`.

`words` describes what may be said, `reader` turns text into the `parts` of a phrase, and `running` makes them callable.
"""
