"""The telling of chapter 10: check timings, and abilities as they wait and resolve."""

from typing import Final

from cardjudge.hololive import text as describe
from cardjudge.hololive.narration import reasons
from cardjudge.hololive.narration.names import Later, listed, sentences
from cardjudge.hololive.narration.step_writer import Finding, Scope, StepWriter
from cardjudge.hololive.rules import feasibility, rule_processing, triggers
from cardjudge.hololive.rules.frame import Bar, Dice, Frame
from cardjudge.hololive.rules.state import Holomem, InForce
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.abilities import Ability, Triggered, While
from cardjudge.hololive.vocabulary.base import Condition, Effect, Number
from cardjudge.hololive.vocabulary.groups import Pile
from cardjudge.hololive.vocabulary.numbers import Happened
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

_SKILLS: Final = ("oshi_skill", "sp_oshi_skill")


def text_of(frame: Frame) -> Text:
    """What the clause at work says, or the whole card for a support that is being played."""
    ability, power = frame.ability, frame.power
    if power is not None:
        return Later(lambda: describe.describe_part(power.part, ability))
    return Later(lambda: describe.describe_ability(ability))


def _quoted(frame: Frame) -> Text:
    """`text_of`, with the conditions around the clause, or how long it lasts."""
    power = frame.power
    if frame.lasting is not None:
        return lasting_text(frame.lasting)
    if power is None or not power.conditions:
        return text_of(frame)
    part = power.part
    for condition in reversed(power.conditions):
        part = While(condition, (part,))
    return Later(lambda: describe.describe_part(part, power.ability))


def lasting_text(effect: InForce) -> Text:
    lasting = words.Lasting(effect.power.part, effect.until)  # type: ignore[arg-type]
    return Later(lambda: describe.describe_effects((lasting,), effect.power.ability))


class Abilities(StepWriter):
    # 10.6.3

    def check_begins(self, rule: str) -> None:
        is_due, waiting = rule_processing.is_due(self.game), self.game.waiting
        if not is_due and not waiting:  # most check timings are empty, and would drown the rest
            self.scopes.append(Scope("check", None))
            return
        self.phase = "10.6.3.1"
        text = Text("Check timing.", "チェックタイミング。")
        if waiting:
            text = sentences(text, self._queue())
        if waiting and is_due:
            text = sentences(text, Text("Rule processing comes first.", "先にルール処理を行います。"))
        self.say("check", "10.6.3", text, details={"called_by": rule})
        self.begin("check", rule)

    def ends(self) -> None:
        scope = self.scopes[-1]
        if scope.kind == "check" and scope.depth is not None and self.log.steps[-1].kind == "check":
            self.say("check", "10.6.3.4", Text("Nothing is due after all.", "行う処理はありません。"))
        super().ends()
        is_between = scope.kind == "ability" and self.scopes and self.scopes[-1].kind == "check"
        if is_between and self.game.waiting and rule_processing.is_due(self.game):
            again = Text(
                "Rule processing comes before the next ability.", "次の能力より先に、ルール処理を行います。"
            )
            self.say("check", "10.6.3.1", sentences(again, self._queue()))

    def _queue(self) -> Text:
        waiting = sorted(self.game.waiting, key=lambda frame: frame.player != self.game.turn_player)
        return Text("Waiting: {list}.", "待機中：{list}。", list=listed(map(self.names.ability, waiting)))

    def standby(self, frame: Frame) -> None:
        if self.game.step == "setup":
            return  # it is face down, and has no abilities (4.2.2.1)
        self.findings.append(Finding(frame, "waiting"))
        text = Text(
            "{ability:^} triggers, and waits for the next check timing.",
            "{ability}が誘発し、次のチェックタイミングまで待機します。",
        )
        if self.phase is not None:
            text = Text(
                "{ability:^} triggers, and waits for its turn in this check timing.",
                "{ability}が誘発し、このチェックタイミングの中で順番を待ちます。",
            )
        self.say("standby", "10.8.2", text(ability=self.names.ability(frame)), frame)

    def hand_over(self, player: int) -> str:
        """The check timing has come to this player's waiting abilities."""
        self.phase = "10.6.3.2" if player == self.game.turn_player else "10.6.3.3"
        return self.phase

    def _passed_up(self) -> None:
        if self.phase is not None and self.scopes[-1].kind == "check":
            self.phase = "10.6.3.1"

    def _takes_its_turn(self, frame: Frame) -> tuple[str, Text | None]:
        """The rule by which a waiting ability is next, and why others still wait."""
        others = [self.names.ability(each) for each in self.game.waiting if each.player != frame.player]
        rule = self.hand_over(frame.player)
        if not others:
            return rule, None
        why = Text(
            "The turn player's go first, so {others} must wait.",
            "ターンプレイヤーの能力が先なので、{others}は待機のままです。",
        )
        return rule, why(others=listed(others))

    # 10.7

    def ability_begins(self, frame: Frame) -> None:
        names, is_action, why = self.names, self.is_own_action, None
        self.findings.append(Finding(frame, "acted"))
        text = Text("{ability:^} resolves.", "{ability}を解決します。")
        if frame.is_support:
            rule, text = "8.6.1", Text("{player} plays {card}.", "{player}は{card}をプレイします。")
        elif is_action:
            rule = "8.5.1" if _skill_kind(frame) else "10.1.1.1"
            text = Text("{ability:^} is used.", "{ability}を使います。")
        elif self.scopes[-1].kind == "down":
            rule = "11.3.1.1"
        else:
            rule, why = self._takes_its_turn(frame)
        text = text(
            ability=names.ability(frame), player=names.player(frame.player), card=names.card(frame.card)
        )
        self._open("ability", rule, sentences(text, why), frame)
        if is_action:
            self.scopes[-1].depth = None

    def replacement_begins(self, frame: Frame) -> None:
        self.findings.append(Finding(frame, "acted"))
        text = Text(
            "{ability:^} applies on the spot, as a replacement effect.",
            "{ability}を、置換効果としてその場で適用します。",
            ability=self.names.ability(frame),
        )
        event = frame.event
        holder = event.holomem if event is not None and event.kind == "archive" else None
        note = self.dispute("left_behind", holder is not None and holder.gone and holder.downed)
        if isinstance(event, Dice):
            note = self.dispute("second_reroll", self.rerolls_of(event).count(frame.key) > 1)
        self._open("replace", "12.1.5.1" if _skill_kind(frame) else "10.11.1", text, frame, note)

    def _open(self, kind: str, rule: str, text: Text, frame: Frame, note: Text | None = None) -> None:
        skill = _skill_kind(frame)
        both = self.dispute("both_skills", skill is not None and self._used_other_skill(frame, skill))
        details = {"skill": skill, "turn": self.game.turn} if skill else {}
        note = self.noted(frame.card, note, both, self.note_on_last_turn(frame))
        self.say(kind, rule, text, frame, note=note, details=details)
        self.begin(kind, rule, frame)
        self.quote(frame)

    def note_on_last_turn(self, frame: Frame) -> Text | None:
        """For an ability that looks back past its player's own turn, and finds something there."""
        mine, theirs = self.game.players[frame.player], self.game.players[1 - frame.player]
        if frame.player != self.game.turn_player or mine.last_turn <= theirs.last_turn:
            return None
        finds_something = any(
            isinstance(each, Happened)
            and each.period == "opponents_last_turn"
            and triggers.times_happened(frame, each)
            for each in walk(frame.ability)
        )
        return self.dispute("last_turn_in_extra_turn", finds_something)

    def quote(self, frame: Frame) -> None:
        """The card's text, the first time that it matters."""
        if self.is_news((self.game.cards[frame.card].card.number, frame.name, frame.power)):
            self.say("text", "2.7.1", Text("Text: {text}", "テキスト：{text}", text=_quoted(frame)))

    def _used_other_skill(self, frame: Frame, skill: str) -> bool:
        if skill == "sp_oshi_skill":
            oshi = self.game.cards[frame.card].powers.values()
            used = [power for each in oshi for power in each if power.holo_power is not None]
            if any(self.game.used_this_turn.get(f"{frame.card}/{power.index}") for power in used):
                return True
        player = PLAYER_NAMES[frame.player]
        return any(
            step.details.get("turn") == self.game.turn and step.details.get("skill") not in (None, skill)
            for step in self.log.steps
            if step.player == player
        )

    def unusable(self, frame: Frame, why: str) -> None:
        rule, reason = reasons.to_using(self.names, frame, why)
        self.findings.append(Finding(frame, "barred", rule, reason))
        cost = getattr(frame.power and frame.power.part, "cost", ()) if why == "cost" else ()
        is_used_up = frame.lasting is not None and why == "limit"  # it has done its work, and is no news
        if not is_used_up and self._may_tell(frame, cost) and self.is_news((frame.key, why)):
            text = Text("{ability:^} cannot be used. {reason}", "{ability}は使えません。{reason}")
            self.say("unusable", rule, text(ability=self.names.ability(frame), reason=reason), frame)
        self._passed_up()

    def _may_tell(self, frame: Frame, undone: object) -> bool:
        """That something cannot be done may give away what is in a hand."""
        return self.names.sees(frame.player) or not any(
            isinstance(each, Pile) and each.zone == "hand" for each in walk(undone)
        )

    def dormant(self, frame: Frame, why: Bar) -> None:
        self.findings.append(Finding(frame, "dormant", "10.3.3", reasons.to_working(self.names, frame, why)))

    def declined(self, frame: Frame, effect: Effect | None) -> None:
        if effect is not None:
            return  # the decision says it
        is_triggered = frame.power is not None and isinstance(frame.power.part, Triggered)
        text = Text("{ability:^} is not used.", "{ability}は使いません。", ability=self.names.ability(frame))
        if frame.power is not None and frame.power.limit is not None:
            text = sentences(text, Text("That does not count against its limit.", "使用回数には数えません。"))
        self.say("declined", "10.8.3.1.1" if is_triggered else "10.2.1.3.2", text, frame)
        self._passed_up()

    def impossible(self, frame: Frame, effect: Effect, why: Bar | None) -> None:
        rule, text = reasons.to_doing(self.names, frame, effect, why)
        self.findings.append(Finding(frame, "cut", rule, text))
        if self._may_tell(frame, effect):
            is_disputed = self.names.sees(frame.player) and feasibility.meets_a_limit(frame, effect)
            self.say("nothing", rule, text, frame, note=self.dispute("attachment_limit", is_disputed))

    def tested(self, frame: Frame, condition: Condition, holds: bool) -> None:
        ability, doing = frame.ability, frame.doing
        text = Text('The condition "{what}" is met.', "条件「{what}」を満たします。")
        if not holds:
            text = Text('The condition "{what}" is not met.', "条件「{what}」を満たしません。")
        text = text(what=Later(lambda: describe.describe_condition(condition, ability)))
        if isinstance(doing, words.If) and reasons.has_option(doing.otherwise if holds else doing.then):
            self.findings.append(Finding(frame, "cut", "10.3.3", text))
        self.say("condition", "10.9.1", text, frame, details={"holds": holds})

    def chose(self, frame: Frame, holomem: list[Holomem]) -> None:
        if not holomem:
            self.say(
                "nothing", "10.7.2.3.4", Text("No holomem is chosen.", "選ぶホロメンはいません。"), frame
            )
        elif self.log.steps[-1].kind != "choice":
            text = Text("{player} chooses {who}.", "{player}は{who}を選びます。")
            who = listed(map(self.names.holomem, holomem))
            self.say("choose", "10.7.2.3", text(player=self.names.player(frame.player), who=who), frame)

    def declared(self, frame: Frame, number: int) -> None:
        if self.log.steps[-1].kind != "choice":
            text = Text("{player} declares {n}.", "{player}は{n}を宣言します。")
            self.say("choose", "10.7.2.2", text(player=self.names.player(frame.player), n=number), frame)

    def put_in_force(self, frame: Frame, effect: InForce) -> None:
        text = Text("An effect is now in force.", "継続する効果が発生します。")
        if effect.settled_who:
            text = Text("An effect is now in force on {who}.", "{who}に、継続する効果が発生します。")
        who = listed(self.names.holomem(self.game.holomem(each)) for each in effect.settled_who or ())
        text = text(who=who)
        if isinstance(getattr(effect.power.part, "amount", None), Number):
            text = sentences(
                text,
                Text("Its amount is fixed at {n:+}.", "数値は{n:+}で確定します。", n=effect.settled_amount),
            )
        details = {"effect": effect.serial, "reached": [each.id for each in frame.affected]}
        self.say("lasting", "10.2.1.2", text, frame, amount=effect.settled_amount, details=details)

    def expired(self, effects: list[InForce]) -> None:
        titles = {(each.card, each.power.ability.name): each for each in effects}.values()
        text = Text("The effects of {titles} end.", "{titles}の効果が終了します。")
        self.say(
            "expire", "7.7.4", text(titles=listed(reasons.title_of(self.names, each) for each in titles))
        )


def _skill_kind(frame: Frame) -> str | None:
    ability = frame.ability
    is_skill = frame.lasting is None and isinstance(ability, Ability) and ability.kind in _SKILLS
    return ability.kind if is_skill and isinstance(ability, Ability) else None
