"""The telling of damage, healing, dice and life, and of the downs that come of them."""

from typing import Any

from cardjudge.hololive.narration.names import listed, sentences
from cardjudge.hololive.narration.step_writer import StepWriter
from cardjudge.hololive.rules import layers, powers, rule_processing, triggers
from cardjudge.hololive.rules.frame import Dice, Frame, Occurrence
from cardjudge.hololive.rules.state import Holomem, InForce
from cardjudge.hololive.vocabulary.abilities import Replacement
from cardjudge.hololive.vocabulary.effects import ChangeDamage
from cardjudge.hololive.vocabulary.groups import Stage
from cardjudge.kernel.text import Text, joined

Term = tuple[int, Text]
"""One part of a sum, and where it comes from."""


class DamageNarrator(StepWriter):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._arts_sum: list[Term] = []
        self._has_tokkou = False
        self._tokkou_follows_text = False
        self._bonus_point: str | None = None
        self._were_due: list[Holomem] = []
        self._changes: dict[Occurrence, list[Term]] = {}
        self._mixed_blows: set[int] = set()
        self._thrown: list[int] = []

    def hp_left(self, holomem: Holomem) -> Text:
        hp = layers.hp(self.game, holomem)
        return Text("{left} of {hp} HP left", "残りHP {left}／{hp}", left=max(0, hp - holomem.damage), hp=hp)

    # Damage

    def boosted(self, frame: Frame, amount: int) -> None:
        if amount:
            text = Text("This Arts gets {n:+}.", "このアーツを{n:+}します。", n=amount)
            self.say("boost", "12.3.4.2", text, frame, amount=amount)

    def arts_summed(self, frame: Frame, tokkou: int, bonuses: list[tuple[Frame, int]]) -> None:
        assert frame.arts is not None
        others = [
            (frame.boost, Text("from its text", "テキスト")),
            (tokkou, Text("tokkou", "特攻")),
            *((amount, self.names.title(effect)) for effect, amount in bonuses),
        ]
        self._arts_sum = [(frame.arts.damage, Text("base", "基本値")), *(term for term in others if term[0])]
        self._has_tokkou = bool(tokkou or frame.arts.arts.tokkou)
        self._tokkou_follows_text = bool(tokkou and frame.arts.arts.does)
        self._bonus_point = self._changed_hands(frame, [effect.lasting for effect, _ in bonuses])

    def _changed_hands(self, arts: Frame, applied: list[InForce | None]) -> str | None:
        """The dispute, if a lasting bonus has come to the Arts' user or left it since it was made."""
        user, game = arts.this, self.game
        assert user is not None
        for effect in game.in_force:
            who = effect.power.who
            if effect.power.word != "ArtsBonus" or not isinstance(who, Stage) or user.id > effect.serial:
                continue
            has_moved = bool(who.at) and game.since.get(user.top, 0) > effect.serial
            told = (s.details for s in reversed(self.log.steps) if s.details.get("effect") == effect.serial)
            reached = next(told, {}).get("reached")
            if isinstance(reached, list):
                is_changed = (effect in applied) != (user.id in reached)
            else:  # it was made before the situation starts
                is_changed = effect in applied and has_moved and user.bloomed_on != game.turn
            if is_changed:
                return "bonus_by_position" if has_moved else "bonus_by_description"
        return None

    def damage_changed(self, frame: Frame, hit: Occurrence, by: int) -> None:
        assert hit.holomem is not None
        text = Text("The damage goes to {who} instead.", "ダメージは、かわりに{who}が受けます。")
        if by:
            self._changes.setdefault(hit, []).append((by, self.names.title(frame)))
            text = Text(
                "The damage to {who} goes from {before} to {after}.",
                "{who}へのダメージが{before}から{after}になります。",
            )
        text = text(who=self.names.holomem(hit.holomem), before=hit.amount - by, after=hit.amount)
        if not by and not hit.special and self._has_tokkou:
            settled = Text(
                "Tokkou was settled by the colour of the Arts' target, and stays as it is (12.3.4.3).",
                "特攻はアーツの対象の色で判定済みのため、変わりません（12.3.4.3）。",
            )
            text = sentences(text, settled)
        self.say("damage_change", "5.22.3" if by < 0 else "10.11.1", text, frame, hit.holomem, amount=by)

    def damaged(self, source: Frame, hit: Occurrence, original: int) -> None:
        holomem = hit.holomem
        assert holomem is not None
        parts = [(original, Text("base", "元の値"))] if hit.special else self._arts_sum
        parts = parts + self._changes.pop(hit, [])
        text = Text("{who:^} takes {n} {sort}{sum}, and has {hp}.", "{who}に{sort}{n}{sum}。{hp}。")
        if hit.amount <= 0:
            text = Text("{who:^} takes no {sort}{sum}.", "{who}は{sort}を受けません{sum}。")
        text = text(
            who=self.names.holomem(holomem),
            n=hit.amount,
            sort=Text("special damage", "特殊ダメージ")
            if hit.special
            else Text("Arts damage", "アーツダメージ"),
            sum=_sum(parts),
            hp=self.hp_left(holomem),
        )
        details = {"sum": [{"amount": n, "from": why} for n, why in parts], "special": hit.special}
        if hit.amount <= 0:
            note = self.dispute("reduced_to_nothing", original > 0 and _could_be_raised(source, hit))
            self.say("no_damage", "1.3.2.2", text, source, holomem, note=note, details=details)
            return
        if holomem.cause is not None and holomem.cause.no_life != hit.no_life:
            self._mixed_blows.add(holomem.id)
        if holomem.cause is hit and self.is_news("downs wait"):
            text = sentences(
                text, Text("It is not downed until rule processing.", "ダウンするのはルール処理の時です。")
            )
        note = self.dispute(self._bonus_point) if self._bonus_point and not hit.special else None
        note = note or self.dispute("tokkou", self._tokkou_follows_text and not hit.special)
        rule = "5.22.1" if hit.special else "12.3.4.5"
        self.say("damage", rule, text, source, holomem, amount=hit.amount, note=note, details=details)

    def healed(self, frame: Frame, holomem: Holomem, amount: int) -> None:
        who = self.names.holomem(holomem)
        if amount <= 0:
            text = Text("{who:^} has no damage to heal.", "{who}には、回復するダメージがありません。")
            if holomem.damage:
                text = Text(
                    "The amount is 0, so {who} recovers no HP.", "回復量が0のため、{who}のHPは回復しません。"
                )
            self.say("no_heal", "5.23.1.1", text(who=who), frame, holomem)
            return
        text = Text("{who:^} recovers {n} HP, and has {hp}.", "{who}のHPが{n}回復します。{hp}。")
        self.say(
            "heal", "5.23.1", text(who=who, n=amount, hp=self.hp_left(holomem)), frame, holomem, amount=amount
        )

    def hp_set(self, frame: Frame, holomem: Holomem) -> None:
        text = Text(
            "{who:^} now has {hp}. This is neither damage nor healing.",
            "{who}は{hp}になります。これはダメージでも回復でもありません。",
        )
        self.say(
            "set_hp",
            "4.4.5.4",
            text(who=self.names.holomem(holomem), hp=self.hp_left(holomem)),
            frame,
            holomem,
        )

    def struck_down(self, frame: Frame, holomem: Holomem) -> None:
        text = Text(
            "{who:^} will be downed at the next rule processing, whatever its HP.",
            "{who}はダウン状態になり、HPに関係なく次のルール処理でダウンします。",
        )
        self.say("struck_down", "5.4.1", text(who=self.names.holomem(holomem)), frame, holomem)

    # Chance

    def dice_thrown(self, frame: Frame, values: list[int]) -> None:
        self._thrown = values
        if "replace roll" in self.game.words:  # otherwise the settled roll says it all
            text = Text("The throw shows {faces}.", "出た目は{faces}です。", faces=listed(values))
            self.say("throw", "5.24.1", text, frame, details={"dice": values})

    def dice_settled(self, frame: Frame, values: list[int]) -> None:
        events = (each.frame.event for each in reversed(self.findings))
        dice = next((each for each in events if isinstance(each, Dice) and each.values is values), None)
        declared = {index for indexes, _ in (dice.declared if dice else ()) for index in indexes}
        for index, (thrown, value) in enumerate(zip(self._thrown, values, strict=True)):
            rule, text = (
                "5.24.4",
                Text(
                    "{player}'s roll of {thrown} counts as {n}.",
                    "{player}のサイコロの目{thrown}を{n}として扱います。",
                ),
            )
            note = None
            if dice is not None and index in declared:
                note = self.dispute("declared_and_rerolled", bool(self.rerolls_of(dice)))
                text = Text(
                    "{player}'s die counts as {n}, whatever it shows.",
                    "{player}のサイコロは、出た目にかかわらず{n}として扱います。",
                )
            elif thrown == value:
                rule, text = "5.24.1", Text("{player} rolls {n}.", "{player}のサイコロの目は{n}です。")
            text = text(player=self.names.player(frame.player), n=value, thrown=thrown)
            self.say("roll", rule, text, frame, amount=value, note=note)

    def hand_game_played(self, frame: Frame, won: bool) -> None:
        winner = self.names.player(frame.player if won else 1 - frame.player)
        text = Text(
            "{winner} wins at rock paper scissors.", "じゃんけんは{winner}の勝ちです。", winner=winner
        )
        self.say("rock_paper_scissors", "10.9.1", text, frame)

    # Life and downs

    def life_damaged(self, frame: Frame, player: int, amount: int) -> None:
        rule = "3.2.1"
        text = Text(
            "{player} is to lose {n} life, at the next rule processing.",
            "{player}はライフダメージを{n}受けます。ライフが減るのは次のルール処理の時です。",
        )
        if not amount and (shields := layers.for_player(self.game, "LifeShield", player)):
            rule = "1.3.3"
            text = Text(
                "{effect:^} keeps {player} from losing life.",
                "{player}のライフは、{effect}により減りません。",
            )
            text = text(effect=self.names.ability(shields[0]))
        self.say("life_damage", rule, text(player=self.names.player(player), n=amount), frame, amount=amount)

    def life_saved(self, frame: Frame, amount: int) -> None:
        text = Text(
            "This down will cost {n} less life.", "このダウンで減るライフが{n}少なくなります。", n=amount
        )
        self.say("life_saved", "11.3.1.2", text, frame, amount=amount)

    def down_begins(self, down: Occurrence, abilities: list[Frame]) -> None:
        holomem = down.holomem
        assert holomem is not None
        hp = layers.hp(self.game, holomem)
        text = Text(
            "Down processing for {who}, which an effect has downed.",
            "効果でダウン状態になった{who}のダウン処理を行います。",
        )
        if holomem.damage >= hp:
            text = Text(
                "Down processing for {who}: its {damage} damage has reached its {hp} HP.",
                "{who}のダメージ（{damage}）がHP（{hp}）以上のため、ダウン処理を行います。",
            )
        text = text(who=self.names.holomem(holomem), damage=holomem.damage, hp=hp)
        if abilities:
            first = Text(
                "The on-down abilities come first, while it is still on the stage: {abilities}.",
                "ステージにいるうちに、まずダウン時の能力を実行します：{abilities}。",
            )
            text = sentences(text, first(abilities=listed(map(self.names.ability, abilities))))
        note = self.dispute("on_down", bool(abilities))
        self._were_due = self._due_to_be_downed()
        self.say("down_processing", "11.3.1", text, None, holomem, player=holomem.owner, note=note)
        self.begin("down")

    def _due_to_be_downed(self) -> list[Holomem]:
        return [h for each in self.game.players for h in each.stage if rule_processing.is_down(self.game, h)]

    def downed(self, down: Occurrence) -> None:
        holomem, game = down.holomem, self.game
        assert holomem is not None
        text = Text(
            "{who:^} is downed, but has already left the stage.",
            "{who}はダウンしましたが、すでにステージを離れています。",
        )
        if game.locate(holomem.top)[0] == "archive":
            text = Text("{who:^} is downed and archived.", "{who}がダウンし、アーカイブされます。")
        cost = Text("{player} is to lose {n} life.", "{player}はライフダメージを{n}受けます。")
        if down.no_life:
            cost = Text(
                "What downed it says that no life is lost.", "ダウンさせた効果により、ライフは減りません。"
            )
        elif not down.amount:
            cost = Text("No life is lost.", "ライフは減りません。")
        text = sentences(
            text(who=self.names.holomem(holomem)), cost(player=self.names.player(down.player), n=down.amount)
        )
        due = self._due_to_be_downed()
        notes = [
            self.dispute("two_downs", bool(due) and down.amount > 0),
            self.dispute("saved_between_downs", any(not h.gone and h not in due for h in self._were_due)),
            self.dispute("first_to_down", holomem.id in self._mixed_blows),
        ]
        self._mixed_blows.discard(holomem.id)
        note = sentences(*notes) if any(notes) else None
        number = holomem.printed.card.number
        details = {"life": down.amount}
        self.say(
            "down",
            "11.3.1.2",
            text,
            None,
            holomem,
            player=down.player,
            card=number,
            note=note,
            details=details,
        )


def _sum(parts: list[Term]) -> Text:
    """ " (50 base + 20 Stone Axe)", or nothing if there is only one part."""
    if len(parts) == 1:
        return Text("", "")
    said = [
        Text(
            "{sign}{n} {why}",
            "{sign}{why}{n}",
            sign="" if not index else Text(" + ", "＋") if amount > 0 else Text(" − ", "－"),
            n=abs(amount),
            why=why,
        )
        for index, (amount, why) in enumerate(parts)
    ]
    return Text(" ({sum})", "（{sum}）", sum=joined(said, "", ""))


def _could_be_raised(source: Frame, hit: Occurrence) -> bool:
    return any(
        frame.power is not None
        and isinstance(part := frame.power.part, Replacement)
        and any(isinstance(each, ChangeDamage) and each.amount > 0 for each in part.does)
        and triggers.fits(frame, part.on, hit)
        for frame in powers.present(source.game, "replace damage")
    )
