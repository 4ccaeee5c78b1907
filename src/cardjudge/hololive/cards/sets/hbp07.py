"""Booster pack hBP07."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hBP07-001", "角巻わため", "Tsunomaki Watame", "W", 5).has(
        h.stage_skill(
            "ドドドライブ", h.when(h.uses_arts(h.your.holomem(h.named("角巻わため"))), h.gain_holo_power())
        ),
        h.skill("角ドリルしたろか？", 6, h.arts_this_turn(h.your.holomem(h.named("角巻わため")), 100)),
    ),
    h.oshi("hBP07-002", "ベスティア・ゼータ", "Vestia Zeta", "W", 5).has(
        h.skill(
            "Good Luck, holoh3ro!",
            3,
            h.arts_this_turn_or_more(h.your.holomem(), 50, 80, h.tagged("ID3期生"), h.BUZZ),
        ),
        h.sp_skill(
            "不可能なんてないんだから！",
            2,
            h.Attach(
                h.any_number(h.your.archive(h.kind("mascot", "fan"))), h.your.holomem(h.tagged("ID3期生"))
            ),
            h.if_(h.at_least(3, h.moved()), h.arts_this_turn(h.affected, 100)),
        ),
    ),
    h.oshi("hBP07-003", "大神ミオ", "Ookami Mio", "G", 5).has(
        h.skill("神札の導き", 1, h.take_from_top(2)),
        h.sp_skill("みんなのママ", 2, h.take_from_top(6, count=3), h.Heal(h.your.holomem(), 50)),
    ),
    h.oshi("hBP07-004", "赤井はあと", "Akai Haato", "R", 5).has(
        h.stage_skill(
            "はあちゃまなう",
            h.when(
                h.Event("return_to_deck", h.your.holomem(h.named("赤井はあと")), by_side="you", turn="you"),
                h.Draw(2),
                limit="turn",
            ),
        ),
        h.skill(
            "ワールドワイドな最強アイドル！",
            2,
            h.to_deck(h.top_card(h.pick(h.your.back(h.DEBUT, h.named("赤井はあと")))), "bottom"),
            h.arts_this_turn(h.pick(h.your.holomem(h.named("赤井はあと"))), 50),
        ),
    ),
    h.oshi("hBP07-005", "オーロ・クロニー", "Ouro Kronii", "B", 5).has(
        h.skill("忘却の輪の上で", 2, h.Draw(2, from_bottom=True), h.discard()),
        h.sp_skill("時間の典獄", 4, h.if_(h.center_is(h.SECOND, h.named("オーロ・クロニー")), h.ExtraTurn())),
    ),
    h.oshi("hBP07-006", "AZKi", "AZKi", "P", 5).has(
        h.stage_skill(
            "ETERNiTY FRONTiER", h.ArtsBonus(h.your.center(h.named("AZKi")), h.per(20, h.your.holo_power()))
        ),
        h.skill("行くよ、開拓者。", 1, h.if_(h.downed_last_turn(), h.search(h.EVENT))),
    ),
    h.oshi("hBP07-007", "桃鈴ねね", "Momosuzu Nene", "Y", 5).has(
        h.skill(
            "スーパーねぽらぼエナジー",
            2,
            h.send_each_from_archive(h.your.holomem(h.tagged("5期生"), h.SECOND)),
        ),
        h.sp_skill("ねねちの大・暴・走！", 1, h.search_to_stage(h.DEBUT, h.named("桃鈴ねね"), up_to=4)),
    ),
    h.holomem(
        "hBP07-008", "角巻わため", "Tsunomaki Watame", "W", "debut", 120, "#JP #4期生 #ケモミミ #歌"
    ).has(
        h.collab_effect(
            "もういっぺぇ",
            h.if_(
                h.first_turn_going_second,
                h.Choose(h.pick(h.your.holomem(h.named("角巻わため")))),
                h.Lasting(h.when(h.uses_arts(h.chosen), h.ArtsAgain(), limit="turn", optional=True)),
            ),
        ),
        h.arts("スプリングシープ", "*", 20),
    ),
    h.holomem(
        "hBP07-009", "角巻わため", "Tsunomaki Watame", "W", "debut", 130, "#JP #4期生 #ケモミミ #歌"
    ).has(
        h.arts("ガブガブ！", "W", 20, h.if_(h.in_position("center"), h.Boost(20))),
    ),
    h.holomem("hBP07-010", "角巻わため", "Tsunomaki Watame", "W", "1st", 170, "#JP #4期生 #ケモミミ #歌").has(
        h.collab_effect(
            "みんなー！ 楽しむぞおおー！！！！！",
            h.gain_holo_power(),
            h.take_from_holo_power(reveal=False),
            h.Shuffle("holo_power"),
        ),
        h.arts("みんなの声聞けるかなー？？？？？？？", "W", 40),
    ),
    h.holomem("hBP07-011", "角巻わため", "Tsunomaki Watame", "W", "1st", 140, "#JP #4期生 #ケモミミ #歌").has(
        h.bloom_effect("グルグルシープ", h.search(h.FIRST, h.named("角巻わため")), limit="turn_by_name"),
        h.arts(
            "これボタン弾けちゃうよぉ",
            "***",
            70,
            h.while_(h.has_cheer(h.WHITE, count=2), h.ArtsCost(h.this, -1)),
        ),
    ),
    h.holomem("hBP07-012", "角巻わため", "Tsunomaki Watame", "W", "1st", 190, "#JP #4期生 #ケモミミ #歌").has(
        h.bloom_effect(
            "わたビーーーーーーーム！！！！！！",
            h.Damage(h.pick(h.their.front()), 30),
            h.opponent_does(h.Draw()),
        ),
        h.arts("わたキャノンもだ！", "*", 20, h.Draw()),
    ),
    h.holomem(
        "hBP07-013", "角巻わため", "Tsunomaki Watame", "W", "2nd", 210, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        h.collab_effect(
            "はばないすでーい！！！",
            h.arts_this_turn(h.your.holomem(h.named("角巻わため")), 20),
            h.if_(h.at_least(6, h.cheer_on(h.your.center())), h.Draw(2)),
        ),
        h.arts(
            "センキューオーバーシープ！",
            "**",
            90,
            h.Boost(h.per(50, h.attached_to(h.this, h.named("わためいと")))),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP07-014", "角巻わため", "Tsunomaki Watame", "W", "2nd", 200, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        h.gift("キュートセクシー", h.HpBonus(h.this, h.per(10, h.under(h.this)))),
        h.arts(
            "脳天直撃わためハンマー！",
            "WW*",
            160,
            h.only_in(
                "center",
                h.when(
                    h.downs(),
                    h.if_(
                        h.at_least(1, h.Fact("excess")),
                        h.Damage(h.pick(h.their.holomem(h.SECOND)), h.Fact("excess")),
                    ),
                ),
            ),
            tokkou=("red", 50),
        ),
    ),
    h.holomem("hBP07-015", "ベスティア・ゼータ", "Vestia Zeta", "W", "debut", 130, "#ID #ID3期生").has(
        h.collab_effect(
            "Adopt Me？", h.if_(h.first_turn_going_second, h.search(h.tagged("ID3期生"), h.BUZZ))
        ),
        h.arts("ノラネコ見つけた~", "*", 20),
    ),
    h.holomem("hBP07-016", "ベスティア・ゼータ", "Vestia Zeta", "W", "debut", 120, "#ID #ID3期生").has(
        h.gift("Pat the BAZO", h.while_(h.has_attached(h.MASCOT), h.HpBonus(h.this, 30))),
        h.arts("So, Tell Me Your Secrets?", "W", 20),
    ),
    h.holomem("hBP07-017", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 170, "#ID #ID3期生").has(
        h.gift(
            "holoh3ro Shopping",
            h.only_in(
                "center",
                h.when(
                    h.collabs(h.your.holomem(h.tagged("ID3期生"), h.BUZZ)),
                    h.arts_this_turn(h.pick(h.your.holomem()), 30),
                ),
            ),
        ),
        h.arts("みんなと一緒にいる時間が好き", "**", 50),
    ),
    h.holomem("hBP07-018", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 160, "#ID #ID3期生").has(
        h.collab_effect(
            "Horse Doko?",
            h.Look(h.your.top("deck"), reveal=True),
            h.if_(h.is_(h.seen(), h.SUPPORT), h.to_hand(h.seen()), otherwise=h.to_deck(h.seen(), "top")),
        ),
        h.arts("うまみ～うまみ～♪", "W", 30, h.if_(h.played(h.EVENT), h.Boost(30))),
    ),
    h.holomem(
        "hBP07-019", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 230, "#ID #ID3期生", baton=2, buzz=True
    ).has(
        h.bloom_effect(
            "準備万端！",
            h.attach_from_deck(h.your.holomem(h.named("ベスティア・ゼータ")), h.named("BAZO", "Zecretary")),
        ),
        h.arts(
            "ホロライブID初代ダンスクイーン",
            "W*",
            50,
            h.if_(h.has_attached(h.kind("mascot", "fan")), h.Draw()),
        ),
    ),
    h.holomem("hBP07-020", "ベスティア・ゼータ", "Vestia Zeta", "W", "2nd", 200, "#ID #ID3期生", baton=2).has(
        h.collab_effect("Ya ya ya ya ya～!", h.Roll(), h.if_(h.odd, h.SetHp(h.their.center(h.SECOND), 100))),
        h.arts("もっとパフォーマンスしたい！", "WW", 100, tokkou=("red", 50)),
    ),
    h.holomem("hBP07-021", "ベスティア・ゼータ", "Vestia Zeta", "W", "2nd", 200, "#ID #ID3期生", baton=2).has(
        h.bloom_effect(
            "任務手伝ってくれる？", h.attach_from_archive(h.your.holomem(), h.named("BAZO", "Zecretary"))
        ),
        h.arts(
            "最高のシークレットエージェント",
            "WW**",
            160,
            h.if_(h.exists(h.your.holomem(h.tagged("ID3期生"), h.BUZZ)), h.Boost(40)),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem("hBP07-022", "白銀ノエル", "Shirogane Noel", "W", "2nd", 220, "#JP #3期生 #お酒", baton=2).has(
        h.gift(
            "筋肉は裏切らない！",
            h.only_in(
                "collab",
                h.when(
                    h.is_downed(h.your.center(h.tagged("3期生")), turn="opponent"),
                    h.to_hand(h.whole_stack(h.subject)),
                ),
            ),
        ),
        h.arts(
            "元気もりもりさんでーまっする",
            "W",
            50,
            h.Choose(h.pick(h.your.holomem(h.tagged("3期生")))),
            h.if_(
                h.is_(h.chosen, h.SECOND, h.named("白銀ノエル")),
                h.Lasting(h.ArtsCost(h.chosen, -2)),
                otherwise=h.Lasting(h.ArtsCost(h.chosen, -1)),
            ),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP07-023", "大神ミオ", "Ookami Mio", "G", "debut", 120, "#JP #ゲーマーズ #ケモミミ #料理"
    ).has(
        h.collab_effect("占いパワー注入！", h.if_(h.first_turn_going_second, h.take_from_top(3))),
        h.arts("MIOON!", "*", 30),
    ),
    h.holomem(
        "hBP07-024", "大神ミオ", "Ookami Mio", "G", "debut", 130, "#JP #ゲーマーズ #ケモミミ #料理"
    ).has(
        h.gift(
            "ウチの大切な家族",
            h.when(h.Event("attach", h.this, cards=(h.named("ミオファ"),)), h.Draw(), limit="turn"),
        ),
        h.arts(
            "今日もいっぱい笑っていこう",
            "G",
            10,
            h.may_pay(h.mill(), h.if_(h.is_(h.moved(), h.SUPPORT), h.Boost(30))),
        ),
    ),
    h.holomem("hBP07-025", "大神ミオ", "Ookami Mio", "G", "1st", 170, "#JP #ゲーマーズ #ケモミミ #料理").has(
        h.collab_effect(
            "抹茶パフェ～！きゅんです",
            h.arts_this_turn(h.pick(h.your.holomem(h.holding(h.SUPPORT), h.tagged("ゲーマーズ"))), 20),
        ),
        h.arts(
            "ゲーマーズカフェへようこそ", "*", 20, h.send_from_archive(h.your.holomem(h.tagged("ゲーマーズ")))
        ),
    ),
    h.holomem("hBP07-026", "大神ミオ", "Ookami Mio", "G", "1st", 140, "#JP #ゲーマーズ #ケモミミ #料理").has(
        h.bloom_effect("早く来ないかな…", h.search(h.named("ハトタウロス", "ミオファ"))),
        h.arts("ちょっとお洒落な感じでしょ？", "*", 40),
    ),
    h.holomem(
        "hBP07-027", "大神ミオ", "Ookami Mio", "G", "1st", 160, "#JP #ゲーマーズ #ケモミミ #料理", baton=2
    ).has(
        h.bloom_effect("ハートの女王の采配", h.arts_this_turn(h.pick(h.your.back(h.OTHER)), 30)),
        h.arts("女王陛下と呼びなさい", "GG", 70, h.only_in("center", h.when(h.downs(), h.Draw()))),
    ),
    h.holomem(
        "hBP07-028", "大神ミオ", "Ookami Mio", "G", "2nd", 200, "#JP #ゲーマーズ #ケモミミ #料理", baton=2
    ).has(
        h.collab_effect("金瞳の綺羅星", h.take_from_top(2)),
        h.arts(
            "天まで届け、みんなの願い",
            "G*",
            90,
            h.may_pay(h.mill(), h.if_(h.is_(h.moved(), h.SUPPORT), h.Boost(50))),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP07-029", "大神ミオ", "Ookami Mio", "G", "2nd", 200, "#JP #ゲーマーズ #ケモミミ #料理", baton=2
    ).has(
        h.gift(
            "緑の地母神",
            h.when(
                h.Event("damage", h.this, turn="opponent"),
                h.if_(h.has_attached(h.SUPPORT), h.Heal(h.this, 50)),
                limit="turn",
            ),
        ),
        h.arts(
            "Upright Leading",
            "***",
            130,
            h.may_pay(
                h.mill(),
                h.if_(
                    h.is_(h.moved(), h.HOLOMEM),
                    h.send_top_cheer(h.your.holomem()),
                    otherwise=h.if_(h.is_(h.moved(), h.SUPPORT), h.Boost(50)),
                ),
            ),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem("hBP07-030", "風真いろは", "Kazama Iroha", "G", "2nd", 210, "#JP #秘密結社holoX", baton=2).has(
        h.bloom_effect(
            "holoRêve -いろは-",
            h.if_(h.is_(h.this, h.bloomed_from(h.BUZZ)), h.Heal(h.pick(h.your.holomem()), 100)),
        ),
        h.arts(
            "たくさんの宝物", "GG", 100, h.may_pay(h.archive_cheer(count=2), h.Draw(2)), tokkou=("yellow", 50)
        ),
    ),
    h.holomem(
        "hBP07-031",
        "アイラニ・イオフィフティーン",
        "Airani Iofifteen",
        "G",
        "1st",
        240,
        "#ID #ID1期生 #絵",
        baton=2,
        buzz=True,
    ).has(
        h.bloom_effect("この輝きが私達！", h.may_pay(h.archive_holo_power(2), h.Draw(2))),
        h.arts(
            "ひとつになる声",
            "G*",
            50,
            h.if_(h.is_(h.your.oshi(), h.color("green", "blue", "yellow")), h.gain_holo_power()),
        ),
    ),
    h.holomem("hBP07-032", "輪堂千速", "Rindo Chihaya", "G", "debut", 130, "#DEV_IS #FLOW GLOW").has(
        h.collab_effect(
            "ドライブ行こうよ",
            h.if_(
                h.first_turn_going_second,
                h.search_one_each((h.FIRST, h.named("輪堂千速")), h.named("ふぐ太郎")),
            ),
        ),
        h.arts("一陣の夜風", "*", 10),
    ),
    h.holomem("hBP07-033", "輪堂千速", "Rindo Chihaya", "G", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        h.bloom_effect(
            "ティールマーメイド",
            h.arts_this_turn(h.pick(h.your.holomem(h.BLOOMED, h.tagged("FLOW GLOW"))), 30),
        ),
        h.arts("～Something blue～ 千速", "G*", 50),
    ),
    h.holomem("hBP07-034", "輪堂千速", "Rindo Chihaya", "G", "1st", 190, "#DEV_IS #FLOW GLOW").has(
        h.bloom_effect(
            "ぶいぶい走らせるぞ！！！",
            h.may_pay(
                h.archive(h.pick(h.your.cheer())),
                h.search(h.tagged("FLOW GLOW"), h.level("debut", "1st", "spot")),
            ),
        ),
        h.arts(
            "どっちが速いｶﾅ？！？！？！", "*", 20, h.if_(h.has_attached(h.named("ふぐ太郎")), h.Boost(10))
        ),
    ),
    h.holomem("hBP07-035", "輪堂千速", "Rindo Chihaya", "G", "2nd", 190, "#DEV_IS #FLOW GLOW", baton=2).has(
        h.collab_effect(
            "Give Me Hype!!",
            h.send_top_cheer(h.this, h.Happened(h.blooms(h.your.holomem(h.tagged("FLOW GLOW"))))),
        ),
        h.arts(
            "サージングエキゾースト",
            "GG**",
            160,
            h.to_cheer_deck(h.cheer_on(h.this), "bottom"),
            h.DrawUntil(h.Count(h.moved())),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem("hBP07-036", "赤井はあと", "Akai Haato", "R", "debut", 110, "#JP #1期生 #料理", baton=0).has(
        h.collab_effect(
            "AKAI HAATO VS HAACHAMA",
            h.if_(h.first_turn_going_second, h.search_to_stage(h.DEBUT, h.named("赤井はあと"), count=2)),
        ),
        h.arts("どちらがお好き？♡", "*", 30),
    ),
    h.holomem("hBP07-037", "赤井はあと", "Akai Haato", "R", "debut", 100, "#JP #1期生 #料理").has(
        h.collab_effect("ちゃまと旅する！", h.if_(h.center_is(h.named("赤井はあと")), h.Draw())),
        h.arts("旅はまだ、始まったばかり。", "*", 20),
    ),
    h.holomem("hBP07-038", "赤井はあと", "Akai Haato", "R", "1st", 150, "#JP #1期生 #料理").has(
        h.bloom_effect(
            "幻獣グルメハンター",
            h.Roll(),
            h.if_(h.odd, h.Damage(h.their.center(), 20)),
            h.if_(h.even, h.Draw()),
        ),
        h.arts("hololiveEN0", "*", 30, h.arts_this_turn(h.your.holomem(h.tagged("EN")), 20)),
    ),
    h.holomem("hBP07-039", "赤井はあと", "Akai Haato", "R", "1st", 160, "#JP #1期生 #料理").has(
        h.gift(
            "血ゃ舞ってる奴いる！？",
            h.when(
                h.Event("return_to_deck", h.your.holomem(h.named("赤井はあと")), turn="you"),
                h.may(h.send_from_archive(h.this)),
                limit="turn",
            ),
        ),
        h.arts("俺の名は〝ちゃまお〟漢の中の漢だ！", "R*", 50, h.Damage(h.their.center(), 20)),
    ),
    h.holomem("hBP07-040", "赤井はあと", "Akai Haato", "R", "1st", 170, "#JP #1期生 #料理").has(
        h.collab_effect(
            "Haachama ♥ Restaurant",
            h.may_pay(
                h.to_deck(h.top_card(h.pick(h.your.back(h.DEBUT, h.named("赤井はあと")))), "bottom"),
                h.search(h.NOT_BUZZ, h.FIRST_OR_HIGHER),
            ),
        ),
        h.arts("当店自慢のはあとんバーガー！", "R", 40),
    ),
    h.holomem("hBP07-041", "赤井はあと", "Akai Haato", "R", "2nd", 200, "#JP #1期生 #料理", baton=2).has(
        h.collab_effect("EVERYBODY SAY HENTAI", h.Damage(h.their.collab(), 50)),
        h.arts(
            "万物に愛されちゃま計画",
            "R*",
            80,
            h.if_(h.is_(h.your.cheer(), h.RED), h.Boost(20)),
            tokkou=("green", 50),
        ),
    ),
    h.holomem("hBP07-042", "赤井はあと", "Akai Haato", "R", "2nd", 200, "#JP #1期生 #料理", baton=2).has(
        h.arts("純心タランテラ", "RR", 80, h.Damage(h.their.front(), 40), tokkou=("purple", 50)),
        h.arts(
            "幸せへの旅路",
            "R**",
            140,
            h.if_(h.happened(h.Event("return_to_deck", h.your.holomem())), h.Boost(50)),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem("hBP07-043", "さくらみこ", "Sakura Miko", "R", "2nd", 210, "#JP #0期生 #ベイビー", baton=2).has(
        h.collab_effect(
            "holoRêve -みこ-",
            h.ChooseNumber((3, 5)),
            h.Lasting(
                h.replacing(
                    h.Event(
                        "roll",
                        side="you",
                        by=(h.your.oshi(h.named("さくらみこ")), h.your.holomem(h.named("さくらみこ"))),
                    ),
                    h.SetDice(h.Fact("number")),
                )
            ),
        ),
        h.arts(
            "桜は花に顕る",
            "RRR*",
            70,
            h.Boost(h.per(70, h.attached_to(h.this, h.named("35P")))),
            h.Draw(h.Count(h.attached_to(h.this, h.named("35P")))),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem("hBP07-044", "尾丸ポルカ", "Omaru Polka", "R", "2nd", 200, "#JP #5期生 #ケモミミ", baton=2).has(
        h.gift(
            "The Show Must Go On",
            h.only_in(
                h.FRONT,
                h.when(
                    h.is_downed(h.your.holomem(h.holding(h.FAN), h.BUZZ), turn="opponent"),
                    h.if_(h.oshi_is("尾丸ポルカ"), h.SaveLife()),
                ),
            ),
        ),
        h.arts(
            "スタッフファーストです！", "RR", 120, h.mill(2), h.may(h.recover(h.STAFF)), tokkou=("purple", 50)
        ),
    ),
    h.holomem(
        "hBP07-045",
        "ハコス・ベールズ",
        "Hakos Baelz",
        "R",
        "1st",
        230,
        "#EN #Promise #ケモミミ",
        baton=2,
        buzz=True,
    ).has(
        h.gift(
            "テンション上がってきた！",
            h.only_in(h.FRONT, h.when(h.Event("sp_skill", side="you"), h.gain_holo_power())),
        ),
        h.arts("キミがいないと楽しくないもん", "R*", 20, h.Boost(h.per(20, h.your.hand()))),
    ),
    h.holomem(
        "hBP07-046",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "debut",
        130,
        "#EN #Justice #歌",
        baton=2,
    ).has(
        h.collab_effect(
            "後の先を取る！",
            h.if_(
                h.first_turn_going_second,
                h.search_one_each(
                    (h.FIRST, h.named("エリザベス・ローズ・ブラッドフレイム")), h.named("Thorn")
                ),
            ),
        ),
        h.arts("Onwards and Upwards!", "*", 30),
    ),
    h.holomem(
        "hBP07-047",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        120,
        "#EN #Justice #歌",
    ).has(
        h.collab_effect(
            "…Very well.", h.if_(h.oshi_is("エリザベス・ローズ・ブラッドフレイム"), h.gain_holo_power())
        ),
        h.arts("さあ、かかってくるといい", "R", 50),
    ),
    h.holomem(
        "hBP07-048",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        260,
        "#EN #Justice #歌",
        baton=3,
        buzz=True,
    ).has(
        h.gift("Queen of Impersonation", h.BorrowArts(h.this, h.your.holomem(h.tagged("EN")))),
        h.arts("Because I love people's voices", "R*", 60, h.recover(h.HOLOMEM, h.tagged("EN"))),
    ),
    h.holomem(
        "hBP07-049",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "2nd",
        210,
        "#EN #Justice #歌",
        baton=3,
    ).has(
        h.gift(
            "絢爛のアインザッツ",
            h.only_in(
                h.FRONT,
                h.when(h.downs(h.your.holomem()), h.Lasting(h.ArtsCost(h.pick(h.your.holomem()), -2))),
            ),
        ),
        h.arts(
            "不撓のコンチェルタート",
            "R**",
            130,
            h.if_(
                h.at_most(2, h.your.life),
                h.Boost(60),
                otherwise=h.if_(h.at_most(4, h.your.life), h.Boost(30)),
            ),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem("hBP07-050", "オーロ・クロニー", "Ouro Kronii", "B", "debut", 130, "#EN #Promise").has(
        h.collab_effect(
            "この日が来た！",
            h.if_(
                h.first_turn_going_second,
                h.may(
                    h.Bloom(h.your.center(h.named("オーロ・クロニー")), h.your.hand(h.FIRST), "first_turn")
                ),
            ),
        ),
        h.arts("金色のルアー", "*", 10),
    ),
    h.holomem("hBP07-051", "オーロ・クロニー", "Ouro Kronii", "B", "debut", 130, "#EN #Promise").has(
        h.collab_effect("TAKE YOUR TIME", h.may(h.move_cheer(h.your.holomem(h.OTHER, h.tagged("Promise"))))),
        h.arts("Check This Out Yo 🕶️", "*", 30),
    ),
    h.holomem("hBP07-052", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 160, "#EN #Promise").has(
        h.collab_effect("お時間ですわ！", h.may(h.attach_from_archive(h.this, h.MASCOT))),
        h.arts(
            "私の新キャッチフレーズ。どうだい？",
            "*",
            30,
            h.if_(
                h.exists(h.your.holomem(h.Except(h.named("オーロ・クロニー")), h.tagged("Promise"))),
                h.Boost(10),
            ),
        ),
    ),
    h.holomem("hBP07-053", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 150, "#EN #Promise").has(
        h.bloom_effect("時を超えた約束", h.arts_this_turn(h.pick(h.your.holomem(h.tagged("Promise"))), 20)),
        h.arts("Everlasting Flower", "B*", 50, h.send_top_cheer(h.your.holomem(h.tagged("Promise")))),
    ),
    h.holomem(
        "hBP07-054", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 250, "#EN #Promise", baton=2, buzz=True
    ).has(
        h.arts("I'm pretty shy…uwu", "B", 50, h.send_top_cheer(h.your.holomem(h.tagged("Promise"), h.BUZZ))),
    ),
    h.holomem("hBP07-055", "オーロ・クロニー", "Ouro Kronii", "B", "2nd", 190, "#EN #Promise", baton=2).has(
        h.bloom_effect("約束の未来へ", h.arts_this_turn(h.pick(h.your.holomem(h.tagged("Promise"))), 50)),
        h.arts("Life Goes On", "B*", 90, tokkou=("white", 50)),
    ),
    h.holomem("hBP07-056", "オーロ・クロニー", "Ouro Kronii", "B", "2nd", 200, "#EN #Promise", baton=2).has(
        h.gift(
            "時界を統べし者",
            h.only_in(
                "center",
                h.when(
                    h.Event("step_start", turn="you", step="performance"),
                    h.may(h.Bloom(h.your.holomem(h.OTHER, h.named("オーロ・クロニー")), h.under(h.this))),
                ),
            ),
        ),
        h.arts(
            "You're not ready for me.",
            "BB**",
            80,
            h.may(h.pass_cheer(h.your.holomem(h.OTHER, h.tagged("Promise")))),
            h.if_(h.oshi_is("オーロ・クロニー"), h.Boost(100)),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP07-057", "猫又おかゆ", "Nekomata Okayu", "B", "2nd", 200, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        h.collab_effect("君と遊ぶとドキドキしちゃう…", h.Damage(h.pick(h.their.holomem()), 30)),
        h.arts(
            "おりゃー！！油断したでしょ～",
            "BB*",
            100,
            h.if_(
                h.all_of(h.oshi_is("猫又おかゆ"), h.exists(h.their.back(h.Has("damage", ">=", 100)))),
                h.Damage(h.pick(h.their.holomem()), 50),
            ),
            tokkou=("red", 50),
        ),
    ),
    h.holomem("hBP07-058", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 160, "#ID #ID3期生").has(
        h.bloom_effect(
            "Happy For You",
            h.send_from_cheer_deck(h.your.holomem(), h.same_color(h.your.holomem(h.tagged("ID3期生")))),
        ),
        h.arts("MANTAP LEE!!", "B**", 60, h.if_(h.at_least(3, h.their.back(h.DAMAGED)), h.Draw(2))),
    ),
    h.holomem("hBP07-059", "シオリ・ノヴェラ", "Shiori Novella", "B", "debut", 120, "#EN #Advent").has(
        h.collab_effect(
            "It's Time to Play Dress-up!", h.if_(h.first_turn_going_second, h.recover(h.SUPPORT))
        ),
        h.arts("A Cozy, Spooky Night Together", "*", 10, h.Damage(h.pick(h.their.holomem()), 10)),
    ),
    h.holomem("hBP07-060", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 190, "#EN #Advent").has(
        h.arts("食料解剖", "*", 10),
        h.arts("Don't Let Her Cook!", "B", 50, h.OnlyIf(h.at_least(4, h.your.archive(h.SUPPORT)))),
    ),
    h.holomem("hBP07-061", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 140, "#EN #Advent").has(
        h.bloom_effect(
            "A New Chapter Begins!", h.if_(h.oshi_is("シオリ・ノヴェラ"), h.dig(4, h.pick(h.seen(h.SUPPORT))))
        ),
        h.arts("逃がす訳がないでしょう？", "B", 20, h.Damage(h.pick(h.their.back()), 20)),
    ),
    h.holomem("hBP07-062", "シオリ・ノヴェラ", "Shiori Novella", "B", "2nd", 200, "#EN #Advent", baton=2).has(
        h.collab_effect(
            "A New Crime & A New Me",
            h.may_pay(
                h.archive(h.pick(h.your.hand(h.SUPPORT), 2)), h.arts_this_turn(h.pick(h.your.holomem()), 50)
            ),
        ),
        h.arts(
            "解き放たれた禁断の知識",
            "B",
            60,
            h.send_from_archive(h.your.holomem(h.tagged("Advent"))),
            h.if_(h.all_of(h.oshi_is("シオリ・ノヴェラ"), h.has_cheer(count=4)), h.Boost(100)),
            tokkou=("red", 50),
        ),
    ),
    h.holomem("hBP07-063", "AZKi", "AZKi", "P", "debut", 120, "#JP #0期生 #歌").has(
        h.collab_effect(
            "ドキドキ夜キャンプ…",
            h.if_(
                h.all_of(h.first_turn_going_second, h.oshi_is("AZKi")),
                h.to_cheer_deck(h.pick(h.their.cheer()), "bottom"),
            ),
        ),
        h.arts("君とぴったり密着空間", "*", 30),
    ),
    h.holomem("hBP07-064", "AZKi", "AZKi", "P", "debut", 130, "#JP #0期生 #歌").has(
        h.arts(
            "ゆっくりしにおいで♡",
            "*",
            20,
            h.attach_from_deck(h.your.holomem(h.named("AZKi")), h.named("開拓者")),
        ),
    ),
    h.holomem("hBP07-065", "AZKi", "AZKi", "P", "1st", 190, "#JP #0期生 #歌").has(
        h.arts("盛り上がっていこう！", "*", 30, h.Draw(), h.discard()),
        h.arts("みんなの声聞かせてええええええ！！！", "P***", 120),
    ),
    h.holomem("hBP07-066", "AZKi", "AZKi", "P", "1st", 170, "#JP #0期生 #歌").has(
        h.collab_effect(
            "仮想世界の伴走する歌姫",
            h.Heal(h.pick(h.your.holomem()), 30),
            h.arts_this_turn(h.pick(h.your.holomem()), 10),
        ),
        h.arts("音楽と歌うことが大好き！", "*", 40),
    ),
    h.holomem("hBP07-067", "AZKi", "AZKi", "P", "1st", 150, "#JP #0期生 #歌").has(
        h.bloom_effect("ROMANTiC NiGHT", h.dig(4, h.pick(h.seen(h.named("AZKi"))))),
        h.arts("君と二人きりの夜", "P*", 40, h.may_pay(h.discard(), h.Damage(h.pick(h.their.front()), 20))),
    ),
    h.holomem("hBP07-068", "AZKi", "AZKi", "P", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        h.collab_effect(
            "共に歩んできた軌跡",
            h.arts_this_turn(h.this, h.per(20, h.names_of(h.your.holomem(h.tagged("0期生"))))),
        ),
        h.arts("ホワイトデーのお返し、待ってるね", "**", 100, tokkou=("yellow", 50)),
    ),
    h.holomem("hBP07-069", "AZKi", "AZKi", "P", "2nd", 220, "#JP #0期生 #歌", baton=2).has(
        h.arts("君と新たな開拓の地へ", "P**", 140, h.Draw(2), tokkou=("green", 50)),
        h.arts(
            "紡いだ軌跡 すべてに捧ぐ歌",
            "PPP*",
            200,
            h.if_(
                h.oshi_is("AZKi"),
                h.may_pay(
                    h.archive_holo_power(4),
                    h.if_(h.at_least(4, h.your.archive(h.named("フロンティアスピリット"))), h.LoseLife()),
                ),
            ),
            tokkou=("green", 50),
        ),
    ),
    h.holomem("hBP07-070", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 150, "#JP #2期生 #料理").has(
        h.bloom_effect("今日のご飯、何がいーい？", h.dig(3, h.pick(h.seen(h.HOLOMEM, h.tagged("料理"))))),
        h.arts(
            "がんばって美味しいの作るね♡",
            "P",
            30,
            h.Lasting(
                h.ArtsCost(
                    h.pick(h.your.holomem(h.tagged("料理"))),
                    h.per(-1, h.supports_played(h.EVENT, h.tagged("食べ物"))),
                )
            ),
        ),
    ),
    h.holomem(
        "hBP07-071",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "debut",
        120,
        "#JP #秘密結社holoX #シューター",
        baton=0,
    ).has(
        h.collab_effect("おい、お前", h.dig(5, h.pick(h.seen(h.DEBUT, h.PURPLE)))),
        h.arts("手作りの朝ごはんを要求する", "P", 30),
    ),
    h.holomem(
        "hBP07-072",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        150,
        "#JP #秘密結社holoX #シューター",
    ).has(
        h.bloom_effect(
            "Secret Love -La+-",
            h.Choose(h.pick(h.your.holomem(h.tagged("秘密結社holoX")))),
            h.Roll(3),
            h.arts_this_turn(h.chosen, h.per(10, h.DiceShowing(h.ODD))),
        ),
        h.arts("吾輩との秘密だぞ", "P*", 60),
    ),
    h.holomem(
        "hBP07-073",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        170,
        "#JP #秘密結社holoX #シューター #歌",
    ).has(
        h.collab_effect("ライブだー！！！！！！！！！", h.Lasting(h.ArtsCost(h.this, -2))),
        h.arts(
            "吾輩の歌聴いてくれる奴いるううう！？！？", "**", 30, h.search(h.named("ラプラス・ダークネス"))
        ),
    ),
    h.holomem(
        "hBP07-074",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "2nd",
        200,
        "#JP #秘密結社holoX #シューター #歌",
        baton=2,
    ).has(
        h.bloom_effect("ラッシュ行きます", h.dig(3, h.any_number(h.seen(h.HOLOMEM)))),
        h.arts(
            "吾輩の歌を聴けえええええええ！！！！",
            "P**",
            110,
            h.if_(h.center_is(h.PURPLE), h.Boost(40)),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP07-075", "古石ビジュー", "Koseki Bijou", "P", "2nd", 200, "#EN #Advent #ベイビー", baton=2
    ).has(
        h.gift(
            "闇夜のハンター",
            h.while_(h.is_(h.target, h.same_color(h.your.archive(h.CHEER))), h.Status(h.this, "unreducible")),
        ),
        h.arts(
            "CODE:81800",
            "P",
            70,
            h.if_(h.has_cheer(count=3), h.Boost(h.per(10, h.everyones.archive(h.CHEER)))),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP07-076",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        260,
        "#EN #Advent #歌 #トリ",
        baton=2,
        buzz=True,
    ).has(
        h.collab_effect(
            "SUGOISUGOIDEKAI",
            h.if_(
                h.oshi_is("ネリッサ・レイヴンクロフト"), h.Draw(), h.Move(h.pick(h.your.hand()), "holo_power")
            ),
        ),
        h.arts("あら、捕まえられちゃった！", "P*", 50, h.may_pay(h.archive_holo_power(), h.Boost(30))),
    ),
    h.holomem("hBP07-077", "桃鈴ねね", "Momosuzu Nene", "Y", "debut", 130, "#JP #5期生 #歌 #絵").has(
        h.collab_effect("あぱぱ", h.if_(h.first_turn_going_second, h.search(h.tagged("5期生"), h.SECOND))),
        h.arts("ねね、酔っちゃった～", "*", 10),
    ),
    h.holomem("hBP07-078", "桃鈴ねね", "Momosuzu Nene", "Y", "debut", 110, "#JP #5期生 #歌 #絵").has(
        h.collab_effect("君もこっちにおいで～！", h.dig(5, h.pick(h.seen(h.named("ねっ子"))))),
        h.arts("ねねと一緒に楽しもう！！", "*", 20),
    ),
    h.holomem("hBP07-079", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 150, "#JP #5期生 #歌 #絵").has(
        h.bloom_effect("ねねちライブスタート！", h.may(h.send_from_archive(h.this))),
        h.arts(
            "ご自由にお使いください！", "*", 30, h.attach_from_deck(h.your.holomem(), h.named("やめなー"))
        ),
    ),
    h.holomem("hBP07-080", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 140, "#JP #5期生 #歌 #絵").has(
        h.gift(
            "オレンジアイドル！",
            h.while_(
                h.oshi_is("桃鈴ねね"),
                h.in_main_step(h.attach_from_archive(h.this, h.named("ねっ子")), limit="turn"),
            ),
        ),
        h.arts("さいくーにくぅわいい", "Y", 40),
    ),
    h.holomem("hBP07-081", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 180, "#JP #5期生 #歌 #絵").has(
        h.collab_effect(
            "桃鈴ねねは昆虫博士になる！", h.if_(h.at_least(4, h.your.holo_power()), h.fill_their_collab)
        ),
        h.arts(
            "君のハートをブルロック！",
            "YY",
            30,
            h.if_(
                h.has_attached(h.named("ギラファノコギリクワガタ")),
                h.Lasting(h.ArtsHit(h.this, h.their.front()), "arts"),
            ),
        ),
    ),
    h.holomem("hBP07-082", "桃鈴ねね", "Momosuzu Nene", "Y", "2nd", 200, "#JP #5期生 #歌 #絵", baton=2).has(
        h.collab_effect(
            "ねぽらぼが最強です！！！！！！！！！！！！！", h.search(h.tagged("5期生"), h.SECOND)
        ),
        h.arts("アチョ～～～！", "*", 50, tokkou=("blue", 50)),
    ),
    h.holomem("hBP07-083", "桃鈴ねね", "Momosuzu Nene", "Y", "2nd", 200, "#JP #5期生 #歌 #絵", baton=2).has(
        h.bloom_effect(
            "みんなのエナジードリンク",
            h.Lasting(h.ArtsBonus(h.everyones.holomem(), 40), "through_opponents_turn"),
            h.Lasting(
                h.ArtsBonus(h.your.holomem(h.SECOND, h.named("桃鈴ねね")), 60), "through_opponents_turn"
            ),
            at=("center",),
        ),
        h.arts(
            "オーバーチアリーディング",
            "Y**",
            100,
            h.to_cheer_deck(h.pick(h.cheer_on(h.their.front())), "bottom"),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP07-084", "夏色まつり", "Natsuiro Matsuri", "Y", "2nd", 210, "#JP #1期生 #シューター", baton=2
    ).has(
        h.gift(
            "一緒にゲームしよ",
            h.when(
                h.is_downed(turn="opponent"),
                h.may_pay(
                    h.to_deck(h.pick(h.your.archive(h.SUPPORT, h.LIMITED)), "bottom"),
                    h.to_hand(h.top_card(h.this)),
                ),
            ),
        ),
        h.arts("やっぱり、FPSとか？", "Y*", 90, h.send_from_archive(h.your.holomem()), tokkou=("blue", 50)),
    ),
    h.holomem(
        "hBP07-085", "不知火フレア", "Shiranui Flare", "Y", "1st", 170, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        h.gift(
            "私のとっておき！",
            h.when(
                h.Event("move", h.this, at=("collab",), turn="you"),
                h.dig_and_archive(3, h.pick(h.seen(h.named("不知火フレア")))),
            ),
        ),
        h.arts(
            "元気いっぱいカラフルパフェ",
            "Y",
            20,
            h.if_(
                h.oshi_is("不知火フレア"),
                h.Choose(h.pick(h.your.holomem(h.named("不知火フレア")))),
                h.arts_this_turn(h.chosen, h.per(20, h.cheer_on(h.chosen))),
            ),
        ),
    ),
    h.holomem("hBP07-086", "ジジ・ムリン", "Gigi Murin", "Y", "2nd", 210, "#EN #Justice", baton=2).has(
        h.collab_effect(
            "執念のチェイサー",
            h.Lasting(h.MayTarget(h.pick(h.your.holomem(h.named("ジジ・ムリン"))), h.their.back(h.DAMAGED))),
        ),
        h.arts(
            "追撃のライオット",
            "YY*",
            160,
            h.if_(h.is_(h.target, h.DAMAGED), h.Boost(30)),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem("hBP07-087", "虎金妃笑虎", "Koganei Niko", "Y", "debut", 120, "#DEV_IS #FLOW GLOW").has(
        h.collab_effect(
            "ニコたん出動！",
            h.if_(
                h.first_turn_going_second,
                h.may_pay(
                    h.archive_top_cheer(2),
                    h.arts_this_turn(h.pick(h.your.holomem(h.tagged("FLOW GLOW"))), 20),
                ),
            ),
        ),
        h.arts("現行犯逮捕だ", "*", 20),
    ),
    h.holomem("hBP07-088", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        h.gift("虎の威", h.safe_from_opponent(h.your.back(h.tagged("FLOW GLOW"), h.FIRST), damage="special")),
        h.arts(
            "みんなが居るから幸せだ！",
            "Y*",
            50,
            h.if_(
                h.happened(h.Event("archive", side="you", cards=(h.CHEER,), origin=("stage",))), h.Boost(30)
            ),
        ),
    ),
    h.holomem("hBP07-089", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 180, "#DEV_IS #FLOW GLOW").has(
        h.bloom_effect(
            "っしゃ反撃抜刀",
            h.if_(h.downed_last_turn(h.tagged("FLOW GLOW")), h.Draw(2)),
            limit="turn_by_name",
        ),
        h.arts("スッゲーワクワクするしょ！！", "Y", 50),
    ),
    h.holomem("hBP07-090", "虎金妃笑虎", "Koganei Niko", "Y", "2nd", 210, "#DEV_IS #FLOW GLOW", baton=2).has(
        h.collab_effect(
            "ここで終わっちゃう虎じゃないんだ！",
            h.may(h.send_from_archive(h.your.holomem(h.tagged("FLOW GLOW")), count=2)),
        ),
        h.arts(
            "ぶち上げる気合いだ！", "YY", 80, h.Boost(h.per(20, h.cheer_on(h.this))), tokkou=("white", 50)
        ),
    ),
    h.support("hBP07-091", "ライブスタッフ", "Live Staff", "staff").has(
        h.play_cost(h.archive(h.pick(h.your.cheer()))),
        h.attach_from_archive(h.your.holomem(), h.FAN),
        h.if_(h.exists(h.moved(h.FAN)), h.recover(h.HOLOMEM)),
    ),
    h.support("hBP07-092", "アーカイブパソコン", "Archive PC", "item", limited=True).has(
        h.to_deck(h.pick(h.your.archive(h.HOLOMEM), up_to=3), "shuffled"),
        h.Draw(2),
    ),
    h.support("hBP07-093", "うまみー！", "Umami!", "event").has(
        h.once_a_turn(h.named("うまみー！")),
        h.arts_this_turn(h.pick(h.your.collab(h.named("ベスティア・ゼータ"))), 40),
        h.Roll(),
        h.if_(h.Not(h.rolled(6)), h.to_deck(h.this_card, "shuffled")),
    ),
    h.support("hBP07-094", "ギリわるロボ", "GiriWaru Robo", "event", limited=True).has(
        h.if_(
            h.at_most(3, h.your.life),
            h.both_do(h.to_deck(h.your.hand(), "shuffled"), h.Draw(4)),
            otherwise=(h.to_deck(h.your.hand(), "shuffled"), h.Draw(4)),
        ),
    ),
    h.support("hBP07-095", "クロスインパクト", "Cross Impact", "event", limited=True).has(
        h.OnlyIf(h.all_of(h.center_is(h.SECOND), h.is_(h.their.center(), h.SECOND))),
        h.both_do(h.Roll()),
        h.if_(
            h.at_least(h.DiceTotal("opponent"), h.pips),
            h.arts_this_turn(h.your.center(), 100),
            otherwise=h.send_top_cheer(h.your.holomem()),
        ),
    ),
    h.support("hBP07-096", "ちゃま旅", "Chama Journey", "event").has(
        h.to_deck(h.whole_stack(h.pick(h.your.back(h.named("赤井はあと")))), "bottom"),
        h.Lasting(h.ArtsCost(h.your.holomem(h.named("赤井はあと")), -1)),
    ),
    h.support("hBP07-097", "時の支配者 -Promise-", "Ruler of Time -Promise-", "event", limited=True).has(
        h.only_if_all(h.tagged("Promise")),
        h.search(h.HOLOMEM, h.tagged("Promise"), count=2),
        h.if_(h.fewer(h.your.life, h.their.life), h.arts_this_turn(h.pick(h.your.holomem()), 20)),
    ),
    h.support(
        "hBP07-098", "ビッグゴッドミオーンの占い", "Big God Mion's Fortune Telling", "event", limited=True
    ).has(
        h.OnlyIf(h.oshi_is("大神ミオ")),
        h.Look(h.your.top("deck", 3), reveal=True),
        h.arts_this_turn(h.your.holomem(), h.per(20, h.seen(h.SUPPORT))),
        h.to_deck(h.seen(), "top"),
    ),
    h.support("hBP07-099", "ブヒー！", "Buhii!", "event", limited=True).has(
        h.Draw(2),
        h.if_(
            h.downed_last_turn(),
            h.arts_this_turn(h.pick(h.your.holomem()), 20),
            h.if_(h.downed_last_turn(h.named("ラプラス・ダークネス")), h.Draw(2)),
        ),
    ),
    h.support("hBP07-100", "フロンティアスピリット", "Frontier Spirit", "event").has(
        h.once_a_turn(h.named("フロンティアスピリット")),
        h.recover(h.named("AZKi")),
        h.send_from_archive(
            h.your.holomem(h.named("AZKi")), count=h.Count(h.your.archive(h.named("フロンティアスピリット")))
        ),
    ),
    h.support("hBP07-101", "ASMRマイク", "ASMR Microphone", "tool", tags="#Buzzグッズ").has(
        h.granted(h.BUZZ, h.ArtsCost(h.this, -1)),
    ),
    h.support("hBP07-102", "角巻わためのハンマー", "Tsunomaki Watame's Hammer", "tool").has(
        h.while_(h.is_(h.this, h.named("角巻わため")), h.ArtsBonus(h.this, 20)),
        h.granted(
            (h.SECOND, h.named("角巻わため")),
            h.only_in(
                "center",
                h.ArtsBonus(h.this, 30),
                h.when(
                    h.uses_arts(),
                    h.Roll(),
                    h.if_(h.rolled(3, 5), h.Damage(h.pick(h.your.holomem(h.OTHER)), 50)),
                ),
            ),
        ),
    ),
    h.support("hBP07-103", "ギラファノコギリクワガタ", "Giraffe Stag Beetle", "tool").has(
        h.while_(h.is_(h.this, h.named("桃鈴ねね")), h.ArtsBonus(h.this, 20)),
        h.granted((h.FIRST_OR_HIGHER, h.named("桃鈴ねね")), h.Status(h.this, "unreducible")),
    ),
    h.support("hBP07-104", "Thorn", "Thorn", "tool").has(
        h.while_(h.is_(h.this, h.named("エリザベス・ローズ・ブラッドフレイム")), h.ArtsBonus(h.this, 20)),
        h.granted(
            (h.SECOND, h.named("エリザベス・ローズ・ブラッドフレイム")),
            h.while_(h.is_(h.this, h.DAMAGED), h.ArtsBonus(h.this, 20)),
        ),
    ),
    h.support("hBP07-105", "BAZO", "BAZO", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("ベスティア・ゼータ"), h.when(h.uses_arts(), h.recover(h.FAN))),
    ),
    h.support("hBP07-106", "ハトタウロス", "Pigeotaurus", "mascot", tags="#白上'sキャラクター").has(
        h.HpBonus(h.this, 20),
        h.granted(
            h.named("大神ミオ"),
            h.when(
                h.collabs(),
                h.may_pay(
                    h.to_deck(h.pick(h.attached_to(h.this, h.named("ハトタウロス"))), "top"),
                    h.recover(h.HOLOMEM),
                ),
            ),
        ),
    ),
    h.support("hBP07-107", "Boros", "Boros", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(
            h.named("オーロ・クロニー"),
            h.while_(
                h.all_of(h.oshi_is("オーロ・クロニー"), h.sp_skill_used("時間の典獄")),
                h.ArtsBonus(h.this, 20),
            ),
        ),
    ),
    h.support("hBP07-108", "Zecretary", "Zecretary", "fan").has(
        h.while_(h.oshi_is("ベスティア・ゼータ"), h.CountsAsCheer("white")),
        h.when(h.Event("damage", h.this, turn="opponent"), h.archive(h.this_card)),
        h.only_on("ベスティア・ゼータ"),
    ),
    h.support("hBP07-109", "Kronies", "Kronies", "fan").has(
        h.ArtsBonus(h.this, 10),
        h.only_on("オーロ・クロニー"),
    ),
    h.support("hBP07-110", "ねっ子", "Nekko", "fan").has(
        h.when(h.Event("level_up", h.this), h.Draw(), limit="turn"),
        h.only_on("桃鈴ねね"),
    ),
)
