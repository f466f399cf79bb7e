"""Pasted stat blocks. `reading` is the way in, and the rest each read one part."""
