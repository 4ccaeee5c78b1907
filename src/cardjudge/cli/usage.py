"""Typer's complaints about a command line, in the user's language."""

import io
import re
from typing import Any, Final

from cardjudge.cli import console

_JAPANESE: Final = {
    r"^Usage:": "使い方：",
    r"^Try (.+) for help\.": r"詳しくは \1 を実行してください。",
    r"^Error: ": "エラー：",
    r"No such command (.+?)\.(?: |$)": r"\1 というコマンドはありません。",
    r"Did you mean (.+)\?": r"\1 の間違いではありませんか。",
    r"No such option: (\S+) ?": r"\1 というオプションはありません。",
    r"\(Possible options: (.+)\)": r"（候補：\1）",
    r"Missing command\.": "コマンドを指定してください。",
    r"Missing argument (.+?)\.(?: |$)": r"引数 \1 を指定してください。",
    r"Missing option (.+?)\.(?: |$)": r"オプション \1 を指定してください。",
    r"Option (.+) requires an argument\.": r"オプション \1 には値が必要です。",
    r"Option (.+) does not take a value\.": r"オプション \1 に値は指定できません。",
    r"Got unexpected extra argument\S* \((.+)\)": r"引数が多すぎます（\1）。",
    r"Invalid value for (.+?): ": r"\1 の値が正しくありません。",
    r"('[^']*') is not one of (.+)\.": r"\1 ではなく、\2 のどれかを指定してください。",
    r"('[^']*') is not a valid int[\w ]*\.": r"\1 は整数ではありません。",
    r"(\S+) is not in the range (.+)\.": r"\1 は範囲（\2）の外です。",
}


def complain(error: Any) -> None:
    """Show one of Typer's usage errors. Typer has no translations, so a wording not listed stays English."""
    shown = io.StringIO()
    error.show(shown)
    message = shown.getvalue().rstrip()
    if console.language() == "ja":
        for english, japanese in _JAPANESE.items():
            message = re.sub(english, japanese, message, flags=re.MULTILINE)
    console.warn(message)
