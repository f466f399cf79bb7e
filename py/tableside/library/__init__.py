"""Define packs and each game's catalogue, and hold the starter packs as data."""
