"""Define what a character holds besides the chapter's own facts, and rolls as they are kept."""
