"""Copies and their slips."""

from ..unchecked import Document


def character(data: Document) -> Document:
    return data


def letter(data: Document) -> Document:
    return data
