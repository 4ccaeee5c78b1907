"""Cards written out as a card file."""

from collections.abc import Sequence
from typing import Any

from cardjudge.hololive.reader.files import FORMAT
from cardjudge.hololive.reader.word_json import to_data
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.intake.dump import to_yaml


def file_data(cards: Sequence[HololiveCard]) -> dict[str, Any]:
    written = [to_data(card) for card in cards]
    for card in written:
        if "abilities" in card:  # last, so that the stats stay together at the top
            card["abilities"] = card.pop("abilities")
    return {"format": FORMAT, "game": "hololive", "cards": written}


def file_yaml(cards: Sequence[HololiveCard]) -> str:
    return to_yaml(file_data(cards))
