"""Users' files of card definitions, in YAML or JSON."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Final

from cardjudge.hololive.reader.definitions import from_data
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.files import decode, unreadable
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.card_source import card_files
from cardjudge.kernel.text import Text

FORMAT: Final = 1
_SUFFIXES: Final = (".yaml", ".yml", ".json")
_KEY: Final = r"""(?<![\w"'])["']?{}["']?\s*:\s*["']?"""
_OURS: Final = re.compile(
    "|".join((_KEY.format("game") + "(?:holo|hocg|ホロ)", _KEY.format("card") + r"h[a-z]+\d*-\d")),
    re.IGNORECASE,
)
_SNIFFED: Final = 16 * 1024


def is_card_file(path: Path, named: bool) -> bool:
    """Whether it claims to hold hololive cards. Only the start of a large file is read."""
    if not named and path.suffix.lower() not in _SUFFIXES:
        return False
    try:
        with path.open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    if not data.strip():
        raise InputError(
            Text("This file of card data is empty.", "カードデータのファイルが空です。"), str(path)
        )
    try:
        text = decode(data) if len(data) <= limits.FILE_BYTES else data[:_SNIFFED].decode("utf-8", "ignore")
    except InputError:
        return False
    return _OURS.search(unicodedata.normalize("NFKC", text)) is not None


def load_cards(paths: Iterable[Path]) -> list[HololiveCard]:
    """The cards in these files, and in the files of these folders. Other games' data is passed over."""
    ours = card_files(paths, is_card_file)
    if not ours:
        return []
    from cardjudge.intake.document import load

    return read_cards([load(file) for file in ours])


def read_cards(documents: Sequence[Node]) -> list[HololiveCard]:
    """The cards of all the documents, which may mention one another, or `InputError`."""
    from cardjudge.hololive.reader.name_checks import Mentions  # only users' cards pay for the checks

    places: dict[int, Node] = {}
    cards: list[HololiveCard] = []
    upcoming: list[str] = []
    for document in documents:
        _check_format(document)
        fields = document.mapping(("format", "game", "cards", "upcoming"), required=("game", "cards"))
        fields["game"].one_of(("hololive",))
        cards += _cards(fields["cards"], places)
        upcoming += [each.text() for each in fields["upcoming"].items()] if "upcoming" in fields else []
    mentions = Mentions(cards, upcoming)
    for card in cards:
        mentions.check(card, places)
    return [mentions.spelt(card) for card in cards]


def _check_format(document: Node) -> None:
    version = document.get("format")
    if version is not None and version.integer(low=1) > FORMAT:
        cause = Text(
            "This card file is in format {n}, which needs a newer cardjudge.",
            "このカードファイルの形式（{n}）には、新しい cardjudge が必要です。",
        )
        version.fail(cause(n=version.integer()))


def _cards(written: Node, places: dict[int, Node]) -> Iterator[HololiveCard]:
    from cardjudge.hololive.reader.stat_checks import faults

    numbers: set[str] = set()
    for node in written.items():
        card: HololiveCard = from_data(node, HololiveCard, places)
        if not fold(card.number):
            node.fail(Text("A card needs a number.", "カード番号が必要です。"))
        if fold(card.number) in numbers:
            node.fail(Text("{card} is defined twice.", "{card} が2回定義されています。", card=card.number))
        numbers.add(fold(card.number))
        for word, reason in faults(card):
            places[id(word)].fail(
                Text("{card}: {reason}", "{card}：{reason}", card=card.number, reason=reason)
            )
        yield card
