"""Start deck hSD17."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD17-001", "星街すいせい", "Hoshimachi Suisei", "B", 4).has(
        h.skill("張り切ってがんばろーー!!!", 3, h.send_top_cheer(h.your.holomem())),
        h.sp_skill(
            "流れ星", 2, h.if_(h.center_is(h.named("星街すいせい")), h.Damage(h.pick(h.their.back()), 50))
        ),
    ),
    h.holomem("hSD17-002", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 80, "#JP #0期生 #歌").has(
        h.arts("バーチャルアイドル・星街すいせい", "*", 20),
    ),
    h.holomem("hSD17-003", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 70, "#JP #0期生 #歌").has(
        h.arts("今日もあなたのそばに -すいせい-", "B", 30),
    ),
    h.holomem("hSD17-004", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 80, "#JP #0期生 #歌").has(
        h.collab_effect(
            "ファーストスター", h.if_(h.first_turn_going_second, h.Damage(h.pick(h.their.back()), 20))
        ),
        h.arts("私だけの輝き", "*", 20),
    ),
    h.holomem("hSD17-005", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 100, "#JP #0期生 #歌").has(
        h.arts("よーし、レッスン開始だー！", "*", 20, h.Damage(h.pick(h.their.back()), 10)),
    ),
    h.holomem("hSD17-006", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 140, "#JP #0期生 #歌").has(
        h.arts("そろそろ始まるよ！", "*", 30),
        h.arts("みんな準備はできてる？", "B*", 50),
    ),
    h.holomem("hSD17-007", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 130, "#JP #0期生 #歌").has(
        h.bloom_effect("Message for You -すいせい-", h.Damage(h.pick(h.their.back()), 10), at=("back",)),
        h.arts("バレンタイン……か……", "*", 30),
    ),
    h.holomem("hSD17-008", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 140, "#JP #0期生 #歌").has(
        h.gift("明日への歌", h.when(h.is_downed(turn="opponent"), h.Draw())),
        h.arts("あなたの一番星", "B*", 40, h.Damage(h.pick(h.their.back()), 10)),
    ),
    h.holomem(
        "hSD17-009", "星街すいせい", "Hoshimachi Suisei", "B", "2nd", 170, "#JP #0期生 #歌", baton=2
    ).has(
        h.collab_effect("踊ったもん勝ち！", h.arts_this_turn(h.this, 20)),
        h.arts("キラキラの向こう側へ", "BB*", 110, tokkou=("purple", 30)),
    ),
    h.support("hSD17-010", "ステラ", "Stellar", "event").has(
        h.once_a_turn(h.named("ステラ")),
        h.Damage(h.pick(h.their.back(h.NOT_DEBUT)), 20),
    ),
)
