"""Start deck hSD06."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD06-001", "風真いろは", "Kazama Iroha", "G", 5).has(
        h.skill("グリーンマイク", 2, h.arts_this_turn(h.your.center(h.GREEN), 20)),
        h.sp_skill("みんな頑張ろー！", 1, h.Heal(h.your.holomem(h.GREEN), 20)),
    ),
    h.holomem("hSD06-002", "風真いろは", "Kazama Iroha", "G", "debut", 80, "#JP #秘密結社holoX").has(
        h.collab_effect("のっと！ﾆﾝﾆﾝ！！", h.Heal(h.pick(h.your.holomem()), 10)),
        h.arts("いえす！ｼﾞｬｷﾝｼﾞｬｷﾝ！！", "*", 20),
    ),
    h.holomem("hSD06-003", "風真いろは", "Kazama Iroha", "G", "debut", 80, "#JP #秘密結社holoX").has(
        h.arts("一刀両断叩き斬る", "G", 30, h.if_(h.center_is(h.DAMAGED), h.Boost(10))),
    ),
    h.holomem("hSD06-004", "風真いろは", "Kazama Iroha", "G", "1st", 160, "#JP #秘密結社holoX").has(
        h.arts("照れ屋な用心棒", "G*", 60),
    ),
    h.holomem("hSD06-005", "風真いろは", "Kazama Iroha", "G", "1st", 120, "#JP #秘密結社holoX").has(
        h.bloom_effect("かざまとおでかけ", h.send_top_cheer(h.your.holomem(h.tagged("秘密結社holoX")))),
        h.arts("かざまといっしょ！", "G", 30),
    ),
    h.holomem(
        "hSD06-006", "風真いろは", "Kazama Iroha", "G", "1st", 220, "#JP #秘密結社holoX", baton=2, buzz=True
    ).has(
        h.bloom_effect("サムライ少女", h.search(h.named("ﾁｬｷ丸", "ぽこべぇ"))),
        h.arts("刀の錆になるでござる！", "G*", 50),
    ),
    h.holomem("hSD06-007", "風真いろは", "Kazama Iroha", "G", "2nd", 180, "#JP #秘密結社holoX", baton=2).has(
        h.bloom_effect("元気をお届け", h.Heal(h.pick(h.your.holomem(h.tagged("秘密結社holoX"))), 30)),
        h.arts(
            "天才では？", "G**", 70, h.if_(h.at_least(5, h.your.cheer()), h.Boost(50)), tokkou=("blue", 50)
        ),
    ),
    h.holomem(
        "hSD06-008", "博衣こより", "Hakui Koyori", "W", "debut", 70, "#JP #秘密結社holoX #ケモミミ"
    ).has(
        h.collab_effect(
            "ずのー！",
            h.if_(h.all_of(h.center_is(h.tagged("秘密結社holoX")), h.at_most(5, h.your.hand())), h.Draw()),
        ),
        h.arts("どやぁ", "*", 10),
    ),
    h.holomem("hSD06-009", "鷹嶺ルイ", "Takane Lui", "R", "debut", 80, "#JP #秘密結社holoX #トリ #お酒").has(
        h.arts("頼れる女幹部", "*", 20, h.may(h.recover(h.tagged("秘密結社holoX"), h.DEBUT))),
    ),
    h.holomem(
        "hSD06-010",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "debut",
        60,
        "#JP #秘密結社holoX #シューター",
    ).has(
        h.arts(
            "狂気の宴",
            "*",
            30,
            h.if_(
                h.in_position("collab"),
                h.if_(h.happened(h.Event("sp_skill", side="you", step="main")), h.Boost(50)),
            ),
        ),
    ),
    h.support("hSD06-011", "ﾁｬｷ丸", "Chakimaru", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            (h.FIRST_OR_HIGHER, h.named("風真いろは")),
            h.when(
                h.Event("damage", h.this, turn="opponent"),
                h.Damage(h.their.center(), 20, no_life=True),
                limit="turn",
            ),
        ),
    ),
    h.support("hSD06-012", "ぽこべぇ", "Pokobe", "mascot").has(
        h.HpBonus(h.this, 10),
        h.granted(h.named("風真いろは"), h.HpBonus(h.this, 20)),
    ),
)
