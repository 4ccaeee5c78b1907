import bz2
import gzip
import io
import json
import lzma
import os
import sqlite3
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardjudge.cli.app import main
from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.cards.store import cache, formats, stream
from cardjudge.magic.cards.store.database import unpack
from cardjudge.magic.cards.store.record import NO_TEXT
from tests.magic.store.invented import MTGJSON, OTTER, SCRYFALL, TWO_HALVES, lines
from tests.shared_data import shared

FORMS = {
    "lines": lines(SCRYFALL),
    "lines with blanks and CRLF": "\r\n" + lines(SCRYFALL).replace("\n", "\r\n\r\n"),
    "array": json.dumps(SCRYFALL, indent=1),
    "search page": json.dumps({"object": "list", "has_more": False, "data": SCRYFALL}),
    "atomic": json.dumps(MTGJSON, ensure_ascii=False),
    "atomic, data first": json.dumps(MTGJSON, sort_keys=True),
}


def zipped(data):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("cards.json", data)
    return buffer.getvalue()


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress, zipped])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_every_form_gives_the_same_cards(save, form, pack, encoding):
    cards = Catalogue([save(pack(FORMS[form].encode(encoding)))])
    (face,) = cards.find("Lîm's River Otter").faces
    assert (face.types, face.colors, face.power, face.toughness) == (("Creature", "Otter"), ("blue",), 1, 2)
    assert face.abilities == (v.Static(v.Each(v.all_of("Otter", v.YOURS, v.OTHER)), (v.ModifyPT(0, 7),)),)
    assert [half.colors for half in cards.find("Swell").faces] == [("blue",), ("green",)]
    assert [each.pauper for each in sorted(cards.data.store)] == [False, True]


def test_values_that_straddle_the_buffer_are_whole(save, monkeypatch):
    monkeypatch.setattr(stream, "MAX_RECORD", 600)
    many = [OTTER | {"name": f"Otter {number}"} for number in range(200)]
    for text in (lines(many), json.dumps(many, indent=2), " " * 5000 + json.dumps(many)):
        assert [each.name for each in formats.records(save(text))] == [each["name"] for each in many]


@pytest.mark.parametrize(
    "typed", ["lim’s river otter", "ＬＩＭ'S River Otter", "《リムの川獺》", "りむの川獺"]
)
def test_a_name_is_found_as_people_type_it(save, typed):
    card = Catalogue([save(FORMS["atomic"])]).find(typed)
    assert (card.name, card.name_ja) == ("Lîm's River Otter", "リムの川獺")


@pytest.mark.parametrize("typed", ["Ebb // Swell", "Ebb//Swell", "Ebb", "Swell", "大波"])
def test_a_card_is_found_by_any_face(save, typed):
    assert Catalogue([save(FORMS["atomic"])]).find(typed).name == "Ebb // Swell"


@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "utf-16"])
def test_a_table_beside_the_cards_gives_japanese_names(save, encoding):
    save("name\tname_ja\r\nSwell\t大波\r\n".encode(encoding), "names-ja.tsv")
    assert Catalogue([save(FORMS["lines"])]).find("大波").faces[1].name_ja == "大波"


@pytest.mark.parametrize("order", [1, -1])
def test_tokens_art_cards_and_inset_spells_never_hide_a_card(save, order):
    token = OTTER | {"layout": "token", "type_line": "Token Creature — Otter", "power": "9"}
    art = {
        "name": "x",
        "layout": "art_series",
        "card_faces": [{"name": OTTER["name"], "type_line": "Card"}] * 2,
    }
    inset = TWO_HALVES | {"layout": "prepare", "card_faces": [TWO_HALVES["card_faces"][0], OTTER]}
    cards = Catalogue([save(lines([token, art, inset, OTTER, token | {"name": "Otter"}][::order]))])
    assert cards.find(OTTER["name"]).faces[0].power == 1
    assert cards.find("Otter").faces[0].power == 9


def test_search_and_suggestions(save):
    cards = Catalogue([save(FORMS["atomic"])])
    assert [card.name for card in cards.data.search("river")] == ["Lîm's River Otter"]
    assert cards.data.search("%") == cards.data.search("' OR 1=1 --") == []
    assert cards.data.store.nearest("Lims Rivr Oter") == ["Lîm's River Otter"]
    assert cards.data.store.nearest("Zzzzzz") == []


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (lines(SCRYFALL) + '{"name": "Cut', 3, "not valid JSON"),
        (lines([OTTER, {"name": "No Type"}]), 2, "`type_line` is missing"),
        (lines([OTTER, OTTER | {"colors": "U"}]), 2, "`colors`"),
        (json.dumps(SCRYFALL)[:-1], 1, "not valid JSON"),
        ("[" * 100_000, 1, "nested too deeply"),
        ("[]", None, "no Magic cards"),
        ("", None, "no Magic cards"),
        (gzip.compress(lines(SCRYFALL).encode())[:-20], None, "damaged or cut short"),
        (b"\x89PNG\xff\xfe\xfd", None, "not UTF-8"),
    ],
    ids=range(9),
)
def test_a_failed_import_names_the_cause_and_leaves_the_old_store(save, cache_folder, content, line, cause):
    cache.import_files([save(lines([OTTER]), "good")])
    with pytest.raises(InputError, match=cause) as raised:
        cache.import_files([save(content, "bad")])
    assert (raised.value.file.endswith("bad"), raised.value.line) == (True, line)
    assert Catalogue().data.names() == [OTTER["name"]]
    assert [path.name for path in cache_folder.iterdir()] == ["magic-cards.sqlite"]


def test_the_decompressed_size_is_limited(save, monkeypatch):
    monkeypatch.setattr(limits, "CARD_DATA_BYTES", 3 * 2**20)
    with pytest.raises(InputError, match="more than 3 MiB"):
        cache.import_files([save(gzip.compress(b"[" + b" " * 2**23))])


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([*OTTER, "card_faces", "loyalty"]),
    st.recursive(
        st.none() | st.integers() | st.text(),
        lambda inner: st.lists(inner) | st.fixed_dictionaries({"name": inner}),
    ),
)
def test_any_value_in_any_field_is_read_or_refused(save, field, value):
    try:
        cards = Catalogue([save(json.dumps([OTTER | {field: value}]))]).data
    except InputError as error:
        assert error.line == 1
    else:
        assert len(cards.search("")) == 1


def test_cards_files_are_cached_until_they_change(save, monkeypatch):
    path = save(lines([OTTER]))
    first = cache.cached([path])
    with monkeypatch.context() as patch:
        patch.setattr(formats, "records", None)
        assert cache.cached([path]) == first
    save(lines([OTTER | {"power": "55"}]))
    assert Catalogue([path]).find(OTTER["name"]).faces[0].power == 55


def test_a_damaged_cache_is_made_again_and_old_ones_go(save, cache_folder):
    for number in range(cache.KEPT + 2):
        path = save(lines([OTTER]), f"cards{number}")
        cache.cached([path]).write_bytes(b"junk" * 1000)
    assert Catalogue([path]).find(OTTER["name"]) is not None
    assert len(list((cache_folder / "files").iterdir())) == cache.KEPT


def test_a_ruling_does_not_need_a_writable_cache(save, monkeypatch):
    monkeypatch.setenv("CARDJUDGE_CACHE", str(save("a file, not a folder", "blocked")))
    assert Catalogue([save(lines([OTTER]))]).find(OTTER["name"]) is not None
    with pytest.raises(InputError, match="CARDJUDGE_CACHE"):
        cache.import_files([save(lines([OTTER]))])


def test_two_processes_can_start_at_once(save, cache_folder):
    path = save(lines([OTTER | {"name": f"Otter {number}"} for number in range(3000)]))
    code = (
        "import sys, pathlib, cardjudge.magic.cards.store.source as s; "
        "print(len(s.open_cards([pathlib.Path(sys.argv[1])]).store))"
    )
    both = [
        subprocess.Popen([sys.executable, "-c", code, path], stdout=subprocess.PIPE, env=os.environ)
        for _ in "ab"
    ]
    assert [process.communicate()[0].strip() for process in both] == [b"3000", b"3000"]
    assert len(list((cache_folder / "files").iterdir())) == 1


def test_threads_can_share_a_store(save):
    cards = Catalogue([save(FORMS["lines"])])
    with ThreadPoolExecutor(4) as pool:
        assert {card.name for card in pool.map(cards.find, ["Ebb"] * 40)} == {"Ebb // Swell"}


def test_cards_files_come_before_the_imported_store(save):
    cache.import_files([save(FORMS["lines"], "old")])
    cards = Catalogue([save(lines([OTTER | {"power": "4"}]), "new")])
    assert cards.find(OTTER["name"]).faces[0].power == 4
    assert cards.find("Ebb") is not None


def test_the_other_games_file_is_left_alone(save):
    assert not Catalogue([save('{"number": "hBP01-001"}', "cards.jsonl")]).data.has_data


def test_a_store_of_version_1_opens_and_takes_an_import_and_a_newer_one_says_so(cache_folder, save):
    cache_folder.mkdir()
    face = ["Old Otter", "Creature — Otter", "{U}", "", "1", "2", None, None, "U", "", "古い獺"]
    with sqlite3.connect(cache.imported_store()) as database:
        database.executescript(
            """PRAGMA user_version = 1; CREATE TABLE about (key, value); CREATE TABLE cards (id, record);
            CREATE TABLE names (key, rank, card, name);
            INSERT INTO names VALUES ('oldotter', 0, 1, 'Old Otter');"""
        )
        database.execute(
            "INSERT INTO cards VALUES (1, ?)", (json.dumps(["Old Otter", "normal", [face], True]),)
        )
    database.close()
    assert Catalogue().find("old otter").faces[0].name_ja == "古い獺"
    cache.import_files([save(FORMS["lines"])])
    assert (Catalogue().find("古い獺").name, len(Catalogue().data.store)) == ("Old Otter", 3)
    database = sqlite3.connect(cache.imported_store())
    database.execute("PRAGMA user_version = 3")
    database.close()
    with pytest.raises(InputError, match="newer cardjudge"):
        Catalogue().find("Old Otter")


def test_the_import_and_coverage_commands(save, capsys):
    assert main(["cards", "coverage", "--lang", "en"]) == 2
    assert "cardjudge cards fetch" in capsys.readouterr().err
    assert main(["cards", "import", str(save(FORMS["array"])), "--lang", "ja"]) == 0
    assert "2 枚" in capsys.readouterr().out
    assert main(["cards", "coverage", "--lang", "en"]) == 0
    assert "Read in full: 1 of 2 (50.0%)" in capsys.readouterr().out
    assert main(["cards", "coverage", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["pauper"] == {"with_effects": 1, "read_in_full": 1}
    assert report["unread_phrases"] == [{"phrase": "whistle a tune", "cards": 1, "example": "Ebb // Swell"}]


def test_genuine_scryfall_records():
    cards = Catalogue([shared("data/magic/sample-scryfall-bulk.json")])
    delver = cards.find("Insectile Aberration")
    assert (delver.name, delver.layout, delver.faces[1].colors) == (
        "Delver of Secrets",
        "transform",
        ("blue",),
    )
    assert cards.find("Kenzo the Hardhearted").faces[1].colors == ("white",)
    assert [half.mana_cost for half in cards.find("Bust").faces] == ["{1}{R}", "{5}{R}"]
    assert len(cards.find("Doubling Cube").faces) == 1
    assert cards.find("Jotun Grunt").name == "Jötun Grunt"


def test_genuine_mtgjson_records():
    beast = Catalogue([shared("data/magic/sample-mtgjson-atomic.json")]).find("切なる想い")
    assert (beast.name, beast.name_ja, beast.layout) == ("Lovestruck Beast", "恋煩いの野獣", "adventure")


def test_an_omen_that_version_1_gave_the_creatures_text_is_unread():
    dragon = ["Old Dragon", "Creature — Dragon", "{R}", "Flying", "4", "4", None, None, None, "", None]
    omen = ["Old Omen", "Sorcery — Omen", "{R}", "Flying", None, None, None, None, None, "", None]
    record = unpack(json.dumps(["Old Dragon // Old Omen", "adventure", [dragon, omen], False]))
    assert [face.oracle_text for face in record.faces] == ["Flying", NO_TEXT]
