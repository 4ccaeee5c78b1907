"""Reading a situation's starting board."""

from typing import Final

from cardjudge.intake.node import Node
from cardjudge.judge.keys import BLANKS, Fields, Pile
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.steps import Log
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.catalogue import Catalogue, face_named
from cardjudge.magic.cards.on_the_spot import DEFINING_KEYS, define
from cardjudge.magic.model.objects import BLANK, FACE_DOWN, WARDED, Obj
from cardjudge.magic.model.state import PILES, Occurrence
from cardjudge.magic.model.traits import from_face
from cardjudge.magic.rules.game import Given, MagicGame
from cardjudge.magic.situations.as_entered import answer_choices, entering_choices, make_copy
from cardjudge.magic.situations.keys import KEYS, PERMANENT, SIDE, TURN
from cardjudge.magic.situations.labels import meanings, read_label

_COPY_TOKEN: Final = v.MagicCard((v.Face("Copy Token", types=("Creature",)),))
_TWO_FACED: Final = ("transform", "modal_dfc", "flip")


def _is_only_a_copy(fields: Fields) -> bool:
    return "copy_of" in fields and "card" not in fields and "type_line" not in fields


class BoardReader:
    def __init__(self, catalogue: Catalogue, taken: set[str], later: frozenset[str]) -> None:
        self.catalogue = catalogue
        self.taken = taken
        self.game = MagicGame()
        self.later = later
        self.undecided: list[int] = []
        """The permanents whose choices on entering the situation leaves open."""
        self._chosen: set[int] = set()

    def read(self, board: Node) -> MagicGame:
        fields, state = KEYS.board.read(board), self.game.edit()
        turn = TURN.read(fields.get("turn"))
        state.active, state.phase = turn.value("player", 0), turn.value("step")
        state.turn, state.seed = turn.value("number"), turn.value("seed")
        for player, name in enumerate(PLAYER_NAMES):
            self._read_side(player, SIDE.read(fields.get(name)))
        self._read_battlefield(fields.each("battlefield"))
        self._recall_damage()
        self.game.log = Log()
        return self.game

    def _recall_damage(self) -> None:
        """Damage wears off in each cleanup step (514.2), so what is marked was dealt this turn."""
        game = self.game
        view = game.board.view
        game.edit().history += tuple(
            Occurrence(v.On.DEALT_DAMAGE, obj.id, view.traits[obj.id].controller, (), obj.damage, view=view)
            for obj in map(game.obj, game.permanents)
            if obj.damage
        )

    def _read_side(self, player: int, fields: Fields) -> None:
        state = self.game.edit()
        life = fields.value("life", state.life[player])
        state.life = (life, state.life[1]) if player == 0 else (state.life[0], life)
        for kind, count in fields.value("counters").items():
            state.store(self.game.obj(player).with_counters(kind, count))
        for zone in PILES:
            blank, keys = Obj(0, BLANK, zone, player, player), fields.kinds[zone]
            entries = fields.each(zone) if zone in fields else [Node(keys.size)]
            pile = [obj for entry in entries for obj in self._read_pile_entry(keys, entry, blank)]
            if len(pile) > keys.most:
                text = Text("A pile holds at most {n} cards.", "1つの領域に置けるカードは{n}枚までです。")
                fields[zone].fail(text(n=keys.most))
            for obj in reversed(pile):
                self.game.add(obj)

    def _read_pile_entry(self, pile: Pile, node: Node, blank: Obj) -> list[Obj]:
        if node.is_integer:
            return [blank] * BLANKS.read(node)
        fields = pile.entry.read(node)
        label = read_label(fields["as"], self.taken) if "as" in fields else None
        return [blank._replace(card=self._card(fields, node), label=label)]

    def _card(self, fields: Fields, node: Node, token: bool = False) -> v.MagicCard:
        extra = [key for key in DEFINING_KEYS if key in fields]
        if "card" in fields and extra:
            text = Text(
                '"{key}" defines a card on the spot, and does not go with "card".',
                "「{key}」はカードをその場で定義するためのキーで、「card」と同時には使えません。",
            )
            fields[extra[0]].fail(text(key=extra[0]))
        return self.catalogue.card(fields["card"], token) if "card" in fields else define(fields, node)

    def _read_battlefield(self, nodes: list[Node]) -> None:
        game = self.game
        entries = [PERMANENT.read(node) for node in nodes]
        labels = [read_label(fields["as"], self.taken) if "as" in fields else None for fields in entries]
        game.given = Given(reserved=self.later.union(filter(None, labels)))
        ids = [self._place(*each) for each in zip(nodes, entries, labels, strict=True)]
        placed = dict(zip(ids, entries, strict=True))
        self._attach(placed)
        self._copy_and_choose(placed)
        self._finish_entering(placed)

    def _attach(self, placed: dict[int, Fields]) -> None:
        game = self.game
        for id_, fields in placed.items():
            if "attached_to" in fields and not fields["attached_to"].is_null:
                host = self._labelled(fields["attached_to"], players=True)
                if host == id_:
                    text = Text(
                        "A permanent can't be attached to itself (303.4d).",
                        "パーマネントをそれ自身につけることはできません（303.4d）。",
                    )
                    fields["attached_to"].fail(text)
                bestowed = from_face(game.obj(id_).card.faces[0], 0).has("bestow")
                game.update(id_, attached_to=host, bestowed=bestowed)

    def _copy_and_choose(self, placed: dict[int, Fields]) -> None:
        originals = {
            id_: self._labelled(each["copy_of"]) for id_, each in placed.items() if "copy_of" in each
        }
        while originals:
            ready = [id_ for id_, original in originals.items() if original not in originals]
            if not ready:
                text = Text(
                    "These copies go round in a circle: one needs an original (707.2).",
                    "コピーの参照が循環しています。どれかは元のパーマネントでなければなりません（707.2）。",
                )
                placed[next(iter(originals))]["copy_of"].fail(text)
            for id_ in ready:
                original = originals.pop(id_)
                self._choose(original, placed.get(original))
                make_copy(self.game, id_, original, _is_only_a_copy(placed[id_]))
        for id_, fields in placed.items():
            self._choose(id_, fields)

    def _finish_entering(self, placed: dict[int, Fields]) -> None:
        game = self.game
        traits, copiable = game.board.view.traits, game.board.copiable
        for id_, fields in placed.items():
            obj, own = game.obj(id_)._replace(held_by=traits[id_].controller), copiable[id_]
            kind = "loyalty" if "Planeswalker" in own.types else "defense" if "Battle" in own.types else None
            if kind and isinstance(own.loyalty, int) and kind not in fields.value("counters"):
                obj = obj.with_counters(kind, own.loyalty, obj.timestamp)
            on_entering = (each for _, ability in own.having(v.AsEnters) for each in ability.do)
            if fields.value("prepared", v.Mark("prepared") in on_entering):
                obj = obj._replace(marks=obj.marks | {"prepared"})  # 722.3a
            game.edit().store(obj)

    def _place(self, node: Node, fields: Fields, label: str | None) -> int:
        only_a_copy = _is_only_a_copy(fields)
        card = _COPY_TOKEN if only_a_copy else self._card(fields, node, fields.value("token"))
        face = face_named(card, fields["card"]) if "card" in fields and card.layout in _TWO_FACED else 0
        called = card.faces[face].name if face else card.name or "blank"
        if fields.value("transformed"):
            if card.layout not in _TWO_FACED:
                text = Text(
                    "{name} is not a double-faced card (701.27c).",
                    "{name}は両面カードではありません（701.27c）。",
                )
                fields["transformed"].fail(text(name=card.name))
            face = 1
        if not fields.value("face_down") and v.PERMANENT_TYPES.isdisjoint(card.faces[face].types):
            text = Text(
                "{name} is not a permanent card, and can't be on the battlefield face up (110.4).",
                "{name}はパーマネント・カードではないので、表向きで戦場に置くことはできません（110.4）。",
            )
            node.fail(text(name=card.name or "blank"))
        controller = fields.value("controller" if "controller" in fields else "owner", 0)
        owner = fields.value("owner", controller)
        front = from_face(card.faces[0], owner)
        obj = Obj(0, card, v.Zone.BATTLEFIELD, owner, controller, label=label or self.game.free_label(called))
        obj = obj._replace(
            face=face or None,
            flipped=bool(face) and card.layout == "flip",
            tapped=fields.value("tapped"),
            token=fields.value("token") or only_a_copy,
            damage=fields.value("damage"),
            face_down=(WARDED if front.has("disguise") else FACE_DOWN) if fields.value("face_down") else None,
            manifested=fields.value("face_down") and not front.has_any("morph", "megamorph", "disguise"),
        )
        obj = self.game.add(obj)
        for kind, count in fields.value("counters").items():
            obj = obj.with_counters(kind, count, obj.timestamp)
        self.game.edit().store(obj)
        return obj.id

    def _labelled(self, node: Node, players: bool = False) -> int:
        found = [each for each in meanings(self.game, node.text()) if players or each > 1]
        return found[0] if found else node.unknown(Text("label", "ラベル"), self.game.state.labels)

    def _choose(self, id_: int, fields: Fields | None) -> None:
        """Once for each, and for an original before it is copied."""
        if fields is None or id_ in self._chosen:
            return
        self._chosen.add(id_)
        picks = fields.each("pick")
        if not picks:
            self.undecided += [id_] if any(entering_choices(self.game, id_, copying=False)) else []
            return
        self.game.cards = [card for each in picks if (card := self.catalogue.find(each.text()))]  # to name
        answer_choices(self.game, id_, fields)
