"""Booster pack hBP02."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.FUBUKI.oshi("hBP02-001", "W", 5).has(
        h.skill("マスコット創造", 2, h.search(h.MASCOT)),
        h.sp_skill(
            "フブキングダム",
            2,
            h.when(
                h.downs(h.your.holomem(h.WHITE)),
                h.may_roll(h.if_(h.odd, h.LoseLife()), count=h.per(1, h.your.attached(h.MASCOT), every=2)),
            ),
        ),
    ),
    h.REINE.oshi("hBP02-002", "G", 5).has(
        h.skill(
            "HALU", 2, h.by_paying(h.archive_stage_cheer(h.GREEN), h.send_from_cheer_deck(h.your.holomem()))
        ),
        h.sp_skill(
            "極彩色の宴",
            2,
            h.ForEach(
                h.your.holomem("#ID2期生"),
                (h.arts_this_turn(h.chosen, h.per(20, h.colors_of(h.cheer_on(h.chosen)))),),
            ),
        ),
    ),
    h.MARINE.oshi("hBP02-003", "R", 5).has(
        h.skill("Ahoy!", 3, h.Bloom(h.your.holomem(h.BLOOMED, "#3期生"), h.your.hand(h.HOLOMEM), "once")),
        h.sp_skill(
            "出航～！", 2, h.Damage(h.their.one_front(), h.per(50, h.under(h.your.center("宝鐘マリン"))))
        ),
    ),
    h.CHLOE.oshi("hBP02-004", "B", 6).has(
        h.skill(
            "ぽえぽえぽえ～",
            1,
            h.usable_if(
                h.center_is("沙花叉クロヱ"),
                h.Look(h.your.top("deck", 3)),
                h.one_of(h.archive(h.seen()), h.to_deck(h.seen(), "top")),
            ),
        ),
        h.sp_skill(
            "人生リセットボタン",
            3,
            h.to_deck(h.all_cards(h.your.hand(), h.your.archive(h.HOLOMEM)), "shuffled"),
            h.Draw(h.Count(h.Those("moved", origin="hand"))),
        ),
    ),
    h.SHION.oshi("hBP02-005", "P", 5).has(
        h.skill(
            "ねえ゛え゛え゛え゛え゛え゛え゛",
            1,
            h.replacing(h.Event("roll", side="you", by=(h.your.holomem("紫咲シオン"),)), h.Reroll(one=True)),
        ),
        h.sp_skill(
            "シオンのすごい魔法",
            2,
            h.when(
                h.uses_arts(h.your.center(h.PURPLE)),
                h.Damage(h.their.center(), h.per(50, h.cheer_on(h.their.center()))),
            ),
        ),
    ),
    h.OLLIE.oshi("hBP02-006", "P", 5).has(
        h.skill("ゾンビ戦術", 2, h.Bloom(h.your.holomem("#ID2期生"), h.your.archive(h.HOLOMEM))),
        h.sp_skill(
            "蘇るオリー",
            2,
            h.Draw(4),
            h.discard(2),
            h.may(h.Bloom(h.your.holomem(), h.your.archive(h.HOLOMEM))),
        ),
    ),
    h.CALLIOPE.oshi("hBP02-007", "P", 5).has(
        h.skill("サンプリング", 2, h.by_paying(h.discard(2), h.recover(h.HOLOMEM, "#EN", count=2))),
        h.sp_skill(
            "死神ラップ",
            2,
            h.usable_if(
                h.center_is("森カリオペ"),
                h.Choose(h.your.one("森カリオペ")),
                h.Lasting(h.when(h.uses_arts(h.chosen), h.ArtsAgain(), limit="turn")),
            ),
        ),
    ),
    h.FUBUKI.holomem("hBP02-008", "W", "debut", 100, unlimited=True).has(
        h.arts("こんこんきーつね！", "*", 30),
    ),
    h.FUBUKI.holomem("hBP02-009", "W", "debut", 80).has(
        h.gift("おはこんきーつね！", h.ArtsBonus(h.your.holomem(h.holding(h.MASCOT)), 10), at="collab"),
        h.arts("おつこーんでしたー", "W", 20),
    ),
    h.FUBUKI.holomem("hBP02-010", "W", "1st", 150).has(
        h.arts("キンモクセイの花フブキ", "W", 40),
        h.arts("Thank You Friends♥", "W*", 60),
    ),
    h.FUBUKI.holomem("hBP02-011", "W", "1st", 120).has(
        h.bloom_effect("白上から目をそらしちゃ", h.search("#白上'sキャラクター")),
        h.arts("ダメですよっ！", "*", 40),
    ),
    h.FUBUKI.holomem("hBP02-012", "W", "1st", 100).has(
        h.bloom_effect(
            "ちょっと動かしますね", h.may(h.Attach(h.pick(h.your.attached(h.MASCOT)), h.your.holomem()))
        ),
        h.arts("力をかしてくださいね", "W*", 50, h.arts_this_turn(h.your.front(h.holding(h.MASCOT)), 20)),
    ),
    h.FUBUKI.holomem("hBP02-013", "W", "2nd", 180).has(
        h.gift("みんなと一緒！", h.AttachLimit(h.this, "mascot", 2)),
        h.arts(
            "マスコットたちの饗宴", "WW*", 80, h.boost_per(20, h.your.attached(h.MASCOT)), tokkou="purple"
        ),
    ),
    h.NOEL.holomem("hBP02-014", "W", "debut", 130, unlimited=True).has(h.arts("こんまっする～！", "*", 20)),
    h.NOEL.holomem("hBP02-015", "W", "1st", 180, baton=2).has(
        h.arts("おはまっする～！", "*", 30),
        h.arts("おつまっする～", "W*", 60),
    ),
    h.NOEL.holomem("hBP02-016", "W", "1st", 130).has(
        h.bloom_effect(
            "ノエちゃんの勇姿……", h.if_(h.from_debut, h.search("#3期生", h.level("debut", "1st", "spot")))
        ),
        h.arts("目に焼き付けるんだゾ♡", "**", 30),
    ),
    h.NOEL.holomem("hBP02-017", "W", "1st", 260, buzz=True).has(
        h.arts("ゆるふわ脳筋女騎士", "**", 50),
        h.arts(
            "3期生ぱわー",
            "W**",
            60,
            h.boost_if(h.in_position("collab"), h.per(20, h.your.holomem(h.OTHER, "#3期生"), at_most=4)),
        ),
    ),
    h.REINE.holomem("hBP02-018", "G", "debut", 100, unlimited=True).has(h.arts("ペルハティアン！", "*", 30)),
    h.REINE.holomem("hBP02-019", "G", "debut", 60).has(
        h.collab_effect("友達をHALUにさせる方法", h.may(h.send_from_archive(h.your.holomem()))),
        h.arts("Very Easy!", "*", 20),
    ),
    h.REINE.holomem("hBP02-020", "G", "1st", 160).has(h.arts("Royal Halu Sleepover", "G*", 50)),
    h.REINE.holomem("hBP02-021", "G", "1st", 120).has(
        h.bloom_effect(
            "心を込めて歌って、踊ります。", h.Heal(h.your.one(), h.per(10, h.colors_of(h.your.cheer())))
        ),
        h.arts("だから見ててね！大好き！", "*", 20, h.may(h.send_from_archive(h.your.holomem()))),
    ),
    h.REINE.holomem("hBP02-022", "G", "1st", 130).has(
        h.bloom_effect("What AreYou Waiting For?", h.search("Tatang")),
        h.arts("Spicy Night", "G*", 40, h.boost_if(h.at_least(2, h.colors_of(h.your.cheer())), 20)),
    ),
    h.REINE.holomem("hBP02-023", "G", "2nd", 190).has(
        h.bloom_effect("Kanjeng", h.send_from_cheer_deck(h.your.holomem())),
        h.arts("孔雀の舞", "G***", 100, h.boost_per(20, h.colors_of(h.your.cheer())), tokkou="white"),
    ),
    h.MIO.holomem("hBP02-024", "G", "debut", 90, baton=2, unlimited=True).has(
        h.arts("うちうち、うちだよ～大神ミオだよ～", "*", 10, h.may(h.move_cheer(h.your.holomem("#JP")))),
    ),
    h.MIO.holomem("hBP02-025", "G", "1st", 160).has(
        h.arts("おはみぉーん", "*", 30),
        h.arts("おつみぉーん", "G*", 50),
    ),
    h.MIO.holomem("hBP02-026", "G", "1st", 100).has(
        h.bloom_effect(
            "アイドルとして成長した姿",
            h.send_from_cheer_deck(h.your.holomem(), h.same_color(h.your.holomem("#ゲーマーズ"))),
        ),
        h.arts("今年も見守っててね！", "*", 20),
    ),
    h.MIO.holomem("hBP02-027", "G", "1st", 240, buzz=True).has(
        h.arts(
            "タロットの導き",
            "G*",
            60,
            h.may_pay(
                h.mill(),
                h.boost_if(h.is_(h.moved(), h.HOLOMEM), 20),
                h.boost_if(h.is_(h.moved(), h.SUPPORT), 50),
            ),
        ),
    ),
    h.MARINE.holomem("hBP02-028", "R", "debut", 100, unlimited=True).has(
        h.arts("宝鐘海賊団船長の宝鐘マリンですぅー！", "*", 30),
    ),
    h.MARINE.holomem("hBP02-029", "R", "debut", 70, tags="#JP #3期生 #絵 #海 #お酒").has(
        h.collab_effect("マリンと宅飲み", h.Damage(h.their.collab(), 20)),
        h.arts("マリン“船長”だろぉぉん！？", "R*", 30),
    ),
    h.MARINE.holomem("hBP02-030", "R", "1st", 160).has(
        h.arts("船長、何されちゃうのかな？", "R", 40),
        h.arts("もう、どスケベ♥", "R*", 60),
    ),
    h.MARINE.holomem("hBP02-031", "R", "1st", 130).has(
        h.bloom_effect("キミたちの声が船長の支えです！", h.Damage(h.their.collab(), 20)),
        h.arts("いっしょに出航しましょう！（健全）", "*", 30),
    ),
    h.MARINE.holomem("hBP02-032", "R", "1st", 130).has(
        h.bloom_effect("宝鐘の海賊団", h.search("宝鐘マリン"), limit="turn_by_name"),
        h.arts("ヨーソロー", "**", 50),
    ),
    h.MARINE.holomem("hBP02-033", "R", "2nd", 200).has(
        h.bloom_effect(
            "ゴシッククィーン",
            h.may(h.recover(h.HOLOMEM)),
            h.if_(h.at_least(3, h.under(h.this)), h.Damage(h.their.one_front(), 50)),
        ),
        h.arts(
            "キミたち～？\u3000船長、かわいい？", "R**", 80, h.boost_per(20, h.under(h.this)), tokkou="purple"
        ),
    ),
    h.AYAME.holomem("hBP02-034", "R", "1st", 250, buzz=True).has(
        h.arts("余は草", "R*", 50),
        h.arts(
            "オーガニックショット",
            "R**",
            80,
            h.if_(h.has_attached(h.kind("tool", "mascot")), h.Damage(h.their.one_front(), 30)),
        ),
    ),
    h.CHLOE.holomem("hBP02-035", "B", "debut", 110, unlimited=True).has(
        h.arts("ばっくばっくばく～ん", "*", 30),
    ),
    h.CHLOE.holomem("hBP02-036", "B", "debut", 60).has(
        h.collab_effect("掃除屋でインターン", h.dig_for(3, "#秘密結社holoX", h.SECOND)),
        h.arts("吐いて捨てるような現実を！", "*", 20),
    ),
    h.CHLOE.holomem("hBP02-037", "B", "1st", 160).has(h.arts("ふたりじめビーチ", "B*", 60)),
    h.CHLOE.holomem("hBP02-038", "B", "1st", 110).has(
        h.bloom_effect(
            "君の心をばっくばっくばく～んしちゃうぞ♡", h.send_one_of_top_cheer(3, h.your.holomem())
        ),
        h.arts("（ここ喜ぶ所です）", "*", 30),
    ),
    h.CHLOE.holomem("hBP02-039", "B", "1st", 130).has(
        h.gift(
            "ぷいぷいぷい～",
            h.replacing(
                h.Event("archive", by=(h.this,), ability="ホロックスロット", cards=(h.SUPPORT,)),
                h.to_hand(h.event_cards()),
                limit="turn",
                optional=True,
            ),
        ),
        h.arts(
            "ホロックスロット",
            "B*",
            20,
            h.may_pay(
                h.Look(h.your.top("deck", 3), reveal=True),
                h.boost_per(20, h.seen(h.HOLOMEM)),
                h.archive(h.seen()),
            ),
        ),
    ),
    h.CHLOE.holomem("hBP02-040", "B", "2nd", 190).has(
        h.gift(
            "最高に激アツ～",
            h.when(
                h.Event("reveal", by=(h.this,), ability="ホロックスロット"),
                h.if_(
                    h.all_of(h.exactly(3, h.event_cards(h.HOLOMEM)), h.Alike(h.event_cards(), "level")),
                    h.LoseLife(),
                ),
                limit="turn",
            ),
        ),
        h.arts(
            "ホロックスロット",
            "BB*",
            100,
            h.may_pay(
                h.Look(h.your.top("deck", 3), reveal=True),
                h.boost_per(20, h.seen(h.HOLOMEM)),
                h.archive(h.seen()),
            ),
            tokkou="white",
        ),
    ),
    h.OKAYU.holomem("hBP02-041", "B", "1st", 230, buzz=True, tags="#JP #ゲーマーズ #ケモミミ #歌").has(
        h.gift(
            "毒の愛",
            h.special_damage_bonus(20, h.their.center(), by=(h.your.holomem("猫又おかゆ"),)),
            at="center",
        ),
        h.arts(
            "ぽいずん猫",
            "B**",
            50,
            h.may_pay(
                h.archive_cheer(h.BLUE), h.Damage(h.all_holomem(h.their.center(), h.their.one_back()), 20)
            ),
        ),
    ),
    h.SHION.holomem("hBP02-042", "P", "debut", 130, unlimited=True).has(h.arts("どうも～", "*", 20)),
    h.SHION.holomem("hBP02-043", "P", "debut", 50).has(
        h.collab_effect("魔法見せてあげる", h.may_roll(h.if_(h.at_least(4, h.pips), h.search("#魔法")))),
        h.arts("一緒に行こう", "P", 30),
    ),
    h.SHION.holomem("hBP02-044", "P", "1st", 170, tags="#JP #2期生 #ケモミミ").has(
        h.arts("照れくさ", "*", 30),
        h.arts("やだ、もー", "P*", 60),
    ),
    h.SHION.holomem("hBP02-045", "P", "1st", 130).has(
        h.bloom_effect("久しぶりの全体ライブーっ！！", h.dig_for(3, h.HOLOMEM, h.color("blue", "purple"))),
        h.arts("最高にハッピーです！！", "*", 40),
    ),
    h.SHION.holomem("hBP02-046", "P", "1st", 130).has(
        h.bloom_effect("入れ替えの魔法", h.may_pay(h.discard(), h.recover("#魔法"))),
        h.arts(
            "チェンジ・ザ・エール",
            "PP",
            30,
            h.may_roll(h.if_(h.at_least(5, h.pips), h.Attach(h.pick(h.their.cheer()), h.their.holomem()))),
        ),
    ),
    h.SHION.holomem("hBP02-047", "P", "2nd", 200).has(
        h.bloom_effect(
            "いたずらの魔法",
            h.may_roll(h.if_(h.at_least(4, h.pips), h.Attach(h.pick(h.their.cheer()), h.their.holomem()))),
        ),
        h.arts(
            "ヴァイオレットマジック",
            "PP*",
            80,
            h.Damage(h.their.front(), h.per(20, h.cheer_on(h.their.center()))),
            tokkou="green",
        ),
    ),
    h.OLLIE.holomem("hBP02-048", "P", "debut", 120, unlimited=True).has(h.arts("ゾンばんは！", "*", 20)),
    h.OLLIE.holomem("hBP02-049", "P", "debut", 60).has(
        h.collab_effect("オリーがいつも見てるよ", h.Draw(), h.discard()),
        h.arts("おつクレイジー！", "*", 20),
    ),
    h.OLLIE.holomem("hBP02-050", "P", "1st", 160).has(
        h.arts("君を大好きな後輩", "*", 20),
        h.arts("きゃ～！先輩ごめ～ん！", "P*", 60),
    ),
    h.OLLIE.holomem("hBP02-051", "P", "1st", 130).has(
        h.bloom_effect(
            "限界化！！",
            h.may(h.Bloom(h.your.holomem("#ID2期生", h.DEBUT), h.your.archive(h.HOLOMEM))),
            limit="turn_by_name",
        ),
        h.arts("推しを見て叫びまくるぞ！！", "*", 20),
    ),
    h.OLLIE.holomem("hBP02-052", "P", "1st", 120).has(
        h.bloom_effect("真実一路", h.Draw()),
        h.arts("正義の名の下に、儂は", "**", 40, h.boost_if(h.has_cheer(h.Except(h.PURPLE)), 20)),
    ),
    h.OLLIE.holomem("hBP02-053", "P", "2nd", 190).has(
        h.bloom_effect("蘇りしゾンビ", h.may_pay(h.discard(2), h.arts_this_turn(h.this, 40))),
        h.arts(
            "計算された戦術",
            "P**",
            100,
            h.boost_if(h.you_have("#ID2期生", h.SECOND, count=2), 40),
            tokkou="yellow",
        ),
    ),
    h.CALLIOPE.holomem("hBP02-054", "P", "debut", 90, unlimited=True).has(
        h.arts("グリム・リーパーの第一弟子", "*", 30, h.boost_if(h.exists(h.your.archive(h.HOLOMEM)), 10)),
    ),
    h.CALLIOPE.holomem("hBP02-055", "P", "debut", 80).has(
        h.collab_effect(
            "ショータイム", h.may_pay(h.discard(1, h.HOLOMEM), h.arts_this_turn(h.your.one("#Myth"), 20))
        ),
        h.arts("マイステージ", "PP", 20),
    ),
    h.CALLIOPE.holomem("hBP02-056", "P", "1st", 110).has(h.arts('"Cash-Money"', "P", 50)),
    h.CALLIOPE.holomem("hBP02-057", "P", "1st", 130).has(
        h.bloom_effect(
            "みんなで作る最高のfes",
            h.may_pay(h.archive(h.PickCards(h.your.hand(h.HOLOMEM), 2, alike="tag")), h.Draw(2)),
        ),
        h.arts("一緒にブチアガろうぜ！", "P*", 50),
    ),
    h.CALLIOPE.holomem("hBP02-058", "P", "1st", 140).has(
        h.bloom_effect("What's up?", h.may(h.recover(h.named("森カリオペの鎌", "Death-sensei")))),
        h.arts("Dead Beat", "P*", 30, h.boost_if(h.has_attached(h.kind("tool", "mascot")), 30)),
    ),
    h.CALLIOPE.holomem("hBP02-059", "P", "2nd", 200).has(
        h.bloom_effect("Soul Voice", h.Move(h.pick(h.your.deck()), "archive", reveal=True)),
        h.arts(
            "Featuring Myth",
            "PP*",
            80,
            h.boost_if(h.at_least(4, h.your.archive(h.HOLOMEM, "#Myth")), 40),
            h.boost_if(h.at_least(8, h.your.archive(h.HOLOMEM, "#Myth")), 40),
            tokkou="blue",
        ),
    ),
    h.CHOCO.holomem("hBP02-060", "P", "1st", 240, baton=1, buzz=True).has(
        h.bloom_effect(
            "誘惑の視線",
            h.may_pay(
                h.Heal(h.your.one_back(), 50),
                h.Damage(h.their.center(), h.per(10, h.Fact("healed"), every=10)),
            ),
        ),
        h.arts("隠しきれない魅力", "P**", 80),
    ),
    h.INA.holomem("hBP02-061", "P", "debut", 140, unlimited=True).has(h.arts("WAH!", "*", 10)),
    h.INA.holomem("hBP02-062", "P", "1st", 180).has(h.arts("君とタコグラム", "PP", 60)),
    h.INA.holomem("hBP02-063", "P", "1st", 140).has(
        h.bloom_effect("みんな「WAH」の準備はいいかー！", h.Heal(h.your.one("#Myth"), 20)),
        h.arts("楽しんでいこう！！！", "*", 30),
    ),
    h.INA.holomem("hBP02-064", "P", "1st", 250, buzz=True).has(
        h.arts(
            "アルカイックスマイル",
            "P*",
            60,
            h.if_(
                h.at_least(5, h.your.archive(h.HOLOMEM, "#Myth")),
                h.may(h.pass_cheer(h.your.holomem(h.OTHER))),
            ),
            h.boost_if(h.at_least(10, h.your.archive(h.HOLOMEM, "#Myth")), 50),
        ),
    ),
    h.NERISSA.holomem("hBP02-065", "P", "debut", 90, unlimited=True).has(
        h.arts("Hiya darlings!", "*", 30, h.boost_if(h.has_cheer(h.RED), 10)),
    ),
    h.NERISSA.holomem("hBP02-066", "P", "1st", 150).has(
        h.arts("良い響きですね", "*", 30),
        h.arts("アイドルソングというものは", "P*", 60),
    ),
    h.NERISSA.holomem("hBP02-067", "P", "1st", 120).has(
        h.bloom_effect("ネリッサとお茶会", h.dig_for(3, h.HOLOMEM, "#歌")),
        h.arts("コーヒーよりも紅茶です", "*", 20),
    ),
    h.NERISSA.holomem("hBP02-068", "P", "2nd", 210).has(
        h.collab_effect("音の魔人", h.arts_this_turn(h.your.front("#歌"), 30)),
        h.arts("歌に宿りし愛情", "P**", 80, tokkou="yellow"),
    ),
    h.holomem(
        "hBP02-069", "魔法少女みこ", "Magical Girl Miko", "", "spot", 60, "#ホロウィッチ #0期生 #魔法"
    ).has(
        h.collab_effect(
            "みんなの願いを咲かせる祈り！",
            h.may_roll(h.if_(h.odd, h.send_from_cheer_deck(h.your.back(), h.color("red", "blue")))),
        ),
        h.arts("『巫女』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-070", "魔法少女かなた", "Magical Girl Kanata", "", "spot", 60, "#ホロウィッチ #4期生 #魔法"
    ).has(
        h.collab_effect(
            "この手を差し伸べ、つかんで握る！",
            h.may_roll(h.if_(h.odd, h.send_from_cheer_deck(h.your.back(), h.color("white", "green")))),
        ),
        h.arts("『天使』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-071", "魔法少女ルーナ", "Magical Girl Luna", "", "spot", 60, "#ホロウィッチ #4期生 #魔法"
    ).has(
        h.collab_effect(
            "甘～い幸せ、おすそわけ！",
            h.may_roll(h.if_(h.odd, h.send_from_cheer_deck(h.your.back(), h.color("purple", "yellow")))),
        ),
        h.arts("『姫』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-072", "魔法少女シオン", "Magical Girl Shion", "", "spot", 70, "#ホロウィッチ #2期生 #魔法"
    ).has(
        h.collab_effect("眠れる神秘を我が物に！", h.may_roll(h.if_(h.even, h.search(h.EVENT)))),
        h.arts("『魔女』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-073", "魔法少女マリン", "Magical Girl Marine", "", "spot", 70, "#ホロウィッチ #3期生 #魔法"
    ).has(
        h.collab_effect("きらめくお宝、ロックオン！", h.may_roll(h.if_(h.even, h.search(h.FAN)))),
        h.arts("『海賊』の『ホロ』！", "*", 20),
    ),
    h.holomem(
        "hBP02-074",
        "魔法少女クロヱ",
        "Magical Girl Chloe",
        "",
        "spot",
        70,
        "#ホロウィッチ #秘密結社holoX #魔法",
    ).has(
        h.collab_effect("荒波をゆく奔放の牙！", h.may_roll(h.if_(h.even, h.search(h.TOOL)))),
        h.arts("『シャチ』の『ホロ』！", "*", 20),
    ),
    h.support("hBP02-075", "アイドルサインペン", "Idol Felt Pen", "item", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#絵"),
    ),
    h.support("hBP02-076", "カスタムパソコン", "Custom PC", "item").has(
        h.to_deck(h.pick(h.your.hand(h.DEBUT)), "bottom", reveal=True),
        h.search(h.same_name(h.moved()), h.NOT_BUZZ, h.FIRST),
    ),
    h.support("hBP02-077", "レトロパソコン", "Retro PC", "item", limited=True).has(
        h.OnlyIf(h.at_most(3, h.your.life)),
        h.recover(h.HOLOMEM),
    ),
    h.support("hBP02-078", "かなた建設", "Kanata Construction", "event", limited=True).has(
        *h.look_at_four(h.named("天音かなた", "AZKi", "沙花叉クロヱ")),
    ),
    h.support("hBP02-079", "爆発の魔法", "Explosion Magic", "event", tags="#魔法").has(
        h.once_a_turn(h.EVENT, "#魔法"),
        h.Damage(h.their.one_front(), 20, no_life=True),
    ),
    h.support("hBP02-080", "秘密結社holoX", "Secret Society holoX", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#秘密結社holoX"),
    ),
    h.support(
        "hBP02-081", "ホロライブ インドネシア2期生", "hololive ID 2nd Generation", "event", limited=True
    ).has(
        *h.look_at_four(h.HOLOMEM, "#ID2期生"),
    ),
    h.support("hBP02-082", "ホロライブゲーマーズ", "hololive GAMERS", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#ゲーマーズ"),
    ),
    h.support("hBP02-083", "魔法のタンス", "Magic Dresser", "event", tags="#魔法").has(
        h.once_a_turn(h.EVENT, "#魔法"),
        h.play_cost(h.archive_holo_power()),
        h.send_from_archive(h.your.holomem("紫咲シオン"), h.PURPLE),
    ),
    h.support("hBP02-084", "みっころね24", "Mikkorone24", "event", limited=True).has(
        h.Draw(2),
        h.Roll(),
        h.if_(h.rolled(3, 5, 6), h.search(h.DEBUT)),
        h.if_(h.rolled(2, 4), h.Draw()),
    ),
    h.support("hBP02-085", "HOLOLIVE FANTASY", "HOLOLIVE FANTASY", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#3期生"),
    ),
    h.support("hBP02-086", "ホロスパークリング", "Holo Sparkling Wine", "tool").has(
        h.arts_plus(20),
        h.while_(h.is_(h.this, h.Except(h.tagged("お酒"))), h.damage_taken(10)),
    ),
    h.support(
        "hBP02-087", "紫咲シオンの魔法のステッキ", "Murasaki Shion's Magic Stick", "tool", tags="#魔法"
    ).has(
        h.arts_plus(10),
        h.granted(
            (h.FIRST_OR_HIGHER, "紫咲シオン"),
            h.only_in("center", h.SkillLimit("ねえ゛え゛え゛え゛え゛え゛え゛", 2)),
        ),
    ),
    h.support("hBP02-088", "森カリオペの鎌", "Mori Calliope's Scythe", "tool").has(
        h.arts_plus(10),
        h.granted((h.FIRST_OR_HIGHER, "森カリオペ"), h.when(h.is_attached_from("hand"), h.mill())),
    ),
    h.support("hBP02-089", "おるやんけ", "Oruyanke", "mascot", tags="#白上'sキャラクター").has(
        h.hp_plus(20),
        h.granted("白上フブキ", h.when(h.collabs(), h.Draw())),
    ),
    h.support("hBP02-090", "ネジマキツネ", "Nejimakitsune", "mascot", tags="#白上'sキャラクター").has(
        h.hp_plus(20),
        h.granted("白上フブキ", h.when(h.is_downed(), h.pass_cheer(h.your.holomem(h.OTHER)))),
    ),
    h.support("hBP02-091", "フブチュン", "Fubuchun", "mascot", tags="#白上'sキャラクター").has(
        h.hp_plus(20),
        h.granted("白上フブキ", h.when(h.collabs(), h.may(h.recover(h.MASCOT)))),
    ),
    h.support("hBP02-092", "フブラ", "Fubuzilla", "mascot", tags="#白上'sキャラクター").has(
        h.hp_plus(20),
        h.granted(
            "白上フブキ",
            h.in_main_step(h.arts_this_turn(h.this, 50), cost=h.archive_stage_cheer(count=2), limit="turn"),
        ),
    ),
    h.support("hBP02-093", "ミテイル", "Miteiru", "mascot", tags="#白上'sキャラクター").has(
        h.hp_plus(20),
        h.granted("白上フブキ", h.only_in("back", h.safe_from_opponent())),
    ),
    h.support("hBP02-094", "Tatang", "Tatang", "mascot").has(
        h.arts_plus(10),
        h.granted("パヴォリア・レイネ", h.hp_plus(30)),
    ),
    h.support("hBP02-095", "ドクロくん", "Dokuro-kun", "mascot").has(
        h.arts_plus(10),
        h.granted("宝鐘マリン", h.only_in("center", h.when(h.blooms(), h.Draw()))),
    ),
    h.support("hBP02-096", "イヌ", "Inu", "mascot").has(
        h.arts_plus(10),
        h.granted(
            "沙花叉クロヱ", h.when(h.downs(), h.may(h.send_from_archive(h.your.holomem("#秘密結社holoX"))))
        ),
    ),
    h.support("hBP02-097", "UDIN", "UDIN", "mascot").has(
        h.arts_plus(10),
        h.granted("クレイジー・オリー", h.when(h.blooms(), h.Draw(), h.discard())),
    ),
    h.support("hBP02-098", "Death-sensei", "Death-sensei", "mascot").has(
        h.hp_plus(20),
        h.granted("森カリオペ", h.Status(h.this, "colorless_cost")),
    ),
    h.support("hBP02-099", "すこん部", "Sukonbu", "fan", tags="#白上'sキャラクター").has(
        h.hp_plus(10),
        h.only_on("白上フブキ"),
    ),
    h.support("hBP02-100", "白銀聖騎士団", "Shirogane Dan'in", "fan").has(
        h.damage_taken(-10),
        h.only_on("白銀ノエル"),
    ),
    h.support("hBP02-101", "ミオファ", "Miofa", "fan").has(
        h.when(h.downed_in_their_turn(), h.Draw()),
        h.only_on("大神ミオ"),
    ),
    h.support("hBP02-102", "塩っ子", "Shiokko", "fan").has(
        h.arts_plus(10),
        h.replacing(h.Event("damage", h.this), h.archive(h.this_card)),
        h.only_on("紫咲シオン"),
    ),
)
