"""The restricted lists of official events. Dates are from the official notices, cards from fans' tools."""

from datetime import date
from typing import Final, Literal, NamedTuple, TypeAlias

from cardjudge.kernel.text import Text

Region: TypeAlias = Literal["jp", "en"]
MOST_COPIES: Final = 1


class RestrictedList(NamedTuple):
    """The whole list in force from a day on."""

    since: date
    cards: tuple[str, ...]


_LISTS: Final[dict[Region, dict[str, str]]] = {
    "jp": {
        "2024-12-20": "hBP01-010 hBP01-019 hBP01-030",
        "2025-04-21": "hBP01-010 hBP01-014 hBP01-030 hBP02-094",
        "2025-12-08": "hBP01-030 hBP02-094",
        "2026-06-19": "hBP01-030 hBP07-101",
    },
    "en": {"2026-04-17": "hBP01-030"},
}


def in_force(on: date, region: Region = "jp") -> RestrictedList | None:
    since = max((day for day in _LISTS[region] if day <= on.isoformat()), default=None)
    return RestrictedList(date.fromisoformat(since), tuple(_LISTS[region][since].split())) if since else None


def caveat(on: date, region: Region = "jp") -> Text | None:
    """Why the list that we have for this day may not be the true one."""
    if region == "en":
        return Text(
            "The English edition's restricted list rests on one unofficial source. Check the official one.",
            "英語版の制限カードは非公式の情報源1件に基づいています。公式の発表を確認してください。",
        )
    latest = max(_LISTS[region])
    if on.isoformat() <= latest:
        return None
    return Text(
        "Changes to the restricted list after {day} are not known here. Check the official one for an event.",
        "{day} より後の制限カードの変更は未確認です。大会の前には公式の発表を確認してください。",
        day=latest,
    )
