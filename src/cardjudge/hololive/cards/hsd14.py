"""Start deck hSD14."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, downs, gift, granted
from cardjudge.hololive.phrases.abilities import is_downed, skill, sp_skill, when
from cardjudge.hololive.phrases.conditions import first_turn_going_second, has_attached, in_position
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import MASCOT, holding, named, pick, this, your
from cardjudge.hololive.phrases.verbs import arts_this_turn, attach_from_archive, if_, search, send_top_cheer
from cardjudge.hololive.vocabulary.effects import Boost, Draw
from cardjudge.hololive.vocabulary.modifiers import HpBonus

CARDS: Final = (
    oshi("hSD14-001", "白上フブキ", "Shirakami Fubuki", "W", 4).has(
        skill(
            "みんな一緒にいくぞぉおっ",
            2,
            arts_this_turn(pick(your.holomem(holding(MASCOT), named("白上フブキ"))), 20),
        ),
        sp_skill("マスコッツ、アッセンブル!!", 2, search(MASCOT, up_to=2)),
    ),
    holomem(
        "hSD14-002",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        80,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        arts("はじまんぼう！", "*", 20),
    ),
    holomem(
        "hSD14-003",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        70,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        arts("今日もあなたのそばに -フブキ-", "W", 30),
    ),
    holomem(
        "hSD14-004",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        90,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        collab_effect("白上のとこにおいでー", if_(first_turn_going_second, search(MASCOT))),
        arts("ハイ　フレンズ！", "*", 20),
    ),
    holomem(
        "hSD14-005",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        100,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        collab_effect("いっちにー、さんしー", arts_this_turn(pick(your.center()), 10)),
        arts("いつでもいけるよ！", "*", 20),
    ),
    holomem(
        "hSD14-006", "白上フブキ", "Shirakami Fubuki", "W", "1st", 140, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        arts("ようやくキミに会えた！！！", "*", 30),
        arts("キラキラなきーつね！", "W*", 50),
    ),
    holomem(
        "hSD14-007", "白上フブキ", "Shirakami Fubuki", "W", "1st", 130, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        bloom_effect("Message for You -フブキ-", arts_this_turn(pick(your.center()), 10)),
        arts("あーまいーこのきーもちー", "*", 20),
    ),
    holomem(
        "hSD14-008", "白上フブキ", "Shirakami Fubuki", "W", "1st", 140, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        collab_effect("大丈夫ですよ！", attach_from_archive(this, MASCOT)),
        arts(
            "一緒に行こう(๑•̀ㅂ•́)و✧", "*", 20, if_(in_position("collab"), if_(has_attached(MASCOT), Boost(20)))
        ),
    ),
    holomem(
        "hSD14-009",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "2nd",
        170,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        baton=2,
    ).has(
        gift("私は倒れちゃいけないな", when(is_downed(turn="opponent"), if_(has_attached(MASCOT), Draw()))),
        arts("胸を張って歌い続けるよ", "W*", 90, tokkou=("red", 30)),
    ),
    support("hSD14-010", "holoAN", "holoAN", "staff", limited=True).has(
        Draw(3),
    ),
    support(
        "hSD14-011", "ありよりのアリゲーター", "Ari Yori no Alligator", "mascot", tags="#白上'sキャラクター"
    ).has(
        HpBonus(this, 10),
        granted(named("白上フブキ"), when(downs(), send_top_cheer(your.holomem()))),
    ),
)
