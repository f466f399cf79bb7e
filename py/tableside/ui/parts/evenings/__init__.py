"""Treasure, and saving what an evening is to remember."""
