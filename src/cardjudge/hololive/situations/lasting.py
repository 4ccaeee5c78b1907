"""Reading `lasting`: the effects of abilities that resolved before the situation starts."""

from dataclasses import dataclass, field

from cardjudge.hololive.rules import powers
from cardjudge.hololive.rules.printed import lasting_powers
from cardjudge.hololive.rules.state import GameState, InForce
from cardjudge.hololive.situations.card_pool import CardPool, impossible
from cardjudge.hololive.situations.keys import LASTING
from cardjudge.hololive.situations.labels import Labels
from cardjudge.hololive.vocabulary.abilities import Ability, Arts, HololiveCard
from cardjudge.hololive.vocabulary.base import Modifier
from cardjudge.hololive.vocabulary.effects import Lasting
from cardjudge.hololive.vocabulary.groups import Stage
from cardjudge.intake.names import fold
from cardjudge.judge.keys import Fields
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk


def effects_made_by(card: HololiveCard) -> list[tuple[Ability | Arts, Lasting]]:
    """In the order of its text. `effect` counts these from 1."""
    made = [(each, word) for each in card.abilities for word in walk(each) if isinstance(word, Lasting)]
    return list(dict.fromkeys(made))


def usual_turn(game: GameState, player: int, until: str) -> int:
    """The turn on which an effect that is still in force was most likely made."""
    return game.turn if player == game.turn_player or until == "turn" else game.turn - 1


@dataclass
class Entry:
    player: int
    fields: Fields
    effects: list[InForce] = field(default_factory=list)

    def not_for(self, labels: Labels) -> list[str]:
        return [labels.of_starting(each) for each in self.fields.each("not_for")]

    def stamp(self, pool: CardPool) -> None:
        """Give each clause its timestamp, before all the holomem have theirs."""
        game, fields = pool.game, self.fields
        card = pool.catalogue.resolve(fields["card"])
        ability, word = self._which(card)
        clauses = lasting_powers(word.part, ability)
        if "clause" in fields:
            clauses = [clauses[fields.up_to("clause", len(clauses)) - 1]]
        turn = (
            fields.up_to("turn", game.turn) if "turn" in fields else usual_turn(game, self.player, word.until)
        )
        if word.until == "turn" and turn != game.turn:
            cause = Text(
                "This effect ended with the turn that made it.",
                "この効果は、発生したターンの終わりに消滅しています。",
            )
            impossible(fields["turn"], "7.7.4", cause)
        source = pool.some_copy(self.player, card)
        self.effects = [
            InForce(game.next_serial(), each, self.player, source, word.until, turn) for each in clauses
        ]

    def _which(self, card: HololiveCard) -> tuple[Ability | Arts, Lasting]:
        made, fields = effects_made_by(card), self.fields
        if "effect" in fields and made:
            return made[fields.up_to("effect", len(made)) - 1]
        if "ability" in fields:
            made = [each for each in made if fold(each[0].name or "") == fold(fields["ability"].text())]
        if not made:
            text = Text("This makes no lasting effect.", "継続する効果を持つカードや能力ではありません。")
            fields["card"].fail(text)
        if len(made) > 1:
            cause = Text(
                'This makes {n} lasting effects. Say which with "ability", or with "effect" (from 1).',
                "継続する効果が{n}つあります。"
                "「ability」（能力名）か「effect」（1から数えた番号）で指定してください。",
            )
            fields["card"].fail(cause(n=len(made)))
        return made[0]

    def put_in_force(self, pool: CardPool) -> None:
        """With what was chosen or worked out when the ability resolved."""
        game, fields, labels = pool.game, self.fields, pool.labels
        this = labels.starting(fields["by"]) if "by" in fields else None
        on = [labels.starting(each).id for each in fields.each("on")]
        for effect in self.effects:
            power = effect.power
            effect.card = pool.some_copy(self.player, game.cards[effect.card].card, this)
            effect.this = this.id if this else 0
            effect.number = fields.value("number")
            effect.chosen = (
                [labels.starting(each).id for each in fields.each("chosen")] if "chosen" in fields else on
            )
            if power.who is not None and not isinstance(power.who, Stage):
                self._need("on")
                effect.settled_who = on
            amount = getattr(power.part, "amount", None) if isinstance(power.part, Modifier) else None
            if "amount" in fields and amount is not None:
                effect.settled_amount = fields.value("amount")
            elif amount is None or isinstance(amount, int):
                effect.settled_amount = amount
            else:
                self._need("amount")
            if "used" in fields:
                powers.count_use(powers.frame_of_lasting(game, effect), fields.value("used"))
            game.in_force.append(effect)

    def _need(self, key: str) -> None:
        if key not in self.fields:
            text = Text('This effect needs "{key}".', "この効果には「{key}」の指定が必要です。")
            self.fields["card"].fail(text(key=key))


def entries(sides: list[Fields]) -> list[Entry]:
    """Oldest first."""
    found = [
        Entry(player, LASTING.read(each))
        for player, side in enumerate(sides)
        for each in side.each("lasting")
    ]
    return sorted(found, key=lambda each: each.fields.value("order"))
