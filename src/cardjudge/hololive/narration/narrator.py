"""The listener that tells a whole game as steps. Set `game.tell = Narrator(Names(game))`, and read `log`."""

from typing import Any, Final

from cardjudge.hololive.narration import illegal_actions, reasons
from cardjudge.hololive.narration.abilities import Abilities
from cardjudge.hololive.narration.card_moves import CardMoves
from cardjudge.hololive.narration.damage import DamageNarrator
from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.names import listed, sentences
from cardjudge.hololive.narration.step_writer import Finding, Scope
from cardjudge.hololive.rules import layers, performance
from cardjudge.hololive.rules.frame import Bar, Frame
from cardjudge.hololive.text import terms
from cardjudge.kernel.text import Text

LOSSES: Final = {
    "redraws": (
        "6.2.1.9.1",
        Text("{player} has no Debut after six redraws", "{player}は6回引き直してもDebutがありません"),
    ),
    "deck": (
        "7.3.2.1",
        Text(
            "{player} has no card to draw in the draw step", "{player}は手札ステップに引くカードがありません"
        ),
    ),
    "life": ("11.2.1", Text("{player} has no life left", "{player}のライフが0枚です")),
    "stage": (
        "11.2.2",
        Text("{player} has no holomem on the stage", "{player}のステージにホロメンがいません"),
    ),
}
"""By `Game.ending`: the rule, and what has happened to the loser."""
_HEADED_STEPS: Final = {"main": "7.5.1", "performance": "7.6.2", "end": "7.7.1"}


class Narrator(Abilities, DamageNarrator, CardMoves):
    # Chapters 6 and 7

    def first_player_chosen(self, player: int) -> None:
        self.new_heading()
        text = Text("{player} goes first.", "{player}が先攻です。", player=self.names.player(player))
        self.say("setup", "6.2.1.5", text, player=player)
        self.nest()

    def redrew(self, player: int, revealed: list[int]) -> None:
        who, hand = self.names.player(player), self.game.players[player].hand
        if revealed:
            text = Text(
                "{player} has no Debut, shows the hand and redraws: {cards}.",
                "{player}は手札にDebutがないため、公開して引き直します：{cards}。",
            )
            self.say("redraw", "6.2.1.9", text(player=who, cards=self.names.cards(revealed)), player=player)
            return
        is_forced = self.names.sees(player) and all(self.game.cards[card].level != "debut" for card in hand)
        text = Text("{player} redraws.", "{player}は手札を引き直します。", player=who)
        self.say("redraw", "6.2.1.7", text, player=player, note=self.dispute("forced_redraw", is_forced))

    def turn_started(self) -> None:
        game = self.game
        self.new_heading()
        text = Text("Turn {n}: {player}'s turn begins.", "第{n}ターン：{player}のターンが始まります。")
        self.say(
            "turn",
            "7.1.1",
            text(n=game.turn, player=self.names.player(game.turn_player)),
            player=game.turn_player,
        )
        self.nest()

    def step_started(self) -> None:
        step, player = self.game.step, self.game.turn_player
        if step in _HEADED_STEPS:  # the others are short, and stay under the turn's heading
            self.new_heading()
            text = Text(
                "{step:^} begins.", "{step}に入ります。", step=self.names.owned(player, terms.STEPS[step])
            )
            self.say("step", _HEADED_STEPS[step], text, player=player, details={"step": step})
            self.nest()

    def step_skipped(self, step: str) -> None:
        self.log.depth = min(self.log.depth, step == "reset")
        text = Text(
            "This first turn has no {step}.",
            "最初のターンなので、{step}は行いません。",
            step=terms.STEPS[step],
        )
        self.say("step", "7.2.1" if step == "reset" else "7.6.1", text, player=self.game.turn_player)

    def center_stays_empty(self, rule: str) -> None:
        player = self.game.turn_player
        text = Text(
            "{player} has no back holomem to move to the center, so it stays empty.",
            "{player}にはセンターに移動できるバックホロメンがいないため、センターは空いたままです。",
        )
        self.say("no_center", rule, text(player=self.names.player(player)), player=player)

    def extra_turn_promised(self, frame: Frame) -> None:
        text = Text(
            "{player} will take another turn after this one.",
            "{player}はこのターンの後、もう1回ターンを行います。",
        )
        self.say("extra_turn", "5.26.1", text(player=self.names.player(frame.player)), frame)

    def lost(self, player: int, why: str) -> None:
        rule, cause = LOSSES[why]
        text = Text("{cause}, and loses.", "{cause}。{player}の敗北です。")
        who = self.names.player(player)
        text = text(cause=cause(player=who), player=who)
        if self.game.waiting and self.is_news("never resolve"):
            unplayed = Text(
                "The game ends at once, so what was waiting never resolves: {list}.",
                "ゲームはただちに終了するため、待機中の{list}は解決されません。",
            )
            text = sentences(text, unplayed(list=listed(map(self.names.ability, self.game.waiting))))
        self.say("lose", rule, text, player=player)

    # Chapters 8 and 9

    def action_begins(self, action: tuple[Any, ...]) -> None:
        self.new_heading()
        self.scopes.append(Scope("action", None))
        if action[0] not in ("collab", "baton_pass"):
            return  # the first thing that it does is its heading
        player, holomem = self.game.turn_player, self.game.holomem(action[1])
        who, center = self.names.holomem(holomem), self.game.players[player].center
        if action[0] == "collab":
            note = self.dispute("empty_deck_collab", not self.game.players[player].deck)
            text = Text("{who:^} collabs.", "{who}がコラボします。", who=who)
            self.say("collab", "8.4", text, None, holomem, player=player, note=note)
        elif center is not None:
            text = Text("{center:^} passes the baton to {who}.", "{center}が{who}にバトンタッチします。")
            self.say(
                "baton_pass",
                "8.7",
                text(center=self.names.holomem(center), who=who),
                None,
                holomem,
                player=player,
            )
        self.nest()

    def arts_begins(self, frame: Frame, again: bool) -> None:
        names, arts, target = self.names, frame.arts, frame.target
        assert arts is not None and frame.this is not None
        self.new_heading()
        self.scopes.append(Scope("arts", None, frame=frame))
        text = Text("{who:^} uses the Arts {arts} on {target}.", "{who}が{target}にアーツ{arts}を使います。")
        if again:
            text = Text(
                "{who:^} uses the Arts {arts} again, on {target}.",
                "{who}が{target}にアーツ{arts}をもう1回使います。",
            )
        if target is None:
            text = Text("{who:^} declares the Arts {arts}.", "{who}がアーツ{arts}を宣言します。")
        text = text(
            who=names.holomem(frame.this), arts=names.title(frame), target=target and names.holomem(target)
        )
        if again and target is not self.last_target:
            anew = Text(
                "It is played anew, so its target is chosen anew (12.3.3.2).",
                "改めてプレイするため、対象も選び直します（12.3.3.2）。",
            )
            text = sentences(text, anew)
        self.last_target = target
        if arts.paid_reach:  # the card's note is about this point, and says nothing to other uses
            is_bound = target is not None and performance.targets(frame)[target] is not None
            note = DISPUTES["paid_target"] if is_bound else None
        else:
            note = self.noted(frame.card, self.note_on_last_turn(frame))
        self.say("arts", "5.25.1" if again else "12.3.3", text, frame, target, note=note)
        self.nest()
        if target is None:
            text = Text(
                "It has no legal target, so it does nothing and does not count as used (Q44).",
                "対象にできるホロメンがいないため、何も起こらず、使ったことにもなりません（Q44）。",
            )
            self.findings.append(Finding(frame, "barred", "10.7.2.5.4", text))
            self.say("nothing", "10.7.2.5.4", text, frame)
            return
        self.findings.append(Finding(frame, "acted"))
        if not again:
            self._explain_cost(frame)
            if arts.arts.does or arts.arts.parts:
                self.quote(frame)

    def _explain_cost(self, frame: Frame) -> None:
        """Only where the cheer alone would not have paid the printed cost."""
        holomem, arts = frame.this, frame.arts
        assert holomem is not None and arts is not None
        cost = layers.arts_cost(self.game, holomem, arts, frame.card)
        supply = layers.cheer_for_arts(self.game, holomem)
        if sorted(cost) != sorted(arts.arts.cost) or len(supply) > len(holomem.cheer):
            self.say("cost", "12.3.3.1", reasons.cost_and_supply(self.names, frame), frame)

    def repeat_promised(self, frame: Frame) -> None:
        text = Text(
            "The Arts will be used again once nothing else is left to resolve.",
            "ほかに解決するものがなくなったら、アーツをもう1回使います。",
        )
        self.say("repeat", "5.25.1", text, frame)

    def repeat_dropped(self, frame: Frame, why: Bar) -> None:
        reason = Text(
            "Its target is gone, or it has no legal one.",
            "対象がいなくなったか、対象にできるホロメンがいません。",
        )
        if why != "no_target":
            reason = illegal_actions.to_arts(self.names, frame, why).text
        text = Text("{arts} is not used again. {reason}", "{arts}をもう1回使うことはできません。{reason}")
        self.say("repeat", "5.25.1", text(arts=self.names.title(frame), reason=reason), frame)
