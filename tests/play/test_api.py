import copy
import doctest
import inspect
import pickle
import re
import subprocess
import sys
from dataclasses import fields, is_dataclass, replace

import pytest

import cardjudge.play
from cardjudge import InputError
from cardjudge.hololive.decks.deck import Slot
from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.rules import decisions
from cardjudge.play import CHANCE, Game, Result, play_game
from tests.hololive.play.sample_games import decisions_of, play_until, varied_game
from tests.shared_data import ROOT

NAMES = """CHANCE Agent Card Decision Deck Game Holomem Option Result Side Simulation View
    load_agent load_deck load_game make_env play_game save_game simulate"""
MEMBERS = {
    "Agent": "choose",
    "Card": "arts colors hp level name name_en number subtype type",
    "Decision": "kind options player source text",
    "Game": "answer copy decision decks result seed view",
    "Holomem": "attached bloomed_this_turn card cheer damage hp id performed_this_turn placed_this_turn "
    "position resting under",
    "Option": "action card holomem index key number target text",
    "Result": "ending first turns winner",
    "Side": "archive back center cheer_deck collab deck effects hand hand_size holo_power life oshi "
    "skill_used sp_skill_used stage",
    "View": "decision holomem looking_at opponent player redeal step turn turn_player you",
}
MANUAL = (ROOT / "docs/library.md").read_text(encoding="utf-8")


def test_the_public_names_are_these():
    assert sorted(cardjudge.play.__all__) == sorted(NAMES.split())
    assert all(getattr(cardjudge.play, name) is not None for name in NAMES.split())


@pytest.mark.parametrize("name", MEMBERS)
def test_the_public_members_are_these_and_are_in_the_manual(name):
    kind = getattr(cardjudge.play, name)
    found = {each for each in dir(kind) if not each.startswith("_")}
    found |= {each.name for each in fields(kind)} if is_dataclass(kind) else set()
    assert sorted(found) == MEMBERS[name].split()
    assert [each for each in found if not re.search(rf"[`.]{each}\b", MANUAL)] == []


def test_a_new_game_takes_these_arguments():
    assert list(inspect.signature(Game).parameters) == ["deck", "other_deck", "seed", "first", "roll_dice"]


def test_the_manual_names_every_kind_of_decision():
    assert [kind for kind in decisions.KINDS if f"`{kind}`" not in MANUAL] == []


def test_the_docstrings_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testmod(cardjudge.play, extraglobs={"Game": Game}) == (0, 3)


def test_playing_imports_no_wording_and_no_extra():
    code = (
        "import sys; from cardjudge.play import Game, play_game;"
        "play_game(Game('hSD01', 'hSD02', seed=1), 'greedy', 'random');"
        "print([m for m in sys.modules if m.endswith(('narration', 'numpy', 'rich', 'yaml', '.judge'))])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_a_game_opens_as_the_rule_book_says():
    game = Game("hSD01", "hSD02", seed=1, first=1)
    play_until(game, lambda decision: decision.kind == "main")
    view = game.view(1)
    assert (view.turn, view.turn_player, view.step) == (1, 1, "main")
    assert view.you.hand_size + len(view.you.stage) + view.you.deck == 50
    assert (view.you.life, view.you.cheer_deck) == (5, 14)  # 20 cheer, less the life and this turn's
    assert view.opponent.oshi.number == "hSD01-001"
    assert view.opponent.hand is None
    assert view.you.center.card.level == "debut"
    assert game.view(0).decision is None
    assert view.decision.options[0].text() == "End the turn"
    assert view.decision.options[0].text("ja") == "ターンを終了する"


def test_passing_for_ever_loses_by_the_deck():
    game = Game("hSD01", "hSD01", seed=2, first=0)
    while decision := game.decision:
        game.answer("no" if decision.kind == "redraw" else 0)
    # After 7 cards, 43 are left: the first player cannot draw on their 44th turn (7.3.2.1).
    assert game.result == Result(winner=1, ending="deck", turns=87, first=0)
    with pytest.raises(ValueError, match="over"):
        game.answer(0)


@pytest.mark.parametrize("seed", range(6))
def test_every_option_has_its_own_key_and_words_in_both_languages(seed):
    for decision in decisions_of(varied_game(seed)):
        keys = [option.key for option in decision.options]
        assert len(set(keys)) == len(keys)
        for lang in ("en", "ja"):
            assert "{" not in decision.text(lang) + "".join(option.text(lang) for option in decision.options)


@pytest.mark.parametrize("seed", range(4))
def test_a_copy_goes_its_own_way_or_the_same_way(seed):
    game, copies = varied_game(seed), []
    for count, decision in enumerate(decisions_of(game)):
        if count % 23 == 5:
            copies.append((copy.deepcopy(game), len(game._history.answers)))
            before, stray = game.view(0)._everything(), game.copy()
            stray.answer(decision.options[-1])
            assert game.view(0)._everything() == before
    for twin, _ in copies:
        while twin.decision:
            twin.answer(game._history.answers[len(twin._history.answers)])
        assert twin.result == game.result
        assert twin.view(0) == game.view(0)


def test_a_pickled_game_goes_on_the_same():
    game = Game("hSD01", "hSD01", seed=4)
    play_until(game, lambda decision: decision.kind == "may")
    twin = pickle.loads(pickle.dumps(game))
    assert play_game(twin, "random", "greedy") == play_game(game, "random", "greedy")
    assert twin.view(0) == game.view(0)


def test_a_view_and_a_decision_stay_as_they_were():
    game = Game("hSD01", "hSD02", seed=4)
    play_until(game, lambda decision: decision.kind == "performance")
    player, twin = game.decision.player, game.copy()
    kept, decision = game.view(player), game.decision
    play_game(game, "greedy", "greedy")
    assert kept == twin.view(player)
    assert [each.text() for each in decision.options] == [each.text() for each in twin.decision.options]
    assert kept.redeal(1).view(player) == kept


def test_the_caller_can_roll_the_dice():
    game = Game("hSD01", "hSD01", seed=1, roll_dice=False)
    decision = play_until(game, lambda decision: decision.player == CHANCE)
    assert (decision.kind, [each.number for each in decision.options]) == ("die", [1, 2, 3, 4, 5, 6])
    with pytest.raises(ValueError, match="roll_dice"):
        play_game(game, "random", "random")
    assert all(each.player != CHANCE for each in decisions_of(Game("hSD01", "hSD01", seed=1)))


@pytest.mark.parametrize(
    ("answer", "error"),
    [(99, ValueError), (-1, ValueError), ("fly", ValueError), (True, TypeError), (None, TypeError)],
)
def test_a_wrong_answer_changes_nothing(answer, error):
    game = Game("hSD01", "hSD01", seed=1)
    with pytest.raises(error):
        game.answer(answer)
    assert game.view(0) == Game("hSD01", "hSD01", seed=1).view(0)
    assert game.decision.kind == "go_first"


def test_an_illegal_deck_or_player_is_refused():
    deck = starter("hSD01")
    with pytest.raises(InputError, match=r"6\.1"):
        Game(replace(deck, main=(Slot(deck.main[0].card, 3),)), deck)
    with pytest.raises(ValueError, match="0 or 1"):
        Game(deck, deck, first=2)
