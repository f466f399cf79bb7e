"""Draw LiMa's screens and dialogs."""
