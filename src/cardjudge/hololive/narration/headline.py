"""A ruling's headline: what has come of the board, most important first."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardjudge.hololive.narration import reasons
from cardjudge.hololive.narration.abilities import lasting_text
from cardjudge.hololive.narration.names import Names, aside, listed, spelt
from cardjudge.hololive.narration.narrator import LOSSES
from cardjudge.hololive.rules import layers, powers
from cardjudge.hololive.rules.state import DRAW, Holomem, InForce
from cardjudge.hololive.text import terms
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text, joined

Departed = Sequence[tuple[str, int, Holomem | None]]
"""Each label that is on a card, with the card and the starting holomem that had the label, if one did."""


def headline(start: Names, end: Names, departed: Departed, steps: Sequence[Step]) -> list[Text]:
    before, after = start.game, end.game
    order = (1 - before.turn_player, before.turn_player)
    lines = [*_result(end), *_damage(start, end, steps), *_departures(start, end, departed, steps)]
    for index in order:
        was, now = len(before.players[index].life), len(after.players[index].life)
        if was != now:
            text = Text(
                "{player} loses {n} life ({was} → {now}).", "{player}のライフが{n}減ります（{was} → {now}）。"
            )
            lines.append(text(player=end.player(index), n=was - now, was=was, now=now))
    for index in order:
        for holomem in after.players[index].stage:
            if changes := list(_changes(start, end, holomem)):
                lines.append(
                    Text(
                        "{who:^} {changes}.",
                        "{who}：{changes}。",
                        who=end.holomem(holomem),
                        changes=listed(changes),
                    )
                )
    for effect in after.in_force:
        if effect not in before.in_force:
            lines += _in_force(end, effect)
    for index in order[::-1]:
        if changes := list(_piles(start, end, index)):
            lines.append(
                Text(
                    "{player}: {changes}.",
                    "{player}：{changes}。",
                    player=end.player(index),
                    changes=joined(changes, "; "),
                )
            )
    if after.turn != before.turn and after.winner is None:
        text = Text("It is now {step}, in turn {n}.", "第{n}ターン、{step}になりました。")
        lines.append(text(n=after.turn, step=end.owned(after.turn_player, terms.STEPS[after.step])))
    return lines


def _in_force(names: Names, effect: InForce) -> Iterator[Text]:
    """Unless it is used up, or all whom it was put on have gone."""
    game = names.game
    bearers = [each for each in map(game.find, effect.settled_who or ()) if each is not None]
    if powers.is_spent(powers.frame_of_lasting(game, effect)) or (effect.settled_who and not bearers):
        return
    text = Text("{source:^} is in force: {what}", "{source}の効果が続いています：{what}")
    if bearers:
        text = Text(
            "{source:^} is in force on {who}: {what}", "{who}に、{source}の効果が続いています：{what}"
        )
    yield text(
        source=names.owned(effect.player, reasons.title_of(names, effect)),
        who=listed(map(names.holomem, bearers)),
        what=lasting_text(effect),
    )


def _result(names: Names) -> Iterator[Text]:
    game = names.game
    if game.winner == DRAW:
        yield Text(
            "The game is a draw: both players lose at once.", "両者が同時に敗北するため、引き分けです。"
        )
    elif game.winner is not None and game.ending is not None:
        cause = LOSSES[game.ending][1](player=names.player(1 - game.winner))
        yield Text(
            "{winner} wins: {cause}.",
            "{winner}の勝利です。{cause}。",
            winner=names.player(game.winner),
            cause=cause,
        )


def _damage(start: Names, end: Names, steps: Sequence[Step]) -> Iterator[Text]:
    """What the final board does not show: damage to a holomem that has gone, and what was prevented."""
    for holomem in (each for player in start.game.players for each in player.stage):
        own = [step for step in steps if step.details.get("holomem") == holomem.id]
        dealt, who = [step.amount or 0 for step in own if step.kind == "damage"], start.holomem(holomem)
        if dealt and end.game.find(holomem.id) is None:
            total = aside(sum(dealt), joined(dealt, " + ", "＋")) if len(dealt) > 1 else dealt[0]
            yield Text("{who:^} takes {n} damage.", "{who}はダメージを{n}受けます。", who=who, n=total)
        elif not dealt and any(step.kind == "no_damage" for step in own):
            yield Text("{who:^} takes no damage.", "{who}はダメージを受けません。", who=who)
        yield from [step.text for step in own if step.kind == "held_back"][:1]


def _departures(start: Names, end: Names, departed: Departed, steps: Sequence[Step]) -> Iterator[Text]:
    downed = {step.target for step in steps if step.kind == "down"}
    for label, card, was in departed:
        if was is None and label not in downed:
            continue
        owner, zone = end.game.owners[card], end.game.locate(card)[0]
        text = Text(
            "{who:^} leaves the stage, and is in the {zone}.", "{who}はステージを離れ、{zone}にあります。"
        )
        if label in downed:
            text = Text("{who:^} is downed, and is in the {zone}.", "{who}はダウンし、{zone}にあります。")
            text = Text("{who:^} is downed.", "{who}はダウンします。") if zone == "archive" else text
        who = start.holomem(was) if was else end.owned(owner, end.card(card))
        yield text(who=who, zone=terms.ZONES.get(zone, zone))


def _changes(start: Names, end: Names, now: Holomem) -> Iterator[Text]:
    was, hp = start.game.find(now.id), layers.hp(end.game, now)
    at = terms.POSITIONS[now.at]
    if was is None:
        yield Text("comes into the {at} position", "{at}に登場", at=at)
        was = Holomem(now.id, now.owner, now.stack[0], end.game.cards[now.stack[0]], now.at, 0)
    left_before = layers.hp(start.game, was) - was.damage if start.game.find(now.id) else hp
    if was.top != now.top:
        yield Text("is now {card}", "{card}になる", card=end.exact_card(now.top))
    if was.damage != now.damage or left_before != hp - now.damage:
        text = Text(
            "goes from {old} to {n} damage ({left} of {hp} HP left)",
            "ダメージ {old} → {n}（残りHP {left}／{hp}）",
        )
        if was.damage == now.damage:
            text = Text("has {left} of {hp} HP left", "残りHP {left}／{hp}")
        yield text(left=hp - now.damage, hp=hp, n=now.damage, old=was.damage)
    if was.at != now.at:
        yield Text("moves to the {at} position", "{at}に移動", at=at)
    if was.resting != now.resting:
        yield Text("rests", "お休み") if now.resting else Text("becomes active", "アクティブになる")
    old, new = was.cheer + was.attached, now.cheer + now.attached
    if gained := _less(end, new, old):
        yield Text("gains {cards}", "{cards}が付く", cards=end.cards(gained))
    if lost := _less(end, old, new):
        yield Text("loses {cards}", "{cards}が外れる", cards=end.cards(lost))


def _piles(start: Names, end: Names, index: int) -> Iterator[Text]:
    was, now = start.game.players[index], end.game.players[index]
    if len(was.holo_power) != len(now.holo_power):
        yield Text(
            "holo power {was} → {now}",
            "ホロパワー {was} → {now}",
            was=len(was.holo_power),
            now=len(now.holo_power),
        )
    gained, lost = _less(end, now.hand, was.hand), _less(end, was.hand, now.hand)
    if gained or lost:
        text = Text("hand {was} → {now}", "手札 {was} → {now}", was=len(was.hand), now=len(now.hand))
        if len(was.hand) == len(now.hand):
            text = Text(
                "hand still {n}, with different cards", "手札は{n}枚のまま入れ替わる", n=len(now.hand)
            )
        known = [card for card in gained if end.game.cards[card].names]
        yield (
            Text("{text}, gaining {cards}", "{text}（{cards}が加わる）", text=text, cards=end.cards(known))
            if known
            else text
        )


def _less(names: Names, cards: list[int], others: list[int]) -> list[int]:
    """Copies of one card stand for each other."""
    spare = Counter(spelt(names.game, others))
    left = []
    for card, face in zip(cards, spelt(names.game, cards), strict=True):
        spare[face] -= 1
        if spare[face] < 0:
            left.append(card)
    return left
