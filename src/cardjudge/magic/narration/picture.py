"""The state of each player and object, as the format gives it and as a front draws it."""

from typing import Any, Final

from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.mana import LETTERS
from cardjudge.magic.model.objects import PLAYERS
from cardjudge.magic.model.traits import Name, Traits, in_type_line_order
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.turn import phase_name
from cardjudge.magic.text import describe, keyword_name, type_line

_OPEN_PILES: Final = (v.Zone.HAND, v.Zone.GRAVEYARD, v.Zone.EXILE)
_MANA: Final = {**{letter: color.value for color, letter in LETTERS.items()}, "C": "colorless"}


def winner(game: MagicGame) -> str | None:
    losers = game.state.losers
    return None if not losers else "draw" if len(losers) == 2 else PLAYER_NAMES[1 - min(losers)]


def _counters(game: MagicGame, id_: int) -> dict[str, int]:
    return {each.kind: each.number for each in sorted(game.obj(id_).counters)}


def player_state(game: MagicGame, player: int) -> dict[str, Any]:
    state = game.state
    there = [obj for obj in state.objects.values() if obj.on_battlefield]
    return {
        "life": state.life[player],
        "library": len(state.piles[v.Zone.LIBRARY, player]),
        **{
            zone.value: [game.obj(each).card.name or "blank" for each in state.piles[zone, player]]
            for zone in _OPEN_PILES
        },
        "battlefield": [obj.label for obj in there if game.controller(obj.id) == player],
        "counters": _counters(game, player),
    }


def ordered_types(game: MagicGame, id_: int, traits: Traits) -> tuple[str, ...]:
    return in_type_line_order(
        traits.types, tuple(word for face in game.obj(id_).card.faces for word in face.types)
    )


def colors_of(traits: Traits) -> list[str]:
    return [color.value for color in v.Color if color in traits.colors]


def mana_of(game: MagicGame, id_: int) -> list[str]:
    found: set[str] = set()
    for held, ability in game.traits(id_).having(v.ManaAbility):
        context = game.own_context(id_)
        context.granter = held.granter
        scope = game.scope(context)
        if v.Tap(symbol=True) in ability.cost and scope.holds(ability.condition):
            produces = ability.produces
            found.update(
                map(_MANA.__getitem__, produces) if isinstance(produces, str) else scope.words((produces,))
            )
    return [each for each in _MANA.values() if each in found]


def object_state(game: MagicGame, id_: int) -> dict[str, Any]:
    obj, traits = game.obj(id_), game.traits(id_)
    types = ordered_types(game, id_, traits)
    keywords = (keyword_name(keyword).en.lower() for _, keyword in traits.having(v.Keyword))
    host = obj.attached_to
    return {
        "zone": obj.zone.value if game.exists(id_) else None,
        "name": traits.name.en or None,
        "controller": PLAYER_NAMES[traits.controller],
        "owner": PLAYER_NAMES[obj.owner],
        "supertypes": [word for word in types if word in v.SUPERTYPES],
        "types": [word for word in types if word in v.CARD_TYPES],
        "subtypes": [word for word in types if word not in v.NOT_SUBTYPES],
        "colors": colors_of(traits),
        "mana": mana_of(game, id_),
        "mana_value": traits.mana_value,
        "power": traits.power if "Creature" in types else None,
        "toughness": traits.toughness if "Creature" in types else None,
        "keywords": list(dict.fromkeys(keywords)),
        "abilities": [describe(held.ability).en for held in traits.abilities],
        "counters": _counters(game, id_),
        "damage": obj.damage,
        "tapped": obj.tapped,
        "attached_to": None if host is None else game.label(host) or game.obj(host).card.name,
        "face_down": obj.face_down is not None,
        "token": obj.is_token,
    }


def state_of(game: MagicGame) -> dict[str, Any]:
    """The format's `state`."""
    players = {PLAYER_NAMES[each]: player_state(game, each) for each in PLAYERS}
    objects = {label: object_state(game, id_) for label, id_ in game.state.labels.items()}
    return {"winner": winner(game), **players, **objects}


def picture_of(game: MagicGame) -> dict[str, object]:
    state = game.state

    def named(id_: int) -> Text:
        card = game.obj(id_).card
        return Name.of(card).plain if card.name else Text("blank", "無地")

    def permanent(id_: int) -> dict[str, object]:
        obj, traits = game.obj(id_), game.traits(id_)
        return {
            **object_state(game, id_),
            "label": obj.label,
            "card": obj.card.name,
            "name": game.card_name(id_).plain,
            "type_line": type_line(ordered_types(game, id_, traits)),
            "mana_cost": traits.mana_cost,
            "abilities": [describe(held.ability) for held in traits.abilities],
            "attacking": obj.attacking is not None,
            "blocking": [game.label(each) for each in obj.blocking],
        }

    return {
        "game": "magic",
        "turn": {
            "player": PLAYER_NAMES[state.active],
            "phase": state.phase.value,
            "text": phase_name(state.phase),
        },
        "players": {
            PLAYER_NAMES[player]: {
                **player_state(game, player),
                **{zone.value: [named(each) for each in state.piles[zone, player]] for zone in _OPEN_PILES},
            }
            for player in PLAYERS
        },
        "battlefield": [
            permanent(each) for each in sorted(game.permanents, key=lambda each: game.obj(each).timestamp)
        ],
        "stack": [{"name": each.context.origin.text, "spell": each.spell} for each in reversed(state.stack)],
        "waiting": [{"name": each.context.origin.text} for each in state.waiting],
    }
