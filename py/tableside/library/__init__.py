"""Packs, what a game's catalogue offers, and the starter packs as data."""
