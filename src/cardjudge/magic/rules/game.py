"""A game in progress: its state, its board as the layers make it, and its log."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.steps import Log, Step
from cardjudge.kernel.text import Text, joined
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.board import Board
from cardjudge.magic.layers.effort import Effort
from cardjudge.magic.layers.order import work_out
from cardjudge.magic.model.objects import BLANK, Obj, is_player
from cardjudge.magic.model.scope import Scope
from cardjudge.magic.model.state import PILES, Context, State
from cardjudge.magic.model.traits import Name, Traits


@dataclass(slots=True)
class Given:
    """What the current action says in advance. Each entry is used up by the first thing that needs it."""

    targets: list[tuple[int, ...]] | None = None
    """For each named target, the objects that the name could mean."""
    modes: list[int] = field(default_factory=list)
    label: str | None = None
    reserved: frozenset[str] = frozenset()
    """Labels that later actions give, which no newcomer may take."""
    awaited: int = 0
    """How many of the named targets are the newcomer that this action is to bring."""
    payment: list[tuple[int, ...]] = field(default_factory=list)
    """What was written as a target, but can only be meant to pay a cost."""

    def take_named(self, able: Sequence[int], most: int | None = None) -> list[int]:
        """Use up those of `payment` that are among `able`."""
        taken: list[int] = []
        for meant in list(self.payment):
            one = next((each for each in meant if each in able and each not in taken), None)
            if one is not None and (most is None or len(taken) < most):
                taken.append(one)
                self.payment.remove(meant)
        return taken


class MagicGame:
    def __init__(self, state: State | None = None, log: Log | None = None) -> None:
        self._state = state or State()
        self._board: Board | None = None
        self.log = log or Log()
        self.given = Given()
        self.batches = 0
        """The last number given, in this action, to decisions that belong together."""
        self.effort = Effort()
        self.cards: Sequence[v.MagicCard] = ()
        """All that the situation has or will bring, to tell which choices can come to matter."""

    def copy(self) -> MagicGame:
        twin = MagicGame(self._state.copy(), self.log.copy())
        twin._board, twin.cards = self._board, self.cards
        twin.effort = Effort(self.effort.spent)
        return twin

    @property
    def state(self) -> State:
        """For reading. Whatever the layers could see is changed through `edit`."""
        return self._state

    def edit(self) -> State:
        self._board = None
        return self._state

    @property
    def board(self) -> Board:
        if self._board is None:
            self._board = work_out(self._state.copy(), self.effort)
        return self._board

    @property
    def over(self) -> bool:
        return bool(self._state.losers)

    def obj(self, id_: int) -> Obj:
        return self._state.objects[id_]

    def traits(self, id_: int) -> Traits:
        return self.board.view.traits[id_]

    def scope(self, context: Context) -> Scope:
        return Scope(self.board.view, context)

    def own_context(self, id_: int) -> Context:
        """For reading an object's keywords from its own point of view."""
        traits = self.traits(id_)
        return Context(id_, traits.controller, traits.name)

    def update(self, id_: int, **changes: Any) -> None:
        self.edit().store(self.obj(id_)._replace(**changes))

    def exists(self, id_: int) -> bool:
        return id_ in self._state.objects

    def in_play(self, id_: int) -> bool:
        return self.exists(id_) and self.obj(id_).on_battlefield

    def is_a(self, id_: int, word: str) -> bool:
        return word in self.traits(id_).types

    @property
    def permanents(self) -> list[int]:
        return self._state.in_zone(v.Zone.BATTLEFIELD)

    @property
    def attackers(self) -> list[int]:
        return [each for each in self.permanents if self.obj(each).attacking is not None]

    def controller(self, id_: int) -> int:
        return self.traits(id_).controller

    def controlled_by(self, player: int) -> list[int]:
        return [each for each in self.permanents if self.controller(each) == player]

    def add(self, obj: Obj, bottom: bool = False) -> Obj:
        """Bring `obj` into its zone as a new object (400.7, 613.7d)."""
        state = self.edit()
        id_ = state.tick()
        obj = obj._replace(id=id_, timestamp=id_)
        state.store(obj)
        if obj.zone in PILES and not obj.token:  # 108.2b: a token is not one of the cards there
            pile = state.piles[obj.zone, obj.owner]
            state.piles[obj.zone, obj.owner] = (*pile, id_) if bottom else (id_, *pile)
        if obj.label is not None:
            state.labels[obj.label] = id_
        return obj

    def succeed(self, old: int, new: int) -> None:
        """Labels follow a card from zone to zone."""
        state = self.edit()
        state.successors[old] = new
        state.labels.update({label: new for label, id_ in state.labels.items() if id_ == old})

    def free_label(self, name: str) -> str:
        taken = {*self._state.labels, *self.given.reserved, *PLAYER_NAMES, "winner", "order", "illegal"}
        label, number = name, 1
        while label in taken:
            number += 1
            label = f"{name} {number}"
        return label

    def card_name(self, id_: int) -> Name:
        """The name that a player would call it by: its own now, or its card's if it has none."""
        name, card = self.traits(id_).name, self.obj(id_).card
        return name if name.en else Name.of(card)

    def name(self, id_: int) -> Text:
        if is_player(id_):
            return Text(PLAYER_NAMES[id_], PLAYER_NAMES[id_])
        obj = self.obj(id_)
        if obj.card is BLANK:
            name = Text("a blank card", "無地のカード")
        elif obj.zone is v.Zone.BATTLEFIELD and obj.face is not None:
            name = Name.of(obj.card.faces[obj.face]).text
        else:
            name = Name.of(obj.card).text
        label = obj.label
        if label is None or label in (obj.card.name, name.render("en")):
            return name
        if label.removeprefix(obj.card.name).strip().isdigit() and obj.card is not BLANK:
            number = label.removeprefix(obj.card.name)
            return Text("{name}{number}", "{name}{number}", name=name, number=number)
        return Text("{name} ({label})", "{name}（{label}）", name=name, label=label)

    def names(self, ids: Iterable[int], most: int = 8) -> Text:
        all_ids = list(ids)
        shown: list[Text] = [self.name(each) for each in all_ids[:most]]
        if len(all_ids) > most:
            shown.append(Text("{n} more", "ほか{n}つ", n=len(all_ids) - most))
        return joined(shown, last_en=" and ")

    def label(self, id_: int) -> str | None:
        return PLAYER_NAMES[id_] if is_player(id_) else self.obj(id_).label

    def step(
        self,
        kind: str,
        rule: str,
        text: Text,
        by: Context | None = None,
        on: int | None = None,
        amount: int | None = None,
    ) -> Step:
        """`by` is the spell or ability that acts, and `on` what it acts on."""
        return Step(
            kind,
            rule,
            Text("{text:^}", "{text}", text=text),
            player=None if by is None else PLAYER_NAMES[by.controller],
            card=None if by is None else by.origin.en or None,
            target=None if on is None else self.label(on),
            amount=amount,
        )

    def say(
        self,
        kind: str,
        rule: str,
        text: Text,
        by: Context | None = None,
        on: int | None = None,
        amount: int | None = None,
    ) -> None:
        self.log.add(self.step(kind, rule, text, by, on, amount))

    def begin(
        self, kind: str, rule: str, text: Text, by: Context | None = None, on: int | None = None
    ) -> None:
        """Say it, and nest what follows under it until `log.close`."""
        self.log.open(self.step(kind, rule, text, by, on))
