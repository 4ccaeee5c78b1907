"""What an ability has spoken of, up to any point in its text."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeAlias

from cardjudge.kernel.grammar import Note, Refused
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.mentions import Fact, Mention, Pronoun

Moves: TypeAlias = frozenset[v.Move | v.Sacrifice | v.Discard | v.Manifest]


class Antecedents:
    def __init__(self, tree: object, notes: tuple[Note, ...], words: list[str]) -> None:
        self.notes = notes
        self.words = words
        self.moves = {pronoun.at: moves for pronoun, moves in reversed(_moves_before(tree).items())}

    def _antecedent(self, pronoun: Pronoun) -> Mention:
        raise NotImplementedError

    def _mentions(self, before: int, *, raw: bool = False) -> Iterator[tuple[Note, Mention]]:
        """What has been spoken of, latest first. A pronoun mentions again what it means."""
        for note in self._earlier(before):
            mention = note.fact
            if not isinstance(mention, Mention) or not self._has_moved(mention, before):
                continue
            if not raw and isinstance(mention.ref, Pronoun):
                if mention.ref.kind in ("actor", "rest"):
                    continue
                mention = replace(self._antecedent(mention.ref), second=False)
            elif not raw and mention.was is not None:
                mention = self._moved(mention, note)
            yield note, mention

    def _has_moved(self, mention: Mention, at: int) -> bool:
        return (
            mention.was is None
            or at not in self.moves
            or any(each.what == mention.was for each in self.moves[at])
        )

    def _moved(self, mention: Mention, note: Note) -> Mention:
        """A thing keeps its number and its nouns when it moves."""
        if isinstance(mention.was, Pronoun) and mention.was.kind != "rest":
            source = self._antecedent(mention.was)
        else:
            facts = (each.fact for each in self._earlier(note.end) if isinstance(each.fact, Mention))
            source = next((each for each in facts if each.ref == mention.was), replace(mention, plural=True))
        noun = source.noun | {"card"} if mention.gone else source.noun - {"card"} or v.PERMANENT_TYPES
        return replace(mention, plural=source.plural or source.each, noun=noun)

    def _earlier(self, before: int) -> Iterator[Note]:
        """The notes up to a position, latest first, but not those of another mode."""
        words = self.words
        modes = [at for at, word in enumerate(words[:before]) if word in ("•", "¦")]
        for note in reversed(self.notes):
            if note.end <= before and not (modes and modes[0] < note.end <= modes[-1]):
                yield note

    def _fact(self, kind: str, before: int) -> Any:
        for note in self._earlier(before):
            if isinstance(note.fact, Fact) and note.fact.kind == kind:
                return note.fact.value
        raise Refused

    def _targets(self, before: int) -> tuple[v.Target, ...]:
        refs = [each.ref for _, each in self._mentions(before, raw=True) if each.sort == "object"]
        return tuple(dict.fromkeys(ref for ref in reversed(refs) if isinstance(ref, v.Target)))

    def _sentence_of(self, at: int) -> int:
        return self.words[:at].count(".")

    def _same_sentence(self, note: Note, pronoun: Pronoun) -> bool:
        return self._sentence_of(note.end) == self._sentence_of(pronoun.at)


def _moves_before(tree: object) -> dict[Pronoun, Moves]:
    """Which cards have been moved when each pronoun is used. An "otherwise" does not see the other branch."""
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
            return done.union(*(trace(each, done) for each in node.field_values()[0]))
        if isinstance(node, v.Later | v.Reflexive):
            trace(node.field_values(), done)
            return done
        if isinstance(node, v.Spell):
            return trace((node.cost, node.do), done)
        if isinstance(node, v.Triggered):
            return trace((node.condition, node.do), done)
        if isinstance(node, v.Ability | v.Instruction):
            done = trace(node.field_values(), done)
            return done | {node} if isinstance(node, v.Move | v.Sacrifice | v.Discard | v.Manifest) else done
        for each in walk(node):
            if isinstance(each, Pronoun):
                seen.setdefault(each, done)
        return done

    trace(tree, frozenset())
    return seen
