"""Never guess: noticing when text that was not understood could have changed the result.

The text itself is all there is to go by, so these tests lean towards reporting.
"""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Phase
from cardjudge.magic.model.traits import Name, Traits
from cardjudge.magic.rules.game import MagicGame


class _Pattern:
    """Compiled when first used, since most rulings have no unread text."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(text)

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.IGNORECASE)


_TRIGGER_WORDS: Final = (
    (r"\benter|put onto|into play|plays? (a|an|your)|creates?\b", (v.On.ENTERS,)),
    (r"\bdies?\b|destroy|leaves? the battlefield|leaves play", (v.On.DIES, v.On.LEAVES)),
    (
        r"graveyard|exile|return|mills?\b|put into",
        (v.On.DIES, v.On.LEAVES, v.On.PUT_INTO_GRAVEYARD, v.On.LEAVES_GRAVEYARD, v.On.EXILED),
    ),
    (r"sacrific", (v.On.SACRIFICED,)),
    (r"discard|cycl", (v.On.DISCARDED,)),
    (r"\bdraws?\b", (v.On.DRAWN, v.On.DRAW_STEP)),
    (r"\bcasts?\b|\bplays?\b|spell|expend", (v.On.CAST,)),
    (r"activate", (v.On.ACTIVATED,)),
    (r"target|crime", (v.On.TARGETED,)),
    (r"attack|block", (v.On.ATTACKS,)),
    (r"damage", (v.On.DEALS_DAMAGE, v.On.DEALT_DAMAGE)),
    (r"\blife\b", (v.On.GAINS_LIFE, v.On.LOSES_LIFE)),
    (r"tap(s|ped)?\b", (v.On.TAPPED, v.On.UNTAPPED)),
    (r"face up|transform", (v.On.TURNED_FACE_UP, v.On.TRANSFORMS)),
    (r"mutate", (v.On.MUTATES,)),
    (r"attached", (v.On.ATTACHED, v.On.UNATTACHED)),
    (r"counters?\b", (v.On.COUNTERS_PUT, v.On.COUNTERS_REMOVED)),
    (r"roll|scry|surveil|explore|proliferate|search|shuffle|connive|investigate|fight|crime", (v.On.ACTS,)),
    (r"\ba player loses the game", ()),  # with two players, that ends it
    (r"upkeep", (v.On.UPKEEP,)),
    (r"main phase", (v.On.FIRST_MAIN, v.On.SECOND_MAIN)),
    (r"(beginning|end) of (each |the )?combat", (v.On.COMBAT,)),
    (r"end step|end of turn", (v.On.END_STEP,)),
    (r"^[IVX, ]+ —", (v.On.CHAPTER,)),
)
_TRIGGER_CLAUSE: Final = _Pattern(
    r"^(?:[IVX, ]+ —|.*?\b(?:when|whenever|at)\b.*?(?:, (?!or |and )(?![^,.]*, (?:or|and) )(?=[a-z~])|$))"
)
_STATE_TRIGGER: Final = _Pattern(r"\bwhen\b[^,]*\b(controls?|has|have|there (is|are))\b")
_CHARACTERISTICS: Final = _Pattern(
    r"\b(gets?|ha(s|ve)|gains?|loses?|becomes?|is|are|isn't|aren't|copy|switch|power|toughness)\b|"
    r"\byou control (enchanted|equipped|all|each)"
)
_EARLY_LAYERS: Final = _Pattern(
    r"\b(is|are|isn't|aren't|becomes?|copy|text|types?|names?|colou?rs?|controls? (enchanted|equipped))\b"
)
_SELF_DEFINING: Final = _Pattern(r"equal to|\bis (all|every|also|the|colorless)\b|isn't on the battlefield")
_AS_ENTERS: Final = _Pattern(
    r"^(as|if) [^,.]*\benters?\b|^[^,.\"]*\benters? (the battlefield )?(tapped|with|as)\b"
)
_REPLACES: Final = _Pattern(
    r"^if [^,.]*\bwould\b[^.]*\.( (remove|put|when you do|then|if you do)\b[^.]*\.)?$|^prevent\b[^.]*\.$|"
    r"^all (combat )?damage that would be dealt to [^.]* instead\.$"
)
_ON_CASTING: Final = _Pattern(r"^as an additional cost|^cast this spell only")
_ONLY_ON: Final = tuple(
    (_Pattern(pattern), events)
    for pattern, events in (
        (r"^if [^,.]* causes you to discard [^.]*\.$", (v.On.DISCARDED,)),
        (r"^(players|you|your opponents|enchanted player) can't cast [^.]*\.$", (v.On.CAST,)),
        (r"^(players|you|your opponents|enchanted player) can't activate [^.]*\.$", (v.On.ACTIVATED,)),
        (r"^spells with [^.]* can't be cast\.$", (v.On.CAST,)),
        (r"^[^.]* can't cause you to sacrifice [^.]*\.$", (v.On.SACRIFICED,)),
        (r"^[\w ]+ cards in [\w ]+ can't enter the battlefield\.$", (v.On.ENTERS,)),
        (r"^players can't pay life or sacrifice [^.]*\.$", (v.On.LOSES_LIFE, v.On.SACRIFICED)),
        (r"^(as long as [^,.]*, )?(players|you|your opponents) can't untap [^.]*\.$", (v.On.UNTAPPED,)),
        (r"^(each \w+|players|you|your opponents) can't draw [^.]*\.$", (v.On.DRAWN,)),
        (r"^reveal the first card you draw [^.]*\.( whenever you reveal [^.]*\.)*$", (v.On.DRAWN,)),
        (r"^(your|each \w+'s) maximum hand size is [\w ]*\.$", (v.On.CLEANUP,)),
        (r"^[\w ,]+ enter untapped\.$", (v.On.ENTERS,)),
        (r"^you can't choose [^.]* as this spell's target as you cast it\.$", (v.On.CAST,)),
        (r"^untap [^.]* during each other player's untap step\.$", (v.On.UPKEEP,)),
        (r"^([^,.]*, )?[\w ~]+ can't be turned face up[^.]*\.$", (v.On.TURNED_FACE_UP,)),
        (r"^[\w ~',]+ can't be the targets? of [^.]*\.$", (v.On.TARGETED,)),
    )
)
"""Whole texts that cannot matter until one of these happens. A ban that is ignored lets its event happen."""
_UNCHECKED: Final = _Pattern(
    r"^[^.:\"]* costs? (\{\w+\})+ (less|more) to (cast|activate)[^.]*\.$|^(as you )?draft [^.]*\.$|"
    r"^if [^,.]* is in your opening hand|^before you shuffle your deck[^.]*\.$|"
    r"^((once )?during [^,.]*, )?you may (cast|play) [^.]*\.$"
)
"""About mana, timing or the deck, which a situation does not check."""
_SAYS_MORE: Final = _Pattern(
    r"\b(gets?|ha(s|ve)|gains?|loses?|becomes?|attacks?|blocks?|blocked)\b|\b(is|are) an? |"
    r"\band (can't|doesn't|don't|is|are)\b|\bby \w+ing\b"
)
"""A second thing in the same sentence, which the narrow patterns must not cover up."""
_ON_TRIGGERING: Final = _Pattern(
    r"^[^.]*(triggers? an additional time|don't cause abilities [\w ]*to trigger)\.$"
)
_MAKES_MANA: Final = _Pattern(r"^[^.\"]*: [^\"]*\badds? ")
_OF_THE_SPELL: Final = _Pattern(r"spell|cast|counter(ed)?\b(?! on)|\bmana\b|^[^.]*$|—")
_IN_COMBAT: Final = (Phase.ATTACKERS, Phase.BLOCKERS, Phase.DAMAGE)


def doubt(game: MagicGame, card: Name, text: str) -> None:
    if all((card.en, text) != (known.en, words) for known, words in game.state.doubts):
        game.state.doubts += ((card, text),)


def doubt_all(game: MagicGame, traits: Traits, naming: str = "") -> None:
    for held, unread in traits.having(v.Unread):
        if naming in unread.text:
            doubt(game, held.origin, unread.text)


def is_replacement(unread: v.Unread) -> bool:
    """Whether it is a static ability that matters only when some event happens, as a replacement does."""
    return unread.kind == "static" and bool(_REPLACES.search(unread.text) or _only_on(unread.text))


def is_about_itself(unread: v.Unread, card: Name) -> bool:
    """Whether it is a replacement for something that would happen to its own object."""
    return bool(re.match(rf"If (this \w+|{re.escape(card.en)}) would ", unread.text))


def _only_on(text: str) -> tuple[v.On, ...]:
    return next((events for pattern, events in _ONLY_ON if _says_only(pattern, text)), ())


def _says_only(pattern: _Pattern, text: str) -> bool:
    return bool(pattern.search(text)) and not _SAYS_MORE.search(text)


def could_trigger(text: str, on: v.On) -> bool:
    """Whether an unread triggered ability might be watching for `on`."""
    if only := _only_on(text):
        return on in only
    found = _TRIGGER_CLAUSE.search(text)
    clause = text.partition(", ")[0] if _REPLACES.search(text) else found[0] if found else text
    watched = [events for words, events in _TRIGGER_WORDS if re.search(words, clause, re.IGNORECASE)]
    return not watched or any(on in events for events in watched)


def zones_named(text: str) -> Iterable[v.Zone]:
    """The zones, besides the battlefield, from which unread text might work (113.6)."""
    lower = text.lower()
    if re.search(r"(in|from|into) (your|a|its owner's) graveyard|dredge|recover", lower):
        yield v.Zone.GRAVEYARD
    if re.search(r"(this card|~) (is in|from) your hand|discard this card|you (discard|cycle|draw) ", lower):
        yield v.Zone.HAND
    if re.search(r"is exiled|in exile|from exile|suspended", lower):
        yield v.Zone.EXILE


def look_over(game: MagicGame, at_end: bool = False) -> None:
    """Note the unread static abilities that could be at work on the board as it stands.

    A mana ability is never activated, so it matters only `at_end`, for what its permanent taps for.
    """
    board = game.board
    for id_, traits in board.view.traits.items():
        before = board.typed.get(id_, traits)
        if not (traits.abilities or before.abilities):
            continue
        obj = game.obj(id_)
        kept = [
            (held.origin, unread)
            for held, unread in traits.having(v.Unread)
            if at_end or not _MAKES_MANA.search(unread.text)
        ]
        for held, unread in before.having(v.Unread) if before.abilities is not traits.abilities else ():
            # It could have applied before it was lost (613.6).
            if _EARLY_LAYERS.search(unread.text) and not _MAKES_MANA.search(unread.text):
                kept.append((held.origin, unread))
        for origin, unread in kept:
            if obj.phased_out_by is None and _could_be_at_work(game, unread, id_, origin):
                doubt(game, origin, unread.text)


def _could_be_at_work(game: MagicGame, unread: v.Unread, id_: int, origin: Name) -> bool:
    text, obj, state = unread.text, game.obj(id_), game.state
    here = obj.zone in (v.Zone.BATTLEFIELD, v.Zone.COMMAND)
    if unread.kind == "triggered":
        return here and not unread.events and bool(_STATE_TRIGGER.search(text))
    if unread.kind != "static" or _says_only(_UNCHECKED, text) or _only_on(text):
        return False
    if text == "Dredge":  # 702.52a
        drawers = (each.player for each in state.history if each.on is v.On.DRAWN)
        return obj.zone is v.Zone.GRAVEYARD and obj.owner in drawers
    if obj.zone is v.Zone.STACK:  # a permanent's other abilities are looked at once it has entered
        is_permanent = not v.PERMANENT_TYPES.isdisjoint(game.traits(id_).types)
        return not is_permanent or bool(_OF_THE_SPELL.search(text) or _SELF_DEFINING.search(text))
    if not here:
        about_itself = re.search(
            rf"(this card|this creature|~|{re.escape(origin.en)}) (is in|from|is exiled)", text, re.I
        )
        if obj.zone in zones_named(text) and (about_itself or len(text.split()) <= 3):
            return True
        return obj.label is not None and bool(_SELF_DEFINING.search(text))
    happened = {each.on for each in state.history}
    if _ON_CASTING.search(text):
        return False
    if _says_only(_ON_TRIGGERING, text):
        return bool(state.waiting)
    if _AS_ENTERS.search(text):
        return v.On.ENTERS in happened or bool(re.search(r"choose|choice|copy|becomes", text))
    if is_replacement(unread):
        return False  # it is noticed by its event, like a trigger
    if text.startswith("If ") and " would " in text.partition(",")[0]:
        return bool(happened) or state.attempted
    if not _CHARACTERISTICS.search(text):
        if re.search(r"\b(attacks?|blocks?|blocked)\b", text) and not re.search(
            r"activat|untap|cast|target", text
        ):
            compels = re.search(r"if able|must", text)
            return state.phase in _IN_COMBAT and bool(compels or v.On.ATTACKS in happened)
        if re.search(r"can't|don't|doesn't", text):
            return bool(happened) or state.attempted
    return True
