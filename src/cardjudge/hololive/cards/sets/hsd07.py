"""Start deck hSD07."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD07-001", "不知火フレア", "Shiranui Flare", "Y", 5).has(
        h.skill("イエローマイク", 2, h.arts_this_turn(h.your.center(h.YELLOW), 20)),
        h.sp_skill("後は引き受けた！", 1, h.swap_your_center, h.Heal(h.affected, 30)),
    ),
    h.holomem(
        "hSD07-002",
        "不知火フレア",
        "Shiranui Flare",
        "Y",
        "debut",
        110,
        "#JP #3期生 #ハーフエルフ",
        unlimited=True,
    ).has(
        h.arts("こんぬいー！", "*", 20),
        h.arts("不知火フレアだよ！", "***", 60),
    ),
    h.holomem(
        "hSD07-003", "不知火フレア", "Shiranui Flare", "Y", "debut", 50, "#JP #3期生 #ハーフエルフ"
    ).has(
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
    h.holomem(
        "hSD07-004", "不知火フレア", "Shiranui Flare", "Y", "debut", 100, "#JP #3期生 #ハーフエルフ"
    ).has(
        h.arts("ワンダフルライフ", "Y", 30, h.if_(h.fewer(h.your.hand(), h.their.hand()), h.Boost(10))),
    ),
    h.holomem(
        "hSD07-005", "不知火フレア", "Shiranui Flare", "Y", "1st", 170, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        h.arts("私からキミへ", "Y", 30),
        h.arts("キミとティータイム", "Y*", 50),
    ),
    h.holomem("hSD07-006", "不知火フレア", "Shiranui Flare", "Y", "1st", 120, "#JP #3期生 #ハーフエルフ").has(
        h.bloom_effect("エルフレンドのさえずり", h.search(h.named("エルフレンド"))),
        h.arts("キミを1番好きなのはわたしぃ～♡", "*", 30, h.if_(h.at_most(3, h.your.life), h.Boost(30))),
    ),
    h.holomem(
        "hSD07-007", "不知火フレア", "Shiranui Flare", "Y", "1st", 150, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        h.bloom_effect(
            "また一つ成長した私を",
            h.may(h.Swap(h.your.collab(h.Has("hp_left", "<=", 70)), h.this)),
            at=("back",),
        ),
        h.arts("キミに見てほしいな！", "Y*", 40),
    ),
    h.holomem(
        "hSD07-008",
        "不知火フレア",
        "Shiranui Flare",
        "Y",
        "1st",
        250,
        "#JP #3期生 #ハーフエルフ",
        baton=2,
        buzz=True,
    ).has(
        h.arts("エルフレパーティー", "Y*", 50, h.may(h.attach_from_archive(h.this, h.named("エルフレンド")))),
    ),
    h.holomem(
        "hSD07-009", "不知火フレア", "Shiranui Flare", "Y", "2nd", 180, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        h.gift("疲れ知らず", h.only_in("center", h.damage_taken(-10))),
        h.arts("情熱ステージ", "Y**", 70, h.if_(h.at_most(3, h.your.life), h.Boost(70)), tokkou=("red", 50)),
    ),
    h.holomem("hSD07-010", "白銀ノエル", "Shirogane Noel", "W", "debut", 70, "#JP #3期生 #お酒").has(
        h.collab_effect("大物の確証", h.arts_this_turn(h.your.center(), 10)),
        h.arts("いっぱい建築したいです", "*", 20),
    ),
    h.holomem("hSD07-011", "さくらみこ", "Sakura Miko", "R", "debut", 60, "#JP #0期生 #ベイビー").has(
        h.collab_effect("バーニン♪ バーニン♪", h.Damage(h.their.center(), 10)),
        h.arts("魔王軍は無くなりました", "*", 20),
    ),
    h.holomem(
        "hSD07-012", "尾丸ポルカ", "Omaru Polka", "R", "debut", 50, "#JP #5期生 #ケモミミ", baton=0
    ).has(
        h.collab_effect(
            "僕らに水を",
            h.if_(
                h.all_of(h.center_is(h.named("不知火フレア")), h.fewer(h.your.hand(), h.their.hand())),
                h.Draw(),
            ),
        ),
        h.arts("骨を埋める覚悟", "*", 20),
    ),
    h.holomem("hSD07-013", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 70, "#JP #0期生 #歌").has(
        h.collab_effect(
            "ご飯が底をつきそう……",
            h.if_(h.center_is(h.named("不知火フレア")), h.may(h.send_from_archive(h.your.holomem(h.OTHER)))),
        ),
        h.arts("雇ってください‼", "*", 20),
    ),
    h.support("hSD07-014", "不知火建設", "Shiranui Construction", "event", limited=True).has(
        *h.look_at_four(h.named("不知火フレア", "尾丸ポルカ", "さくらみこ", "星街すいせい", "白銀ノエル")),
    ),
    h.support("hSD07-015", "エルフレンド", "Elfriend", "fan").has(
        h.HpBonus(h.this, 10),
        h.only_on("不知火フレア"),
    ),
)
