"""The evening that is being played, and the journal of those that are over."""
