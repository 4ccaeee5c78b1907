"""YAML's punctuation: accepting what a Japanese keyboard types, and explaining what is broken."""

import re
from typing import Final

from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.kernel.text import Text

_INDENT: Final = re.compile(r"^[ \u3000\xa0]+", re.MULTILINE)
_WIDE_SPACE: Final = re.compile(r"[\u3000\xa0]+")
_KEY: Final = r"(?:[A-Za-z_Ａ-Ｚａ-ｚ＿]{1,30}|[AB]\.\w{1,10}|[-+]\d{1,3}/[-+]\d{1,3})"
_WIDE_COLON: Final = re.compile(r"(^ *+(?:- ++)?|[{,] *+)(" + _KEY + r")：[ \u3000]*", re.MULTILINE)
_WIDE_COMMA: Final = re.compile(rf"[，、][ \u3000]*+(?={_KEY}(?:：|: ))")
_WIDE_BRACKETS: Final = re.compile(
    r"^( *+(?:- ++)?(?:(?!title|source|name)\w{1,30}[:：] *+)?)([\[{［｛].*[\]}］｝])$",
    re.MULTILINE | re.ASCII,
)
_BRACKETS: Final = str.maketrans("［］｛｝", "[]{}")
_QUOTED: Final = re.compile(r"""((?<=[\[{,: ：])(?:"(?:[^"\\]|\\.)*+"|'[^']*+'))""")
_LIST_ITEM: Final = re.compile(r"(?<=[\[,])[^,\[\]{}]++")
_NUMBER: Final = re.compile(r"\d+|h[a-z]+\d*-\d+|blank")
_TRAILING_TAB: Final = re.compile(r"(?<![ \t])[ \t]++$", re.MULTILINE)
_FENCE: Final = re.compile(r"\A(\s*+)```\w*+ *+(\n.*\n)```\s*+\Z", re.DOTALL)
_TAB: Final = Text(
    "There is a tab here. YAML is indented with spaces.",
    "タブ文字があります。YAML の字下げには半角スペースを使ってください。",
)
_CAUSES: Final = (
    (
        "mapping values are not allowed",
        Text(
            'This ":" is out of place. Check the indentation; a text with ": " in it needs quotes.',
            "この位置に「:」は書けません。字下げを確認し、「: 」を含む文字列は引用符で囲んでください。",
        ),
    ),
    (
        "flow sequence",
        Text('A "[" is not closed, or a comma is missing.', "「[」が閉じていないか、カンマが抜けています。"),
    ),
    (
        "flow mapping",
        Text('A "{" is not closed, or a comma is missing.', "「{」が閉じていないか、カンマが抜けています。"),
    ),
    (
        "flow node",
        Text("A bracket is not closed, or a value is missing.", "かっこが閉じていないか、値が抜けています。"),
    ),
    (
        "escape",
        Text("A backslash in double quotes must be doubled.", "二重引用符の中の「\\」は2つ重ねてください。"),
    ),
    ("quoted scalar", Text("A quotation mark is not closed.", "引用符が閉じていません。")),
    (
        "simple key",
        Text('A key needs ": " after it, with the space.', "キーの後には「: 」（コロンと空白）が必要です。"),
    ),
    (
        "while parsing a block",
        Text(
            "This does not line up with the lines above, or something follows a closed quote or bracket.",
            "字下げが上の行とそろっていないか、引用符やかっこの後に文字が続いています。",
        ),
    ),
    (
        "cannot start any token",
        Text(
            "A value that starts with this sign needs quotes.", "この記号で始まる値は引用符で囲んでください。"
        ),
    ),
    ("unacceptable character", Text("There is a control character here.", "制御文字が含まれています。")),
)
_BLAMES_ITS_START: Final = ("flow sequence", "flow mapping", "quoted scalar", "simple key")


def unfence(text: str) -> str:
    """`text` without the Markdown fence that it may have been copied with. Its lines keep their numbers."""
    return _FENCE.sub(r"\1\2", text)


def narrow_syntax(text: str) -> str:
    """`text` with full-width signs and no-break spaces made plain, where they stand for punctuation."""
    if "\t" in text:  # at the end of a line, as a spreadsheet leaves them
        text = _TRAILING_TAB.sub("", text)
    if text.isascii():
        return text
    text = _INDENT.sub(lambda indent: indent[0].replace("\u3000", "  ").replace("\xa0", " "), text)
    text = _WIDE_SPACE.sub(_narrow_beside_punctuation, text)
    text = _WIDE_BRACKETS.sub(_narrow_within_brackets, text)
    return _WIDE_COLON.sub(r"\1\2: ", text)


def _narrow_within_brackets(line: re.Match[str]) -> str:
    """Quoted text is left alone. A wide comma may be part of a name, unless a key or plain words follow."""
    pieces = _QUOTED.split(line[2])
    for at in range(0, len(pieces), 2):
        piece = _WIDE_COMMA.sub(", ", pieces[at].translate(_BRACKETS))
        pieces[at] = _LIST_ITEM.sub(_narrow_between_plain_words, piece)
    return line[1] + "".join(pieces)


def _narrow_between_plain_words(item: re.Match[str]) -> str:
    words = re.split("[，、]", item[0])
    is_plain = all(color(word) or _NUMBER.fullmatch(fold(word)) for word in words)
    return ", ".join(words) if is_plain else item[0]


def _narrow_beside_punctuation(space: re.Match[str]) -> str:
    before, after = space.string[space.start() - 1], space.string[space.end() : space.end() + 1]
    return " " if before in ":,-[]{}\"'" or after in "#,]}\n" else space[0]


def explain(error: Exception, text: str) -> tuple[Text, int | None]:
    """The cause of a parser's error in the user's language, and its line."""
    message = " ".join(str(getattr(error, part, None) or "") for part in ("context", "problem")).strip()
    message = message or str(error).partition("\n")[0]
    mark = getattr(error, "problem_mark", None)
    if any(each in message for each in _BLAMES_ITS_START):
        mark = getattr(error, "context_mark", None) or mark
    position = getattr(error, "position", None)
    line = mark.line + 1 if mark else None if position is None else text.count("\n", 0, position) + 1
    if line is not None:
        line = min(line, text.rstrip("\n").count("\n") + 1)
    if "'\\t'" in message or (line and "\t" in re.split(r"\S", text.split("\n")[line - 1])[0]):
        return _TAB, line
    broken = Text("This is not valid YAML ({why}).", "YAML として読めません（{why}）。", why=message)
    return next((cause for sign, cause in _CAUSES if sign in message), broken), line
