"""The journal, and ending an evening."""
