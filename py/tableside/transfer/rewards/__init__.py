"""Carry rewards from the GM's copy to a character's owner."""
