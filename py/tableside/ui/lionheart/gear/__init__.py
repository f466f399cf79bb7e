"""Draw the Gear tab, and add to it."""
