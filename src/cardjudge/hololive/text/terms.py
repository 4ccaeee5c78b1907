"""The players' own terms for the vocabulary's plain values."""

from functools import cache
from typing import Final

from cardjudge.hololive.cards.index import index
from cardjudge.kernel.text import Text

COLORS: Final = {
    "white": Text("white", "白"),
    "green": Text("green", "緑"),
    "red": Text("red", "赤"),
    "blue": Text("blue", "青"),
    "purple": Text("purple", "紫"),
    "yellow": Text("yellow", "黄"),
    "any": Text("colourless", "無色"),
}
LEVELS: Final = {
    "debut": Text("Debut", "Debut"),
    "1st": Text("1st", "1st"),
    "2nd": Text("2nd", "2nd"),
    "spot": Text("Spot", "Spot"),
}
KINDS: Final = {
    "card": Text("card", "カード"),
    "oshi": Text("oshi", "推しホロメン"),
    "holomem": Text("holomem", "ホロメン"),
    "support": Text("support card", "サポートカード"),
    "cheer": Text("cheer", "エール"),
    "event": Text("event", "イベント"),
    "item": Text("item", "アイテム"),
    "staff": Text("staff", "スタッフ"),
    "tool": Text("tool", "ツール"),
    "mascot": Text("mascot", "マスコット"),
    "fan": Text("fan", "ファン"),
}
POSITIONS: Final = {
    "center": Text("center", "センター"),
    "collab": Text("collab", "コラボ"),
    "back": Text("back", "バック"),
}
ZONES: Final = {
    "hand": Text("hand", "手札"),
    "deck": Text("deck", "デッキ"),
    "archive": Text("archive", "アーカイブ"),
    "cheer_deck": Text("cheer deck", "エールデッキ"),
    "holo_power": Text("holo power", "ホロパワー"),
    "life": Text("life", "ライフ"),
    "oshi": Text("oshi position", "推しポジション"),
    "stage": Text("stage", "ステージ"),
}
STEPS: Final = {
    "reset": Text("reset step", "リセットステップ"),
    "draw": Text("draw step", "手札ステップ"),
    "cheer": Text("cheer step", "エールステップ"),
    "main": Text("main step", "メインステップ"),
    "performance": Text("performance step", "パフォーマンスステップ"),
    "end": Text("end step", "エンドステップ"),
}
TRAITS: Final = {
    "name": Text("name", "カード名"),
    "color": Text("colour", "色"),
    "tag": Text("tag", "タグ"),
    "level": Text("Bloom level", "Bloomレベル"),
}
STATS: Final = {
    "damage": Text("damage", "受けているダメージ"),
    "hp_left": Text("remaining HP", "残りHP"),
    "baton_cost": Text("colourless baton pass cost", "バトンタッチに必要な無色の数"),
}
ABILITY_KINDS: Final = {
    "arts": Text("Arts", "アーツ"),
    "collab_effect": Text("collab effect", "コラボエフェクト"),
    "bloom_effect": Text("Bloom effect", "ブルームエフェクト"),
    "gift": Text("gift", "ギフト"),
    "oshi_skill": Text("oshi skill", "推しスキル"),
    "sp_oshi_skill": Text("SP oshi skill", "SP推しスキル"),
    "oshi_stage_skill": Text("oshi stage skill", "推しステージスキル"),
    "support": Text("support ability", "サポート能力"),
}
TAGS: Final = {
    **{each: each for each in ("JP", "ID", "EN", "DEV_IS", "Myth", "Promise", "Advent", "Justice")},
    **{each: each for each in ("ReGLOSS", "FLOW GLOW")},
    "0期生": "Gen0",
    "1期生": "Gen1",
    "2期生": "Gen2",
    "3期生": "Gen3",
    "4期生": "Gen4",
    "5期生": "Gen5",
    "ID1期生": "IDGen1",
    "ID2期生": "IDGen2",
    "ID3期生": "IDGen3",
    "Buzzグッズ": "BuzzMerch",
    "お酒": "Alcohol",
    "きのこ": "Mushroom",
    "こよラボ": "KoyoLab",
    "カエラ'sアームズ": "Kaela'sArms",
    "ケモミミ": "AnimalEars",
    "ゲーマーズ": "Gamers",
    "サマー": "Summer",
    "シューター": "Shooter",
    "トリ": "Bird",
    "ハーフエルフ": "HalfElf",
    "ベイビー": "Baby",
    "ホロウィッチ": "HoloWitch",
    "料理": "Cooking",
    "歌": "Singing",
    "海": "Sea",
    "白上'sキャラクター": "Shirakami'sCharacters",
    "秘密結社holoX": "holoX",
    "絵": "Art",
    "語学": "Languages",
    "食べ物": "Food",
    "魔法": "Magic",
}
"""Every tag that a built-in card has, with our English for it."""


def tag(name: str) -> Text:
    return Text(f"#{TAGS.get(name, name)}", f"#{name}")


def card_name(name: str) -> Text:
    return Text(f"⟨{_english_names().get(name, name)}⟩", f"〈{name}〉")


@cache
def _english_names() -> dict[str, str]:
    return {entry.name: entry.name_en for entry in index()}


def ability_name(name: str) -> Text:
    return Text(f'"{name}"', f"「{name}」")
