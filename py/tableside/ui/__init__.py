"""Views, which turn state into HTML, and the handlers behind their controls."""
