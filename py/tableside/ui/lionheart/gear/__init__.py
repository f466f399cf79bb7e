"""The Gear tab, and adding to it."""
