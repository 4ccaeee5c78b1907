"""Rewrites the vocabulary reference at the end of docs/cards.md from the words' own docstrings."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from cardjudge.hololive.reader.word_json import to_data
from cardjudge.hololive.reader.words import REQUIRED, Field, all_words, fields_of, headline, name_of
from cardjudge.hololive.vocabulary import abilities, base, effects, events, modifiers

PAGE = Path(__file__).resolve().parent.parent / "docs" / "cards.md"
HEADING = "## The vocabulary\n"
SECTIONS = {
    base.Modifier: ("Continuous effects", "modifier"),
    base.Part: ("Parts of an ability", "part"),
    base.Effect: ("Instructions", "instruction"),
    base.Who: ("Holomem", "holomem"),
    base.What: ("Cards", "cards"),
    base.Filter: ("Filters", "filter"),
    base.Number: ("Numbers", "number"),
    base.Condition: ("Conditions", "condition"),
    base.Word: ("Cards, abilities and events", ""),
}
ORDER = (base.Word, base.Part, base.Modifier, *list(SECTIONS)[2:-1])
VALUES = {
    "colour": base.Color,
    "side": base.Side,
    "position": base.Position,
    "zone": base.Zone,
    "level": base.BloomLevel,
    "card type": base.CardType,
    "subtype": base.Subtype,
    "step": base.TurnStep,
    "trait": base.Trait,
    "stat": base.Stat,
    "comparison": base.Comparison,
    "limit": abilities.Limit,
    "ability kind": abilities.AbilityKind,
    "duration": effects.Duration,
    "event kind": events.EventKind,
    "state": modifiers.State,
}
EXPLAINED = {"event kind": events, "state": modifiers}
INTRODUCTION = """
Each word is shown with the value that follows its name, and then its other keys. A key with `=` has that
default, one with `?` may be left out, and `[x]` is a list. A continuous effect is also a part, and a number
may be a plain whole number. Numbers in brackets are rules of the Comprehensive Rules 1.9.0.
"""


def type_of(hint: Any) -> str:
    if named := next((name for name, each in VALUES.items() if each == hint), None):
        return f"*{named}*"
    if get_origin(hint) in (Union, UnionType):
        options = [each for each in get_args(hint) if each is not NoneType]
        return " or ".join(map(type_of, [base.Number] if base.Number in options else options))
    if get_origin(hint) is Literal:
        return " or ".join(f"`{each}`" for each in get_args(hint))
    if get_origin(hint) is tuple:
        return f"[{', '.join(type_of(each) for each in get_args(hint) if each is not ...)}]"
    plain = {int: "whole number", str: "text", bool: "true or false"}
    return plain.get(hint) or (f"*{SECTIONS[hint][1]}*" if hint in SECTIONS else f"`{name_of(hint)}`")


def key_of(name: str, field: Field) -> str:
    if field.default is REQUIRED:
        return f"`{name}`: {type_of(field.hint)}{' or `null`' if NoneType in get_args(field.hint) else ''}"
    if field.default is None or field.default == ():
        return f"`{name}`?: {type_of(field.hint)}"
    return f"`{name}`: {type_of(field.hint)} = `{str(to_data(field.default)).lower()}`"


def meaning(word: type[base.Word]) -> str:
    """Its docstring, with words and the headline field called what a card file calls them."""
    names = {each.__name__: name_of(each) for each in all_words()}
    text = " ".join((inspect.getdoc(word) or "").split())
    return re.sub(r"`(\w+)`", lambda found: f"`{names.get(found[1], found[1])}`", text)


def row(word: type[base.Word]) -> str:
    first = headline(word)
    head = f"`{name_of(word)}`" if first is None else f"{key_of(name_of(word), first).replace('`?:', '`:')}"
    if first is not None and f"`{first.name}" in meaning(word):
        head += f" (`{first.name}`)"
    others = "<br>".join(key_of(each.name, each) for each in fields_of(word) if each is not first)
    return f"| {head} | {others} | {meaning(word)} |"


def lines() -> Iterator[str]:
    yield INTRODUCTION.rstrip()
    for section in ORDER:
        title, name = SECTIONS[section]
        yield f"\n### {title} (*{name}*)" if name else f"\n### {title}"
        yield "\n| Word | Other keys | Meaning |\n|---|---|---|"
        for word in all_words():
            if next(each for each in SECTIONS if issubclass(word, each)) is section:
                yield row(word)
    yield "\n### Plain values\n\n| Value | One of |\n|---|---|"
    for name, hint in VALUES.items():
        if name not in EXPLAINED:
            yield f"| *{name}* | {', '.join(f'`{each}`' for each in get_args(hint))} |"
    for name, module in EXPLAINED.items():
        comments = dict(re.findall(r'"(\w+)",  # (.+)', inspect.getsource(module)))
        yield f"\n| *{name}* | Meaning |\n|---|---|"
        for each in get_args(VALUES[name]):
            yield f"| `{each}` | {comments.get(each, each.replace('_', ' ')).replace('`Look`', '`look`')} |"


if __name__ == "__main__":
    manual = PAGE.read_text(encoding="utf-8").partition(HEADING)[0]
    PAGE.write_text(manual + HEADING + "\n".join(lines()) + "\n", encoding="utf-8")
