"""Words in both of the product's languages, put together only when they are shown."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

Lang: TypeAlias = Literal["en", "ja"]


class Text:
    """An English and a Japanese wording of one thing.

    With `values` the two are `str.format` templates, and a value may itself be a `Text`. Without, they
    are shown as they are, so names and users' words are safe. `{n:card|cards}` gives "1 card" or
    "2 cards", and `{x:^}` capitalises the first letter.
    """

    __slots__ = ("en", "ja", "values")

    def __init__(self, en: str, ja: str, /, **values: object) -> None:
        self.en = en
        self.ja = ja
        self.values = values

    def __call__(self, /, **values: object) -> "Text":
        """This template, filled in."""
        return Text(self.en, self.ja, **self.values, **values)

    def render(self, lang: Lang) -> str:
        template = self.ja if lang == "ja" else self.en
        if not self.values:
            return template
        return template.format_map({key: _Value(value, lang) for key, value in self.values.items()})

    def __str__(self) -> str:
        return self.render("en")

    def __repr__(self) -> str:
        return f"Text({self.render('en')!r}, {self.render('ja')!r})"


class _Value:
    def __init__(self, value: object, lang: Lang) -> None:
        self.value = value
        self.lang = lang

    def __format__(self, spec: str) -> str:
        shown = self.value.render(self.lang) if isinstance(self.value, Text) else str(self.value)
        if "|" in spec:
            one, many = spec.split("|")
            return f"{shown} {one if shown == '1' else many}"
        if spec == "^":
            return shown[:1].upper() + shown[1:]
        return format(self.value, spec) if spec else shown


def joined(items: Iterable[object], en: str = ", ", ja: str = "、", *, last_en: str | None = None) -> Text:
    """The items in a row. `last_en` (" and ", " or ") stands before the last English one."""
    values = {f"item{number}": item for number, item in enumerate(items)}
    slots = [f"{{{key}}}" for key in values]
    english = en.join(slots)
    if last_en is not None and len(slots) > 1:
        english = en.join(slots[:-1]) + last_en + slots[-1]
    return Text(english, ja.join(slots), **values)
