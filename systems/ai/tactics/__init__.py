"""What a bot can work out about a map, a weapon, a course or its team. A Mind is made of these."""
