"""Whether a deck is legal on a day, as a page and as JSON."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from cardjudge.hololive.decks.deck import SECTIONS, Deck
from cardjudge.hololive.decks.legality import breaches
from cardjudge.hololive.decks.restricted import Region, caveat
from cardjudge.judge.blocks import NOTE, Block, Heading, Item, Paragraph, verbatim
from cardjudge.kernel.text import Lang, Text


class DeckReport:
    def __init__(self, deck: Deck, on: date, region: Region) -> None:
        self.deck, self.on, self.region = deck, on, region
        self.breaches = breaches(deck, on, region)
        self.notes = [*deck.remarks, *filter(None, [caveat(on, region)])]

    def to_json(self, lang: Lang) -> dict[str, Any]:
        return {
            "format": 1,
            "name": self.deck.name,
            "legal": not self.breaches,
            "date": self.on.isoformat(),
            "region": self.region,
            **{section: self.deck.counts(section) for section in SECTIONS},
            "breaches": [
                {"rule": each.rule, "card": each.card, "line": each.line, "text": each.text.render(lang)}
                for each in self.breaches
            ],
            "notes": [note.render(lang) for note in self.notes],
        }

    def page(self) -> Iterator[Block]:
        deck, found, on = self.deck, self.breaches, self.on
        yield Heading(verbatim(deck.name or deck.source or "-"), level=1)
        for slot in deck.oshi:
            oshi = Text("Oshi: {number} {en}", "推しホロメン：{number} {ja}")
            yield Item(oshi(number=slot.number, en=slot.card.name_en, ja=slot.card.name), bullet=False)
        sizes = Text(
            "Main deck: {main}, cheer deck: {cheer}", "メインデッキ：{main}枚、エールデッキ：{cheer}枚"
        )
        yield Item(sizes(**{each: sum(deck.counts(each).values()) for each in SECTIONS}), bullet=False)
        if not found:
            yield Paragraph(Text("Legal on {day}.", "{day} 時点で使用できます。", day=on), "good")
        elif all(breach.restricted for breach in found):
            verdict = Text(
                "It meets the deck rules, but is not legal in official events on {day}:",
                "構築ルールは満たしていますが、{day} 時点の公式大会では使用できません：",
            )
            yield Paragraph(verdict(day=on), "warning")
        else:
            yield Paragraph(Text("Not legal:", "このデッキは使用できません："), "bad")
        for breach in found:
            yield Item(breach.placed())
        for note in self.notes:
            yield Paragraph(NOTE(note=note), "quiet")
