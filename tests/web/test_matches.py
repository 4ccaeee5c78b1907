"""Games in the browser: what is kept, and what is never sent."""

import json
import random
import re

import pytest

from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.play.session import Session
from cardjudge.web import decks, matches, questions
from cardjudge.web.shelf import Shelf

SEED = 918273645


@pytest.fixture
def shelf(desk):
    return Shelf(desk.settings.saved_games)


def new_game(shelf, opponent):
    return shelf.add(Session.new([starter("hSD02"), starter("hSD03")], (None, opponent), SEED, 0).save())


def hidden_words(desk, game, side, shown):
    """The numbers of `side`'s cards that have never been in the open, and that the other's deck lacks."""
    state = matches._open(desk, game)[1].game._history.position.state
    player = state.players[side]
    face_up = (
        [] if state.step == "setup" else player.pile("stage") + [c for h in player.stage for c in h.stack]
    )
    shown.update(state.cards[card].card.number for card in (*face_up, *player.archive, *state.resolving))
    theirs = {state.cards[card].card.number for card, owner in enumerate(state.owners) if owner != side}
    concealed = player.hand + player.deck + player.holo_power + player.pile("stage")
    return {state.cards[card].card.number for card in concealed} - shown - theirs


def test_the_computers_hidden_cards_and_the_seed_are_in_no_reply(job, desk, shelf):
    game, luck, shown, checked = new_game(shelf, "greedy"), random.Random(1), set(), 0
    for revision in range(30):
        replies = [job(matches.show, game, 1, 10_000)]  # asking for the computer's seat changes nothing
        table = replies[0]
        replies += [job(matches.why, game, 1, luck.randrange(len(table["steps"])))]
        replies += [job(matches.position, game, 1)] if table["is_quiet"] else []
        sent = json.dumps(replies)
        hidden = hidden_words(desk, game, 1, shown)
        checked += len(hidden)
        assert [number for number in hidden if number in sent] == []
        assert str(SEED) not in sent
        assert '"seed"' not in sent
        for side, piles in (
            ("A", ("deck", "life", "cheer_deck")),
            ("B", ("hand", "deck", "life", "holo_power")),
        ):
            assert [table["picture"]["players"][side][pile]["cards"] for pile in piles] == [None] * len(piles)
        assert re.findall(r"B draws (?!\d+ cards?)", sent) == []
        job(matches.answer, game, revision, luck.randrange(len(table["prompt"]["choices"])))
    assert checked > 100


def test_on_one_screen_a_hand_is_sent_only_to_the_player_who_must_decide(job, shelf):
    game = new_game(shelf, None)

    def hands(seat):
        table = job(matches.show, game, seat, 100)
        seen = [side for side, player in table["picture"]["players"].items() if player["hand"]["cards"]]
        return seen, table["prompt"] is not None

    assert [hands(seat) for seat in (None, 0, 1)] == [([], False), (["A"], True), ([], False)]
    job(matches.answer, game, 0, 1)
    assert [hands(seat) for seat in (None, 0, 1)] == [([], False), ([], False), (["B"], True)]


def test_a_second_click_does_not_move_twice_and_undo_goes_back(job, shelf):
    game = new_game(shelf, "greedy")
    before = job(matches.show, game, None, 100)
    job(matches.answer, game, 0, 0)
    job(matches.answer, game, 0, 0, status=409)
    job(matches.answer, game, 1, 999, status=422)
    job(matches.undo, game, 1)
    assert job(matches.show, game, None, 100) == {**before, "revision": 2}


def test_a_position_opens_in_the_judge_with_the_same_board(job, shelf):
    game, revision = new_game(shelf, "greedy"), 0
    while not (table := job(matches.show, game, None, 1))["is_quiet"] or revision < 12:
        revision = job(matches.answer, game, revision, len(table["prompt"]["choices"]) - 1)["revision"]
    start = job(questions.study, job(matches.position, game, None)["situation"], [])["outcome"]["start"]
    for side, played in table["picture"]["players"].items():
        asked = start["players"][side]
        assert asked["hand"]["count"] == played["hand"]["count"]
        assert all(asked["center"][key] == played["center"][key] for key in ("card", "damage", "cheer"))


def test_undo_between_two_people_needs_both_and_sends_no_hand(job, shelf):
    game = new_game(shelf, None)
    before = job(matches.show, game, None, 100)
    job(matches.answer, game, 0, 1)
    for agreed in ([], [0], [1], [1, 1]):
        assert "both players agree" in job(matches.undo, game, 1, agreed, status=422)["error"]["text"]
    job(matches.undo, game, 1, [1, 0])
    assert job(matches.show, game, 1, 100) == {**before, "revision": 2}


def test_no_game_makes_room_for_another(tmp_path):
    shelf = Shelf(tmp_path / "games.sqlite")
    oldest = shelf.add("unfinished")
    with shelf._open() as database:
        database.executemany("INSERT INTO games VALUES (?, 0, 1e12, '')", [(str(n),) for n in range(2000)])
    shelf.add("new")
    assert shelf.get(oldest) == (0, "unfinished")


def test_a_deck_file_is_read_in_its_own_encoding_and_an_illegal_one_is_explained(job):
    lines = [f"{slot.count} {slot.number}" for slot in starter("hSD01").slots()]
    assert job(decks.check_file, "\r\n".join(lines).encode("utf-16"))["deck"]["oshi"] == "hSD01-001"
    assert "6.1" in job(decks.check_text, "\n".join(lines[:-1]), status=422)["error"]["text"]
