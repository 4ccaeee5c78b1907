"""`cardjudge cards show` and `cardjudge cards search`."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Annotated, Final, TypeAlias

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, JsonOption, LangOption, helps
from cardjudge.judge.blocks import Block, Item, Paragraph
from cardjudge.judge.catalogue import Found, caption, card_json, find_cards, search_cards, word_card
from cardjudge.judge.ruleset import GAMES
from cardjudge.judge.situation import FORMAT, Games
from cardjudge.kernel.text import Text

HELP = {
    "show": Text(
        """Describe a card, and classify each of its abilities.

\b
Examples:
  cardjudge cards show hBP01-114
  cardjudge cards show Blood Moon""",
        """カードの内容と、各能力の分類を表示します。

\b
例：
  cardjudge cards show hBP01-114
  cardjudge cards show 血染めの月""",
    ),
    "search": Text(
        """Find cards by number, name, type, tag or ability name.

\b
Examples:
  cardjudge cards search suisei
  cardjudge cards search sliver --game magic""",
        """番号・名前・種類・タグ・能力名でカードを探します。

\b
例：
  cardjudge cards search すいせい
  cardjudge cards search スリヴァー --game magic""",
    ),
}
_MOST_SHOWN_IN_FULL: Final = 3


class GameName(StrEnum):
    HOLOLIVE = "hololive"
    MAGIC = "magic"


_GameOption: TypeAlias = Annotated[
    GameName | None,
    typer.Option(
        case_sensitive=False, help=helps("Only this game's cards.", "このゲームのカードに限ります。")
    ),
]
_CARD = helps("Its number, or its Japanese or English name.", "カード番号、または日本語名・英語名。")
_WORDS = helps("Each must occur in the card.", "すべてを含むカードを探します。")
_LIMIT = helps("The most cards to list.", "表示する最大の枚数。")


def show(
    card: Annotated[list[str], typer.Argument(help=_CARD)],
    game: _GameOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> None:
    found = find_cards(Games(cards or ()), " ".join(card), [game.value] if game else GAMES)
    if as_json:
        _write_json(found)
    elif len(found) <= _MOST_SHOWN_IN_FULL:
        console.show(block for _, sheet in found for block in word_card(sheet))
    else:
        several = Text(
            "{n} cards have this name. Ask for one by its number.",
            "同じ名前のカードが{n}枚あります。番号で指定してください。",
        )
        console.show([Paragraph(several(n=len(found))), *_listing(found)])


def search(
    words: Annotated[list[str], typer.Argument(help=_WORDS)],
    game: _GameOption = None,
    limit: Annotated[int, typer.Option(min=1, max=100_000, help=_LIMIT)] = 30,
    as_json: JsonOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> None:
    found = search_cards(Games(cards or ()), " ".join(words), limit + 1, [game.value] if game else GAMES)
    if as_json:
        _write_json(found[:limit])
        return
    blocks = list(_listing(found[:limit]))
    if not found:
        blocks.append(Paragraph(Text("No card matches.", "該当するカードはありません。")))
    elif len(found) > limit:
        more = Text(
            "There are more. Add a word, or raise --limit.",
            "続きがあります。語を足すか、--limit を増やしてください。",
        )
        blocks.append(Paragraph(more, "quiet"))
    console.show(blocks)


def _listing(found: Sequence[Found]) -> Iterator[Block]:
    for _, sheet in found:
        yield Item(Text("{card}: {summary}", "{card}：{summary}", card=caption(sheet), summary=sheet.summary))


def _write_json(found: Sequence[Found]) -> None:
    console.write_json({"format": FORMAT, "cards": [card_json(each, console.language()) for each in found]})
