"""Copy characters from paper, and correct what was typed."""
