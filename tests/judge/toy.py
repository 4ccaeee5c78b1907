"""A tiny game, with which the judge is tested apart from any rule book. Its actions are:

{offer: NAME, of: [WORD...], optional: true, card: CARD, binding: true, times: N}   A takes one into hand
{roll: N}   dice, added to A's total        {mull: N}   N decisions that change nothing
{hide: [WORD...]}   a choice that only a later {reveal: true} shows
{refuse: N}   illegal once A's total is N or more      {win: true}   {loop: NAME}   {mumble: TEXT}
"""

import copy

from cardjudge.intake.document import parse
from cardjudge.intake.names import fold
from cardjudge.judge import ruling, verdict
from cardjudge.judge.keys import ANY, Keys, KeyTable
from cardjudge.judge.situation import Games, read_situation
from cardjudge.judge.table import Choice, Grid, Question, Unread
from cardjudge.kernel.check import EndlessLoop
from cardjudge.kernel.decision import CHANCE, Decision
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.steps import Log, Step
from cardjudge.kernel.text import Text

WORDS = ("Search", "Gift", "Wizard", "apple", "pear", "plum", "blue", "black", "blank", "Seedling", "stage")


def same(words):
    return Text(words, words)


class ToyTable:
    work = 0

    def __init__(self, actions, plays):
        self.actions, self.plays = actions, plays
        self.log = Log()
        self.hand, self.total, self.hidden, self.over, self.mumbled = [], 0, None, False, []

    def copy(self):
        twin = copy.copy(self)
        twin.log, twin.hand, twin.mumbled = self.log.copy(), self.hand.copy(), self.mumbled.copy()
        return twin

    def settle(self):
        yield from ()

    def act(self, index):
        action = self.actions[index]
        self.plays.append(index)
        self.log.open(Step("action", "1.1", Text("Action {n}", "行動{n}", n=index + 1)))
        for _ in range(action.get("times", 1) if "offer" in action else 0):
            options = [*action["of"], *([None] if action.get("optional") else [])]
            if (taken := (yield Decision(0, "offer", options, action))) is not None:
                self.hand.append(str(taken))
                self.log.add(Step("ability", "1.2", same(f"A takes {taken}"), ability=action["offer"]))
        for _ in range(action.get("roll", 0)):
            face = yield Decision(CHANCE, "die", range(1, 7))
            self.total += face
            self.log.add(Step("roll", "1.3", same(f"The die shows {face}"), amount=face))
        for _ in range(action.get("mull", 0)):
            yield Decision(1, "offer", ["apple", "pear"], {"offer": "Mull"})
        if "hide" in action:
            self.hidden = yield Decision(0, "offer", action["hide"], {"offer": "Hide"})
        if "reveal" in action:
            self.hand.append(self.hidden)
        if "mumble" in action:
            self.mumbled.append(Unread("Wizard", action["mumble"]))
        if self.total >= action.get("refuse", 1000):
            raise Illegal("1.4", Text("the total is too high.", "合計が大きすぎます。"))
        if "loop" in action:
            for _ in range(10):
                self.log.add(Step("ability", "1.2", same("Again"), card=action["loop"]))
            raise EndlessLoop([])
        self.over = "win" in action
        self.log.close()

    def conclude(self):
        self.log.add(Step("layer", "1.5", same("The anthem applies"), layer="4", reason="timestamp"))

    def question(self, decision):
        choices = tuple(
            Choice(same("nothing"), declines=True) if each is None else Choice(same(str(each)), (str(each),))
            for each in decision.options
        )
        if decision.player == CHANCE:
            return Question(Text("Die", "サイコロ"), "1.3", choices, is_die=True)
        action = decision.about
        binding = Illegal("1.6", same("it was promised.")) if action.get("binding") else None
        about = (action["offer"], action.get("card", "Wizard"))
        return Question(same(action["offer"]), "1.2", choices, len(choices) - 1, about, binding)

    def knows(self, word):
        return fold(word) in map(fold, WORDS)

    def vocabulary(self):
        return WORDS

    def why_not_offered(self, word, since):
        return "1.7", same(f"{word} never came up.")

    def expected(self, key, word):
        if not self.knows(word.text()) and key != "counters":
            word.unknown(same("word"), WORDS)
        return word.text()

    def fingerprint(self):
        return repr((self.hand, self.total, self.hidden, self.over))

    def state(self):
        return {
            "winner": "A" if self.over else None,
            "A": {"hand": self.hand.copy(), "total": self.total},
            "B": {"hand": [], "total": 0},
            "hero": {
                "zone": "stage",
                "name": "Wizard",
                "tapped": False,
                "power": None,
                "counters": {"+1/+1": 2},
            },
        }

    def answer(self, start, steps):
        return [same(f"The total is {'odd' if self.total % 2 else 'even'}.")]

    def grids(self):
        return [Grid(same("Totals"), (same("Who"), same("Total")), ((same("A"), same(str(self.total))),))]

    def unread(self):
        return self.mumbled

    def picture(self):
        return {"total": self.total, "caption": Text("board", "盤面")}


class Toy(Games):
    keys = KeyTable(
        Keys(dict.fromkeys(("turn", "A", "B"), ANY)),
        actions={},
        player_state=("hand", "total"),
        object_state=("zone", "name", "tapped", "power", "counters", "damage"),
    )

    def __getitem__(self, name):
        return self

    def read(self, board, actions):
        return ToyTable([each.plain() for each in actions], plays=[])


def situation(*actions, rest=""):
    lines = ["game: hololive", "do:", *(f"  - {each}" for each in actions), rest]
    return read_situation(parse("\n".join(lines), "toy.yaml"), Toy())


def one(*actions, **options):
    return ruling.rule(situation(*actions), **options).outcomes[0]


def every(*actions):
    return ruling.rule(situation(*actions), all_outcomes=True).outcomes


def hands(*actions):
    return sorted(each.state["A"]["hand"] for each in every(*actions))


def check(expect, *actions):
    return verdict.check(situation(*actions, rest=f"expect: {expect}"))
