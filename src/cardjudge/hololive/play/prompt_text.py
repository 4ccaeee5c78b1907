"""What a person at the terminal is told about a decision, the steps before it and the cards in sight."""

from collections.abc import Iterator, Sequence
from typing import Final

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.play import board_text
from cardjudge.hololive.play.board import Board
from cardjudge.hololive.play.cards import Card
from cardjudge.hololive.play.session import Prompt, Session
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.judge.blocks import Block, Heading, Item, Paragraph
from cardjudge.judge.catalogue import word_card
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Lang, Text, joined

_ANY_ORDER: Final = Text("Enter alone takes them in this order.", "Enter だけ押すと、この順番で置きます。")
_ROUTINE: Final = frozenset(("check", "standby", "step", "shuffle", "down_processing", "position"))
"""The kinds of step that only `log` shows, unless an effect made them."""


def word_prompt(session: Session, prompt: Prompt, lang: Lang) -> Iterator[Block]:
    if prompt.kind in ("card", "order") and (seen := session.game.view(prompt.player).looking_at):
        looking = Text("Looking at: {cards}", "見ているカード：{cards}", cards=_listed(seen, lang))
        yield Paragraph(looking, "quiet")
    yield Heading(Text("{text} ({rule})", "{text}（{rule}）", text=prompt.text, rule=prompt.rule), 3)
    for number, choice in enumerate(prompt.choices, 1):
        yield Item(Text("{n:>2}. {text}", "{n:>2}. {text}", n=number, text=choice.text), bullet=False)
    if prompt.kind == "order":
        yield Paragraph(_ANY_ORDER, "quiet")


def keep_order(session: Session, player: int) -> bool:
    """Take the cards that `player` is putting in order as they lie. Returns whether there were any."""
    before = session.version
    while (asked := session.game.decision) and (asked.kind, asked.player) == ("order", player):
        session.answer(0)
    return session.version != before


def needs_board(prompt: Prompt) -> bool:
    return prompt.kind.startswith(("opening", "redraw")) or any(each.holomem for each in prompt.choices)


def is_notable(step: Step) -> bool:
    is_effect = step.kind == "position" and step.rule not in ("8.4.4", "8.7.3", "7.2.3")
    return is_effect or step.kind not in _ROUTINE


def last_turn_start(steps: Sequence[Step]) -> int:
    """The index of the step that began the turn before this one."""
    starts = [index for index, step in enumerate(steps) if step.kind == "turn"]
    return starts[-2] if len(starts) > 2 else 0


def word_archives(board: Board, lang: Lang) -> Iterator[Block]:
    text = Text("{player}'s archive: {cards}", "{player}のアーカイブ：{cards}")
    for name, side in zip(PLAYER_NAMES, board.sides, strict=True):
        yield Paragraph(text(player=name, cards=_listed(side.archive, lang)))


def word_cards(session: Session, prompt: Prompt, name: str, index: int | None) -> list[Block]:
    """The card of the choice at `index`, or else those of this name. Cards in sight come first."""
    game = session.game
    view = game.view(prompt.player)
    in_sight = [*(view.you.hand or ()), *view.looking_at]
    for side in (view.you, view.opponent):
        in_sight += [card for each in side.stage for card in (each.card, *each.attached) if card]
        in_sight += [side.oshi, *side.archive]
    if index is not None:
        choice = prompt.choices[index]
        top = view.holomem(choice.holomem).card if choice.holomem else None
        name = choice.card or (top.number if top else "")
    word = fold(name)
    numbers = [c.number for c in in_sight if word and word in fold(f"{c.number} {c.name} {c.name_en}")]
    catalogue = Catalogue(cards={s.card.number: s.card for deck in game.decks for s in deck.slots()}.values())
    sheets = [sheet for each in dict.fromkeys(numbers or [name]) for sheet in catalogue.find(each)]
    if not sheets:
        raise InputError(
            Text("Name a card, as in: card hSD01-003", "カードを指定してください。例：card hSD01-003")
        )
    return [block for sheet in sheets[:8] for block in word_card(sheet)]


def _listed(cards: Sequence[Card], lang: Lang) -> Text:
    return joined(board_text.counted(cards, lang)) if cards else Text("none", "なし")
