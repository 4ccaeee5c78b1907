"""603.3b: each player puts their waiting abilities on the stack in any order."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Final

from cardjudge.judge.table import Choice, Question
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text, joined
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Pending
from cardjudge.magic.rules.asking import put, words_for
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.text import describe_script

_NEXT: Final = Text(
    "Which ability goes on the stack next, and so resolves later?",
    "次にどの能力をスタックに置きますか（後から置いたものが先に解決されます）？",
)
_LAST: Final = Text(
    "Which of these went on the stack last, and so resolves next?",
    "最後にスタックに置いた（次に解決する）のはどの能力ですか？",
)
_LEAVE_OPEN: Final = Choice(Text("Leave the order open until they resolve", "順番は解決するときに決める"))
_ONLY_PUMPS: Final = frozenset((v.Apply, v.This, v.That, v.ModifyPT))
_ONLY_GROWS: Final = (v.Apply, v.PutCounters, v.This, v.That)
_OF_ITS_SOURCE: Final = frozenset(
    (v.This, v.Host, v.Granter, v.Partner, v.Linked, v.Chosen, v.X, v.Paid, v.Act)
)


def next_onto_stack(game: MagicGame, player: int, waiting: list[Pending]) -> Flow[Pending]:
    """The order may be left open, which lets a search try each state once instead of each order."""
    distinct = _distinct([each for each in waiting if each.unordered][-1:] or waiting)
    if len(distinct) == 1:
        return distinct[0]
    options = (*_options(game, distinct), _LEAVE_OPEN)
    commute = all(_kinds_of_word((each.parts, each.condition)) <= _ONLY_PUMPS for each in distinct)
    question = Question(_NEXT, "603.3b", options, len(distinct) - 1, covers=len(distinct), steps_only=commute)
    index = yield from put(player, question)
    if index < len(distinct):
        return distinct[index]
    state = game.state
    state.waiting = tuple(
        each._replace(unordered=len(state.stack) + 1) if each.context.controller == player else each
        for each in state.waiting
    )
    return next(each for each in reversed(state.waiting) if each.unordered)


def settle_top(game: MagicGame, stretch: int) -> Flow[None]:
    """If the order of the topmost abilities was left open, say now which is on top."""
    state = game.state
    top = state.stack[-1]
    if not top.unordered:
        return
    distinct = _distinct([each for each in state.stack if each.unordered == top.unordered])
    if len(distinct) > 1:
        default = next(at for at, each in enumerate(distinct) if each is top)
        question = Question(_LAST, "603.3b", _options(game, distinct), default, quiet=stretch)
        top = distinct[(yield from put(top.context.controller, question))]
        state.stack = (*(each for each in state.stack if each is not top), top)


def _distinct(abilities: Sequence[Pending]) -> list[Pending]:
    return list({_likeness(each): each for each in abilities}.values())


def _likeness(pending: Pending) -> Hashable:
    """Copies of one ability count as one, unless it speaks of what they differ in."""
    context, kinds = pending.context, _kinds_of_word((pending.parts, pending.condition))
    common = pending.parts, context.origin, *context.targets.values(), *context.results.values()
    if all(kind in _ONLY_GROWS or issubclass(kind, v.Modification | v.Keyword) for kind in kinds):
        return common  # each changes its own object by a fixed amount, the same in any order
    return (
        common,
        bool(kinds & _OF_ITS_SOURCE) and context.source,
        _subjects(pending),
        v.ThatMuch in kinds and context.that_much,
    )


@lru_cache(maxsize=4096)
def _kinds_of_word(tree: Hashable) -> frozenset[type]:
    return frozenset(type(word) for word in walk(tree) if isinstance(word, v.Word))


def _subjects(pending: Pending) -> tuple[int, ...]:
    """What set it off, if it speaks of that."""
    if v.That not in _kinds_of_word((pending.parts, pending.condition)):
        return ()
    parties = ((each.subject, each.player, *each.others) for each in pending.context.occurrences)
    return tuple(id_ for ids in parties for id_ in ids if id_ is not None)


def _options(game: MagicGame, abilities: Sequence[Pending]) -> tuple[Choice, ...]:
    return tuple(
        Choice(title(game, each), (*filter(None, each.context.origin), *words_for(game, each.context.source)))
        for each in abilities
    )


def title(game: MagicGame, pending: Pending) -> Text:
    text = joined((describe_script(script) for _, script in pending.parts if script), " ", "")
    name, source = game.name(pending.context.source), pending.context.source
    subjects = [each.subject for each in pending.context.occurrences if each.subject not in (None, source)]
    if others := [each for each in _subjects(pending) if each in subjects]:
        name = Text("{name}, for {other}", "{name}（{other}について）", name=name, other=game.names(others))
    return Text("{name}: {text}", "{name}：{text}", name=name, text=text)
