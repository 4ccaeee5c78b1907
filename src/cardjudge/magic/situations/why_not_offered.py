"""Why something named in `use` was never offered."""

from collections.abc import Sequence

from cardjudge.intake.names import fold
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.source import names_of
from cardjudge.magic.rules.game import MagicGame


def why_not_offered(
    game: MagicGame, known: Sequence[v.MagicCard], word: str, since: int
) -> tuple[str, Text] | None:
    key = fold(word)
    cards = [card for card in known if key in map(fold, names_of(card))]
    cards += [game.obj(id_).card for label, id_ in game.state.labels.items() if fold(label) == key]
    names = {face.name for card in cards for face in card.faces}
    steps = [step for step in game.log.steps[since:] if step.card in names]
    for step in steps:
        if step.kind in ("no_trigger", "nothing"):
            return step.rule, step.text
    optional = any(isinstance(word_, v.May) for card in cards for word_ in walk(card))
    if steps and not optional:
        return None
    if any(step.kind in ("ability", "resolve", "declined") for step in steps):
        text = Text("What {name} allows could not be done.", "{name}の効果で選べることは実行できなかった。")
        return "608.2d", text(name=word)
    return "603.2", Text(
        "Nothing set off {name}, or it did not have the ability at the time.",
        "{name}は、誘発するきっかけがなかったか、その時点で能力を持っていなかった。",
        name=word,
    )
