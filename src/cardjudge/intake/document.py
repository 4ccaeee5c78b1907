"""YAML 1.2, JSON or plain Python data, as `Node`s."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NoReturn

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.files import read_text, too_large, unify_lines
from cardjudge.intake.node import QUOTE_THE_NAME, Node, duplicate_key
from cardjudge.intake.syntax import explain, narrow_syntax, unfence
from cardjudge.kernel.text import Text

_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_TOO_DEEP = Text(
    "Values are nested more than {n} deep.", "入れ子が上限の{n}段を超えています。", n=limits.NESTING
)
_TOO_MANY = Text(
    "There are more than {n:,} values, with aliases expanded.",
    "値の数が（エイリアスを展開すると）上限の{n:,}個を超えています。",
    n=limits.VALUES,
)


def load(path: Path) -> Node:
    """The document in a file."""
    return parse(read_text(path), str(path))


def parse(text: str, file: str | None = None) -> Node:
    """The document in YAML or JSON text. `file` is what error messages call it."""
    if len(text) > limits.FILE_BYTES:
        raise too_large(file)
    text = narrow_syntax(unfence(unify_lines(text)))
    try:
        return _Composer(YAML(typ="safe", pure=True).parse(text), file).document()
    except (
        YAMLError,
        AssertionError,
        ValueError,
        OverflowError,
    ) as error:  # the last three: odd escapes, %YAML 9.9
        cause, line = explain(error, text)
        raise InputError(cause, file, line) from None


def parse_json(text: str) -> Node:
    """As `parse`, many times as fast, but for plain JSON only and with no line numbers."""

    def mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(found := dict(pairs)) < len(pairs):
            raise ValueError("a key is given twice")
        return found

    if len(text) > limits.FILE_BYTES:
        raise too_large(None)
    try:
        return from_data(json.loads(text, object_pairs_hook=mapping, parse_float=str, parse_constant=str))
    except (ValueError, RecursionError) as error:
        raise InputError(Text(str(error), str(error))) from None


def from_data(data: object, file: str | None = None) -> Node:
    """The document in mappings, lists, strings and numbers."""
    count = 0

    def convert(value: object, key: str | None, depth: int) -> Node:
        nonlocal count
        count += 1
        if depth > limits.NESTING or count > limits.VALUES:
            raise InputError(_TOO_DEEP if depth > limits.NESTING else _TOO_MANY, file)
        if isinstance(value, Mapping):
            node = Node(
                {str(name): convert(each, str(name), depth + 1) for name, each in value.items()}, file
            )
        elif isinstance(value, list | tuple):
            node = Node([convert(each, key, depth + 1) for each in value], file)
        else:
            node = Node(
                value if value is None or isinstance(value, int) else _whole_characters(str(value)), file
            )
        node.key = key
        return node

    return convert(data, None, 0)


class _Composer:
    """Builds nodes from the parser's events, so that the limits hold before anything large is built."""

    def __init__(self, stream: Iterator[Any], file: str | None) -> None:
        self.stream = stream
        self.file = file
        self.count = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # each with its size and height

    def document(self) -> Node:
        root = Node(None, self.file, 1)
        for event in self.stream:
            if isinstance(event, events.NodeEvent):
                node = self._node(event, None, 0)
                if not root.is_null and not node.is_null:
                    self._fail(
                        event,
                        Text("A file holds one document only.", "1つのファイルに書ける文書は1つだけです。"),
                    )
                root = root if node.is_null else node
        return root

    def _node(self, event: Any, key: str | None, depth: int) -> Node:
        if isinstance(event, events.AliasEvent):
            return self._alias(event, key, depth)
        count_before, deepest_before = self.count, self.deepest
        self.deepest = 0
        self._spend(event, 1, depth)
        node = Node(None, self.file, event.start_mark.line + 1)
        node.key = key
        if isinstance(event, events.SequenceStartEvent):
            node.value = self._list(event, key, depth + 1)
        elif isinstance(event, events.MappingStartEvent):
            node.value = self._mapping(event, depth + 1)
        elif event.style is None and event.value.lower() in _CONSTANTS:
            node.value, node.spelling = _CONSTANTS[event.value.lower()], event.value
        elif event.style is None and _INTEGER.fullmatch(event.value):
            node.value, node.spelling = int(event.value), event.value
        else:
            node.value = _whole_characters(event.value)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.count - count_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _alias(self, event: Any, key: str | None, depth: int) -> Node:
        if event.anchor not in self.anchors:
            cause = Text(
                "No anchor &{name} comes before this alias.", "アンカー &{name} がこれより前にありません。"
            )
            self._fail(event, cause(name=event.anchor))
        original, size, height = self.anchors[event.anchor]
        self._spend(event, size, depth + height)
        node = Node(original.value, self.file, event.start_mark.line + 1)
        node.key, node.spelling = key, original.spelling
        return node

    def _list(self, start: Any, key: str | None, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := next(self.stream), events.SequenceEndEvent):
            items.append(self._node(event, key, depth))
        if start.flow_style:
            for left, right in zip(items, items[1:], strict=False):  # noqa: RUF007
                if isinstance(left.value, str) and isinstance(right.value, str):
                    left.rejoined += (f"{left.value}, {right.value}",)
                    right.rejoined += (f"{left.value}, {right.value}",)
        return items

    def _mapping(self, start: Any, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        previous: Node | None = None
        while not isinstance(event := next(self.stream), events.MappingEndEvent):
            key = self._node(event, None, depth).text()
            value_event = next(self.stream)
            value = self._node(value_event, key, depth)
            value.key_line = event.start_mark.line + 1
            if value.spelling == "":
                value.line = value.key_line
                if start.flow_style and previous is not None and isinstance(previous.value, str):
                    self._refuse_bare_word(event, value_event, f"{previous.value}, {key}")
            if key == "<<":
                for each in reversed(value.items()):
                    merged.update({name.text(): inherited for name, inherited in each.entries()})
            elif key in fields:
                self._fail(event, duplicate_key(key))
            else:
                fields[key] = previous = value
        return merged | fields

    def _refuse_bare_word(self, key: Any, value: Any, name: str) -> None:
        """In `{card: Urborg, Tomb of Yawgmoth}` the name's second half has become a key with no colon."""
        after = value.start_mark.buffer[key.end_mark.pointer :].lstrip()
        if not after.startswith(":"):
            self._fail(key, QUOTE_THE_NAME(name=name))

    def _spend(self, event: Any, values: int, depth: int) -> None:
        self.count += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING or self.count > limits.VALUES:
            self._fail(event, _TOO_DEEP if depth > limits.NESTING else _TOO_MANY)

    def _fail(self, event: Any, cause: Text) -> NoReturn:
        raise InputError(cause, self.file, event.start_mark.line + 1)


def _whole_characters(text: str) -> str:
    """JSON writes an emoji as two escapes. Join them, and replace any half that is left alone."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
