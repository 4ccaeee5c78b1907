"""Start deck hSD14."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.FUBUKI.oshi("hSD14-001", "W", 4).has(
        h.skill(
            "みんな一緒にいくぞぉおっ", 2, h.arts_this_turn(h.your.one(h.holding(h.MASCOT), "白上フブキ"), 20)
        ),
        h.sp_skill("マスコッツ、アッセンブル!!", 2, h.search(h.MASCOT, up_to=2)),
    ),
    h.FUBUKI.holomem("hSD14-002", "W", "debut", 80).has(h.arts("はじまんぼう！", "*", 20)),
    h.FUBUKI.holomem("hSD14-003", "W", "debut", 70).has(h.arts("今日もあなたのそばに -フブキ-", "W", 30)),
    h.FUBUKI.holomem("hSD14-004", "W", "debut", 90).has(
        h.collab_effect("白上のとこにおいでー", h.if_first_turn_going_second(h.search(h.MASCOT))),
        h.arts("ハイ\u3000フレンズ！", "*", 20),
    ),
    h.FUBUKI.holomem("hSD14-005", "W", "debut", 100).has(
        h.collab_effect("いっちにー、さんしー", h.arts_this_turn(h.pick(h.your.center()), 10)),
        h.arts("いつでもいけるよ！", "*", 20),
    ),
    h.FUBUKI.holomem("hSD14-006", "W", "1st", 140).has(
        h.arts("ようやくキミに会えた！！！", "*", 30),
        h.arts("キラキラなきーつね！", "W*", 50),
    ),
    h.FUBUKI.holomem("hSD14-007", "W", "1st", 130).has(
        h.bloom_effect("Message for You -フブキ-", h.arts_this_turn(h.pick(h.your.center()), 10)),
        h.arts("あーまいーこのきーもちー", "*", 20),
    ),
    h.FUBUKI.holomem("hSD14-008", "W", "1st", 140).has(
        h.collab_effect("大丈夫ですよ！", h.attach_from_archive(h.this, h.MASCOT)),
        h.arts(
            "一緒に行こう(๑•̀ㅂ•́)و✧",
            "*",
            20,
            h.if_(h.in_position("collab"), h.boost_if(h.has_attached(h.MASCOT), 20)),
        ),
    ),
    h.FUBUKI.holomem("hSD14-009", "W", "2nd", 170).has(
        h.gift(
            "私は倒れちゃいけないな",
            h.when(h.downed_in_their_turn(), h.if_(h.has_attached(h.MASCOT), h.Draw())),
        ),
        h.arts("胸を張って歌い続けるよ", "W*", 90, tokkou=("red", 30)),
    ),
    h.support("hSD14-010", "holoAN", "holoAN", "staff", limited=True).has(h.Draw(3)),
    h.support(
        "hSD14-011", "ありよりのアリゲーター", "Ari Yori no Alligator", "mascot", tags="#白上'sキャラクター"
    ).has(
        h.hp_plus(10),
        h.granted("白上フブキ", h.when(h.downs(), h.send_top_cheer(h.your.holomem()))),
    ),
)
