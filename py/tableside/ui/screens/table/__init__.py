"""Draw the GM screen."""
