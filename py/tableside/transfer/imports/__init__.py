"""Plan what an import will do to a device."""
