"""Booster pack hBP07."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.WATAME.oshi("hBP07-001", "W", 5).has(
        h.stage_skill("ドドドライブ", h.when(h.uses_arts(h.your.holomem("角巻わため")), h.gain_holo_power())),
        h.skill("角ドリルしたろか？", 6, h.arts_this_turn(h.your.holomem("角巻わため"), 100)),
    ),
    h.ZETA.oshi("hBP07-002", "W", 5).has(
        h.skill(
            "Good Luck, holoh3ro!", 3, h.arts_this_turn_or_more(h.your.holomem(), 50, 80, "#ID3期生", h.BUZZ)
        ),
        h.sp_skill(
            "不可能なんてないんだから！",
            2,
            h.Attach(h.any_number(h.your.archive(h.kind("mascot", "fan"))), h.your.holomem("#ID3期生")),
            h.if_(h.at_least(3, h.moved()), h.arts_this_turn(h.affected, 100)),
        ),
    ),
    h.MIO.oshi("hBP07-003", "G", 5).has(
        h.skill("神札の導き", 1, h.take_from_top(2)),
        h.sp_skill("みんなのママ", 2, h.take_from_top(6, count=3), h.Heal(h.your.holomem(), 50)),
    ),
    h.HAATO.oshi("hBP07-004", "R", 5).has(
        h.stage_skill(
            "はあちゃまなう",
            h.when(
                h.Event("return_to_deck", h.your.holomem("赤井はあと"), by_side="you", turn="you"),
                h.Draw(2),
                limit="turn",
            ),
        ),
        h.skill(
            "ワールドワイドな最強アイドル！",
            2,
            h.to_deck(h.top_card(h.your.one_back(h.DEBUT, "赤井はあと")), "bottom"),
            h.arts_this_turn(h.your.one("赤井はあと"), 50),
        ),
    ),
    h.KRONII.oshi("hBP07-005", "B", 5).has(
        h.skill("忘却の輪の上で", 2, h.Draw(2, from_bottom=True), h.discard()),
        h.sp_skill("時間の典獄", 4, h.if_(h.center_is(h.SECOND, "オーロ・クロニー"), h.ExtraTurn())),
    ),
    h.AZKI.oshi("hBP07-006", "P", 5).has(
        h.stage_skill(
            "ETERNiTY FRONTiER", h.ArtsBonus(h.your.center("AZKi"), h.per(20, h.your.holo_power()))
        ),
        h.skill("行くよ、開拓者。", 1, h.if_(h.downed_last_turn(), h.search(h.EVENT))),
    ),
    h.NENE.oshi("hBP07-007", "Y", 5).has(
        h.skill("スーパーねぽらぼエナジー", 2, h.send_each_from_archive(h.your.holomem("#5期生", h.SECOND))),
        h.sp_skill("ねねちの大・暴・走！", 1, h.search_to_stage(h.DEBUT, "桃鈴ねね", up_to=4)),
    ),
    h.WATAME.holomem("hBP07-008", "W", "debut", 120).has(
        h.collab_effect(
            "もういっぺぇ",
            h.if_first_turn_going_second(
                h.Choose(h.your.one("角巻わため")),
                h.Lasting(h.when(h.uses_arts(h.chosen), h.ArtsAgain(), limit="turn", optional=True)),
            ),
        ),
        h.arts("スプリングシープ", "*", 20),
    ),
    h.WATAME.holomem("hBP07-009", "W", "debut", 130).has(
        h.arts("ガブガブ！", "W", 20, h.boost_if(h.in_position("center"), 20)),
    ),
    h.WATAME.holomem("hBP07-010", "W", "1st", 170).has(
        h.collab_effect(
            "みんなー！ 楽しむぞおおー！！！！！",
            h.gain_holo_power(),
            h.take_from_holo_power(reveal=False),
            h.Shuffle("holo_power"),
        ),
        h.arts("みんなの声聞けるかなー？？？？？？？", "W", 40),
    ),
    h.WATAME.holomem("hBP07-011", "W", "1st", 140).has(
        h.bloom_effect("グルグルシープ", h.search(h.FIRST, "角巻わため"), limit="turn_by_name"),
        h.arts(
            "これボタン弾けちゃうよぉ",
            "***",
            70,
            h.while_(h.has_cheer(h.WHITE, count=2), h.ArtsCost(h.this, -1)),
        ),
    ),
    h.WATAME.holomem("hBP07-012", "W", "1st", 190).has(
        h.bloom_effect(
            "わたビーーーーーーーム！！！！！！", h.Damage(h.their.one_front(), 30), h.opponent_does(h.Draw())
        ),
        h.arts("わたキャノンもだ！", "*", 20, h.Draw()),
    ),
    h.WATAME.holomem("hBP07-013", "W", "2nd", 210).has(
        h.collab_effect(
            "はばないすでーい！！！",
            h.arts_this_turn(h.your.holomem("角巻わため"), 20),
            h.if_(h.at_least(6, h.cheer_on(h.your.center())), h.Draw(2)),
        ),
        h.arts(
            "センキューオーバーシープ！",
            "**",
            90,
            h.boost_per(50, h.attached_to(h.this, "わためいと")),
            tokkou="purple",
        ),
    ),
    h.WATAME.holomem("hBP07-014", "W", "2nd", 200).has(
        h.gift("キュートセクシー", h.hp_plus(h.per(10, h.under(h.this)))),
        h.arts(
            "脳天直撃わためハンマー！",
            "WW*",
            160,
            h.only_in(
                "center",
                h.when(
                    h.downs(),
                    h.if_(h.at_least(1, h.Fact("excess")), h.Damage(h.their.one(h.SECOND), h.Fact("excess"))),
                ),
            ),
            tokkou="red",
        ),
    ),
    h.ZETA.holomem("hBP07-015", "W", "debut", 130).has(
        h.collab_effect("Adopt Me？", h.if_first_turn_going_second(h.search("#ID3期生", h.BUZZ))),
        h.arts("ノラネコ見つけた~", "*", 20),
    ),
    h.ZETA.holomem("hBP07-016", "W", "debut", 120).has(
        h.gift("Pat the BAZO", h.while_(h.has_attached(h.MASCOT), h.hp_plus(30))),
        h.arts("So, Tell Me Your Secrets?", "W", 20),
    ),
    h.ZETA.holomem("hBP07-017", "W", "1st", 170).has(
        h.gift(
            "holoh3ro Shopping",
            h.when(h.collabs(h.your.holomem("#ID3期生", h.BUZZ)), h.arts_this_turn(h.your.one(), 30)),
            at="center",
        ),
        h.arts("みんなと一緒にいる時間が好き", "**", 50),
    ),
    h.ZETA.holomem("hBP07-018", "W", "1st", 160).has(
        h.collab_effect(
            "Horse Doko?",
            h.Look(h.your.top("deck"), reveal=True),
            h.if_(h.is_(h.seen(), h.SUPPORT), h.to_hand(h.seen()), otherwise=h.to_deck(h.seen(), "top")),
        ),
        h.arts("うまみ～うまみ～♪", "W", 30, h.boost_if(h.played(h.EVENT), 30)),
    ),
    h.ZETA.holomem("hBP07-019", "W", "1st", 230, buzz=True).has(
        h.bloom_effect(
            "準備万端！",
            h.attach_from_deck(h.your.holomem("ベスティア・ゼータ"), h.named("BAZO", "Zecretary")),
        ),
        h.arts(
            "ホロライブID初代ダンスクイーン",
            "W*",
            50,
            h.if_(h.has_attached(h.kind("mascot", "fan")), h.Draw()),
        ),
    ),
    h.ZETA.holomem("hBP07-020", "W", "2nd", 200).has(
        h.collab_effect("Ya ya ya ya ya～!", h.Roll(), h.if_(h.odd, h.SetHp(h.their.center(h.SECOND), 100))),
        h.arts("もっとパフォーマンスしたい！", "WW", 100, tokkou="red"),
    ),
    h.ZETA.holomem("hBP07-021", "W", "2nd", 200).has(
        h.bloom_effect(
            "任務手伝ってくれる？", h.attach_from_archive(h.your.holomem(), h.named("BAZO", "Zecretary"))
        ),
        h.arts(
            "最高のシークレットエージェント",
            "WW**",
            160,
            h.boost_if(h.you_have("#ID3期生", h.BUZZ), 40),
            tokkou="purple",
        ),
    ),
    h.NOEL.holomem("hBP07-022", "W", "2nd", 220).has(
        h.gift(
            "筋肉は裏切らない！",
            h.when(h.downed_in_their_turn(h.your.center("#3期生")), h.to_hand(h.whole_stack(h.subject))),
            at="collab",
        ),
        h.arts(
            "元気もりもりさんでーまっする",
            "W",
            50,
            h.Choose(h.your.one("#3期生")),
            h.if_(
                h.is_(h.chosen, h.SECOND, "白銀ノエル"),
                h.Lasting(h.ArtsCost(h.chosen, -2)),
                otherwise=h.Lasting(h.ArtsCost(h.chosen, -1)),
            ),
            tokkou="purple",
        ),
    ),
    h.MIO.holomem("hBP07-023", "G", "debut", 120).has(
        h.collab_effect("占いパワー注入！", h.if_first_turn_going_second(h.take_from_top(3))),
        h.arts("MIOON!", "*", 30),
    ),
    h.MIO.holomem("hBP07-024", "G", "debut", 130).has(
        h.gift(
            "ウチの大切な家族",
            h.when(h.Event("attach", h.this, cards=(h.named("ミオファ"),)), h.Draw(), limit="turn"),
        ),
        h.arts(
            "今日もいっぱい笑っていこう",
            "G",
            10,
            h.may_pay(h.mill(), h.boost_if(h.is_(h.moved(), h.SUPPORT), 30)),
        ),
    ),
    h.MIO.holomem("hBP07-025", "G", "1st", 170).has(
        h.collab_effect(
            "抹茶パフェ～！きゅんです", h.arts_this_turn(h.your.one(h.holding(h.SUPPORT), "#ゲーマーズ"), 20)
        ),
        h.arts("ゲーマーズカフェへようこそ", "*", 20, h.send_from_archive(h.your.holomem("#ゲーマーズ"))),
    ),
    h.MIO.holomem("hBP07-026", "G", "1st", 140).has(
        h.bloom_effect("早く来ないかな…", h.search(h.named("ハトタウロス", "ミオファ"))),
        h.arts("ちょっとお洒落な感じでしょ？", "*", 40),
    ),
    h.MIO.holomem("hBP07-027", "G", "1st", 160, baton=2).has(
        h.bloom_effect("ハートの女王の采配", h.arts_this_turn(h.your.one_back(h.OTHER), 30)),
        h.arts("女王陛下と呼びなさい", "GG", 70, h.only_in("center", h.when(h.downs(), h.Draw()))),
    ),
    h.MIO.holomem("hBP07-028", "G", "2nd", 200).has(
        h.collab_effect("金瞳の綺羅星", h.take_from_top(2)),
        h.arts(
            "天まで届け、みんなの願い",
            "G*",
            90,
            h.may_pay(h.mill(), h.boost_if(h.is_(h.moved(), h.SUPPORT), 50)),
            tokkou="blue",
        ),
    ),
    h.MIO.holomem("hBP07-029", "G", "2nd", 200).has(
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
                    otherwise=h.boost_if(h.is_(h.moved(), h.SUPPORT), 50),
                ),
            ),
            tokkou="yellow",
        ),
    ),
    h.IROHA.holomem("hBP07-030", "G", "2nd", 210).has(
        h.bloom_effect(
            "holoRêve -いろは-", h.if_(h.is_(h.this, h.bloomed_from(h.BUZZ)), h.Heal(h.your.one(), 100))
        ),
        h.arts("たくさんの宝物", "GG", 100, h.may_pay(h.archive_cheer(count=2), h.Draw(2)), tokkou="yellow"),
    ),
    h.IOFI.holomem("hBP07-031", "G", "1st", 240, buzz=True).has(
        h.bloom_effect("この輝きが私達！", h.may_pay(h.archive_holo_power(2), h.Draw(2))),
        h.arts(
            "ひとつになる声",
            "G*",
            50,
            h.if_(h.is_(h.your.oshi(), h.color("green", "blue", "yellow")), h.gain_holo_power()),
        ),
    ),
    h.CHIHAYA.holomem("hBP07-032", "G", "debut", 130).has(
        h.collab_effect(
            "ドライブ行こうよ",
            h.if_first_turn_going_second(h.search_one_each((h.FIRST, "輪堂千速"), "ふぐ太郎")),
        ),
        h.arts("一陣の夜風", "*", 10),
    ),
    h.CHIHAYA.holomem("hBP07-033", "G", "1st", 160).has(
        h.bloom_effect("ティールマーメイド", h.arts_this_turn(h.your.one(h.BLOOMED, "#FLOW GLOW"), 30)),
        h.arts("～Something blue～ 千速", "G*", 50),
    ),
    h.CHIHAYA.holomem("hBP07-034", "G", "1st", 190).has(
        h.bloom_effect(
            "ぶいぶい走らせるぞ！！！",
            h.may_pay(h.archive_stage_cheer(), h.search("#FLOW GLOW", h.level("debut", "1st", "spot"))),
        ),
        h.arts("どっちが速いｶﾅ？！？！？！", "*", 20, h.boost_if(h.has_attached("ふぐ太郎"), 10)),
    ),
    h.CHIHAYA.holomem("hBP07-035", "G", "2nd", 190).has(
        h.collab_effect(
            "Give Me Hype!!", h.send_top_cheer(h.this, h.Happened(h.blooms(h.your.holomem("#FLOW GLOW"))))
        ),
        h.arts(
            "サージングエキゾースト",
            "GG**",
            160,
            h.to_cheer_deck(h.cheer_on(h.this), "bottom"),
            h.DrawUntil(h.Count(h.moved())),
            tokkou="blue",
        ),
    ),
    h.HAATO.holomem("hBP07-036", "R", "debut", 110, baton=0).has(
        h.collab_effect(
            "AKAI HAATO VS HAACHAMA",
            h.if_first_turn_going_second(h.search_to_stage(h.DEBUT, "赤井はあと", count=2)),
        ),
        h.arts("どちらがお好き？♡", "*", 30),
    ),
    h.HAATO.holomem("hBP07-037", "R", "debut", 100).has(
        h.collab_effect("ちゃまと旅する！", h.if_(h.center_is("赤井はあと"), h.Draw())),
        h.arts("旅はまだ、始まったばかり。", "*", 20),
    ),
    h.HAATO.holomem("hBP07-038", "R", "1st", 150).has(
        h.bloom_effect(
            "幻獣グルメハンター",
            h.Roll(),
            h.if_(h.odd, h.Damage(h.their.center(), 20)),
            h.if_(h.even, h.Draw()),
        ),
        h.arts("hololiveEN0", "*", 30, h.arts_this_turn(h.your.holomem("#EN"), 20)),
    ),
    h.HAATO.holomem("hBP07-039", "R", "1st", 160).has(
        h.gift(
            "血ゃ舞ってる奴いる！？",
            h.when(
                h.Event("return_to_deck", h.your.holomem("赤井はあと"), turn="you"),
                h.may(h.send_from_archive(h.this)),
                limit="turn",
            ),
        ),
        h.arts("俺の名は〝ちゃまお〟漢の中の漢だ！", "R*", 50, h.Damage(h.their.center(), 20)),
    ),
    h.HAATO.holomem("hBP07-040", "R", "1st", 170).has(
        h.collab_effect(
            "Haachama ♥ Restaurant",
            h.may_pay(
                h.to_deck(h.top_card(h.your.one_back(h.DEBUT, "赤井はあと")), "bottom"),
                h.search(h.NOT_BUZZ, h.FIRST_OR_HIGHER),
            ),
        ),
        h.arts("当店自慢のはあとんバーガー！", "R", 40),
    ),
    h.HAATO.holomem("hBP07-041", "R", "2nd", 200).has(
        h.collab_effect("EVERYBODY SAY HENTAI", h.Damage(h.their.collab(), 50)),
        h.arts(
            "万物に愛されちゃま計画", "R*", 80, h.boost_if(h.is_(h.your.cheer(), h.RED), 20), tokkou="green"
        ),
    ),
    h.HAATO.holomem("hBP07-042", "R", "2nd", 200).has(
        h.arts("純心タランテラ", "RR", 80, h.Damage(h.their.front(), 40), tokkou="purple"),
        h.arts(
            "幸せへの旅路",
            "R**",
            140,
            h.boost_if(h.happened(h.Event("return_to_deck", h.your.holomem())), 50),
            tokkou="purple",
        ),
    ),
    h.MIKO.holomem("hBP07-043", "R", "2nd", 210).has(
        h.collab_effect(
            "holoRêve -みこ-",
            h.ChooseNumber((3, 5)),
            h.Lasting(
                h.replacing(
                    h.Event("roll", side="you", by=(h.your.oshi("さくらみこ"), h.your.holomem("さくらみこ"))),
                    h.SetDice(h.Fact("number")),
                )
            ),
        ),
        h.arts(
            "桜は花に顕る",
            "RRR*",
            70,
            h.boost_per(70, h.attached_to(h.this, "35P")),
            h.Draw(h.Count(h.attached_to(h.this, "35P"))),
            tokkou="purple",
        ),
    ),
    h.POLKA.holomem("hBP07-044", "R", "2nd", 200).has(
        h.gift(
            "The Show Must Go On",
            h.when(
                h.downed_in_their_turn(h.your.holomem(h.holding(h.FAN), h.BUZZ)),
                h.if_oshi("尾丸ポルカ", h.SaveLife()),
            ),
            at=h.FRONT,
        ),
        h.arts("スタッフファーストです！", "RR", 120, h.mill(2), h.may(h.recover(h.STAFF)), tokkou="purple"),
    ),
    h.BAELZ.holomem("hBP07-045", "R", "1st", 230, buzz=True).has(
        h.gift(
            "テンション上がってきた！",
            h.when(h.Event("sp_skill", side="you"), h.gain_holo_power()),
            at=h.FRONT,
        ),
        h.arts("キミがいないと楽しくないもん", "R*", 20, h.boost_per(20, h.your.hand())),
    ),
    h.ELIZABETH.holomem("hBP07-046", "R", "debut", 130, baton=2).has(
        h.collab_effect(
            "後の先を取る！",
            h.if_first_turn_going_second(
                h.search_one_each((h.FIRST, "エリザベス・ローズ・ブラッドフレイム"), "Thorn")
            ),
        ),
        h.arts("Onwards and Upwards!", "*", 30),
    ),
    h.ELIZABETH.holomem("hBP07-047", "R", "1st", 120).has(
        h.collab_effect(
            "…Very well.", h.if_oshi("エリザベス・ローズ・ブラッドフレイム", h.gain_holo_power())
        ),
        h.arts("さあ、かかってくるといい", "R", 50),
    ),
    h.ELIZABETH.holomem("hBP07-048", "R", "1st", 260, baton=3, buzz=True).has(
        h.gift("Queen of Impersonation", h.BorrowArts(h.this, h.your.holomem("#EN"))),
        h.arts("Because I love people's voices", "R*", 60, h.recover(h.HOLOMEM, "#EN")),
    ),
    h.ELIZABETH.holomem("hBP07-049", "R", "2nd", 210, baton=3).has(
        h.gift(
            "絢爛のアインザッツ",
            h.when(h.downs(h.your.holomem()), h.Lasting(h.ArtsCost(h.your.one(), -2))),
            at=h.FRONT,
        ),
        h.arts(
            "不撓のコンチェルタート",
            "R**",
            130,
            h.if_(
                h.at_most(2, h.your.life), h.Boost(60), otherwise=h.boost_if(h.at_most(4, h.your.life), 30)
            ),
            tokkou="yellow",
        ),
    ),
    h.KRONII.holomem("hBP07-050", "B", "debut", 130).has(
        h.collab_effect(
            "この日が来た！",
            h.if_first_turn_going_second(
                h.may(h.Bloom(h.your.center("オーロ・クロニー"), h.your.hand(h.FIRST), "first_turn"))
            ),
        ),
        h.arts("金色のルアー", "*", 10),
    ),
    h.KRONII.holomem("hBP07-051", "B", "debut", 130).has(
        h.collab_effect("TAKE YOUR TIME", h.may(h.move_cheer(h.your.holomem(h.OTHER, "#Promise")))),
        h.arts("Check This Out Yo 🕶️", "*", 30),
    ),
    h.KRONII.holomem("hBP07-052", "B", "1st", 160).has(
        h.collab_effect("お時間ですわ！", h.may(h.attach_from_archive(h.this, h.MASCOT))),
        h.arts(
            "私の新キャッチフレーズ。どうだい？",
            "*",
            30,
            h.boost_if(h.you_have(h.not_named("オーロ・クロニー"), "#Promise"), 10),
        ),
    ),
    h.KRONII.holomem("hBP07-053", "B", "1st", 150).has(
        h.bloom_effect("時を超えた約束", h.arts_this_turn(h.your.one("#Promise"), 20)),
        h.arts("Everlasting Flower", "B*", 50, h.send_top_cheer(h.your.holomem("#Promise"))),
    ),
    h.KRONII.holomem("hBP07-054", "B", "1st", 250, buzz=True).has(
        h.arts("I'm pretty shy…uwu", "B", 50, h.send_top_cheer(h.your.holomem("#Promise", h.BUZZ))),
    ),
    h.KRONII.holomem("hBP07-055", "B", "2nd", 190).has(
        h.bloom_effect("約束の未来へ", h.arts_this_turn(h.your.one("#Promise"), 50)),
        h.arts("Life Goes On", "B*", 90, tokkou="white"),
    ),
    h.KRONII.holomem("hBP07-056", "B", "2nd", 200).has(
        h.gift(
            "時界を統べし者",
            h.when(
                h.Event("step_start", turn="you", step="performance"),
                h.may(h.Bloom(h.your.holomem(h.OTHER, "オーロ・クロニー"), h.under(h.this))),
            ),
            at="center",
        ),
        h.arts(
            "You're not ready for me.",
            "BB**",
            80,
            h.may(h.pass_cheer(h.your.holomem(h.OTHER, "#Promise"))),
            h.boost_if(h.oshi_is("オーロ・クロニー"), 100),
            tokkou="red",
        ),
    ),
    h.OKAYU.holomem("hBP07-057", "B", "2nd", 200).has(
        h.collab_effect("君と遊ぶとドキドキしちゃう…", h.Damage(h.their.one(), 30)),
        h.arts(
            "おりゃー！！油断したでしょ～",
            "BB*",
            100,
            h.if_(
                h.all_of(h.oshi_is("猫又おかゆ"), h.exists(h.their.back(h.Has("damage", ">=", 100)))),
                h.Damage(h.their.one(), 50),
            ),
            tokkou="red",
        ),
    ),
    h.KOBO.holomem("hBP07-058", "B", "1st", 160).has(
        h.bloom_effect(
            "Happy For You",
            h.send_from_cheer_deck(h.your.holomem(), h.same_color(h.your.holomem("#ID3期生"))),
        ),
        h.arts("MANTAP LEE!!", "B**", 60, h.if_(h.at_least(3, h.their.back(h.DAMAGED)), h.Draw(2))),
    ),
    h.SHIORI.holomem("hBP07-059", "B", "debut", 120).has(
        h.collab_effect("It's Time to Play Dress-up!", h.if_first_turn_going_second(h.recover(h.SUPPORT))),
        h.arts("A Cozy, Spooky Night Together", "*", 10, h.Damage(h.their.one(), 10)),
    ),
    h.SHIORI.holomem("hBP07-060", "B", "1st", 190).has(
        h.arts("食料解剖", "*", 10),
        h.arts("Don't Let Her Cook!", "B", 50, h.OnlyIf(h.at_least(4, h.your.archive(h.SUPPORT)))),
    ),
    h.SHIORI.holomem("hBP07-061", "B", "1st", 140).has(
        h.bloom_effect("A New Chapter Begins!", h.if_oshi("シオリ・ノヴェラ", h.dig_for(4, h.SUPPORT))),
        h.arts("逃がす訳がないでしょう？", "B", 20, h.Damage(h.their.one_back(), 20)),
    ),
    h.SHIORI.holomem("hBP07-062", "B", "2nd", 200).has(
        h.collab_effect(
            "A New Crime & A New Me", h.may_pay(h.discard(2, h.SUPPORT), h.arts_this_turn(h.your.one(), 50))
        ),
        h.arts(
            "解き放たれた禁断の知識",
            "B",
            60,
            h.send_from_archive(h.your.holomem("#Advent")),
            h.boost_if(h.all_of(h.oshi_is("シオリ・ノヴェラ"), h.has_cheer(count=4)), 100),
            tokkou="red",
        ),
    ),
    h.AZKI.holomem("hBP07-063", "P", "debut", 120).has(
        h.collab_effect(
            "ドキドキ夜キャンプ…",
            h.if_(
                h.all_of(h.first_turn_going_second, h.oshi_is("AZKi")),
                h.to_cheer_deck(h.pick(h.their.cheer()), "bottom"),
            ),
        ),
        h.arts("君とぴったり密着空間", "*", 30),
    ),
    h.AZKI.holomem("hBP07-064", "P", "debut", 130).has(
        h.arts("ゆっくりしにおいで♡", "*", 20, h.attach_from_deck(h.your.holomem("AZKi"), "開拓者")),
    ),
    h.AZKI.holomem("hBP07-065", "P", "1st", 190).has(
        h.arts("盛り上がっていこう！", "*", 30, h.Draw(), h.discard()),
        h.arts("みんなの声聞かせてええええええ！！！", "P***", 120),
    ),
    h.AZKI.holomem("hBP07-066", "P", "1st", 170).has(
        h.collab_effect(
            "仮想世界の伴走する歌姫", h.Heal(h.your.one(), 30), h.arts_this_turn(h.your.one(), 10)
        ),
        h.arts("音楽と歌うことが大好き！", "*", 40),
    ),
    h.AZKI.holomem("hBP07-067", "P", "1st", 150).has(
        h.bloom_effect("ROMANTiC NiGHT", h.dig_for(4, "AZKi")),
        h.arts("君と二人きりの夜", "P*", 40, h.may_pay(h.discard(), h.Damage(h.their.one_front(), 20))),
    ),
    h.AZKI.holomem("hBP07-068", "P", "2nd", 210).has(
        h.collab_effect(
            "共に歩んできた軌跡", h.arts_this_turn(h.this, h.per(20, h.names_of(h.your.holomem("#0期生"))))
        ),
        h.arts("ホワイトデーのお返し、待ってるね", "**", 100, tokkou="yellow"),
    ),
    h.AZKI.holomem("hBP07-069", "P", "2nd", 220).has(
        h.arts("君と新たな開拓の地へ", "P**", 140, h.Draw(2), tokkou="green"),
        h.arts(
            "紡いだ軌跡 すべてに捧ぐ歌",
            "PPP*",
            200,
            h.if_oshi(
                "AZKi",
                h.may_pay(
                    h.archive_holo_power(4),
                    h.if_(h.at_least(4, h.your.archive("フロンティアスピリット")), h.LoseLife()),
                ),
            ),
            tokkou="green",
        ),
    ),
    h.CHOCO.holomem("hBP07-070", "P", "1st", 150).has(
        h.bloom_effect("今日のご飯、何がいーい？", h.dig_for(3, h.HOLOMEM, "#料理")),
        h.arts(
            "がんばって美味しいの作るね♡",
            "P",
            30,
            h.Lasting(h.ArtsCost(h.your.one("#料理"), h.per(-1, h.supports_played(h.EVENT, "#食べ物")))),
        ),
    ),
    h.LAPLUS.holomem("hBP07-071", "P", "debut", 120, baton=0).has(
        h.collab_effect("おい、お前", h.dig_for(5, h.DEBUT, h.PURPLE)),
        h.arts("手作りの朝ごはんを要求する", "P", 30),
    ),
    h.LAPLUS.holomem("hBP07-072", "P", "1st", 150).has(
        h.bloom_effect(
            "Secret Love -La+-",
            h.Choose(h.your.one("#秘密結社holoX")),
            h.Roll(3),
            h.arts_this_turn(h.chosen, h.per(10, h.DiceShowing(h.ODD))),
        ),
        h.arts("吾輩との秘密だぞ", "P*", 60),
    ),
    h.LAPLUS.holomem("hBP07-073", "P", "1st", 170, tags="#JP #秘密結社holoX #シューター #歌").has(
        h.collab_effect("ライブだー！！！！！！！！！", h.Lasting(h.ArtsCost(h.this, -2))),
        h.arts("吾輩の歌聴いてくれる奴いるううう！？！？", "**", 30, h.search("ラプラス・ダークネス")),
    ),
    h.LAPLUS.holomem("hBP07-074", "P", "2nd", 200, tags="#JP #秘密結社holoX #シューター #歌").has(
        h.bloom_effect("ラッシュ行きます", h.dig(3, h.any_number(h.seen(h.HOLOMEM)))),
        h.arts(
            "吾輩の歌を聴けえええええええ！！！！",
            "P**",
            110,
            h.boost_if(h.center_is(h.PURPLE), 40),
            tokkou="green",
        ),
    ),
    h.BIJOU.holomem("hBP07-075", "P", "2nd", 200).has(
        h.gift(
            "闇夜のハンター",
            h.while_(h.is_(h.target, h.same_color(h.your.archive(h.CHEER))), h.Status(h.this, "unreducible")),
        ),
        h.arts(
            "CODE:81800",
            "P",
            70,
            h.boost_if(h.has_cheer(count=3), h.per(10, h.everyones.archive(h.CHEER))),
            tokkou="blue",
        ),
    ),
    h.NERISSA.holomem("hBP07-076", "P", "1st", 260, buzz=True).has(
        h.collab_effect(
            "SUGOISUGOIDEKAI",
            h.if_oshi("ネリッサ・レイヴンクロフト", h.Draw(), h.Move(h.pick(h.your.hand()), "holo_power")),
        ),
        h.arts("あら、捕まえられちゃった！", "P*", 50, h.may_pay(h.archive_holo_power(), h.Boost(30))),
    ),
    h.NENE.holomem("hBP07-077", "Y", "debut", 130).has(
        h.collab_effect("あぱぱ", h.if_first_turn_going_second(h.search("#5期生", h.SECOND))),
        h.arts("ねね、酔っちゃった～", "*", 10),
    ),
    h.NENE.holomem("hBP07-078", "Y", "debut", 110).has(
        h.collab_effect("君もこっちにおいで～！", h.dig_for(5, "ねっ子")),
        h.arts("ねねと一緒に楽しもう！！", "*", 20),
    ),
    h.NENE.holomem("hBP07-079", "Y", "1st", 150).has(
        h.bloom_effect("ねねちライブスタート！", h.may(h.send_from_archive(h.this))),
        h.arts("ご自由にお使いください！", "*", 30, h.attach_from_deck(h.your.holomem(), "やめなー")),
    ),
    h.NENE.holomem("hBP07-080", "Y", "1st", 140).has(
        h.gift(
            "オレンジアイドル！",
            h.while_(
                h.oshi_is("桃鈴ねね"), h.in_main_step(h.attach_from_archive(h.this, "ねっ子"), limit="turn")
            ),
        ),
        h.arts("さいくーにくぅわいい", "Y", 40),
    ),
    h.NENE.holomem("hBP07-081", "Y", "1st", 180).has(
        h.collab_effect(
            "桃鈴ねねは昆虫博士になる！", h.if_(h.at_least(4, h.your.holo_power()), h.fill_their_collab)
        ),
        h.arts(
            "君のハートをブルロック！",
            "YY",
            30,
            h.if_(
                h.has_attached("ギラファノコギリクワガタ"),
                h.Lasting(h.ArtsHit(h.this, h.their.front()), "arts"),
            ),
        ),
    ),
    h.NENE.holomem("hBP07-082", "Y", "2nd", 200).has(
        h.collab_effect("ねぽらぼが最強です！！！！！！！！！！！！！", h.search("#5期生", h.SECOND)),
        h.arts("アチョ～～～！", "*", 50, tokkou="blue"),
    ),
    h.NENE.holomem("hBP07-083", "Y", "2nd", 200).has(
        h.bloom_effect(
            "みんなのエナジードリンク",
            h.Lasting(h.ArtsBonus(h.everyones.holomem(), 40), "through_opponents_turn"),
            h.Lasting(h.ArtsBonus(h.your.holomem(h.SECOND, "桃鈴ねね"), 60), "through_opponents_turn"),
            at=("center",),
        ),
        h.arts(
            "オーバーチアリーディング",
            "Y**",
            100,
            h.to_cheer_deck(h.pick(h.cheer_on(h.their.front())), "bottom"),
            tokkou="red",
        ),
    ),
    h.MATSURI.holomem("hBP07-084", "Y", "2nd", 210).has(
        h.gift(
            "一緒にゲームしよ",
            h.when(
                h.downed_in_their_turn(),
                h.may_pay(
                    h.to_deck(h.pick(h.your.archive(h.SUPPORT, h.LIMITED)), "bottom"),
                    h.to_hand(h.top_card(h.this)),
                ),
            ),
        ),
        h.arts("やっぱり、FPSとか？", "Y*", 90, h.send_from_archive(h.your.holomem()), tokkou="blue"),
    ),
    h.FLARE.holomem("hBP07-085", "Y", "1st", 170, baton=2).has(
        h.gift(
            "私のとっておき！",
            h.when(
                h.Event("move", h.this, at=("collab",), turn="you"),
                h.dig_and_archive(3, h.pick(h.seen("不知火フレア"))),
            ),
        ),
        h.arts(
            "元気いっぱいカラフルパフェ",
            "Y",
            20,
            h.if_oshi(
                "不知火フレア",
                h.Choose(h.your.one("不知火フレア")),
                h.arts_this_turn(h.chosen, h.per(20, h.cheer_on(h.chosen))),
            ),
        ),
    ),
    h.GIGI.holomem("hBP07-086", "Y", "2nd", 210).has(
        h.collab_effect(
            "執念のチェイサー", h.Lasting(h.MayTarget(h.your.one("ジジ・ムリン"), h.their.back(h.DAMAGED)))
        ),
        h.arts("追撃のライオット", "YY*", 160, h.boost_if(h.is_(h.target, h.DAMAGED), 30), tokkou="blue"),
    ),
    h.NIKO.holomem("hBP07-087", "Y", "debut", 120).has(
        h.collab_effect(
            "ニコたん出動！",
            h.if_first_turn_going_second(
                h.may_pay(h.archive_top_cheer(2), h.arts_this_turn(h.your.one("#FLOW GLOW"), 20))
            ),
        ),
        h.arts("現行犯逮捕だ", "*", 20),
    ),
    h.NIKO.holomem("hBP07-088", "Y", "1st", 160).has(
        h.gift("虎の威", h.safe_from_opponent(h.your.back("#FLOW GLOW", h.FIRST), damage="special")),
        h.arts(
            "みんなが居るから幸せだ！",
            "Y*",
            50,
            h.boost_if(h.happened(h.Event("archive", side="you", cards=(h.CHEER,), origin=("stage",))), 30),
        ),
    ),
    h.NIKO.holomem("hBP07-089", "Y", "1st", 180).has(
        h.bloom_effect(
            "っしゃ反撃抜刀", h.if_(h.downed_last_turn("#FLOW GLOW"), h.Draw(2)), limit="turn_by_name"
        ),
        h.arts("スッゲーワクワクするしょ！！", "Y", 50),
    ),
    h.NIKO.holomem("hBP07-090", "Y", "2nd", 210).has(
        h.collab_effect(
            "ここで終わっちゃう虎じゃないんだ！",
            h.may(h.send_from_archive(h.your.holomem("#FLOW GLOW"), count=2)),
        ),
        h.arts("ぶち上げる気合いだ！", "YY", 80, h.boost_per(20, h.cheer_on(h.this)), tokkou="white"),
    ),
    h.support("hBP07-091", "ライブスタッフ", "Live Staff", "staff").has(
        h.play_cost(h.archive_stage_cheer()),
        h.attach_from_archive(h.your.holomem(), h.FAN),
        h.if_(h.exists(h.moved(h.FAN)), h.recover(h.HOLOMEM)),
    ),
    h.support("hBP07-092", "アーカイブパソコン", "Archive PC", "item", limited=True).has(
        h.to_deck(h.pick(h.your.archive(h.HOLOMEM), up_to=3), "shuffled"),
        h.Draw(2),
    ),
    h.support("hBP07-093", "うまみー！", "Umami!", "event").has(
        h.once_a_turn("うまみー！"),
        h.arts_this_turn(h.pick(h.your.collab("ベスティア・ゼータ")), 40),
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
        h.to_deck(h.whole_stack(h.your.one_back("赤井はあと")), "bottom"),
        h.Lasting(h.ArtsCost(h.your.holomem("赤井はあと"), -1)),
    ),
    h.support("hBP07-097", "時の支配者 -Promise-", "Ruler of Time -Promise-", "event", limited=True).has(
        h.only_if_all("#Promise"),
        h.search(h.HOLOMEM, "#Promise", count=2),
        h.if_(h.fewer(h.your.life, h.their.life), h.arts_this_turn(h.your.one(), 20)),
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
            h.arts_this_turn(h.your.one(), 20),
            h.if_(h.downed_last_turn("ラプラス・ダークネス"), h.Draw(2)),
        ),
    ),
    h.support("hBP07-100", "フロンティアスピリット", "Frontier Spirit", "event").has(
        h.once_a_turn("フロンティアスピリット"),
        h.recover("AZKi"),
        h.send_from_archive(h.your.holomem("AZKi"), count=h.Count(h.your.archive("フロンティアスピリット"))),
    ),
    h.support("hBP07-101", "ASMRマイク", "ASMR Microphone", "tool", tags="#Buzzグッズ").has(
        h.granted(h.BUZZ, h.ArtsCost(h.this, -1)),
    ),
    h.support("hBP07-102", "角巻わためのハンマー", "Tsunomaki Watame's Hammer", "tool").has(
        h.while_(h.is_(h.this, "角巻わため"), h.arts_plus(20)),
        h.granted(
            (h.SECOND, "角巻わため"),
            h.only_in(
                "center",
                h.arts_plus(30),
                h.when(h.uses_arts(), h.Roll(), h.if_(h.rolled(3, 5), h.Damage(h.your.one(h.OTHER), 50))),
            ),
        ),
    ),
    h.support("hBP07-103", "ギラファノコギリクワガタ", "Giraffe Stag Beetle", "tool").has(
        h.while_(h.is_(h.this, "桃鈴ねね"), h.arts_plus(20)),
        h.granted((h.FIRST_OR_HIGHER, "桃鈴ねね"), h.Status(h.this, "unreducible")),
    ),
    h.support("hBP07-104", "Thorn", "Thorn", "tool").has(
        h.while_(h.is_(h.this, "エリザベス・ローズ・ブラッドフレイム"), h.arts_plus(20)),
        h.granted(
            (h.SECOND, "エリザベス・ローズ・ブラッドフレイム"),
            h.while_(h.is_(h.this, h.DAMAGED), h.arts_plus(20)),
        ),
    ),
    h.support("hBP07-105", "BAZO", "BAZO", "mascot").has(
        h.arts_plus(10),
        h.granted("ベスティア・ゼータ", h.when(h.uses_arts(), h.recover(h.FAN))),
    ),
    h.support("hBP07-106", "ハトタウロス", "Pigeotaurus", "mascot", tags="#白上'sキャラクター").has(
        h.hp_plus(20),
        h.granted(
            "大神ミオ",
            h.when(
                h.collabs(),
                h.may_pay(
                    h.to_deck(h.pick(h.attached_to(h.this, "ハトタウロス")), "top"), h.recover(h.HOLOMEM)
                ),
            ),
        ),
    ),
    h.support("hBP07-107", "Boros", "Boros", "mascot").has(
        h.hp_plus(20),
        h.granted(
            "オーロ・クロニー",
            h.while_(h.all_of(h.oshi_is("オーロ・クロニー"), h.sp_skill_used("時間の典獄")), h.arts_plus(20)),
        ),
    ),
    h.support("hBP07-108", "Zecretary", "Zecretary", "fan").has(
        h.while_(h.oshi_is("ベスティア・ゼータ"), h.CountsAsCheer("white")),
        h.when(h.Event("damage", h.this, turn="opponent"), h.archive(h.this_card)),
        h.only_on("ベスティア・ゼータ"),
    ),
    h.support("hBP07-109", "Kronies", "Kronies", "fan").has(
        h.arts_plus(10),
        h.only_on("オーロ・クロニー"),
    ),
    h.support("hBP07-110", "ねっ子", "Nekko", "fan").has(
        h.when(h.Event("level_up", h.this), h.Draw(), limit="turn"),
        h.only_on("桃鈴ねね"),
    ),
)
