import copy
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from cardjudge import InputError
from cardjudge.cli import main
from cardjudge.hololive.cards import built_in
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks.loading import load_deck
from cardjudge.hololive.play.saves import from_json, record, replaying
from cardjudge.hololive.play.session import Session
from cardjudge.hololive.rules import main_step, moves
from cardjudge.play import Game, load_game, play_game, save_game
from tests.hololive.play.sample_games import decisions_of, varied_game

SAMPLE = Path(__file__).with_name("format-1.json")
"""Written by the first release. It must open for ever, so it is never written again."""


@pytest.fixture
def sample():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))


def corrected(number, **changes):
    return Catalogue(cards=[replace(built_in.card(number), **changes)])


def weaker_arts(sample):
    """The first Arts of the sample that dealt damage deals 10 less."""
    hit = next(step for step in sample["steps"] if step["kind"] == "damage")
    abilities = built_in.card(hit["card"]).abilities
    weaker = [replace(a, damage=a.damage - 10) if a.name == hit["ability"] else a for a in abilities]
    return hit, corrected(hit["card"], abilities=tuple(weaker))


def test_the_format_1_sample_opens_whole(sample):
    saved = from_json.from_data(sample)
    assert (saved.opening.seed, saved.agents, saved.result) == (3, (None, "greedy"), None)
    assert [deck.oshi[0].card.number for deck in saved.opening.decks] == ["hSD01-001", "hSD02-001"]
    assert (len(saved.answers), len(saved.steps)) == (len(sample["answers"]), len(sample["steps"]))
    assert replaying.compare(saved) == (None, [])
    session = Session.load(sample)
    assert session.warnings == []
    assert [side.hand for side in session.board(None).sides] == [side.hand for side in saved.board.sides]


def test_the_format_1_sample_opens_from_its_position_alone(sample):
    whole = Session.load(sample)
    sample["answers"][0][0] = "A go_first: maybe"
    resumed = Session.load(sample)
    assert "corrected since" in str(resumed.warnings[0])
    assert resumed.board(None) == whole.board(None)
    for session in (whole, resumed):
        session.agents = ("greedy", "greedy")
        session.advance()
    assert resumed.result == whole.result is not None
    again = Session.load(json.loads(json.dumps(resumed.save())))
    assert (again.warnings, again.result) == ([], whole.result)
    assert [str(step.text) for step in again.steps(None)] == [str(step.text) for step in whole.steps(None)]


@pytest.mark.parametrize("seed", range(4))
def test_a_game_saved_at_any_decision_goes_on_the_same(seed, tmp_path):
    game, path = varied_game(seed), tmp_path / "game.json"
    for count, decision in enumerate(decisions_of(game)):
        if count > 30 and decision.kind not in ("main", "performance", "send_cheer"):
            break
    save_game(game, path)
    loaded = load_game(path)
    assert loaded.view(0) == game.view(0)
    assert play_game(loaded, "random", "greedy") == play_game(game, "random", "greedy")
    assert loaded.view(1) == game.view(1)


def test_answers_survive_a_change_in_the_order_of_options(sample, monkeypatch):
    if not main_step.__file__.endswith(".py"):
        pytest.skip("compiled rules cannot be patched")
    actions = main_step.actions
    monkeypatch.setattr(main_step, "actions", lambda game: actions(game)[::-1])
    assert replaying.compare(from_json.from_data(sample)) == (None, [])


def test_a_corrected_card_is_flagged_where_it_first_matters(sample):
    hit, cards = weaker_arts(sample)
    saved = from_json.from_data(sample, cards)
    difference, now = replaying.compare(saved)
    assert difference.since < hit["after"] <= difference.at
    assert next(told.step.amount for told in now if told.step.kind == "damage") == hit["amount"] - 10
    assert len(saved.steps) == len(sample["steps"])
    session = Session.load(sample, cards)
    assert "corrected since" in str(session.warnings[0])
    assert session.save()["board"] == sample["board"]


def test_a_correction_that_does_not_matter_is_not_flagged(sample):
    assert replaying.compare(from_json.from_data(sample, corrected("hSD01-011", hp=10)))[0] is None


def test_a_users_card_travels_in_the_save():
    deck = load_deck("hSD01", corrected("hSD01-003", hp=999))
    data = json.loads(json.dumps(Session.new((deck, deck), ("greedy", "greedy"), 1).save()))
    loaded = Session.load(data)
    assert loaded.warnings == []
    assert {slot.card.hp for slot in loaded.game.decks[0].main if slot.number == "hSD01-003"} == {999}


def test_a_save_cannot_start_code(sample, tmp_path):
    (tmp_path / "agent.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    sample["agents"][1] = f"{tmp_path}/agent.py:Agent"
    session = Session.load(sample)
    session.answer(0)
    assert session.agents == (None, "greedy")
    assert "never starts" in str(session.warnings[0])
    assert not (tmp_path / "ran").exists()


def test_a_game_that_crashed_is_saved_up_to_the_crash(tmp_path, monkeypatch, capsys):
    if not moves.__file__.endswith(".py"):
        pytest.skip("compiled rules cannot be patched")
    game, path = Game("hSD01", "hSD02", seed=1), tmp_path / "crash.json"
    with monkeypatch.context() as patch:
        patch.setattr(moves, "bloom", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            play_game(game, "greedy", "greedy")
        save_game(game, path, ("greedy", "greedy"))
        assert main(["replay", str(path), "--lang", "en"]) == 0
    told = capsys.readouterr().out
    assert "ZeroDivisionError" in told
    assert "main: bloom" in told
    assert "still fails" in told
    main(["replay", str(path), "--lang", "en"])
    assert "no longer fails" in capsys.readouterr().out


def test_a_save_replaces_only_an_earlier_point_of_its_own_game(tmp_path):
    game, path = Game("hSD01", "hSD02", seed=1), tmp_path / "game.json"
    path.touch()  # as `tempfile` leaves it
    save_game(game, path)
    stale, astray = load_game(path), load_game(path)
    game.answer(0)
    astray.answer(1)
    save_game(game, path)
    for other in (stale, astray, Game("hSD01", "hSD02", seed=2)):
        with pytest.raises(InputError, match="force=True"):
            save_game(other, path)
    assert load_game(path).view(0) == game.view(0)
    save_game(astray, path, force=True)
    assert load_game(path).view(0) == astray.view(0)


def test_a_save_never_replaces_its_deck_list(tmp_path):
    path = tmp_path / "deck.txt"
    listed = "\n".join(f"{slot.count} {slot.number}" for slot in Game("hSD01", "hSD01").decks[0].slots())
    path.write_text(listed)
    with pytest.raises(InputError, match="is an input"):
        save_game(Game(path, "hSD02"), path, force=True)
    with pytest.raises(InputError, match="already there"):
        save_game(Game("hSD01", "hSD02"), path)
    assert path.read_text() == listed


def test_a_drawn_seed_has_128_bits_and_is_saved_whole(tmp_path):
    games = [Game("hSD01", "hSD02") for _ in range(40)]
    assert max(game.seed.bit_length() for game in games) == 128
    save_game(games[0], tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").seed == games[0].seed


def test_a_failed_write_leaves_the_old_save(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    save_game(Game("hSD01", "hSD02", seed=1), path)
    before = path.read_bytes()

    def run_out_of_room(self, data):
        self.write_text("{")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", run_out_of_room)
    with pytest.raises(InputError, match="No space"):
        save_game(Game("hSD01", "hSD02", seed=2), path, force=True)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [before]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda data: data.update(format=2), "needs a newer cardjudge"),
        (lambda data: data.pop("kind"), "not a saved game"),
        (lambda data: data.pop("seed"), "seed is missing"),
        (lambda data: data["steps"][3].update(rule=7), r"steps\[3\].rule must be text"),
        (lambda data: data["decks"][0]["main"].update({"hZZ01-001": 1}), "hZZ01-001"),
        (lambda data: data["decks"][1].update(oshi={}), r"decks\[1\].oshi"),
        (lambda data: data["position"]["state"].update(turn=1), "checksum"),
    ],
)
def test_a_bad_save_says_where_and_why(sample, change, said):
    change(sample)
    with pytest.raises(InputError, match=said):
        Session.load(sample)


def test_a_position_made_by_hand_must_be_possible(sample):
    sample["answers"][0][0] = "?"
    sample["position"]["state"]["players"][0]["hand"].append(5000)
    sample["position"]["checksum"] = record.checksum(sample["position"]["state"])
    with pytest.raises(InputError, match="not a possible one"):
        Session.load(sample)


def _places(value):
    keys = value if isinstance(value, dict) else range(min(len(value), 4)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        if key != "state":
            yield from _places(value[key])


def test_a_fuzzed_save_opens_or_gives_a_clear_error(sample, tmp_path, capsys):
    lots, path, refused = random.Random(1), tmp_path / "fuzzed.json", 0
    oddities = [None, True, -1, 0, 1, 10**30, 1.5, "", "\ud800\x1b[2J", "hSD01-001", "hY01-001", [], [[]], {}]
    del sample["steps"][12:]
    for _ in range(80):
        data = copy.deepcopy(sample)
        holder, key = lots.choice(list(_places(data)))
        holder[key] = lots.choice(oddities)
        path.write_text(json.dumps(data))
        status = main(["replay", str(path), "--lang", "en"])
        assert status in (0, 2), (key, holder[key], capsys.readouterr().err)
        refused += status == 2
        if status == 0:
            Session.load(data).prompt()
    assert refused > 30
    assert "\x1b" not in capsys.readouterr().out


@pytest.mark.parametrize("content", [b"", b"[]", b"[" * 100_000, b"\xff\x00\x00\x01", b"1" * 5000, None])
def test_a_file_that_is_no_save_is_refused(content, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(SAMPLE.read_bytes()[:9000].rpartition(b"\n")[0] if content is None else content)
    with pytest.raises(InputError, match=r"game\.json"):
        load_game(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_opens_as_windows_writes_it_again(encoding, sample, tmp_path):
    path = tmp_path / "game.json"
    text = json.dumps(sample, indent=4, sort_keys=True, ensure_ascii=False)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert load_game(path).view(0) == load_game(SAMPLE).view(0)
