"""Start deck hSD05."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, granted, replacing, skill
from cardjudge.hololive.phrases.abilities import sp_skill
from cardjudge.hololive.phrases.conditions import all_of, at_least, at_most, center_is, exists, names_of
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import DEBUT, OTHER, WHITE, level, named, pick, tagged, their, this
from cardjudge.hololive.phrases.nouns import your
from cardjudge.hololive.phrases.verbs import arts_this_turn, if_, may, move_cheer, search, send_from_archive
from cardjudge.hololive.vocabulary.effects import Boost, ChangeDamage, Damage, Draw
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, HpBonus

CARDS: Final = (
    oshi("hSD05-001", "轟はじめ", "Todoroki Hajime", "W", 5).has(
        skill("ホワイトマイク", 2, arts_this_turn(your.center(WHITE), 20)),
        sp_skill(
            "クイックガード",
            1,
            replacing(
                Event("damage", your.holomem(WHITE), by_side="opponent", turn="opponent"), ChangeDamage(-20)
            ),
        ),
    ),
    holomem(
        "hSD05-002",
        "轟はじめ",
        "Todoroki Hajime",
        "W",
        "debut",
        100,
        "#DEV_IS #ReGLOSS #ベイビー",
        unlimited=True,
    ).has(
        arts("ぶんぶんぶーん！", "*", 30),
    ),
    holomem("hSD05-003", "轟はじめ", "Todoroki Hajime", "W", "debut", 60, "#DEV_IS #ReGLOSS #ベイビー").has(
        collab_effect("こんちくわ", arts_this_turn(your.center(tagged("ReGLOSS")), 10)),
        arts("お洒落番長", "*", 30),
    ),
    holomem("hSD05-004", "轟はじめ", "Todoroki Hajime", "W", "debut", 120, "#DEV_IS #ReGLOSS #ベイビー").has(
        arts("ReGLOSSの番長", "W*", 40),
    ),
    holomem("hSD05-005", "轟はじめ", "Todoroki Hajime", "W", "1st", 140, "#DEV_IS #ReGLOSS #ベイビー").has(
        arts("夜路紫駆！", "W", 40),
        arts("うぃー！", "**", 60),
    ),
    holomem("hSD05-006", "轟はじめ", "Todoroki Hajime", "W", "1st", 100, "#DEV_IS #ReGLOSS #ベイビー").has(
        arts("足取り軽め、轟はじめ", "*", 30),
        arts(
            "ありあとりゃあすっ",
            "W*",
            50,
            if_(at_least(3, names_of(your.holomem(tagged("ReGLOSS")))), Boost(20)),
        ),
    ),
    holomem("hSD05-007", "轟はじめ", "Todoroki Hajime", "W", "1st", 120, "#DEV_IS #ReGLOSS #ベイビー").has(
        bloom_effect("宇宙一の番長を目指すなんでも屋", Draw()),
        arts("度胸、愛嬌、最強", "*", 20),
    ),
    holomem(
        "hSD05-008",
        "轟はじめ",
        "Todoroki Hajime",
        "W",
        "1st",
        230,
        "#DEV_IS #ReGLOSS #ベイビー",
        baton=2,
        buzz=True,
    ).has(
        arts(
            "……なんか、番長っぽくなってきたかも！",
            "WW",
            50,
            arts_this_turn(pick(your.holomem(tagged("ReGLOSS"), DEBUT)), 40),
        ),
    ),
    holomem(
        "hSD05-009", "轟はじめ", "Todoroki Hajime", "W", "2nd", 180, "#DEV_IS #ReGLOSS #ベイビー", baton=2
    ).has(
        bloom_effect("ダンスでこの世界に彩を！", search(tagged("ReGLOSS"), level("debut", "1st"))),
        arts(
            "滅紫の雷",
            "WW*",
            80,
            if_(exists(your.holomem(Except(named("轟はじめ")), tagged("ReGLOSS"))), Boost(30)),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hSD05-010", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 80, "#DEV_IS #ReGLOSS #お酒").has(
        arts("ちょいと一席", "*", 20, may(send_from_archive(your.holomem(tagged("ReGLOSS"))))),
    ),
    holomem("hSD05-011", "一条莉々華", "Ichijou Ririka", "R", "debut", 70, "#DEV_IS #ReGLOSS #料理").has(
        collab_effect(
            "任せておきなさい！", if_(all_of(center_is(tagged("ReGLOSS")), at_most(5, your.hand())), Draw())
        ),
        arts("社長の推し事", "*", 20),
    ),
    holomem("hSD05-012", "火威青", "Hiodoshi Ao", "B", "debut", 70, "#DEV_IS #ReGLOSS #絵").has(
        collab_effect("ドーンッ！", Damage(pick(their.center_or_back()), 10)),
        arts("世界一かわいいよ", "*", 20),
    ),
    holomem("hSD05-013", "音乃瀬奏", "Otonose Kanade", "Y", "debut", 90, "#DEV_IS #ReGLOSS #歌").has(
        collab_effect("クレッシェンドな日々", may(move_cheer(your.holomem(OTHER)))),
        arts("ガハw", "*", 20),
    ),
    support("hSD05-014", "ばんぺん", "Banpen", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("轟はじめ"), HpBonus(this, 20)),
    ),
)
