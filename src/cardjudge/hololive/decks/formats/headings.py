"""The words that say where cards go: a part of the deck, or beside it."""

import re
from functools import lru_cache
from typing import Final, Literal

from cardjudge.hololive.decks.deck import Section
from cardjudge.hololive.decks.formats.counts import COUNT, PRICE_OR_HP
from cardjudge.intake.names import fold

_TYPES: Final = (
    "holomem holomems holomember holomembers member members support supports supportcards debut 1st 2nd spot "
    "buzz item items event events tool tools mascot mascots fan fans staff limited ホロメン サポート "
    "サポートカード アイテム イベント ツール マスコット ファン スタッフ デビュー"
)
_SECTION_WORDS: Final[dict[Section | None, str]] = {
    "oshi": "oshi oshiholomem oshiholomember oshicard leader 推し 推しホロメン 推しカード",
    "main": f"main maindeck mainboard deck メイン メインデッキ デッキ {_TYPES}",
    "cheer": "cheer cheers cheerdeck cheercards yell yelldeck エール エールデッキ エールカード",
    None: "total totals subtotal sum grandtotal decklist 合計 小計 計 総数 合計枚数 "
    "デッキリスト デッキレシピ",
}
SECTION_OF_WORD: Final = {
    fold(word): section for section, words in _SECTION_WORDS.items() for word in words.split()
}
TYPE_WORDS: Final = frozenset(map(fold, _TYPES.split()))
_TALLY: Final = re.compile(r"[x×]?\d+(?!\d|st|nd)(?:cards?|枚|種類?)?")
_DECORATION: Final = re.compile(r"[^\w\u3099\u309a]|_")  # `fold` leaves kana's voicing marks as letters


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(sorted(map(fold, words.split()), key=len, reverse=True))})"


_SIDE: Final = _any_of(
    "sideboard sidedeck side sb maybeboard mb notindeck notinthedeck notused unused notincluded excluded "
    "サイド サイドボード サイドデッキ 不採用 非採用 未採用 デッキ外 採用見送り 見送り"
)
_MAYBE: Final = _any_of(
    "maybe maybes consider considering considered consideration considerations candidate candidates option "
    "options optional alternative alternatives alternate alternates alts swap swaps substitute substitutes "
    "subs replacement replacements reserve reserves bench spare spares extra extras backup backups wishlist "
    "wanted tobuy totry totest cut cuts removed dropped out rejected ideas later upgrades acquireboard "
    "候補 入れ替え 入替え 入替 入れかえ 差し替え 差替 交換 予備 控え 補欠 検討 保留 代用 代替 没 ボツ 除外 "
    "抜いた 抜く 外した 入れたい 試したい 欲しい ほしい 買う 購入予定 未使用"
)
_BESIDE_THEM: Final = _any_of(
    "card cards board list pile my other possible potential future under for in ins slots tech "
    "カード 枠 リスト 用 案 中 採用 追加 調整 その他 の 一覧 もの 要員 以下 以下は ここから"
)
_NEAR: Final = f"(?:{_BESIDE_THEM}|{_any_of(f'oshi cheer 推し エール {_TYPES}')})"
_ASIDE: Final = re.compile(rf"{_NEAR}*(?:{_SIDE}|{_MAYBE})(?:{_SIDE}|{_MAYBE}|{_NEAR})*")
_QUALIFIER: Final = re.compile(r"(?<=\w)\s*(?:\(.*\)|\b(?:vs|against)\b.*)\W*$", re.IGNORECASE)
_HINT: Final = re.compile(
    r"\b(?:side|(?:side?|maybe) ?(?:bo?a?o?r\w*|decks?)|candidates|considering|wish ?list|left out|took out"
    r"|not (?:in|used|using|playing|included)|(?:might|may|could|to) (?:add|try|swap)|cards? (?:i|to) \w+)\b"
    r"|サイド|候補|不採用|予備|検討中|デッキ外|入れ?替え?用|[入い]れ(?:たい|ない|なかった)|入らな|入って(?:い?ない|いません)|使わない|抜いた|外した",
    re.IGNORECASE,
)
_DENIAL: Final = re.compile(r"\b(?:no|without) side|(?:なし|無し|ありません)\W*$", re.IGNORECASE)


@lru_cache(maxsize=1024)
def heading(line: str) -> str | None:
    """The key in `SECTION_OF_WORD` of a line such as `## Main deck (50)` or `【エール】20枚`."""
    word = _untallied(line)
    return word if word in SECTION_OF_WORD else None


@lru_cache(maxsize=1024)
def aside(words: str) -> Literal["side", "maybe"] | None:
    """Whether the words, as a whole, set cards aside. A "maybe" beside a card can also mean one to cut."""
    word = _untallied(_QUALIFIER.sub("", words)) if len(words) < 80 else ""
    if len(word) > 40 or not _ASIDE.fullmatch(word) or _DENIAL.search(words):
        return None
    return "side" if re.match(_SIDE, word) else "maybe"


def hints_at_aside(words: str) -> bool:
    return bool(_HINT.search(words)) and not _DENIAL.search(words)


def bare(word: str) -> str:
    """Folded, and without punctuation."""
    return _DECORATION.sub("", fold(word))


def _untallied(line: str) -> str:
    line = PRICE_OR_HP.sub("", line)
    return bare(_TALLY.sub("", fold(line if line.isascii() else COUNT.sub("0", line))))
