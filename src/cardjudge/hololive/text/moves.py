"""Instructions that move, attach or look at cards."""

from typing import Final

from cardjudge.hololive.text import groups, terms
from cardjudge.hololive.text.grammar import NOTHING, Noun, listed, remark, run_on
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary import groups as g
from cardjudge.hololive.vocabulary.base import What
from cardjudge.kernel.text import Text

MOVED: Final = {
    "hand": Text("added to the hand", "手札に加えた"),
    "deck": Text("returned to the deck", "デッキに戻した"),
    "archive": Text("archived", "アーカイブした"),
    "cheer_deck": Text("returned to the cheer deck", "エールデッキに戻した"),
    "holo_power": Text("made holo power", "ホロパワーにした"),
    "stage": Text("put on stage", "ステージに出した"),
}
_SHUFFLE: Final = remark("then shuffle", "その後シャッフル")


def origin(cards: What) -> What:
    """The group that the cards come out of."""
    if isinstance(cards, g.PickCards):
        return origin(cards.among)
    return origin(cards.groups[0]) if isinstance(cards, g.JoinedCards) and cards.groups else cards


def _sought(cards: What, pile: g.Pile, voice: Voice) -> Noun | None:
    """What is sought, if it is all picked from this pile."""
    if isinstance(cards, g.JoinedCards):
        found = [noun for each in cards.groups if (noun := _sought(each, pile, voice))]
        said = run_on(listed(found, "and"), groups.matching(cards.alike, None))
        return Noun(said.en, said.ja, True) if len(found) == len(cards.groups) else None
    match cards:
        case g.PickCards(g.Pile(pile.zone, pile.side) as among):
            return groups.counted_sort(cards, groups.located(among, voice)[0])
    return None


def _searched(cards: What, voice: Voice) -> tuple[Text, Noun] | None:
    """The deck and what is sought in it, if this is a search."""
    pile = origin(cards)
    if not isinstance(pile, g.Pile) or pile.zone not in ("deck", "cheer_deck"):
        return None
    sought = _sought(cards, pile, voice)
    return None if sought is None else (groups.zone_of(pile.side, pile.zone, voice), sought)


def _handled(cards: What, voice: Voice, reveal: bool, action: Text) -> Text:
    """Find the cards, reveal them if need be, and do `action`, whose English has {} for them."""
    search = _searched(cards, voice)
    noun = search[1] if search else groups.whole(cards, voice, source=True)
    them = "them" if noun.plural else "it"
    shown = "公開して" if reveal else ""
    if search:
        pile, then = search[0], f", reveal {them} and" if reveal else " and"
        en = f"search {pile.en} for {noun.en}{then} {action.en.replace('{}', them, 1)}"
        return run_on(Text(en, f"{pile.ja}から、{groups.as_object(noun)}探し、{shown}{action.ja}"), _SHUFFLE)
    ja = groups.as_object(noun)
    ja += ("、" if len(action.ja) > 18 and not reveal and not ja.endswith("、") else shown) + action.ja
    if reveal:
        return Text(f"reveal {noun.en} and {action.en.replace('{}', them, 1)}", ja)
    return Text(action.en.replace("{}", noun.en, 1), ja)


def _owner(cards: What, voice: Voice) -> str:
    source = origin(cards)
    if isinstance(source, g.On):
        holder = source.holder.among if isinstance(source.holder, g.PickHolomem) else source.holder
        if isinstance(holder, g.That):
            return {
                "this": "you",
                "target": "opponent",
                "subject": voice.subject_side,
                "chosen": voice.chosen_side,
            }.get(holder.role, "both")
        return str(getattr(holder, "side", "both"))
    return str(getattr(source, "side", "you"))


def _scales(cards: What) -> bool:
    return not isinstance(getattr(cards, "count", 1), int)


def move(effect: e.Move, voice: Voice) -> Text:
    owner, zone, source = _owner(effect.cards, voice), terms.ZONES[effect.to], origin(effect.cards)
    whose = Text("the owner's", "持ち主の") if owner == "both" else voice.whose(owner)
    place = Text(f"{whose.en} {zone.en}", zone.ja if owner == "you" else whose.ja + zone.ja)
    back = (
        isinstance(source, g.On)
        or source == g.Those("this_card")
        or getattr(source, "zone", None) == "archive"
    )
    if effect.to == "archive":
        action = Text("archive {}", "アーカイブする")
    elif effect.to == "hand" and back:
        action = Text(f"return {{}} to {place.en}", f"{place.ja}に戻す")
    elif effect.to == "hand":
        action = Text(f"add {{}} to {place.en}", f"{place.ja}に加える")
    elif effect.to == "stage":
        action = Text(f"put {{}} on {place.en}", f"{place.ja}に出す")
    elif effect.to == "holo_power" and effect.end == "top":
        action = Text(f"add {{}} to {place.en}", f"{place.ja}にする")
    elif effect.end == "shuffled":
        action = Text(f"shuffle {{}} into {place.en}", f"{place.ja}に戻してシャッフルする")
    else:
        order = (
            NOTHING
            if not groups.whole(effect.cards, voice).plural and not _scales(effect.cards)
            else Text(" in any order", "好きな順で")
        )
        side, end = ("top", "上") if effect.end == "top" else ("the bottom", "下")
        action = Text(f"put {{}} on {side} of {place.en}{order.en}", f"{order.ja}{place.ja}の{end}に置く")
    return _handled(effect.cards, voice, effect.reveal, action)


def attaching(cards: What, voice: Voice) -> Text:
    """The verb: players move what is on the stage, send cheer, and attach the rest."""
    if isinstance(origin(cards), g.On):
        return Text("move", "付け替える")
    return Text("send", "送る") if groups.is_cheer(cards, voice) else Text("attach", "付ける")


def attach(effect: e.Attach, voice: Voice) -> Text:
    do, cards = attaching(effect.cards, voice), effect.cards
    picked = isinstance(effect.to, g.PickHolomem) or groups.is_single(effect.to)
    if effect.share == "each":
        to = groups.whole(effect.to, voice)
        each = f"each of {to.en.removeprefix('all ')}" if to.plural else to.en
        if not isinstance(cards, g.PickCards | g.Top | g.JoinedCards):
            cards = g.PickCards(cards)
        action = Text(f"{do.en} {{}} to {each}", f"{to.ja}にそれぞれ{do.ja}")
    elif effect.share == "spread":
        to = groups.whole(effect.to, voice) if picked else groups.members(effect.to, voice, "and")
        action = Text(f"{do.en} {{}} to {to.en}, divided in any way", f"{to.ja}に割り振って{do.ja}")
    else:
        to = groups.whole(effect.to if picked else g.PickHolomem(effect.to), voice)
        action = Text(f"{do.en} {{}} to {to.en}", f"{to.ja}に{do.ja}")
    if effect.at_most is not None:
        most = effect.at_most
        action = run_on(action, remark(f"at most {most} to a holomem", f"1人につき{most}枚まで"))
    return _handled(cards, voice, effect.reveal, action)


def look(effect: e.Look, voice: Voice) -> Text:
    action = Text("reveal {}", "公開する") if effect.reveal else Text("look at {}", "見る")
    if isinstance(effect.cards, g.Pile) and not effect.cards.where:
        pile = groups.zone_of(effect.cards.side, effect.cards.zone, voice)
        return Text(action.en.replace("{}", pile.en), f"{pile.ja}を{action.ja}")
    return _handled(effect.cards, voice, False, action)
