"""What each option of a decision means, in terms that hold no card id and no place in the list."""

from typing import Any, Final, NamedTuple

from cardjudge.hololive.rules import layers, main_step
from cardjudge.hololive.rules.decisions import CARD_KINDS, HOLOMEM_KINDS
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.kernel.decision import PLAYER_NAMES, Decision

ABILITY_KINDS: Final = frozenset(("next_ability", "next_on_down", "next_replacement"))


class Meaning(NamedTuple):
    action: str
    card: int | None = None
    holomem: Holomem | None = None
    target: Holomem | None = None
    number: int | None = None


def meanings(state: GameState, decision: Decision) -> list[Meaning]:
    return [_meaning(state, decision, option) for option in decision.options]


def _meaning(state: GameState, decision: Decision, option: Any) -> Meaning:
    kind = decision.kind
    if decision.quiet:
        return _action(state, option)
    if option is None:
        return Meaning("none")
    if isinstance(option, bool):
        return Meaning("yes" if option else "no")
    if kind in CARD_KINDS:
        return Meaning("card", option, state.locate(option)[2])
    if kind in HOLOMEM_KINDS:
        return Meaning("holomem", None, state.find(option))
    if kind in ABILITY_KINDS:
        frame = decision.about.frames[option]
        return Meaning("ability", frame.card, frame.this, None, frame.power.index if frame.power else 0)
    return Meaning("number", number=option)


def _action(state: GameState, action: main_step.Action) -> Meaning:
    kind = action[0]
    if kind == "pass":
        return Meaning(kind)
    if kind == "place":
        return Meaning(kind, action[1])
    if kind in ("bloom", "support"):
        return Meaning(kind, action[1], None if action[2] is None else state.find(action[2]))
    if kind == "activate":
        return Meaning(kind, action[1], state.locate(action[1])[2], None, action[2])
    holomem = state.holomem(action[1])
    if kind == "arts":
        _, card = layers.arts_of(state, holomem)[action[2]]
        return Meaning(kind, card, holomem, None if action[3] is None else state.find(action[3]), action[2])
    return Meaning(kind, None, holomem)


def place_of(state: GameState, holomem: Holomem) -> str:
    """As `A.center` or `B.back2`. Back holomem are counted in the order in which they came to the back."""
    side = PLAYER_NAMES[holomem.owner]
    if holomem.gone:
        return f"{side}.gone"
    if holomem.at != "back":
        return f"{side}.{holomem.at}"
    back = [each.id for each in state.players[holomem.owner].stage if each.at == "back"]
    return f"{side}.back{back.index(holomem.id) + 1}"


def keys(state: GameState, decision: Decision) -> list[str]:
    """A different name for each option, such as `bloom hSD01-005 A.back1`. Saved games hold these."""
    found: list[str] = []
    for action, card, holomem, target, number in meanings(state, decision):
        words = [action] if card is None else [action, state.cards[card].key]
        words += [] if number is None else [str(number)]
        words += [place_of(state, each) for each in (holomem, target) if each is not None]
        key = plain = " ".join(words)
        copies = 1
        while key in found:  # the same ability, waiting for two different events
            copies += 1
            key = f"{plain} #{copies}"
        found.append(key)
    return found
