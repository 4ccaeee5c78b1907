"""Start deck hSD14."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD14-001", "白上フブキ", "Shirakami Fubuki", "W", 4).has(
        h.skill(
            "みんな一緒にいくぞぉおっ",
            2,
            h.arts_this_turn(h.pick(h.your.holomem(h.holding(h.MASCOT), h.named("白上フブキ"))), 20),
        ),
        h.sp_skill("マスコッツ、アッセンブル!!", 2, h.search(h.MASCOT, up_to=2)),
    ),
    h.holomem(
        "hSD14-002",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        80,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        h.arts("はじまんぼう！", "*", 20),
    ),
    h.holomem(
        "hSD14-003",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        70,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        h.arts("今日もあなたのそばに -フブキ-", "W", 30),
    ),
    h.holomem(
        "hSD14-004",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        90,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        h.collab_effect("白上のとこにおいでー", h.if_(h.first_turn_going_second, h.search(h.MASCOT))),
        h.arts("ハイ　フレンズ！", "*", 20),
    ),
    h.holomem(
        "hSD14-005",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        100,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        h.collab_effect("いっちにー、さんしー", h.arts_this_turn(h.pick(h.your.center()), 10)),
        h.arts("いつでもいけるよ！", "*", 20),
    ),
    h.holomem(
        "hSD14-006", "白上フブキ", "Shirakami Fubuki", "W", "1st", 140, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        h.arts("ようやくキミに会えた！！！", "*", 30),
        h.arts("キラキラなきーつね！", "W*", 50),
    ),
    h.holomem(
        "hSD14-007", "白上フブキ", "Shirakami Fubuki", "W", "1st", 130, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        h.bloom_effect("Message for You -フブキ-", h.arts_this_turn(h.pick(h.your.center()), 10)),
        h.arts("あーまいーこのきーもちー", "*", 20),
    ),
    h.holomem(
        "hSD14-008", "白上フブキ", "Shirakami Fubuki", "W", "1st", 140, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        h.collab_effect("大丈夫ですよ！", h.attach_from_archive(h.this, h.MASCOT)),
        h.arts(
            "一緒に行こう(๑•̀ㅂ•́)و✧",
            "*",
            20,
            h.if_(h.in_position("collab"), h.if_(h.has_attached(h.MASCOT), h.Boost(20))),
        ),
    ),
    h.holomem(
        "hSD14-009",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "2nd",
        170,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        baton=2,
    ).has(
        h.gift(
            "私は倒れちゃいけないな",
            h.when(h.is_downed(turn="opponent"), h.if_(h.has_attached(h.MASCOT), h.Draw())),
        ),
        h.arts("胸を張って歌い続けるよ", "W*", 90, tokkou=("red", 30)),
    ),
    h.support("hSD14-010", "holoAN", "holoAN", "staff", limited=True).has(
        h.Draw(3),
    ),
    h.support(
        "hSD14-011", "ありよりのアリゲーター", "Ari Yori no Alligator", "mascot", tags="#白上'sキャラクター"
    ).has(
        h.HpBonus(h.this, 10),
        h.granted(h.named("白上フブキ"), h.when(h.downs(), h.send_top_cheer(h.your.holomem()))),
    ),
)
