"""Handle classes that know their own rules: what they owe, suggest and offer.

All are stand-ins.
"""
