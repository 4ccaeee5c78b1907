"""Which cards have been moved when each pronoun is used. An "otherwise" does not see the other branch."""

from typing import TypeAlias

from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.mentions import Pronoun

Moves: TypeAlias = frozenset[v.Move | v.Sacrifice | v.Discard | v.Manifest]


def moves_before(tree: object) -> dict[Pronoun, Moves]:
    seen: dict[Pronoun, Moves] = {}

    def trace(node: object, done: Moves) -> Moves:
        if isinstance(node, tuple):
            for item in node:
                done = trace(item, done)
            return done
        if isinstance(node, v.If):
            trace(node.condition, done)
            return trace(node.then, done) | trace(node.otherwise, done)
        if isinstance(node, v.May):
            return trace((node.player, node.do, node.then), done) | trace(node.otherwise, done)
        if isinstance(node, v.Modal | v.Either):
            return done.union(*(trace(each, done) for each in node.parts()[0]))
        if isinstance(node, v.Later | v.Reflexive):
            trace(node.parts(), done)
            return done
        if isinstance(node, v.Spell):
            return trace((node.cost, node.do), done)
        if isinstance(node, v.Triggered):
            return trace((node.condition, node.do), done)
        if isinstance(node, v.Ability | v.Instruction):
            done = trace(node.parts(), done)
            return done | {node} if isinstance(node, v.Move | v.Sacrifice | v.Discard | v.Manifest) else done
        for each in walk(node):
            if isinstance(each, Pronoun):
                seen.setdefault(each, done)
        return done

    trace(tree, frozenset())
    return seen
