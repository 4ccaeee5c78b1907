"""One paragraph of rules text, read whole or not at all."""

import re
from dataclasses import replace
from typing import Any, Final

from cardjudge.kernel.grammar import Found, Reading, Refused, need
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader import rules  # noqa: F401  (registers the grammar)
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.finishing import finished
from cardjudge.magic.reader.grammar import ORACLE, Parser, primitive
from cardjudge.magic.reader.mentions import Fact, Quotation, Sealed

MAX_WORDS: Final = 250
"""The longest real ability has about 150."""
_MOVES_IT: Final = (
    v.On.DIES,
    v.On.LEAVES,
    v.On.PUT_INTO_GRAVEYARD,
    v.On.DISCARDED,
    v.On.CYCLED,
    v.On.SACRIFICED,
)
_MEANS_MORE_THAN_IT_PARSES_AS: Final = re.compile(
    r"dies, [^.]*if it's an? [\w ]+ card"  # the card in the graveyard, not the creature as it last was
    r"|[Tt]arget [^.]*other than the \w+ tapped this way"  # targets are chosen before costs (601.2c)
    r"|token\b.*When it leaves the battlefield, it deals"  # the token is the source, not this card
)
_SECOND_TRIGGER: Final = re.compile(r"^.+ (Whenever|At the beginning of each) (?![^.]*(this|next) turn)")
"""Card data may have lost the line break before another ability, which the first trigger must not hide."""


def meaning(phrase: str, text: str, context: Context, first_slot: int = 0) -> Any:
    """The finished tree of `text` as one `phrase`. It raises `Refused`, or `Ambiguous` if there are two."""
    parser = ORACLE.parse(text, context)
    need(len(parser.words) <= MAX_WORDS and not _MEANS_MORE_THAN_IT_PARSES_AS.search(text))
    return parser.meaning(phrase, lambda each: _in_its_zone(finished(each, parser, first_slot), each))


def read_as(phrase: str, text: str, context: Context, first_slot: int = 0) -> Any:
    try:
        return meaning(phrase, text, context, first_slot)
    except (Refused, RecursionError):
        return None


def read_abilities(text: str, context: Context) -> tuple[v.Ability, ...] | None:
    """A list of keywords, or one ability that is not a spell's."""
    keywords: tuple[v.Ability, ...] | None = read_as("keyword-line", text, context)
    if keywords is not None:
        return keywords
    ability = read_as("ability", text, context)
    return None if ability is None else (ability,)


def unread(text: str, context: Context, shown: str | None = None) -> v.Unread:
    """Text that was not understood, with what can safely be said of it: its kind, and perhaps its trigger."""
    outside_quotes = re.sub(r'"[^"]*"', "", text)
    shown = shown or text
    if re.match(r"(When|Whenever|At) ", text) and not (
        context.is_spell and not re.match(r"When you (cast|cycle)", text)
    ):
        if _SECOND_TRIGGER.search(outside_quotes):
            return v.Unread(shown)
        return v.Unread(shown, "triggered", _trigger_of(text, context))
    if re.match(r"[^.•]*:", outside_quotes):
        effect = outside_quotes.partition(":")[2]
        makes_mana = (
            re.search(r"\b[Aa]dds? ", effect) and "target" not in effect and not re.match(r"[-+0]", text)
        )
        return v.Unread(shown, "static" if makes_mana else "activated")  # 605.1a
    return v.Unread(shown, "spell" if context.is_spell else "static")


def _trigger_of(text: str, context: Context) -> tuple[v.Event, ...]:
    """The events, if the words up to a comma are a whole trigger and it works on the battlefield."""
    if re.search(r"(from|in) (your|a) graveyard|exiled|suspended", text):
        text = text if re.match(r"When(ever)? (this \w+|[A-Z][^,]*) (enters|dies|attacks)\b", text) else ""
    for comma in reversed(list(re.finditer(",", text))[:4]):
        head, rest = text[: comma.start()], text[comma.end() :]
        if re.match(r"( [\w-]+,)* (or|and|and/or) |[^,.]*, (or|and/or) ", rest):
            continue
        trigger = read_as("trigger-clause", head, context)
        if trigger is not None:
            events: tuple[v.Event, ...] = trigger.events
            return events
    return ()


def _in_its_zone(tree: Any, reading: Reading) -> Any:
    """113.6: an ability that says where its card is, or moves the card from there, works from that zone."""
    zones = [
        note.fact.value for note in reading.notes if isinstance(note.fact, Fact) and note.fact.kind == "zone"
    ]
    if not zones:
        return tree
    if isinstance(tree, v.Several):
        return v.Several(tuple(_in_its_zone(each, reading) for each in tree.abilities))
    if isinstance(tree, v.Triggered) and any(_moves_this(event) for event in tree.events):
        return tree
    if isinstance(tree, v.Activated) and v.Sacrifice() in tree.cost:
        return tree
    if isinstance(tree, v.Static):
        return replace(tree, zone=zones[0], condition=_without_zone(tree.condition, zones[0]))
    return replace(tree, zone=zones[0]) if isinstance(tree, v.Activated | v.Triggered) else tree


def _moves_this(event: v.Event) -> bool:
    return (
        event.on in _MOVES_IT and event.subject is not None and event.subject in (v.SELF, v.Among(v.Host()))
    )


def _without_zone(condition: v.Predicate | None, zone: v.Zone) -> v.Predicate | None:
    tests = condition.tests if isinstance(condition, v.AllOf) else (condition,)
    here = v.Fits(v.This(), v.InZone(zone))
    if here not in tests:
        raise Refused
    rest = [test for test in tests if test is not None and test != here]
    return v.all_of(*rest) if rest else None


@primitive("quotation", '"')
def _quotation(parser: Parser, at: int) -> Found:
    """A quoted ability is read on its own. If it cannot be, it is still granted, as unread."""
    token = parser.spelled[at]
    if len(token) < 3 or token[0] != '"':
        return
    text = re.sub(r"(?<!\w)'([^'].*?[.\w}])'(?!\w)", r'"\1"', token[1:-1])
    open_x = parser.words[at + 1 : at + 4] == [",", "where", "x"] and "where X" not in text
    context = replace(parser.context, quoted=True, has_x=open_x)
    sentence = text if text.rstrip('"').endswith(".") else f"{text}."
    abilities = read_as("keyword-line", sentence[:-1], context) or read_abilities(sentence, context)
    if abilities is None or (open_x and v.X() not in walk(abilities)):
        abilities, open_x = abilities or (unread(sentence, context),), False
    yield at + 1, Sealed(Quotation(abilities, open_x))
