"""Start deck hSD07."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.FLARE.oshi("hSD07-001", "Y", 5).has(
        h.skill("イエローマイク", 2, h.arts_this_turn(h.your.center(h.YELLOW), 20)),
        h.sp_skill("後は引き受けた！", 1, h.swap_your_center, h.Heal(h.affected, 30)),
    ),
    h.FLARE.holomem("hSD07-002", "Y", "debut", 110, unlimited=True).has(
        h.arts("こんぬいー！", "*", 20),
        h.arts("不知火フレアだよ！", "***", 60),
    ),
    h.FLARE.holomem("hSD07-003", "Y", "debut", 50).has(
        h.collab_effect(
            "大切な仲間たちと",
            h.if_(
                h.at_most(5, h.your.holomem()),
                h.may(
                    h.search_to_stage(
                        h.DEBUT, h.named("尾丸ポルカ", "さくらみこ", "星街すいせい", "白銀ノエル")
                    )
                ),
            ),
        ),
        h.arts("キミといっしょにお出かけ", "Y", 20),
    ),
    h.FLARE.holomem("hSD07-004", "Y", "debut", 100).has(
        h.arts("ワンダフルライフ", "Y", 30, h.boost_if(h.fewer(h.your.hand(), h.their.hand()), 10)),
    ),
    h.FLARE.holomem("hSD07-005", "Y", "1st", 170, baton=2).has(
        h.arts("私からキミへ", "Y", 30),
        h.arts("キミとティータイム", "Y*", 50),
    ),
    h.FLARE.holomem("hSD07-006", "Y", "1st", 120).has(
        h.bloom_effect("エルフレンドのさえずり", h.search("エルフレンド")),
        h.arts("キミを1番好きなのはわたしぃ～♡", "*", 30, h.boost_if(h.at_most(3, h.your.life), 30)),
    ),
    h.FLARE.holomem("hSD07-007", "Y", "1st", 150, baton=2).has(
        h.bloom_effect(
            "また一つ成長した私を",
            h.may(h.Swap(h.your.collab(h.Has("hp_left", "<=", 70)), h.this)),
            at=("back",),
        ),
        h.arts("キミに見てほしいな！", "Y*", 40),
    ),
    h.FLARE.holomem("hSD07-008", "Y", "1st", 250, buzz=True).has(
        h.arts("エルフレパーティー", "Y*", 50, h.may(h.attach_from_archive(h.this, "エルフレンド"))),
    ),
    h.FLARE.holomem("hSD07-009", "Y", "2nd", 180).has(
        h.gift("疲れ知らず", h.damage_taken(-10), at="center"),
        h.arts("情熱ステージ", "Y**", 70, h.boost_if(h.at_most(3, h.your.life), 70), tokkou="red"),
    ),
    h.NOEL.holomem("hSD07-010", "W", "debut", 70).has(
        h.collab_effect("大物の確証", h.arts_this_turn(h.your.center(), 10)),
        h.arts("いっぱい建築したいです", "*", 20),
    ),
    h.MIKO.holomem("hSD07-011", "R", "debut", 60).has(
        h.collab_effect("バーニン♪ バーニン♪", h.Damage(h.their.center(), 10)),
        h.arts("魔王軍は無くなりました", "*", 20),
    ),
    h.POLKA.holomem("hSD07-012", "R", "debut", 50, baton=0).has(
        h.collab_effect(
            "僕らに水を",
            h.if_(h.all_of(h.center_is("不知火フレア"), h.fewer(h.your.hand(), h.their.hand())), h.Draw()),
        ),
        h.arts("骨を埋める覚悟", "*", 20),
    ),
    h.SUISEI.holomem("hSD07-013", "B", "debut", 70).has(
        h.collab_effect(
            "ご飯が底をつきそう……",
            h.if_(h.center_is("不知火フレア"), h.may(h.send_from_archive(h.your.holomem(h.OTHER)))),
        ),
        h.arts("雇ってください‼", "*", 20),
    ),
    h.support("hSD07-014", "不知火建設", "Shiranui Construction", "event", limited=True).has(
        *h.look_at_four(h.named("不知火フレア", "尾丸ポルカ", "さくらみこ", "星街すいせい", "白銀ノエル")),
    ),
    h.support("hSD07-015", "エルフレンド", "Elfriend", "fan").has(
        h.hp_plus(10),
        h.only_on("不知火フレア"),
    ),
)
