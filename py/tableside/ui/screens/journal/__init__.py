"""Draw the journal, and end an evening."""
