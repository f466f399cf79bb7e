"""Show, edit and paste the library's Lionheart creatures."""
