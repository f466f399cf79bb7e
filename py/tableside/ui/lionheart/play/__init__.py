"""Draw the Play tab, and its dialogs."""
