"""A small grammar engine: rules are phrase patterns, each with the function that builds its tree.

In a pattern, `<name>` is another phrase, `[a]` is optional, `(a|b)` is either, `{a|b}` is either and is also
passed to the builder, and `draw/s` is "draw" or "draws". The builder gets one argument for each `<name>` and
`{...}`, which is None if it was left out. Every way to read a phrase is tried, and remembered by position. Of
two readings of the same words, the earlier rule wins; within a rule, the longer first part does.
No rule may start with the phrase that it defines.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, Final, NamedTuple, NoReturn, TypeAlias

from cardjudge.magic.oracle.context import Context
from cardjudge.magic.oracle.tokens import Tokens

MAX_WORK: Final = 200_000
"""Rules tried for one ability. The longest real ones take a tenth of it."""


class Refused(Exception):
    """The words fit a pattern, but the vocabulary cannot say exactly what they mean."""


class Noted:
    """A builder's value, with facts that later words may refer back to."""

    __slots__ = ("notes", "value")

    def __init__(self, value: Any, *notes: object) -> None:
        self.value = value
        self.notes = notes


class Note(NamedTuple):
    end: int
    fact: Any
    aside: bool


class Reading(NamedTuple):
    end: int
    value: Any
    notes: tuple[Note, ...]


class _Group(NamedTuple):
    options: tuple[tuple[Any, ...], ...]
    captures: bool
    blanks: tuple[None, ...] | None
    """What stands for its arguments if it is left out; None if it may not be."""


Primitive: TypeAlias = Callable[["Parser", int], Iterable[tuple[int, Any]]]
_Rule: TypeAlias = tuple[tuple[Any, ...], Any]
_State: TypeAlias = tuple[int, tuple[Any, ...], tuple[Note, ...]]

PATTERNS: Final[dict[str, list[tuple[str, Any]]]] = {}
PRIMITIVES: Final[dict[str, Primitive]] = {}
_OPENERS: Final[dict[str, str | None]] = {}
_ASIDES: Final[set[str]] = set()
_PIECE: Final = re.compile(r"<[\w-]+>|[\[\](){}|]|[^\s\[\](){}|<]+")
_CLOSER: Final = {"(": ")", "[": "]", "{": "}"}


def rules(name: str, table: Mapping[str, Any], *, aside: bool = False) -> None:
    """Add patterns for the phrase `name`, each with its builder or its constant value.

    What is mentioned in an `aside` is an unlikely meaning for a later "it".
    """
    PATTERNS.setdefault(name, []).extend(table.items())
    if aside:
        _ASIDES.add(name)


def primitive(name: str, opener: str | None = "") -> Callable[[Primitive], Primitive]:
    """Define the phrase `name` by a function that yields (end, value) for each reading at a position.

    Its first word must start with a match of the expression `opener`. None says that it has no words.
    """

    def register(function: Primitive) -> Primitive:
        PRIMITIVES[name], _OPENERS[name] = function, opener
        return function

    return register


def series(name: str, item: str, joint: str, *, alone: bool = True) -> None:
    """Define `name` as a tuple of `item`: "a", "a and b" or "a, b, and c", where `joint` is the "and"."""
    rules(
        f"{name}-of-several",
        {
            f"<{item}> [,] {joint} <{item}>": lambda first, last: (first, last),
            f"<{item}> (,|{joint}) <{name}-of-several>": lambda first, rest: (first, *rest),
        },
    )
    if alone:
        rules(name, {f"<{item}>": lambda only: (only,)})
    rules(name, {f"<{name}-of-several>": same})


def same(value: Any) -> Any:
    return value


def refuse() -> NoReturn:
    raise Refused


def need(condition: object) -> None:
    if not condition:
        raise Refused


class Parser:
    """The readings of one ability's words."""

    def __init__(self, tokens: Tokens, context: Context) -> None:
        self.tokens = tokens
        self.words = tokens.words
        self.context = context
        self.furthest = 0
        """How far any pattern got, which is where an unread ability stops making sense."""
        self._known: dict[tuple[str, int], list[Reading]] = {}
        self._work = 0

    def whole(self, name: str) -> Reading | None:
        """The reading of all the words as one `name`."""
        return next((each for each in self.read(name, 0) if each.end == len(self.words) - 1), None)

    def read(self, name: str, at: int) -> list[Reading]:
        """One reading for each place where a `name` that starts at `at` can end, longest first."""
        known = self._known.get((name, at))
        if known is None:
            found: dict[int, Reading] = {}
            if name in PRIMITIVES:
                for end, value in PRIMITIVES[name](self, at):
                    found.setdefault(end, _reading(name, end, value, ()))
            else:
                self._try_rules(name, at, found)
            known = self._known[name, at] = [found[end] for end in sorted(found, reverse=True)]
        return known

    def _try_rules(self, name: str, at: int, found: dict[int, Reading]) -> None:
        for elements, build in _rules_from(name, self.tokens.spelled[at]):
            self._work += 1
            if self._work > MAX_WORK:
                return
            for end, arguments, notes in self._match(elements, [(at, (), ())]):
                if end not in found:
                    try:
                        value = build(*arguments) if callable(build) else build
                    except Refused:
                        continue
                    found[end] = _reading(name, end, value, notes)

    def _match(self, elements: tuple[Any, ...], states: list[_State]) -> list[_State]:
        words = self.words
        for element in elements:
            if type(element) is frozenset:
                states = [(at + 1, taken, notes) for at, taken, notes in states if words[at] in element]
                if states and states[0][0] > self.furthest:
                    self.furthest = states[0][0]
            elif type(element) is str:
                states = [
                    (end, (*taken, value), notes + more)
                    for at, taken, notes in states
                    for end, value, more in self.read(element, at)
                ]
            else:
                states = [after for state in states for after in self._match_group(element, state)]
            if not states:
                break
        return states

    def _match_group(self, group: _Group, state: _State) -> Iterator[_State]:
        start, before, _ = state
        for option in group.options:
            for end, taken, notes in self._match(option, [state]):
                yield end, (*before, " ".join(self.words[start:end])) if group.captures else taken, notes
        if group.blanks is not None:
            yield start, before + group.blanks, state[2]


def _reading(name: str, end: int, value: Any, notes: tuple[Note, ...]) -> Reading:
    if isinstance(value, Noted):
        notes += tuple(Note(end, fact, False) for fact in value.notes)
        value = value.value
    if name in _ASIDES:
        notes = tuple(note._replace(aside=True) for note in notes)
    return Reading(end, value, notes)


# Patterns are compiled only when first needed, so a ruling pays for just the rules that its cards touch.


@lru_cache(maxsize=100_000)
def _rules_from(name: str, spelled: str) -> list[_Rule]:
    """The rules for `name` that could start with this word, or could have no words at all."""
    word = spelled.lower()
    return [
        (compiled(pattern), build)
        for pattern, build in PATTERNS[name]
        if (not pattern[:1].isalpha() or word in _forms(pattern.partition(" ")[0]))
        and _could_start(compiled(pattern), spelled) is not False
    ]


def _could_start(elements: tuple[Any, ...], spelled: str) -> bool | None:
    """True if these elements could start with the word; failing that, None if they could all be empty."""
    for element in elements:
        if type(element) is frozenset:
            return spelled.lower() in element
        verdict = (
            _phrase_could_start(element, spelled)
            if type(element) is str
            else _any_could_start(element.options, spelled)
        )
        if verdict or (verdict is False and getattr(element, "blanks", None) is None):
            return verdict
    return None


def _any_could_start(options: Iterable[tuple[Any, ...]], spelled: str) -> bool | None:
    verdicts = {_could_start(option, spelled) for option in options}
    return True if True in verdicts else None if None in verdicts else False


@lru_cache(maxsize=100_000)
def _phrase_could_start(name: str, spelled: str) -> bool | None:
    if name in PRIMITIVES:
        return None if _OPENERS[name] is None else re.match(_OPENERS[name] or "", spelled) is not None
    return _any_could_start((elements for elements, _ in _rules_from(name, spelled)), spelled)


@cache
def compiled(pattern: str) -> tuple[Any, ...]:
    (elements,) = _options(iter(_PIECE.findall(pattern)), None)
    return elements


def _options(pieces: Iterator[str], closer: str | None) -> tuple[tuple[Any, ...], ...]:
    options: list[list[Any]] = [[]]
    for piece in pieces:
        if piece == closer:
            break
        if piece == "|":
            options.append([])
        elif piece in _CLOSER:
            inner = _options(pieces, _CLOSER[piece])
            blanks = (None,) * arity(inner[0]) if piece == "[" else None
            options[-1].append(_Group(inner, piece == "{", blanks))
        else:
            options[-1].append(piece[1:-1] if piece[0] == "<" else _forms(piece))
    return tuple(map(tuple, options))


def arity(elements: tuple[Any, ...]) -> int:
    """How many arguments these parts of a pattern pass."""
    return sum(
        1 if type(each) is str or each.captures else arity(each.options[0])
        for each in elements
        if type(each) is not frozenset
    )


@cache
def _forms(word: str) -> frozenset[str]:
    stem, _, ending = word.rpartition("/")
    return frozenset((stem, stem + ending) if ending in ("s", "es") else (word,))
