"""Booster pack hBP05."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.NOEL.oshi("hBP05-001", "W", 5).has(
        h.skill("白銀の騎士達", 2, h.when(h.downs(h.your.holomem()), h.search(h.HOLOMEM, "#3期生"))),
        h.sp_skill(
            "スーパーまずった太郎",
            2,
            h.when(
                h.downed_in_their_turn(h.your.holomem("#3期生")),
                h.SaveLife(),
                h.if_(h.is_(h.subject, h.BUZZ_OR_SECOND), h.Draw(2)),
            ),
        ),
    ),
    h.IOFI.oshi("hBP05-002", "G", 5).has(
        h.skill(
            "IOFORIA~!",
            1,
            h.replacing(
                h.hit_in_their_turn(h.your.holomem("#ID1期生")),
                h.Attach(h.pick(h.cheer_on(h.subject)), h.your.holomem(h.other_than(h.subject), "#ID1期生")),
            ),
        ),
        h.sp_skill(
            "Kekuatan Iofi",
            3,
            h.by_paying(h.archive_stage_cheer(count=2), h.search(h.HOLOMEM, "#ID1期生", count=2)),
        ),
    ),
    h.POLKA.oshi("hBP05-003", "R", 5).has(
        h.skill("ポルカの伝説", 2, h.DrawUntil(h.Count(h.your.attached("座員")), at_most=4)),
        h.sp_skill(
            "成功体験－！！！", 2, h.dig_and_archive(7, h.one_each(h.seen("尾丸ポルカ"), h.seen(h.STAFF)))
        ),
    ),
    h.OKAYU.oshi("hBP05-004", "B", 5).has(
        h.skill("いっくよー", 1, h.usable_if(h.center_is("猫又おかゆ"), h.Damage(h.their.one(), 10))),
        h.sp_skill(
            "ウマウマ！",
            3,
            h.may(h.Swap(h.their.center(), h.their.one_back(h.DAMAGED))),
            h.if_(h.center_is("猫又おかゆ"), h.Draw(3)),
        ),
    ),
    h.CHOCO.oshi("hBP05-005", "P", 5).has(
        h.skill("ちょこまみれになっちゃえっ！", 1, h.search(h.EVENT, "#食べ物")),
        h.sp_skill(
            "ちょこっとクッキング",
            2,
            h.recover(h.EVENT, "#食べ物", up_to=4),
            h.arts_this_turn(h.your.holomem("#料理"), 40),
        ),
    ),
    h.NERISSA.oshi("hBP05-006", "P", 5).has(
        h.skill("Liebesträume", 1, h.arts_this_turn(h.your.front("#歌"), 10)),
        h.sp_skill(
            "Shoot for the Moon",
            4,
            h.Lasting(h.ArtsCost(h.your.holomem("ネリッサ・レイヴンクロフト"), -1), "game"),
        ),
    ),
    h.FLARE.oshi("hBP05-007", "Y", 5).has(
        h.skill(
            "キミの力になりたいから",
            2,
            h.Swap(h.your.collab(h.level("debut", "1st", "spot")), h.your.one_back("不知火フレア")),
        ),
        h.sp_skill(
            "みんなで盛り上がろう！",
            2,
            h.may(h.move_cheer(h.your.holomem("不知火フレア"), up_to=5)),
            h.arts_this_turn(h.your.holomem(), h.per(10, h.cheer_on(h.your.center()))),
        ),
    ),
    h.NOEL.holomem("hBP05-008", "W", "debut", 100).has(
        h.gift("まっするまっする", h.damage_taken(-20, h.your.center("#3期生", h.DEBUT)), at="collab"),
        h.arts("楽しく！", "*", 20),
    ),
    h.NOEL.holomem("hBP05-009", "W", "debut", 90).has(
        h.collab_effect("夏深し", h.if_first_turn_going_second(h.search(h.FIRST, "白銀ノエル"))),
        h.arts("夏の思い出", "*", 30),
    ),
    h.NOEL.holomem("hBP05-010", "W", "1st", 140).has(
        h.gift("闘う団長", h.while_(h.center_is("#3期生"), h.draws_their_arts), at="collab"),
        h.arts("生きる力", "**", 20, h.boost_if(h.played("牛丼"), 30)),
    ),
    h.NOEL.holomem("hBP05-011", "W", "1st", 150).has(
        h.bloom_effect("みんなが居てくれて", h.arts_this_turn(h.your.front("#3期生"), 10)),
        h.arts("団長幸せだよ", "W*", 40, h.boost_per(10, h.names_of(h.your.holomem("#3期生")))),
    ),
    h.NOEL.holomem("hBP05-012", "W", "2nd", 220).has(
        h.arts("騎士団の道", "**", 80, h.boost_if(h.is_(h.this, h.DAMAGED), 40), tokkou="green"),
        h.arts(
            "慈悲の一撃",
            "W**",
            130,
            h.if_(h.in_position("center"), h.boost_if(h.exists(h.your.collab("#3期生")), 30)),
            tokkou="green",
        ),
    ),
    h.SORA.holomem("hBP05-013", "W", "2nd", 210).has(
        h.gift("Ray of Jewelry", h.ArtsBonus(h.your.holomem("#0期生"), 30), at=h.FRONT),
        h.arts("7周年いえーい✩°｡⋆⸜(*╹꒳ ╹* )⸝", "**", 90, tokkou="red"),
    ),
    h.PEKORA.holomem("hBP05-014", "W", "debut", 110).has(
        h.arts("かわいいぺこか？", "*", 20, h.may_roll(h.if_(h.even, h.Draw()))),
    ),
    h.PEKORA.holomem("hBP05-015", "W", "1st", 150).has(
        h.arts("にんじん…", "*", 30, h.if_(h.you_have("#3期生", count=3), h.send_top_cheer(h.this))),
        h.arts("いらないぺこ？", "*", 30, h.if_(h.is_(h.your.oshi(), h.WHITE), h.Draw())),
    ),
    h.PEKORA.holomem("hBP05-016", "W", "2nd", 210).has(
        h.gift(
            "最強女神",
            h.when(h.uses_arts(), h.if_(h.OddTotal(), h.Draw()), h.if_(h.OddTotal(odd=False), h.Draw(2))),
        ),
        h.arts(
            "ウーサペコラを崇めるぺこ",
            "****",
            120,
            h.may_roll(h.boost_per(10, h.pips), count=h.Count(h.under(h.this))),
            tokkou="red",
        ),
    ),
    h.LUNA.holomem("hBP05-017", "W", "1st", 240, buzz=True).has(
        h.arts("レトロロマン", "W*", 50, h.may(h.attach_from_archive(h.this, "ルーナイト"))),
        h.arts(
            "ぱくぱく",
            "W**",
            80,
            h.only_in("collab", h.ArtsCost(h.this, h.per(-1, h.attached_to(h.your.center(), "ルーナイト")))),
        ),
    ),
    h.ZETA.holomem("hBP05-018", "W", "2nd", 190).has(
        h.arts("海に行こう！", "W", 60, h.if_(h.you_have("#ID3期生", h.BUZZ), h.Draw()), tokkou="purple"),
        h.arts("Summer Vibes", "W**", 140, h.when(h.downs(), h.search("#ID3期生", h.FIRST)), tokkou="purple"),
    ),
    h.IOFI.holomem("hBP05-019", "G", "debut", 90).has(
        h.collab_effect(
            "イオフィとおでかけ", h.may_pay(h.archive_cheer(), h.Heal(h.your.one("#ID1期生"), 30))
        ),
        h.arts("君といる時間", "*", 30),
    ),
    h.IOFI.holomem("hBP05-020", "G", "debut", 90).has(
        h.collab_effect(
            "過去・今・未来の私と君へ",
            h.if_first_turn_going_second(h.send_top_cheer(h.your.holomem("#ID1期生"))),
        ),
        h.arts("君となら", "*", 10),
    ),
    h.IOFI.holomem("hBP05-021", "G", "1st", 140).has(
        h.bloom_effect("Hello beb!", h.may(h.send_from_archive(h.this))),
        h.arts("抹茶めっちゃ好き ( ´ڡ`*   )", "*", 40),
    ),
    h.IOFI.holomem("hBP05-022", "G", "1st", 150).has(
        h.collab_effect(
            "落日に染まる", h.if_(h.at_least(4, h.your.cheer()), h.arts_this_turn(h.your.one("#ID1期生"), 20))
        ),
        h.arts("Matahari Terbenam", "G*", 50),
    ),
    h.IOFI.holomem("hBP05-023", "G", "2nd", 200).has(
        h.gift("宇宙人のお姫様", h.when(h.downs(), h.may(h.send_from_archive(h.your.holomem("#ID1期生"))))),
        h.arts(
            "リレーションガーデン",
            "G**",
            130,
            h.if_(
                h.in_position("center"),
                h.boost_if(h.oshi_is("アイラニ・イオフィフティーン"), h.per(20, h.your.cheer(), every=3)),
            ),
            tokkou="white",
        ),
    ),
    h.AZKI.holomem("hBP05-024", "G", "1st", 250, buzz=True).has(
        h.arts(
            "あずきんちでゆっくりしよ",
            "GG",
            50,
            h.if_(h.exists(h.your.attached("開拓者")), h.send_top_cheer(h.your.holomem("AZKi"))),
        ),
        h.arts("帰っちゃうの？", "GG**", 80, h.boost_if(h.oshi_is("AZKi"), h.per(20, h.cheer_on(h.this)))),
    ),
    h.AKI.holomem("hBP05-025", "G", "debut", 120).has(h.arts("新たな旅を始めよう", "*", 20)),
    h.AKI.holomem("hBP05-026", "G", "1st", 180).has(
        h.collab_effect(
            "トワイライトリゾート",
            h.may(h.attach_from_archive(h.your.holomem("アキ・ローゼンタール"), "石の斧")),
        ),
        h.arts("暮れなずむひととき", "G*", 50),
    ),
    h.AKI.holomem("hBP05-027", "G", "2nd", 210).has(
        h.bloom_effect(
            "ゲーム？ スポーティー？ キャンプ？！",
            h.may_pay(h.archive(h.pick(h.attached_to(h.this, h.TOOL))), h.search(h.kind("holomem", "tool"))),
        ),
        h.arts(
            "ワンフォーオール",
            "G**",
            130,
            h.when(h.downs(), h.Draw(), h.if_oshi("アキ・ローゼンタール", h.Heal(h.your.holomem(), 20))),
            tokkou="blue",
        ),
    ),
    h.BOTAN.holomem("hBP05-028", "G", "1st", 250, baton=1, buzz=True).has(
        h.gift(
            "ちょっと頑張りました",
            h.when(
                h.Event(
                    "damage",
                    h.their.holomem(),
                    by=(h.your.oshi("獅白ぼたん"), h.your.holomem("獅白ぼたん")),
                    damage="special",
                    least=30,
                ),
                h.Draw(),
                limit="turn",
            ),
            at="center",
        ),
        h.arts(
            "ここからが俺たちのスタートだ",
            "G*",
            40,
            h.may_pay(
                h.archive(h.pick(h.cheer_on(h.your.holomem("獅白ぼたん")))), h.Damage(h.their.center(), 30)
            ),
        ),
    ),
    h.RADEN.holomem("hBP05-029", "G", "1st", 250, buzz=True).has(
        h.arts(
            "誰かの為に生きてきたけど", "G*", 50, h.if_oshi("儒烏風亭らでん", h.search(h.EVENT, "#きのこ"))
        ),
        h.arts("漸く自分の人生を生きてる", "G**", 80, h.boost_if(h.you_have("#ReGLOSS", h.SECOND), 40)),
    ),
    h.POLKA.holomem("hBP05-030", "R", "debut", 80).has(
        h.collab_effect("まばゆい日常を君と", h.arts_this_turn(h.your.center(h.holding(h.FAN)), 10)),
        h.arts("うたたねの記念日", "R", 20),
    ),
    h.POLKA.holomem("hBP05-031", "R", "debut", 90).has(
        h.arts("あゝ素晴らしきアイドル人生かな", "*", 30, h.if_first_turn_going_second(h.search("座員"))),
    ),
    h.POLKA.holomem("hBP05-032", "R", "1st", 130).has(
        h.bloom_effect("ポルカとのなんでもない休日", h.Damage(h.their.collab(), 20)),
        h.arts(
            "朝のポルカ ※若干のフィクション",
            "**",
            50,
            h.may_pay(h.discard(), h.Damage(h.their.one_front(), 10)),
        ),
    ),
    h.POLKA.holomem("hBP05-033", "R", "1st", 160).has(
        h.arts(
            "すごいね、桜！",
            "**",
            40,
            h.may_roll(h.mill(h.pips), h.boost_if(h.at_least(10, h.your.archive()), 10)),
        ),
        h.arts("来年も君と見に来たいな", "R**", 70, h.boost_per(10, h.attached_to(h.this, "座員"))),
    ),
    h.POLKA.holomem("hBP05-034", "R", "2nd", 190).has(
        h.bloom_effect(
            "おまたせ～！",
            h.may_pay(h.archive(h.any_number(h.your.hand())), h.recover("座員", count=h.Count(h.moved()))),
            at=("center",),
        ),
        h.arts(
            "Are you ready？",
            "R**",
            110,
            h.boost_if(h.oshi_is("尾丸ポルカ"), h.per(30, h.your.archive(), every=10)),
            tokkou="green",
        ),
    ),
    h.MIKO.holomem("hBP05-035", "R", "2nd", 200).has(
        h.gift(
            "今のはちょっとね、練習で…",
            h.when(h.downed_in_their_turn(h.your.holomem("さくらみこ")), h.search("み俺恥"), optional=True),
            at=h.FRONT,
        ),
        h.arts(
            "あえんびえん",
            "RR",
            90,
            h.may_pay(
                h.discard(2),
                h.Damage(h.their.one_front(), 50),
                h.if_(h.exists(h.your.attached("35P")), h.Draw()),
            ),
            tokkou="yellow",
        ),
    ),
    h.SUISEI.holomem("hBP05-036", "R", "debut", 110).has(
        h.arts("声出し最高！", "*", 20, h.boost_if(h.exists(h.their.back(h.DAMAGED)), 20)),
    ),
    h.SUISEI.holomem("hBP05-037", "R", "2nd", 210).has(
        h.arts(
            "Non-Limit Boost",
            "*",
            50,
            h.if_(
                h.all_of(h.has_cheer(h.RED), h.has_cheer(h.BLUE)),
                h.may(h.send_from_archive(h.this, count=2)),
                otherwise=h.if_(h.has_cheer(h.color("red", "blue")), h.may(h.send_from_archive(h.this))),
            ),
            tokkou="purple",
        ),
        h.arts("Shout in Crisis", "****", 220, h.archive(h.cheer_on(h.this)), tokkou="purple"),
    ),
    h.MOCOCO.holomem("hBP05-038", "R", "1st", 160).has(
        h.gift(
            "モココェ",
            h.when(
                h.Event("sp_skill", side="you", ability="BAU BAU!"),
                h.arts_this_turn(h.this, 70),
                h.if_(h.you_have(h.SECOND), h.arts_this_turn(h.this, 50)),
            ),
            at="collab",
        ),
        h.arts(
            "ノーーーーーーエ！",
            "*",
            30,
            h.while_(h.center_is("フワワ・アビスガード"), h.ArtsCost(h.this, -1)),
        ),
    ),
    h.RIRIKA.holomem("hBP05-039", "R", "1st", 230, buzz=True).has(
        h.arts(
            "人生に手遅れとかないから", "R*", 40, h.if_(h.played("限界飯"), h.Damage(h.their.front(), 20))
        ),
        h.arts(
            "いつでも軌道修正できる",
            "R**",
            70,
            h.boost_if(h.is_(h.target, h.Among(h.their.collab(h.FIRST_OR_HIGHER))), 70),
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
    h.OKAYU.holomem("hBP05-041", "B", "debut", 100).has(
        h.arts("ぐるぐる～", "*", 20, h.Damage(h.their.center(), 10)),
    ),
    h.OKAYU.holomem("hBP05-042", "B", "debut", 90).has(
        h.collab_effect("一緒に入ろ～！", h.if_first_turn_going_second(h.search("#ゲーマーズ", h.SECOND))),
        h.arts("ずうっと一緒だよ", "*", 30),
    ),
    h.OKAYU.holomem("hBP05-043", "B", "1st", 140).has(
        h.gift("僕でよくな～い？", h.while_(h.center_is("#ゲーマーズ"), h.draws_their_arts), at="collab"),
        h.arts(
            "まだまだ遊べるよね～？",
            "*",
            30,
            h.may_pay(
                h.archive_cheer(h.BLUE), h.Damage(h.all_holomem(h.their.center(), h.their.one_back()), 10)
            ),
        ),
    ),
    h.OKAYU.holomem("hBP05-044", "B", "1st", 130).has(
        h.bloom_effect(
            "お弁当タイム…？",
            h.Damage(h.all_holomem(h.their.center(), h.their.one_back()), 10),
            limit="turn_by_name",
        ),
        h.arts("ドンストップゲーミング！", "B*", 40, h.Damage(h.their.one(), 10)),
    ),
    h.OKAYU.holomem("hBP05-045", "B", "2nd", 200).has(
        h.gift(
            "自分らしく居られる場所",
            h.special_damage_bonus(
                20, h.their.center(), by=(h.your.oshi("猫又おかゆ"), h.your.holomem("猫又おかゆ"))
            ),
            at="center",
        ),
        h.arts(
            "僕のコト、大好きになってみない？",
            "BB*",
            120,
            h.Damage(h.their.one(), 20),
            h.may(h.send_from_archive(h.your.back("#ゲーマーズ"))),
            tokkou="white",
        ),
    ),
    h.LAMY.holomem("hBP05-046", "B", "1st", 150).has(
        h.bloom_effect("ラミィちゃんしか～？", h.search("雪民")),
        h.arts("愛せな～い！", "B*", 40, h.if_(h.you_have("#5期生", h.SECOND), h.Damage(h.their.one(), 20))),
    ),
    h.KOBO.holomem("hBP05-047", "B", "debut", 110).has(
        h.arts("アットユアサービス！", "*", 20, h.Damage(h.their.one_back(), 10)),
    ),
    h.KOBO.holomem("hBP05-048", "B", "1st", 140).has(
        h.collab_effect("幼馴染のドキドキ膝枕", h.Damage(h.pick(h.their.back(), 2), 10)),
        h.arts("キミが元気になれるように", "B*", 40, h.Damage(h.pick(h.their.back(), 2), 10)),
    ),
    h.KOBO.holomem("hBP05-049", "B", "2nd", 200).has(
        h.arts(
            "雨跡をなぞる",
            "B",
            60,
            h.if_(
                h.at_least(80, h.damage_on(h.their.back())),
                h.may(h.send_from_archive(h.your.holomem("こぼ・かなえる"), h.BLUE)),
            ),
            tokkou="white",
        ),
        h.arts(
            "残響する雨音",
            "BB**",
            120,
            h.may_pay(h.archive_cheer(count=2), h.Damage(h.their.back(), 30, no_life=True)),
            tokkou="white",
        ),
    ),
    h.FUWAWA.holomem("hBP05-050", "B", "1st", 250, buzz=True).has(
        h.gift(
            "モゴジャ～～ン！！！",
            h.when(
                h.Event("skill", side="you", ability="モコちゃん！"),
                h.send_top_cheer(h.your.holomem("#Advent")),
            ),
            at="center",
        ),
        h.arts(
            "キーボードクラッシャー",
            "B**",
            100,
            h.boost_if(h.happened(h.uses_arts(h.your.holomem("モココ・アビスガード"))), 40),
            h.boost_if(h.skill_used("モコちゃん！"), 30),
        ),
    ),
    h.AO.holomem("hBP05-051", "B", "1st", 130, tags="#DEV_IS #ReGLOSS #絵 #お酒").has(
        h.bloom_effect("僕の目だけ見て", h.dig_for(3, h.HOLOMEM, "#お酒")),
        h.arts(
            "シャンパンシャンパン！",
            "*",
            20,
            h.if_(h.you_have("#お酒", count=3), h.may(h.send_from_archive(h.your.back("#お酒")))),
        ),
    ),
    h.CHOCO.holomem("hBP05-052", "P", "debut", 90).has(
        h.collab_effect(
            "秘密の保健室", h.if_(h.exists(h.your.archive(h.EVENT)), h.Damage(h.their.center(), 10))
        ),
        h.arts("膝枕とかどうですか？", "P", 30),
    ),
    h.CHOCO.holomem("hBP05-053", "P", "debut", 80).has(
        h.collab_effect(
            "すうすう…", h.if_(h.all_of(h.first_turn_going_second, h.oshi_is("癒月ちょこ")), h.Draw(2))
        ),
        h.arts("ぎゅーってして？", "*", 10),
    ),
    h.CHOCO.holomem("hBP05-054", "P", "1st", 160).has(
        h.arts(
            "ガァチィ？",
            "*",
            30,
            h.while_(h.at_least(2, h.supports_played(h.EVENT, "#食べ物")), h.ArtsCost(h.this, -1)),
        ),
    ),
    h.CHOCO.holomem("hBP05-055", "P", "1st", 180, baton=0).has(
        h.gift(
            "寝坊助悪魔",
            h.when(
                h.Event("step_end", turn="opponent", step="performance"),
                h.if_(
                    h.is_(h.this, h.Except(h.DAMAGED)), h.may(h.send_top_cheer(h.your.holomem("癒月ちょこ")))
                ),
            ),
            at="center",
        ),
        h.arts("ｱﾞｱﾞｱﾞｱﾞｱﾞ", "P", 30),
    ),
    h.CHOCO.holomem("hBP05-056", "P", "2nd", 200, baton=1).has(
        h.arts(
            "愛を込めて",
            "P*",
            90,
            h.boost_per(20, h.supports_played(h.EVENT, "#食べ物"), at_most=2),
            tokkou="blue",
        ),
        h.arts(
            "夜に寄り添う", "P**", 150, h.may_pay(h.discard(2), h.recover(h.HOLOMEM, "#料理")), tokkou="blue"
        ),
    ),
    h.NERISSA.holomem("hBP05-057", "P", "debut", 80).has(
        h.collab_effect("Going out!", h.arts_this_turn(h.your.one("#歌"), 10)),
        h.arts("Cool Summer Nights", "*", 20),
    ),
    h.NERISSA.holomem("hBP05-058", "P", "debut", 100, baton=0).has(
        h.collab_effect(
            "SUGOIDEKAI",
            h.if_(
                h.all_of(h.first_turn_going_second, h.oshi_is("ネリッサ・レイヴンクロフト")),
                h.gain_holo_power(),
            ),
        ),
        h.arts("Bye-ya,  darlings!", "*", 10),
    ),
    h.NERISSA.holomem("hBP05-059", "P", "1st", 160).has(
        h.arts("ワンアンドオンリー", "P", 30, h.if_oshi("ネリッサ・レイヴンクロフト", h.Draw())),
        h.arts("ツノに触らないで！", "P*", 50),
    ),
    h.NERISSA.holomem("hBP05-060", "P", "1st", 160).has(
        h.bloom_effect("月の光", h.search(h.named("ネリッサ・レイヴンクロフトの杖", "Jailbird"))),
        h.arts("艶なる宴", "P*", 40, h.may_pay(h.discard(), h.Damage(h.their.one_front(), 20))),
    ),
    h.NERISSA.holomem("hBP05-061", "P", "2nd", 200).has(
        h.gift("DEO", h.when(h.downs(), h.Draw(2))),
        h.arts(
            "Unleashed Charm",
            "P**",
            120,
            h.may_pay(h.discard(up_to=3), h.arts_this_turn(h.your.one("#歌"), h.per(20, h.moved()))),
            tokkou="blue",
        ),
    ),
    h.TOWA.holomem("hBP05-062", "P", "2nd", 200).has(
        h.bloom_effect("友達がいっぱい増えたよ", h.search("#歌", h.NOT_BUZZ, h.FIRST, count=2)),
        h.arts(
            "ありがとうみんな",
            "P*",
            70,
            h.Damage(h.their.one_front(), h.per(20, h.your.holomem("#歌", h.FIRST))),
            tokkou="green",
        ),
    ),
    h.FLARE.holomem("hBP05-063", "Y", "debut", 100).has(
        h.collab_effect(
            "おうちでまったり",
            h.may_pay(h.archive_cheer(), h.search(h.Except(h.same_name(h.your.holomem())), h.DEBUT)),
        ),
        h.arts("キミも一緒にゲームしない？", "*", 20),
    ),
    h.FLARE.holomem("hBP05-064", "Y", "debut", 80).has(
        h.collab_effect(
            "Canvas",
            h.if_first_turn_going_second(
                h.to_hand(h.PickCards(h.your.deck(h.DEBUT), 2, unlike="name"), reveal=True)
            ),
        ),
        h.arts("幸せの場所", "*", 10),
    ),
    h.FLARE.holomem("hBP05-065", "Y", "1st", 130).has(
        h.gift(
            "幸運の石",
            h.replacing(
                h.Event("damage", h.your.holomem(h.OTHER), by_side="opponent"),
                h.if_(h.odd, h.ChangeDamage(-40)),
                h.if_(h.even, h.ChangeDamage(-20)),
                cost=h.Roll(),
                limit="turn",
            ),
            at="collab",
        ),
        h.arts("それは嘘じゃん！", "*", 30),
    ),
    h.FLARE.holomem("hBP05-066", "Y", "1st", 180, baton=2).has(
        h.gift(
            "冬の旅",
            h.when(h.uses_arts(h.your.center("#3期生")), h.may_pay(h.discard(), h.Draw())),
            at="collab",
        ),
        h.arts("氷姿雪魄", "**", 30, h.boost_per(10, h.names_of(h.your.holomem("#3期生")))),
    ),
    h.FLARE.holomem("hBP05-067", "Y", "2nd", 200).has(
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
                h.boost_if(h.at_least(h.your.life, h.pips), 60),
                h.if_(h.at_most(h.your.life, h.pips), h.Draw()),
            ),
            tokkou="blue",
        ),
    ),
    h.FUBUKI.holomem("hBP05-068", "Y", "debut", 110).has(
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
    h.FUBUKI.holomem("hBP05-069", "Y", "1st", 160).has(
        h.gift("とびきりの笑顔", h.safe_from_opponent(), at="back"),
        h.arts("満点じゃい！", "**", 40, h.may(h.send_top_cheer(h.this))),
    ),
    h.FUBUKI.holomem("hBP05-070", "Y", "2nd", 200).has(
        h.arts(
            "フブキカフェにようこそ",
            "**",
            60,
            h.may(
                h.Attach(
                    h.any_number(h.your.archive("#白上'sキャラクター", h.kind("mascot", "fan"))),
                    h.your.holomem(),
                    "spread",
                )
            ),
            tokkou="blue",
        ),
        h.arts(
            "国王兼喫茶経営者",
            "****",
            100,
            h.boost_if(
                h.all_of(
                    h.any_of(h.oshi_is("白上フブキ"), h.is_(h.your.oshi(), h.YELLOW)),
                    h.at_least(4, h.your.attached(h.kind("tool", "mascot", "fan"))),
                ),
                100,
            ),
            tokkou="blue",
        ),
    ),
    h.KORONE.holomem("hBP05-071", "Y", "2nd", 200).has(
        h.bloom_effect("戌神族", h.search("#ゲーマーズ", h.NOT_BUZZ, h.FIRST)),
        h.arts("YB-2", "*", 50, h.arts_this_turn(h.your.one("#ゲーマーズ"), 30), tokkou="blue"),
    ),
    h.WATAME.holomem("hBP05-072", "Y", "1st", 250, buzz=True).has(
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
            h.if_oshi("角巻わため", h.may(h.send_top_cheer(h.your.holomem("角巻わため")))),
        ),
    ),
    h.RISU.holomem("hBP05-073", "Y", "2nd", 200).has(
        h.collab_effect("BRRRR", h.send_one_of_top_cheer(3, h.your.holomem("アユンダ・リス")), h.Draw()),
        h.arts(
            "IT's Time to RE4GE !!!!!",
            "Y*",
            50,
            h.boost_if(
                h.oshi_is("アユンダ・リス"), h.per(10, h.cheer_on(h.your.holomem("#ID1期生")), at_most=10)
            ),
            tokkou="white",
        ),
    ),
    h.support("hBP05-074", "フレンドリーパソコン", "Friendly PC", "item").has(
        h.search_to_stage(h.UNLIMITED, h.DEBUT, up_to=2),
        h.if_(h.exactly(2, h.moved()), h.to_deck(h.pick(h.your.hand()), "bottom")),
    ),
    h.support("hBP05-075", "牛丼", "Gyudon", "event", tags="#食べ物").has(
        h.Choose(h.your.one()),
        h.Lasting(h.BatonCost(h.chosen, -2)),
        h.Heal(h.chosen, 20),
    ),
    h.support(
        "hBP05-076", "ちょこのビーフストロガノフ", "Choco's Beef Stroganoff", "event", tags="#食べ物"
    ).has(
        h.arts_this_turn(h.your.one(), 10),
        h.arts_this_turn(h.your.one(h.SECOND, "癒月ちょこ"), 10),
    ),
    h.support("hBP05-077", "バカタレサーカス", "Bakatare Circus", "event", limited=True).has(
        *h.look_at_four(h.named("白上フブキ", "不知火フレア", "角巻わため", "尾丸ポルカ")),
    ),
    h.support("hBP05-078", "晩酌配信", "Drinking stream", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#お酒"),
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
        h.dig_for(5, h.FIRST),
    ),
    h.support("hBP05-081", "白銀ノエルのメイス", "Shirogane Noel's Mace", "tool").has(
        h.arts_plus(10),
        h.granted((h.FIRST_OR_HIGHER, "白銀ノエル"), h.while_(h.has_cheer(count=3), h.arts_plus(20))),
    ),
    h.support(
        "hBP05-082", "アキ・ローゼンタールの斧", "Aki Rosenthal's Axe", "tool", also_named=("石の斧",)
    ).has(
        h.play_cost(h.archive(h.pick(h.all_cards(h.your.hand(), h.your.attached("石の斧"))))),
        h.arts_plus(10),
        h.granted((h.SECOND, "アキ・ローゼンタール"), h.arts_plus(40)),
    ),
    h.support("hBP05-083", "ネリッサ・レイヴンクロフトの杖", "Nerissa Ravencroft's Staff", "tool").has(
        h.arts_plus(10),
        h.granted(
            (h.SECOND, "ネリッサ・レイヴンクロフト"),
            h.only_in(
                h.FRONT,
                h.when(
                    h.Event("archive", side="you", by=(h.this,), origin=("hand",)),
                    h.Damage(h.their.one_front(), 20),
                    limit="turn",
                ),
            ),
        ),
    ),
    h.support("hBP05-084", "角巻わためのハープ", "Tsunomaki Watame's Harp", "tool").has(
        h.arts_plus(10),
        h.granted(
            (h.SECOND, "角巻わため"),
            h.while_(h.exists(h.your.attached("わためいと")), h.arts_plus(10)),
            h.when(h.uses_arts(), h.may(h.send_from_archive(h.your.holomem("角巻わため")))),
        ),
    ),
    h.support("hBP05-085", "みこだにぇー", "Mikodanye", "mascot").has(
        h.hp_plus(10),
        h.granted("さくらみこ", h.when(h.downed_in_their_turn(), h.opponent_does(h.discard()))),
    ),
    h.support("hBP05-086", "Cilus", "Cilus", "mascot").has(
        h.hp_plus(20),
        h.granted(
            "こぼ・かなえる", h.only_in("center", h.when(h.is_downed(h.their.back()), h.Draw(), limit="turn"))
        ),
    ),
    h.support("hBP05-087", "Jailbird", "Jailbird", "fan").has(
        h.when(h.downed_in_their_turn(), h.may(h.pass_cheer(h.your.holomem(h.OTHER, "#歌")))),
        h.only_on("ネリッサ・レイヴンクロフト"),
    ),
)
