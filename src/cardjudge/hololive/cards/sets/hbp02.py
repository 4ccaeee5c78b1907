"""Booster pack hBP02."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hBP02-001", "白上フブキ", "Shirakami Fubuki", "W", 5).has(
        h.skill("マスコット創造", 2, h.search(h.MASCOT)),
        h.sp_skill(
            "フブキングダム",
            2,
            h.when(
                h.downs(h.your.holomem(h.WHITE)),
                h.may_roll(h.if_(h.odd, h.LoseLife()), count=h.per(1, h.your.attached(h.MASCOT), every=2)),
            ),
        ),
    ),
    h.oshi("hBP02-002", "パヴォリア・レイネ", "Pavolia Reine", "G", 5).has(
        h.skill(
            "HALU",
            2,
            h.by_paying(h.archive(h.pick(h.your.cheer(h.GREEN))), h.send_from_cheer_deck(h.your.holomem())),
        ),
        h.sp_skill(
            "極彩色の宴",
            2,
            h.ForEach(
                h.your.holomem(h.tagged("ID2期生")),
                (h.arts_this_turn(h.chosen, h.per(20, h.colors_of(h.cheer_on(h.chosen)))),),
            ),
        ),
    ),
    h.oshi("hBP02-003", "宝鐘マリン", "Houshou Marine", "R", 5).has(
        h.skill(
            "Ahoy!", 3, h.Bloom(h.your.holomem(h.BLOOMED, h.tagged("3期生")), h.your.hand(h.HOLOMEM), "once")
        ),
        h.sp_skill(
            "出航～！",
            2,
            h.Damage(h.pick(h.their.front()), h.per(50, h.under(h.your.center(h.named("宝鐘マリン"))))),
        ),
    ),
    h.oshi("hBP02-004", "沙花叉クロヱ", "Sakamata Chloe", "B", 6).has(
        h.skill(
            "ぽえぽえぽえ～",
            1,
            h.usable_if(
                h.center_is(h.named("沙花叉クロヱ")),
                h.Look(h.your.top("deck", 3)),
                h.one_of(h.archive(h.seen()), h.to_deck(h.seen(), "top")),
            ),
        ),
        h.sp_skill(
            "人生リセットボタン",
            3,
            h.to_deck(h.all_cards(h.your.hand(), h.your.archive(h.HOLOMEM)), "shuffled"),
            h.Draw(h.Count(h.Those("moved", origin="hand"))),
        ),
    ),
    h.oshi("hBP02-005", "紫咲シオン", "Murasaki Shion", "P", 5).has(
        h.skill(
            "ねえ゛え゛え゛え゛え゛え゛え゛",
            1,
            h.replacing(
                h.Event("roll", side="you", by=(h.your.holomem(h.named("紫咲シオン")),)), h.Reroll(one=True)
            ),
        ),
        h.sp_skill(
            "シオンのすごい魔法",
            2,
            h.when(
                h.uses_arts(h.your.center(h.PURPLE)),
                h.Damage(h.their.center(), h.per(50, h.cheer_on(h.their.center()))),
            ),
        ),
    ),
    h.oshi("hBP02-006", "クレイジー・オリー", "Kureiji Ollie", "P", 5).has(
        h.skill("ゾンビ戦術", 2, h.Bloom(h.your.holomem(h.tagged("ID2期生")), h.your.archive(h.HOLOMEM))),
        h.sp_skill(
            "蘇るオリー",
            2,
            h.Draw(4),
            h.discard(2),
            h.may(h.Bloom(h.your.holomem(), h.your.archive(h.HOLOMEM))),
        ),
    ),
    h.oshi("hBP02-007", "森カリオペ", "Mori Calliope", "P", 5).has(
        h.skill("サンプリング", 2, h.by_paying(h.discard(2), h.recover(h.HOLOMEM, h.tagged("EN"), count=2))),
        h.sp_skill(
            "死神ラップ",
            2,
            h.usable_if(
                h.center_is(h.named("森カリオペ")),
                h.Choose(h.pick(h.your.holomem(h.named("森カリオペ")))),
                h.Lasting(h.when(h.uses_arts(h.chosen), h.ArtsAgain(), limit="turn")),
            ),
        ),
    ),
    h.holomem(
        "hBP02-008",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        100,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        unlimited=True,
    ).has(
        h.arts("こんこんきーつね！", "*", 30),
    ),
    h.holomem(
        "hBP02-009",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        80,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        h.gift(
            "おはこんきーつね！", h.only_in("collab", h.ArtsBonus(h.your.holomem(h.holding(h.MASCOT)), 10))
        ),
        h.arts("おつこーんでしたー", "W", 20),
    ),
    h.holomem(
        "hBP02-010", "白上フブキ", "Shirakami Fubuki", "W", "1st", 150, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        h.arts("キンモクセイの花フブキ", "W", 40),
        h.arts("Thank You Friends♥", "W*", 60),
    ),
    h.holomem(
        "hBP02-011", "白上フブキ", "Shirakami Fubuki", "W", "1st", 120, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        h.bloom_effect("白上から目をそらしちゃ", h.search(h.tagged("白上'sキャラクター"))),
        h.arts("ダメですよっ！", "*", 40),
    ),
    h.holomem(
        "hBP02-012", "白上フブキ", "Shirakami Fubuki", "W", "1st", 100, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        h.bloom_effect(
            "ちょっと動かしますね", h.may(h.Attach(h.pick(h.your.attached(h.MASCOT)), h.your.holomem()))
        ),
        h.arts("力をかしてくださいね", "W*", 50, h.arts_this_turn(h.your.front(h.holding(h.MASCOT)), 20)),
    ),
    h.holomem(
        "hBP02-013",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "2nd",
        180,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        baton=2,
    ).has(
        h.gift("みんなと一緒！", h.AttachLimit(h.this, "mascot", 2)),
        h.arts(
            "マスコットたちの饗宴",
            "WW*",
            80,
            h.Boost(h.per(20, h.your.attached(h.MASCOT))),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP02-014", "白銀ノエル", "Shirogane Noel", "W", "debut", 130, "#JP #3期生 #お酒", unlimited=True
    ).has(
        h.arts("こんまっする～！", "*", 20),
    ),
    h.holomem("hBP02-015", "白銀ノエル", "Shirogane Noel", "W", "1st", 180, "#JP #3期生 #お酒", baton=2).has(
        h.arts("おはまっする～！", "*", 30),
        h.arts("おつまっする～", "W*", 60),
    ),
    h.holomem("hBP02-016", "白銀ノエル", "Shirogane Noel", "W", "1st", 130, "#JP #3期生 #お酒").has(
        h.bloom_effect(
            "ノエちゃんの勇姿……",
            h.if_(h.from_debut, h.search(h.tagged("3期生"), h.level("debut", "1st", "spot"))),
        ),
        h.arts("目に焼き付けるんだゾ♡", "**", 30),
    ),
    h.holomem(
        "hBP02-017", "白銀ノエル", "Shirogane Noel", "W", "1st", 260, "#JP #3期生 #お酒", baton=2, buzz=True
    ).has(
        h.arts("ゆるふわ脳筋女騎士", "**", 50),
        h.arts(
            "3期生ぱわー",
            "W**",
            60,
            h.if_(
                h.in_position("collab"),
                h.Boost(h.per(20, h.your.holomem(h.OTHER, h.tagged("3期生")), at_most=4)),
            ),
        ),
    ),
    h.holomem(
        "hBP02-018",
        "パヴォリア・レイネ",
        "Pavolia Reine",
        "G",
        "debut",
        100,
        "#ID #ID2期生 #トリ #絵",
        unlimited=True,
    ).has(
        h.arts("ペルハティアン！", "*", 30),
    ),
    h.holomem(
        "hBP02-019", "パヴォリア・レイネ", "Pavolia Reine", "G", "debut", 60, "#ID #ID2期生 #トリ #絵"
    ).has(
        h.collab_effect("友達をHALUにさせる方法", h.may(h.send_from_archive(h.your.holomem()))),
        h.arts("Very Easy!", "*", 20),
    ),
    h.holomem(
        "hBP02-020", "パヴォリア・レイネ", "Pavolia Reine", "G", "1st", 160, "#ID #ID2期生 #トリ #絵"
    ).has(
        h.arts("Royal Halu Sleepover", "G*", 50),
    ),
    h.holomem(
        "hBP02-021", "パヴォリア・レイネ", "Pavolia Reine", "G", "1st", 120, "#ID #ID2期生 #トリ #絵"
    ).has(
        h.bloom_effect(
            "心を込めて歌って、踊ります。",
            h.Heal(h.pick(h.your.holomem()), h.per(10, h.colors_of(h.your.cheer()))),
        ),
        h.arts("だから見ててね！大好き！", "*", 20, h.may(h.send_from_archive(h.your.holomem()))),
    ),
    h.holomem(
        "hBP02-022", "パヴォリア・レイネ", "Pavolia Reine", "G", "1st", 130, "#ID #ID2期生 #トリ #絵"
    ).has(
        h.bloom_effect("What AreYou Waiting For?", h.search(h.named("Tatang"))),
        h.arts("Spicy Night", "G*", 40, h.if_(h.at_least(2, h.colors_of(h.your.cheer())), h.Boost(20))),
    ),
    h.holomem(
        "hBP02-023", "パヴォリア・レイネ", "Pavolia Reine", "G", "2nd", 190, "#ID #ID2期生 #トリ #絵", baton=2
    ).has(
        h.bloom_effect("Kanjeng", h.send_from_cheer_deck(h.your.holomem())),
        h.arts(
            "孔雀の舞", "G***", 100, h.Boost(h.per(20, h.colors_of(h.your.cheer()))), tokkou=("white", 50)
        ),
    ),
    h.holomem(
        "hBP02-024",
        "大神ミオ",
        "Ookami Mio",
        "G",
        "debut",
        90,
        "#JP #ゲーマーズ #ケモミミ #料理",
        baton=2,
        unlimited=True,
    ).has(
        h.arts(
            "うちうち、うちだよ～大神ミオだよ～", "*", 10, h.may(h.move_cheer(h.your.holomem(h.tagged("JP"))))
        ),
    ),
    h.holomem("hBP02-025", "大神ミオ", "Ookami Mio", "G", "1st", 160, "#JP #ゲーマーズ #ケモミミ #料理").has(
        h.arts("おはみぉーん", "*", 30),
        h.arts("おつみぉーん", "G*", 50),
    ),
    h.holomem("hBP02-026", "大神ミオ", "Ookami Mio", "G", "1st", 100, "#JP #ゲーマーズ #ケモミミ #料理").has(
        h.bloom_effect(
            "アイドルとして成長した姿",
            h.send_from_cheer_deck(h.your.holomem(), h.same_color(h.your.holomem(h.tagged("ゲーマーズ")))),
        ),
        h.arts("今年も見守っててね！", "*", 20),
    ),
    h.holomem(
        "hBP02-027",
        "大神ミオ",
        "Ookami Mio",
        "G",
        "1st",
        240,
        "#JP #ゲーマーズ #ケモミミ #料理",
        baton=2,
        buzz=True,
    ).has(
        h.arts(
            "タロットの導き",
            "G*",
            60,
            h.may_pay(
                h.mill(),
                h.if_(h.is_(h.moved(), h.HOLOMEM), h.Boost(20)),
                h.if_(h.is_(h.moved(), h.SUPPORT), h.Boost(50)),
            ),
        ),
    ),
    h.holomem(
        "hBP02-028", "宝鐘マリン", "Houshou Marine", "R", "debut", 100, "#JP #3期生 #絵 #海", unlimited=True
    ).has(
        h.arts("宝鐘海賊団船長の宝鐘マリンですぅー！", "*", 30),
    ),
    h.holomem("hBP02-029", "宝鐘マリン", "Houshou Marine", "R", "debut", 70, "#JP #3期生 #絵 #海 #お酒").has(
        h.collab_effect("マリンと宅飲み", h.Damage(h.their.collab(), 20)),
        h.arts("マリン“船長”だろぉぉん！？", "R*", 30),
    ),
    h.holomem("hBP02-030", "宝鐘マリン", "Houshou Marine", "R", "1st", 160, "#JP #3期生 #絵 #海").has(
        h.arts("船長、何されちゃうのかな？", "R", 40),
        h.arts("もう、どスケベ♥", "R*", 60),
    ),
    h.holomem("hBP02-031", "宝鐘マリン", "Houshou Marine", "R", "1st", 130, "#JP #3期生 #絵 #海").has(
        h.bloom_effect("キミたちの声が船長の支えです！", h.Damage(h.their.collab(), 20)),
        h.arts("いっしょに出航しましょう！（健全）", "*", 30),
    ),
    h.holomem("hBP02-032", "宝鐘マリン", "Houshou Marine", "R", "1st", 130, "#JP #3期生 #絵 #海").has(
        h.bloom_effect("宝鐘の海賊団", h.search(h.named("宝鐘マリン")), limit="turn_by_name"),
        h.arts("ヨーソロー", "**", 50),
    ),
    h.holomem(
        "hBP02-033", "宝鐘マリン", "Houshou Marine", "R", "2nd", 200, "#JP #3期生 #絵 #海", baton=2
    ).has(
        h.bloom_effect(
            "ゴシッククィーン",
            h.may(h.recover(h.HOLOMEM)),
            h.if_(h.at_least(3, h.under(h.this)), h.Damage(h.pick(h.their.front()), 50)),
        ),
        h.arts(
            "キミたち～？　船長、かわいい？",
            "R**",
            80,
            h.Boost(h.per(20, h.under(h.this))),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP02-034",
        "百鬼あやめ",
        "Nakiri Ayame",
        "R",
        "1st",
        250,
        "#JP #2期生 #シューター",
        baton=2,
        buzz=True,
    ).has(
        h.arts("余は草", "R*", 50),
        h.arts(
            "オーガニックショット",
            "R**",
            80,
            h.if_(h.has_attached(h.kind("tool", "mascot")), h.Damage(h.pick(h.their.front()), 30)),
        ),
    ),
    h.holomem(
        "hBP02-035",
        "沙花叉クロヱ",
        "Sakamata Chloe",
        "B",
        "debut",
        110,
        "#JP #秘密結社holoX #海",
        unlimited=True,
    ).has(
        h.arts("ばっくばっくばく～ん", "*", 30),
    ),
    h.holomem("hBP02-036", "沙花叉クロヱ", "Sakamata Chloe", "B", "debut", 60, "#JP #秘密結社holoX #海").has(
        h.collab_effect("掃除屋でインターン", h.dig(3, h.pick(h.seen(h.tagged("秘密結社holoX"), h.SECOND)))),
        h.arts("吐いて捨てるような現実を！", "*", 20),
    ),
    h.holomem("hBP02-037", "沙花叉クロヱ", "Sakamata Chloe", "B", "1st", 160, "#JP #秘密結社holoX #海").has(
        h.arts("ふたりじめビーチ", "B*", 60),
    ),
    h.holomem("hBP02-038", "沙花叉クロヱ", "Sakamata Chloe", "B", "1st", 110, "#JP #秘密結社holoX #海").has(
        h.bloom_effect(
            "君の心をばっくばっくばく～んしちゃうぞ♡", h.send_one_of_top_cheer(3, h.your.holomem())
        ),
        h.arts("（ここ喜ぶ所です）", "*", 30),
    ),
    h.holomem("hBP02-039", "沙花叉クロヱ", "Sakamata Chloe", "B", "1st", 130, "#JP #秘密結社holoX #海").has(
        h.gift(
            "ぷいぷいぷい～",
            h.replacing(
                h.Event("archive", by=(h.this,), ability="ホロックスロット", cards=(h.SUPPORT,)),
                h.to_hand(h.event_cards()),
                limit="turn",
                optional=True,
            ),
        ),
        h.arts(
            "ホロックスロット",
            "B*",
            20,
            h.may_pay(
                h.Look(h.your.top("deck", 3), reveal=True),
                h.Boost(h.per(20, h.seen(h.HOLOMEM))),
                h.archive(h.seen()),
            ),
        ),
    ),
    h.holomem(
        "hBP02-040", "沙花叉クロヱ", "Sakamata Chloe", "B", "2nd", 190, "#JP #秘密結社holoX #海", baton=2
    ).has(
        h.gift(
            "最高に激アツ～",
            h.when(
                h.Event("reveal", by=(h.this,), ability="ホロックスロット"),
                h.if_(
                    h.all_of(h.exactly(3, h.event_cards(h.HOLOMEM)), h.Alike(h.event_cards(), "level")),
                    h.LoseLife(),
                ),
                limit="turn",
            ),
        ),
        h.arts(
            "ホロックスロット",
            "BB*",
            100,
            h.may_pay(
                h.Look(h.your.top("deck", 3), reveal=True),
                h.Boost(h.per(20, h.seen(h.HOLOMEM))),
                h.archive(h.seen()),
            ),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP02-041",
        "猫又おかゆ",
        "Nekomata Okayu",
        "B",
        "1st",
        230,
        "#JP #ゲーマーズ #ケモミミ #歌",
        baton=2,
        buzz=True,
    ).has(
        h.gift(
            "毒の愛",
            h.only_in(
                "center",
                h.special_damage_bonus(20, h.their.center(), by=(h.your.holomem(h.named("猫又おかゆ")),)),
            ),
        ),
        h.arts(
            "ぽいずん猫",
            "B**",
            50,
            h.may_pay(
                h.archive_cheer(h.BLUE), h.Damage(h.all_holomem(h.their.center(), h.pick(h.their.back())), 20)
            ),
        ),
    ),
    h.holomem(
        "hBP02-042", "紫咲シオン", "Murasaki Shion", "P", "debut", 130, "#JP #2期生", unlimited=True
    ).has(
        h.arts("どうも～", "*", 20),
    ),
    h.holomem("hBP02-043", "紫咲シオン", "Murasaki Shion", "P", "debut", 50, "#JP #2期生").has(
        h.collab_effect(
            "魔法見せてあげる", h.may_roll(h.if_(h.at_least(4, h.pips), h.search(h.tagged("魔法"))))
        ),
        h.arts("一緒に行こう", "P", 30),
    ),
    h.holomem("hBP02-044", "紫咲シオン", "Murasaki Shion", "P", "1st", 170, "#JP #2期生 #ケモミミ").has(
        h.arts("照れくさ", "*", 30),
        h.arts("やだ、もー", "P*", 60),
    ),
    h.holomem("hBP02-045", "紫咲シオン", "Murasaki Shion", "P", "1st", 130, "#JP #2期生").has(
        h.bloom_effect(
            "久しぶりの全体ライブーっ！！", h.dig(3, h.pick(h.seen(h.HOLOMEM, h.color("blue", "purple"))))
        ),
        h.arts("最高にハッピーです！！", "*", 40),
    ),
    h.holomem("hBP02-046", "紫咲シオン", "Murasaki Shion", "P", "1st", 130, "#JP #2期生").has(
        h.bloom_effect("入れ替えの魔法", h.may_pay(h.discard(), h.recover(h.tagged("魔法")))),
        h.arts(
            "チェンジ・ザ・エール",
            "PP",
            30,
            h.may_roll(h.if_(h.at_least(5, h.pips), h.Attach(h.pick(h.their.cheer()), h.their.holomem()))),
        ),
    ),
    h.holomem("hBP02-047", "紫咲シオン", "Murasaki Shion", "P", "2nd", 200, "#JP #2期生", baton=2).has(
        h.bloom_effect(
            "いたずらの魔法",
            h.may_roll(h.if_(h.at_least(4, h.pips), h.Attach(h.pick(h.their.cheer()), h.their.holomem()))),
        ),
        h.arts(
            "ヴァイオレットマジック",
            "PP*",
            80,
            h.Damage(h.their.front(), h.per(20, h.cheer_on(h.their.center()))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP02-048",
        "クレイジー・オリー",
        "Kureiji Ollie",
        "P",
        "debut",
        120,
        "#ID #ID2期生 #語学",
        unlimited=True,
    ).has(
        h.arts("ゾンばんは！", "*", 20),
    ),
    h.holomem("hBP02-049", "クレイジー・オリー", "Kureiji Ollie", "P", "debut", 60, "#ID #ID2期生 #語学").has(
        h.collab_effect("オリーがいつも見てるよ", h.Draw(), h.discard()),
        h.arts("おつクレイジー！", "*", 20),
    ),
    h.holomem("hBP02-050", "クレイジー・オリー", "Kureiji Ollie", "P", "1st", 160, "#ID #ID2期生 #語学").has(
        h.arts("君を大好きな後輩", "*", 20),
        h.arts("きゃ～！先輩ごめ～ん！", "P*", 60),
    ),
    h.holomem("hBP02-051", "クレイジー・オリー", "Kureiji Ollie", "P", "1st", 130, "#ID #ID2期生 #語学").has(
        h.bloom_effect(
            "限界化！！",
            h.may(h.Bloom(h.your.holomem(h.tagged("ID2期生"), h.DEBUT), h.your.archive(h.HOLOMEM))),
            limit="turn_by_name",
        ),
        h.arts("推しを見て叫びまくるぞ！！", "*", 20),
    ),
    h.holomem("hBP02-052", "クレイジー・オリー", "Kureiji Ollie", "P", "1st", 120, "#ID #ID2期生 #語学").has(
        h.bloom_effect("真実一路", h.Draw()),
        h.arts("正義の名の下に、儂は", "**", 40, h.if_(h.has_cheer(h.Except(h.PURPLE)), h.Boost(20))),
    ),
    h.holomem(
        "hBP02-053", "クレイジー・オリー", "Kureiji Ollie", "P", "2nd", 190, "#ID #ID2期生 #語学", baton=2
    ).has(
        h.bloom_effect("蘇りしゾンビ", h.may_pay(h.discard(2), h.arts_this_turn(h.this, 40))),
        h.arts(
            "計算された戦術",
            "P**",
            100,
            h.if_(h.at_least(2, h.your.holomem(h.tagged("ID2期生"), h.SECOND)), h.Boost(40)),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem(
        "hBP02-054", "森カリオペ", "Mori Calliope", "P", "debut", 90, "#EN #Myth #歌", unlimited=True
    ).has(
        h.arts(
            "グリム・リーパーの第一弟子", "*", 30, h.if_(h.exists(h.your.archive(h.HOLOMEM)), h.Boost(10))
        ),
    ),
    h.holomem("hBP02-055", "森カリオペ", "Mori Calliope", "P", "debut", 80, "#EN #Myth #歌").has(
        h.collab_effect(
            "ショータイム",
            h.may_pay(
                h.archive(h.pick(h.your.hand(h.HOLOMEM))),
                h.arts_this_turn(h.pick(h.your.holomem(h.tagged("Myth"))), 20),
            ),
        ),
        h.arts("マイステージ", "PP", 20),
    ),
    h.holomem("hBP02-056", "森カリオペ", "Mori Calliope", "P", "1st", 110, "#EN #Myth #歌").has(
        h.arts('"Cash-Money"', "P", 50),
    ),
    h.holomem("hBP02-057", "森カリオペ", "Mori Calliope", "P", "1st", 130, "#EN #Myth #歌").has(
        h.bloom_effect(
            "みんなで作る最高のfes",
            h.may_pay(h.archive(h.PickCards(h.your.hand(h.HOLOMEM), 2, alike="tag")), h.Draw(2)),
        ),
        h.arts("一緒にブチアガろうぜ！", "P*", 50),
    ),
    h.holomem("hBP02-058", "森カリオペ", "Mori Calliope", "P", "1st", 140, "#EN #Myth #歌").has(
        h.bloom_effect("What's up?", h.may(h.recover(h.named("森カリオペの鎌", "Death-sensei")))),
        h.arts("Dead Beat", "P*", 30, h.if_(h.has_attached(h.kind("tool", "mascot")), h.Boost(30))),
    ),
    h.holomem("hBP02-059", "森カリオペ", "Mori Calliope", "P", "2nd", 200, "#EN #Myth #歌", baton=2).has(
        h.bloom_effect("Soul Voice", h.Move(h.pick(h.your.deck()), "archive", reveal=True)),
        h.arts(
            "Featuring Myth",
            "PP*",
            80,
            h.if_(h.at_least(4, h.your.archive(h.HOLOMEM, h.tagged("Myth"))), h.Boost(40)),
            h.if_(h.at_least(8, h.your.archive(h.HOLOMEM, h.tagged("Myth"))), h.Boost(40)),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem("hBP02-060", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 240, "#JP #2期生 #料理", buzz=True).has(
        h.bloom_effect(
            "誘惑の視線",
            h.may_pay(
                h.Heal(h.pick(h.your.back()), 50),
                h.Damage(h.their.center(), h.per(10, h.Fact("healed"), every=10)),
            ),
        ),
        h.arts("隠しきれない魅力", "P**", 80),
    ),
    h.holomem(
        "hBP02-061", "一伊那尓栖", "Ninomae Ina'nis", "P", "debut", 140, "#EN #Myth #絵 #海", unlimited=True
    ).has(
        h.arts("WAH!", "*", 10),
    ),
    h.holomem("hBP02-062", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 180, "#EN #Myth #絵 #海").has(
        h.arts("君とタコグラム", "PP", 60),
    ),
    h.holomem("hBP02-063", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 140, "#EN #Myth #絵 #海").has(
        h.bloom_effect(
            "みんな「WAH」の準備はいいかー！", h.Heal(h.pick(h.your.holomem(h.tagged("Myth"))), 20)
        ),
        h.arts("楽しんでいこう！！！", "*", 30),
    ),
    h.holomem(
        "hBP02-064", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 250, "#EN #Myth #絵 #海", baton=2, buzz=True
    ).has(
        h.arts(
            "アルカイックスマイル",
            "P*",
            60,
            h.if_(
                h.at_least(5, h.your.archive(h.HOLOMEM, h.tagged("Myth"))),
                h.may(h.pass_cheer(h.your.holomem(h.OTHER))),
            ),
            h.if_(h.at_least(10, h.your.archive(h.HOLOMEM, h.tagged("Myth"))), h.Boost(50)),
        ),
    ),
    h.holomem(
        "hBP02-065",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "debut",
        90,
        "#EN #Advent #歌 #トリ",
        unlimited=True,
    ).has(
        h.arts("Hiya darlings!", "*", 30, h.if_(h.has_cheer(h.RED), h.Boost(10))),
    ),
    h.holomem(
        "hBP02-066",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        150,
        "#EN #Advent #歌 #トリ",
    ).has(
        h.arts("良い響きですね", "*", 30),
        h.arts("アイドルソングというものは", "P*", 60),
    ),
    h.holomem(
        "hBP02-067",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        120,
        "#EN #Advent #歌 #トリ",
    ).has(
        h.bloom_effect("ネリッサとお茶会", h.dig(3, h.pick(h.seen(h.HOLOMEM, h.tagged("歌"))))),
        h.arts("コーヒーよりも紅茶です", "*", 20),
    ),
    h.holomem(
        "hBP02-068",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "2nd",
        210,
        "#EN #Advent #歌 #トリ",
        baton=2,
    ).has(
        h.collab_effect("音の魔人", h.arts_this_turn(h.your.front(h.tagged("歌")), 30)),
        h.arts("歌に宿りし愛情", "P**", 80, tokkou=("yellow", 50)),
    ),
    h.holomem(
        "hBP02-069", "魔法少女みこ", "Magical Girl Miko", "", "spot", 60, "#ホロウィッチ #0期生 #魔法"
    ).has(
        h.collab_effect(
            "みんなの願いを咲かせる祈り！",
            h.may_roll(h.if_(h.odd, h.send_from_cheer_deck(h.your.back(), h.color("red", "blue")))),
        ),
        h.arts("『巫女』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-070", "魔法少女かなた", "Magical Girl Kanata", "", "spot", 60, "#ホロウィッチ #4期生 #魔法"
    ).has(
        h.collab_effect(
            "この手を差し伸べ、つかんで握る！",
            h.may_roll(h.if_(h.odd, h.send_from_cheer_deck(h.your.back(), h.color("white", "green")))),
        ),
        h.arts("『天使』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-071", "魔法少女ルーナ", "Magical Girl Luna", "", "spot", 60, "#ホロウィッチ #4期生 #魔法"
    ).has(
        h.collab_effect(
            "甘～い幸せ、おすそわけ！",
            h.may_roll(h.if_(h.odd, h.send_from_cheer_deck(h.your.back(), h.color("purple", "yellow")))),
        ),
        h.arts("『姫』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-072", "魔法少女シオン", "Magical Girl Shion", "", "spot", 70, "#ホロウィッチ #2期生 #魔法"
    ).has(
        h.collab_effect("眠れる神秘を我が物に！", h.may_roll(h.if_(h.even, h.search(h.EVENT)))),
        h.arts("『魔女』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-073", "魔法少女マリン", "Magical Girl Marine", "", "spot", 70, "#ホロウィッチ #3期生 #魔法"
    ).has(
        h.collab_effect("きらめくお宝、ロックオン！", h.may_roll(h.if_(h.even, h.search(h.FAN)))),
        h.arts("『海賊』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-074",
        "魔法少女クロヱ",
        "Magical Girl Chloe",
        "",
        "spot",
        70,
        "#ホロウィッチ #秘密結社holoX #魔法",
    ).has(
        h.collab_effect("荒波をゆく奔放の牙！", h.may_roll(h.if_(h.even, h.search(h.TOOL)))),
        h.arts("『シャチ』の『ホロ』！", "*", 20),
    ),
    h.support("hBP02-075", "アイドルサインペン", "Idol Felt Pen", "item", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("絵")),
    ),
    h.support("hBP02-076", "カスタムパソコン", "Custom PC", "item").has(
        h.to_deck(h.pick(h.your.hand(h.DEBUT)), "bottom", reveal=True),
        h.search(h.same_name(h.moved()), h.NOT_BUZZ, h.FIRST),
    ),
    h.support("hBP02-077", "レトロパソコン", "Retro PC", "item", limited=True).has(
        h.OnlyIf(h.at_most(3, h.your.life)),
        h.recover(h.HOLOMEM),
    ),
    h.support("hBP02-078", "かなた建設", "Kanata Construction", "event", limited=True).has(
        *h.look_at_four(h.named("天音かなた", "AZKi", "沙花叉クロヱ")),
    ),
    h.support("hBP02-079", "爆発の魔法", "Explosion Magic", "event", tags="#魔法").has(
        h.once_a_turn(h.EVENT, h.tagged("魔法")),
        h.Damage(h.pick(h.their.front()), 20, no_life=True),
    ),
    h.support("hBP02-080", "秘密結社holoX", "Secret Society holoX", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("秘密結社holoX")),
    ),
    h.support(
        "hBP02-081", "ホロライブ インドネシア2期生", "hololive ID 2nd Generation", "event", limited=True
    ).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("ID2期生")),
    ),
    h.support("hBP02-082", "ホロライブゲーマーズ", "hololive GAMERS", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("ゲーマーズ")),
    ),
    h.support("hBP02-083", "魔法のタンス", "Magic Dresser", "event", tags="#魔法").has(
        h.once_a_turn(h.EVENT, h.tagged("魔法")),
        h.play_cost(h.archive_holo_power()),
        h.send_from_archive(h.your.holomem(h.named("紫咲シオン")), h.PURPLE),
    ),
    h.support("hBP02-084", "みっころね24", "Mikkorone24", "event", limited=True).has(
        h.Draw(2),
        h.Roll(),
        h.if_(h.rolled(3, 5, 6), h.search(h.DEBUT)),
        h.if_(h.rolled(2, 4), h.Draw()),
    ),
    h.support("hBP02-085", "HOLOLIVE FANTASY", "HOLOLIVE FANTASY", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("3期生")),
    ),
    h.support("hBP02-086", "ホロスパークリング", "Holo Sparkling Wine", "tool").has(
        h.ArtsBonus(h.this, 20),
        h.while_(h.is_(h.this, h.Except(h.tagged("お酒"))), h.damage_taken(10)),
    ),
    h.support(
        "hBP02-087", "紫咲シオンの魔法のステッキ", "Murasaki Shion's Magic Stick", "tool", tags="#魔法"
    ).has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            (h.FIRST_OR_HIGHER, h.named("紫咲シオン")),
            h.only_in("center", h.SkillLimit("ねえ゛え゛え゛え゛え゛え゛え゛", 2)),
        ),
    ),
    h.support("hBP02-088", "森カリオペの鎌", "Mori Calliope's Scythe", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted((h.FIRST_OR_HIGHER, h.named("森カリオペ")), h.when(h.is_attached_from("hand"), h.mill())),
    ),
    h.support("hBP02-089", "おるやんけ", "Oruyanke", "mascot", tags="#白上'sキャラクター").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("白上フブキ"), h.when(h.collabs(), h.Draw())),
    ),
    h.support("hBP02-090", "ネジマキツネ", "Nejimakitsune", "mascot", tags="#白上'sキャラクター").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("白上フブキ"), h.when(h.is_downed(), h.pass_cheer(h.your.holomem(h.OTHER)))),
    ),
    h.support("hBP02-091", "フブチュン", "Fubuchun", "mascot", tags="#白上'sキャラクター").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("白上フブキ"), h.when(h.collabs(), h.may(h.recover(h.MASCOT)))),
    ),
    h.support("hBP02-092", "フブラ", "Fubuzilla", "mascot", tags="#白上'sキャラクター").has(
        h.HpBonus(h.this, 20),
        h.granted(
            h.named("白上フブキ"),
            h.in_main_step(
                h.arts_this_turn(h.this, 50), cost=h.archive(h.pick(h.your.cheer(), 2)), limit="turn"
            ),
        ),
    ),
    h.support("hBP02-093", "ミテイル", "Miteiru", "mascot", tags="#白上'sキャラクター").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("白上フブキ"), h.only_in("back", h.safe_from_opponent())),
    ),
    h.support("hBP02-094", "Tatang", "Tatang", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("パヴォリア・レイネ"), h.HpBonus(h.this, 30)),
    ),
    h.support("hBP02-095", "ドクロくん", "Dokuro-kun", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("宝鐘マリン"), h.only_in("center", h.when(h.blooms(), h.Draw()))),
    ),
    h.support("hBP02-096", "イヌ", "Inu", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            h.named("沙花叉クロヱ"),
            h.when(h.downs(), h.may(h.send_from_archive(h.your.holomem(h.tagged("秘密結社holoX"))))),
        ),
    ),
    h.support("hBP02-097", "UDIN", "UDIN", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("クレイジー・オリー"), h.when(h.blooms(), h.Draw(), h.discard())),
    ),
    h.support("hBP02-098", "Death-sensei", "Death-sensei", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("森カリオペ"), h.Status(h.this, "colorless_cost")),
    ),
    h.support("hBP02-099", "すこん部", "Sukonbu", "fan", tags="#白上'sキャラクター").has(
        h.HpBonus(h.this, 10),
        h.only_on("白上フブキ"),
    ),
    h.support("hBP02-100", "白銀聖騎士団", "Shirogane Dan'in", "fan").has(
        h.damage_taken(-10),
        h.only_on("白銀ノエル"),
    ),
    h.support("hBP02-101", "ミオファ", "Miofa", "fan").has(
        h.when(h.is_downed(turn="opponent"), h.Draw()),
        h.only_on("大神ミオ"),
    ),
    h.support("hBP02-102", "塩っ子", "Shiokko", "fan").has(
        h.ArtsBonus(h.this, 10),
        h.replacing(h.Event("damage", h.this), h.archive(h.this_card)),
        h.only_on("紫咲シオン"),
    ),
)
