"""Events as clauses, in the tense that a trigger, a replacement or a look back needs."""

from typing import Final, Literal, NamedTuple, TypeAlias

from cardjudge.hololive.text import filters, groups, terms
from cardjudge.hololive.text.grammar import NOTHING, Noun, a, listed, past_form, verb
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.groups import Stage, That
from cardjudge.kernel.text import Text

Tense: TypeAlias = Literal["when", "would", "past"]

_OF_A_HOLOMEM: Final = {
    "enter": ("be", "put on stage", "ステージに出る"),
    "bloom": ("Bloom", "", "Bloomする"),
    "level_up": ("Bloom", "to a higher level", "上のレベルにBloomする"),
    "collab": ("collab", "", "コラボする"),
    "baton_pass": ("move", "to the back by a baton pass", "バトンタッチでバックに移動する"),
    "wake": ("become", "active", "アクティブになる"),
    "return_to_deck": ("return", "from the stage to the deck", "ステージからデッキに戻る"),
    "heal": ("be", "healed", "回復する"),
    "down": ("be", "downed", "ダウンする"),
}
_OF_CARDS: Final = {"attach": "attached", "archive": "archived", "reveal": "revealed"}


class _Core(NamedTuple):
    subject: Noun
    verb: str
    rest: str
    ja: str
    """What follows the subject and its が."""
    said: tuple[str, ...] = ()
    """The event's fields that it has put into words, of those that `_circumstances` would add."""


def happening(event: Event, voice: Voice, tense: Tense) -> Text:
    """It has no "when" or 時."""
    core = _core(event, voice)
    more, time = _circumstances(event, voice, core.said), _time(event, voice, core.said)
    action = (
        f"would {core.verb}" if tense == "would" else verb(core.verb, core.subject.plural, tense == "past")
    )
    ja = f"{time.ja}{core.subject.ja}が{more.ja}{core.ja}"
    if event.kind in ("roll", "before_roll") and event.side is None and event.by:
        ja = f"{time.ja}{more.ja}{core.ja}"
    if event.kind in ("archive", "reveal"):
        ja = f"{time.ja}{_cause(event, voice, core.said).ja}{_done_to_cards(event, voice)}"
    return Text(
        " ".join(filter(None, (core.subject.en, action, core.rest, more.en, time.en))),
        ja if tense == "would" else past_form(ja),
    )


def moment(event: Event, voice: Voice, tense: Tense) -> Text:
    """When this holomem collabs."""
    clause = happening(event, voice, tense)
    if event.kind in ("step_start", "step_end", "turn_end") and event == Event(
        event.kind, side=event.side, turn=event.turn, step=event.step
    ):
        period = _period(event, voice)
        if event.kind == "step_start":
            return Text(f"at the start of {period.en}", f"{period.ja}の開始時")
        return Text(f"at the end of {period.en}", f"{period.ja}の終了時")
    return Text(f"when {clause.en}", f"{clause.ja}時")


def _core(event: Event, voice: Voice) -> _Core:
    holomem = groups.any_one(event.who, voice) if event.who else _someones_holomem(event, voice)
    said = ("who",) if event.who else ("who", "side")
    if event.kind in ("deal", "damage"):
        return _damage(event, voice, holomem, said)
    if event.kind == "down" and event.by:
        return _Core(_dealer(event, voice), "down", holomem.en, f"{holomem.ja}をダウンさせる", (*said, "by"))
    if event.kind in _OF_A_HOLOMEM:
        return _Core(holomem, *_OF_A_HOLOMEM[event.kind], said)
    if event.kind == "move":
        to = _positions(event) if event.at else Text("another position", "別のポジション")
        return _Core(holomem, "move", f"to {to.en}", f"{to.ja}に移動する", (*said, "at"))
    if event.kind == "arts":
        name = terms.ability_name(event.ability) if event.ability else NOTHING
        rest = f"the Arts {name.en}" if event.ability else "an Arts"
        return _Core(holomem, "use", rest, f"アーツ{name.ja}を使う", (*said, "ability"))
    if event.kind in _OF_CARDS:
        return _cards(event, voice)
    if event.kind in ("step_start", "step_end", "turn_end"):
        action = ("begin", "", "始まる") if event.kind == "step_start" else ("end", "", "終わる")
        return _Core(_period(event, voice), *action, ("side", "turn", "step"))
    return _of_a_player(event, voice)


def _someones_holomem(event: Event, voice: Voice) -> Noun:
    return groups.any_one(Stage(event.side), voice) if event.side else Noun("a holomem", "ホロメン")


def _by_this_arts(event: Event, voice: Voice) -> bool:
    return voice.in_arts and not voice.optional and event.by == (That("this"),)


def _dealer(event: Event, voice: Voice) -> Noun:
    if _by_this_arts(event, voice):
        return Noun("this Arts", "このアーツ")
    dealer = listed(groups.any_one(each, voice) for each in event.by)
    return Noun(dealer.en, dealer.ja)


def _positions(event: Event) -> Text:
    places = listed(terms.POSITIONS[each] for each in event.at)
    return Text(f"the {places.en} position", f"{places.ja}ポジション")


def _span(event: Event, unit: str = "") -> Text:
    least, most = event.least, event.most
    if least is not None and most is not None:
        if least == most:
            return Text(f"exactly {least}", f"ちょうど{least}{unit}")
        return Text(f"{least} to {most}", f"{least}～{most}{unit}")
    if least is not None:
        return Text(f"{least} or more", f"{least}{unit}以上")
    return NOTHING if most is None else Text(f"{most} or less", f"{most}{unit}以下")


def _damage(event: Event, voice: Voice, victim: Noun, said: tuple[str, ...]) -> _Core:
    span = _span(event)
    sort = {"arts": Text("Arts", "アーツ"), "special": Text("special", "特殊"), None: NOTHING}[event.damage]
    en = " ".join(filter(None, (span.en, sort.en, "damage")))
    ja = f"{span.ja}{'の' if span.ja else ''}{sort.ja}ダメージ"
    said = (*said, "by", "by_side")
    yours = isinstance(event.who, Stage) and event.who.side == "opponent"
    if event.by and not event.by_side and (event.kind == "deal" or yours or event.who is None):
        return _Core(
            _dealer(event, voice), "deal", f"{en} to {victim.en}", f"{victim.ja}に{ja}を与える", said
        )
    if event.by_side and not event.by and (event.kind == "deal" or yours):
        dealer = voice.player(event.by_side)
        return _Core(dealer, "deal", f"{en} to {victim.en}", f"{victim.ja}に{ja}を与える", said)
    if event.by:
        dealer = _dealer(event, voice)
        if any(getattr(each, "side", None) != event.by_side for each in event.by):
            said = said[:-1]
    elif event.by_side:
        dealer = voice.player(event.by_side)
    else:
        return _Core(victim, "take", en, f"{ja}を受ける", said)
    return _Core(victim, "take", f"{en} from {dealer.en}", f"{dealer.ja}から{ja}を受ける", said)


def _cards(event: Event, voice: Voice) -> _Core:
    sort = filters.sort_of(event.cards, voice)
    done, ja = _OF_CARDS[event.kind], "付く"
    cards = (
        Noun("this card", "このカード") if event.cards == filters.IS_THIS_CARD else Noun(a(sort.one), sort.ja)
    )
    if event.side:
        whose = voice.whose(event.side)
        cards = Noun(f"one of {whose.en} {sort.many}", whose.ja + sort.ja)
    if event.who:
        who = groups.any_one(event.who, voice)
        done, ja = f"{done} {'to' if event.kind == 'attach' else 'from'} {who.en}", f"{who.ja}に{ja}"
    return _Core(cards, "be", done, ja, ("who", "side", "cards"))


def _done_to_cards(event: Event, voice: Voice) -> str:
    """Japanese says this in the active voice: 自分の手札のカードをアーカイブする."""
    places = [voice.whose(event.side).ja] if event.side else []
    if event.at:
        places.append(f"{_positions(event).ja}の")
    if event.who:
        places.append(f"{groups.any_one(event.who, voice).ja}の")
    if event.origin and not (event.who and event.origin == ("stage",)):
        places.append(f"{listed(terms.ZONES[each] for each in event.origin).ja}の")
    action = "アーカイブする" if event.kind == "archive" else "公開する"
    return f"{''.join(places)}{filters.sort_of(event.cards, voice).ja}を{action}"


def _of_a_player(event: Event, voice: Voice) -> _Core:
    player = voice.player(event.side or "both")
    if event.kind == "play":
        sort = filters.sort_of(event.cards, voice, "support")
        return _Core(player, "play", a(sort.one), f"{sort.ja}を使う", ("side", "cards"))
    if event.kind in ("skill", "sp_skill"):
        skill = terms.ABILITY_KINDS["oshi_skill" if event.kind == "skill" else "sp_oshi_skill"]
        name = terms.ability_name(event.ability) if event.ability else NOTHING
        rest = f"the {skill.en} {name.en}" if event.ability else a(skill.en)
        return _Core(player, "use", rest, f"{skill.ja}{name.ja}を使う", ("side", "ability"))
    if event.kind == "life":
        return _Core(player, "lose", "a life", "ライフを失う", ("side",))
    span = _span(event, "個")
    if not span.ja:
        return _Core(player, "roll", "a die", "サイコロを振る", ("side",))
    dice = "die" if span.en == "exactly 1" else "dice"
    return _Core(player, "roll", f"{span.en} {dice} at once", f"サイコロを一度に{span.ja}振る", ("side",))


def _period(event: Event, voice: Voice) -> Noun:
    step = event.step or ("performance" if event.kind == "step_end" else None)
    name = terms.STEPS[step] if step else Text("turn", "ターン")
    side = event.turn or event.side or "both"
    whose = Text("each", "各") if side == "both" else voice.whose(side)
    return Noun(f"{whose.en} {name.en}", whose.ja + name.ja)


def _circumstances(event: Event, voice: Voice, said: tuple[str, ...]) -> Text:
    """Whatever else the event asks for, so that no field goes unsaid."""
    pieces = []
    if event.who and "who" not in said:
        who = groups.any_one(event.who, voice)
        pieces.append(Text(f"for {who.en}", f"{who.ja}について"))
    if event.side and "side" not in said and getattr(event.who, "side", None) != event.side:
        whose = voice.whose(event.side)
        pieces.append(Text(f"on {whose.en} side", f"{whose.ja}側で"))
    if event.at and "at" not in said:
        pieces.append(Text(f"in {_positions(event).en}", f"{_positions(event).ja}で"))
    if event.cards and "cards" not in said:
        sort = filters.sort_of(event.cards, voice)
        pieces.append(Text(f"with {a(sort.one)}", f"{sort.ja}で"))
    if event.origin and not (event.kind == "archive" and event.who and event.origin == ("stage",)):
        zones = listed(terms.ZONES[each] for each in event.origin)
        pieces.append(Text(f"from the {zones.en}", f"{zones.ja}から"))
    pieces.append(_cause(event, voice, said))
    return Text(" ".join(each.en for each in pieces if each.en), "".join(each.ja for each in pieces))


def _cause(event: Event, voice: Voice, said: tuple[str, ...]) -> Text:
    name = terms.ability_name(event.ability) if event.ability and "ability" not in said else None
    owners = [_dealer(event, voice)] if event.by and "by" not in said else []
    if event.by_side and "by_side" not in said:
        whose = voice.whose(event.by_side)
        if not owners:
            what = name or Text("ability", "能力")
            return Text(f"by {whose.en} {what.en}", f"{whose.ja}{what.ja}で")
        if any(getattr(each, "side", None) != event.by_side for each in event.by):
            owners = [Noun(f"{owners[0].en} on {whose.en} side", f"{whose.ja}側の{owners[0].ja}")]
    if owners:
        what = name or Text("an ability", "能力")
        return Text(f"by {what.en} of {owners[0].en}", f"{owners[0].ja}の{what.ja}で")
    return Text(f"by {name.en}", f"{name.ja}で") if name else NOTHING


def _time(event: Event, voice: Voice, said: tuple[str, ...]) -> Text:
    if "turn" in said or not (event.turn or event.step):
        return NOTHING
    name = terms.STEPS[event.step] if event.step else Text("turn", "ターン")
    whose = voice.whose(event.turn) if event.turn and event.turn != "both" else Text("the", "")
    return Text(f"during {whose.en} {name.en}", f"{whose.ja}{name.ja}中に")
