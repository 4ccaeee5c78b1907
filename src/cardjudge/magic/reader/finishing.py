"""From a reading to a finished ability: pronouns, targets and X settled, and nothing left open."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar

from cardjudge.kernel.grammar import Reading, need
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import Parser
from cardjudge.magic.reader.mentions import (
    ASKED,
    PLACED,
    ByYou,
    EachOfThem,
    Fact,
    MovedPermanents,
    Pending,
    Sealed,
    StaysTappedForYou,
)
from cardjudge.magic.reader.pronouns import resolved
from cardjudge.magic.reader.soundness import SCRIPTS, check_nothing_is_lost

T = TypeVar("T")


def finished(reading: Reading, parser: Parser, first_slot: int = 0) -> Any:
    tree = resolved(reading.value, reading.notes, parser)
    tree = _with_moved_permanents(rewrite(rewrite(tree, _write_out_x), _tidy))
    tree = rewrite(tree, lambda node: _with_scripts(node, _all_at_once))
    check_nothing_is_lost(tree, reading)
    tree = _numbered(tree, parser, first_slot)
    nodes = list(walk(tree))
    need(not any(_is_open(node) for node in nodes))
    need(not _has_free_affected(tree))
    need(
        not any(
            isinstance(node, v.Face) and "Creature" in node.types and node.power is None for node in nodes
        )
    )
    if v.X() in nodes and not parser.context.has_x and not any(isinstance(node, v.Let) for node in nodes):
        need(any(note.fact == Fact("x") for note in reading.notes))
    if any(isinstance(node, v.Choose | v.CreateEmblem | v.Face) for node in nodes):
        need(not any(isinstance(node, Sealed) and _asks_outside(node) for node in nodes))
    return _unsealed(tree) if any(isinstance(node, Sealed) for node in nodes) else tree


def _with_moved_permanents(tree: T) -> T:
    """A `Result` finds the cards where they now are, so it serves only if all that were moved fitted."""

    def tests(test: v.Predicate | None) -> set[v.Predicate | None]:
        return set(test.tests) if isinstance(test, v.AllOf) else {test}

    def settle(node: Any) -> Any:
        if not isinstance(node, MovedPermanents):
            return node
        moved = [each.what for each in walk(tree) if isinstance(each, v.Move)]
        need(len(moved) == 1 and tests(node.filter) <= tests(getattr(moved[0], "filter", None)))
        return v.Result("moved")

    return rewrite(tree, settle) if any(isinstance(node, MovedPermanents) for node in walk(tree)) else tree


def with_x(tree: T, amount: v.Amount) -> T:
    """`tree` with `amount` in the place of X."""

    def write_out(node: Any) -> Any:
        if isinstance(node, v.Times) and node.factor == -1 and isinstance(node.amount, int):
            return -node.amount
        return amount if isinstance(node, v.X) else node

    return rewrite(tree, write_out)


def _is_open(node: object) -> bool:
    if isinstance(node, Sealed):
        return node.quotation.open_x and v.X() in walk(node.quotation.abilities)
    return isinstance(node, Pending) or (isinstance(node, v.Chosen) and node.slot <= ASKED)


def _asks_outside(sealed: Sealed) -> bool:
    """A quoted "chosen type" is known only if it was chosen for the permanent that grants the ability."""
    words = list(walk(sealed.quotation.abilities))
    return any(isinstance(each, v.Chosen) for each in words) and not any(
        isinstance(each, v.Choose) for each in words
    )


def _unsealed(tree: T) -> T:
    def unseal(node: Any) -> Any:
        if not isinstance(node, v.Grant | v.Lose | v.Face | v.CreateEmblem | v.FullText):
            return node
        field = "plus" if isinstance(node, v.FullText) else "abilities"
        inside = [
            each.quotation.abilities if isinstance(each, Sealed) else (each,) for each in getattr(node, field)
        ]
        return replace(node, **{field: tuple(chain.from_iterable(inside))})  # type: ignore[arg-type]

    return rewrite(tree, unseal)


def _write_out_x(node: Any) -> Any:
    """An X that one instruction uses is written out in it. One that several use is fixed once (608.2h)."""
    return _with_scripts(node, _without_let)


def _with_scripts(node: Any, change: Callable[[v.Script], v.Script]) -> Any:
    if isinstance(node, v.Modal | v.Either):
        field = "modes" if isinstance(node, v.Modal) else "options"
        return replace(node, **{field: tuple(map(change, getattr(node, field)))})  # type: ignore[arg-type]
    if isinstance(node, v.Instruction | v.Ability):
        scripts = {name: change(getattr(node, name)) for name in SCRIPTS if hasattr(node, name)}
        return replace(node, **scripts) if scripts else node
    return node


def _without_let(script: v.Script) -> v.Script:
    for at, let in reversed(list(enumerate(script))):
        if isinstance(let, v.Let):
            rest = script[at + 1 :]
            users = [each for each in walk(rest) if _is_simple_instruction(each) and v.X() in walk(each)]
            in_a_target = any(isinstance(each, v.Target) and v.X() in walk(each) for each in walk(rest))
            used_at_once = len(users) == 1 and v.X() in walk(rest[:1])
            if (
                (used_at_once and not isinstance(let.amount, v.Chosen))
                or in_a_target
                or v.Affected() in walk(let)
            ):
                script = (*script[:at], *with_x(rest, let.amount))
    return script


def _all_at_once(script: v.Script) -> v.Script:
    """608.2f: "for each ..., create a token" makes them all at the same time, and so with counters."""
    return tuple(chain.from_iterable(_at_once(each) or (each,) for each in script))


def _at_once(loop: v.Instruction) -> v.Script | None:
    if not isinstance(loop, v.ForEach | v.Repeat) or not loop.do:
        return None
    create, *rest = loop.do
    if isinstance(loop, v.ForEach) and isinstance(create, v.PutCounters) and not rest:
        alike = not any(isinstance(each, v.Affected | v.Pick) for each in walk(create))
        return (replace(create, count=v.Times(create.count, v.Count(loop.of))),) if alike else None
    if not isinstance(create, v.CreateToken):
        return None
    if isinstance(loop, v.Repeat):
        create = replace(create, count=loop.times if create.count == 1 else v.Times(create.count, loop.times))
    elif create.token == v.Affected():
        create = replace(create, token=loop.of)
    else:
        count = v.Count(loop.of)
        create = replace(create, count=count if create.count == 1 else v.Times(create.count, count))
    is_about_the_tokens = all(v.Result("created") in walk(each) for each in rest)
    return (create, *rest) if is_about_the_tokens and v.Affected() not in walk((create, *rest)) else None


def _is_simple_instruction(node: object) -> bool:
    return isinstance(node, v.Instruction) and not any(hasattr(node, name) for name in SCRIPTS)


def _tidy(node: Any) -> Any:
    match node:
        case v.Reflexive((v.If(condition, then, ()),), None) if not any(
            isinstance(each, v.Target) for each in walk(condition)
        ):
            return v.Reflexive(then, condition)  # 603.4
        case v.Apply(to, (StaysTappedForYou(),)):
            those = to.filter or v.ANY_OBJECT if isinstance(to, v.Each) else v.Among(to)
            stays = (v.Rule(v.Law.DOESNT_UNTAP),)
            return v.Apply(v.Each(v.all_of(those, v.YOURS)), stays, v.Until.YOUR_NEXT_UPKEEP)
        case v.Triggered((), (v.If(condition, _, ()),), v.Predicate() as state):
            return replace(node, condition=v.all_of(state, condition))  # 603.4, 603.8: or it would never stop
    if isinstance(node, ByYou) and node.who == v.You():
        return node.instruction
    if isinstance(node, v.AllOf) and node.tests:
        return v.all_of(*node.tests)
    if (
        isinstance(node, v.Move)
        and node.controller == v.You()
        and v.OwnedBy() in getattr(getattr(node.what, "filter", None), "tests", ())
    ):
        node = replace(node, controller=None)
    if _is_simple_instruction(node) and EachOfThem() in walk(node):
        return _player_by_player(node)
    if _is_simple_instruction(node) and _has_free_affected(node):
        return _one_at_a_time(node)
    return node


def _player_by_player(instruction: v.Instruction) -> v.Instruction:
    """ "Each player loses half their life" is done in turn, and "discards their hand" at once."""
    parts = list(walk(instruction))
    need(not isinstance(instruction, v.Apply) and v.Affected() not in parts)
    in_a_number = any(isinstance(each, v.Quantity) and EachOfThem() in walk(each) for each in parts)
    if (
        not in_a_number
        and not any(isinstance(each, v.Pick) for each in parts)
        and v.EachPlayer() not in parts
    ):
        return rewrite(instruction, lambda node: v.EachPlayer() if node == EachOfThem() else node)
    single = rewrite(
        instruction, lambda node: v.Affected() if node in (EachOfThem(), v.EachPlayer()) else node
    )
    return v.ForEach(v.EachPlayer(), (single,))


def _one_at_a_time(instruction: v.Instruction) -> v.Instruction:
    """ "Put counters on each creature equal to its power" is done for each of them in turn."""
    groups = [each for each in instruction.field_values() if isinstance(each, v.Each | v.Same)]
    if len(groups) != 1:
        return instruction
    single = rewrite(instruction, lambda node: v.Affected() if node == groups[0] else node)
    return v.ForEach(groups[0], (single,))


def _has_free_affected(tree: object) -> bool:
    """Whether "it" means one of several things where the engine is not going through them."""
    if isinstance(tree, tuple):
        return any(map(_has_free_affected, tree))
    if isinstance(tree, v.Affected):
        return True
    if isinstance(tree, v.Static):
        return _has_free_affected(tree.affects)
    if isinstance(tree, v.Apply):
        return _has_free_affected(tree.to)
    if isinstance(tree, v.ForEach):
        return _has_free_affected(tree.of)
    if isinstance(tree, v.AsEnters) and tree.affects is not None:
        return False
    return isinstance(tree, v.Word) and _has_free_affected(tree.field_values())


def _numbered(tree: Any, parser: Parser, first_slot: int) -> Any:
    """Give the targets and picks that look alike the slots 0, 1, 2 in the order of the text."""
    slots: dict[int, int] = {}
    taken: dict[tuple[v.Word, int], int] = {}
    placed = [node for node in walk(tree) if isinstance(node, v.Target | v.Pick) and node.slot >= PLACED]
    for node in sorted(placed, key=lambda each: each.slot):
        if node.slot not in slots:
            mode = parser.words[: node.slot - PLACED].count("•")
            shape = (rewrite(_another(node), _unnumbered), mode)
            slots[node.slot] = taken[shape] = taken.get(shape, first_slot - 1) + 1

    def renumber(node: Any) -> Any:
        if isinstance(node, v.Target | v.Pick) and node.slot in slots:
            return _another(replace(node, slot=slots[node.slot]))
        return v.all_of(*node.tests) if isinstance(node, v.AllOf) and node.tests else node

    return rewrite(tree, renumber) if placed else tree


def _unnumbered(node: Any) -> Any:
    return replace(node, slot=0) if isinstance(node, v.Target | v.Pick) else node


def _another(node: v.Target | v.Pick) -> v.Ref:
    """ "Another target creature" after a first target is a rule for choosing, not a quality."""
    if not isinstance(node, v.Target) or node.filter is None:
        return node
    tests = node.filter.tests if isinstance(node.filter, v.AllOf) else (node.filter,)
    kept = [
        test
        for test in tests
        if not (
            isinstance(test, v.Not) and isinstance(test.test, v.Among) and isinstance(test.test.ref, v.Target)
        )
    ]
    return node if len(kept) == len(tests) else replace(node, filter=v.all_of(*kept), another=True)
