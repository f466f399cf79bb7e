"""Store everything on the device: the format, migrations, undo and the log."""
