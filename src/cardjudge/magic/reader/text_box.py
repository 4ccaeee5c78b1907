"""A face's whole rules text: its paragraphs, and the frames that group them (levels, chapters, classes)."""

import re
from dataclasses import replace
from typing import Any, Final

from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.paragraph import read_abilities, read_as, unread
from cardjudge.magic.reader.rules.abilities import one
from cardjudge.magic.reader.rules.statics import defining
from cardjudge.magic.reader.tokenizer import PARAGRAPH
from cardjudge.magic.vocabulary import keywords

_PUNCTUATION: Final = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\xa0": " "})
_REMINDER: Final = re.compile(r" ?\([^()]*(\([^()]*\)[^()]*)*\)")
_LABEL: Final = re.compile(r'(• )?((?:[^—"{}:•.]|\.(?=[ .]*\S*\s?—|\.))+?) — (?=\S)')
_NOT_LABELS: Final = re.compile(r"(?i)choose|^when|^at |^(companion|visit|prize|gotcha|∞|\d+\+?)$|^prototype")
_CHAPTERS: Final = re.compile(r"((?:[IV]+, )*[IV]+) — (.*)", re.DOTALL)
_ROMAN: Final = {"I": "1", "II": "2", "III": "3", "IV": "4", "V": "5", "VI": "6"}
_BAND: Final = re.compile(r"(LEVEL|STATION) (\d{1,3})(?:-(\d{1,3})|\+)")
_SIZE: Final = re.compile(r"(\d{1,3})/(\d{1,3})")
_THIS: Final = v.This()


def paragraphs(text: str) -> list[str]:
    """The paragraphs without reminder text. A mode stays with the line that introduces it."""
    text = text.translate(_PUNCTUATION).replace("\r\n", "\n").replace("\r", "\n").replace(" -- ", " — ")
    text = re.sub(r'(?m)(?:^|(?<="))\[([+-]?[\dX]+)\] ?:', r"\1:", text)  # MTGJSON's loyalty costs
    text = re.sub(r'(?<=[."])(?=[IV]+(, [IV]+)* — )', "\n", text)  # a chapter that has lost its line break
    found: list[str] = []
    for line in text.split("\n"):
        line = " ".join(_REMINDER.sub("", line).split())
        if found and re.match(r"•|\+ \{|\d+(—\d+|-\d+)? \|", line):
            found[-1] += f" {line}"
        elif line:
            found.append(re.sub(r"^(\d+)\+ \| ", r"STATION \1+\n", line))
    return [part for each in found for part in each.split("\n")]


def read_text(context: Context, size: tuple[int, int] | None = None) -> tuple[v.Ability, ...]:
    """The abilities of a face. `size` is the printed one, which a Spacecraft has only when stationed."""
    lines = paragraphs(context.text)
    first_band = next((at for at, line in enumerate(lines) if _BAND.fullmatch(line)), len(lines))
    abilities = (
        _spell(lines[:first_band], context) if context.is_spell else _permanent(lines[:first_band], context)
    )
    starts = [at for at, line in enumerate(lines) if _BAND.fullmatch(line)]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        abilities.append(
            _band(lines[start], lines[start + 1 : end], context, size if end == len(lines) else None)
        )
    return tuple(abilities)


def _permanent(lines: list[str], context: Context) -> list[v.Ability]:
    abilities: list[v.Ability] = []
    level = 1
    for line in lines:
        if "Class" in context.types and (found := re.fullmatch(r"((?:\{\w+\})+): Level (\d)", line)):
            level = int(found[2])
            abilities.append(_next_level(found[1], level))
            continue
        read = tuple(map(defining, _paragraph(line, context)))
        abilities += read if level == 1 else [_only_while(v.Fits(_THIS, v.Marked(f"level {level}")), read)]
    return _with_linked_choices(_with_backup(abilities))


def _spell(lines: list[str], context: Context) -> list[v.Ability]:
    """A paragraph can speak of the one before it, so each is read together with those before."""
    abilities: list[v.Ability] = []
    so_far, place, first_slot = "", 0, 0
    for line in lines:
        text = unlabelled(line)
        other = _paragraph(line, context)
        if all(_works_apart(each) for each in other):
            abilities += other
        elif so_far and (spell := read_as("spell", f"{so_far} {PARAGRAPH} {text}", context, first_slot)):
            so_far, abilities[place] = f"{so_far} {PARAGRAPH} {text}", spell
        elif spell := read_as("spell", text, context, 10 * _spells(abilities)) or _only(other, v.Spell):
            so_far, place, first_slot = text, len(abilities), 10 * _spells(abilities)
            abilities.append(spell)
        else:
            so_far = ""
            abilities.append(unread(text, context, line))
    return abilities


def _spells(abilities: list[v.Ability]) -> int:
    return sum(isinstance(each, v.Spell) for each in abilities)


def _only(abilities: tuple[v.Ability, ...], kind: type) -> Any:
    return abilities[0] if len(abilities) == 1 and isinstance(abilities[0], kind) else None


def _works_apart(ability: v.Ability) -> bool:
    """113.3a: on an instant or sorcery, only these are not instructions for its resolution."""
    if isinstance(ability, v.Triggered):
        return ability.zone != v.Zone.BATTLEFIELD or all(each.subject == v.SELF for each in ability.events)
    if isinstance(ability, v.Static):
        return ability.zone != v.Zone.BATTLEFIELD or isinstance(defining(ability), v.Defines)
    return isinstance(ability, v.Keyword | v.OutOfScope | v.Activated)


def _paragraph(line: str, context: Context) -> tuple[v.Ability, ...]:
    if chapter := _CHAPTERS.fullmatch(line):
        return (_chapter(chapter[1].split(", "), chapter[2], line, context),)
    if anchored := re.fullmatch(
        r"(As [^.]* enters[^.,]*), choose (\w+) or (\w+)\. • \2 — (.*) • \3 — (.*)", line
    ):
        return _anchored(anchored[2], anchored[4], context, anchored[3], anchored[5])
    label, _, rest = line.partition(" — ")
    if label in _KEYWORD_LABELS and rest:
        text = unlabelled(rest)
        return (_KEYWORD_LABELS[label](text, line, context),)
    text = unlabelled(line)
    return read_abilities(text, context) or (unread(text, context, line),)


def unlabelled(line: str) -> str:
    """207.2c, 207.2d: ability words and flavor words have no rules meaning."""

    def strip(text: str) -> str:
        found = _LABEL.match(text)
        if found is None or _NOT_LABELS.search(found[2]) or len(found[2].split()) > 7:
            return text
        if found[2] in _KEYWORD_LABELS or keywords.is_known(found[2].lower()):
            return text
        return (found[1] or "") + text[found.end() :]

    return "".join(map(strip, re.split(r"(?=• )", line)))


def _anchored(
    first: str, first_text: str, context: Context, second: str, second_text: str
) -> tuple[v.Ability, ...]:
    """614.12c: it has the ability after the word that was chosen."""
    texts = {first: first_text, second: second_text}
    given = (_only_while(v.ChoiceIs(word), _paragraph(text, context)) for word, text in texts.items())
    return (v.AsEnters((v.Choose(v.Aspect.WORD, tuple(texts)),)), *given)


def _chapter(numerals: list[str], text: str, line: str, context: Context) -> v.Ability:
    events = tuple(v.Event(v.On.CHAPTER, v.SELF, detail=_ROMAN.get(each, each)) for each in numerals)
    script = read_as("script-about-this", unlabelled(text), context)
    return v.Unread(line, "triggered", events) if script is None else v.Triggered(events, script)


def _band(heading: str, lines: list[str], context: Context, printed: tuple[int, int] | None) -> v.Ability:
    """711.2, 721.2: a level symbol or a station symbol is one static ability."""
    found = _BAND.fullmatch(heading)
    assert found is not None
    is_station = found[1] == "STATION"
    counters = v.CountersOn("charge" if is_station else "level")
    bounds = [
        v.Compare(counters, ">=", int(found[2])),
        *([v.Compare(counters, "<=", int(found[3]))] if found[3] else []),
    ]
    sizes = [(int(box[1]), int(box[2])) for line in lines if (box := _SIZE.fullmatch(line))]
    size = sizes[0] if sizes else printed if is_station else None
    granted = tuple(each for line in lines if not _SIZE.fullmatch(line) for each in _paragraph(line, context))
    changes: list[v.Modification] = [v.AddTypes(("Creature",))] if size and is_station else []
    changes += [*([v.Grant(granted)] if granted else []), *([v.SetPT(*size)] if size else [])]
    return v.Static(_THIS, tuple(changes), v.all_of(*bounds))


def _next_level(mana: str, level: int) -> v.Ability:
    """716.2a."""
    now = [v.Not(v.Marked(f"level {level}")), *([v.Marked(f"level {level - 1}")] if level > 2 else [])]
    return v.Activated(
        (v.PayMana(mana),),
        (v.Mark(f"level {level}"),),
        condition=v.Fits(_THIS, v.all_of(*now)),
        timing="sorcery",
    )


def _only_while(condition: v.Predicate, abilities: tuple[v.Ability, ...]) -> v.Ability:
    """ "As long as ..., this has these abilities." A static one must not wait for layer 6 to be granted."""

    def conditional(ability: v.Ability) -> v.Ability:
        if isinstance(ability, v.Several):
            return v.Several(tuple(map(conditional, ability.abilities)))
        if isinstance(ability, v.Static):
            return replace(ability, condition=v.all_of(condition, *filter(None, [ability.condition])))
        if isinstance(ability, v.Unread):
            return ability
        if isinstance(ability, v.Activated) and ability.zone != v.Zone.BATTLEFIELD:
            return replace(ability, condition=v.all_of(condition, *filter(None, [ability.condition])))
        return v.Static(_THIS, (v.Grant((ability,)),), condition)

    return one(tuple(map(conditional, abilities)))


def _with_backup(abilities: list[v.Ability]) -> list[v.Ability]:
    """702.165a: backup gives another creature the abilities that are printed below it."""
    for at, ability in enumerate(abilities):
        if isinstance(ability, v.Keyword) and ability.name == "backup":
            below = tuple(each for each in abilities[at + 1 :] if getattr(each, "name", "") != "backup")
            target = v.Target(v.CREATURE)
            gains = v.Apply(target, (v.Grant(below),), v.Until.END_OF_TURN)
            do = (
                v.PutCounters("+1/+1", ability.amount or 1, target),
                v.If(v.Fits(target, v.OTHER), (gains,)),
            )
            abilities[at] = v.Triggered((v.Event(v.On.ENTERS, v.SELF),), do)
    return abilities


def _with_linked_choices(abilities: list[v.Ability]) -> list[v.Ability]:
    """607.2d: a choice that another ability speaks of stays with the permanent."""
    wanted = {
        word.aspect
        for ability in abilities
        for word in walk(ability)
        if isinstance(word, v.Chosen) and not any(isinstance(each, v.Choose) for each in walk(ability))
    }

    def keep(node: Any) -> Any:
        return replace(node, lasting=True) if isinstance(node, v.Choose) and node.aspect in wanted else node

    return [
        rewrite(each, keep) if wanted and not isinstance(each, v.AsEnters) else each for each in abilities
    ]


def _limited(limit: Any, condition: v.Predicate | None = None) -> Any:
    def read(text: str, line: str, context: Context) -> v.Ability:
        ability = _only(read_abilities(text, context) or (), v.Activated)
        if ability is None:
            return unread(text, context, line)
        tests = [each for each in (condition, ability.condition) if each]
        return replace(ability, limit=limit, condition=v.all_of(*tests) if tests else None)  # type: ignore[no-any-return]

    return read


def _given(condition: v.Predicate) -> Any:
    def read(text: str, line: str, context: Context) -> v.Ability:
        return _only_while(condition, read_abilities(text, context) or (unread(text, context, line),))

    return read


def _to_solve(text: str, line: str, context: Context) -> v.Ability:
    """719.3a."""
    events = (v.Event(v.On.END_STEP, player=v.You()),)
    condition = read_as("condition", text.removesuffix("."), context)
    if condition is None:
        return v.Unread(line, "triggered", events)
    return v.Triggered(
        events, (v.Mark("solved"),), v.all_of(condition, v.Fits(_THIS, v.Not(v.Marked("solved"))))
    )


_KEYWORD_LABELS: Final = {
    "Exhaust": _limited("game"),
    "Power-up": _limited("game"),
    "Boast": _limited("turn", v.Compare(v.Happened(v.Event(v.On.ATTACKS, v.SELF)), ">=", 1)),
    "Max speed": _given(v.Compare(v.CountersOn("speed", v.You()), ">=", 4)),
    "Solved": _given(v.Fits(_THIS, v.Marked("solved"))),
    "∞": _given(v.Fits(_THIS, v.Marked("harnessed"))),
    "To solve": _to_solve,
    "Forecast": _limited("turn", v.TurnOf()),
}
"""Words before a dash that do have a rules meaning."""


def unread_parts(abilities: tuple[v.Ability, ...]) -> list[str]:
    """The text of whatever in them was not understood, keywords that the engine does not know included."""
    return [
        each.text if isinstance(each, v.Unread) else each.name.capitalize()
        for each in walk(abilities)
        if isinstance(each, v.Unread) or (isinstance(each, v.Keyword) and not keywords.is_known(each.name))
    ]
