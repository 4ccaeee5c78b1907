"""Start deck hSD13."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.ELIZABETH.oshi("hSD13-001", "R", 5).has(
        h.skill(
            "秩序の先駆者",
            3,
            h.replacing(
                h.Event("damage", h.your.holomem(), by_side="opponent", damage="arts"),
                h.RedirectDamage(h.your.one(h.BUZZ_OR_SECOND, h.RED)),
            ),
        ),
        h.sp_skill(
            "JUST LIKE THAT",
            3,
            h.Move(h.pick(h.your.archive(h.HOLOMEM, "#Justice")), "stage"),
            h.send_from_archive(h.affected, up_to=5),
        ),
    ),
    h.GIGI.oshi("hSD13-002", "Y", 5).has(
        h.skill("Boat Goes Binted", 1, h.Swap(h.their.center(), h.their.collab())),
        h.sp_skill(
            "自由奔放な『追跡者』",
            3,
            h.search_to_stage(h.SECOND, "ジジ・ムリン", count=2),
            h.send_each_from_archive(h.your.holomem()),
        ),
    ),
    h.ELIZABETH.holomem("hSD13-003", "R", "debut", 140, baton=2, unlimited=True).has(
        h.arts("オーッホッホッホッ！", "*", 30),
    ),
    h.ELIZABETH.holomem("hSD13-004", "R", "1st", 170).has(
        h.arts("薔薇は赤い", "*", 40),
        h.arts("私の心の炎は青い", "R***", 140),
    ),
    h.ELIZABETH.holomem("hSD13-005", "R", "1st", 160, baton=2).has(
        h.gift(
            "For Justice! -ERB-",
            h.when(
                h.downed_in_their_turn(h.your.holomem("#Justice")),
                h.send_top_cheer(h.this),
                limit="turn_by_name",
            ),
        ),
        h.arts("Lovely to See You, to See You, Lovely～♡", "R*", 50),
    ),
    h.ELIZABETH.holomem("hSD13-006", "R", "1st", 150).has(
        h.bloom_effect("Bring It On!", h.arts_this_turn(h.your.one("#Justice"), 20)),
        h.arts("守護るべきもの", "*", 30),
    ),
    h.ELIZABETH.holomem("hSD13-007", "R", "2nd", 180, baton=3).has(
        h.gift("猛炎のウォークライ", h.hp_plus(h.per(10, h.cheer_on(h.this)))),
        h.arts(
            "悪斬りのカデンツァ",
            "R**",
            100,
            h.boost_per(20, h.cheer_on(h.this)),
            h.when(h.downs(), h.send_top_cheer(h.this)),
            tokkou="purple",
        ),
    ),
    h.GIGI.holomem("hSD13-008", "Y", "debut", 100, unlimited=True).has(
        h.collab_effect("For Justice! -GG-", h.send_from_archive(h.your.holomem("#Justice"))),
        h.arts("GI MURIN!!!!", "*", 20),
    ),
    h.GIGI.holomem("hSD13-009", "Y", "debut", 120).has(
        h.collab_effect(
            "イタズラ増殖！", h.if_first_turn_going_second(h.search_to_stage("#Justice", h.FIRST))
        ),
        h.arts("YIPPEEE", "*", 20),
    ),
    h.GIGI.holomem("hSD13-010", "Y", "1st", 180).has(
        h.arts("周囲の頭痛の種", "Y", 40),
        h.arts("悪戯好きのグレムリン", "Y*", 60),
    ),
    h.GIGI.holomem("hSD13-011", "Y", "1st", 140).has(
        h.bloom_effect(
            "I am Gonathan G.",
            h.may_pay(h.archive(h.pick(h.under(h.this, h.DEBUT))), h.Damage(h.their.collab(), 20)),
        ),
        h.arts("すべての意味を追い求めて", "Y*", 40, h.boost_if(h.no(h.under(h.this)), 20)),
    ),
    h.GIGI.holomem("hSD13-012", "Y", "1st", 170).has(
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
    h.GIGI.holomem("hSD13-013", "Y", "2nd", 210).has(
        h.gift(
            "再起のストレングス",
            h.in_main_step(
                h.send_top_cheer(h.this),
                cost=h.archive(h.pick(h.under(h.your.holomem("ジジ・ムリン")))),
                limit="turn",
            ),
        ),
        h.arts("殻破りのライオット", "Y***", 90, h.boost_if(h.no(h.under(h.this)), 90), tokkou="white"),
    ),
    h.CECILIA.holomem("hSD13-014", "", "spot", 160).has(
        h.gift(
            "正義の旋律",
            h.when(
                h.Event("enter", h.your.holomem("#Justice", h.level("debut", "spot"))), h.Draw(), limit="turn"
            ),
            at=h.FRONT,
        ),
        h.arts("紅茶をどうぞ！", "**", 40, h.send_top_cheer(h.your.holomem("#Justice"))),
    ),
    h.RAORA.holomem("hSD13-015", "", "spot", 160).has(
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
            h.boost_if(
                h.all_of(
                    h.exactly(2, h.your.front("#Justice", h.holding(h.CHEER))),
                    h.at_least(2, h.colors_of(h.cheer_on(h.your.front()))),
                ),
                20,
            ),
        ),
    ),
    h.support("hSD13-016", "Justice", "Justice", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#Justice"),
    ),
    h.support(
        "hSD13-017", "JUSTICE, JUST LIKE THAT!!!!", "JUSTICE, JUST LIKE THAT!!!!", "event", limited=True
    ).has(
        h.only_if_all("#Justice"),
        h.Choose(h.your.one()),
        h.to_hand(h.pick(h.under(h.chosen), up_to=2)),
        h.arts_this_turn(h.chosen, h.per(20, h.moved())),
    ),
    h.support("hSD13-018", "Popo", "Popo", "mascot").has(
        h.hp_plus(20),
        h.granted("ジジ・ムリン", h.while_(h.no(h.under(h.this)), h.arts_plus(20))),
    ),
)
