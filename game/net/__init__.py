"""Online play. Nothing here reads a clock or a socket but sockets, discovery and hosting."""
