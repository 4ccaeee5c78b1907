"""The official Q&A on the order of cards in a pile, and on numbers that are named before cards are seen."""

import pytest

from tests.hololive.situations.asking import situation


def numbers(game, cards):
    return [game.cards[card].card.number for card in cards]


def play(written, choose=lambda game, decision: decision.options[0]):
    """Takes the first action. Returns the game and the kinds of decision that arose."""
    table = situation(written).table
    flow, kinds, answer = table.act(0), [], None
    try:
        while True:
            decision = flow.send(answer)
            kinds.append(decision.kind)
            answer = choose(table.game, decision)
    except StopIteration:
        return table.game, kinds


def from_the_bottom(game, count):
    return numbers(game, game.players[0].deck[:count])


def accept(game, decision):
    return True if True in decision.options else decision.options[0]


@pytest.mark.parametrize(
    "holomem",
    ["{card: hBP06-020, cheer: [white, white, white]}", "{card: hBP06-039, cheer: [red, red]}"],
    ids=["Q516", "Q523"],
)
def test_the_number_is_named_once_while_the_cards_are_still_hidden(holomem):
    archived_when_asked = []

    def name_three(game, decision):
        archived_when_asked.append(len(game.players[0].archive))
        return 3 if decision.kind == "count" else True

    game, kinds = play(
        f"""
        A: {{oshi: hSD02-001, center: {holomem}}}
        B: {{center: hSD01-006}}
        do: [{{arts: 1}}]
        """,
        name_three,
    )
    assert kinds.count("count") == 1
    assert set(archived_when_asked) == {0}
    assert len(game.players[0].archive) == 3


def test_q586_the_oshi_skill_returns_a_single_card_so_there_is_nothing_to_order():
    game, kinds = play("""
        A: {oshi: hBP07-004, holo_power: 2, back: [{card: hBP03-031, attached: [hBP01-121]}]}
        do: [{skill: normal}]
    """)
    assert from_the_bottom(game, 1) == ["hBP03-031"]
    assert "order" not in kinds


def test_q597_the_collab_effect_returns_a_single_card_so_there_is_nothing_to_order():
    game, kinds = play(
        """
        A: {deck: 1, back: [hBP07-040, {card: hBP03-031, attached: [hBP01-121]}]}
        do: [{collab: A.back1}]
        """,
        accept,
    )
    assert numbers(game, game.players[0].deck) == ["hBP03-031"]
    assert "order" not in kinds


def test_kronii_draws_the_very_bottom_card_first():
    hands = []

    def note_the_hand(game, decision):
        hands.append(numbers(game, game.players[0].hand))
        return decision.options[0]

    play(
        """
        A: {oshi: hBP07-005, holo_power: 2, deck: [5, hSD01-008, hSD01-003]}
        do: [{skill: normal}]
        """,
        note_the_hand,
    )
    assert hands == [["hSD01-003", "hSD01-008"]]


@pytest.mark.parametrize(("upper", "lower"), [("hBP03-031", "hBP03-032"), ("hBP03-032", "hBP03-031")])
def test_q609_the_player_orders_the_stack_that_goes_under_the_deck(upper, lower):
    def put_it_higher(game, decision):
        if decision.kind != "order":
            return decision.options[0]
        assert decision.player == 0
        return next(card for card in decision.options if game.cards[card].card.number == upper)

    game, _ = play(
        """
        A: {hand: [hBP07-096], back: [{card: hBP03-032, under: [hBP03-031]}]}
        do: [{support: hBP07-096}]
        """,
        put_it_higher,
    )
    assert from_the_bottom(game, 2) == [lower, upper]
