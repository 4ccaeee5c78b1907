"""`cardjudge cards export`."""

from typing import Annotated

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, JsonOption, LangOption, helps
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.reader.export import file_data, file_yaml
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text

HELP = {
    "export": Text(
        """Print hololive cards as a card file, to edit and load with --cards.

\b
Examples:
  cardjudge cards export hBP01-114 > my-cards.yaml
  cardjudge cards export hSD01-003 hSD01-004 --json""",
        """ホロライブのカードをカードファイルとして出力します。編集して --cards で読み込めます。

\b
例：
  cardjudge cards export hBP01-114 > my-cards.yaml
  cardjudge cards export hSD01-003 hSD01-004 --json""",
    ),
}
_CARDS = helps("Each card's number or name.", "各カードの番号または名前。")


def export(
    card: Annotated[list[str], typer.Argument(help=_CARDS)],
    as_json: JsonOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> None:
    catalogue = Catalogue(cards or ())
    one_name = " ".join(card)
    words = [one_name] if catalogue.matching(one_name) else card
    found = list(dict.fromkeys(catalogue.resolve(Node(word)) for word in words))
    if as_json:
        console.write_json(file_data(found))
    else:
        console.write(file_yaml(found).rstrip("\n"))
