"""Looking cards up in both games, and describing them."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any

from cardjudge.intake.node import Node
from cardjudge.judge.blocks import NOTE, Block, Heading, Item, Paragraph, verbatim
from cardjudge.judge.outcome import worded
from cardjudge.judge.ruleset import GAMES, AbilitySheet, CardSheet, all_layers
from cardjudge.judge.situation import Games
from cardjudge.kernel.text import Lang, Text, joined

Found = tuple[str, CardSheet]
"""A card, after the name of its game."""

_FIELD = Text("{heading}: {value}", "{heading}：{value}")


def find_cards(games: Games, name: str, among: Sequence[str] = GAMES) -> list[Found]:
    """The cards of exactly this number or name, or `InputError` with the nearest."""
    found = [(game, sheet) for game in among for sheet in games[game].find(name)]
    if not found:
        Node(name).unknown(Text("card", "カード"), chain.from_iterable(games[game].names() for game in among))
    return found


def search_cards(games: Games, query: str, most: int, among: Sequence[str] = GAMES) -> list[Found]:
    """The best matches. Neither game crowds the other out."""
    lists = [[(game, sheet) for sheet in games[game].search(query, most)] for game in among]
    kept = [each for row in zip_longest(*lists) for each in row if each is not None][:most]
    return sorted(kept, key=lambda each: among.index(each[0]))


def card_json(found: Found, lang: Lang) -> dict[str, Any]:
    game, sheet = found
    return {"game": game, **worded(sheet, lang)}


def caption(sheet: CardSheet) -> Text:
    """Its name, with what a situation calls it if that is something else."""
    en, ja = (sheet.name.render(lang) for lang in ("en", "ja"))
    return Text(
        en if en == sheet.id else f"{en} ({sheet.id})", ja if ja == sheet.id else f"{ja}（{sheet.id}）"
    )


def word_card(sheet: CardSheet) -> Iterator[Block]:
    yield Heading(caption(sheet), level=1)
    yield from (Item(_FIELD(heading=heading, value=value)) for heading, value in sheet.stats)
    if not sheet.stats:
        yield Item(sheet.summary)
    for ability in sheet.abilities:
        yield from _word_ability(ability)
    yield from (Paragraph(NOTE(note=note), "warning") for note in sheet.notes)
    if sheet.unread:
        yield Paragraph(Text("Text that is not understood:", "解釈できないテキスト："), "warning")
        yield from (Item(verbatim(text), "warning") for text in sheet.unread)


def _word_ability(ability: AbilitySheet) -> Iterator[Block]:
    kind = Text("{kind:^} ({rule})", "{kind}（{rule}）", kind=ability.kind, rule=ability.rule)
    yield Heading(kind if ability.name is None else _FIELD(heading=kind, value=ability.name), level=3)
    yield Item(ability.text, "strong")
    if ability.timing is not None:
        yield Item(_FIELD(heading=Text("Acts", "タイミング"), value=ability.timing))
    if ability.effects:
        yield Item(_FIELD(heading=Text("Kind of effect", "効果の種類"), value=joined(ability.effects)))
    if ability.layers:
        layers = joined(all_layers().get(each, each) for each in ability.layers)
        yield Item(_FIELD(heading=Text("Layers", "種類別・適用順"), value=layers))
