"""Provide what every game shares: limits, refusals, explained numbers, effects and characters."""
