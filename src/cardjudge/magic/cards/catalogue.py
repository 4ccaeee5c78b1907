"""Finding a card by name: among the built-in ones, then in the user's card data."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Final

from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.card_source import CardSource, SourceStack
from cardjudge.kernel.text import Text, joined
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.built_in import BUILT_IN
from cardjudge.magic.cards.on_the_spot import DEFINING_KEYS, define
from cardjudge.magic.cards.source import IndexedCards, names_of
from cardjudge.magic.model.objects import BLANK
from cardjudge.magic.text import describe, type_line
from cardjudge.magic.vocabulary.tokens import PREDEFINED

if TYPE_CHECKING:
    from cardjudge.magic.cards.store.source import StoredCards

_BUILT_IN: Final = IndexedCards(BUILT_IN.values())
_ONLY_BUILT_IN: Final = Text(
    "Only {n} cards are built in. For all the others, run `cardjudge cards fetch` or give --cards.",
    "内蔵カードは{n}枚だけです。ほかのカードを使うには `cardjudge cards fetch` "
    "を実行するか、--cards を指定してください。",
)


class Catalogue:
    """A name means a built-in card, else one from the other sources given, else one from the card data."""

    def __init__(self, sources: Sequence[Path | CardSource[v.MagicCard]] = ()) -> None:
        self._paths = [each for each in sources if isinstance(each, Path)]
        self._others = [each for each in sources if not isinstance(each, Path)]
        self._stack = SourceStack(self._sources, attrgetter("name"), inherits_names=True)

    def _sources(self) -> Iterator[CardSource[v.MagicCard]]:
        yield _BUILT_IN
        yield from self._others
        yield self.data

    @cached_property
    def data(self) -> StoredCards:
        """The `--cards` files and the imported store. Only a card that is not built in pays to open them."""
        from cardjudge.magic.cards.store.source import open_cards

        return open_cards(self._paths)

    def matching(self, name: str) -> list[v.MagicCard]:
        """The card of this name, or the different tokens that share it."""
        return next(self._stack.matching_by_source(name), [])

    def find(self, name: str) -> v.MagicCard | None:
        """None too if the name could mean several tokens."""
        found = self.matching(name)
        return found[0] if len(found) == 1 else None

    def refuse_if_ambiguous(self, name: str, node: Node | None = None) -> None:
        if len(found := self.matching(name)) > 1:
            (node or Node(name)).fail(_ambiguous(name, found))

    def card(self, node: Node, token: bool = False) -> v.MagicCard:
        """The card that `node` names, or defines on the spot."""
        if node.is_mapping:
            return define(node.mapping(DEFINING_KEYS), node)
        key = fold(node.text())
        if key == "blank":
            return BLANK
        tokens = {fold(name): card for short, card in PREDEFINED.items() for name in (short, *names_of(card))}
        card = (tokens.get(key) if token else None) or self.find(node.text()) or tokens.get(key)
        if card is not None:
            return card
        self.refuse_if_ambiguous(node.text(), node)
        whole = [name for each in node.rejoined if (found := self.find(each)) for name in names_of(found)]
        others = [name for source in (*self._others, _BUILT_IN) for name in source.names()]
        try:
            node.unknown(Text("card", "カード"), [*whole, *self.data.store.nearest(node.text()), *others])
        except InputError as error:
            if self._others or self.data.has_data:
                raise
            node.fail(joined((error.text, _ONLY_BUILT_IN(n=len(BUILT_IN))), " ", ""))

    def search(self, query: str, most: int) -> list[v.MagicCard]:
        def rank(card: v.MagicCard) -> tuple[bool, ...]:
            names, key = [fold(name) for name in names_of(card)], fold(query)
            return (
                key not in names,
                not any(name.startswith(key) for name in names),
                not any(key in name for name in names),
            )

        exact = self.matching(query)
        listed = {card.name for card in exact}
        rest = (card for card in self._stack.search(query, most) if card.name not in listed)
        return [*exact, *sorted(rest, key=rank)][:most]

    def names(self) -> list[str]:
        return self._stack.names()


def face_named(card: v.MagicCard, node: Node) -> int:
    """Which face of the card the situation's name is that of. The front, if it is the whole card's."""
    key = "" if node.is_mapping else fold(node.text())
    return next(
        (n for n, face in enumerate(card.faces) if key in (fold(face.name), fold(face.name_ja or face.name))),
        0,
    )


def _ambiguous(name: str, tokens: Sequence[v.MagicCard]) -> Text:
    from cardjudge.magic.cards.sheets import token_line

    faces = [token.faces[face_named(token, Node(name))] for token in tokens]
    face = faces[0]
    line, colors = type_line(face.types).en, ", ".join(face.colors)
    example = f'name: "{face.name}", type_line: "{line}", colors: [{colors}]'
    if face.power is not None:
        example += f", power: {face.power}, toughness: {face.toughness}"
    if face.abilities:
        text = "\n".join(describe(each).en for each in face.abilities)
        example += f", oracle_text: {json.dumps(text, ensure_ascii=False)}"
    cause = Text(
        '{n} different tokens are called "{name}":\n  {tokens}\n'
        "Define the one that you mean on the spot. This is the first:\n  {example}",
        "「{name}」という名前のトークンは{n}種類あります：\n  {tokens}\n"
        "使いたいトークンをその場で定義してください。1つ目ならこう書きます：\n  {example}",
    )
    lines = joined(map(token_line, faces), "\n  ", "\n  ")
    return cause(n=len(faces), name=name, tokens=lines, example=f"{{token: true, {example}}}")
