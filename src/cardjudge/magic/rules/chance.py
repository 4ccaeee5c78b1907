"""Shuffles, random picks and coins: decisions of chance, unless the game has a seed."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from cardjudge.judge.table import Choice, Question
from cardjudge.kernel import chance
from cardjudge.kernel.decision import CHANCE, Decision, Flow
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Context
from cardjudge.magic.rules.asking import choose, likeness, new_batch, object_choice
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.vocabulary.inside import words_in

T = TypeVar("T")


def _shuffled(game: MagicGame, items: Iterable[T]) -> list[T]:
    """One order. Without a seed it is only the default, and is fixed by how far the game has come."""
    pile, state = list(items), game.state
    if state.seed is None:
        Shuffler.seeded(state.turn * 1000 + len(pile)).shuffle(pile)
    else:
        Shuffler.seeded(state.seed).shuffle(pile)
        state.seed += 1 << 32
    return pile


def shuffle_library(game: MagicGame, player: int) -> None:
    """701.24a"""
    state, key = game.edit(), (v.Zone.LIBRARY, player)
    state.piles[key] = tuple(_shuffled(game, state.piles[key]))
    if state.seed is None:
        state.mixed = (*chance.without(state.mixed, state.piles[key]), frozenset(state.piles[key]))


def toss(game: MagicGame, text: Text, rule: str, sides: Sequence[tuple[T, Choice]], by: Context) -> Flow[T]:
    if game.state.seed is not None:
        return _shuffled(game, sides)[0][0]
    return (yield from choose(game, CHANCE, text, rule, sides, by))


def at_random(game: MagicGame, pool: Sequence[int], count: int, by: Context) -> Flow[list[int]]:
    if count > 1 or game.state.seed is not None:
        pool = _shuffled(game, pool)
    if game.state.seed is not None:
        return [*pool[:count]]
    text = Text("{card}: which is taken at random", "{card}：無作為に選ばれるもの", card=by.origin.text)
    ask = partial(_ask, game, text, "608.2d")
    return (yield from chance.at_random(pool, count, partial(likeness, game), ask))


def uncover(game: MagicGame, player: int, count: int) -> Flow[None]:
    """Settle which cards are the top `count` of a library."""
    key, mixed = (v.Zone.LIBRARY, player), game.state.mixed
    if not mixed:
        return
    text = Text(
        "Which card comes from {player}'s shuffled library",
        "切り直した{player}のライブラリーから出るカード",
        player=game.name(player),
    )
    pile, ask = list(game.state.piles[key]), partial(_ask, game, text, "701.24a")
    game.state.mixed = yield from chance.uncover(pile, mixed, count, partial(likeness, game), ask)
    if tuple(pile) != game.state.piles[key]:
        game.edit().piles[key] = tuple(pile)


def uncover_named(game: MagicGame, context: Context, word: v.Word) -> Flow[None]:
    """As much of each library as `word` reads."""
    for each in words_in(word):
        if isinstance(each, v.Top) and each.zone is v.Zone.LIBRARY:
            for player in game.scope(context).players(each.of):
                yield from uncover(game, player, game.scope(context).amount(each.count))
        elif isinstance(each, v.Depth):
            for player in game.scope(context).players(each.of):
                depth = 0
                while depth < game.scope(context).amount(each):
                    depth += 1
                    yield from uncover(game, player, depth)


def uncover_watched(game: MagicGame) -> Flow[None]:
    """The top cards that the abilities of permanents look at all the time."""
    for id_ in game.permanents if game.state.mixed else ():
        for held in game.traits(id_).abilities:
            for part in held.parts:
                if any(isinstance(each, v.Top) for each in words_in(part)):
                    yield from uncover_named(game, game.own_context(id_), part)


def _ask(game: MagicGame, text: Text, rule: str, draw: chance.Draw) -> Flow[int]:
    nth = Text(" (card {n})", "（{n}枚目）", n=draw.taken + 1) if draw.taken else ""
    text = Text("{text}{nth}?", "{text}{nth}はどれですか？", text=text, nth=nth)
    choices = tuple(object_choice(game, each) for each in draw.cards)
    batch = game.batches if draw.taken else new_batch(game)
    question = Question(text, rule, choices, batch=batch, ways=draw.ways)
    card: int = yield Decision(CHANCE, "random", draw.cards, question)
    return card
