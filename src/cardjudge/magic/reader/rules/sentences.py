"""Whole effects: sentences, modes, and the rows of a die roll."""

from cardjudge.kernel.grammar import idiom, longest, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import in_order, rules, run_together
from cardjudge.magic.reader.rules.follow_ups import amending, filled
from cardjudge.magic.reader.rules.joining import Afterwards, joined, marked


def _modal(
    span: tuple[v.Amount, v.Amount | None], repeats: str | None, modes: tuple[v.Script, ...]
) -> v.Script:
    return (v.Modal(modes, span[0], len(modes) if span[1] is None else span[1], bool(repeats)),)


def _modes_instead(
    span: tuple[int, int], condition: v.Predicate, count: int, modes: tuple[v.Script, ...]
) -> v.Script:
    least, most = (v.Depending(condition, count, each) for each in span)
    return (v.Modal(modes, least, most),)


rules(
    "sentence",
    {
        "<follow-up> .": idiom(same),
        "<ahead> <instructions> .": marked,
        "then <instructions> .": Afterwards,
        "<rows>": lambda rows: amending(v.RollDie, lambda roll: filled(roll, "table", rows)),
    },
)
# A row of a die roll takes all the sentences up to the next row.
rules("sentences", {"<sentence> [<sentences>]": longest(in_order)})
rules("paragraphs", {"<sentences> [¶ <paragraphs>]": run_together})
rules(
    "mode-count",
    {
        "<numeral>": lambda count: (count, count),
        "one or both": (1, 2),
        "one or more": (1, None),
        "up to <number>": lambda most: (0, most),
        "any number": (0, None),
    },
)
rules("mode", {"• <sentences>": joined})
rules("modes", {"<mode> [<modes>]": in_order})
rules(
    "modal",
    {
        "choose <mode-count> (—|.) [{you may choose the same mode more than once} .] <modes>": _modal,
        "choose <mode-count> . if <condition> , you may choose <other-mode-count> [instead] . <modes>": (
            lambda span, condition, most, modes: (
                v.Modal(modes, span[0], v.Depending(condition, most or len(modes), span[1])),
            )
        ),
        "{spree|tiered} <priced-modes>": lambda word, modes: (
            v.Modal(modes, 1, len(modes) if word == "spree" else 1),
        ),
        "choose <mode-count> . if <condition> , choose <other-mode-count> instead . <modes>": _modes_instead,
    },
)
rules("other-mode-count", {"both": 2, "<numeral>": same})
rules(
    "script",
    {"<paragraphs>": joined, "<modal>": same, "<modal> ¶ <script>": lambda modal, rest: (*modal, *rest)},
)
rules(
    "row",
    {
        "<numeral> [to <numeral>] ¦ <sentences>": lambda least, most, sentences: (
            least,
            most or least,
            joined(sentences),
        )
    },
)
rules("rows", {"<row> [<rows>]": in_order})
rules("priced-mode", {"• <mana> — <sentences>": lambda _, sentences: joined(sentences)})
rules("priced-modes", {"<priced-mode> [<priced-modes>]": in_order})
