"""Paused play, shuffling and words."""

from collections import Counter
from dataclasses import dataclass, field

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardjudge.kernel.decision import Decision
from cardjudge.kernel.last_known import LastKnown
from cardjudge.kernel.play import Play
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.kernel.steps import Log, Step
from cardjudge.kernel.text import Text, joined
from cardjudge.kernel.tree import rewrite, walk


@dataclass
class Sums:
    made: list = field(default_factory=list)

    def copy(self):
        return Sums(self.made.copy())


def add_up(state):
    """Three times: a quiet decision, then two in mid-action. The partial sum lives in the generator."""
    while len(state.made) < 3:
        total = yield Decision(0, "hundreds", (100, 200), quiet=True)
        total += yield Decision(1, "tens", (10, 20))
        total += yield Decision(0, "ones", (1, 2))
        state.made.append(total)


@given(st.lists(st.integers(0, 1), min_size=9, max_size=9), st.sets(st.integers(0, 9)), st.booleans())
def test_a_copy_or_a_snapshot_at_any_decision_plays_on_identically(answers, moments, go_on_with_copy):
    digits = [str(each + 1) for each in answers]
    expected = [int("".join(digits[at : at + 3])) for at in (0, 3, 6)]
    play, others = Play(Sums(), add_up), []
    for moment in range(10):
        if moment in moments:
            state, since = play.snapshot()
            twin = play.copy()
            if go_on_with_copy:
                play, twin = twin, play
            others += [(twin, moment), (Play(state, add_up, since), moment)]
        if moment < 9:
            play.answer(answers[moment])
    for other, moment in [(play, 9), *others]:
        for answer in answers[moment:]:
            other.answer(answer)
        assert (other.pending, other.state.made) == (None, expected)


@pytest.mark.parametrize("index", [-1, 2])
def test_an_answer_that_is_no_option_changes_nothing(index):
    play = Play(Sums(), add_up)
    with pytest.raises(ValueError, match="no option"):
        play.answer(index)
    assert play.pending.kind == "hundreds"


def test_the_generator_is_lecuyers():
    shuffler = Shuffler(1, 1)
    for _ in range(100):
        shuffler.below(6)
    assert (shuffler.first, shuffler.second) == (pow(40014, 100, 2147483563), pow(40692, 100, 2147483399))


def test_neighbouring_seeds_give_every_order_about_equally():
    orders = Counter()
    for seed in range(3000):
        pile = [1, 2, 3]
        Shuffler.seeded(seed).shuffle(pile)
        orders[tuple(pile)] += 1
    assert len(orders) == 6
    assert all(420 < count < 580 for count in orders.values())  # 500, within four standard deviations


def test_text_fills_in_nested_words_plurals_and_capitals():
    text = Text("{who:^} draws {n:card|cards}", "{who}は{n}枚引く")(who=Text("the player", "プレイヤー"))
    assert [str(text(n=1)), str(text(n=2))] == ["The player draws 1 card", "The player draws 2 cards"]
    assert text(n=2).render("ja") == "プレイヤーは2枚引く"


def test_braces_in_a_users_words_are_not_a_template():
    assert str(joined(["{x}", Text("{T}", "{T}"), 3], last_en=" and ")) == "{x}, {T} and 3"


def test_a_log_nests_and_its_copy_is_independent():
    log, step = Log(), Step("kind", "1", Text("", ""))
    log.open(step)
    twin = log.copy()
    log.add(step)
    log.close()
    log.add(step)
    assert ([each.depth for each in log.steps], len(twin.steps), twin.depth) == ([0, 1, 0], 1, 1)


def test_last_known_information_outlives_forgetting_in_a_copy():
    known = LastKnown()
    known.remember(7, "blue")
    twin = known.copy()
    known.forget_all()
    assert (known.recall(7), twin.recall(7)) == (None, "blue")


def test_a_tree_is_rewritten_in_a_copy():
    @dataclass(frozen=True)
    class Branch:
        word: str
        below: tuple = ()

    tree = Branch("white", (Branch("red"), Branch("white")))
    changed = rewrite(tree, lambda node: "green" if node == "white" else node)
    assert [each for each in walk(changed) if isinstance(each, str)] == ["green", "red", "green"]
    assert tree.word == "white"
