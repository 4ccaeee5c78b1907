import io
import json
import re
import shutil
import signal
from pathlib import Path

import pytest
from rich.cells import cell_len

from cardjudge.cli import main
from cardjudge.hololive.play import board_text
from cardjudge.hololive.play.board import board_of
from cardjudge.hololive.play.saves.record import fingerprint
from cardjudge.hololive.reader.export import file_yaml
from cardjudge.kernel.text import Text
from cardjudge.play import load_game
from tests.hololive.play.sample_games import decisions_of, varied_game
from tests.hololive.play.test_saves import SAMPLE, weaker_arts


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")

    def run(*words, typed=(), status=0, lang="en"):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main([*words, "--lang", lang]) == status
        return "".join(capsys.readouterr())

    return run


def test_a_whole_game_is_played_to_its_end(run):
    shown = run("play", "hSD01", "hSD02", "--seed", "3", typed=["1"] * 200)
    assert "B wins on turn" in shown
    assert "B draws 1 card." in shown
    assert not Path("data").exists()


def test_a_game_that_is_left_is_saved_and_goes_on(run):
    first = run("play", "--seed", "3", typed=["2", "1", "1", "1"])
    (saved,) = Path("data/games").iterdir()
    assert "cardjudge play --resume" in first
    run("play", "--resume", str(saved), typed=["1", "1", "quit"])
    run("play", "--seed", "3", "--save", "straight.json", typed=["2", "1", "1", "1", "1", "1"])
    assert saved.read_text() == Path("straight.json").read_text()


def test_undo_and_what_people_really_type(run):
    run("play", "--seed", "3", "--first", "a", "--save", "plain.json", typed=["2", "1"])
    typed = [
        "",
        "99",
        "what?",
        "1",
        "ｕ",
        "No",
        "2",
        "戻す",
        "　１．",
        "card",
        "help",
        "log",
        "archive",
        "b",
        "q",
    ]
    shown = run("play", "--seed", "3", "--first", "A", "--save", "messy.json", typed=typed)
    assert shown.count("Type a number from 1 to 2") == 3
    assert shown.count("Taken back.") == 2
    assert Path("messy.json").read_text() == Path("plain.json").read_text()


def test_an_agent_that_fails_is_named_and_the_game_is_kept(run):
    Path("mine.py").write_text(
        "class Agent:\n    def choose(self, view):\n        return 0 if view.turn < 2 else 99"
    )
    words = ["play", "--against", "mine.py:Agent", "--seed", "3", "--first", "a", "--save", "game.json"]
    assert "mine.py:Agent” has failed (ValueError: there is no option 99" in run(
        *words, typed=["1"] * 20, status=2
    )
    assert load_game("game.json").view(0).turn == 2


def test_ctrl_c_in_mid_move_keeps_the_game(run, monkeypatch):
    def interrupted(position):
        if position.state.turn == 2:
            raise KeyboardInterrupt
        return fingerprint(position)

    with monkeypatch.context() as patch:
        patch.setattr("cardjudge.hololive.play.saves.record.fingerprint", interrupted)
        assert "Saved." in run("play", "--seed", "3", "--first", "a", "--save", "game.json", typed=["1"] * 20)
    assert "differ" not in run("replay", "game.json")
    assert load_game("game.json").view(0).turn == 1


def test_a_game_that_is_told_to_end_is_saved(run, monkeypatch):
    keyboard = io.StringIO("1\n1\n")
    keyboard.readline = lambda: io.StringIO.readline(keyboard) or signal.raise_signal(signal.SIGTERM) or "1"
    monkeypatch.setattr("sys.stdin", keyboard)
    assert main(["play", "--seed", "3"]) == 0
    (saved,) = Path("data/games").iterdir()
    assert sum(name.startswith("A ") for name, _ in answers(saved)) == 2


def test_two_people_hand_the_screen_over_and_never_see_both_hands(run):
    shown = run("play", "hSD01", "hSD02", "--against", "person", "--seed", "3", typed=["1"] * 30)
    turns = shown.split("Over to ")[1:]
    assert {turn[0] for turn in turns} == {"A", "B"}
    for turn in turns:
        other = "B" if turn[0] == "A" else "A"
        draws = [line for line in turn.splitlines() if f"{other} draws " in line]
        assert all(line.endswith(("card.", "cards.")) for line in draws)
        assert turn.count("In hand:") <= turn.count("┌")


def answers(file):
    return json.loads(Path(file).read_text(encoding="utf-8"))["answers"]


def test_no_name_or_word_holds_the_seed(run):
    shown = run("play", typed=["1"]) + run("play", typed=["1"]) + run("play", typed=["1", "save"])
    files = list(Path().rglob("*.json"))
    seeds = {str(load_game(file).seed) for file in files}
    assert len(seeds) == 3
    assert [seed for seed in seeds if seed[:12] in shown + str(files)] == []


@pytest.mark.parametrize("then", [[], ["save\n"], ["2\n", "1\n"]])
def test_a_stale_game_is_kept_beside_the_one_that_went_on(run, monkeypatch, capsys, then):
    run("play", "--seed", "3", "--save", "game.json", typed=["1"] * 4)
    early, later = answers("game.json"), []

    class Idle(io.StringIO):
        def readline(self):
            if not later:
                run("play", "--resume", "game.json", typed=["1"] * 9)
                later.extend(answers("game.json"))
                monkeypatch.setattr("sys.stdin", self)
            return super().readline()

    monkeypatch.setattr("sys.stdin", Idle("".join(then)))
    assert main(["play", "--resume", "game.json", "--lang", "en"]) == 0
    shown = capsys.readouterr()
    assert shown.err.count("game.json has been changed") == 1
    assert "--resume game-2.json" in shown.out
    assert sorted(each.name for each in Path().iterdir()) == ["game-2.json", "game.json"]
    assert answers("game.json") == later != early
    assert answers("game-2.json")[: len(early)] == early


def test_force_replaces_a_file_but_nothing_replaces_an_input(run):
    listed = "\n".join(f"{slot.count} {slot.number}" for slot in varied_game(0).decks[0].slots())
    for name in ("deck.txt", "old.json"):
        Path(name).write_text(listed)
    assert "is an input" in run("play", "deck.txt", "--save", "./deck.txt", "--force", status=2)
    assert "is an input" in run("play", "deck.txt", typed=["save deck.txt", "y"])
    run("play", "--seed", "3", "--save", "old.json", "--force")
    assert load_game("old.json").seed == 3
    assert Path("deck.txt").read_text() == listed


TWO_PEOPLE = ("play", "hSD01", "hSD02", "--against", "person", "--seed", "3", "--first", "a", "--save", "g")


@pytest.mark.parametrize(
    ("typed", "asked", "left"),
    [
        (["", "undo", "y"], "A", 0),  # B has the screen
        (["", "undo", "n"], "A", 1),
        (["", "undo", ""], "A", 1),
        (["undo", "y", "はい"], "AB", 0),  # nobody has it
        (["undo", "y", "n"], "AB", 1),
    ],
)
def test_undo_between_two_people_needs_consent_and_shows_no_hand(run, typed, asked, left):
    shown = run(*TWO_PEOPLE, typed=["", "2", *typed])
    assert "".join(re.findall("(.), do you agree", shown)) == asked
    assert len(answers("g")) == left
    assert "In hand" not in shown.split("undo\n")[1]


def test_at_a_terminal_only_enter_shows_a_hand_and_quitting_wipes_it(run, monkeypatch, capsys):
    keyboard = io.StringIO("\n2\n1\nhelp\n\nquit\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    main([*TWO_PEOPLE, "--lang", "en"])
    screens = capsys.readouterr().out.split("\x1b[2J\x1b[3J")[1:]
    assert [(each.count("Over to"), each.count("In hand")) for each in screens] == [(1, 1), (3, 1), (0, 0)]


def test_a_position_is_exported_for_the_judge(run):
    shutil.copy(SAMPLE, "game.json")
    Path("taken.yaml").write_text("mine")
    typed = [
        "export early.yaml",
        "1",
        "export taken.yaml",
        "n",
        "export game.json",
        "export 盤面.yaml",
        "card 1",
    ]
    shown = run("play", "--resume", "game.json", typed=typed)
    assert "only in the main or performance step" in shown
    assert Path("taken.yaml").read_text() == "mine"
    state = json.loads(run("rule", "盤面.yaml", "--json"))["outcomes"][0]["state"]
    hand = load_game("game.json").view(0).you.hand
    assert sorted(state["A"]["hand"]) == sorted(card.number for card in hand)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["play", "--save", "old.json"], "already there"),
        (["play", "--save", "no/folder.json"], "no such folder"),
        (["play", "hSD01", "--resume", "old.json"], "keeps its decks"),
        (["play", "--resume", "old.json"], "not a saved game"),
        (["play", "--against", "gredy"], "greedy"),
        (["play", "hSD99"], "hSD19"),
        (["replay", "absent.json"], "no such file"),
        (["replay", str(SAMPLE), "--turn", "99"], "This game has"),
    ],
)
def test_bad_input_says_why_and_loses_nothing(run, words, said):
    Path("old.json").write_text("{}")
    assert said in run(*words, status=2)
    assert Path("old.json").read_text() == "{}"


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_replay_tells_every_saved_step_with_its_rule(run, lang):
    lines = iter(run("replay", str(SAMPLE), lang=lang).splitlines())
    for step in json.loads(SAMPLE.read_text(encoding="utf-8"))["steps"]:
        assert any(line.split()[:1] == [step["rule"]] and step["text"][lang] in line for line in lines)


def test_a_replay_of_one_turn_as_json(run):
    steps = json.loads(run("replay", str(SAMPLE), "--turn", "2", "--json"))["steps"]
    assert [step["text"][:6] for step in steps if step["kind"] == "turn"] == ["Turn 2"]


def test_a_replay_marks_where_a_corrected_card_would_differ(run):
    hit, cards = weaker_arts(json.loads(SAMPLE.read_text(encoding="utf-8")))
    Path("errata.yaml").write_text(file_yaml(list(cards.added.values())), encoding="utf-8")
    shown = run("replay", str(SAMPLE), "--cards", "errata.yaml")
    now, then = shown.split("What would happen now")[1].split("As it was played")
    assert "From turn 2, this game would now go differently" in shown
    assert f"takes {hit['amount'] - 10} Arts damage" in now
    assert hit["text"]["en"] in then
    assert "differ" not in run("replay", str(SAMPLE))


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_mat_fits_its_width(lang):
    for seed in range(2):
        game = varied_game(seed)
        for decision in decisions_of(game):
            if decision.kind == "performance":
                rows = board_text.draw(
                    board_of(game._history.position.state, None), [Text("A", "A")] * 2, 0, lang, 79
                )
                assert max(cell_len("".join(words for words, _ in row).rstrip()) for row in rows) <= 79
