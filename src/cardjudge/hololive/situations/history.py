"""Reading what happened before a situation starts: what is spent, and what cards look back on."""

from collections.abc import Iterator
from typing import Final

from cardjudge.hololive.narration.prompts import ability_words
from cardjudge.hololive.rules import feasibility, powers
from cardjudge.hololive.rules.frame import Frame, Occurrence
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.situations import reachability
from cardjudge.hololive.situations.card_pool import CardPool, card_count, cheer_color, impossible, is_blank
from cardjudge.hololive.situations.keys import EARLIER_HOLOMEM, EVENT, PERFORMED, SKILL_WORDS, USED
from cardjudge.hololive.vocabulary.abilities import Ability, Activated, HololiveCard
from cardjudge.hololive.vocabulary.effects import Alternative
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import Fields
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

_SKILL_EVENTS: Final = {"oshi_skill": "skill", "sp_oshi_skill": "sp_skill"}


def read_history(pool: CardPool, turn: Fields, sides: list[Fields]) -> None:
    game, reader = pool.game, _HistoryReader(pool, implies_events="history" not in turn)
    game.collabed, game.baton_passed = turn.value("collabed"), turn.value("baton_passed")
    for player, side in enumerate(sides):
        for each in side.each("used"):
            reader.used(player, each)
        for each in side.each("played"):
            reader.played(player, each)
        for each in side.each("downed_last_turn"):
            reader.downed(player, each)
        for holomem in game.players[player].stage:
            reader.arrived(holomem)
    for each in turn.each("performed"):
        reader.performed(each)
    for each in turn.each("history"):
        reader.event(EVENT.read(each))
    if "limited" in turn:
        game.limited_played = card_count(turn["limited"])
        reachability.check_limited(game, turn["limited"])


def limited_clauses(game: GameState, player: int) -> Iterator[Frame]:
    """Each clause with a limit on any of the player's cards, those in play first."""
    zones = game.players[player]
    in_play = {zones.oshi: None, **{card: h for h in zones.stage for card in (h.top, *h.attached)}}
    others = [card for card, owner in enumerate(game.owners) if owner == player and card not in in_play]
    for card in (*in_play, *others):
        printed = game.cards[card]
        tables = (printed.powers, *(arts.powers for arts in printed.arts))
        for power in (
            *(p for table in tables for each in table.values() for p in each),
            *printed.archive_powers,
        ):
            if power.limit is not None:
                yield powers.frame_of(game, power, card, in_play.get(card))


def has_alternative(card: HololiveCard) -> bool:
    return any(isinstance(each, Alternative) for each in walk(card.abilities))


class _HistoryReader:
    """Unless `turn.history` lists the events, the other keys imply theirs."""

    def __init__(self, pool: CardPool, implies_events: bool) -> None:
        self.pool = pool
        self.game = pool.game
        self.labels = pool.labels
        self.implies_events = implies_events

    def _imply(self, event: Occurrence, step: str = "main") -> None:
        if self.implies_events and "recall " + event.kind in self.game.words:
            event.step = step
            self.game.history.append(event)

    def _any_card(self, node: Node) -> HololiveCard:
        if is_blank(node.text()) or cheer_color(node.text()):
            return self.pool.card(node, "archive")
        return self.pool.catalogue.resolve(node)

    def used(self, player: int, node: Node) -> None:
        """A name spends every copy in play. A mapping spends one."""
        fields = USED.read(node)
        word = fold(fields["ability"].text())
        frames = [
            frame
            for frame in limited_clauses(self.game, player)
            if word in map(fold, ability_words(self.labels, frame))
            or (isinstance(frame.ability, Ability) and frame.ability.kind == SKILL_WORDS.get(word))
        ]
        if "by" in fields:
            frames = [frame for frame in frames if frame.this is self.labels.starting(fields["by"])]
        if "clause" in fields:
            frames = [f for f in frames if f.power and f.power.index + 1 == fields.value("clause")]
        if not frames:
            self._used_otherwise(player, fields["ability"])
            return
        if node.is_mapping:
            frames = [frame for frame in frames if not powers.is_spent(frame)][:1] or frames[:1]
        for frame in {
            frame.name if frame.power and frame.power.limit == "turn_by_name" else frame.key: frame
            for frame in frames
        }.values():
            for _ in range(reachability.uses(frame, fields["times"]) if "times" in fields else 1):
                self._spend(frame)

    def _spend(self, frame: Frame) -> None:
        powers.count_use(frame)
        ability, power = frame.ability, frame.power
        if power is not None and isinstance(ability, Ability) and ability.kind in _SKILL_EVENTS:
            event = Occurrence(self.game, _SKILL_EVENTS[ability.kind], frame.player, None, frame)
            if power.limit == "game":
                event.turn = 0
            self._imply(event, "main" if isinstance(power.part, Activated) else self.game.step)

    def _used_otherwise(self, player: int, node: Node) -> None:
        """A text that changes once a game (5.20.1), a support card that was played, or else a mistake."""
        for card in self.pool.catalogue.matching(node.text()):
            if has_alternative(card):
                frame = Frame(self.game, player, self.pool.some_copy(player, card), None)
                self.game.used_this_game[feasibility.alternative_key(frame)] = 1
                return
        if any(card.type == "support" for card in self.pool.catalogue.matching(node.text())):
            self.played(player, node)
            return
        if not self.pool.catalogue.knows(node.text()) and fold(node.text()) not in SKILL_WORDS:
            node.unknown(
                Text("ability", "能力"), filter(None, (f.name for f in limited_clauses(self.game, player)))
            )
        cause = Text(
            '{player} has no "{word}" with a limit on its uses. '
            'A holomem that has used an Arts goes under "turn: performed".',
            "{player}のカードに、回数制限のある「{word}」はありません。"
            "アーツを使ったホロメンは「turn」の「performed」に書きます。",
        )
        node.fail(cause(player=PLAYER_NAMES[player], word=node.text()))

    def played(self, player: int, node: Node) -> None:
        card = self.pool.catalogue.resolve(node, ("support",))
        if card.type != "support" or player != self.game.turn_player:
            cause = Text(
                '"played" lists the support cards that the turn player has played this turn.',
                "「played」には、ターンプレイヤーがこのターンに使ったサポートカードを書きます。",
            )
            impossible(node, "8.1.1" if card.type == "support" else "8.6.1", cause)
        source = Frame(self.game, player, self.pool.some_copy(player, card), None)
        event = Occurrence(self.game, "play", player, None, source)
        event.cards = [source.card]
        self.game.limited_played += card.limited
        reachability.check_limited(self.game, node)
        self._imply(event)

    def downed(self, player: int, node: Node) -> None:
        if not self.game.players[1 - player].last_turn:
            cause = Text(
                "The opponent has not had a turn yet.", "相手のターンは、まだ一度も終わっていません。"
            )
            impossible(node, "7.1.1", cause)
        event = Occurrence(self.game, "down", player, self._as_it_was(player, node))
        event.turn, event.turn_player = self.game.players[1 - player].last_turn, 1 - player
        event.step, event.by_player = "performance", 1 - player
        self.game.history.append(event)

    def arrived(self, holomem: Holomem) -> None:
        for kind, turn in (("enter", holomem.placed_on), ("bloom", holomem.bloomed_on)):
            if turn == self.game.turn:
                self._imply(Occurrence(self.game, kind, holomem.owner, holomem.copy()))

    def performed(self, node: Node) -> None:
        """A label, or `{by, at}` where the holomem has moved or gone since."""
        fields = PERFORMED.read(node)
        holomem = self.labels.starting(fields["by"]) if "by" in fields else None
        at = fields.value("at", holomem and holomem.at)
        if self.game.step != "performance" or not at or (holomem and holomem.owner != self.game.turn_player):
            cause = Text(
                '"performed" lists the turn player\'s holomem that have used an Arts, '
                'and needs "step: performance".',
                "「performed」にはアーツを使ったターンプレイヤーのホロメンを書きます。"
                "「step: performance」も必要です。",
            )
            impossible(node, "9.1.1", cause)
        reachability.check_performer(self.game, node, at, holomem)
        self.game.performed += [at, holomem.id if holomem else 0]
        if holomem is not None:
            event = Occurrence(self.game, "arts", holomem.owner, holomem.copy())
            event.by_player, event.by_card, event.by_holomem = holomem.owner, holomem.top, event.holomem
            self._imply(event, "performance")

    def _as_it_was(self, player: int, node: Node) -> Holomem:
        """A label, a card, or `{card, at, label}` for one that has changed or gone."""
        if not node.is_mapping and self.labels.spelt(node.text()):
            return self.labels.starting(node).copy()
        fields = EARLIER_HOLOMEM.read(node)
        now = self.labels.starting(fields["label"]) if "label" in fields else None
        top = self.pool.some_copy(player, self.pool.card(fields["card"], "card"), now)
        at = fields.value("at")
        return Holomem(now.id if now else self.game.next_serial(), player, top, self.game.cards[top], at, 0)

    def event(self, fields: Fields) -> None:
        game, player = self.game, fields.value("player")
        event = Occurrence(game, fields.value("event"), player)
        event.turn = fields.up_to("turn", game.turn) if "turn" in fields else game.turn
        event.turn_player = fields.value("turn_player", game.turn_player)
        event.step = fields.value("step")
        event.holomem = self._as_it_was(player, fields["holomem"]) if "holomem" in fields else None
        event.cards = [self.pool.some_copy(player, self._any_card(each)) for each in fields.each("cards")]
        event.origin = fields.value("origin")
        event.amount = fields.value("amount", int(event.kind == "roll"))
        event.special = fields.value("special")
        source = fields.value("by_player", player)
        event.by_player = source if fields.keys() & {"by", "by_player", "by_card", "ability"} else None
        event.by_holomem = self._as_it_was(source, fields["by"]) if "by" in fields else None
        if "by_card" in fields:
            event.by_card = self.pool.some_copy(source, self._any_card(fields["by_card"]))
        if "ability" in fields:
            event.ability = self.pool.catalogue.ability_name(fields["ability"].text())
            if event.ability is None:
                fields["ability"].unknown(Text("ability", "能力"), self.pool.catalogue.ability_names())
        game.history.append(event)
