"""Different tokens share a name (111.4), and none of them may silently stand for the others."""

import json
import sqlite3
from contextlib import closing

import pytest

from cardjudge.cli import main
from cardjudge.intake.errors import InputError
from cardjudge.intake.node import Node
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.cards.store import cache
from cardjudge.magic.vocabulary.tokens import PREDEFINED
from tests.magic.store.invented import lines

RED = {
    "name": "Elemental",
    "layout": "token",
    "type_line": "Token Creature — Elemental",
    "colors": ["R"],
    "power": "3",
    "toughness": "1",
    "oracle_text": "Haste",
}
OTHERS = [
    RED | {"power": "4"},
    RED | {"colors": ["G"]},
    RED | {"oracle_text": "Flying"},
    RED | {"type_line": "Token Artifact Creature — Elemental"},
    {"layout": "double_faced_token", "card_faces": [RED | {"name": "Imp"}, RED | {"power": "4"}]},
]


@pytest.mark.parametrize("other", OTHERS)
@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("name", ["elemental", "エレメンタル"])
def test_a_name_of_several_tokens_is_refused(save, other, together, name):
    red = RED | {"lang": "ja", "printed_name": "エレメンタル"}
    for cards in [[red, other]] if together else [[red], [other]]:
        cache.import_files([save(lines(cards))])
    assert Catalogue().find(name) is None
    with pytest.raises(InputError, match="2 different tokens"):
        Catalogue().card(Node(name), token=True)


def test_printings_and_wordings_of_one_token_are_one(save):
    cards = Catalogue([save(lines([RED, RED, RED | {"oracle_text": "Haste (It need not wait.)"}]))])
    assert cards.card(Node("Elemental")).faces[0].power == 3


def test_the_token_in_a_cards_file_comes_before_the_imported_ones(save):
    cache.import_files([save(lines(OTHERS), "old")])
    assert Catalogue([save(lines([RED]))]).card(Node("Elemental")).faces[0].power == 3


def test_a_predefined_token_settles_its_name(save):
    cards = Catalogue([save(lines(each | {"name": "Treasure"} for each in OTHERS[:2]))])
    assert cards.card(Node("Treasure")) is PREDEFINED["Treasure"]


@pytest.mark.parametrize(("lang", "words"), [("en", ["3/1", "4/1", "red"]), ("ja", ["2種類", "赤", "速攻"])])
def test_the_refusal_lists_the_tokens_and_its_example_can_be_pasted(save, capsys, lang, words):
    cache.import_files([save(lines([RED, OTHERS[0]]))])
    board = "game: magic\nbattlefield:\n  - {}\n"
    for command in (["cards", "show", "Elemental"], ["rule", str(save(board.format("Elemental"), "a.yaml"))]):
        assert main([*command, "--lang", lang]) == 2
        message = capsys.readouterr().err
        assert all(word in message for word in words)
    assert "a.yaml:3" in message
    pasted = board.format(message[message.index("{token") :].replace("{", "{as: it, ", 1))
    pasted += "expect: {always: {it: {power: 3, toughness: 1, colors: [red], keywords: [haste]}}}"
    assert main(["check", str(save(pasted, "b.yaml"))]) == 0


def test_a_token_of_a_version_1_store_is_reported_until_it_is_imported_again(save, capsys):
    cache.import_files([save(lines([RED]))])
    with closing(sqlite3.connect(cache.imported_store())) as database, database:
        (record,) = database.execute("SELECT record FROM cards").fetchone()
        database.execute("UPDATE cards SET record = ?", (json.dumps(json.loads(record)[:4]),))
        database.execute("PRAGMA user_version = 1")
    command = ["rule", str(save("game: magic\nbattlefield: [Elemental]", "a.yaml"))]
    cache.import_files([save(lines([RED | {"name": "Imp"}]))])
    assert main(command) == 3
    assert "import the card data again" in " ".join(capsys.readouterr().out.split())
    cache.import_files([save(lines([RED]))])
    assert main(command) == 0
