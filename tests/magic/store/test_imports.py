"""An import adds and updates, and loses nothing."""

import json
import subprocess
import sys

import pytest

from cardjudge.cli.app import main
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.cards.store import cache
from tests.magic.store.invented import MTGJSON, OTTER, TWO_HALVES, lines


def test_an_import_adds_and_updates_and_replacing_is_asked_for(save, capsys):
    cache.import_files([save(json.dumps(MTGJSON))])
    second = str(save(lines([OTTER | {"power": "5"}, OTTER | {"name": "Stoat"}])))
    assert main(["cards", "import", second, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["imported"], report["cards"]) == (2, 3)
    assert Catalogue().find("リムの川獺").faces[0].power == 5
    assert Catalogue().find("大波").name == "Ebb // Swell"
    assert main(["cards", "import", second, "--replace"]) == 0
    assert Catalogue().find("Ebb") is None


def test_a_table_alone_names_the_cards_that_are_there(save, capsys):
    table = str(save("name\tname_ja\nEbb\t干潮\n", "names"))
    assert main(["cards", "import", table, "--lang", "en"]) == 2
    assert "only Japanese names" in capsys.readouterr().err
    cache.import_files([save(json.dumps(MTGJSON))])
    assert main(["cards", "import", table, "--replace"]) == 2
    assert main(["cards", "import", table]) == 0
    assert [face.name_ja for face in Catalogue().find("干潮").faces] == ["干潮", "大波"]


def test_a_card_that_is_later_marked_as_a_joke_is_still_one_card(save):
    cache.import_files([save(lines([OTTER]))])
    cache.import_files([save(lines([OTTER | {"set_type": "funny"}]))])
    assert len(Catalogue().data.store) == 1


def test_a_damaged_store_is_replaced_only_when_asked(save, capsys):
    command = ["cards", "import", str(save(lines([OTTER])))]
    main(command)
    cache.imported_store().write_bytes(b"junk" * 1000)
    assert main(command) == 2
    assert "--replace" in capsys.readouterr().err
    assert main([*command, "--replace"]) == 0


def importing(path, setup=""):
    code = (
        "import os, sys, pathlib; from cardjudge.magic.cards.store import cache, database, importing\n"
        f"{setup}\ncache.import_files([pathlib.Path(sys.argv[1])])"
    )
    return subprocess.Popen([sys.executable, "-c", code, path])


def otters(prefix, count=1500):
    return lines(OTTER | {"name": f"{prefix} {number}"} for number in range(count))


def test_imports_at_once_all_count(save):
    processes = [importing(save(otters(name), name)) for name in "abc"]
    assert [each.wait() for each in processes] == [0, 0, 0]
    assert cache.imported_count() == 4500


def test_a_store_that_is_open_goes_on_answering_after_an_import(save):
    cache.import_files([save(lines([OTTER]))])
    cards = Catalogue()
    assert cards.find("Ebb") is None
    cache.import_files([save(lines([TWO_HALVES]))])
    assert [cards.find(name).name for name in ("Ebb", OTTER["name"])] == ["Ebb // Swell", OTTER["name"]]


@pytest.mark.parametrize("moment", ["importing.fold", "database.unpack"])
def test_a_killed_import_leaves_the_old_store_and_nothing_else(save, cache_folder, moment):
    cache.import_files([save(lines([OTTER]))])
    before = cache.imported_store().read_bytes()
    assert importing(save(lines([TWO_HALVES])), f"{moment} = lambda _: os._exit(9)").wait() == 9
    assert [each.read_bytes() for each in cache_folder.iterdir()] == [before]


KILLED_HALF_WAY = """
import sqlite3
class Dying(sqlite3.Connection):
    def backup(self, target):
        target.execute("PRAGMA cache_size = 1")
        super().backup(target, pages=60, progress=lambda *_: os._exit(9))
connect = sqlite3.connect
sqlite3.connect = lambda *given, **named: connect(*given, **named, factory=Dying)
"""


@pytest.mark.parametrize("had", [0, 1500])
def test_an_import_that_is_killed_as_it_writes_is_rolled_back(save, cache_folder, had):
    if had:
        cache.import_files([save(otters("Old", had))])
    assert importing(save(otters("New", 4000)), KILLED_HALF_WAY).wait() == 9
    assert (cache.imported_count(), Catalogue().data.has_data) == (had, bool(had))
    assert [each.name for each in cache_folder.iterdir()] == ["magic-cards.sqlite"]
    assert cache.import_files([save(lines([OTTER]))]) == 1


def test_an_import_sweeps_up_old_drafts_and_nobody_elses_files(save, cache_folder):
    cache_folder.mkdir()
    for name in ("magic-cards.0123456789ab.part", "film.part"):
        (cache_folder / name).touch()
    cache.import_files([save(lines([OTTER]))])
    assert sorted(each.name for each in cache_folder.iterdir()) == ["film.part", "magic-cards.sqlite"]
