"""Whole abilities and cards."""

from cardjudge.hololive.text import parts, terms
from cardjudge.hololive.text.grammar import NOTHING, capital, in_a_row, listed
from cardjudge.hololive.text.voice import HOLDER, PLAIN, Voice
from cardjudge.hololive.vocabulary.abilities import Ability, Arts, HololiveCard, Triggered, WhenPlayed
from cardjudge.kernel.text import Text


def voice_of(ability: Ability | Arts | None) -> Voice:
    """How the text of this ability refers to itself."""
    if isinstance(ability, Arts):
        return Voice(in_arts=True, optional=ability.damage is None)
    if ability is None:
        return PLAIN
    if ability.kind == "support":
        return Voice(this=HOLDER)
    return Voice(optional=ability.kind in ("oshi_skill", "sp_oshi_skill"))


def describe_ability(ability: Ability | Arts) -> Text:
    """What it does, without its name or cost. An Arts that only deals its damage has no text."""
    voice = voice_of(ability)
    if not isinstance(ability, Arts):
        return parts.all_parts(ability.parts, voice)
    later = tuple(each for each in ability.parts if isinstance(parts.innermost(each), Triggered))
    first = tuple(each for each in ability.parts if each not in later)
    return parts.all_parts((*first, *([WhenPlayed(ability.does)] if ability.does else []), *later), voice)


def ability_kind(ability: Ability | Arts) -> Text:
    """Collab effect, gift, Arts."""
    return terms.ABILITY_KINDS["arts" if isinstance(ability, Arts) else ability.kind]


def ability_figures(ability: Ability | Arts) -> Text:
    """Its cost, and an Arts' damage and tokkou. Other abilities have none."""
    if not isinstance(ability, Arts):
        power = ability.holo_power
        return NOTHING if power is None else Text(f"{power} holo power", f"ホロパワー{power}")
    counts = [(terms.COLORS[color], ability.cost.count(color)) for color in dict.fromkeys(ability.cost)]
    cost = Text(
        " + ".join(f"{n} {color.en}" for color, n in counts) or "no cost",
        "＋".join(f"{color.ja}{n}" for color, n in counts) or "コストなし",
    )
    figures = [cost]
    if ability.damage is not None:
        figures.append(Text(f"{ability.damage} damage", f"ダメージ{ability.damage}"))
    if ability.tokkou is not None:
        color, bonus = terms.COLORS[ability.tokkou[0]], ability.tokkou[1]
        figures.append(Text(f"+{bonus} against {color.en}", f"{color.ja}特攻+{bonus}"))
    return Text(", ".join(each.en for each in figures), "、".join(each.ja for each in figures))


def ability_heading(ability: Ability | Arts, with_kind: bool = True) -> Text:
    """Its kind, name and figures."""
    kind, figures = ability_kind(ability) if with_kind else NOTHING, ability_figures(ability)
    name = NOTHING if ability.name is None else terms.ability_name(ability.name)
    heading = Text(f"{capital(kind.en)} {name.en}".strip(), kind.ja + name.ja)
    return Text(f"{heading.en} ({figures.en})", f"{heading.ja}（{figures.ja}）") if figures.ja else heading


def card_type(card: HololiveCard) -> Text:
    """1st Buzz holomem, LIMITED event."""
    kind = terms.KINDS[card.subtype or card.type]
    marks = [terms.LEVELS[card.level].en if card.level else "", "Buzz" if card.buzz else ""]
    before = " ".join(filter(None, [*marks, "LIMITED" if card.limited else ""]))
    return Text(f"{before} {kind.en}".lstrip(), before + kind.ja)


def card_colors(card: HololiveCard) -> Text:
    colors = [terms.COLORS[each] for each in card.colors] or [terms.COLORS["any"]]
    return Text(listed(colors, "and").en, "・".join(each.ja for each in colors))


def card_summary(card: HololiveCard) -> Text:
    """One line that tells it from its namesakes."""
    facts = [card_type(card)]
    if card.type != "support":
        facts.append(card_colors(card))
    if card.hp is not None:
        facts.append(Text(f"{card.hp} HP", f"HP{card.hp}"))
    if card.life is not None:
        facts.append(Text(f"{card.life} life", f"ライフ{card.life}"))
    return Text(", ".join(each.en for each in facts), "、".join(each.ja for each in facts))


def card_extra(card: HololiveCard) -> Text:
    """Its Extra (2.11), if it has one."""
    said = []
    if card.also_named:
        names = listed(map(terms.card_name, card.also_named), "and")
        said.append(Text(f"It also counts as {names.en}.", f"{names.ja}のカード名も持つ。"))
    if card.unlimited:
        said.append(Text("A deck may hold any number of it.", "デッキに入れられる枚数に制限がない。"))
    if card.life_lost != 1:
        lost = card.life_lost
        said.append(Text(f"When it is downed, you lose {lost} life.", f"ダウンするとライフが{lost}減る。"))
    if card.cannot_bloom:
        said.append(Text("It cannot Bloom.", "Bloomできない。"))
    return in_a_row(said)


def card_stats(card: HololiveCard) -> tuple[tuple[Text, Text], ...]:
    """(heading, value) for all that is printed outside its abilities."""
    stats = [(Text("Type", "種類"), card_type(card))]
    if card.type != "support":
        stats.append((Text("Colour", "色"), card_colors(card)))
    for heading, number in (
        (Text("HP", "HP"), card.hp),
        (Text("Life", "ライフ"), card.life),
        (Text("Baton pass", "バトンタッチ"), card.baton),
    ):
        if number is not None:
            stats.append((heading, Text(str(number), str(number))))
    if card.tags:
        tags = [terms.tag(each) for each in card.tags]
        stats.append((Text("Tags", "タグ"), Text(" ".join(t.en for t in tags), " ".join(t.ja for t in tags))))
    if (extra := card_extra(card)).ja:
        stats.append((Text("Extra", "エクストラ"), extra))
    return tuple(stats)


def describe_card(card: HololiveCard) -> Text:
    """The whole card, a line for each stat and ability."""
    lines = [Text(f"{card.name_en} ({card.number})", f"{card.name}（{card.number}）")]
    lines += [Text(f"{name.en}: {value.en}", f"{name.ja}：{value.ja}") for name, value in card_stats(card)]
    for ability in card.abilities:
        heading, text = ability_heading(ability), describe_ability(ability)
        lines.append(Text(f"{heading.en}: {text.en}", f"{heading.ja}：{text.ja}") if text.ja else heading)
    return Text("\n".join(each.en for each in lines), "\n".join(each.ja for each in lines))
