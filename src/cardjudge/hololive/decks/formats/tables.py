"""A spreadsheet's header, which says what each figure in a row is."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Final

from cardjudge.hololive.decks.deck import Slot
from cardjudge.hololive.decks.formats.card_lines import IS_IT_THE_COUNT, CardLine
from cardjudge.hololive.decks.formats.counts import COUNT
from cardjudge.hololive.decks.formats.headings import SECTION_OF_WORD, aside, bare, heading
from cardjudge.hololive.decks.formats.numbering import counts_up
from cardjudge.hololive.decks.lookup import NUMBER
from cardjudge.kernel.text import Text

_ROLES: Final = {
    "count": "count counts qty quantity copies amount num cnt x 枚数 枚 数 数量 採用枚数 投入枚数",
    "count, failing one": "main maindeck deck indeck n q amt howmany pcs cardcount noofcopies numberofcopies "
    "noofcards numberofcards need needed メイン デッキ デッキ枚数 必要枚数 必要数 採用数 投入数 "
    "個数 採用 投入",
    "card": "card cards cardnumber cardno cardid code name cardname カード カード番号 カードナンバー "
    "カードno 型番 名前 カード名 名称",
    "row": "no id row index line order 番号 ナンバー 行 順 順番 連番 通番 項番",
    "row or count": "number",
    "other": "price cost total subtotal hp life baton rarity set type color colour level note notes memo "
    "comment comments date owned have stock page 価格 値段 単価 金額 小計 合計 ライフ レアリティ 色 種類 "
    "タイプ 備考 メモ 日付 所持 所持数 所持枚数 在庫",
}
_ROLE: Final = {bare(word): role for role, words in _ROLES.items() for word in words.split()}


@dataclass
class Columns:
    """With no `roles`, as for side-by-side tables or columns lined up with spaces, rows are free text."""

    delimiter: str
    names: list[str]
    roles: list[str]

    def cells(self, line: str) -> list[str]:
        return _cells(line, self.delimiter)

    def card_cell(self, line: str) -> str:
        cells = zip(self.roles, self.cells(line), strict=False)
        return next((cell for role, cell in cells if role == "card" and cell), "")

    def unnumbered(self, line: str) -> str:
        """A row of free text, less the figure under a first column such as `No`."""
        is_numbered = not self.roles and _role(self.names[0]) == "row" and "card" in map(_role, self.names)
        return re.sub(r"^\s*\d+[\s,;]", "", line) if is_numbered else line

    def ends_in_a_cell(self, line: str) -> bool:
        """Whether a quoted cell goes on to the next line."""
        return bool(self.roles) and self.cells(f"{line}{self.delimiter}.")[-1] != "."

    def slots(self, line: str, reader: CardLine) -> list[Slot] | None:
        """The card in a row. Its own columns are read first, since a note may mention another."""
        row = list(zip_longest(self.roles, self.cells(line), fillvalue=""))
        row.sort(key=lambda each: not each[0].startswith(("card", "row")))
        sections = [SECTION_OF_WORD[word] for _, cell in row if (word := heading(cell))]
        reader.section = next(filter(None, sections), reader.section)
        count = next((re.split("#|//|※", cell)[0].strip() for role, cell in row if role == "count"), "")
        own = "\t".join(
            cell for role, cell in row if role.startswith(("card", "row")) and not COUNT.fullmatch(cell)
        )
        others = "\t".join(cell for role, cell in row if role != "count")
        for role, name, cell in zip(self.roles, self.names, self.cells(line), strict=False):
            if role == "side" and cell.strip("0-"):
                reader.unread.append(f"{name}: {cell}")
                reader.markers += [] if count and COUNT.fullmatch(cell) else ["maybe" if count else "side"]
        if len(set(NUMBER.findall(own))) > 1 or any(NUMBER.search(cell) for role, cell in row if not role):
            reader.place.fail(Text("A row may hold one card only.", "1行に書けるカードは1種類だけです。"))
        figures = [cell for role, cell in row if role in ("unknown", "") and COUNT.fullmatch(cell)]
        in_own = [each[0] for each in COUNT.finditer(NUMBER.sub("\t", own)) if not each["bare"]]
        if "count" not in self.roles:
            if figures and not in_own:
                reader.place.fail(IS_IT_THE_COUNT(figure=figures[0]))
            count = in_own[0] if in_own else "1"
            if COUNT.search(NUMBER.sub("\t", own)):  # a count in the card's own cell, or a figure in its name
                return reader.slots("\t".join([own, *(cell for _, cell in row if aside(cell))]))
        elif count and in_own and reader.count(in_own[0]) != reader.count(count):
            reader.place.fail(IS_IT_THE_COUNT(figure=in_own[0]))
        slots = reader.slots(others, reader.count(count) if count else 1)
        if slots and not count and slots[0].card.type != "oshi" and "side" not in reader.markers:
            reader.place.fail(Text("This row has no count.", "この行には枚数がありません。"))
        return slots

    def settle(self, below: Sequence[str]) -> None:
        """With no column of counts, the figures under `No` or `#` show whether they number the rows."""
        if "count" in self.roles or not {"row", "row or count"}.intersection(self.roles):
            return
        rows = [self.cells(line) for line in below]
        for at, role in enumerate(self.roles):
            cells = {line: row[at].rstrip(".") for line, row in enumerate(rows) if len(row) > max(at, 1)}
            figures = {line: int(cell) for line, cell in cells.items() if cell.isdecimal() and len(cell) < 9}
            if role.startswith("row") and figures and not counts_up(figures):
                if role == "row or count":
                    self.roles[at] = "count"
                elif len(set(figures.values())) < len(figures):
                    self.roles[at] = "unknown"


def header(line: str) -> Columns | None:
    """The layout, if this line names a column of cards and another column."""
    for delimiter in ("\t", ",", ";", "|", " "):
        names = _cells(line, delimiter)
        roles = [_role(name) for name in names]
        if names[:1] == [""] and "card" in roles[1:2] and delimiter != "|":  # an index with no name
            names[0], roles[0] = "#", "row or count"
        if "count" not in roles:
            roles = [role.partition(",")[0] for role in roles]
        if "count" in roles:
            is_header = any(role.startswith(("card", "row")) for role in roles)
        else:
            is_header = ("card" in roles or roles[:1] == ["row"]) and sum(map(bool, names)) > 1
        if is_header and (delimiter != " " or "count" in map(_role, names) or "unknown" not in roles):
            return Columns(delimiter, names, [] if delimiter == " " or roles.count("count") > 1 else roles)
    return None


def _role(name: str) -> str:
    if name == "#":
        return "row or count"
    return _ROLE.get(bare(name.partition("(")[0])) or ("side" if aside(name) else "unknown")


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
