"""Record the evening that is being played, and keep the journal of those that are over."""
