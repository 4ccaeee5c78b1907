"""The cards of one situation, each read from the file and given an id."""

from contextlib import suppress
from dataclasses import replace
from typing import Final, NoReturn, cast

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.narration.names import BLANK, card_name, spelling
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import GameState, Holomem, Player
from cardjudge.hololive.situations.labels import Labels
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.hololive.vocabulary.base import COLORS, CardType
from cardjudge.intake import limits
from cardjudge.intake.colors import color
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import Fields, Pile
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.kernel.text import Text

BLANK_HP: Final = 200
NO_TYPE: Final = cast(CardType, BLANK)
BLANKS: Final = {
    NO_TYPE: HololiveCard(BLANK, "", "", NO_TYPE),
    "cheer": HololiveCard(BLANK, "", "", "cheer"),
    "oshi": HololiveCard(BLANK, "", "", "oshi", life=5),
    "holomem": HololiveCard(BLANK, "", "", "holomem", level="debut", hp=BLANK_HP, baton=0),
}
_BLANK_WORDS: Final = frozenset(map(fold, (BLANK, "ブランク")))
_CHEER_NUMBERS: Final[dict[str, str]] = {name: f"hY0{index}-001" for index, name in enumerate(COLORS, 1)}

_DECK_CARDS: Final = Text("holomem and support cards", "ホロメンとサポートカード")
_CHEER: Final = Text("cheer", "エール")
_PLACES: Final[dict[str, tuple[CardType, tuple[str, ...], str, Text]]] = {
    # What a blank is there, the card types that can be there, the rule, and those types in words.
    "oshi": ("oshi", ("oshi",), "4.5.1", Text("an oshi", "推しホロメン")),
    "hand": (NO_TYPE, ("holomem", "support"), "6.1.4.1", _DECK_CARDS),
    "deck": (NO_TYPE, ("holomem", "support"), "6.1.4.1", _DECK_CARDS),
    "holo_power": (NO_TYPE, ("holomem", "support"), "6.1.4.1", _DECK_CARDS),
    "archive": (
        NO_TYPE,
        ("holomem", "support", "cheer"),
        "4.5.1",
        Text("cards other than the oshi", "推しホロメン以外のカード"),
    ),
    "cheer_deck": ("cheer", ("cheer",), "6.1.3.1", _CHEER),
    "life": ("cheer", ("cheer",), "6.2.1.11", _CHEER),
    "cheer": ("cheer", ("cheer",), "5.21.1", _CHEER),
    "card": ("holomem", ("holomem",), "4.4.2", Text("a holomem card", "ホロメンカード")),
    "under": ("holomem", ("holomem",), "4.4.2", Text("holomem cards", "ホロメンカード")),
    "attached": (
        NO_TYPE,
        ("support",),
        "10.7.2.5.1.2",
        Text("tools, mascots and fans", "ツール、マスコット、ファン"),
    ),
}


def is_blank(word: str) -> bool:
    return fold(word) in _BLANK_WORDS


def cheer_color(word: str) -> str | None:
    hue = color(word)
    return hue if hue in COLORS else None


def impossible(node: Node, rule: str, cause: Text) -> NoReturn:
    text = Text(
        "This board is impossible. {cause} (rule {rule})", "この盤面はありえません。{cause}（ルール{rule}）"
    )
    node.fail(text(cause=cause, rule=rule))


def at_least(fields: Fields, key: str, rule: str, cause: Text) -> int:
    """A number whose lower bound is a rule's."""
    return _at_least(fields[key], fields.kinds[key].low, rule, cause)


def card_count(node: Node) -> int:
    cause = Text("There cannot be {n} cards.", "カードの枚数を{n}枚にはできません。")
    return _at_least(node, 0, "4.1.2.2", cause)


def _at_least(node: Node, least: int, rule: str, cause: Text) -> int:
    number = node.integer(-limits.NUMBER)
    if number < least:
        impossible(node, rule, cause(n=number))
    return number


class CardPool:
    """It makes the game, which starts with no cards. `printed` is shared by many situations."""

    def __init__(self, catalogue: Catalogue, printed: dict[str, Printed]) -> None:
        self.catalogue = catalogue
        self.game = GameState([], [], [Player(0), Player(0)], Shuffler.seeded(0))
        self.labels = Labels(self.game)
        self._printed = printed

    def add(self, card: HololiveCard, owner: int, label: str | None = None) -> int:
        """A labelled card can be told from its copies, so it has a key of its own."""
        if label is not None:
            printed = Printed(card, f"{card.number} {label}")
        elif card.number == BLANK:
            printed = Printed(card, f"{BLANK} {card.type}")
        else:
            printed = self._printed.get(card.number) or self._printed.setdefault(card.number, Printed(card))
        self.game.cards.append(printed)
        self.game.owners.append(owner)
        self.game.words |= printed.words
        return len(self.game.cards) - 1

    def some_copy(self, owner: int, card: HololiveCard, near: Holomem | None = None) -> int:
        """A card that acted earlier. If the board has none, it lies outside every zone."""
        zones = self.game.players[owner]
        likely = [*(near.attached + near.stack[::-1] if near else ()), zones.oshi, *zones.archive]
        owned = [each for each, player in enumerate(self.game.owners) if player == owner]
        found = next((each for each in likely + owned if self.game.cards[each].card == card), None)
        return self.add(card, owner) if found is None else found

    def card(self, node: Node, place: str) -> HololiveCard:
        """The card that is written there, which must be of a type that can be in `place`."""
        blank, types, rule, wanted = _PLACES[place]
        word = node.text()
        if is_blank(word):
            card = BLANKS[blank]
        elif hue := cheer_color(word):
            card = self.catalogue.card(_CHEER_NUMBERS[hue]) or BLANKS["cheer"]
        elif types == ("cheer",) and not self.catalogue.matching(word):
            node.unknown(Text("cheer colour", "エールの色"), COLORS)
        else:
            card = self.catalogue.resolve(node, types)
        fits = (
            card.subtype in ("tool", "mascot", "fan") if place == "attached" else card.type in (*types, blank)
        )
        if not fits:
            cause = Text(
                '"{place}" holds only {wanted}, not {card} ({number}).',
                "「{place}」に置けるのは{wanted}だけで、{card}（{number}）は置けません。",
            )
            impossible(
                node, rule, cause(place=place, wanted=wanted, card=card_name(card), number=card.number)
            )
        return card

    def spell(self, node: Node, place: str) -> str:
        with suppress(InputError):  # left as it is, for the reader to explain
            return spelling(self.card(node, place))
        return node.text()

    def pile(self, fields: Fields, place: str, owner: int) -> list[int]:
        """Its cards, the top one last."""
        kind: Pile = fields.kinds[place]
        cards: list[int] = []
        for entry in fields.each(place) if place in fields else [Node(kind.size)]:
            if entry.is_integer:
                size = self._size(entry, len(cards))
                if size:
                    cards.append(self.add(self.card(Node(BLANK, entry.file, entry.line), place), owner))
                    cards += [self._another(cards[-1]) for _ in range(size - 1)]
            else:
                cards.append(self._entry(kind.entry.read(entry), owner, place))
        return cards[::-1]

    def _size(self, entry: Node, so_far: int) -> int:
        card_count(entry)
        return entry.integer(0, limits.PILE - so_far)

    def _another(self, card: int) -> int:
        self.game.cards.append(self.game.cards[card])
        self.game.owners.append(self.game.owners[card])
        return len(self.game.cards) - 1

    def _entry(self, fields: Fields, owner: int, place: str) -> int:
        label = self.labels.unused(fields["as"]) if "as" in fields else None
        card = self.add(self.card(fields["card"], place), owner, label)
        if label is not None:
            self.labels.on_cards[label] = card
        return card

    def holomem_card(self, fields: Fields) -> HololiveCard:
        card = self.card(fields["card"], "card")
        if "hp" not in fields:
            return card
        if card.number != BLANK:
            cause = Text(
                'Only a blank takes "hp". For a real card, give "damage" or "hp_left".',
                "「hp」を指定できるのは blank だけです。"
                "実在のカードには「damage」か「hp_left」を指定してください。",
            )
            fields["hp"].fail(cause)
        cause = Text(
            'A holomem with {n} HP is downed with no damage at all. For one that is due, give "hp_left: 0".',
            "HPが{n}のホロメンは、ダメージがなくてもダウンします。"
            "ダウン処理を待つホロメンには「hp_left: 0」を指定してください。",
        )
        return replace(card, hp=at_least(fields, "hp", "4.4.5.3", cause))
