"""Make a character, and correct how they were made."""
