"""Take things from the library, and keep things in it, from any form."""
