"""Build, serve and measure the site."""
