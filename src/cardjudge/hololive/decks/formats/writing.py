"""A deck in each format, with what that format could not hold."""

import json
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, TypeAlias

from cardjudge.hololive.decks.deck import SECTIONS, Deck, Slot, section_of
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Lang, Text, joined

Format: TypeAlias = Literal["text", "holodelta", "tabletop", "holoduel", "decklog"]

_HEADINGS: Final = {
    "oshi": Text("# Oshi", "# 推しホロメン"),
    "main": Text("# Main", "# メインデッキ"),
    "cheer": Text("# Cheer", "# エールデッキ"),
}
_LOST: Final = Text("This format cannot hold {what}.", "この形式には{what}を保存できません。")


@dataclass(frozen=True)
class Written:
    text: str
    lost: tuple[Text, ...]


def write_deck(deck: Deck, to: Format, lang: Lang = "en") -> Written:
    """`lang` is that of a text list's headings and names."""
    if to == "text":
        return Written("".join(f"{line}\n" for line in _lines(deck, lang)), tuple(_losses(deck, to)))
    data = _deck_log(deck) if to == "decklog" else _holoduel(deck) if to == "holoduel" else _rows(deck, to)
    return Written(json.dumps(data, ensure_ascii=False) + "\n", tuple(_losses(deck, to)))


def _lines(deck: Deck, lang: Lang) -> Iterator[str]:
    if deck.name:
        yield Text("# Name: {name}", "# デッキ名：{name}", name=deck.name).render(lang)
    for section in SECTIONS:
        yield _HEADINGS[section].render(lang)
        for slot in _merged(deck.section(section), lambda slot: slot.printing):
            number = f"{slot.number}_{slot.printing}" if slot.printing else slot.number
            yield f"{slot.count} {number} {slot.card.name if lang == 'ja' else slot.card.name_en}"


def _rows(deck: Deck, to: Format) -> dict[str, object]:
    """holoDelta's format, of which Tabletop Simulator's is the same without the art."""

    def art(slot: Slot) -> tuple[int, ...]:
        return (slot.art,) if to == "holodelta" else ()

    def rows(slots: Sequence[Slot]) -> list[list[object]]:
        return [[slot.number, slot.count, *art(slot)] for slot in _merged(slots, art)]

    oshi = _only_oshi(deck)
    return {
        "deckName": deck.name,
        "oshi": [oshi.number, *art(oshi)],
        "deck": rows(deck.main),
        "cheerDeck": rows(deck.cheer),
    }


def _holoduel(deck: Deck) -> dict[str, object]:
    return {
        "deck_name": deck.name,
        "oshi": _only_oshi(deck).number,
        "deck": deck.counts("main"),
        "cheer_deck": deck.counts("cheer"),
    }


def _deck_log(deck: Deck) -> dict[str, object]:
    def rows(slots: Sequence[Slot]) -> list[dict[str, object]]:
        return [
            {"card_number": slot.number, "num": slot.count, "manage_id": slot.deck_log_id}
            for slot in _merged(slots, lambda slot: slot.deck_log_id)
        ]

    return {
        "game_title_id": deck.deck_log_site,
        "deck_id": deck.code,
        "title": deck.name,
        "p_list": rows(deck.oshi),
        "list": rows(deck.main),
        "sub_list": rows(deck.cheer),
    }


def _only_oshi(deck: Deck) -> Slot:
    if sum(slot.count for slot in deck.oshi) != 1:
        cause = Text("This format needs exactly one oshi.", "この形式には推しホロメンがちょうど1枚必要です。")
        raise InputError(cause, deck.source)
    return deck.oshi[0]


def _merged(slots: Sequence[Slot], kept: Callable[[Slot], Hashable]) -> list[Slot]:
    """One slot for each number and each distinction that the format keeps."""
    merged: dict[Hashable, Slot] = {}
    for slot in slots:
        key = (slot.number, kept(slot))
        merged[key] = replace(slot, count=slot.count + merged[key].count) if key in merged else slot
    return list(merged.values())


def _losses(deck: Deck, to: Format) -> Iterator[Text]:
    def numbers(test: Callable[[Slot], object]) -> list[str]:
        return list(dict.fromkeys(slot.number for slot in deck.slots() if test(slot)))

    if to != "holodelta" and (lost := numbers(lambda slot: slot.art)):
        yield _LOST(what=Text("the art chosen for {cards}", "イラストの指定（{cards}）", cards=joined(lost)))
    if to != "text" and (lost := numbers(lambda slot: slot.printing)):
        yield _LOST(what=Text("the printing of {cards}", "レアリティの指定（{cards}）", cards=joined(lost)))
    if to != "decklog" and (deck.code or numbers(lambda slot: slot.deck_log_id)):
        yield _LOST(what=Text("Deck Log's code and printing ids", " DECK LOG のデッキコードと管理番号"))
    if to == "decklog" and numbers(lambda slot: not slot.deck_log_id):
        yield Text(
            "manage_id is left empty: only Deck Log knows its own id of each printing.",
            "manage_id は DECK LOG 独自の管理番号のため、空欄にしました。",
        )
    if to == "text" and any(
        section_of(slot.card) != each for each in SECTIONS for slot in deck.section(each)
    ):
        yield _LOST(what=Text("a card in the wrong part of the deck", "カードタイプと合わない入れ場所"))
    if deck.unread:
        yield Text("Not carried over: {keys}.", "引き継がれない項目：{keys}", keys=joined(deck.unread))
