"""A line of a typed list that names cards. Where it could mean two things it is refused, never guessed."""

import re
from collections.abc import Sequence
from typing import Final

from cardjudge.hololive.decks.deck import Section, Slot
from cardjudge.hololive.decks.formats.headings import heading
from cardjudge.hololive.decks.lookup import NUMBER, CardSource, copies, known, slot_for
from cardjudge.hololive.vocabulary.abilities import Card
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text, joined

_FIGURE: Final = r"(?:(?<![^\s,;|\"])[-−])?(?<![\d.])\d+(?:\.\d+)?(?!\d)"
_TIMES: Final = r"[x×✕✖*]\ufe0f?"
COUNT: Final = re.compile(
    rf"(?<![a-z\d])(?P<before>{_FIGURE})(?:{_TIMES}| {_TIMES}(?![a-z]| ?\d)| ?(?:枚|(?:cop(?:y|ies)|pcs)\b))"
    rf"|(?:(?<![a-z])x|[×✕✖*]\ufe0f?) ?(?P<after>{_FIGURE})(?![a-z])枚?"
    rf"|(?<![a-z\d])(?P<bare>{_FIGURE})(?![a-z]|期生)",
    re.IGNORECASE,
)
_BULLET: Final = re.compile(r"^\s*(?:[-*+] |[・•●○■□◆◇★☆]|\d{1,2}[.)] )")
_CELL_BREAK: Final = re.compile(r"[\t,;|()\[\]【】:=/]| [-–—] ")
_LIST_BREAK: Final = re.compile(r"[,、;/|]")
_LEVEL: Final = re.compile(r"(?<![a-z\d])(debut|1st|2nd|spot)(?![a-z])", re.IGNORECASE)
_RARITY: Final = re.compile(r"[A-Z]{0,3}")
_EDGES: Final = " \t\"'-–—…"
_MOST_COUNTS: Final = 12
_ONE_TO_A_LINE: Final = Text(
    'Only some of the cards on this line have a count. Put each on its own line, and "#" before a note.',
    "この行には枚数のあるカードとないカードがあります。1行に1種類ずつ書き、メモの前には「#」を付けてください。",
)


class CardLine:
    """`place` is the line's file and number. Its text is in NFKC."""

    def __init__(self, place: Node, cards: CardSource, section: Section | None) -> None:
        self.place = place
        self.cards = cards
        self.section = section

    def slots(self, line: str, count: int | None = None) -> list[Slot] | None:
        """The cards on the line, or None if it names none. `count` comes from a table's own column."""
        line = _BULLET.sub("", line).strip()
        numbers = list(NUMBER.finditer(line))
        if numbers and count is not None:  # a row is one card, though a note may mention others
            return [self._by_number(line, count)]
        if numbers:
            parts = _one_number_each(line, numbers)
            if len({bool(COUNT.search(NUMBER.sub("\t", part))) for part in parts}) > 1:
                self.place.fail(_ONE_TO_A_LINE)
            return [self._by_number(part, None) for part in parts]
        if slot := self._by_name(line, count):
            return [slot]
        for parts in (_LIST_BREAK.split(line), _one_count_each(line)):  # 白10 緑10
            slots = [self._by_name(part, count) for part in parts if part.strip()]
            if len(slots) > 1 and all(slots) and all(COUNT.search(part) for part in parts if part.strip()):
                return [slot for slot in slots if slot]
        return None

    def _by_number(self, part: str, count: int | None) -> Slot:
        number = self._node(next(NUMBER.finditer(part))[0])
        card = slot_for(number, 1, self.cards).card
        rest = NUMBER.sub("\t", part)
        counts = [each for each in COUNT.finditer(rest) if not _is_in_name(each, card)]
        if count is None or not any(fold(name) in fold(rest) for name in (card.name, card.name_en)):
            self._check_name(card, _blanked(rest, counts))  # a table's other columns may name other cards
        return slot_for(number, self._count(counts) if count is None else count, self.cards)

    def _check_name(self, card: Card, rest: str) -> None:
        """A name beside a number guards against a slip in the number."""
        if fold(rest) in (fold(card.name), fold(card.name_en)):  # whole, since a name may hold a comma
            return
        for cell in _cells(rest):
            others = known(cell, self.cards) if card.type == "cheer" else self.cards.matching(cell)
            if others and all(other.name not in (card.name, *card.also_named) for other in others):
                cause = Text(
                    '{number} is {name_en}, not "{word}". Correct the number or the name.',
                    "{number} は「{word}」ではなく「{name}」です。番号か名前を直してください。",
                )
                self.place.fail(cause(number=card.number, name=card.name, name_en=card.name_en, word=cell))

    def _by_name(self, part: str, count: int | None) -> Slot | None:
        counts = list(COUNT.finditer(part))
        if len(counts) > _MOST_COUNTS:
            return None
        # A figure may belong to the name (みっころね24), so try none as the count, then each.
        for taken in ([], *([each] for each in counts)):
            rest = _blanked(part, taken)
            if word := self._name_in(rest, is_row=count is not None):
                return self._named(word, rest, self._count(taken) if count is None else count)
        return None

    def _name_in(self, rest: str, is_row: bool) -> str | None:
        """The one card named. Outside a table, only a rarity, a type or a colour may stand beside it."""
        for whole in (rest.strip(), rest.strip(_EDGES)):
            if known(whole, self.cards):
                return whole
        cells = [cell if known(cell, self.cards) else _LEVEL.sub("", cell).strip() for cell in _cells(rest)]
        names = [cell for cell in cells if self.cards.matching(cell)]
        colors = [cell for cell in cells if cell not in names and known(cell, self.cards)]
        others = [cell for cell in cells if cell not in names + colors]
        if not is_row and not all(_RARITY.fullmatch(cell) or _is_a_type(cell) for cell in others):
            return None
        if names and known(names[0], self.cards)[0].type == "cheer":
            names += colors
        elif not names and all(map(_is_a_type, filter(None, others))):
            names = colors
        return names[0] if len({known(cell, self.cards)[0].name for cell in names}) == 1 else None

    def _named(self, word: str, rest: str, count: int) -> Slot:
        level = _LEVEL.search(rest)
        at_level = [card for card in self.cards.matching(word) if level and card.level == level[1].lower()]
        chosen = at_level[0].number if len(at_level) == 1 else word
        return slot_for(self._node(chosen), count, self.cards, self.section)

    def _count(self, counts: Sequence[re.Match[str]]) -> int:
        """`4x` or `×4` outranks a bare figure. With no count, a line is one card."""
        counts = [each for each in counts if not each["bare"]] or counts
        figures = list(dict.fromkeys(each["before"] or each["after"] or each["bare"] for each in counts))
        if len(figures) > 1:
            cause = Text(
                'Is the count {figures}? Mark it as in "x4", or give the table a header with "Count".',
                "枚数が{figures}のどれか分かりません。「×4」のように書くか、表に「枚数」の見出しを付けてください。",
            )
            self.place.fail(cause(figures=joined(figures, last_en=" or ")))
        return self.count(figures[0]) if figures else 1

    def count(self, figure: str) -> int:
        """A count alone, as in a cell."""
        marked = COUNT.fullmatch(figure)
        return copies(self._node(marked["before"] or marked["after"] or figure if marked else figure))

    def _node(self, word: str) -> Node:
        return Node(word, self.place.file, self.place.line)


def bare_name(line: str) -> str:
    """What is left of a line without its counts."""
    line = _BULLET.sub("", line)
    return max(_cells(COUNT.sub("\t", line)), key=len, default=line.strip())


def _is_a_type(cell: str) -> bool:
    return not COUNT.search(cell) and heading(cell) is not None


def _cells(text: str) -> list[str]:
    return [cell for each in _CELL_BREAK.split(text) if fold(cell := each.strip(_EDGES))]


def _blanked(text: str, matches: Sequence[re.Match[str]]) -> str:
    for match in reversed(matches):
        text = f"{text[: match.start()]}\t{text[match.end() :]}"
    return text


def _is_in_name(count: re.Match[str], card: Card) -> bool:
    names = [key for name in (card.name, card.name_en) if any(map(str.isdigit, key := fold(name)))]
    without = _blanked(count.string, [count])
    return any(name in fold(count.string) and name not in fold(without) for name in names)


def _one_number_each(line: str, numbers: Sequence[re.Match[str]]) -> list[str]:
    """A line with several numbers is cut at its commas, or else where each card begins."""
    if len(numbers) == 1:
        return [line]
    parts = [part for part in _LIST_BREAK.split(line) if part.strip()]
    if all(len(NUMBER.findall(part)) == 1 for part in parts):
        return parts
    starts = [number.start() for number in numbers]
    if COUNT.search(line[: starts[0]]):
        for at in range(1, len(numbers)):
            counts = list(COUNT.finditer(line, numbers[at - 1].end(), starts[at]))
            starts[at] = counts[-1].start() if counts else starts[at]
    return _cut(line, starts[1:])


def _one_count_each(line: str) -> list[str]:
    counts = list(COUNT.finditer(line))
    if counts and counts[0].start() == 0:
        return _cut(line, [each.start() for each in counts[1:]])
    return _cut(line, [each.end() for each in counts[:-1]])


def _cut(line: str, places: Sequence[int]) -> list[str]:
    return [line[start:end] for start, end in zip([0, *places], [*places, len(line)], strict=True)]
