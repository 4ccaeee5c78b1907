"""Start deck hSD05."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.HAJIME.oshi("hSD05-001", "W", 5).has(
        h.skill("ホワイトマイク", 2, h.arts_this_turn(h.your.center(h.WHITE), 20)),
        h.sp_skill(
            "クイックガード",
            1,
            h.replacing(h.hit_in_their_turn(h.your.holomem(h.WHITE)), h.ChangeDamage(-20)),
        ),
    ),
    h.HAJIME.holomem("hSD05-002", "W", "debut", 100, unlimited=True).has(h.arts("ぶんぶんぶーん！", "*", 30)),
    h.HAJIME.holomem("hSD05-003", "W", "debut", 60).has(
        h.collab_effect("こんちくわ", h.arts_this_turn(h.your.center("#ReGLOSS"), 10)),
        h.arts("お洒落番長", "*", 30),
    ),
    h.HAJIME.holomem("hSD05-004", "W", "debut", 120).has(h.arts("ReGLOSSの番長", "W*", 40)),
    h.HAJIME.holomem("hSD05-005", "W", "1st", 140).has(
        h.arts("夜路紫駆！", "W", 40),
        h.arts("うぃー！", "**", 60),
    ),
    h.HAJIME.holomem("hSD05-006", "W", "1st", 100).has(
        h.arts("足取り軽め、轟はじめ", "*", 30),
        h.arts(
            "ありあとりゃあすっ",
            "W*",
            50,
            h.boost_if(h.at_least(3, h.names_of(h.your.holomem("#ReGLOSS"))), 20),
        ),
    ),
    h.HAJIME.holomem("hSD05-007", "W", "1st", 120).has(
        h.bloom_effect("宇宙一の番長を目指すなんでも屋", h.Draw()),
        h.arts("度胸、愛嬌、最強", "*", 20),
    ),
    h.HAJIME.holomem("hSD05-008", "W", "1st", 230, buzz=True).has(
        h.arts(
            "……なんか、番長っぽくなってきたかも！",
            "WW",
            50,
            h.arts_this_turn(h.your.one("#ReGLOSS", h.DEBUT), 40),
        ),
    ),
    h.HAJIME.holomem("hSD05-009", "W", "2nd", 180).has(
        h.bloom_effect("ダンスでこの世界に彩を！", h.search("#ReGLOSS", h.level("debut", "1st"))),
        h.arts(
            "滅紫の雷",
            "WW*",
            80,
            h.boost_if(h.you_have(h.not_named("轟はじめ"), "#ReGLOSS"), 30),
            tokkou="purple",
        ),
    ),
    h.RADEN.holomem("hSD05-010", "G", "debut", 80).has(
        h.arts("ちょいと一席", "*", 20, h.may(h.send_from_archive(h.your.holomem("#ReGLOSS")))),
    ),
    h.RIRIKA.holomem("hSD05-011", "R", "debut", 70, tags="#DEV_IS #ReGLOSS #料理").has(
        h.collab_effect(
            "任せておきなさい！",
            h.if_(h.all_of(h.center_is("#ReGLOSS"), h.at_most(5, h.your.hand())), h.Draw()),
        ),
        h.arts("社長の推し事", "*", 20),
    ),
    h.AO.holomem("hSD05-012", "B", "debut", 70).has(
        h.collab_effect("ドーンッ！", h.Damage(h.pick(h.their.center_or_back()), 10)),
        h.arts("世界一かわいいよ", "*", 20),
    ),
    h.KANADE.holomem("hSD05-013", "Y", "debut", 90).has(
        h.collab_effect("クレッシェンドな日々", h.may(h.move_cheer(h.your.holomem(h.OTHER)))),
        h.arts("ガハw", "*", 20),
    ),
    h.support("hSD05-014", "ばんぺん", "Banpen", "mascot").has(
        h.arts_plus(10),
        h.granted("轟はじめ", h.hp_plus(20)),
    ),
)
