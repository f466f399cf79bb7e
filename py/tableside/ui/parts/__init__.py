"""Sections and dialogs that every game, or several screens, share."""
