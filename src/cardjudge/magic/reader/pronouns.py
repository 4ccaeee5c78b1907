"""What pronouns point to. Where the text leaves real doubt, the ability is refused."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any, Final, TypeVar

from cardjudge.kernel.grammar import Note, Refused, need, refuse
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.antecedents import Antecedents
from cardjudge.magic.reader.grammar import Parser
from cardjudge.magic.reader.mentions import PLACED, EachOfThem, Fact, Group, Mention, Pronoun, SoMuch

T = TypeVar("T")

_NEEDS_A_PERMANENT: Final = (
    *(v.Apply, v.Static, v.PutCounters, v.RemoveCounters, v.Tap, v.Untap, v.DealDamage, v.Fight, v.Attach),
    *(v.Regenerate, v.Sacrifice, v.Destroy, v.Turn, v.PhaseOut, v.RemoveFromCombat, v.Act, v.Mark),
)
_LOOKS_BACK: Final = (
    v.StatOf,
    v.ControllerOf,
    v.OwnerOf,
    v.CountersOn,
    v.CopyCounters,
    v.AttachedTo,
    v.Shares,
    v.Distinct,
)
"""These ask about an object as it last was (608.2h)."""
_SUBJECTS: Final = {(v.Apply, "to"), (v.DealDamage, "source"), (v.StatOf, "ref"), (v.Fight, "first")}


def resolved(tree: T, notes: tuple[Note, ...], parser: Parser) -> T:
    """`tree` with every pronoun replaced by what it means."""
    pronouns = _Pronouns(tree, notes, parser)
    tree = pronouns.fill(tree)

    def pin(node: Any) -> Any:
        if isinstance(node, Group):
            return v.Same(node.ref) if node.at in pronouns.pinned else node.ref
        if isinstance(node, v.Static):
            # 611.3a: a static ability's set is never fixed.
            return rewrite(node, lambda each: each.of if isinstance(each, v.Same) else each)
        return node

    return rewrite(tree, pin)


class _Pronouns(Antecedents):
    def __init__(self, tree: object, notes: tuple[Note, ...], parser: Parser) -> None:
        super().__init__(tree, notes, parser.words)
        self.context = parser.context
        self.pinned: set[int] = set()
        self.places: dict[tuple[str, int], tuple[v.Word, str]] = {}
        """The word and the field in which each pronoun stands."""
        self.known: dict[Pronoun, Mention] = {}
        said = walk((tree, tuple(note.fact.value for note in notes if isinstance(note.fact, Fact))))
        self.so_much = {each.at for each in said if isinstance(each, SoMuch)}
        self.rivals = dict(_rivals(tree))
        actors = tuple(
            note.fact.value for note in notes if isinstance(note.fact, Fact) and note.fact.kind == "actor"
        )
        for node in walk((tree, actors)):
            if isinstance(node, v.Word):
                for field, value in vars(node).items():
                    if isinstance(value, Pronoun):
                        self.places.setdefault((value.kind, value.at), (node, field))

    def fill(self, tree: T) -> T:
        return rewrite(tree, self._meaning)

    def _meaning(self, node: Any) -> Any:
        if isinstance(node, SoMuch):
            # "Draw that many cards and lose that much life" is one number.
            sentence = self._sentence_of
            at = min(each for each in (*self.so_much, node.at) if sentence(each) == sentence(node.at))
            return self.fill(self._fact("amount", at))
        if not isinstance(node, Pronoun):
            return node
        if node.kind == "actor":
            return self.fill(self._fact("actor", node.at))
        if node.kind == "rest":
            return self._rest(node)
        if node.kind == "shown":
            return self.fill(self._shown(node))
        if node.kind == "other":
            return self.fill(self._other_than(node))
        return self.fill(self._as_used(node, self._antecedent(node)))

    def _as_used(self, pronoun: Pronoun, mention: Mention) -> v.Ref:
        parent, _ = self._place(pronoun)
        looks_back = isinstance(parent, _LOOKS_BACK) or (
            isinstance(parent, v.Fits) and not mention.plural and self._is_in_past_tense(pronoun)
        )
        ref = mention.ref
        if ref == v.EachPlayer():
            return EachOfThem()
        if mention.each and pronoun.kind in ("it", "that"):
            return v.Affected()
        word_before = self.words[pronoun.at - 1]
        is_total = isinstance(parent, v.StatOf | v.Distinct) and word_before in ("of", "among")
        # 608.2h: "a copy of that creature", once it has left, is a copy of what it last was.
        copies_a_permanent = word_before == "of" and isinstance(parent, v.BecomeCopy | v.CreateToken)
        copies_a_permanent = copies_a_permanent and not mention.plural and not self._calls_it_a_card(pronoun)
        if looks_back and (mention.plural or mention.each) and not is_total:
            need(isinstance(mention.was or ref, Group | v.Target))
            return v.Affected()
        if (
            mention.was is not None
            and (looks_back or copies_a_permanent)
            and mention.gone
            and _was_on_board(mention)
        ):
            ref = mention.was
        elif isinstance(ref, v.Result):
            # A later instruction of the same kind would have taken the word over.
            latest = next((each for _, each in self._mentions(pronoun.at, raw=True) if each.ref == ref), None)
            need(latest and latest.was == mention.was)
        if isinstance(group := ref.of if isinstance(ref, v.Only) else ref, Group):
            self.pinned.add(group.at)
        if mention.sort == "either" and pronoun.kind == "player":
            return v.Only(ref, v.IsPlayer())
        if mention.sort == "either" and pronoun.noun == {"Creature"}:
            return v.Only(ref, v.CREATURE)
        return ref

    def _antecedent(self, pronoun: Pronoun) -> Mention:
        if pronoun not in self.known:
            find = {"it": self._it, "that": self._that, "those": self._that, "exiled": self._exiled}
            self.known[pronoun] = find.get(pronoun.kind, self._nearest)(pronoun)
        return self.known[pronoun]

    def _it(self, pronoun: Pronoun) -> Mention:
        parent, field = self._place(pronoun)
        if isinstance(parent, v.DealDamage) and field == "source":
            with suppress(Refused):
                return Mention(self._fact("dealer", pronoun.at))
        if isinstance(parent, v.Counter):
            return self._that(Pronoun("that", pronoun.at, frozenset({"spell"})))
        candidates = [
            (note, each)
            for note, each in self._mentions(pronoun.at)
            if each.sort != "player"
            and not each.plural
            and not (
                each.each and (isinstance(parent, v.BecomeCopy) or not self._same_sentence(note, pronoun))
            )
            and not (each.gone and isinstance(parent, _NEEDS_A_PERMANENT))
            and not (
                each.ref == v.This() and self.context.is_spell and not isinstance(parent, (v.Fits, v.Move))
            )
            and not self._is_other_party(pronoun, each)
            and not (isinstance(parent, v.Attach) and parent.to is None and each.noun == {"Creature"})
            and not (
                isinstance(parent, v.Reveal) and each.ref == v.This() and self._speaks_of_a_card(pronoun)
            )
        ]
        firm = [each for note, each in candidates if not note.aside and not each.second]
        need(candidates)
        note, nearest = candidates[0]
        if not firm or firm[0].ref == nearest.ref:
            return nearest
        if nearest.second:
            need((type(parent), field) in _SUBJECTS or "spell" in nearest.noun)
        else:
            need(not self._same_sentence(note, pronoun))
        return firm[0]

    def _that(self, pronoun: Pronoun) -> Mention:
        plural = pronoun.kind == "those"
        need("paired with a" not in " ".join(self.words[: pronoun.at]))  # it could mean the partner
        if plural and "token" in pronoun.noun:  # they may have been made one at a time
            for _, each in self._mentions(pronoun.at):
                if each.ref == v.Result("created"):
                    return replace(each, plural=True)
        candidates = [
            each
            for note, each in self._mentions(pronoun.at)
            if each.sort != "player"
            and each.ref != v.This()
            and (each.plural or each.each if plural else not each.plural)
            and not (each.each and not plural and not self._same_sentence(note, pronoun))
            and not self._is_other_party(pronoun, each)
        ]
        if "chosen" in self.words[pronoun.at : pronoun.at + 2]:
            candidates = [each for each in candidates if each.ref != v.Result("sacrificed")]
        if all(isinstance(each.ref, v.That) for each in candidates):  # "that Archer ... that creature"
            candidates = [each for each in candidates if pronoun.noun <= each.noun] or candidates
        if pronoun.filter is not None:  # "the creature you control"
            fitting = [each for each in candidates if _has_test(each.ref, pronoun.filter)]
            need(len({each.ref for each in fitting}) == 1)
            return fitting[0]
        fitting = [each for each in candidates if _can_be_called(each, pronoun.noun)]
        if not plural and len({each.ref for each in fitting}) > 1 and fitting[0].each:
            # "Each other creature becomes a copy of that creature" is about the one that they are other than.
            need(any(isinstance(each, Pronoun) and each.kind == "other" for each in walk(fitting[0].ref)))
            fitting = fitting[1:]
        if fitting:
            if plural and isinstance(fitting[0].ref, v.Target):
                need(len(self._targets(pronoun.at)) == 1)
            return fitting[0]
        if plural and not candidates:
            return self._all_targets(pronoun)
        need(len({each.was or each.ref for each in candidates}) == 1 and "spell" not in pronoun.noun)
        return candidates[0]

    def _exiled(self, pronoun: Pronoun) -> Mention:
        """What this ability exiled or, if it exiles nothing, what the card's other abilities did (607.2a)."""
        try:
            exiled = self._fact("exiled", pronoun.at)
        except Refused:
            need(not self.context.quoted)  # it would mean what the granting card exiled
            return Mention(v.Linked(), noun=pronoun.noun | {"card"}, gone=True)
        return next((each for _, each in self._mentions(pronoun.at) if each.was == exiled), None) or refuse()

    def _nearest(self, pronoun: Pronoun) -> Mention:
        for _, each in self._mentions(pronoun.at):
            is_player = each.sort != "object" and each.ref != v.You()
            are_objects = each.sort != "player" and (each.plural or each.each)
            if (is_player and pronoun.kind != "they") or (are_objects and pronoun.kind != "player"):
                if are_objects and isinstance(each.ref, v.Target):
                    need(len(self._targets(pronoun.at)) == 1)
                return each
        if pronoun.kind == "player":
            # "Target creature an opponent controls ... that player".
            need(any(v.THEIRS in walk(each.ref) for _, each in self._mentions(pronoun.at)))
            return Mention(v.Opponent(), "player")
        return self._all_targets(pronoun)

    def _all_targets(self, pronoun: Pronoun) -> Mention:
        """Several targets named one by one, or the one target chosen "for each opponent"."""
        targets = self._targets(pronoun.at)
        need(len(targets) > 1 or (targets and "for each opponent" in " ".join(self.words[: pronoun.at])))
        return Mention(v.Both(targets) if len(targets) > 1 else targets[0], plural=True, noun=pronoun.noun)

    def _other_than(self, pronoun: Pronoun) -> v.Ref:
        """ "Other" sets a thing against the last of its kind to be mentioned, or else this card."""
        for note, each in self._mentions(pronoun.at):
            ref = each.was if each.was is not None and not isinstance(each.was, v.Pick) else each.ref
            if ref == v.This() and not self.context.is_spell:
                return ref
            if isinstance(ref, v.That) and isinstance(self._place(pronoun)[0], v.StatOf):
                return ref  # "with lesser power" than what set off the trigger
            if isinstance(each.was, v.That | Pronoun) and "card" in pronoun.noun:
                return each.ref  # the card where it is now
            if (pronoun.noun & v.CREATURE_TYPES & set(self.context.types)) - each.noun and isinstance(
                ref, v.Target
            ):
                continue  # a Lizard's "another Lizard" is not set against "target creature"
            alike = not pronoun.noun or not each.noun or pronoun.noun & each.noun or each.sort == "either"
            if each.sort == "player" or not alike or ("card" in each.noun) != ("card" in pronoun.noun):
                continue
            if isinstance(ref, v.Target | v.Host) or (
                isinstance(ref, v.Pick) and (self.context.is_spell or "choose" in self.words[: note.end])
            ):
                return ref
            if isinstance(ref, Group) and self._same_sentence(note, pronoun) and not note.aside:
                if ":" not in self.words[note.end : pronoun.at] and self.words[note.end] != "and":
                    return v.Affected()
            elif isinstance(ref, v.That) and "spell" not in each.noun:
                could_be_this = bool(pronoun.noun & set(self.context.types)) or self.context.quoted
                need(isinstance(note.fact.ref, Pronoun) or not could_be_this)
                return ref
        if self.context.is_spell and not pronoun.noun & {"card", "spell"}:
            later = self._targets(len(self.words))
            need(len(later) == 1 and later[0].slot - PLACED > pronoun.at)
            return later[0]
        if (
            "Aura" in self.context.types
            and not self.context.quoted
            and tuple(self.words[:2]) == ("other", "creatures")
        ):
            return v.Host()  # an Aura is no creature to be other than
        return v.This()

    def _shown(self, pronoun: Pronoun) -> v.Ref:
        for _, each in self._mentions(pronoun.at, raw=True):
            if isinstance(each.ref, Group) and "card" in each.noun:
                self.pinned.add(each.ref.at)
                return each.ref
            if isinstance(each.ref, v.Pick) and each.ref.zone == v.Zone.HAND:
                return each.ref
            need(each.was is None or not isinstance(each.was, Group))
        raise Refused

    def _rest(self, pronoun: Pronoun) -> v.Ref:
        """`Same` does not move again the cards that left the library. Other picked ones are set aside."""
        mentions = [each for _, each in self._mentions(pronoun.at, raw=True)]
        cards = next((each.ref for each in mentions if isinstance(each.ref, Group)), None)
        if cards is None or not isinstance(cards.ref, v.Top):
            raise Refused
        self.pinned.add(cards.at)
        moves = [each for each in self.moves.get(pronoun.at, ()) if isinstance(each, v.Move | v.Manifest)]
        if moves and all(getattr(each, "to", None) != v.Zone.LIBRARY for each in moves):
            return self.fill(cards)
        picks = dict.fromkeys(
            each.ref for each in mentions if isinstance(each.ref, v.Pick) and each.ref.among
        )
        need(picks)
        return self.fill(v.Only(cards, v.all_of(*(v.Not(v.Among(pick)) for pick in picks))))

    def _place(self, pronoun: Pronoun) -> tuple[v.Word | None, str]:
        return self.places.get((pronoun.kind, pronoun.at), (None, ""))

    def _is_other_party(self, pronoun: Pronoun, mention: Mention) -> bool:
        """Nothing is attached to, copies, fights or damages "it" and means itself."""
        party = self.rivals.get(pronoun)
        if party == v.Affected():
            return mention.each
        if isinstance(party, Pronoun) and party.at > pronoun.at:  # it must not look back at `pronoun`
            party = self._that(replace(party, at=pronoun.at)).ref if party.kind == "that" else None
        elif isinstance(party, Pronoun):
            party = self._antecedent(party).ref
        return bool(party == mention.ref)

    def _is_in_past_tense(self, pronoun: Pronoun) -> bool:
        """ "If it was an Aura" asks about the permanent, and "if it was a land card" about the card."""
        words = list(takewhile(lambda word: word not in (",", "."), self.words[pronoun.at :]))
        return not {"was", "had"}.isdisjoint(words[1:3]) and "card" not in words

    def _speaks_of_a_card(self, pronoun: Pronoun) -> bool:
        return any(isinstance(each.ref, Group) for _, each in self._mentions(pronoun.at, raw=True))

    def _calls_it_a_card(self, pronoun: Pronoun) -> bool:
        return "card" in pronoun.noun or (pronoun.kind == "it" and "card" in self.words[: pronoun.at])


def _can_be_called(mention: Mention, noun: frozenset[str]) -> bool:
    if not noun:  # "that permanent"
        return not mention.noun & {"card", "spell"}
    if noun & {"card", "spell", "token"}:
        return bool(noun & {"card", "spell", "token"} & mention.noun)
    return bool(noun & mention.noun)


def _rivals(tree: object) -> Iterator[tuple[Pronoun, v.Ref]]:
    """Each pronoun that is one of two parties, with the other party."""
    for node in walk(tree):
        pairs: list[tuple[v.Ref, v.Ref | None]] = []
        match node:
            case v.Attach(one, other) | v.Fight(one, other) | v.DealDamage(source=one, to=other):
                pairs = [(one, other)]
            case v.Move(one, attached_to=other):
                pairs = [(one, other)]
            case v.Fits(one, test):
                pairs = [(one, each.ref) for each in walk(test) if isinstance(each, v.AttachedTo)]
            case v.Apply(one, changes) | v.Static(one, changes):
                for each in changes:
                    match each:
                        case v.Rule(v.Law.MUST_BLOCK, v.Among(Pronoun() as attacker)):
                            yield attacker, one
                pairs = [(one, each.of) for each in changes if isinstance(each, v.BecomeCopy)]
                if (
                    pairs and isinstance(one, Pronoun) and one.kind == "it"
                ):  # "that creature" is the surer word
                    yield one, pairs.pop()[1] or one
        yield from ((other, one) for one, other in pairs if isinstance(other, Pronoun))


def _was_on_board(mention: Mention) -> bool:
    was = mention.was
    if isinstance(was, v.Pick):
        return mention.ref == v.Result("moved") and was.zone == v.Zone.BATTLEFIELD and was.among is None
    return not isinstance(was, Group)


def _has_test(ref: v.Ref, test: v.Predicate) -> bool:
    if not isinstance(ref, v.Target) or ref.filter is None:
        return False
    return test == ref.filter or (isinstance(ref.filter, v.AllOf) and test in ref.filter.tests)
