"""Testing a situation's `expect` against all its outcomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from cardjudge.judge.expect import Match, read_expect
from cardjudge.judge.explore import explore
from cardjudge.judge.matching import Difference, differences, shown
from cardjudge.judge.outcome import Outcome, worded
from cardjudge.judge.routes import route
from cardjudge.judge.ruling import Ruling
from cardjudge.judge.situation import Situation
from cardjudge.kernel.text import Lang, Text

Status: TypeAlias = Literal["passed", "failed", "unread", "incomplete", "unchecked"]
_Result: TypeAlias = tuple[list[Difference], Outcome]


@dataclass(frozen=True, slots=True)
class Failure:
    """A match that does not hold, with one outcome that shows it."""

    clause: str
    line: int | None
    summary: Text
    differences: tuple[tuple[int | None, Text], ...]
    """Each with the line on which the expected value stands."""
    route: Text | None
    """The open decisions that lead to that outcome."""

    def to_json(self, lang: Lang) -> dict[str, Any]:
        return {
            "clause": self.clause,
            "line": self.line,
            "text": self.summary.render(lang),
            "differences": [{"line": line, "text": text.render(lang)} for line, text in self.differences],
            "route": self.route and self.route.render(lang),
        }


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a situation's expectations hold."""

    status: Status
    """With card text `unread` they can be neither upheld nor refuted. It is `incomplete` if one
    depends on branches that were not explored. A file with none is `unchecked`."""
    failures: tuple[Failure, ...]
    ruling: Ruling

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def to_json(self, lang: Lang = "en") -> dict[str, Any]:
        return {
            "status": self.status,
            "outcomes": len(self.ruling.outcomes),
            "failures": [each.to_json(lang) for each in self.failures],
            "unread": [{"card": each.card, "text": each.text} for each in self.ruling.unread],
            "complete": self.ruling.complete,
            "unexplored": worded(self.ruling.unexplored, lang),
        }


def check(situation: Situation) -> Verdict:
    clauses = situation.expect.entries() if situation.expect and situation.expect.is_mapping else ()
    asks_order = any(each.is_mapping and each.get("order") for _, node in clauses for each in node.items())
    ruling = Ruling(situation, explore(situation, boards_suffice=not asks_order))
    matches = read_expect(situation, ruling.outcomes)
    foreseen = {match.illegal for match in matches if match.clause != "never"}
    failures = [failure for match in matches if (failure := _test(match, ruling.outcomes, foreseen))]
    is_settled = True
    if not ruling.complete:  # an outcome that was found proves something; one that was not proves nothing
        is_settled = not failures and all(match.clause == "possible" for match in matches)
        failures = [failure for failure in failures if failure.clause != "possible"]
    status: Status = "failed" if failures else "passed" if is_settled else "incomplete"
    if ruling.unread:
        status = "unread"
    return Verdict(status if matches else "unchecked", tuple(failures), ruling)


def _test(match: Match, outcomes: Sequence[Outcome], foreseen: set[int | None]) -> Failure | None:
    results = [(differences(match, outcome), outcome) for outcome in outcomes]
    misfits = [(found, outcome) for found, outcome in results if found]
    fits = [(found, outcome) for found, outcome in results if not found]
    if match.clause == "always" and misfits:
        summary = Text(
            "always: fails in {n} of {total:outcome|outcomes}", "always：{total}通り中{n}通りで成り立ちません"
        )
        summary = summary(n=len(misfits))
        found, witness = misfits[0]
    elif match.clause == "possible" and not fits:
        summary = Text(
            "possible: fits 0 of {total:outcome|outcomes}. In the nearest",
            "possible：{total}通りのどれにも当てはまりません。最も近い結果では",
        )
        found, witness = min(misfits, key=lambda each: len(each[0]))
    elif match.clause == "never" and fits:
        summary = Text(
            "never: {match} happens in {n} of {total:outcome|outcomes}",
            "never：{match} が{total}通り中{n}通りで起きます",
        )
        summary = summary(n=len(fits), match=shown(match.written.plain()))
        found, witness = fits[0]
    elif match.clause == "never" and (cut_short := _cut_short(match, misfits, foreseen)):
        summary = Text(
            "never: this holds only because an action is illegal",
            "never：途中の行動ができないために、成り立っているだけです",
        )
        found, witness = cut_short[0][0][:1], cut_short[0][1]
    else:
        return None
    lines = tuple((node.line, text) for node, text in found)
    return Failure(match.clause, match.written.line, summary(total=len(outcomes)), lines, route(witness))


def _cut_short(match: Match, misfits: Sequence[_Result], foreseen: set[int | None]) -> list[_Result]:
    """The outcomes that escape a `never` through an illegal action that the file does not expect.

    Either no outcome got any further, or one would fit but for that action.
    """
    stopped = [
        (found, outcome)
        for found, outcome in misfits
        if outcome.illegal and outcome.illegal.action not in foreseen
        if match.illegal is None or outcome.illegal.action < match.illegal
    ]
    if len(stopped) == len(misfits):
        return stopped
    return [(found, outcome) for found, outcome in stopped if len(found) == 1 and match.illegal is None]
