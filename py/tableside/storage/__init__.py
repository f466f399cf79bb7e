"""The device's store: the format, migrations, undo and the log."""
