"""The grammar, a file for each kind of phrase. Importing this package registers every rule."""

from cardjudge.magic.oracle.rules import (
    abilities,
    amounts,
    changes,
    conditions,
    creation,
    deeds,
    doings,
    effects,
    entering,
    keywords,
    laws,
    moves,
    nouns,
    qualifiers,
    references,
    scripts,
    sentences,
    statics,
    triggers,
    unchecked,
    words,
)

__all__ = [
    *("abilities", "amounts", "changes", "conditions", "creation", "deeds", "doings", "effects", "entering"),
    *("keywords", "laws", "moves", "nouns", "qualifiers", "references", "scripts", "sentences", "statics"),
    *("triggers", "unchecked", "words"),
]
