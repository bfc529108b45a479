// Put before the shaders that paint unhookable ground.
vec3 plate() { return first * (0.6 + 0.13 * over((zigzag((world.x + world.y) * 0.8) - 0.5) * 0.44)); }
