"""Rules text as words. Old and new spellings of one thing become the same words here."""

import re
from functools import lru_cache
from typing import Final

PARAGRAPH: Final = "¶"

_TOKEN: Final = re.compile(
    r"""
    "[^"]*"                                   # a quoted ability
    | (?:\{[^{}\s]+\})+                       # mana and other symbols
    | [+-]?(?:\d+|[XY*])/[+-]?(?:\d+|[XY*])   # power and toughness
    | and/or | 's\b | Urza's(?=\ (?:Mine|Power|Tower|land))
    | [+-]?\w+(?:-\w+|'(?!s\b)\w+)*
    | \S
    """,
    re.VERBOSE,
)
_SPELLINGS: Final = [
    (re.compile(old), new)
    for old, new in (
        (r"\b([Ii]t|[Tt]hat|[Tt]here|[Hh]e|[Ss]he)'s\b", r"\1 is"),
        (r"\b([Tt]hey|[Yy]ou)'re\b", r"\1 are"),
        (r"\b([Tt]hey|[Yy]ou)'ve\b", r"\1 have"),
        (r"\b(is|are|was|were|has|have)n't\b", r"\1 not"),
        (r"(?<=\ws)'(?= \w)(?![^\"]*\"(?:[^\"]*\"[^\"]*\")*[^\"]*$)", "'s"),
        (r"\b([Ee]nters?|entered|entering) the battlefield\b", r"\1"),
        (r"\bpermament\b", "permanent"),  # misprints in public card files
        (r"\babilties\b", "abilities"),
        (r"\bconverted mana cost", "mana value"),
        (r"\bhis or her\b", "their"),
        (r"\bhim or her\b", "them"),
        (r"\b[Hh]e or she\b", "they"),
        (r"\b([Aa]ctivate) this ability only\b", r"\1 only"),
        (r"\bonly any time you could cast an? (sorcery|instant)", r"only as a \1"),
        (r"\btribal\b", "kindred"),
        (r"\bTribal\b", "Kindred"),
        (r"\b[Tt]otem armor\b", "umbra armor"),
        (r" to (your|their) mana pool\b", ""),
        (r"\bprecombat main\b", "first main"),
        (r"(?<=\d)[—-](?=\d+ \|)", " to "),
        (r" \| ", " ¦ "),
        (r"(?<=[ .])\+ (?=\{)", "• "),
        (r"\bpostcombat main\b", "second main"),
        (r"\bnon(-?)(?=[A-Za-z])(?!e\b|combat|basic landwalk)", "non "),
        (r"\bNon(-?)(?=[A-Za-z])(?!e\b|basic landwalk)", "non "),
    )
]


@lru_cache(8)  # a paragraph is tried as several kinds of ability
def tokenize(text: str) -> tuple[str, ...]:
    for old, new in _SPELLINGS:
        text = old.sub(new, text)
    words: list[str] = []
    found = _TOKEN.findall(text)
    for token, following in zip(found, [*found[1:], PARAGRAPH], strict=False):
        words += _quotation(token, following) if len(token) > 2 and token[0] == '"' else [token]
    return tuple(words)


def _quotation(token: str, following: str) -> list[str]:
    """A quotation, and the comma or full stop inside it that also belongs to the sentence around it."""
    if token[-2] == ",":
        return [token[:-2] + '"', ","]
    ends_sentence = following[0].isupper() or following in (PARAGRAPH, "•")
    return [token, "."] if token.rstrip("'\"").endswith(".") and ends_sentence else [token]
