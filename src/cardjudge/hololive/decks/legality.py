"""6.1: what a deck must be, and the restricted list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Final

from cardjudge.hololive.decks import restricted
from cardjudge.hololive.decks.deck import SECTIONS, Deck, Section, Slot, section_of
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text, joined

SIZES: Final[dict[Section, int]] = {"oshi": 1, "main": 50, "cheer": 20}
MOST_COPIES: Final = 4
RESTRICTED: Final = "restricted"
"""In place of a rule number: the list is the events', not the rule book's."""
AT_LINE: Final = Text("Line {n}: {text}", "{n}行目：{text}")

_SIZE_RULES: Final = {"oshi": "6.1.2", "main": "6.1.4.2", "cheer": "6.1.3.2"}
_TYPE_RULES: Final = {"oshi": "6.1.2", "main": "6.1.4.1", "cheer": "6.1.3.1"}
_PLACES: Final = {
    "oshi": Text("the oshi's place", "推しホロメンの枠"),
    "main": Text("the main deck", "メインデッキ"),
    "cheer": Text("the cheer deck", "エールデッキ"),
}


@dataclass(frozen=True)
class Breach:
    rule: str
    text: Text
    card: str | None = None
    line: int | None = None

    @property
    def restricted(self) -> bool:
        return self.rule == RESTRICTED

    def cited(self) -> Text:
        return self.text if self.restricted else Text("{a} ({b})", "{a}（{b}）", a=self.text, b=self.rule)

    def placed(self) -> Text:
        return AT_LINE(n=self.line, text=self.cited()) if self.line else self.cited()


def breaches(deck: Deck, on: date | None = None, region: restricted.Region = "jp") -> list[Breach]:
    """Of the deck rules, then of the restricted list in force `on` that day, or today."""
    return [
        *(breach for section in SECTIONS for breach in _of_section(deck, section)),
        *_too_many_copies(deck),
        *_over_the_restriction(deck, on or date.today(), region),
    ]


def require_playable(deck: Deck) -> list[Text]:
    """Refuse a deck that breaks 6.1. Return what deserves a warning, such as the restricted list."""
    found = breaches(deck)
    broken = [breach for breach in found if not breach.restricted]
    if broken:
        reasons = joined([*(breach.placed() for breach in broken), *deck.remarks], "\n  ", "\n  ")
        cause = Text("This deck cannot be played:\n  {why}", "このデッキでは対戦できません：\n  {why}")
        raise InputError(cause(why=reasons), deck.source)
    return [*deck.remarks, *(breach.text for breach in found)]


def _of_section(deck: Deck, section: Section) -> Iterator[Breach]:
    for slot in _first_slots(deck.section(section)):
        if (home := section_of(slot.card)) != section:
            text = Text(
                "{card} belongs in {home}, not in {place}.",
                "{card}は{place}ではなく{home}に入れるカードです。",
            )
            text = text(card=_called(slot), home=_PLACES[home], place=_PLACES[section])
            yield Breach(_TYPE_RULES[section], text, slot.number, slot.line)
    size = sum(deck.counts(section).values())
    if size == SIZES[section]:
        return
    if section == "oshi":
        text = Text(
            "There must be one oshi, and this deck has {n}.", "推しホロメンは1枚必要ですが、{n}枚です。"
        )
    else:
        text = Text(
            "{place:^} has {n:card|cards}, and needs exactly {size}.",
            "{place}はちょうど{size}枚必要ですが、{n}枚です。",
        )
    text = text(place=_PLACES[section], n=size, size=SIZES[section])
    oshi = deck.oshi if section == "oshi" else ()
    yield Breach(_SIZE_RULES[section], _with_lines(text, oshi), line=oshi[0].line if oshi else None)


def _too_many_copies(deck: Deck) -> Iterator[Breach]:
    text = Text(
        "There are {n} of {card}, and the limit is {most}.", "{card}が{n}枚あります。上限は{most}枚です。"
    )
    for slot, count in _over(deck, MOST_COPIES):
        if not slot.card.unlimited and section_of(slot.card) == "main":  # 6.1.5; the other is 6.1.4.1's
            copies = [each for each in deck.main if each.number == slot.number]
            cause = _with_lines(text(n=count, card=_called(slot), most=MOST_COPIES), copies)
            yield Breach("6.1.4.3", cause, slot.number, slot.line)


def _over_the_restriction(deck: Deck, on: date, region: restricted.Region) -> Iterator[Breach]:
    listed = restricted.in_force(on, region)
    text = Text(
        "There are {n} of {card}, which the restricted list of {day} limits to {most}.",
        "{card}が{n}枚あります。{day} 施行の制限カードのため、上限は{most}枚です。",
    )
    for slot, count in _over(deck, restricted.MOST_COPIES):
        if listed and slot.number in listed.cards:
            cause = text(n=count, card=_called(slot), day=listed.since, most=restricted.MOST_COPIES)
            yield Breach(RESTRICTED, cause, slot.number, slot.line)


def _over(deck: Deck, most: int) -> list[tuple[Slot, int]]:
    counts = deck.counts("main")
    return [(slot, counts[slot.number]) for slot in _first_slots(deck.main) if counts[slot.number] > most]


def _with_lines(text: Text, slots: Sequence[Slot]) -> Text:
    """Copies on several lines add up, and any of those lines may be the slip."""
    lines = list(dict.fromkeys(slot.line for slot in slots if slot.line))
    where = Text("{text} They are on lines {lines}.", "{text}{lines}行目にあります。")
    return where(text=text, lines=joined(lines, last_en=" and ")) if len(lines) > 1 else text


def _first_slots(slots: tuple[Slot, ...]) -> list[Slot]:
    first: dict[str, Slot] = {}
    for slot in slots:
        first.setdefault(slot.number, slot)
    return list(first.values())


def _called(slot: Slot) -> Text:
    return Text(
        "{number} {en}", "{number}〈{ja}〉", number=slot.number, en=slot.card.name_en, ja=slot.card.name
    )
