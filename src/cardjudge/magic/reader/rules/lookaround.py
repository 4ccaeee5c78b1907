"""Phrases of no words, which look at what stands around them."""

import re
from itertools import takewhile

from cardjudge.kernel.grammar import Found
from cardjudge.magic.reader.grammar import Parser, primitive
from cardjudge.magic.reader.mentions import Pronoun


@primitive("paired", None)
def _paired(parser: Parser, at: int) -> Found:
    """No words, in an ability that holds while this creature is paired (702.95b)."""
    if "is paired with another creature" in " ".join(parser.words[:at]):
        yield at, None


@primitive("cost-follows", None)
def _cost_follows(parser: Parser, at: int) -> Found:
    """No words, where a later sentence gives a keyword its card's mana cost."""
    if re.search(
        r"cost is equal to (its|that card 's|the card 's) mana cost \.", " ".join(parser.words[at:])
    ):
        yield at, None


def _last_sentence(parser: Parser, at: int) -> list[str]:
    stops = [place for place, word in enumerate(parser.words[: max(at - 1, 0)]) if word == "."]
    return parser.words[stops[-1] if stops else 0 : at]


@primitive("after-token", None)
def _after_token(parser: Parser, at: int) -> Found:
    """No words, after a sentence that describes a new token."""
    before = set(_last_sentence(parser, at))
    if before & {"create", "creates"} and not before & {"copy", "copies"}:
        yield at, None


@primitive("after-destroy", None)
def _after_destroy(parser: Parser, at: int) -> Found:
    if "destroy" in _last_sentence(parser, at):
        yield at, None


@primitive("after-resolutions", None)
def _after_resolutions(parser: Parser, at: int) -> Found:
    if "this ability has resolved this turn" in " ".join(parser.words[:at]):
        yield at, None


@primitive("here", None)
def _here(parser: Parser, at: int) -> Found:
    yield at, at


@primitive("ahead", None)
def _ahead(parser: Parser, at: int) -> Found:
    """No words: those that come next, to the end of the sentence."""
    yield at, tuple(takewhile(lambda word: word != ".", parser.words[at:]))


@primitive("who", None)
def _who(parser: Parser, at: int) -> Found:
    """No words: whoever does the verb that has just been read."""
    yield at, Pronoun("actor", at)


@primitive("context", None)
def _context(parser: Parser, at: int) -> Found:
    yield at, parser.context


@primitive("bare", None)
def _bare(parser: Parser, at: int) -> Found:
    """No words, before a verb in its plain form: "draw"."""
    if not _is_inflected(parser.words[at]):
        yield at, None


@primitive("inflected", None)
def _inflected(parser: Parser, at: int) -> Found:
    """No words, before a verb in the third person: "draws"."""
    if _is_inflected(parser.words[at]):
        yield at, None


def _is_inflected(word: str) -> bool:
    return word.endswith("s") and not word.endswith("ss")
