"""Start deck hSD18."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.CALLIOPE.oshi("hSD18-001", "P", 4).has(
        h.skill("ライミング", 2, h.mill(2), h.Draw()),
        h.sp_skill(
            "世界を繋げるラップ",
            2,
            h.if_(
                h.at_least(6, h.your.archive(h.HOLOMEM)), h.arts_this_turn(h.your.holomem("森カリオペ"), 30)
            ),
        ),
    ),
    h.CALLIOPE.holomem("hSD18-002", "P", "debut", 80).has(h.arts("Nice to reap you", "*", 20)),
    h.CALLIOPE.holomem("hSD18-003", "P", "debut", 70).has(h.arts("今日もあなたのそばに -カリオペ-", "P", 30)),
    h.CALLIOPE.holomem("hSD18-004", "P", "debut", 90).has(
        h.collab_effect("みーなさんっ", h.if_first_turn_going_second(h.mill(), h.Draw())),
        h.arts("あたためて貰えますか…？", "*", 20),
    ),
    h.CALLIOPE.holomem("hSD18-005", "P", "debut", 100).has(
        h.collab_effect(
            "死神式ストレッチ", h.if_(h.you_have(h.holding(h.TOOL)), h.Damage(h.their.center(), 10))
        ),
        h.arts("一緒に、どう？", "*", 20),
    ),
    h.CALLIOPE.holomem("hSD18-006", "P", "1st", 140).has(
        h.arts("これから、頑張る。", "*", 30),
        h.arts("負けない。諦めない。", "P*", 50),
    ),
    h.CALLIOPE.holomem("hSD18-007", "P", "1st", 130).has(
        h.gift("ちょっとした特別なプレゼント", h.when(h.downed_in_their_turn(), h.mill())),
        h.arts("手伝ってもらって助かるよ", "*", 30, h.boost_if(h.has_attached(h.TOOL), 10)),
    ),
    h.CALLIOPE.holomem("hSD18-008", "P", "1st", 140).has(
        h.bloom_effect("ロックンロールリッパー", h.mill()),
        h.arts("OK、もう一曲行こう！", "P*", 40, h.if_(h.in_position("center"), h.recover(h.TOOL))),
    ),
    h.CALLIOPE.holomem("hSD18-009", "P", "2nd", 160).has(
        h.collab_effect(
            "ペイルライダー", h.if_(h.at_least(6, h.your.archive(h.HOLOMEM)), h.Damage(h.their.center(), 20))
        ),
        h.arts("刻むぞ冥界のビート", "PP", 90, tokkou=("green", 30)),
    ),
)
