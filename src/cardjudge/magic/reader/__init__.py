"""The Oracle text reader: it compiles rules text into the vocabulary, a whole ability or none of it."""

from cardjudge.magic.reader.card import read_card

__all__ = ["read_card"]
