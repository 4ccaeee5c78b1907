"""Numbers that are read from the game: "the number of lands that you control"."""

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.text.events import event_clause
from cardjudge.magic.text.phrases import either, in_a_row, listed, t
from cardjudge.magic.text.references import References
from cardjudge.magic.text.terms import counter_kind, term


class Amounts(References):
    def things(self, ref: v.Ref) -> Text:
        """As what is counted: "creatures that you control"."""
        return self.noun(ref.filter, ref.zone, plural=True) if isinstance(ref, v.Each) else self.ref(ref)

    def amount(self, amount: v.Amount) -> Text:
        match amount:
            case int():
                return Text(str(amount), str(amount))
            case v.X():
                return t("X", "X")
            case v.ThatMuch():
                return t("that amount", "その値")
            case v.Sum(amounts):
                return in_a_row(map(self.amount, amounts), " plus ", "＋")
            case v.Times(-1, inner):
                return t("minus {0}", "マイナス{0}", self.amount(inner))
            case v.Times(factor, inner):
                return t("{0} times {1}", "{1}の{0}倍", self.amount(factor), self.amount(inner))
            case v.Divided(inner, by, round_up):
                way = t("up", "切り上げ") if round_up else t("down", "切り捨て")
                return t("{0} divided by {1}, rounded {2}", "{0}÷{1}（端数{2}）", self.amount(inner), by, way)
            case v.Depending(condition, then, otherwise):
                parts = self.condition(condition), self.amount(then), self.amount(otherwise)
                return t("{1} if {0}, or else {2}", "{0}なら{1}、そうでなければ{2}", *parts)
            case v.Chosen():
                return self.ref(amount)
        return self._counted_from_game(amount)

    def _counted_from_game(self, amount: v.Amount) -> Text:
        match amount:
            case v.Paid(keyword):
                return t(
                    "the number of times its {0} cost was paid", "{0}・コストを支払った回数", term(keyword)
                )
            case v.Count(ref):
                return t("the number of {0}", "{0}の数", self.things(ref))
            case v.StatOf(stat, ref, take):
                if take == "total" and not isinstance(ref, v.Each):
                    return t("{1} {0}", "{1}{0}", term(stat), self.owning(ref))
                ja = {"total": "合計", "greatest": "最大値", "least": "最小値"}[take]
                return t("the {2} {0} of {1}", "{1}の{0}の{2}", term(stat), self.things(ref), Text(take, ja))
            case v.CountersOn(kind, ref):
                return t(
                    "the number of {0}counters on {1}",
                    "{1}の{0}カウンターの数",
                    counter_kind(kind),
                    self.things(ref),
                )
            case v.Distinct(aspect, ref):
                return t(
                    "the number of different {0}s among {1}",
                    "{1}の中の{0}の種類数",
                    term(aspect),
                    self.things(ref),
                )
            case v.Symbols(colors, ref) if ref == v.Each(v.YOURS):
                return t("your devotion to {0}", "あなたの{0}への信心", listed(map(self.word, colors)))
            case v.Symbols(colors, ref):
                return t(
                    "the number of {0} symbols in the costs of {1}",
                    "{1}のマナ・コストに含まれる{0}のシンボルの数",
                    either(map(self.word, colors)),
                    self.things(ref),
                )
            case v.Depth(test, of):
                return t(
                    "as many as it takes to reach {0} in {1} library",
                    "{1}ライブラリーで最初の{0}までの枚数",
                    self.one(test),
                    self.owning(of),
                )
            case v.Mutations():
                return t("the number of times that this has mutated", "これが変容した回数")
            case v.Resolutions():
                return t(
                    "the number of times this turn that this ability has resolved",
                    "このターンにこの能力が解決された回数",
                )
            case v.Happened(event, total, last_turn):
                when = t("last turn", "直前のターン") if last_turn else t("this turn", "このターン")
                en, ja = (
                    ("the total amount {1} of this: {0}", "{1}に「{0}」の総量")
                    if total
                    else ("the number of times {1} that {0}", "{1}に「{0}」が起きた回数")
                )
                return t(en, ja, event_clause(self, event), when)
        raise TypeError(amount)

    def count(self, amount: v.Amount) -> Text:
        """An amount that stands before a noun."""
        text = self.amount(amount)
        return text if isinstance(amount, int | v.X) else t("({0})", "（{0}）", text)
