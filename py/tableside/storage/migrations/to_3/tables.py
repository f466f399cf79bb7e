"""Tables and encounters."""

from ..unchecked import Document


def table(data: Document) -> Document:
    return data


def encounters(data: Document) -> Document:
    return data
