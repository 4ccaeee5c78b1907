"""What an ability has spoken of, up to any point in its text."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import Note, Refused
from cardjudge.magic.oracle.mentions import Fact, Mention, Pronoun
from cardjudge.magic.oracle.sequence import moves_before
from cardjudge.magic.oracle.tokens import Tokens


class Said:
    def __init__(self, tree: object, notes: tuple[Note, ...], tokens: Tokens) -> None:
        self.notes = notes
        self.tokens = tokens
        self.moves = {pronoun.at: moves for pronoun, moves in reversed(moves_before(tree).items())}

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
        words = self.tokens.words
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

    def _same_sentence(self, note: Note, pronoun: Pronoun) -> bool:
        return self.tokens.sentence_of(note.end) == self.tokens.sentence_of(pronoun.at)
