"""Booster pack hBP06."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.RAORA.oshi("hBP06-001", "W", 5).has(
        h.skill(
            "BIG CAT means…",
            2,
            h.if_(h.center_is("ラオーラ・パンテーラ"), h.search(h.HOLOMEM, h.same_name(h.your.collab()))),
        ),
        h.sp_skill(
            "BIG TROUBLE!!",
            1,
            h.Lasting(h.Status(h.your.holomem("ラオーラ・パンテーラ"), "stays_active"), "game"),
        ),
    ),
    h.RIONA.oshi("hBP06-002", "W", 5).has(
        h.skill(
            "やりたいように、私は私らしく", 2, h.mill(2), h.arts_this_turn(h.your.front("#FLOW GLOW"), 20)
        ),
        h.sp_skill(
            "生き抜いていくんです！",
            1,
            h.while_(
                h.at_most(5, h.your.deck()),
                h.when(h.downs(h.your.holomem("#FLOW GLOW"), h.their.center()), h.LoseLife()),
            ),
        ),
    ),
    h.IROHA.oshi("hBP06-003", "G", 5).has(
        h.skill(
            "迷ったらまず実行！",
            2,
            h.send_top_cheer(h.your.holomem(h.either(h.BUZZ, (h.bloomed_from(h.BUZZ), "風真いろは")))),
        ),
        h.sp_skill(
            "アルティメットつよつよござる",
            2,
            h.arts_this_turn(h.your.holomem("風真いろは"), h.per(10, h.your.cheer())),
            h.if_(h.you_have(h.BUZZ), h.Draw(3)),
        ),
    ),
    h.AYAME.oshi("hBP06-004", "R", 5).has(
        h.skill("鬼閻魔", 2, h.by_paying(h.archive_top_cheer(up_to=2), h.Draw(h.Count(h.moved())))),
        h.sp_skill(
            "二刀一閃！ 鬼神斬り", 2, h.Damage(h.their.one_front(), h.per(20, h.your.archive(h.CHEER, h.RED)))
        ),
    ),
    h.BAELZ.oshi("hBP06-005", "R", 5).has(
        h.skill("混沌の化身", 1, h.if_(h.sp_skill_used(), h.Roll(), h.DrawUntil(h.pips))),
        h.sp_skill("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲", 2, h.Roll(), h.discard(h.pips)),
    ),
    h.MOONA.oshi("hBP06-006", "B", 5).has(
        h.skill(
            "満月の輝き",
            1,
            h.when(
                h.Event("damage", h.their.holomem(), by_side="you", damage="special"),
                h.Damage(h.their.front(), 20),
            ),
        ),
        h.sp_skill(
            "双月の斉唱",
            2,
            h.if_(
                h.at_least(6, h.everyones.cheer()),
                h.Attach(
                    h.pick(h.your.cheer_deck(), up_to=3), h.your.holomem("#ID1期生"), "spread", reveal=True
                ),
            ),
        ),
    ),
    h.ROBOCO.oshi("hBP06-007", "P", 6).has(
        h.skill(
            "PONじゃないもん！！",
            2,
            h.when(h.downed_in_their_turn(h.your.holomem("ロボ子さん")), h.mill(2), h.recover("ロボ子さん")),
        ),
        h.sp_skill(
            "ボクの『高性能っぷり』を堪能してよね♡",
            1,
            h.Draw(2),
            h.discard(2),
            h.may(h.Attach(h.any_number(h.your.archive("ろぼさー")), h.your.holomem("ロボ子さん"), "spread")),
        ),
    ),
    h.MATSURI.oshi("hBP06-008", "Y", 5).has(
        h.skill(
            "おまつりわっしょーい！！！",
            2,
            h.Roll(),
            h.if_(h.at_least(h.your.life, h.pips), h.to_hand(h.pick(h.your.deck()))),
            h.if_(h.at_most(h.your.life, h.pips), h.gain_holo_power()),
        ),
        h.sp_skill(
            "絶対勝ちたい！！！！！！！",
            1,
            h.if_(h.center_is("夏色まつり"), h.Lasting(h.LimitedAllowance(2))),
        ),
    ),
    h.RAORA.holomem("hBP06-009", "W", "debut", 110).has(
        h.gift("BIG PINK CAT", h.damage_taken(-10, h.your.collab()), at="center"),
        h.arts("I see you!", "*", 30),
    ),
    h.RAORA.holomem("hBP06-010", "W", "debut", 110).has(
        h.collab_effect(
            "夢みたいな最高のチーム",
            h.if_first_turn_going_second(h.search_to_stage(h.level("debut", "spot"))),
        ),
        h.arts("みんな素晴らしい友達だよ！", "*", 30),
    ),
    h.RAORA.holomem("hBP06-011", "W", "1st", 160).has(
        h.collab_effect("RAORAO", h.search("#Justice", h.level("debut", "1st"))),
        h.arts("Mamma mia", "*", 30),
    ),
    h.RAORA.holomem("hBP06-012", "W", "1st", 180, baton=2).has(
        h.arts("The REAL Queen is Here!", "W", 30),
        h.arts("LA FINE", "W**", 70, h.Draw(2)),
    ),
    h.RAORA.holomem("hBP06-013", "W", "1st", 250, buzz=True).has(
        h.bloom_effect("CATCH ALL CHATTINI AROUND THE WORLD!!!", h.search("Chattino")),
        h.arts(
            "一緒に世界を征服しよう！",
            "W",
            30,
            h.if_(h.in_position("center"), h.arts_this_turn(h.your.collab("#絵"), 20)),
        ),
    ),
    h.RAORA.holomem("hBP06-014", "W", "2nd", 210).has(
        h.gift(
            "夢紡ぎのアトリエ",
            h.when(
                h.uses_arts(),
                h.take_from_holo_power(),
                h.if_(h.exists(h.moved()), h.Move(h.pick(h.your.hand()), "holo_power")),
                h.Shuffle("holo_power"),
            ),
        ),
        h.arts(
            "色彩のリナシメント",
            "W*",
            100,
            h.if_(
                h.in_position("center"),
                h.arts_this_turn(h.your.collab("#絵"), 50),
                h.Lasting(h.ArtsCost(h.your.collab("#絵"), -1)),
            ),
            tokkou="purple",
        ),
    ),
    h.RIONA.holomem("hBP06-015", "W", "debut", 110, unlimited=True).has(h.arts("おかえりおな～", "*", 30)),
    h.RIONA.holomem("hBP06-016", "W", "debut", 110).has(
        h.collab_effect(
            "一緒に共闘しよ",
            h.if_first_turn_going_second(h.search(h.HOLOMEM, h.Is("with_collab_effect"), "#FLOW GLOW")),
        ),
        h.arts("おつりおなああああ！", "*", 20),
    ),
    h.RIONA.holomem("hBP06-017", "W", "1st", 160).has(
        h.arts("夢はアリーナでするライブ", "*", 40),
        h.arts("タイフーン起こすこのホロライブ", "W*", 60),
    ),
    h.RIONA.holomem("hBP06-018", "W", "1st", 160).has(
        h.collab_effect("FLOW GLOWのリーダー", h.arts_this_turn(h.your.one("#FLOW GLOW"), 20)),
        h.arts("Brr! Brr!", "*", 30, h.mill()),
    ),
    h.RIONA.holomem("hBP06-019", "W", "1st", 150).has(
        h.bloom_effect("ストイック負けず嫌い王", h.if_oshi("響咲リオナ", h.may_pay(h.mill(), h.Draw()))),
        h.arts("意外と熱血タイプ？", "W", 40, h.mill()),
    ),
    h.RIONA.holomem("hBP06-020", "W", "2nd", 200).has(
        h.gift(
            "意志の指揮者",
            h.when(
                h.downed_in_their_turn(),
                h.may_pay(h.mill(2), h.Draw(h.names_of(h.your.holomem("#FLOW GLOW")))),
            ),
        ),
        h.arts("レゾナンスロア", "W**", 150, h.mill(up_to=3), h.boost_per(20, h.moved()), tokkou="red"),
    ),
    h.KOYORI.holomem("hBP06-021", "W", "2nd", 190).has(
        h.collab_effect(
            "君に届けっ",
            h.if_(
                h.has_attached(h.SUPPORT, "#こよラボ"),
                h.arts_this_turn(h.your.one("#秘密結社holoX"), 50),
                otherwise=h.arts_this_turn(h.your.one("#秘密結社holoX"), 30),
            ),
        ),
        h.arts(
            "青春の１ページ",
            "W*",
            90,
            h.may_pay(h.to_deck(h.pick(h.your.archive(h.SUPPORT, "#こよラボ")), "bottom"), h.Boost(40)),
            tokkou="red",
        ),
    ),
    h.IROHA.holomem("hBP06-022", "G", "debut", 140).has(h.arts("手作りのお守り", "*", 10)),
    h.IROHA.holomem("hBP06-023", "G", "debut", 110).has(
        h.collab_effect(
            "ホップすてっぷジャンプ！", h.if_first_turn_going_second(h.search(h.BUZZ, "風真いろは"))
        ),
        h.arts("GOZAGOZA536", "*", 30),
    ),
    h.IROHA.holomem("hBP06-024", "G", "1st", 200, baton=2).has(
        h.arts("まじかる☆ござるの元気の出る魔法", "G**", 80),
    ),
    h.IROHA.holomem("hBP06-025", "G", "1st", 150).has(
        h.gift(
            "のんびり過ごす記念日", h.ArtsBonus(h.your.holomem(h.OTHER, "#秘密結社holoX"), 20), at=h.FRONT
        ),
        h.arts("ツンツンツン…", "**", 50),
    ),
    h.IROHA.holomem("hBP06-026", "G", "1st", 250, buzz=True).has(
        h.gift(
            "元気をお届け！",
            h.when(
                h.collabs(h.your.holomem()),
                h.if_(h.at_least(5, h.your.hand()), h.may(h.send_top_cheer(h.your.collab()))),
            ),
            at="center",
        ),
        h.arts("喜んでもらえたらいいな", "GG", 60),
    ),
    h.IROHA.holomem("hBP06-027", "G", "2nd", 210).has(
        h.gift(
            "伝えたい想い",
            h.when(
                h.downs(victim=h.their.center()),
                h.may(h.Bloom(h.your.holomem(h.BLOOMED, "風真いろは"), h.your.hand(h.HOLOMEM), "once")),
            ),
        ),
        h.arts(
            "一緒にすてっぷ",
            "G**",
            160,
            h.boost_if(h.all_of(h.oshi_is("風真いろは"), h.exists(h.your.collab())), 40),
            h.if_(h.is_(h.this, h.bloomed_from(h.BUZZ)), h.Lasting(h.Status(h.this, "unreducible"), "arts")),
            tokkou="white",
        ),
    ),
    h.LUNA.holomem("hBP06-028", "G", "debut", 130).has(h.arts("んなあああああい", "*", 30)),
    h.LUNA.holomem("hBP06-029", "G", "1st", 170).has(
        h.arts("祝祭", "*", 30, h.if_(h.you_have(h.holding(h.FAN)), h.may(h.send_top_cheer(h.this)))),
        h.arts("ロイヤル・フラワーブーケ", "***", 80),
    ),
    h.LUNA.holomem("hBP06-030", "G", "1st", 180).has(
        h.gift(
            "みんなへ感謝の気持ち",
            h.while_(
                h.exists(h.your.back("姫森ルーナ")),
                h.replacing(
                    h.Event(
                        "archive",
                        h.your.center(),
                        cards=(h.named("ルーナイト"),),
                        origin=("stage",),
                        turn="opponent",
                    ),
                    h.Attach(h.event_cards(), h.your.back("姫森ルーナ")),
                    optional=True,
                ),
            ),
            at="collab",
        ),
        h.arts(
            "届けたいのら！",
            "*",
            20,
            h.may(h.attach_from_archive(h.your.holomem("姫森ルーナ"), "ルーナイト")),
        ),
    ),
    h.LUNA.holomem("hBP06-031", "G", "2nd", 190).has(
        h.bloom_effect(
            "んなっしょい！",
            h.if_oshi(
                "姫森ルーナ",
                h.may_pay(
                    h.archive(h.pick(h.your.attached("ルーナイト"), up_to=2)),
                    h.send_top_cheer(h.your.holomem("姫森ルーナ"), h.Count(h.moved())),
                ),
            ),
        ),
        h.arts(
            "ずっと一緒なのらね",
            "****",
            160,
            h.boost_if(h.has_attached("ルーナイト", count=2), 50),
            tokkou="blue",
        ),
    ),
    h.CECILIA.holomem("hBP06-032", "G", "1st", 130).has(
        h.collab_effect("FOR! JUSTICE!", h.send_top_cheer(h.your.holomem(h.OTHER, "#Justice"))),
        h.arts("春の思い出", "*", 20),
    ),
    h.RADEN.holomem("hBP06-033", "G", "1st", 160).has(
        h.bloom_effect(
            "濡羽色のほころび", h.if_(h.played(h.EVENT, "#きのこ"), h.Draw(2)), limit="turn_by_name"
        ),
        h.arts("茸 （くさびら）", "G", 40, h.may(h.send_from_archive(h.your.holomem("#ReGLOSS")))),
    ),
    h.AYAME.holomem("hBP06-034", "R", "debut", 130, baton=0).has(
        h.arts(
            "夏の海でドキドキデート",
            "*",
            10,
            h.may_pay(h.discard(), h.arts_this_turn(h.your.center("百鬼あやめ"), 30)),
        ),
    ),
    h.AYAME.holomem("hBP06-035", "R", "debut", 120, baton=0).has(
        h.collab_effect(
            "かわ余",
            h.if_first_turn_going_second(
                h.attach_from_deck(h.your.holomem("百鬼あやめ"), h.kind("tool", "mascot", "fan"))
            ),
        ),
        h.arts("…二度寝する(:3_ヽ)_", "*", 20),
    ),
    h.AYAME.holomem("hBP06-036", "R", "1st", 140).has(
        h.collab_effect(
            "まったり夜桜温泉デート", h.search(h.named("阿修羅＆羅刹", "鬼神刀「阿修羅」", "ぽよ余"))
        ),
        h.arts("お風呂上がりの幸せな時間", "*", 30, h.may_pay(h.archive_top_cheer(), h.Draw())),
    ),
    h.AYAME.holomem("hBP06-037", "R", "1st", 140).has(
        h.bloom_effect(
            "お参りデート", h.may(h.to_cheer_deck(h.pick(h.your.archive(h.CHEER, h.RED), 2), "bottom"))
        ),
        h.arts(
            "ずっと元気でいられますように…",
            "RR",
            50,
            h.may_pay(h.archive_top_cheer(), h.Damage(h.their.one_front(), 30)),
        ),
    ),
    h.AYAME.holomem("hBP06-038", "R", "1st", 140).has(
        h.collab_effect("たまに増える余", h.may_pay(h.archive_top_cheer(), h.recover("百鬼あやめ"))),
        h.arts("では参る！", "R", 30, h.may_pay(h.archive_top_cheer(), h.Damage(h.their.one_front(), 20))),
    ),
    h.AYAME.holomem("hBP06-039", "R", "2nd", 160, baton=0).has(
        h.gift(
            "余、なんも聞いとらんかった。",
            h.while_(
                h.all_of(h.exists(h.your.collab()), h.no(h.their.collab())),
                h.safe_from_opponent(h.your.holomem(), damage="arts"),
            ),
            at="center",
        ),
        h.arts(
            "百鬼乱舞 -朧月-",
            "RR",
            80,
            h.if_oshi("百鬼あやめ", h.may_pay(h.archive_top_cheer(up_to=3), h.boost_per(40, h.moved()))),
            h.OnlyIf(h.any_of(h.at_most(2, h.your.life), h.Not(h.in_position("collab")))),
            tokkou="green",
        ),
    ),
    h.BAELZ.holomem("hBP06-040", "R", "debut", 110).has(
        h.arts("You can do it!", "*", 30, h.Roll(), h.if_(h.odd, h.Damage(h.their.front(), 10))),
    ),
    h.BAELZ.holomem("hBP06-041", "R", "debut", 110, baton=0).has(
        h.collab_effect("GYM RAT", h.if_first_turn_going_second(h.Draw(3), h.discard(2))),
        h.arts("Brat Wellness", "*", 30),
    ),
    h.BAELZ.holomem("hBP06-042", "R", "1st", 160).has(
        h.bloom_effect("Strawberry Princess", h.discard(), h.Draw()),
        h.arts("イチゴで彩る誕生日", "R", 40, h.may_pay(h.discard(2), h.Boost(20))),
    ),
    h.BAELZ.holomem("hBP06-043", "R", "1st", 160).has(
        h.collab_effect(
            "Once a Peasant,",
            h.may_pay(h.discard(1, h.HOLOMEM, "#Promise"), h.Damage(h.their.one_front(), 30)),
        ),
        h.arts("ALWAYS A PEASANT.", "R", 30),
    ),
    h.BAELZ.holomem("hBP06-044", "R", "1st", 160).has(
        h.arts(
            "ホイールオブフォーチュン",
            "R",
            30,
            h.if_(h.sp_skill_used("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲"), h.Roll(), h.boost_per(10, h.pips)),
        ),
        h.arts("ありがチュー！", "RR", 70),
    ),
    h.BAELZ.holomem("hBP06-045", "R", "2nd", 200).has(
        h.arts(
            "カオスリローデッド",
            "**",
            70,
            h.to_deck(h.pick(h.your.archive(h.HOLOMEM), up_to=5), "bottom"),
            h.boost_per(10, h.moved()),
            tokkou="purple",
        ),
        h.arts(
            "💥¡¡SSꓵHƆSꓶƎԀԀOꓷ💥",
            "R**",
            100,
            h.if_(h.sp_skill_used("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲"), h.Damage(h.their.one_front(), 100)),
            tokkou="purple",
        ),
    ),
    h.LUI.holomem("hBP06-046", "R", "2nd", 200).has(
        h.gift("間違っているぞ！", h.while_(h.sp_skill_used("ホークアイ"), h.arts_plus(20))),
        h.arts(
            "永久不滅の絆",
            "R**",
            120,
            h.if_oshi("鷹嶺ルイ", h.may_pay(h.discard(2), h.Damage(h.their.one_front(), 50))),
            tokkou="purple",
        ),
    ),
    h.RIRIKA.holomem("hBP06-047", "R", "2nd", 190).has(
        h.collab_effect(
            "家にあるもの限界飯",
            h.if_(h.all_of(h.oshi_is("一条莉々華"), h.at_least(2, h.your.archive("限界飯"))), h.Draw(2)),
        ),
        h.arts(
            "ガチでなんもない。タスケテ。",
            "R",
            70,
            h.if_(
                h.in_position("collab"),
                h.if_(
                    h.no(h.their.collab()),
                    h.Damage(h.their.center(), 50),
                    otherwise=h.Damage(h.their.collab(), 50),
                ),
            ),
            tokkou="purple",
        ),
    ),
    h.MOONA.holomem("hBP06-048", "B", "debut", 100).has(
        h.arts(
            "ムーンペース",
            "*",
            20,
            h.if_(h.has_cheer(h.Except(h.BLUE)), h.Damage(h.their.one_back(), 10, no_life=True)),
        ),
    ),
    h.MOONA.holomem("hBP06-049", "B", "debut", 110).has(
        h.collab_effect(
            "青い琥珀",
            h.if_first_turn_going_second(
                h.send_from_cheer_deck(h.your.holomem("ムーナ・ホシノヴァ"), h.BLUE)
            ),
        ),
        h.arts("星々の踊り", "*", 20),
    ),
    h.MOONA.holomem("hBP06-050", "B", "1st", 150).has(
        h.arts("2 Sides of The Moon", "*", 20, h.Damage(h.their.one_back(), 10)),
        h.arts("Lunar Duality", "***", 80),
    ),
    h.MOONA.holomem("hBP06-051", "B", "1st", 170).has(
        h.arts("スプリングパーティー", "*", 30),
        h.arts("親愛の情", "B*", 50, h.if_oshi("ムーナ・ホシノヴァ", h.may_pay(h.archive_cheer(), h.Draw()))),
    ),
    h.MOONA.holomem("hBP06-052", "B", "1st", 240, buzz=True).has(
        h.gift(
            "新月",
            h.when(
                h.Event("damage", h.their.holomem(), by=(h.this,), damage="arts"),
                h.Damage(h.subject, h.damage_on(h.subject)),
                optional=True,
            ),
        ),
        h.arts(
            "下弦の月",
            "B*",
            20,
            h.boost_if(h.all_of(h.oshi_is("ムーナ・ホシノヴァ"), h.has_cheer(count=4)), 60),
        ),
    ),
    h.MOONA.holomem("hBP06-053", "B", "2nd", 200).has(
        h.collab_effect("星の運命", h.Choose(h.their.one_front()), h.Damage(h.chosen, h.damage_on(h.chosen))),
        h.arts(
            "Tidal Eclipse",
            "B*",
            90,
            h.if_(h.has_cheer(count=4), h.Damage(h.their.one_front(), 90)),
            tokkou="white",
        ),
    ),
    h.LAMY.holomem("hBP06-054", "B", "2nd", 200).has(
        h.bloom_effect(
            "有言実行！！",
            h.if_(
                h.has_attached("雪民"),
                h.Damage(h.their.center(), 20),
                h.if_(h.has_attached("雪民", count=3), h.Draw(2), otherwise=h.Draw()),
            ),
        ),
        h.arts(
            "暖かい誕生日とその先へ",
            "BB*",
            140,
            h.boost_per(10, h.attached_to(h.this, "雪民")),
            tokkou="white",
        ),
    ),
    h.CHLOE.holomem("hBP06-055", "B", "2nd", 190).has(
        h.collab_effect(
            "ワンワーーン！！！",
            h.if_oshi(
                "紫咲シオン",
                h.Attach(h.pick(h.their.archive(h.CHEER), 3), h.their.center()),
                h.may(h.send_from_archive(h.your.holomem("紫咲シオン"))),
            ),
        ),
        h.arts(
            "二人で紡いだ魔法",
            "BP",
            100,
            h.Look(h.your.top("deck", 4), reveal=True),
            h.boost_per(20, h.seen(h.HOLOMEM)),
            h.archive(h.seen()),
            h.if_(h.exists(h.moved(h.EVENT)), h.Draw(2)),
            tokkou="red",
        ),
    ),
    h.CHLOE.holomem("hBP06-056", "B", "2nd", 200).has(
        h.gift(
            "ギャル叉と登校",
            h.while_(
                h.sp_skill_used("人生リセットボタン"), h.ArtsCost(h.this, -1, arts="沙花叉と青春しよ？")
            ),
        ),
        h.arts(
            "沙花叉と青春しよ？",
            "BB**",
            120,
            h.Look(h.your.top("deck", 6), reveal=True),
            h.boost_per(20, h.seen(h.HOLOMEM)),
            h.archive(h.seen()),
            tokkou="purple",
        ),
    ),
    h.CALLIOPE.holomem("hBP06-057", "B", "debut", 110).has(
        h.arts("Mori's Underground Live", "*", 20, h.Draw(), h.discard()),
    ),
    h.CALLIOPE.holomem("hBP06-058", "B", "1st", 160).has(
        h.collab_effect("Yes, Chef.", h.Draw(3), h.discard(2)),
        h.arts("a chef’s journey’s end.", "*", 30, h.if_(h.has_cheer(h.PURPLE), h.Draw(), h.mill(2))),
    ),
    h.CALLIOPE.holomem("hBP06-059", "B", "1st", 160).has(
        h.bloom_effect(
            "お泊りパーリナイ!",
            h.if_(
                h.you_have("#EN", count=3),
                h.send_from_cheer_deck(h.your.holomem(), h.color("blue", "purple")),
            ),
        ),
        h.arts("まどろみの中で", "***", 80),
    ),
    h.CALLIOPE.holomem("hBP06-060", "B", "2nd", 210).has(
        h.arts(
            "Bull's-eye!!!!",
            "*",
            60,
            h.if_oshi(
                "森カリオペ", h.may(h.mill(2), h.if_(h.exists(h.moved()), h.send_top_cheer(h.your.holomem())))
            ),
            tokkou="red",
        ),
        h.arts(
            "Memento Mori.",
            "****",
            200,
            h.arts_this_turn(h.your.one("#Myth"), 20),
            h.if_(
                h.all_of(h.oshi_is("森カリオペ"), h.at_least(8, h.your.archive(h.HOLOMEM))), h.may(h.Draw())
            ),
            tokkou="red",
        ),
    ),
    h.ROBOCO.holomem("hBP06-061", "P", "debut", 120).has(
        h.arts(
            "ボクと過ごす甘いひと時",
            "*",
            20,
            h.if_(h.has_attached("ろぼさー"), h.Damage(h.their.center(), 20)),
        ),
    ),
    h.ROBOCO.holomem("hBP06-062", "P", "debut", 110).has(
        h.collab_effect("ロボ子と一緒にあそぼ", h.if_first_turn_going_second(h.search("ろぼさー", count=2))),
        h.arts("ひとりじゃないよ", "*", 30),
    ),
    h.ROBOCO.holomem("hBP06-063", "P", "1st", 150).has(
        h.bloom_effect(
            "プリンとお子様オムライス",
            h.if_(h.you_have(h.holding("ろぼさー")), h.Damage(h.their.center(), 20)),
        ),
        h.arts("んーーーおいしい[๑´ڡ`๑]♡", "*", 30, h.if_oshi("ロボ子さん", h.Draw())),
    ),
    h.ROBOCO.holomem("hBP06-064", "P", "1st", 160).has(
        h.collab_effect(
            "いたずらしちゃうぞ～！",
            h.if_oshi(
                "ロボ子さん", h.may_pay(h.discard(up_to=2), h.recover("ろぼさー", count=h.Count(h.moved())))
            ),
        ),
        h.arts("がおー！！......ビックリした？", "P", 40),
    ),
    h.ROBOCO.holomem("hBP06-065", "P", "1st", 250, buzz=True).has(
        h.gift(
            "一言芳恩",
            h.while_(
                h.is_(h.this, h.bloomed_from(h.FIRST)),
                h.when(h.uses_arts(), h.Damage(h.their.one_front(), 50)),
            ),
        ),
        h.arts("かけがえのない日々", "P**", 90, h.while_(h.downed_last_turn(), h.ArtsCost(h.this, -1))),
    ),
    h.ROBOCO.holomem("hBP06-066", "P", "2nd", 200).has(
        h.gift(
            "どり～む_コネクト.zero",
            h.when(
                h.uses_arts(h.your.collab("#0期生")), h.Move(h.pick(h.your.deck()), "archive", reveal=True)
            ),
            at="center",
        ),
        h.arts(
            "＜封印＞ ダークブライダル",
            "PP*",
            160,
            h.if_(h.has_attached("ろぼさー", count=3), h.Damage(h.their.one_front(), 70)),
            tokkou="yellow",
        ),
    ),
    h.KORONE.holomem("hBP06-067", "P", "debut", 100).has(
        h.collab_effect("ホロライブの狂犬", h.may_pay(h.discard(1, h.HOLOMEM, "#ゲーマーズ"), h.Draw())),
        h.arts("指一本くれや！", "*", 20),
    ),
    h.KORONE.holomem("hBP06-068", "P", "1st", 140).has(
        h.bloom_effect("まかしなー", h.search("ゆび"), limit="turn_by_name"),
        h.arts(
            "おめでとうをありがとう！",
            "**",
            50,
            h.if_(h.you_have(h.holding(h.SUPPORT)), h.Draw(), h.discard()),
        ),
    ),
    h.KORONE.holomem("hBP06-069", "P", "1st", 160).has(
        h.collab_effect("こぉねのことだけ見ててね？♡", h.if_(h.you_have(h.holding("ゆび")), h.Draw())),
        h.arts(
            "しばきあげパンチング",
            "*",
            30,
            h.boost_if(h.happened(h.Event("wake", h.this, ability="無限の体力")), 50),
        ),
    ),
    h.KORONE.holomem("hBP06-070", "P", "2nd", 210).has(
        h.gift(
            "ワンダーヴァイキング",
            h.in_main_step(
                h.Lasting(h.ArtsCost(h.this, -2)),
                cost=h.to_deck(h.pick(h.your.attached("ゆび")), "bottom"),
                limit="turn",
            ),
            at="center",
        ),
        h.arts(
            "終焉のウォウウォウアックス",
            "****",
            170,
            h.boost_if(h.skill_used("無限の体力"), 40),
            tokkou="green",
        ),
    ),
    h.LAPLUS.holomem("hBP06-071", "P", "2nd", 200).has(
        h.arts(
            "らぷらすといっしょ！",
            "PP",
            80,
            h.Roll(3),
            h.boost_per(20, h.DiceShowing(h.ODD)),
            tokkou="yellow",
        ),
        h.arts(
            "みんなかつもくせよ！",
            "PPPPP",
            150,
            h.Roll(5),
            h.Draw(h.DiceShowing(h.ODD)),
            h.Damage(h.their.front(), h.per(30, h.DiceShowing(h.ODD))),
            tokkou="yellow",
        ),
    ),
    h.MATSURI.holomem("hBP06-072", "Y", "debut", 100).has(
        h.gift("勝てると思った？", h.damage_taken(-30, by=h.their.holomem(h.FIRST), damage="arts")),
        h.arts("ざんね～ん", "*", 20),
    ),
    h.MATSURI.holomem("hBP06-073", "Y", "debut", 110).has(
        h.collab_effect(
            "いっしょに居てくれる…？",
            h.if_(
                h.all_of(h.first_turn_going_second, h.oshi_is("夏色まつり")), h.search(h.SUPPORT, h.LIMITED)
            ),
        ),
        h.arts("ありがとっ", "*", 10),
    ),
    h.MATSURI.holomem("hBP06-074", "Y", "1st", 140).has(
        h.collab_effect(
            "天使界隈", h.arts_this_turn(h.your.center(), h.per(10, h.supports_played(), at_most=3))
        ),
        h.arts("CURE PALE", "Y", 30),
    ),
    h.MATSURI.holomem("hBP06-075", "Y", "1st", 160, baton=2).has(
        h.arts("今夜はdance the night!", "Y*", 50),
        h.arts(
            "ダンスレッスン頑張るぞ！",
            "YY*",
            80,
            h.Roll(h.per(1, h.your.attached(h.kind("mascot", "fan")), at_most=4)),
            h.boost_per(10, h.DiceShowing((4, 5, 6))),
        ),
    ),
    h.MATSURI.holomem("hBP06-076", "Y", "1st", 250, buzz=True).has(
        h.bloom_effect("レッツパフォーミング", h.search(h.named("えびふらいおん", "まつりす"))),
        h.arts(
            "まつりちゃんにメロメロになれよ❤︎",
            "Y*",
            50,
            h.boost_if(h.all_of(h.is_(h.target, h.SECOND), h.played(h.EVENT, h.LIMITED)), 70),
        ),
    ),
    h.MATSURI.holomem("hBP06-077", "Y", "2nd", 200).has(
        h.bloom_effect(
            "Re:START",
            h.if_(
                h.at_most(h.their.life, h.your.life), h.may(h.send_top_cheer(h.your.holomem("夏色まつり")))
            ),
        ),
        h.arts(
            "Never give up!! 夏色魂", "YY*", 140, h.boost_per(30, h.supports_played(h.LIMITED)), tokkou="blue"
        ),
    ),
    h.SUBARU.holomem("hBP06-078", "Y", "debut", 100).has(
        h.collab_effect(
            "地球&テラ", h.may_pay(h.archive_cheer(), h.search(h.same_name(h.your.oshi()), h.DEBUT))
        ),
        h.arts("取り敢えずPOWERで頑張るっす！！！！", "*", 20),
    ),
    h.SUBARU.holomem("hBP06-079", "Y", "1st", 140).has(
        h.collab_effect("Subaru Duck Dance", h.may(h.send_from_archive(h.this))),
        h.arts("さ゛さ゛な゛み゛の゛音゛", "*", 30),
    ),
    h.SUBARU.holomem("hBP06-080", "Y", "1st", 130).has(
        h.bloom_effect("手を繋ごう", h.search(h.named("スバルドダック", "スバ友"))),
        h.arts("どこへだって行ける", "YY", 60, h.boost_per(20, h.attached_to(h.this, "スバ友"))),
    ),
    h.SUBARU.holomem("hBP06-081", "Y", "2nd", 200).has(
        h.bloom_effect(
            "出動！ ドタバタ大空警察!!",
            h.if_oshi("大空スバル", h.may_pay(h.archive_stage_cheer(), h.search("大空スバル"))),
        ),
        h.arts(
            "GUILTY or INNOCENT",
            "Y*",
            100,
            h.if_(
                h.at_most(3, h.your.life),
                h.may(h.send_top_cheer(h.your.holomem(h.YELLOW), h.Count(h.cheer_on(h.this)))),
            ),
            tokkou="red",
        ),
    ),
    h.ANYA.holomem("hBP06-082", "Y", "2nd", 200).has(
        h.gift(
            "眠らない街",
            h.while_(
                h.oshi_is("アーニャ・メルフィッサ"),
                h.damage_taken(-30, h.your.front(h.holding("古代武器")), damage="arts"),
            ),
            at="collab",
        ),
        h.arts(
            "奇妙な来客",
            "Y",
            70,
            h.if_(h.skill_used("神秘の儀式"), h.may(h.recover("アーニャ・メルフィッサ", up_to=3))),
            tokkou="blue",
        ),
    ),
    h.holomem(
        "hBP06-083",
        "ラムダック",
        "LAMBDUCK",
        "Y",
        "1st",
        170,
        "#JP #2期生 #4期生 #トリ #ケモミミ #歌",
        baton=2,
        also_named=("角巻わため", "大空スバル"),
    ).has(
        h.collab_effect(
            "おしまいのあじまり",
            h.may_pay(
                h.to_deck(h.pick(h.your.hand("大空スバル")), "bottom", reveal=True),
                h.recover(h.named("角巻わため", "大空スバル")),
            ),
        ),
        h.arts(
            "I am スバル＆わため！ Yeah！！",
            "YYY",
            80,
            h.only_in(
                "collab",
                h.while_(
                    h.oshi_is("角巻わため", "大空スバル"),
                    h.while_(h.Not(h.center_is(h.SECOND, "角巻わため")), h.ArtsCost(h.this, -1, "yellow")),
                    h.while_(h.center_is(h.SECOND, "角巻わため"), h.ArtsCost(h.this, -3, "yellow")),
                ),
            ),
        ),
    ),
    h.holomem(
        "hBP06-084", "AIこより", "AI Koyori", "", "spot", 150, "#JP #秘密結社holoX #ケモミミ", baton=0
    ).has(
        h.gift(
            "「こんこよ」、古くなっちゃったかな？",
            h.when(h.Event("baton_pass", h.this), h.arts_this_turn(h.your.one("博衣こより"), 20)),
        ),
        h.arts("「ハッピーリーフ！」", "*", 30),
    ),
    h.support("hBP06-085", "フェイバリットパソコン", "Favorite PC", "item", limited=True).has(
        h.to_hand(
            h.all_cards(
                h.JoinedCards((h.pick(h.your.deck(h.DEBUT)), h.pick(h.your.deck(h.BUZZ))), alike="name"),
                h.pick(h.your.deck(h.SUPPORT, "#Buzzグッズ")),
            ),
            reveal=True,
        ),
    ),
    h.support(
        "hBP06-086", "愛情いっぱい召し上がれ♪", "Enjoy it with lots of love ♪", "event", limited=True
    ).has(
        h.Draw(),
        h.Heal(h.your.one(), 100),
    ),
    h.support("hBP06-087", "しめじダンス", "Shimeji Dance", "event", tags="#きのこ").has(
        h.OnlyIf(h.oshi_is("儒烏風亭らでん")),
        h.archive_top_cheer(),
        h.recover("儒烏風亭らでん"),
    ),
    h.support("hBP06-088", "ドッキリうさぎ", "Prank Rabbit", "event", limited=True).has(
        h.OnlyIf(h.all_of(h.downed_last_turn(), h.fewer(h.your.life, h.their.life))),
        h.Choose(h.their.one_front()),
        h.Rest(h.chosen),
        h.Reposition(h.chosen, "back"),
        h.Lasting(h.Status(h.chosen, "stays_resting"), "in_opponents_turn"),
    ),
    h.support("hBP06-089", "ドローイングストリーム", "Drawing Stream", "event", limited=True).has(
        h.send_from_cheer_deck(h.your.holomem("#絵")),
        h.recover(h.HOLOMEM, "#絵"),
    ),
    h.support("hBP06-090", "ブルームステージ", "Bloom Stage", "event", limited=True).has(
        h.Draw(2),
        h.if_(
            h.at_most(4, h.your.life),
            h.may(
                h.Bloom(
                    h.your.holomem(h.BLOOMED, h.bloomed_from(h.DEBUT), h.FIRST),
                    h.your.hand(h.HOLOMEM),
                    "once",
                )
            ),
        ),
    ),
    h.support("hBP06-091", "ホロライブ1期生", "hololive Generation 1", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#1期生"),
    ),
    h.support("hBP06-092", "マヨネーズちゅっちゅっ", "Mayonnaise sip sip", "event").has(
        h.arts_this_turn(h.your.one("博衣こより"), 30),
    ),
    h.support("hBP06-093", "山田ルイ54世", "Yamada Lui the 54th", "event", limited=True).has(
        h.only_if_all("#秘密結社holoX"),
        h.search(h.HOLOMEM, "#秘密結社holoX", count=2),
        h.if_(h.fewer(h.your.cheer(), h.their.cheer()), h.may(h.send_top_cheer(h.your.holomem()))),
    ),
    h.support("hBP06-094", "ワークアウト", "Workout", "event", limited=True).has(
        h.OnlyIf(h.any_of(h.exists(h.your.collab()), h.no(h.their.collab()))),
        h.arts_this_turn_or_more(h.your.holomem(), 20, 50, h.BUZZ_OR_SECOND),
    ),
    h.support("hBP06-095", "IDENTIFY -AREA 15-", "IDENTIFY -AREA 15-", "event", limited=True).has(
        h.only_if_all("#ID1期生"),
        h.search(h.HOLOMEM, "#ID1期生", count=2),
        h.if_(
            h.no(h.your.cheer_deck()),
            h.Lasting(h.when(h.downs(h.your.holomem("#ID1期生"), h.their.center()), h.LoseLife())),
        ),
    ),
    h.support(
        "hBP06-096", "2人あわせてラムダック！", "The two of us are LAMBDUCK!", "event", limited=True
    ).has(
        h.Choose(h.all_holomem(h.your.one("角巻わため"), h.your.one("大空スバル"))),
        h.send_each_from_archive(h.chosen),
        h.arts_this_turn(h.chosen, 20),
    ),
    h.support("hBP06-097", "カワイイスタジャン", "Cute Varsity Jacket", "tool", tags="#Buzzグッズ").has(
        h.granted(h.BUZZ, h.hp_plus(30), h.hp_fixed_in_their_main_step()),
    ),
    h.support("hBP06-098", "鬼神刀「阿修羅」", 'Demonic Sword "Asura"', "tool").has(
        h.arts_plus(10),
        h.granted("百鬼あやめ", h.when(h.collabs(), h.if_(h.exactly(1, h.your.life), h.fill_their_collab))),
    ),
    h.support("hBP06-099", "ゆび", "Fingers", "tool").has(
        h.arts_plus(10),
        h.while_(
            h.is_(h.this, "戌神ころね"), h.when(h.is_attached_from("hand"), h.may(h.recover("戌神ころね")))
        ),
    ),
    h.support("hBP06-100", "Chattino", "Chattino", "mascot").has(
        h.hp_plus(10),
        h.granted(
            (h.FIRST_OR_HIGHER, "ラオーラ・パンテーラ"),
            h.while_(h.oshi_is("ラオーラ・パンテーラ"), h.hp_plus(20)),
        ),
    ),
    h.support("hBP06-101", "ムーナびと", "Moonabito", "mascot").has(
        h.hp_plus(20),
        h.granted(
            "ムーナ・ホシノヴァ",
            h.when(
                h.Event("damage", h.their.holomem(), by=(h.this,), damage="special"),
                h.may(h.send_from_archive(h.your.back(), h.BLUE)),
                limit="turn",
            ),
        ),
    ),
    h.support("hBP06-102", "えびふらいおん", "Ebifrion", "mascot").has(
        h.hp_plus(20),
        h.granted(
            "夏色まつり",
            h.when(
                h.downed_in_their_turn(), h.may(h.pass_cheer(h.your.holomem(h.OTHER, "夏色まつり"), h.YELLOW))
            ),
        ),
    ),
    h.support("hBP06-103", "まつりす", "Matsurisu", "fan").has(
        h.replacing(
            h.Event("roll", side="you", by=(h.your.oshi(), h.your.holomem("#1期生"))),
            h.SetDice(4, "one"),
            cost=h.archive(h.this_card),
        ),
        h.only_on("夏色まつり"),
    ),
    h.support("hBP06-104", "スバ友", "Subatomo", "fan").has(
        h.when(h.downed_in_their_turn(), h.may(h.send_top_cheer(h.your.holomem("大空スバル")))),
        h.only_on("大空スバル"),
    ),
)
