"""5.6.1: a shuffled pile may lie in any order. In a ruling, chance settles that as cards are taken."""

from cardjudge.hololive.rules import evaluate
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.state import GameState
from cardjudge.hololive.vocabulary.base import Effect, Word
from cardjudge.hololive.vocabulary.groups import Top
from cardjudge.kernel import chance
from cardjudge.kernel.decision import CHANCE, Decision, Flow


def shuffle(game: GameState, player: int, zone: str) -> None:
    pile = game.players[player].pile(zone)
    game.shuffler.shuffle(pile)
    if game.mixed is not None:
        game.mixed = (*chance.without(game.mixed, pile), frozenset(pile))
    if game.tell:
        game.tell.shuffled(player, zone)


def uncover(game: GameState, player: int, zone: str, count: int, from_bottom: bool = False) -> Flow[None]:
    """Settle which cards are the top `count`."""
    if not game.mixed:
        return

    def ask(draw: chance.Draw) -> Flow[int]:
        card: int = yield Decision(CHANCE, "shuffled", draw.cards, (player, zone, draw))
        return card

    pile, step = game.players[player].pile(zone), 1 if from_bottom else -1
    cards = pile[::step]
    game.mixed = yield from chance.uncover(cards, game.mixed, count, game.kind_of, ask)
    pile[:] = cards[::step]


def uncover_top(frame: Frame, top: Top, count: int) -> Flow[None]:
    for player in evaluate.players_on(frame, top.side):
        yield from uncover(frame.game, player, top.zone, count)


def uncover_named(frame: Frame, word: object) -> Flow[None]:
    """Each top of a pile that an instruction names. Those of the instructions inside it wait their turn."""
    if isinstance(word, Top) and word.up_to is None:
        yield from uncover_top(frame, word, evaluate.value_of(frame, word.count))
    parts = word.field_values() if isinstance(word, Word) else word
    for part in parts if isinstance(parts, tuple) else ():
        if not isinstance(part, Effect):
            yield from uncover_named(frame, part)
