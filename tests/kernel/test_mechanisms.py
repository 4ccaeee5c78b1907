"""The check loop, replacement effects and layer order, each on the smallest rules that show it."""

import pytest

from cardjudge.kernel.check import CheckRules, EndlessLoop, check
from cardjudge.kernel.layers import Layer, in_order
from cardjudge.kernel.replacement import Replaceable, replace


class Queue(CheckRules):
    """Player 1 has the turn. `causes` says what each thing sets off: ("rule" or a player, its name)."""

    def __init__(self, start, causes):
        self.due, self.causes, self.done = list(start), causes, []

    def turn_order(self):
        return 1, 0

    def process_rules(self):
        due = self.waiting("rule")
        for each in due:
            yield from self.play_one("rule", [each])
        return bool(due)

    def waiting(self, player):
        return [name for owner, name in self.due if owner == player]

    def play_one(self, player, waiting):
        yield from ()
        self.due.remove((player, waiting[0]))
        self.done.append(waiting[0])
        self.due += self.causes.get(waiting[0], [])
        return waiting[0]


def test_rule_processing_comes_first_and_again_after_every_ability():
    """10.6.3."""
    rules = Queue(
        [(0, "theirs"), (0, "theirs too"), (1, "mine"), ("rule", "down")],
        {"down": [("rule", "life")], "mine": [("rule", "second down")], "theirs": [(1, "answer")]},
    )
    list(check(rules))
    assert rules.done == ["down", "life", "mine", "second down", "theirs", "answer", "theirs too"]


def test_abilities_that_set_each_other_off_for_ever_are_named():
    with pytest.raises(EndlessLoop) as caught:
        list(check(Queue([(0, "ping")], {"ping": [(1, "pong")], "pong": [(0, "ping")]})))
    assert set(caught.value.culprits) == {"ping", "pong"}


class Damage(Replaceable):
    """Each effect is (name, rank, when it applies, what it does). The player always takes the last."""

    def __init__(self, amount, effects):
        self.amount, self.effects = amount, effects

    def candidates(self):
        return [each for each in self.effects if each[2](self.amount)]

    def identity(self, effect):
        return effect[0]

    def rank(self, effect):
        return effect[1]

    def choose(self, effects):
        yield from ()
        return effects[-1]

    def apply(self, effect):
        yield from ()
        self.amount = effect[3](self.amount)


DOUBLE = ("double", 1, bool, lambda n: n * 2)


@pytest.mark.parametrize(
    ("other", "result"),
    [
        pytest.param(
            ("less", 1, bool, lambda n: n - 1), 4, id="616.1: the player orders them; 614.5: once each"
        ),
        pytest.param(("less", 2, bool, lambda n: n - 1), 5, id="616.1a: rank before the player's wish"),
        pytest.param(("cap", 0, lambda n: n > 5, lambda n: 1), 1, id="616.1f: one makes another apply"),
    ],
)
def test_replacement_effects(other, result):
    event = Damage(3, [DOUBLE, other])
    list(replace(event))
    assert event.amount == result


class Letters(Layer):
    """Effects are letters, oldest first, and a capital is characteristic-defining. "ab": a depends on b."""

    def __init__(self, effects, dependencies):
        self.left, self.dependencies = list(effects), dependencies

    def unapplied(self):
        return self.left

    def is_defining(self, effect):
        return effect.isupper()

    def depends_on(self, effect, other):
        return effect + other in self.dependencies(self.left).split()

    def applied(self):
        for placed in in_order(self):
            self.left = [each for each in self.left if each != placed.effect]
            yield placed


@pytest.mark.parametrize(
    ("effects", "dependencies", "order"),
    [
        pytest.param("abc", "", "abc", id="613.7: timestamps"),
        pytest.param("aBc", "Ba", "Bac", id="613.3: defining first, and never dependent on the rest"),
        pytest.param("abc", "ab", "bac", id="613.8b: just after what it waited for"),
        pytest.param("abc", "ac", "bca", id="613.8b: the others keep their places"),
        pytest.param("abc", "ab bc", "cba", id="613.8b: a chain"),
        pytest.param("ab", "ab ba", "ab", id="613.8b: a loop goes by timestamps"),
        pytest.param("abc", "ab bc cb", "bac", id="613.8b: an effect outside a loop still waits"),
    ],
)
def test_layer_order(effects, dependencies, order):
    assert "".join(each.effect for each in Letters(effects, lambda _: dependencies).applied()) == order


def test_dependency_is_asked_again_after_each_effect():
    """613.8c."""
    placed = Letters("abc", lambda left: "" if "a" in left else "bc").applied()
    assert [(each.effect, each.reason, each.waited_for) for each in placed] == [
        ("a", "timestamp", []),
        ("c", "timestamp", []),
        ("b", "dependency", ["c"]),
    ]
