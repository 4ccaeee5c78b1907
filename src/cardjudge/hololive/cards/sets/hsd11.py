"""Start deck hSD11."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.NIKO.oshi("hSD11-001", "Y", 5).has(
        h.skill(
            "虎視眈々",
            2,
            h.send_from_archive(h.your.holomem(h.Except(h.holding(h.CHEER)), "#FLOW GLOW"), up_to=2),
        ),
        h.sp_skill(
            "ニコたんの名を呼ぶがいいさ！",
            2,
            h.when(
                h.Event("archive", by=(h.your.holomem("#FLOW GLOW"),), cards=(h.CHEER,)),
                h.Damage(h.their.one_front(), h.per(30, h.event_cards(h.CHEER))),
            ),
        ),
    ),
    h.NIKO.holomem("hSD11-002", "Y", "debut", 130, unlimited=True).has(
        h.arts("ニコたんが～来たァー！", "*", 20),
    ),
    h.NIKO.holomem("hSD11-003", "Y", "1st", 180, baton=2).has(
        h.arts("にこと出会えたの何かのキセキ", "**", 50),
        h.arts("期待せよ 牙で噛まれちゃうシゲキ", "***", 80),
    ),
    h.NIKO.holomem("hSD11-004", "Y", "1st", 150).has(
        h.bloom_effect(
            "人を笑顔にするためならば", h.may_pay(h.archive_stage_cheer(count=2), h.recover("虎金妃笑虎"))
        ),
        h.arts("自分の人生すらも捧げられる", "Y*", 30, h.may(h.send_top_cheer(h.your.holomem("虎金妃笑虎")))),
    ),
    h.NIKO.holomem("hSD11-005", "Y", "1st", 160).has(
        h.collab_effect("FLOW GLOWのお笑い担当", h.may(h.send_from_archive(h.your.back("#FLOW GLOW")))),
        h.arts("百折不撓", "Y", 30, h.boost_if(h.at_least(5, h.your.cheer()), 20)),
    ),
    h.NIKO.holomem("hSD11-006", "Y", "2nd", 210).has(
        h.gift(
            "戯笑の使者",
            h.when(
                h.Event("step_start", turn="you", step="performance"),
                h.may_pay(
                    h.discard(1, h.HOLOMEM, "#FLOW GLOW"),
                    h.send_from_archive(h.your.holomem("虎金妃笑虎"), h.YELLOW),
                ),
            ),
        ),
        h.arts(
            "虎嘯風生",
            "Y",
            40,
            h.may_pay(h.archive(h.any_number(h.cheer_on(h.this))), h.boost_per(40, h.moved())),
            tokkou="red",
        ),
    ),
    h.SU.holomem("hSD11-007", "B", "debut", 120, unlimited=True).has(
        h.arts("しゅぴしゅわー", "*", 20, h.raise_their_baton_cost(1)),
    ),
    h.SU.holomem("hSD11-008", "B", "1st", 160).has(
        h.collab_effect("FLOW GLOWのえらい宣伝担当", h.raise_their_baton_cost(1)),
        h.arts(
            "愛は時間ですよ",
            "*",
            30,
            h.if_(h.at_least(2, h.baton_cost(h.target)), h.send_top_cheer(h.your.back())),
        ),
    ),
    h.SU.holomem("hSD11-009", "B", "2nd", 210).has(
        h.collab_effect("感情の伝令者", h.raise_their_baton_cost(3)),
        h.arts(
            "スゥイートオブセッション",
            "B*",
            100,
            h.Damage(h.target, h.per(10, h.baton_cost(h.target))),
            tokkou="purple",
        ),
    ),
)
