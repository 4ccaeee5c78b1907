"""Magic's cards and boards on the page."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from cardjudge.judge.catalogue import card_json
from cardjudge.judge.page import Candidate, Page
from cardjudge.judge.table import Table
from cardjudge.kernel.text import Lang, Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.built_in import BUILT_IN
from cardjudge.magic.cards.sheets import sheet
from cardjudge.magic.rules.casting import activated_abilities
from cardjudge.magic.ruleset import Magic
from cardjudge.magic.situations.table import MagicTable
from cardjudge.magic.text import describe, type_line

_GOALS: Final = ("combat", "second_main", "end", "main")
_BUILT_IN_ONLY: Final = Text(
    "Only {n} cards are built in. For the rest, run “cardjudge cards fetch” and restart the server.",
    "内蔵カードは{n}枚だけです。"
    "すべてのカードを使うには「cardjudge cards fetch」を実行し、サーバーを起動し直してください。",
    n=len(BUILT_IN),
)


class MagicPage(Page):
    first_examples = ("magic/blood-moon",)
    most_found = 15  # each card that is found has its Oracle text read

    def __init__(self, game: Magic) -> None:
        self._cards = game.catalogue

    def card_json(self, word: str, lang: Lang) -> dict[str, Any] | None:
        if (card := self._cards.find(word)) is None:
            return None
        front = card.faces[0]
        has_size = isinstance(front.power, int) and isinstance(front.toughness, int)
        return {
            **card_json(("magic", sheet(card)), lang),
            "id": word,
            "colors": [color for color in v.Color if color in front.colors],
            "mana_cost": front.mana_cost,
            "type_line": type_line(front.types).render(lang),
            "size": f"{front.power}/{front.toughness}" if has_size else None,
        }

    def search(self, query: str, kinds: Sequence[str]) -> tuple[dict[str, Text], Text | None]:
        """The only kind is `permanent`."""
        names = {
            card.name: Text(card.name, card.name_ja or card.name)
            for card in (self._cards.search(query, 2 * self.most_found) if query else BUILT_IN.values())
            if not kinds or any(not v.PERMANENT_TYPES.isdisjoint(face.types) for face in card.faces)
        }
        return names, None if self._cards.data.has_data else _BUILT_IN_ONLY

    def next_actions(
        self, table: Table, tried: Callable[[list[Candidate]], list[Candidate]]
    ) -> list[Candidate]:
        """Spells and combat are too many to list: the page proposes those one at a time."""
        assert isinstance(table, MagicTable)
        game, found = table.game, []
        for id_ in game.permanents:
            for number, each in enumerate(activated_abilities(game.traits(id_)), 1):
                action = {"activate": game.label(id_), **({"ability": number} if number > 1 else {})}
                found.append(Candidate(action, describe(each.held.ability)))
        return tried([*found, *(Candidate({"go_to": goal}) for goal in _GOALS)])


open_page = MagicPage
