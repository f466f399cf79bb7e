"""Backups, codes, copies and rewards."""
