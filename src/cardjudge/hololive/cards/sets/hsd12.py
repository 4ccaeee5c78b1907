"""Start deck hSD12."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD12-001", "シオリ・ノヴェラ", "Shiori Novella", "B", 5).has(
        h.skill("収集家", 1, h.dig(3, h.pick(h.seen(h.SUPPORT)))),
        h.sp_skill(
            "リベリオン", 3, h.Damage(h.pick(h.their.back(h.NOT_DEBUT)), h.per(10, h.your.archive(h.SUPPORT)))
        ),
    ),
    h.oshi("hSD12-002", "古石ビジュー", "Koseki Bijou", "P", 5).has(
        h.skill(
            "Biboo Tax",
            2,
            h.archive(h.all_cards(h.your.top("cheer_deck"), h.their.top("cheer_deck"))),
            h.Draw(h.colors_of(h.moved())),
        ),
        h.sp_skill(
            "古代魔石の輝き",
            2,
            h.Damage(
                h.their.center(),
                h.per(10, h.your.archive(h.either((h.HOLOMEM, h.tagged("Advent")), h.CHEER))),
            ),
        ),
    ),
    h.holomem("hSD12-003", "シオリ・ノヴェラ", "Shiori Novella", "B", "debut", 130, "#EN #Advent").has(
        h.collab_effect(
            "パレ・モンローズのお話をお聞きになったことは？", h.Damage(h.pick(h.their.back()), 10)
        ),
        h.arts("アデュー、親愛なる聞き手様", "*", 20),
    ),
    h.holomem("hSD12-004", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 170, "#EN #Advent").has(
        h.arts("不穏な忠告", "*", 20, h.MayTarget(h.this, h.their.back())),
        h.arts(
            "Just a Humble, Kind Witch",
            "B",
            30,
            h.if_(
                h.at_least(4, h.your.archive(h.SUPPORT)), h.send_top_cheer(h.your.holomem(h.tagged("Advent")))
            ),
        ),
    ),
    h.holomem("hSD12-005", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 160, "#EN #Advent").has(
        h.collab_effect(
            "『異世界への旅立ちと幸せ』", h.send_from_archive(h.your.holomem(h.tagged("Advent")))
        ),
        h.arts("車窓から見える星がとてもきれいよ", "*", 40),
    ),
    h.holomem(
        "hSD12-006", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 250, "#EN #Advent", baton=2, buzz=True
    ).has(
        h.bloom_effect(
            "A Study in Advent",
            h.may_pay(
                h.archive(h.pick(h.your.hand(h.SUPPORT))),
                h.search(h.tagged("Advent"), h.level("debut", "1st")),
            ),
        ),
        h.arts("初歩的なことよ", "B*", 40, h.Damage(h.pick(h.their.holomem()), 20)),
    ),
    h.holomem("hSD12-007", "シオリ・ノヴェラ", "Shiori Novella", "B", "2nd", 200, "#EN #Advent", baton=2).has(
        h.gift(
            "どんな知識が得られるかしら",
            h.when(h.downs(), h.recover(h.SUPPORT, h.Except(h.LIMITED)), limit="turn"),
        ),
        h.arts(
            "私達を見くびらないで貰える？",
            "B**",
            110,
            h.Damage(h.pick(h.their.holomem(h.NOT_DEBUT)), h.per(10, h.your.holomem(h.tagged("Advent")))),
            tokkou=("white", 50),
        ),
    ),
    h.holomem("hSD12-008", "古石ビジュー", "Koseki Bijou", "P", "debut", 110, "#EN #Advent #ベイビー").has(
        h.collab_effect(
            "花売りの少女", h.if_(h.first_turn_going_second, h.Draw(h.Count(h.everyones.cheer())))
        ),
        h.arts("私……この頃よく夢を見るの。", "*", 30),
    ),
    h.holomem("hSD12-009", "古石ビジュー", "Koseki Bijou", "P", "1st", 130, "#EN #Advent #ベイビー").has(
        h.bloom_effect("賑やかな家族", h.dig(3, h.pick(h.seen(h.HOLOMEM, h.tagged("Advent"))))),
        h.arts("とっても感謝してるの", "*", 30),
    ),
    h.holomem("hSD12-010", "古石ビジュー", "Koseki Bijou", "P", "1st", 170, "#EN #Advent #ベイビー").has(
        h.arts("滲んでいく輝き", "*", 30),
        h.arts(
            "Your Princess AWAKENS!",
            "P*",
            50,
            h.may_pay(h.archive_cheer(h.Except(h.PURPLE)), h.recover(h.HOLOMEM)),
        ),
    ),
    h.holomem(
        "hSD12-011", "古石ビジュー", "Koseki Bijou", "P", "2nd", 200, "#EN #Advent #ベイビー", baton=2
    ).has(
        h.bloom_effect(
            "ビブーと遊んでいかない？",
            h.Draw(),
            h.may_pay(h.archive(h.pick(h.your.cheer())), h.arts_this_turn(h.pick(h.your.holomem()), 40)),
        ),
        h.arts(
            "キラキラぜーんぶ受け止めて！",
            "P***",
            110,
            h.ArtsCost(h.this, h.per(-1, h.colors_of(h.everyones.archive(h.CHEER)))),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem(
        "hSD12-012",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "debut",
        140,
        "#EN #Advent #歌 #トリ",
    ).has(
        h.arts(
            "綾なす想いは、儚きブルー",
            "P***",
            80,
            h.while_(h.at_most(3, h.your.life), h.ArtsCost(h.this, -2)),
        ),
    ),
    h.holomem(
        "hSD12-013", "モココ・アビスガード", "Mococo Abyssgard", "R", "debut", 130, "#EN #Advent #ケモミミ"
    ).has(
        h.collab_effect(
            "ハッピー☆パピー -MOCOCO-",
            h.if_(
                h.is_(h.your.holomem(), h.tagged("Advent")),
                h.may_pay(h.to_deck(h.top_card(h.pick(h.your.back(h.DEBUT))), "bottom"), h.Draw(2)),
            ),
        ),
        h.arts("ほんまにほんま～！！", "*", 30),
    ),
    h.holomem(
        "hSD12-014",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "debut",
        100,
        "#EN #Advent #ケモミミ",
        baton=0,
    ).has(
        h.collab_effect(
            "ハッピー☆パピー -FUWAWA-",
            h.if_(
                h.is_(h.your.holomem(), h.tagged("Advent")),
                h.may_pay(
                    h.to_deck(h.top_card(h.pick(h.your.back(h.DEBUT))), "bottom"),
                    h.send_top_cheer(h.your.holomem()),
                ),
            ),
        ),
        h.arts("ほんまにほんまだよ！", "*", 30),
    ),
    h.support(
        "hSD12-015", "脱獄を果たした共犯者たち", "The accomplices who achieved a jailbreak", "event"
    ).has(
        h.once_a_turn(h.named("脱獄を果たした共犯者たち")),
        h.only_if_all(h.tagged("Advent")),
        h.Damage(h.their.center(), 20),
        h.send_from_archive(h.your.holomem()),
    ),
    h.support("hSD12-016", "GEOW", "GEOW", "mascot").has(
        h.HpBonus(h.this, 20),
        h.while_(
            h.is_(h.this, h.FIRST_OR_HIGHER, h.named("古石ビジュー")),
            h.when(
                h.is_attached_from("hand"),
                h.may_pay(h.archive(h.pick(h.your.cheer())), h.send_from_cheer_deck(h.your.holomem())),
            ),
        ),
    ),
)
