"""The library, in the forms that take from it and keep things in it."""
