"""From an entry of `do` to an action of the rules, or to the reason why it is illegal."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from cardjudge.hololive import text as describe
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.narration import illegal_actions
from cardjudge.hololive.narration.names import sentences
from cardjudge.hololive.narration.prompts import ability_words, card_words
from cardjudge.hololive.rules import layers, main_step, performance, restrictions
from cardjudge.hololive.rules.frame import Asking, Frame, ask_holomem
from cardjudge.hololive.rules.main_step import Action
from cardjudge.hololive.rules.state import Holomem
from cardjudge.hololive.situations.actions import WrittenAction
from cardjudge.hololive.situations.keys import SKILL_WORDS
from cardjudge.hololive.situations.labels import Labels
from cardjudge.hololive.vocabulary.abilities import Ability, Arts
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text, joined

T = TypeVar("T")
NO_FIRST_PERFORMANCE = Illegal(
    "7.6.1",
    Text(
        "The first player's first turn has no performance step.",
        "先攻の最初のターンには、パフォーマンスステップがありません。",
    ),
)
_FROM_HAND = {"place": "8.2.1", "bloom": "8.3.3", "support": "8.6.1"}


class ActionFinder:
    def __init__(self, labels: Labels, catalogue: Catalogue) -> None:
        self.names = labels
        self.game = labels.game
        self.catalogue = catalogue
        self.player = labels.game.turn_player
        self.zones = labels.game.players[self.player]

    def action(self, written: WrittenAction) -> Flow[Action]:
        """An Arts needs the performance step to have begun. A missing `onto` is the player's decision."""
        if written.verb == "arts":
            return self._arts(written)
        if self.game.step != "main":
            text = Text(
                "This is a main-step action, and the turn is already in its performance step.",
                "メインステップのアクションですが、すでにパフォーマンスステップに入っています。",
            )
            raise Illegal("8.1.1", text)
        if written.verb in ("collab", "baton_pass"):
            return self._stepping_up(written)
        if written.verb in ("skill", "activate"):
            return self._ability(written)
        card = self._from_hand(written)
        if written.verb == "bloom":
            return "bloom", card, (yield from self._bloomer(written, card)).id
        if written.verb == "support":
            return "support", card, (yield from self._holder(written, card))
        if code := main_step.bar_to_place(self.game, card):
            raise illegal_actions.worded(self.names, code, card=card)
        return "place", card

    # What the words refer to

    def _calls(self, node: Node, card: int, words: Iterable[str] = ()) -> bool:
        printed = self.game.cards[card].card
        label = self.names.spelt(node.text())
        if label in self.names.on_cards and label not in card_words(printed):
            return self.names.on_cards[label] == card
        return fold(node.text()) in map(fold, (*words, *card_words(printed))) or any(
            each.number == printed.number for each in self.catalogue.matching(node.text())
        )

    def _only(self, node: Node, found: list[T], tell_apart: Callable[[T], object]) -> T:
        kinds = list(dict.fromkeys(map(tell_apart, found)))
        if len(kinds) > 1:
            cause = Text(
                '"{word}" could mean {kinds}. Say which.',
                "「{word}」に該当するものが複数あります（{kinds}）。どれかを指定してください。",
            )
            node.fail(cause(word=node.text(), kinds=joined(kinds, last_en=" or ")))
        return found[0]

    def _holomem(self, node: Node, side: int, rule: str) -> Holomem:
        """By its label, or by its card if that tells it from the others on `side`."""
        label = self.names.spelt(node.text())
        if label is not None and (holomem := self.names.find(label)):
            return holomem
        found = [h for h in self.game.players[side].stage if label is None and self._calls(node, h.top)]
        if not found:
            raise Illegal(
                rule,
                Text('"{word}" is not on the stage.', "「{word}」はステージにいません。", word=node.text()),
            )
        return self._only(node, found, self.names.label)

    def _own(self, node: Node | None, rule: str) -> Holomem:
        holomem = self.zones.center if node is None else self._holomem(node, self.player, rule)
        player = self.names.player(self.player)
        if holomem is None:
            raise Illegal(rule, illegal_actions.worded(self.names, "no_center").text)
        if holomem.owner != self.player:
            text = Text(
                "It is {player}'s turn, and {who} is not {player}'s.",
                "今は{player}のターンで、{who}は{player}のホロメンではありません。",
            )
            raise Illegal(rule, text(player=player, who=self.names.holomem(holomem)))
        return holomem

    def _from_hand(self, written: WrittenAction) -> int:
        found = [card for card in self.zones.hand[::-1] if self._calls(written.what, card)]
        if not found:
            text = Text(
                "It is {player}'s turn, and \"{word}\" is not in {player}'s hand.",
                "今は{player}のターンで、{player}の手札に「{word}」はありません。",
            )
            raise Illegal(
                _FROM_HAND[written.verb],
                text(player=self.names.player(self.player), word=written.what.text()),
            )
        if written.verb != "support":  # of namesakes, a Debut is placed and a 1st or 2nd Blooms
            found = [
                card for card in found if self.game.cards[card].placeable == (written.verb == "place")
            ] or found
        found.sort(key=lambda card: bool(self.names.labels_of(card)))
        return self._only(written.what, found, lambda card: self.game.cards[card].card.number)

    # Chapter 8

    def _stepping_up(self, written: WrittenAction) -> Action:
        rule = "8.4.2" if written.verb == "collab" else "8.7.1"
        holomem = self._own(written.what, rule)
        if written.verb == "collab" and (code := main_step.bar_to_collab(self.game)):
            raise illegal_actions.worded(self.names, code)
        if written.verb == "baton_pass" and (code := main_step.bar_to_baton_pass(self.game)):
            raise illegal_actions.worded(self.names, code, self.zones.center)
        if code := main_step.bar_to_stepping_up(self.game, holomem):
            raise illegal_actions.to_stepping_up(self.names, holomem, code, rule)
        return written.verb, holomem.id

    def _bloomer(self, written: WrittenAction, card: int) -> Flow[Holomem]:
        among = [self._own(written.fields["onto"], "8.3.2")] if "onto" in written.fields else self.zones.stage
        among = [h for h in among if not h.printed.names.isdisjoint(self.game.cards[card].names)] or among
        codes = {holomem: restrictions.bar_to_bloom(self.game, holomem, card) for holomem in among}
        able = [holomem for holomem, code in codes.items() if code is None]
        if not able:
            raise illegal_actions.worded(self.names, codes[among[0]] or "", among[0], card)
        return (yield from self._one_of("bloom_onto", able, card))

    def _holder(self, written: WrittenAction, card: int) -> Flow[int | None]:
        if bar := main_step.bar_to_support(self.game, card):
            raise illegal_actions.to_support(self.names, card, bar)
        if not self.game.cards[card].attachable:
            if "onto" in written.fields:
                cause = Text(
                    '"onto" is for tools, mascots and fans. Give this card\'s choices under "pick".',
                    "「onto」はツール、マスコット、ファン用です。このカードで選ぶものは「pick」に書いてください。",
                )
                written.fields["onto"].fail(cause)
            return None
        among = (
            [self._own(written.fields["onto"], "10.7.2.3.6")]
            if "onto" in written.fields
            else self.zones.stage
        )
        codes = {holomem: main_step.bar_to_holding(self.game, card, holomem) for holomem in among}
        able = [holomem for holomem, code in codes.items() if code is None]
        if not able:
            raise illegal_actions.to_holding(self.names, card, among[0], codes[among[0]] or "")
        return (yield from self._one_of("recipient", able, card)).id

    def _one_of(self, kind: str, able: list[Holomem], card: int) -> Flow[Holomem]:
        if len(able) == 1:
            return able[0]
        return (yield from ask_holomem(self.game, self.player, kind, able, Asking(cards=[card])))

    def _ability(self, written: WrittenAction) -> Action:
        frames = self._skill(written.what) if written.verb == "skill" else self._activated(written)
        codes = [main_step.bar_to_activate(frame) for frame in frames]
        usable = [frame for frame, code in zip(frames, codes, strict=True) if code is None]
        if not usable:
            raise illegal_actions.to_activate(self.names, frames[0], codes[0] or "")
        frame = self._only(written.what, usable, self._tell_apart)
        assert frame.power is not None
        return "activate", frame.card, frame.power.index

    def _tell_apart(self, frame: Frame) -> str:
        by = f" (by: {self.names.label(frame.this)})" if frame.this else ""
        return (frame.name or self.game.cards[frame.card].card.number) + by

    def _skill(self, node: Node) -> list[Frame]:
        word, oshi = fold(node.text()), self.game.cards[self.zones.oshi].card
        skills = [each for each in oshi.abilities if isinstance(each, Ability)]
        skill = next(
            (s for s in skills if word == fold(s.name or "") or SKILL_WORDS.get(word) == s.kind), None
        )
        if skill is None:
            text = Text(
                "It is {player}'s turn, and {player}'s oshi has no skill \"{word}\".",
                "今は{player}のターンで、{player}の推しホロメンに「{word}」というスキルはありません。",
            )
            raise Illegal("8.5.1", text(player=self.names.player(self.player), word=node.text()))
        frames = [frame for frame in main_step.activated_abilities(self.game) if frame.ability is skill]
        if not frames:
            text = Text(
                '"{name}" is not used as an action. '
                'If it is optional, name it under "use" on the action that sets it off. {text}',
                "「{name}」はアクションとして使う能力ではありません。"
                "任意の能力なら、きっかけになる行動の「use」に書いてください。{text}",
            )
            raise Illegal("12.1.5", text(name=skill.name, text=describe.describe_ability(skill)))
        return frames

    def _activated(self, written: WrittenAction) -> list[Frame]:
        holder = self._own(written.fields["by"], "10.1.1.1") if "by" in written.fields else None
        frames = [
            frame
            for frame in main_step.activated_abilities(self.game)
            if self._calls(written.what, frame.card, ability_words(self.names, frame))
        ]
        frames = [frame for frame in frames if frame.this is holder] or ([] if holder else frames)
        if not frames:
            text = Text(
                '"{word}" is not an activated ability that {who} has here.',
                "{who}には、ここで使える起動能力「{word}」はありません。",
            )
            who = self.names.player(self.player) if holder is None else self.names.holomem(holder)
            raise Illegal("10.3.4", text(word=written.what.text(), who=who))
        return frames

    # Chapter 9

    def _arts(self, written: WrittenAction) -> Action:
        holomem = self._own(written.fields.get("by"), "9.2.1")
        if code := performance.bar_to_performer(self.game, holomem):
            raise illegal_actions.worded(self.names, code, holomem)
        playable = layers.arts_of(self.game, holomem)
        index = [arts.arts for arts, _ in playable].index(self._which_arts(written.what, holomem))
        frame = performance.arts_frame(self.game, holomem, *playable[index])
        if bar := performance.bar_to_arts(frame):
            raise illegal_actions.to_arts(self.names, frame, bar)
        legal = list(performance.targets(frame))
        if "target" in written.fields:
            target = self._holomem(written.fields["target"], 1 - self.player, "12.3.3.2")
        elif not legal:
            return "arts", holomem.id, index, None  # Q44
        else:
            target = self.game.players[1 - self.player].center or legal[0]
        if target not in legal:
            raise illegal_actions.to_target(self.names, frame, target)
        return "arts", holomem.id, index, target.id

    def _which_arts(self, node: Node, holomem: Holomem) -> Arts:
        """Its own count as printed, and those that it borrows come after."""
        own = [each for each in holomem.printed.card.abilities if isinstance(each, Arts)]
        every = own + [arts.arts for arts, _ in layers.arts_of(self.game, holomem) if arts.arts not in own]
        found = [each for each in every if fold(each.name) == fold(node.text())]
        if not found and node.is_integer:
            found = every[node.integer(1) - 1 :]
        if not found:
            text = Text('{who:^} has no Arts "{word}".', "{who}に「{word}」というアーツはありません。")
            has = Text(
                "It has {list}.",
                "持っているのは{list}です。",
                list=joined(describe.terms.ability_name(a.name) for a in every),
            )
            raise Illegal(
                "9.2.2",
                sentences(text(who=self.names.holomem(holomem), word=node.text()), has if every else None),
            )
        if found[0].damage is None:
            text = Text(
                '"{name}" is a replacement effect, and is never played. '
                'Name it under "use" on the action that sets it off.',
                "「{name}」は置換効果のアーツで、プレイするものではありません。"
                "きっかけになる行動の「use」に書いてください。",
            )
            raise Illegal("12.3.2", text(name=found[0].name))
        return found[0]
