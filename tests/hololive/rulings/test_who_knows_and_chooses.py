"""The official Q&A on who makes a choice, and on what can be seen while it is made."""

import pytest

from cardjudge.hololive.narration.names import Names
from cardjudge.hololive.narration.narrator import Narrator
from cardjudge.hololive.narration.picture import picture
from cardjudge.hololive.narration.prompts import prompt
from cardjudge.intake.document import load
from cardjudge.judge.situation import read_situation
from tests.hololive.rulings import score
from tests.hololive.situations.asking import games, situation


def first_decision(table):
    return table.game, next(table.act(0))


def first_decision_in(name):
    """The situation's own answers are not given."""
    path = next(each for each in score.SITUATIONS if each.stem == name)
    return first_decision(read_situation(load(path), games()).table)


def seen_by(game, watcher):
    return picture(Narrator(Names(game, watcher)))["players"]


@pytest.mark.parametrize(("name", "cheer"), [("q065", "red"), ("q076", "red"), ("q131", "green")])
def test_the_cheer_is_known_when_its_recipient_is_chosen(name, cheer):
    game, decision = first_decision_in(name)
    assert decision.kind in ("recipient", "send_cheer")
    assert f"{cheer} cheer" in str(prompt(Names(game, decision.player), decision).text)


@pytest.mark.parametrize("name", ["q117", "q118"])
def test_the_turn_player_chooses_the_opposing_back_holomem(name):
    game, decision = first_decision_in(name)
    assert decision.player == game.turn_player
    assert [game.holomem(each).owner for each in decision.options] == [1, 1]


def test_q159_the_second_life_is_still_hidden_when_the_first_is_sent():
    game, decision = first_decision_in("q159")
    question = str(prompt(Names(game, 1), decision).text)
    assert "red" in question and "blue" not in question
    assert "blue" not in repr(seen_by(game, 1))


def test_q171_stacked_holomem_keep_their_order_apart_from_what_is_attached():
    table = situation("""
        A:
          hand: [hBP01-023]
          center: {card: hSD01-005, under: [hSD01-003], cheer: [white], attached: [hBP01-118]}
        do: [{bloom: hBP01-023, onto: A.center}]
    """).table
    assert list(table.act(0)) == []
    center = seen_by(table.game, 1)["A"]["center"]
    stack = [center["card"], *center["under"]]
    assert [each["card"] for each in stack] == ["hBP01-023", "hSD01-005", "hSD01-003"]


def test_q180_a_support_card_is_archived_only_after_its_text():
    table = situation("""
        A: {hand: [hBP01-108]}
        B: {back: [hSD01-003, hSD01-008]}
        do: [{support: hBP01-108}]
    """).table
    flow = table.act(0)
    decision = next(flow)
    side = seen_by(table.game, 0)["A"]
    assert [each["card"] for each in side["loose"]] == ["hBP01-108"]
    assert side["hand"]["count"] == side["archive"]["count"] == 0
    with pytest.raises(StopIteration):
        flow.send(decision.options[0])
    assert table.state()["A"]["archive"] == ["hBP01-108"]


def test_q190_the_opponent_may_look_through_the_archive():
    game = situation("A: {archive: [hSD01-003, hSD01-016], hand: [hSD01-004]}").table.game
    side = seen_by(game, 1)["A"]
    assert {each["card"] for each in side["archive"]["cards"]} == {"hSD01-003", "hSD01-016"}
    assert side["hand"]["cards"] is None
