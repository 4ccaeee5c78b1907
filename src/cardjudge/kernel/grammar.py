"""A grammar engine for any language: rules are phrase patterns, each with the function that builds its tree.

In a pattern, words are set apart by spaces, `<name>` is another phrase, `[a]` is optional, `(a|b)` is either,
and `{a|b}` is either and is also passed to the builder. The builder gets one argument for each `<name>` and
`{...}`, which is None if it was left out. No rule may start with the phrase that it defines.

Every way to read a text is tried, and the order of the rules means nothing. Readings that differ make it
`Ambiguous`, unless a rule says which is meant, with `idiom`, `fallback` or `longest`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Final, Generic, NamedTuple, NoReturn, TypeAlias, TypeVar

C = TypeVar("C")
END: Final = ""
"""The word after the last."""
_PIECE: Final = re.compile(r"<[\w-]+>|[\[\](){}|]|[^\s\[\](){}|<]+")
_CLOSER: Final = {"(": ")", "[": "]", "{": "}"}


class Refused(Exception):
    """The words have no meaning. A builder raises it if they fit its pattern but mean something else."""


class Ambiguous(Refused):
    """The words have several `meanings`. Two of them part where `words` are read by the two `patterns`."""

    def __init__(self, meanings: list[Any], words: list[str], patterns: tuple[str, str]) -> None:
        other = "in two ways" if patterns[0] == patterns[1] else f"and as {patterns[1]!r}"
        super().__init__(f"{' '.join(words)!r} is read as {patterns[0]!r} {other}")
        self.meanings, self.words, self.patterns = meanings, words, patterns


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
    start: int
    end: int
    value: Any
    notes: tuple[Note, ...] = ()
    pattern: str = ""
    parts: tuple["Reading", ...] = ()


class Rule(NamedTuple):
    build: Any
    rank: int = 0
    longest: bool = False


class Group(NamedTuple):
    options: tuple["Elements", ...]
    captures: bool
    blanks: int | None
    """How many arguments are None if it is left out; None if it may not be."""


Elements: TypeAlias = tuple[frozenset[str] | str | Group, ...]
"""A compiled pattern: the forms of a word, the name of a phrase, or a bracket."""
Found: TypeAlias = Iterable[tuple[int, Any]]
Primitive: TypeAlias = Callable[["Parser[Any]", int], Found]
_State: TypeAlias = tuple[int, tuple[Reading, ...]]


def idiom(build: Any) -> Rule:
    """A set phrase: the other rules of its phrase do not take apart the words that it reads."""
    return _rule(build)._replace(rank=1)


def fallback(build: Any) -> Rule:
    """A rule for only those words that the other rules of its phrase cannot read."""
    return _rule(build)._replace(rank=-1)


def longest(build: Any) -> Rule:
    """If its pattern fits the same words in several ways, each part in turn takes as many as it can."""
    return _rule(build)._replace(longest=True)


def _rule(build: Any) -> Rule:
    return build if isinstance(build, Rule) else Rule(build)


def same(value: Any) -> Any:
    return value


def refuse() -> NoReturn:
    raise Refused


def need(condition: object) -> None:
    if not condition:
        raise Refused


class Grammar(Generic[C]):
    """The rules of one language. `C` is what its primitives need to know besides the text.

    `tokenize` splits a text into words, which patterns match in lower case. `forms` gives the words that a
    word in a pattern stands for. A text is refused once it has taken `max_work` steps.
    """

    def __init__(
        self,
        tokenize: Callable[[str], Sequence[str]],
        forms: Callable[[str], Iterable[str]] = lambda word: (word,),
        max_work: int = 20_000,
    ) -> None:
        self.tokenize, self.max_work = tokenize, max_work
        self.patterns: dict[str, dict[str, Any]] = {}
        self.primitives: dict[str, tuple[Primitive, str | None]] = {}
        self.asides: set[str] = set()
        # Patterns are compiled when first needed, so a short run pays only for the rules that it touches.
        self._forms = cache(lambda word: frozenset(forms(word)))
        self.compiled = cache(lambda pattern: self._options(iter(_PIECE.findall(pattern)), None)[0])
        self.rules_from = lru_cache(100_000)(self._rules_from)
        self._opens = lru_cache(100_000)(self._phrase_opens)

    def rules(self, name: str, table: Mapping[str, Any], *, aside: bool = False) -> None:
        """Add patterns for the phrase `name`, each with its builder or its constant value.

        What is noted in an `aside` is marked, as an unlikely meaning for a later "it".
        """
        known = self.patterns.setdefault(name, {})
        if twice := known.keys() & table.keys():
            raise ValueError(f"<{name}> already has the pattern {min(twice)!r}")
        known.update(table)
        if aside:
            self.asides.add(name)
        self.rules_from.cache_clear()
        self._opens.cache_clear()

    def primitive(self, name: str, opener: str | None = "") -> Callable[[Primitive], Primitive]:
        """Define the phrase `name` by a function that yields (end, value) for each reading at a position.

        Its first word must start with a match of the expression `opener`. None says that it has no words.
        """

        def register(function: Primitive) -> Primitive:
            self.primitives[name] = function, opener
            return function

        return register

    def parse(self, text: str, context: C) -> "Parser[C]":
        return Parser(self, text, context)

    def _rules_from(self, name: str, spelled: str) -> list[tuple[str, Elements, Rule]]:
        """The rules for `name` that could start with this word, or could have no words at all."""
        word = spelled.lower()
        return [
            (pattern, self.compiled(pattern), _rule(build))
            for pattern, build in self.patterns[name].items()
            if (not pattern[:1].isalpha() or word in self._forms(pattern.partition(" ")[0]))
            and self._could_start(self.compiled(pattern), spelled) is not False
        ]

    def _could_start(self, elements: Elements, spelled: str) -> bool | None:
        """True if these elements could start with the word; failing that, None if they could all be empty."""
        for element in elements:
            if isinstance(element, frozenset):
                return spelled.lower() in element
            if isinstance(element, str):
                verdict = self._opens(element, spelled)
            else:
                verdict = self._any_could_start(element.options, spelled)
            if verdict or (verdict is False and getattr(element, "blanks", None) is None):
                return verdict
        return None

    def _any_could_start(self, options: Iterable[Elements], spelled: str) -> bool | None:
        verdicts = {self._could_start(option, spelled) for option in options}
        return True if True in verdicts else None if None in verdicts else False

    def _phrase_opens(self, name: str, spelled: str) -> bool | None:
        if name in self.primitives:
            opener = self.primitives[name][1]
            return None if opener is None else re.match(opener, spelled) is not None
        return self._any_could_start((each[1] for each in self.rules_from(name, spelled)), spelled)

    def _options(self, pieces: Iterator[str], closer: str | None) -> tuple[Elements, ...]:
        options: list[list[Any]] = [[]]
        for piece in pieces:
            if piece == closer:
                break
            if piece == "|":
                options.append([])
            elif piece in _CLOSER:
                inner = self._options(pieces, _CLOSER[piece])
                options[-1].append(Group(inner, piece == "{", arity(inner[0]) if piece == "[" else None))
            else:
                options[-1].append(piece[1:-1] if piece[0] == "<" else self._forms(piece))
        return tuple(map(tuple, options))


def arity(elements: Elements) -> int:
    """How many arguments these parts of a pattern pass."""
    return sum(
        1 if isinstance(each, str) or each.captures else arity(each.options[0])
        for each in elements
        if not isinstance(each, frozenset)
    )


class Parser(Generic[C]):
    """The readings of one text. `words` are in lower case and end with `END`; `spelled` are as printed."""

    def __init__(self, grammar: Grammar[C], text: str, context: C) -> None:
        self.grammar, self.context = grammar, context
        self.spelled = [*grammar.tokenize(text), END]
        self.words = [word.lower() for word in self.spelled]
        self.furthest = 0
        """How far any pattern got, which is where an unread text stops making sense."""
        self._known: dict[tuple[str, int], list[Reading]] = {}
        self._work = 0

    def meaning(self, name: str, finish: Callable[[Reading], Any] = lambda reading: reading.value) -> Any:
        """What all the words mean as one `name`, or else `Refused`. Every reading must `finish` the same.

        A reading that `finish` refuses could still be the one that is meant, so it refuses the text.
        """
        readings = [each for each in self.read(name, 0) if each.end == len(self.words) - 1]
        need(readings)
        meanings = [finish(each) for each in readings]
        for reading, meaning in zip(readings, meanings, strict=True):
            if meaning != meanings[0]:
                one, other = fork(readings[0], reading)
                distinct = [each for at, each in enumerate(meanings) if each not in meanings[:at]]
                raise Ambiguous(distinct, self.spelled[one.start : one.end], (one.pattern, other.pattern))
        return meanings[0]

    def read(self, name: str, at: int) -> list[Reading]:
        """Every different reading of a `name` that starts at `at`."""
        known = self._known.get((name, at))
        if known is None:
            if name in self.grammar.primitives:
                found = self.grammar.primitives[name][0](self, at)
                known = [self._reading(name, at, end, value, "", ()) for end, value in found]
            else:
                known = self._by_rules(name, at)
            self._known[name, at] = known
        return known

    def _by_rules(self, name: str, at: int) -> list[Reading]:
        found: dict[int, tuple[int, list[Reading]]] = {}
        """For each end, the rank of the best rules that reach it, and their readings."""
        start: list[_State] = [(at, ())]
        for pattern, elements, rule in self.grammar.rules_from(name, self.spelled[at]):
            if not (states := self._match(elements, start)):
                continue
            build, rank, is_longest = rule
            if is_longest:
                states = sorted(states, key=lambda state: _cuts(state[1]), reverse=True)
            cuts: dict[int, list[int]] = {}
            for end, parts in states:
                best, rivals = found.get(end) or (rank, [])
                if rank < best or (end in cuts and cuts[end] != _cuts(parts)):
                    continue
                self._spend(1 + len(rivals))
                try:
                    value = build(*[part.value for part in parts]) if callable(build) else build
                except Refused:
                    continue
                if is_longest:
                    cuts[end] = _cuts(parts)
                reading = self._reading(name, at, end, value, pattern, parts)
                if rank > best or not rivals:
                    found[end] = rank, [reading]
                elif not any(_alike(reading, rival) for rival in rivals):
                    rivals.append(reading)
        return [reading for _, readings in found.values() for reading in readings] if found else []

    def _spend(self, steps: int) -> None:
        self._work += steps
        need(self._work <= self.grammar.max_work)  # a search that is cut short could miss a rival reading

    def _match(self, elements: tuple[Any, ...], states: list[_State]) -> list[_State]:
        for element in elements:
            after = []
            if type(element) is frozenset:
                for at, parts in states:
                    if self.words[at] in element:
                        after.append((at + 1, parts))
                        if at >= self.furthest:
                            self.furthest = at + 1
            elif type(element) is str:
                for at, parts in states:
                    if (readings := self._known.get((element, at))) is None:
                        readings = self.read(element, at)
                    if readings:
                        self._spend(len(readings))
                        after += [(each.end, (*parts, each)) for each in readings]
            else:
                after = self._match_group(element, states)
            if not after:
                return after
            states = after
        return states

    def _match_group(self, group: Group, states: list[_State]) -> list[_State]:
        if group.captures:
            return [
                (end, (*parts, Reading(at, end, " ".join(self.words[at:end]), _notes(inner))))
                for at, parts in states
                for option in group.options
                for end, inner in self._match(option, [(at, ())])
            ]
        after = []
        for option in group.options:
            after += self._match(option, states)
        if group.blanks:
            return after + [(at, parts + (Reading(at, at, None),) * group.blanks) for at, parts in states]
        return after if group.blanks is None else after + states

    def _reading(
        self, name: str, at: int, end: int, value: Any, pattern: str, parts: tuple[Reading, ...]
    ) -> Reading:
        notes = _notes(parts)
        if isinstance(value, Noted):
            notes += tuple([Note(end, fact, False) for fact in value.notes])
            value = value.value
        if notes and name in self.grammar.asides:
            notes = tuple([Note(note.end, note.fact, True) for note in notes])
        return Reading(at, end, value, notes, pattern, parts)


def _cuts(parts: tuple[Reading, ...]) -> list[int]:
    return [part.end for part in parts]


def _notes(parts: tuple[Reading, ...]) -> tuple[Note, ...]:
    notes: tuple[Note, ...] = ()
    for part in parts:
        notes += part.notes
    return notes


def _alike(one: Reading, other: Reading) -> bool:
    return type(one.value) is type(other.value) and one.value == other.value and one.notes == other.notes


def fork(one: Reading, other: Reading) -> tuple[Reading, Reading]:
    """The first phrase that two readings of the same words take apart differently."""
    if one.pattern == other.pattern and _cuts(one.parts) == _cuts(other.parts):
        for first, second in zip(one.parts, other.parts, strict=True):
            if not _alike(first, second):
                return fork(first, second)
    return one, other
