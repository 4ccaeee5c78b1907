"""A deck list as people type it, or paste it from a spreadsheet. No line is passed over unnoticed."""

import re
import unicodedata
from difflib import get_close_matches
from typing import Final, NoReturn

from cardjudge.hololive.decks.deck import SECTIONS, Deck, Section, Slot, section_of
from cardjudge.hololive.decks.formats.card_lines import COUNT, CardLine, bare_name
from cardjudge.hololive.decks.formats.headings import SECTION_OF_WORD, Columns, header, heading
from cardjudge.hololive.decks.lookup import NUMBER, CardSource, checked, known, tidy_name
from cardjudge.intake import limits
from cardjudge.intake.names import did_you_mean, fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text

_LONGEST_LINE: Final = 2_000
_MOST_LINES: Final = 2 * limits.PILE
_LONGEST_PREAMBLE: Final = 20
_A_SLIP: Final = 0.75  # how like a name a misspelling of it is
_INVISIBLE: Final = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad\0"))
_NAME_LABEL: Final = re.compile(
    r"[#/\s]*(?:deck ?name|name|title|デッキ名|タイトル)\s*[:：](.*)", re.IGNORECASE | re.DOTALL
)
_COMMENT: Final = re.compile(r"\s*\"?(?:#|//|※)")
_TRAILING_COMMENT: Final = re.compile(r"\s(?:#\s|//|※).*")
_LINK: Final = re.compile(r"https?://\S+")
_LABELLED: Final = re.compile(r"\s*([^\d\s:][^:】\]]{0,30}[:】\]]|[^\d\s]{1,12}\s)\s*(\S.*)")
_NOT_READ: Final = Text(
    'Line {n} was not taken as a card: "{line}".', "{n}行目はカードとして扱いませんでした：「{line}」"
)
_UNKNOWN: Final = Text('Unknown card "{word}". {hint}', "「{word}」というカードは見つかりません。{hint}")
_HOW_TO_WRITE: Final = Text(
    'Write a card as "4 hSD01-003", and put "#" before a note.',
    "カードは「4 hSD01-003」のように書き、メモの前には「#」を付けてください。",
)


def read_list(text: str, cards: CardSource, file: str | None) -> Deck:
    reader = _Reader(cards)
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    remaining = iter(lines)
    for count, (number, line) in enumerate(remaining):
        place = Node(line, file, number)
        while reader.columns and len(line) <= _LONGEST_LINE and reader.columns.ends_in_a_cell(line):
            if (more := next(remaining, None)) is None:
                place.fail(Text("A quotation mark is not closed.", "引用符が閉じていません。"))
            line = f"{line} {more[1]}"
        if len(line) > _LONGEST_LINE or count >= _MOST_LINES:
            cause = Text(
                "A list may have {lines:,} lines of {length:,} characters at most.",
                "リストは{lines:,}行まで、1行は{length:,}文字までです。",
            )
            place.fail(cause(lines=_MOST_LINES, length=_LONGEST_LINE))
        reader.read(line, place)
    # Headings are too often left out to be trusted, and a card's type says where it goes.
    oshi, main, cheer = (
        tuple(slot for slot in reader.slots if slot.count and section_of(slot.card) == each)
        for each in SECTIONS
    )
    return checked(Deck(reader.name, oshi, main, cheer, source=file, remarks=tuple(reader.remarks)))


class _Reader:
    def __init__(self, cards: CardSource) -> None:
        self.cards = cards
        self.name = ""
        self.slots: list[Slot] = []
        self.remarks: list[Text] = []
        self.section: Section | None = None
        self.columns: Columns | None = None

    def read(self, typed: str, place: Node) -> None:
        line = unicodedata.normalize("NFKC", typed).translate(_INVISIBLE)
        if not re.search(r"[^\W_]", line):  # a rule, or a row of empty cells
            return
        if labelled := _NAME_LABEL.fullmatch(typed):
            self.name = tidy_name(labelled[1])
        elif not NUMBER.search(line) and (columns := header(line)):
            self.columns = columns
        elif (word := heading(line)) is not None:
            self.section = SECTION_OF_WORD[word] or self.section
        elif _COMMENT.match(line):
            if self._is_above_the_list() and not self.name and not NUMBER.search(line):
                self.name = _title(typed.strip().lstrip('"#＃/※'))
        elif not re.fullmatch(r"\s*sep=.\s*", line):  # Excel's note of the delimiter
            self._read_cards(_LINK.sub("", _TRAILING_COMMENT.sub("", line)), typed, place)

    def _read_cards(self, line: str, typed: str, place: Node) -> None:
        if self._is_above_the_list() and self._is_a_holomems_name(line):
            slots = None  # a deck is often called after its oshi
        else:
            slots = self._row(line, place)
        if slots is not None:
            self.slots += slots
        elif line.strip() and not self._may_be_preamble(line):
            self._refuse(line, place)
        elif self.name or not line.strip():
            self.remarks.append(_NOT_READ(n=place.line, line=_title(typed)[:80]))
        else:
            self.name = _title(typed)

    def _row(self, line: str, place: Node) -> list[Slot] | None:
        labelled = _LABELLED.fullmatch(line)
        if self.columns is None and labelled and (word := heading(labelled[1])):  # Oshi: hSD01-001
            slots = CardLine(place, self.cards, SECTION_OF_WORD[word]).slots(labelled[2])
            if slots is not None:
                return slots
        reader = CardLine(place, self.cards, self.section)
        cells = self.columns.cells(line) if self.columns else []
        if self.columns is None or self.columns.count < 0 or len(cells) < 2:
            return reader.slots(line)
        count = cells.pop(self.columns.count) if self.columns.count < len(cells) else ""
        sections = [SECTION_OF_WORD[word] for cell in cells if (word := heading(cell))]
        reader.section = next(filter(None, sections), self.section)
        slots = reader.slots("\t".join(cells), reader.count(count) if count else 1)
        if slots and not count and slots[0].card.type != "oshi":
            place.fail(Text("This row has no count.", "この行には枚数がありません。"))
        return slots

    def _is_above_the_list(self) -> bool:
        return not self.slots and self.section is None and self.columns is None

    def _may_be_preamble(self, line: str) -> bool:
        has_room = self._is_above_the_list() and len(self.remarks) < _LONGEST_PREAMBLE
        return has_room and not self._looks_like_a_card(line)

    def _is_a_holomems_name(self, line: str) -> bool:
        found = known(line.strip(' \t,;"'), self.cards)
        return not NUMBER.search(line) and any(card.type == "holomem" for card in found)

    def _looks_like_a_card(self, line: str) -> bool:
        """A misspelt first card must not pass for a title."""
        line = line.strip(' \t,;"')
        counts = list(COUNT.finditer(line))
        if re.match(r"\d{1,2}[\s,;]", line) or any(not each["bare"] for each in counts):
            return True
        ends_with_one = bool(counts) and counts[-1].end() == len(line) and len(counts[-1][0]) < 3
        if not ends_with_one:
            return False
        names = [fold(name) for name in self.cards.names()]
        return bool(get_close_matches(fold(bare_name(line)), names, 1, _A_SLIP))

    def _refuse(self, line: str, place: Node) -> NoReturn:
        slip = re.search(r"\bh[a-z]{1,3}\d*-\w+", line, re.IGNORECASE)
        word = (slip[0] if slip else bare_name(line))[:80]
        hint = None if known(word, self.cards) else did_you_mean(word, self.cards.names())
        place.fail(_UNKNOWN(word=word if hint else line.strip()[:80], hint=hint or _HOW_TO_WRITE))


def _title(typed: str) -> str:
    """Without the empty cells and quotes that a spreadsheet adds."""
    title = tidy_name(typed.strip().strip(",;\t").replace(',""', ""))
    return title[1:-1].replace('""', '"') if len(title) > 1 and title[0] == title[-1] == '"' else title
