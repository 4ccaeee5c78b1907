"""A position at a play timing as JSON values, and back. With the answers since, that saves any decision."""

from collections.abc import Callable
from typing import Any, Final

from cardjudge.hololive.reader import from_data, to_data
from cardjudge.hololive.rules.frame import Occurrence
from cardjudge.hololive.rules.printed import Printed, lasting_powers, words_in
from cardjudge.hololive.rules.state import GameState, Holomem, InForce, Player
from cardjudge.hololive.vocabulary.abilities import While
from cardjudge.hololive.vocabulary.base import Part
from cardjudge.intake import document
from cardjudge.kernel.shuffle import Shuffler

# These names are part of the saved-game format.
_GAME: Final = (
    "first_player",
    "turn",
    "turn_player",
    "step",
    "winner",
    "ending",
    "extra_turns",
    "serial",
    "used_this_game",
    "used_this_turn",
    "collabed",
    "baton_passed",
    "limited_played",
    "performed",
)
_PLAYER: Final = (
    "oshi",
    "deck",
    "hand",
    "archive",
    "holo_power",
    "cheer_deck",
    "life",
    "life_damage",
    "turns",
    "last_turn",
)
_HOLOMEM: Final = (
    "id",
    "owner",
    "top",
    "at",
    "placed_on",
    "bloomed_on",
    "stack",
    "cheer",
    "attached",
    "damage",
    "resting",
)
_LASTING: Final = (
    "serial",
    "player",
    "card",
    "until",
    "turn",
    "this",
    "chosen",
    "settled_who",
    "settled_amount",
    "number",
)
_EVENT: Final = (
    "kind",
    "player",
    "turn",
    "turn_player",
    "step",
    "cards",
    "origin",
    "amount",
    "special",
    "by_player",
    "by_card",
    "ability",
)


def _own(value: Any) -> Any:
    return value.copy() if isinstance(value, (list, dict)) else value


def _fields(record: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: _own(getattr(record, name)) for name in names}


def _fill(record: object, names: tuple[str, ...], data: dict[str, Any]) -> None:
    for name in names:
        setattr(record, name, _own(data[name]))


def game_to_data(game: GameState) -> dict[str, Any]:
    return {
        **_fields(game, _GAME),
        "cards": [printed.card.number for printed in game.cards],
        "owners": game.owners.copy(),
        "shuffler": [game.shuffler.first, game.shuffler.second],
        "since": [list(pair) for pair in sorted(game.since.items())],
        "players": [
            {**_fields(player, _PLAYER), "stage": [_fields(each, _HOLOMEM) for each in player.stage]}
            for player in game.players
        ],
        "in_force": [lasting_to_data(game, effect) for effect in game.in_force],
        "history": [
            {
                **_fields(event, _EVENT),
                "holomem": event.holomem and _fields(event.holomem, _HOLOMEM),
                "by_holomem": event.by_holomem and _fields(event.by_holomem, _HOLOMEM),
            }
            for event in game.history
        ],
    }


def lasting_to_data(game: GameState, effect: InForce) -> dict[str, Any]:
    """It holds its own definition, so it stays what it was if its card is corrected."""
    part = effect.power.part
    for condition in reversed(effect.power.conditions):
        part = While(condition, (part,))
    ability = game.cards[effect.card].card.abilities.index(effect.power.ability)
    return {**_fields(effect, _LASTING), "part": to_data(part), "ability": ability}


def game_from_data(data: dict[str, Any], printed: Callable[[str], Printed]) -> GameState:
    """The caller answers for the data being what `game_to_data` wrote."""
    cards = [printed(number) for number in data["cards"]]
    players = []
    for saved in data["players"]:
        player = Player(saved["oshi"])
        _fill(player, _PLAYER, saved)
        for each in saved["stage"]:
            player.seat(_holomem(each, cards))
        players.append(player)
    first, second = data["shuffler"]
    game = GameState(cards, list(data["owners"]), players, Shuffler(first, second))
    _fill(game, _GAME, data)
    game.since = dict(data["since"])
    for saved in data["in_force"]:
        put_back(game, saved)
    for saved in data["history"]:
        event = Occurrence(game, saved["kind"], saved["player"])
        _fill(event, _EVENT, saved)
        event.holomem = saved["holomem"] and _holomem(saved["holomem"], cards)
        event.by_holomem = saved["by_holomem"] and _holomem(saved["by_holomem"], cards)
        game.history.append(event)
    return game


def put_back(game: GameState, data: dict[str, Any]) -> None:
    """Put a saved lasting effect in force again."""
    part = from_data(document.from_data(data["part"]), Part)
    for power in lasting_powers(part, game.cards[data["card"]].card.abilities[data["ability"]]):
        effect = InForce(data["serial"], power, data["player"], data["card"], data["until"], data["turn"])
        _fill(effect, _LASTING, data)
        game.in_force.append(effect)
    game.words |= words_in(part)


def _holomem(data: dict[str, Any], cards: list[Printed]) -> Holomem:
    holomem = Holomem(
        data["id"], data["owner"], data["top"], cards[data["top"]], data["at"], data["placed_on"]
    )
    _fill(holomem, _HOLOMEM, data)
    return holomem
