"""The Play tab, and its dialogs."""
