"""Conditions, as clauses: "it is your turn"."""

import re

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.text.amounts import Amounts
from cardjudge.magic.text.noun_parts import OPS
from cardjudge.magic.text.nouns import flat, is_condition, is_noun
from cardjudge.magic.text.phrases import article, listed, t
from cardjudge.magic.text.terms import term


class Conditions(Amounts):
    def condition(self, test: v.Predicate) -> Text:
        match test:
            case v.AllOf(tests) if any(map(is_condition, tests)):
                return listed(map(self.condition, tests), ja="、かつ")
            case v.AnyOf(tests) if any(map(is_condition, tests)):
                return listed(map(self.condition, tests), " or ", "、または")
            case v.Exists(v.Each(inner, zone)):
                return t("there is {0}", "{0}がある", article(self.noun(inner, zone)))
            case v.Exists(ref):
                return t("{0} exists", "{0}がある", self.ref(ref))
            case v.Not(v.Exists(v.Each(inner, zone))):
                return t("there is no {0}", "{0}がない", self.noun(inner, zone))
            case v.Fits(ref, v.HasCounter() | v.HasKeyword() | v.Not(v.HasCounter()) | v.With() as inner):
                having = self._relative(inner)
                japanese = re.sub("の$", "である", having.ja)
                return t(
                    "{0} [has|have] {1}",
                    "{0}に{1}" if japanese.endswith(("置かれている", "置かれていない")) else "{0}が{1}",
                    self.ref(ref),
                    Text(having.en.removeprefix("with ").replace("any ", "a "), japanese),
                    plural=self.is_plural(ref),
                )
            case v.Fits(ref, inner):
                text = self._being("{0} [is|are] {1}", "{0}が{1}である", ref, inner)
                return Text(text.en, re.sub("(?<=[るつい])ものである$", "", text.ja))
            case v.Not(v.Fits(ref, inner)):
                return self._being("{0} [is|are] not {1}", "{0}が{1}でない", ref, inner)
            case v.Compare(v.Paid(keyword), ">=", 1):
                return t("its {0} cost was paid", "{0}・コストが支払われていた", term(keyword))
            case v.Compare(left, op, right):
                return t("{0} is {1}", "{0}が{1}である", self.amount(left), t(*OPS[op], self.amount(right)))
            case v.TurnOf(player):
                return t("it is {0} turn", "{0}ターンである", self.owning(player))
            case v.During(part):
                return t("it is a {0}" if part[0] in "mc" else "it is an {0}", "{0}中である", term(part))
            case v.ChoiceIs(word):
                return t('"{0}" was chosen', "「{0}」が選ばれていた", word)
            case v.Not(inner) if is_condition(inner):
                return t("it is not so that {0}", "「{0}」でない", self.condition(inner))
        return t("it is {0}", "それが{0}である", self._quality(test))

    def _being(self, en: str, ja: str, ref: v.Ref, test: v.Predicate) -> Text:
        return t(en, ja, self.ref(ref), self._quality(test), plural=self.is_plural(ref))

    def _quality(self, test: v.Predicate) -> Text:
        tests = flat(test)
        if any(map(is_noun, tests)) or len(tests) != 1:
            return self.one(test)
        word = self._adjective(test) or self._relative(test)
        english = word.en if not word.en.startswith(("with", "that", "such")) else f"one {word.en}"
        return Text(english, word.ja.removesuffix("の") if word.ja.endswith("の") else word.ja + "もの")
