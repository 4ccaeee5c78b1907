"""Reading the format's Magic actions, and finding what their labels mean."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from cardjudge.intake import limits
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import ListOf
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text, joined
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.catalogue import Catalogue, face_named
from cardjudge.magic.model.objects import is_player
from cardjudge.magic.rules import casting
from cardjudge.magic.rules.game import Given, MagicGame
from cardjudge.magic.rules.instructions.cards import MOST_PERMANENTS, TooLarge
from cardjudge.magic.rules.stack import settle
from cardjudge.magic.situations.keys import ACTION_KEYS, ACTIONS
from cardjudge.magic.situations.labels import meanings, read_label


class WrittenAction:
    """One entry of `do`, checked as far as it can be before play."""

    def __init__(self, catalogue: Catalogue, node: Node, taken: set[str]) -> None:
        verbs = [verb for verb in ACTIONS if node.get(verb) is not None]
        if not verbs:
            for key, _ in node.entries():
                if fold(key.text()) not in map(fold, ACTION_KEYS):
                    key.unknown(Text("action", "アクション"), ACTIONS)
            text = Text(
                "An action needs one of these keys: {keys}.",
                "アクションには次のいずれかのキーが必要です：{keys}",
            )
            node.fail(text(keys=", ".join(ACTIONS)))
        if len(verbs) > 1:
            text = Text(
                "These are separate actions: {keys}.", "これらは別々のアクションとして書いてください：{keys}"
            )
            node.fail(text(keys=", ".join(verbs)))
        self.node = node
        self.catalogue = catalogue
        self.verb = verb = verbs[0]
        self.fields = fields = ACTIONS[verb].read(node)
        self.subject = fields[verb]
        self.label = read_label(fields["as"], taken) if "as" in fields else None

        def read(key: str) -> Any:
            return fields.value(key) if key in fields else ACTION_KEYS[key].default

        self.player: int | None = read("player")
        self.x: int | None = read("x")
        self.modes: Sequence[int] = read("mode")
        self.times: int = read("times")
        self.ability: int | None = read("ability")
        self.names: list[Node] = [
            each for key in ("target", "to") if key in fields for each in fields[key].items()
        ]
        """Every label that it mentions."""
        self.card: v.MagicCard | None = None
        self.how: casting.Casting | None = None

    def finish_reading(self, game: MagicGame) -> None:
        """What needs the starting board: a card can be named by its label in a pile."""
        subject = self.subject
        if self.verb in ("cast", "enter"):
            labelled = self._labelled_card(game)
            self.card = self.catalogue.card(subject) if labelled is None else game.obj(labelled).card
            if self.verb == "cast":
                self.how = self._casting(self.card)
        elif self.verb in ("counters", "damage", "go_to"):
            self.fields.value(self.verb)
        elif self.verb == "block":
            self.names += [
                each for blocker, attackers in subject.entries() for each in (blocker, *attackers.items())
            ]
        else:
            self.names += subject.items() if isinstance(self.fields.kinds[self.verb], ListOf) else [subject]
        for each in self.names:
            each.text()

    def _labelled_card(self, game: MagicGame) -> int | None:
        """A label that the situation chose, as opposed to one that is just a card's name."""
        if self.subject.is_mapping:
            return None
        key = fold(self.subject.text())
        found = next((id_ for label, id_ in game.state.labels.items() if fold(label) == key), None)
        return None if found is None or fold(game.obj(found).card.name) == key else found

    def _casting(self, card: v.MagicCard) -> casting.Casting:
        fields = self.fields
        if card.layout == "split" and "//" in self.subject.text():
            text = Text(
                'Name the half to cast: "{left}" or "{right}" (709.3).',
                "唱える半分の名前を指定してください：「{left}」か「{right}」（709.3）。",
            )
            self.subject.fail(text(left=card.faces[0].name, right=card.faces[1].name))
        return casting.Casting(
            card,
            0,
            face=face_named(card, self.subject),
            x=self.x,
            kicked=fields.value("kicked"),
            paying=fields.value("paying"),
            face_down=fields.value("face_down"),
            bestow=fields.value("bestow"),
            splice=tuple(map(self.catalogue.card, fields.each("splice"))) if "splice" in fields else None,
            mutate_over=fields.value("mutate") == "over" if "mutate" in fields else None,
        )

    def play(
        self,
        game: MagicGame,
        reserved: frozenset[str],
        perform: Callable[["WrittenAction", MagicGame], Flow[None]],
    ) -> Flow[None]:
        depth = game.log.depth
        game.state.attempted = True
        label = self.label
        try:
            for _ in range(self.times):
                if game.over:
                    break
                game.given = Given(None, list(self.modes), label, reserved)
                self._name_targets(game)
                yield from perform(self, game)
                yield from settle(game)
                game.log.depth, label = depth, game.given.label
        except TooLarge:
            text = Text(
                "This would put more than {n} permanents on the battlefield.",
                "戦場のパーマネントが{n}個を超えてしまいます。",
            )
            self.node.fail(with_suspect(text(n=MOST_PERMANENTS), game))
        self._check_used_up(game)

    def _name_targets(self, game: MagicGame) -> None:
        if "target" not in self.fields:
            return
        given, named = game.given, self.fields["target"].items()
        own = {fold(name) for name in (given.label, self.card and self.card.name) if name}
        known = [each for each in named if fold(each.text()) not in own or meanings(game, each.text())]
        given.targets, given.awaited = [self._meanings(game, each) for each in known], len(named) - len(known)

    def _check_used_up(self, game: MagicGame) -> None:
        given = game.given
        if given.awaited:
            text = Text("A spell or ability can't target itself.", "呪文や能力はそれ自身を対象にできない。")
            raise Illegal("115.5", text)
        if given.label is not None and self.verb == "cast":  # nothing came onto the board: it names the card
            spell = next(each.subject for each in reversed(game.state.history) if each.on is v.On.CAST)
            while spell in game.state.successors:
                spell = game.state.successors[spell]
            assert spell is not None
            game.edit().labels[given.label] = spell
            if game.exists(spell) and game.obj(spell).label is None:
                game.update(spell, label=given.label)
        if given.targets:
            text = Text("Nothing took {names} as a target.", "{names}を対象に取るものはなかった。")
            game.say("not_offered", "115.1", text(names=game.names(each[0] for each in given.targets)))
        if given.modes:
            text = Text("Nothing offered mode {n}.", "モード{n}を選ぶ機会はなかった。")
            game.say("not_offered", "700.2", text(n=given.modes[0]))

    def _meanings(self, game: MagicGame, node: Node) -> tuple[int, ...]:
        found = meanings(game, node.text())
        if found:
            return tuple(found)
        if any(fold(label) == fold(node.text()) for label in game.given.reserved):
            text = Text(
                'Nothing has the label "{label}" at this point.',
                "この時点で「{label}」というラベルのものはない。",
            )
            raise Illegal("400.7", text(label=node.text()))
        return node.unknown(Text("label", "ラベル"), [*game.state.labels, *game.given.reserved])

    def one(self, game: MagicGame, node: Node) -> int:
        return self._meanings(game, node)[0]

    def permanent(self, game: MagicGame, node: Node, or_player: bool = False) -> int:
        id_ = self.one(game, node)
        if not (game.in_play(id_) or (or_player and is_player(id_))):
            raise not_on_the_battlefield(game, id_)
        return id_

    def origin(self, game: MagicGame, player: int) -> int | None:
        """The copy of the card that the situation has, if it has one."""
        labelled = self._labelled_card(game)
        if labelled is not None:
            if not game.exists(labelled) or game.obj(labelled).zone is v.Zone.BATTLEFIELD:
                text = Text("{name} is not in a pile.", "{name}は手札や墓地などの領域にない。")
                raise Illegal("400.7", text(name=game.name(labelled)))
            return labelled
        from_graveyard = self.how is not None and self.how.paying in ("flashback", "escape", "mayhem")
        pile = game.state.piles[v.Zone.GRAVEYARD if from_graveyard else v.Zone.HAND, player]
        return next((each for each in pile if game.obj(each).card == self.card), None)

    def actor(self, game: MagicGame) -> int:
        if self.player is not None:
            return self.player
        labelled = self._labelled_card(game)
        return game.state.active if labelled is None else game.obj(labelled).owner


def not_on_the_battlefield(game: MagicGame, id_: int) -> Illegal:
    text = Text("{name} is not on the battlefield.", "{name}は戦場にない。")
    return Illegal("110.1", text(name=game.name(id_)))


def with_suspect(refusal: Text, game: MagicGame) -> Text:
    """A loop that grows the board meets a limit before it is seen to repeat, so name its likely card."""
    triggered = Counter(step.card for step in game.log.steps if step.kind == "standby" and step.card)
    text = Text(
        "{card}'s ability has triggered {n} times, and may be an endless loop.",
        "{card} の能力が{n}回誘発しており、無限ループの可能性があります。",
    )
    suspects = [text(card=card, n=n) for card, n in triggered.most_common(1) if n > limits.TIMES]
    return joined([refusal, *suspects], " ", "")
