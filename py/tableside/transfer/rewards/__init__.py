"""Things of record, on their way from the GM's copy to a character's owner."""
