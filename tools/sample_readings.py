"""Random Magic cards that the reader reads in full, each with its text, its description and its tree.

    python tools/sample_readings.py CARD_FILE [--count 200] [--seed 1] [--pauper] [--card NAME]...

Comparing the three finds misreadings. The cards are drawn from those with effects that change characteristics
or control. For text that is unread because it is ambiguous, `--card` shows each reading.
"""

import argparse
import random
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cardjudge.kernel.grammar import Ambiguous, Refused
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.store.record import CardRecord
from cardjudge.magic.cards.store.source import open_cards
from cardjudge.magic.reader import read_card
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.coverage import has_layer_effects, is_read_in_full
from cardjudge.magic.reader.paragraph import meaning
from cardjudge.magic.reader.text_box import paragraphs, unlabelled, unread_parts
from cardjudge.magic.text import describe


def drawn(records: list[CardRecord], seed: int) -> Iterator[CardRecord]:
    random.Random(seed).shuffle(records)
    for record in records:
        fields = record.as_scryfall()
        if has_layer_effects(fields) and is_read_in_full(read_card(fields)):
            yield record


def tree(ability: v.Ability) -> str:
    return re.sub(r"""<\w+\.(\w+): ['"][^>]*>""", r"\1", repr(ability)).replace(",)", ")")


def show_ambiguity(text: str, context: Context) -> None:
    with suppress(Refused):
        try:
            meaning("spell" if context.is_spell else "ability", text, context)
        except Ambiguous as doubt:
            print(f"  ambiguous: {doubt}", *(f"    {tree(each)}" for each in doubt.meanings), sep="\n")


def show(number: int, record: CardRecord) -> None:
    for printed, face in zip(record.faces, read_card(record.as_scryfall()).faces, strict=False):
        print(f"\n{number}. {face.name} {face.mana_cost} ({printed.type_line})")
        for line in paragraphs(printed.oracle_text):
            print(f"  text: {line}")
        for ability in face.abilities:
            print(f"  read: {describe(ability)}\n  tree: {tree(ability)}")
        for text in unread_parts(face.abilities):
            show_ambiguity(unlabelled(text), Context(face.name, face.types, printed.oracle_text))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cards", type=Path)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pauper", action="store_true", help="only cards that are legal in Pauper")
    parser.add_argument("--card", action="append", help="show this card instead")
    options = parser.parse_args()
    store = open_cards([options.cards], with_imported=False).store
    if options.card:
        records = [store.find(name) or parser.error(f"no card is named {name}") for name in options.card]
    else:
        pool = [record for record in store if record.pauper or not options.pauper]
        records = list(islice(drawn(pool, options.seed), options.count))
    for number, record in enumerate(records, 1):
        show(number, record)


if __name__ == "__main__":
    main()
