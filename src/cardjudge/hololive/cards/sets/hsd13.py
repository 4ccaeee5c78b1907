"""Start deck hSD13."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD13-001", "エリザベス・ローズ・ブラッドフレイム", "Elizabeth Rose Bloodflame", "R", 5).has(
        h.skill(
            "秩序の先駆者",
            3,
            h.replacing(
                h.Event("damage", h.your.holomem(), by_side="opponent", damage="arts"),
                h.RedirectDamage(h.pick(h.your.holomem(h.BUZZ_OR_SECOND, h.RED))),
            ),
        ),
        h.sp_skill(
            "JUST LIKE THAT",
            3,
            h.Move(h.pick(h.your.archive(h.HOLOMEM, h.tagged("Justice"))), "stage"),
            h.send_from_archive(h.affected, up_to=5),
        ),
    ),
    h.oshi("hSD13-002", "ジジ・ムリン", "Gigi Murin", "Y", 5).has(
        h.skill("Boat Goes Binted", 1, h.Swap(h.their.center(), h.their.collab())),
        h.sp_skill(
            "自由奔放な『追跡者』",
            3,
            h.search_to_stage(h.SECOND, h.named("ジジ・ムリン"), count=2),
            h.send_each_from_archive(h.your.holomem()),
        ),
    ),
    h.holomem(
        "hSD13-003",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "debut",
        140,
        "#EN #Justice #歌",
        baton=2,
        unlimited=True,
    ).has(
        h.arts("オーッホッホッホッ！", "*", 30),
    ),
    h.holomem(
        "hSD13-004",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        170,
        "#EN #Justice #歌",
    ).has(
        h.arts("薔薇は赤い", "*", 40),
        h.arts("私の心の炎は青い", "R***", 140),
    ),
    h.holomem(
        "hSD13-005",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        160,
        "#EN #Justice #歌",
        baton=2,
    ).has(
        h.gift(
            "For Justice! -ERB-",
            h.when(
                h.is_downed(h.your.holomem(h.tagged("Justice")), turn="opponent"),
                h.send_top_cheer(h.this),
                limit="turn_by_name",
            ),
        ),
        h.arts("Lovely to See You, to See You, Lovely～♡", "R*", 50),
    ),
    h.holomem(
        "hSD13-006",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        150,
        "#EN #Justice #歌",
    ).has(
        h.bloom_effect("Bring It On!", h.arts_this_turn(h.pick(h.your.holomem(h.tagged("Justice"))), 20)),
        h.arts("守護るべきもの", "*", 30),
    ),
    h.holomem(
        "hSD13-007",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "2nd",
        180,
        "#EN #Justice #歌",
        baton=3,
    ).has(
        h.gift("猛炎のウォークライ", h.HpBonus(h.this, h.per(10, h.cheer_on(h.this)))),
        h.arts(
            "悪斬りのカデンツァ",
            "R**",
            100,
            h.Boost(h.per(20, h.cheer_on(h.this))),
            h.when(h.downs(), h.send_top_cheer(h.this)),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hSD13-008", "ジジ・ムリン", "Gigi Murin", "Y", "debut", 100, "#EN #Justice", unlimited=True
    ).has(
        h.collab_effect("For Justice! -GG-", h.send_from_archive(h.your.holomem(h.tagged("Justice")))),
        h.arts("GI MURIN!!!!", "*", 20),
    ),
    h.holomem("hSD13-009", "ジジ・ムリン", "Gigi Murin", "Y", "debut", 120, "#EN #Justice").has(
        h.collab_effect(
            "イタズラ増殖！",
            h.if_(h.first_turn_going_second, h.search_to_stage(h.tagged("Justice"), h.FIRST)),
        ),
        h.arts("YIPPEEE", "*", 20),
    ),
    h.holomem("hSD13-010", "ジジ・ムリン", "Gigi Murin", "Y", "1st", 180, "#EN #Justice").has(
        h.arts("周囲の頭痛の種", "Y", 40),
        h.arts("悪戯好きのグレムリン", "Y*", 60),
    ),
    h.holomem("hSD13-011", "ジジ・ムリン", "Gigi Murin", "Y", "1st", 140, "#EN #Justice").has(
        h.bloom_effect(
            "I am Gonathan G.",
            h.may_pay(h.archive(h.pick(h.under(h.this, h.DEBUT))), h.Damage(h.their.collab(), 20)),
        ),
        h.arts("すべての意味を追い求めて", "Y*", 40, h.if_(h.no(h.under(h.this)), h.Boost(20))),
    ),
    h.holomem("hSD13-012", "ジジ・ムリン", "Gigi Murin", "Y", "1st", 170, "#EN #Justice").has(
        h.gift(
            "ご苦労さん！",
            h.replacing(
                h.Event("damage", h.your.back(), by_side="opponent", damage="special", turn="opponent"),
                h.PreventDamage(),
                h.Lasting(h.replacing(h.Event("damage", h.your.back(), damage="special"), h.PreventDamage())),
                cost=h.archive(h.pick(h.under(h.this))),
            ),
        ),
        h.arts("負けるわけにはいかない", "Y*", 60),
    ),
    h.holomem("hSD13-013", "ジジ・ムリン", "Gigi Murin", "Y", "2nd", 210, "#EN #Justice", baton=2).has(
        h.gift(
            "再起のストレングス",
            h.in_main_step(
                h.send_top_cheer(h.this),
                cost=h.archive(h.pick(h.under(h.your.holomem(h.named("ジジ・ムリン"))))),
                limit="turn",
            ),
        ),
        h.arts(
            "殻破りのライオット", "Y***", 90, h.if_(h.no(h.under(h.this)), h.Boost(90)), tokkou=("white", 50)
        ),
    ),
    h.holomem(
        "hSD13-014", "セシリア・イマーグリーン", "Cecilia Immergreen", "", "spot", 160, "#EN #Justice #語学"
    ).has(
        h.gift(
            "正義の旋律",
            h.only_in(
                h.FRONT,
                h.when(
                    h.Event("enter", h.your.holomem(h.tagged("Justice"), h.level("debut", "spot"))),
                    h.Draw(),
                    limit="turn",
                ),
            ),
        ),
        h.arts("紅茶をどうぞ！", "**", 40, h.send_top_cheer(h.your.holomem(h.tagged("Justice")))),
    ),
    h.holomem(
        "hSD13-015", "ラオーラ・パンテーラ", "Raora Panthera", "", "spot", 160, "#EN #Justice #ケモミミ #絵"
    ).has(
        h.collab_effect(
            "正義の諧調",
            h.may_pay(
                h.to_cheer_deck(h.pick(h.your.cheer()), "bottom"), h.send_from_cheer_deck(h.your.holomem())
            ),
        ),
        h.arts(
            "コーヒーをどうぞ！",
            "*",
            30,
            h.if_(
                h.all_of(
                    h.exactly(2, h.your.front(h.tagged("Justice"), h.holding(h.CHEER))),
                    h.at_least(2, h.colors_of(h.cheer_on(h.your.front()))),
                ),
                h.Boost(20),
            ),
        ),
    ),
    h.support("hSD13-016", "Justice", "Justice", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("Justice")),
    ),
    h.support(
        "hSD13-017", "JUSTICE, JUST LIKE THAT!!!!", "JUSTICE, JUST LIKE THAT!!!!", "event", limited=True
    ).has(
        h.only_if_all(h.tagged("Justice")),
        h.Choose(h.pick(h.your.holomem())),
        h.to_hand(h.pick(h.under(h.chosen), up_to=2)),
        h.arts_this_turn(h.chosen, h.per(20, h.moved())),
    ),
    h.support("hSD13-018", "Popo", "Popo", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("ジジ・ムリン"), h.while_(h.no(h.under(h.this)), h.ArtsBonus(h.this, 20))),
    ),
)
