"""Read pasted stat blocks. `reader` is the way in, and the rest each read one part."""
