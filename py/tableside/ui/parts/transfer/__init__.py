"""Backups, codes, copies and slips."""
