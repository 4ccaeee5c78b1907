"""Booster pack hBP04."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.KOYORI.oshi("hBP04-001", "W", 5).has(
        h.skill(
            "こより実験中",
            2,
            h.arts_this_turn(h.your.one(h.holding(h.SUPPORT, "#こよラボ"), "博衣こより"), 30),
        ),
        h.sp_skill(
            "助手くん、んーまっ！",
            2,
            h.replacing(
                h.hit_in_their_turn(h.your.holomem(h.holding("こよりの助手くん"), "博衣こより")),
                h.ChangeDamage(-100),
            ),
        ),
    ),
    h.RADEN.oshi("hBP04-002", "G", 6).has(
        h.skill("ReGLOSSの風流人", 2, h.send_from_archive(h.your.holomem("#ReGLOSS"))),
        h.sp_skill(
            "余った時間でぐるぐる",
            2,
            h.recover(h.EVENT, "#きのこ", up_to=4),
            h.Draw(h.per(1, h.moved(), every=2)),
        ),
    ),
    h.RIRIKA.oshi("hBP04-003", "R", 5).has(
        h.skill("Reach the top！", 3, h.if_(h.center_is("#ReGLOSS"), h.Damage(h.their.collab(), 50))),
        h.sp_skill(
            "かわいい！ ポジティブ！ ジーニアス！",
            1,
            h.when(
                h.downed_in_their_turn(h.your.holomem("一条莉々華")),
                h.search_one_each("一条莉々華", "限界飯"),
            ),
        ),
    ),
    h.LAMY.oshi("hBP04-004", "B", 5).has(
        h.skill(
            "愛してる",
            1,
            h.when(
                h.downed_in_their_turn(h.your.holomem()), h.to_hand(h.pick(h.attached_to(h.subject, h.FAN)))
            ),
        ),
        h.sp_skill(
            "ぶーん、バリバリバリバリ",
            3,
            h.Choose(h.your.one("雪花ラミィ")),
            h.Lasting(h.special_damage_bonus(100, h.their.holomem(), by=(h.chosen,))),
            h.Lasting(h.when(h.downs(h.chosen), h.Draw(2))),
        ),
    ),
    h.LAPLUS.oshi("hBP04-005", "P", 5).has(
        h.skill(
            "総帥のお仕事",
            2,
            h.Lasting(
                h.replacing(
                    h.Event("roll", side="you", by=(h.your.holomem(),), least=3, most=3), h.SetDice(5)
                )
            ),
        ),
        h.sp_skill("我ら秘密結社holoX！", 3, h.Lasting(h.Status(h.your.one("#秘密結社holoX"), "free_arts"))),
    ),
    h.SUBARU.oshi("hBP04-006", "Y", 5).has(
        h.skill(
            "メンタル！ フィジカル！ パッション！",
            2,
            h.replacing(
                h.hit_in_their_turn(h.your.holomem("大空スバル")),
                h.ChangeDamage(-30, everyone=h.your.holomem("大空スバル")),
            ),
        ),
        h.sp_skill(
            "リアクション芸",
            2,
            h.usable_if(h.at_most(3, h.your.life), h.arts_this_turn(h.your.center("大空スバル"), 100)),
        ),
    ),
    h.ANYA.oshi("hBP04-007", "Y", 5).has(
        h.skill("神秘の儀式", 2, h.attach_from_deck(h.your.holomem(), "古代武器")),
        h.sp_skill(
            "人生のこと考えていた方が勝てる",
            2,
            h.send_each_from_archive(h.your.holomem(h.holding("古代武器"))),
        ),
    ),
    h.KOYORI.holomem("hBP04-008", "W", "debut", 100, unlimited=True).has(h.arts("こんこよ～", "*", 30)),
    h.KOYORI.holomem("hBP04-009", "W", "debut", 100).has(
        h.arts(
            "終わりなき輪廻に迷いし子らよ",
            "*",
            20,
            h.dig_for(3, h.either(("#秘密結社holoX", h.DEBUT), (h.SUPPORT, "#こよラボ"))),
        ),
    ),
    h.KOYORI.holomem("hBP04-010", "W", "1st", 160).has(
        h.arts("助手く～ん、なんかお疲れっぽい？", "*", 40),
        h.arts("こよに添い寝される？", "W*", 60),
    ),
    h.KOYORI.holomem("hBP04-011", "W", "1st", 140).has(
        h.arts(
            "助手くんっ見ててね！",
            "*",
            30,
            h.may(h.attach_from_archive(h.your.holomem(h.OTHER, "博衣こより"), "こよりの助手くん")),
        ),
    ),
    h.KOYORI.holomem("hBP04-012", "W", "1st", 140).has(
        h.bloom_effect("はい！ はい！ はい！ はい！", h.search(h.SUPPORT, "#こよラボ")),
        h.arts(
            "助手くんとこよはずっと一緒だよ！", "W", 30, h.if_(h.has_attached("こよりの助手くん"), h.Draw())
        ),
    ),
    h.KOYORI.holomem("hBP04-013", "W", "2nd", 200).has(
        h.gift(
            "絶対諦めない！",
            h.when(h.downs(), h.gain_holo_power(), h.take_from_holo_power(), h.Shuffle("holo_power")),
        ),
        h.arts(
            "かくせいのこより",
            "W**",
            160,
            h.if_(h.has_attached(h.SUPPORT, "#こよラボ"), h.search(h.SUPPORT, "#こよラボ")),
            tokkou="green",
        ),
    ),
    h.FUBUKI.holomem("hBP04-014", "W", "2nd", 200).has(
        h.bloom_effect("戻っておいで", h.may(h.recover("#白上'sキャラクター", up_to=2))),
        h.arts(
            "私の大切な人",
            "W**",
            100,
            h.boost_if(h.you_have(h.not_named("白上フブキ"), "#ゲーマーズ"), 50),
            tokkou="green",
        ),
    ),
    h.IRYS.holomem("hBP04-015", "W", "1st", 230, buzz=True).has(
        h.arts("The Race Queen", "W*", 30, h.boost_per(10, h.your.holomem("#Promise"), at_most=4)),
    ),
    h.RAORA.holomem("hBP04-016", "W", "debut", 100, unlimited=True).has(
        h.arts(
            "チアオーラ",
            "*",
            10,
            h.if_(h.at_most(5, h.your.holomem()), h.may(h.search_to_stage("#Justice", h.SPOT))),
        ),
    ),
    h.RAORA.holomem("hBP04-017", "W", "1st", 150).has(h.arts("正義のピンクパンサー", "*", 40)),
    h.RAORA.holomem("hBP04-018", "W", "1st", 140).has(
        h.bloom_effect("神眼の描き手", h.arts_this_turn(h.your.one("#絵"), 20)),
        h.arts("情報収集はお手の物", "**", 50),
    ),
    h.RAORA.holomem("hBP04-019", "W", "2nd", 190).has(
        h.collab_effect("只今、情報収集中", h.dig_for(3, h.HOLOMEM, "#絵")),
        h.arts(
            "Art Streamer",
            "***",
            70,
            h.if_(h.in_position("collab"), h.boost_if(h.center_is("#絵"), 80)),
            tokkou="red",
        ),
    ),
    h.RADEN.holomem("hBP04-020", "G", "debut", 110, unlimited=True).has(
        h.arts("儒烏風亭一門は前座見習い！", "*", 20),
        h.arts("儒烏風亭らでんでございます！", "G*", 40),
    ),
    h.RADEN.holomem("hBP04-021", "G", "debut", 90).has(
        h.collab_effect(
            "あなたに学びと面白いをお届け",
            h.if_(h.played(h.EVENT, "#きのこ"), h.Heal(h.your.one("#ReGLOSS"), 20)),
        ),
        h.arts("らでんスタンバイ", "*", 30),
    ),
    h.RADEN.holomem("hBP04-022", "G", "1st", 160).has(
        h.arts("博識ツッコミ", "G", 30),
        h.arts("まぁそんなとこですな", "G*", 50),
    ),
    h.RADEN.holomem("hBP04-023", "G", "1st", 130).has(
        h.gift(
            "ReGLOSSの賑やかし",
            h.when(h.downed_in_their_turn(), h.may(h.pass_cheer(h.your.holomem(h.OTHER, "#ReGLOSS")))),
        ),
        h.arts("ネタ枠担当", "*", 40),
    ),
    h.RADEN.holomem("hBP04-024", "G", "1st", 170).has(
        h.gift("冷静沈着", h.hp_fixed_in_their_main_step(), at="center"),
        h.arts("喝采反芻", "G", 30, h.may(h.send_from_archive(h.this))),
    ),
    h.RADEN.holomem("hBP04-025", "G", "2nd", 200).has(
        h.collab_effect("伝統と革新", h.search(h.EVENT, "#きのこ")),
        h.arts(
            "御後がよろしいようで",
            "GG**",
            140,
            h.if_oshi(
                "儒烏風亭らでん",
                h.may_pay(h.Attach(h.cheer_on(h.this), h.pick(h.your.back(), 2), "each"), h.Boost(30)),
            ),
            tokkou="white",
        ),
    ),
    h.MIO.holomem("hBP04-026", "G", "2nd", 190).has(
        h.bloom_effect(
            "フブキは特別な存在",
            h.if_oshi("白上フブキ", h.send_from_cheer_deck(h.your.holomem("白上フブキ"), h.WHITE)),
        ),
        h.arts(
            "うちってフブキのものだったの？",
            "G**",
            100,
            h.boost_if(h.you_have(h.not_named("大神ミオ"), "#ゲーマーズ"), 50),
            tokkou="white",
        ),
    ),
    h.REINE.holomem("hBP04-027", "G", "1st", 130).has(
        h.bloom_effect(
            "HOLORO",
            h.send_top_cheer(h.your.holomem(h.named("クレイジー・オリー", "アーニャ・メルフィッサ"))),
        ),
        h.arts("Terima Kasih", "G", 30),
    ),
    h.CECILIA.holomem("hBP04-028", "G", "debut", 100, unlimited=True).has(h.arts("正義の調べ", "*", 30)),
    h.CECILIA.holomem("hBP04-029", "G", "1st", 160).has(h.arts("『古代自動人形』", "**", 60)),
    h.CECILIA.holomem("hBP04-030", "G", "1st", 130).has(
        h.bloom_effect(
            "こんな旋律思いついたの",
            h.may(h.Attach(h.pick(h.your.cheer(), up_to=2), h.your.holomem(), "spread")),
        ),
        h.arts("聞いてくれる？", "G*", 50),
    ),
    h.CECILIA.holomem("hBP04-031", "G", "2nd", 200).has(
        h.gift(
            "海を越えたお茶会", h.while_(h.exists(h.their.holomem(h.tagged("JP", "ID"))), h.arts_plus(30))
        ),
        h.arts(
            "マルチリンガル",
            "G*",
            80,
            h.Choose(h.your.one_back("#語学")),
            h.send_from_cheer_deck(h.chosen, h.same_color(h.chosen)),
            tokkou="yellow",
        ),
    ),
    h.RIRIKA.holomem("hBP04-032", "R", "debut", 100, unlimited=True).has(h.arts("こんりり", "*", 30)),
    h.RIRIKA.holomem("hBP04-033", "R", "debut", 120).has(
        h.arts("莉々華スタンバイ", "R", 20),
        h.arts("リミットオーバー", "R*", 30, h.if_(h.played("限界飯"), h.Damage(h.their.collab(), 20))),
    ),
    h.RIRIKA.holomem("hBP04-034", "R", "1st", 170).has(
        h.arts("Let's Dance", "R", 40),
        h.arts("Subscribe or Die!", "R*", 60),
    ),
    h.RIRIKA.holomem("hBP04-035", "R", "1st", 130).has(
        h.bloom_effect("限界飯料理人", h.may(h.recover("限界飯"))),
        h.arts("社長パンチ", "RR", 50, h.Damage(h.their.collab(), 20)),
    ),
    h.RIRIKA.holomem("hBP04-036", "R", "1st", 140).has(
        h.bloom_effect("おいしいもの独り占め", h.Damage(h.their.collab(), 20)),
        h.arts("いひひっ", "*", 30, h.if_(h.is_(h.target, h.Among(h.their.collab())), h.Draw())),
    ),
    h.RIRIKA.holomem("hBP04-037", "R", "2nd", 200).has(
        h.bloom_effect("KPG", h.may_roll(h.if_(h.at_least(4, h.pips), h.fill_their_collab))),
        h.arts(
            "お？\u3000喧嘩する？",
            "R**",
            80,
            h.Damage(h.their.center(), 50),
            h.if_(h.played("限界飯"), h.Damage(h.their.one_front(), 30)),
            tokkou="yellow",
        ),
    ),
    h.MARINE.holomem("hBP04-038", "R", "2nd", 200).has(
        h.bloom_effect("どこ見ちゃってるのかな～！！♥♡", h.Damage(h.their.front(), 10)),
        h.arts("えっち♥♥", "R*", 50, h.boost_per(20, h.under(h.this)), tokkou="green"),
    ),
    h.KAELA.holomem("hBP04-039", "R", "debut", 120, unlimited=True).has(h.arts("おはエラ", "*", 20)),
    h.KAELA.holomem("hBP04-040", "R", "1st", 170).has(
        h.arts("When Life is Hard", "*", 30),
        h.arts("DAHLAH", "R*", 50),
    ),
    h.KAELA.holomem("hBP04-041", "R", "1st", 130).has(
        h.bloom_effect("JDON my soul", h.may(h.recover(h.TOOL))),
        h.arts("サイレント笑い", "*", 20),
    ),
    h.KAELA.holomem("hBP04-042", "R", "1st", 240, buzz=True).has(
        h.arts("holoh3ro", "R", 30, h.if_(h.you_have(h.OTHER, "#ID3期生"), h.Draw())),
        h.arts(
            "お墨付きの一品",
            "R**",
            90,
            h.if_(h.you_have(h.holding(h.TOOL, "#カエラ'sアームズ")), h.Damage(h.their.collab(), 30)),
        ),
    ),
    h.LAMY.holomem("hBP04-043", "B", "debut", 90, unlimited=True).has(
        h.arts("こんらみ～", "*", 20, h.Damage(h.their.one(), 10, no_life=True)),
    ),
    h.LAMY.holomem("hBP04-044", "B", "debut", 80).has(
        h.collab_effect(
            "Snow flower",
            h.if_(
                h.no(h.your.holomem(h.holding("雪民"), "雪花ラミィ")),
                h.attach_from_deck(h.your.holomem("雪花ラミィ"), "雪民"),
            ),
        ),
        h.arts("うぅ…", "*", 30),
    ),
    h.LAMY.holomem("hBP04-045", "B", "1st", 150).has(
        h.arts("おつらみ", "B", 30),
        h.arts("ボスが攻略できな～い", "B*", 50),
    ),
    h.LAMY.holomem("hBP04-046", "B", "1st", 130).has(
        h.arts(
            "いっぱい頑張るよ！", "*", 30, h.if_(h.you_have(h.holding(h.FAN)), h.Damage(h.their.one(), 10))
        ),
    ),
    h.LAMY.holomem("hBP04-047", "B", "1st", 120).has(
        h.collab_effect(
            "fleur",
            h.if_(h.you_have(h.holding("雪民"), "雪花ラミィ"), h.Damage(h.their.one(), 20, no_life=True)),
        ),
        h.arts("雪が煌く花束", "B*", 50),
    ),
    h.LAMY.holomem("hBP04-048", "B", "2nd", 190).has(
        h.bloom_effect("ユニーリアの令嬢", h.send_top_cheer(h.your.holomem(h.holding("雪民"), "雪花ラミィ"))),
        h.arts(
            "今日も祝福がありますように",
            "B**",
            130,
            h.may_pay(h.archive_cheer(), h.Damage(h.pick(h.their.center_or_back()), 30)),
            tokkou="red",
        ),
    ),
    h.MOONA.holomem("hBP04-049", "B", "2nd", 190).has(
        h.arts("月と星のステージ", "*", 50, tokkou="white"),
        h.arts(
            "Shining Moon",
            "B**",
            80,
            h.Damage(h.their.one_back(), 20),
            h.boost_if(h.you_have(h.OtherColor(h.this)), 50),
            tokkou="white",
        ),
    ),
    h.SHIORI.holomem("hBP04-050", "B", "debut", 110, unlimited=True).has(h.arts("しおり～ん！", "*", 30)),
    h.SHIORI.holomem("hBP04-051", "B", "1st", 150).has(
        h.arts("それって素敵な物語だと思わない？", "B", 30),
        h.arts("尽きない知識欲", "**", 50),
    ),
    h.SHIORI.holomem("hBP04-052", "B", "1st", 120).has(
        h.bloom_effect("脱獄計画", h.Damage(h.their.one_back(), 20, no_life=True)),
        h.arts("魅力的な物語", "*", 20),
    ),
    h.SHIORI.holomem("hBP04-053", "B", "1st", 230, buzz=True).has(
        h.bloom_effect("禁断の知識", h.send_top_cheer(h.your.holomem("#EN"))),
        h.arts(
            "思い出の栞",
            "B**",
            70,
            h.may_pay(
                h.Look(h.your.top("holo_power"), reveal=True),
                h.if_(h.is_(h.seen(), h.HOLOMEM, "#EN"), h.Damage(h.their.one(), 20)),
                h.Move(h.seen(), "holo_power", "bottom"),
            ),
        ),
    ),
    h.LAPLUS.holomem("hBP04-054", "P", "debut", 100, baton=0, unlimited=True).has(
        h.arts("貴様ら、刮目せよ！！", "*", 30),
    ),
    h.LAPLUS.holomem("hBP04-055", "P", "debut", 100, baton=0).has(
        h.collab_effect("そこに跪け！", h.may_roll(h.if_(h.at_least(3, h.pips), h.Rest(h.their.one_back())))),
        h.arts("我ら、エデンの星を統べる者！", "P", 30, h.boost_per(10, h.their.holomem(h.RESTING))),
    ),
    h.LAPLUS.holomem("hBP04-056", "P", "1st", 160).has(
        h.arts("いちごだいすき！", "P", 40),
        h.arts("ぷらすめいと諸君いつもありがとう", "PP", 70),
    ),
    h.LAPLUS.holomem("hBP04-057", "P", "1st", 130, baton=0).has(
        h.bloom_effect(
            "holoX集合",
            h.may_roll(
                h.if_(h.odd, h.recover(h.HOLOMEM, "#秘密結社holoX")),
                h.if_(h.even, h.to_deck(h.pick(h.your.archive(h.HOLOMEM, "#秘密結社holoX")), "top")),
            ),
        ),
        h.arts("最高のステージ魅せてやるからな！！", "*", 40),
    ),
    h.LAPLUS.holomem("hBP04-058", "P", "1st", 140, baton=0).has(
        h.collab_effect(
            "貴様の運命試してみるか？",
            h.may_roll(h.Damage(h.their.center(), h.per(10, h.DiceShowing(h.ODD))), count=3),
        ),
        h.arts("吾輩に勝つつもりか？", "P", 30),
    ),
    h.LAPLUS.holomem("hBP04-059", "P", "2nd", 200).has(
        h.bloom_effect(
            "Yes My Dark！",
            h.may_pay((h.discard(), h.Roll(3)), h.Draw(h.DiceShowing(h.ODD))),
            limit="turn_by_name",
        ),
        h.arts(
            "吾輩最強伝説",
            "P**",
            120,
            h.Damage(h.their.center(), h.per(10, h.Happened(h.Event("roll", side="you")))),
            tokkou="blue",
        ),
    ),
    h.SHION.holomem("hBP04-060", "P", "1st", 240, buzz=True).has(
        h.bloom_effect("エールリバース", h.may(h.Attach(h.pick(h.their.archive(h.CHEER)), h.their.center()))),
        h.arts("ゲーム配信中", "P*", 40, h.Damage(h.their.front(), h.per(10, h.cheer_on(h.their.center())))),
    ),
    h.OLLIE.holomem("hBP04-061", "P", "2nd", 200).has(
        h.bloom_effect("オリーを見てください！", h.Heal(h.your.one("クレイジー・オリー")), via="蘇るオリー"),
        h.arts(
            "HOLOROの魂",
            "P*",
            80,
            h.boost_per(20, h.your.holomem(h.OTHER, "#ID2期生", h.SECOND)),
            tokkou="green",
        ),
    ),
    h.CALLIOPE.holomem("hBP04-062", "P", "1st", 240, buzz=True).has(
        h.gift(
            "永遠の休息",
            h.while_(
                h.has_attached(h.named("森カリオペの鎌", "Death-sensei")),
                h.ArtsBonus(h.your.center("#Myth"), 30),
            ),
            at=h.FRONT,
        ),
        h.arts(
            "最期の一杯",
            "P*",
            50,
            h.Look(h.your.top("deck", 2)),
            h.archive(h.pick(h.seen())),
            h.to_deck(h.seen(), "top"),
        ),
    ),
    h.BIJOU.holomem("hBP04-063", "P", "debut", 110, unlimited=True).has(
        h.gift("キラキラ コセキ！", h.when(h.downed_in_their_turn(), h.Draw())),
        h.arts("ボンビジュー！", "*", 20),
    ),
    h.BIJOU.holomem("hBP04-064", "P", "1st", 180, baton=2).has(h.arts("煌く宝石", "*", 30)),
    h.BIJOU.holomem("hBP04-065", "P", "1st", 130).has(
        h.bloom_effect("絶世の輝き", h.may_pay(h.archive_stage_cheer(h.RED), h.Draw(2))),
        h.arts("鉱石と採掘者", "P", 30, h.boost_if(h.exists(h.your.archive(h.CHEER, h.RED)), 20)),
    ),
    h.BIJOU.holomem("hBP04-066", "P", "2nd", 190).has(
        h.bloom_effect(
            "『感情結晶体』",
            h.may_pay(h.archive(h.your.hand()), h.Draw(h.Count(h.moved()))),
            limit="turn_by_name",
        ),
        h.arts(
            "この輝きが、伝わればいいな", "P*", 80, h.boost_per(10, h.their.archive(h.CHEER)), tokkou="green"
        ),
    ),
    h.SUBARU.holomem("hBP04-067", "Y", "debut", 130, unlimited=True).has(
        h.arts("あじまる！ あじまる！", "Y", 20),
        h.arts("ちわーす！ ホロライブ2期生 大空スバルっス!!", "Y**", 60),
    ),
    h.SUBARU.holomem("hBP04-068", "Y", "debut", 100).has(
        h.gift("大空スバル盛り合わせセット", h.damage_taken(-20, by=h.their.holomem(h.FIRST)), at=h.FRONT),
        h.arts("スバルからきみへ！", "*", 20),
    ),
    h.SUBARU.holomem("hBP04-069", "Y", "1st", 190, baton=2).has(
        h.arts("おはようスバル", "Y", 30),
        h.arts("眠いんデスケド", "Y*", 50),
    ),
    h.SUBARU.holomem("hBP04-070", "Y", "1st", 130).has(
        h.collab_effect(
            "全力で頑張るから",
            h.Choose(h.your.one()),
            h.arts_this_turn(h.chosen, h.per(10, h.cheer_on(h.chosen), at_most=3)),
        ),
        h.arts("いっぱい応援して、楽しんでね！", "*", 20),
    ),
    h.SUBARU.holomem("hBP04-071", "Y", "1st", 160).has(
        h.arts("しゅばっ！", "Y", 20, h.send_top_cheer(h.this)),
        h.arts("最強で楽しい毎日", "Y**", 90),
    ),
    h.SUBARU.holomem("hBP04-072", "Y", "2nd", 190, tags="#JP #2期生 #歌 #トリ").has(
        h.bloom_effect("サンライトステージ", h.may(h.send_from_archive(h.your.holomem(), h.YELLOW))),
        h.arts("太陽少女", "YY*", 100, h.boost_per(10, h.everyones.cheer(), at_most=8), tokkou="white"),
    ),
    h.ANYA.holomem("hBP04-073", "Y", "debut", 100, unlimited=True).has(h.arts("おはよー！", "*", 30)),
    h.ANYA.holomem("hBP04-074", "Y", "debut", 120).has(
        h.gift("A Day at the Café", h.damage_taken(-10, h.all_holomem(h.this, h.your.collab())), at="center"),
        h.arts("隣座りますか？", "Y", 20),
    ),
    h.ANYA.holomem("hBP04-075", "Y", "1st", 180, baton=2).has(
        h.arts("悪魔の招待", "Y", 30),
        h.arts("悪魔の囁き", "Y*", 50),
    ),
    h.ANYA.holomem("hBP04-076", "Y", "1st", 150).has(
        h.collab_effect(
            "私から皆さんへの歌",
            h.may(h.attach_from_archive(h.your.holomem("アーニャ・メルフィッサ"), "古代武器")),
        ),
        h.arts("応援、よろしくね！", "*", 30),
    ),
    h.ANYA.holomem("hBP04-077", "Y", "1st", 180, baton=2).has(
        h.gift(
            "ガラス越しの庭園", h.when(h.downed_in_their_turn(), h.to_hand(h.pick(h.whole_stack(h.this))))
        ),
        h.arts("黄色い薔薇", "Y*", 50),
    ),
    h.ANYA.holomem("hBP04-078", "Y", "2nd", 200).has(
        h.gift(
            "宝物みつけた",
            h.ArtsCost(h.your.center(h.holding("古代武器"), "アーニャ・メルフィッサ"), -1, "yellow"),
            at=h.FRONT,
        ),
        h.arts("ダンジョンアドベンチャー", "YY**", 160, tokkou="red"),
    ),
    h.MATSURI.holomem("hBP04-079", "Y", "debut", 120, unlimited=True).has(
        h.gift(
            "わっしょ～い！", h.when(h.downed_in_their_turn(), h.may(h.pass_cheer(h.your.holomem(h.OTHER))))
        ),
        h.arts("ホロライブの清楚担当", "*", 10),
    ),
    h.MATSURI.holomem("hBP04-080", "Y", "1st", 180, baton=2).has(
        h.arts("夏色応援団", "*", 30),
        h.arts("戦え！ 血を血で洗え！", "**", 50),
    ),
    h.MATSURI.holomem("hBP04-081", "Y", "1st", 120).has(
        h.bloom_effect("大好きな君に届くように", h.send_from_cheer_deck(h.this, h.YELLOW)),
        h.arts("全力で歌うよッ！！", "Y", 20),
    ),
    h.MATSURI.holomem("hBP04-082", "Y", "2nd", 180).has(
        h.bloom_effect(
            "レッツ ショッピング",
            h.may_roll(
                h.send_top_cheer(h.this, h.DiceShowing((4, 5, 6))), count=h.names_of(h.your.holomem("#1期生"))
            ),
        ),
        h.arts("お気に入りみつけた", "Y", 60, h.boost_per(20, h.cheer_on(h.this)), tokkou="white"),
    ),
    h.NENE.holomem("hBP04-083", "Y", "debut", 90, unlimited=True).has(
        h.arts(
            "こんねね～",
            "*",
            10,
            h.if_(h.at_most(5, h.your.holomem()), h.may(h.search_to_stage("#5期生", h.DEBUT))),
        ),
    ),
    h.NENE.holomem("hBP04-084", "Y", "1st", 190, baton=2).has(
        h.arts("はぁ～ん", "*", 30),
        h.arts("またねね", "Y*", 50),
    ),
    h.NENE.holomem("hBP04-085", "Y", "1st", 130).has(
        h.bloom_effect(
            "最高の気分!!!!!!!!!!!!!!",
            h.send_from_cheer_deck(h.your.holomem("#5期生"), h.same_color(h.your.holomem("#5期生"))),
        ),
        h.arts("いっぱいがんばるぞい!!!!!", "*", 20),
    ),
    h.NENE.holomem("hBP04-086", "Y", "2nd", 200).has(
        h.arts("ハズバンドいっぱい", "*", 50, tokkou="white"),
        h.arts(
            "ギラギラパワー", "BY", 50, h.boost_per(20, h.your.archive(h.CHEER), at_most=5), tokkou="white"
        ),
    ),
    h.ELIZABETH.holomem("hBP04-087", "", "spot", 140).has(
        h.gift("『緋色の女王』", h.damage_taken(-20, h.your.center(h.DEBUT)), at="collab"),
        h.arts("ERB", "**", 20),
    ),
    h.GIGI.holomem("hBP04-088", "", "spot", 130, baton=0).has(
        h.gift(
            "え？ でも面白かったじゃん！",
            h.when(h.downed_in_their_turn(), h.send_top_cheer(h.your.holomem())),
        ),
        h.arts("怒らないでよ！", "*", 10),
    ),
    h.support("hBP04-089", "ツートンカラーパソコン", "Two-tone PC", "item", limited=True).has(
        h.OnlyIf(h.at_least(2, h.colors_of(h.your.holomem(h.Is("one_color"))))),
        h.ForEach(
            h.PickHolomem(h.your.holomem(h.Is("one_color")), 2, unlike="color"),
            (h.search(h.NOT_BUZZ, h.same_color(h.chosen), h.FIRST),),
        ),
    ),
    h.support("hBP04-090", "作業用パソコン", "Work PC", "item", limited=True).has(
        h.hand_of_six_or_fewer,
        h.dig(4, h.one_each(h.seen(h.HOLOMEM), h.seen(h.kind("tool", "mascot", "fan")))),
    ),
    h.support("hBP04-091", "限界飯", "Genkai-Meshi", "event", tags="#食べ物").has(
        h.once_a_turn("限界飯"),
        h.Lasting(h.ArtsCost(h.your.one("一条莉々華"), -1)),
    ),
    h.support("hBP04-092", "ねぽらぼ", "NePoLaBo", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#5期生"),
    ),
    h.support("hBP04-093", "ホロライブ2期生", "hololive 2nd Generation", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#2期生"),
    ),
    h.support("hBP04-094", "まいたけダンス", "Maitake Dance", "event", tags="#きのこ").has(
        h.Choose(h.your.one("儒烏風亭らでん")),
        h.may(h.move_cheer(h.chosen, up_to=2)),
        h.if_(h.at_least(3, h.cheer_on(h.chosen)), h.arts_this_turn(h.chosen, 10)),
    ),
    h.support("hBP04-095", "マスコットキャッチャー", "Mascot Catcher", "event", limited=True).has(
        h.search(h.MASCOT),
    ),
    h.support("hBP04-096", "Advent", "Advent", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#Advent"),
    ),
    h.support("hBP04-097", "緑の試験管", "Green Test Tube", "tool", tags="#こよラボ").has(
        h.arts_plus(10),
        h.granted(
            (h.FIRST_OR_HIGHER, "博衣こより"),
            h.in_main_step(
                h.Rest(h.your.one(h.RESTING, "#秘密結社holoX"), resting=False), cost=h.archive_cheer()
            ),
        ),
    ),
    h.support("hBP04-098", "鍛冶ハンマー", "Blacksmith's Hammer", "tool", tags="#カエラ'sアームズ").has(
        h.arts_plus(10),
        h.granted((h.FIRST_OR_HIGHER, "#ID3期生"), h.arts_plus(10)),
    ),
    h.support("hBP04-099", "古代武器", "Ancient Weapon", "tool").has(
        h.when(h.downed_in_their_turn(), h.may_pay(h.discard(), h.to_hand(h.this_card))),
        h.granted(
            (h.FIRST_OR_HIGHER, "アーニャ・メルフィッサ"), h.arts_plus(h.per(10, h.your.attached("古代武器")))
        ),
    ),
    h.support("hBP04-100", "ココロ", "Kokoro", "mascot", tags="#こよラボ").has(
        h.hp_plus(20),
        h.granted("博衣こより", h.when(h.collabs(), h.arts_this_turn(h.this, 10))),
    ),
    h.support("hBP04-101", "だいふく", "Daifuku", "mascot").has(
        h.arts_plus(10),
        h.granted("雪花ラミィ", h.hp_plus(20)),
    ),
    h.support("hBP04-102", "やめなー", "Yamena", "mascot").has(
        h.arts_plus(10),
        h.granted((h.FIRST_OR_HIGHER, "#5期生"), h.only_in("back", h.safe_from_opponent())),
    ),
    h.support("hBP04-103", "カラス", "Crow", "mascot").has(
        h.arts_plus(10),
        h.granted(
            "ラプラス・ダークネス",
            h.only_in(
                "collab",
                h.in_main_step(h.if_(h.odd, h.Reposition(h.this, "back")), cost=h.Roll(), limit="turn"),
            ),
        ),
    ),
    h.support("hBP04-104", "スバルドダック", "Subarudo Duck", "mascot").has(
        h.hp_plus(20),
        h.granted("大空スバル", h.while_(h.at_least(10, h.everyones.cheer()), h.arts_plus(20))),
    ),
    h.support("hBP04-105", "こよりの助手くん", "Koyori's Assistant-kun", "fan", tags="#こよラボ").has(
        h.when(h.is_attached_from("hand", "archive"), h.may(h.move_cheer(h.this))),
        h.only_on("博衣こより"),
    ),
    h.support("hBP04-106", "雪民", "Yukimin", "fan").has(
        h.special_damage_bonus(10, h.their.center()),
        h.only_on("雪花ラミィ"),
    ),
)
