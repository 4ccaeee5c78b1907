"""The board as lines of text. It draws only with signs that Shift_JIS has too."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, TypeAlias

from rich.cells import cell_len, set_cell_size

from cardjudge.hololive.play.board import Board, Holomem, Side
from cardjudge.hololive.play.cards import Card
from cardjudge.hololive.text import terms
from cardjudge.judge.blocks import verbatim
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Lang, Text

Row: TypeAlias = list[tuple[str, str]]
"""Pieces of text, each with its Rich style."""

_CHEER: Final = {
    "white": (Text("W", "白"), "bold"),
    "green": (Text("G", "緑"), "bold green"),
    "red": (Text("R", "赤"), "bold red"),
    "blue": (Text("B", "青"), "bold bright_blue"),
    "purple": (Text("P", "紫"), "bold magenta"),
    "yellow": (Text("Y", "黄"), "bold yellow"),
    "any": (Text("*", "◇"), ""),
}
LEGEND: Final = Text(
    "On the board, WGRBPY are cheer, and W*:60 is an Arts with its cost.",
    "盤面の「白◇:60」は、アーツのコストとダメージです。",
)
_BAR: Final = 6
_WIDEST: Final = 96
_EDGE: Final = ("│ ", "dim")


def seat_titles(agents: Sequence[str | None]) -> list[Text]:
    """Each player's name, and who plays them. None is a person."""
    you = Text("you", "あなた") if list(agents).count(None) == 1 else None
    return [
        Text("{name} ({who})", "{name}（{who}）", name=name, who=agent or you)
        if agent or you
        else verbatim(name)
        for name, agent in zip(PLAYER_NAMES, agents, strict=True)
    ]


def draw(board: Board, titles: Sequence[Text], near: int, lang: Lang, width: int = 80) -> list[Row]:
    """Player `near` sits at the bottom, and the two centers face each other."""
    return _Drawing(board, lang, min(width, _WIDEST)).rows(titles, near)


def card_name(card: Card, lang: Lang) -> str:
    name = card.name if lang == "ja" else card.name_en
    return name if card.level is None else f"{terms.LEVELS[card.level].render(lang)} {name}"


def counted(cards: Iterable[Card], lang: Lang) -> list[str]:
    """A holomem comes with its number, since many share a name."""
    return [
        card_name(card, lang)
        + (f" {card.number}" if card.level else "")
        + (f" ×{count}" if count > 1 else "")
        for card, count in Counter(cards).items()
    ]


class _Drawing:
    def __init__(self, board: Board, lang: Lang, width: int) -> None:
        self.board = board
        self.lang = lang
        self.width = width
        names = [self._name(each) for side in board.sides for each in side.stage]
        self.name_width = max(map(cell_len, names), default=0)

    def rows(self, titles: Sequence[Text], near: int) -> list[Row]:
        far, own = self.board.sides[1 - near], self.board.sides[near]
        return [
            self._rule("┌", self._title(titles[1 - near], far), "bold"),
            *self._piles(far),
            *self._hand(far),
            *[row for seat in reversed(self._seats(far)) for row in seat],
            self._rule("├", self._when(), "bold cyan"),
            *[row for seat in self._seats(own) for row in seat],
            *self._piles(own),
            *self._hand(own),
            self._rule("└", self._title(titles[near], own), "bold"),
        ]

    def _say(self, en: str, ja: str, **values: object) -> str:
        return Text(en, ja, **values).render(self.lang)

    def _title(self, title: Text, side: Side) -> str:
        oshi = f"{card_name(side.oshi, self.lang)} {side.oshi.number}"
        used = self._say(", SP used", "・SP済") if side.sp_skill_used else ""
        return self._say(
            "{who}  oshi: {oshi}{used}", "{who}　推し：{oshi}{used}", who=title, oshi=oshi, used=used
        )

    def _when(self) -> str:
        board = self.board
        if board.step not in terms.STEPS:
            return self._say("Setting up", "ゲームの準備")
        player, step = PLAYER_NAMES[board.turn_player], terms.STEPS[board.step]
        when = Text("Turn {n}: {player}'s {step}", "第{n}ターン：{player}の{step}")
        return when(n=board.turn, player=player, step=step).render(self.lang)

    def _rule(self, corner: str, words: str, style: str) -> Row:
        if cell_len(words) > self.width - 5:
            words = set_cell_size(words, max(1, self.width - 6)).rstrip() + "…"
        return [
            (f"{corner}─ ", "dim"),
            (words, style),
            (" " + "─" * (self.width - cell_len(words) - 5), "dim"),
        ]

    def _piles(self, side: Side) -> Iterator[Row]:
        counts = {
            self._say("Hand ", "手札 "): side.hand_size,
            self._say("Deck ", "デッキ "): side.deck,
            self._say("Cheer deck ", "エール "): side.cheer_deck,
            self._say("Holo power ", "ホロパワー "): side.holo_power,
            self._say("Archive ", "アーカイブ "): len(side.archive),
        }
        life = [
            (self._say("Life ", "ライフ "), "dim"),
            (f"{side.life} {'●' * side.life}".strip(), "bold red"),
        ]
        yield from self._packed(
            [], [life, *([(label, "dim"), (str(n), "")] for label, n in counts.items())], "  "
        )
        if side.effects:
            names = counted(list(dict.fromkeys(side.effects)), self.lang)
            yield from self._list(self._say("In force: ", "継続中の効果："), names, "magenta")

    def _hand(self, side: Side) -> Iterator[Row]:
        if side.hand:
            cards = sorted(side.hand, key=lambda card: (card.type, card.number))
            yield from self._list(self._say("In hand: ", "手札："), counted(cards, self.lang), "")

    def _list(self, label: str, names: list[str], style: str) -> Iterator[Row]:
        return self._packed([(label, "dim")], [[(name, style)] for name in names], self._say(", ", "、"))

    def _packed(self, lead: Row, items: list[Row], gap: str, indent: int | None = None) -> Iterator[Row]:
        """As many items to a line as fit."""
        row = [_EDGE, *lead]
        for number, item in enumerate(items):
            follows = number or indent is not None
            if follows and _length(row + item) + cell_len(gap + gap.rstrip()) > self.width:
                yield [*row, (gap.rstrip(), "")]
                row = [_EDGE, (" " * (_length(lead) if indent is None else indent), "")]
            elif follows:
                row.append((gap, ""))
            row += item
        yield row

    def _name(self, holomem: Holomem) -> str:
        card = holomem.card
        return card_name(card, self.lang) if card else self._say("(face down)", "（裏向き）")

    def _seats(self, side: Side) -> list[list[Row]]:
        seats = []
        for holomem in side.stage:
            place = Text("{at:^}", "{at}", at=terms.POSITIONS[holomem.position]).render(self.lang)
            if holomem.position == "back":
                place += self._say(" {n}", "{n}", n=side.back.index(holomem) + 1)
            seats.append(list(self._seat(place, holomem)))
        return seats

    def _seat(self, place: str, holomem: Holomem) -> Iterator[Row]:
        margin = 9 if self.lang == "ja" else 7
        style = "dim" if holomem.resting else "" if holomem.position == "back" else "bold"
        lead = [
            (set_cell_size(place, margin), "cyan"),
            (set_cell_size(self._name(holomem), self.name_width), style),
        ]
        if holomem.card is None:
            yield [_EDGE, *lead]
            return
        left = max(0, holomem.hp - holomem.damage)
        full = min(_BAR, -(-_BAR * left // max(1, holomem.hp)))
        color = "green" if 2 * left > holomem.hp else "yellow" if 4 * left > holomem.hp else "red"
        lead += [(" " + "■" * full, color), ("□" * (_BAR - full), "dim"), (f" {left:>3}/{holomem.hp:<3}", "")]
        colors = sorted(
            (color for card in holomem.cheer for color in card.colors[:1]), key=list(_CHEER).index
        )
        cheer = [(_CHEER[color][0].render(self.lang), _CHEER[color][1]) for color in colors]
        items = [[*cheer, (" " * ((8 if self.lang == "ja" else 4) - _length(cheer)), "")]]
        if holomem.resting:
            items.append([(self._say("resting", "お休み"), "yellow")])
        else:
            items.append([(" / ".join(self._arts(*arts) for arts in holomem.card.arts), "dim")])
        items += [[(f"+{name}", "magenta")] for name in counted(holomem.attached, self.lang)]
        yield from self._packed(lead, items, " ", margin + 2)

    def _arts(self, cost: tuple[str, ...], damage: int) -> str:
        return f"{''.join(_CHEER[color][0].render(self.lang) for color in cost)}:{damage}"


def _length(row: Row) -> int:
    return sum(cell_len(words) for words, _ in row)
