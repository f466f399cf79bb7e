"""Draw the dice tray."""
