"""A line of a typed list that names cards. Where it could mean two things it is refused, never guessed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Final
from unicodedata import normalize

from cardjudge.hololive.decks.deck import Section, Slot
from cardjudge.hololive.decks.formats.counts import COUNT, PRICE_OR_HP, figure
from cardjudge.hololive.decks.formats.headings import aside, bare, heading, hints_at_aside
from cardjudge.hololive.decks.lookup import NUMBER, CardSource, copies, known, slot_for
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text, joined

_BULLET: Final = re.compile(r"^\s*(?:[-*+] (?:\[[ xX]\])?|[・•●○■□◆◇★☆]|(?:[a-z]|[ivx]+)[.)] )")
_USUAL: Final = re.compile(r"(?P<count>[0-9]{1,2})x? (?P<number>h[A-Z]+[0-9]*-[0-9]{3})(?: (?P<name>.+))?")
_CELL_BREAK: Final = re.compile(r"[\t,;|()\[\]【】:=/]| [-–—] ")
_LIST_BREAK: Final = re.compile(r"[,、;/|]")
_LEVEL: Final = re.compile(r"(?<![a-z\d])(debut|1st|2nd|spot)(?![a-z])", re.IGNORECASE)
_WORD: Final = re.compile(r"(?<![a-z\d])(?:1st|2nd)(?![a-z])|[^\W\d_]+", re.IGNORECASE)
_HARMLESS: Final = re.compile(
    r"c|u|r|rr|s|sr|ur|sec|osr|our|oc|sy|p|pr|hr|foil|parallel|promo|alt|art|and|of|cards?|qty|count|quantity"
    r"|税込み?|パラレル|プロモ|ノーマル|枚数|採用|投入|を|と",
    re.IGNORECASE,
)
"""Rarities, and words that go with a count."""
_ALTERS_A_COUNT: Final = re.compile(
    r"\b(?:(?:play)?sets?|pairs?|dozen|packs?|each|minus|plus|more|removed?|cut|dropped|out|instead|maybe)\b"
    r"|\b(?:or|to) \d|~~|->|[→⇒❌✗✘]|セット|各|ずつ|抜[きくけ]|[増減]や?ら?す|なし",
    re.IGNORECASE,
)
_OWNS_A_FIGURE: Final = re.compile(
    r"page|cost|baton|life|lv|level|own|have|stock|ページ|コスト|バトン|ライフ|レベル|所持|在庫",
    re.IGNORECASE,
)
_MOST_CHEER: Final = 20
_EDGES: Final = " \t\"'-–—…"
_MOST_COUNTS: Final = 12
_ONE_TO_A_LINE: Final = Text(
    'Only some of the cards on this line have a count. Put each on its own line, and "#" before a note.',
    "この行には枚数のあるカードとないカードがあります。1行に1種類ずつ書き、メモの前には「#」を付けてください。",
)
IS_IT_THE_COUNT: Final = Text(
    'Is "{figure}" the count? Write the count as in "x4" or "x1", or under a header "Count".',
    "「{figure}」が枚数かどうか分かりません。枚数は「×4」「×1」のように書くか、「枚数」の見出しの下に書いてください。",
)


class CardLine:
    """`place` is the line's file and number. Its text is in NFKC."""

    def __init__(self, place: Node, cards: CardSource, section: Section | None) -> None:
        self.place = place
        self.cards = cards
        self.section = section
        self.has_count = False
        self.unread: list[str] = []
        """Words beside a card that mean nothing here, and cannot have been its count."""
        self.markers: list[str] = []
        """What `aside` makes of words beside a card."""

    def slots(self, line: str, count: int | None = None) -> list[Slot] | None:
        """The cards on the line, or None if it names none. `count` comes from a table's own column."""
        self.has_count = count is not None
        if count is None and (usual := _USUAL.fullmatch(line)):  # most lines, which need no search
            slot = slot_for(self._node(usual["number"]), int(usual["count"]), self.cards)
            if usual["name"] in (None, slot.card.name, slot.card.name_en):
                self.has_count = True
                return [slot]
        line = self._unmarked(PRICE_OR_HP.sub("\t", _BULLET.sub("", line))).strip()
        numbers = list(NUMBER.finditer(line))
        if numbers and count is not None:  # a row is one card, though a note may mention others
            return [self._by_number(line, count)]
        if numbers:
            parts = _one_number_each(line, numbers)
            if len(parts) > 1 and len({bool(COUNT.search(NUMBER.sub("\t", part))) for part in parts}) > 1:
                self.place.fail(_ONE_TO_A_LINE)
            return [self._by_number(part, None) for part in parts]
        if named := self._by_name(line, count):
            return [named]
        for parts in (_LIST_BREAK.split(line), _one_count_each(line)):  # 白10 緑10
            slots = [self._by_name(part, count) for part in parts if part.strip()]
            if len(slots) > 1 and all(slots) and all(COUNT.search(part) for part in parts if part.strip()):
                return [slot for slot in slots if slot]
        return None

    def _unmarked(self, line: str) -> str:
        """Without `SB:`, `(maybe)` and the like."""
        for cell in _cells(COUNT.sub("\t", NUMBER.sub("\t", line))):
            words = cell.split() or [cell]
            for part in filter(aside, (cell, words[0], words[-1])):
                rest = cell.replace(part, "", 1).strip()
                if not self.cards.matching(cell) and (not rest or self.cards.matching(rest)):
                    self.markers.append(aside(part) or "")
                    line = line.replace(part, "\t", 1)
                    break
        return line

    def _by_number(self, part: str, count: int | None) -> Slot:
        slot = slot_for(self._node(next(NUMBER.finditer(part))[0]), 1, self.cards)
        card = slot.card
        rest = NUMBER.sub("\t", part)
        nameless = _without_name(rest, card)
        if count is None or nameless == rest:  # a table's other columns may name other cards
            self._check_name(card, COUNT.sub("\t", rest))
        if count is None:
            count = self._count_beside(card, nameless, has_name=nameless != rest)
        return replace(slot, count=count)

    def _count_beside(self, card: HololiveCard, rest: str, has_name: bool) -> int:
        """Every word in `rest` is the count, describes the card, or goes into `unread`."""
        for tag in card.tags:
            rest = rest.replace(f"#{tag.lstrip('#')}", "\t")
        counts = list(COUNT.finditer(rest))
        if len(counts) > _MOST_COUNTS or (len(counts) < 2 and not _blanked(rest, counts).strip(" \t,;:()")):
            return self._count(counts[:_MOST_COUNTS])
        spaced = COUNT.sub(lambda each: re.sub(r"\w", "0", each[0]), rest)  # a count's letters are not words
        plain = [word for word in _WORD.finditer(spaced) if _describes(word[0], card)]
        left = _blanked(rest, plain)
        counts = [each for each in COUNT.finditer(left) if _stands_clear(each)]
        if not counts and not has_name:
            counts = [each for each in COUNT.finditer(left) if _follows_a_nickname(each)]
        if not all(each["bare"] for each in counts):  # beside "x4", a bare 60 is HP or a price
            counts = [
                each for each in counts if not each["bare"] or float(figure(each).lstrip("−")) <= _MOST_CHEER
            ]
        left = _blanked(left, counts)
        unread = ", ".join(
            cell for cell in _cells(left) if bare(cell) or "?" in cell or _ALTERS_A_COUNT.search(cell)
        )
        count = self._count(counts)
        if unread and (
            _ALTERS_A_COUNT.search(left) or hints_at_aside(unread) or not (counts or card.type == "oshi")
        ):
            cause = Text(
                '"{words}" was not understood, and may change the count. Write a count as "x4", and put "#" '
                "before a note.",
                "「{words}」を読み取れず、枚数を決められません。枚数は「×4」のように書き、メモの前には「#」を付けてください。",
            )
            self.place.fail(cause(words=unread[:80]))
        self.unread += filter(None, [unread])
        return count

    def _check_name(self, card: HololiveCard, rest: str) -> None:
        """A name beside a number guards against a slip in the number."""
        own = _cells(f"{card.name},{card.name_en}") if "," in card.name + card.name_en else ()
        for cell in _cells(rest):
            if cell.upper() in own and _without_name(rest, card) != rest:  # a name may hold a comma
                continue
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
        odd = [cell for cell in others if cell and not _HARMLESS.fullmatch(cell) and not _is_a_type(cell)]
        if odd and not is_row:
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
        """With no count, a line is one card."""
        figures = list(dict.fromkeys(map(figure, counts)))
        if len(counts) > len(figures) == 1 and (len(counts) > 2 or counts[0].start() > 0):
            figures = [figures[0], " + ".join(map(figure, counts))]  # two printings, or the count twice
        self.has_count |= bool(figures)
        if len(figures) > 1:
            cause = Text(
                'Is the count {figures}? Mark it as in "x4", or give the table a header with "Count".',
                "枚数が{figures}のどれか分かりません。「×4」のように書くか、表に「枚数」の見出しを付けてください。",
            )
            self.place.fail(cause(figures=joined(figures, last_en=" or ")))
        return self.count(figures[0]) if figures else 1

    def count(self, cell: str) -> int:
        """A count alone, as in a cell."""
        found = COUNT.fullmatch(cell)
        return copies(self._node(figure(found) if found else cell))

    def _node(self, word: str) -> Node:
        return Node(word, self.place.file, self.place.line)


def bare_name(line: str) -> str:
    """What is left of a line without its counts."""
    line = PRICE_OR_HP.sub("\t", _BULLET.sub("", line))
    return max(_cells(COUNT.sub("\t", line)), key=len, default=line.strip())


def _is_a_type(cell: str) -> bool:
    return not COUNT.search(cell) and heading(cell) is not None


def _cells(text: str) -> list[str]:
    return [cell for each in _CELL_BREAK.split(text) if fold(cell := each.strip(_EDGES))]


def _blanked(text: str, matches: Sequence[re.Match[str]]) -> str:
    for match in reversed(matches):
        text = f"{text[: match.start()]}\t{text[match.end() :]}"
    return text


def _without_name(text: str, card: HololiveCard) -> str:
    """The name is taken out first, since it may hold a figure (みっころね24)."""
    for name in filter(None, (card.name, card.name_en)):
        if name in text:
            text = text.replace(name, "\t", 1)
        elif (key := fold(name)) and key in fold(text):
            places = [at for at, letter in enumerate(text) for _ in fold(letter)]
            if (start := "".join(map(fold, text)).find(key)) >= 0:
                text = f"{text[: places[start]]}\t{text[places[start + len(key) - 1] + 1 :]}"
    return text


def _describes(word: str, card: HololiveCard) -> bool:
    """Whether it is a rarity, a type, a colour, a tag, or some form of the card's name."""
    key = fold(word)
    if _HARMLESS.fullmatch(word) or heading(word) or color(word) or key in (bare(tag) for tag in card.tags):
        return True
    for name in (card.name, card.name_en, *card.also_named):
        typed, whole = (normalize("NFC", each) for each in (key, fold(name)))  # a voiced kana is one letter
        shared = SequenceMatcher(None, typed, whole, autojunk=False).find_longest_match().size
        is_near = shared >= (4 if key.isascii() else 2) and 2 * shared >= len(typed) - 1
        if key in map(bare, name.split()) or (is_near and not _ALTERS_A_COUNT.search(word)):
            return True
    return False


def _stands_clear(count: re.Match[str]) -> bool:
    """Whether no unknown word claims the figure, as in `page 3`, `50 bucks` or `所持2枚`."""
    before = _CELL_BREAK.split(count.string[: count.start()])[-1]
    after = _CELL_BREAK.split(count.string[count.end() :])[0]
    if not count["bare"]:
        return (
            bool(count["after"]) or count[0].isascii() or not (before[-1:].isalpha() or after[:1].isalpha())
        )
    if count.start() == 0 and count[0].isdecimal() and after[:1].isspace():
        return True
    return not re.search(
        r"[^\W\d]|[%#]", re.sub(r"\b(?:or|to)\b|か", "", COUNT.sub("", before + " " + after))
    )


def _follows_a_nickname(count: re.Match[str]) -> bool:
    """As in `hSD01-018 Sub Computer 4`, where the name is another translation."""
    before = _CELL_BREAK.split(count.string[: count.start()])[-1]
    is_name = before.endswith(" ") and not before.islower() and not _OWNS_A_FIGURE.search(before)
    return is_name and count[0] in ("1", "2", "3", "4") and count.end() == len(count.string)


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
