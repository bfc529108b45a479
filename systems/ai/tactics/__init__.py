"""Know-how that every brain shares: whom to fight, with what, from where, and what is worth fetching."""
