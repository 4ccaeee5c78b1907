"""Which card a name means, in whatever order and from whichever file the records come."""

import json

import pytest

from cardjudge.cli import main
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.cards.store import cache
from tests.magic.store.invented import OTTER, TWO_HALVES, lines
from tests.shared_data import shared

IMPOSTOR = OTTER | {"power": "9", "oracle_text": ""}
INSET = TWO_HALVES | {"layout": "prepare", "card_faces": [TWO_HALVES["card_faces"][0], IMPOSTOR]}
DRAKE = {"name": "Drake", "type_line": "Creature — Drake", "mana_cost": "{3}", "oracle_text": "Flying"}
OMEN = {"name": "Gust", "type_line": "Sorcery — Omen", "mana_cost": "{U}", "oracle_text": "Draw a card."}
BOTH = DRAKE | {key: f"{DRAKE[key]} // {OMEN[key]}" for key in ("name", "type_line", "mana_cost")}
MELDS = (
    "If you both own and control Sun and a creature named Moon, Pale, exile them, then meld them into Dusk."
)
SUN, MOON, DUSK = (
    OTTER | {"name": name, "layout": "meld", "mana_cost": cost, "oracle_text": text}
    for name, cost, text in [("Sun", "{2}{W}", MELDS), ("Moon, Pale", "{4}{B}", ""), ("Dusk", "", "")]
)


@pytest.fixture(params=["one file", "two imports", "--cards"])
def gather(request, save):
    def gather(first, second):
        files = [save(lines([first]), "first"), save(lines([second]), "second")]
        if request.param == "one file":
            return Catalogue((save(lines([first, second])),))
        cache.import_files(files[:1])
        if request.param == "--cards":
            return Catalogue((files[1],))
        cache.import_files(files[1:])
        return Catalogue(())

    return gather


def atomic(cards):
    fields = {"type": "type_line", "manaCost": "mana_cost", "text": "oracle_text"}
    data = {
        name: [each | {ours: each[key] for ours, key in fields.items()} | {"name": name} for each in entries]
        for name, entries in cards.items()
    }
    return json.dumps({"data": data})


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "other",
    [
        IMPOSTOR | {"promo_types": ["playtest"]},
        IMPOSTOR | {"set_type": "funny"},
        IMPOSTOR | {"layout": "vanguard"},
        IMPOSTOR | {"layout": "token"},
        IMPOSTOR | {"name": "A-Otter", "lang": "ja", "printed_name": "川獺"},
        INSET,
    ],
    ids=["playtest", "joke", "vanguard", "token", "rebalanced", "inset"],
)
def test_the_real_whole_card_comes_first(gather, other, order):
    lookup = gather(*[other, OTTER | {"lang": "ja", "printed_name": "川獺"}][::order])
    for name in (OTTER["name"], "lim's river otter", "川獺"):
        assert lookup.find(name).faces[0].power == 1
        assert [card.faces[0].power for card in lookup.search(name, 1)] == [1]


def test_mtgjson_lists_a_playtest_card_under_its_namesake(save):
    joke = IMPOSTOR | {"isFunny": True}
    cards = Catalogue([save(atomic({"Otter": [joke, OTTER], "Stoat": [joke]}))])
    assert [cards.find(name).faces[0].power for name in ("Otter", "Stoat")] == [1, 9]


REVERSIBLE = [
    [DRAKE, OMEN | {"oracle_text": "Flying"}],
    [BOTH, BOTH],
    [OMEN | {"oracle_text": "Flying"}, DRAKE],
]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("faces", [*REVERSIBLE, [DRAKE, DRAKE]])
def test_an_ordinary_printing_comes_before_a_reversible_one(gather, faces, order):
    cards = [
        {"layout": "reversible_card", "card_faces": faces},
        {"layout": "adventure", "card_faces": [DRAKE, OMEN]},
    ]
    lookup = gather(*cards[::order])
    for name in ("Drake", "Gust", "Drake // Gust // Drake"):
        assert [type(face.abilities[0]) for face in lookup.find(name).faces] == [v.Keyword, v.Spell]


@pytest.mark.parametrize("faces", REVERSIBLE)
def test_an_omen_never_gets_the_creatures_text(save, faces):
    card = Catalogue([save(lines([{"layout": "reversible_card", "card_faces": faces}]))]).find("Gust")
    assert [(face.name, face.mana_cost) for face in card.faces] == [("Drake", "{3}"), ("Gust", "{U}")]
    assert [type(each) for each in card.faces[1].abilities] == [v.Unread]


def test_a_melded_permanent_has_its_cards_mana_value_and_its_copy_has_none(save):
    situation = """game: magic
battlefield: [{card: Dusk, as: original}, {card: Clone, copy_of: original, as: clone}]
expect: {always: {clone: {mana_value: 0, name: Dusk}, original: {mana_value: 8}}}
"""
    assert (
        main(["check", str(save(situation, "a.yaml")), "--cards", str(save(lines([SUN, MOON, DUSK])))]) == 0
    )


def test_a_meld_result_without_its_cards_has_the_datas_value_or_says_so(save):
    assert Catalogue([save(lines([DUSK | {"cmc": 8.0}]))]).find("Dusk").melded_value == 8
    (ability,) = Catalogue([save(lines([DUSK, SUN]), "other")]).find("Dusk").faces[0].abilities
    assert "mana value" in ability.text


def test_mtgjsons_full_meld_names_are_found(save):
    sun, moon, dusk = (
        each | {"faceName": each["name"], "side": "ab"[each is DUSK]} for each in (SUN, MOON, DUSK)
    )
    cards = Catalogue([save(atomic({"Sun // Dusk": [sun, dusk], "Moon, Pale // Dusk": [moon]}))])
    assert [cards.find(f"{name} // Dusk").name for name in ("Sun", "Moon, Pale")] == ["Sun", "Moon, Pale"]
    assert (cards.find("Dusk").melded_value, cards.find("Sun // Moon, Pale")) == (8, None)


def test_genuine_meld_results_and_namesakes(save):
    values = {
        "Brisela, Voice of Nightmares": 11,
        "Chittering Host": 7,
        "Hanweir, the Writhing Township": 3,
        "Mishra, Lost to Phyrexia": 7,
        "Urza, Planeswalker": 8,
        "Titania, Gaea Incarnate": 3,
        "Ragnarok, Divine Deliverance": 7,
    }
    lacking = save(lines(DUSK | {"name": name} for name in values))  # the card file has only four of them
    lookup = Catalogue((shared("data/magic/oracle-cards.jsonl"), lacking))
    assert {name: lookup.find(name).melded_value for name in values} == values
    assert lookup.find("消えゆく光、ブルーナ // 悪夢の声、ブリセラ").name == "Bruna, the Fading Light"
    for name in ("Lightning Bolt", "稲妻"):
        assert [card.name for card in lookup.search(name, 2)] == ["Lightning Bolt", "Emeritus of Conflict"]
