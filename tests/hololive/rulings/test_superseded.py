"""Where the rule book has overtaken a Q&A, the judge follows the book and names the Q&A in a note."""

from tests.hololive.situations.asking import outcome


def notes(result):
    return " ".join(str(step.note) for step in result.steps if step.note)


def test_of_two_last_lives_the_turn_players_goes_first():
    result = outcome("""
        A: {life: 1, center: {card: hSD01-003, damage: 60}, back: [blank]}
        B: {life: 1, center: {card: hSD01-003, damage: 60}, back: [blank]}
    """)
    assert result.state["winner"] == "B"  # 11.5.1.1
    assert "Q154" in notes(result)


def test_both_downs_come_before_either_life():
    result = outcome("""
        A: {center: {card: hBP01-057, cheer: [red]}}
        B: {center: {card: blank, hp: 20}, collab: {card: blank, hp: 10}, back: [blank]}
        do: [{arts: 1}]
    """)
    kinds = [step.kind for step in result.steps if step.kind in ("down", "life")]
    assert kinds == ["down", "down", "life", "life"]  # 11.3.2, 11.5.1
    assert "Q160" in notes(result)


def test_an_empty_deck_does_not_bar_a_collab():
    result = outcome("""
        A: {deck: 0, back: [{card: hSD01-003, as: sora}]}
        do: [{collab: sora}]
    """)
    assert result.state["A"]["collab"] == "sora"  # 8.4.3
    assert "Q194" in notes(result)
