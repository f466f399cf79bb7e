"""One module or folder for each route, and the frame around them all."""
