"""Start deck hSD09."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD09-001", "宝鐘マリン", "Houshou Marine", "R", 5).has(
        h.skill("レッドマイク", 2, h.arts_this_turn(h.your.center(h.RED), 20)),
        h.sp_skill("さあ！もう一度！", 1, h.recover(h.HOLOMEM, h.RED)),
    ),
    h.holomem(
        "hSD09-002", "宝鐘マリン", "Houshou Marine", "R", "debut", 100, "#JP #3期生 #絵 #海 #サマー"
    ).has(
        h.collab_effect("ホロサマー", h.dig(5, h.pick(h.seen(h.tagged("サマー"), h.DEBUT)))),
        h.arts("船長も一緒にい・か・が？", "*", 20),
    ),
    h.holomem(
        "hSD09-003", "宝鐘マリン", "Houshou Marine", "R", "1st", 240, "#JP #3期生 #絵 #海", baton=2, buzz=True
    ).has(
        h.collab_effect(
            "みんな優勝するぞ",
            h.Damage(h.their.center(), h.per(10, h.names_of(h.your.holomem(h.tagged("3期生"))))),
        ),
        h.arts("マリンに任せろってマジで", "R*", 50),
    ),
    h.holomem(
        "hSD09-004", "宝鐘マリン", "Houshou Marine", "R", "2nd", 200, "#JP #3期生 #絵 #海", baton=2
    ).has(
        h.arts(
            "3期生の絆",
            "R",
            60,
            h.if_(h.exists(h.your.holomem(h.Except(h.named("宝鐘マリン")), h.tagged("3期生"))), h.Draw()),
            tokkou=("yellow", 50),
        ),
        h.arts(
            "キミたちと水平線の向こう側へ",
            "RR*",
            120,
            h.Damage(h.their.front(), h.per(10, h.names_of(h.your.holomem(h.tagged("3期生"))))),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem("hSD09-005", "白銀ノエル", "Shirogane Noel", "W", "debut", 100, "#JP #3期生 #お酒 #サマー").has(
        h.collab_effect(
            "3期生の海の家",
            h.arts_this_turn(
                h.your.center(h.SECOND), h.per(10, h.names_of(h.your.holomem(h.tagged("3期生"))))
            ),
        ),
        h.arts("夏が来たぞー！", "*", 20),
    ),
    h.holomem(
        "hSD09-006", "兎田ぺこら", "Usada Pekora", "G", "debut", 90, "#JP #3期生 #ケモミミ #サマー"
    ).has(
        h.collab_effect(
            "あんたたち働くぺこー！",
            h.if_(h.first_turn_going_second, h.send_top_cheer(h.your.holomem(h.tagged("3期生")))),
        ),
        h.arts("ご注文のかき氷ぺこ！", "*", 10),
    ),
    h.holomem(
        "hSD09-007", "不知火フレア", "Shiranui Flare", "Y", "debut", 100, "#JP #3期生 #ハーフエルフ #サマー"
    ).has(
        h.gift(
            "クールダウンしよ",
            h.only_in(
                "collab",
                h.when(h.is_downed(turn="opponent"), h.if_(h.fewer(h.your.life, h.their.life), h.SaveLife())),
            ),
        ),
        h.arts("冷たいものお待ちどうさま♪", "***", 80),
    ),
)
