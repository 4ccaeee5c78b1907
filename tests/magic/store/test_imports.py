"""An import adds and updates, and loses nothing."""

import json
import subprocess
import sys

import pytest

from cardjudge.cli.app import main
from cardjudge.magic.cards.store import cache, database, open_cards
from tests.magic.store.invented import MTGJSON, OTTER, TWO_HALVES, lines


def test_an_import_adds_and_updates_and_replacing_is_asked_for(save, capsys):
    cache.import_files([save(json.dumps(MTGJSON))])
    second = str(save(lines([OTTER | {"power": "5"}, OTTER | {"name": "Stoat"}])))
    assert main(["cards", "import", second, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["imported"], report["cards"]) == (2, 3)
    assert open_cards().find("リムの川獺").faces[0].power == 5
    assert open_cards().find("大波").name == "Ebb // Swell"
    assert main(["cards", "import", second, "--replace"]) == 0
    assert open_cards().find("Ebb") is None


def test_a_table_alone_names_the_cards_that_are_there(save, capsys):
    table = str(save("name\tname_ja\nEbb\t干潮\n", "names"))
    assert main(["cards", "import", table, "--lang", "en"]) == 2
    assert "only Japanese names" in capsys.readouterr().err
    cache.import_files([save(json.dumps(MTGJSON))])
    assert main(["cards", "import", table, "--replace"]) == 2
    assert main(["cards", "import", table]) == 0
    assert [face.name_ja for face in open_cards().find("干潮").faces] == ["干潮", "大波"]


def test_a_card_that_is_later_marked_as_a_joke_is_still_one_card(save):
    cache.import_files([save(lines([OTTER]))])
    cache.import_files([save(lines([OTTER | {"set_type": "funny"}]))])
    assert len(open_cards().store) == 1


def test_a_damaged_store_is_replaced_only_when_asked(save, capsys):
    command = ["cards", "import", str(save(lines([OTTER])))]
    main(command)
    cache.imported_store().write_bytes(b"junk" * 1000)
    assert main(command) == 2
    assert "--replace" in capsys.readouterr().err
    assert main([*command, "--replace"]) == 0


def test_two_imports_at_once_both_count(save, monkeypatch):
    def overtaken(*arguments, build=database.build):
        built = build(*arguments)
        monkeypatch.setattr(database, "build", build)
        cache.import_files([save(lines([TWO_HALVES]), "other")])
        return built

    monkeypatch.setattr(database, "build", overtaken)
    cache.import_files([save(lines([OTTER]))])
    assert len(open_cards().store) == 2


@pytest.mark.parametrize("moment", ["database.fold", "os.fsync"])
def test_a_killed_import_leaves_the_old_store_and_nothing_else(save, cache_folder, moment):
    if moment == "os.fsync" and sys.platform != "linux":
        pytest.skip("only Linux writes a file with no name")
    cache.import_files([save(lines([OTTER]))])
    before = cache.imported_store().read_bytes()
    code = (
        "import os, sys, pathlib; from cardjudge.magic.store import cache, database; "
        f"{moment} = lambda _: os._exit(9); cache.import_files([pathlib.Path(sys.argv[1])])"
    )
    assert (
        subprocess.run([sys.executable, "-c", code, save(lines([TWO_HALVES]))], check=False).returncode == 9
    )
    assert [each.read_bytes() for each in cache_folder.iterdir()] == [before]


def test_an_import_sweeps_up_old_drafts_and_nobody_elses_files(save, cache_folder):
    cache_folder.mkdir()
    for name in ("magic-cards.0123456789ab.part", "film.part"):
        (cache_folder / name).touch()
    cache.import_files([save(lines([OTTER]))])
    assert sorted(each.name for each in cache_folder.iterdir()) == ["film.part", "magic-cards.sqlite"]
