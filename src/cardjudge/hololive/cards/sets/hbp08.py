"""Booster pack hBP08."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.IRYS.oshi("hBP08-001", "W", 5).has(
        h.skill(
            "ネフィリムの祝福",
            2,
            h.arts_this_turn_or_more(h.your.holomem(), 20, 50, h.holding(h.CHEER, h.PURPLE)),
        ),
        h.sp_skill(
            "HOPE and DESPAIR",
            2,
            h.Draw(h.Count(h.cheer_on(h.your.holomem("IRyS")))),
            h.gain_holo_power(h.Count(h.cheer_on(h.your.holomem("IRyS"), h.PURPLE))),
        ),
    ),
    h.CECILIA.oshi("hBP08-002", "G", 5).has(
        h.stage_skill(
            "Justiceの古代自動人形", h.Status(h.your.holomem("セシリア・イマーグリーン"), "stays_resting")
        ),
        h.skill(
            "SPIN TO WIN!",
            2,
            h.Attach(
                h.your.top("cheer_deck", 2), h.your.holomem(h.RESTING, "セシリア・イマーグリーン"), "spread"
            ),
            h.Rest(h.affected, resting=False),
        ),
    ),
    h.FUWAMOCO.oshi("hBP08-003", "R", 5).has(
        h.stage_skill(
            "準備は出来てるよね!",
            h.AlsoColor(
                h.cheer_on(h.your.holomem(h.named("フワワ・アビスガード", "モココ・アビスガード")), h.RED),
                "blue",
            ),
        ),
        h.skill(
            "みんなの笑顔はモココが守る!",
            2,
            h.if_(h.exists(h.your.cheer(h.RED)), h.recover(h.HOLOMEM, "#Advent")),
            h.if_(h.exists(h.your.cheer(h.BLUE)), h.send_from_archive(h.your.holomem("#Advent"))),
        ),
    ),
    h.SU.oshi("hBP08-004", "B", 5).has(
        h.skill("すうだけ見てたらいいのにね", 1, h.raise_their_baton_cost(3)),
        h.sp_skill("いけいけどんどん！", 2, h.Damage(h.their.one_back(), h.damage_on(h.their.center()))),
    ),
    h.LUI.oshi("hBP08-005", "P", 5).has(
        h.stage_skill(
            "もう金曜だねルイ姉",
            h.when(
                h.Event("turn_end", turn="you"),
                h.if_(h.all_of(h.center_is("鷹嶺ルイ"), h.exists(h.your.collab())), h.DrawUntil(4)),
            ),
        ),
        h.skill(
            "ホイサホイサ",
            2,
            h.discard(2),
            h.if_(h.exactly(2, h.moved()), h.Damage(h.their.front(h.NOT_DEBUT), 50)),
        ),
    ),
    h.INA.oshi("hBP08-006", "P", 5).has(
        h.stage_skill(
            "WORLD DOMINATION",
            h.while_(
                h.is_(h.their.holomem(), h.UNLIKE_THEIR_OSHI),
                h.Status(h.your.holomem("一伊那尓栖"), "free_arts"),
            ),
        ),
        h.skill(
            "Ina'nisの色彩", "X", h.Lasting(h.Status(h.pick(h.their.holomem(), h.Fact("x")), "all_colors"))
        ),
    ),
    h.KANADE.oshi("hBP08-007", "Y", 5).has(
        h.skill(
            "奏でるメロディー",
            2,
            h.while_(
                h.happened(h.Event("arts", h.your.holomem("音乃瀬奏"), at=("center",))),
                h.when(h.Event("turn_end", turn="you"), h.Swap(h.your.center(), h.your.one_back("#ReGLOSS"))),
            ),
        ),
        h.sp_skill(
            "ぱちぱちありがとう！",
            1,
            h.send_top_cheer(h.your.center("音乃瀬奏"), 3),
            h.Lasting(h.when(h.Event("turn_end"), h.archive_stage_cheer(count=3))),
        ),
    ),
    h.IRYS.holomem("hBP08-008", "W", "debut", 130).has(
        h.collab_effect(
            "Promise of Spring",
            h.if_first_turn_going_second(
                h.arts_this_turn(h.your.one("#Promise"), 30),
                h.if_(h.exists(h.your.cheer(h.PURPLE)), h.Draw()),
            ),
        ),
        h.arts("芽吹く春", "*", 30),
    ),
    h.IRYS.holomem("hBP08-009", "W", "debut", 110).has(
        h.collab_effect(
            "分かり合える日が来るかもね",
            h.take_from_holo_power(h.SUPPORT),
            h.Shuffle("holo_power"),
            h.if_(h.exists(h.moved()), h.gain_holo_power()),
        ),
        h.arts("あたしはもっと深いところを見てるの", "*", 20),
    ),
    h.IRYS.holomem("hBP08-010", "W", "1st", 130).has(
        h.bloom_effect("Race with Me!!", h.search(h.named("Bloom＆Gloom", "GuyRyS"))),
        h.arts("I am Lightning Speed", "*", 40),
    ),
    h.IRYS.holomem("hBP08-011", "W", "1st", 170).has(
        h.collab_effect("The Hot Pink One", h.if_(h.has_cheer(h.WHITE), h.Draw())),
        h.arts("Hot Ending", "*", 30, h.if_(h.has_cheer(h.PURPLE), h.Draw())),
    ),
    h.IRYS.holomem("hBP08-012", "W", "1st", 160).has(
        h.bloom_effect(
            "希望が照らす轍",
            h.may_pay(
                h.to_cheer_deck(h.pick(h.your.cheer()), "bottom"), h.send_top_cheer(h.your.holomem("IRyS"))
            ),
        ),
        h.arts("片や天使 片や悪魔", "W*", 50, h.if_(h.has_cheer(h.PURPLE), h.Damage(h.their.center(), 20))),
    ),
    h.IRYS.holomem("hBP08-013", "W", "2nd", 200).has(
        h.gift("勝利のティータイム", h.when(h.downs(), h.gain_holo_power())),
        h.arts(
            "萌え萌えキュンしちゃった？", "W*", 70, h.boost_if(h.has_cheer(h.PURPLE), 50), tokkou="purple"
        ),
    ),
    h.IRYS.holomem("hBP08-014", "W", "2nd", 200).has(
        h.bloom_effect(
            "絶望に残った光",
            h.Damage(h.their.center(), 30),
            h.if_(h.has_cheer(h.PURPLE), h.Damage(h.their.collab(), 30)),
        ),
        h.arts(
            "プリズマティック・アンセム",
            "W**",
            130,
            h.arts_this_turn(h.your.holomem(), h.per(20, h.cheer_on(h.this, h.PURPLE))),
            tokkou="red",
        ),
    ),
    h.SORA.holomem("hBP08-015", "W", "debut", 120).has(
        h.gift("私に勝てるかな？", h.damage_taken(-10, by=h.their.holomem(), damage="arts")),
        h.arts("ナインダーツ", "*", 20),
    ),
    h.SORA.holomem("hBP08-016", "W", "1st", 180, baton=2).has(
        h.arts("Stairway to the Stars", "*", 30, h.if_(h.you_have("ときのそら", count=3), h.Draw())),
        h.arts("あの時の空へ…", "W**", 90),
    ),
    h.SORA.holomem("hBP08-017", "W", "1st", 170).has(
        h.collab_effect("「ヴァ！」", h.search("あん肝")),
        h.arts("みんな、ぬんぬん進んでいこーう", "W*", 40, h.boost_if(h.you_have("#0期生", h.SECOND), 20)),
    ),
    h.SORA.holomem("hBP08-018", "W", "2nd", 210).has(
        h.bloom_effect("アイドルになりたいわたし", h.Draw(2), at=h.FRONT),
        h.arts(
            "盛り上がってくれたらうれしいな！",
            "W***",
            150,
            h.if_oshi(
                "ときのそら",
                h.Lasting(h.MayTarget(h.your.one(h.OTHER, "ときのそら"), h.their.back(h.SECOND))),
            ),
            tokkou="red",
        ),
    ),
    h.RAORA.holomem("hBP08-019", "W", "debut", 120).has(
        h.gift(
            "ボナペティート -楽しい食事-",
            h.while_(h.Not(h.has_attached("Chattino")), h.ArtsCost(h.this, -1, "white")),
            h.while_(h.has_attached("Chattino"), h.hp_plus(30)),
        ),
        h.arts(
            "この幸せをシェアしよう",
            "W",
            10,
            h.if_(h.Not(h.has_attached("Chattino")), h.attach_from_deck(h.this, "Chattino", reveal=False)),
        ),
    ),
    h.RIONA.holomem("hBP08-020", "W", "2nd", 180).has(
        h.collab_effect("セクシーダンスクィーン", h.may_pay(h.mill(up_to=2), h.Draw(h.Count(h.moved())))),
        h.arts(
            "挑戦のまなざし",
            "W*",
            110,
            h.boost_if(h.at_least(3, h.Happened(h.Event("archive", side="you", origin=("deck",)))), 40),
            tokkou="red",
        ),
    ),
    h.CECILIA.holomem("hBP08-021", "G", "debut", 120, baton=0).has(
        h.collab_effect("Automaton，Roll Out!", h.if_first_turn_going_second(h.search("Otomo", count=2))),
        h.arts("祝祭を響かせよう", "*", 30),
    ),
    h.CECILIA.holomem("hBP08-022", "G", "debut", 130, baton=0).has(
        h.gift("エスケープメント", h.when(h.Event("baton_pass", h.this), h.Rest(h.this))),
        h.arts("エレガントに行くのです", "*", 20),
    ),
    h.CECILIA.holomem("hBP08-023", "G", "1st", 150).has(
        h.bloom_effect(
            "一緒に居てくれる時間",
            h.may(h.Rest(h.this)),
            h.if_(h.you_have(h.RESTING, "#Justice", count=2), h.Heal(h.your.one(), 50)),
        ),
        h.arts("とってもとっても特別！", "G", 40),
    ),
    h.CECILIA.holomem("hBP08-024", "G", "1st", 170).has(
        h.gift(
            "グーテ・ライゼ -良き旅を-",
            h.hp_fixed_in_their_main_step(h.your.holomem(h.RESTING, "セシリア・イマーグリーン")),
            at=h.FRONT,
        ),
        h.arts("風の赴くままに", "G", 60, h.Rest(h.this)),
    ),
    h.CECILIA.holomem("hBP08-025", "G", "1st", 160).has(
        h.collab_effect(
            "喫茶の時間",
            h.if_(h.you_have(h.RESTING, "#Justice", count=2), h.arts_this_turn(h.your.holomem(), 20)),
        ),
        h.arts("休憩も大事でしょ？", "*", 30),
    ),
    h.CECILIA.holomem("hBP08-026", "G", "2nd", 200).has(
        h.collab_effect(
            "機巧のシュトライヒ",
            h.if_(h.you_have(h.RESTING, "#Justice", count=2), h.arts_this_turn(h.this, 50)),
        ),
        h.arts("奏楽のヴィンデ", "G*", 90, tokkou="blue"),
    ),
    h.CECILIA.holomem("hBP08-027", "G", "2nd", 210).has(
        h.bloom_effect(
            "絡繰のラプソディー",
            h.send_from_archive(h.this, count=h.Count(h.your.holomem(h.RESTING, "#Justice"))),
        ),
        h.arts(
            "翠嵐のシュトルム",
            "G***",
            200,
            h.Draw(h.Count(h.your.holomem(h.RESTING, "#Justice"))),
            h.Rest(h.this),
            tokkou="yellow",
        ),
    ),
    h.AKI.holomem("hBP08-028", "G", "1st", 170, tags="#JP #1期生 #ハーフエルフ #お酒 #サマー").has(
        h.bloom_effect(
            "ホロナツ大盛りパフェ",
            h.arts_this_turn_or_more(
                h.your.holomem(h.holding(h.TOOL), "アキ・ローゼンタール"), 20, 50, h.BUZZ_OR_SECOND
            ),
        ),
        h.arts("一口食べる？", "G*", 50, h.Heal(h.your.one(h.holding(h.TOOL)), 30)),
    ),
    h.IROHA.holomem("hBP08-029", "G", "debut", 120).has(
        h.gift(
            "Secret Love -Iroha-",
            h.when(
                h.Event("damage", h.your.center("#秘密結社holoX"), damage="arts", turn="opponent"),
                h.gain_holo_power(),
                limit="turn",
            ),
            at="collab",
        ),
        h.arts("極秘任務遂行中でござる", "G", 20),
    ),
    h.REINE.holomem("hBP08-030", "G", "debut", 130).has(
        h.collab_effect(
            "一歩ずつ", h.may_pay(h.discard(1, h.HOLOMEM, "#ID2期生"), h.send_top_cheer(h.your.back()))
        ),
        h.arts("以後\u3000お見知りおきを…", "*", 10),
    ),
    h.REINE.holomem("hBP08-031", "G", "1st", 250, buzz=True).has(
        h.gift(
            "SPY-C1000",
            h.when(h.Event("archive", side="you", cards=(h.CHEER,), turn="you"), h.Draw(), limit="turn"),
            at=h.FRONT,
        ),
        h.arts(
            "GWS+",
            "G*",
            60,
            h.archive_top_cheer(),
            h.Heal(h.your.one(), h.per(10, h.colors_of(h.your.cheer()))),
        ),
    ),
    h.REINE.holomem("hBP08-032", "G", "2nd", 180).has(
        h.bloom_effect(
            "新しい旅へ",
            h.arts_this_turn(
                h.your.one(h.SECOND, h.named("クレイジー・オリー", "アーニャ・メルフィッサ")), 70
            ),
        ),
        h.arts(
            "ストラクチュラル・カラー",
            "**",
            80,
            h.boost_if(
                h.exists(
                    h.cheer_on(
                        h.your.holomem(h.not_named("パヴォリア・レイネ"), "#ID2期生"),
                        h.color("purple", "yellow"),
                    )
                ),
                70,
            ),
            tokkou="blue",
        ),
    ),
    h.REINE.holomem("hBP08-033", "G", "2nd", 190).has(
        h.collab_effect("監視者の眼差し", h.send_from_cheer_deck(h.your.holomem("#ID"), reveal=False)),
        h.arts(
            "ノックアウト・ツイスト",
            "G**",
            140,
            h.send_from_archive(h.your.holomem("パヴォリア・レイネ"), up_to=2),
            tokkou="blue",
        ),
    ),
    h.MOCOCO.holomem("hBP08-034", "R", "debut", 120, baton=0).has(
        h.collab_effect(
            "FUWAMOCOを信じて！",
            h.if_first_turn_going_second(
                h.Move(
                    h.one_each(
                        h.your.deck(h.DEBUT, "フワワ・アビスガード"),
                        h.your.deck(h.DEBUT, "モココ・アビスガード"),
                    ),
                    "stage",
                )
            ),
        ),
        h.arts("あなたのもこもこなモココ", "*", 30),
    ),
    h.MOCOCO.holomem("hBP08-035", "R", "debut", 130).has(
        h.arts("やったぁ大勝ちだ！！", "R", 10, h.boost_if(h.has_cheer(h.BLUE), 30)),
    ),
    h.MOCOCO.holomem("hBP08-036", "R", "1st", 140).has(
        h.bloom_effect("ドキドキDoggy -Mococo-", h.search(h.named("ペロ", "Ruffians", "いたずらなRuffians"))),
        h.arts("ふたりは“BAU” DOL☆★", "*", 40),
    ),
    h.MOCOCO.holomem("hBP08-037", "R", "1st", 170).has(
        h.bloom_effect(
            "トゥインクル・アイドル",
            h.if_(h.you_have("フワワ・アビスガード"), h.Damage(h.their.one_front(), 20)),
        ),
        h.arts(
            "がんBAUるねー！",
            "RR",
            30,
            h.if_(h.has_cheer(h.BLUE, count=2), h.send_top_cheer(h.your.holomem("フワワ・アビスガード"))),
        ),
    ),
    h.MOCOCO.holomem("hBP08-038", "R", "2nd", 190).has(
        h.collab_effect(
            "魔法の武器だもん！",
            h.if_(h.is_(h.your.oshi(), h.BLUE, "FUWAMOCO"), h.recover(h.HOLOMEM, "#Advent")),
        ),
        h.arts("勝つのはモココだよ！", "**", 100, tokkou="green"),
    ),
    h.MOCOCO.holomem("hBP08-039", "R", "2nd", 200).has(
        h.bloom_effect(
            "深淵からの信頼",
            h.if_(
                h.at_least(6, h.your.cheer(h.BLUE)),
                h.Rest(h.your.one(h.RESTING, "フワワ・アビスガード"), resting=False),
            ),
        ),
        h.arts(
            "もこもこバウンティハンター",
            "RRR",
            90,
            h.boost_per(20, h.cheer_on(h.this, h.BLUE)),
            h.Attach(h.any_number(h.cheer_on(h.this, h.BLUE)), h.your.holomem("フワワ・アビスガード")),
            tokkou="purple",
        ),
    ),
    h.AYAME.holomem("hBP08-040", "R", "1st", 220, buzz=True).has(
        h.collab_effect("桜の気配に誘われて", h.if_(h.has_attached("鬼神刀「阿修羅」"), h.fill_their_collab)),
        h.arts("お花見デート", "R*", 30, h.boost_per(10, h.your.archive(h.CHEER, h.RED))),
    ),
    h.KIARA.holomem("hBP08-041", "R", "debut", 130).has(
        h.gift("不死鳥式エアロビ", h.when(h.downed_in_their_turn(), h.may(h.to_hand(h.top_card(h.this))))),
        h.arts('"熱狂的な夜"は実在する!!!', "*", 20, h.mill()),
    ),
    h.KIARA.holomem("hBP08-042", "R", "1st", 170).has(
        h.bloom_effect(
            "グーテンモルゲン -穏やかな朝-",
            h.may_pay(h.discard(up_to=3), h.arts_this_turn(h.your.one(), h.per(10, h.moved()))),
        ),
        h.arts("キワワとチョンカーズ＆スムージー", "R", 40),
    ),
    h.KIARA.holomem("hBP08-043", "R", "1st", 240, buzz=True).has(
        h.collab_effect(
            "火ノ鳥剣舞",
            h.if_(h.at_least(10, h.your.archive(h.HOLOMEM)), h.Lasting(h.ArtsCost(h.this, -2, "red"))),
        ),
        h.arts("生き抜く覚悟", "RR", 50, h.if_(h.is_(h.your.holomem(), "#Myth"), h.gain_holo_power())),
    ),
    h.KIARA.holomem("hBP08-044", "R", "2nd", 170).has(
        h.gift(
            "光、再び灯りて",
            h.while_(
                h.at_least(10, h.your.archive(h.HOLOMEM)),
                h.Activated((h.Bloom(h.your.holomem(), h.this_card),), in_archive=True),
            ),
        ),
        h.arts("不敵なるファイヤーフォーゲル", "RR", 100, h.mill(up_to=3), tokkou="purple"),
    ),
    h.BAELZ.holomem("hBP08-045", "R", "2nd", 200).has(
        h.collab_effect(
            "今年は豊作になりそうやねん！",
            h.Lasting(
                h.replacing(
                    h.Event(
                        "roll",
                        side="you",
                        by=(h.your.oshi("ハコス・ベールズ"), h.your.holomem("ハコス・ベールズ")),
                    ),
                    h.MultiplyDice(2),
                )
            ),
        ),
        h.arts(
            "ボクはボクらしく生きたい。",
            "R",
            50,
            h.Choose(h.your.one()),
            h.Roll(),
            h.arts_this_turn(h.chosen, h.per(10, h.pips)),
            tokkou="green",
        ),
    ),
    h.ELIZABETH.holomem("hBP08-046", "R", "1st", 170).has(
        h.gift(
            "マジェスティック・デヴォーション",
            h.when(h.downed_in_their_turn(h.your.holomem(h.OTHER, "#Justice")), h.search(h.SECOND)),
            at="collab",
        ),
        h.arts("スイートトゥース", "R", 30),
    ),
    h.SU.holomem("hBP08-047", "B", "debut", 120).has(
        h.collab_effect(
            "はい、天才！", h.if_first_turn_going_second(h.Draw(), h.Draw(h.baton_cost(h.their.center())))
        ),
        h.arts("すうの充電たりてる？", "B", 30),
    ),
    h.SU.holomem("hBP08-048", "B", "debut", 110).has(
        h.collab_effect("けはいあり183cm", h.may_pay(h.archive_stage_cheer(), h.search("けはい"))),
        h.arts("つよい。でかい。大きい。", "*", 30),
    ),
    h.SU.holomem("hBP08-049", "B", "1st", 140).has(
        h.gift("君との電話ひとりじめ", h.while_(h.center_is("#FLOW GLOW"), h.draws_their_arts), at="collab"),
        h.arts("君さえよかったらもっとはなそ", "B*", 50),
    ),
    h.SU.holomem("hBP08-050", "B", "1st", 160).has(
        h.gift("君に任せちゃおうかな？", h.when(h.downed_in_their_turn(), h.send_top_cheer(h.your.back()))),
        h.arts("雪だるまつくろっ", "B", 20, h.send_from_archive(h.your.holomem())),
    ),
    h.SU.holomem("hBP08-051", "B", "1st", 170).has(
        h.gift(
            "愛のエゴサ",
            h.when(h.collabs(h.your.holomem("水宮枢")), h.raise_their_baton_cost(1)),
            at="center",
        ),
        h.arts("8時間35分", "B*", 40, h.send_top_cheer(h.your.holomem("水宮枢"))),
    ),
    h.SU.holomem("hBP08-052", "B", "2nd", 210).has(
        h.arts(
            "元気の出るグミ",
            "B",
            70,
            h.if_(h.at_least(5, h.baton_cost(h.their.center())), h.send_top_cheer(h.your.holomem("水宮枢"))),
            tokkou="red",
        ),
        h.arts("グミうまい", "B***", 180, tokkou="red"),
    ),
    h.SU.holomem("hBP08-053", "B", "2nd", 160).has(
        h.gift(
            "しゅぴしゅわ～～っ！！！！",
            h.while_(h.at_least(5, h.baton_cost(h.their.center())), h.ArtsCost(h.their.center(), 2)),
            at="center",
        ),
        h.arts(
            "届け、この愛",
            "BB*",
            50,
            h.if_(h.at_least(5, h.baton_cost(h.their.center())), h.Damage(h.their.one(h.NOT_DEBUT), 100)),
            tokkou="white",
        ),
    ),
    h.MOONA.holomem("hBP08-054", "B", "2nd", 200).has(
        h.bloom_effect(
            "この絆が私達！",
            h.if_(
                h.is_(h.your.oshi(), h.color("green", "blue", "yellow")),
                h.send_each_from_archive(h.pick(h.your.holomem("#ID1期生"), up_to=3), h.BLUE),
            ),
        ),
        h.arts(
            "ひとりじゃない、今は共に",
            "***",
            130,
            h.may_pay(h.archive_cheer(count=3), h.Draw(3)),
            tokkou="red",
        ),
    ),
    h.FUWAWA.holomem("hBP08-055", "B", "debut", 110).has(
        h.collab_effect("FUWAMOCOとなら大丈夫", h.send_from_archive(h.your.holomem("#Advent"))),
        h.arts("あなたのふわふわなフワワ", "B", 20, h.if_(h.has_cheer(h.RED), h.Draw())),
    ),
    h.FUWAWA.holomem("hBP08-056", "B", "1st", 160).has(
        h.collab_effect("ドキドキDoggy -Fuwawa-", h.search(h.FIRST, "モココ・アビスガード")),
        h.arts("思いっきりやってくるよ！", "*", 40),
    ),
    h.FUWAWA.holomem("hBP08-057", "B", "1st", 180).has(
        h.collab_effect(
            "木漏れ日のブランコ",
            h.may(h.Attach(h.any_number(h.your.cheer()), h.your.holomem("モココ・アビスガード"))),
            h.if_(h.at_least(8, h.your.cheer()), h.arts_this_turn(h.this, 40)),
        ),
        h.arts("寄り添うふたり", "B", 30, h.boost_if(h.has_cheer(h.RED), 20)),
    ),
    h.FUWAWA.holomem("hBP08-058", "B", "2nd", 200).has(
        h.arts(
            "勝てるわけないでしょ！",
            "B*",
            100,
            h.Attach(h.pick(h.your.archive(h.CHEER, h.BLUE), up_to=2), h.your.holomem("#Advent"), "spread"),
            tokkou="white",
        ),
        h.arts(
            "今度はこっちの番だよ！",
            "BB**",
            160,
            h.if_(
                h.is_(h.your.oshi(), h.BLUE, "FUWAMOCO"),
                h.may_pay(h.archive_cheer(count=2), h.Damage(h.their.one(h.NOT_DEBUT), 50)),
            ),
            tokkou="white",
        ),
    ),
    h.FUWAWA.holomem("hBP08-059", "B", "2nd", 210).has(
        h.gift(
            "深淵からの愛情",
            h.while_(h.at_least(6, h.your.cheer(h.RED)), h.MayTarget(h.this, h.their.back(h.NOT_DEBUT))),
        ),
        h.arts(
            "ふわふわバウンダリースパナー",
            "BBB",
            80,
            h.if_(
                h.happened(h.uses_arts(h.your.holomem("モココ・アビスガード"))),
                h.Boost(50),
                h.Attach(h.any_number(h.cheer_on(h.this, h.RED)), h.your.holomem("モココ・アビスガード")),
            ),
            tokkou="white",
        ),
    ),
    h.holomem(
        "hBP08-060",
        "FUWAMOCO",
        "FUWAMOCO",
        "BR",
        "1st",
        170,
        "#EN #Advent #ケモミミ",
        also_named=("フワワ・アビスガード", "モココ・アビスガード"),
    ).has(
        h.gift("“BAU” DOL♡", h.SkillCost("モコちゃん！", 2), at="collab"),
        h.arts(
            "いっしょういっしょ♡",
            "**",
            50,
            h.if_(h.is_(h.your.oshi(), h.BLUE, "FUWAMOCO"), h.gain_holo_power()),
        ),
    ),
    h.LUI.holomem("hBP08-061", "P", "debut", 120).has(
        h.collab_effect(
            "秘密結社のおもてなし",
            h.if_(
                h.all_of(h.first_turn_going_second, h.oshi_is("鷹嶺ルイ")),
                h.opponent_does(h.to_hand(h.your.top("holo_power"))),
            ),
        ),
        h.arts("holoX Coffeeをどうぞ", "*", 30),
    ),
    h.LUI.holomem("hBP08-062", "P", "debut", 130).has(
        h.collab_effect(
            "ダウンさせられる覚悟",
            h.may_pay(h.discard(), h.search_to_stage(h.UNLIMITED, h.DEBUT, reveal=False)),
        ),
        h.arts("ダウンさせる意志", "*", 20),
    ),
    h.LUI.holomem("hBP08-063", "P", "1st", 150).has(
        h.collab_effect("ホロックス・ディール", h.dig_for(3, h.HOLOMEM, "#秘密結社holoX")),
        h.arts("どう似合ってる？？？", "P", 40),
    ),
    h.LUI.holomem("hBP08-064", "P", "1st", 170).has(
        h.collab_effect("荒事上等", h.may_pay(h.discard(), h.Damage(h.their.one_front(), 30))),
        h.arts("眠らない街の仕事屋", "*", 20, h.attach_from_deck(h.your.holomem(), "ルイ友", reveal=False)),
    ),
    h.LUI.holomem("hBP08-065", "P", "1st", 180, baton=2).has(
        h.bloom_effect(
            "大穴きちゃーーー！",
            h.may_pay(h.discard(), h.Roll(), h.if_(h.rolled(1), h.Draw(3), otherwise=h.Draw())),
            at=("center",),
        ),
        h.arts("差していくよ！", "PP", 50, h.boost_if(h.at_most(2, h.your.hand()), 30)),
    ),
    h.LUI.holomem("hBP08-066", "P", "2nd", 200).has(
        h.collab_effect("そんなに顔赤い？", h.may(h.to_deck(h.pick(h.your.archive(h.SUPPORT)), "top"))),
        h.arts(
            "酔い、覚ましていこ？",
            "*",
            60,
            h.may_pay(h.discard(up_to=2), h.boost_per(20, h.moved())),
            tokkou="yellow",
        ),
    ),
    h.LUI.holomem("hBP08-067", "P", "2nd", 200).has(
        h.bloom_effect(
            "ヴァイオレットドミネーション",
            h.may_pay(h.discard(2), h.Attach(h.pick(h.their.cheer()), h.their.holomem())),
            at=("center",),
        ),
        h.arts(
            "逆転の一手",
            "PPP",
            130,
            h.if_(h.no(h.your.hand()), h.Boost(70), otherwise=h.boost_if(h.at_most(2, h.your.hand()), 50)),
            tokkou="green",
        ),
    ),
    h.INA.holomem("hBP08-068", "P", "debut", 140).has(
        h.collab_effect(
            "きタコれ！", h.if_first_turn_going_second(h.Lasting(h.Status(h.their.holomem(), "all_colors")))
        ),
        h.arts("引きこもり娘は外出の夢を見た", "P", 10, h.Damage(h.their.front(h.UNLIKE_THEIR_OSHI), 20)),
    ),
    h.INA.holomem("hBP08-069", "P", "debut", 100).has(
        h.collab_effect("夏の訪れ", h.if_(h.you_have("#絵", count=3), h.Draw())),
        h.arts("うまくいったでしょ、もっといけるよ", "*", 30),
    ),
    h.INA.holomem("hBP08-070", "P", "1st", 180, baton=2).has(
        h.collab_effect("イナ・イマジネーション", h.search("Takodachi")),
        h.arts(
            "私の生涯の友人",
            "P",
            30,
            h.Heal(h.your.one("#Myth"), h.per(10, h.their.holomem(h.UNLIKE_THEIR_OSHI))),
        ),
    ),
    h.INA.holomem("hBP08-071", "P", "1st", 150).has(
        h.bloom_effect("TOMORROW!?", h.Damage(h.their.one(h.UNLIKE_THEIR_OSHI), 20)),
        h.arts("Bonk!", "**", 50),
    ),
    h.INA.holomem("hBP08-072", "P", "1st", 170, tags="#EN #Myth #絵 #海 #サマー").has(
        h.bloom_effect(
            "Natsu Ina!!",
            h.if_(h.at_least(8, h.your.archive(h.HOLOMEM, "#Myth")), h.recover(h.HOLOMEM, "#Myth")),
            limit="turn_by_name",
        ),
        h.arts("マルチカラー・スケッチ", "P", 30, h.boost_per(10, h.their.holomem(h.UNLIKE_THEIR_OSHI))),
    ),
    h.INA.holomem("hBP08-073", "P", "2nd", 210).has(
        h.collab_effect(
            "お行儀よくしてね？", h.Lasting(h.Status(h.pick(h.their.holomem(), 2), "all_colors"))
        ),
        h.arts("おやつのクッキー抜きだよ！", "**", 90, tokkou="blue"),
    ),
    h.INA.holomem("hBP08-074", "P", "2nd", 210).has(
        h.bloom_effect(
            "目覚めよ、赤き眼の黒龍", h.Draw(h.Count(h.their.holomem(h.UNLIKE_THEIR_OSHI))), at=("center",)
        ),
        h.arts(
            "ネクロ・エリミネーション!!",
            "***",
            110,
            h.may_pay(
                h.discard(up_to=3),
                h.Lasting(h.Status(h.pick(h.their.holomem(), h.Count(h.moved())), "all_colors")),
            ),
            tokkou="yellow",
        ),
    ),
    h.ROBOCO.holomem("hBP08-075", "P", "2nd", 210).has(
        h.bloom_effect("ロボ子さん↔ろぼさー", h.search("ろぼさー")),
        h.arts(
            "一緒に外に行こうよ",
            "PP",
            110,
            h.boost_per(20, h.attached_to(h.this, "ろぼさー")),
            tokkou="yellow",
        ),
    ),
    h.CHOCO.holomem("hBP08-076", "P", "2nd", 200).has(
        h.collab_effect(
            "おいしいごはんの夢", h.dig(3, h.one_each(h.seen(h.HOLOMEM, "#料理"), h.seen(h.EVENT, "#食べ物")))
        ),
        h.arts(
            "ごはんをいっぱい食べたあとには……",
            "P**",
            120,
            h.if_(h.at_least(3, h.your.archive(h.EVENT, "#食べ物")), h.Heal(h.this, 100)),
            tokkou="blue",
        ),
    ),
    h.KANADE.holomem("hBP08-077", "Y", "debut", 120).has(
        h.collab_effect(
            "歌ってみた、聴いてください",
            h.if_first_turn_going_second(h.search_one_each((h.FIRST, "音乃瀬奏"), "リコーダー")),
        ),
        h.arts("奏スタンバイ", "*", 20),
    ),
    h.KANADE.holomem("hBP08-078", "Y", "debut", 100).has(
        h.collab_effect(
            "楽しい月曜日だよー！！！！！！！！", h.arts_this_turn(h.your.one("#歌", h.SECOND), 20)
        ),
        h.arts("れろれろれろれろ", "*", 20),
    ),
    h.KANADE.holomem("hBP08-079", "Y", "1st", 170).has(
        h.gift("黎明の歌姫", h.while_(h.you_have("#ReGLOSS", h.SECOND), h.hp_plus(50))),
        h.arts("清廉なる歌声", "*", 10, h.may(h.send_from_archive(h.your.center("#ReGLOSS")))),
    ),
    h.KANADE.holomem("hBP08-080", "Y", "1st", 170).has(
        h.bloom_effect(
            "ファイティングエール",
            h.if_(
                h.more(h.your.cheer(), h.their.cheer()),
                h.may(h.search_to_stage("#ReGLOSS", h.DEBUT, reveal=False)),
            ),
        ),
        h.arts("奏ストラクション", "*", 20),
    ),
    h.KANADE.holomem("hBP08-081", "Y", "1st", 150).has(
        h.bloom_effect("音の饗宴", h.send_from_archive(h.your.center("音乃瀬奏"))),
        h.arts(
            "今年も伸び盛り",
            "Y*",
            40,
            h.if_(
                h.in_position("center"),
                h.if_(
                    h.at_least(2, h.cheer_lead),
                    h.Boost(40),
                    otherwise=h.boost_if(h.exactly(1, h.cheer_lead), 20),
                ),
            ),
        ),
    ),
    h.KANADE.holomem("hBP08-082", "Y", "2nd", 190).has(
        h.collab_effect(
            "めでたい日なのに……", h.if_(h.more(h.your.cheer(), h.their.cheer()), h.arts_this_turn(h.this, 40))
        ),
        h.arts("涙が止まらないよ～", "Y*", 100, tokkou="white"),
    ),
    h.KANADE.holomem("hBP08-083", "Y", "2nd", 190).has(
        h.bloom_effect(
            "テンション超アップ！",
            h.if_(h.at_most(h.their.cheer(), h.your.cheer()), h.send_from_archive(h.this, up_to=2)),
        ),
        h.arts("奏オンステージ", "YY*", 120, h.boost_per(20, h.cheer_lead), tokkou="blue"),
    ),
    h.MATSURI.holomem("hBP08-084", "Y", "1st", 190, baton=2).has(
        h.collab_effect(
            "優雅なてぃーたいむ！",
            h.if_(h.at_most(3, h.your.life), h.arts_this_turn(h.your.holomem("#1期生"), 20)),
        ),
        h.arts("まちゅだってお姫さま♡", "*", 30, h.boost_if(h.you_have("#1期生", h.SECOND), 30)),
    ),
    h.FLARE.holomem("hBP08-085", "Y", "debut", 120).has(
        h.collab_effect(
            "手、繋いでいると温かいね", h.may_pay(h.discard(), h.recover(h.level("debut", "1st", "spot")))
        ),
        h.arts("テレ隠しが下手ですな～", "*", 10),
    ),
    h.FLARE.holomem("hBP08-086", "Y", "1st", 160).has(
        h.bloom_effect(
            "俺のイナー！", h.may(h.send_top_cheer(h.your.holomem(h.either("不知火フレア", "#EN"))))
        ),
        h.arts("最高のともだち", "*", 20, h.boost_if(h.center_is(h.SECOND), 30)),
    ),
    h.FLARE.holomem("hBP08-087", "Y", "2nd", 200).has(
        h.collab_effect(
            "ドリーミングエール",
            h.may(h.send_from_archive(h.your.center(h.either("不知火フレア", "#EN")), up_to=2)),
        ),
        h.arts("夢から醒めたら", "**", 90, tokkou="blue"),
    ),
    h.FLARE.holomem("hBP08-088", "Y", "2nd", 200).has(
        h.gift(
            "メロゥ・フラワリー",
            h.when(
                h.Event("move", h.this, at=("collab",), turn="you"),
                h.Damage(h.their.front(), 20),
                limit="turn",
            ),
        ),
        h.arts(
            "リレーションファンタジー",
            "YY*",
            140,
            h.if_(h.in_position("collab"), h.boost_if(h.center_is("#3期生"), 30)),
            tokkou="white",
        ),
    ),
    h.GIGI.holomem("hBP08-089", "Y", "1st", 170).has(
        h.bloom_effect(
            "ラピッドファイア・ウィット",
            h.may_pay(
                h.archive(h.pick(h.under(h.this))), h.attach_from_deck(h.your.holomem(), "Popo", reveal=False)
            ),
        ),
        h.arts("アイアムアゲーマー", "Y", 30, h.send_from_archive(h.your.holomem("#Justice"))),
    ),
    h.support("hBP08-090", "エレガントパソコン", "Elegant PC", "item", limited=True).has(
        h.to_deck(h.pick(h.your.archive(h.kind("mascot", "fan")), up_to=3), "shuffled"),
        h.Draw(2),
    ),
    h.support("hBP08-091", "クリエイターパソコン", "Creator PC", "item").has(
        h.search_to_stage(h.UNLIMITED, h.DEBUT, reveal=False),
        h.Move(h.pick(h.your.archive(h.DEBUT)), "stage"),
    ),
    h.support(
        "hBP08-092", "思い出のドーナツショップ", "Donut Shop Full of Memories", "event", limited=True
    ).has(
        h.search_one_each("フワワ・アビスガード", "モココ・アビスガード"),
        h.if_(h.fewer(h.your.life, h.their.life), h.Damage(h.their.one(), 20)),
    ),
    h.support("hBP08-093", "ちょこのなすユッケ", "Choco's Eggplant Yukhoe", "event", tags="#食べ物").has(
        h.once_a_turn("ちょこのなすユッケ"),
        h.only_if_all("癒月ちょこ"),
        h.OnlyIf(h.at_most(3, h.your.life)),
        h.arts_this_turn(h.your.holomem(h.level("debut", "1st")), 20),
        h.arts_this_turn(h.your.holomem(h.SECOND), 60),
    ),
    h.support("hBP08-094", "パパは仕事を辞める", "Papa Quits His Job", "event", limited=True).has(
        h.OnlyIf(h.exists(h.your.collab())),
        h.Choose(h.pick(h.your.center())),
        h.Lasting(
            h.while_(  # Damage that could not be reduced was still the first.
                h.Not(h.happened(h.Event("damage", h.chosen, at=("center",), damage="arts"))),
                h.replacing(
                    h.Event("damage", h.chosen, at=("center",), damage="arts"),
                    h.ChangeDamage(-300),
                    limit="turn",
                ),
            ),
            "in_opponents_turn",
        ),
    ),
    h.support("hBP08-095", "破滅の呪文", "Doom", "event", limited=True).has(
        h.only_if_all("#EN"),
        h.OnlyIf(h.at_most(3, h.your.life)),
        h.Damage(h.everyones.front(), 50, no_life=True),
    ),
    h.support("hBP08-096", "優しいモンスター", "Gentle Monster", "event", limited=True).has(
        h.OnlyIf(h.oshi_is("一条莉々華")),
        h.search_one_each("一条莉々華", "限界飯"),
        h.if_(h.at_least(3, h.your.archive("限界飯")), h.arts_this_turn(h.your.holomem("一条莉々華"), 50)),
    ),
    h.support(
        "hBP08-097", "りっちしょこらのハンバーグ", "Rich Chocolat's Hamburg Steak", "event", tags="#食べ物"
    ).has(
        h.once_a_turn("りっちしょこらのハンバーグ"),
        h.Choose(h.your.one()),
        h.Heal(h.chosen, 20),
        h.if_(h.at_least(2, h.your.archive(h.EVENT, "#食べ物")), h.send_from_archive(h.chosen)),
    ),
    h.support("hBP08-098", "hololive Mythology", "hololive Mythology", "event", limited=True).has(
        h.only_if_all("#Myth"),
        h.Look(h.your.top("deck", 4), reveal=True),
        h.to_hand(h.pick(h.seen(), 2)),
        h.archive(h.seen()),
    ),
    h.support("hBP08-099", "HOLOTORI", "HOLOTORI", "event").has(
        h.once_a_turn("HOLOTORI"),
        h.one_of(
            (
                h.archive(h.pick(h.cheer_on(h.your.holomem("#トリ")))),
                h.if_(h.exists(h.moved()), h.Draw(2), h.to_deck(h.pick(h.your.hand()), "bottom")),
            ),
            h.send_from_archive(h.your.holomem("#トリ")),
        ),
    ),
    h.support("hBP08-100", "Myth", "Myth", "event", limited=True).has(*h.look_at_four(h.HOLOMEM, "#Myth")),
    h.support("hBP08-101", "We are ReGLOSS", "We are ReGLOSS", "event", limited=True).has(
        h.only_if_all("#ReGLOSS"),
        h.search(h.HOLOMEM, "#ReGLOSS", count=2),
        h.if_(h.fewer(h.your.holomem(), h.their.holomem()), h.Draw(), h.discard()),
    ),
    h.support("hBP08-102", "クールなパーカー", "Cool Hoodie", "tool", tags="#Buzzグッズ").has(
        h.arts_plus(10),
        h.granted(h.BUZZ, h.when(h.downs(), h.Draw(2), limit="turn")),
    ),
    h.support("hBP08-103", "ホロマント", "holoCape", "tool").has(
        h.hp_plus(50),
        h.when(h.is_downed(), h.LoseLife("you")),
    ),
    h.support("hBP08-104", "けはい", "Aura", "tool").has(
        h.granted(
            "水宮枢",
            h.only_in(h.FRONT, h.BatonCost(h.their.center(), 1)),
            h.when(h.Event("level_up", h.this), h.Draw()),
        ),
    ),
    h.support("hBP08-105", "Bloom＆Gloom", "Bloom & Gloom", "mascot").has(
        h.hp_plus(20),
        h.granted("IRyS", h.while_(h.all_of(h.has_cheer(h.WHITE), h.has_cheer(h.PURPLE)), h.arts_plus(20))),
    ),
    h.support("hBP08-106", "GuyRyS", "GuyRyS", "fan").has(
        h.when(h.downed_in_their_turn(), h.pass_cheer(h.your.holomem(h.OTHER))),
        h.only_on("IRyS"),
    ),
    h.support("hBP08-107", "Otomo", "Otomo", "fan").has(
        h.arts_plus(10),
        h.when(
            h.is_attached_from("hand", "archive"), h.one_of(h.Rest(h.this, resting=False), h.Rest(h.this))
        ),
        h.only_on("セシリア・イマーグリーン"),
    ),
    h.support("hBP08-108", "いたずらなRuffians", "Mischievous Ruffians", "fan").has(
        h.hp_plus(10),
        h.when(h.downed_in_their_turn(), h.if_(h.has_cheer(h.RED), h.Draw())),
        h.only_on("フワワ・アビスガード", "モココ・アビスガード"),
    ),
    h.support("hBP08-109", "ルイ友", "Lui-tomo", "fan").has(
        h.arts_plus(10),
        h.when(h.downed_in_their_turn(), h.pass_cheer(h.your.holomem(h.OTHER), h.color("red", "purple"))),
        h.only_on("鷹嶺ルイ"),
    ),
    h.support("hBP08-110", "Takodachi", "Takodachi", "fan").has(
        h.arts_plus(10),
        h.only_in("center", h.Status(h.their.front(), "all_colors")),
        h.only_on("一伊那尓栖"),
    ),
)
