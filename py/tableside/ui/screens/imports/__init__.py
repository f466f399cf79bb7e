"""Import files and codes, with a preview first."""
