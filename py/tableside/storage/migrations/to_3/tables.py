"""Pass tables and encounters on, since format 3 reads them as they were."""

from ..unchecked import Document


def table(data: Document) -> Document:
    """Return a table unchanged."""
    return data


def encounters(data: Document) -> Document:
    """Return encounters unchanged."""
    return data
