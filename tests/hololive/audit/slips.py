"""The slips that an author makes, as changes to one word of a definition."""

from dataclasses import fields, is_dataclass, replace

from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary import filters as f
from cardjudge.hololive.vocabulary import groups as g
from cardjudge.hololive.vocabulary.base import ANY_NUMBER, Effect, Filter

_OTHER = {
    "side": {"you": "opponent", "opponent": "you"},
    "zone": {"hand": "archive", "archive": "hand", "deck": "cheer_deck", "cheer_deck": "deck"},
    "to": {"hand": "archive", "archive": "hand", "stage": "hand", "deck": "cheer_deck"},
    "at": {("center",): ("collab",), ("collab",): ("back",), ("back",): ("center",)},
    "op": {">=": "<=", "<=": ">=", "<": "<=", ">": ">="},
    "limit": {"turn": None, "game": "turn", "turn_by_name": "turn"},
    "until": {"turn": "game", "game": "turn", "through_opponents_turn": "turn"},
    "reveal": {True: False},
    "no_life": {True: False, False: True},
    "optional": {True: False},
}
_VALUES = {f.Named: "names", f.Tagged: "tags", f.Colored: "colors", f.Level: "levels"}


def _changes(word):
    if isinstance(word, e.May) and len(word.does) == 1:
        yield "may for must", word.does[0]
    if isinstance(word, g.PickCards) and getattr(word.among, "zone", "") in ("deck", "cheer_deck"):
        yield "top card for a search", g.Top(word.among.zone, word.count, word.up_to)
    if type(word) in _VALUES:
        key = _VALUES[type(word)]
        wrong = {"colors": "white", "levels": "spot"}.get(key, "ホロ")
        if wrong not in getattr(word, key):
            yield key, replace(word, **{key: (wrong, *getattr(word, key)[1:])})
    for field in fields(word):
        value = getattr(word, field.name)
        if type(value) is int and value != ANY_NUMBER:
            yield "number", replace(word, **{field.name: value + (10 if abs(value) >= 10 else 1)})
        elif not is_dataclass(value) and value in _OTHER.get(field.name, ()):
            yield field.name, replace(word, **{field.name: _OTHER[field.name][value]})
        elif isinstance(value, tuple) and value and isinstance(value[0], Filter | Effect):
            slip = "dropped filter" if isinstance(value[0], Filter) else "dropped instruction"
            yield slip, replace(word, **{field.name: value[:-1]})


def slips(tree):
    """(kind of slip, the tree with that one slip in it), for every slip that can be made inside it."""
    if isinstance(tree, tuple):
        for index, item in enumerate(tree):
            yield from ((kind, (*tree[:index], new, *tree[index + 1 :])) for kind, new in slips(item))
    elif is_dataclass(tree):
        yield from _changes(tree)
        for field in fields(tree):
            for kind, new in slips(getattr(tree, field.name)):
                yield kind, replace(tree, **{field.name: new})
