"""Continuous effects, as predicates: "gets +1/+1 and has flying"."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.modify import Prototype, WholeText
from cardjudge.magic.model.settled_words import FaceDown, Flipped, Merge, TextBox, Values
from cardjudge.magic.model.traits import Name
from cardjudge.magic.text.conditions import Conditions
from cardjudge.magic.text.events import damage_kind
from cardjudge.magic.text.phrases import NOTHING, article, chained, in_a_row, listed, t
from cardjudge.magic.text.rule_changes import FILTERED_BY, FILTERED_OF, FILTERED_TO, LAWS
from cardjudge.magic.text.terms import term, type_line

_Template: TypeAlias = tuple[object, ...]
"""The English and the Japanese, and what fills them."""
_BECOMING: Final = (v.AddTypes, v.SetTypes, v.SetColors, v.AddColors, v.BecomeCopy, Values)
_LINKS: Final = (
    (FILTERED_BY, (" by {0}", "{0}によって")),
    (FILTERED_TO, (" to {0}", "{0}に")),
    (FILTERED_OF, (" of {0}", "{0}の")),
)
_UNTIL: Final = {
    v.Until.END_OF_TURN: Text("for the rest of the turn", "ターン終了時まで"),
    v.Until.END_OF_COMBAT: Text("for the rest of the combat", "戦闘終了時まで"),
    v.Until.YOUR_NEXT_TURN: Text("until your next turn begins", "あなたの次のターンまで"),
    v.Until.YOUR_NEXT_UPKEEP: Text("until your next upkeep", "あなたの次のアップキープまで"),
    v.Until.YOUR_NEXT_END_STEP: Text("until your next end step", "あなたの次の終了ステップまで"),
    v.Until.NEXT_END_STEP: Text("until the next end step", "次の終了ステップまで"),
    v.Until.END_OF_YOUR_NEXT_TURN: Text("through your next turn", "あなたの次のターンの終了時まで"),
    v.Until.ITS_NEXT_UNTAP: Text(
        "until its controller's next untap step", "コントローラーの次のアンタップ・ステップまで"
    ),
    v.Until.AFTER_ITS_NEXT_UNTAP: Text(
        "through its controller's next untap step", "コントローラーの次のアンタップ・ステップが終わるまで"
    ),
}


def _sorts(words: tuple[v.TypeWord, ...]) -> Text:
    """The sorts of type that setting these replaces."""
    sorts: list[Text] = []
    for word in words:
        if not isinstance(word, str):
            aspect = v.Aspect.LAND_TYPE if word.aspect is v.Aspect.BASIC_LAND_TYPE else word.aspect
            sorts.append(t("{0}s", "{0}", term(aspect)))
        elif word in v.CARD_TYPES:
            sorts.insert(0, t("card types", "カード・タイプ"))
        elif word not in v.SUPERTYPES:
            holder = min(v.holders_of(min(v.FAMILIES.get(word, (word,)))))
            ja = "土地" if holder == "Land" else f"{term(holder).ja}・"
            sorts.append(Text(f"{holder.lower()} types", f"{ja}タイプ"))
    return listed({each.en: each for each in sorts}.values())


class Effects(Conditions):
    def abilities(self, abilities: Iterable[v.Ability]) -> Text:
        """Keywords as they are, and other abilities in quotes."""
        raise NotImplementedError

    def lasting(self, text: Text, duration: v.Duration) -> Text:
        if duration is v.Until.FOREVER:
            return text
        if isinstance(duration, v.While):
            return t("{0} while {1}", "{1}間、{0}", text, self.condition(duration.condition))
        return t("{0} {1}", "{1}、{0}", text, _UNTIL[duration])

    def changes(
        self, modifications: Iterable[v.Modification], plural: bool = False, begins: bool = False
    ) -> Text:
        """With `begins`, as something that happens: "becomes" for "is", and "gains" for "has"."""
        clauses = []
        for change in modifications:
            en, ja, *parts = self._change(change, plural)
            if begins and isinstance(change, v.Grant):
                en, ja = "[gains|gain] {0}", "{0}を得る"
            elif begins and isinstance(change, v.SetPT):
                en = f"now {en}"
            elif begins and isinstance(change, _BECOMING):
                en = str(en).replace("[is|are] also", "also [is|are]").replace("[is|are]", "[becomes|become]")
            clauses.append(t(str(en), str(ja), *parts, plural=plural))
        return chained(clauses)

    def _types(self, words: tuple[v.TypeWord, ...], plural: bool) -> Text:
        """As a noun: "an Elf creature", "Swamps"."""
        plain = [word for word in words if isinstance(word, str) and word not in v.FAMILIES]
        rest = [
            term(word) if isinstance(word, str) else self.word(word) for word in words if word not in plain
        ]
        if not plain:
            return listed(rest)
        noun = self.noun(v.AllOf(tuple(map(v.Is, plain))), plural=plural)
        return listed((noun if plural else article(noun), *rest), " of ", "で、")

    def _change(self, change: v.Modification, plural: bool) -> _Template:
        match change:
            case v.Control(player):
                return "[is|are] controlled by {0}", "{0}にコントロールされる", self.ref(player)
            case v.ChangeWord(old, new):
                return (
                    '[reads|read] "{1}" for "{0}"',
                    "文章中の「{0}」が「{1}」になる",
                    self.word(old),
                    self.word(new),
                )
            case v.SetName(name):
                return "[is|are] named {0}", "名前が{0}になる", self.word(name)
            case v.CopyOfChosen():
                return "[is|are] a copy of what was chosen", "選ばれたもののコピーになる"
            case v.NoManaCost():
                return "[has|have] no mana cost", "マナ・コストを失う"
            case v.FullText(of, plus):
                more = t(", and {0}", "と{0}", self.abilities(plus)) if plus else NOTHING
                return "[has|have] the whole text of {0}{1}", "{0}の文章全体{1}を持つ", self.ref(of), more
            case v.BecomeCopy():
                return (
                    "[is|are] a copy of {0}{1}",
                    "{0}のコピー{1}になる",
                    self.ref(change.of),
                    self._copy_exceptions(change),
                )
            case v.Rule():
                return self._rule(change)
        return (
            self._size(change)
            or self._types_and_colors(change, plural)
            or self._abilities_changed(change)
            or self._settled_change(change)
        )

    def _size(self, change: v.Modification) -> _Template | None:
        match change:
            case v.ModifyPT(power, toughness):
                if isinstance(power, int) and isinstance(toughness, int):
                    minus = "-" if min(power, toughness) < 0 else "+"
                    shown = "/".join(f"{each:+}" if each else f"{minus}0" for each in (power, toughness))
                    return "[gets|get] {0}", "{0}の修整を受ける", shown
                if power == toughness and isinstance(power, v.Times) and power.factor == -1:
                    return (
                        "[gets|get] -N/-N (N is {0})",
                        "-N/-N（Nは{0}）の修整を受ける",
                        self.amount(power.amount),
                    )
                if power == toughness:
                    return (
                        "[gets|get] +N/+N (N is {0})",
                        "+N/+N（Nは{0}）の修整を受ける",
                        self.amount(power),
                    )
                return (
                    "[gets|get] +{0}/+{1}",
                    "+{0}/+{1}の修整を受ける",
                    self.count(power),
                    self.count(toughness),
                )
            case v.SetPT(base_power, base_toughness):
                if base_power is None or base_toughness is None:
                    stat = term("base toughness" if base_power is None else "base power")
                    return (
                        "[has|have] {0} {1}",
                        "{0}が{1}になる",
                        stat,
                        self.count(base_power or base_toughness or 0),
                    )
                if base_power == base_toughness and not isinstance(base_power, int):
                    return (
                        "[has|have] {0} as base power and toughness",
                        "基本のパワーとタフネスが{0}になる",
                        self.amount(base_power),
                    )
                if not all(isinstance(each, int | v.X) for each in (base_power, base_toughness)):
                    return (
                        "[has|have] {0} as base power, and {1} as base toughness",
                        "基本のパワーが{0}、基本のタフネスが{1}になる",
                        self.amount(base_power),
                        self.amount(base_toughness),
                    )
                return (
                    "[has|have] base power and toughness {0}/{1}",
                    "基本のパワーとタフネスが{0}/{1}になる",
                    self.count(base_power),
                    self.count(base_toughness),
                )
            case v.SwitchPT():
                return "[has|have] power and toughness switched", "パワーとタフネスが入れ替えられる"
        return None

    def _types_and_colors(self, change: v.Modification, plural: bool) -> _Template | None:
        match change:
            case v.AddTypes(types):
                return ("[is|are] also {0}", "他のタイプに加えて{0}になる", self._types(types, plural))
            case v.SetTypes(types):
                return (
                    "[is|are] {0} (losing [its|their] other {1})",
                    "他の{1}を失って{0}になる",
                    self._types(types, plural),
                    _sorts(types),
                )
            case v.RemoveTypes((v.Family.CREATURE,)):
                return "[has|have] no creature types", "すべてのクリーチャー・タイプを失う"
            case v.RemoveTypes((v.Family.LAND,)):
                return "[has|have] no land types", "すべての土地タイプを失う"
            case v.RemoveTypes(types):
                return "[is|are] no longer {0}", "{0}でなくなる", self._types(types, plural)
            case v.SetColors(colors):
                return (
                    "[is|are] {0}",
                    "{0}になる",
                    listed(map(self.word, colors)) if colors else term("colorless"),
                )
            case v.AddColors(colors):
                return "[is|are] also {0}", "他の色に加えて{0}になる", listed(map(self.word, colors))
        return None

    def _abilities_changed(self, change: v.Modification) -> _Template | None:
        match change:
            case v.Grant(abilities):
                return (
                    "[has|have] {0}",
                    "{0}を持つ",
                    self.abilities(abilities) if abilities else t("nothing more", "0個の能力"),
                )
            case v.GrantAbilitiesOf(of, kind, names):
                ja = {
                    "activated": "起動型能力",
                    "triggered": "誘発型能力",
                    "loyalty": "忠誠度能力",
                    "keyword": "キーワード能力",
                }[kind]
                which = t(" ({0})", "（{0}）", listed(map(term, names), ja="、")) if names else NOTHING
                return (
                    "[has|have] the {0} abilities{2} of {1}",
                    "{1}の{0}{2}を持つ",
                    Text(kind, ja),
                    self.ref(of),
                    which,
                )
            case v.LoseAllAbilities(except_mana):
                if except_mana:
                    return "[loses|lose] every ability but mana abilities", "マナ能力以外のすべての能力を失う"
                return "[loses|lose] every ability", "すべての能力を失う"
            case v.LoseThisAbility():
                return "[loses|lose] this ability", "この能力を失う"
            case v.Lose(abilities, for_good):
                if for_good:
                    return (
                        "[loses|lose] {0} and can't get it back",
                        "{0}を失い、それを持つことができない",
                        self.abilities(abilities),
                    )
                return "[loses|lose] {0}", "{0}を失う", self.abilities(abilities)
        return None

    def _settled_change(self, change: v.Modification) -> _Template:
        match change:
            case Values(face, True) if face.name:
                return "[is|are] a copy of {0}", "{0}のコピーになる", Name.of(face).text
            case Values(face):
                return (
                    "[is|are] this, as copiable values: {0}",
                    "コピー可能な値が{0}になる",
                    self.face(face, named=False),
                )
            case Flipped():
                return "[uses|use] the flipped half, if there is one", "反転後の特性があれば、それを用いる"
            case FaceDown(face):
                return (
                    "[is|are] face down: a nameless {0}",
                    "裏向きなので、名前のない{0}になる",
                    self.face(face),
                )
            case WholeText(face):
                return (
                    "[has|have] the whole text of {0}",
                    "{0}の文章全体を持つ",
                    Name.of(face).text,
                )
            case TextBox(origin):
                return "[has|have] the rules text of {0}", "文章欄が{0}のものになる", origin.text
            case Merge(face, over):
                name = Name.of(face).text
                if over:
                    return (
                        "[is|are] {0}, with the abilities of the cards beneath",
                        "下のカードの能力も持つ{0}になる",
                        name,
                    )
                return "also [has|have] the abilities of {0}", "{0}の能力も持つ", name
            case Prototype(cost, _, (power, toughness)):
                return (
                    "[is|are] a {1}/{2} prototype that costs {0}",
                    "コストが{0}で{1}/{2}の試作になる",
                    cost,
                    power,
                    toughness,
                )
        raise TypeError(change)

    def _copy_exceptions(self, copy: v.BecomeCopy) -> Text:
        kept = (
            (copy.keep_name, t("keeps its name", "元の名前を持つ")),
            (copy.keep_color, t("keeps its colour", "元の色を持つ")),
            (copy.keep_others, t("keeps its other abilities", "元の他の能力を持つ")),
            (copy.keep_ability, t("keeps this ability", "この能力を持つ")),
        )
        return self.exceptions(copy.exceptions, [text for wanted, text in kept if wanted])

    def exceptions(self, changes: tuple[v.Modification, ...], more: Iterable[Text] = ()) -> Text:
        clauses = [*([self.changes(changes)] if changes else []), *more]
        return t(" (but it {0})", "（ただし、{0}）", chained(clauses)) if clauses else NOTHING

    def _rule(self, rule: v.Rule) -> _Template:
        link = next((words for laws, words in _LINKS if rule.law in laws), (" {0}", "{0}を"))
        party = NOTHING if rule.filter is None else t(*link, self.one(rule.filter, t("one", "もの")))
        if rule.law in (v.Law.PREVENT_DAMAGE_TO, v.Law.PREVENT_DAMAGE_BY):
            amount = t("all", "すべて") if rule.amount is None else t("{0}", "{0}点", self.count(rule.amount))
        else:
            amount = t("any number", "何") if rule.amount is None else self.count(rule.amount)
        return *LAWS[rule.law], party, amount, damage_kind(rule.detail)

    def face(self, face: v.Face, named: bool = True) -> Text:
        """As a token is described: "1/1 white Creature — Soldier with flying"."""
        size = (
            NOTHING
            if face.power is None
            else t("{0}/{1}", "{0}/{1}の", self.count(face.power), self.count(face.toughness or 0))
        )
        colors = t("{0}", "{0}の", listed(map(self.word, face.colors)) if face.colors else term("colorless"))
        types = type_line(word if isinstance(word, str) else self.word(word).en for word in face.types)
        text = in_a_row((size, colors, types))
        if face.abilities:
            text = t("{0} with {1}", "{1}を持つ{0}", text, self.abilities(face.abilities))
        return (
            t("{0} named {1}", "{1}という名前の{0}", text, Name.of(face).text)
            if face.name and named
            else text
        )
