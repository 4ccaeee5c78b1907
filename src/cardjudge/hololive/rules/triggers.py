"""10.8: automatic abilities start to wait when their event happens. Events are also remembered here."""

from collections.abc import Collection

from cardjudge.hololive.rules import evaluate, powers
from cardjudge.hololive.rules.frame import Frame, Occurrence
from cardjudge.hololive.rules.state import NO_CARD, GameState, Holomem
from cardjudge.hololive.vocabulary.abilities import Ability, Triggered
from cardjudge.hololive.vocabulary.base import What, Who
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.numbers import Happened


def announce_of(game: GameState, kind: str, holomem: Holomem, source: Frame | None) -> None:
    """Something has happened to a holomem."""
    if kind in game.words:
        announce(game, Occurrence(game, kind, holomem.owner, holomem, source))


def announce(game: GameState, event: Occurrence) -> None:
    remember(game, event)
    put_on_standby(game, set_off_by(game, event))


def announce_skill(frame: Frame) -> None:
    ability = frame.ability
    kind = "sp_skill" if isinstance(ability, Ability) and ability.kind == "sp_oshi_skill" else "skill"
    if kind in frame.game.words:
        announce(frame.game, Occurrence(frame.game, kind, frame.player, None, frame))


def put_on_standby(game: GameState, frames: list[Frame]) -> None:
    """10.8.2."""
    for frame in frames:
        game.waiting.append(frame)
        game.changed = True
        if game.tell:
            game.tell.standby(frame)


def set_off_by(game: GameState, event: Occurrence, already: Collection[str] = ()) -> list[Frame]:
    """The abilities that the event triggers, but for those whose keys are in `already`."""
    word = "when " + event.kind
    frames = powers.present(game, word)
    if event.by_arts is not None and event.by_holomem is not None:
        frames += powers.of_arts(game, event.by_arts, event.by_card, event.by_holomem, word)
    found = []
    for frame in frames:
        if (already and frame.key in already) or not responds(frame, frame.part_as(Triggered).on, event):
            continue
        if not powers.is_spent(frame):
            found.append(frame)
        elif game.tell:
            game.tell.unusable(frame, "limit")
    return found


def responds(frame: Frame, pattern: Event, event: Occurrence) -> bool:
    """Whether the ability is at work and this is its event. If so, its text now refers to that event."""
    frame.event = event
    if not fits(frame, pattern, event):
        return False
    if event.cards:
        frame.event_cards = _cards_concerned(frame, pattern, event)
        if not frame.event_cards:
            return False
    if event.kind == "arts":
        frame.dice = event.dice
    bar = powers.bar_to_working(frame)
    if bar is not None and frame.game.tell:
        frame.game.tell.dormant(frame, bar)
    return bar is None


def fits(frame: Frame, pattern: Event, event: Occurrence) -> bool:
    """All of the pattern but its `cards`."""
    holomem = event.holomem
    if pattern.who is not None and (holomem is None or not evaluate.is_among(frame, pattern.who, holomem)):
        return False
    return (
        (pattern.side is None or evaluate.is_side(frame, pattern.side, event.player))
        and (pattern.turn is None or evaluate.is_side(frame, pattern.turn, event.turn_player))
        and (pattern.step is None or pattern.step == event.step)
        and (not pattern.at or (holomem is not None and holomem.at in pattern.at))
        and (not pattern.origin or event.origin in pattern.origin)
        and (pattern.damage is None or (pattern.damage == "special") == event.special)
        and (pattern.least is None or event.amount >= pattern.least)
        and (pattern.most is None or event.amount <= pattern.most)
        and (pattern.ability is None or pattern.ability == event.ability)
        and (
            pattern.by_side is None
            or (event.by_player is not None and evaluate.is_side(frame, pattern.by_side, event.by_player))
        )
        and (not pattern.by or any(_is_source(frame, group, event) for group in pattern.by))
    )


def _is_source(frame: Frame, group: Who | What, event: Occurrence) -> bool:
    if isinstance(group, Who):
        return event.by_holomem is not None and evaluate.is_among(frame, group, event.by_holomem)
    return event.by_card != NO_CARD and event.by_card in evaluate.cards_in(frame, group)


def _cards_concerned(frame: Frame, pattern: Event, event: Occurrence) -> list[int]:
    return [card for card in event.cards if evaluate.passes(frame, pattern.cards, card, None)]


def remember(game: GameState, event: Occurrence) -> None:
    """Keep the event as it is now, if some card looks back on such events."""
    if "recall " + event.kind not in game.words:
        return
    record = Occurrence(game, event.kind, event.player, event.holomem and event.holomem.copy())
    record.take_source(event)
    record.by_holomem = event.by_holomem and event.by_holomem.copy()
    record.by_arts = None
    record.cards = event.cards
    record.origin = event.origin
    record.amount = event.amount
    record.special = event.special
    game.history.append(record)


def forget_old_turns(game: GameState) -> None:
    oldest = min(game.players[0].last_turn, game.players[1].last_turn)
    game.history = [
        each for each in game.history if each.turn >= oldest or each.kind in ("skill", "sp_skill")
    ]


def times_happened(frame: Frame, question: Happened) -> int:
    game, pattern = frame.game, question.event
    turn = game.turn if question.period == "turn" else game.players[1 - frame.player].last_turn
    times = 0
    for event in game.history:
        if event.kind != pattern.kind or (question.period != "game" and event.turn != turn):
            continue
        if not fits(frame, pattern, event):
            continue
        if event.cards:
            times += len(_cards_concerned(frame, pattern, event))
        else:
            times += event.amount if event.kind == "roll" else 1  # Q393
    return times
