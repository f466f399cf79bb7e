"""Send things to other devices: backups, codes, copies and rewards."""
