"""Booster pack hBP03."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hBP03-001", "姫森ルーナ", "Himemori Luna", "W", 5).has(
        h.skill("パソコンならわかるのら", 2, h.search(h.ITEM, h.NameHas("パソコン"))),
        h.sp_skill(
            "ルーナイト集合",
            2,
            h.usable_if(
                h.center_is(h.named("姫森ルーナ")),
                h.Attach(
                    h.pick(h.your.deck(h.named("ルーナイト")), up_to=4),
                    h.your.holomem(),
                    "spread",
                    reveal=True,
                ),
            ),
        ),
    ),
    h.oshi("hBP03-002", "獅白ぼたん", "Shishiro Botan", "G", 5).has(
        h.skill("poi", 2, h.send_from_archive(h.your.back(h.named("獅白ぼたん")))),
        h.sp_skill("狙撃", 2, h.usable_if(h.center_is(h.GREEN), h.Damage(h.their.center(h.NOT_DEBUT), 100))),
    ),
    h.oshi("hBP03-003", "さくらみこ", "Sakura Miko", "R", 5).has(
        h.skill(
            "35P帰ってくるのかッ！？って！",
            2,
            h.may_roll(
                h.if_(h.rolled(1, 2, 4, 6), h.recover(h.named("35P"))),
                h.if_(h.rolled(3, 5), h.recover(h.named("35P"), count=2)),
            ),
        ),
        h.sp_skill(
            "あきらめない心にぇ",
            2,
            h.usable_if(h.center_is(h.RED), h.to_deck(h.any_number(h.your.hand()), "bottom"), h.DrawUntil(5)),
        ),
    ),
    h.oshi("hBP03-004", "FUWAMOCO", "FUWAMOCO", "B", 5).has(
        h.skill(
            "モコちゃん！", 3, h.send_top_cheer(h.your.holomem(h.FIRST, h.named("モココ・アビスガード")))
        ),
        h.sp_skill(
            "BAU BAU!", 2, h.Lasting(h.MayTarget(h.pick(h.your.holomem(h.tagged("Advent"))), h.their.back()))
        ),
    ),
    h.oshi("hBP03-005", "常闇トワ", "Tokoyami Towa", "P", 5).has(
        h.skill("デビルズヴォイス", 2, h.arts_this_turn(h.your.front(h.tagged("歌")), 20)),
        h.sp_skill(
            "悪魔的所業",
            2,
            h.when(
                h.is_downed(h.your.holomem(h.named("常闇トワ")), turn="opponent"),
                h.to_cheer_deck(
                    h.all_cards(
                        h.pick(h.cheer_on(h.their.center()), 2), h.pick(h.cheer_on(h.their.collab()), 2)
                    ),
                    "bottom",
                ),
            ),
        ),
    ),
    h.oshi("hBP03-006", "戌神ころね", "Inugami Korone", "Y", 6).has(
        h.skill(
            "無限の体力", 2, h.Rest(h.pick(h.your.holomem(h.RESTING, h.named("戌神ころね"))), resting=False)
        ),
        h.sp_skill(
            "ウォウウォウウォウウォウ",
            3,
            h.when(
                h.is_downed(h.your.holomem(h.YELLOW)),
                h.Attach(h.pick(h.cheer_on(h.subject)), h.your.holomem(h.other_than(h.subject))),
                h.to_hand(h.pick(h.whole_stack(h.subject))),
            ),
        ),
    ),
    h.oshi("hBP03-007", "角巻わため", "Tsunomaki Watame", "Y", 5).has(
        h.skill("Member sheep いらっしゃい！", 2, h.search(h.FAN)),
        h.sp_skill("わためは悪くないよねぇ？", 2, h.send_top_cheer(h.your.holomem(h.named("角巻わため")), 2)),
    ),
    h.oshi("hBP03-008", "アユンダ・リス", "Ayunda Risu", "Y", 5).has(
        h.skill("ホロライブID一家", 2, h.when(h.is_downed(h.your.holomem(h.tagged("ID1期生"))), h.Draw())),
        h.sp_skill("がんばり～リス！", 2, h.arts_this_turn(h.your.holomem(h.named("アユンダ・リス")), 50)),
    ),
    h.holomem(
        "hBP03-009", "姫森ルーナ", "Himemori Luna", "W", "debut", 90, "#JP #4期生 #ベイビー", unlimited=True
    ).has(
        h.arts(
            "みんな～、おりゅ～？",
            "*",
            10,
            h.if_(
                h.no(h.your.holomem(h.holding(h.named("ルーナイト")))),
                h.attach_from_deck(h.your.holomem(), h.named("ルーナイト")),
            ),
        ),
    ),
    h.holomem("hBP03-010", "姫森ルーナ", "Himemori Luna", "W", "debut", 80, "#JP #4期生 #ベイビー").has(
        h.collab_effect("お菓子の国のお姫様", h.if_(h.center_is(h.named("姫森ルーナ")), h.Draw())),
        h.arts("お菓子たべるのら？", "W", 20),
    ),
    h.holomem("hBP03-011", "姫森ルーナ", "Himemori Luna", "W", "1st", 150, "#JP #4期生 #ベイビー").has(
        h.arts("おつルーナ", "W", 40),
        h.arts("ぐっどないと～", "W*", 60),
    ),
    h.holomem("hBP03-012", "姫森ルーナ", "Himemori Luna", "W", "1st", 120, "#JP #4期生 #ベイビー").has(
        h.bloom_effect(
            "一緒に最高のライブにしようね", h.arts_this_turn(h.pick(h.your.holomem(h.holding(h.FAN))), 20)
        ),
        h.arts("約束なのら！", "W*", 40),
    ),
    h.holomem("hBP03-013", "姫森ルーナ", "Himemori Luna", "W", "1st", 110, "#JP #4期生 #ベイビー").has(
        h.gift(
            "んなたんと一緒に、宇宙に行くのら～！",
            h.only_in("collab", h.ArtsBonus(h.your.center(h.holding(h.FAN), h.named("姫森ルーナ")), 20)),
        ),
        h.arts(
            "ムーンギャラクシー",
            "W",
            20,
            h.may(h.attach_from_archive(h.your.holomem(h.named("姫森ルーナ")), h.named("ルーナイト"))),
        ),
    ),
    h.holomem(
        "hBP03-014", "姫森ルーナ", "Himemori Luna", "W", "2nd", 180, "#JP #4期生 #ベイビー", baton=2
    ).has(
        h.bloom_effect(
            "ルーナについてくるのら～",
            h.if_(
                h.oshi_is("姫森ルーナ"),
                h.may(h.attach_from_archive(h.your.holomem(h.named("姫森ルーナ")), h.named("ルーナイト"))),
            ),
        ),
        h.arts(
            "お疲れ様なのらね",
            "WW*",
            100,
            h.if_(h.has_attached(h.named("ルーナイト")), h.Boost(50)),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP03-015", "轟はじめ", "Todoroki Hajime", "W", "2nd", 190, "#DEV_IS #ReGLOSS #ベイビー", baton=2
    ).has(
        h.gift(
            "メランコリャック", h.only_in("center", h.damage_taken(-20, h.your.collab(h.tagged("ReGLOSS"))))
        ),
        h.arts(
            "これが番長の実力ってやつよ",
            "W**",
            110,
            h.if_(h.at_least(4, h.your.back(h.tagged("ReGLOSS"))), h.Boost(40)),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP03-016",
        "獅白ぼたん",
        "Shishiro Botan",
        "G",
        "debut",
        100,
        "#JP #5期生 #ケモミミ #シューター",
        unlimited=True,
    ).has(
        h.arts("ららーいおん♪", "*", 30),
    ),
    h.holomem(
        "hBP03-017", "獅白ぼたん", "Shishiro Botan", "G", "debut", 80, "#JP #5期生 #ケモミミ #シューター"
    ).has(
        h.collab_effect(
            "プリペア",
            h.if_(
                h.oshi_is("獅白ぼたん"),
                h.may_pay(h.archive_top_cheer(), h.Heal(h.pick(h.your.holomem()), 10)),
            ),
        ),
        h.arts("ぼ。", "G", 20),
    ),
    h.holomem(
        "hBP03-018", "獅白ぼたん", "Shishiro Botan", "G", "1st", 160, "#JP #5期生 #ケモミミ #シューター"
    ).has(
        h.arts("ぼたんがアイドルになったら…", "G", 40),
        h.arts("絶対、ドキドキさせるから", "G*", 60),
    ),
    h.holomem(
        "hBP03-019", "獅白ぼたん", "Shishiro Botan", "G", "1st", 130, "#JP #5期生 #ケモミミ #シューター"
    ).has(
        h.bloom_effect(
            "歌う事は楽しい事",
            h.may_pay(h.archive(h.pick(h.cheer_on(h.your.back()))), h.Damage(h.pick(h.their.front()), 30)),
            limit="turn_by_name",
        ),
        h.arts(
            "じゅるり",
            "*",
            30,
            h.may_pay(
                h.to_deck(h.pick(h.your.hand(h.named("角巻わため"))), "bottom", reveal=True),
                h.Heal(h.this, 20),
            ),
        ),
    ),
    h.holomem(
        "hBP03-020", "獅白ぼたん", "Shishiro Botan", "G", "1st", 110, "#JP #5期生 #ケモミミ #シューター"
    ).has(
        h.bloom_effect("SSSSR", h.send_top_cheer(h.your.back(h.named("獅白ぼたん")))),
        h.arts("ショッピングカートで来た", "G*", 50),
    ),
    h.holomem(
        "hBP03-021",
        "獅白ぼたん",
        "Shishiro Botan",
        "G",
        "2nd",
        190,
        "#JP #5期生 #ケモミミ #シューター",
        baton=2,
    ).has(
        h.bloom_effect(
            "なんとかしてくれる獅白ぼたん",
            h.may(h.send_each_from_archive(h.pick(h.your.back(h.tagged("シューター")), up_to=2), h.GREEN)),
        ),
        h.arts(
            "神エイム",
            "G**",
            110,
            h.if_(
                h.oshi_is("獅白ぼたん"),
                h.may_pay(
                    h.archive(h.pick(h.cheer_on(h.your.back()))), h.Damage(h.pick(h.their.front()), 40)
                ),
            ),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP03-022",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        250,
        "#JP #1期生 #ハーフエルフ #お酒",
        baton=2,
        buzz=True,
    ).has(
        h.gift(
            "異国の世界の姿",
            h.only_in(
                h.FRONT,
                h.when(
                    h.Event("step_start", turn="opponent", step="performance"),
                    h.Lasting(h.LifeShield()),
                    optional=True,
                ),
            ),
        ),
        h.arts(
            "情熱のベリーダンサー",
            "GG",
            50,
            h.if_(h.oshi_is("アキ・ローゼンタール"), h.Heal(h.your.holomem(h.holding(h.TOOL)), 10)),
        ),
    ),
    h.holomem(
        "hBP03-023", "兎田ぺこら", "Usada Pekora", "G", "1st", 230, "#JP #3期生 #ケモミミ", baton=2, buzz=True
    ).has(
        h.collab_effect("あんたたちぃ", h.may_roll(h.if_(h.even, h.search(h.FAN)))),
        h.arts(
            "カードするぺこ",
            "G**",
            80,
            h.if_(
                h.happened(h.Event("roll", side="you", by=(h.your.holomem(h.named("兎田ぺこら")),))),
                h.Boost(40),
            ),
        ),
    ),
    h.holomem("hBP03-024", "風真いろは", "Kazama Iroha", "G", "2nd", 200, "#JP #秘密結社holoX", baton=2).has(
        h.bloom_effect(
            "風真が護る",
            h.may(
                h.send_each_from_archive(
                    h.all_holomem(
                        h.pick(h.your.holomem(h.named("風真いろは"))),
                        h.pick(h.your.holomem(h.named("星街すいせい"))),
                    )
                )
            ),
        ),
        h.arts(
            "風真が斬る",
            "G***",
            100,
            h.if_(h.has_cheer(h.Except(h.GREEN), count=2), h.Boost(50)),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP03-025", "さくらみこ", "Sakura Miko", "R", "debut", 100, "#JP #0期生 #ベイビー", unlimited=True
    ).has(
        h.arts("にゃっはろ～", "*", 30),
    ),
    h.holomem("hBP03-026", "さくらみこ", "Sakura Miko", "R", "debut", 80, "#JP #0期生 #ベイビー").has(
        h.collab_effect(
            "君と待ち合わせ",
            h.may_roll(
                h.if_(h.even, h.Damage(h.their.center(), 10)),
                h.if_(h.rolled(3, 5), h.Draw(), h.Damage(h.their.center(), 10)),
            ),
        ),
        h.arts("さくらの季節", "R*", 30),
    ),
    h.holomem("hBP03-027", "さくらみこ", "Sakura Miko", "R", "1st", 150, "#JP #0期生 #ベイビー", baton=0).has(
        h.arts("エリートな水着", "*", 40),
        h.arts("ぷにち", "R*", 60),
    ),
    h.holomem("hBP03-028", "さくらみこ", "Sakura Miko", "R", "1st", 130, "#JP #0期生 #ベイビー", baton=0).has(
        h.arts("応援頼んだぞ", "*", 30),
        h.arts(
            "みこぴー！(｀・ω・´)🌸",
            "R*",
            50,
            h.may_roll(
                h.if_(h.even, h.Damage(h.their.center(), 20)),
                h.if_(h.rolled(3, 5), h.Damage(h.their.front(), 20)),
            ),
        ),
    ),
    h.holomem("hBP03-029", "さくらみこ", "Sakura Miko", "R", "1st", 130, "#JP #0期生 #ベイビー", baton=0).has(
        h.bloom_effect("にぇ", h.search(h.named("35P"))),
        h.arts("35Pと記念写真", "R*", 30, h.if_(h.has_attached(h.named("35P")), h.Boost(30))),
    ),
    h.holomem("hBP03-030", "さくらみこ", "Sakura Miko", "R", "2nd", 200, "#JP #0期生 #ベイビー").has(
        h.gift(
            "エリートギャンブル",
            h.only_in(
                "center",
                h.while_(
                    h.has_attached(h.named("35P")),
                    h.in_main_step(
                        h.if_(h.rolled(3, 5), h.arts_this_turn(h.this, 50)), cost=h.Roll(), limit="turn"
                    ),
                ),
            ),
        ),
        h.arts(
            "エリート巫女",
            "R**",
            120,
            h.Boost(h.per(20, h.attached_to(h.this, h.named("35P")))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP03-031", "赤井はあと", "Akai Haato", "R", "debut", 100, "#JP #1期生 #料理", unlimited=True
    ).has(
        h.arts("おはるーじゅ！", "*", 30),
    ),
    h.holomem("hBP03-032", "赤井はあと", "Akai Haato", "R", "1st", 170, "#JP #1期生 #料理", baton=0).has(
        h.arts("おつるーじゅ！", "R*", 60),
    ),
    h.holomem("hBP03-033", "赤井はあと", "Akai Haato", "R", "1st", 120, "#JP #1期生 #料理").has(
        h.bloom_effect(
            "全力でいくぞおおお！",
            h.if_(
                h.is_(h.their.center(), h.holding(h.TOOL)),
                h.Damage(h.their.center(), 30),
                otherwise=h.Damage(h.their.center(), 10),
            ),
        ),
        h.arts("はあちゃまっちゃま～！", "*", 40),
    ),
    h.holomem(
        "hBP03-034", "赤井はあと", "Akai Haato", "R", "1st", 240, "#JP #1期生 #料理", baton=2, buzz=True
    ).has(
        h.bloom_effect("もう1人のはあと", h.may(h.recover(h.tagged("1期生"), h.NOT_BUZZ, h.FIRST_OR_HIGHER))),
        h.arts(
            "レッド オア ルージュ",
            "R*",
            40,
            h.may_roll(h.if_(h.odd, h.Damage(h.their.front(), 20)), h.if_(h.even, h.Boost(40))),
        ),
    ),
    h.holomem(
        "hBP03-035",
        "鷹嶺ルイ",
        "Takane Lui",
        "R",
        "1st",
        240,
        "#JP #秘密結社holoX #トリ #お酒",
        baton=2,
        buzz=True,
    ).has(
        h.arts("challenger", "R*", 50, h.if_(h.oshi_is("鷹嶺ルイ"), h.may_pay(h.discard(2), h.Draw(3)))),
    ),
    h.holomem("hBP03-036", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 140, "#EN #Myth #トリ").has(
        h.bloom_effect(
            "ハッピータイム",
            h.may(h.Move(h.pick(h.your.deck(h.named("小鳥遊キアラ")), up_to=4), "archive", reveal=True)),
        ),
        h.arts("鋼の翼", "R*", 50),
    ),
    h.holomem(
        "hBP03-037",
        "モココ・アビスガード",
        "Mococo Abyssgard",
        "R",
        "debut",
        80,
        "#EN #Advent #ケモミミ",
        baton=0,
        unlimited=True,
    ).has(
        h.arts(
            "フワワじゃないよ、モココだよ",
            "*",
            20,
            h.while_(h.center_is(h.named("フワワ・アビスガード")), h.ArtsCost(h.this, -1)),
        ),
    ),
    h.holomem(
        "hBP03-038",
        "モココ・アビスガード",
        "Mococo Abyssgard",
        "R",
        "1st",
        130,
        "#EN #Advent #ケモミミ",
        baton=0,
    ).has(
        h.bloom_effect(
            "遊びの時間だー！", h.if_(h.from_debut, h.search(h.FIRST, h.named("フワワ・アビスガード")))
        ),
        h.arts("モココとドーナツクッキング", "*", 30),
    ),
    h.holomem(
        "hBP03-039",
        "モココ・アビスガード",
        "Mococo Abyssgard",
        "R",
        "1st",
        240,
        "#EN #Advent #ケモミミ",
        buzz=True,
    ).has(
        h.gift(
            "魔界乃番犬の暴れん坊",
            h.while_(h.center_is(h.named("フワワ・アビスガード")), h.Status(h.this, "stays_active")),
        ),
        h.arts(
            "もこもこしてる方",
            "RB",
            50,
            h.if_(h.in_position("collab"), h.if_(h.center_is(h.named("フワワ・アビスガード")), h.Boost(30))),
        ),
    ),
    h.holomem(
        "hBP03-040",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "debut",
        100,
        "#EN #Advent #ケモミミ",
        unlimited=True,
    ).has(
        h.arts("チワワじゃないよ、フワワだよ", "*", 30),
    ),
    h.holomem(
        "hBP03-041", "フワワ・アビスガード", "Fuwawa Abyssgard", "B", "1st", 160, "#EN #Advent #ケモミミ"
    ).has(
        h.arts("魔界乃番犬のまとめ役", "*", 40),
        h.arts("ふわふわしてる方", "B*", 60),
    ),
    h.holomem(
        "hBP03-042", "フワワ・アビスガード", "Fuwawa Abyssgard", "B", "1st", 140, "#EN #Advent #ケモミミ"
    ).has(
        h.bloom_effect(
            "フワ花流水",
            h.if_(
                h.exists(h.your.holomem(h.named("モココ・アビスガード"))),
                h.Damage(h.pick(h.their.center_or_back()), 20, no_life=True),
            ),
        ),
        h.arts("フワワと森のお散歩", "**", 50),
    ),
    h.holomem(
        "hBP03-043",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "2nd",
        190,
        "#EN #Advent #ケモミミ",
        baton=2,
    ).has(
        h.arts("ドーナツ大好き", "B", 60, tokkou=("purple", 50)),
        h.arts(
            "一緒に食べる？",
            "BR*",
            100,
            h.if_(
                h.in_position("center"),
                h.if_(
                    h.oshi_is("FUWAMOCO"),
                    h.may_pay(
                        h.pass_cheer(h.your.holomem(h.named("モココ・アビスガード"))),
                        h.Damage(h.their.center(), 50),
                    ),
                ),
            ),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem("hBP03-044", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 150, "#JP #0期生 #歌").has(
        h.bloom_effect("プラネットステージ", h.dig(4, h.pick(h.seen(h.named("星街すいせい"))))),
        h.arts(
            "バーチャルゴースト",
            "B*",
            40,
            h.if_(
                h.oshi_is("星街すいせい"), h.may(h.pass_cheer(h.your.back(h.named("星街すいせい")), h.BLUE))
            ),
        ),
    ),
    h.holomem(
        "hBP03-045", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 230, "#ID #ID3期生", baton=2, buzz=True
    ).has(
        h.bloom_effect(
            "ブルーレイン",
            h.may_pay(
                h.archive(h.pick(h.cheer_on(h.your.holomem(h.tagged("ID"))))),
                h.SpreadDamage(h.their.back(), 30, no_life=True),
            ),
        ),
        h.arts("元気いっぱい！", "B*", 40, h.Boost(h.per(10, h.their.back(h.DAMAGED)))),
    ),
    h.holomem(
        "hBP03-046", "火威青", "Hiodoshi Ao", "B", "debut", 100, "#DEV_IS #ReGLOSS #絵", unlimited=True
    ).has(
        h.arts("可愛い女の子かと思った？", "*", 10),
        h.arts("じゃじゃーん！ 青くんでした。", "**", 40),
    ),
    h.holomem("hBP03-047", "火威青", "Hiodoshi Ao", "B", "1st", 170, "#DEV_IS #ReGLOSS #絵").has(
        h.arts("アフタヌーンティーデートのその後に…", "B*", 60),
    ),
    h.holomem("hBP03-048", "火威青", "Hiodoshi Ao", "B", "1st", 130, "#DEV_IS #ReGLOSS #絵").has(
        h.arts("僕、カッコいいでしょ？", "*", 30),
        h.arts("ReGLOSSのボーイッシュ担当", "**", 40, h.may(h.pass_cheer(h.your.back(h.tagged("ReGLOSS"))))),
    ),
    h.holomem(
        "hBP03-049", "火威青", "Hiodoshi Ao", "B", "1st", 230, "#DEV_IS #ReGLOSS #絵", baton=2, buzz=True
    ).has(
        h.bloom_effect(
            "困ったお姫様たちだね",
            h.send_from_cheer_deck(
                h.your.holomem(h.tagged("ReGLOSS")), h.same_color(h.your.center(h.tagged("ReGLOSS")))
            ),
        ),
        h.arts(
            "イケメンにお任せを",
            "B**",
            50,
            h.Damage(
                h.pick(h.their.center_or_back()), h.per(10, h.names_of(h.your.back(h.tagged("ReGLOSS"))))
            ),
        ),
    ),
    h.holomem(
        "hBP03-050",
        "FUWAMOCO",
        "FUWAMOCO",
        "BR",
        "1st",
        150,
        "#EN #Advent #ケモミミ",
        also_named=("フワワ・アビスガード", "モココ・アビスガード"),
    ).has(
        h.arts(
            "魔界乃番犬シスターズ",
            "**",
            40,
            h.send_from_cheer_deck(h.your.holomem(h.tagged("Advent")), h.color("red", "blue")),
        ),
        h.arts("2人揃ってFUWAMOCOです！", "BR", 60),
    ),
    h.holomem(
        "hBP03-051",
        "常闇トワ",
        "Tokoyami Towa",
        "P",
        "debut",
        110,
        "#JP #4期生 #歌 #シューター",
        unlimited=True,
    ).has(
        h.arts("こんやっぴー", "*", 30),
    ),
    h.holomem("hBP03-052", "常闇トワ", "Tokoyami Towa", "P", "debut", 80, "#JP #4期生 #歌 #シューター").has(
        h.arts(
            "そういう感じなんだ",
            "P",
            20,
            h.Damage(h.their.center(), 10),
            h.if_(h.oshi_is("常闇トワ"), h.may(h.archive(h.pick(h.attached_to(h.their.front(), h.TOOL))))),
        ),
    ),
    h.holomem("hBP03-053", "常闇トワ", "Tokoyami Towa", "P", "1st", 170, "#JP #4期生 #歌 #シューター").has(
        h.arts("おつやっぴー", "*", 30),
        h.arts("きゅりん", "P*", 60),
    ),
    h.holomem("hBP03-054", "常闇トワ", "Tokoyami Towa", "P", "1st", 140, "#JP #4期生 #歌 #シューター").has(
        h.collab_effect("トワにしか出せない色", h.Damage(h.pick(h.their.front()), 20)),
        h.arts(
            "大爆発させちゃうぜ！",
            "*",
            30,
            h.may_pay(h.archive_cheer(h.PURPLE, count=4), h.to_cheer_deck(h.pick(h.their.cheer()), "bottom")),
        ),
    ),
    h.holomem("hBP03-055", "常闇トワ", "Tokoyami Towa", "P", "1st", 130, "#JP #4期生 #歌 #シューター").has(
        h.arts("トワとお家デートしたっていい", "P", 40),
        h.arts(
            "てんQ", "P*", 50, h.if_(h.exists(h.your.back(h.tagged("歌"))), h.Damage(h.their.collab(), 20))
        ),
    ),
    h.holomem(
        "hBP03-056", "常闇トワ", "Tokoyami Towa", "P", "2nd", 190, "#JP #4期生 #歌 #シューター", baton=2
    ).has(
        h.arts(
            "私を縛る固定概念を壊せ", "P", 30, h.Damage(h.pick(h.their.front()), 30), tokkou=("yellow", 50)
        ),
        h.arts(
            "Break your ×××",
            "PP*",
            80,
            h.Damage(h.pick(h.their.front()), h.per(20, h.your.back(h.tagged("歌")), at_most=4)),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem(
        "hBP03-057", "ロボ子さん", "Robocosan", "P", "debut", 100, "#JP #0期生 #シューター", unlimited=True
    ).has(
        h.arts("はろーぼー！", "*", 30),
    ),
    h.holomem("hBP03-058", "ロボ子さん", "Robocosan", "P", "1st", 170, "#JP #0期生 #シューター").has(
        h.arts("おつろぼー", "*", 30),
        h.arts("いちゃあま彼女", "P*", 60),
    ),
    h.holomem("hBP03-059", "ロボ子さん", "Robocosan", "P", "1st", 130, "#JP #0期生 #シューター").has(
        h.bloom_effect("PONしたらその分", h.dig(3, h.pick(h.seen(h.HOLOMEM, h.tagged("0期生"))))),
        h.arts("笑顔になーーれっ", "*", 40),
    ),
    h.holomem("hBP03-060", "ロボ子さん", "Robocosan", "P", "2nd", 200, "#JP #0期生 #シューター", baton=2).has(
        h.arts(
            "自称【高性能】",
            "*",
            70,
            h.if_(h.at_least(7, h.their.cheer()), h.Boost(70)),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP03-061",
        "戌神ころね",
        "Inugami Korone",
        "Y",
        "debut",
        120,
        "#JP #ゲーマーズ #ケモミミ",
        unlimited=True,
    ).has(
        h.arts("ぉぁよ～", "*", 20),
        h.arts("ゆびゆび～", "***", 60),
    ),
    h.holomem(
        "hBP03-062", "戌神ころね", "Inugami Korone", "Y", "debut", 100, "#JP #ゲーマーズ #ケモミミ"
    ).has(
        h.collab_effect(
            "ころねダイナー", h.may_pay(h.archive_cheer(), h.search(h.tagged("ゲーマーズ"), h.DEBUT))
        ),
        h.arts("ご注文はこれだでな", "Y", 30),
    ),
    h.holomem(
        "hBP03-063", "戌神ころね", "Inugami Korone", "Y", "1st", 200, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        h.arts("おつころ～ん", "Y", 30),
    ),
    h.holomem(
        "hBP03-064", "戌神ころね", "Inugami Korone", "Y", "1st", 160, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        h.arts(
            "ぶるぁあああああ!!!!!!!!!!!!!!",
            "Y*",
            40,
            h.Boost(h.per(10, h.Minus(h.Fact("starting_life"), h.your.life))),
        ),
        h.arts("おーしぇーい", "***", 70),
    ),
    h.holomem(
        "hBP03-065", "戌神ころね", "Inugami Korone", "Y", "1st", 150, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        h.gift(
            "ボクシングスタイル",
            h.only_in("collab", h.hp_fixed_in_their_main_step(h.your.center(h.named("戌神ころね")))),
        ),
        h.arts("ほらよ～", "**", 30, h.send_top_cheer(h.your.holomem(h.tagged("ゲーマーズ")))),
    ),
    h.holomem(
        "hBP03-066", "戌神ころね", "Inugami Korone", "Y", "2nd", 210, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        h.gift(
            "わんだふぉ～♡", h.when(h.is_downed(), h.send_top_cheer(h.your.holomem(h.named("戌神ころね"))))
        ),
        h.arts(
            "最凶天災",
            "YY*",
            120,
            h.if_(
                h.is_(h.target, h.SECOND), h.may_pay(h.archive(h.pick(h.under(h.this, h.FIRST))), h.Boost(50))
            ),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP03-067",
        "角巻わため",
        "Tsunomaki Watame",
        "Y",
        "debut",
        110,
        "#JP #4期生 #ケモミミ #歌",
        unlimited=True,
    ).has(
        h.arts("こんばんドドド～！", "*", 30),
    ),
    h.holomem(
        "hBP03-068", "角巻わため", "Tsunomaki Watame", "Y", "debut", 90, "#JP #4期生 #ケモミミ #歌"
    ).has(
        h.arts(
            "わためのうた",
            "Y",
            20,
            h.if_(
                h.exists(h.your.holomem(h.holding(h.named("わためいと")))),
                h.may(h.send_from_archive(h.your.holomem(h.YELLOW))),
            ),
        ),
    ),
    h.holomem(
        "hBP03-069", "角巻わため", "Tsunomaki Watame", "Y", "1st", 190, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        h.arts("癒しのひととき", "Y", 30),
        h.arts("応援してくれるよねぇ？", "***", 90),
    ),
    h.holomem("hBP03-070", "角巻わため", "Tsunomaki Watame", "Y", "1st", 130, "#JP #4期生 #ケモミミ #歌").has(
        h.bloom_effect(
            "めいっぱい歌って踊ります！",
            h.if_(h.at_most(5, h.your.holomem()), h.may(h.search_to_stage(h.DEBUT, h.named("角巻わため")))),
        ),
        h.arts(
            "最後まで見ててね、わためいと！", "**", 30, h.send_top_cheer(h.your.back(h.named("角巻わため")))
        ),
    ),
    h.holomem(
        "hBP03-071", "角巻わため", "Tsunomaki Watame", "Y", "1st", 160, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        h.bloom_effect("Member sheep おかえり～", h.may(h.recover(h.named("わためいと")))),
        h.arts(
            "つのまきじゃんけん",
            "Y*",
            50,
            h.may(h.RockPaperScissors((h.Lasting(h.Tokkou(h.this, "red", 30)),))),
        ),
    ),
    h.holomem(
        "hBP03-072", "角巻わため", "Tsunomaki Watame", "Y", "2nd", 200, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        h.gift(
            "まだまだいくよー！",
            h.when(h.is_downed(), h.may(h.pass_cheer(h.your.holomem(h.OTHER, h.named("角巻わため"))))),
        ),
        h.arts(
            "わためぇ Night Fever!!",
            "Y**",
            80,
            h.if_(
                h.in_position("center"),
                h.if_(h.has_cheer(count=6), h.arts_this_turn(h.all_holomem(h.this, h.your.collab()), 100)),
            ),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP03-073",
        "アユンダ・リス",
        "Ayunda Risu",
        "Y",
        "debut",
        110,
        "#ID #ID1期生 #ケモミミ #歌",
        unlimited=True,
    ).has(
        h.arts("こんリス", "*", 20),
        h.arts("ぷるぷる～", "***", 60, h.may(h.pass_cheer(h.your.holomem(h.named("戌神ころね"))))),
    ),
    h.holomem(
        "hBP03-074", "アユンダ・リス", "Ayunda Risu", "Y", "debut", 80, "#ID #ID1期生 #ケモミミ #歌"
    ).has(
        h.arts(
            "繋がる願い",
            "*",
            20,
            h.if_(h.exists(h.your.holomem(h.named("アイラニ・イオフィフティーン"))), h.Boost(10)),
            h.if_(h.exists(h.your.holomem(h.named("ムーナ・ホシノヴァ"))), h.Boost(10)),
        ),
    ),
    h.holomem(
        "hBP03-075", "アユンダ・リス", "Ayunda Risu", "Y", "1st", 170, "#ID #ID1期生 #ケモミミ #歌"
    ).has(
        h.arts("おつリスー", "*", 30),
        h.arts("おやすみの思い出", "Y**", 70),
    ),
    h.holomem(
        "hBP03-076", "アユンダ・リス", "Ayunda Risu", "Y", "1st", 150, "#ID #ID1期生 #ケモミミ #歌", baton=2
    ).has(
        h.bloom_effect(
            "いやっほー！ みんな元気？", h.send_from_cheer_deck(h.your.holomem(), h.color("green", "yellow"))
        ),
        h.arts("ぷるぷる、おつリス！！！", "*", 20),
    ),
    h.holomem(
        "hBP03-077", "アユンダ・リス", "Ayunda Risu", "Y", "1st", 160, "#ID #ID1期生 #ケモミミ #歌", baton=2
    ).has(
        h.bloom_effect(
            "同期の絆",
            h.if_(h.at_most(5, h.your.holomem()), h.may(h.search_to_stage(h.tagged("ID1期生"), h.DEBUT))),
        ),
        h.arts("ナッツ", "Y*", 40),
    ),
    h.holomem(
        "hBP03-078", "アユンダ・リス", "Ayunda Risu", "Y", "2nd", 190, "#ID #ID1期生 #ケモミミ #歌", baton=2
    ).has(
        h.bloom_effect(
            "マジカルサポート",
            h.may(h.Attach(h.pick(h.cheer_on(h.your.holomem(h.tagged("ID1期生")))), h.your.holomem())),
        ),
        h.arts(
            "魔法の森のリスの女の子",
            "Y**",
            50,
            h.if_(h.has_cheer(h.GREEN), h.Boost(50)),
            h.if_(h.has_cheer(h.BLUE), h.Boost(50)),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP03-079",
        "不知火フレア",
        "Shiranui Flare",
        "Y",
        "1st",
        240,
        "#JP #3期生 #ハーフエルフ",
        baton=2,
        buzz=True,
    ).has(
        h.bloom_effect("今日はステキな日", h.send_from_cheer_deck(h.this, h.YELLOW)),
        h.arts("サンライズエール", "Y*", 50, h.if_(h.has_cheer(count=3), h.Boost(30))),
    ),
    h.holomem(
        "hBP03-080", "音乃瀬奏", "Otonose Kanade", "Y", "debut", 130, "#DEV_IS #ReGLOSS #歌", unlimited=True
    ).has(
        h.arts("ドレミファソラシド～！", "*", 20),
        h.arts("音楽家の卵！ 音乃瀬～奏で～～～す！", "***", 50),
    ),
    h.holomem(
        "hBP03-081", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 180, "#DEV_IS #ReGLOSS #歌", baton=2
    ).has(
        h.arts("明日は月曜日～っ♪", "*", 30),
    ),
    h.holomem("hBP03-082", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 160, "#DEV_IS #ReGLOSS #歌").has(
        h.bloom_effect("ここが私のステージだから！", h.may(h.move_cheer(h.this, up_to=2))),
        h.arts("ぷにぷにじゃないっ", "Y**", 60),
    ),
    h.holomem(
        "hBP03-083", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 250, "#DEV_IS #ReGLOSS #歌", baton=2, buzz=True
    ).has(
        h.gift(
            "なんちゅーこった",
            h.when(
                h.Event("step_end", turn="opponent", step="performance"),
                h.if_(
                    h.happened(h.Event("life", side="you", step="performance")),
                    h.may(h.send_from_archive(h.this)),
                ),
            ),
        ),
        h.arts("歌姫 音乃瀬奏さん", "Y***", 120),
    ),
    h.support("hBP03-084", "ゴージャスパソコン", "Gorgeous PC", "item", limited=True).has(
        h.play_cost(h.archive_holo_power()),
        h.search(h.same_color(h.your.oshi()), h.FIRST),
    ),
    h.support("hBP03-085", "スーパーパソコン", "Super PC", "item", limited=True).has(
        h.dig(4, h.one_each(h.seen(h.DEBUT), h.seen(h.FIRST))),
    ),
    h.support("hBP03-086", "デュアルモニターパソコン", "Dual Monitor PC", "item", limited=True).has(
        h.search_to_stage(h.UNLIMITED, h.DEBUT, up_to=2),
    ),
    h.support("hBP03-087", "コールアンドレスポンス", "Call and Response", "event").has(
        h.move_cheer(h.your.holomem()),
    ),
    h.support("hBP03-088", "凸待ち", "Call-In", "event", limited=True).has(
        h.OnlyIf(h.fewer(h.your.life, h.their.life)),
        h.fill_their_collab,
    ),
    h.support("hBP03-089", "ファンミーティング", "Fan Meeting", "event", limited=True).has(
        h.search(h.FAN),
    ),
    h.support("hBP03-090", "ホロライブ言えるかな？", "Can you do the Hololive?", "event").has(
        h.dig(4, h.any_number(h.seen(h.DEBUT))),
    ),
    h.support("hBP03-091", "ホロライブインドネシア1期生", "hololive ID 1st Gen", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("ID1期生")),
    ),
    h.support("hBP03-092", "ホロライブ0期生", "hololive 0th Generation", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("0期生")),
    ),
    h.support("hBP03-093", "ホロライブ4期生", "hololive 4th Gen", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("4期生")),
    ),
    h.support("hBP03-094", "FPS配信", "FPS stream", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, h.tagged("シューター")),
    ),
    h.support("hBP03-095", "ホロキャップ", "holocap", "tool").has(
        h.granted(h.level("debut", "spot"), h.HpBonus(h.this, 30), h.safe_from_opponent(damage="special")),
    ),
    h.support("hBP03-096", "ライフル", "Rifle", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted((h.FIRST_OR_HIGHER, h.tagged("シューター")), h.special_damage_bonus(10, h.their.holomem())),
    ),
    h.support("hBP03-097", "リコーダー", "Recorder", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted((h.FIRST_OR_HIGHER, h.named("音乃瀬奏")), h.when(h.downs(), h.Draw())),
    ),
    h.support("hBP03-098", "金時", "Kintoki", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("さくらみこ"), h.when(h.collabs(), h.Draw())),
    ),
    h.support("hBP03-099", "マグチ", "Maguchi", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            h.named("さくらみこ"),
            h.when(h.collabs(), h.arts_this_turn(h.your.center(h.named("さくらみこ")), 10)),
        ),
    ),
    h.support("hBP03-100", "ペロ", "Pero", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(
            h.named("フワワ・アビスガード", "モココ・アビスガード"), h.Status(h.this, "colorless_cost")
        ),
    ),
    h.support("hBP03-101", "ビビ", "Bibi", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("常闇トワ"), h.special_damage_bonus(10, h.their.holomem())),
    ),
    h.support("hBP03-102", "フトイヌ", "Futoinu", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("戌神ころね"), h.when(h.collabs(), h.may(h.send_from_archive(h.this, h.YELLOW)))),
    ),
    h.support("hBP03-103", "ホソイヌ", "Hosoinu", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            h.named("戌神ころね"),
            h.when(h.is_downed(), h.may_pay(h.archive_holo_power(), h.to_hand(h.this_card))),
        ),
    ),
    h.support("hBP03-104", "Riscot", "Riscot", "mascot").has(
        h.ArtsBonus(h.this, 10),
        h.granted(h.named("アユンダ・リス"), h.when(h.collabs(), h.may(h.move_cheer(h.this)))),
    ),
    h.support("hBP03-105", "ルーナイト", "Luknight", "fan").has(
        h.replacing(
            h.Event("damage", h.this, turn="opponent"), h.ChangeDamage(-30), cost=h.archive(h.this_card)
        ),
        h.only_on("姫森ルーナ"),
    ),
    h.support("hBP03-106", "SSRB", "SSRB", "fan").has(
        h.Substitute(h.Event("archive", by=(h.this,), cards=(h.CHEER,)), h.this_card),
        h.only_on("獅白ぼたん"),
    ),
    h.support("hBP03-107", "35P", "35P", "fan").has(
        h.CountsAsCheer("red"),
        h.when(h.is_downed(), h.opponent_does(h.may(h.Draw()))),
        h.only_on("さくらみこ"),
    ),
    h.support("hBP03-108", "はあとん", "Haaton", "fan", tags="#白上'sキャラクター").has(
        h.replacing(h.Event("roll", by=(h.this,)), h.Reroll(), cost=h.archive(h.this_card)),
        h.only_on("赤井はあと"),
    ),
    h.support("hBP03-109", "Ruffians", "Ruffians", "fan").has(
        h.when(
            h.is_downed(turn="opponent"),
            h.may(h.send_from_archive(h.your.holomem(h.named("フワワ・アビスガード")), h.BLUE)),
        ),
        h.only_on("フワワ・アビスガード", "モココ・アビスガード"),
    ),
    h.support("hBP03-110", "ろぼさー", "Roboser", "fan").has(
        h.CountsAsCheer("purple"),
        h.ArtsBonus(h.this, -10),
        h.only_on("ロボ子さん"),
    ),
    h.support("hBP03-111", "ころねすきー", "Koronesuki", "fan").has(
        h.BatonCost(h.this, -1),
        h.only_on("戌神ころね"),
    ),
    h.support("hBP03-112", "わためいと", "Watamates", "fan").has(
        h.when(
            h.is_downed(turn="opponent"),
            h.may(h.pass_cheer(h.your.holomem(h.OTHER, h.named("角巻わため")), h.YELLOW, up_to=2)),
        ),
        h.only_on("角巻わため"),
    ),
    h.support("hBP03-113", "Risuners", "Risuners", "fan").has(
        h.when(h.Event("attach", h.this, cards=(h.CHEER,)), h.arts_this_turn(h.this, 10), limit="turn"),
        h.only_on("アユンダ・リス"),
    ),
)
