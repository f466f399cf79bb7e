"""Draw the Spells tab, and cast spells."""
