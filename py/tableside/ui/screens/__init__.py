"""Draw the screens, a module or a folder for each route, and the frame around them all."""
