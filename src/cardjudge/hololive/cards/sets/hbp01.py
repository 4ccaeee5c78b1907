"""Booster pack hBP01."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.KANATA.oshi("hBP01-001", "W", 5).has(
        h.skill("ぎゅっぎゅっ", 3, h.SetHp(h.their.center(), 50)),
        h.sp_skill(
            "握りつぶしちゃうぞ",
            2,
            h.Choose(h.your.one()),
            h.arts_this_turn(h.chosen, 50),
            h.if_(h.is_(h.chosen, h.WHITE), h.arts_this_turn(h.chosen, 50)),
        ),
    ),
    h.MUMEI.oshi("hBP01-002", "W", 5).has(
        h.skill(
            "文明の守護者",
            2,
            h.replacing(h.hit_in_their_turn(h.your.holomem("#Promise")), h.ChangeDamage(-50)),
        ),
        h.sp_skill("アメイジング・ドローイング", 2, h.search(h.EVENT)),
    ),
    h.AKI.oshi("hBP01-003", "G", 5).has(
        h.skill("サバイバルパワー", 2, h.attach_from_deck(h.your.holomem(h.GREEN), "石の斧")),
        h.sp_skill("大地の唄", 2, h.Heal(h.your.center(h.GREEN))),
    ),
    h.PEKORA.oshi("hBP01-004", "G", 6).has(
        h.skill(
            "野兎たち～",
            2,
            h.when(
                h.downed_in_their_turn(h.your.holomem()),
                h.Attach(h.cheer_on(h.subject, h.GREEN), h.your.holomem(h.other_than(h.subject)), "spread"),
            ),
        ),
        h.sp_skill("幸運兎", 3, h.Lasting(h.replacing(h.Event("roll", side="you"), h.SetDice(6)))),
    ),
    h.LUI.oshi("hBP01-005", "R", 5).has(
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
    h.KIARA.oshi("hBP01-006", "R", 5).has(
        h.skill("フェニックステール", 2, h.recover(h.HOLOMEM)),
        h.sp_skill(
            "Rise from the ashes",
            2,
            h.when(
                h.downed_in_their_turn(h.your.holomem(h.RED)),
                h.SaveLife(),
                h.to_hand(h.whole_stack(h.subject)),
            ),
        ),
    ),
    h.SUISEI.oshi("hBP01-007", "B", 5).has(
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
                h.Damage(h.their.one_back(), h.Fact("damage")),
            ),
        ),
    ),
    h.KOBO.oshi("hBP01-008", "B", 6).has(
        h.skill(
            "レイン・シャーマニズム",
            1,
            h.when(
                h.Event("archive", by=(h.your.holomem(h.BLUE),), cards=(h.CHEER,)),
                h.Damage(h.their.one(), 20),
            ),
        ),
        h.sp_skill(
            "雨乞い", 3, h.Attach(h.pick(h.your.archive(h.CHEER), up_to=5), h.your.holomem("#ID"), "spread")
        ),
    ),
    h.KANATA.holomem("hBP01-009", "W", "debut", 90, unlimited=True).has(
        h.arts("こんかなた～", "W", 40, h.MustTarget(h.this, h.their.center())),
    ),
    h.KANATA.holomem("hBP01-010", "W", "debut", 60).has(
        h.collab_effect(
            "お出かけ天使",
            h.arts_this_turn(h.your.center(), 10),
            h.if_(h.center_is("#4期生"), h.arts_this_turn(h.your.center(), 20)),
        ),
        h.arts("行ってきまーす", "*", 20),
    ),
    h.KANATA.holomem("hBP01-011", "W", "1st", 150, baton=0).has(h.arts("塩対応かなたそ", "W", 20)),
    h.KANATA.holomem("hBP01-012", "W", "1st", 120).has(
        h.bloom_effect(
            "アイドルかなたそを",
            h.may_roll(h.if_(h.at_most(3, h.pips), h.attach_from_deck(h.your.holomem(), h.MASCOT))),
        ),
        h.arts("い～っぱい応援して！", "*", 40),
    ),
    h.KANATA.holomem("hBP01-013", "W", "1st", 100).has(
        h.bloom_effect("天使のお仕事", h.Damage(h.their.center(), 30, no_life=True)),
        h.arts("エンジェルステージ", "W*", 50),
    ),
    h.KANATA.holomem("hBP01-014", "W", "2nd", 200).has(
        h.collab_effect("堕ちた天使", h.Damage(h.their.center(), 50)),
        h.arts(
            "♰漆黒の翼♰",
            "WWW",
            100,
            h.when(h.downs(), h.if_(h.at_least(50, h.Fact("excess")), h.LoseLife())),
            tokkou="red",
        ),
    ),
    h.MUMEI.holomem("hBP01-015", "W", "debut", 90, unlimited=True).has(
        h.arts("Oh,Hi", "W", 10, h.boost_if(h.played(), 20)),
    ),
    h.MUMEI.holomem("hBP01-016", "W", "debut", 60).has(
        h.collab_effect("白いキャンバス", h.if_(h.center_is("#Promise"), h.Draw())),
        h.arts("リラックスタイム", "*", 10),
    ),
    h.MUMEI.holomem("hBP01-017", "W", "1st", 130).has(
        h.arts("一緒にお出かけ", "W", 20),
        h.arts("コーヒーブレイク", "W*", 60),
    ),
    h.MUMEI.holomem("hBP01-018", "W", "1st", 120).has(
        h.arts(
            "思い出の欠片",
            "W",
            20,
            h.may_pay(
                h.Look(h.your.top("deck"), reveal=True),
                h.boost_if(h.is_(h.seen(), "#Promise"), 20),
                h.to_hand(h.seen()),
            ),
        ),
    ),
    h.MUMEI.holomem("hBP01-019", "W", "1st", 100).has(
        h.bloom_effect(
            "みんなと歌って踊りたい！",
            h.if_(h.from_debut, h.search("#Promise", h.NOT_BUZZ, h.level("debut", "1st"))),
        ),
        h.arts("いつも応援してくれてありがとう！", "*", 30),
    ),
    h.MUMEI.holomem("hBP01-020", "W", "2nd", 190).has(
        h.collab_effect("あの日の約束", h.search(h.HOLOMEM, "#Promise")),
        h.arts(
            "みんな一緒に",
            "W**",
            70,
            h.arts_this_turn(h.your.front(), h.per(10, h.your.back())),
            tokkou="purple",
        ),
    ),
    h.SORA.holomem("hBP01-021", "W", "debut", 100, unlimited=True).has(h.arts("みんな～こんそめ～", "W", 30)),
    h.SORA.holomem("hBP01-022", "W", "1st", 110).has(
        h.bloom_effect("楽しむ準備はできてる！？", h.Draw()),
        h.arts("最高の一日にしようね♪", "*", 40),
    ),
    h.SORA.holomem("hBP01-023", "W", "2nd", 210).has(
        h.collab_effect("私たちは前に向かって…！", h.Draw(2)),
        h.arts(
            "止まらねえぞ", "WW*", 80, h.may_roll(h.if_(h.odd, h.ArtsAgain(same_target=True))), tokkou="red"
        ),
    ),
    h.ZETA.holomem("hBP01-024", "W", "debut", 100, unlimited=True).has(h.arts("ミッションスタート", "*", 30)),
    h.ZETA.holomem("hBP01-025", "W", "1st", 160).has(
        h.arts("温泉は飲まないでね！", "W", 40),
        h.arts("温泉でくつろぐ一日を", "W*", 60),
    ),
    h.ZETA.holomem("hBP01-026", "W", "1st", 110).has(
        h.bloom_effect(
            "新たな運命", h.if_(h.from_debut, h.search("#ID3期生", h.NOT_BUZZ, h.level("debut", "1st")))
        ),
        h.arts("ステージみんな「私のもの」", "*", 30),
    ),
    h.ZETA.holomem("hBP01-027", "W", "1st", 200, buzz=True).has(
        h.gift(
            "V.7",
            h.replacing(
                h.Event("damage", h.your.holomem(), by_side="opponent"),
                h.if_(h.odd, h.PreventDamage()),
                cost=h.Roll(),
                limit="turn",
            ),
            at="collab",
        ),
        h.arts("アクセスコード:ID", "W**", 70, h.boost_if(h.center_is("#ID"), 50)),
    ),
    h.IRYS.holomem("hBP01-028", "W", "debut", 100, unlimited=True).has(h.arts("ハイRyS！", "*", 30)),
    h.IRYS.holomem("hBP01-029", "W", "1st", 160).has(h.arts("清楚なネフィリムです！", "W*", 50)),
    h.IRYS.holomem("hBP01-030", "W", "1st", 110).has(
        h.bloom_effect("ステージを希望で包もう！", h.arts_this_turn(h.your.front("#Promise"), 30)),
        h.arts("一生懸命歌うから見ててね！", "*", 40),
    ),
    h.IRYS.holomem("hBP01-031", "W", "2nd", 200).has(
        h.collab_effect("希望の庭園", h.take_from_holo_power(), h.gain_holo_power()),
        h.arts("約束の力", "W**", 50, h.boost_per(20, h.your.holomem("#Promise")), tokkou="red"),
    ),
    h.AKI.holomem("hBP01-032", "G", "debut", 100, unlimited=True).has(h.arts("アロ～ナ！", "*", 30)),
    h.AKI.holomem("hBP01-033", "G", "debut", 50).has(
        h.collab_effect("ヒーリングランウェイ", h.may_roll(h.if_(h.odd, h.Heal(h.your.one(h.GREEN), 20)))),
        h.arts("アフターパーティー", "G", 20),
    ),
    h.AKI.holomem("hBP01-034", "G", "1st", 160).has(
        h.arts("あらあら", "G", 30),
        h.arts("むぎゅむぎゅ雑談", "G*", 50),
    ),
    h.AKI.holomem("hBP01-035", "G", "1st", 120).has(
        h.bloom_effect("ブレーメンの音楽祭", h.may(h.attach_from_archive(h.your.holomem(), h.TOOL))),
        h.arts("アキロゼ幻想曲", "G", 40, h.if_(h.has_attached(h.TOOL), h.send_top_cheer(h.your.holomem()))),
    ),
    h.AKI.holomem("hBP01-036", "G", "1st", 100).has(
        h.collab_effect("ロゼ隊のみんな応援しててね！", h.Heal(h.your.one(), 20)),
        h.arts("今日もがんばローゼ！", "*", 30),
    ),
    h.AKI.holomem("hBP01-037", "G", "2nd", 190).has(
        h.bloom_effect(
            "ゴシックドール",
            h.send_top_cheer(h.your.holomem()),
            h.if_(h.has_attached(h.TOOL), h.Heal(h.this, 40)),
        ),
        h.arts("秘密の合鍵", "GGG", 70, h.boost_if(h.has_attached(h.TOOL), 50), tokkou="white"),
    ),
    h.PEKORA.holomem("hBP01-038", "G", "debut", 90, unlimited=True).has(
        h.arts("こんぺこー！", "G", 20, h.may_roll(h.boost_if(h.even, 20))),
    ),
    h.PEKORA.holomem("hBP01-039", "G", "debut", 60).has(
        h.collab_effect(
            "ギャラクシーアイドル",
            h.if_oshi("兎田ぺこら", h.may_roll(h.if_(h.even, h.send_top_cheer(h.your.holomem())))),
        ),
        h.arts("無重力ジャンプ！", "*", 30),
    ),
    h.PEKORA.holomem("hBP01-040", "G", "1st", 150).has(h.arts("おつぺこでした", "G*", 60)),
    h.PEKORA.holomem("hBP01-041", "G", "1st", 90).has(
        h.bloom_effect("成長した兎田ぺこらを", h.send_top_cheer(h.your.front())),
        h.arts("見逃しちゃだめぺこだよ！", "*", 30),
    ),
    h.PEKORA.holomem("hBP01-042", "G", "1st", 120).has(
        h.arts("白い砂浜と兎少女", "G", 40),
        h.arts("きｔらあああ", "GG", 50, h.may_roll(h.boost_per(10, h.pips))),
    ),
    h.PEKORA.holomem("hBP01-043", "G", "2nd", 200).has(
        h.bloom_effect("プリンセスドレス", h.Heal(h.this, 50)),
        h.arts("全人類兎化計画", "GGG*", 60, h.may_roll(h.boost_per(10, h.pips), count=3), tokkou="blue"),
    ),
    h.AZKI.holomem("hBP01-044", "G", "debut", 100, unlimited=True).has(h.arts("こんあずき～", "*", 20)),
    h.AZKI.holomem("hBP01-045", "G", "debut", 50).has(
        h.gift(
            "Overwrite",
            h.while_(h.at_most(3, h.your.life), h.MayBloom(h.this, (h.SECOND, h.named("AZKi")), "level")),
        ),
        h.arts("海辺の街できみと", "G", 20),
    ),
    h.AZKI.holomem("hBP01-046", "G", "1st", 100).has(
        h.bloom_effect(
            "開拓者のみんながいたから",
            h.may(h.Attach(h.pick(h.your.cheer(), up_to=3), h.your.holomem(), "spread")),
        ),
        h.arts("こんな素敵な世界に来れました！", "*", 30),
    ),
    h.AZKI.holomem("hBP01-047", "G", "2nd", 220).has(
        h.bloom_effect(
            "いのちの軌跡",
            h.Heal(h.this, 40),
            h.may_roll(h.if_(h.odd, h.may(h.send_from_archive(h.this, h.GREEN, up_to=3)))),
        ),
        h.arts("新たな地図", "GGG*", 120, tokkou="white"),
    ),
    h.IROHA.holomem("hBP01-048", "G", "debut", 120, unlimited=True).has(
        h.arts("皆殿、風真いろはでござる～", "*", 20),
    ),
    h.IROHA.holomem("hBP01-049", "G", "1st", 180).has(
        h.arts("とれたてナス", "G", 30),
        h.arts("おひとついかがでござるか？", "G*", 50),
    ),
    h.IROHA.holomem("hBP01-050", "G", "1st", 140).has(
        h.gift("用心棒", h.draws_their_arts, at="collab"),
        h.arts(
            "元気を全力でお届けします！",
            "G*",
            20,
            h.send_top_cheer(h.your.holomem(h.not_named("風真いろは"), "#秘密結社holoX")),
        ),
    ),
    h.IROHA.holomem("hBP01-051", "G", "1st", 250, buzz=True).has(
        h.arts(
            "エールを束ねて",
            "G*",
            50,
            h.boost_if(h.in_position("collab"), h.per(20, h.cheer_on(h.this), at_most=5)),
        ),
        h.arts("風華の輝き", "G**", 70),
    ),
    h.IOFI.holomem("hBP01-052", "G", "debut", 70, unlimited=True).has(
        h.arts("スラマッパギ！", "*", 10, h.may(h.move_cheer(h.your.holomem("#ID")))),
    ),
    h.IOFI.holomem("hBP01-053", "G", "1st", 170).has(h.arts("あなたの愛しの宇宙人", "**", 50)),
    h.IOFI.holomem("hBP01-054", "G", "1st", 120).has(
        h.bloom_effect(
            "緑の光が広がる海",
            h.send_top_cheer(h.your.holomem(h.not_named("アイラニ・イオフィフティーン"), "#ID")),
        ),
        h.arts("楽しみにしてるよ！", "*", 30),
    ),
    h.IOFI.holomem("hBP01-055", "G", "2nd", 180, baton=1).has(
        h.collab_effect("AREA 15", h.may(h.send_each_from_archive(h.pick(h.your.holomem("#ID"), up_to=3)))),
        h.arts(
            "リレーションスカイ",
            "G**",
            100,
            h.boost_if(h.you_have(h.not_named("アイラニ・イオフィフティーン"), "#ID"), 50),
            tokkou="blue",
        ),
    ),
    h.LUI.holomem("hBP01-056", "R", "debut", 100, unlimited=True).has(h.arts("皆さん、待っ鷹ね？", "*", 30)),
    h.LUI.holomem("hBP01-057", "R", "debut", 60).has(
        h.collab_effect("アポイント", h.Damage(h.their.collab(), 10)),
        h.arts("漆黒の翼で誘おう", "R", 20, h.Damage(h.their.collab(), 10)),
    ),
    h.LUI.holomem("hBP01-058", "R", "1st", 170).has(
        h.arts("こんルイルイ", "R", 30),
        h.arts("おつルイルイ", "R*", 50),
    ),
    h.LUI.holomem("hBP01-059", "R", "1st", 130).has(
        h.arts("パーティーへようこそ", "R", 30),
        h.arts("Lui’s Party", "RR", 50, h.may_pay(h.discard(), h.search(h.NOT_BUZZ, h.FIRST))),
    ),
    h.LUI.holomem("hBP01-060", "R", "1st", 100).has(
        h.bloom_effect("本当にみんなのおかげ！！", h.if_(h.from_debut, h.may_pay(h.discard(), h.Draw(2)))),
        h.arts("しっかりついてきてよね！", "*", 40),
    ),
    h.LUI.holomem("hBP01-061", "R", "2nd", 190).has(
        h.bloom_effect("組織の司令塔", h.may(h.recover(h.HOLOMEM, "#秘密結社holoX", up_to=2))),
        h.arts(
            "ホークレイヴ",
            "RR*",
            60,
            h.may_pay(h.discard(up_to=5), h.Damage(h.their.one_front(), h.per(20, h.moved()))),
            tokkou="yellow",
        ),
    ),
    h.KIARA.holomem("hBP01-062", "R", "debut", 90, unlimited=True).has(
        h.arts("キッケリキー！", "*", 20, h.may_pay(h.discard(), h.Boost(20))),
    ),
    h.KIARA.holomem("hBP01-063", "R", "debut", 60).has(
        h.collab_effect(
            "きわわの魔法", h.if_(h.center_is("#トリ"), h.may_pay(h.discard(), h.search(h.MASCOT)))
        ),
        h.arts("もふもふタイム", "R", 20),
    ),
    h.KIARA.holomem("hBP01-064", "R", "1st", 130, baton=0).has(h.arts("auf Wiedersehen!", "R", 20)),
    h.KIARA.holomem("hBP01-065", "R", "1st", 110).has(
        h.bloom_effect("Let's do this!!!!", h.dig_and_archive(3, h.pick(h.seen(h.HOLOMEM)))),
        h.arts("盛り上げたいとおもいます！", "*", 40),
    ),
    h.KIARA.holomem("hBP01-066", "R", "1st", 120).has(
        h.arts("不死鳥の剣姫", "R", 50),
        h.arts(
            "跪きなさい。",
            "RR",
            40,
            h.may_pay(h.archive(h.pick(h.under(h.this))), h.Damage(h.their.collab(), 40)),
        ),
    ),
    h.KIARA.holomem("hBP01-067", "R", "2nd", 200).has(
        h.arts("焔色の導き", "RR", 70, tokkou="green"),
        h.arts(
            "マジェスティック・フェニックス",
            "RRR",
            80,
            h.boost_per(10, h.your.archive(h.HOLOMEM)),
            h.to_deck(h.pick(h.your.archive(h.HOLOMEM), 6), "shuffled"),
            tokkou="green",
        ),
    ),
    h.POLKA.holomem("hBP01-068", "R", "debut", 70, baton=0, unlimited=True).has(
        h.arts("ポルカおるよ！", "*", 20),
    ),
    h.POLKA.holomem("hBP01-069", "R", "1st", 180, baton=0).has(
        h.arts("おはぽる", "R", 20),
        h.arts("おそぽる", "R*", 40),
    ),
    h.POLKA.holomem("hBP01-070", "R", "1st", 110).has(
        h.bloom_effect("宴の始まりだ！", h.search(h.FAN)),
        h.arts("共依存", "R*", 70, h.OnlyIf(h.has_attached("座員"))),
    ),
    h.POLKA.holomem("hBP01-071", "R", "1st", 240, baton=1, buzz=True).has(
        h.bloom_effect("ポルカイリュージョン", h.may(h.recover("座員"))),
        h.arts("ポルカサーカス", "R*", 50, h.boost_per(20, h.your.attached(h.FAN))),
    ),
    h.BAELZ.holomem("hBP01-072", "R", "debut", 80, unlimited=True).has(
        h.arts(
            "WAZZUP!!",
            "*",
            20,
            h.if_(h.has_cheer(h.RED), h.may_roll(h.if_(h.odd, h.Damage(h.their.collab(), 20)))),
        ),
    ),
    h.BAELZ.holomem("hBP01-073", "R", "1st", 140).has(h.arts("WITNESS ME!!", "R*", 60)),
    h.BAELZ.holomem("hBP01-074", "R", "1st", 90).has(
        h.bloom_effect(
            "ネズミアイドルがいよいよ登場！",
            h.if_(
                h.from_debut,
                h.may_pay(
                    h.recover(h.level("debut", "1st")),
                    h.if_(h.is_(h.moved(), "#EN"), h.Damage(h.their.collab(), 20)),
                ),
            ),
        ),
        h.arts("楽しい時間の始まりだ！", "*", 30),
    ),
    h.BAELZ.holomem("hBP01-075", "R", "2nd", 180).has(
        h.collab_effect(
            "カオスシャッフル", h.both_do(h.to_deck(h.your.hand(), "bottom"), h.Draw(h.Count(h.moved())))
        ),
        h.arts("Disorder", "R*", 100, tokkou="green"),
    ),
    h.SUISEI.holomem("hBP01-076", "B", "debut", 90, unlimited=True).has(
        h.arts("スターの原石", "*", 20, h.Damage(h.their.one_back(), 10, no_life=True)),
    ),
    h.SUISEI.holomem("hBP01-077", "B", "debut", 70).has(
        h.collab_effect(
            "煌きのワードローブ", h.if_oshi("星街すいせい", h.may_pay(h.archive_cheer(h.BLUE), h.Draw(2)))
        ),
        h.arts("新しい衣装", "B", 30),
    ),
    h.SUISEI.holomem("hBP01-078", "B", "1st", 150).has(
        h.arts("ストリートスナップ", "B", 30),
        h.arts("木漏れ日のひと時", "B*", 50),
    ),
    h.SUISEI.holomem("hBP01-079", "B", "1st", 120).has(
        h.bloom_effect("あっと驚かせるから見逃さないでね！", h.Damage(h.their.one_back(), 20, no_life=True)),
        h.arts("すいちゃんはーー今日もかわいいーー！！", "**", 50),
    ),
    h.SUISEI.holomem("hBP01-080", "B", "1st", 110).has(
        h.collab_effect(
            "雪山の記憶",
            h.may_roll(h.if_(h.odd, h.Down(h.their.one_back(h.Has("damage", ">=", 40)), no_life=True))),
        ),
        h.arts("戦うメイドさん", "BB", 70),
    ),
    h.SUISEI.holomem("hBP01-081", "B", "2nd", 210).has(
        h.collab_effect("空を駆ける光", h.send_top_cheer(h.your.holomem(h.BLUE))),
        h.arts(
            "輝く彗星",
            "BBB*",
            60,
            h.may_pay(
                h.archive_cheer(h.BLUE, count=2), h.boost_per(60, h.under(h.this)), h.Reach(h.their.back())
            ),
            tokkou="red",
        ),
    ),
    h.KOBO.holomem("hBP01-082", "B", "debut", 100, unlimited=True).has(h.arts("ぼこぼこぼこぼ", "B", 30)),
    h.KOBO.holomem("hBP01-083", "B", "debut", 70).has(
        h.collab_effect(
            "こぼを海に連れて！",
            h.if_(
                h.center_is("#ID"),
                h.may_roll(h.if_(h.at_least(3, h.pips), h.send_top_cheer(h.your.holomem()))),
            ),
        ),
        h.arts("波だ～！\u3000泳げ～！", "*", 10),
    ),
    h.KOBO.holomem("hBP01-084", "B", "1st", 180).has(h.arts("猫になる～", "B*", 50)),
    h.KOBO.holomem("hBP01-085", "B", "1st", 120).has(
        h.arts("perayaan", "B", 40),
        h.arts("レインドロップス", "B*", 50, h.Damage(h.pick(h.their.back(), 3), 10, no_life=True)),
    ),
    h.KOBO.holomem("hBP01-086", "B", "1st", 110).has(
        h.bloom_effect(
            "バーチャルマーケティング",
            h.may_pay(
                h.archive(h.pick(h.cheer_on(h.your.holomem("#ID")))),
                h.Damage(h.their.back(), 10, no_life=True),
            ),
        ),
        h.arts("OnAeru", "*", 40),
    ),
    h.KOBO.holomem("hBP01-087", "B", "2nd", 200).has(
        h.arts(
            "雨のマントラ",
            "B*",
            40,
            h.may_pay(h.archive_cheer(), h.Damage(h.their.back(), 20, no_life=True)),
            tokkou="purple",
        ),
        h.arts(
            "波のマントラ",
            "BB*",
            40,
            h.may_pay(h.archive_cheer(count=2), h.Damage(h.their.center(), h.damage_on(h.their.back()))),
            tokkou="purple",
        ),
    ),
    h.MOONA.holomem("hBP01-088", "B", "debut", 90, unlimited=True).has(
        h.arts(
            "ムーン\u3000ムーン\u3000ムーナだよ！",
            "B",
            10,
            h.may_roll(h.if_(h.even, h.Damage(h.their.one_back(), 20, no_life=True))),
        ),
    ),
    h.MOONA.holomem("hBP01-089", "B", "1st", 140).has(h.arts("おつムーナ", "B*", 60)),
    h.MOONA.holomem("hBP01-090", "B", "1st", 110).has(
        h.bloom_effect("ラピスラズリ", h.send_from_cheer_deck(h.your.holomem(), h.color("green", "blue"))),
        h.arts("楽しみにしてて！！", "*", 20),
    ),
    h.MOONA.holomem("hBP01-091", "B", "1st", 240, buzz=True).has(
        h.arts("月は夜に。", "**", 50),
        h.arts(
            "ムーンナイトディーバ",
            "B**",
            80,
            h.may_pay(h.archive_cheer(h.color("green", "blue")), h.Damage(h.their.one_back(), 30)),
        ),
    ),
    h.KRONII.holomem("hBP01-092", "B", "debut", 70, unlimited=True).has(
        h.arts("クロにちは～", "B", 10, h.may(h.pass_cheer(h.your.holomem(h.OTHER, "#Promise")))),
    ),
    h.KRONII.holomem("hBP01-093", "B", "1st", 160).has(
        h.arts("クロやすみ～", "*", 40),
        h.arts("お休みクロタイム", "B*", 60),
    ),
    h.KRONII.holomem("hBP01-094", "B", "1st", 120).has(
        h.bloom_effect(
            "クロにちは！",
            h.send_from_cheer_deck(h.your.holomem("#Promise"), h.same_color(h.your.holomem("#Promise"))),
        ),
        h.arts("忘れられないfesにしよう！", "*", 40),
    ),
    h.KRONII.holomem("hBP01-095", "B", "2nd", 200).has(
        h.collab_effect("巻き戻し", h.RevertToDebut(h.their.one_back())),
        h.arts(
            "早送り",
            "B**",
            60,
            h.may(h.Bloom(h.your.back(h.DEBUT, h.Is("placed_this_turn")), h.your.hand(h.FIRST), "new")),
            tokkou="red",
        ),
    ),
    h.PEKORA.holomem("hBP01-096", "", "spot", 80).has(
        h.collab_effect("それは「冒険」", h.may_roll(h.if_(h.even, h.search(h.BUZZ)))),
        h.arts("ぺこら～扉の向こう側へ～", "*", 10),
    ),
    h.FLARE.holomem("hBP01-097", "", "spot", 80).has(
        h.collab_effect("それは「愛と絆の物語」", h.swap_your_center),
        h.arts("フレア～扉の向こう側へ～", "*", 20),
    ),
    h.NOEL.holomem("hBP01-098", "", "spot", 90).has(
        h.collab_effect("それは「俺」", h.may(h.send_from_archive(h.your.holomem()))),
        h.arts("ノエル～扉の向こう側へ～", "**", 20),
    ),
    h.MARINE.holomem("hBP01-099", "", "spot", 70).has(
        h.collab_effect("それは「エジンバラ城」", h.may_roll(h.if_(h.odd, h.swap_their_center))),
        h.arts("マリン～扉の向こう側へ～", "*", 10),
    ),
    h.CALLIOPE.holomem("hBP01-100", "", "spot", 70).has(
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
        *h.look_at_four(h.HOLOMEM, "#歌"),
    ),
    h.support("hBP01-103", "ゲーミングパソコン", "Gaming PC", "item", limited=True).has(
        h.play_cost(h.archive_holo_power()),
        h.search(h.same_color(h.your.oshi()), h.NOT_BUZZ, h.level("debut", "1st")),
    ),
    h.support("hBP01-104", "ふつうのパソコン", "Normal PC", "item").has(h.search_to_stage(h.DEBUT)),
    h.support("hBP01-105", "ペンライト", "Penlight", "item", limited=True).has(
        h.play_cost(h.archive_holo_power()),
        h.send_from_cheer_deck(h.your.holomem(), h.same_color(h.your.holomem())),
    ),
    h.support("hBP01-106", "あとは任せた！", "I leave the rest to you!", "event").has(h.swap_your_center),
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
        *h.look_at_four(h.HOLOMEM, "#ID3期生"),
    ),
    h.support("hBP01-112", "わくわくいたずらタイム", "Exciting Prank Time", "event").has(
        h.Roll(),
        h.if_(h.at_least(4, h.pips), h.Damage(h.their.one_back(), 20, no_life=True)),
    ),
    h.support("hBP01-113", "Promise", "Promise", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#Promise"),
    ),
    h.support("hBP01-114", "石の斧", "Stone Axe", "tool").has(
        h.arts_plus(20),
        h.when(h.uses_arts(), h.Damage(h.this, 10)),
        h.granted(
            (h.FIRST_OR_HIGHER, "アキ・ローゼンタール"),
            h.when(h.Event("heal", h.this, by_side="you"), h.Draw(), limit="turn"),
        ),
    ),
    h.support("hBP01-115", "星街すいせいのマイク", "Hoshimachi Suisei's Microphone", "tool").has(
        h.arts_plus(10),
        h.granted((h.FIRST_OR_HIGHER, "星街すいせい"), h.when(h.downs(), h.send_top_cheer(h.this))),
    ),
    h.support("hBP01-116", "うぱお", "Upao", "mascot").has(
        h.arts_plus(10),
        h.granted(
            "天音かなた",
            h.when(h.Event("damage", h.this, turn="opponent"), h.Damage(h.their.center(), 20), limit="turn"),
        ),
    ),
    h.support("hBP01-117", "フレンド", "Friend", "mascot").has(
        h.arts_plus(10),
        h.granted(
            "七詩ムメイ",
            h.replacing(
                h.Event("damage", h.this, turn="opponent"), h.ChangeDamage(-30), cost=h.archive(h.this_card)
            ),
        ),
    ),
    h.support("hBP01-118", "あん肝", "Ankimo", "mascot").has(
        h.hp_plus(10),
        h.granted("ときのそら", h.CountsAsCheer("white")),
    ),
    h.support("hBP01-119", "ジョブズ", "Jobs", "mascot").has(
        h.hp_plus(10),
        h.granted("アキ・ローゼンタール", h.when(h.uses_arts(), h.Heal(h.your.one(), 10))),
    ),
    h.support("hBP01-120", "がんも", "Ganmo", "mascot").has(
        h.arts_plus(10),
        h.granted("鷹嶺ルイ", h.when(h.Event("arts", h.this, at=("center",)), h.Draw())),
    ),
    h.support("hBP01-121", "Kotori", "Kotori", "mascot").has(
        h.only_in(h.FRONT, h.damage_taken(-10)),
        h.granted("小鳥遊キアラ", h.when(h.Event("level_up", h.this), h.Draw())),
    ),
    h.support("hBP01-122", "ロゼ隊", "Rose Knights", "fan").has(
        h.when(h.downed_in_their_turn(), h.send_top_cheer(h.your.holomem("アキ・ローゼンタール"))),
        h.only_on("アキ・ローゼンタール"),
    ),
    h.support("hBP01-123", "野うさぎ同盟", "Wild Rabbit Alliance", "fan").has(
        h.replacing(h.Event("roll", by=(h.this,)), h.Reroll(), cost=h.archive(h.this_card)),
        h.only_on("兎田ぺこら"),
    ),
    h.support("hBP01-124", "開拓者", "Pioneers", "fan").has(
        h.when(h.downed_in_their_turn(), h.pass_cheer(h.your.holomem(h.OTHER))),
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
