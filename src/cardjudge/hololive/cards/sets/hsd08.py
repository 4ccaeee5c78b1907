"""Start deck hSD08."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD08-001", "天音かなた", "Amane Kanata", "W", 5).has(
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
    h.holomem("hSD08-002", "天音かなた", "Amane Kanata", "W", "debut", 100, "#JP #4期生 #歌 #サマー").has(
        h.collab_effect("ホロサマー", h.dig(5, h.pick(h.seen(h.tagged("サマー"), h.DEBUT)))),
        h.arts("浴衣似合うでしょ", "*", 20),
    ),
    h.holomem("hSD08-003", "天音かなた", "Amane Kanata", "W", "2nd", 200, "#JP #4期生 #歌", baton=2).has(
        h.bloom_effect("相談のるよ", h.search(h.tagged("4期生"), h.DEBUT)),
        h.arts(
            "みんなのスパダリ",
            "W**",
            100,
            h.Boost(h.per(10, h.your.holomem(h.tagged("サマー")))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem("hSD08-004", "天音かなた", "Amane Kanata", "W", "2nd", 180, "#JP #4期生 #歌", baton=2).has(
        h.gift(
            "エンジェルウィンド",
            h.only_in("center", h.ArtsBonus(h.your.collab(h.tagged("4期生"), h.DEBUT), 40)),
        ),
        h.arts(
            "きみの背中に追いつけるように",
            "WW*",
            120,
            h.when(
                h.downs(victim=h.their.center()),
                h.Damage(h.pick(h.their.holomem(h.SECOND)), 40),
                limit="turn",
            ),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hSD08-005", "姫森ルーナ", "Himemori Luna", "W", "debut", 90, "#JP #4期生 #ベイビー #サマー"
    ).has(
        h.gift(
            "なんでも入る巾着",
            h.only_in(
                "collab",
                h.when(
                    h.is_downed(h.your.holomem(), turn="opponent"),
                    h.if_(
                        h.at_most(h.their.life, h.your.life), h.may(h.recover(h.ITEM, h.NameHas("パソコン")))
                    ),
                ),
            ),
        ),
        h.arts("お祭りなのら", "*", 30),
    ),
    h.holomem(
        "hSD08-006", "常闇トワ", "Tokoyami Towa", "P", "debut", 90, "#JP #4期生 #歌 #シューター #サマー"
    ).has(
        h.collab_effect(
            "花火見ていく？",
            h.if_(
                h.first_turn_going_second,
                h.Damage(h.their.center(), 20),
                otherwise=h.Damage(h.their.center(), 10),
            ),
        ),
        h.arts("トワに見惚れちゃった？", "*", 20),
    ),
    h.holomem(
        "hSD08-007", "角巻わため", "Tsunomaki Watame", "Y", "debut", 100, "#JP #4期生 #ケモミミ #歌 #サマー"
    ).has(
        h.collab_effect(
            "みんなと夏祭り", h.may(h.send_from_archive(h.your.holomem(h.tagged("4期生"), h.SECOND)))
        ),
        h.arts("わたあめおいしいねぇ", "*", 10),
    ),
)
