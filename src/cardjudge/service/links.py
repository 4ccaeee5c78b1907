"""Share links. The part after `#/ask/` holds a whole question, so the server stores nothing.

Format 1 is `1.` and then unpadded URL-safe base64 of the zlib stream of the UTF-8 JSON
`{"situation": ..., "choices": [...]}`. zlib's checksum catches a link that was cut short or mistyped.

`choices` answer the open decisions in turn, so they depend on which decisions there are. Format 2 is the same
but counts today's. A link with no choices means the same in both, and is written as format 1.
"""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple

from cardjudge.intake import document, limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.files import too_large
from cardjudge.judge.line import Fork
from cardjudge.judge.outcome import follow
from cardjudge.judge.situation import Games, Situation, read_situation
from cardjudge.kernel.text import Text
from cardjudge.service.refusals import encode

FORMAT: Final = 2
_LINK: Final = re.compile(r"([0-9]{1,6})\.([A-Za-z0-9_-]*)")
_BROKEN: Final = Text(
    "This link is damaged or cut short. Ask for it again.",
    "リンクが壊れているか、途中で切れています。もう一度送ってもらってください。",
)
_NEWER: Final = Text(
    "This link is in format {found}, but this cardjudge reads up to {known}. Update cardjudge.",
    "このリンクの形式は {found} ですが、対応は {known} までです。cardjudge を更新してください。",
)


class Shared(NamedTuple):
    situation: dict[str, Any]
    choices: Sequence[int | None]
    """For each decision that the situation leaves open: a choice's index, or None for the default."""


def write_link(shared: Shared) -> str:
    packed = zlib.compress(encode(shared._asdict()), 9)
    return f"{FORMAT if shared.choices else 1}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def read_link(link: str, games: Games) -> Shared:
    """What follows the base64 is ignored, since a link in a message often takes a full stop with it."""
    parts = _LINK.match(link.strip())
    if parts is None or int(parts[1]) == 0:
        raise InputError(_BROKEN)
    if int(parts[1]) > FORMAT:
        raise InputError(_NEWER(found=int(parts[1]), known=FORMAT))
    fields = document.from_data(_unpack(parts[2])).mapping(Shared._fields, required=["situation"])
    if not fields["situation"].is_mapping:
        raise InputError(_BROKEN)
    choices = fields["choices"].items(limits.DECISIONS) if "choices" in fields else []
    taken = [None if each.is_null else each.integer() for each in choices]
    if taken and int(parts[1]) == 1:
        with suppress(InputError):  # the page shows what is wrong with the situation
            taken = _from_format_1(read_situation(fields["situation"], games), taken)
    return Shared(fields["situation"].plain(), taken)


def _from_format_1(situation: Situation, choices: Sequence[int | None]) -> list[int | None]:
    """The same answers, with the default at each decision that has been added since."""
    given = iter(choices)

    def choose(fork: Fork, steps: object) -> int | None:
        nonlocal given
        former = fork.question.former
        if former is not None and not former:
            return None
        index = next(given, None)
        if index is not None and former is not None:
            index = former[index] if index < len(former) else -1
        if index is not None and index not in fork.allowed:  # the rest would answer the wrong decisions
            given, index = iter(()), None
        return index

    decisions = follow(situation, choose).decisions
    return [None if each.assumed else each.taken for each in decisions if each.fork.is_open]


def _unpack(packed: str) -> object:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(packed + "=="), limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise too_large(None)
        if not stream.eof:
            raise InputError(_BROKEN)
        return json.loads(data)
    except (ValueError, zlib.error, RecursionError):
        raise InputError(_BROKEN) from None
