import json
import random
from dataclasses import replace

import pytest

from cardjudge import InputError, rule
from cardjudge.hololive.cards import built_in
from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.play.session import Session
from cardjudge.judge.outcome import worded
from cardjudge.play import Game, play_game

DECKS = (starter("hSD01"), starter("hSD02"))


def played(answers, agents=(None, "greedy"), seed=3):
    session, lots = Session.new(DECKS, agents, seed), random.Random(seed)
    for _ in range(answers):
        if session.prompt():
            session.answer(lots.choice(session.prompt().choices).key)
    return session


def test_the_computer_moves_until_a_person_is_to_decide():
    session = played(20)
    assert session.to_decide == session.prompt().player == 0
    assert any(step.kind == "arts" and step.player == "B" for step in session.steps(0))


def test_a_session_is_the_game_of_its_seed():
    game = Game(*DECKS, seed=5)
    session = Session.new(DECKS, ("greedy", "greedy"), 5)
    assert session.result == play_game(game, "greedy", "greedy")
    assert session.game.view(0) == game.view(0)
    assert session.steps(None)[-1].kind == "lose"


def test_undo_goes_back_to_the_persons_last_decision_with_the_same_luck_to_come():
    session, saves, keys = Session.new((DECKS[0], DECKS[0]), (None, "random"), 3), [], []
    assert not session.can_undo
    lots = random.Random(1)
    for _ in range(40):
        saves.append((session.version, session.board(None)))
        keys.append(lots.choice(session.prompt().choices).key)
        session.answer(keys[-1])
    last = session.save()
    assert any(name.startswith("chance") for name, _ in last["answers"])
    for earlier in reversed(saves):
        session.undo()
        assert (session.version, session.board(None)) == earlier
    with pytest.raises(InputError, match="nothing to undo"):
        session.undo()
    for key in keys:
        session.answer(key)
    assert session.save() == last


@pytest.mark.parametrize("choice", ["bloom nothing", 99, -1, None])
def test_a_wrong_choice_changes_nothing(choice):
    session = played(5)
    before = session.save()
    with pytest.raises(InputError, match="not one of the choices"):
        session.answer(choice)
    assert session.save() == before


def test_a_viewer_is_told_nothing_of_cards_that_they_have_not_seen():
    session, lots, kept_back = Session.new(DECKS, (None, "greedy"), 8), random.Random(1), set()
    seen = set()
    while (prompt := session.prompt()) and session.game.view(0).turn < 7:
        theirs = session.board(None).sides[1]
        seen |= {card.name_en for card in (theirs.oshi, *theirs.archive)}
        seen |= {card.name_en for each in theirs.stage for card in (each.card, *each.under, *each.attached)}
        seen |= {slot.card.name_en for slot in DECKS[0].slots()}
        shown = [step.text.render("en") for step in session.steps(0)]
        said = json.dumps([shown, worded(session.picture(0), "en"), repr(session.board(0))])
        revealed = " ".join(step.text.render("en") for step in session.steps(0) if step.kind == "move")
        secret = {card.name_en for card in theirs.hand} - seen
        assert [name for name in secret if name in said and name not in revealed] == []
        kept_back |= secret
        session.answer(lots.choice(prompt.choices).key)
    assert kept_back
    assert any(name in str(step.text) for name in kept_back for step in session.steps(None))


def test_a_quiet_position_opens_in_the_judge():
    session = Session.new(DECKS, (None, "greedy"), 3)
    with pytest.raises(InputError, match="main or performance step"):
        session.situation(0)
    while not (session.is_quiet and session.game.view(0).turn > 4):
        session.answer(len(session.prompt().choices) - 1)
    view, state = session.game.view(0), rule(session.situation(0)).outcomes[0].state
    assert sorted(state["A"]["hand"]) == sorted(card.number for card in view.you.hand)
    assert (state["A"]["life"], state["B"]["life"]) == (view.you.life, view.opponent.life)
    assert [card for card in state["B"]["hand"] if card != "blank"] == []
    assert "hSD02" in str(session.situation(None)["B"]["deck"])
    assert "hSD02" not in str(session.situation(0)["B"]["deck"])


def test_the_restricted_list_only_warns():
    deck = starter("hSD01")
    four = next(slot for slot in deck.main if slot.count == 4)
    restricted = replace(four, card=built_in.card("hBP01-030"))
    deck = replace(deck, main=tuple(restricted if slot is four else slot for slot in deck.main))
    session = Session.new((DECKS[0], deck), (None, "greedy"), 1)
    assert [str(each)[:8] for each in session.warnings] == ["B's deck"]
    assert "hBP01-030" in str(session.warnings[0])
    assert session.prompt() is not None
