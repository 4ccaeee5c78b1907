"""Booster pack hBP04."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hBP04-001", "博衣こより", "Hakui Koyori", "W", 5).has(
        h.skill(
            "こより実験中",
            2,
            h.arts_this_turn(
                h.pick(h.your.holomem(h.holding(h.SUPPORT, h.tagged("こよラボ")), h.named("博衣こより"))), 30
            ),
        ),
        h.sp_skill(
            "助手くん、んーまっ！",
            2,
            h.replacing(
                h.Event(
                    "damage",
                    h.your.holomem(h.holding(h.named("こよりの助手くん")), h.named("博衣こより")),
                    by_side="opponent",
                    turn="opponent",
                ),
                h.ChangeDamage(-100),
            ),
        ),
    ),
    h.oshi("hBP04-002", "儒烏風亭らでん", "Juufuutei Raden", "G", 6).has(
        h.skill("ReGLOSSの風流人", 2, h.send_from_archive(h.your.holomem(h.tagged("ReGLOSS")))),
        h.sp_skill(
            "余った時間でぐるぐる",
            2,
            h.recover(h.EVENT, h.tagged("きのこ"), up_to=4),
            h.Draw(h.per(1, h.moved(), every=2)),
        ),
    ),
    h.oshi("hBP04-003", "一条莉々華", "Ichijou Ririka", "R", 5).has(
        h.skill(
            "Reach the top！", 3, h.if_(h.center_is(h.tagged("ReGLOSS")), h.Damage(h.their.collab(), 50))
        ),
        h.sp_skill(
            "かわいい！ ポジティブ！ ジーニアス！",
            1,
            h.when(
                h.is_downed(h.your.holomem(h.named("一条莉々華")), turn="opponent"),
                h.search_one_each(h.named("一条莉々華"), h.named("限界飯")),
            ),
        ),
    ),
    h.oshi("hBP04-004", "雪花ラミィ", "Yukihana Lamy", "B", 5).has(
        h.skill(
            "愛してる",
            1,
            h.when(
                h.is_downed(h.your.holomem(), turn="opponent"),
                h.to_hand(h.pick(h.attached_to(h.subject, h.FAN))),
            ),
        ),
        h.sp_skill(
            "ぶーん、バリバリバリバリ",
            3,
            h.Choose(h.pick(h.your.holomem(h.named("雪花ラミィ")))),
            h.Lasting(h.special_damage_bonus(100, h.their.holomem(), by=(h.chosen,))),
            h.Lasting(h.when(h.downs(h.chosen), h.Draw(2))),
        ),
    ),
    h.oshi("hBP04-005", "ラプラス・ダークネス", "La+ Darknesss", "P", 5).has(
        h.skill(
            "総帥のお仕事",
            2,
            h.Lasting(
                h.replacing(
                    h.Event("roll", side="you", by=(h.your.holomem(),), least=3, most=3), h.SetDice(5)
                )
            ),
        ),
        h.sp_skill(
            "我ら秘密結社holoX！",
            3,
            h.Lasting(h.Status(h.pick(h.your.holomem(h.tagged("秘密結社holoX"))), "free_arts")),
        ),
    ),
    h.oshi("hBP04-006", "大空スバル", "Oozora Subaru", "Y", 5).has(
        h.skill(
            "メンタル！ フィジカル！ パッション！",
            2,
            h.replacing(
                h.Event("damage", h.your.holomem(h.named("大空スバル")), by_side="opponent", turn="opponent"),
                h.ChangeDamage(-30, everyone=h.your.holomem(h.named("大空スバル"))),
            ),
        ),
        h.sp_skill(
            "リアクション芸",
            2,
            h.usable_if(
                h.at_most(3, h.your.life), h.arts_this_turn(h.your.center(h.named("大空スバル")), 100)
            ),
        ),
    ),
    h.oshi("hBP04-007", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", 5).has(
        h.skill("神秘の儀式", 2, h.attach_from_deck(h.your.holomem(), h.named("古代武器"))),
        h.sp_skill(
            "人生のこと考えていた方が勝てる",
            2,
            h.send_each_from_archive(h.your.holomem(h.holding(h.named("古代武器")))),
        ),
    ),
    h.holomem(
        "hBP04-008",
        "博衣こより",
        "Hakui Koyori",
        "W",
        "debut",
        100,
        "#JP #秘密結社holoX #ケモミミ",
        unlimited=True,
    ).has(
        h.arts("こんこよ～", "*", 30),
    ),
    h.holomem(
        "hBP04-009", "博衣こより", "Hakui Koyori", "W", "debut", 100, "#JP #秘密結社holoX #ケモミミ"
    ).has(
        h.arts(
            "終わりなき輪廻に迷いし子らよ",
            "*",
            20,
            h.dig(
                3,
                h.pick(
                    h.seen(h.either((h.tagged("秘密結社holoX"), h.DEBUT), (h.SUPPORT, h.tagged("こよラボ"))))
                ),
            ),
        ),
    ),
    h.holomem("hBP04-010", "博衣こより", "Hakui Koyori", "W", "1st", 160, "#JP #秘密結社holoX #ケモミミ").has(
        h.arts("助手く～ん、なんかお疲れっぽい？", "*", 40),
        h.arts("こよに添い寝される？", "W*", 60),
    ),
    h.holomem("hBP04-011", "博衣こより", "Hakui Koyori", "W", "1st", 140, "#JP #秘密結社holoX #ケモミミ").has(
        h.arts(
            "助手くんっ見ててね！",
            "*",
            30,
            h.may(
                h.attach_from_archive(
                    h.your.holomem(h.OTHER, h.named("博衣こより")), h.named("こよりの助手くん")
                )
            ),
        ),
    ),
    h.holomem("hBP04-012", "博衣こより", "Hakui Koyori", "W", "1st", 140, "#JP #秘密結社holoX #ケモミミ").has(
        h.bloom_effect("はい！ はい！ はい！ はい！", h.search(h.SUPPORT, h.tagged("こよラボ"))),
        h.arts(
            "助手くんとこよはずっと一緒だよ！",
            "W",
            30,
            h.if_(h.has_attached(h.named("こよりの助手くん")), h.Draw()),
        ),
    ),
    h.holomem(
        "hBP04-013", "博衣こより", "Hakui Koyori", "W", "2nd", 200, "#JP #秘密結社holoX #ケモミミ", baton=2
    ).has(
        h.gift(
            "絶対諦めない！",
            h.when(h.downs(), h.gain_holo_power(), h.take_from_holo_power(), h.Shuffle("holo_power")),
        ),
        h.arts(
            "かくせいのこより",
            "W**",
            160,
            h.if_(h.has_attached(h.SUPPORT, h.tagged("こよラボ")), h.search(h.SUPPORT, h.tagged("こよラボ"))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP04-014",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "2nd",
        200,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        baton=2,
    ).has(
        h.bloom_effect("戻っておいで", h.may(h.recover(h.tagged("白上'sキャラクター"), up_to=2))),
        h.arts(
            "私の大切な人",
            "W**",
            100,
            h.if_(
                h.exists(h.your.holomem(h.Except(h.named("白上フブキ")), h.tagged("ゲーマーズ"))), h.Boost(50)
            ),
            tokkou=("green", 50),
        ),
    ),
    h.holomem("hBP04-015", "IRyS", "IRyS", "W", "1st", 230, "#EN #Promise #歌", baton=2, buzz=True).has(
        h.arts(
            "The Race Queen", "W*", 30, h.Boost(h.per(10, h.your.holomem(h.tagged("Promise")), at_most=4))
        ),
    ),
    h.holomem(
        "hBP04-016",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "debut",
        100,
        "#EN #Justice #ケモミミ #絵",
        unlimited=True,
    ).has(
        h.arts(
            "チアオーラ",
            "*",
            10,
            h.if_(h.at_most(5, h.your.holomem()), h.may(h.search_to_stage(h.tagged("Justice"), h.SPOT))),
        ),
    ),
    h.holomem(
        "hBP04-017", "ラオーラ・パンテーラ", "Raora Panthera", "W", "1st", 150, "#EN #Justice #ケモミミ #絵"
    ).has(
        h.arts("正義のピンクパンサー", "*", 40),
    ),
    h.holomem(
        "hBP04-018", "ラオーラ・パンテーラ", "Raora Panthera", "W", "1st", 140, "#EN #Justice #ケモミミ #絵"
    ).has(
        h.bloom_effect("神眼の描き手", h.arts_this_turn(h.pick(h.your.holomem(h.tagged("絵"))), 20)),
        h.arts("情報収集はお手の物", "**", 50),
    ),
    h.holomem(
        "hBP04-019",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "2nd",
        190,
        "#EN #Justice #ケモミミ #絵",
        baton=2,
    ).has(
        h.collab_effect("只今、情報収集中", h.dig(3, h.pick(h.seen(h.HOLOMEM, h.tagged("絵"))))),
        h.arts(
            "Art Streamer",
            "***",
            70,
            h.if_(h.in_position("collab"), h.if_(h.center_is(h.tagged("絵")), h.Boost(80))),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP04-020",
        "儒烏風亭らでん",
        "Juufuutei Raden",
        "G",
        "debut",
        110,
        "#DEV_IS #ReGLOSS #お酒",
        unlimited=True,
    ).has(
        h.arts("儒烏風亭一門は前座見習い！", "*", 20),
        h.arts("儒烏風亭らでんでございます！", "G*", 40),
    ),
    h.holomem(
        "hBP04-021", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 90, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.collab_effect(
            "あなたに学びと面白いをお届け",
            h.if_(
                h.played(h.EVENT, h.tagged("きのこ")), h.Heal(h.pick(h.your.holomem(h.tagged("ReGLOSS"))), 20)
            ),
        ),
        h.arts("らでんスタンバイ", "*", 30),
    ),
    h.holomem(
        "hBP04-022", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 160, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.arts("博識ツッコミ", "G", 30),
        h.arts("まぁそんなとこですな", "G*", 50),
    ),
    h.holomem(
        "hBP04-023", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 130, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.gift(
            "ReGLOSSの賑やかし",
            h.when(
                h.is_downed(turn="opponent"),
                h.may(h.pass_cheer(h.your.holomem(h.OTHER, h.tagged("ReGLOSS")))),
            ),
        ),
        h.arts("ネタ枠担当", "*", 40),
    ),
    h.holomem(
        "hBP04-024", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 170, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.gift("冷静沈着", h.only_in("center", h.hp_fixed_in_their_main_step())),
        h.arts("喝采反芻", "G", 30, h.may(h.send_from_archive(h.this))),
    ),
    h.holomem(
        "hBP04-025", "儒烏風亭らでん", "Juufuutei Raden", "G", "2nd", 200, "#DEV_IS #ReGLOSS #お酒", baton=2
    ).has(
        h.collab_effect("伝統と革新", h.search(h.EVENT, h.tagged("きのこ"))),
        h.arts(
            "御後がよろしいようで",
            "GG**",
            140,
            h.if_(
                h.oshi_is("儒烏風亭らでん"),
                h.may_pay(h.Attach(h.cheer_on(h.this), h.pick(h.your.back(), 2), "each"), h.Boost(30)),
            ),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP04-026", "大神ミオ", "Ookami Mio", "G", "2nd", 190, "#JP #ゲーマーズ #ケモミミ #料理", baton=2
    ).has(
        h.bloom_effect(
            "フブキは特別な存在",
            h.if_(
                h.oshi_is("白上フブキ"),
                h.send_from_cheer_deck(h.your.holomem(h.named("白上フブキ")), h.WHITE),
            ),
        ),
        h.arts(
            "うちってフブキのものだったの？",
            "G**",
            100,
            h.if_(
                h.exists(h.your.holomem(h.Except(h.named("大神ミオ")), h.tagged("ゲーマーズ"))), h.Boost(50)
            ),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP04-027", "パヴォリア・レイネ", "Pavolia Reine", "G", "1st", 130, "#ID #ID2期生 #トリ #絵"
    ).has(
        h.bloom_effect(
            "HOLORO",
            h.send_top_cheer(h.your.holomem(h.named("クレイジー・オリー", "アーニャ・メルフィッサ"))),
        ),
        h.arts("Terima Kasih", "G", 30),
    ),
    h.holomem(
        "hBP04-028",
        "セシリア・イマーグリーン",
        "Cecilia Immergreen",
        "G",
        "debut",
        100,
        "#EN #Justice #語学",
        unlimited=True,
    ).has(
        h.arts("正義の調べ", "*", 30),
    ),
    h.holomem(
        "hBP04-029", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 160, "#EN #Justice #語学"
    ).has(
        h.arts("『古代自動人形』", "**", 60),
    ),
    h.holomem(
        "hBP04-030", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 130, "#EN #Justice #語学"
    ).has(
        h.bloom_effect(
            "こんな旋律思いついたの",
            h.may(h.Attach(h.pick(h.your.cheer(), up_to=2), h.your.holomem(), "spread")),
        ),
        h.arts("聞いてくれる？", "G*", 50),
    ),
    h.holomem(
        "hBP04-031",
        "セシリア・イマーグリーン",
        "Cecilia Immergreen",
        "G",
        "2nd",
        200,
        "#EN #Justice #語学",
        baton=2,
    ).has(
        h.gift(
            "海を越えたお茶会",
            h.while_(h.exists(h.their.holomem(h.tagged("JP", "ID"))), h.ArtsBonus(h.this, 30)),
        ),
        h.arts(
            "マルチリンガル",
            "G*",
            80,
            h.Choose(h.pick(h.your.back(h.tagged("語学")))),
            h.send_from_cheer_deck(h.chosen, h.same_color(h.chosen)),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem(
        "hBP04-032",
        "一条莉々華",
        "Ichijou Ririka",
        "R",
        "debut",
        100,
        "#DEV_IS #ReGLOSS #料理 #語学",
        unlimited=True,
    ).has(
        h.arts("こんりり", "*", 30),
    ),
    h.holomem(
        "hBP04-033", "一条莉々華", "Ichijou Ririka", "R", "debut", 120, "#DEV_IS #ReGLOSS #料理 #語学"
    ).has(
        h.arts("莉々華スタンバイ", "R", 20),
        h.arts(
            "リミットオーバー", "R*", 30, h.if_(h.played(h.named("限界飯")), h.Damage(h.their.collab(), 20))
        ),
    ),
    h.holomem(
        "hBP04-034", "一条莉々華", "Ichijou Ririka", "R", "1st", 170, "#DEV_IS #ReGLOSS #料理 #語学"
    ).has(
        h.arts("Let's Dance", "R", 40),
        h.arts("Subscribe or Die!", "R*", 60),
    ),
    h.holomem(
        "hBP04-035", "一条莉々華", "Ichijou Ririka", "R", "1st", 130, "#DEV_IS #ReGLOSS #料理 #語学"
    ).has(
        h.bloom_effect("限界飯料理人", h.may(h.recover(h.named("限界飯")))),
        h.arts("社長パンチ", "RR", 50, h.Damage(h.their.collab(), 20)),
    ),
    h.holomem(
        "hBP04-036", "一条莉々華", "Ichijou Ririka", "R", "1st", 140, "#DEV_IS #ReGLOSS #料理 #語学"
    ).has(
        h.bloom_effect("おいしいもの独り占め", h.Damage(h.their.collab(), 20)),
        h.arts("いひひっ", "*", 30, h.if_(h.is_(h.target, h.Among(h.their.collab())), h.Draw())),
    ),
    h.holomem(
        "hBP04-037", "一条莉々華", "Ichijou Ririka", "R", "2nd", 200, "#DEV_IS #ReGLOSS #料理 #語学", baton=2
    ).has(
        h.bloom_effect("KPG", h.may_roll(h.if_(h.at_least(4, h.pips), h.fill_their_collab))),
        h.arts(
            "お？　喧嘩する？",
            "R**",
            80,
            h.Damage(h.their.center(), 50),
            h.if_(h.played(h.named("限界飯")), h.Damage(h.pick(h.their.front()), 30)),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem(
        "hBP04-038", "宝鐘マリン", "Houshou Marine", "R", "2nd", 200, "#JP #3期生 #絵 #海", baton=2
    ).has(
        h.bloom_effect("どこ見ちゃってるのかな～！！♥♡", h.Damage(h.their.front(), 10)),
        h.arts("えっち♥♥", "R*", 50, h.Boost(h.per(20, h.under(h.this))), tokkou=("green", 50)),
    ),
    h.holomem(
        "hBP04-039",
        "カエラ・コヴァルスキア",
        "Kaela Kovalskia",
        "R",
        "debut",
        120,
        "#ID #ID3期生",
        unlimited=True,
    ).has(
        h.arts("おはエラ", "*", 20),
    ),
    h.holomem("hBP04-040", "カエラ・コヴァルスキア", "Kaela Kovalskia", "R", "1st", 170, "#ID #ID3期生").has(
        h.arts("When Life is Hard", "*", 30),
        h.arts("DAHLAH", "R*", 50),
    ),
    h.holomem("hBP04-041", "カエラ・コヴァルスキア", "Kaela Kovalskia", "R", "1st", 130, "#ID #ID3期生").has(
        h.bloom_effect("JDON my soul", h.may(h.recover(h.TOOL))),
        h.arts("サイレント笑い", "*", 20),
    ),
    h.holomem(
        "hBP04-042",
        "カエラ・コヴァルスキア",
        "Kaela Kovalskia",
        "R",
        "1st",
        240,
        "#ID #ID3期生",
        baton=2,
        buzz=True,
    ).has(
        h.arts("holoh3ro", "R", 30, h.if_(h.exists(h.your.holomem(h.OTHER, h.tagged("ID3期生"))), h.Draw())),
        h.arts(
            "お墨付きの一品",
            "R**",
            90,
            h.if_(
                h.exists(h.your.holomem(h.holding(h.TOOL, h.tagged("カエラ'sアームズ")))),
                h.Damage(h.their.collab(), 30),
            ),
        ),
    ),
    h.holomem(
        "hBP04-043",
        "雪花ラミィ",
        "Yukihana Lamy",
        "B",
        "debut",
        90,
        "#JP #5期生 #ハーフエルフ #お酒",
        unlimited=True,
    ).has(
        h.arts("こんらみ～", "*", 20, h.Damage(h.pick(h.their.holomem()), 10, no_life=True)),
    ),
    h.holomem(
        "hBP04-044", "雪花ラミィ", "Yukihana Lamy", "B", "debut", 80, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        h.collab_effect(
            "Snow flower",
            h.if_(
                h.no(h.your.holomem(h.holding(h.named("雪民")), h.named("雪花ラミィ"))),
                h.attach_from_deck(h.your.holomem(h.named("雪花ラミィ")), h.named("雪民")),
            ),
        ),
        h.arts("うぅ…", "*", 30),
    ),
    h.holomem(
        "hBP04-045", "雪花ラミィ", "Yukihana Lamy", "B", "1st", 150, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        h.arts("おつらみ", "B", 30),
        h.arts("ボスが攻略できな～い", "B*", 50),
    ),
    h.holomem(
        "hBP04-046", "雪花ラミィ", "Yukihana Lamy", "B", "1st", 130, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        h.arts(
            "いっぱい頑張るよ！",
            "*",
            30,
            h.if_(h.exists(h.your.holomem(h.holding(h.FAN))), h.Damage(h.pick(h.their.holomem()), 10)),
        ),
    ),
    h.holomem(
        "hBP04-047", "雪花ラミィ", "Yukihana Lamy", "B", "1st", 120, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        h.collab_effect(
            "fleur",
            h.if_(
                h.exists(h.your.holomem(h.holding(h.named("雪民")), h.named("雪花ラミィ"))),
                h.Damage(h.pick(h.their.holomem()), 20, no_life=True),
            ),
        ),
        h.arts("雪が煌く花束", "B*", 50),
    ),
    h.holomem(
        "hBP04-048", "雪花ラミィ", "Yukihana Lamy", "B", "2nd", 190, "#JP #5期生 #ハーフエルフ #お酒", baton=2
    ).has(
        h.bloom_effect(
            "ユニーリアの令嬢",
            h.send_top_cheer(h.your.holomem(h.holding(h.named("雪民")), h.named("雪花ラミィ"))),
        ),
        h.arts(
            "今日も祝福がありますように",
            "B**",
            130,
            h.may_pay(h.archive_cheer(), h.Damage(h.pick(h.their.center_or_back()), 30)),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP04-049", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "2nd", 190, "#ID #ID1期生 #歌", baton=2
    ).has(
        h.arts("月と星のステージ", "*", 50, tokkou=("white", 50)),
        h.arts(
            "Shining Moon",
            "B**",
            80,
            h.Damage(h.pick(h.their.back()), 20),
            h.if_(h.exists(h.your.holomem(h.OtherColor(h.this))), h.Boost(50)),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP04-050", "シオリ・ノヴェラ", "Shiori Novella", "B", "debut", 110, "#EN #Advent", unlimited=True
    ).has(
        h.arts("しおり～ん！", "*", 30),
    ),
    h.holomem("hBP04-051", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 150, "#EN #Advent").has(
        h.arts("それって素敵な物語だと思わない？", "B", 30),
        h.arts("尽きない知識欲", "**", 50),
    ),
    h.holomem("hBP04-052", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 120, "#EN #Advent").has(
        h.bloom_effect("脱獄計画", h.Damage(h.pick(h.their.back()), 20, no_life=True)),
        h.arts("魅力的な物語", "*", 20),
    ),
    h.holomem(
        "hBP04-053", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 230, "#EN #Advent", baton=2, buzz=True
    ).has(
        h.bloom_effect("禁断の知識", h.send_top_cheer(h.your.holomem(h.tagged("EN")))),
        h.arts(
            "思い出の栞",
            "B**",
            70,
            h.may_pay(
                h.Look(h.your.top("holo_power"), reveal=True),
                h.if_(h.is_(h.seen(), h.HOLOMEM, h.tagged("EN")), h.Damage(h.pick(h.their.holomem()), 20)),
                h.Move(h.seen(), "holo_power", "bottom"),
            ),
        ),
    ),
    h.holomem(
        "hBP04-054",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "debut",
        100,
        "#JP #秘密結社holoX #シューター",
        baton=0,
        unlimited=True,
    ).has(
        h.arts("貴様ら、刮目せよ！！", "*", 30),
    ),
    h.holomem(
        "hBP04-055",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "debut",
        100,
        "#JP #秘密結社holoX #シューター",
        baton=0,
    ).has(
        h.collab_effect(
            "そこに跪け！", h.may_roll(h.if_(h.at_least(3, h.pips), h.Rest(h.pick(h.their.back()))))
        ),
        h.arts("我ら、エデンの星を統べる者！", "P", 30, h.Boost(h.per(10, h.their.holomem(h.RESTING)))),
    ),
    h.holomem(
        "hBP04-056",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        160,
        "#JP #秘密結社holoX #シューター",
    ).has(
        h.arts("いちごだいすき！", "P", 40),
        h.arts("ぷらすめいと諸君いつもありがとう", "PP", 70),
    ),
    h.holomem(
        "hBP04-057",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        130,
        "#JP #秘密結社holoX #シューター",
        baton=0,
    ).has(
        h.bloom_effect(
            "holoX集合",
            h.may_roll(
                h.if_(h.odd, h.recover(h.HOLOMEM, h.tagged("秘密結社holoX"))),
                h.if_(h.even, h.to_deck(h.pick(h.your.archive(h.HOLOMEM, h.tagged("秘密結社holoX"))), "top")),
            ),
        ),
        h.arts("最高のステージ魅せてやるからな！！", "*", 40),
    ),
    h.holomem(
        "hBP04-058",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        140,
        "#JP #秘密結社holoX #シューター",
        baton=0,
    ).has(
        h.collab_effect(
            "貴様の運命試してみるか？",
            h.may_roll(h.Damage(h.their.center(), h.per(10, h.DiceShowing(h.ODD))), count=3),
        ),
        h.arts("吾輩に勝つつもりか？", "P", 30),
    ),
    h.holomem(
        "hBP04-059",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "2nd",
        200,
        "#JP #秘密結社holoX #シューター",
        baton=2,
    ).has(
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
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP04-060", "紫咲シオン", "Murasaki Shion", "P", "1st", 240, "#JP #2期生", baton=2, buzz=True
    ).has(
        h.bloom_effect("エールリバース", h.may(h.Attach(h.pick(h.their.archive(h.CHEER)), h.their.center()))),
        h.arts("ゲーム配信中", "P*", 40, h.Damage(h.their.front(), h.per(10, h.cheer_on(h.their.center())))),
    ),
    h.holomem(
        "hBP04-061", "クレイジー・オリー", "Kureiji Ollie", "P", "2nd", 200, "#ID #ID2期生 #語学", baton=2
    ).has(
        h.bloom_effect(
            "オリーを見てください！",
            h.Heal(h.pick(h.your.holomem(h.named("クレイジー・オリー")))),
            via="蘇るオリー",
        ),
        h.arts(
            "HOLOROの魂",
            "P*",
            80,
            h.Boost(h.per(20, h.your.holomem(h.OTHER, h.tagged("ID2期生"), h.SECOND))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP04-062", "森カリオペ", "Mori Calliope", "P", "1st", 240, "#EN #Myth #歌", baton=2, buzz=True
    ).has(
        h.gift(
            "永遠の休息",
            h.only_in(
                h.FRONT,
                h.while_(
                    h.has_attached(h.named("森カリオペの鎌", "Death-sensei")),
                    h.ArtsBonus(h.your.center(h.tagged("Myth")), 30),
                ),
            ),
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
    h.holomem(
        "hBP04-063",
        "古石ビジュー",
        "Koseki Bijou",
        "P",
        "debut",
        110,
        "#EN #Advent #ベイビー",
        unlimited=True,
    ).has(
        h.gift("キラキラ コセキ！", h.when(h.is_downed(turn="opponent"), h.Draw())),
        h.arts("ボンビジュー！", "*", 20),
    ),
    h.holomem(
        "hBP04-064", "古石ビジュー", "Koseki Bijou", "P", "1st", 180, "#EN #Advent #ベイビー", baton=2
    ).has(
        h.arts("煌く宝石", "*", 30),
    ),
    h.holomem("hBP04-065", "古石ビジュー", "Koseki Bijou", "P", "1st", 130, "#EN #Advent #ベイビー").has(
        h.bloom_effect("絶世の輝き", h.may_pay(h.archive(h.pick(h.your.cheer(h.RED))), h.Draw(2))),
        h.arts("鉱石と採掘者", "P", 30, h.if_(h.exists(h.your.archive(h.CHEER, h.RED)), h.Boost(20))),
    ),
    h.holomem(
        "hBP04-066", "古石ビジュー", "Koseki Bijou", "P", "2nd", 190, "#EN #Advent #ベイビー", baton=2
    ).has(
        h.bloom_effect(
            "『感情結晶体』",
            h.may_pay(h.archive(h.your.hand()), h.Draw(h.Count(h.moved()))),
            limit="turn_by_name",
        ),
        h.arts(
            "この輝きが、伝わればいいな",
            "P*",
            80,
            h.Boost(h.per(10, h.their.archive(h.CHEER))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP04-067", "大空スバル", "Oozora Subaru", "Y", "debut", 130, "#JP #2期生 #トリ", unlimited=True
    ).has(
        h.arts("あじまる！ あじまる！", "Y", 20),
        h.arts("ちわーす！ ホロライブ2期生 大空スバルっス!!", "Y**", 60),
    ),
    h.holomem("hBP04-068", "大空スバル", "Oozora Subaru", "Y", "debut", 100, "#JP #2期生 #トリ").has(
        h.gift(
            "大空スバル盛り合わせセット", h.only_in(h.FRONT, h.damage_taken(-20, by=h.their.holomem(h.FIRST)))
        ),
        h.arts("スバルからきみへ！", "*", 20),
    ),
    h.holomem("hBP04-069", "大空スバル", "Oozora Subaru", "Y", "1st", 190, "#JP #2期生 #トリ", baton=2).has(
        h.arts("おはようスバル", "Y", 30),
        h.arts("眠いんデスケド", "Y*", 50),
    ),
    h.holomem("hBP04-070", "大空スバル", "Oozora Subaru", "Y", "1st", 130, "#JP #2期生 #トリ").has(
        h.collab_effect(
            "全力で頑張るから",
            h.Choose(h.pick(h.your.holomem())),
            h.arts_this_turn(h.chosen, h.per(10, h.cheer_on(h.chosen), at_most=3)),
        ),
        h.arts("いっぱい応援して、楽しんでね！", "*", 20),
    ),
    h.holomem("hBP04-071", "大空スバル", "Oozora Subaru", "Y", "1st", 160, "#JP #2期生 #トリ").has(
        h.arts("しゅばっ！", "Y", 20, h.send_top_cheer(h.this)),
        h.arts("最強で楽しい毎日", "Y**", 90),
    ),
    h.holomem(
        "hBP04-072", "大空スバル", "Oozora Subaru", "Y", "2nd", 190, "#JP #2期生 #歌 #トリ", baton=2
    ).has(
        h.bloom_effect("サンライトステージ", h.may(h.send_from_archive(h.your.holomem(), h.YELLOW))),
        h.arts(
            "太陽少女", "YY*", 100, h.Boost(h.per(10, h.everyones.cheer(), at_most=8)), tokkou=("white", 50)
        ),
    ),
    h.holomem(
        "hBP04-073",
        "アーニャ・メルフィッサ",
        "Anya Melfissa",
        "Y",
        "debut",
        100,
        "#ID #ID2期生 #語学",
        unlimited=True,
    ).has(
        h.arts("おはよー！", "*", 30),
    ),
    h.holomem(
        "hBP04-074", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "debut", 120, "#ID #ID2期生 #語学"
    ).has(
        h.gift(
            "A Day at the Café",
            h.only_in("center", h.damage_taken(-10, h.all_holomem(h.this, h.your.collab()))),
        ),
        h.arts("隣座りますか？", "Y", 20),
    ),
    h.holomem(
        "hBP04-075", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "1st", 180, "#ID #ID2期生 #語学", baton=2
    ).has(
        h.arts("悪魔の招待", "Y", 30),
        h.arts("悪魔の囁き", "Y*", 50),
    ),
    h.holomem(
        "hBP04-076", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "1st", 150, "#ID #ID2期生 #語学"
    ).has(
        h.collab_effect(
            "私から皆さんへの歌",
            h.may(
                h.attach_from_archive(h.your.holomem(h.named("アーニャ・メルフィッサ")), h.named("古代武器"))
            ),
        ),
        h.arts("応援、よろしくね！", "*", 30),
    ),
    h.holomem(
        "hBP04-077", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "1st", 180, "#ID #ID2期生 #語学", baton=2
    ).has(
        h.gift(
            "ガラス越しの庭園", h.when(h.is_downed(turn="opponent"), h.to_hand(h.pick(h.whole_stack(h.this))))
        ),
        h.arts("黄色い薔薇", "Y*", 50),
    ),
    h.holomem(
        "hBP04-078", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "2nd", 200, "#ID #ID2期生 #語学", baton=2
    ).has(
        h.gift(
            "宝物みつけた",
            h.only_in(
                h.FRONT,
                h.ArtsCost(
                    h.your.center(h.holding(h.named("古代武器")), h.named("アーニャ・メルフィッサ")),
                    -1,
                    "yellow",
                ),
            ),
        ),
        h.arts("ダンジョンアドベンチャー", "YY**", 160, tokkou=("red", 50)),
    ),
    h.holomem(
        "hBP04-079",
        "夏色まつり",
        "Natsuiro Matsuri",
        "Y",
        "debut",
        120,
        "#JP #1期生 #シューター",
        unlimited=True,
    ).has(
        h.gift(
            "わっしょ～い！",
            h.when(h.is_downed(turn="opponent"), h.may(h.pass_cheer(h.your.holomem(h.OTHER)))),
        ),
        h.arts("ホロライブの清楚担当", "*", 10),
    ),
    h.holomem(
        "hBP04-080", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 180, "#JP #1期生 #シューター", baton=2
    ).has(
        h.arts("夏色応援団", "*", 30),
        h.arts("戦え！ 血を血で洗え！", "**", 50),
    ),
    h.holomem("hBP04-081", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 120, "#JP #1期生 #シューター").has(
        h.bloom_effect("大好きな君に届くように", h.send_from_cheer_deck(h.this, h.YELLOW)),
        h.arts("全力で歌うよッ！！", "Y", 20),
    ),
    h.holomem(
        "hBP04-082", "夏色まつり", "Natsuiro Matsuri", "Y", "2nd", 180, "#JP #1期生 #シューター", baton=2
    ).has(
        h.bloom_effect(
            "レッツ ショッピング",
            h.may_roll(
                h.send_top_cheer(h.this, h.DiceShowing((4, 5, 6))),
                count=h.names_of(h.your.holomem(h.tagged("1期生"))),
            ),
        ),
        h.arts("お気に入りみつけた", "Y", 60, h.Boost(h.per(20, h.cheer_on(h.this))), tokkou=("white", 50)),
    ),
    h.holomem(
        "hBP04-083", "桃鈴ねね", "Momosuzu Nene", "Y", "debut", 90, "#JP #5期生 #歌 #絵", unlimited=True
    ).has(
        h.arts(
            "こんねね～",
            "*",
            10,
            h.if_(h.at_most(5, h.your.holomem()), h.may(h.search_to_stage(h.tagged("5期生"), h.DEBUT))),
        ),
    ),
    h.holomem("hBP04-084", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 190, "#JP #5期生 #歌 #絵", baton=2).has(
        h.arts("はぁ～ん", "*", 30),
        h.arts("またねね", "Y*", 50),
    ),
    h.holomem("hBP04-085", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 130, "#JP #5期生 #歌 #絵").has(
        h.bloom_effect(
            "最高の気分!!!!!!!!!!!!!!",
            h.send_from_cheer_deck(
                h.your.holomem(h.tagged("5期生")), h.same_color(h.your.holomem(h.tagged("5期生")))
            ),
        ),
        h.arts("いっぱいがんばるぞい!!!!!", "*", 20),
    ),
    h.holomem("hBP04-086", "桃鈴ねね", "Momosuzu Nene", "Y", "2nd", 200, "#JP #5期生 #歌 #絵", baton=2).has(
        h.arts("ハズバンドいっぱい", "*", 50, tokkou=("white", 50)),
        h.arts(
            "ギラギラパワー",
            "BY",
            50,
            h.Boost(h.per(20, h.your.archive(h.CHEER), at_most=5)),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP04-087",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "",
        "spot",
        140,
        "#EN #Justice #歌",
    ).has(
        h.gift("『緋色の女王』", h.only_in("collab", h.damage_taken(-20, h.your.center(h.DEBUT)))),
        h.arts("ERB", "**", 20),
    ),
    h.holomem("hBP04-088", "ジジ・ムリン", "Gigi Murin", "", "spot", 130, "#EN #Justice", baton=0).has(
        h.gift(
            "え？ でも面白かったじゃん！",
            h.when(h.is_downed(turn="opponent"), h.send_top_cheer(h.your.holomem())),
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
        h.once_a_turn(h.named("限界飯")),
        h.Lasting(h.ArtsCost(h.pick(h.your.holomem(h.named("一条莉々華"))), -1)),
    ),
    h.support("hBP04-092", "ねぽらぼ", "NePoLaBo", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("5期生")),
    ),
    h.support("hBP04-093", "ホロライブ2期生", "hololive 2nd Generation", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("2期生")),
    ),
    h.support("hBP04-094", "まいたけダンス", "Maitake Dance", "event", tags="#きのこ").has(
        h.Choose(h.pick(h.your.holomem(h.named("儒烏風亭らでん")))),
        h.may(h.move_cheer(h.chosen, up_to=2)),
        h.if_(h.at_least(3, h.cheer_on(h.chosen)), h.arts_this_turn(h.chosen, 10)),
    ),
    h.support("hBP04-095", "マスコットキャッチャー", "Mascot Catcher", "event", limited=True).has(
        h.search(h.MASCOT),
    ),
    h.support("hBP04-096", "Advent", "Advent", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("Advent")),
    ),
    h.support("hBP04-097", "緑の試験管", "Green Test Tube", "tool", tags="#こよラボ").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            (h.FIRST_OR_HIGHER, h.named("博衣こより")),
            h.in_main_step(
                h.Rest(h.pick(h.your.holomem(h.RESTING, h.tagged("秘密結社holoX"))), resting=False),
                cost=h.archive_cheer(),
            ),
        ),
    ),
    h.support("hBP04-098", "鍛冶ハンマー", "Blacksmith's Hammer", "tool", tags="#カエラ'sアームズ").has(
        h.ArtsBonus(h.this, 10),
        h.granted((h.FIRST_OR_HIGHER, h.tagged("ID3期生")), h.ArtsBonus(h.this, 10)),
    ),
    h.support("hBP04-099", "古代武器", "Ancient Weapon", "tool").has(
        h.when(h.is_downed(turn="opponent"), h.may_pay(h.discard(), h.to_hand(h.this_card))),
        h.granted(
            (h.FIRST_OR_HIGHER, h.named("アーニャ・メルフィッサ")),
            h.ArtsBonus(h.this, h.per(10, h.your.attached(h.named("古代武器")))),
        ),
    ),
    h.support("hBP04-100", "ココロ", "Kokoro", "mascot", tags="#こよラボ").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("博衣こより"), h.when(h.collabs(), h.arts_this_turn(h.this, 10))),
    ),
    h.support("hBP04-101", "だいふく", "Daifuku", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("雪花ラミィ"), h.HpBonus(h.this, 20)),
    ),
    h.support("hBP04-102", "やめなー", "Yamena", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted((h.FIRST_OR_HIGHER, h.tagged("5期生")), h.only_in("back", h.safe_from_opponent())),
    ),
    h.support("hBP04-103", "カラス", "Crow", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            h.named("ラプラス・ダークネス"),
            h.only_in(
                "collab",
                h.in_main_step(h.if_(h.odd, h.Reposition(h.this, "back")), cost=h.Roll(), limit="turn"),
            ),
        ),
    ),
    h.support("hBP04-104", "スバルドダック", "Subarudo Duck", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(
            h.named("大空スバル"), h.while_(h.at_least(10, h.everyones.cheer()), h.ArtsBonus(h.this, 20))
        ),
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
