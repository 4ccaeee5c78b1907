"""Start deck hSD10."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.CHIHAYA.oshi("hSD10-001", "G", 5).has(
        h.skill(
            "エンジン全開！レッツゴー！",
            2,
            h.if_(h.happened(h.blooms(h.your.holomem())), h.arts_this_turn(h.your.one("#FLOW GLOW"), 30)),
        ),
        h.sp_skill(
            "向こう側の景色を見に行かない？",
            2,
            h.send_top_cheer(h.your.holomem()),
            h.Choose(h.your.one("#FLOW GLOW")),
            h.arts_this_turn(h.chosen, h.per(20, h.cheer_on(h.chosen))),
        ),
    ),
    h.CHIHAYA.holomem("hSD10-002", "G", "debut", 110, unlimited=True).has(
        h.arts("はじまりんど～～～！", "*", 30),
    ),
    h.CHIHAYA.holomem("hSD10-003", "G", "1st", 170).has(
        h.arts("エンジン全開 演じない自然体", "*", 30),
        h.arts("全身全霊 越えてく限界", "G**", 80),
    ),
    h.CHIHAYA.holomem("hSD10-004", "G", "1st", 150).has(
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
            h.if_(h.you_have("#FLOW GLOW", count=3), h.may(h.send_top_cheer(h.your.back()))),
        ),
    ),
    h.CHIHAYA.holomem("hSD10-005", "G", "1st", 160).has(
        h.collab_effect(
            "FLOW GLOWのDJ兼運転手担当",
            h.may(
                h.to_deck(h.pick(h.your.archive(h.HOLOMEM, "#FLOW GLOW"), up_to=3), "bottom"),
                h.if_(h.exactly(3, h.moved()), h.may(h.send_top_cheer(h.your.holomem()))),
            ),
        ),
        h.arts(
            "行きます！！！！",
            "G",
            20,
            h.if_(h.happened(h.blooms(h.your.holomem())), h.arts_this_turn(h.your.one("輪堂千速"), 20)),
        ),
    ),
    h.CHIHAYA.holomem("hSD10-006", "G", "2nd", 200).has(
        h.arts(
            "鼓動の操縦者", "G*", 80, h.boost_if(h.happened(h.blooms(h.your.holomem())), 50), tokkou="white"
        ),
        h.arts(
            "アクセラビートブレイズ",
            "G**",
            140,
            h.when(
                h.downs(victim=h.their.center()),
                h.send_top_cheer(h.your.back(), h.per(1, h.Fact("excess"), every=30)),
            ),
            tokkou="white",
        ),
    ),
    h.VIVI.holomem("hSD10-007", "P", "debut", 120, unlimited=True).has(
        h.arts("ん〜〜〜〜〜ッヴィヴィ〜！", "*", 20),
    ),
    h.VIVI.holomem("hSD10-008", "P", "1st", 130).has(
        h.collab_effect(
            "FLOW GLOWのメイク担当", h.Look(h.their.hand()), h.if_(h.exists(h.seen(h.SUPPORT)), h.Draw())
        ),
        h.arts("そこに愛はあるんや！", "*", 30),
    ),
    h.VIVI.holomem("hSD10-009", "P", "2nd", 200).has(
        h.collab_effect(
            "美の求道者",
            h.Look(h.your.top("deck", h.Count(h.their.hand()))),
            h.to_hand(h.pick(h.seen())),
            h.to_deck(h.seen(), "shuffled"),
        ),
        h.arts("ヴィジランスヴィーナス", "P*", 80, h.boost_per(10, h.their.hand()), tokkou="blue"),
    ),
    h.RIONA.holomem("hSD10-010", "", "spot", 170, baton=0).has(
        h.collab_effect(
            "私の元においで～っ",
            h.may_pay(h.discard(), h.search(h.HOLOMEM, h.Is("with_collab_effect"), "#FLOW GLOW")),
        ),
        h.arts("RIONA IN DA HOUSE～!", "**", 50, h.boost_if(h.you_have("#FLOW GLOW", h.SECOND), 30)),
    ),
    h.support(
        "hSD10-011",
        "WHAT'S UP!!!!! KEEEEEP GROWING!!!!!",
        "WHAT'S UP!!!!! KEEEEEP GROWING!!!!!",
        "event",
        limited=True,
    ).has(
        h.only_if_all("#FLOW GLOW"),
        h.Attach(h.pick(h.your.archive(h.CHEER), 3), h.your.front(), "spread", at_most=2),
    ),
    h.support("hSD10-012", "FLOW GLOW", "FLOW GLOW", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#FLOW GLOW"),
    ),
    h.support("hSD10-013", "ふぐ太郎", "Fugutaro", "tool").has(
        h.while_(h.is_(h.this, "#FLOW GLOW"), h.arts_plus(10)),
        h.granted(
            "#FLOW GLOW",
            h.while_(
                h.happened(h.uses_arts()),
                h.when(
                    h.Event("step_start", turn="you", step="end"),
                    h.search_to_stage("#FLOW GLOW", h.level("debut", "spot")),
                    h.to_deck(h.pick(h.attached_to(h.this, "ふぐ太郎")), "bottom"),
                    optional=True,
                ),
            ),
        ),
    ),
)
