"""A saved game from JSON. Nothing is played here, so a save opens whatever has become of its cards."""

import re
from typing import Any, Final

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks.deck import SECTIONS, Deck, Slot, printed, section_of
from cardjudge.hololive.decks.lookup import tidy_name
from cardjudge.hololive.play.board import Board, Holomem, Side
from cardjudge.hololive.play.cards import Card, card_of
from cardjudge.hololive.play.saves import record
from cardjudge.hololive.play.saves.record import Answer, Checkpoint, Failure, LoggedStep, Opening, Saved
from cardjudge.hololive.reader import from_data as card_from_data
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.intake import document
from cardjudge.intake.errors import InputError
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text
from cardjudge.play.result import Result
from cardjudge.play.saves.files import KIND
from cardjudge.play.saves.json_fields import Field

MOST_ANSWERS: Final = 20_000
MOST_STEPS: Final = 100_000
_MOST_CARDS: Final = 200

_NOT_A_SAVE = Text(
    "This is not a saved game. `cardjudge play --save FILE` writes one.",
    "保存されたゲームではありません。`cardjudge play --save ファイル` で保存できます。",
)
_TOO_NEW = Text(
    "This game was saved in format {n}, which needs a newer cardjudge.",
    "このゲームの保存形式（{n}）には、新しい cardjudge が必要です。",
)
_UNKNOWN_CARD = Text(
    "This game has the card {number}, which cardjudge does not know. It may need a newer cardjudge.",
    "このゲームのカード {number} は未収録です。新しい cardjudge が必要かもしれません。",
)


def from_data(data: Any, cards: Catalogue | None = None, file: str | None = None) -> Saved:
    """A user's card in `cards` replaces the definition that the save holds."""
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise InputError(_NOT_A_SAVE, file)
    top = Field(data, file)
    if top["format"].integer(low=1) > record.FORMAT:
        raise InputError(_TOO_NEW(n=data["format"]), file)
    own = {card.number: card for card in map(_definition, top["cards"].items(_MOST_CARDS))}
    reader = _Reader({**own, **(cards.added if cards else {})})
    answers = [Answer(*each.pair(Field.text)) for each in top["answers"].items(MOST_ANSWERS)]
    opening = Opening(
        top["decks"].pair(reader.deck),
        _seed(top["seed"]),
        top["first"].maybe(_player),
        top["resumed_from"].maybe(lambda each: _checkpoint(each, len(answers))),
    )
    board = top["board"]
    return Saved(
        opening,
        top["agents"].pair(lambda each: each.maybe(Field.text)),
        answers,
        [_step(each, len(answers)) for each in top["steps"].items(MOST_STEPS)],
        Board(
            board["turn"].integer(),
            _player(board["turn_player"]),
            board["step"].text(),
            board["sides"].pair(reader.side),
        ),
        _checkpoint(top["position"], len(answers)),
        top["result"].maybe(_result),
        top["failure"].maybe(lambda each: Failure(each["answer"].maybe(Field.text), each["error"].text())),
    )


class _Reader:
    def __init__(self, own: dict[str, HololiveCard]) -> None:
        self.own = own

    def definition(self, number: str, field: Field) -> HololiveCard:
        card = self.own.get(number) or built_in.card(number)
        if card is None:
            raise InputError(_UNKNOWN_CARD(number=number[:40]), field.file)
        return card

    def deck(self, field: Field) -> Deck:
        """It need not be legal today, only possible to lay out."""
        sections = []
        for section in SECTIONS:
            part = field[section]
            slots = [
                Slot(self.definition(key, part), part[key].integer(1, _MOST_CARDS)) for key in part.mapping()
            ]
            size = sum(slot.count for slot in slots)
            is_misplaced = any(section_of(slot.card) != section for slot in slots)
            if is_misplaced or not 0 < size <= (1 if section == "oshi" else _MOST_CARDS):
                part.fail(Text("cannot be that part of a deck", "はデッキのその部分として成り立ちません"))
            sections.append(tuple(slots))
        return Deck(tidy_name(field["name"].text()), sections[0], sections[1], sections[2], source=field.file)

    def card(self, field: Field) -> Card:
        return card_of(printed(self.definition(field.text(), field)))

    def cards(self, field: Field) -> tuple[Card, ...]:
        return tuple(map(self.card, field.items()))

    def side(self, field: Field) -> Side:
        return Side(
            oshi=self.card(field["oshi"]),
            stage=tuple(map(self.holomem, field["stage"].items(12))),
            hand=self.cards(field["hand"]),
            hand_size=field["hand_size"].integer(),
            archive=self.cards(field["archive"]),
            deck=field["deck"].integer(),
            cheer_deck=field["cheer_deck"].integer(),
            holo_power=field["holo_power"].integer(),
            life=field["life"].integer(0, _MOST_CARDS),
            effects=self.cards(field["effects"]),
            skill_used=field["skill_used"].flag(),
            sp_skill_used=field["sp_skill_used"].flag(),
        )

    def holomem(self, field: Field) -> Holomem:
        if field["position"].text() not in ("center", "collab", "back"):
            field["position"].fail(Text("is not a position", "はポジションではありません"))
        return Holomem(
            id=field["id"].integer(),
            position=field["position"].text(),
            card=self.card(field["card"]),
            under=self.cards(field["under"]),
            cheer=self.cards(field["cheer"]),
            attached=self.cards(field["attached"]),
            hp=field["hp"].integer(-(10**9), 10**9),
            damage=field["damage"].integer(0, 10**9),
            resting=field["resting"].flag(),
        )


def _definition(field: Field) -> HololiveCard:
    from cardjudge.hololive.reader.stat_checks import faults  # only users' cards pay for the checks

    card: HololiveCard = card_from_data(document.from_data(field.mapping(), field.file), HololiveCard)
    for _, reason in faults(card):
        raise InputError(reason, field.file)
    return card


def _seed(field: Field) -> int:
    if not re.fullmatch(r"-?[0-9]{1,4300}", field.text()):
        field.fail(Text("is not a whole number", "は整数ではありません"))
    return int(field.text())


def _player(field: Field) -> int:
    return field.integer(0, 1)


def _result(field: Field) -> Result:
    winner = field["winner"].maybe(_player)
    return Result(winner, field["ending"].text(), field["turns"].integer(), _player(field["first"]))


def _checkpoint(field: Field, answers: int) -> Checkpoint:
    state = field["state"].mapping()
    if field["checksum"].text() != record.checksum(state):
        field["state"].fail(Text("does not match its checksum", "がチェックサムと一致しません"))
    return Checkpoint(field["after"].integer(0, answers), state)


def _step(field: Field, answers: int) -> LoggedStep:
    step = Step(
        field["kind"].text(),
        field["rule"].text(),
        _text(field["text"]),
        player=field["player"].maybe(Field.text),
        card=field["card"].maybe(Field.text),
        ability=field["ability"].maybe(Field.text),
        amount=field["amount"].maybe(lambda each: each.integer(-(10**9), 10**9)),
        note=field["note"].maybe(_text),
        depth=field["depth"].integer(0, 1000),
    )
    return LoggedStep(field["after"].integer(0, answers), step)


def _text(field: Field) -> Text:
    return Text(field["en"].text(), field["ja"].text())
