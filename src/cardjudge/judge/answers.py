"""An action's `use`, `decline`, `dice` and `pick`, and what they leave open of each decision."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import WORD, Keys, ListOf, Number
from cardjudge.judge.table import Question, Table
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text

ANSWER_KEYS: Final = {
    "use": ListOf(WORD).described("Take whatever is optional about these abilities or cards."),
    "decline": ListOf(WORD).described("Refuse whatever is optional about these abilities or cards."),
    "dice": ListOf(Number(1, 6)).described("What the dice show."),
    "pick": ListOf(WORD).described("Each answers the first open decision that offers it, once."),
}


@dataclass(frozen=True, slots=True)
class Answers:
    """What the file says about the decisions that arise during one action."""

    use: tuple[str, ...] = ()
    decline: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    pick: tuple[str, ...] = ()


def read_answers(action: Node, table: Table) -> Answers:
    """Every word must mean something: a misspelt one would otherwise be passed over in silence."""
    fields = Keys(ANSWER_KEYS).read_among_others(action)
    use, decline, pick = map(fields.each, ("use", "decline", "pick"))
    for word in (*use, *decline):
        if not table.knows(word.text()):
            word.unknown(Text("card or ability", "カードや能力"), table.vocabulary())
    for word in pick:
        if not (word.is_integer or _is_general(word.text()) or table.knows(word.text())):
            word.unknown(
                Text("label, card, colour or type", "ラベル・カード・色・タイプ"), table.vocabulary()
            )
    used = {fold(word.text()) for word in use}
    for word in decline:
        if fold(word.text()) in used:
            both = Text(
                '"{word}" is in both use and decline.', "「{word}」が use と decline の両方にあります。"
            )
            word.fail(both(word=word.text()))
    return Answers(**{key: tuple(fields.value(key)) for key in ANSWER_KEYS})


def _is_general(word: str) -> bool:
    return color(word) is not None or fold(word).upper() in PLAYER_NAMES


class Answering:
    """`Answers` being used up, in one line of play."""

    def __init__(self, answers: Answers) -> None:
        self._use = {fold(word): word for word in answers.use}
        self._decline = {fold(word) for word in answers.decline}
        self._offered: set[str] = set()
        self.unused_dice = list(answers.dice)
        self.unused_picks = list(answers.pick)
        self._spare_picks: list[str] = []
        self._counting: tuple[int, int] | None = None  # how many are wanted, and had been taken

    @property
    def never_offered(self) -> list[str]:
        """The words in `use` about which nothing optional has come up."""
        return [word for key, word in self._use.items() if key not in self._offered]

    def fingerprint(self) -> Hashable:
        """Equal for two that will answer alike."""
        return repr(
            (self.unused_dice, self.unused_picks, self._spare_picks, self.never_offered, self._counting)
        )

    def roll(self, faces: Sequence[object]) -> list[int]:
        """The faces that the next die may show, by index."""
        if self.unused_dice and self.unused_dice[0] in faces:
            return [faces.index(self.unused_dice.pop(0))]
        return list(range(len(faces)))

    def narrow(self, question: Question) -> list[int]:
        """The choices that the file allows, by index. Raises `Illegal` if it declines what it must not."""
        everything = list(range(len(question.choices)))
        refusals = [index for index in everything if question.choices[index].declines]
        if not refusals and question.binding is None:
            return self._pick(question, everything) or everything
        offers = [index for index in everything if index not in refusals]
        asker = [fold(word) for word in question.about]
        self._offered.update(asker)
        # `about` runs from the particular to the general, so an ability's name overrides its card's.
        verdict = next((key for key in asker if key in self._use or key in self._decline), None)
        if verdict in self._decline:
            if question.binding is not None:
                raise question.binding
            return refusals
        if (count := self._count(question)) is not None and question.counts is not None:
            if count == question.counts.start:
                return refusals
            refusals = []
        is_taken_up = verdict is not None and not question.asks_how_many
        if offers and (is_taken_up or question.binding is not None):
            refusals = []
        return self._among_offers(question, offers, refusals, asker)

    def _count(self, question: Question) -> int | None:
        """How many a pick of several is to take, if a `pick` entry gives a number that it can reach."""
        if question.counts is None:
            return None
        counts, (wanted, taken) = question.counts, self._counting or (None, 0)
        if wanted not in counts or counts.start != taken + 1:  # a new pick
            word = next((word for word in self.unused_picks if fold(word) in map(str, counts)), None)
            if word is not None:
                self.unused_picks.remove(word)
            wanted = None if word is None else int(fold(word))
        self._counting = None if wanted is None else (wanted, counts.start)
        return wanted

    def _among_offers(
        self, question: Question, offers: list[int], refusals: list[int], asker: list[str]
    ) -> list[int]:
        """`use` and `decline` may also name what is on offer, such as a card that a search can find."""
        names = {index: {fold(word) for word in question.choices[index].words} - {*asker} for index in offers}
        self._offered.update(*names.values())
        kept = [index for index in offers if not names[index] & self._decline]
        allowed = sorted(kept + refusals) or [i for i, each in enumerate(question.choices) if each.declines]
        allowed = allowed or offers
        wanted = [index for index in kept if names[index] & self._use.keys()]
        return self._pick(question, allowed) or wanted or allowed

    def _pick(self, question: Question, allowed: list[int]) -> list[int] | None:
        """The choices named by the first `pick` entry that this decision offers, which is then spent.

        A writer may or may not list the answer to a decision with one choice. So an entry that only agrees
        with such a decision is kept as a spare, for a later one that no other entry answers.
        """
        is_open = len(allowed) > 1
        for entries in (self.unused_picks, self._spare_picks) if is_open else (self.unused_picks,):
            for position, word in enumerate(entries):
                if chosen := named(word, question, allowed):
                    del entries[position]
                    if not is_open:
                        self._spare_picks.append(word)
                    elif color(word) is None:
                        chosen = _of_next_color(entries, position, question, chosen)
                    return chosen
        return None


def _of_next_color(entries: list[str], position: int, question: Question, chosen: list[int]) -> list[int]:
    """Whose cheer and which is one decision, but a writer may well answer it with two entries."""
    if len(chosen) > 1 and position < len(entries) and (hue := color(entries[position])):
        of_hue = [index for index in chosen if hue in question.choices[index].words]
        if of_hue:
            del entries[position]
            return of_hue
    return chosen


def named(word: str, question: Question, allowed: Iterable[int]) -> list[int]:
    """The choices that `word` names. A first word (a label) beats a name, and both beat `B` as black."""
    words = {index: [fold(each) for each in question.choices[index].words] for index in allowed}
    key, hue = fold(word), color(word)
    return (
        [index for index, keys in words.items() if keys[:1] == [key]]
        or [index for index, keys in words.items() if key in keys]
        or [index for index, keys in words.items() if hue is not None and hue in keys]
    )
