"""10.3: which abilities are at work, and 10.7.2.1.1: how often they may be used."""

from cardjudge.hololive.rules import evaluate, layers
from cardjudge.hololive.rules.frame import Bar, Frame
from cardjudge.hololive.rules.printed import Power, PrintedArts
from cardjudge.hololive.rules.state import GameState, Holomem, InForce
from cardjudge.hololive.vocabulary.abilities import Arts


def present(game: GameState, word: str) -> list[Frame]:
    """The clauses under this heading on the cards in play and in lasting effects, turn player's first."""
    found: list[Frame] = []
    if word in game.words:
        add_on_cards(game, game.turn_player, word, found)
        add_on_cards(game, 1 - game.turn_player, word, found)
        for effect in game.in_force:
            if effect.power.word == word:
                found.append(frame_of_lasting(game, effect))
    return found


def add_on_cards(game: GameState, player: int, word: str, found: list[Frame]) -> None:
    """10.3.4: the oshi, each holomem's top card, and the attached support cards."""
    cards = game.cards
    oshi = game.players[player].oshi
    if word in cards[oshi].powers:
        for power in cards[oshi].powers[word]:
            found.append(frame_of(game, power, oshi, None))
    for holomem in game.players[player].stage:
        if word in holomem.printed.powers:
            for power in holomem.printed.powers[word]:
                found.append(frame_of(game, power, holomem.top, holomem))
        for card in holomem.attached:
            if word in cards[card].powers:
                for power in cards[card].powers[word]:
                    found.append(frame_of(game, power, card, holomem))


def of_arts(game: GameState, arts: PrintedArts, card: int, user: Holomem, word: str) -> list[Frame]:
    """The clauses that concern this Arts alone."""
    frames = [frame_of(game, power, card, user) for power in arts.powers.get(word, ())]
    for frame in frames:
        frame.is_holomems = True  # also when the Arts is borrowed (5.27.1.1)
    return frames


def frame_of(game: GameState, power: Power, card: int, holomem: Holomem | None) -> Frame:
    frame = Frame(game, game.owners[card], card, holomem)
    frame.power = power
    frame.is_holomems = holomem is not None and (card == holomem.top or power.holder is not None)
    return frame


def frame_of_lasting(game: GameState, effect: InForce) -> Frame:
    frame = Frame(game, effect.player, effect.card, game.find(effect.this) if effect.this else None)
    frame.power = effect.power
    frame.lasting = effect
    frame.number = effect.number
    if effect.chosen:
        frame.chosen = [holomem for holomem in map(game.find, effect.chosen) if holomem is not None]
    return frame


def bar_to_working(frame: Frame) -> Bar | None:
    """10.3.3: the conditions around the clause."""
    game, power, this, lasting = frame.game, frame.power, frame.this, frame.lasting
    assert power is not None
    if (
        power.holder is not None
        and this is not None
        and not evaluate.passes(frame, power.holder, this.top, this)
    ):
        return "holder"
    if power.conditions and (unmet := evaluate.first_unmet(frame, power.conditions)) is not None:
        return unmet
    if power.holder is not None and this is None:
        return "not_now"
    if lasting is not None and lasting.until == "in_opponents_turn" and not is_last_turn_of(game, lasting):
        return "not_now"
    if power.is_passive_arts and this is not None and isinstance(power.ability, Arts):
        is_met = layers.meets_cost(game, this, PrintedArts(power.ability, []), frame.card)
        return None if is_met else "cheer"  # 12.3.5.1
    return None


def is_last_turn_of(game: GameState, effect: InForce) -> bool:
    if effect.until in ("through_opponents_turn", "in_opponents_turn"):
        return game.turn_player != effect.player and game.turn > effect.turn
    return effect.until != "game"


def is_spent(frame: Frame) -> bool:
    power = frame.power
    if power is None or power.limit is None:
        return False
    tally = frame.game.used_this_game if power.limit == "game" else frame.game.used_this_turn
    used = tally.get(_tally_key(frame), 0) if tally else 0
    return used > 0 and ("SkillLimit" not in frame.game.words or used >= layers.uses_allowed(frame))


def times_used(frame: Frame) -> int:
    return _tally(frame).get(_tally_key(frame), 0)


def count_use(frame: Frame, uses: int = 1) -> None:
    if frame.power is not None and frame.power.limit is not None:
        tally, key = _tally(frame), _tally_key(frame)
        tally[key] = tally.get(key, 0) + uses


def forget_uses(game: GameState, card: int) -> None:
    """4.1.4, 5.14.3.1.1: a card that comes onto the stage has new abilities."""
    for tally in (game.used_this_turn, game.used_this_game):
        if tally:
            for index in range(game.cards[card].power_count):
                tally.pop(f"{card}/{index}", None)


def _tally(frame: Frame) -> dict[str, int]:
    is_per_game = frame.power is not None and frame.power.limit == "game"
    return frame.game.used_this_game if is_per_game else frame.game.used_this_turn


def _tally_key(frame: Frame) -> str:
    is_shared = frame.power is not None and frame.power.limit == "turn_by_name"  # Q242
    return f"{frame.player} {frame.name}" if is_shared else frame.key  # Q222
