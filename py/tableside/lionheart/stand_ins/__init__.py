"""Supply races, classes, skills and arms, which the chapter relies on but does not give."""
