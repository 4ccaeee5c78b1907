"""JSON that a program wrote, read strictly and quickly. An error names its place: `steps[3].rule`."""

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text

T = TypeVar("T")

_DAMAGED = Text(
    "This saved game is damaged: {place} {fault}.", "保存されたゲームが壊れています：{place} {fault}。"
)


class Field:
    __slots__ = ("file", "key", "parent", "value")

    def __init__(
        self, value: Any, file: str | None, parent: "Field | None" = None, key: str | int = ""
    ) -> None:
        self.value = value
        self.file = file
        self.parent = parent
        self.key = key

    def __getitem__(self, key: str) -> "Field":
        """A key that is left out reads as null, and keys that are not asked for are ignored."""
        return Field(self.mapping().get(key), self.file, self, key)

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            self._expected(Text("a mapping", "「キー: 値」の組"))
        return self.value

    def items(self, most: int = limits.PILE, least: int = 0) -> list["Field"]:
        if not isinstance(self.value, list) or not least <= len(self.value) <= most:
            size = Text("{least} to {most:,}", "{least}～{most:,}", least=least, most=most)
            self._expected(Text("a list of {n} items", "{n}項目のリスト", n=most if least == most else size))
        return [Field(each, self.file, self, index) for index, each in enumerate(self.value)]

    def pair(self, read: Callable[["Field"], T]) -> tuple[T, T]:
        one, other = self.items(2, 2)
        return read(one), read(other)

    def text(self) -> str:
        if not isinstance(self.value, str):
            self._expected(Text("text", "文字列"))
        return self.value

    def integer(self, low: int = 0, high: int = limits.NUMBER) -> int:
        if type(self.value) is not int or not low <= self.value <= high:
            self._expected(Text("a whole number from {a:,} to {b:,}", "{a:,}～{b:,}の整数", a=low, b=high))
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self._expected(Text("true or false", "true か false "))
        return self.value

    def maybe(self, read: Callable[["Field"], T]) -> T | None:
        return None if self.value is None else read(self)

    def fail(self, fault: Text) -> NoReturn:
        raise InputError(_DAMAGED(place=self._place().lstrip("."), fault=fault), self.file)

    def _expected(self, wanted: Text) -> NoReturn:
        if self.value is None:
            self.fail(Text("is missing", "がありません"))
        self.fail(Text("must be {wanted}", "は{wanted}でなければなりません", wanted=wanted))

    def _place(self) -> str:
        if self.parent is None:
            return ""
        return self.parent._place() + (f"[{self.key}]" if isinstance(self.key, int) else f".{self.key[:40]}")
