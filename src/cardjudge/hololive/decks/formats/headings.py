"""The lines of a typed list that are not cards: section headings, totals and a table's header."""

import csv
import re
from dataclasses import dataclass
from typing import Final

from cardjudge.hololive.decks.deck import Section
from cardjudge.intake.names import fold

_SECTION_WORDS: Final[dict[Section | None, str]] = {
    "oshi": "oshi oshiholomem oshiholomember oshicard leader 推し 推しホロメン 推しカード",
    "main": "main maindeck mainboard deck holomem holomems holomember holomembers member members support "
    "supports supportcards debut 1st 2nd spot buzz item items event events tool tools mascot mascots fan "
    "fans staff limited メイン メインデッキ デッキ ホロメン サポート サポートカード アイテム イベント "
    "ツール マスコット ファン スタッフ デビュー",
    "cheer": "cheer cheers cheerdeck cheercards yell yelldeck エール エールデッキ エールカード",
    None: "total totals subtotal sum grandtotal decklist 合計 小計 計 総数 合計枚数 "
    "デッキリスト デッキレシピ",
}
SECTION_OF_WORD: Final = {
    fold(word): section for section, words in _SECTION_WORDS.items() for word in words.split()
}
_COUNT_COLUMNS: Final = "count qty quantity copies amount num cnt x 枚数 枚 数 数量 採用枚数 投入枚数"
_CARD_COLUMNS: Final = (
    "card cards number cardnumber cardno no id cardid code name cardname カード 番号 カード番号 "
    "カードナンバー ナンバー カードno 型番 名前 カード名 名称"
)
_TALLY: Final = re.compile(r"[x×]?\d+(?!\d|st|nd)(?:cards?|枚|種類?)?")
_DECORATION: Final = re.compile(r"[\W_]+")


def heading(line: str) -> str | None:
    """The key in `SECTION_OF_WORD` of a line such as `## Main deck (50)` or `【エール】20枚`."""
    word = _bare(_TALLY.sub("", fold(line)))
    return word if word in SECTION_OF_WORD else None


def _bare(word: str) -> str:
    # `fold` leaves the voicing marks of kana as letters of their own, which \W would match.
    return _DECORATION.sub(lambda marks: "".join(c for c in marks[0] if c in "\u3099\u309a"), word)


@dataclass(frozen=True)
class Columns:
    """A table's layout. Knowing the count's column, other numbers (HP, price, row) can be passed over."""

    delimiter: str
    count: int

    def cells(self, line: str) -> list[str]:
        return _cells(line, self.delimiter)

    def ends_in_a_cell(self, line: str) -> bool:
        """Whether a quoted cell goes on to the next line."""
        return self.count >= 0 and self.cells(f"{line}{self.delimiter}.")[-1] != "."


def header(line: str) -> Columns | None:
    """The layout, if this line names a column of counts and a column of cards."""
    counts, cards = ({fold(word) for word in words.split()} for words in (_COUNT_COLUMNS, _CARD_COLUMNS))
    for delimiter in ("\t", ",", ";", "|", " "):
        words = [_bare(fold(cell)) for cell in _cells(line, delimiter)]
        count = [at for at, word in enumerate(words) if word in counts]
        if count and cards.intersection(words):
            # Side-by-side tables, or columns lined up with spaces, are read as free text.
            return Columns(delimiter, count[0] if len(count) == 1 and delimiter != " " else -1)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
