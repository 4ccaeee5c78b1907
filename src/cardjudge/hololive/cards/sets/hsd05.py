"""Start deck hSD05."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD05-001", "轟はじめ", "Todoroki Hajime", "W", 5).has(
        h.skill("ホワイトマイク", 2, h.arts_this_turn(h.your.center(h.WHITE), 20)),
        h.sp_skill(
            "クイックガード",
            1,
            h.replacing(
                h.Event("damage", h.your.holomem(h.WHITE), by_side="opponent", turn="opponent"),
                h.ChangeDamage(-20),
            ),
        ),
    ),
    h.holomem(
        "hSD05-002",
        "轟はじめ",
        "Todoroki Hajime",
        "W",
        "debut",
        100,
        "#DEV_IS #ReGLOSS #ベイビー",
        unlimited=True,
    ).has(
        h.arts("ぶんぶんぶーん！", "*", 30),
    ),
    h.holomem("hSD05-003", "轟はじめ", "Todoroki Hajime", "W", "debut", 60, "#DEV_IS #ReGLOSS #ベイビー").has(
        h.collab_effect("こんちくわ", h.arts_this_turn(h.your.center(h.tagged("ReGLOSS")), 10)),
        h.arts("お洒落番長", "*", 30),
    ),
    h.holomem(
        "hSD05-004", "轟はじめ", "Todoroki Hajime", "W", "debut", 120, "#DEV_IS #ReGLOSS #ベイビー"
    ).has(
        h.arts("ReGLOSSの番長", "W*", 40),
    ),
    h.holomem("hSD05-005", "轟はじめ", "Todoroki Hajime", "W", "1st", 140, "#DEV_IS #ReGLOSS #ベイビー").has(
        h.arts("夜路紫駆！", "W", 40),
        h.arts("うぃー！", "**", 60),
    ),
    h.holomem("hSD05-006", "轟はじめ", "Todoroki Hajime", "W", "1st", 100, "#DEV_IS #ReGLOSS #ベイビー").has(
        h.arts("足取り軽め、轟はじめ", "*", 30),
        h.arts(
            "ありあとりゃあすっ",
            "W*",
            50,
            h.if_(h.at_least(3, h.names_of(h.your.holomem(h.tagged("ReGLOSS")))), h.Boost(20)),
        ),
    ),
    h.holomem("hSD05-007", "轟はじめ", "Todoroki Hajime", "W", "1st", 120, "#DEV_IS #ReGLOSS #ベイビー").has(
        h.bloom_effect("宇宙一の番長を目指すなんでも屋", h.Draw()),
        h.arts("度胸、愛嬌、最強", "*", 20),
    ),
    h.holomem(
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
        h.arts(
            "……なんか、番長っぽくなってきたかも！",
            "WW",
            50,
            h.arts_this_turn(h.pick(h.your.holomem(h.tagged("ReGLOSS"), h.DEBUT)), 40),
        ),
    ),
    h.holomem(
        "hSD05-009", "轟はじめ", "Todoroki Hajime", "W", "2nd", 180, "#DEV_IS #ReGLOSS #ベイビー", baton=2
    ).has(
        h.bloom_effect("ダンスでこの世界に彩を！", h.search(h.tagged("ReGLOSS"), h.level("debut", "1st"))),
        h.arts(
            "滅紫の雷",
            "WW*",
            80,
            h.if_(h.exists(h.your.holomem(h.Except(h.named("轟はじめ")), h.tagged("ReGLOSS"))), h.Boost(30)),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hSD05-010", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 80, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.arts("ちょいと一席", "*", 20, h.may(h.send_from_archive(h.your.holomem(h.tagged("ReGLOSS"))))),
    ),
    h.holomem("hSD05-011", "一条莉々華", "Ichijou Ririka", "R", "debut", 70, "#DEV_IS #ReGLOSS #料理").has(
        h.collab_effect(
            "任せておきなさい！",
            h.if_(h.all_of(h.center_is(h.tagged("ReGLOSS")), h.at_most(5, h.your.hand())), h.Draw()),
        ),
        h.arts("社長の推し事", "*", 20),
    ),
    h.holomem("hSD05-012", "火威青", "Hiodoshi Ao", "B", "debut", 70, "#DEV_IS #ReGLOSS #絵").has(
        h.collab_effect("ドーンッ！", h.Damage(h.pick(h.their.center_or_back()), 10)),
        h.arts("世界一かわいいよ", "*", 20),
    ),
    h.holomem("hSD05-013", "音乃瀬奏", "Otonose Kanade", "Y", "debut", 90, "#DEV_IS #ReGLOSS #歌").has(
        h.collab_effect("クレッシェンドな日々", h.may(h.move_cheer(h.your.holomem(h.OTHER)))),
        h.arts("ガハw", "*", 20),
    ),
    h.support("hSD05-014", "ばんぺん", "Banpen", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("轟はじめ"), h.HpBonus(h.this, 20)),
    ),
)
