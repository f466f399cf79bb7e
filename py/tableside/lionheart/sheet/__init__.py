"""Work out the stand-in d20 sheet: defences, totals, protection and common effects."""
