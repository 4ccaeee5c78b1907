"""A situation as YAML, laid out as a person would write it."""

import io
import re
from collections.abc import Mapping
from typing import Final

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from cardjudge.kernel.decision import PLAYER_NAMES

_PLAIN: Final = re.compile(r"[^\W\d][\w.'+/-]*( [\w.'+/-]+)*")
_OBJECTS: Final = ("center", "collab", "back", "battlefield")
_SPREAD: Final = (
    *PLAYER_NAMES,
    "back",
    "battlefield",
    "do",
    "expect",
    "always",
    "possible",
    "never",
    "order",
)
"""The keys whose entries each get a line."""


def to_yaml(situation: Mapping[str, object], names: Mapping[str, str], number: re.Pattern[str] | None) -> str:
    """A line that has a card's `number` ends with its name, as a comment."""
    yaml = YAML(pure=True)
    yaml.width = 1 << 30
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda to, _: to.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    stream = io.StringIO()
    yaml.dump(_styled(situation, "", is_spread=True), stream)
    return "".join(_annotated(line, names, number) for line in stream.getvalue().split("\n")[:-1])


def _styled(value: object, key: str, *, is_spread: bool) -> object:
    if isinstance(value, str):  # the reader takes full-width punctuation for syntax, unless it is in quotes
        return value if _PLAIN.fullmatch(value) else DoubleQuotedScalarString(value)
    styled: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        if key in _OBJECTS and list(value) == ["card"] and isinstance(value["card"], str):
            return _styled(value["card"], key, is_spread=False)
        styled = CommentedMap(
            (_styled(name, "", is_spread=False), _styled(each, name, is_spread=is_spread and name in _SPREAD))
            for name, each in value.items()
        )
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(each, key, is_spread=False) for each in value)
    else:
        return value
    if not is_spread:
        styled.fa.set_flow_style()
    return styled


def _annotated(line: str, names: Mapping[str, str], number: re.Pattern[str] | None) -> str:
    numbers = number.findall(line) if number else ()
    named = dict.fromkeys(" ".join(names[each].split()) for each in numbers if each in names)
    return f"{line}  # {', '.join(named)}\n" if named else f"{line}\n"
