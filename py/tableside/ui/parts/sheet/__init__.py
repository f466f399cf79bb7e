"""The sections that every game's sheet has."""
