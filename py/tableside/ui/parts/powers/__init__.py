"""Show the one card with which any power is used, on a sheet and at the table."""
