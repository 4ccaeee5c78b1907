"""A deck list as people type it, or paste it from a spreadsheet. No line is passed over unnoticed."""

import re
import unicodedata
from difflib import get_close_matches
from itertools import islice, takewhile
from typing import Final, NoReturn

from cardjudge.hololive.decks.deck import SECTIONS, Deck, Section, section_of
from cardjudge.hololive.decks.formats.card_lines import IS_IT_THE_COUNT, CardLine, bare_name
from cardjudge.hololive.decks.formats.counts import COUNT
from cardjudge.hololive.decks.formats.faults import Faults
from cardjudge.hololive.decks.formats.headings import SECTION_OF_WORD, aside, heading, hints_at_aside
from cardjudge.hololive.decks.formats.numbering import Label, row_labels
from cardjudge.hololive.decks.formats.sideboard import Piles
from cardjudge.hololive.decks.formats.tables import Columns, header
from cardjudge.hololive.decks.lookup import NUMBER, CardSource, known, tidy_name
from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import did_you_mean, fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text, joined

_LONGEST_LINE: Final = 2_000
_MOST_LINES: Final = 2 * limits.PILE
_LONGEST_PREAMBLE: Final = 20
_A_SLIP: Final = 0.75  # how like a name a misspelling of it is
_INVISIBLE: Final = re.compile("[\u200b-\u200f\u2060\ufeff\xad\0]")
_NAME_LABEL: Final = re.compile(
    r"[#/\s【]*(?:deck ?name|name|title|デッキ名|タイトル)\s*[:：】](.*)", re.IGNORECASE | re.DOTALL
)
_TITLE_WORD: Final = re.compile(r"deck|list|build|デッキ|レシピ|構築|[単型軸]|入り", re.IGNORECASE)
_DECK: Final = ("deck", fold("デッキ"))
_COMMENT: Final = re.compile(r"\s*\"?(?:#+|//+|※)")
_BLOCK_COMMENT: Final = re.compile(r"^ *(?:/\*(?:(?!/\*).)*?\*/|<!--(?:(?!<!--).)*?-->) *$", re.M | re.S)
_NOTE: Final = re.compile(r"\s#\s|\s//|※")
_STRUCK: Final = re.compile(r"~~[^~]+~~|^\s*~[^~]+~\s*$|<(s|del|strike)>.*?</\1>|(?:.[\u0335\u0336] ?)+")
_LINK: Final = re.compile(r"https?://\S+")
_LABELLED: Final = re.compile(r"\s*([^\d\s:][^:】\]]{0,30}[:】\]]|[^\d\s]{1,12}\s)\s*(\S.*)")
_NOT_READ: Final = Text(
    'Line {n} was not taken as a card: "{line}".', "{n}行目はカードとして扱いませんでした：「{line}」"
)
_UNREAD: Final = Text(
    'On line {n}, "{words}" was taken as a note.', "{n}行目の「{words}」はメモとして扱いました。"
)
_UNKNOWN: Final = Text('Unknown card "{word}". {hint}', "「{word}」というカードは見つかりません。{hint}")
_HOW_TO_WRITE: Final = Text(
    'Write a card as "4 hSD01-003", and put "#" before a note.',
    "カードは「4 hSD01-003」のように書き、メモの前には「#」を付けてください。",
)
_IF_A_TITLE: Final = Text(
    'If this is the deck\'s name, put "Name:" before it.',
    "デッキ名なら、前に「デッキ名：」を付けてください。",
)


def read_list(text: str, cards: CardSource, file: str | None) -> Deck:
    lines = _BLOCK_COMMENT.sub(lambda block: re.sub("(?m)^", "//", block[0]), text).split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if over := [at for at in filled if len(lines[at]) > _LONGEST_LINE] + filled[_MOST_LINES:]:
        cause = Text(
            "A list may have {lines:,} lines of {length:,} characters at most.",
            "リストは{lines:,}行まで、1行は{length:,}文字までです。",
        )
        raise InputError(cause(lines=_MOST_LINES, length=_LONGEST_LINE), file, over[0] + 1)
    reader, faults = _Reader(cards), Faults()
    labels = row_labels([_INVISIBLE.sub("", line) for line in lines])
    remaining = enumerate(lines)
    for at, line in remaining:
        with faults.noted():
            place, columns = Node(line, file, at + 1), reader.columns
            while columns and columns.ends_in_a_cell(line):
                if (more := next(remaining, None)) is None or len(line) > _LONGEST_LINE:
                    place.fail(Text("A quotation mark is not closed.", "引用符が閉じていません。"))
                line = f"{line} {more[1]}"
            reader.read(line, place, labels.get(at))
            if reader.columns and reader.columns is not columns:
                below = takewhile(line.__ne__, islice(lines, at + 1, at + _MOST_LINES))
                reader.columns.settle([_plain(each) for each in below])
    return faults.checked(reader.deck(file, faults))


class _Reader:
    def __init__(self, cards: CardSource) -> None:
        self.cards = cards
        self.name = ""
        self.title: Node | None = None
        self.piles = Piles()
        self.remarks: list[Text] = []
        self.section: Section | None = None
        self.columns: Columns | None = None
        self.has_begun = False

    def read(self, typed: str, place: Node, label: Label | None) -> None:
        line = _plain(typed)
        if not re.search(r"[^\W_]", line):  # a blank, a rule, or a row of empty cells
            self.piles.pause()
        elif labelled := _NAME_LABEL.fullmatch(typed):
            self.name = tidy_name(labelled[1])
        elif NUMBER.search(line) or not self._read_heading(line):
            if not _COMMENT.match(line) or self._is_a_row(typed, place, label):
                self._read_cards(typed, place, label)
            else:
                self._read_comment(_COMMENT.sub("", line, 1).strip(), typed, place)

    def deck(self, file: str | None, faults: Faults) -> Deck:
        self.piles.settle(faults)
        # Headings are too often left out to be trusted, and a card's type says where it goes.
        oshi, main, cheer = (
            tuple(slot for slot in self.piles.slots if slot.count and section_of(slot.card) == each)
            for each in SECTIONS
        )
        if self.title and main and cheer and not oshi:
            remark = Text(
                'Line {n}, "{name}", was taken as the deck\'s name. {hint}',
                "{n}行目の「{name}」はデッキ名として扱いました。{hint}",
            )
            hint = None if known(self.name, self.cards) else did_you_mean(self.name, self.cards.names())
            self.remarks.append(remark(n=self.title.line, name=self.name[:80], hint=hint or ""))
        return Deck(self.name, oshi, main, cheer, source=file, remarks=(*self.remarks, *self.piles.remarks()))

    def _read_heading(self, line: str) -> bool:
        if (word := heading(line)) is not None:
            self.section = SECTION_OF_WORD[word] or self.section
            self.piles.heading(word)
        elif aside(line) and not known(line, self.cards):
            self.piles.begin_side()
        elif columns := header(line):
            self.columns = columns
        else:
            return bool(re.fullmatch(r"\s*sep=.\s*", line))  # Excel's note of the delimiter
        self.has_begun |= bool(self.section or self.columns or self.piles.is_aside)
        return True

    def _is_a_row(self, typed: str, place: Node, label: Label | None) -> bool:
        """`#1 hSD01-003 x4` is a numbered row, and `#2 hSD01-003` may be a card that was commented out."""
        if label is None:
            return False
        rest = _plain(_INVISIBLE.sub("", typed)[label.end :]).strip()
        if not NUMBER.search(rest) and not self._names_cards(rest, place):
            may_be_title = not self.has_begun and not self.name
            return label.is_sure and (not may_be_title or self._looks_like_a_card(rest))
        opens_with_card = (
            NUMBER.match(rest) or COUNT.match(rest) or known(bare_name(NUMBER.sub("", rest)), self.cards)
        )
        return label.is_sure or bool(opens_with_card and COUNT.search(NUMBER.sub("\t", rest)))

    def _read_comment(self, comment: str, typed: str, place: Node) -> None:
        if NUMBER.search(comment) or (COUNT.search(comment) and self._names_cards(comment, place)):
            self.piles.leave_out(place)
        elif not self.has_begun and not self.name:
            self.name = _title(typed.strip().lstrip('"#＃/※'))
            if hints_at_aside(comment) and not _TITLE_WORD.search(comment):
                self.piles.begin_doubt(place)
        elif hints_at_aside(comment):
            self.piles.begin_doubt(place)
        else:
            self.piles.comment(place)

    def _names_cards(self, line: str, place: Node) -> bool:
        try:
            return CardLine(place, self.cards, None).slots(line) is not None
        except InputError:
            return True

    def _read_cards(self, typed: str, place: Node, label: Label | None) -> None:
        is_row = self.columns and self.columns.roles and len(self.columns.cells(_plain(typed))) > 1
        table, label = (self.columns, None) if is_row else (None, label)
        line = _plain(_INVISIBLE.sub("", typed)[label.end if label else 0 :])
        if self.columns and not label:
            line = self.columns.unnumbered(line)
        line, *notes = [line] if table else _NOTE.split(_LINK.sub("", line), 1)
        if struck := _STRUCK.search(line):
            line = _STRUCK.sub(" ", line)
            if not NUMBER.search(line) and not self._names_cards(line, place):
                return self.piles.leave_out(place)
            self.remarks.append(_UNREAD(n=place.line, words=struck[0][:80]))
        labelled = None if table else _LABELLED.fullmatch(line)
        word = heading(labelled[1]) if labelled else None
        if labelled and not labelled[1][-1].isspace():
            if word:
                self.piles.heading(word)
            elif aside(labelled[1]):
                if "sb" not in fold(labelled[1]):  # "SB:" marks one line, but "Sideboard:" may head several
                    self.piles.begin_doubt(place)
                return self.piles.leave_out(place)
        if self.piles.is_surely_aside:
            return self.piles.leave_out(place)
        reader = CardLine(place, self.cards, SECTION_OF_WORD[word] if word else self.section)
        slots = None
        title = labelled[2] if labelled and word in _DECK else line
        if self.has_begun or not self._is_a_holomems_name(title):  # a deck is often called after its oshi
            has_begun, self.has_begun = self.has_begun, True
            if word and labelled:  # Oshi: hSD01-001
                slots = reader.slots(labelled[2])
            slots = slots or (table.slots(line, reader) if table else reader.slots(line))
            self.has_begun = has_begun or slots is not None
        if slots is None and table and (card := table.card_cell(line)):
            self._refuse(card, place)
        if slots is None:
            return self._read_other(line, labelled if word else None, typed, place)
        if not reader.has_count and slots[0].card.type != "oshi":
            if label and not label.is_sure:
                place.fail(IS_IT_THE_COUNT(figure=typed[: label.end].strip()))
            if notes and (count := COUNT.fullmatch(notes[0].strip())):
                place.fail(IS_IT_THE_COUNT(figure=count[0]))
        self.remarks += [_UNREAD(n=place.line, words=words[:80]) for words in reader.unread]
        return self.piles.add(slots, place, [*reader.markers, *filter(None, map(aside, notes))])

    def _read_other(self, line: str, labelled: re.Match[str] | None, typed: str, place: Node) -> None:
        """A line that names no card is the title, other words above the list, or a mistake."""
        if labelled and SECTION_OF_WORD[heading(labelled[1]) or ""] and self._is_meant_as_a_card(labelled):
            self._refuse(labelled[2], place)
        is_preamble = not self.has_begun and len(self.remarks) < _LONGEST_PREAMBLE
        if line.strip() and (not is_preamble or self._looks_like_a_card(line)):
            self._refuse(line, place)
        if self.name or not line.strip():
            self.remarks.append(_NOT_READ(n=place.line, line=_title(typed)[:80]))
        else:
            self.name, self.title = _title(typed), place
        cells = re.split(r"[\t,;|/]|  |(?<=board) ", line)
        if "side" in map(aside, cells):  # "Main,,Side" or "Sideboard for…"
            self.piles.begin_doubt(place)

    def _is_meant_as_a_card(self, labelled: re.Match[str]) -> bool:
        """`Oshi: Tokino Sorra` is, but `Deck: Tokino Sora` and `Support heavy` are titles."""
        if heading(labelled[1]) in _DECK:
            return False
        return not labelled[1][-1].isspace() or bool(
            self._near(labelled[2]) and not _TITLE_WORD.search(labelled[2])
        )

    def _is_a_holomems_name(self, line: str) -> bool:
        found = known(line.strip(' \t,;"'), self.cards)
        return not NUMBER.search(line) and any(card.type == "holomem" for card in found)

    def _looks_like_a_card(self, line: str) -> bool:
        """A first card that is misspelt, or whose count is not understood, must not pass for a title."""
        line = line.strip(' \t,;"')
        counts = list(COUNT.finditer(line))
        if re.match(r"\d{1,2}[\s,;]|(?i:h[a-z]{1,3}\d\d[-_ ]?\d{2,3}\b)", line) or any(
            not each["bare"] for each in counts
        ):
            return True
        if _TITLE_WORD.search(line):
            return False
        near = self._near(bare_name(line))
        at_an_end = any(
            each.start() == 0 or each.end() == len(line) for each in counts if not re.match(r"\d{3}", each[0])
        )
        words = line.split()
        parts = [" ".join(part) for at in range(1, len(words)) for part in (words[:at], words[at:])]
        cards = [card for part in (*near, *parts) for card in self.cards.matching(part)]
        return bool(near and at_an_end) or any(card.type in ("support", "cheer") for card in cards)

    def _near(self, word: str) -> list[str]:
        names = [fold(name) for name in self.cards.names() if not NUMBER.match(name)]
        return get_close_matches(fold(word), names, 1, _A_SLIP)

    def _refuse(self, line: str, place: Node) -> NoReturn:
        is_first, self.has_begun = not self.has_begun and not self.name, True
        slip = re.search(r"\bh[a-z]{1,3}\d*-\w+|\bh[a-z]{1,3}\d\d[_ ]?\d{3}", line, re.IGNORECASE)
        word = (slip[0] if slip else bare_name(line))[:80]
        hint = None if known(word, self.cards) else did_you_mean(word, self.cards.names())
        cause = _UNKNOWN(word=word if hint else line.strip()[:80], hint=hint or _HOW_TO_WRITE)
        place.fail(joined([cause, _IF_A_TITLE], " ", "") if is_first and not COUNT.search(line) else cause)


def _plain(typed: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", typed))


def _title(typed: str) -> str:
    """Without the empty cells and quotes that a spreadsheet adds."""
    title = tidy_name(typed.strip().strip(",;\t").replace(',""', ""))
    return title[1:-1].replace('""', '"') if len(title) > 1 and title[0] == title[-1] == '"' else title
