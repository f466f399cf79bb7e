"""Draw the library: packs of races, classes, effects, items, skills, spells and creatures."""
