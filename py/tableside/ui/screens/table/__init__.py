"""The GM screen."""
