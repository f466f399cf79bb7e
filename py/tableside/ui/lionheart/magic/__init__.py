"""The Spells tab, and casting."""
