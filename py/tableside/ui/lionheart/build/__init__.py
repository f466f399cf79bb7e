"""Making a character, and correcting how they were made."""
