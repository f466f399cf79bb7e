"""Spells and their slots. All of it is a stand-in."""
