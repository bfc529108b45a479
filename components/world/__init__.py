"""The components that entities are made of. A new file here is found with no further mention."""
