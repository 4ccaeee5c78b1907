"""Start deck hSD12."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.SHIORI.oshi("hSD12-001", "B", 5).has(
        h.skill("収集家", 1, h.dig_for(3, h.SUPPORT)),
        h.sp_skill(
            "リベリオン", 3, h.Damage(h.their.one_back(h.NOT_DEBUT), h.per(10, h.your.archive(h.SUPPORT)))
        ),
    ),
    h.BIJOU.oshi("hSD12-002", "P", 5).has(
        h.skill(
            "Biboo Tax",
            2,
            h.archive(h.all_cards(h.your.top("cheer_deck"), h.their.top("cheer_deck"))),
            h.Draw(h.colors_of(h.moved())),
        ),
        h.sp_skill(
            "古代魔石の輝き",
            2,
            h.Damage(h.their.center(), h.per(10, h.your.archive(h.either((h.HOLOMEM, "#Advent"), h.CHEER)))),
        ),
    ),
    h.SHIORI.holomem("hSD12-003", "B", "debut", 130).has(
        h.collab_effect("パレ・モンローズのお話をお聞きになったことは？", h.Damage(h.their.one_back(), 10)),
        h.arts("アデュー、親愛なる聞き手様", "*", 20),
    ),
    h.SHIORI.holomem("hSD12-004", "B", "1st", 170).has(
        h.arts("不穏な忠告", "*", 20, h.MayTarget(h.this, h.their.back())),
        h.arts(
            "Just a Humble, Kind Witch",
            "B",
            30,
            h.if_(h.at_least(4, h.your.archive(h.SUPPORT)), h.send_top_cheer(h.your.holomem("#Advent"))),
        ),
    ),
    h.SHIORI.holomem("hSD12-005", "B", "1st", 160).has(
        h.collab_effect("『異世界への旅立ちと幸せ』", h.send_from_archive(h.your.holomem("#Advent"))),
        h.arts("車窓から見える星がとてもきれいよ", "*", 40),
    ),
    h.SHIORI.holomem("hSD12-006", "B", "1st", 250, buzz=True).has(
        h.bloom_effect(
            "A Study in Advent",
            h.may_pay(h.discard(1, h.SUPPORT), h.search("#Advent", h.level("debut", "1st"))),
        ),
        h.arts("初歩的なことよ", "B*", 40, h.Damage(h.their.one(), 20)),
    ),
    h.SHIORI.holomem("hSD12-007", "B", "2nd", 200).has(
        h.gift(
            "どんな知識が得られるかしら",
            h.when(h.downs(), h.recover(h.SUPPORT, h.Except(h.LIMITED)), limit="turn"),
        ),
        h.arts(
            "私達を見くびらないで貰える？",
            "B**",
            110,
            h.Damage(h.their.one(h.NOT_DEBUT), h.per(10, h.your.holomem("#Advent"))),
            tokkou="white",
        ),
    ),
    h.BIJOU.holomem("hSD12-008", "P", "debut", 110).has(
        h.collab_effect("花売りの少女", h.if_first_turn_going_second(h.Draw(h.Count(h.everyones.cheer())))),
        h.arts("私……この頃よく夢を見るの。", "*", 30),
    ),
    h.BIJOU.holomem("hSD12-009", "P", "1st", 130).has(
        h.bloom_effect("賑やかな家族", h.dig_for(3, h.HOLOMEM, "#Advent")),
        h.arts("とっても感謝してるの", "*", 30),
    ),
    h.BIJOU.holomem("hSD12-010", "P", "1st", 170).has(
        h.arts("滲んでいく輝き", "*", 30),
        h.arts(
            "Your Princess AWAKENS!",
            "P*",
            50,
            h.may_pay(h.archive_cheer(h.Except(h.PURPLE)), h.recover(h.HOLOMEM)),
        ),
    ),
    h.BIJOU.holomem("hSD12-011", "P", "2nd", 200).has(
        h.bloom_effect(
            "ビブーと遊んでいかない？",
            h.Draw(),
            h.may_pay(h.archive_stage_cheer(), h.arts_this_turn(h.your.one(), 40)),
        ),
        h.arts(
            "キラキラぜーんぶ受け止めて！",
            "P***",
            110,
            h.ArtsCost(h.this, h.per(-1, h.colors_of(h.everyones.archive(h.CHEER)))),
            tokkou="yellow",
        ),
    ),
    h.NERISSA.holomem("hSD12-012", "P", "debut", 140).has(
        h.arts(
            "綾なす想いは、儚きブルー",
            "P***",
            80,
            h.while_(h.at_most(3, h.your.life), h.ArtsCost(h.this, -2)),
        ),
    ),
    h.MOCOCO.holomem("hSD12-013", "R", "debut", 130).has(
        h.collab_effect(
            "ハッピー☆パピー -MOCOCO-",
            h.if_(
                h.is_(h.your.holomem(), "#Advent"),
                h.may_pay(h.to_deck(h.top_card(h.your.one_back(h.DEBUT)), "bottom"), h.Draw(2)),
            ),
        ),
        h.arts("ほんまにほんま～！！", "*", 30),
    ),
    h.FUWAWA.holomem("hSD12-014", "B", "debut", 100, baton=0).has(
        h.collab_effect(
            "ハッピー☆パピー -FUWAWA-",
            h.if_(
                h.is_(h.your.holomem(), "#Advent"),
                h.may_pay(
                    h.to_deck(h.top_card(h.your.one_back(h.DEBUT)), "bottom"),
                    h.send_top_cheer(h.your.holomem()),
                ),
            ),
        ),
        h.arts("ほんまにほんまだよ！", "*", 30),
    ),
    h.support(
        "hSD12-015", "脱獄を果たした共犯者たち", "The accomplices who achieved a jailbreak", "event"
    ).has(
        h.once_a_turn("脱獄を果たした共犯者たち"),
        h.only_if_all("#Advent"),
        h.Damage(h.their.center(), 20),
        h.send_from_archive(h.your.holomem()),
    ),
    h.support("hSD12-016", "GEOW", "GEOW", "mascot").has(
        h.hp_plus(20),
        h.while_(
            h.is_(h.this, h.FIRST_OR_HIGHER, "古石ビジュー"),
            h.when(
                h.is_attached_from("hand"),
                h.may_pay(h.archive_stage_cheer(), h.send_from_cheer_deck(h.your.holomem())),
            ),
        ),
    ),
)
