"""Start deck hSD03."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.OKAYU.oshi("hSD03-001", "B", 5).has(
        h.skill("ブルーマイク", 2, h.arts_this_turn(h.your.center(h.BLUE), 20)),
        h.sp_skill(
            "バックショット",
            1,
            h.when(h.Event("damage", h.their.back(), by=(h.your.holomem(),)), h.Damage(h.subject, 50)),
        ),
    ),
    h.OKAYU.holomem("hSD03-002", "B", "debut", 100, unlimited=True).has(
        h.arts("もぐもぐ～おかゆ～", "*", 30),
    ),
    h.OKAYU.holomem("hSD03-003", "B", "debut", 70).has(
        h.collab_effect(
            "お家にお邪魔します…！",
            h.if_(
                h.center_is("#ゲーマーズ"),
                h.Damage(h.all_holomem(h.their.center(), h.their.one_back()), 10, no_life=True),
            ),
        ),
        h.arts("僕をお家に入れてください", "B", 10),
    ),
    h.OKAYU.holomem("hSD03-004", "B", "debut", 80).has(
        h.collab_effect(
            "僕と登校しよう…？",
            h.may_pay(
                h.Look(h.your.top("deck"), reveal=True),
                h.if_(h.is_(h.seen(), h.level("debut", "spot")), h.send_top_cheer(h.this)),
                h.to_deck(h.seen(), "bottom"),
            ),
        ),
        h.arts("学生猫", "*", 20),
    ),
    h.OKAYU.holomem("hSD03-005", "B", "1st", 170).has(
        h.arts("ぎゅ～ってしてよね♡", "*", 30),
        h.arts("えへへないたずら", "B*", 50),
    ),
    h.OKAYU.holomem("hSD03-006", "B", "1st", 140, tags="#JP #ゲーマーズ #ケモミミ #歌").has(
        h.arts("猫かぶり", "B", 30),
        h.arts(
            "しゃー",
            "B*",
            40,
            h.may_pay(
                h.archive_cheer(h.BLUE), h.Damage(h.all_holomem(h.their.center(), h.their.one_back()), 10)
            ),
        ),
    ),
    h.OKAYU.holomem("hSD03-007", "B", "1st", 110).has(
        h.bloom_effect(
            "また、たくさん笑ってよね！", h.may(h.send_from_archive(h.your.holomem("#ゲーマーズ")))
        ),
        h.arts("全力で僕なりの歌、お届けします！", "*", 20),
    ),
    h.OKAYU.holomem("hSD03-008", "B", "1st", 240, buzz=True).has(
        h.gift(
            "泥棒建設代表取締役 CEO",
            h.ArtsBonus(
                h.your.holomem(
                    h.named("鷹嶺ルイ", "大神ミオ", "白上フブキ", "ラプラス・ダークネス", "戌神ころね")
                ),
                20,
            ),
            at="center",
        ),
        h.arts("いちばんえらい猫又おかゆ～", "B*", 60),
    ),
    h.OKAYU.holomem("hSD03-009", "B", "2nd", 190).has(
        h.arts("MOGMOG", "B*", 60, tokkou="white"),
        h.arts(
            "おかゆ～",
            "BB**",
            100,
            h.may_pay(
                h.archive_cheer(h.BLUE, count=2),
                h.Damage(h.all_holomem(h.their.center(), h.their.one_back()), 30),
            ),
            tokkou="white",
        ),
    ),
    h.KORONE.holomem("hSD03-010", "", "spot", 70).has(
        h.collab_effect(
            "泥棒建設インターン", h.if_(h.center_is("猫又おかゆ"), h.search(h.kind("mascot", "fan")))
        ),
        h.arts("おらよ～", "*", 30),
    ),
    h.LAPLUS.holomem("hSD03-011", "", "spot", 60).has(
        h.arts("泥棒建設農業大臣", "*", 10),
        h.arts("絶対、食わせてみせるわ", "**", 20, h.if_(h.at_most(2, h.your.hand()), h.DrawUntil(3))),
    ),
    h.support("hSD03-012", "泥棒建設", "Dorobo Construction", "event", limited=True).has(
        *h.look_at_four(
            h.named("猫又おかゆ", "鷹嶺ルイ", "大神ミオ", "白上フブキ", "ラプラス・ダークネス", "戌神ころね")
        ),
    ),
    h.support("hSD03-013", "おかにゃん", "Okanyan", "mascot").has(
        h.only_in(h.FRONT, h.damage_taken(-10)),
        h.granted(
            "猫又おかゆ", h.Substitute(h.Event("archive", by=(h.this,), cards=(h.CHEER, h.BLUE)), h.this_card)
        ),
    ),
    h.support("hSD03-014", "おにぎりゃー", "Onigirya", "fan").has(
        h.hp_plus(10),
        h.only_on("猫又おかゆ"),
    ),
)
