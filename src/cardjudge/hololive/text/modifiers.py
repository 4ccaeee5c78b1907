"""Continuous effects as statements."""

from typing import Final

from cardjudge.hololive.text import filters, groups, numbers, terms
from cardjudge.hololive.text.grammar import NOTHING, Noun, a, plural_of, verb
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import modifiers as m
from cardjudge.hololive.vocabulary.base import Amount, Modifier, Who
from cardjudge.hololive.vocabulary.groups import That
from cardjudge.kernel.text import Text

_OF_ARTS: Final = {
    "free_arts": ("need", "no cheer", "はエールなしで使える"),
    "colorless_cost": (
        "need",
        "colourless cheer in place of every colour",
        "に必要なエールをすべて無色にする",
    ),
    "unreducible": ("deal", "damage that cannot be reduced", "のダメージは軽減されない"),
}
_OF_HOLOMEM: Final = {
    "all_colors": ("count", "as having every colour", "はすべての色を持つものとして扱う"),
    "immobile": ("be", "unable to baton pass, move or swap", "はバトンタッチも移動も交代もできない"),
    "stays_active": ("stay", "active in the reset step", "はリセットステップでお休みしない"),
    "stays_resting": ("stay", "resting in the reset step", "はリセットステップでアクティブにならない"),
}


def signed(amount: Amount) -> str:
    number = groups.shown(amount)
    return number if number.startswith("-") else f"+{number}"


def modifier(effect: Modifier, voice: Voice, time: Text = NOTHING) -> Text:
    """`time` is how long it lasts."""
    said = _statement(effect, voice)
    en = f"{said.en} {time.en}".rstrip().replace(" a turn this turn", " this turn")
    said = numbers.scaled(Text(en, said.ja), effect, voice)
    return Text(said.en, f"{time.ja}、{said.ja}") if time.ja else said


def _arts_of(who: Who, voice: Voice, name: str | None = None) -> Noun:
    if voice.in_arts and who == That("this") and name is None:
        return Noun("this Arts", "このアーツ")
    holomem = groups.whole(who, voice)
    title = NOTHING if name is None else terms.ability_name(name)
    arts = f"Arts {title.en}".rstrip()
    en = f"{holomem.en}'s {arts}" if isinstance(who, That) else f"the {arts} of {holomem.en}"
    return Noun(en, f"{holomem.ja}のアーツ{title.ja}", name is None)


def _does(subject: Noun, base: str, rest: str, ja: str) -> Text:
    return Text(f"{subject.en} {verb(base, subject.plural)} {rest}", subject.ja + ja)


def _more_cheer(amount: Amount, color: str) -> Text:
    number, name = groups.shown(amount), terms.COLORS[color]
    en = f"{number[1:]} less" if number.startswith("-") else f"{number} more"
    return Text(f"{en} {name.en} cheer", f"に必要な{name.ja}エールを{signed(amount)}する")


def _statement(effect: Modifier, voice: Voice) -> Text:
    match effect:
        case m.ArtsBonus(who, amount):
            if voice.in_arts and who == That("this"):
                return Text(f"this Arts gets {signed(amount)}", f"このアーツを{signed(amount)}する")
            return _does(
                groups.whole(who, voice), "get", f"Arts {signed(amount)}", f"のアーツを{signed(amount)}する"
            )
        case m.HpBonus(who, amount):
            return _does(
                groups.whole(who, voice), "get", f"HP {signed(amount)}", f"のHPを{signed(amount)}する"
            )
        case m.Tokkou(who, color, amount):
            name, bonus = terms.COLORS[color], signed(amount)
            return _does(
                _arts_of(who, voice), "get", f"{bonus} against {name.en}", f"は{name.ja}特攻{bonus}を得る"
            )
        case m.ArtsCost(who, amount, color, title):
            change = _more_cheer(amount, color)
            return _does(_arts_of(who, voice, title), "need", change.en, change.ja)
        case m.BatonCost(who, amount):
            change = _more_cheer(amount, "any")
            return _does(
                groups.whole(who, voice), "need", f"{change.en} to baton pass", f"のバトンタッチ{change.ja}"
            )
        case m.Status(who, "hp_fixed"):
            holomem = groups.whole(who, voice)
            en = f"your opponent's abilities cannot lower or change the HP of {holomem.en}"
            return Text(en, f"{holomem.ja}のHPは相手の能力で減らず、変動もしない")
        case m.Status(who, state):
            if state in _OF_ARTS:
                return _does(_arts_of(who, voice), *_OF_ARTS[state])
            return _does(groups.whole(who, voice), *_OF_HOLOMEM[state])
        case m.MayTarget(who, targets):
            arts, others = _arts_of(who, voice), groups.members(targets, voice)
            return Text(f"{arts.en} may also target {others.en}", f"{arts.ja}は{others.ja}も対象にできる")
        case m.MustTarget(who, targets):
            arts, others = _arts_of(who, voice), groups.members(targets, voice)
            return Text(f"{arts.en} can target only {others.en}", f"{arts.ja}は{others.ja}しか対象にできない")
        case m.ArtsHit(who, targets):
            others = groups.whole(targets, voice)
            en, ja = (
                f"damage to {others.en} instead of the target",
                f"のダメージは、対象のかわりに{others.ja}に与える",
            )
            return _does(_arts_of(who, voice), "deal", en, ja)
        case m.BorrowArts(who, lenders):
            user, others = groups.whole(who, voice), groups.whole(lenders, voice)
            return Text(
                f"{user.en} may use the Arts of {others.en}", f"{user.ja}は{others.ja}のアーツを使える"
            )
    return _permission(effect, voice)


def _permission(effect: Modifier, voice: Voice) -> Text:
    match effect:
        case m.CountsAsCheer(color):
            name = terms.COLORS[color]
            return Text(
                f"this card counts as a {name.en} cheer, only towards the cost of {voice.this.en}'s Arts",
                f"{voice.this.ja}のアーツのコストに限り、このカードを{name.ja}エールとして数える",
            )
        case m.AlsoColor(cards, color):
            name = terms.COLORS[color]
            return _does(
                groups.whole(cards, voice), "count", f"as {name.en} too", f"を{name.ja}エールとしても扱う"
            )
        case m.AttachLimit(who, subtype, count):
            holder, kind = groups.whole(who, voice), terms.KINDS[subtype]
            return Text(
                f"{holder.en} may have up to {count} {plural_of(kind.en)} with different names attached",
                f"{holder.ja}には、カード名の異なる{kind.ja}を{count}枚まで付けられる",
            )
        case m.MayBloom(who, into, waives):
            holomem, sort = groups.whole(who, voice), filters.sort_of(into, voice, "holomem")
            how = Text("whatever its Bloom level", "Bloomレベルを問わず")
            if waives == "once":
                how = Text("even if it has already Bloomed once this turn", "このターンにもう1回")
            return Text(
                f"{holomem.en} may Bloom into {a(sort.one)} from {voice.whose().en} hand {how.en}",
                f"{holomem.ja}は、{voice.whose().ja}手札の{sort.ja}に{how.ja}Bloomできる",
            )
        case m.SkillLimit(skill, times):
            name = terms.ability_name(skill)
            return Text(
                f"your oshi skill {name.en} may be used {times} times a turn",
                f"自分の推しスキル{name.ja}はターンに{times}回まで使える",
            )
        case m.SkillCost(skill, holo_power):
            name = terms.ability_name(skill)
            return Text(
                f"your oshi skill {name.en} costs {holo_power} holo power",
                f"自分の推しスキル{name.ja}のコストをホロパワー{holo_power}枚にする",
            )
        case m.LimitedAllowance(count):
            en = f"you may play up to {count} LIMITED support cards a turn"
            return Text(en, f"自分はLIMITEDのサポートカードをターンに{count}枚まで使える")
        case m.LifeShield():
            return Text(
                "your opponent's abilities cannot take your life", "相手の能力では自分のライフは減らない"
            )
    raise TypeError(effect)
