"""Play Lionheart at the GM's table: attacks, copies and rewards."""
