"""The stored format, undo, the log, backups and share codes."""
