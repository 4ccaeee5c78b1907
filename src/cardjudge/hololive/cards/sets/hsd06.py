"""Start deck hSD06."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.IROHA.oshi("hSD06-001", "G", 5).has(
        h.skill("グリーンマイク", 2, h.arts_this_turn(h.your.center(h.GREEN), 20)),
        h.sp_skill("みんな頑張ろー！", 1, h.Heal(h.your.holomem(h.GREEN), 20)),
    ),
    h.IROHA.holomem("hSD06-002", "G", "debut", 80).has(
        h.collab_effect("のっと！ﾆﾝﾆﾝ！！", h.Heal(h.your.one(), 10)),
        h.arts("いえす！ｼﾞｬｷﾝｼﾞｬｷﾝ！！", "*", 20),
    ),
    h.IROHA.holomem("hSD06-003", "G", "debut", 80).has(
        h.arts("一刀両断叩き斬る", "G", 30, h.boost_if(h.center_is(h.DAMAGED), 10)),
    ),
    h.IROHA.holomem("hSD06-004", "G", "1st", 160).has(h.arts("照れ屋な用心棒", "G*", 60)),
    h.IROHA.holomem("hSD06-005", "G", "1st", 120).has(
        h.bloom_effect("かざまとおでかけ", h.send_top_cheer(h.your.holomem("#秘密結社holoX"))),
        h.arts("かざまといっしょ！", "G", 30),
    ),
    h.IROHA.holomem("hSD06-006", "G", "1st", 220, buzz=True).has(
        h.bloom_effect("サムライ少女", h.search(h.named("ﾁｬｷ丸", "ぽこべぇ"))),
        h.arts("刀の錆になるでござる！", "G*", 50),
    ),
    h.IROHA.holomem("hSD06-007", "G", "2nd", 180).has(
        h.bloom_effect("元気をお届け", h.Heal(h.your.one("#秘密結社holoX"), 30)),
        h.arts("天才では？", "G**", 70, h.boost_if(h.at_least(5, h.your.cheer()), 50), tokkou="blue"),
    ),
    h.KOYORI.holomem("hSD06-008", "W", "debut", 70).has(
        h.collab_effect(
            "ずのー！", h.if_(h.all_of(h.center_is("#秘密結社holoX"), h.at_most(5, h.your.hand())), h.Draw())
        ),
        h.arts("どやぁ", "*", 10),
    ),
    h.LUI.holomem("hSD06-009", "R", "debut", 80).has(
        h.arts("頼れる女幹部", "*", 20, h.may(h.recover("#秘密結社holoX", h.DEBUT))),
    ),
    h.LAPLUS.holomem("hSD06-010", "P", "debut", 60).has(
        h.arts(
            "狂気の宴",
            "*",
            30,
            h.if_(
                h.in_position("collab"),
                h.boost_if(h.happened(h.Event("sp_skill", side="you", step="main")), 50),
            ),
        ),
    ),
    h.support("hSD06-011", "ﾁｬｷ丸", "Chakimaru", "tool").has(
        h.arts_plus(10),
        h.granted(
            (h.FIRST_OR_HIGHER, "風真いろは"),
            h.when(
                h.Event("damage", h.this, turn="opponent"),
                h.Damage(h.their.center(), 20, no_life=True),
                limit="turn",
            ),
        ),
    ),
    h.support("hSD06-012", "ぽこべぇ", "Pokobe", "mascot").has(
        h.hp_plus(10),
        h.granted("風真いろは", h.hp_plus(20)),
    ),
)
