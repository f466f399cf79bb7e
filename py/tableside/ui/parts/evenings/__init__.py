"""Draw the parts of an evening that several screens share."""
