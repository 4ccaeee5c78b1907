"""Holomem and cards as nouns: all of a group, any one of it, or some that are picked."""

from cardjudge.hololive.text import filters, terms
from cardjudge.hololive.text.grammar import NOTHING, Noun, a, listed, remark, run_on
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import groups as g
from cardjudge.hololive.vocabulary.base import ANY_NUMBER, Amount, Filters, What, Who
from cardjudge.hololive.vocabulary.filters import Kind
from cardjudge.hololive.vocabulary.numbers import Count, DiceShowing, DiceTotal, Fact, Happened, Per, Total
from cardjudge.kernel.text import Text


def as_rate(amount: Amount) -> Per | None:
    """A count reads best as "1 for each"."""
    match amount:
        case Per():
            return amount
        case Count() | DiceShowing() | DiceTotal() | Happened() | Total("baton_cost") | Fact("x"):
            return Per(1, amount)
    return None


def shown(amount: Amount) -> str:
    """What stands for an amount in a sentence. `numbers.scaled` adds "for each..." or says what X is."""
    rate = as_rate(amount)
    return str(rate.each) if rate else str(amount) if isinstance(amount, int) else "X"


def how_many(count: Amount, up_to: int | None, unit: str) -> Noun:
    least = shown(count)
    if up_to is None:
        return Noun(least, f"{least}{unit}", least != "1")
    if up_to >= ANY_NUMBER:
        free = "好きな人数" if unit == "人" else "好きな枚数"
        if least == "0":
            return Noun("any number of", free, True)
        return Noun(f"{least} or more", f"{least}{unit}以上{free}", True)
    if least == "0":
        return Noun(f"up to {up_to}", f"{up_to}{unit}まで", up_to != 1)
    return Noun(
        f"{least} {'or' if least == str(up_to - 1) else 'to'} {up_to}", f"{least}～{up_to}{unit}", True
    )


def is_single(group: Who | What) -> bool:
    """Whether it can never be more than one."""
    match group:
        case g.Stage(side, at):
            return side != "both" and at in (("center",), ("collab",))
        case g.Pile("oshi", side):
            return side != "both"
        case g.That() | g.Those("this_card"):
            return True
        case g.PickHolomem() | g.PickCards() | g.Top():
            return (group.up_to or group.count) == 1
        case g.On("top", holder):
            return is_single(holder)
    return False


def is_cheer(cards: What, voice: Voice) -> bool:
    match cards:
        case g.PickCards(among):
            return is_cheer(among, voice)
        case g.JoinedCards(groups):
            return all(is_cheer(each, voice) for each in groups)
        case g.Top("cheer_deck" | "life") | g.Pile("cheer_deck" | "life") | g.On("cheer"):
            return True
        case g.Those("seen") if voice.seen_are_cheer:
            return True
        case g.Those("moved") if voice.moved_are_cheer:
            return True
        case g.Those("event") if voice.event_is_cheer:
            return True
    return Kind(("cheer",)) in getattr(cards, "where", ())


def zone_of(side: str, zone: str, voice: Voice) -> Text:
    """Your archive."""
    whose, name = voice.whose(side), terms.ZONES[zone]
    return Text(f"{whose.en} {name.en}{'s' if side == 'both' else ''}", whose.ja + name.ja)


def on_stage(group: g.Stage, voice: Voice, conjunction: str = "or", owner: str = "") -> "filters.Sort":
    """Blue back holomem, of no side unless the Japanese is given an `owner`."""
    place = listed((terms.POSITIONS[each] for each in group.at), conjunction)
    if len(group.at) > 1 and not group.where:
        ja = listed((Text("", f"{terms.POSITIONS[each].ja}ホロメン") for each in group.at), conjunction).ja
        return filters.Sort(f"{place.en} holomem", f"{place.en} holomem", owner + ja)
    return filters.sort_of(group.where, voice, "holomem", place, owner)


def located(cards: What, voice: Voice, source: bool = False) -> "tuple[filters.Sort, Text]":
    """The kind of card, and where they are: "in your archive", or as a `source` "from your archive"."""
    head = "cheer" if is_cheer(cards, voice) else "card"
    match cards:
        case g.Pile(zone, side, where):
            place = zone_of(side, zone, voice)
            preposition = "from" if source else "on" if zone == "stage" else "in"
            sort = filters.sort_of(where, voice, "oshi" if zone == "oshi" else head)
            return sort, Text(f"{preposition} {place.en}", f"{place.ja}の")
        case g.On(part, holder, where):
            return _on(part, holder, where, voice, source)
        case g.Those("seen", where):
            place = Text("from among them" if source else "among them", "その中の")
            return filters.sort_of(where, voice, head), place
        case g.Those("moved", where, origin):
            place = Text(f"{voice.moved.en} this way", f"これで{voice.moved.ja}")
            if origin is not None:
                zone_name = terms.ZONES[origin]
                en = f"{voice.moved.en} from the {zone_name.en} this way"
                place = Text(en, f"これで{zone_name.ja}から{voice.moved.ja}")
            return filters.sort_of(where, voice, head), place
        case g.Those("event", where):
            return filters.sort_of(where, voice, head), Text("among them", "その中の" if where else "その")
    others = whole(cards, voice)
    return filters.sort_of((), voice, head), Text(f"among {others.en}", f"{others.ja}のうちの")


def _on(part: str, holder: Who, where: Filters, voice: Voice, source: bool) -> "tuple[filters.Sort, Text]":
    preposition = "from" if source else "on"
    head = {"cheer": "cheer", "attached": "support"}.get(part, "holomem")
    sort = filters.sort_of(where, voice, head)
    if isinstance(holder, g.Stage) and not holder.at and not holder.where and head != "holomem":
        place = zone_of(holder.side, "stage", voice)
        return sort, Text(f"{preposition} {place.en}", f"{place.ja}の")
    who = members(holder, voice)
    en, ja = {
        "cheer": (preposition, "の"),
        "attached": ("attached to", "に付いている"),
        "under": ("from under" if source else "under", "の下に重なっている"),
        "top": ("on top of", "の一番上の"),
        "stack": ("in the stack of", "かその下に重なっている"),
    }[part]
    return sort, Text(f"{en} {who.en}", who.ja + ja)


def members(group: Who | What, voice: Voice, conjunction: str = "or") -> Noun:
    """The group with no word for how many of it: "your back holomem"."""
    match group:
        case g.Stage(side):
            whose = voice.whose(side)
            sort = on_stage(group, voice, conjunction, whose.ja)
            single = is_single(group)
            en = f"{whose.en} {sort.one if single else sort.many}"
            return Noun(en, sort.ja, not single)
        case g.JoinedHolomem(groups) | g.JoinedCards(groups):
            both = listed((members(each, voice, conjunction) for each in groups), conjunction)
            return Noun(both.en, both.ja, True)
        case g.Pile() | g.On() | g.Those() if not is_single(group):
            sort, place = located(group, voice)
            return Noun(f"the {sort.many} {place.en}", place.ja + sort.ja, True)
    return whole(group, voice)


def any_one(group: Who | What, voice: Voice) -> Noun:
    """Whichever one of them: "one of your back holomem"."""
    if isinstance(group, g.JoinedHolomem | g.JoinedCards):
        either = listed(any_one(each, voice) for each in group.groups)
        return Noun(either.en, either.ja)
    if isinstance(group, g.Pile | g.On | g.Those) and not is_single(group):
        sort, place = located(group, voice)
        return Noun(f"{a(sort.one)} {place.en}", place.ja + sort.ja)
    some = members(group, voice)
    if isinstance(group, g.Stage) and group.side != "both" and group.at == ("center", "collab"):
        return Noun(some.en, some.ja)
    return Noun(f"one of {some.en}", some.ja) if some.plural else some


def whole(group: Who | What, voice: Voice, source: bool = False) -> Noun:
    """All of them, or all that are picked."""
    match group:
        case g.That(role):
            return _that(role, voice)
        case g.Stage(side, at):
            some = members(group, voice, "and")
            if is_single(group) or (side != "both" and at == ("center", "collab")):
                return some
            return Noun(some.en if side == "both" else f"all {some.en}", f"{some.ja}全員", True)
        case g.PickHolomem():
            return _picked_holomem(group, voice)
        case g.JoinedHolomem(groups):
            both = listed((whole(each, voice) for each in groups), "and")
            return Noun(both.en, both.ja, True)
        case g.JoinedCards(groups, alike):
            return _joined_cards(groups, alike, voice, source)
        case g.PickCards():
            return _picked_cards(group, voice, source)
        case g.Top():
            return _top(group, voice)
        case g.Those("this_card", where):
            if not where:
                return Noun("this card", "このカード")
            sort = filters.sort_of(where, voice)
            return Noun(f"this {sort.one}", f"この{sort.ja}")
        case g.Those("seen", ()):
            return voice.seen
        case g.Those("event", ()):
            return (
                Noun("that cheer", "そのエール") if voice.event_is_cheer else Noun("that card", "そのカード")
            )
        case g.Pile("oshi", side, where):
            whose, sort = voice.whose(side), filters.sort_of(where, voice, "oshi")
            return Noun(f"{whose.en} {sort.one}", whose.ja + sort.ja, side == "both")
        case g.Pile(zone, side, ()):
            place = zone_of(side, zone, voice)
            return Noun(f"all the cards in {place.en}", f"{place.ja}すべて", True)
        case g.On("top", g.That() as holder, ()):
            who = whole(holder, voice)
            return Noun(f"the top card of {who.en}", f"{who.ja}の一番上のカード")
        case g.On("top", holder, ()):
            return whole(holder, voice)
        case g.On("stack", holder, ()):
            who = whole(holder, voice)
            return Noun(f"{who.en} and the holomem under it", f"{who.ja}とその下のホロメンすべて", True)
    assert isinstance(group, What)
    sort, place = located(group, voice)
    return Noun(f"all the {sort.many} {place.en}", f"{place.ja}{sort.ja}すべて", True)


def _joined_cards(groups: tuple[What, ...], alike: str | None, voice: Voice, source: bool) -> Noun:
    """Picks from one place name it once."""
    picks = [
        each for each in groups if isinstance(each, g.PickCards) and isinstance(each.among, g.Pile | g.Those)
    ]
    found = [located(each.among, voice, source) for each in picks]
    if len(picks) == len(groups) and len({place.ja for _, place in found}) == 1:
        some, place = listed(map(counted_sort, picks, (sort for sort, _ in found)), "and"), found[0][1]
        both = Text(f"{some.en} {place.en}", place.ja + some.ja)
    else:
        both = listed((whole(each, voice, source) for each in groups), "and")
    both = run_on(both, matching(alike, None))
    return Noun(both.en, both.ja, True)


def _that(role: str, voice: Voice) -> Noun:
    return {
        "this": voice.this,
        "target": Noun("the target of this Arts", "このアーツの対象")
        if voice.in_arts
        else Noun("the target of the Arts", "アーツの対象"),
        "subject": Noun("that holomem", "そのホロメン"),
        "chosen": voice.chosen,
        "affected": voice.affected,
    }[role]


def matching(alike: str | None, unlike: str | None) -> Text:
    said = []
    if alike is not None:
        trait = terms.TRAITS[alike]
        said.append(remark(f"all of the same {trait.en}", f"{trait.ja}が同じもの"))
    if unlike is not None:
        trait = terms.TRAITS[unlike]
        said.append(remark(f"no two of the same {trait.en}", f"{trait.ja}が互いに異なるもの"))
    return run_on(NOTHING, *said)


def _picked_holomem(pick: g.PickHolomem, voice: Voice) -> Noun:
    among, count = members(pick.among, voice), how_many(pick.count, pick.up_to, "人")
    rule = matching(None, pick.unlike)
    if is_single(pick.among) and is_single(pick) and pick.up_to is None:
        whose = voice.whose(getattr(pick.among, "side", "you")).en  # the pick stays with it if it moves
        return Noun(among.en.replace(whose, f"{whose} current", 1), f"今の{among.ja}")
    front = isinstance(pick.among, g.Stage) and pick.among.at == ("center", "collab")
    if front and is_single(pick) and pick.up_to is None and getattr(pick.among, "side", "") != "both":
        return Noun(f"either {among.en}{rule.en}", f"{among.ja}のどちらか{rule.ja}")
    of = count.en if count.en.endswith(" of") else "one of" if count.en == "1" else f"{count.en} of"
    return Noun(f"{of} {among.en}{rule.en}", among.ja + count.ja + rule.ja, count.plural)


def counted_sort(pick: g.PickCards, sort: "filters.Sort") -> Noun:
    """2 blue cheer."""
    count, rule = how_many(pick.count, pick.up_to, "枚"), matching(pick.alike, pick.unlike)
    en = (
        a(sort.one) if count.en == "1" else f"{count.en} {sort.many if count.plural else sort.one}"
    ) + rule.en
    together = "合計" if sort.ja.endswith("］") and count.plural and count.ja[0].isdigit() else ""
    return Noun(en, sort.ja + together + count.ja + rule.ja, count.plural)


def _picked_cards(pick: g.PickCards, voice: Voice, source: bool) -> Noun:
    if isinstance(pick.among, g.JoinedCards):
        options = [located(each, voice, source) for each in pick.among.groups]
        one = listed(Text(f"{sort.one} {place.en}", place.ja + sort.ja) for sort, place in options)
        many = listed(Text(f"{sort.many} {place.en}", "") for sort, place in options)
        rule = matching(pick.among.alike, None)
        return counted_sort(pick, filters.Sort(one.en + rule.en, many.en + rule.en, f"［{one.ja}］{rule.ja}"))
    sort, place = located(pick.among, voice, source)
    if isinstance(pick.among, g.Pile) and pick.among.zone in ("hand", "holo_power") and not pick.among.where:
        sort, place = sort._replace(ja=""), Text(place.en, place.ja.removesuffix("の"))
    some = counted_sort(pick, sort)
    return Noun(f"{some.en} {place.en}", place.ja + some.ja, some.plural)


def _top(top: g.Top, voice: Voice) -> Noun:
    pile, count = zone_of(top.side, top.zone, voice), how_many(top.count, top.up_to, "枚")
    ja = f"{pile.ja}の上から{count.ja}"
    if top.up_to is not None:
        return Noun(f"{count.en} cards from the top of {pile.en}", ja, True)
    cards = f"{count.en} cards" if count.plural else "card"
    return Noun(f"the top {cards} of {pile.en}", ja, count.plural)


def as_object(noun: Noun) -> str:
    """With を, which goes before a loose count: エールを好きな枚数, 手札を2枚まで."""
    for unit in ("好きな枚数", "好きな人数"):
        if noun.ja.endswith(unit) and not noun.ja.endswith(f"以上{unit}"):
            return f"{noun.ja.removesuffix(unit).removesuffix('の')}を{unit}、"
    return f"{noun.ja}を"
