"""Creatures in the library."""
