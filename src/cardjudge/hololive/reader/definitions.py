"""A tree of words from a document, by the words' own type hints."""

import unicodedata
from functools import cache
from types import NoneType, UnionType
from typing import Any, Final, Literal, NoReturn, Union, get_args, get_origin

from cardjudge.hololive.reader.words import REQUIRED, all_words, fields_of, headline, name_of, words_of
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.hololive.vocabulary.base import COLORS, Word
from cardjudge.hololive.vocabulary.groups import That
from cardjudge.intake import limits
from cardjudge.intake.colors import color
from cardjudge.intake.names import card_number, did_you_mean, fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text, joined

_SPEECH: Final = {
    "Filter": Text("a filter", "フィルター"),
    "Who": Text("a word for holomem", "ホロメンを表す語"),
    "What": Text("a word for cards", "カードを表す語"),
    "Number": Text("a number", "数"),
    "Condition": Text("a condition", "条件"),
    "Effect": Text("an instruction", "指示"),
    "Part": Text("a part of an ability", "能力のパーツ"),
}
_ROLES: Final = get_args(fields_of(That)[0].hint)
_SIGNS: Final = {"=": "==", "≦": "<=", "≤": "<=", "≧": ">=", "≥": ">="}


def from_data(node: Node, expected: Any, places: dict[int, Node] | None = None) -> Any:
    """The value of the type `expected` (`Card`, `Part`, `Effects`...) that is written there, or `InputError`.

    `places` receives where each word was written, by the word's `id`.
    """
    return _Reader({} if places is None else places).value(node, expected)


class _Reader:
    def __init__(self, places: dict[int, Node]) -> None:
        self.places = places

    def value(self, node: Node, hint: Any) -> Any:
        options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
        if node.is_null and NoneType in options:
            return None
        kinds = tuple(each for each in options if isinstance(each, type) and issubclass(each, Word))
        literals = [word for each in options if get_origin(each) is Literal for word in get_args(each)]
        if int in options and (node.is_integer or not (kinds or literals)):
            return node.integer(-limits.NUMBER)
        if kinds:
            return self._word(node, kinds)
        if literals:
            return _literal(node, literals)
        if bool in options:
            return node.flag()
        if str in options:
            return node.text().replace("\xa0", " ")  # as pasted from a web page
        return self._tuple(node, get_args(next(each for each in options if get_origin(each) is tuple)))

    def _tuple(self, node: Node, hints: tuple[Any, ...]) -> tuple[Any, ...]:
        items = node.items()
        if hints[-1] is ...:
            return tuple(self.value(item, hints[0]) for item in items)
        if len(items) != len(hints):
            cause = Text('"{key}" must be a list of {n}.', "「{key}」には{n}項目のリストを指定してください。")
            node.fail(cause(key=node.key, n=len(hints)))
        return tuple(map(self.value, items, hints))

    def _word(self, node: Node, kinds: tuple[type[Word], ...]) -> Word:
        if node.is_mapping:
            word = self._filled(node, _head(node, kinds))
        elif node.is_list or node.is_null:
            cause = Text(
                "{wanted:^} is needed here, and only one.", "ここには{wanted}を1つだけ指定してください。"
            )
            node.fail(cause(wanted=_speech(kinds)))
        elif issubclass(That, kinds) and fold(node.text()) in _ROLES:
            word = self._filled(Node({"that": node}, node.file, node.line), That)
        else:
            bare = Node({node.text(): Node(None, node.file, node.line)}, node.file, node.line)
            word = self._filled(bare, _head(bare, kinds))
        self.places[id(word)] = node
        return word

    def _filled(self, node: Node, word: type[Word]) -> Word:
        name, first = name_of(word), headline(word)
        written = node.mapping([name, *(each.name for each in fields_of(word) if each is not first)])
        if first is None and not (written[name].is_null or written[name].value is True):
            cause = Text('"{name}" takes no value.', "「{name}」に値は指定できません。")
            written[name].fail(cause(name=name))
        values = {}
        for each in fields_of(word):
            given = written.get(name if each is first else each.name)
            if given is None and each.default is REQUIRED:
                cause = Text('"{name}" needs "{key}".', "「{name}」には「{key}」の指定が必要です。")
                node.fail(cause(name=name, key=each.name))
            if given is not None and not (given.is_null and each.default is not REQUIRED):
                values[each.name] = self.value(given, each.hint)
        if word is HololiveCard:
            values["number"] = card_number(values["number"])
        return word(**values)


def _literal(node: Node, words: list[str]) -> str:
    if "==" in words:  # folding would drop the < and > of a comparison
        sign = unicodedata.normalize("NFKC", node.text())
        sign = _SIGNS.get(sign, sign)
        if sign not in words:
            cause = Text(
                '"{key}" must be one of {signs}.', "「{key}」には {signs} のどれかを指定してください。"
            )
            node.fail(cause(key=node.key, signs=" ".join(f'"{each}"' for each in words)))
        return sign
    if COLORS[0] in words and (named := color(node.text())) in words:
        return str(named)
    return node.one_of(words)


def _key(written: str) -> str:
    return fold(written).replace("_", "")


@cache
def _by_key() -> dict[str, type[Word]]:
    return {_key(name_of(word)): word for word in all_words()}


def _head(node: Node, kinds: tuple[type[Word], ...]) -> type[Word]:
    """The word that one of the keys names. The order of the keys means nothing."""
    keys = [key for key, _ in node.entries()]
    named = [word for key in keys if (word := _by_key().get(_key(key.text()))) and issubclass(word, kinds)]
    if not named:
        _no_such_word(node, keys, kinds)
    heads = [
        word
        for word in named
        if {name_of(each) for each in named if each is not word} <= {each.name for each in fields_of(word)}
    ]
    if not heads:
        cause = Text(
            '"{a}" and "{b}" are separate words. Begin each with its own "-".',
            "「{a}」と「{b}」は別々の語です。それぞれを「-」で始めてください。",
        )
        node.fail(cause(a=name_of(named[0]), b=name_of(named[1])))
    return heads[0]


def _no_such_word(node: Node, keys: list[Node], kinds: tuple[type[Word], ...]) -> NoReturn:
    if not keys:
        node.fail(
            Text("{wanted:^} is needed here.", "ここには{wanted}を指定してください。", wanted=_speech(kinds))
        )
    written = keys[0].text()[:80]
    other = _by_key().get(_key(written))
    if other is not None:
        cause = Text(
            '{wanted:^} is needed here, but "{word}" is {found}.',
            "ここには{wanted}が必要ですが、「{word}」は{found}です。",
        )
        found = _speech(tuple(each for each in other.__mro__ if each.__name__ in _SPEECH) or (other,))
        keys[0].fail(cause(wanted=_speech(kinds), word=written, found=found))
    names = [*words_of(*kinds), *(_ROLES if issubclass(That, kinds) else ())]
    listed = Text("The words here are {names}.", "ここで使える語は {names} です。", names=joined(names))
    cause = Text(
        '{wanted:^} is needed here, and "{word}" is not one. {hint}',
        "ここには{wanted}が必要ですが、「{word}」という語はありません。{hint}",
    )
    keys[0].fail(cause(wanted=_speech(kinds), word=written, hint=did_you_mean(written, names) or listed))


def _speech(kinds: tuple[type[Word], ...]) -> Text:
    quoted = Text('"{name}"', "「{name}」")
    names = [_SPEECH.get(each.__name__) or quoted(name=name_of(each)) for each in kinds]
    return joined(names, " or ", "か")
