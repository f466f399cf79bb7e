"""Draw Lionheart's screens and dialogs."""
