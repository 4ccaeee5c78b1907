"""Which of a list's cards are in the deck. The game has no sideboard, but lists often have one."""

from collections.abc import Iterator, Sequence
from typing import Final

from cardjudge.hololive.decks.deck import Slot, section_of
from cardjudge.hololive.decks.formats.faults import Faults
from cardjudge.hololive.decks.formats.headings import SECTION_OF_WORD, TYPE_WORDS
from cardjudge.hololive.decks.legality import SIZES
from cardjudge.hololive.decks.lookup import tidy_name
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text

_LEFT_OUT: Final = Text(
    'Line {n} was left out of the deck: "{line}".', "{n}行目はデッキに入れていません：「{line}」"
)
_COUNTED: Final = Text(
    'The cards under line {n}, "{line}", were counted as part of the deck.',
    "{n}行目「{line}」の下のカードはデッキに入れました。",
)
_IN_OR_OUT: Final = Text(
    'Is this card in the deck, or set aside? Put the heading "Main" or "Sideboard" right above it, and no '
    '"maybe" beside it.',
    "このカードがデッキに入るのか、候補なのか分かりません。すぐ上に「メイン」か「サイド」の見出しを付け、横の「候補」などは消してください。",
)
_WHICH_HEADING: Final = Text(
    'Are the cards below in the deck, or set aside? Put the heading "Main" or "Sideboard" under this line.',
    "この下のカードがデッキに入るのか、候補なのか分かりません。この行の下に「メイン」か「サイド」の見出しを付けてください。",
)


class Piles:
    """A side section ends at the heading of a part of the deck. After a mere gap, its cards are in doubt."""

    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.is_aside = False
        self.has_side_cards = False
        self._in_doubt = False
        self._doubted_from: Node | None = None
        self._doubtful: list[tuple[Sequence[Slot], Node, Node | None]] = []
        self._left_out: list[Node] = []
        self._after_cheer: Node | None = None
        self._counted_under: list[Node] = []
        self._types: set[str] = set()

    @property
    def is_surely_aside(self) -> bool:
        return self.is_aside and not self._in_doubt

    def begin_side(self) -> None:
        self.is_aside, self.has_side_cards, self._in_doubt, self._doubted_from = True, False, False, None

    def begin_doubt(self, place: Node) -> None:
        """The words at `place` may be a side section's heading."""
        if not self.is_aside:
            self._in_doubt, self._doubted_from = True, place

    def pause(self) -> None:
        self._in_doubt |= self.is_aside and self.has_side_cards

    def comment(self, place: Node) -> None:
        """Any other comment may be a heading too."""
        self.pause()
        if self.slots and self.slots[-1].card.type == "cheer":
            self._after_cheer = place

    def heading(self, word: str) -> None:
        """`Support` may head a part of the side section, or follow `Holomem` as a part of the deck."""
        is_type = word in TYPE_WORDS
        if is_type and self.is_aside and (word in self._types or not self._types or not self.has_side_cards):
            self.pause()
        elif SECTION_OF_WORD[word]:
            self.is_aside = self.has_side_cards = self._in_doubt = False
            self._doubted_from = self._after_cheer = None
            self._types |= {word} & TYPE_WORDS

    def add(self, slots: Sequence[Slot], place: Node, markers: Sequence[str]) -> None:
        if "side" in markers:
            self.leave_out(place)
        elif markers or self._in_doubt:
            self._doubtful.append((slots, place, self._doubted_from))
        else:
            if self._after_cheer and section_of(slots[0].card) == "main":  # where a sideboard would be
                self._counted_under.append(self._after_cheer)
            self._after_cheer = None
            self.slots += slots

    def leave_out(self, place: Node) -> None:
        self._left_out.append(place)
        self.has_side_cards = self.is_aside

    def settle(self, faults: Faults) -> None:
        """A card in doubt is left out if the deck has no room for it. Otherwise only its owner knows."""
        room = dict(SIZES)
        for slot in self.slots:
            room[section_of(slot.card)] -= slot.count
        asked = set()
        for slots, place, heading in self._doubtful:
            if all(room[section_of(slot.card)] <= 0 for slot in slots):
                self._left_out.append(place)
            elif (heading or place) not in asked:
                asked.add(heading or place)
                with faults.noted():
                    (heading or place).fail(_WHICH_HEADING if heading else _IN_OR_OUT)

    def remarks(self) -> Iterator[Text]:
        for place in self._counted_under:
            yield _COUNTED(n=place.line, line=tidy_name(place.text())[:80])
        for place in sorted(self._left_out, key=lambda place: place.line or 0):
            yield _LEFT_OUT(n=place.line, line=tidy_name(place.text())[:80])
