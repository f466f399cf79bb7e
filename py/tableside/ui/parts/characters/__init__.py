"""Handle what is done to a character as a whole, from their menu."""
