"""Lionheart on screen."""
