"""What differs between the systems, one module for each. They use pyglet's private parts, so its version is held."""
