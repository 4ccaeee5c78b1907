"""The telling of chapter 5's moves: cards between zones, and holomem about the stage."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.names import card_name, sentences
from cardjudge.hololive.narration.step_writer import StepWriter
from cardjudge.hololive.rules import layers, powers, triggers
from cardjudge.hololive.rules.frame import Frame, Hit
from cardjudge.hololive.rules.state import Holomem
from cardjudge.hololive.text import terms
from cardjudge.hololive.vocabulary.abilities import Ability, Triggered
from cardjudge.hololive.vocabulary.effects import Damage, SpreadDamage
from cardjudge.hololive.vocabulary.groups import PickCards
from cardjudge.kernel.text import Text

_PUBLIC: Final = ("stage", "archive", "resolving")
_DECKS: Final = ("deck", "cheer_deck")
_ARCHIVED_BY_RULE: Final = {
    "4.4.7": Text("The rest of its stack is archived: {cards}.", "重なっていた{cards}はアーカイブされます。"),
    "8.7.2": Text(
        "{player} archives {cards} as the cost.", "{player}はコストとして{cards}をアーカイブします。"
    ),
    "10.7.2.5.1.1": Text("{cards:^} goes to the archive.", "使い終えた{cards}をアーカイブします。"),
    "10.7.2.5.1.2.1": Text(
        "{cards:^} cannot be attached, and is archived.", "{cards}は付けられないため、アーカイブします。"
    ),
    "11.4.1": Text(
        "What was attached has no holomem now, and is archived: {cards}.",
        "付いていた{cards}は、ホロメンがいなくなったためアーカイブされます。",
    ),
    "11.4.2": Text(
        "{player} archives what is over the holomem's limit: {cards}.",
        "{player}は、上限を超えて付いている{cards}をアーカイブします。",
    ),
    "11.4.3": Text(
        "{player} archives what cannot be attached to its holomem: {cards}.",
        "{player}は、付けられないホロメンに付いている{cards}をアーカイブします。",
    ),
    "12.1.3": Text("{player} pays {n} holo power.", "{player}はホロパワーを{n}枚支払います。"),
}
_HELD_BACK: Final = {
    "immobile": (
        "5.29.1",
        "{effect:^} keeps {who} from moving.",
        "{effect}があるため、{who}は移動できません。",
    ),
    "hp_fixed": (
        "1.3.3",
        "{effect:^} keeps the opponent's abilities from changing the HP of {who}.",
        "{effect}があるため、{who}のHPは相手の能力では変動しません。",
    ),
    "stays_active": (
        "1.3.3",
        "{effect:^} keeps {who} from resting.",
        "{effect}があるため、{who}はお休みしません。",
    ),
    "stays_resting": (
        "1.3.3",
        "{effect:^} keeps {who} from becoming active.",
        "{effect}があるため、{who}はアクティブになりません。",
    ),
}


class CardMoves(StepWriter):
    def _uncovers(self, cards: Sequence[int]) -> dict[str, object]:
        """The detail which tells an explorer that an order chosen earlier has come to matter."""
        if self.arranged.isdisjoint(cards):
            return {}
        self.arranged.difference_update(cards)
        return {"shows_order": True}

    def drew(self, source: Frame | None, player: int, cards: list[int], wanted: int) -> None:
        if wanted <= 0:
            return
        who, drawn = self.names.player(player), self.names.cards(cards, self.names.sees(player))
        text = Text("{who} draws {cards}.", "{who}は{cards}を引きます。", who=who, cards=drawn)
        if len(cards) < wanted:
            short = Text(
                "The deck has no more, which does not lose the game.",
                "デッキが尽きましたが、敗北にはなりません。",
            )
            text = sentences(text, short)
        rule = "5.7.1" if source else "6.2.1.6" if self.game.step == "setup" else "7.3.2"
        self.say("draw", rule, text, source, player=player, amount=len(cards), details=self._uncovers(cards))

    def looked(self, frame: Frame, cards: list[int], reveal: bool) -> None:
        text = Text("{who} looks at {cards}.", "{who}は{cards}を見ます。")
        if reveal:
            text = Text("{who} reveals {cards}.", "{who}は{cards}を公開します。")
        seen = self.names.cards(cards, reveal or self.names.sees(frame.player))
        text = text(who=self.names.player(frame.player), cards=seen)
        self.say("look", "5.11.1" if reveal else "5.8.1", text, frame, details=self._uncovers(cards))

    def moved(
        self, source: Frame | None, cards: list[int], origin: str, to: str, end: str, rule: str
    ) -> None:
        owner, details = self.game.owners[cards[0]], self._uncovers(cards)
        if source is not None and to in _DECKS and end != "shuffled" and len(cards) > 1:
            self.arranged.update(cards)
        if rule == "11.3.1.2":
            return  # the down step says it
        if rule in _ARCHIVED_BY_RULE:
            text = _ARCHIVED_BY_RULE[rule](n=len(cards))
        elif to == "archive" and origin == "stage" and source is not None and source.player != owner:
            text = Text(
                "The effect archives {cards} from {player}'s stage.",
                "{player}のステージの{cards}がアーカイブされます。",
            )
        elif to == "archive" and origin == "stage":
            text = Text(
                "{player} archives {cards} from the stage.", "{player}はステージの{cards}をアーカイブします。"
            )
        elif to == "archive":
            text = Text(
                "{player} archives {cards} from the {origin}.",
                "{player}は{origin}から{cards}をアーカイブします。",
            )
        elif origin == to:
            text = Text("{player} puts {cards} {place}.", "{player}は{cards}を{place}。")
        else:
            text = Text(
                "{player} puts {cards} from the {origin} {place}.", "{player}は{origin}から{cards}を{place}。"
            )
        text = text(
            player=self.names.player(owner),
            cards=self.names.cards(cards, self._is_seen(source, cards, origin, to)),
            origin=terms.ZONES.get(origin) or Text("resolution zone", "解決領域"),
            place=_place(to, end),
        )
        if source is not None and source.paying and not rule:
            text = Text("As the cost, {text}", "コストとして、{text}", text=text)
        rule = rule or ("5.12.1" if to == "archive" else "5.5.1")
        details.update({"from": origin, "to": to})
        self.say("move", rule, text, source, player=owner, amount=len(cards), details=details)

    def _is_seen(self, source: Frame | None, cards: list[int], origin: str, to: str) -> bool:
        if self.names.watcher is None or origin in _PUBLIC or to in _PUBLIC:
            return True
        doing = source and source.doing
        was_seen = source is not None and all(card in source.seen for card in cards)
        if getattr(doing, "reveal", False) or (was_seen and source is not None and source.seen_by_all):
            return True
        if source is not None and (was_seen or isinstance(getattr(doing, "cards", None), PickCards)):
            return self.names.sees(source.player) or self._is_in_own_hand(cards[0], origin, to)
        return self._is_in_own_hand(cards[0], origin, to)

    def _is_in_own_hand(self, card: int, origin: str, to: str) -> bool:
        return "hand" in (origin, to) and self.names.sees(self.game.owners[card])

    def shuffled(self, player: int, zone: str) -> None:
        self.arranged.difference_update(self.game.players[player].pile(zone))
        if self.game.step != "setup":
            text = Text(
                "{pile:^} is shuffled.", "{pile}をシャッフルします。", pile=self.names.zone(player, zone)
            )
            self.say("shuffle", "5.6.1", text, player=player)

    def entered(self, source: Frame | None, holomem: Holomem, origin: str) -> None:
        self.names.entered(holomem)
        is_setup, is_action = self.game.step == "setup", self.is_own_action
        is_shown = not is_setup or self.names.sees(holomem.owner)  # 4.2.2.1
        text = Text(
            "{player} puts {card} from the {origin} into the {at} position.",
            "{player}は{origin}から{card}を{at}に出します。",
            player=self.names.player(holomem.owner),
            card=self.names.cards([holomem.top], is_shown),
            origin=terms.ZONES.get(origin, origin),
            at=terms.POSITIONS[holomem.at],
        )
        rule = "6.2.1.10" if is_setup else "8.2.1" if is_action else "5.13.1"
        details = self._uncovers([holomem.top])
        self.say("enter", rule, text, source, holomem, player=holomem.owner, details=details)
        if is_action:
            self.nest()

    def left(self, holomem: Holomem) -> None:
        self.names.left(holomem)

    def attached(
        self, source: Frame | None, card: int, holomem: Holomem, origin: str, before: Holomem | None
    ) -> None:
        names, is_cheer = self.names, self.game.cards[card].type == "cheer"
        if origin == "life" and source is None:
            self._life_lost(card, holomem)
            return
        if before is not None:
            rule, place = "5.17.4", names.holomem(before)
            text = Text(
                "{player} moves {card} from {place} to {who}.",
                "{player}は{card}を{place}から{who}に付け替えます。",
            )
        elif is_cheer:
            rule, place = "5.21.1" if source else "7.4.2", terms.ZONES[origin]
            text = Text(
                "{player} sends {card} from the {place} to {who}.",
                "{player}は{place}から{card}を{who}に送ります。",
            )
        else:
            rule, place = "5.17.2" if source else "10.7.2.5.1.2", terms.ZONES.get(origin, terms.ZONES["hand"])
            text = Text(
                "{player} attaches {card} from the {place} to {who}.",
                "{player}は{place}から{card}を{who}に付けます。",
            )
        text = text(
            player=names.player(holomem.owner),
            card=names.cards([card]),
            place=place,
            who=names.holomem(holomem),
        )
        self.say("attach", rule, text, source, holomem, player=holomem.owner, details=self._uncovers([card]))

    def _life_lost(self, card: int, holomem: Holomem) -> None:
        player = self.game.players[holomem.owner]
        text = Text(
            "{player} loses 1 life ({before} → {after}), and sends that {card} to {who}.",
            "{player}のライフが1枚減り（{before} → {after}）、その{card}を{who}に送ります。",
            player=self.names.player(holomem.owner),
            before=len(player.life) + 1,
            after=len(player.life),
            card=self.names.card(card),
            who=self.names.holomem(holomem),
        )
        are_both_last = all(each.life_damage >= len(each.life) for each in self.game.players)
        note = self.dispute("last_lives", are_both_last)
        self.say("life", "11.5.1", text, None, holomem, player=holomem.owner, amount=1, note=note)

    def bloomed(self, source: Frame | None, holomem: Holomem, origin: str) -> None:
        is_action, old = self.is_own_action, self.game.cards[holomem.stack[-2]].card
        text = Text(
            "{who:^} Blooms into {card}.",
            "{who}が{card}にBloomします。",
            who=self.names.owned(
                holomem.owner, self.names.cards([holomem.stack[-2]]) if old.name else card_name(old)
            ),
            card=self.names.exact_card(holomem.top),
        )
        number, rule = holomem.printed.card.number, "8.3.4" if is_action else "5.14.1"
        details = self._uncovers([holomem.top])
        self.say("bloom", rule, text, None, holomem, player=holomem.owner, card=number, details=details)
        if is_action:
            self.nest()

    def reverted(self, frame: Frame, holomem: Holomem, hp_was_fixed: bool) -> None:
        text = Text(
            "{who:^} returns to its Debut, with no damage.",
            "{who}はDebutホロメンに戻り、ダメージが0になります。",
        )
        note = self.dispute("fixed_hp_reverted", hp_was_fixed and frame.player != holomem.owner)
        self.say("revert", "5.15.1", text(who=self.names.holomem(holomem)), frame, holomem, note=note)

    def repositioned(self, source: Frame | None, holomem: Holomem, before: str, rule: str) -> None:
        text = Text(
            "{who:^} moves from the {before} to the {at} position.",
            "{who}が{before}から{at}に移動します。",
            who=self.names.holomem(holomem, by_position=False),
            before=terms.POSITIONS[before],
            at=terms.POSITIONS[holomem.at],
        )
        abilities, note = holomem.printed.card.abilities, None
        has_effect = any(isinstance(each, Ability) and each.kind == "collab_effect" for each in abilities)
        if source is not None and holomem.at == "collab" and has_effect:
            no_collab = Text(
                "This is not a collab, so its collab effect does not trigger.",
                "コラボではないため、コラボエフェクトは誘発しません。",
            )
            text, note = sentences(text, no_collab), DISPUTES["real_collab"]
        self.say("position", rule or "4.4.4", text, source, holomem, note=note)

    def rested(self, source: Frame | None, holomem: Holomem) -> None:
        rule, text = "7.2.2", Text("{who:^} becomes active.", "{who}がアクティブになります。")
        if holomem.resting:
            rule, text = "7.2.3", Text("{who:^} rests.", "{who}がお休みします。")
        self.say("rest", "5.2.1" if source else rule, text(who=self.names.holomem(holomem)), source, holomem)

    def held_back(self, holomem: Holomem, state: str) -> None:
        rule, en, ja = _HELD_BACK[state]
        effect = layers.applying(self.game, state, holomem)[0]
        text = Text(en, ja, effect=self.names.ability(effect), who=self.names.holomem(holomem))
        source = self.scopes[-1].frame if self.scopes else None
        note = self.dispute(
            "fixed_hp_takes_no_damage", state == "hp_fixed" and _would_be_followed(source, holomem)
        )
        self.say("held_back", rule, text, effect, holomem, note=note)


def _would_be_followed(source: Frame | None, holomem: Holomem) -> bool:
    """Whether special damage to it is being dealt, and some ability waits for such damage."""
    if source is None or not isinstance(source.doing, Damage | SpreadDamage):
        return False
    hit = Hit(source, holomem, 0, [])
    hit.special = True
    return any(
        isinstance(each.part, Triggered) and triggers.fits(each, replace(each.part.on, least=None), hit)
        for each in powers.present(source.game, "when damage")
    )


def _place(to: str, end: str) -> Text:
    zone = terms.ZONES[to]
    if to == "hand":
        return Text("into the hand", "手札に加えます")
    if to not in _DECKS or end == "shuffled":
        return Text("into the {zone}", "{zone}に置きます", zone=zone)
    if end == "top":
        return Text("on top of the {zone}", "{zone}の上に置きます", zone=zone)
    return Text("on the bottom of the {zone}", "{zone}の下に置きます", zone=zone)
