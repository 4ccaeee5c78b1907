"""A situation as YAML, laid out as a person would write it."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Final

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from cardjudge.kernel.decision import PLAYER_NAMES

_WORD: Final = re.compile(r"[\w-]+", re.ASCII)
_PLAIN: Final = re.compile(r"[^\W\d][\w.'+/-]*( [\w.'+/-]+)*")
_SPREAD: Final = (*PLAYER_NAMES, "do", "expect", "always", "possible", "never", "order")
"""The keys whose entries each get a line, as do those of a list of objects."""


def to_yaml(situation: Mapping[str, object], names: Mapping[str, str], places: Sequence[str] = ()) -> str:
    """A line with a card's number ends with its name from `names`. Objects stand under `places`."""
    yaml = YAML(pure=True)
    yaml.width = 1 << 30
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda to, _: to.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    stream = io.StringIO()
    yaml.dump(_styled(situation, "", places, is_spread=True), stream)
    return "".join(_annotated(line, names) for line in stream.getvalue().split("\n")[:-1])


def _styled(value: object, key: str, places: Sequence[str], is_spread: bool = False) -> object:
    if isinstance(value, str):  # the reader takes full-width punctuation for syntax, unless it is in quotes
        return value if _PLAIN.fullmatch(value) else DoubleQuotedScalarString(value)
    styled: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        if key in places and list(value) == ["card"] and isinstance(value["card"], str):
            return _styled(value["card"], key, places)
        styled = CommentedMap()
        for name, each in value.items():
            is_long = name in _SPREAD or (name in places and isinstance(each, list))
            styled[_styled(name, "", places)] = _styled(each, name, places, is_spread and is_long)
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(each, key, places) for each in value)
    else:
        return value
    if not is_spread:
        styled.fa.set_flow_style()
    return styled


def _annotated(line: str, names: Mapping[str, str]) -> str:
    named = dict.fromkeys(" ".join(names[word].split()) for word in _WORD.findall(line) if word in names)
    return f"{line}  # {', '.join(named)}\n" if named else f"{line}\n"
