"""Dice and rules for the tabletop games Lionheart and LiMa."""
