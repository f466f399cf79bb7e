"""The party, its battles and its group actions, across games."""
