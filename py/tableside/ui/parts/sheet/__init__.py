"""Draw the sections that every game's sheet has."""
