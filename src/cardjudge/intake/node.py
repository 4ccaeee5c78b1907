"""A parsed document whose every value knows where it was written."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NoReturn, TypeAlias

from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import did_you_mean, fold
from cardjudge.kernel.text import Text, joined

Value: TypeAlias = "bool | int | str | list[Node] | dict[str, Node] | None"

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(?:\.0*)?")
_FLAGS = {
    **dict.fromkeys(map(fold, ("true", "yes", "on", "はい")), True),
    **dict.fromkeys(map(fold, ("false", "no", "off", "いいえ")), False),
}
QUOTE_THE_NAME = Text(
    'A name with a comma needs quotes here: "{name}".',
    'カンマを含む名前は "{name}" のように引用符で囲んでください。',
)


class Node:
    """One value. Each reader returns it as the type asked for, or raises `InputError` at its line."""

    __slots__ = ("file", "key", "key_line", "line", "rejoined", "spelling", "taken", "value")

    def __init__(self, value: Value, file: str | None = None, line: int | None = None) -> None:
        self.value = value
        self.file = file
        self.line = line
        self.key: str | None = None
        """The key under which it stands, directly or in a list."""
        self.key_line = line
        self.spelling: str | None = None
        """How a number or flag was written: `+1`, `007`."""
        self.rejoined: tuple[str, ...] = ()
        """In `[a, b]`: what it would be if a comma beside it belonged to a name."""
        self.taken: tuple[str, ...] = ()
        """Keys that `without` has removed, which a misspelt key may still have meant."""

    @property
    def is_null(self) -> bool:
        return self.value is None

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_integer(self) -> bool:
        """Whether it is a whole number, in digits of any width."""
        return self._whole_number() is not None

    def text(self) -> str:
        """A word or name. A number counts, as it was written."""
        if self.value is None or isinstance(self.value, list | dict):
            self._expected(Text("a word or a name", "名前や単語"))
        if isinstance(self.value, bool):
            return self.spelling or str(self.value).lower()
        return self.spelling or str(self.value).strip()

    def integer(self, low: int = 0, high: int = limits.NUMBER) -> int:
        number = self._whole_number()
        if number is None:
            self._expected(Text("a whole number", "整数"))
        if number < low:
            self._expected(Text("{low:,} or more", "{low:,}以上の数", low=low))
        if number > high:
            self._expected(Text("{high:,} at most", "{high:,}以下の数", high=high))
        return number

    def flag(self) -> bool:
        if isinstance(self.value, bool):
            return self.value
        if not isinstance(self.value, str) or fold(self.value) not in _FLAGS:
            self._expected(Text("true or false", " true か false "))
        return _FLAGS[fold(self.value)]

    def one_of(self, words: Collection[str]) -> str:
        """The one of `words` that was written, in any case or width."""
        word = _among(self.text(), words)
        if word is None:
            self._expected(joined(words, last_en=" or ", ja="、"), did_you_mean(self.text(), words))
        return word

    def items(self, most: int = limits.PILE) -> list["Node"]:
        """A list. Nothing counts as an empty list, and a lone value as a list of one."""
        if not isinstance(self.value, list):
            return [] if self.value is None else [self]
        if len(self.value) > most:
            self._expected(Text("a list of {most:,} items at most", "{most:,}項目以下のリスト", most=most))
        return self.value.copy()  # a reader may use it up, and the document may be read again

    def entries(self) -> list[tuple["Node", "Node"]]:
        """A mapping with keys of the writer's choosing, as (key, value). Nothing counts as an empty one."""
        if self.value is None:
            return []
        if not isinstance(self.value, dict):
            space = Text('A ":" needs a space after it.', "「:」の後には空白が必要です。")
            hint = space if isinstance(self.value, str) and ":" in self.value else None
            self._expected(Text("a mapping, such as {key: value}", "「キー: 値」の組"), hint)
        return [(Node(key, self.file, value.key_line), value) for key, value in self.value.items()]

    def mapping(self, allowed: Collection[str], required: Iterable[str] = ()) -> dict[str, "Node"]:
        """A mapping whose keys, in any case or width, are among `allowed`. They come back as spelt there."""
        fields: dict[str, Node] = {}
        for written, value in self.entries():
            key = _among(written.text(), allowed)
            if key is None:
                known = [*allowed, *self.taken]
                listed = Text(
                    "The keys here are {keys}.", "ここで使えるキーは {keys} です。", keys=joined(known)
                )
                hint = did_you_mean(written.text(), known) or listed
                unknown = Text('Unknown key "{key}". {hint}', "「{key}」というキーはありません。{hint}")
                written.fail(unknown(key=written.text(), hint=hint))
            if key in fields:
                written.fail(duplicate_key(key))
            fields[key] = value
        for key in required:
            if key not in fields:
                self.fail(Text('"{key}" is missing.', "「{key}」の指定が必要です。", key=key))
        return fields

    def get(self, key: str) -> "Node | None":
        """One value of a mapping, whatever its other keys."""
        return next((value for written, value in self.entries() if _among(written.text(), (key,))), None)

    def without(self, keys: Collection[str]) -> "Node":
        """This mapping less `keys`, for when two readers share it."""
        kept = {key.text(): value for key, value in self.entries() if not _among(key.text(), keys)}
        rest = Node(kept, self.file, self.line)
        rest.key, rest.taken = self.key, (*self.taken, *keys)
        return rest

    def plain(self) -> Any:
        """The value as plain Python data."""
        if isinstance(self.value, list):
            return [each.plain() for each in self.value]
        if isinstance(self.value, dict):
            return {key: each.plain() for key, each in self.value.items()}
        return self.value

    def fail(self, cause: Text) -> NoReturn:
        raise InputError(cause, self.file, self.line)

    def unknown(self, what: Text, candidates: Iterable[str]) -> NoReturn:
        """Fail because this names no `what` ("card", "カード"), suggesting the nearest candidate."""
        names = list(candidates)
        split = next((name for each in self.rejoined if (name := _among(each, names))), None)
        hint = QUOTE_THE_NAME(name=split) if split else did_you_mean(self.text(), names)
        if hint is None and re.search("[，、]", self.text()):
            hint = Text(
                'Items of a list are parted by an ASCII ",".', "リストの項目は半角の「,」で区切ってください。"
            )
        cause = Text('Unknown {what} "{word}".', "「{word}」という{what}は見つかりません。")
        self.fail(_then(cause(what=what, word=_short(self.text())), hint))

    def _whole_number(self) -> int | None:
        if isinstance(self.value, str):
            digits = unicodedata.normalize("NFKC", self.value).strip().replace("−", "-")
            return int(digits.partition(".")[0]) if _WHOLE_NUMBER.fullmatch(digits) else None
        return self.value if isinstance(self.value, int) and not isinstance(self.value, bool) else None

    def _expected(self, wanted: Text, hint: Text | None = None) -> NoReturn:
        if self.value is None:
            found = Text("empty", "空")
        elif isinstance(self.value, list):
            found = Text("a list of {n:,}", "{n:,}項目のリスト", n=len(self.value))
        elif isinstance(self.value, Mapping):
            found = Text("a mapping", "「キー: 値」の組")
        else:
            found = Text('"{word}"', "「{word}」", word=_short(self.text()))
        place = Text('"{key}"', "「{key}」", key=self.key) if self.key else Text("This", "ここ")
        cause = Text(
            "{place} must be {wanted}, but is {found}.",
            "{place}には{wanted}を指定してください（今は{found}）。",
        )
        self.fail(_then(cause(place=place, wanted=wanted, found=found), hint))

    def __repr__(self) -> str:
        return f"Node({self.plain()!r}, line={self.line})"


def duplicate_key(key: str) -> Text:
    return Text('The key "{key}" is given twice.', "キー「{key}」が重複しています。", key=key)


def _among(word: str, words: Collection[str]) -> str | None:
    if word in words:
        return word
    key = fold(word).replace("_", "")
    return next((each for each in words if fold(each).replace("_", "") == key), None)


def _then(first: Text, second: Text | None) -> Text:
    return first if second is None else joined((first, second), " ", "")


def _short(word: str) -> str:
    return word if len(word) <= 80 else f"{word[:80]}…"
