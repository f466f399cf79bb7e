"""Turn state into HTML, and handle taps on its controls."""
