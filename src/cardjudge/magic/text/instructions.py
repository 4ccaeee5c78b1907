"""Instructions and costs, as sentences."""

from typing import Final

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.text.effects import Effects
from cardjudge.magic.text.events import event_clause
from cardjudge.magic.text.phrases import NOTHING, clause, either, in_a_row, listed, sentence, t
from cardjudge.magic.text.terms import counters_text, term

TOPICS: Final = {
    v.Topic.COST: Text("mana costs", "マナ・コスト"),
    v.Topic.MANA: Text("mana", "マナ"),
    v.Topic.TIMING: Text("when or from where cards are played", "カードを使えるタイミングや領域"),
    v.Topic.LAND_PLAYS: Text("playing lands", "土地のプレイ"),
    v.Topic.COUNTERING: Text("countering or copying spells", "呪文の打ち消しやコピー"),
    v.Topic.INFORMATION: Text("looking at cards", "カードを見ること"),
    v.Topic.DECK: Text("the deck or the start of the game", "デッキ構築やゲームの開始"),
}
_DESTINATIONS: Final = {
    v.Zone.BATTLEFIELD: ("put {0} onto the battlefield{1}", "{0}を{1}戦場に出す"),
    v.Zone.HAND: ("put {0} into its owner's hand{1}", "{0}を{1}オーナーの手札に加える"),
    v.Zone.GRAVEYARD: ("put {0} into its owner's graveyard{1}", "{0}を{1}オーナーの墓地に置く"),
    v.Zone.LIBRARY: (
        "put {0} on top of its owner's library{1}",
        "{0}を{1}オーナーのライブラリーの一番上に置く",
    ),
    v.Zone.EXILE: ("exile {0}{1}", "{0}を{1}追放する"),
    v.Zone.COMMAND: ("put {0} into the command zone{1}", "{0}を{1}統率領域に置く"),
}
_ON_OBJECTS: Final[dict[type, tuple[str, str]]] = {
    v.Regenerate: ("regenerate {0}", "{0}を再生する"),
    v.Sacrifice: ("sacrifice {0}", "{0}を生け贄に捧げる"),
    v.Discard: ("discard {0}", "{0}を捨てる"),
    v.Tap: ("tap {0}", "{0}をタップする"),
    v.Untap: ("untap {0}", "{0}をアンタップする"),
    v.PhaseOut: ("phase out {0}", "{0}をフェイズ・アウトさせる"),
    v.RemoveFromCombat: ("take {0} out of combat", "{0}を戦闘から取り除く"),
    v.Counter: ("counter {0}", "{0}を打ち消す"),
}
_BY_PLAYERS: Final[dict[type, tuple[str, str]]] = {
    v.Draw: ("{0} [draws|draw] {1} card{2}", "{0}はカードを{1}枚引く"),
    v.Mill: ("{0} [mills|mill] {1} card{2}", "{0}はカードを{1}枚切削する"),
    v.GainLife: ("{0} [gains|gain] {1} life", "{0}は{1}点のライフを得る"),
    v.LoseLife: ("{0} [loses|lose] {1} life", "{0}は{1}点のライフを失う"),
    v.SetLife: ("{0} [goes|go] to {1} life", "{0}のライフは{1}点になる"),
}
_TURNS: Final = {
    "transform": ("transform {0}", "{0}を変身させる"),
    "flip": ("flip {0}", "{0}を反転する"),
    "face up": ("turn {0} face up", "{0}を表向きにする"),
    "face down": ("turn {0} face down", "{0}を裏向きにする"),
}
_COUNTED_ACTS: Final = (
    *("scry", "surveil", "fateseal", "amass", "adapt", "monstrosity", "bolster", "earthbend", "waterbend"),
    *("blight", "endure", "incubate", "collect evidence"),
)


class Instructions(Effects):
    def script(self, script: v.Script) -> Text:
        sentences = [sentence(self.instruction(each)) for each in script]
        return in_a_row(sentences) if script else t("Nothing.", "何もしない。")

    def inline(self, script: v.Script) -> Text:
        """Several instructions as one clause."""
        clauses = [clause(self.instruction(each)) for each in script]
        return in_a_row(clauses, ", then ", "。その後、") if script else t("do nothing", "何もしない")

    def cost(self, cost: v.Script) -> Text:
        return in_a_row(map(self._one_cost, cost), ", ", "，")

    def _one_cost(self, cost: v.Instruction) -> Text:
        match cost:
            case v.PayMana(mana):
                return Text(mana, mana)
            case v.Tap(symbol=True):
                return Text("{T}", "{T}")
            case v.Untap(symbol=True):
                return Text("{Q}", "{Q}")
            case v.Loyalty(int(change)):
                return t("{0}", "{0}", f"{change:+}" if change else "0")
            case v.LoseLife(amount, v.You()):
                return t("pay {0} life", "{0}点のライフを支払う", self.count(amount))
        return self.instruction(cost)

    def _by(self, player: v.Ref, en: str, ja: str, *parts: object) -> Text:
        plural = self.is_plural(player)
        return t(en, ja, self.ref(player), *parts, plural=plural)

    def instruction(self, do: v.Instruction) -> Text:
        kinds = (self._lasting_effect, self._on_objects, self._damage, self._counters, self._of_players)
        return next(filter(None, (kind(do) for kind in kinds)), None) or self._flow(do)

    def _lasting_effect(self, do: v.Instruction) -> Text | None:
        match do:
            case v.Apply(to, (v.Control(player),), duration):
                taken = self._by(
                    player, "{0} [takes|take] control of {1}", "{0}は{1}のコントロールを得る", self.ref(to)
                )
                return self.lasting(taken, duration)
            case v.Apply(to, modifications, duration):
                plural = self.is_plural(to)
                text = t(
                    "{0} {1}", "{0}は{1}", self.ref(to), self.changes(modifications, plural, begins=True)
                )
                return self.lasting(text, duration)
            case v.ExchangeControl(what, duration):
                text = t("swap the controllers of {0}", "{0}のコントロールを交換する", self.ref(what))
                return self.lasting(text, duration)
            case v.ExchangeText(what, duration):
                text = t("swap the rules text of {0}", "{0}の文章欄を交換する", self.ref(what))
                return self.lasting(text, duration)
            case v.Mark(mark, what, this_turn):
                text = t('mark {0} "{1}"', "{0}を「{1}」の状態にする", self.ref(what), term(mark))
                return self.lasting(text, v.Until.END_OF_TURN if this_turn else v.Until.FOREVER)
            case v.ChangeText(what, aspects, duration):
                text = t(
                    "in the text of {0}, swap one {1} for another",
                    "{0}の文章中の{1}1種類を別のものに置き換える",
                    self.ref(what),
                    either(map(term, aspects)),
                )
                return self.lasting(text, duration)
        return None

    def _damage(self, do: v.Instruction) -> Text | None:
        match do:
            case v.DealDamage(amount, to, source, divided):
                if divided:
                    return self._by(
                        source,
                        "{0} [divides|divide] {1} damage among {2}",
                        "{0}は{2}に{1}点のダメージを割り振って与える",
                        self.count(amount),
                        self.ref(to),
                    )
                dealer, plural = self.ref(source), self.is_plural(source)
                return t(
                    "{0} [deals|deal] {1} damage to {2}",
                    "{0}は{2}に{1}点のダメージを与える",
                    dealer,
                    self.count(amount),
                    self.ref(to),
                    plural=plural,
                )
            case v.Fight(first, second):
                fighters = listed(map(self.ref, filter(None, (first, second))))
                return t("{0} fight", "{0}は格闘を行う", fighters)
            case v.PreventNext(amount, to):
                return t(
                    "shield {1} from the next {0} damage this turn",
                    "このターン、{1}への次のダメージを{0}点軽減する",
                    self.count(amount),
                    self.ref(to),
                )
        return None

    def _counters(self, do: v.Instruction) -> Text | None:
        match do:
            case v.PutCounters(kind, count, on, divided):
                parts = self._counted(kind, count), self.ref(on)
                if divided:
                    return t("divide {0} among {1}", "{1}に{0}を割り振って置く", *parts)
                return t("give {1} {0}", "{1}に{0}を置く", *parts)
            case v.RemoveCounters(which, number, on):
                counters = (
                    counters_text(which, t("all", "全")) if number is None else self._counted(which, number)
                )
                return t("take {0} from {1}", "{1}から{0}を取り除く", counters, self.ref(on))
            case v.CopyCounters(of, to):
                return t(
                    "give {1} the same counters as {0}",
                    "{0}と同じカウンターを{1}に置く",
                    self.ref(of),
                    self.ref(to),
                )
            case v.Loyalty(change):
                return t("change its loyalty by {0}", "忠誠度を{0}だけ変える", self.count(change))
        return None

    def _counted(self, kind: str | None, count: v.Amount) -> Text:
        return counters_text(kind, count if isinstance(count, int) else self.count(count))

    def _on_objects(self, do: v.Instruction) -> Text | None:
        match do:
            case v.Sacrifice(v.Pick(by=by, own=True) as pick) | v.Discard(
                v.Pick(by=by, own=True) as pick
            ) if by != v.You():
                return t("{0} must {1}", "{0}は{1}", self.ref(by), t(*_ON_OBJECTS[type(do)], self.ref(pick)))
            case v.Sacrifice(what, by) if by != v.You():
                return t("{0} must {1}", "{0}は{1}", self.ref(by), t(*_ON_OBJECTS[type(do)], self.ref(what)))
            case (
                v.Regenerate(what)
                | v.Sacrifice(what)
                | v.Discard(what)
                | v.Tap(what)
                | v.Untap(what)
                | v.PhaseOut(what)
                | v.RemoveFromCombat(what)
                | v.Counter(what)
            ):
                return t(*_ON_OBJECTS[type(do)], self.ref(what))
            case v.Destroy(what, can_regenerate):
                but = NOTHING if can_regenerate else t(", with no regeneration", "（再生できない）")
                return t("destroy {0}{1}", "{0}を破壊する{1}", self.ref(what), but)
            case v.Move():
                return self._move(do)
            case v.CreateToken():
                return self._token(do)
            case v.Manifest(what, cloak, player) if player != v.You():
                act = self.instruction(v.Manifest(what, cloak))
                return t("have {0} {1}", "{0}は{1}", self.ref(player), act)
            case v.Manifest(what, True):
                return t("cloak {0}", "{0}を偽装する", self.ref(what))
            case v.Manifest(what):
                return t("manifest {0}", "{0}を予示する", self.ref(what))
            case v.Reveal(what, manner):
                ja = {"reveal": "公開する", "look at": "見る", "choose": "選ぶ"}[manner]
                return t("{1} {0}", "{0}を{1}", self.ref(what), Text(manner, ja))
            case v.TapForPower(power):
                return t(
                    "tap other creatures of yours with at least {0} power in all",
                    "パワーの合計が{0}以上になるように自分の他のクリーチャーをタップする",
                    self.count(power),
                )
            case v.Attach(what, host):
                if host is None:
                    return t("unattach {0}", "{0}をはずす", self.ref(what))
                return t("attach {0} to {1}", "{0}を{1}につける", self.ref(what), self.ref(host))
            case v.Turn(what, how, becomes):
                text = t(*_TURNS[how], self.ref(what))
                return (
                    text if becomes is None else t("{0}, as a {1}", "{1}として{0}", text, self.face(becomes))
                )
        return None

    def _of_players(self, do: v.Instruction) -> Text | None:
        match do:
            case (
                v.Draw(count, player)
                | v.Mill(count, player)
                | v.GainLife(count, player)
                | v.LoseLife(count, player)
                | v.SetLife(count, player)
            ):
                return self._by(player, *_BY_PLAYERS[type(do)], self.count(count), "" if count == 1 else "s")
            case v.Act(name, amount, subject, detail):
                number = self.count(amount) if name in _COUNTED_ACTS or amount != 1 else NOTHING
                act = in_a_row((term(name), term(detail) if detail else NOTHING, number))
                if subject is None:
                    return t("{0}", "{0}を行う", act)
                return t("{0} with {1}", "{1}について{0}を行う", act, self.ref(subject))
            case v.Shuffle(player):
                return t("shuffle {0} library", "{0}ライブラリーを切り直す", self.owning(player))
            case v.EndGame(player, True):
                return self._by(player, "{0} [wins|win]", "{0}は勝利する")
            case v.EndGame(player):
                return self._by(player, "{0} [loses|lose] the game", "{0}は敗北する")
            case v.PayMana(mana):
                return t("pay {0}", "{0}を支払う", mana)
            case v.CreateEmblem(abilities, player):
                return self._by(
                    player,
                    "{0} [gets|get] an emblem that has {1}",
                    "{0}は{1}を持つ紋章を得る",
                    self.abilities(abilities),
                )
            case v.ExtraTurn(player):
                return self._by(
                    player,
                    "{0} [gets|get] one more turn, straight after this",
                    "{0}はこの後に追加のターンを得る",
                )
            case v.ExtraCombat():
                return t("add a combat phase to this turn", "このターンに戦闘フェイズを1つ追加する")
            case v.Let(amount):
                return t("let X be {0}", "Xを{0}とする", self.amount(amount))
            case v.Choose(aspect, options, excluding):
                what_ = (
                    either(term(str(each)) for each in options)
                    if 0 < len(options) < 7
                    else t("a {0}", "{0}1つ", term(aspect))
                )
                but = (
                    t(" other than {0}", "{0}以外の", either(map(term, excluding))) if excluding else NOTHING
                )
                return self._by(do.by, "{0} [chooses|choose] {1}{2}", "{0}は{2}{1}を選ぶ", what_, but)
            case v.Unchecked(topic):
                return t(
                    "something about {0}, which is not checked",
                    "{0}に関する処理（判定の対象外）",
                    TOPICS[topic],
                )
        return None

    def _flow(self, do: v.Instruction) -> Text:
        match do:
            case v.If(condition, then, otherwise):
                text = t("if {0}, {1}", "{0}なら、{1}", self.condition(condition), self.inline(then))
                return (
                    t("{0}. If not, {1}", "{0}。そうでないなら、{1}", text, self.inline(otherwise))
                    if otherwise
                    else text
                )
            case v.May():
                return self._may(do)
            case v.Modal(modes, least, most):
                number = (
                    self.count(most)
                    if least == most
                    else t("{0} to {1}", "{0}～{1}", self.count(least), self.count(most))
                )
                return t(
                    "choose {0} of these modes: {1}",
                    "以下のモードから{0}つを選ぶ：{1}",
                    number,
                    self._numbered(modes),
                )
            case v.Either(options, player):
                return self._by(
                    player,
                    "{0} [picks|pick] one: {1}",
                    "{0}は以下から1つを選ぶ：{1}",
                    self._numbered(options),
                )
            case v.ForEach(of, script):
                return t("for {0}, {1}", "{0}について、それぞれ{1}", self.ref(of), self.inline(script))
            case v.Repeat(times, script):
                return t("{0} times, {1}", "次を{0}回行う：{1}", self.count(times), self.inline(script))
            case v.RollDie(sides, table):
                rows = in_a_row(
                    t(" On {0} to {1}, {2}.", "{0}～{1}なら、{2}。", least, most, self.inline(row))
                    for least, most, row in table
                )
                return t("roll a die of {0} sides.{1}", "{0}面のサイコロを振る。{1}", sides, rows)
            case v.FlipCoin(heads, tails, False):
                return t(
                    "toss a coin. On heads, {0}. On tails, {1}",
                    "コインを投げる。表なら、{0}。裏なら、{1}",
                    self.inline(heads),
                    self.inline(tails),
                )
            case v.FlipCoin(win, lose):
                return t(
                    "toss a coin. On a win, {0}. On a loss, {1}",
                    "コインを投げる。勝ったら、{0}。負けたら、{1}",
                    self.inline(win),
                    self.inline(lose),
                )
            case v.Later(events, script, this_turn, repeats):
                when = listed((event_clause(self, each) for each in events), " or ", "か、")
                turn = t(" this turn", "このターン、") if this_turn else NOTHING
                parts = when, self.inline(script), turn
                if repeats:
                    return t("each time that {0}{2}, {1}", "{2}{0}たび、{1}", *parts)
                return t("the next time that {0}{2}, {1}", "{2}次に{0}とき、{1}", *parts)
            case v.Reflexive(script, condition):
                script = script if condition is None else (v.If(condition, script),)
                return t("this triggers: {0}", "次の能力が誘発する：{0}", self.inline(script))
        raise TypeError(do)

    def _numbered(self, scripts: tuple[v.Script, ...]) -> Text:
        options = []
        for number, script in enumerate(scripts, 1):
            known = set(self.introduced)
            options.append(t("({0}) {1}", "（{0}）{1}", number, self.inline(script)))
            self.introduced = known
        return in_a_row(options, "; ", "。")

    def _may(self, do: v.May) -> Text:
        paid = tuple(each for each in do.do if isinstance(each, v.LoseLife | v.PayMana))
        what = self.cost(paid) if paid == do.do else self.inline(do.do)
        if all(isinstance(each, v.PayMana) for each in do.do):
            what = t("pay {0}", "{0}を支払う", what)
        if do.must:
            text = t("if possible, {0}", "可能なら、{0}", what)
        else:
            text = self._by(do.player, "if {0} [wishes|wish], {1}", "{0}が望むなら、{1}", what)
        if do.then:
            text = t("{0}. If so, {1}", "{0}。そうしたなら、{1}", text, self.inline(do.then))
        return (
            t("{0}. If not, {1}", "{0}。そうしないなら、{1}", text, self.inline(do.otherwise))
            if do.otherwise
            else text
        )

    def _arriving(self, do: v.Move | v.CreateToken) -> list[Text]:
        return [
            t("tapped", "タップ状態で") if do.tapped else NOTHING,
            t("attacking", "攻撃している状態で") if do.attacking else NOTHING,
            t("attached to {0}", "{0}につけて", self.ref(do.attached_to)) if do.attached_to else NOTHING,
        ]

    def _move(self, do: v.Move) -> Text:
        what = self.ref(do.what)
        how = listed(
            (
                *self._arriving(do),
                t("transformed", "変身させた状態で") if do.transformed else NOTHING,
                t("face down", "裏向きで") if do.face_down else NOTHING,
                t("as a {0}", "{0}として", self.face(do.becomes)) if do.becomes else NOTHING,
                t("under {0} control", "{0}コントロール下で", self.owning(do.controller))
                if do.controller
                else NOTHING,
                *(t("with {0}", "{0}を置いて", self._counted(kind, n)) for kind, n in do.counters),
                t("until this leaves the battlefield", "これが戦場を離れるまで")
                if do.until_this_leaves
                else NOTHING,
            ),
            ja="、",
        )
        en, ja = _DESTINATIONS[do.to]
        if do.bottom:
            en, ja = en.replace("on top of", "under"), ja.replace("一番上", "一番下")
        text = t(en, ja, what, t(" {0}", "{0}", how) if how.en else NOTHING)
        return (
            t("{0}; it {1}", "{0}。それは{1}", text, self.changes(do.modifications))
            if do.modifications
            else text
        )

    def _token(self, do: v.CreateToken) -> Text:
        s = "" if do.count == 1 else "s"
        if isinstance(do.token, v.Face):
            token = t("token{1} ({0})", "トークン（{0}）", self.face(do.token), s)
        elif isinstance(do.token, str):
            token = t("{0} token{1}", "{0}・トークン", term(do.token), s)
        else:
            token = t("token{1} copying {0}", "{0}のコピーであるトークン", self.ref(do.token), s)
        how = listed(self._arriving(do), ja="、")
        parts = (
            self.count(do.count),
            token,
            self.exceptions(do.exceptions),
            t(", {0}", "{0}", how) if how.en else NOTHING,
        )
        return self._by(
            do.player, "{0} [creates|create] {1} {2}{3}{4}", "{0}は{2}{3}を{1}つ{4}生成する", *parts
        )
