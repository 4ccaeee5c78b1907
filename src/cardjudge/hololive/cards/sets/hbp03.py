"""Booster pack hBP03."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.LUNA.oshi("hBP03-001", "W", 5).has(
        h.skill("パソコンならわかるのら", 2, h.search(h.ITEM, h.NameHas("パソコン"))),
        h.sp_skill(
            "ルーナイト集合",
            2,
            h.usable_if(
                h.center_is("姫森ルーナ"),
                h.Attach(h.pick(h.your.deck("ルーナイト"), up_to=4), h.your.holomem(), "spread", reveal=True),
            ),
        ),
    ),
    h.BOTAN.oshi("hBP03-002", "G", 5).has(
        h.skill("poi", 2, h.send_from_archive(h.your.back("獅白ぼたん"))),
        h.sp_skill("狙撃", 2, h.usable_if(h.center_is(h.GREEN), h.Damage(h.their.center(h.NOT_DEBUT), 100))),
    ),
    h.MIKO.oshi("hBP03-003", "R", 5).has(
        h.skill(
            "35P帰ってくるのかッ！？って！",
            2,
            h.may_roll(
                h.if_(h.rolled(1, 2, 4, 6), h.recover("35P")),
                h.if_(h.rolled(3, 5), h.recover("35P", count=2)),
            ),
        ),
        h.sp_skill(
            "あきらめない心にぇ",
            2,
            h.usable_if(h.center_is(h.RED), h.to_deck(h.any_number(h.your.hand()), "bottom"), h.DrawUntil(5)),
        ),
    ),
    h.FUWAMOCO.oshi("hBP03-004", "B", 5).has(
        h.skill("モコちゃん！", 3, h.send_top_cheer(h.your.holomem(h.FIRST, "モココ・アビスガード"))),
        h.sp_skill("BAU BAU!", 2, h.Lasting(h.MayTarget(h.your.one("#Advent"), h.their.back()))),
    ),
    h.TOWA.oshi("hBP03-005", "P", 5).has(
        h.skill("デビルズヴォイス", 2, h.arts_this_turn(h.your.front("#歌"), 20)),
        h.sp_skill(
            "悪魔的所業",
            2,
            h.when(
                h.downed_in_their_turn(h.your.holomem("常闇トワ")),
                h.to_cheer_deck(
                    h.all_cards(
                        h.pick(h.cheer_on(h.their.center()), 2), h.pick(h.cheer_on(h.their.collab()), 2)
                    ),
                    "bottom",
                ),
            ),
        ),
    ),
    h.KORONE.oshi("hBP03-006", "Y", 6).has(
        h.skill("無限の体力", 2, h.Rest(h.your.one(h.RESTING, "戌神ころね"), resting=False)),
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
    h.WATAME.oshi("hBP03-007", "Y", 5).has(
        h.skill("Member sheep いらっしゃい！", 2, h.search(h.FAN)),
        h.sp_skill("わためは悪くないよねぇ？", 2, h.send_top_cheer(h.your.holomem("角巻わため"), 2)),
    ),
    h.RISU.oshi("hBP03-008", "Y", 5).has(
        h.skill("ホロライブID一家", 2, h.when(h.is_downed(h.your.holomem("#ID1期生")), h.Draw())),
        h.sp_skill("がんばり～リス！", 2, h.arts_this_turn(h.your.holomem("アユンダ・リス"), 50)),
    ),
    h.LUNA.holomem("hBP03-009", "W", "debut", 90, unlimited=True).has(
        h.arts(
            "みんな～、おりゅ～？",
            "*",
            10,
            h.if_(
                h.no(h.your.holomem(h.holding("ルーナイト"))),
                h.attach_from_deck(h.your.holomem(), "ルーナイト"),
            ),
        ),
    ),
    h.LUNA.holomem("hBP03-010", "W", "debut", 80).has(
        h.collab_effect("お菓子の国のお姫様", h.if_(h.center_is("姫森ルーナ"), h.Draw())),
        h.arts("お菓子たべるのら？", "W", 20),
    ),
    h.LUNA.holomem("hBP03-011", "W", "1st", 150).has(
        h.arts("おつルーナ", "W", 40),
        h.arts("ぐっどないと～", "W*", 60),
    ),
    h.LUNA.holomem("hBP03-012", "W", "1st", 120).has(
        h.bloom_effect("一緒に最高のライブにしようね", h.arts_this_turn(h.your.one(h.holding(h.FAN)), 20)),
        h.arts("約束なのら！", "W*", 40),
    ),
    h.LUNA.holomem("hBP03-013", "W", "1st", 110).has(
        h.gift(
            "んなたんと一緒に、宇宙に行くのら～！",
            h.ArtsBonus(h.your.center(h.holding(h.FAN), "姫森ルーナ"), 20),
            at="collab",
        ),
        h.arts(
            "ムーンギャラクシー",
            "W",
            20,
            h.may(h.attach_from_archive(h.your.holomem("姫森ルーナ"), "ルーナイト")),
        ),
    ),
    h.LUNA.holomem("hBP03-014", "W", "2nd", 180).has(
        h.bloom_effect(
            "ルーナについてくるのら～",
            h.if_oshi("姫森ルーナ", h.may(h.attach_from_archive(h.your.holomem("姫森ルーナ"), "ルーナイト"))),
        ),
        h.arts("お疲れ様なのらね", "WW*", 100, h.boost_if(h.has_attached("ルーナイト"), 50), tokkou="purple"),
    ),
    h.HAJIME.holomem("hBP03-015", "W", "2nd", 190).has(
        h.gift("メランコリャック", h.damage_taken(-20, h.your.collab("#ReGLOSS")), at="center"),
        h.arts(
            "これが番長の実力ってやつよ",
            "W**",
            110,
            h.boost_if(h.at_least(4, h.your.back("#ReGLOSS")), 40),
            tokkou="red",
        ),
    ),
    h.BOTAN.holomem("hBP03-016", "G", "debut", 100, unlimited=True).has(h.arts("ららーいおん♪", "*", 30)),
    h.BOTAN.holomem("hBP03-017", "G", "debut", 80).has(
        h.collab_effect(
            "プリペア", h.if_oshi("獅白ぼたん", h.may_pay(h.archive_top_cheer(), h.Heal(h.your.one(), 10)))
        ),
        h.arts("ぼ。", "G", 20),
    ),
    h.BOTAN.holomem("hBP03-018", "G", "1st", 160).has(
        h.arts("ぼたんがアイドルになったら…", "G", 40),
        h.arts("絶対、ドキドキさせるから", "G*", 60),
    ),
    h.BOTAN.holomem("hBP03-019", "G", "1st", 130).has(
        h.bloom_effect(
            "歌う事は楽しい事",
            h.may_pay(h.archive(h.pick(h.cheer_on(h.your.back()))), h.Damage(h.their.one_front(), 30)),
            limit="turn_by_name",
        ),
        h.arts(
            "じゅるり",
            "*",
            30,
            h.may_pay(
                h.to_deck(h.pick(h.your.hand("角巻わため")), "bottom", reveal=True), h.Heal(h.this, 20)
            ),
        ),
    ),
    h.BOTAN.holomem("hBP03-020", "G", "1st", 110).has(
        h.bloom_effect("SSSSR", h.send_top_cheer(h.your.back("獅白ぼたん"))),
        h.arts("ショッピングカートで来た", "G*", 50),
    ),
    h.BOTAN.holomem("hBP03-021", "G", "2nd", 190).has(
        h.bloom_effect(
            "なんとかしてくれる獅白ぼたん",
            h.may(h.send_each_from_archive(h.pick(h.your.back("#シューター"), up_to=2), h.GREEN)),
        ),
        h.arts(
            "神エイム",
            "G**",
            110,
            h.if_oshi(
                "獅白ぼたん",
                h.may_pay(h.archive(h.pick(h.cheer_on(h.your.back()))), h.Damage(h.their.one_front(), 40)),
            ),
            tokkou="blue",
        ),
    ),
    h.AKI.holomem("hBP03-022", "G", "1st", 250, buzz=True).has(
        h.gift(
            "異国の世界の姿",
            h.when(
                h.Event("step_start", turn="opponent", step="performance"),
                h.Lasting(h.LifeShield()),
                optional=True,
            ),
            at=h.FRONT,
        ),
        h.arts(
            "情熱のベリーダンサー",
            "GG",
            50,
            h.if_oshi("アキ・ローゼンタール", h.Heal(h.your.holomem(h.holding(h.TOOL)), 10)),
        ),
    ),
    h.PEKORA.holomem("hBP03-023", "G", "1st", 230, buzz=True).has(
        h.collab_effect("あんたたちぃ", h.may_roll(h.if_(h.even, h.search(h.FAN)))),
        h.arts(
            "カードするぺこ",
            "G**",
            80,
            h.boost_if(h.happened(h.Event("roll", side="you", by=(h.your.holomem("兎田ぺこら"),))), 40),
        ),
    ),
    h.IROHA.holomem("hBP03-024", "G", "2nd", 200).has(
        h.bloom_effect(
            "風真が護る",
            h.may(
                h.send_each_from_archive(h.all_holomem(h.your.one("風真いろは"), h.your.one("星街すいせい")))
            ),
        ),
        h.arts(
            "風真が斬る", "G***", 100, h.boost_if(h.has_cheer(h.Except(h.GREEN), count=2), 50), tokkou="white"
        ),
    ),
    h.MIKO.holomem("hBP03-025", "R", "debut", 100, unlimited=True).has(h.arts("にゃっはろ～", "*", 30)),
    h.MIKO.holomem("hBP03-026", "R", "debut", 80).has(
        h.collab_effect(
            "君と待ち合わせ",
            h.may_roll(
                h.if_(h.even, h.Damage(h.their.center(), 10)),
                h.if_(h.rolled(3, 5), h.Draw(), h.Damage(h.their.center(), 10)),
            ),
        ),
        h.arts("さくらの季節", "R*", 30),
    ),
    h.MIKO.holomem("hBP03-027", "R", "1st", 150, baton=0).has(
        h.arts("エリートな水着", "*", 40),
        h.arts("ぷにち", "R*", 60),
    ),
    h.MIKO.holomem("hBP03-028", "R", "1st", 130, baton=0).has(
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
    h.MIKO.holomem("hBP03-029", "R", "1st", 130, baton=0).has(
        h.bloom_effect("にぇ", h.search("35P")),
        h.arts("35Pと記念写真", "R*", 30, h.boost_if(h.has_attached("35P"), 30)),
    ),
    h.MIKO.holomem("hBP03-030", "R", "2nd", 200, baton=1).has(
        h.gift(
            "エリートギャンブル",
            h.while_(
                h.has_attached("35P"),
                h.in_main_step(
                    h.if_(h.rolled(3, 5), h.arts_this_turn(h.this, 50)), cost=h.Roll(), limit="turn"
                ),
            ),
            at="center",
        ),
        h.arts("エリート巫女", "R**", 120, h.boost_per(20, h.attached_to(h.this, "35P")), tokkou="green"),
    ),
    h.HAATO.holomem("hBP03-031", "R", "debut", 100, unlimited=True).has(h.arts("おはるーじゅ！", "*", 30)),
    h.HAATO.holomem("hBP03-032", "R", "1st", 170, baton=0).has(h.arts("おつるーじゅ！", "R*", 60)),
    h.HAATO.holomem("hBP03-033", "R", "1st", 120).has(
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
    h.HAATO.holomem("hBP03-034", "R", "1st", 240, buzz=True).has(
        h.bloom_effect("もう1人のはあと", h.may(h.recover("#1期生", h.NOT_BUZZ, h.FIRST_OR_HIGHER))),
        h.arts(
            "レッド オア ルージュ",
            "R*",
            40,
            h.may_roll(h.if_(h.odd, h.Damage(h.their.front(), 20)), h.boost_if(h.even, 40)),
        ),
    ),
    h.LUI.holomem("hBP03-035", "R", "1st", 240, buzz=True).has(
        h.arts("challenger", "R*", 50, h.if_oshi("鷹嶺ルイ", h.may_pay(h.discard(2), h.Draw(3)))),
    ),
    h.KIARA.holomem("hBP03-036", "R", "1st", 140).has(
        h.bloom_effect(
            "ハッピータイム",
            h.may(h.Move(h.pick(h.your.deck("小鳥遊キアラ"), up_to=4), "archive", reveal=True)),
        ),
        h.arts("鋼の翼", "R*", 50),
    ),
    h.MOCOCO.holomem("hBP03-037", "R", "debut", 80, baton=0, unlimited=True).has(
        h.arts(
            "フワワじゃないよ、モココだよ",
            "*",
            20,
            h.while_(h.center_is("フワワ・アビスガード"), h.ArtsCost(h.this, -1)),
        ),
    ),
    h.MOCOCO.holomem("hBP03-038", "R", "1st", 130, baton=0).has(
        h.bloom_effect("遊びの時間だー！", h.if_(h.from_debut, h.search(h.FIRST, "フワワ・アビスガード"))),
        h.arts("モココとドーナツクッキング", "*", 30),
    ),
    h.MOCOCO.holomem("hBP03-039", "R", "1st", 240, baton=1, buzz=True).has(
        h.gift(
            "魔界乃番犬の暴れん坊",
            h.while_(h.center_is("フワワ・アビスガード"), h.Status(h.this, "stays_active")),
        ),
        h.arts(
            "もこもこしてる方",
            "RB",
            50,
            h.if_(h.in_position("collab"), h.boost_if(h.center_is("フワワ・アビスガード"), 30)),
        ),
    ),
    h.FUWAWA.holomem("hBP03-040", "B", "debut", 100, unlimited=True).has(
        h.arts("チワワじゃないよ、フワワだよ", "*", 30),
    ),
    h.FUWAWA.holomem("hBP03-041", "B", "1st", 160).has(
        h.arts("魔界乃番犬のまとめ役", "*", 40),
        h.arts("ふわふわしてる方", "B*", 60),
    ),
    h.FUWAWA.holomem("hBP03-042", "B", "1st", 140).has(
        h.bloom_effect(
            "フワ花流水",
            h.if_(
                h.you_have("モココ・アビスガード"),
                h.Damage(h.pick(h.their.center_or_back()), 20, no_life=True),
            ),
        ),
        h.arts("フワワと森のお散歩", "**", 50),
    ),
    h.FUWAWA.holomem("hBP03-043", "B", "2nd", 190).has(
        h.arts("ドーナツ大好き", "B", 60, tokkou="purple"),
        h.arts(
            "一緒に食べる？",
            "BR*",
            100,
            h.if_(
                h.in_position("center"),
                h.if_oshi(
                    "FUWAMOCO",
                    h.may_pay(
                        h.pass_cheer(h.your.holomem("モココ・アビスガード")), h.Damage(h.their.center(), 50)
                    ),
                ),
            ),
            tokkou="purple",
        ),
    ),
    h.SUISEI.holomem("hBP03-044", "B", "1st", 150).has(
        h.bloom_effect("プラネットステージ", h.dig_for(4, "星街すいせい")),
        h.arts(
            "バーチャルゴースト",
            "B*",
            40,
            h.if_oshi("星街すいせい", h.may(h.pass_cheer(h.your.back("星街すいせい"), h.BLUE))),
        ),
    ),
    h.KOBO.holomem("hBP03-045", "B", "1st", 230, buzz=True).has(
        h.bloom_effect(
            "ブルーレイン",
            h.may_pay(
                h.archive(h.pick(h.cheer_on(h.your.holomem("#ID")))),
                h.SpreadDamage(h.their.back(), 30, no_life=True),
            ),
        ),
        h.arts("元気いっぱい！", "B*", 40, h.boost_per(10, h.their.back(h.DAMAGED))),
    ),
    h.AO.holomem("hBP03-046", "B", "debut", 100, unlimited=True).has(
        h.arts("可愛い女の子かと思った？", "*", 10),
        h.arts("じゃじゃーん！ 青くんでした。", "**", 40),
    ),
    h.AO.holomem("hBP03-047", "B", "1st", 170).has(h.arts("アフタヌーンティーデートのその後に…", "B*", 60)),
    h.AO.holomem("hBP03-048", "B", "1st", 130).has(
        h.arts("僕、カッコいいでしょ？", "*", 30),
        h.arts("ReGLOSSのボーイッシュ担当", "**", 40, h.may(h.pass_cheer(h.your.back("#ReGLOSS")))),
    ),
    h.AO.holomem("hBP03-049", "B", "1st", 230, buzz=True).has(
        h.bloom_effect(
            "困ったお姫様たちだね",
            h.send_from_cheer_deck(h.your.holomem("#ReGLOSS"), h.same_color(h.your.center("#ReGLOSS"))),
        ),
        h.arts(
            "イケメンにお任せを",
            "B**",
            50,
            h.Damage(h.pick(h.their.center_or_back()), h.per(10, h.names_of(h.your.back("#ReGLOSS")))),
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
            h.send_from_cheer_deck(h.your.holomem("#Advent"), h.color("red", "blue")),
        ),
        h.arts("2人揃ってFUWAMOCOです！", "BR", 60),
    ),
    h.TOWA.holomem("hBP03-051", "P", "debut", 110, unlimited=True).has(h.arts("こんやっぴー", "*", 30)),
    h.TOWA.holomem("hBP03-052", "P", "debut", 80).has(
        h.arts(
            "そういう感じなんだ",
            "P",
            20,
            h.Damage(h.their.center(), 10),
            h.if_oshi("常闇トワ", h.may(h.archive(h.pick(h.attached_to(h.their.front(), h.TOOL))))),
        ),
    ),
    h.TOWA.holomem("hBP03-053", "P", "1st", 170).has(
        h.arts("おつやっぴー", "*", 30),
        h.arts("きゅりん", "P*", 60),
    ),
    h.TOWA.holomem("hBP03-054", "P", "1st", 140).has(
        h.collab_effect("トワにしか出せない色", h.Damage(h.their.one_front(), 20)),
        h.arts(
            "大爆発させちゃうぜ！",
            "*",
            30,
            h.may_pay(h.archive_cheer(h.PURPLE, count=4), h.to_cheer_deck(h.pick(h.their.cheer()), "bottom")),
        ),
    ),
    h.TOWA.holomem("hBP03-055", "P", "1st", 130).has(
        h.arts("トワとお家デートしたっていい", "P", 40),
        h.arts("てんQ", "P*", 50, h.if_(h.exists(h.your.back("#歌")), h.Damage(h.their.collab(), 20))),
    ),
    h.TOWA.holomem("hBP03-056", "P", "2nd", 190).has(
        h.arts("私を縛る固定概念を壊せ", "P", 30, h.Damage(h.their.one_front(), 30), tokkou="yellow"),
        h.arts(
            "Break your ×××",
            "PP*",
            80,
            h.Damage(h.their.one_front(), h.per(20, h.your.back("#歌"), at_most=4)),
            tokkou="yellow",
        ),
    ),
    h.ROBOCO.holomem("hBP03-057", "P", "debut", 100, unlimited=True).has(h.arts("はろーぼー！", "*", 30)),
    h.ROBOCO.holomem("hBP03-058", "P", "1st", 170).has(
        h.arts("おつろぼー", "*", 30),
        h.arts("いちゃあま彼女", "P*", 60),
    ),
    h.ROBOCO.holomem("hBP03-059", "P", "1st", 130).has(
        h.bloom_effect("PONしたらその分", h.dig_for(3, h.HOLOMEM, "#0期生")),
        h.arts("笑顔になーーれっ", "*", 40),
    ),
    h.ROBOCO.holomem("hBP03-060", "P", "2nd", 200).has(
        h.arts("自称【高性能】", "*", 70, h.boost_if(h.at_least(7, h.their.cheer()), 70), tokkou="green"),
    ),
    h.KORONE.holomem("hBP03-061", "Y", "debut", 120, unlimited=True).has(
        h.arts("ぉぁよ～", "*", 20),
        h.arts("ゆびゆび～", "***", 60),
    ),
    h.KORONE.holomem("hBP03-062", "Y", "debut", 100).has(
        h.collab_effect("ころねダイナー", h.may_pay(h.archive_cheer(), h.search("#ゲーマーズ", h.DEBUT))),
        h.arts("ご注文はこれだでな", "Y", 30),
    ),
    h.KORONE.holomem("hBP03-063", "Y", "1st", 200, baton=2).has(h.arts("おつころ～ん", "Y", 30)),
    h.KORONE.holomem("hBP03-064", "Y", "1st", 160, baton=2).has(
        h.arts(
            "ぶるぁあああああ!!!!!!!!!!!!!!",
            "Y*",
            40,
            h.boost_per(10, h.Minus(h.Fact("starting_life"), h.your.life)),
        ),
        h.arts("おーしぇーい", "***", 70),
    ),
    h.KORONE.holomem("hBP03-065", "Y", "1st", 150, baton=2).has(
        h.gift("ボクシングスタイル", h.hp_fixed_in_their_main_step(h.your.center("戌神ころね")), at="collab"),
        h.arts("ほらよ～", "**", 30, h.send_top_cheer(h.your.holomem("#ゲーマーズ"))),
    ),
    h.KORONE.holomem("hBP03-066", "Y", "2nd", 210).has(
        h.gift("わんだふぉ～♡", h.when(h.is_downed(), h.send_top_cheer(h.your.holomem("戌神ころね")))),
        h.arts(
            "最凶天災",
            "YY*",
            120,
            h.if_(
                h.is_(h.target, h.SECOND), h.may_pay(h.archive(h.pick(h.under(h.this, h.FIRST))), h.Boost(50))
            ),
            tokkou="white",
        ),
    ),
    h.WATAME.holomem("hBP03-067", "Y", "debut", 110, unlimited=True).has(
        h.arts("こんばんドドド～！", "*", 30),
    ),
    h.WATAME.holomem("hBP03-068", "Y", "debut", 90).has(
        h.arts(
            "わためのうた",
            "Y",
            20,
            h.if_(h.you_have(h.holding("わためいと")), h.may(h.send_from_archive(h.your.holomem(h.YELLOW)))),
        ),
    ),
    h.WATAME.holomem("hBP03-069", "Y", "1st", 190, baton=2).has(
        h.arts("癒しのひととき", "Y", 30),
        h.arts("応援してくれるよねぇ？", "***", 90),
    ),
    h.WATAME.holomem("hBP03-070", "Y", "1st", 130).has(
        h.bloom_effect(
            "めいっぱい歌って踊ります！",
            h.if_(h.at_most(5, h.your.holomem()), h.may(h.search_to_stage(h.DEBUT, "角巻わため"))),
        ),
        h.arts("最後まで見ててね、わためいと！", "**", 30, h.send_top_cheer(h.your.back("角巻わため"))),
    ),
    h.WATAME.holomem("hBP03-071", "Y", "1st", 160, baton=2).has(
        h.bloom_effect("Member sheep おかえり～", h.may(h.recover("わためいと"))),
        h.arts(
            "つのまきじゃんけん",
            "Y*",
            50,
            h.may(h.RockPaperScissors((h.Lasting(h.Tokkou(h.this, "red", 30)),))),
        ),
    ),
    h.WATAME.holomem("hBP03-072", "Y", "2nd", 200).has(
        h.gift(
            "まだまだいくよー！",
            h.when(h.is_downed(), h.may(h.pass_cheer(h.your.holomem(h.OTHER, "角巻わため")))),
        ),
        h.arts(
            "わためぇ Night Fever!!",
            "Y**",
            80,
            h.if_(
                h.in_position("center"),
                h.if_(h.has_cheer(count=6), h.arts_this_turn(h.all_holomem(h.this, h.your.collab()), 100)),
            ),
            tokkou="blue",
        ),
    ),
    h.RISU.holomem("hBP03-073", "Y", "debut", 110, unlimited=True).has(
        h.arts("こんリス", "*", 20),
        h.arts("ぷるぷる～", "***", 60, h.may(h.pass_cheer(h.your.holomem("戌神ころね")))),
    ),
    h.RISU.holomem("hBP03-074", "Y", "debut", 80).has(
        h.arts(
            "繋がる願い",
            "*",
            20,
            h.boost_if(h.you_have("アイラニ・イオフィフティーン"), 10),
            h.boost_if(h.you_have("ムーナ・ホシノヴァ"), 10),
        ),
    ),
    h.RISU.holomem("hBP03-075", "Y", "1st", 170).has(
        h.arts("おつリスー", "*", 30),
        h.arts("おやすみの思い出", "Y**", 70),
    ),
    h.RISU.holomem("hBP03-076", "Y", "1st", 150, baton=2).has(
        h.bloom_effect(
            "いやっほー！ みんな元気？", h.send_from_cheer_deck(h.your.holomem(), h.color("green", "yellow"))
        ),
        h.arts("ぷるぷる、おつリス！！！", "*", 20),
    ),
    h.RISU.holomem("hBP03-077", "Y", "1st", 160, baton=2).has(
        h.bloom_effect(
            "同期の絆", h.if_(h.at_most(5, h.your.holomem()), h.may(h.search_to_stage("#ID1期生", h.DEBUT)))
        ),
        h.arts("ナッツ", "Y*", 40),
    ),
    h.RISU.holomem("hBP03-078", "Y", "2nd", 190).has(
        h.bloom_effect(
            "マジカルサポート",
            h.may(h.Attach(h.pick(h.cheer_on(h.your.holomem("#ID1期生"))), h.your.holomem())),
        ),
        h.arts(
            "魔法の森のリスの女の子",
            "Y**",
            50,
            h.boost_if(h.has_cheer(h.GREEN), 50),
            h.boost_if(h.has_cheer(h.BLUE), 50),
            tokkou="blue",
        ),
    ),
    h.FLARE.holomem("hBP03-079", "Y", "1st", 240, buzz=True).has(
        h.bloom_effect("今日はステキな日", h.send_from_cheer_deck(h.this, h.YELLOW)),
        h.arts("サンライズエール", "Y*", 50, h.boost_if(h.has_cheer(count=3), 30)),
    ),
    h.KANADE.holomem("hBP03-080", "Y", "debut", 130, unlimited=True).has(
        h.arts("ドレミファソラシド～！", "*", 20),
        h.arts("音楽家の卵！ 音乃瀬～奏で～～～す！", "***", 50),
    ),
    h.KANADE.holomem("hBP03-081", "Y", "1st", 180, baton=2).has(h.arts("明日は月曜日～っ♪", "*", 30)),
    h.KANADE.holomem("hBP03-082", "Y", "1st", 160).has(
        h.bloom_effect("ここが私のステージだから！", h.may(h.move_cheer(h.this, up_to=2))),
        h.arts("ぷにぷにじゃないっ", "Y**", 60),
    ),
    h.KANADE.holomem("hBP03-083", "Y", "1st", 250, buzz=True).has(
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
    h.support("hBP03-089", "ファンミーティング", "Fan Meeting", "event", limited=True).has(h.search(h.FAN)),
    h.support("hBP03-090", "ホロライブ言えるかな？", "Can you do the Hololive?", "event").has(
        h.dig(4, h.any_number(h.seen(h.DEBUT))),
    ),
    h.support("hBP03-091", "ホロライブインドネシア1期生", "hololive ID 1st Gen", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#ID1期生"),
    ),
    h.support("hBP03-092", "ホロライブ0期生", "hololive 0th Generation", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#0期生"),
    ),
    h.support("hBP03-093", "ホロライブ4期生", "hololive 4th Gen", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#4期生"),
    ),
    h.support("hBP03-094", "FPS配信", "FPS stream", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#シューター"),
    ),
    h.support("hBP03-095", "ホロキャップ", "holocap", "tool").has(
        h.granted(h.level("debut", "spot"), h.hp_plus(30), h.safe_from_opponent(damage="special")),
    ),
    h.support("hBP03-096", "ライフル", "Rifle", "tool").has(
        h.arts_plus(10),
        h.granted((h.FIRST_OR_HIGHER, "#シューター"), h.special_damage_bonus(10, h.their.holomem())),
    ),
    h.support("hBP03-097", "リコーダー", "Recorder", "tool").has(
        h.arts_plus(10),
        h.granted((h.FIRST_OR_HIGHER, "音乃瀬奏"), h.when(h.downs(), h.Draw())),
    ),
    h.support("hBP03-098", "金時", "Kintoki", "mascot").has(
        h.hp_plus(20),
        h.granted("さくらみこ", h.when(h.collabs(), h.Draw())),
    ),
    h.support("hBP03-099", "マグチ", "Maguchi", "mascot").has(
        h.arts_plus(10),
        h.granted("さくらみこ", h.when(h.collabs(), h.arts_this_turn(h.your.center("さくらみこ"), 10))),
    ),
    h.support("hBP03-100", "ペロ", "Pero", "mascot").has(
        h.hp_plus(20),
        h.granted(
            h.named("フワワ・アビスガード", "モココ・アビスガード"), h.Status(h.this, "colorless_cost")
        ),
    ),
    h.support("hBP03-101", "ビビ", "Bibi", "mascot").has(
        h.hp_plus(20),
        h.granted("常闇トワ", h.special_damage_bonus(10, h.their.holomem())),
    ),
    h.support("hBP03-102", "フトイヌ", "Futoinu", "mascot").has(
        h.arts_plus(10),
        h.granted("戌神ころね", h.when(h.collabs(), h.may(h.send_from_archive(h.this, h.YELLOW)))),
    ),
    h.support("hBP03-103", "ホソイヌ", "Hosoinu", "mascot").has(
        h.arts_plus(10),
        h.granted(
            "戌神ころね", h.when(h.is_downed(), h.may_pay(h.archive_holo_power(), h.to_hand(h.this_card)))
        ),
    ),
    h.support("hBP03-104", "Riscot", "Riscot", "mascot").has(
        h.arts_plus(10),
        h.granted("アユンダ・リス", h.when(h.collabs(), h.may(h.move_cheer(h.this)))),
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
            h.downed_in_their_turn(),
            h.may(h.send_from_archive(h.your.holomem("フワワ・アビスガード"), h.BLUE)),
        ),
        h.only_on("フワワ・アビスガード", "モココ・アビスガード"),
    ),
    h.support("hBP03-110", "ろぼさー", "Roboser", "fan").has(
        h.CountsAsCheer("purple"),
        h.arts_plus(-10),
        h.only_on("ロボ子さん"),
    ),
    h.support("hBP03-111", "ころねすきー", "Koronesuki", "fan").has(
        h.BatonCost(h.this, -1),
        h.only_on("戌神ころね"),
    ),
    h.support("hBP03-112", "わためいと", "Watamates", "fan").has(
        h.when(
            h.downed_in_their_turn(),
            h.may(h.pass_cheer(h.your.holomem(h.OTHER, "角巻わため"), h.YELLOW, up_to=2)),
        ),
        h.only_on("角巻わため"),
    ),
    h.support("hBP03-113", "Risuners", "Risuners", "fan").has(
        h.when(h.Event("attach", h.this, cards=(h.CHEER,)), h.arts_this_turn(h.this, 10), limit="turn"),
        h.only_on("アユンダ・リス"),
    ),
)
