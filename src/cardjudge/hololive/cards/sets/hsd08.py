"""Start deck hSD08."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.KANATA.oshi("hSD08-001", "W", 5).has(
        h.skill("ホワイトマイク", 2, h.arts_this_turn(h.your.center(h.WHITE), 20)),
        h.sp_skill(
            "クイックガード",
            1,
            h.replacing(h.hit_in_their_turn(h.your.holomem(h.WHITE)), h.ChangeDamage(-20)),
        ),
    ),
    h.KANATA.holomem("hSD08-002", "W", "debut", 100, tags="#JP #4期生 #歌 #サマー").has(
        h.collab_effect("ホロサマー", h.dig_for(5, "#サマー", h.DEBUT)),
        h.arts("浴衣似合うでしょ", "*", 20),
    ),
    h.KANATA.holomem("hSD08-003", "W", "2nd", 200).has(
        h.bloom_effect("相談のるよ", h.search("#4期生", h.DEBUT)),
        h.arts("みんなのスパダリ", "W**", 100, h.boost_per(10, h.your.holomem("#サマー")), tokkou="green"),
    ),
    h.KANATA.holomem("hSD08-004", "W", "2nd", 180).has(
        h.gift("エンジェルウィンド", h.ArtsBonus(h.your.collab("#4期生", h.DEBUT), 40), at="center"),
        h.arts(
            "きみの背中に追いつけるように",
            "WW*",
            120,
            h.when(h.downs(victim=h.their.center()), h.Damage(h.their.one(h.SECOND), 40), limit="turn"),
            tokkou="red",
        ),
    ),
    h.LUNA.holomem("hSD08-005", "W", "debut", 90, tags="#JP #4期生 #ベイビー #サマー").has(
        h.gift(
            "なんでも入る巾着",
            h.when(
                h.downed_in_their_turn(h.your.holomem()),
                h.if_(h.at_most(h.their.life, h.your.life), h.may(h.recover(h.ITEM, h.NameHas("パソコン")))),
            ),
            at="collab",
        ),
        h.arts("お祭りなのら", "*", 30),
    ),
    h.TOWA.holomem("hSD08-006", "P", "debut", 90, tags="#JP #4期生 #歌 #シューター #サマー").has(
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
    h.WATAME.holomem("hSD08-007", "Y", "debut", 100, tags="#JP #4期生 #ケモミミ #歌 #サマー").has(
        h.collab_effect("みんなと夏祭り", h.may(h.send_from_archive(h.your.holomem("#4期生", h.SECOND)))),
        h.arts("わたあめおいしいねぇ", "*", 10),
    ),
)
