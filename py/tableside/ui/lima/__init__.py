"""LiMa on screen."""
