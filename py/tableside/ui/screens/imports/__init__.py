"""Importing, with a preview first."""
