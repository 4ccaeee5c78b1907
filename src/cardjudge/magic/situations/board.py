"""Reading a situation's starting board."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from cardjudge.intake import limits
from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.decision import PLAYER_NAMES, Flow
from cardjudge.kernel.steps import Log
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.catalogue import Catalogue, face_named
from cardjudge.magic.cards.on_the_spot import DEFINING_KEYS, define
from cardjudge.magic.cards.source import names_of
from cardjudge.magic.model.happenings import Context, Effect, Occurrence, Values
from cardjudge.magic.model.objects import BLANK, FACE_DOWN, Obj
from cardjudge.magic.model.state import PILES, Phase
from cardjudge.magic.model.traits import Traits, from_face, printed, to_face
from cardjudge.magic.rules.asking import Ask
from cardjudge.magic.rules.game import Given, MagicGame
from cardjudge.magic.rules.instructions.cards import WARDED
from cardjudge.magic.rules.instructions.lasting import settled
from cardjudge.magic.rules.perform import perform
from cardjudge.magic.text.terms import JAPANESE

PERMANENT_KEYS: Final = (
    *("card", "as", "controller", "owner", "tapped", "counters", "damage", "attached_to", "face_down"),
    *("transformed", "token", "copy_of", "pick", "prepared", *DEFINING_KEYS),
)
STARTING_PHASES: Final = (Phase.MAIN, Phase.COMBAT, Phase.SECOND_MAIN, Phase.END, Phase.UPKEEP)
_DEFAULT_PILES: Final = {v.Zone.HAND: 7, v.Zone.LIBRARY: 40}
_RESERVED: Final = (*PLAYER_NAMES, "winner", "order", "illegal")
_ENGLISH: Final = {fold(japanese): english for english, japanese in JAPANESE.items()}


def read_player(node: Node) -> int:
    return PLAYER_NAMES.index(node.one_of(PLAYER_NAMES))


def counter_kind(node: Node) -> str:
    word = fold(node.text()).removesuffix("かうんたー").removesuffix("counters").removesuffix("counter")
    if "/" in word:
        size = unicodedata.normalize("NFKC", node.text()).replace("−", "-").replace(" ", "")
        size = size.removesuffix("カウンター").removesuffix("counters").removesuffix("counter")
        if not all(part[:1] in ("+", "-") and part[1:].isdecimal() for part in size.split("/", 1)):
            node.fail(
                Text(
                    'Write such a counter with its signs, like "+1/+1".',
                    "このカウンターは「+1/+1」のように符号をつけて書いてください。",
                )
            )
        return size
    return _ENGLISH.get(word) or " ".join(node.text().lower().replace("_", " ").split())


def read_counters(node: Node) -> dict[str, int]:
    return {counter_kind(kind): count.integer() for kind, count in node.entries()}


def read_label(node: Node, taken: set[str]) -> str:
    """A new label. `taken` holds the folded ones so far."""
    label = node.text()
    if fold(label) in taken or label in _RESERVED or not fold(label):
        node.fail(
            Text(
                'The label "{label}" is already in use.',
                "ラベル「{label}」はすでに使われています。",
                label=label,
            )
        )
    taken.add(fold(label))
    return label


class Setup:
    def __init__(self, lookup: Catalogue, taken: set[str], later: frozenset[str]) -> None:
        self.lookup = lookup
        self.taken = taken
        self.game = MagicGame()
        self.later = later
        self.undecided: list[int] = []
        """The permanents whose choices on entering the situation leaves open."""

    def read(self, board: Node) -> MagicGame:
        fields = board.mapping(("turn", "A", "B", "battlefield"))
        state = self.game.edit()
        turn = fields["turn"].mapping(("player", "step", "number", "seed")) if "turn" in fields else {}
        state.active = read_player(turn["player"]) if "player" in turn else 0
        state.phase = Phase(turn["step"].one_of(STARTING_PHASES)) if "step" in turn else Phase.MAIN
        state.turn = turn["number"].integer(1) if "number" in turn else 1
        state.seed = turn["seed"].integer(0, 2**31) if "seed" in turn else None
        for player, name in enumerate(PLAYER_NAMES):
            self._read_side(
                player, fields[name].mapping(("life", "counters", *PILES)) if name in fields else {}
            )
        self._read_battlefield(fields["battlefield"].items(limits.BOARD) if "battlefield" in fields else [])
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

    def _read_side(self, player: int, fields: dict[str, Node]) -> None:
        state = self.game.edit()
        if "life" in fields:
            life = fields["life"].integer(-limits.NUMBER)
            state.life = (life, state.life[1]) if player == 0 else (state.life[0], life)
        for kind, count in read_counters(fields["counters"]).items() if "counters" in fields else ():
            state.store(self.game.obj(player).with_counters(kind, count))
        for zone in PILES:
            blank = Obj(0, BLANK, zone, player, player)
            pile = [blank] * _DEFAULT_PILES.get(zone, 0)
            if zone in fields:
                pile = [obj for item in fields[zone].items() for obj in self._read_pile_entry(item, blank)]
                if len(pile) > limits.PILE:
                    fields[zone].fail(
                        Text(
                            "A pile holds at most {n} cards.",
                            "1つの領域に置けるカードは{n}枚までです。",
                            n=limits.PILE,
                        )
                    )
            for obj in reversed(pile):
                self.game.add(obj)

    def _read_pile_entry(self, node: Node, blank: Obj) -> list[Obj]:
        if node.is_integer:
            return [blank] * node.integer(0, limits.PILE)
        if not node.is_mapping:
            return [blank._replace(card=self.lookup.card(node))]
        fields = node.mapping(("card", "as", *DEFINING_KEYS))
        label = read_label(fields["as"], self.taken) if "as" in fields else None
        return [blank._replace(card=self._card(fields, node), label=label)]

    def _card(self, fields: dict[str, Node], node: Node, token: bool = False) -> v.MagicCard:
        extra = [key for key in DEFINING_KEYS if key in fields]
        if "card" in fields and extra:
            text = Text(
                '"{key}" defines a card on the spot, and does not go with "card".',
                "「{key}」はカードをその場で定義するためのキーで、「card」と同時には使えません。",
            )
            fields[extra[0]].fail(text(key=extra[0]))
        return self.lookup.card(fields["card"], token) if "card" in fields else define(fields, node)

    def _read_battlefield(self, nodes: list[Node]) -> None:
        game = self.game
        entries = [node.mapping(PERMANENT_KEYS) if node.is_mapping else {"card": node} for node in nodes]
        labels = [read_label(fields["as"], self.taken) if "as" in fields else None for fields in entries]
        game.given = Given(reserved=self.later.union(filter(None, labels)))
        ids = [self._place(*each) for each in zip(nodes, entries, labels, strict=True)]
        placed = dict(zip(ids, entries, strict=True))
        for id_, fields in placed.items():
            if "attached_to" in fields and not fields["attached_to"].is_null:
                host = self._labelled(fields["attached_to"], players=True)
                if host == id_:
                    fields["attached_to"].fail(
                        Text(
                            "A permanent can't be attached to itself (303.4d).",
                            "パーマネントをそれ自身につけることはできません（303.4d）。",
                        )
                    )
                bestowed = from_face(game.obj(id_).card.faces[0], 0).has("bestow")
                game.update(id_, attached_to=host, bestowed=bestowed)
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
                self._choose(original, placed.get(original, {}))
                self._copy(id_, original, "card" not in placed[id_] and "type_line" not in placed[id_])
        for id_, fields in placed.items():
            self._choose(id_, fields)
        traits, copiable = game.board.view.traits, game.board.copiable
        for id_, fields in placed.items():
            obj, own = game.obj(id_)._replace(held_by=traits[id_].controller), copiable[id_]
            kind = "loyalty" if "Planeswalker" in own.types else "defense" if "Battle" in own.types else None
            if (
                kind
                and isinstance(own.loyalty, int)
                and kind not in read_counters(fields.get("counters") or Node(None))
            ):
                obj = obj.with_counters(kind, own.loyalty, obj.timestamp)
            on_entering = (each for _, ability in own.having(v.AsEnters) for each in ability.do)
            if fields["prepared"].flag() if "prepared" in fields else v.Mark("prepared") in on_entering:
                obj = obj._replace(marks=obj.marks | {"prepared"})  # 722.3a
            game.edit().store(obj)

    def _place(self, node: Node, fields: dict[str, Node], label: str | None) -> int:
        def flag(key: str) -> bool:
            return key in fields and fields[key].flag()

        only_a_copy = "copy_of" in fields and "card" not in fields and "type_line" not in fields
        card = (
            v.MagicCard((v.Face("Copy Token", types=("Creature",)),))
            if only_a_copy
            else self._card(fields, node, flag("token"))
        )
        face = (
            face_named(card, fields["card"])
            if "card" in fields and card.layout in ("transform", "modal_dfc", "flip")
            else 0
        )
        called = card.faces[face].name if face else card.name or "blank"
        if flag("transformed"):
            if card.layout not in ("transform", "modal_dfc", "flip"):
                fields["transformed"].fail(
                    Text(
                        "{name} is not a double-faced card (701.27c).",
                        "{name}は両面カードではありません（701.27c）。",
                        name=card.name,
                    )
                )
            face = 1
        if not flag("face_down") and v.PERMANENT_TYPES.isdisjoint(card.faces[face].types):
            text = Text(
                "{name} is not a permanent card, and can't be on the battlefield face up (110.4).",
                "{name}はパーマネント・カードではないので、表向きで戦場に置くことはできません（110.4）。",
            )
            node.fail(text(name=card.name or "blank"))
        controller = read_player(fields.get("controller") or fields.get("owner") or Node("A"))
        owner = read_player(fields["owner"]) if "owner" in fields else controller
        front = from_face(card.faces[0], owner)
        obj = Obj(
            0,
            card,
            v.Zone.BATTLEFIELD,
            owner,
            controller,
            label=label or self.game.free_label(called),
        )
        obj = obj._replace(
            face=face or None,
            flipped=bool(face) and card.layout == "flip",
            tapped=flag("tapped"),
            token=flag("token") or only_a_copy,
            damage=fields["damage"].integer() if "damage" in fields else 0,
            face_down=(WARDED if front.has("disguise") else FACE_DOWN) if flag("face_down") else None,
            manifested=flag("face_down") and not any(map(front.has, ("morph", "megamorph", "disguise"))),
        )
        obj = self.game.add(obj)
        for kind, count in read_counters(fields["counters"]).items() if "counters" in fields else ():
            obj = obj.with_counters(kind, count, obj.timestamp)
        self.game.edit().store(obj)
        return obj.id

    def _labelled(self, node: Node, players: bool = False) -> int:
        found = meanings(self.game, node.text())
        found = [each for each in found if players or each > 1]
        if not found:
            node.unknown(Text("label", "ラベル"), self.game.state.labels)
        return found[0]

    def _copy(self, id_: int, original: int, is_token: bool) -> None:
        game = self.game
        face = to_face(game.board.copiable.get(original) or game.traits(original))
        if is_token:
            obj = game.obj(original)
            two_faced = obj.card.layout in ("transform", "modal_dfc") and face == to_face(printed(obj))
            game.update(id_, card=obj.card if two_faced else v.MagicCard((face,)))  # 707.8a
            game.update(id_, face=obj.face if two_faced else None)
            return
        traits = game.traits(id_)
        context = Context(id_, traits.controller, traits.name, picks={v.Pick(): (original,)})
        context.ability, copy, duration = next(_own_copying(traits), (None, None, v.Until.FOREVER))
        values = (Values(face),) if copy is None else settled(game, context, (replace(copy, of=v.Pick()),))
        state = game.edit()
        state.effects += (Effect(game.obj(id_).timestamp, context, (id_,), values, duration, state.turn),)

    def _choose(self, id_: int, fields: dict[str, Node]) -> None:
        """Answer from `pick` what was chosen as it entered."""
        if "chosen" in fields or not fields:
            return
        fields["chosen"] = Node(None)
        picks = fields["pick"].items() if "pick" in fields else []
        if not picks:
            self.undecided += [id_] if any(entering_choices(self.game, id_, copying=False)) else []
            return
        self.game.cards = [
            card for each in picks if (card := self.lookup.find(each.text()))
        ]  # names to choose
        flow = choose_on_entering(self.game, id_, copying="copy_of" not in fields)
        decision = next(flow, None)
        while decision is not None:
            ask: Ask = decision.about
            offered = [{fold(word) for word in option.words} for option in ask.options]
            index = next(
                (
                    n
                    for n, words in enumerate(offered)
                    if picks and {fold(picks[0].text()), color(picks[0].text())} & words
                ),
                None,
            )
            if index is not None:
                picks.pop(0)
            elif len(offered) == 1 or not any(offered):
                index = 0
            elif picks:
                picks[0].unknown(
                    Text("option", "選択肢"), [word for option in ask.options for word in option.words]
                )
            else:
                fields["pick"].fail(
                    Text(
                        "One more pick is needed. {question}",
                        "pick がもう1つ必要です。{question}",
                        question=ask.text,
                    )
                )
            try:
                decision = flow.send(index)
            except StopIteration:
                break
        if picks and not any(self.game.traits(id_).having(v.Unread)):
            text = Text(
                "Nothing more is chosen as {name} enters.",
                "{name}が戦場に出る際に選ぶものは、これ以上ありません。",
            )
            picks[0].fail(text(name=self.game.name(id_)))


def _own_copying(traits: Traits) -> Iterator[tuple[v.Ability, v.BecomeCopy, v.Duration]]:
    """How a card makes itself a copy. A starting copy has those exceptions (707.9), and that duration."""
    for held in traits.abilities:
        for word in walk(held.ability):
            if isinstance(word, v.Apply) and word.to == v.This():
                copies = (each for each in word.modifications if isinstance(each, v.BecomeCopy))
                yield from ((held.ability, each, word.duration) for each in copies)


def entering_choices(game: MagicGame, id_: int, copying: bool) -> list[tuple[Context, v.Script]]:
    """The parts of its "as it enters" abilities that decide what it is."""
    traits, found = game.board.copiable[id_], []
    kinds: tuple[type, ...] = (v.Choose, v.SetPT, v.BecomeCopy) if copying else (v.Choose, v.SetPT)
    if any(v.CopyOfChosen() in static.modifications for _, static in traits.having(v.Static)):
        kinds += (v.Reveal,)
    for held, ability in traits.having(v.AsEnters):
        script = tuple(
            each
            for each in ability.do
            if any(isinstance(word, kinds) for word in walk(each))
            and (copying or not any(isinstance(word, v.BecomeCopy) for word in walk(each)))
        )
        if script and ability.affects is None and ability.when != "face up":
            found.append(
                (
                    Context(id_, traits.controller, held.origin, held.ability, affected=id_, copiable=True),
                    script,
                )
            )
    return found


def choose_on_entering(game: MagicGame, id_: int, copying: bool = False) -> Flow[None]:
    for context, script in entering_choices(game, id_, copying):
        yield from perform(game, context, script)


def meanings(game: MagicGame, word: str) -> list[int]:
    """What a situation could mean by `word`: a player, a label, or failing those a card's name."""
    state, key = game.state, fold(word)
    if word in state.labels:
        return [state.labels[word]]
    found = [n for n, name in enumerate(PLAYER_NAMES) if fold(name) == key]
    found = found or [id_ for label, id_ in state.labels.items() if fold(label) == key]
    found = found or [id_ for label, id_ in state.labels.items() if fold(label.replace(" Token", "")) == key]
    if found:
        return found[:1]
    named = [obj for obj in state.objects.values() if obj.id > 1 and key in _keys(obj.card)]
    return [
        obj.id for obj in sorted(named, key=lambda obj: (not obj.on_battlefield, obj.zone is v.Zone.LIBRARY))
    ]


def _keys(card: v.MagicCard) -> set[str]:
    names = names_of(card) or ["blank"]
    return {fold(each) for name in names for each in (name, name.removesuffix(" Token"))}
