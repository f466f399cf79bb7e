"""Save what a rule has done, with all that follows from its events."""
