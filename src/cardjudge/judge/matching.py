"""How an outcome differs from a match."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Final, TypeAlias

from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.expect import Contains, Match, PartialStep, Wanted
from cardjudge.judge.outcome import Outcome
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text, joined

Difference: TypeAlias = tuple[Node, Text]
"""What was expected, where it was written, and how the outcome differs."""

_DIFFERS: Final = Text(
    "{path}: expected {wanted}, but it is {found}", "{path}：期待は {wanted}、実際は {found}"
)
_LONGEST_LIST: Final = 12


def differences(match: Match, outcome: Outcome) -> list[Difference]:
    """Empty if the outcome fits. Raises `InputError` where no outcome could, as with a list for a count."""
    found = list(_legality(match, outcome))
    for key, wanted in match.state.items():
        if key in outcome.state:
            found += _compare(key, wanted, outcome.state[key])
        else:
            absent = Text(
                "{label}: nothing has this label", "{label}：このラベルのものはありません", label=key
            )
            found.append((wanted.written, absent))
    return [*found, *_order(match.order, outcome.steps)]


def shown(value: object) -> str:
    """A value as a situation file would write it."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {shown(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        more = [f"… +{len(value) - _LONGEST_LIST}"] if len(value) > _LONGEST_LIST else []
        return "[" + ", ".join([*map(shown, value[:_LONGEST_LIST]), *more]) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else str(value)


def _legality(match: Match, outcome: Outcome) -> Iterator[Difference]:
    illegal = outcome.illegal
    if illegal is not None and illegal.action != match.illegal:
        text = Text("action {n} is illegal ({rule}): {why}", "{n}番目の行動ができません（{rule}）：{why}")
        yield match.written, text(n=illegal.action, rule=illegal.rule, why=illegal.text)
    elif illegal is None and match.illegal is not None:
        text = Text(
            "illegal: expected action {n} to be illegal, but no action is",
            "illegal：{n}番目の行動はできないと期待されていますが、できない行動はありません",
        )
        yield match.written, text(n=match.illegal)


def _compare(path: str, wanted: Wanted, actual: Any) -> Iterator[Difference]:
    value = wanted.value
    if isinstance(actual, list) and value is not None:
        yield from _compare_list(path, wanted, actual)
    elif isinstance(actual, dict) and isinstance(value, dict) and value:
        yield from _compare_mapping(path, value, actual)
    elif isinstance(actual, dict) and value is not None:
        if isinstance(value, Contains | tuple | int):  # counters, asked after by kind
            yield from _compare_list(path, wanted, list(actual))
        elif value != {}:
            _refuse_shape(path, wanted, actual)
        elif actual:
            yield wanted.written, _DIFFERS(path=path, wanted="{}", found=shown(actual))
    elif value is not None and actual is not None and type(value) is not type(actual):
        _refuse_shape(path, wanted, actual)
    elif not _same(value, actual):
        yield wanted.written, _DIFFERS(path=path, wanted=shown(wanted.written.plain()), found=shown(actual))


def _compare_mapping(path: str, value: dict[str, Wanted], actual: dict[str, Any]) -> Iterator[Difference]:
    present = {fold(key): each for key, each in actual.items()}
    is_counts = all(isinstance(each, int) for each in actual.values())  # a counter that is not there is 0
    for key, wanted in value.items():
        if fold(key) in present or is_counts:
            yield from _compare(f"{path}.{key}", wanted, present.get(fold(key), 0))
        elif wanted.value is not None:
            gone = Text("not defined in the zone {zone}", "領域 {zone} では値なし", zone=actual.get("zone"))
            yield (
                wanted.written,
                _DIFFERS(path=f"{path}.{key}", wanted=shown(wanted.written.plain()), found=gone),
            )


def _compare_list(path: str, wanted: Wanted, actual: list[Any]) -> Iterator[Difference]:
    value = (wanted.value,) if isinstance(wanted.value, str) else wanted.value
    if isinstance(value, int) and not isinstance(value, bool):
        if value != len(actual):
            count = Text("{n}: {items}", "{n}：{items}", n=len(actual), items=shown(actual))
            yield wanted.written, _DIFFERS(path=path, wanted=value, found=count)
        return
    if isinstance(value, Contains):
        barred = {fold(word) for word in value.lacks}
        missing, extra = _less(value.has, actual), [each for each in actual if fold(str(each)) in barred]
    elif isinstance(value, tuple):
        missing, extra = _less(value, actual), _less(actual, value)
    else:
        _refuse_shape(path, wanted, actual)
        return
    faults = [
        *([Text("lacks {items}", "{items} が足りません", items=shown(missing))] if missing else []),
        *([Text("should not have {items}", "{items} が余分です", items=shown(extra))] if extra else []),
    ]
    if faults:
        text = Text("{path}: it is {found}, which {faults}", "{path}：実際は {found} で、{faults}")
        yield wanted.written, text(path=path, found=shown(actual), faults=joined(faults, " and ", "。"))


def _less(items: Iterable[Any], others: Iterable[Any]) -> list[Any]:
    """`items` less `others`, repeats counted."""
    spare = Counter(fold(str(each)) for each in others)
    left = []
    for item in items:
        spare[fold(str(item))] -= 1
        if spare[fold(str(item))] < 0:
            left.append(item)
    return left


def _refuse_shape(path: str, wanted: Wanted, actual: object) -> None:
    cause = Text(
        "{path} can never be {wanted}: its value is of the form {found}.",
        "{path} が {wanted} になることはありません。値は {found} のような形です。",
    )
    wanted.written.fail(cause(path=path, wanted=shown(wanted.written.plain()), found=shown(actual)))


def _same(wanted: object, actual: object) -> bool:
    if isinstance(wanted, str) and isinstance(actual, str):
        return fold(wanted) == fold(actual)
    return wanted == actual


def _order(order: Sequence[PartialStep], steps: Sequence[Step]) -> Iterator[Difference]:
    position = 0
    for number, partial in enumerate(order):
        places = [at for at, step in enumerate(steps) if not _misfits(partial, step)]
        later = next((at for at in places if at >= position), None)
        if later is None:
            previous = order[number - 1] if places else None
            yield partial.written, _out_of_order(partial, previous, steps[position:] or steps)
            return
        position = later + 1


def _misfits(partial: PartialStep, step: Step) -> list[str]:
    return [key for key, value in partial.facts.items() if not _same(value, getattr(step, key))]


def _out_of_order(partial: PartialStep, previous: PartialStep | None, steps: Sequence[Step]) -> Text:
    if previous is not None:
        early = Text(
            "order: {step} happens, but not after {previous}",
            "order：{step} は起きますが、{previous} の後ではありません",
        )
        return early(step=shown(partial.facts), previous=shown(previous.facts))
    absent = Text(
        "order: there is no step {step}",
        "order：{step} というステップはありません",
        step=shown(partial.facts),
    )
    alike = [step for step in steps if "kind" in partial.facts and "kind" not in _misfits(partial, step)]
    if not alike:
        return absent
    closest = min(alike, key=lambda step: len(_misfits(partial, step)))
    facts = shown({key: getattr(closest, key) for key in partial.facts})
    return Text(
        "{absent}; the nearest is {facts}", "{absent}。最も近いのは {facts} です", absent=absent, facts=facts
    )
