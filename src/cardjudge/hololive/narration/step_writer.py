"""Writing steps down: their nesting, their notes and their citations."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from cardjudge.hololive.cards.notes import NOTES
from cardjudge.hololive.narration import citations
from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.names import Names, sentences
from cardjudge.hololive.rules.frame import Dice, Frame
from cardjudge.hololive.rules.listener import Listener
from cardjudge.hololive.rules.state import Holomem
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.steps import Log, Step
from cardjudge.kernel.text import Text

_MOST_FINDINGS = 2000
"""Far more than one action makes. A whole game need not keep them all."""


@dataclass(slots=True)
class Scope:
    """Something that has begun and not yet ended."""

    kind: str
    """action, check, down, or the kind of the step that opened it."""
    depth: int | None
    """The depth to go back to. With None, what follows stays nested under it."""
    rule: str = ""
    frame: Frame | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """What became of an ability: it `acted` or is `waiting`, or was `barred`, `dormant` or `cut` short."""

    frame: Frame
    what: str
    rule: str = ""
    why: Text | None = None


class StepWriter(Listener):
    """An action or a step of the turn is a heading at depth 0, with all that follows from it beneath."""

    def __init__(
        self, names: Names, log: Log | None = None, card_note: Callable[[str], Text | None] = NOTES.get
    ) -> None:
        self.game = names.game
        self.names = names
        self.log = Log() if log is None else log
        self.card_note = card_note
        self.scopes: list[Scope] = []
        self.findings: deque[Finding] = deque(maxlen=_MOST_FINDINGS)
        self.marks: dict[str, object] = {}
        """Added to the `details` of every step."""
        self.phase: str | None = None
        """Where the check timing stands: 10.6.3.1, 10.6.3.2 or 10.6.3.3."""
        self.arranged: set[int] = set()
        """The cards whose order in a deck a player has chosen, and that nobody has seen since."""
        self.last_target: Holomem | None = None
        """Of the latest Arts."""
        self._said: set[object] = set()

    def rest(self) -> None:
        """A play timing has come, or the game has ended."""
        self.log.depth = 0
        self.scopes.clear()
        self.phase = None

    def ends(self) -> None:
        scope = self.scopes.pop()
        if scope.depth is not None:
            self.log.depth = scope.depth
        if scope.kind == "check":
            self.phase = None
        elif scope.kind == "ability" and self.scopes and self.scopes[-1].kind == "check":
            self.phase = "10.6.3.1"

    def is_news(self, fact: object) -> bool:
        """True only the first time that it is asked under one heading."""
        is_new = fact not in self._said
        self._said.add(fact)
        return is_new

    def dispute(self, point: str, applies: bool = True) -> Text | None:
        return DISPUTES[point] if applies and self.is_news(point) else None

    def rerolls_of(self, dice: Dice) -> list[str]:
        """The key of each ability that has rerolled these dice, once for each time."""
        acted = (each.frame for each in self.findings if each.what == "acted")
        return [each.key for each in acted if each.event is dice and each.power and each.power.rerolls]

    def say(
        self,
        kind: str,
        rule: str,
        text: Text,
        source: Frame | None = None,
        holomem: Holomem | None = None,
        **facts: Any,
    ) -> None:
        """Add a step. `facts` are further fields of it, and override what `source` would give."""
        if source is not None:
            number = self.game.cards[source.card].card.number
            facts = {"player": source.player, "card": number, "ability": source.name, **facts}
        if facts.get("player") is not None:
            facts["player"] = PLAYER_NAMES[facts["player"]]
        details = {**self.marks, **facts.pop("details", {})}
        if self.phase is not None:
            details["phase"] = self.phase
        if holomem is not None:
            facts["target"], details["holomem"] = self.names.label(holomem), holomem.id
        step = Step(kind, rule, text, depth=self.log.depth, details=details, **facts)
        cited = [q for q in citations.bearing_on(kind, rule, step.card, step.ability) if self.is_news(q)]
        if cited:
            step = replace(step, text=citations.citing(text, cited), details={**details, "cites": cited})
        self.log.add(step)

    def noted(self, card: int, *notes: Text | None) -> Text | None:
        """`notes`, and the card's own if it has not been shown yet."""
        own = self.card_note(self.game.cards[card].card.number)
        found = [each for each in (*notes, own if self.is_news(own) else None) if each is not None]
        return sentences(*found) if found else None

    def new_heading(self) -> None:
        """The next step starts afresh at depth 0. Follow it with `nest`."""
        self.log.depth = 0
        self._said.clear()

    def nest(self) -> None:
        self.log.depth += 1

    def begin(self, kind: str, rule: str = "", frame: Frame | None = None) -> None:
        """Nest what follows under the step just added, until `ends`."""
        self.scopes.append(Scope(kind, self.log.depth, rule, frame))
        self.nest()

    @property
    def is_own_action(self) -> bool:
        """Whether what is being told is the turn player's action itself, which has no heading yet."""
        return len(self.scopes) == 1 and self.scopes[0].kind == "action" and self.log.depth == 0
