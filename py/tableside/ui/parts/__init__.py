"""The parts of a character sheet that every game has."""
