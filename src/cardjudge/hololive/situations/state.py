"""The format's `state`, and how it spells what `expect` says."""

from typing import Any, Final

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.narration.names import BLANK, spelling, spelt
from cardjudge.hololive.narration.picture import colors_of, winner_name
from cardjudge.hololive.narration.prompts import card_words
from cardjudge.hololive.rules import layers
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.situations.card_pool import cheer_color, is_blank
from cardjudge.hololive.situations.labels import Labels
from cardjudge.hololive.vocabulary.base import COLORS
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text

ZONES: Final = ("center", "collab", "back", "archive", "hand", "deck", "holo_power", "cheer_deck", "life")


def state_of(labels: Labels) -> dict[str, Any]:
    game = labels.game
    state: dict[str, Any] = {"winner": winner_name(game)}
    for name, player in zip(PLAYER_NAMES, game.players, strict=True):
        state[name] = {
            **{zone: len(player.pile(zone)) for zone in ("life", "holo_power", "deck", "cheer_deck")},
            **{zone: spelt(game, player.pile(zone)) for zone in ("hand", "archive")},
            "center": player.center and labels.label(player.center),
            "collab": player.collab and labels.label(player.collab),
            "back": [labels.label(each) for each in player.stage if each.at == "back"],
        }
    for label in (*labels.on_holomem, *labels.on_cards):
        holomem = labels.find(label)
        state[label] = _card(game, labels.on_cards[label]) if holomem is None else _holomem(game, holomem)
    return state


def _card(game: GameState, card: int) -> dict[str, Any]:
    zone, _, holder = game.locate(card)
    return {"zone": zone if holder is None else holder.at, "card": spelling(game.cards[card].card)}


def _holomem(game: GameState, holomem: Holomem) -> dict[str, Any]:
    card, hp = holomem.printed.card, layers.hp(game, holomem)
    return {
        "zone": holomem.at,
        "card": card.number,
        "names": [name for name in (card.name, *card.also_named) if name],
        "under": spelt(game, holomem.stack[-2::-1]),
        "hp": hp,
        "damage": holomem.damage,
        "hp_left": hp - holomem.damage,
        "resting": holomem.resting,
        "colors": colors_of(game, holomem),
        "cheer": spelt(game, holomem.cheer),
        "attached": spelt(game, holomem.attached),
    }


def expected(labels: Labels, catalogue: Catalogue, key: str, node: Node) -> str:
    word = node.text()
    if key == "zone":
        return node.one_of(ZONES)
    if key == "colors":
        return cheer_color(word) or node.one_of(COLORS)
    if key == "ability":
        return catalogue.ability_name(word) or node.unknown(
            Text("ability", "能力"), catalogue.ability_names()
        )
    if key == "names":
        found = catalogue.matching(word)
        return found[0].name if found else node.unknown(Text("card", "カード"), catalogue.names())
    if key not in ("card", "hand", "archive", "under", "cheer", "attached"):
        return word  # the judge refuses a word where a number belongs
    if is_blank(word):
        return BLANK
    if hue := cheer_color(word):
        return hue
    # Of namesakes, it means the one that this situation has.
    here = {
        spelling(each.card) for each in labels.game.cards if fold(word) in map(fold, card_words(each.card))
    }
    return here.pop() if len(here) == 1 else spelling(catalogue.resolve(node))
