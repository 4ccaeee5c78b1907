"""Booster pack hBP01."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hBP01-001", "天音かなた", "Amane Kanata", "W", 5).has(
        h.skill("ぎゅっぎゅっ", 3, h.SetHp(h.their.center(), 50)),
        h.sp_skill(
            "握りつぶしちゃうぞ",
            2,
            h.Choose(h.pick(h.your.holomem())),
            h.arts_this_turn(h.chosen, 50),
            h.if_(h.is_(h.chosen, h.WHITE), h.arts_this_turn(h.chosen, 50)),
        ),
    ),
    h.oshi("hBP01-002", "七詩ムメイ", "Nanashi Mumei", "W", 5).has(
        h.skill(
            "文明の守護者",
            2,
            h.replacing(
                h.Event("damage", h.your.holomem(h.tagged("Promise")), by_side="opponent", turn="opponent"),
                h.ChangeDamage(-50),
            ),
        ),
        h.sp_skill("アメイジング・ドローイング", 2, h.search(h.EVENT)),
    ),
    h.oshi("hBP01-003", "アキ・ローゼンタール", "Aki Rosenthal", "G", 5).has(
        h.skill("サバイバルパワー", 2, h.attach_from_deck(h.your.holomem(h.GREEN), h.named("石の斧"))),
        h.sp_skill("大地の唄", 2, h.Heal(h.your.center(h.GREEN))),
    ),
    h.oshi("hBP01-004", "兎田ぺこら", "Usada Pekora", "G", 6).has(
        h.skill(
            "野兎たち～",
            2,
            h.when(
                h.is_downed(h.your.holomem(), turn="opponent"),
                h.Attach(h.cheer_on(h.subject, h.GREEN), h.your.holomem(h.other_than(h.subject)), "spread"),
            ),
        ),
        h.sp_skill("幸運兎", 3, h.Lasting(h.replacing(h.Event("roll", side="you"), h.SetDice(6)))),
    ),
    h.oshi("hBP01-005", "鷹嶺ルイ", "Takane Lui", "R", 5).has(
        h.skill(
            "女幹部の采配",
            "X",
            h.Substitute(
                h.Event("archive", side="you", by=(h.your.holomem(h.RED),), origin=("hand",)),
                h.your.top("holo_power"),
            ),
        ),
        h.sp_skill("ホークアイ", 2, h.Lasting(h.Status(h.their.front(), "immobile"), "in_opponents_turn")),
    ),
    h.oshi("hBP01-006", "小鳥遊キアラ", "Takanashi Kiara", "R", 5).has(
        h.skill("フェニックステール", 2, h.recover(h.HOLOMEM)),
        h.sp_skill(
            "Rise from the ashes",
            2,
            h.when(
                h.is_downed(h.your.holomem(h.RED), turn="opponent"),
                h.SaveLife(),
                h.to_hand(h.whole_stack(h.subject)),
            ),
        ),
    ),
    h.oshi("hBP01-007", "星街すいせい", "Hoshimachi Suisei", "B", 5).has(
        h.skill(
            "ほうき星",
            2,
            h.when(
                h.Event("damage", h.their.back(), by=(h.your.oshi(), h.your.holomem(h.BLUE))),
                h.Damage(h.subject, 50),
            ),
        ),
        h.sp_skill(
            "シューティングスター",
            2,
            h.when(
                h.Event("damage", h.their.front(), by=(h.your.holomem(h.BLUE),)),
                h.Damage(h.pick(h.their.back()), h.Fact("damage")),
            ),
        ),
    ),
    h.oshi("hBP01-008", "こぼ・かなえる", "Kobo Kanaeru", "B", 6).has(
        h.skill(
            "レイン・シャーマニズム",
            1,
            h.when(
                h.Event("archive", by=(h.your.holomem(h.BLUE),), cards=(h.CHEER,)),
                h.Damage(h.pick(h.their.holomem()), 20),
            ),
        ),
        h.sp_skill(
            "雨乞い",
            3,
            h.Attach(h.pick(h.your.archive(h.CHEER), up_to=5), h.your.holomem(h.tagged("ID")), "spread"),
        ),
    ),
    h.holomem(
        "hBP01-009", "天音かなた", "Amane Kanata", "W", "debut", 90, "#JP #4期生 #歌", unlimited=True
    ).has(
        h.arts("こんかなた～", "W", 40, h.MustTarget(h.this, h.their.center())),
    ),
    h.holomem("hBP01-010", "天音かなた", "Amane Kanata", "W", "debut", 60, "#JP #4期生 #歌").has(
        h.collab_effect(
            "お出かけ天使",
            h.arts_this_turn(h.your.center(), 10),
            h.if_(h.center_is(h.tagged("4期生")), h.arts_this_turn(h.your.center(), 20)),
        ),
        h.arts("行ってきまーす", "*", 20),
    ),
    h.holomem("hBP01-011", "天音かなた", "Amane Kanata", "W", "1st", 150, "#JP #4期生 #歌", baton=0).has(
        h.arts("塩対応かなたそ", "W", 20),
    ),
    h.holomem("hBP01-012", "天音かなた", "Amane Kanata", "W", "1st", 120, "#JP #4期生 #歌").has(
        h.bloom_effect(
            "アイドルかなたそを",
            h.may_roll(h.if_(h.at_most(3, h.pips), h.attach_from_deck(h.your.holomem(), h.MASCOT))),
        ),
        h.arts("い～っぱい応援して！", "*", 40),
    ),
    h.holomem("hBP01-013", "天音かなた", "Amane Kanata", "W", "1st", 100, "#JP #4期生 #歌").has(
        h.bloom_effect("天使のお仕事", h.Damage(h.their.center(), 30, no_life=True)),
        h.arts("エンジェルステージ", "W*", 50),
    ),
    h.holomem("hBP01-014", "天音かなた", "Amane Kanata", "W", "2nd", 200, "#JP #4期生 #歌", baton=2).has(
        h.collab_effect("堕ちた天使", h.Damage(h.their.center(), 50)),
        h.arts(
            "♰漆黒の翼♰",
            "WWW",
            100,
            h.when(h.downs(), h.if_(h.at_least(50, h.Fact("excess")), h.LoseLife())),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP01-015", "七詩ムメイ", "Nanashi Mumei", "W", "debut", 90, "#EN #Promise #トリ #絵", unlimited=True
    ).has(
        h.arts("Oh,Hi", "W", 10, h.if_(h.played(), h.Boost(20))),
    ),
    h.holomem("hBP01-016", "七詩ムメイ", "Nanashi Mumei", "W", "debut", 60, "#EN #Promise #トリ #絵").has(
        h.collab_effect("白いキャンバス", h.if_(h.center_is(h.tagged("Promise")), h.Draw())),
        h.arts("リラックスタイム", "*", 10),
    ),
    h.holomem("hBP01-017", "七詩ムメイ", "Nanashi Mumei", "W", "1st", 130, "#EN #Promise #トリ #絵").has(
        h.arts("一緒にお出かけ", "W", 20),
        h.arts("コーヒーブレイク", "W*", 60),
    ),
    h.holomem("hBP01-018", "七詩ムメイ", "Nanashi Mumei", "W", "1st", 120, "#EN #Promise #トリ #絵").has(
        h.arts(
            "思い出の欠片",
            "W",
            20,
            h.may_pay(
                h.Look(h.your.top("deck"), reveal=True),
                h.if_(h.is_(h.seen(), h.tagged("Promise")), h.Boost(20)),
                h.to_hand(h.seen()),
            ),
        ),
    ),
    h.holomem("hBP01-019", "七詩ムメイ", "Nanashi Mumei", "W", "1st", 100, "#EN #Promise #トリ #絵").has(
        h.bloom_effect(
            "みんなと歌って踊りたい！",
            h.if_(h.from_debut, h.search(h.tagged("Promise"), h.NOT_BUZZ, h.level("debut", "1st"))),
        ),
        h.arts("いつも応援してくれてありがとう！", "*", 30),
    ),
    h.holomem(
        "hBP01-020", "七詩ムメイ", "Nanashi Mumei", "W", "2nd", 190, "#EN #Promise #トリ #絵", baton=2
    ).has(
        h.collab_effect("あの日の約束", h.search(h.HOLOMEM, h.tagged("Promise"))),
        h.arts(
            "みんな一緒に",
            "W**",
            70,
            h.arts_this_turn(h.your.front(), h.per(10, h.your.back())),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP01-021", "ときのそら", "Tokino Sora", "W", "debut", 100, "#JP #0期生 #歌", unlimited=True
    ).has(
        h.arts("みんな～こんそめ～", "W", 30),
    ),
    h.holomem("hBP01-022", "ときのそら", "Tokino Sora", "W", "1st", 110, "#JP #0期生 #歌").has(
        h.bloom_effect("楽しむ準備はできてる！？", h.Draw()),
        h.arts("最高の一日にしようね♪", "*", 40),
    ),
    h.holomem("hBP01-023", "ときのそら", "Tokino Sora", "W", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        h.collab_effect("私たちは前に向かって…！", h.Draw(2)),
        h.arts(
            "止まらねえぞ",
            "WW*",
            80,
            h.may_roll(h.if_(h.odd, h.ArtsAgain(same_target=True))),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP01-024", "ベスティア・ゼータ", "Vestia Zeta", "W", "debut", 100, "#ID #ID3期生", unlimited=True
    ).has(
        h.arts("ミッションスタート", "*", 30),
    ),
    h.holomem("hBP01-025", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 160, "#ID #ID3期生").has(
        h.arts("温泉は飲まないでね！", "W", 40),
        h.arts("温泉でくつろぐ一日を", "W*", 60),
    ),
    h.holomem("hBP01-026", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 110, "#ID #ID3期生").has(
        h.bloom_effect(
            "新たな運命",
            h.if_(h.from_debut, h.search(h.tagged("ID3期生"), h.NOT_BUZZ, h.level("debut", "1st"))),
        ),
        h.arts("ステージみんな「私のもの」", "*", 30),
    ),
    h.holomem(
        "hBP01-027", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 200, "#ID #ID3期生", baton=2, buzz=True
    ).has(
        h.gift(
            "V.7",
            h.only_in(
                "collab",
                h.replacing(
                    h.Event("damage", h.your.holomem(), by_side="opponent"),
                    h.if_(h.odd, h.PreventDamage()),
                    cost=h.Roll(),
                    limit="turn",
                ),
            ),
        ),
        h.arts("アクセスコード:ID", "W**", 70, h.if_(h.center_is(h.tagged("ID")), h.Boost(50))),
    ),
    h.holomem("hBP01-028", "IRyS", "IRyS", "W", "debut", 100, "#EN #Promise #歌", unlimited=True).has(
        h.arts("ハイRyS！", "*", 30),
    ),
    h.holomem("hBP01-029", "IRyS", "IRyS", "W", "1st", 160, "#EN #Promise #歌").has(
        h.arts("清楚なネフィリムです！", "W*", 50),
    ),
    h.holomem("hBP01-030", "IRyS", "IRyS", "W", "1st", 110, "#EN #Promise #歌").has(
        h.bloom_effect("ステージを希望で包もう！", h.arts_this_turn(h.your.front(h.tagged("Promise")), 30)),
        h.arts("一生懸命歌うから見ててね！", "*", 40),
    ),
    h.holomem("hBP01-031", "IRyS", "IRyS", "W", "2nd", 200, "#EN #Promise #歌", baton=2).has(
        h.collab_effect("希望の庭園", h.take_from_holo_power(), h.gain_holo_power()),
        h.arts(
            "約束の力", "W**", 50, h.Boost(h.per(20, h.your.holomem(h.tagged("Promise")))), tokkou=("red", 50)
        ),
    ),
    h.holomem(
        "hBP01-032",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "debut",
        100,
        "#JP #1期生 #ハーフエルフ #お酒",
        unlimited=True,
    ).has(
        h.arts("アロ～ナ！", "*", 30),
    ),
    h.holomem(
        "hBP01-033",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "debut",
        50,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        h.collab_effect(
            "ヒーリングランウェイ", h.may_roll(h.if_(h.odd, h.Heal(h.pick(h.your.holomem(h.GREEN)), 20)))
        ),
        h.arts("アフターパーティー", "G", 20),
    ),
    h.holomem(
        "hBP01-034",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        160,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        h.arts("あらあら", "G", 30),
        h.arts("むぎゅむぎゅ雑談", "G*", 50),
    ),
    h.holomem(
        "hBP01-035",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        120,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        h.bloom_effect("ブレーメンの音楽祭", h.may(h.attach_from_archive(h.your.holomem(), h.TOOL))),
        h.arts("アキロゼ幻想曲", "G", 40, h.if_(h.has_attached(h.TOOL), h.send_top_cheer(h.your.holomem()))),
    ),
    h.holomem(
        "hBP01-036",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        100,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        h.collab_effect("ロゼ隊のみんな応援しててね！", h.Heal(h.pick(h.your.holomem()), 20)),
        h.arts("今日もがんばローゼ！", "*", 30),
    ),
    h.holomem(
        "hBP01-037",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "2nd",
        190,
        "#JP #1期生 #ハーフエルフ #お酒",
        baton=2,
    ).has(
        h.bloom_effect(
            "ゴシックドール",
            h.send_top_cheer(h.your.holomem()),
            h.if_(h.has_attached(h.TOOL), h.Heal(h.this, 40)),
        ),
        h.arts("秘密の合鍵", "GGG", 70, h.if_(h.has_attached(h.TOOL), h.Boost(50)), tokkou=("white", 50)),
    ),
    h.holomem(
        "hBP01-038", "兎田ぺこら", "Usada Pekora", "G", "debut", 90, "#JP #3期生 #ケモミミ", unlimited=True
    ).has(
        h.arts("こんぺこー！", "G", 20, h.may_roll(h.if_(h.even, h.Boost(20)))),
    ),
    h.holomem("hBP01-039", "兎田ぺこら", "Usada Pekora", "G", "debut", 60, "#JP #3期生 #ケモミミ").has(
        h.collab_effect(
            "ギャラクシーアイドル",
            h.if_(h.oshi_is("兎田ぺこら"), h.may_roll(h.if_(h.even, h.send_top_cheer(h.your.holomem())))),
        ),
        h.arts("無重力ジャンプ！", "*", 30),
    ),
    h.holomem("hBP01-040", "兎田ぺこら", "Usada Pekora", "G", "1st", 150, "#JP #3期生 #ケモミミ").has(
        h.arts("おつぺこでした", "G*", 60),
    ),
    h.holomem("hBP01-041", "兎田ぺこら", "Usada Pekora", "G", "1st", 90, "#JP #3期生 #ケモミミ").has(
        h.bloom_effect("成長した兎田ぺこらを", h.send_top_cheer(h.your.front())),
        h.arts("見逃しちゃだめぺこだよ！", "*", 30),
    ),
    h.holomem("hBP01-042", "兎田ぺこら", "Usada Pekora", "G", "1st", 120, "#JP #3期生 #ケモミミ").has(
        h.arts("白い砂浜と兎少女", "G", 40),
        h.arts("きｔらあああ", "GG", 50, h.may_roll(h.Boost(h.per(10, h.pips)))),
    ),
    h.holomem(
        "hBP01-043", "兎田ぺこら", "Usada Pekora", "G", "2nd", 200, "#JP #3期生 #ケモミミ", baton=2
    ).has(
        h.bloom_effect("プリンセスドレス", h.Heal(h.this, 50)),
        h.arts(
            "全人類兎化計画", "GGG*", 60, h.may_roll(h.Boost(h.per(10, h.pips)), count=3), tokkou=("blue", 50)
        ),
    ),
    h.holomem("hBP01-044", "AZKi", "AZKi", "G", "debut", 100, "#JP #0期生 #歌", unlimited=True).has(
        h.arts("こんあずき～", "*", 20),
    ),
    h.holomem("hBP01-045", "AZKi", "AZKi", "G", "debut", 50, "#JP #0期生 #歌").has(
        h.gift(
            "Overwrite",
            h.while_(h.at_most(3, h.your.life), h.MayBloom(h.this, (h.SECOND, h.named("AZKi")), "level")),
        ),
        h.arts("海辺の街できみと", "G", 20),
    ),
    h.holomem("hBP01-046", "AZKi", "AZKi", "G", "1st", 100, "#JP #0期生 #歌").has(
        h.bloom_effect(
            "開拓者のみんながいたから",
            h.may(h.Attach(h.pick(h.your.cheer(), up_to=3), h.your.holomem(), "spread")),
        ),
        h.arts("こんな素敵な世界に来れました！", "*", 30),
    ),
    h.holomem("hBP01-047", "AZKi", "AZKi", "G", "2nd", 220, "#JP #0期生 #歌", baton=2).has(
        h.bloom_effect(
            "いのちの軌跡",
            h.Heal(h.this, 40),
            h.may_roll(h.if_(h.odd, h.may(h.send_from_archive(h.this, h.GREEN, up_to=3)))),
        ),
        h.arts("新たな地図", "GGG*", 120, tokkou=("white", 50)),
    ),
    h.holomem(
        "hBP01-048", "風真いろは", "Kazama Iroha", "G", "debut", 120, "#JP #秘密結社holoX", unlimited=True
    ).has(
        h.arts("皆殿、風真いろはでござる～", "*", 20),
    ),
    h.holomem("hBP01-049", "風真いろは", "Kazama Iroha", "G", "1st", 180, "#JP #秘密結社holoX").has(
        h.arts("とれたてナス", "G", 30),
        h.arts("おひとついかがでござるか？", "G*", 50),
    ),
    h.holomem("hBP01-050", "風真いろは", "Kazama Iroha", "G", "1st", 140, "#JP #秘密結社holoX").has(
        h.gift("用心棒", h.only_in("collab", h.draws_their_arts)),
        h.arts(
            "元気を全力でお届けします！",
            "G*",
            20,
            h.send_top_cheer(h.your.holomem(h.Except(h.named("風真いろは")), h.tagged("秘密結社holoX"))),
        ),
    ),
    h.holomem(
        "hBP01-051", "風真いろは", "Kazama Iroha", "G", "1st", 250, "#JP #秘密結社holoX", baton=2, buzz=True
    ).has(
        h.arts(
            "エールを束ねて",
            "G*",
            50,
            h.if_(h.in_position("collab"), h.Boost(h.per(20, h.cheer_on(h.this), at_most=5))),
        ),
        h.arts("風華の輝き", "G**", 70),
    ),
    h.holomem(
        "hBP01-052",
        "アイラニ・イオフィフティーン",
        "Airani Iofifteen",
        "G",
        "debut",
        70,
        "#ID #ID1期生 #絵",
        unlimited=True,
    ).has(
        h.arts("スラマッパギ！", "*", 10, h.may(h.move_cheer(h.your.holomem(h.tagged("ID"))))),
    ),
    h.holomem(
        "hBP01-053", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "1st", 170, "#ID #ID1期生 #絵"
    ).has(
        h.arts("あなたの愛しの宇宙人", "**", 50),
    ),
    h.holomem(
        "hBP01-054", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "1st", 120, "#ID #ID1期生 #絵"
    ).has(
        h.bloom_effect(
            "緑の光が広がる海",
            h.send_top_cheer(
                h.your.holomem(h.Except(h.named("アイラニ・イオフィフティーン")), h.tagged("ID"))
            ),
        ),
        h.arts("楽しみにしてるよ！", "*", 30),
    ),
    h.holomem(
        "hBP01-055", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "2nd", 180, "#ID #ID1期生 #絵"
    ).has(
        h.collab_effect(
            "AREA 15", h.may(h.send_each_from_archive(h.pick(h.your.holomem(h.tagged("ID")), up_to=3)))
        ),
        h.arts(
            "リレーションスカイ",
            "G**",
            100,
            h.if_(
                h.exists(h.your.holomem(h.Except(h.named("アイラニ・イオフィフティーン")), h.tagged("ID"))),
                h.Boost(50),
            ),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP01-056",
        "鷹嶺ルイ",
        "Takane Lui",
        "R",
        "debut",
        100,
        "#JP #秘密結社holoX #トリ #お酒",
        unlimited=True,
    ).has(
        h.arts("皆さん、待っ鷹ね？", "*", 30),
    ),
    h.holomem("hBP01-057", "鷹嶺ルイ", "Takane Lui", "R", "debut", 60, "#JP #秘密結社holoX #トリ #お酒").has(
        h.collab_effect("アポイント", h.Damage(h.their.collab(), 10)),
        h.arts("漆黒の翼で誘おう", "R", 20, h.Damage(h.their.collab(), 10)),
    ),
    h.holomem("hBP01-058", "鷹嶺ルイ", "Takane Lui", "R", "1st", 170, "#JP #秘密結社holoX #トリ #お酒").has(
        h.arts("こんルイルイ", "R", 30),
        h.arts("おつルイルイ", "R*", 50),
    ),
    h.holomem("hBP01-059", "鷹嶺ルイ", "Takane Lui", "R", "1st", 130, "#JP #秘密結社holoX #トリ #お酒").has(
        h.arts("パーティーへようこそ", "R", 30),
        h.arts("Lui’s Party", "RR", 50, h.may_pay(h.discard(), h.search(h.NOT_BUZZ, h.FIRST))),
    ),
    h.holomem("hBP01-060", "鷹嶺ルイ", "Takane Lui", "R", "1st", 100, "#JP #秘密結社holoX #トリ #お酒").has(
        h.bloom_effect("本当にみんなのおかげ！！", h.if_(h.from_debut, h.may_pay(h.discard(), h.Draw(2)))),
        h.arts("しっかりついてきてよね！", "*", 40),
    ),
    h.holomem(
        "hBP01-061", "鷹嶺ルイ", "Takane Lui", "R", "2nd", 190, "#JP #秘密結社holoX #トリ #お酒", baton=2
    ).has(
        h.bloom_effect("組織の司令塔", h.may(h.recover(h.HOLOMEM, h.tagged("秘密結社holoX"), up_to=2))),
        h.arts(
            "ホークレイヴ",
            "RR*",
            60,
            h.may_pay(h.discard(up_to=5), h.Damage(h.pick(h.their.front()), h.per(20, h.moved()))),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem(
        "hBP01-062", "小鳥遊キアラ", "Takanashi Kiara", "R", "debut", 90, "#EN #Myth #トリ", unlimited=True
    ).has(
        h.arts("キッケリキー！", "*", 20, h.may_pay(h.discard(), h.Boost(20))),
    ),
    h.holomem("hBP01-063", "小鳥遊キアラ", "Takanashi Kiara", "R", "debut", 60, "#EN #Myth #トリ").has(
        h.collab_effect(
            "きわわの魔法", h.if_(h.center_is(h.tagged("トリ")), h.may_pay(h.discard(), h.search(h.MASCOT)))
        ),
        h.arts("もふもふタイム", "R", 20),
    ),
    h.holomem(
        "hBP01-064", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 130, "#EN #Myth #トリ", baton=0
    ).has(
        h.arts("auf Wiedersehen!", "R", 20),
    ),
    h.holomem("hBP01-065", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 110, "#EN #Myth #トリ").has(
        h.bloom_effect("Let's do this!!!!", h.dig_and_archive(3, h.pick(h.seen(h.HOLOMEM)))),
        h.arts("盛り上げたいとおもいます！", "*", 40),
    ),
    h.holomem("hBP01-066", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 120, "#EN #Myth #トリ").has(
        h.arts("不死鳥の剣姫", "R", 50),
        h.arts(
            "跪きなさい。",
            "RR",
            40,
            h.may_pay(h.archive(h.pick(h.under(h.this))), h.Damage(h.their.collab(), 40)),
        ),
    ),
    h.holomem(
        "hBP01-067", "小鳥遊キアラ", "Takanashi Kiara", "R", "2nd", 200, "#EN #Myth #トリ", baton=2
    ).has(
        h.arts("焔色の導き", "RR", 70, tokkou=("green", 50)),
        h.arts(
            "マジェスティック・フェニックス",
            "RRR",
            80,
            h.Boost(h.per(10, h.your.archive(h.HOLOMEM))),
            h.to_deck(h.pick(h.your.archive(h.HOLOMEM), 6), "shuffled"),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP01-068",
        "尾丸ポルカ",
        "Omaru Polka",
        "R",
        "debut",
        70,
        "#JP #5期生 #ケモミミ",
        baton=0,
        unlimited=True,
    ).has(
        h.arts("ポルカおるよ！", "*", 20),
    ),
    h.holomem("hBP01-069", "尾丸ポルカ", "Omaru Polka", "R", "1st", 180, "#JP #5期生 #ケモミミ", baton=0).has(
        h.arts("おはぽる", "R", 20),
        h.arts("おそぽる", "R*", 40),
    ),
    h.holomem("hBP01-070", "尾丸ポルカ", "Omaru Polka", "R", "1st", 110, "#JP #5期生 #ケモミミ").has(
        h.bloom_effect("宴の始まりだ！", h.search(h.FAN)),
        h.arts("共依存", "R*", 70, h.OnlyIf(h.has_attached(h.named("座員")))),
    ),
    h.holomem(
        "hBP01-071", "尾丸ポルカ", "Omaru Polka", "R", "1st", 240, "#JP #5期生 #ケモミミ", buzz=True
    ).has(
        h.bloom_effect("ポルカイリュージョン", h.may(h.recover(h.named("座員")))),
        h.arts("ポルカサーカス", "R*", 50, h.Boost(h.per(20, h.your.attached(h.FAN)))),
    ),
    h.holomem(
        "hBP01-072",
        "ハコス・ベールズ",
        "Hakos Baelz",
        "R",
        "debut",
        80,
        "#EN #Promise #ケモミミ",
        unlimited=True,
    ).has(
        h.arts(
            "WAZZUP!!",
            "*",
            20,
            h.if_(h.has_cheer(h.RED), h.may_roll(h.if_(h.odd, h.Damage(h.their.collab(), 20)))),
        ),
    ),
    h.holomem("hBP01-073", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 140, "#EN #Promise #ケモミミ").has(
        h.arts("WITNESS ME!!", "R*", 60),
    ),
    h.holomem("hBP01-074", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 90, "#EN #Promise #ケモミミ").has(
        h.bloom_effect(
            "ネズミアイドルがいよいよ登場！",
            h.if_(
                h.from_debut,
                h.may_pay(
                    h.recover(h.level("debut", "1st")),
                    h.if_(h.is_(h.moved(), h.tagged("EN")), h.Damage(h.their.collab(), 20)),
                ),
            ),
        ),
        h.arts("楽しい時間の始まりだ！", "*", 30),
    ),
    h.holomem(
        "hBP01-075", "ハコス・ベールズ", "Hakos Baelz", "R", "2nd", 180, "#EN #Promise #ケモミミ", baton=2
    ).has(
        h.collab_effect(
            "カオスシャッフル", h.both_do(h.to_deck(h.your.hand(), "bottom"), h.Draw(h.Count(h.moved())))
        ),
        h.arts("Disorder", "R*", 100, tokkou=("green", 50)),
    ),
    h.holomem(
        "hBP01-076", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 90, "#JP #0期生 #歌", unlimited=True
    ).has(
        h.arts("スターの原石", "*", 20, h.Damage(h.pick(h.their.back()), 10, no_life=True)),
    ),
    h.holomem("hBP01-077", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 70, "#JP #0期生 #歌").has(
        h.collab_effect(
            "煌きのワードローブ",
            h.if_(h.oshi_is("星街すいせい"), h.may_pay(h.archive_cheer(h.BLUE), h.Draw(2))),
        ),
        h.arts("新しい衣装", "B", 30),
    ),
    h.holomem("hBP01-078", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 150, "#JP #0期生 #歌").has(
        h.arts("ストリートスナップ", "B", 30),
        h.arts("木漏れ日のひと時", "B*", 50),
    ),
    h.holomem("hBP01-079", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 120, "#JP #0期生 #歌").has(
        h.bloom_effect(
            "あっと驚かせるから見逃さないでね！", h.Damage(h.pick(h.their.back()), 20, no_life=True)
        ),
        h.arts("すいちゃんはーー今日もかわいいーー！！", "**", 50),
    ),
    h.holomem("hBP01-080", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 110, "#JP #0期生 #歌").has(
        h.collab_effect(
            "雪山の記憶",
            h.may_roll(h.if_(h.odd, h.Down(h.pick(h.their.back(h.Has("damage", ">=", 40))), no_life=True))),
        ),
        h.arts("戦うメイドさん", "BB", 70),
    ),
    h.holomem(
        "hBP01-081", "星街すいせい", "Hoshimachi Suisei", "B", "2nd", 210, "#JP #0期生 #歌", baton=2
    ).has(
        h.collab_effect("空を駆ける光", h.send_top_cheer(h.your.holomem(h.BLUE))),
        h.arts(
            "輝く彗星",
            "BBB*",
            60,
            h.may_pay(
                h.archive_cheer(h.BLUE, count=2), h.Boost(h.per(60, h.under(h.this))), h.Reach(h.their.back())
            ),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP01-082", "こぼ・かなえる", "Kobo Kanaeru", "B", "debut", 100, "#ID #ID3期生", unlimited=True
    ).has(
        h.arts("ぼこぼこぼこぼ", "B", 30),
    ),
    h.holomem("hBP01-083", "こぼ・かなえる", "Kobo Kanaeru", "B", "debut", 70, "#ID #ID3期生").has(
        h.collab_effect(
            "こぼを海に連れて！",
            h.if_(
                h.center_is(h.tagged("ID")),
                h.may_roll(h.if_(h.at_least(3, h.pips), h.send_top_cheer(h.your.holomem()))),
            ),
        ),
        h.arts("波だ～！　泳げ～！", "*", 10),
    ),
    h.holomem("hBP01-084", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 180, "#ID #ID3期生").has(
        h.arts("猫になる～", "B*", 50),
    ),
    h.holomem("hBP01-085", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 120, "#ID #ID3期生").has(
        h.arts("perayaan", "B", 40),
        h.arts("レインドロップス", "B*", 50, h.Damage(h.pick(h.their.back(), 3), 10, no_life=True)),
    ),
    h.holomem("hBP01-086", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 110, "#ID #ID3期生").has(
        h.bloom_effect(
            "バーチャルマーケティング",
            h.may_pay(
                h.archive(h.pick(h.cheer_on(h.your.holomem(h.tagged("ID"))))),
                h.Damage(h.their.back(), 10, no_life=True),
            ),
        ),
        h.arts("OnAeru", "*", 40),
    ),
    h.holomem("hBP01-087", "こぼ・かなえる", "Kobo Kanaeru", "B", "2nd", 200, "#ID #ID3期生", baton=2).has(
        h.arts(
            "雨のマントラ",
            "B*",
            40,
            h.may_pay(h.archive_cheer(), h.Damage(h.their.back(), 20, no_life=True)),
            tokkou=("purple", 50),
        ),
        h.arts(
            "波のマントラ",
            "BB*",
            40,
            h.may_pay(h.archive_cheer(count=2), h.Damage(h.their.center(), h.damage_on(h.their.back()))),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP01-088",
        "ムーナ・ホシノヴァ",
        "Moona Hoshinova",
        "B",
        "debut",
        90,
        "#ID #ID1期生 #歌",
        unlimited=True,
    ).has(
        h.arts(
            "ムーン　ムーン　ムーナだよ！",
            "B",
            10,
            h.may_roll(h.if_(h.even, h.Damage(h.pick(h.their.back()), 20, no_life=True))),
        ),
    ),
    h.holomem("hBP01-089", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "1st", 140, "#ID #ID1期生 #歌").has(
        h.arts("おつムーナ", "B*", 60),
    ),
    h.holomem("hBP01-090", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "1st", 110, "#ID #ID1期生 #歌").has(
        h.bloom_effect("ラピスラズリ", h.send_from_cheer_deck(h.your.holomem(), h.color("green", "blue"))),
        h.arts("楽しみにしてて！！", "*", 20),
    ),
    h.holomem(
        "hBP01-091",
        "ムーナ・ホシノヴァ",
        "Moona Hoshinova",
        "B",
        "1st",
        240,
        "#ID #ID1期生 #歌",
        baton=2,
        buzz=True,
    ).has(
        h.arts("月は夜に。", "**", 50),
        h.arts(
            "ムーンナイトディーバ",
            "B**",
            80,
            h.may_pay(h.archive_cheer(h.color("green", "blue")), h.Damage(h.pick(h.their.back()), 30)),
        ),
    ),
    h.holomem(
        "hBP01-092", "オーロ・クロニー", "Ouro Kronii", "B", "debut", 70, "#EN #Promise", unlimited=True
    ).has(
        h.arts("クロにちは～", "B", 10, h.may(h.pass_cheer(h.your.holomem(h.OTHER, h.tagged("Promise"))))),
    ),
    h.holomem("hBP01-093", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 160, "#EN #Promise").has(
        h.arts("クロやすみ～", "*", 40),
        h.arts("お休みクロタイム", "B*", 60),
    ),
    h.holomem("hBP01-094", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 120, "#EN #Promise").has(
        h.bloom_effect(
            "クロにちは！",
            h.send_from_cheer_deck(
                h.your.holomem(h.tagged("Promise")), h.same_color(h.your.holomem(h.tagged("Promise")))
            ),
        ),
        h.arts("忘れられないfesにしよう！", "*", 40),
    ),
    h.holomem("hBP01-095", "オーロ・クロニー", "Ouro Kronii", "B", "2nd", 200, "#EN #Promise", baton=2).has(
        h.collab_effect("巻き戻し", h.RevertToDebut(h.pick(h.their.back()))),
        h.arts(
            "早送り",
            "B**",
            60,
            h.may(h.Bloom(h.your.back(h.DEBUT, h.Is("placed_this_turn")), h.your.hand(h.FIRST), "new")),
            tokkou=("red", 50),
        ),
    ),
    h.holomem("hBP01-096", "兎田ぺこら", "Usada Pekora", "", "spot", 80, "#JP #3期生 #ケモミミ").has(
        h.collab_effect("それは「冒険」", h.may_roll(h.if_(h.even, h.search(h.BUZZ)))),
        h.arts("ぺこら～扉の向こう側へ～", "*", 10),
    ),
    h.holomem("hBP01-097", "不知火フレア", "Shiranui Flare", "", "spot", 80, "#JP #3期生 #ハーフエルフ").has(
        h.collab_effect("それは「愛と絆の物語」", h.swap_your_center),
        h.arts("フレア～扉の向こう側へ～", "*", 20),
    ),
    h.holomem("hBP01-098", "白銀ノエル", "Shirogane Noel", "", "spot", 90, "#JP #3期生 #お酒").has(
        h.collab_effect("それは「俺」", h.may(h.send_from_archive(h.your.holomem()))),
        h.arts("ノエル～扉の向こう側へ～", "**", 20),
    ),
    h.holomem("hBP01-099", "宝鐘マリン", "Houshou Marine", "", "spot", 70, "#JP #3期生 #絵 #海").has(
        h.collab_effect("それは「エジンバラ城」", h.may_roll(h.if_(h.odd, h.swap_their_center))),
        h.arts("マリン～扉の向こう側へ～", "*", 10),
    ),
    h.holomem("hBP01-100", "森カリオペ", "Mori Calliope", "", "spot", 70, "#EN #Myth #歌").has(
        h.collab_effect(
            "ソウル収穫", h.may(h.to_cheer_deck(h.pick(h.your.archive(h.CHEER), up_to=3), "shuffled"))
        ),
        h.arts("ソウルご案内", "*", 30),
    ),
    h.holomem("hBP01-101", "ワトソン・アメリア", "Watson Amelia", "", "spot", 80, "#EN #Myth").has(
        h.collab_effect("手がかり発見", h.may(h.recover(h.ITEM))),
        h.arts("初歩的なことなんでしょう？", "**", 20),
    ),
    h.support("hBP01-102", "アイドルマイク", "Idol Microphone", "item", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("歌")),
    ),
    h.support("hBP01-103", "ゲーミングパソコン", "Gaming PC", "item", limited=True).has(
        h.play_cost(h.archive_holo_power()),
        h.search(h.same_color(h.your.oshi()), h.NOT_BUZZ, h.level("debut", "1st")),
    ),
    h.support("hBP01-104", "ふつうのパソコン", "Normal PC", "item").has(
        h.search_to_stage(h.DEBUT),
    ),
    h.support("hBP01-105", "ペンライト", "Penlight", "item", limited=True).has(
        h.play_cost(h.archive_holo_power()),
        h.send_from_cheer_deck(h.your.holomem(), h.same_color(h.your.holomem())),
    ),
    h.support("hBP01-106", "あとは任せた！", "I leave the rest to you!", "event").has(
        h.swap_your_center,
    ),
    h.support("hBP01-107", "アンコール", "Encore", "event").has(
        h.to_cheer_deck(h.pick(h.your.archive(h.CHEER), up_to=3), "shuffled"),
    ),
    h.support("hBP01-108", "じゃあ敵だね", "So, That Makes You My Enemy", "event", limited=True).has(
        h.swap_their_center,
    ),
    h.support("hBP01-109", "月と兎の物語", "Tale of the Moon and the Rabbit", "event", limited=True).has(
        *h.look_at_four(h.named("兎田ぺこら", "ムーナ・ホシノヴァ")),
    ),
    h.support(
        "hBP01-110", "鈍器でぶっ叩くわよ！", "I'll smack you with a blunt weapon!", "event", limited=True
    ).has(
        h.Alternative(
            h.oshi_is("七詩ムメイ"),
            instead=(h.archive(h.pick(h.cheer_on(h.their.center()), 2)),),
            otherwise=(h.Roll(), h.if_(h.at_most(3, h.pips), h.archive(h.pick(h.their.cheer())))),
        ),
    ),
    h.support(
        "hBP01-111", "ホロライブインドネシア3期生", "hololive Indonesia Gen 3", "event", limited=True
    ).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("ID3期生")),
    ),
    h.support("hBP01-112", "わくわくいたずらタイム", "Exciting Prank Time", "event").has(
        h.Roll(),
        h.if_(h.at_least(4, h.pips), h.Damage(h.pick(h.their.back()), 20, no_life=True)),
    ),
    h.support("hBP01-113", "Promise", "Promise", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("Promise")),
    ),
    h.support("hBP01-114", "石の斧", "Stone Axe", "tool").has(
        h.ArtsBonus(h.this, 20),
        h.when(h.uses_arts(), h.Damage(h.this, 10)),
        h.granted(
            (h.FIRST_OR_HIGHER, h.named("アキ・ローゼンタール")),
            h.when(h.Event("heal", h.this, by_side="you"), h.Draw(), limit="turn"),
        ),
    ),
    h.support("hBP01-115", "星街すいせいのマイク", "Hoshimachi Suisei's Microphone", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted((h.FIRST_OR_HIGHER, h.named("星街すいせい")), h.when(h.downs(), h.send_top_cheer(h.this))),
    ),
    h.support("hBP01-116", "うぱお", "Upao", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            h.named("天音かなた"),
            h.when(h.Event("damage", h.this, turn="opponent"), h.Damage(h.their.center(), 20), limit="turn"),
        ),
    ),
    h.support("hBP01-117", "フレンド", "Friend", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            h.named("七詩ムメイ"),
            h.replacing(
                h.Event("damage", h.this, turn="opponent"), h.ChangeDamage(-30), cost=h.archive(h.this_card)
            ),
        ),
    ),
    h.support("hBP01-118", "あん肝", "Ankimo", "mascot").has(
        h.HpBonus(h.this, 10),
        h.granted(h.named("ときのそら"), h.CountsAsCheer("white")),
    ),
    h.support("hBP01-119", "ジョブズ", "Jobs", "mascot").has(
        h.HpBonus(h.this, 10),
        h.granted(
            h.named("アキ・ローゼンタール"), h.when(h.uses_arts(), h.Heal(h.pick(h.your.holomem()), 10))
        ),
    ),
    h.support("hBP01-120", "がんも", "Ganmo", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("鷹嶺ルイ"), h.when(h.Event("arts", h.this, at=("center",)), h.Draw())),
    ),
    h.support("hBP01-121", "Kotori", "Kotori", "mascot").has(
        h.only_in(h.FRONT, h.damage_taken(-10)),
        h.granted(h.named("小鳥遊キアラ"), h.when(h.Event("level_up", h.this), h.Draw())),
    ),
    h.support("hBP01-122", "ロゼ隊", "Rose Knights", "fan").has(
        h.when(
            h.is_downed(turn="opponent"), h.send_top_cheer(h.your.holomem(h.named("アキ・ローゼンタール")))
        ),
        h.only_on("アキ・ローゼンタール"),
    ),
    h.support("hBP01-123", "野うさぎ同盟", "Wild Rabbit Alliance", "fan").has(
        h.replacing(h.Event("roll", by=(h.this,)), h.Reroll(), cost=h.archive(h.this_card)),
        h.only_on("兎田ぺこら"),
    ),
    h.support("hBP01-124", "開拓者", "Pioneers", "fan").has(
        h.when(h.is_downed(turn="opponent"), h.pass_cheer(h.your.holomem(h.OTHER))),
        h.only_on("AZKi"),
    ),
    h.support("hBP01-125", "KFP", "KFP", "fan").has(
        h.when(h.is_attached_from("hand"), h.may_pay(h.discard(), h.Draw())),
        h.only_on("小鳥遊キアラ"),
    ),
    h.support("hBP01-126", "座員", "Zain", "fan").has(
        h.CountsAsCheer("red"),
        h.damage_taken(10),
        h.only_on("尾丸ポルカ"),
    ),
)
