"""What a card's official text mentions, found by pattern and without reference to any definition.

Each reader gives a set of facts, with their counts where those matter. `defined.py` has a
reader of the same name for definitions.
"""

import re
import unicodedata
from collections import Counter

COLORS = {"白": "white", "緑": "green", "赤": "red", "青": "blue", "紫": "purple", "黄": "yellow"}
POSITIONS = {"センター": "center", "コラボ": "collab", "バック": "back"}
KINDS = {
    "イベント": "event",
    "アイテム": "item",
    "スタッフ": "staff",
    "ツール": "tool",
    "マスコット": "mascot",
    "ファン": "fan",
    "サポートカード": "support",
}
_IN_PILES = {"エール": "cheer", "ホロメン": "holomem"}
_SIDES = {"自分": "you", "相手": "opponent", "お互い": "both", "自身": "you"}
_REMINDERS = (
    r"LIMITED:ターンに1枚しか使えない。",
    r"(ツール|マスコット)は、自分のホロメン1人につき1枚だけ付けられる。",
    r"、1人につき何枚でも付けられる",
    r"ただし、特殊ダメージは除く。",
    r"\((ダメージを無くした後|このアーツはそのホロメン|アーツを使うための|この能力は、|移動はコラボ)[^)]*\)",
)
_BY_NAME = r"自分の(ブルームエフェクト|ギフト)「」はターンに1回しか使えない。"
_LIMIT = r"\[((?:(?:センター|コラボ|バック)ポジション・?)+)限定\]"
_PLACED = r"(?<=付いているホロメンが)(センターポジションかコラボポジションで(?=受ける)|センターホロメンの時)"
_REPEATED = re.compile(r"公開した\[.+?\]")
_TAG = r"#(FLOW GLOW|[^を#]+?)(?=を持|か#|\]を持)"


def tallied(items):
    return set(Counter(items).items())


def plain(name):
    return unicodedata.normalize("NFKC", name)


class Printed:
    def __init__(self, text):
        text = plain(text).replace("\n", "")
        for reminder in _REMINDERS:
            text = re.sub(reminder, "", text)
        self._names = tallied(re.findall(r"〈(.+?)〉", _REPEATED.sub("", text)))
        text = re.sub(r"〈.+?〉", "〈〉", text)
        self._unlimited = "エクストラ「" in text
        text = re.sub(r"エクストラ「.+?」", "エクストラ", text)
        self._quoted = set(re.findall(r"(?<!フェクト)(?<!ギフト)「(.+?)」", text))
        text = re.sub(r"「.+?」", "「」", text)
        self._tags = tallied(each.lower() for each in re.findall(_TAG, text))
        self.whole = re.sub(_TAG, "#", text)
        text = re.sub(f"{_LIMIT}|{_PLACED}|{_BY_NAME}|\\[(ターン|ゲーム)に1回\\]", "", self.whole)
        self.text = re.sub(r"この(ツール|マスコット|ファン)(が付いてい?[るた])?", "この", text)

    def has(self, pattern):
        return re.search(pattern, self.text) is not None

    def numbers_in(self, pattern):
        return {int(each) for each in re.findall(pattern, self.text)}

    def present(self, patterns):
        return {fact for fact, pattern in patterns.items() if self.has(pattern)}

    def names(self):
        return self._names

    def quoted_names(self):
        return self._quoted

    def tags(self):
        return self._tags

    def colors(self):
        return {color for word, color in COLORS.items() if word in self.text}

    def levels(self):
        text = (
            self.text.replace("1st以上", "1st2nd")
            .replace("Debutホロメンに戻す", "")
            .replace("使えるLIMITED", "")
        )
        found = {each.lower() for each in re.findall(r"Debut|1st|2nd|Spot|Buzz|LIMITED", text)}
        return found | ({"unlimited"} if self._unlimited else set())

    def kinds(self):
        text = re.sub(
            r"サポートカード(?=を使って|の枚数は)|(?<=使っていた)(LIMITEDの)?サポートカード", "", self.text
        )
        return {kind for word, kind in KINDS.items() if word in text}

    def piles(self):
        """What is taken from, or counted in, the archive."""
        found = re.findall(
            r"アーカイブ[のに](?!置|この|ある)([^。:]*?)(?:\d|[をが](?!持))",
            re.sub(r"1st|2nd", "", self.text),
        )
        return {kind for each in found for word, kind in _IN_PILES.items() if word in each}

    def exclusions(self):
        return self.present(
            {
                "other than": r"以外(?!なら)|他の|持たない|付いていない(?!と|なら)"
                r"|していない|減っていない|と異なるカード名"
            }
        )

    def numbers(self):
        """Every number but 0 and 1, which also stand for "none" and "a"."""
        text = re.sub(
            r"1st|2nd|[1-6](か[1-6])+|\[ホロパワー:-\d\]を|[1-6]以上が出た|[1-6]以外なら", "", self.text
        )
        return {int(each) for each in re.findall(r"\d+", text)} - {0, 1}

    def amounts(self):
        """The numbers whose job the words around them give away."""
        patterns = {
            "special damage": r"特殊ダメージ(\d+)",
            "this arts": r"このアーツ([+-]\d+)",
            "arts": r"(?<!この)アーツ([+-]\d+)",
            "hp": r"HP([+-]\d+)",
            "heal": r"HPを?(\d+)回復",
            "damage change": r"ダメージ([+-]\d+)",
            "arts cost": r"アーツ(?:「」)?に必要な[^+\-。]*([+-]\d+)",
            "baton cost": r"バトンタッチに必要な無色(?:エール)?([+-]\d+)",
            "draw": r"デッキを(?:下から)?(\d+)枚引",
            "dice": r"サイコロを(\d+)回振(?!り直)",
            "top": r"(?:の上から|自分のホロパワー)(\d+)(?!枚につき)",
            "at most": r"(?:枚数|人数|回数)は(?:最大)?(\d+)[枚人回]まで|最大(\d+)枚まで",
        }
        found = {
            (job, int("".join(each)))
            for job, pattern in patterns.items()
            for each in re.findall(pattern, self.text)
        }
        return found | ({("arts cost", -1)} if self.has("エール1枚を必要とせず") else set())

    def ranges(self):
        found = {(int(low), int(high)) for low, high in re.findall(r"(\d)~(\d)", self.text)}
        return found | ({(0, "any")} if self.has("好きな枚数") else set())

    def bounds(self):
        found = re.findall(r"(\d+)[枚人色回つ]?(以上|以下)(?!が出た)", self.text)
        return {(int(n), ">=" if word == "以上" else "<=") for n, word in found} - {(1, ">=")}

    def relations(self):
        """Between two amounts."""
        return self.present(
            {
                "<": r"より少な",
                ">": r"より多いなら、(?!多い枚数)",
                "<=": r"(相手|ライフ)以下",
                ">=": r"(相手|ライフ)以上",
            }
        )

    def instructions(self):
        """How often each common one is given."""
        patterns = {
            "draw": r"枚引|なるまで、自分のデッキを引",
            "special damage": r"特殊ダメージ\d|同じ数値の特殊",
            "this arts": r"このアーツ\+",
            "heal": r"回復(?!した)",
            "roll": r"サイコロを\d回振[るれ]",
            "rest": r"お休みさせ|アクティブにする",
            "recover": r"手札に(加え(?!たなら)|戻(?!したカード|す\)))",
            "reveal": r"公開(し、|する|でき)",
            "send": r"送[るれ](?!枚数)|付け替え|(?<!だけ)に(割り振って)?付け(る|られる)",
        }
        return {(job, n) for job, pattern in patterns.items() if (n := len(re.findall(pattern, self.text)))}

    def damaged(self):
        """Whether each instruction to deal special damage leaves the player a choice of holomem."""
        found = set()
        for sentence in re.split(r"[。:]|なら、|時、|後、", self.text):
            if re.search(r"特殊ダメージ\d|同じ数値の特殊", sentence) and "割り振" not in sentence:
                aim = re.sub(
                    r"(その相手のバックホロメン|[^、]*ホロメン)1人(につき|(?<=その相手のバックホロメン1人))",
                    "",
                    sentence,
                )
                found.add("picked" if re.search(r"\d人に|ホロメンか", aim) else "all")
        return found

    def dice_faces(self):
        if not self.has("サイコロ") or self.has("合計数が"):
            return set()
        faces = {(1, 3, 5)} if self.has("奇数") else set()
        faces |= {(2, 4, 6)} if self.has("偶数") else set()
        faces |= {tuple(range(n, 7)) for n in self.numbers_in(r"([1-6])以上が出た")}
        lists = re.findall(r"[:。]([1-6](?:か[1-6])*)(?:以外)?(?:の時|なら)", self.text)
        return faces | {tuple(map(int, each.split("か"))) for each in lists}

    def positions(self):
        """Each with the side that was named last before it."""
        text = re.sub(
            r"相手の(ターン|メインステップ)|相手から|コラボ(し|エフェクト)|自分が後攻|(?<=バトンタッチして)バック",
            "",
            self.text,
        )
        side, found = "you", set()
        for word in re.findall("|".join((*_SIDES, *POSITIONS)), text):
            side = _SIDES.get(word, side)
            if word in POSITIONS:
                found.add((side, POSITIONS[word]))
        return found

    def opponent(self):
        """Whose things, other than your own."""
        return self.present(
            {
                "holomem": r"(相手の(?!ターン|ライフ|能力|メインス|パフォーマンス"
                r"|リセット|手札|アーカイブの|推し)|お互いの(ステージ|センター))"
                r"|(エールの枚数|ホロメン)が相手(より|以下)",
                "life": r"相手のライフ(-|より)|ライフが相手",
                "hand": r"相手の手札|手札の枚数が相手",
                "archive": r"(相手|お互い)のアーカイブ",
                "oshi": r"相手の推し",
                "cheer_deck": r"お互いのエールデッキ",
                "acts": r"相手は、|お互い、|お互いに|お互いの手札",
                "is the source": r"相手から",
                "turn": r"相手のターンで|相手の(メイン|パフォーマンス)ステップ",
                "last turn": r"直前の相手のターン",
            }
        )

    def sources(self):
        """Where cards are taken from or counted."""
        return self.present(
            {
                "search deck": r"(?<!エール)デッキから(?!カードを3枚以上)",
                "search cheer_deck": r"エールデッキから",
                "top of deck": r"(?<!エール)デッキの上から",
                "top of cheer_deck": r"エールデッキの上から",
                "archive": r"アーカイブ(の|に(?!置)|が)(?!このホロメン)",
                "hand": r"(?<!、)手札(\d|の|すべて|を好き|を数え)|、手札(\d|すべて)"
                r"|自分の手札が(?![^、]*になるまで)|の手札と同じ",
                "holo_power": r"ホロパワー(\d枚(?!につき、相手)|の上|を見|が)",
                "under": r"重なっている",
                "oshi": r"推しホロメン",
                "life": r"ライフ(が(?!減って)|以上|以下|から)",
            }
        )

    def destinations(self):
        return self.present(
            {
                "hand": r"手札に(加え|戻)",
                "archive": r"(?<!かわりに、このを)(?<!、かわりに)"
                r"アーカイブ(する[。こか:]|でき|しなけれ|するか、)(?!わりに)",
                "stage": r"ステージに出[すせ]",
                "holo_power top": r"ホロパワーにする",
                "holo_power bottom": r"ホロパワーの下",
                "deck top": r"(?<!エール)デッキの上(に|か下)",
                "deck bottom": r"(?<!エール)デッキの(上か)?下に",
                "deck shuffled": r"(?<!エール)デッキに戻して",
                "cheer_deck bottom": r"エールデッキの下に",
                "cheer_deck shuffled": r"エールデッキに戻[すせ]",
                "a holomem": r"送[るれ]|付け替え|付け(る|られる)(?<!だけに付けられる)(?<!まで付けられる)",
            }
        )

    def manner(self):
        return self.present(
            {
                "prevent": r"ダメージを受けない",
                "reroll": r"振り直す",
                "again": r"をもう1回使",
                "look": r"見る",
                "spread": r"割り振って",
                "costs no life": r"ダウンしても",
                "for each": r"につき",
                "different names": r"(?<!と)異なるカード名の(?!マスコット)",
                "first turn going second": r"後攻で最初",
                "life loss": r"(?<!減る)ライフ-1",
                "life saved": r"減るライフ-1",
                "swap": r"交代(させ|できる)|入れ替え",
                "bloom": r"を使って、?(もう1回)?Bloom|にBloomできる|無視してBloom",
                "grant": r"能力追加",
                "usable only if": r"使えない|しか使えない",
                "attached only to": r"だけに付けられ",
            }
        )

    def choices(self):
        """How many things the player may decline."""
        text = re.sub(
            r"(対象にも?|Bloomレベルを無視してBloom|最初のターンでもBloom)でき|まで付けられ"
            r"|だけに付けられ|必要とせずに使える|すべて使える|振れる回数",
            "",
            self.text,
        )
        may = re.findall(
            r"できる|振れる|送れる|戻せる|出せる|加えられる"
            r"|付けられる|替えられる|引ける(?!枚数)|選べる|使える(?!LIMITED)|能力変更可能",
            text,
        )
        return len(may)

    def durations(self):
        return self.present(
            {
                "turn": r"このターンの間|このターンが終了する時",
                "through_opponents_turn": r"次の相手のターン(終了時|が終了する)まで",
                "in_opponents_turn": r"次の相手の(ターンの間|リセットステップ)",
                "game": r"このゲームの間",
                "earlier this turn": r"このターン(に|の自分の)(?!Bloomした|出した|Debut)"
                r"|そのパフォーマンスステップに|はターンに1回しか",
                "earlier this game": r"このゲーム中に",
            }
        )

    def timings(self):
        return self.present(
            {
                "down": r"ダウン(した|させた)時",
                "arts": r"アーツを使った[時後]",
                "damage": r"ダメージを(受けた|与えた)時",
                "roll": r"サイコロを[^。:]*振(った|る)時|サイコロの目の数すべて",
                "step": r"(ステップ|ターン)が(開始|終了)する時",
                "attach": r"付[けい]た時",
                "skill": r"スキル(「」)?を使った時",
                "level_up": r"レベルが上がった時",
            }
        )

    def position_limits(self):
        found = re.findall(_LIMIT, self.whole)
        found += re.findall(_PLACED, self.whole)
        return {tuple(POSITIONS[word] for word in re.findall("|".join(POSITIONS), each)) for each in found}

    def use_limits(self):
        marks = {"turn": r"(?<!の)\[ターンに1回\]", "game": r"\[ゲームに1回\]", "turn_by_name": _BY_NAME}
        return {limit for limit, mark in marks.items() if re.search(mark, self.whole)}
