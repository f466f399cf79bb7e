"""Draw the sections and dialogs that every game, or several screens, share."""
