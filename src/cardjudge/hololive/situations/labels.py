"""A situation's labels. Each follows its holomem, and once that has gone, the card that was on top."""

from collections.abc import Sequence
from itertools import count

from cardjudge.hololive.narration.names import Names
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import RESERVED_LABELS
from cardjudge.kernel.text import Text


class Labels(Names):
    def __init__(self, game: GameState) -> None:
        super().__init__(game)
        self.on_holomem: dict[str, int] = {}
        self.on_cards: dict[str, int] = {}
        self.promised: list[str] = []
        """Those that actions will give."""
        self.next: str | None = None
        """For the first holomem that the action under way brings onto the stage."""
        self._first: dict[int, str] = {}  # by holomem id, kept once it has gone
        self._seen: list[tuple[int, str]] = []  # the owner and name of each that has been on the stage

    def copy(self) -> "Labels":
        """With a copy of the game."""
        twin = Labels(self.game.copy())
        twin.on_holomem, twin.on_cards = self.on_holomem.copy(), self.on_cards.copy()
        twin.promised, twin._first = self.promised, self._first.copy()
        twin._seen = self._seen.copy()
        return twin

    def all(self) -> list[str]:
        return list(dict.fromkeys([*self.on_holomem, *self.on_cards, *self.promised]))

    def spelt(self, word: str) -> str | None:
        """The label that is meant, however it is typed."""
        known = self.all()
        return word if word in known else next((each for each in known if fold(each) == fold(word)), None)

    def unused(self, node: Node) -> str:
        """A new label, as the file writes it."""
        label = node.text()
        if not fold(label) or label in RESERVED_LABELS:
            text = Text('"{label}" cannot be a label.', "「{label}」はラベルには使えません。")
            node.fail(text(label=label))
        if self.spelt(label) is not None:
            text = Text('The label "{label}" is given twice.', "ラベル「{label}」が重複しています。")
            node.fail(text(label=label))
        return label

    def of_starting(self, node: Node) -> str:
        """The label that the board's own keys mean, which must be a starting holomem's."""
        label = self.spelt(node.text())
        if label is None or label not in self.on_holomem:
            node.unknown(Text("label of a holomem", "ホロメンのラベル"), self.on_holomem)
        return label

    def starting(self, node: Node) -> Holomem:
        return self.game.holomem(self.on_holomem[self.of_starting(node)])

    def give(self, label: str, holomem: Holomem) -> None:
        self.on_holomem[label] = holomem.id
        if holomem.id not in self._first:
            self._first[holomem.id] = label
            self._seen.append((holomem.owner, holomem.printed.card.name))

    def has_namesake(self, holomem: Holomem) -> bool:
        """Or has had one, so that it is called the same throughout a ruling."""
        return self._seen.count((holomem.owner, holomem.printed.card.name)) > 1 or super().has_namesake(
            holomem
        )

    def find(self, label: str) -> Holomem | None:
        """The holomem on the stage that has this label, or whose stack has the card that does."""
        if label in self.on_holomem:
            return self.game.find(self.on_holomem[label])
        card = self.on_cards.get(label)
        return next((h for player in self.game.players for h in player.stage if card in h.stack), None)

    def departed(self, start: "Labels") -> list[tuple[str, int, Holomem | None]]:
        on_cards = self.on_cards.items()
        return [
            (each, card, start.find(each) if each in start.on_holomem else None) for each, card in on_cards
        ]

    def label(self, holomem: Holomem) -> str | None:
        return self._first.get(holomem.id)

    def labels_of(self, card: int) -> Sequence[str]:
        return [label for label, each in self.on_cards.items() if each == card]

    def entered(self, holomem: Holomem) -> None:
        labels = [*filter(None, [self.next]), *self.labels_of(holomem.top)]
        self.next = None
        for label in labels or [self._after_its_name(holomem)]:
            self.on_cards.pop(label, None)
            self.give(label, holomem)

    def left(self, holomem: Holomem) -> None:
        for label in [label for label, each in self.on_holomem.items() if each == holomem.id]:
            del self.on_holomem[label]
            self.on_cards[label] = holomem.top

    def _after_its_name(self, holomem: Holomem) -> str:
        name = holomem.printed.card.name or holomem.printed.card.number
        labels = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(label for label in labels if self.spelt(label) is None)
