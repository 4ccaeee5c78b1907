"""Games in the browser: what is kept, and what is never sent."""

import base64
import json
import random
import re

import pytest

from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.play.session import Session
from cardjudge.service import matches
from cardjudge.web.game_store import SqliteGameStore

SEED = 918273645


@pytest.fixture
def store(context):
    return context.store


def new_game(store, opponent):
    return store.add(Session.new([starter("hSD02"), starter("hSD03")], (None, opponent), SEED, 0).save())


def hidden_words(context, game, side, shown):
    """The numbers of `side`'s cards that have never been in the open, and that the other's deck lacks."""
    state = matches._open(context, game)[1].game._history.position.state
    player = state.players[side]
    face_up = (
        [] if state.step == "setup" else player.pile("stage") + [c for h in player.stage for c in h.stack]
    )
    shown.update(state.cards[card].card.number for card in (*face_up, *player.archive, *state.resolving))
    theirs = {state.cards[card].card.number for card, owner in enumerate(state.owners) if owner != side}
    concealed = player.hand + player.deck + player.holo_power + player.pile("stage")
    return {state.cards[card].card.number for card in concealed} - shown - theirs


def test_the_computers_hidden_cards_and_the_seed_are_in_no_reply(ask, context, store):
    game, luck, shown, checked = new_game(store, "greedy"), random.Random(1), set(), 0
    for revision in range(30):
        replies = [
            ask("game/show", game=game, seat=1, most=10_000)
        ]  # asking for the computer's seat changes nothing
        table = replies[0]
        replies += [ask("game/why", game=game, seat=1, step=luck.randrange(len(table["steps"])))]
        replies += [ask("game/position", game=game, seat=1)] if table["is_quiet"] else []
        sent = json.dumps(replies)
        hidden = hidden_words(context, game, 1, shown)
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
        ask(
            "game/answer",
            game=game,
            revision=revision,
            choice=luck.randrange(len(table["prompt"]["choices"])),
        )
    assert checked > 100


def test_on_one_screen_a_hand_is_sent_only_to_the_player_who_must_decide(ask, store):
    game = new_game(store, None)

    def hands(seat):
        table = ask("game/show", game=game, seat=seat, most=100)
        seen = [side for side, player in table["picture"]["players"].items() if player["hand"]["cards"]]
        return seen, table["prompt"] is not None

    assert [hands(seat) for seat in (None, 0, 1)] == [([], False), (["A"], True), ([], False)]
    ask("game/answer", game=game, revision=0, choice=1)
    assert [hands(seat) for seat in (None, 0, 1)] == [([], False), ([], False), (["B"], True)]


def test_a_second_click_does_not_move_twice_and_undo_goes_back(ask, store):
    game = new_game(store, "greedy")
    before = ask("game/show", game=game, most=100)
    ask("game/answer", game=game, revision=0, choice=0)
    ask("game/answer", game=game, revision=0, choice=0, status=409)
    ask("game/answer", game=game, revision=1, choice=999, status=422)
    ask("game/undo", game=game, revision=1)
    assert ask("game/show", game=game, most=100) == {**before, "revision": 2}


def test_a_position_opens_in_the_judge_with_the_same_board(ask, store):
    game, revision = new_game(store, "greedy"), 0
    while not (table := ask("game/show", game=game, most=1))["is_quiet"] or revision < 12:
        revision = ask(
            "game/answer", game=game, revision=revision, choice=len(table["prompt"]["choices"]) - 1
        )["revision"]
    start = ask("study", situation=ask("game/position", game=game)["situation"])["outcome"]["start"]
    for side, played in table["picture"]["players"].items():
        asked = start["players"][side]
        assert asked["hand"]["count"] == played["hand"]["count"]
        assert all(asked["center"][key] == played["center"][key] for key in ("card", "damage", "cheer"))


def test_undo_between_two_people_needs_both_and_sends_no_hand(ask, store):
    game = new_game(store, None)
    before = ask("game/show", game=game, most=100)
    ask("game/answer", game=game, revision=0, choice=1)
    for agreed in ([], [0], [1], [1, 1]):
        assert (
            "both players agree"
            in ask("game/undo", game=game, revision=1, agreed=agreed, status=422)["error"]["text"]
        )
    ask("game/undo", game=game, revision=1, agreed=[1, 0])
    assert ask("game/show", game=game, seat=1, most=100) == {**before, "revision": 2}


def test_no_game_makes_room_for_another(tmp_path):
    store = SqliteGameStore(tmp_path / "games.sqlite")
    oldest = store.add("unfinished")
    with store._open() as database:
        database.executemany("INSERT INTO games VALUES (?, 0, 1e12, '')", [(str(n),) for n in range(2000)])
    store.add("new")
    assert store.get(oldest) == (0, "unfinished")


def test_a_deck_file_is_read_in_its_own_encoding_and_an_illegal_one_is_explained(ask):
    lines = [f"{slot.count} {slot.number}" for slot in starter("hSD01").slots()]
    assert (
        ask("deck", content=base64.b64encode("\r\n".join(lines).encode("utf-16")).decode())["deck"]["oshi"]
        == "hSD01-001"
    )
    assert "6.1" in ask("deck", text="\n".join(lines[:-1]), status=422)["error"]["text"]
