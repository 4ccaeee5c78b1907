"""What players, cards, holomem and abilities are called, and who may know."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.text import ability_kind, terms
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Lang, Text, joined

BLANK: Final = "blank"
"""The number of a card that a situation leaves unspecified."""
SPECTATOR: Final = 2
"""As a watcher: somebody who sees neither player's hidden cards."""

_OWNED: Final = Text("{player}'s {thing}", "{player}の{thing}")
_ASIDE: Final = Text("{thing} ({aside})", "{thing}（{aside}）")


class Later(Text):
    """Words that are costly to make, and so are made only if they are shown."""

    __slots__ = ("make",)

    def __init__(self, make: Callable[[], Text]) -> None:
        super().__init__("", "")
        self.make = make

    def render(self, lang: Lang) -> str:
        return self.make().render(lang)


def as_clause(sentence: Text) -> Text:
    """Without its capital and its full stop."""

    def make() -> Text:
        en, ja = sentence.render("en"), sentence.render("ja")
        initial = en[:1] if en.startswith("Bloom") else en[:1].lower()  # a term of the game keeps its capital
        return Text(initial + en[1:].removesuffix("."), ja.removesuffix("。"))

    return Later(make)


def sentences(*said: Text | None) -> Text:
    return joined([each for each in said if each is not None], " ", "")


def listed(items: Iterable[object]) -> Text:
    return joined(items, last_en=" and ")


def aside(thing: object, remark: object) -> Text:
    return _ASIDE(thing=thing, aside=remark)


def spelling(card: HololiveCard) -> str:
    """How a situation writes it: its number, its colour if it is a cheer, or `blank`."""
    return card.colors[0] if card.type == "cheer" and card.colors else card.number


def spelt(game: GameState, cards: Sequence[int]) -> list[str]:
    return [spelling(game.cards[card].card) for card in cards]


def card_name(card: HololiveCard, bare: bool = False) -> Text:
    if card.type == "cheer":
        color = terms.COLORS[card.colors[0]] if card.colors else None
        return Text(f"{color.en} cheer", f"{color.ja}エール") if color else Text("cheer", "エール")
    if card.number == BLANK:
        return terms.KINDS.get(card.type, terms.KINDS["card"])
    return Text(card.name_en, card.name if bare else f"〈{card.name}〉")


class Names:
    """`watcher` is the player whose view the words keep to. With None they hide nothing, as a judge's do.

    A subclass may give holomem labels of its own, and call the players something else.
    """

    def __init__(self, game: GameState, watcher: int | None = None) -> None:
        self.game = game
        self.watcher = watcher

    def player(self, player: int) -> Text:
        return Text(PLAYER_NAMES[player], PLAYER_NAMES[player])

    def label(self, holomem: Holomem) -> str | None:
        """What a step's `target` calls it."""
        return None

    def labels_of(self, card: int) -> Sequence[str]:
        return ()

    def entered(self, holomem: Holomem) -> None:
        """Told before anything is said of a newcomer."""

    def left(self, holomem: Holomem) -> None:
        """Told as it leaves the stage."""

    def sees(self, player: int) -> bool:
        """Whether the watcher may know what `player` knows."""
        return self.watcher is None or self.watcher == player

    def owned(self, player: int, thing: object) -> Text:
        return _OWNED(player=self.player(player), thing=thing)

    def zone(self, player: int, zone: str) -> Text:
        return self.owned(player, terms.ZONES.get(zone) or Text("resolution zone", "解決領域"))

    def card(self, card: int) -> Text:
        return card_name(self.game.cards[card].card)

    def exact_card(self, card: int) -> Text:
        """With what tells it from its namesakes."""
        printed = self.game.cards[card].card
        marks = [*self.labels_of(card)[:1]]
        if printed.type in ("holomem", "oshi") and printed.number != BLANK:
            marks.append(
                " ".join(filter(None, (printed.level and terms.LEVELS[printed.level].en, printed.number)))
            )
        name = Text("a blank card", "無地のカード") if str(printed.type) == BLANK else self.card(card)
        return aside(name, joined(marks)) if marks else name

    def cards(self, cards: Sequence[int], shown: bool = True) -> Text:
        """ "Upao and 2 blue cheer". Unless they are `shown`, only how many."""
        if not shown or not cards:
            return Text("{n:card|cards}", "カード{n}枚", n=len(cards))
        alike: dict[tuple[object, ...], list[int]] = {}
        for card in cards:
            printed = self.game.cards[card].card
            alike.setdefault((printed.name, printed.type, printed.level), []).append(card)
        return listed(self._several(each[0], len(each)) for each in alike.values())

    def _several(self, card: int, count: int) -> Text:
        printed = self.game.cards[card].card
        if printed.type == "cheer" or (printed.type == "holomem" and printed.number == BLANK):
            return Text("{n} {card}", "{card}{n}枚", n=count, card=self.card(card))
        if printed.number == BLANK:
            return self.cards([card] * count, shown=False)
        name = self.card(card)
        if printed.level is not None:
            name = Text("{level} {name}", "{level}{name}", level=terms.LEVELS[printed.level], name=name)
        return name if count == 1 else Text("{name} ×{n}", "{name}{n}枚", name=name, n=count)

    def holomem(self, holomem: Holomem, by_position: bool = True) -> Text:
        """Its name, with its label or position if the name alone would not do."""
        card = holomem.printed.card
        name = card_name(card)
        if card.number == BLANK or self.has_namesake(holomem):
            mark = self.label(holomem) or (by_position and self.position(holomem))
            name = aside(name, mark) if mark else name
        return self.owned(holomem.owner, name)

    def has_namesake(self, holomem: Holomem) -> bool:
        stage, name = self.game.players[holomem.owner].stage, holomem.printed.card.name
        return any(each is not holomem and each.printed.card.name == name for each in stage)

    def position(self, holomem: Holomem) -> Text:
        back = [each for each in self.game.players[holomem.owner].stage if each.at == "back"]
        if holomem not in back or len(back) == 1:
            return terms.POSITIONS[holomem.at]
        return Text("back {n}", "バック{n}", n=back.index(holomem) + 1)

    def title(self, frame: Frame) -> Text:
        """The ability's name, or its card's if it has none."""
        return self.card(frame.card) if frame.name is None else terms.ability_name(frame.name)

    def full_title(self, frame: Frame) -> Text:
        """With its kind, and its card: ability names are in Japanese alone, and say little without it."""
        title = self.title(frame)
        if frame.lasting is not None:
            return Text("lasting effect from {title}", "{title}による効果", title=title)
        if frame.name is None:
            return title
        ja = "{kind}{title}" if frame.this is None else "{card}の{kind}{title}"
        return Text(
            "{kind} {title} ({card})",
            ja,
            kind=ability_kind(frame.ability),
            title=title,
            card=self.card(frame.card),
        )

    def ability(self, frame: Frame) -> Text:
        return self.owned(self.game.owners[frame.card], self.full_title(frame))
