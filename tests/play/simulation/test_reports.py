import csv
from collections import Counter
from xml.etree import ElementTree

import pytest

from cardjudge.cli.layout import lay_out
from cardjudge.hololive.play.simulate import ENDINGS
from cardjudge.play import Result, Simulation
from cardjudge.play.simulation.heat_map import as_svg
from cardjudge.play.simulation.report import as_csv, page
from cardjudge.play.simulation.results import Record

GAMES = Counter(
    {
        Result(0, "life", 10, first=0): 4,
        Result(0, "deck", 30, first=1): 1,
        Result(1, "life", 12, first=1): 4,
        Result(None, "loop", 2, first=0): 1,
    }
)


def simulation(*names):
    results = {(0, 1): GAMES} if len(names) == 2 else {(0, 1): GAMES, (0, 2): Counter(), (1, 2): GAMES}
    return Simulation(names, ("random",) * len(names), 1, 10, _results=results)


def shown(result, lang):
    return "\n".join(
        " ".join("".join(w for w, _ in row).split()) for row in lay_out(page(result, ENDINGS), lang, None)
    )


@pytest.mark.parametrize(
    ("record", "interval"),
    [(Record(50, 50), (0.4038, 0.5962)), (Record(0, 20), (0, 0.1611)), (Record(81, 182), (0.2553, 0.3662))],
)
def test_wilsons_interval(record, interval):
    assert record.interval == pytest.approx(interval, abs=1e-4)


def test_the_figures_of_ten_known_games():
    data = simulation("A", "B").to_json()
    assert (data["games"], data["wins"], data["draws"]) == (10, [5, 4], 1)
    assert [each["win_rate"] for each in data["records"]] == [0.55, 0.45]
    assert [each["going_first"]["win_rate"] for each in data["records"]] == [0.9, 0.8]
    assert data["turns"] == {"mean": 12, "median": 11, "min": 2, "max": 30}
    assert data["endings"] == {
        "life": {"games": 8, "wins": [4, 4]},
        "deck": {"games": 1, "wins": [1, 0]},
        "loop": {"games": 1, "wins": [0, 0]},
    }


def test_the_page_in_both_languages():
    english, japanese = (shown(simulation("{A}", "B"), lang) for lang in ("en", "ja"))
    assert (
        "{A} vs B" in english and "Going first 90.0%" in english and "No life left 8 (80.0%) 4 4" in english
    )
    assert "do not show either deck ahead" in english
    assert "後攻 20.0%" in japanese and "デッキ切れ 1 (10.0%) 1 0" in japanese
    assert "2. B 45.0% - 55.0%" in shown(simulation("A", "B", "C"), "en")


def test_no_games_at_all_still_make_a_report():
    nothing = Simulation(("A", "B"), ("random",) * 2, 1, 10, interrupted=True, _results={(0, 1): Counter()})
    assert "Stopped after 0 of 10 games." in shown(nothing, "en")
    assert nothing.to_json()["records"][0]["win_rate"] is None


def test_names_stay_text_in_a_spreadsheet():
    text = as_csv(simulation("=1+1", 'そら, "単"', "12/25"), "en")
    assert text.startswith("\ufeff")
    assert list(csv.reader(text[1:].splitlines())) == [
        ["Deck", "'=1+1", 'そら, "単"', "'12/25", "Overall", "Games"],
        ["'=1+1", "", "0.5500", "", "0.5500", "10"],
        ['そら, "単"', "0.4500", "", "0.5500", "0.5000", "20"],
        ["'12/25", "", "0.4500", "", "0.4500", "10"],
    ]


def test_names_stay_text_in_the_heat_map():
    picture = ElementTree.fromstring(as_svg(simulation("<b>&\x07", "B", "C"), "ja"))
    words = [each.text for each in picture.iter("{http://www.w3.org/2000/svg}text")]
    assert (words.count("<b>& "), words.count("55%"), words.count("45%")) == (2, 3, 3)
