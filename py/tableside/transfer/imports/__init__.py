"""What an import will do to a device."""
