"""What `godash bench` times. Each part is a module with a generator `figures(run)`."""
