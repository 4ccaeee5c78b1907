"""A decision and its options, as an agent or a person meets them."""

from functools import cached_property
from typing import TYPE_CHECKING

from cardjudge.hololive.play import options
from cardjudge.hololive.play.cards import Card, card_of
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.kernel import decision as kernel
from cardjudge.kernel.text import Lang
from cardjudge.play.history import Bookmark

if TYPE_CHECKING:
    from cardjudge.hololive.narration.prompts import Prompt


class Decision:
    """A question to one player, or to `CHANCE`. Nothing is worked out until it is asked for."""

    def __init__(self, bookmark: Bookmark[GameState], pending: kernel.Decision) -> None:
        self._bookmark = bookmark
        self._pending = pending

    @property
    def player(self) -> int:
        return self._pending.player

    @property
    def kind(self) -> str:
        """`main` and `performance` are the play timings. docs/library.md lists the rest."""
        return self._pending.kind

    @property
    def options(self) -> tuple["Option", ...]:
        """Every legal answer. Of answers that cannot be told apart, one stands for all."""
        return tuple([Option(self, index) for index in range(len(self._pending.options))])

    @property
    def source(self) -> Card | None:
        """The card whose ability or Arts asks, if one does."""
        state, pending = self._paused()
        frame = getattr(pending.about, "frame", None)
        return None if frame is None else card_of(state.cards[frame.card])

    def text(self, lang: Lang = "en") -> str:
        return self._prompt.text.render(lang)

    def __repr__(self) -> str:
        return f"<Decision {self.kind} of player {self.player}: {', '.join(self._keys)}>"

    def _paused(self) -> tuple[GameState, kernel.Decision]:
        position = self._bookmark.position
        assert position.pending is not None
        return position.state, position.pending

    @cached_property
    def _facts(self) -> list[tuple[str, Card | None, int | None, int | None, int | None]]:
        state, pending = self._paused()
        return [
            (action, None if card is None else card_of(state.cards[card]), _id(on), _id(at), number)
            for action, card, on, at, number in options.meanings(state, pending)
        ]

    @cached_property
    def _keys(self) -> list[str]:
        return options.keys(*self._paused())

    @cached_property
    def _prompt(self) -> "Prompt":
        from cardjudge.hololive.narration.names import SPECTATOR, Names  # slow, and agents need no words
        from cardjudge.hololive.narration.prompts import prompt

        state, pending = self._paused()
        watcher = SPECTATOR if self.player == kernel.CHANCE else self.player
        return prompt(Names(state, watcher), pending)


def _id(holomem: Holomem | None) -> int | None:
    return None if holomem is None else holomem.id


class Option:
    """One legal answer to a decision."""

    __slots__ = ("_decision", "_index")

    def __init__(self, decision: Decision, index: int) -> None:
        self._decision = decision
        self._index = index

    @property
    def index(self) -> int:
        return self._index

    @property
    def key(self) -> str:
        """Its name within the decision, such as `bloom hSD01-005 A.back1`, whatever the order of options."""
        return self._decision._keys[self._index]

    @property
    def action(self) -> str:
        """At a play timing: pass, place, bloom, collab, baton_pass, support, activate or arts.

        Otherwise: yes, no, card, holomem, ability, number, or none (to stop picking, or find nothing).
        """
        return self._decision._facts[self._index][0]

    @property
    def card(self) -> Card | None:
        """The card that is played or picked, or that has the ability or Arts."""
        return self._decision._facts[self._index][1]

    @property
    def holomem(self) -> int | None:
        """The id of the holomem that acts, is picked, or holds or receives the card."""
        return self._decision._facts[self._index][2]

    @property
    def target(self) -> int | None:
        """The id of the holomem that an Arts targets."""
        return self._decision._facts[self._index][3]

    @property
    def number(self) -> int | None:
        """The number that is chosen or rolled, or which of the card's Arts or abilities, from 0."""
        return self._decision._facts[self._index][4]

    def text(self, lang: Lang = "en") -> str:
        return self._decision._prompt.options[self._index].text.render(lang)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Option {self.key}>"
