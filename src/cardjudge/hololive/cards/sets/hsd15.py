"""Start deck hSD15."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD15-001", "儒烏風亭らでん", "Juufuutei Raden", "G", 4).has(
        h.skill("ちょっとまつたけ～♪", 2, h.search(h.EVENT, h.tagged("きのこ"))),
        h.sp_skill(
            "あなたの世界を広げに行こう",
            2,
            h.send_top_cheer(h.your.holomem(h.named("儒烏風亭らでん"))),
            h.recover(h.EVENT, h.tagged("きのこ")),
        ),
    ),
    h.holomem(
        "hSD15-002", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 80, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.arts("寄ってらっしゃい見てらっしゃい", "*", 20),
    ),
    h.holomem(
        "hSD15-003", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 70, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.arts("今日もあなたのそばに -らでん-", "G", 30),
    ),
    h.holomem(
        "hSD15-004", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 90, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.collab_effect(
            "一服朝っぱらでん", h.if_(h.first_turn_going_second, h.send_top_cheer(h.your.back()))
        ),
        h.arts("散歩でもいかがですかな？", "*", 20),
    ),
    h.holomem(
        "hSD15-005", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 100, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.gift(
            "体力作り頑張るぞー！！！！！",
            h.when(h.is_downed(turn="opponent"), h.may(h.pass_cheer(h.your.holomem(h.OTHER)))),
        ),
        h.arts("そろそろ始めちゃいますか", "*", 20),
    ),
    h.holomem(
        "hSD15-006", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 140, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.arts("世界を彩る -らでん-", "G*", 40),
        h.arts("ちょいと一席付き合ってみませんか？", "G**", 60),
    ),
    h.holomem(
        "hSD15-007", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 130, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.collab_effect("旅の前日", h.mill(), h.may(h.Move(h.pick(h.your.archive(h.DEBUT)), "stage"))),
        h.arts("この博物館おもしろそう！", "*", 30),
    ),
    h.holomem(
        "hSD15-008", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 140, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.gift("薄明", h.when(h.downs(), h.Heal(h.this, 20))),
        h.arts("きのこ狩り", "G*", 40, h.if_(h.played(h.EVENT, h.tagged("きのこ")), h.Boost(10))),
    ),
    h.holomem(
        "hSD15-009", "儒烏風亭らでん", "Juufuutei Raden", "G", "2nd", 170, "#DEV_IS #ReGLOSS #お酒", baton=2
    ).has(
        h.bloom_effect("ザ・破天荒", h.arts_this_turn(h.this, 20), at=("center",)),
        h.arts("伝統と革新をあなたに", "G**", 90, tokkou=("blue", 30)),
    ),
    h.support("hSD15-010", "まつたけダンス", "Matsutake Dance", "event", tags="#きのこ").has(
        h.arts_this_turn_or_more(
            h.your.holomem(h.named("儒烏風亭らでん")), 10, 20, h.holding(h.CHEER, count=3)
        ),
    ),
)
