"""One frozen spec for each kind of YAML file."""
