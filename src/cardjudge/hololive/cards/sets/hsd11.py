"""Start deck hSD11."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD11-001", "虎金妃笑虎", "Koganei Niko", "Y", 5).has(
        h.skill(
            "虎視眈々",
            2,
            h.send_from_archive(h.your.holomem(h.Except(h.holding(h.CHEER)), h.tagged("FLOW GLOW")), up_to=2),
        ),
        h.sp_skill(
            "ニコたんの名を呼ぶがいいさ！",
            2,
            h.when(
                h.Event("archive", by=(h.your.holomem(h.tagged("FLOW GLOW")),), cards=(h.CHEER,)),
                h.Damage(h.pick(h.their.front()), h.per(30, h.event_cards(h.CHEER))),
            ),
        ),
    ),
    h.holomem(
        "hSD11-002", "虎金妃笑虎", "Koganei Niko", "Y", "debut", 130, "#DEV_IS #FLOW GLOW", unlimited=True
    ).has(
        h.arts("ニコたんが～来たァー！", "*", 20),
    ),
    h.holomem("hSD11-003", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 180, "#DEV_IS #FLOW GLOW", baton=2).has(
        h.arts("にこと出会えたの何かのキセキ", "**", 50),
        h.arts("期待せよ 牙で噛まれちゃうシゲキ", "***", 80),
    ),
    h.holomem("hSD11-004", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 150, "#DEV_IS #FLOW GLOW").has(
        h.bloom_effect(
            "人を笑顔にするためならば",
            h.may_pay(h.archive(h.pick(h.your.cheer(), 2)), h.recover(h.named("虎金妃笑虎"))),
        ),
        h.arts(
            "自分の人生すらも捧げられる",
            "Y*",
            30,
            h.may(h.send_top_cheer(h.your.holomem(h.named("虎金妃笑虎")))),
        ),
    ),
    h.holomem("hSD11-005", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        h.collab_effect(
            "FLOW GLOWのお笑い担当", h.may(h.send_from_archive(h.your.back(h.tagged("FLOW GLOW"))))
        ),
        h.arts("百折不撓", "Y", 30, h.if_(h.at_least(5, h.your.cheer()), h.Boost(20))),
    ),
    h.holomem("hSD11-006", "虎金妃笑虎", "Koganei Niko", "Y", "2nd", 210, "#DEV_IS #FLOW GLOW", baton=2).has(
        h.gift(
            "戯笑の使者",
            h.when(
                h.Event("step_start", turn="you", step="performance"),
                h.may_pay(
                    h.archive(h.pick(h.your.hand(h.HOLOMEM, h.tagged("FLOW GLOW")))),
                    h.send_from_archive(h.your.holomem(h.named("虎金妃笑虎")), h.YELLOW),
                ),
            ),
        ),
        h.arts(
            "虎嘯風生",
            "Y",
            40,
            h.may_pay(h.archive(h.any_number(h.cheer_on(h.this))), h.Boost(h.per(40, h.moved()))),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hSD11-007", "水宮枢", "Mizumiya Su", "B", "debut", 120, "#DEV_IS #FLOW GLOW", unlimited=True
    ).has(
        h.arts("しゅぴしゅわー", "*", 20, h.raise_their_baton_cost(1)),
    ),
    h.holomem("hSD11-008", "水宮枢", "Mizumiya Su", "B", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        h.collab_effect("FLOW GLOWのえらい宣伝担当", h.raise_their_baton_cost(1)),
        h.arts(
            "愛は時間ですよ",
            "*",
            30,
            h.if_(h.at_least(2, h.baton_cost(h.target)), h.send_top_cheer(h.your.back())),
        ),
    ),
    h.holomem("hSD11-009", "水宮枢", "Mizumiya Su", "B", "2nd", 210, "#DEV_IS #FLOW GLOW", baton=2).has(
        h.collab_effect("感情の伝令者", h.raise_their_baton_cost(3)),
        h.arts(
            "スゥイートオブセッション",
            "B*",
            100,
            h.Damage(h.target, h.per(10, h.baton_cost(h.target))),
            tokkou=("purple", 50),
        ),
    ),
)
