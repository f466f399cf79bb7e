"""Run the party, its battles and its group actions, across games."""
