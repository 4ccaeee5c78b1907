"""Booster pack hBP05."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hBP05-001", "白銀ノエル", "Shirogane Noel", "W", 5).has(
        h.skill("白銀の騎士達", 2, h.when(h.downs(h.your.holomem()), h.search(h.HOLOMEM, h.tagged("3期生")))),
        h.sp_skill(
            "スーパーまずった太郎",
            2,
            h.when(
                h.is_downed(h.your.holomem(h.tagged("3期生")), turn="opponent"),
                h.SaveLife(),
                h.if_(h.is_(h.subject, h.BUZZ_OR_SECOND), h.Draw(2)),
            ),
        ),
    ),
    h.oshi("hBP05-002", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", 5).has(
        h.skill(
            "IOFORIA~!",
            1,
            h.replacing(
                h.Event("damage", h.your.holomem(h.tagged("ID1期生")), by_side="opponent", turn="opponent"),
                h.Attach(
                    h.pick(h.cheer_on(h.subject)),
                    h.your.holomem(h.other_than(h.subject), h.tagged("ID1期生")),
                ),
            ),
        ),
        h.sp_skill(
            "Kekuatan Iofi",
            3,
            h.by_paying(
                h.archive(h.pick(h.your.cheer(), 2)), h.search(h.HOLOMEM, h.tagged("ID1期生"), count=2)
            ),
        ),
    ),
    h.oshi("hBP05-003", "尾丸ポルカ", "Omaru Polka", "R", 5).has(
        h.skill("ポルカの伝説", 2, h.DrawUntil(h.Count(h.your.attached(h.named("座員"))), at_most=4)),
        h.sp_skill(
            "成功体験－！！！",
            2,
            h.dig_and_archive(7, h.one_each(h.seen(h.named("尾丸ポルカ")), h.seen(h.STAFF))),
        ),
    ),
    h.oshi("hBP05-004", "猫又おかゆ", "Nekomata Okayu", "B", 5).has(
        h.skill(
            "いっくよー",
            1,
            h.usable_if(h.center_is(h.named("猫又おかゆ")), h.Damage(h.pick(h.their.holomem()), 10)),
        ),
        h.sp_skill(
            "ウマウマ！",
            3,
            h.may(h.Swap(h.their.center(), h.pick(h.their.back(h.DAMAGED)))),
            h.if_(h.center_is(h.named("猫又おかゆ")), h.Draw(3)),
        ),
    ),
    h.oshi("hBP05-005", "癒月ちょこ", "Yuzuki Choco", "P", 5).has(
        h.skill("ちょこまみれになっちゃえっ！", 1, h.search(h.EVENT, h.tagged("食べ物"))),
        h.sp_skill(
            "ちょこっとクッキング",
            2,
            h.recover(h.EVENT, h.tagged("食べ物"), up_to=4),
            h.arts_this_turn(h.your.holomem(h.tagged("料理")), 40),
        ),
    ),
    h.oshi("hBP05-006", "ネリッサ・レイヴンクロフト", "Nerissa Ravencroft", "P", 5).has(
        h.skill("Liebesträume", 1, h.arts_this_turn(h.your.front(h.tagged("歌")), 10)),
        h.sp_skill(
            "Shoot for the Moon",
            4,
            h.Lasting(h.ArtsCost(h.your.holomem(h.named("ネリッサ・レイヴンクロフト")), -1), "game"),
        ),
    ),
    h.oshi("hBP05-007", "不知火フレア", "Shiranui Flare", "Y", 5).has(
        h.skill(
            "キミの力になりたいから",
            2,
            h.Swap(
                h.your.collab(h.level("debut", "1st", "spot")), h.pick(h.your.back(h.named("不知火フレア")))
            ),
        ),
        h.sp_skill(
            "みんなで盛り上がろう！",
            2,
            h.may(h.move_cheer(h.your.holomem(h.named("不知火フレア")), up_to=5)),
            h.arts_this_turn(h.your.holomem(), h.per(10, h.cheer_on(h.your.center()))),
        ),
    ),
    h.holomem("hBP05-008", "白銀ノエル", "Shirogane Noel", "W", "debut", 100, "#JP #3期生 #お酒").has(
        h.gift(
            "まっするまっする",
            h.only_in("collab", h.damage_taken(-20, h.your.center(h.tagged("3期生"), h.DEBUT))),
        ),
        h.arts("楽しく！", "*", 20),
    ),
    h.holomem("hBP05-009", "白銀ノエル", "Shirogane Noel", "W", "debut", 90, "#JP #3期生 #お酒").has(
        h.collab_effect("夏深し", h.if_(h.first_turn_going_second, h.search(h.FIRST, h.named("白銀ノエル")))),
        h.arts("夏の思い出", "*", 30),
    ),
    h.holomem("hBP05-010", "白銀ノエル", "Shirogane Noel", "W", "1st", 140, "#JP #3期生 #お酒").has(
        h.gift("闘う団長", h.only_in("collab", h.while_(h.center_is(h.tagged("3期生")), h.draws_their_arts))),
        h.arts("生きる力", "**", 20, h.if_(h.played(h.named("牛丼")), h.Boost(30))),
    ),
    h.holomem("hBP05-011", "白銀ノエル", "Shirogane Noel", "W", "1st", 150, "#JP #3期生 #お酒").has(
        h.bloom_effect("みんなが居てくれて", h.arts_this_turn(h.your.front(h.tagged("3期生")), 10)),
        h.arts("団長幸せだよ", "W*", 40, h.Boost(h.per(10, h.names_of(h.your.holomem(h.tagged("3期生")))))),
    ),
    h.holomem("hBP05-012", "白銀ノエル", "Shirogane Noel", "W", "2nd", 220, "#JP #3期生 #お酒", baton=2).has(
        h.arts("騎士団の道", "**", 80, h.if_(h.is_(h.this, h.DAMAGED), h.Boost(40)), tokkou=("green", 50)),
        h.arts(
            "慈悲の一撃",
            "W**",
            130,
            h.if_(h.in_position("center"), h.if_(h.exists(h.your.collab(h.tagged("3期生"))), h.Boost(30))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem("hBP05-013", "ときのそら", "Tokino Sora", "W", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        h.gift("Ray of Jewelry", h.only_in(h.FRONT, h.ArtsBonus(h.your.holomem(h.tagged("0期生")), 30))),
        h.arts("7周年いえーい✩°｡⋆⸜(*╹꒳ ╹* )⸝", "**", 90, tokkou=("red", 50)),
    ),
    h.holomem("hBP05-014", "兎田ぺこら", "Usada Pekora", "W", "debut", 110, "#JP #3期生 #ケモミミ").has(
        h.arts("かわいいぺこか？", "*", 20, h.may_roll(h.if_(h.even, h.Draw()))),
    ),
    h.holomem("hBP05-015", "兎田ぺこら", "Usada Pekora", "W", "1st", 150, "#JP #3期生 #ケモミミ").has(
        h.arts(
            "にんじん…",
            "*",
            30,
            h.if_(h.at_least(3, h.your.holomem(h.tagged("3期生"))), h.send_top_cheer(h.this)),
        ),
        h.arts("いらないぺこ？", "*", 30, h.if_(h.is_(h.your.oshi(), h.WHITE), h.Draw())),
    ),
    h.holomem(
        "hBP05-016", "兎田ぺこら", "Usada Pekora", "W", "2nd", 210, "#JP #3期生 #ケモミミ", baton=2
    ).has(
        h.gift(
            "最強女神",
            h.when(h.uses_arts(), h.if_(h.OddTotal(), h.Draw()), h.if_(h.OddTotal(odd=False), h.Draw(2))),
        ),
        h.arts(
            "ウーサペコラを崇めるぺこ",
            "****",
            120,
            h.may_roll(h.Boost(h.per(10, h.pips)), count=h.Count(h.under(h.this))),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP05-017",
        "姫森ルーナ",
        "Himemori Luna",
        "W",
        "1st",
        240,
        "#JP #4期生 #ベイビー",
        baton=2,
        buzz=True,
    ).has(
        h.arts("レトロロマン", "W*", 50, h.may(h.attach_from_archive(h.this, h.named("ルーナイト")))),
        h.arts(
            "ぱくぱく",
            "W**",
            80,
            h.only_in(
                "collab", h.ArtsCost(h.this, h.per(-1, h.attached_to(h.your.center(), h.named("ルーナイト"))))
            ),
        ),
    ),
    h.holomem("hBP05-018", "ベスティア・ゼータ", "Vestia Zeta", "W", "2nd", 190, "#ID #ID3期生", baton=2).has(
        h.arts(
            "海に行こう！",
            "W",
            60,
            h.if_(h.exists(h.your.holomem(h.tagged("ID3期生"), h.BUZZ)), h.Draw()),
            tokkou=("purple", 50),
        ),
        h.arts(
            "Summer Vibes",
            "W**",
            140,
            h.when(h.downs(), h.search(h.tagged("ID3期生"), h.FIRST)),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP05-019", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "debut", 90, "#ID #ID1期生 #絵"
    ).has(
        h.collab_effect(
            "イオフィとおでかけ",
            h.may_pay(h.archive_cheer(), h.Heal(h.pick(h.your.holomem(h.tagged("ID1期生"))), 30)),
        ),
        h.arts("君といる時間", "*", 30),
    ),
    h.holomem(
        "hBP05-020", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "debut", 90, "#ID #ID1期生 #絵"
    ).has(
        h.collab_effect(
            "過去・今・未来の私と君へ",
            h.if_(h.first_turn_going_second, h.send_top_cheer(h.your.holomem(h.tagged("ID1期生")))),
        ),
        h.arts("君となら", "*", 10),
    ),
    h.holomem(
        "hBP05-021", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "1st", 140, "#ID #ID1期生 #絵"
    ).has(
        h.bloom_effect("Hello beb!", h.may(h.send_from_archive(h.this))),
        h.arts("抹茶めっちゃ好き ( ´ڡ`*   )", "*", 40),
    ),
    h.holomem(
        "hBP05-022", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "1st", 150, "#ID #ID1期生 #絵"
    ).has(
        h.collab_effect(
            "落日に染まる",
            h.if_(
                h.at_least(4, h.your.cheer()),
                h.arts_this_turn(h.pick(h.your.holomem(h.tagged("ID1期生"))), 20),
            ),
        ),
        h.arts("Matahari Terbenam", "G*", 50),
    ),
    h.holomem(
        "hBP05-023",
        "アイラニ・イオフィフティーン",
        "Airani Iofifteen",
        "G",
        "2nd",
        200,
        "#ID #ID1期生 #絵",
        baton=2,
    ).has(
        h.gift(
            "宇宙人のお姫様",
            h.when(h.downs(), h.may(h.send_from_archive(h.your.holomem(h.tagged("ID1期生"))))),
        ),
        h.arts(
            "リレーションガーデン",
            "G**",
            130,
            h.if_(
                h.in_position("center"),
                h.if_(h.oshi_is("アイラニ・イオフィフティーン"), h.Boost(h.per(20, h.your.cheer(), every=3))),
            ),
            tokkou=("white", 50),
        ),
    ),
    h.holomem("hBP05-024", "AZKi", "AZKi", "G", "1st", 250, "#JP #0期生 #歌", baton=2, buzz=True).has(
        h.arts(
            "あずきんちでゆっくりしよ",
            "GG",
            50,
            h.if_(
                h.exists(h.your.attached(h.named("開拓者"))),
                h.send_top_cheer(h.your.holomem(h.named("AZKi"))),
            ),
        ),
        h.arts(
            "帰っちゃうの？", "GG**", 80, h.if_(h.oshi_is("AZKi"), h.Boost(h.per(20, h.cheer_on(h.this))))
        ),
    ),
    h.holomem(
        "hBP05-025",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "debut",
        120,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        h.arts("新たな旅を始めよう", "*", 20),
    ),
    h.holomem(
        "hBP05-026",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        180,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        h.collab_effect(
            "トワイライトリゾート",
            h.may(h.attach_from_archive(h.your.holomem(h.named("アキ・ローゼンタール")), h.named("石の斧"))),
        ),
        h.arts("暮れなずむひととき", "G*", 50),
    ),
    h.holomem(
        "hBP05-027",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "2nd",
        210,
        "#JP #1期生 #ハーフエルフ #お酒",
        baton=2,
    ).has(
        h.bloom_effect(
            "ゲーム？ スポーティー？ キャンプ？！",
            h.may_pay(h.archive(h.pick(h.attached_to(h.this, h.TOOL))), h.search(h.kind("holomem", "tool"))),
        ),
        h.arts(
            "ワンフォーオール",
            "G**",
            130,
            h.when(
                h.downs(), h.Draw(), h.if_(h.oshi_is("アキ・ローゼンタール"), h.Heal(h.your.holomem(), 20))
            ),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP05-028",
        "獅白ぼたん",
        "Shishiro Botan",
        "G",
        "1st",
        250,
        "#JP #5期生 #ケモミミ #シューター",
        buzz=True,
    ).has(
        h.gift(
            "ちょっと頑張りました",
            h.only_in(
                "center",
                h.when(
                    h.Event(
                        "damage",
                        h.their.holomem(),
                        by=(h.your.oshi(h.named("獅白ぼたん")), h.your.holomem(h.named("獅白ぼたん"))),
                        damage="special",
                        least=30,
                    ),
                    h.Draw(),
                    limit="turn",
                ),
            ),
        ),
        h.arts(
            "ここからが俺たちのスタートだ",
            "G*",
            40,
            h.may_pay(
                h.archive(h.pick(h.cheer_on(h.your.holomem(h.named("獅白ぼたん"))))),
                h.Damage(h.their.center(), 30),
            ),
        ),
    ),
    h.holomem(
        "hBP05-029",
        "儒烏風亭らでん",
        "Juufuutei Raden",
        "G",
        "1st",
        250,
        "#DEV_IS #ReGLOSS #お酒",
        baton=2,
        buzz=True,
    ).has(
        h.arts(
            "誰かの為に生きてきたけど",
            "G*",
            50,
            h.if_(h.oshi_is("儒烏風亭らでん"), h.search(h.EVENT, h.tagged("きのこ"))),
        ),
        h.arts(
            "漸く自分の人生を生きてる",
            "G**",
            80,
            h.if_(h.exists(h.your.holomem(h.tagged("ReGLOSS"), h.SECOND)), h.Boost(40)),
        ),
    ),
    h.holomem("hBP05-030", "尾丸ポルカ", "Omaru Polka", "R", "debut", 80, "#JP #5期生 #ケモミミ").has(
        h.collab_effect("まばゆい日常を君と", h.arts_this_turn(h.your.center(h.holding(h.FAN)), 10)),
        h.arts("うたたねの記念日", "R", 20),
    ),
    h.holomem("hBP05-031", "尾丸ポルカ", "Omaru Polka", "R", "debut", 90, "#JP #5期生 #ケモミミ").has(
        h.arts(
            "あゝ素晴らしきアイドル人生かな",
            "*",
            30,
            h.if_(h.first_turn_going_second, h.search(h.named("座員"))),
        ),
    ),
    h.holomem("hBP05-032", "尾丸ポルカ", "Omaru Polka", "R", "1st", 130, "#JP #5期生 #ケモミミ").has(
        h.bloom_effect("ポルカとのなんでもない休日", h.Damage(h.their.collab(), 20)),
        h.arts(
            "朝のポルカ ※若干のフィクション",
            "**",
            50,
            h.may_pay(h.discard(), h.Damage(h.pick(h.their.front()), 10)),
        ),
    ),
    h.holomem("hBP05-033", "尾丸ポルカ", "Omaru Polka", "R", "1st", 160, "#JP #5期生 #ケモミミ").has(
        h.arts(
            "すごいね、桜！",
            "**",
            40,
            h.may_roll(h.mill(h.pips), h.if_(h.at_least(10, h.your.archive()), h.Boost(10))),
        ),
        h.arts(
            "来年も君と見に来たいな", "R**", 70, h.Boost(h.per(10, h.attached_to(h.this, h.named("座員"))))
        ),
    ),
    h.holomem("hBP05-034", "尾丸ポルカ", "Omaru Polka", "R", "2nd", 190, "#JP #5期生 #ケモミミ", baton=2).has(
        h.bloom_effect(
            "おまたせ～！",
            h.may_pay(
                h.archive(h.any_number(h.your.hand())), h.recover(h.named("座員"), count=h.Count(h.moved()))
            ),
            at=("center",),
        ),
        h.arts(
            "Are you ready？",
            "R**",
            110,
            h.if_(h.oshi_is("尾丸ポルカ"), h.Boost(h.per(30, h.your.archive(), every=10))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem("hBP05-035", "さくらみこ", "Sakura Miko", "R", "2nd", 200, "#JP #0期生 #ベイビー", baton=2).has(
        h.gift(
            "今のはちょっとね、練習で…",
            h.only_in(
                h.FRONT,
                h.when(
                    h.is_downed(h.your.holomem(h.named("さくらみこ")), turn="opponent"),
                    h.search(h.named("み俺恥")),
                    optional=True,
                ),
            ),
        ),
        h.arts(
            "あえんびえん",
            "RR",
            90,
            h.may_pay(
                h.discard(2),
                h.Damage(h.pick(h.their.front()), 50),
                h.if_(h.exists(h.your.attached(h.named("35P"))), h.Draw()),
            ),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem("hBP05-036", "星街すいせい", "Hoshimachi Suisei", "R", "debut", 110, "#JP #0期生 #歌").has(
        h.arts("声出し最高！", "*", 20, h.if_(h.exists(h.their.back(h.DAMAGED)), h.Boost(20))),
    ),
    h.holomem(
        "hBP05-037", "星街すいせい", "Hoshimachi Suisei", "R", "2nd", 210, "#JP #0期生 #歌", baton=2
    ).has(
        h.arts(
            "Non-Limit Boost",
            "*",
            50,
            h.if_(
                h.all_of(h.has_cheer(h.RED), h.has_cheer(h.BLUE)),
                h.may(h.send_from_archive(h.this, count=2)),
                otherwise=h.if_(h.has_cheer(h.color("red", "blue")), h.may(h.send_from_archive(h.this))),
            ),
            tokkou=("purple", 50),
        ),
        h.arts("Shout in Crisis", "****", 220, h.archive(h.cheer_on(h.this)), tokkou=("purple", 50)),
    ),
    h.holomem(
        "hBP05-038", "モココ・アビスガード", "Mococo Abyssgard", "R", "1st", 160, "#EN #Advent #ケモミミ"
    ).has(
        h.gift(
            "モココェ",
            h.only_in(
                "collab",
                h.when(
                    h.Event("sp_skill", side="you", ability="BAU BAU!"),
                    h.arts_this_turn(h.this, 70),
                    h.if_(h.exists(h.your.holomem(h.SECOND)), h.arts_this_turn(h.this, 50)),
                ),
            ),
        ),
        h.arts(
            "ノーーーーーーエ！",
            "*",
            30,
            h.while_(h.center_is(h.named("フワワ・アビスガード")), h.ArtsCost(h.this, -1)),
        ),
    ),
    h.holomem(
        "hBP05-039",
        "一条莉々華",
        "Ichijou Ririka",
        "R",
        "1st",
        230,
        "#DEV_IS #ReGLOSS #料理 #語学",
        baton=2,
        buzz=True,
    ).has(
        h.arts(
            "人生に手遅れとかないから",
            "R*",
            40,
            h.if_(h.played(h.named("限界飯")), h.Damage(h.their.front(), 20)),
        ),
        h.arts(
            "いつでも軌道修正できる",
            "R**",
            70,
            h.if_(h.is_(h.target, h.Among(h.their.collab(h.FIRST_OR_HIGHER))), h.Boost(70)),
        ),
    ),
    h.holomem(
        "hBP05-040",
        "miComet",
        "miComet",
        "RB",
        "1st",
        150,
        "#JP #0期生 #ベイビー #歌",
        also_named=("さくらみこ", "星街すいせい"),
    ).has(
        h.collab_effect(
            "ビジネスフレンド",
            h.if_(
                h.at_most(3, h.your.life),
                h.may(
                    h.Bloom(
                        h.your.center(h.BLOOMED, h.named("さくらみこ", "星街すいせい")),
                        h.your.hand(h.HOLOMEM),
                        "once",
                    )
                ),
            ),
        ),
        h.arts("ビジネスパートナー", "***", 90, h.may(h.pass_cheer(h.your.back()))),
    ),
    h.holomem(
        "hBP05-041", "猫又おかゆ", "Nekomata Okayu", "B", "debut", 100, "#JP #ゲーマーズ #ケモミミ"
    ).has(
        h.arts("ぐるぐる～", "*", 20, h.Damage(h.their.center(), 10)),
    ),
    h.holomem("hBP05-042", "猫又おかゆ", "Nekomata Okayu", "B", "debut", 90, "#JP #ゲーマーズ #ケモミミ").has(
        h.collab_effect(
            "一緒に入ろ～！", h.if_(h.first_turn_going_second, h.search(h.tagged("ゲーマーズ"), h.SECOND))
        ),
        h.arts("ずうっと一緒だよ", "*", 30),
    ),
    h.holomem("hBP05-043", "猫又おかゆ", "Nekomata Okayu", "B", "1st", 140, "#JP #ゲーマーズ #ケモミミ").has(
        h.gift(
            "僕でよくな～い？",
            h.only_in("collab", h.while_(h.center_is(h.tagged("ゲーマーズ")), h.draws_their_arts)),
        ),
        h.arts(
            "まだまだ遊べるよね～？",
            "*",
            30,
            h.may_pay(
                h.archive_cheer(h.BLUE), h.Damage(h.all_holomem(h.their.center(), h.pick(h.their.back())), 10)
            ),
        ),
    ),
    h.holomem("hBP05-044", "猫又おかゆ", "Nekomata Okayu", "B", "1st", 130, "#JP #ゲーマーズ #ケモミミ").has(
        h.bloom_effect(
            "お弁当タイム…？",
            h.Damage(h.all_holomem(h.their.center(), h.pick(h.their.back())), 10),
            limit="turn_by_name",
        ),
        h.arts("ドンストップゲーミング！", "B*", 40, h.Damage(h.pick(h.their.holomem()), 10)),
    ),
    h.holomem(
        "hBP05-045", "猫又おかゆ", "Nekomata Okayu", "B", "2nd", 200, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        h.gift(
            "自分らしく居られる場所",
            h.only_in(
                "center",
                h.special_damage_bonus(
                    20,
                    h.their.center(),
                    by=(h.your.oshi(h.named("猫又おかゆ")), h.your.holomem(h.named("猫又おかゆ"))),
                ),
            ),
        ),
        h.arts(
            "僕のコト、大好きになってみない？",
            "BB*",
            120,
            h.Damage(h.pick(h.their.holomem()), 20),
            h.may(h.send_from_archive(h.your.back(h.tagged("ゲーマーズ")))),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP05-046", "雪花ラミィ", "Yukihana Lamy", "B", "1st", 150, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        h.bloom_effect("ラミィちゃんしか～？", h.search(h.named("雪民"))),
        h.arts(
            "愛せな～い！",
            "B*",
            40,
            h.if_(
                h.exists(h.your.holomem(h.tagged("5期生"), h.SECOND)), h.Damage(h.pick(h.their.holomem()), 20)
            ),
        ),
    ),
    h.holomem("hBP05-047", "こぼ・かなえる", "Kobo Kanaeru", "B", "debut", 110, "#ID #ID3期生").has(
        h.arts("アットユアサービス！", "*", 20, h.Damage(h.pick(h.their.back()), 10)),
    ),
    h.holomem("hBP05-048", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 140, "#ID #ID3期生").has(
        h.collab_effect("幼馴染のドキドキ膝枕", h.Damage(h.pick(h.their.back(), 2), 10)),
        h.arts("キミが元気になれるように", "B*", 40, h.Damage(h.pick(h.their.back(), 2), 10)),
    ),
    h.holomem("hBP05-049", "こぼ・かなえる", "Kobo Kanaeru", "B", "2nd", 200, "#ID #ID3期生", baton=2).has(
        h.arts(
            "雨跡をなぞる",
            "B",
            60,
            h.if_(
                h.at_least(80, h.damage_on(h.their.back())),
                h.may(h.send_from_archive(h.your.holomem(h.named("こぼ・かなえる")), h.BLUE)),
            ),
            tokkou=("white", 50),
        ),
        h.arts(
            "残響する雨音",
            "BB**",
            120,
            h.may_pay(h.archive_cheer(count=2), h.Damage(h.their.back(), 30, no_life=True)),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP05-050",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "1st",
        250,
        "#EN #Advent #ケモミミ",
        baton=2,
        buzz=True,
    ).has(
        h.gift(
            "モゴジャ～～ン！！！",
            h.only_in(
                "center",
                h.when(
                    h.Event("skill", side="you", ability="モコちゃん！"),
                    h.send_top_cheer(h.your.holomem(h.tagged("Advent"))),
                ),
            ),
        ),
        h.arts(
            "キーボードクラッシャー",
            "B**",
            100,
            h.if_(h.happened(h.uses_arts(h.your.holomem(h.named("モココ・アビスガード")))), h.Boost(40)),
            h.if_(h.skill_used("モコちゃん！"), h.Boost(30)),
        ),
    ),
    h.holomem("hBP05-051", "火威青", "Hiodoshi Ao", "B", "1st", 130, "#DEV_IS #ReGLOSS #絵 #お酒").has(
        h.bloom_effect("僕の目だけ見て", h.dig(3, h.pick(h.seen(h.HOLOMEM, h.tagged("お酒"))))),
        h.arts(
            "シャンパンシャンパン！",
            "*",
            20,
            h.if_(
                h.at_least(3, h.your.holomem(h.tagged("お酒"))),
                h.may(h.send_from_archive(h.your.back(h.tagged("お酒")))),
            ),
        ),
    ),
    h.holomem("hBP05-052", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 90, "#JP #2期生 #料理").has(
        h.collab_effect(
            "秘密の保健室", h.if_(h.exists(h.your.archive(h.EVENT)), h.Damage(h.their.center(), 10))
        ),
        h.arts("膝枕とかどうですか？", "P", 30),
    ),
    h.holomem("hBP05-053", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 80, "#JP #2期生 #料理").has(
        h.collab_effect(
            "すうすう…", h.if_(h.all_of(h.first_turn_going_second, h.oshi_is("癒月ちょこ")), h.Draw(2))
        ),
        h.arts("ぎゅーってして？", "*", 10),
    ),
    h.holomem("hBP05-054", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 160, "#JP #2期生 #料理").has(
        h.arts(
            "ガァチィ？",
            "*",
            30,
            h.while_(h.at_least(2, h.supports_played(h.EVENT, h.tagged("食べ物"))), h.ArtsCost(h.this, -1)),
        ),
    ),
    h.holomem("hBP05-055", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 180, "#JP #2期生 #料理", baton=0).has(
        h.gift(
            "寝坊助悪魔",
            h.only_in(
                "center",
                h.when(
                    h.Event("step_end", turn="opponent", step="performance"),
                    h.if_(
                        h.is_(h.this, h.Except(h.DAMAGED)),
                        h.may(h.send_top_cheer(h.your.holomem(h.named("癒月ちょこ")))),
                    ),
                ),
            ),
        ),
        h.arts("ｱﾞｱﾞｱﾞｱﾞｱﾞ", "P", 30),
    ),
    h.holomem("hBP05-056", "癒月ちょこ", "Yuzuki Choco", "P", "2nd", 200, "#JP #2期生 #料理").has(
        h.arts(
            "愛を込めて",
            "P*",
            90,
            h.Boost(h.per(20, h.supports_played(h.EVENT, h.tagged("食べ物")), at_most=2)),
            tokkou=("blue", 50),
        ),
        h.arts(
            "夜に寄り添う",
            "P**",
            150,
            h.may_pay(h.discard(2), h.recover(h.HOLOMEM, h.tagged("料理"))),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP05-057",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "debut",
        80,
        "#EN #Advent #歌 #トリ",
    ).has(
        h.collab_effect("Going out!", h.arts_this_turn(h.pick(h.your.holomem(h.tagged("歌"))), 10)),
        h.arts("Cool Summer Nights", "*", 20),
    ),
    h.holomem(
        "hBP05-058",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "debut",
        100,
        "#EN #Advent #歌 #トリ",
        baton=0,
    ).has(
        h.collab_effect(
            "SUGOIDEKAI",
            h.if_(
                h.all_of(h.first_turn_going_second, h.oshi_is("ネリッサ・レイヴンクロフト")),
                h.gain_holo_power(),
            ),
        ),
        h.arts("Bye-ya,  darlings!", "*", 10),
    ),
    h.holomem(
        "hBP05-059",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        160,
        "#EN #Advent #歌 #トリ",
    ).has(
        h.arts("ワンアンドオンリー", "P", 30, h.if_(h.oshi_is("ネリッサ・レイヴンクロフト"), h.Draw())),
        h.arts("ツノに触らないで！", "P*", 50),
    ),
    h.holomem(
        "hBP05-060",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        160,
        "#EN #Advent #歌 #トリ",
    ).has(
        h.bloom_effect("月の光", h.search(h.named("ネリッサ・レイヴンクロフトの杖", "Jailbird"))),
        h.arts("艶なる宴", "P*", 40, h.may_pay(h.discard(), h.Damage(h.pick(h.their.front()), 20))),
    ),
    h.holomem(
        "hBP05-061",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "2nd",
        200,
        "#EN #Advent #歌 #トリ",
        baton=2,
    ).has(
        h.gift("DEO", h.when(h.downs(), h.Draw(2))),
        h.arts(
            "Unleashed Charm",
            "P**",
            120,
            h.may_pay(
                h.discard(up_to=3),
                h.arts_this_turn(h.pick(h.your.holomem(h.tagged("歌"))), h.per(20, h.moved())),
            ),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP05-062", "常闇トワ", "Tokoyami Towa", "P", "2nd", 200, "#JP #4期生 #歌 #シューター", baton=2
    ).has(
        h.bloom_effect("友達がいっぱい増えたよ", h.search(h.tagged("歌"), h.NOT_BUZZ, h.FIRST, count=2)),
        h.arts(
            "ありがとうみんな",
            "P*",
            70,
            h.Damage(h.pick(h.their.front()), h.per(20, h.your.holomem(h.tagged("歌"), h.FIRST))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP05-063", "不知火フレア", "Shiranui Flare", "Y", "debut", 100, "#JP #3期生 #ハーフエルフ"
    ).has(
        h.collab_effect(
            "おうちでまったり",
            h.may_pay(h.archive_cheer(), h.search(h.Except(h.same_name(h.your.holomem())), h.DEBUT)),
        ),
        h.arts("キミも一緒にゲームしない？", "*", 20),
    ),
    h.holomem(
        "hBP05-064", "不知火フレア", "Shiranui Flare", "Y", "debut", 80, "#JP #3期生 #ハーフエルフ"
    ).has(
        h.collab_effect(
            "Canvas",
            h.if_(
                h.first_turn_going_second,
                h.to_hand(h.differently_named(h.pick(h.your.deck(h.DEBUT), 2)), reveal=True),
            ),
        ),
        h.arts("幸せの場所", "*", 10),
    ),
    h.holomem("hBP05-065", "不知火フレア", "Shiranui Flare", "Y", "1st", 130, "#JP #3期生 #ハーフエルフ").has(
        h.gift(
            "幸運の石",
            h.only_in(
                "collab",
                h.replacing(
                    h.Event("damage", h.your.holomem(h.OTHER), by_side="opponent"),
                    h.if_(h.odd, h.ChangeDamage(-40)),
                    h.if_(h.even, h.ChangeDamage(-20)),
                    cost=h.Roll(),
                    limit="turn",
                ),
            ),
        ),
        h.arts("それは嘘じゃん！", "*", 30),
    ),
    h.holomem(
        "hBP05-066", "不知火フレア", "Shiranui Flare", "Y", "1st", 180, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        h.gift(
            "冬の旅",
            h.only_in(
                "collab",
                h.when(h.uses_arts(h.your.center(h.tagged("3期生"))), h.may_pay(h.discard(), h.Draw())),
            ),
        ),
        h.arts("氷姿雪魄", "**", 30, h.Boost(h.per(10, h.names_of(h.your.holomem(h.tagged("3期生")))))),
    ),
    h.holomem(
        "hBP05-067", "不知火フレア", "Shiranui Flare", "Y", "2nd", 200, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        h.gift(
            "カラフルストリーム",
            h.when(
                h.uses_arts(),
                h.may(
                    h.pass_cheer(h.your.back(), count=2),
                    h.if_(h.exists(h.moved()), h.recover(h.same_name(h.affected), h.FIRST)),
                ),
            ),
        ),
        h.arts(
            "みんなに笑っててほしいから",
            "YY*",
            120,
            h.may_roll(
                h.if_(h.at_least(h.your.life, h.pips), h.Boost(60)),
                h.if_(h.at_most(h.your.life, h.pips), h.Draw()),
            ),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP05-068",
        "白上フブキ",
        "Shirakami Fubuki",
        "Y",
        "debut",
        110,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        h.collab_effect(
            "ゆるゆる休養日",
            h.if_(
                h.has_attached(h.MASCOT),
                h.Look(h.your.top("deck")),
                h.one_of(h.to_deck(h.seen(), "top"), h.to_deck(h.seen(), "bottom")),
            ),
        ),
        h.arts("おやつ食べてゲーム最高！", "*", 20),
    ),
    h.holomem(
        "hBP05-069", "白上フブキ", "Shirakami Fubuki", "Y", "1st", 160, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        h.gift("とびきりの笑顔", h.only_in("back", h.safe_from_opponent())),
        h.arts("満点じゃい！", "**", 40, h.may(h.send_top_cheer(h.this))),
    ),
    h.holomem(
        "hBP05-070",
        "白上フブキ",
        "Shirakami Fubuki",
        "Y",
        "2nd",
        200,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        baton=2,
    ).has(
        h.arts(
            "フブキカフェにようこそ",
            "**",
            60,
            h.may(
                h.Attach(
                    h.any_number(h.your.archive(h.tagged("白上'sキャラクター"), h.kind("mascot", "fan"))),
                    h.your.holomem(),
                    "spread",
                )
            ),
            tokkou=("blue", 50),
        ),
        h.arts(
            "国王兼喫茶経営者",
            "****",
            100,
            h.if_(
                h.all_of(
                    h.any_of(h.oshi_is("白上フブキ"), h.is_(h.your.oshi(), h.YELLOW)),
                    h.at_least(4, h.your.attached(h.kind("tool", "mascot", "fan"))),
                ),
                h.Boost(100),
            ),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP05-071", "戌神ころね", "Inugami Korone", "Y", "2nd", 200, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        h.bloom_effect("戌神族", h.search(h.tagged("ゲーマーズ"), h.NOT_BUZZ, h.FIRST)),
        h.arts(
            "YB-2",
            "*",
            50,
            h.arts_this_turn(h.pick(h.your.holomem(h.tagged("ゲーマーズ"))), 30),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP05-072",
        "角巻わため",
        "Tsunomaki Watame",
        "Y",
        "1st",
        250,
        "#JP #4期生 #ケモミミ #歌",
        baton=2,
        buzz=True,
    ).has(
        h.arts(
            "君と色違いのリュック",
            "YY",
            50,
            h.if_(
                h.in_position("center"),
                h.if_(h.has_cheer(count=4), h.arts_this_turn(h.all_holomem(h.this, h.your.collab()), 50)),
            ),
        ),
        h.arts(
            "わためと海辺デート",
            "YY*",
            80,
            h.if_(h.oshi_is("角巻わため"), h.may(h.send_top_cheer(h.your.holomem(h.named("角巻わため"))))),
        ),
    ),
    h.holomem(
        "hBP05-073", "アユンダ・リス", "Ayunda Risu", "Y", "2nd", 200, "#ID #ID1期生 #ケモミミ #歌", baton=2
    ).has(
        h.collab_effect(
            "BRRRR", h.send_one_of_top_cheer(3, h.your.holomem(h.named("アユンダ・リス"))), h.Draw()
        ),
        h.arts(
            "IT's Time to RE4GE !!!!!",
            "Y*",
            50,
            h.if_(
                h.oshi_is("アユンダ・リス"),
                h.Boost(h.per(10, h.cheer_on(h.your.holomem(h.tagged("ID1期生"))), at_most=10)),
            ),
            tokkou=("white", 50),
        ),
    ),
    h.support("hBP05-074", "フレンドリーパソコン", "Friendly PC", "item").has(
        h.search_to_stage(h.UNLIMITED, h.DEBUT, up_to=2),
        h.if_(h.exactly(2, h.moved()), h.to_deck(h.pick(h.your.hand()), "bottom")),
    ),
    h.support("hBP05-075", "牛丼", "Gyudon", "event", tags="#食べ物").has(
        h.Choose(h.pick(h.your.holomem())),
        h.Lasting(h.BatonCost(h.chosen, -2)),
        h.Heal(h.chosen, 20),
    ),
    h.support(
        "hBP05-076", "ちょこのビーフストロガノフ", "Choco's Beef Stroganoff", "event", tags="#食べ物"
    ).has(
        h.arts_this_turn(h.pick(h.your.holomem()), 10),
        h.arts_this_turn(h.pick(h.your.holomem(h.SECOND, h.named("癒月ちょこ"))), 10),
    ),
    h.support("hBP05-077", "バカタレサーカス", "Bakatare Circus", "event", limited=True).has(
        *h.look_at_four(h.named("白上フブキ", "不知火フレア", "角巻わため", "尾丸ポルカ")),
    ),
    h.support("hBP05-078", "晩酌配信", "Drinking stream", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("お酒")),
    ),
    h.support("hBP05-079", "み俺恥", "MiOreHaji", "event", limited=True).has(
        h.Draw(2),
        h.if_(
            h.all_of(h.downed_last_turn(), h.fewer(h.your.life, h.their.life)),
            h.send_from_archive(h.your.holomem()),
        ),
    ),
    h.support("hBP05-080", "SorAZセレブレーション", "SorAZ Celebration", "event", limited=True).has(
        h.Draw(2),
        h.dig(5, h.pick(h.seen(h.FIRST))),
    ),
    h.support("hBP05-081", "白銀ノエルのメイス", "Shirogane Noel's Mace", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            (h.FIRST_OR_HIGHER, h.named("白銀ノエル")),
            h.while_(h.has_cheer(count=3), h.ArtsBonus(h.this, 20)),
        ),
    ),
    h.support(
        "hBP05-082", "アキ・ローゼンタールの斧", "Aki Rosenthal's Axe", "tool", also_named=("石の斧",)
    ).has(
        h.play_cost(h.archive(h.pick(h.all_cards(h.your.hand(), h.your.attached(h.named("石の斧")))))),
        h.ArtsBonus(h.this, 10),
        h.granted((h.SECOND, h.named("アキ・ローゼンタール")), h.ArtsBonus(h.this, 40)),
    ),
    h.support("hBP05-083", "ネリッサ・レイヴンクロフトの杖", "Nerissa Ravencroft's Staff", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            (h.SECOND, h.named("ネリッサ・レイヴンクロフト")),
            h.only_in(
                h.FRONT,
                h.when(
                    h.Event("archive", side="you", by=(h.this,), origin=("hand",)),
                    h.Damage(h.pick(h.their.front()), 20),
                    limit="turn",
                ),
            ),
        ),
    ),
    h.support("hBP05-084", "角巻わためのハープ", "Tsunomaki Watame's Harp", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            (h.SECOND, h.named("角巻わため")),
            h.while_(h.exists(h.your.attached(h.named("わためいと"))), h.ArtsBonus(h.this, 10)),
            h.when(h.uses_arts(), h.may(h.send_from_archive(h.your.holomem(h.named("角巻わため"))))),
        ),
    ),
    h.support("hBP05-085", "みこだにぇー", "Mikodanye", "mascot").has(
        h.HpBonus(h.this, 10),
        h.granted(h.named("さくらみこ"), h.when(h.is_downed(turn="opponent"), h.opponent_does(h.discard()))),
    ),
    h.support("hBP05-086", "Cilus", "Cilus", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(
            h.named("こぼ・かなえる"),
            h.only_in("center", h.when(h.is_downed(h.their.back()), h.Draw(), limit="turn")),
        ),
    ),
    h.support("hBP05-087", "Jailbird", "Jailbird", "fan").has(
        h.when(h.is_downed(turn="opponent"), h.may(h.pass_cheer(h.your.holomem(h.OTHER, h.tagged("歌"))))),
        h.only_on("ネリッサ・レイヴンクロフト"),
    ),
)
