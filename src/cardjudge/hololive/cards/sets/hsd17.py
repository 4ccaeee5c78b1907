"""Start deck hSD17."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.SUISEI.oshi("hSD17-001", "B", 4).has(
        h.skill("張り切ってがんばろーー!!!", 3, h.send_top_cheer(h.your.holomem())),
        h.sp_skill("流れ星", 2, h.if_(h.center_is("星街すいせい"), h.Damage(h.their.one_back(), 50))),
    ),
    h.SUISEI.holomem("hSD17-002", "B", "debut", 80).has(h.arts("バーチャルアイドル・星街すいせい", "*", 20)),
    h.SUISEI.holomem("hSD17-003", "B", "debut", 70).has(h.arts("今日もあなたのそばに -すいせい-", "B", 30)),
    h.SUISEI.holomem("hSD17-004", "B", "debut", 80).has(
        h.collab_effect("ファーストスター", h.if_first_turn_going_second(h.Damage(h.their.one_back(), 20))),
        h.arts("私だけの輝き", "*", 20),
    ),
    h.SUISEI.holomem("hSD17-005", "B", "debut", 100).has(
        h.arts("よーし、レッスン開始だー！", "*", 20, h.Damage(h.their.one_back(), 10)),
    ),
    h.SUISEI.holomem("hSD17-006", "B", "1st", 140).has(
        h.arts("そろそろ始まるよ！", "*", 30),
        h.arts("みんな準備はできてる？", "B*", 50),
    ),
    h.SUISEI.holomem("hSD17-007", "B", "1st", 130).has(
        h.bloom_effect("Message for You -すいせい-", h.Damage(h.their.one_back(), 10), at=("back",)),
        h.arts("バレンタイン……か……", "*", 30),
    ),
    h.SUISEI.holomem("hSD17-008", "B", "1st", 140).has(
        h.gift("明日への歌", h.when(h.downed_in_their_turn(), h.Draw())),
        h.arts("あなたの一番星", "B*", 40, h.Damage(h.their.one_back(), 10)),
    ),
    h.SUISEI.holomem("hSD17-009", "B", "2nd", 170).has(
        h.collab_effect("踊ったもん勝ち！", h.arts_this_turn(h.this, 20)),
        h.arts("キラキラの向こう側へ", "BB*", 110, tokkou=("purple", 30)),
    ),
    h.support("hSD17-010", "ステラ", "Stellar", "event").has(
        h.once_a_turn("ステラ"),
        h.Damage(h.their.one_back(h.NOT_DEBUT), 20),
    ),
)
