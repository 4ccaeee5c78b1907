import json
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cardjudge import InputError
from cardjudge.cli import main
from cardjudge.hololive.cards import built_in
from cardjudge.hololive.decks.deck import Slot
from cardjudge.play import Game, load_deck, play_game, simulate

AGENTS = Path(__file__).with_name("faulty_agents.py")
QUICK = {"agents": "random", "seed": 7, "jobs": 1}


def test_the_seed_settles_the_result_for_any_number_of_jobs():
    alone = simulate("hSD01", "hSD02", "hSD03", games=5, **QUICK)
    assert alone.to_json() == simulate("hSD01", "hSD02", "hSD03", games=5, **QUICK | {"jobs": 2}).to_json()
    assert (alone.games, sum(alone.wins) + alone.draws) == (15, 15)
    assert alone.record(1, 2) == simulate("hSD02", "hSD03", games=5, **QUICK).record(0)
    assert alone._results != simulate("hSD01", "hSD02", "hSD03", games=5, **QUICK | {"seed": 8})._results


def test_the_decks_take_turns_to_start():
    result = simulate("hSD01", "hSD01", games=5, **QUICK)
    assert [result.record(0, first=first).games for first in (True, False)] == [3, 2]
    assert result.decks == ("hSD01 (1)", "hSD01 (2)")


def test_an_interruption_leaves_what_has_finished_in_every_matchup():
    def progress(done, planned):
        if done >= 7:
            raise KeyboardInterrupt

    result = simulate("hSD01", "hSD02", "hSD03", games=1000, progress=progress, **QUICK)
    assert result.interrupted and 7 <= result.games < result.planned == 3000
    assert all(result.record(*pair).games for pair in ((0, 1), (0, 2), (1, 2)))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_ctrl_c_on_a_terminal_reports_and_ends_the_workers():
    import pty
    import re

    ours, theirs = pty.openpty()
    words = "simulate hSD01 hSD02 --games 100000 --agents random --jobs 2 --json"
    with subprocess.Popen(
        [sys.executable, "-m", "cardjudge", *words.split()],
        stdout=subprocess.PIPE,
        stderr=theirs,
        env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        os.close(theirs)
        shown = b""
        while not re.search(rb"[1-9]\d*/100000", shown):
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])  # a worker left alive would hold the pipe
    os.close(ours)
    assert (process.returncode, report["interrupted"], report["crashes"]) == (130, True, [])
    assert 0 < report["games"] == sum(report["wins"]) + report["draws"]


def test_a_game_that_crashes_is_reported_and_can_be_played_again(tmp_path):
    agents = (f"{AGENTS}:Raises", "random")
    result = simulate("hSD01", "hSD02", games=4, crash_folder=tmp_path, **QUICK | {"agents": agents})
    assert (result.games, [crash.game for crash in result.crashes]) == (2, [0, 2])
    crash = result.crashes[0]
    assert crash.error == "RuntimeError: no idea"
    with pytest.raises(RuntimeError, match="no idea"):
        play_game(Game("hSD01", "hSD02", seed=crash.seed, first=crash.first), *agents)


def test_a_game_that_crashes_is_saved_for_replay(tmp_path, capsys):
    words = ["simulate", "hSD01", "hSD02", "-n", "2", "-j", "1", "--agents", f"{AGENTS}:Raises,random"]
    assert main([*words, "--crashes", str(tmp_path), "--lang", "en"]) == 70
    (saved,) = tmp_path.iterdir()
    assert f"cardjudge replay {saved}" in capsys.readouterr().out
    assert main(["replay", str(saved)]) == 0


def test_a_game_that_kills_its_worker_costs_no_other_game():
    result = simulate("hSD01", "hSD02", games=2, seed=7, jobs=2, agents=(f"{AGENTS}:Dies", "random"))
    assert [(crash.game, crash.error) for crash in result.crashes] == [(0, "the worker process died")]
    assert result.games == 1


def test_the_restricted_list_only_warns_and_the_deck_rules_refuse():
    deck = load_deck("hSD01")
    over = replace(deck, main=(Slot(built_in.card("hBP01-030"), 4), *deck.main[1:]))
    result = simulate(over, "hSD02", games=1, **QUICK)
    assert result.games == 1 and "hBP01-030" in result.warnings()[0] and "制限" in result.warnings("ja")[0]
    with pytest.raises(InputError, match=r"6\.1\.3\.2"):
        simulate(replace(deck, cheer=()), "hSD02", **QUICK)


def test_a_users_cards_reach_the_workers(tmp_path, capsys):
    main(["cards", "export", "hSD01-001", "--json"])
    mine = tmp_path / "cards.json"
    mine.write_text(capsys.readouterr().out.replace("hSD01-001", "hBP99-001"), encoding="utf-8")
    main(["deck", "convert", "hSD01"])
    listed = capsys.readouterr().out.replace("hSD01-001", "hBP99-001")
    result = simulate(listed, "hSD02", games=2, cards=mine, **QUICK | {"jobs": 2})
    assert (result.games, result.crashes) == (2, [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("hSD01", "number of decks"),
        ("hSD01 hSD02 --games 0", "number of games"),
        ("hSD01 hSD02 --jobs 0", "number of jobs"),
        ("hSD01 hSD02 --agents gredy", "greedy"),
        ("hSD01 hSD02 hSD03 --agents random,greedy", "each of the 3 decks"),
        ("hSD01 hSD02 --heatmap map.png", ".svg"),
        ("hSD01 hSD02 --csv no/such/table.csv", "no such folder"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(words, cause, capsys):
    assert main(["simulate", "--lang", "en", "-j", "1", *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_the_command_prints_json_and_writes_the_table(tmp_path, capsys):
    files = ["--csv", str(tmp_path / "a.csv"), "--heatmap", str(tmp_path / "a.svg")]
    words = "simulate hSD01 hSD02 --games 4 --agents random,random --seed 7 --jobs 1 --json"
    assert main([*words.split(), *files]) == 0
    assert json.loads(capsys.readouterr().out) == simulate("hSD01", "hSD02", games=4, **QUICK).to_json()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.csv", "a.svg"]
