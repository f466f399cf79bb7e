"""The pack format, and the starter packs."""
