"""A ruling as a good judge gives it: the answer first, then the steps."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Final, Protocol

from cardjudge.judge.blocks import NOTE, Block, Heading, Item, Paragraph, Steps, verbatim
from cardjudge.judge.garbage import seldom_collecting
from cardjudge.judge.line import CHOSEN
from cardjudge.judge.outcome import Outcome, unordered
from cardjudge.judge.table import Unread
from cardjudge.judge.unexplored import Unexplored
from cardjudge.kernel.text import Text

_MOST_BOARDS: Final = 50
_MOST_ROUTES: Final = 4
_MOST_ASSUMPTIONS: Final = 5
_RULING: Final = Heading(Text("Ruling", "裁定"))
_STEP_BY_STEP: Final = Heading(Text("Step by step", "処理の流れ"))
_FIRST_BOARD: Final = Heading(Text("Board 1, step by step", "盤面1の処理の流れ（一例）"))
_WITH_RULE: Final = Text("{text} ({rule})", "{text}（{rule}）")


class Ruled(Protocol):
    """What is worded of a `Ruling`."""

    title: Text | None
    source: str | None
    all_outcomes: bool
    outcomes: Sequence[Outcome]
    unread: Sequence[Unread]
    unexplored: Sequence[Unexplored]


@seldom_collecting()
def word_ruling(ruling: Ruled) -> list[Block]:
    blocks: list[Block] = []
    if ruling.title:
        blocks.append(Heading(ruling.title, level=1))
    blocks += word_unread(ruling.unread)
    blocks += word_unexplored(ruling.unexplored)
    blocks += _all_outcomes(ruling) if ruling.all_outcomes else _one_line(ruling.outcomes[0])
    if ruling.source:
        blocks.append(Paragraph(Text("Source: {source}", "出典：{source}", source=ruling.source), "quiet"))
    return blocks


def word_unread(unread: Sequence[Unread]) -> Iterator[Block]:
    if unread:
        warning = Text(
            "This ruling may be wrong. cardjudge does not understand this card text, and left it out:",
            "この裁定は誤っている可能性があります。次のカードテキストは解釈できず、反映していません。",
        )
        yield Paragraph(warning, "warning")
        yield from (Item(verbatim(f"{each.card}: {each.text}"), "warning") for each in unread)


def word_unexplored(unexplored: Sequence[Unexplored]) -> Iterator[Block]:
    if unexplored:
        warning = Text(
            "These may not be all the outcomes. Some branches were not explored:",
            "調べていない分岐があるため、ほかの結果もありえます。",
        )
        yield Paragraph(warning, "warning")
        yield from (Item(_WITH_RULE(text=each.text, rule=each.rule), "warning") for each in unexplored)


def _one_line(outcome: Outcome) -> Iterator[Block]:
    yield _RULING
    yield from _answer(outcome)
    assumed = [each for each in outcome.decisions if each.assumed and outcome.turns_on(each)]
    if assumed:
        yield Heading(
            Text("What the file leaves open, and was assumed", "指定がないため仮定したこと"), level=3
        )
        for each in assumed[:_MOST_ASSUMPTIONS]:
            yield Item(CHOSEN(question=each.fork.question.text, choice=each.choice), "warning")
        if len(assumed) > _MOST_ASSUMPTIONS:
            more = Text("{n} more, marked below.", "ほか{n}件（下記の「仮定」）。")
            yield Item(more(n=len(assumed) - _MOST_ASSUMPTIONS), "warning")
        hint = Text(
            "--all shows every outcome, and --ask lets you choose.",
            "--all ですべての結果を表示、--ask で自分で選択できます。",
        )
        yield Item(hint, "quiet", bullet=False)
    yield from _explanation(outcome, _STEP_BY_STEP)


def _answer(outcome: Outcome) -> list[Item]:
    """What came of it, and what the file asked for in vain."""
    items = []
    if outcome.illegal is not None:
        refusal = next(step for step in outcome.steps if step.kind == "illegal")
        items.append(Item(_WITH_RULE(text=refusal.text, rule=refusal.rule), "bad"))
        if refusal.note is not None:
            items.append(Item(NOTE(note=refusal.note), "warning", depth=1))
    if outcome.illegal is None or outcome.illegal.action > 1:
        items += [Item(text, "strong") for text in outcome.answer]
    if not items:
        items.append(Item(Text("Nothing changes.", "盤面は変わりません。"), "strong"))
    missed = (step for step in outcome.steps if step.kind == "not_offered")
    items += [Item(_WITH_RULE(text=step.text, rule=step.rule), "warning") for step in missed]
    return [*items, *(Item(remark, "warning") for remark in outcome.remarks)]


def _shared_answer(alike: Sequence[Outcome]) -> list[Item]:
    """Outcomes with one board may differ on the way, as in the damage that downed a holomem."""
    items = _answer(alike[0])
    for other in alike[1:]:
        said = {str(item.text) for item in _answer(other)}
        items = [item for item in items if str(item.text) in said]
    return items


def _explanation(outcome: Outcome, heading: Heading) -> Iterator[Block]:
    steps = list(outcome.steps)
    first_layer = next((at for at, step in enumerate(steps) if step.kind in ("layer", "skip")), len(steps))
    if first_layer < len(steps) and steps[first_layer].depth:  # the game has given them a heading of its own
        first_layer = len(steps)
    if any(step.kind != "illegal" for step in steps[:first_layer]):  # the answer has given that one
        yield heading
        yield Steps(steps[:first_layer])
    if steps[first_layer:]:
        yield Heading(Text("Continuous effects on the final board, in order", "最終盤面の継続効果（適用順）"))
        yield Steps(steps[first_layer:])
    yield from outcome.grids


def _all_outcomes(ruling: Ruled) -> Iterator[Block]:
    outcomes = ruling.outcomes
    boards: dict[Hashable, list[Outcome]] = {}
    for outcome in outcomes:
        boards.setdefault(outcome.board, []).append(outcome)
    yield _RULING
    if ruling.unexplored:
        found = Text(
            "Some of them: {n:outcome|outcomes}, with {boards:final board|final boards}.",
            "その一部として、進み方{n:,}通り、最終盤面{boards:,}通りを示します。",
        )
        yield Paragraph(found(n=len(outcomes), boards=len(boards)))
        yield from _boards(list(boards.values()), Text("On each of these boards", "ここに示すどの盤面でも"))
        yield from _explanation(outcomes[0], _FIRST_BOARD)
    elif len(outcomes) == 1:
        yield Paragraph(Text("There is only one outcome.", "結果は1通りだけです。"))
        yield from _answer(outcomes[0])
        yield from _explanation(outcomes[0], _STEP_BY_STEP)
    elif len(boards) == 1:
        same = Text(
            "There are {n:,} outcomes, and all leave the same board.",
            "進み方は{n:,}通りありますが、最終盤面は同じです。",
        )
        yield Paragraph(same(n=len(outcomes)))
        yield from _shared_answer(outcomes)
        yield from _explanation(outcomes[0], Heading(Text("One of them, step by step", "処理の流れ（一例）")))
    else:
        count = Text(
            "There are {n:,} outcomes, with {boards:,} final boards.",
            "進み方は{n:,}通り、最終盤面は{boards:,}通りです。",
        )
        yield Paragraph(count(n=len(outcomes), boards=len(boards)))
        yield from _boards(list(boards.values()), Text("On every board", "どの盤面でも"))
        yield from _explanation(outcomes[0], _FIRST_BOARD)


def _boards(boards: Sequence[Sequence[Outcome]], in_common: Text) -> Iterator[Block]:
    answers = [_shared_answer(board) for board in boards]
    lines = [{str(item.text) for item in answer} for answer in answers]
    common = set.intersection(*lines)
    if common:
        yield Heading(in_common, level=3)
        yield from (item for item in answers[0] if str(item.text) in common)
    namesakes = Counter(frozenset(each) for each in lines)
    for number, board in enumerate(boards[:_MOST_BOARDS]):
        title = Text("Board {number} ({n:outcome|outcomes})", "盤面{number}（{n}通り）")
        yield Heading(title(number=number + 1, n=len(board)), level=3)
        own = [item for item in answers[number] if str(item.text) not in common]
        yield from own
        if namesakes[frozenset(lines[number])] > 1:
            alike = [other[0] for other, said in zip(boards, lines, strict=True) if said == lines[number]]
            yield from (Item(verbatim(fact), "strong") for fact in _distinguishing(board[0], alike))
        elif not own:
            yield Item(Text("Nothing else changes.", "ほかに変化はありません。"), "strong")
        yield from _ways_to(board)
    if len(boards) > _MOST_BOARDS:
        more = Text(
            "{n:,} more boards are not shown. "
            "Pin decisions down with use, decline, dice and pick, or see --json.",
            "残り{n:,}通りの盤面は省略しました。"
            "use、decline、dice、pick で絞り込むか、--json で確認してください。",
        )
        yield Paragraph(more(n=len(boards) - _MOST_BOARDS), "quiet")


def _distinguishing(outcome: Outcome, alike: Iterable[Outcome]) -> Iterator[str]:
    """The parts of its state that tell it from boards with the same headline."""
    from cardjudge.judge.matching import shown

    others = [unordered(each.state) for each in alike]
    for label, facts in unordered(outcome.state).items():
        for key, value in facts.items() if isinstance(facts, dict) else ():
            if any(other.get(label, {}).get(key) != value for other in others):
                yield f"{label}.{key}: {shown(value)}"


def _ways_to(board: Sequence[Outcome]) -> Iterator[Block]:
    from cardjudge.judge.routes import routes

    ways = routes(board)
    for number, way in enumerate(ways[:_MOST_ROUTES]):
        if way:
            yield Item(Text("Or when:", "または：") if number else Text("When:", "こうなる条件："), "quiet")
            yield from (Item(turning, depth=1) for turning in way)
    if len(ways) > _MOST_ROUTES:
        yield Item(
            Text("Or in {n:other way|other ways}.", "ほか{n}通り。", n=len(ways) - _MOST_ROUTES), "quiet"
        )
