"""Start deck hSD15."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.RADEN.oshi("hSD15-001", "G", 4).has(
        h.skill("ちょっとまつたけ～♪", 2, h.search(h.EVENT, "#きのこ")),
        h.sp_skill(
            "あなたの世界を広げに行こう",
            2,
            h.send_top_cheer(h.your.holomem("儒烏風亭らでん")),
            h.recover(h.EVENT, "#きのこ"),
        ),
    ),
    h.RADEN.holomem("hSD15-002", "G", "debut", 80).has(h.arts("寄ってらっしゃい見てらっしゃい", "*", 20)),
    h.RADEN.holomem("hSD15-003", "G", "debut", 70).has(h.arts("今日もあなたのそばに -らでん-", "G", 30)),
    h.RADEN.holomem("hSD15-004", "G", "debut", 90).has(
        h.collab_effect("一服朝っぱらでん", h.if_first_turn_going_second(h.send_top_cheer(h.your.back()))),
        h.arts("散歩でもいかがですかな？", "*", 20),
    ),
    h.RADEN.holomem("hSD15-005", "G", "debut", 100).has(
        h.gift(
            "体力作り頑張るぞー！！！！！",
            h.when(h.downed_in_their_turn(), h.may(h.pass_cheer(h.your.holomem(h.OTHER)))),
        ),
        h.arts("そろそろ始めちゃいますか", "*", 20),
    ),
    h.RADEN.holomem("hSD15-006", "G", "1st", 140).has(
        h.arts("世界を彩る -らでん-", "G*", 40),
        h.arts("ちょいと一席付き合ってみませんか？", "G**", 60),
    ),
    h.RADEN.holomem("hSD15-007", "G", "1st", 130).has(
        h.collab_effect("旅の前日", h.mill(), h.may(h.Move(h.pick(h.your.archive(h.DEBUT)), "stage"))),
        h.arts("この博物館おもしろそう！", "*", 30),
    ),
    h.RADEN.holomem("hSD15-008", "G", "1st", 140).has(
        h.gift("薄明", h.when(h.downs(), h.Heal(h.this, 20))),
        h.arts("きのこ狩り", "G*", 40, h.boost_if(h.played(h.EVENT, "#きのこ"), 10)),
    ),
    h.RADEN.holomem("hSD15-009", "G", "2nd", 170).has(
        h.bloom_effect("ザ・破天荒", h.arts_this_turn(h.this, 20), at=("center",)),
        h.arts("伝統と革新をあなたに", "G**", 90, tokkou=("blue", 30)),
    ),
    h.support("hSD15-010", "まつたけダンス", "Matsutake Dance", "event", tags="#きのこ").has(
        h.arts_this_turn_or_more(h.your.holomem("儒烏風亭らでん"), 10, 20, h.holding(h.CHEER, count=3)),
    ),
)
