"""The play mat as a front draws it: JSON values, in which a `Text` may stand for a string."""

from typing import Any, Final

from cardjudge.hololive.narration import reasons
from cardjudge.hololive.narration.abilities import lasting_text, text_of
from cardjudge.hololive.narration.names import Names, card_name, spelling
from cardjudge.hololive.narration.step_writer import StepWriter
from cardjudge.hololive.rules import layers
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.state import DRAW, GameState, Holomem
from cardjudge.hololive.vocabulary.base import COLORS
from cardjudge.kernel.decision import PLAYER_NAMES

PILES: Final = ("life", "holo_power", "hand", "deck", "cheer_deck", "archive")


def winner_name(game: GameState) -> str | None:
    return None if game.winner is None else "draw" if game.winner == DRAW else PLAYER_NAMES[game.winner]


def colors_of(game: GameState, holomem: Holomem) -> list[str]:
    colors = layers.colors(game, holomem.top, holomem)
    return [each for each in COLORS if each in colors]


def picture(scribe: StepWriter) -> dict[str, Any]:
    """The board at this moment, as the watcher may see it. Piles and stacks are listed top first."""
    game, names = scribe.game, scribe.names
    check = next((scope for scope in scribe.scopes if scope.kind == "check"), None)
    return {
        "turn": {"number": game.turn, "player": PLAYER_NAMES[game.turn_player], "step": game.step},
        "winner": winner_name(game),
        "check": None if scribe.phase is None else {"phase": scribe.phase, "called_by": check and check.rule},
        "resolving": [_ability(names, scope.frame) for scope in scribe.scopes if scope.frame is not None],
        "players": {name: _side(names, index) for index, name in enumerate(PLAYER_NAMES)},
    }


def _side(names: Names, index: int) -> dict[str, Any]:
    game = names.game
    player = game.players[index]
    side: dict[str, Any] = {"oshi": _card(names, player.oshi), "life_damage": player.life_damage}
    for zone in PILES:
        pile = player.pile(zone)
        is_open = names.watcher is None or zone == "archive" or (zone == "hand" and names.sees(index))
        side[zone] = {"count": len(pile), "cards": _cards(names, pile[::-1]) if is_open else None}
    loose = [card for h in game.orphans if h.owner == index for card in h.stack + h.attached + h.cheer]
    return {
        **side,
        "center": player.center and _holomem(names, player.center),
        "collab": player.collab and _holomem(names, player.collab),
        "back": [_holomem(names, each) for each in player.stage if each.at == "back"],
        "loose": _cards(names, loose + [card for card in game.resolving if game.owners[card] == index]),
        "waiting": [_ability(names, frame) for frame in game.waiting if frame.player == index],
        "lasting": [
            {"name": reasons.title_of(names, each), "text": lasting_text(each), "holomem": each.settled_who}
            for each in game.in_force
            if each.player == index
        ],
    }


def _holomem(names: Names, holomem: Holomem) -> dict[str, Any]:
    game = names.game
    if game.step == "setup" and not names.sees(holomem.owner):  # 4.2.2.1
        return {"id": holomem.id, "face_down": True}
    hp = layers.hp(game, holomem)
    return {
        "id": holomem.id,
        "label": names.label(holomem),
        "card": _card(names, holomem.top),
        "under": _cards(names, [card for card in holomem.stack[::-1] if card != holomem.top]),
        "cheer": _cards(names, holomem.cheer),
        "attached": _cards(names, holomem.attached),
        "colors": colors_of(game, holomem),
        "hp": hp,
        "damage": holomem.damage,
        "resting": holomem.resting,
        "down": holomem.downed or holomem.damage >= hp,
    }


def _cards(names: Names, cards: list[int]) -> list[dict[str, Any]]:
    return [_card(names, card) for card in cards]


def _card(names: Names, card: int) -> dict[str, Any]:
    printed = names.game.cards[card].card
    return {
        "card": spelling(printed),
        "name": card_name(printed, bare=True),
        "type": printed.subtype or printed.type,
        "level": printed.level,
        "colors": list(printed.colors),
    }


def _ability(names: Names, frame: Frame) -> dict[str, Any]:
    return {
        "player": PLAYER_NAMES[frame.player],
        "card": names.game.cards[frame.card].card.number,
        "name": names.title(frame),
        "text": text_of(frame),
        "holomem": frame.this and frame.this.id,
    }
