"""Copying from paper, and correcting what was typed."""
