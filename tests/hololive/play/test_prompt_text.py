from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.play.prompt_text import keep_order, word_prompt
from cardjudge.hololive.play.session import Session
from cardjudge.play import load_agent


def ordering():
    """A game in which the person must put cards in order."""
    greedy = load_agent("greedy")
    for seed in range(20):
        session = Session.new([starter("hSD01")] * 2, seed=seed)
        while (prompt := session.prompt()) is not None:
            if prompt.kind == "order":
                return session, prompt
            session.answer(greedy.choose(session.game.view(0)).index)
    raise AssertionError("no game came to an order")


def test_cards_can_be_taken_in_the_order_shown():
    session, prompt = ordering()
    first, *_, last = (block.text.render("en") for block in word_prompt(session, prompt, "en"))
    assert first.startswith("Looking at: ") and last.startswith("Enter alone")
    assert not keep_order(session, 1)
    assert keep_order(session, 0) and session.prompt().kind != "order"
    assert not keep_order(session, 0)
