"""Start deck hSD10."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD10-001", "輪堂千速", "Rindo Chihaya", "G", 5).has(
        h.skill(
            "エンジン全開！レッツゴー！",
            2,
            h.if_(
                h.happened(h.blooms(h.your.holomem())),
                h.arts_this_turn(h.pick(h.your.holomem(h.tagged("FLOW GLOW"))), 30),
            ),
        ),
        h.sp_skill(
            "向こう側の景色を見に行かない？",
            2,
            h.send_top_cheer(h.your.holomem()),
            h.Choose(h.pick(h.your.holomem(h.tagged("FLOW GLOW")))),
            h.arts_this_turn(h.chosen, h.per(20, h.cheer_on(h.chosen))),
        ),
    ),
    h.holomem(
        "hSD10-002", "輪堂千速", "Rindo Chihaya", "G", "debut", 110, "#DEV_IS #FLOW GLOW", unlimited=True
    ).has(
        h.arts("はじまりんど～～～！", "*", 30),
    ),
    h.holomem("hSD10-003", "輪堂千速", "Rindo Chihaya", "G", "1st", 170, "#DEV_IS #FLOW GLOW").has(
        h.arts("エンジン全開 演じない自然体", "*", 30),
        h.arts("全身全霊 越えてく限界", "G**", 80),
    ),
    h.holomem("hSD10-004", "輪堂千速", "Rindo Chihaya", "G", "1st", 150, "#DEV_IS #FLOW GLOW").has(
        h.gift(
            "300馬力だよ！",
            h.while_(
                h.all_of(h.oshi_is("輪堂千速"), h.exists(h.their.holomem(h.FIRST))),
                h.MayBloom(h.this, (h.SECOND,), "once"),
            ),
        ),
        h.arts(
            "パワフルな運転手だよ！",
            "G*",
            50,
            h.if_(
                h.at_least(3, h.your.holomem(h.tagged("FLOW GLOW"))), h.may(h.send_top_cheer(h.your.back()))
            ),
        ),
    ),
    h.holomem("hSD10-005", "輪堂千速", "Rindo Chihaya", "G", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        h.collab_effect(
            "FLOW GLOWのDJ兼運転手担当",
            h.may(
                h.to_deck(h.pick(h.your.archive(h.HOLOMEM, h.tagged("FLOW GLOW")), up_to=3), "bottom"),
                h.if_(h.exactly(3, h.moved()), h.may(h.send_top_cheer(h.your.holomem()))),
            ),
        ),
        h.arts(
            "行きます！！！！",
            "G",
            20,
            h.if_(
                h.happened(h.blooms(h.your.holomem())),
                h.arts_this_turn(h.pick(h.your.holomem(h.named("輪堂千速"))), 20),
            ),
        ),
    ),
    h.holomem("hSD10-006", "輪堂千速", "Rindo Chihaya", "G", "2nd", 200, "#DEV_IS #FLOW GLOW", baton=2).has(
        h.arts(
            "鼓動の操縦者",
            "G*",
            80,
            h.if_(h.happened(h.blooms(h.your.holomem())), h.Boost(50)),
            tokkou=("white", 50),
        ),
        h.arts(
            "アクセラビートブレイズ",
            "G**",
            140,
            h.when(
                h.downs(victim=h.their.center()),
                h.send_top_cheer(h.your.back(), h.per(1, h.Fact("excess"), every=30)),
            ),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hSD10-007",
        "綺々羅々ヴィヴィ",
        "Kikirara Vivi",
        "P",
        "debut",
        120,
        "#DEV_IS #FLOW GLOW",
        unlimited=True,
    ).has(
        h.arts("ん〜〜〜〜〜ッヴィヴィ〜！", "*", 20),
    ),
    h.holomem("hSD10-008", "綺々羅々ヴィヴィ", "Kikirara Vivi", "P", "1st", 130, "#DEV_IS #FLOW GLOW").has(
        h.collab_effect(
            "FLOW GLOWのメイク担当", h.Look(h.their.hand()), h.if_(h.exists(h.seen(h.SUPPORT)), h.Draw())
        ),
        h.arts("そこに愛はあるんや！", "*", 30),
    ),
    h.holomem(
        "hSD10-009", "綺々羅々ヴィヴィ", "Kikirara Vivi", "P", "2nd", 200, "#DEV_IS #FLOW GLOW", baton=2
    ).has(
        h.collab_effect(
            "美の求道者",
            h.Look(h.your.top("deck", h.Count(h.their.hand()))),
            h.to_hand(h.pick(h.seen())),
            h.to_deck(h.seen(), "shuffled"),
        ),
        h.arts("ヴィジランスヴィーナス", "P*", 80, h.Boost(h.per(10, h.their.hand())), tokkou=("blue", 50)),
    ),
    h.holomem("hSD10-010", "響咲リオナ", "Isaki Riona", "", "spot", 170, "#DEV_IS #FLOW GLOW", baton=0).has(
        h.collab_effect(
            "私の元においで～っ",
            h.may_pay(h.discard(), h.search(h.HOLOMEM, h.Is("with_collab_effect"), h.tagged("FLOW GLOW"))),
        ),
        h.arts(
            "RIONA IN DA HOUSE～!",
            "**",
            50,
            h.if_(h.exists(h.your.holomem(h.tagged("FLOW GLOW"), h.SECOND)), h.Boost(30)),
        ),
    ),
    h.support(
        "hSD10-011",
        "WHAT'S UP!!!!! KEEEEEP GROWING!!!!!",
        "WHAT'S UP!!!!! KEEEEEP GROWING!!!!!",
        "event",
        limited=True,
    ).has(
        h.only_if_all(h.tagged("FLOW GLOW")),
        h.Attach(h.pick(h.your.archive(h.CHEER), 3), h.your.front(), "spread", at_most=2),
    ),
    h.support("hSD10-012", "FLOW GLOW", "FLOW GLOW", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("FLOW GLOW")),
    ),
    h.support("hSD10-013", "ふぐ太郎", "Fugutaro", "tool").has(
        h.while_(h.is_(h.this, h.tagged("FLOW GLOW")), h.ArtsBonus(h.this, 10)),
        h.granted(
            h.tagged("FLOW GLOW"),
            h.while_(
                h.happened(h.uses_arts()),
                h.when(
                    h.Event("step_start", turn="you", step="end"),
                    h.search_to_stage(h.tagged("FLOW GLOW"), h.level("debut", "spot")),
                    h.to_deck(h.pick(h.attached_to(h.this, h.named("ふぐ太郎"))), "bottom"),
                    optional=True,
                ),
            ),
        ),
    ),
)
