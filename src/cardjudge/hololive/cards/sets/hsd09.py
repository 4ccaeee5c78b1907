"""Start deck hSD09."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.MARINE.oshi("hSD09-001", "R", 5).has(
        h.skill("レッドマイク", 2, h.arts_this_turn(h.your.center(h.RED), 20)),
        h.sp_skill("さあ！もう一度！", 1, h.recover(h.HOLOMEM, h.RED)),
    ),
    h.MARINE.holomem("hSD09-002", "R", "debut", 100, tags="#JP #3期生 #絵 #海 #サマー").has(
        h.collab_effect("ホロサマー", h.dig_for(5, "#サマー", h.DEBUT)),
        h.arts("船長も一緒にい・か・が？", "*", 20),
    ),
    h.MARINE.holomem("hSD09-003", "R", "1st", 240, buzz=True).has(
        h.collab_effect(
            "みんな優勝するぞ", h.Damage(h.their.center(), h.per(10, h.names_of(h.your.holomem("#3期生"))))
        ),
        h.arts("マリンに任せろってマジで", "R*", 50),
    ),
    h.MARINE.holomem("hSD09-004", "R", "2nd", 200).has(
        h.arts(
            "3期生の絆",
            "R",
            60,
            h.if_(h.you_have(h.not_named("宝鐘マリン"), "#3期生"), h.Draw()),
            tokkou="yellow",
        ),
        h.arts(
            "キミたちと水平線の向こう側へ",
            "RR*",
            120,
            h.Damage(h.their.front(), h.per(10, h.names_of(h.your.holomem("#3期生")))),
            tokkou="yellow",
        ),
    ),
    h.NOEL.holomem("hSD09-005", "W", "debut", 100, tags="#JP #3期生 #お酒 #サマー").has(
        h.collab_effect(
            "3期生の海の家",
            h.arts_this_turn(h.your.center(h.SECOND), h.per(10, h.names_of(h.your.holomem("#3期生")))),
        ),
        h.arts("夏が来たぞー！", "*", 20),
    ),
    h.PEKORA.holomem("hSD09-006", "G", "debut", 90, tags="#JP #3期生 #ケモミミ #サマー").has(
        h.collab_effect(
            "あんたたち働くぺこー！", h.if_first_turn_going_second(h.send_top_cheer(h.your.holomem("#3期生")))
        ),
        h.arts("ご注文のかき氷ぺこ！", "*", 10),
    ),
    h.FLARE.holomem("hSD09-007", "Y", "debut", 100, tags="#JP #3期生 #ハーフエルフ #サマー").has(
        h.gift(
            "クールダウンしよ",
            h.when(h.downed_in_their_turn(), h.if_(h.fewer(h.your.life, h.their.life), h.SaveLife())),
            at="collab",
        ),
        h.arts("冷たいものお待ちどうさま♪", "***", 80),
    ),
)
