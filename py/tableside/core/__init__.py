"""What every game shares: limits, refusals, explained numbers, effects and the character."""
