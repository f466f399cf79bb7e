"""Play spells and their slots. All of it is a stand-in."""
