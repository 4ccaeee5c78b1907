"""A hololive situation in play."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.narration import citations
from cardjudge.hololive.narration.headline import headline
from cardjudge.hololive.narration.narrator import Narrator
from cardjudge.hololive.rules import turn
from cardjudge.hololive.rules.check_timing import check_timing
from cardjudge.hololive.rules.main_step import PASS
from cardjudge.hololive.rules.rule_processing import GameOver
from cardjudge.hololive.situations import state
from cardjudge.hololive.situations.actions import WrittenAction, words_in_play
from cardjudge.hololive.situations.decisions import Asker
from cardjudge.hololive.situations.labels import Labels
from cardjudge.hololive.situations.legality import NO_FIRST_PERFORMANCE, ActionFinder
from cardjudge.hololive.situations.why_not_offered import in_play, why_not_offered
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.outcome import digest
from cardjudge.judge.table import Grid, Question, Unread
from cardjudge.kernel.decision import Decision, Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.steps import Log, Step
from cardjudge.kernel.text import Text

if TYPE_CHECKING:
    from cardjudge.hololive.situations.next_actions import NextAction

_OTHER_PICKS: Final = ("yes", "no", "はい", "いいえ", "win", "lose", "blank")


class HololiveTable:
    def __init__(
        self, catalogue: Catalogue, labels: Labels, actions: Sequence[WrittenAction], log: Log | None = None
    ) -> None:
        self.catalogue = catalogue
        self.labels = labels
        self.actions = actions
        self.game = labels.game
        self.narrator = Narrator(labels, log, catalogue.note)
        self.game.tell = self.narrator
        self._asker = Asker(self.narrator)
        self._were_in_play: set[int] = set()
        self._work = 0

    @property
    def log(self) -> Log:
        return self.narrator.log

    @property
    def over(self) -> bool:
        return self.game.winner is not None

    @property
    def work(self) -> int:
        return self._work

    def copy(self) -> "HololiveTable":
        twin = HololiveTable(self.catalogue, self.labels.copy(), self.actions, self.log.copy())
        twin.narrator.arranged = self.narrator.arranged.copy()
        twin._work = self._work + 2 * len(self.game.cards)
        return twin

    # Play

    def settle(self) -> Flow[None]:
        return self._to_play_timing(check_timing(self.game, "10.6.4.1"))

    def act(self, index: int) -> Flow[None]:
        self.narrator.marks = {"action": index + 1}
        self._were_in_play = in_play(self.game)
        return self._to_play_timing(self._carry_out(self.actions[index]))

    def _to_play_timing(self, flow: Flow[Any]) -> Flow[None]:
        with suppress(GameOver):
            yield from flow
        self.narrator.rest()

    def _carry_out(self, written: WrittenAction) -> Flow[None]:
        game = self.game
        if written.verb == "go_to":
            yield from turn.take(game, PASS)
            while game.step != written.fields.value("go_to"):
                yield from turn.take(game, PASS)
            return
        if written.verb == "arts" and game.step == "main":
            if game.turn == 1:
                raise self._cited(NO_FIRST_PERFORMANCE, written)
            yield from turn.take(game, PASS)
        try:
            action = yield from ActionFinder(self.labels, self.catalogue).action(written)
        except Illegal as refusal:
            raise self._cited(refusal, written) from None
        self.labels.next = written.label
        yield from turn.take(game, action)
        if self.labels.next is not None and written.verb in ("bloom", "support"):
            self.labels.on_cards[self.labels.next] = action[1]  # no holomem came, so it is the card's

    def _cited(self, refusal: Illegal, written: WrittenAction) -> Illegal:
        """With the Q&A on its rule, and on the card or ability that the action names."""
        word, questions = fold(written.what.text()), citations.bearing_on("illegal", refusal.rule, None, None)
        for card in {each.card.number: each.card for each in self.game.cards}.values():
            is_named = word in map(fold, (card.number, card.name, card.name_en))
            for name in [each.name for each in card.abilities if is_named or fold(each.name or "") == word]:
                questions += citations.bearing_on("illegal", refusal.rule, card.number, name)
        return Illegal(
            refusal.rule, citations.citing(refusal.text, list(dict.fromkeys(questions))), refusal.note
        )

    def conclude(self) -> None:
        from cardjudge.hololive.narration.continuous import tell_layers

        tell_layers(self.narrator)

    # Words

    def question(self, decision: Decision) -> Question:
        return self._asker.question(decision)

    def knows(self, word: str) -> bool:
        return fold(word) in map(fold, (*self.vocabulary(), *_OTHER_PICKS)) or self.catalogue.knows(word)

    def vocabulary(self) -> Sequence[str]:
        return words_in_play(self.labels)

    def why_not_offered(self, word: str, since: int) -> tuple[str, Text] | None:
        return why_not_offered(self.narrator, word, self._were_in_play, self._asker.offered)

    def expected(self, key: str, word: Node) -> str:
        return state.expected(self.labels, self.catalogue, key, word)

    # The board

    def state(self) -> dict[str, Any]:
        return state.state_of(self.labels)

    def fingerprint(self) -> Hashable:
        from cardjudge.hololive.rules.saving import game_to_data

        data = game_to_data(self.game)
        del data["cards"], data["owners"]
        for player in data["players"]:
            player["hand"].sort()
            player["archive"].sort()
        hidden = sorted(self.narrator.arranged), sorted(map(sorted, self.game.mixed or ()))
        return digest((data, self.labels.on_holomem, self.labels.on_cards, hidden))

    def answer(self, start: "HololiveTable", steps: Sequence[Step]) -> Sequence[Text]:
        return headline(start.labels, self.labels, self.labels.departed(start.labels), steps)

    def grids(self) -> Sequence[Grid]:
        return ()

    def unread(self) -> Sequence[Unread]:
        return ()  # a hololive card is a definition, and has no text to misread

    def picture(self) -> Mapping[str, object]:
        from cardjudge.hololive.narration.picture import picture

        return picture(self.narrator)

    def next_actions(self) -> "list[NextAction]":
        from cardjudge.hololive.situations.next_actions import next_actions

        return next_actions(self.labels, self.catalogue)
