"""A position at a play timing, written as a situation that plays on the same."""

from itertools import groupby
from typing import Any

from cardjudge.hololive.narration.names import BLANK, spelling, spelt
from cardjudge.hololive.rules import feasibility, powers
from cardjudge.hololive.rules.frame import Frame, Occurrence
from cardjudge.hololive.rules.printed import lasting_powers
from cardjudge.hololive.rules.state import NO_CARD, GameState, Holomem, InForce
from cardjudge.hololive.situations import board, history, lasting
from cardjudge.hololive.situations.card_pool import BLANK_HP
from cardjudge.hololive.situations.keys import PILES, STEPS
from cardjudge.hololive.vocabulary.base import Number
from cardjudge.judge.situation import FORMAT
from cardjudge.kernel.decision import PLAYER_NAMES

Json = dict[str, Any]


def export_situation(game: GameState, watcher: int | None = None) -> Json:
    """With a `watcher`, every card that they may not see is a blank, and the seed is left out."""
    if game.step not in STEPS or game.waiting or game.resolving or game.target:
        raise ValueError("only a position at a play timing can be written as a situation")
    writer = _Writer(game, watcher)
    sides = {name: writer.side(index) for index, name in enumerate(PLAYER_NAMES)}
    return {"game": "hololive", "format": FORMAT, "turn": writer.turn(), **sides}


def _given(**fields: Any) -> Json:
    """Without those that say nothing."""
    return {key: value for key, value in fields.items() if value}


class _Writer:
    def __init__(self, game: GameState, watcher: int | None) -> None:
        self.game = game
        self.watcher = watcher
        self.labels: dict[int, str] = {}
        for name, player in zip(PLAYER_NAMES, game.players, strict=True):
            back = [each for each in player.stage if each.at == "back"]
            for holomem in player.stage:
                number = back.index(holomem) + 1 if holomem in back else ""
                self.labels[holomem.id] = f"{name}.{holomem.at}{number}"

    def _labels(self, ids: list[int]) -> list[str]:
        return [self.labels[each] for each in ids if each in self.labels]

    def _number(self, card: int) -> str:
        return spelling(self.game.cards[card].card)

    def turn(self) -> Json:
        game = self.game
        turn: Json = {"player": PLAYER_NAMES[game.turn_player], "number": game.turn, "step": game.step}
        if game.first_player is not None and game.first_player != board.usual_first(game):
            turn["first"] = PLAYER_NAMES[game.first_player]
        performed = []
        for at, holomem in zip(game.performed[::2], game.performed[1::2], strict=True):
            label = self.labels.get(int(holomem))
            performed.append(label if label and label.endswith(f".{at}") else _given(by=label, at=at))
        turn |= _given(
            collabed=game.collabed,
            baton_passed=game.baton_passed,
            limited=game.limited_played,
            performed=performed,
            extra_turns=[PLAYER_NAMES[each] for each in game.extra_turns],
            seed=self.watcher is None and [game.shuffler.first, game.shuffler.second],
        )
        if game.history:
            turn["history"] = [self._event(each) for each in game.history]
        return turn

    def side(self, index: int) -> Json:
        game, player = self.game, self.game.players[index]
        side: Json = {"oshi": self._number(player.oshi)}
        for zone in PILES:
            is_seen = self.watcher is None or zone == "archive" or (zone == "hand" and self.watcher == index)
            side[zone] = self._pile(player.pile(zone)) if is_seen else len(player.pile(zone))
        side["center"] = player.center and self._holomem(player.center)
        turns, last_turn = board.usual_turns(game, index)
        side |= _given(
            collab=player.collab and self._holomem(player.collab),
            back=[self._holomem(each) for each in player.stage if each.at == "back"],
            used=self._used(index),
            lasting=[self._lasting(each) for each in game.in_force if each.player == index],
        )
        if (player.turns, player.last_turn) != (turns, last_turn):
            side |= {"turns": player.turns, "last_turn": player.last_turn}
        return side

    def _pile(self, cards: list[int]) -> list[str | int] | int:
        entries: list[str | int] = []
        for face, run in groupby(spelt(self.game, cards[::-1])):
            faces = list(run)
            entries += [len(faces)] if face == BLANK else faces
        return len(cards) if all(isinstance(each, int) for each in entries) else entries

    def _holomem(self, holomem: Holomem) -> Json | str:
        game, card = self.game, holomem.printed.card
        fields = _given(
            hp=card.number == BLANK and card.hp != BLANK_HP and card.hp,
            under=spelt(game, holomem.stack[-2::-1]),
            cheer=spelt(game, holomem.cheer),
            attached=spelt(game, holomem.attached),
            damage=holomem.damage,
            resting=holomem.resting,
            placed_this_turn=holomem.placed_on == game.turn,
            bloomed_this_turn=holomem.bloomed_on == game.turn,
        )
        return {"card": card.number, **fields} if fields else card.number

    def _used(self, index: int) -> list[Json | str]:
        game, player = self.game, self.game.players[index]
        entries: list[Json | str] = []
        clauses = list(history.limited_clauses(game, index))
        for frame in clauses:
            power, times = frame.power, powers.times_used(frame)
            assert power is not None
            name = frame.name or self._number(frame.card)
            if not times:
                continue
            if power.limit == "turn_by_name":
                entries += [] if name in entries else [name]
            elif (
                frame.this or frame.card == player.oshi or (power.in_archive and frame.card in player.archive)
            ):
                has_siblings = sum(f.card == frame.card and f.name == frame.name for f in clauses) > 1
                fields = _given(
                    by=frame.this and self.labels[frame.this.id],
                    clause=has_siblings and power.index + 1,
                    times=times > 1 and times,
                )
                entries.append({"ability": name, **fields} if fields or power.in_archive else name)
        changed = {
            self._number(card)
            for card, owner in enumerate(game.owners)
            if owner == index
            and feasibility.alternative_key(Frame(game, index, card, None)) in game.used_this_game
        }
        return [*entries, *sorted(changed)]

    def _lasting(self, effect: InForce) -> Json:
        game, card = self.game, self.game.cards[effect.card].card
        made = lasting.effects_made_by(card)
        number, clause, clauses = next(
            (number, clause, len(clauses))
            for number, (ability, word) in enumerate(made, 1)
            for clauses in [lasting_powers(word.part, ability)]
            for clause, power in enumerate(clauses, 1)
            if (ability, word.until, power.part, power.conditions)
            == (effect.power.ability, effect.until, effect.power.part, effect.power.conditions)
        )
        later = [each for each in self.labels if each > effect.serial]
        entry = _given(
            card=card.number,
            effect=len(made) > 1 and number,
            clause=clauses > 1 and clause,
            by=self.labels.get(effect.this),
            number=effect.number,
            used=effect.power.limit and powers.times_used(powers.frame_of_lasting(game, effect)),
            not_for=effect.until != "game" and self._labels(later),
            order=len({each.player for each in game.in_force}) > 1 and game.in_force.index(effect) + 1,
        )
        if effect.settled_who is not None:
            entry["on"] = self._labels(effect.settled_who)
        if self._labels(effect.chosen) != entry.get("on", []):
            entry["chosen"] = self._labels(effect.chosen)
        if isinstance(getattr(effect.power.part, "amount", None), Number):
            entry["amount"] = effect.settled_amount
        if effect.turn != lasting.usual_turn(game, effect.player, effect.until):
            entry["turn"] = effect.turn
        return entry

    def _event(self, event: Occurrence) -> Json:
        game = self.game
        entry = _given(
            event=event.kind,
            player=PLAYER_NAMES[event.player],
            turn_player=event.turn_player != game.turn_player and PLAYER_NAMES[event.turn_player],
            step=event.step != "main" and event.step,
            holomem=event.holomem and self._as_it_was(event.holomem),
            cards=spelt(game, event.cards),
            origin=event.origin,
            amount=event.amount,
            special=event.special,
            by=event.by_holomem and self._as_it_was(event.by_holomem),
            by_player=event.by_player is not None and PLAYER_NAMES[event.by_player],
            by_card=event.by_card != NO_CARD and self._number(event.by_card),
            ability=event.ability,
        )
        return entry if event.turn == game.turn else {**entry, "turn": event.turn}

    def _as_it_was(self, holomem: Holomem) -> Json:
        return _given(card=self._number(holomem.top), at=holomem.at, label=self.labels.get(holomem.id))
