"""Booster pack hBP06."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hBP06-001", "ラオーラ・パンテーラ", "Raora Panthera", "W", 5).has(
        h.skill(
            "BIG CAT means…",
            2,
            h.if_(
                h.center_is(h.named("ラオーラ・パンテーラ")),
                h.search(h.HOLOMEM, h.same_name(h.your.collab())),
            ),
        ),
        h.sp_skill(
            "BIG TROUBLE!!",
            1,
            h.Lasting(h.Status(h.your.holomem(h.named("ラオーラ・パンテーラ")), "stays_active"), "game"),
        ),
    ),
    h.oshi("hBP06-002", "響咲リオナ", "Isaki Riona", "W", 5).has(
        h.skill(
            "やりたいように、私は私らしく",
            2,
            h.mill(2),
            h.arts_this_turn(h.your.front(h.tagged("FLOW GLOW")), 20),
        ),
        h.sp_skill(
            "生き抜いていくんです！",
            1,
            h.while_(
                h.at_most(5, h.your.deck()),
                h.when(h.downs(h.your.holomem(h.tagged("FLOW GLOW")), h.their.center()), h.LoseLife()),
            ),
        ),
    ),
    h.oshi("hBP06-003", "風真いろは", "Kazama Iroha", "G", 5).has(
        h.skill(
            "迷ったらまず実行！",
            2,
            h.send_top_cheer(
                h.your.holomem(h.either(h.BUZZ, (h.bloomed_from(h.BUZZ), h.named("風真いろは"))))
            ),
        ),
        h.sp_skill(
            "アルティメットつよつよござる",
            2,
            h.arts_this_turn(h.your.holomem(h.named("風真いろは")), h.per(10, h.your.cheer())),
            h.if_(h.exists(h.your.holomem(h.BUZZ)), h.Draw(3)),
        ),
    ),
    h.oshi("hBP06-004", "百鬼あやめ", "Nakiri Ayame", "R", 5).has(
        h.skill("鬼閻魔", 2, h.by_paying(h.archive_top_cheer(up_to=2), h.Draw(h.Count(h.moved())))),
        h.sp_skill(
            "二刀一閃！ 鬼神斬り",
            2,
            h.Damage(h.pick(h.their.front()), h.per(20, h.your.archive(h.CHEER, h.RED))),
        ),
    ),
    h.oshi("hBP06-005", "ハコス・ベールズ", "Hakos Baelz", "R", 5).has(
        h.skill("混沌の化身", 1, h.if_(h.sp_skill_used(), h.Roll(), h.DrawUntil(h.pips))),
        h.sp_skill("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲", 2, h.Roll(), h.discard(h.pips)),
    ),
    h.oshi("hBP06-006", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", 5).has(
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
                    h.pick(h.your.cheer_deck(), up_to=3),
                    h.your.holomem(h.tagged("ID1期生")),
                    "spread",
                    reveal=True,
                ),
            ),
        ),
    ),
    h.oshi("hBP06-007", "ロボ子さん", "Robocosan", "P", 6).has(
        h.skill(
            "PONじゃないもん！！",
            2,
            h.when(
                h.is_downed(h.your.holomem(h.named("ロボ子さん")), turn="opponent"),
                h.mill(2),
                h.recover(h.named("ロボ子さん")),
            ),
        ),
        h.sp_skill(
            "ボクの『高性能っぷり』を堪能してよね♡",
            1,
            h.Draw(2),
            h.discard(2),
            h.may(
                h.Attach(
                    h.any_number(h.your.archive(h.named("ろぼさー"))),
                    h.your.holomem(h.named("ロボ子さん")),
                    "spread",
                )
            ),
        ),
    ),
    h.oshi("hBP06-008", "夏色まつり", "Natsuiro Matsuri", "Y", 5).has(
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
            h.if_(h.center_is(h.named("夏色まつり")), h.Lasting(h.LimitedAllowance(2))),
        ),
    ),
    h.holomem(
        "hBP06-009", "ラオーラ・パンテーラ", "Raora Panthera", "W", "debut", 110, "#EN #Justice #ケモミミ #絵"
    ).has(
        h.gift("BIG PINK CAT", h.only_in("center", h.damage_taken(-10, h.your.collab()))),
        h.arts("I see you!", "*", 30),
    ),
    h.holomem(
        "hBP06-010", "ラオーラ・パンテーラ", "Raora Panthera", "W", "debut", 110, "#EN #Justice #ケモミミ #絵"
    ).has(
        h.collab_effect(
            "夢みたいな最高のチーム",
            h.if_(h.first_turn_going_second, h.search_to_stage(h.level("debut", "spot"))),
        ),
        h.arts("みんな素晴らしい友達だよ！", "*", 30),
    ),
    h.holomem(
        "hBP06-011", "ラオーラ・パンテーラ", "Raora Panthera", "W", "1st", 160, "#EN #Justice #ケモミミ #絵"
    ).has(
        h.collab_effect("RAORAO", h.search(h.tagged("Justice"), h.level("debut", "1st"))),
        h.arts("Mamma mia", "*", 30),
    ),
    h.holomem(
        "hBP06-012",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "1st",
        180,
        "#EN #Justice #ケモミミ #絵",
        baton=2,
    ).has(
        h.arts("The REAL Queen is Here!", "W", 30),
        h.arts("LA FINE", "W**", 70, h.Draw(2)),
    ),
    h.holomem(
        "hBP06-013",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "1st",
        250,
        "#EN #Justice #ケモミミ #絵",
        baton=2,
        buzz=True,
    ).has(
        h.bloom_effect("CATCH ALL CHATTINI AROUND THE WORLD!!!", h.search(h.named("Chattino"))),
        h.arts(
            "一緒に世界を征服しよう！",
            "W",
            30,
            h.if_(h.in_position("center"), h.arts_this_turn(h.your.collab(h.tagged("絵")), 20)),
        ),
    ),
    h.holomem(
        "hBP06-014",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "2nd",
        210,
        "#EN #Justice #ケモミミ #絵",
        baton=2,
    ).has(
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
                h.arts_this_turn(h.your.collab(h.tagged("絵")), 50),
                h.Lasting(h.ArtsCost(h.your.collab(h.tagged("絵")), -1)),
            ),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP06-015", "響咲リオナ", "Isaki Riona", "W", "debut", 110, "#DEV_IS #FLOW GLOW", unlimited=True
    ).has(
        h.arts("おかえりおな～", "*", 30),
    ),
    h.holomem("hBP06-016", "響咲リオナ", "Isaki Riona", "W", "debut", 110, "#DEV_IS #FLOW GLOW").has(
        h.collab_effect(
            "一緒に共闘しよ",
            h.if_(
                h.first_turn_going_second,
                h.search(h.HOLOMEM, h.Is("with_collab_effect"), h.tagged("FLOW GLOW")),
            ),
        ),
        h.arts("おつりおなああああ！", "*", 20),
    ),
    h.holomem("hBP06-017", "響咲リオナ", "Isaki Riona", "W", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        h.arts("夢はアリーナでするライブ", "*", 40),
        h.arts("タイフーン起こすこのホロライブ", "W*", 60),
    ),
    h.holomem("hBP06-018", "響咲リオナ", "Isaki Riona", "W", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        h.collab_effect(
            "FLOW GLOWのリーダー", h.arts_this_turn(h.pick(h.your.holomem(h.tagged("FLOW GLOW"))), 20)
        ),
        h.arts("Brr! Brr!", "*", 30, h.mill()),
    ),
    h.holomem("hBP06-019", "響咲リオナ", "Isaki Riona", "W", "1st", 150, "#DEV_IS #FLOW GLOW").has(
        h.bloom_effect(
            "ストイック負けず嫌い王", h.if_(h.oshi_is("響咲リオナ"), h.may_pay(h.mill(), h.Draw()))
        ),
        h.arts("意外と熱血タイプ？", "W", 40, h.mill()),
    ),
    h.holomem("hBP06-020", "響咲リオナ", "Isaki Riona", "W", "2nd", 200, "#DEV_IS #FLOW GLOW", baton=2).has(
        h.gift(
            "意志の指揮者",
            h.when(
                h.is_downed(turn="opponent"),
                h.may_pay(h.mill(2), h.Draw(h.names_of(h.your.holomem(h.tagged("FLOW GLOW"))))),
            ),
        ),
        h.arts(
            "レゾナンスロア", "W**", 150, h.mill(up_to=3), h.Boost(h.per(20, h.moved())), tokkou=("red", 50)
        ),
    ),
    h.holomem(
        "hBP06-021", "博衣こより", "Hakui Koyori", "W", "2nd", 190, "#JP #秘密結社holoX #ケモミミ", baton=2
    ).has(
        h.collab_effect(
            "君に届けっ",
            h.if_(
                h.has_attached(h.SUPPORT, h.tagged("こよラボ")),
                h.arts_this_turn(h.pick(h.your.holomem(h.tagged("秘密結社holoX"))), 50),
                otherwise=h.arts_this_turn(h.pick(h.your.holomem(h.tagged("秘密結社holoX"))), 30),
            ),
        ),
        h.arts(
            "青春の１ページ",
            "W*",
            90,
            h.may_pay(
                h.to_deck(h.pick(h.your.archive(h.SUPPORT, h.tagged("こよラボ"))), "bottom"), h.Boost(40)
            ),
            tokkou=("red", 50),
        ),
    ),
    h.holomem("hBP06-022", "風真いろは", "Kazama Iroha", "G", "debut", 140, "#JP #秘密結社holoX").has(
        h.arts("手作りのお守り", "*", 10),
    ),
    h.holomem("hBP06-023", "風真いろは", "Kazama Iroha", "G", "debut", 110, "#JP #秘密結社holoX").has(
        h.collab_effect(
            "ホップすてっぷジャンプ！",
            h.if_(h.first_turn_going_second, h.search(h.BUZZ, h.named("風真いろは"))),
        ),
        h.arts("GOZAGOZA536", "*", 30),
    ),
    h.holomem("hBP06-024", "風真いろは", "Kazama Iroha", "G", "1st", 200, "#JP #秘密結社holoX", baton=2).has(
        h.arts("まじかる☆ござるの元気の出る魔法", "G**", 80),
    ),
    h.holomem("hBP06-025", "風真いろは", "Kazama Iroha", "G", "1st", 150, "#JP #秘密結社holoX").has(
        h.gift(
            "のんびり過ごす記念日",
            h.only_in(h.FRONT, h.ArtsBonus(h.your.holomem(h.OTHER, h.tagged("秘密結社holoX")), 20)),
        ),
        h.arts("ツンツンツン…", "**", 50),
    ),
    h.holomem(
        "hBP06-026", "風真いろは", "Kazama Iroha", "G", "1st", 250, "#JP #秘密結社holoX", baton=2, buzz=True
    ).has(
        h.gift(
            "元気をお届け！",
            h.only_in(
                "center",
                h.when(
                    h.collabs(h.your.holomem()),
                    h.if_(h.at_least(5, h.your.hand()), h.may(h.send_top_cheer(h.your.collab()))),
                ),
            ),
        ),
        h.arts("喜んでもらえたらいいな", "GG", 60),
    ),
    h.holomem("hBP06-027", "風真いろは", "Kazama Iroha", "G", "2nd", 210, "#JP #秘密結社holoX", baton=2).has(
        h.gift(
            "伝えたい想い",
            h.when(
                h.downs(victim=h.their.center()),
                h.may(
                    h.Bloom(h.your.holomem(h.BLOOMED, h.named("風真いろは")), h.your.hand(h.HOLOMEM), "once")
                ),
            ),
        ),
        h.arts(
            "一緒にすてっぷ",
            "G**",
            160,
            h.if_(h.all_of(h.oshi_is("風真いろは"), h.exists(h.your.collab())), h.Boost(40)),
            h.if_(h.is_(h.this, h.bloomed_from(h.BUZZ)), h.Lasting(h.Status(h.this, "unreducible"), "arts")),
            tokkou=("white", 50),
        ),
    ),
    h.holomem("hBP06-028", "姫森ルーナ", "Himemori Luna", "G", "debut", 130, "#JP #4期生 #ベイビー").has(
        h.arts("んなあああああい", "*", 30),
    ),
    h.holomem("hBP06-029", "姫森ルーナ", "Himemori Luna", "G", "1st", 170, "#JP #4期生 #ベイビー").has(
        h.arts(
            "祝祭",
            "*",
            30,
            h.if_(h.exists(h.your.holomem(h.holding(h.FAN))), h.may(h.send_top_cheer(h.this))),
        ),
        h.arts("ロイヤル・フラワーブーケ", "***", 80),
    ),
    h.holomem("hBP06-030", "姫森ルーナ", "Himemori Luna", "G", "1st", 180, "#JP #4期生 #ベイビー").has(
        h.gift(
            "みんなへ感謝の気持ち",
            h.only_in(
                "collab",
                h.while_(
                    h.exists(h.your.back(h.named("姫森ルーナ"))),
                    h.replacing(
                        h.Event(
                            "archive",
                            h.your.center(),
                            cards=(h.named("ルーナイト"),),
                            origin=("stage",),
                            turn="opponent",
                        ),
                        h.Attach(h.event_cards(), h.your.back(h.named("姫森ルーナ"))),
                        optional=True,
                    ),
                ),
            ),
        ),
        h.arts(
            "届けたいのら！",
            "*",
            20,
            h.may(h.attach_from_archive(h.your.holomem(h.named("姫森ルーナ")), h.named("ルーナイト"))),
        ),
    ),
    h.holomem(
        "hBP06-031", "姫森ルーナ", "Himemori Luna", "G", "2nd", 190, "#JP #4期生 #ベイビー", baton=2
    ).has(
        h.bloom_effect(
            "んなっしょい！",
            h.if_(
                h.oshi_is("姫森ルーナ"),
                h.may_pay(
                    h.archive(h.pick(h.your.attached(h.named("ルーナイト")), up_to=2)),
                    h.send_top_cheer(h.your.holomem(h.named("姫森ルーナ")), h.Count(h.moved())),
                ),
            ),
        ),
        h.arts(
            "ずっと一緒なのらね",
            "****",
            160,
            h.if_(h.has_attached(h.named("ルーナイト"), count=2), h.Boost(50)),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem(
        "hBP06-032", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 130, "#EN #Justice #語学"
    ).has(
        h.collab_effect("FOR! JUSTICE!", h.send_top_cheer(h.your.holomem(h.OTHER, h.tagged("Justice")))),
        h.arts("春の思い出", "*", 20),
    ),
    h.holomem(
        "hBP06-033", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 160, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        h.bloom_effect(
            "濡羽色のほころび", h.if_(h.played(h.EVENT, h.tagged("きのこ")), h.Draw(2)), limit="turn_by_name"
        ),
        h.arts("茸 （くさびら）", "G", 40, h.may(h.send_from_archive(h.your.holomem(h.tagged("ReGLOSS"))))),
    ),
    h.holomem(
        "hBP06-034", "百鬼あやめ", "Nakiri Ayame", "R", "debut", 130, "#JP #2期生 #シューター", baton=0
    ).has(
        h.arts(
            "夏の海でドキドキデート",
            "*",
            10,
            h.may_pay(h.discard(), h.arts_this_turn(h.your.center(h.named("百鬼あやめ")), 30)),
        ),
    ),
    h.holomem(
        "hBP06-035", "百鬼あやめ", "Nakiri Ayame", "R", "debut", 120, "#JP #2期生 #シューター", baton=0
    ).has(
        h.collab_effect(
            "かわ余",
            h.if_(
                h.first_turn_going_second,
                h.attach_from_deck(h.your.holomem(h.named("百鬼あやめ")), h.kind("tool", "mascot", "fan")),
            ),
        ),
        h.arts("…二度寝する(:3_ヽ)_", "*", 20),
    ),
    h.holomem("hBP06-036", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 140, "#JP #2期生 #シューター").has(
        h.collab_effect(
            "まったり夜桜温泉デート", h.search(h.named("阿修羅＆羅刹", "鬼神刀「阿修羅」", "ぽよ余"))
        ),
        h.arts("お風呂上がりの幸せな時間", "*", 30, h.may_pay(h.archive_top_cheer(), h.Draw())),
    ),
    h.holomem("hBP06-037", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 140, "#JP #2期生 #シューター").has(
        h.bloom_effect(
            "お参りデート", h.may(h.to_cheer_deck(h.pick(h.your.archive(h.CHEER, h.RED), 2), "bottom"))
        ),
        h.arts(
            "ずっと元気でいられますように…",
            "RR",
            50,
            h.may_pay(h.archive_top_cheer(), h.Damage(h.pick(h.their.front()), 30)),
        ),
    ),
    h.holomem("hBP06-038", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 140, "#JP #2期生 #シューター").has(
        h.collab_effect("たまに増える余", h.may_pay(h.archive_top_cheer(), h.recover(h.named("百鬼あやめ")))),
        h.arts(
            "では参る！", "R", 30, h.may_pay(h.archive_top_cheer(), h.Damage(h.pick(h.their.front()), 20))
        ),
    ),
    h.holomem(
        "hBP06-039", "百鬼あやめ", "Nakiri Ayame", "R", "2nd", 160, "#JP #2期生 #シューター", baton=0
    ).has(
        h.gift(
            "余、なんも聞いとらんかった。",
            h.only_in(
                "center",
                h.while_(
                    h.all_of(h.exists(h.your.collab()), h.no(h.their.collab())),
                    h.safe_from_opponent(h.your.holomem(), damage="arts"),
                ),
            ),
        ),
        h.arts(
            "百鬼乱舞 -朧月-",
            "RR",
            80,
            h.if_(
                h.oshi_is("百鬼あやめ"),
                h.may_pay(h.archive_top_cheer(up_to=3), h.Boost(h.per(40, h.moved()))),
            ),
            h.OnlyIf(h.any_of(h.at_most(2, h.your.life), h.Not(h.in_position("collab")))),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP06-040", "ハコス・ベールズ", "Hakos Baelz", "R", "debut", 110, "#EN #Promise #ケモミミ"
    ).has(
        h.arts("You can do it!", "*", 30, h.Roll(), h.if_(h.odd, h.Damage(h.their.front(), 10))),
    ),
    h.holomem(
        "hBP06-041", "ハコス・ベールズ", "Hakos Baelz", "R", "debut", 110, "#EN #Promise #ケモミミ", baton=0
    ).has(
        h.collab_effect("GYM RAT", h.if_(h.first_turn_going_second, h.Draw(3), h.discard(2))),
        h.arts("Brat Wellness", "*", 30),
    ),
    h.holomem("hBP06-042", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 160, "#EN #Promise #ケモミミ").has(
        h.bloom_effect("Strawberry Princess", h.discard(), h.Draw()),
        h.arts("イチゴで彩る誕生日", "R", 40, h.may_pay(h.discard(2), h.Boost(20))),
    ),
    h.holomem("hBP06-043", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 160, "#EN #Promise #ケモミミ").has(
        h.collab_effect(
            "Once a Peasant,",
            h.may_pay(
                h.archive(h.pick(h.your.hand(h.HOLOMEM, h.tagged("Promise")))),
                h.Damage(h.pick(h.their.front()), 30),
            ),
        ),
        h.arts("ALWAYS A PEASANT.", "R", 30),
    ),
    h.holomem("hBP06-044", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 160, "#EN #Promise #ケモミミ").has(
        h.arts(
            "ホイールオブフォーチュン",
            "R",
            30,
            h.if_(h.sp_skill_used("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲"), h.Roll(), h.Boost(h.per(10, h.pips))),
        ),
        h.arts("ありがチュー！", "RR", 70),
    ),
    h.holomem(
        "hBP06-045", "ハコス・ベールズ", "Hakos Baelz", "R", "2nd", 200, "#EN #Promise #ケモミミ", baton=2
    ).has(
        h.arts(
            "カオスリローデッド",
            "**",
            70,
            h.to_deck(h.pick(h.your.archive(h.HOLOMEM), up_to=5), "bottom"),
            h.Boost(h.per(10, h.moved())),
            tokkou=("purple", 50),
        ),
        h.arts(
            "💥¡¡SSꓵHƆSꓶƎԀԀOꓷ💥",
            "R**",
            100,
            h.if_(h.sp_skill_used("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲"), h.Damage(h.pick(h.their.front()), 100)),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP06-046", "鷹嶺ルイ", "Takane Lui", "R", "2nd", 200, "#JP #秘密結社holoX #トリ #お酒", baton=2
    ).has(
        h.gift("間違っているぞ！", h.while_(h.sp_skill_used("ホークアイ"), h.ArtsBonus(h.this, 20))),
        h.arts(
            "永久不滅の絆",
            "R**",
            120,
            h.if_(h.oshi_is("鷹嶺ルイ"), h.may_pay(h.discard(2), h.Damage(h.pick(h.their.front()), 50))),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP06-047", "一条莉々華", "Ichijou Ririka", "R", "2nd", 190, "#DEV_IS #ReGLOSS #料理 #語学", baton=2
    ).has(
        h.collab_effect(
            "家にあるもの限界飯",
            h.if_(
                h.all_of(h.oshi_is("一条莉々華"), h.at_least(2, h.your.archive(h.named("限界飯")))), h.Draw(2)
            ),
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
            tokkou=("purple", 50),
        ),
    ),
    h.holomem(
        "hBP06-048", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "debut", 100, "#ID #ID1期生 #歌"
    ).has(
        h.arts(
            "ムーンペース",
            "*",
            20,
            h.if_(h.has_cheer(h.Except(h.BLUE)), h.Damage(h.pick(h.their.back()), 10, no_life=True)),
        ),
    ),
    h.holomem(
        "hBP06-049", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "debut", 110, "#ID #ID1期生 #歌"
    ).has(
        h.collab_effect(
            "青い琥珀",
            h.if_(
                h.first_turn_going_second,
                h.send_from_cheer_deck(h.your.holomem(h.named("ムーナ・ホシノヴァ")), h.BLUE),
            ),
        ),
        h.arts("星々の踊り", "*", 20),
    ),
    h.holomem("hBP06-050", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "1st", 150, "#ID #ID1期生 #歌").has(
        h.arts("2 Sides of The Moon", "*", 20, h.Damage(h.pick(h.their.back()), 10)),
        h.arts("Lunar Duality", "***", 80),
    ),
    h.holomem("hBP06-051", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "1st", 170, "#ID #ID1期生 #歌").has(
        h.arts("スプリングパーティー", "*", 30),
        h.arts(
            "親愛の情",
            "B*",
            50,
            h.if_(h.oshi_is("ムーナ・ホシノヴァ"), h.may_pay(h.archive_cheer(), h.Draw())),
        ),
    ),
    h.holomem(
        "hBP06-052",
        "ムーナ・ホシノヴァ",
        "Moona Hoshinova",
        "B",
        "1st",
        240,
        "#ID #ID1期生 #歌",
        baton=2,
        buzz=True,
    ).has(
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
            h.if_(h.all_of(h.oshi_is("ムーナ・ホシノヴァ"), h.has_cheer(count=4)), h.Boost(60)),
        ),
    ),
    h.holomem(
        "hBP06-053", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "2nd", 200, "#ID #ID1期生 #歌", baton=2
    ).has(
        h.collab_effect(
            "星の運命", h.Choose(h.pick(h.their.front())), h.Damage(h.chosen, h.damage_on(h.chosen))
        ),
        h.arts(
            "Tidal Eclipse",
            "B*",
            90,
            h.if_(h.has_cheer(count=4), h.Damage(h.pick(h.their.front()), 90)),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP06-054", "雪花ラミィ", "Yukihana Lamy", "B", "2nd", 200, "#JP #5期生 #ハーフエルフ #お酒", baton=2
    ).has(
        h.bloom_effect(
            "有言実行！！",
            h.if_(
                h.has_attached(h.named("雪民")),
                h.Damage(h.their.center(), 20),
                h.if_(h.has_attached(h.named("雪民"), count=3), h.Draw(2), otherwise=h.Draw()),
            ),
        ),
        h.arts(
            "暖かい誕生日とその先へ",
            "BB*",
            140,
            h.Boost(h.per(10, h.attached_to(h.this, h.named("雪民")))),
            tokkou=("white", 50),
        ),
    ),
    h.holomem(
        "hBP06-055", "沙花叉クロヱ", "Sakamata Chloe", "B", "2nd", 190, "#JP #秘密結社holoX #海", baton=2
    ).has(
        h.collab_effect(
            "ワンワーーン！！！",
            h.if_(
                h.oshi_is("紫咲シオン"),
                h.Attach(h.pick(h.their.archive(h.CHEER), 3), h.their.center()),
                h.may(h.send_from_archive(h.your.holomem(h.named("紫咲シオン")))),
            ),
        ),
        h.arts(
            "二人で紡いだ魔法",
            "BP",
            100,
            h.Look(h.your.top("deck", 4), reveal=True),
            h.Boost(h.per(20, h.seen(h.HOLOMEM))),
            h.archive(h.seen()),
            h.if_(h.exists(h.moved(h.EVENT)), h.Draw(2)),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP06-056", "沙花叉クロヱ", "Sakamata Chloe", "B", "2nd", 200, "#JP #秘密結社holoX #海", baton=2
    ).has(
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
            h.Boost(h.per(20, h.seen(h.HOLOMEM))),
            h.archive(h.seen()),
            tokkou=("purple", 50),
        ),
    ),
    h.holomem("hBP06-057", "森カリオペ", "Mori Calliope", "B", "debut", 110, "#EN #Myth #歌").has(
        h.arts("Mori's Underground Live", "*", 20, h.Draw(), h.discard()),
    ),
    h.holomem("hBP06-058", "森カリオペ", "Mori Calliope", "B", "1st", 160, "#EN #Myth #歌").has(
        h.collab_effect("Yes, Chef.", h.Draw(3), h.discard(2)),
        h.arts("a chef’s journey’s end.", "*", 30, h.if_(h.has_cheer(h.PURPLE), h.Draw(), h.mill(2))),
    ),
    h.holomem("hBP06-059", "森カリオペ", "Mori Calliope", "B", "1st", 160, "#EN #Myth #歌").has(
        h.bloom_effect(
            "お泊りパーリナイ!",
            h.if_(
                h.at_least(3, h.your.holomem(h.tagged("EN"))),
                h.send_from_cheer_deck(h.your.holomem(), h.color("blue", "purple")),
            ),
        ),
        h.arts("まどろみの中で", "***", 80),
    ),
    h.holomem("hBP06-060", "森カリオペ", "Mori Calliope", "B", "2nd", 210, "#EN #Myth #歌", baton=2).has(
        h.arts(
            "Bull's-eye!!!!",
            "*",
            60,
            h.if_(
                h.oshi_is("森カリオペ"),
                h.may(h.mill(2), h.if_(h.exists(h.moved()), h.send_top_cheer(h.your.holomem()))),
            ),
            tokkou=("red", 50),
        ),
        h.arts(
            "Memento Mori.",
            "****",
            200,
            h.arts_this_turn(h.pick(h.your.holomem(h.tagged("Myth"))), 20),
            h.if_(
                h.all_of(h.oshi_is("森カリオペ"), h.at_least(8, h.your.archive(h.HOLOMEM))), h.may(h.Draw())
            ),
            tokkou=("red", 50),
        ),
    ),
    h.holomem("hBP06-061", "ロボ子さん", "Robocosan", "P", "debut", 120, "#JP #0期生 #シューター").has(
        h.arts(
            "ボクと過ごす甘いひと時",
            "*",
            20,
            h.if_(h.has_attached(h.named("ろぼさー")), h.Damage(h.their.center(), 20)),
        ),
    ),
    h.holomem("hBP06-062", "ロボ子さん", "Robocosan", "P", "debut", 110, "#JP #0期生 #シューター").has(
        h.collab_effect(
            "ロボ子と一緒にあそぼ", h.if_(h.first_turn_going_second, h.search(h.named("ろぼさー"), count=2))
        ),
        h.arts("ひとりじゃないよ", "*", 30),
    ),
    h.holomem("hBP06-063", "ロボ子さん", "Robocosan", "P", "1st", 150, "#JP #0期生 #シューター").has(
        h.bloom_effect(
            "プリンとお子様オムライス",
            h.if_(h.exists(h.your.holomem(h.holding(h.named("ろぼさー")))), h.Damage(h.their.center(), 20)),
        ),
        h.arts("んーーーおいしい[๑´ڡ`๑]♡", "*", 30, h.if_(h.oshi_is("ロボ子さん"), h.Draw())),
    ),
    h.holomem("hBP06-064", "ロボ子さん", "Robocosan", "P", "1st", 160, "#JP #0期生 #シューター").has(
        h.collab_effect(
            "いたずらしちゃうぞ～！",
            h.if_(
                h.oshi_is("ロボ子さん"),
                h.may_pay(h.discard(up_to=2), h.recover(h.named("ろぼさー"), count=h.Count(h.moved()))),
            ),
        ),
        h.arts("がおー！！......ビックリした？", "P", 40),
    ),
    h.holomem(
        "hBP06-065", "ロボ子さん", "Robocosan", "P", "1st", 250, "#JP #0期生 #シューター", baton=2, buzz=True
    ).has(
        h.gift(
            "一言芳恩",
            h.while_(
                h.is_(h.this, h.bloomed_from(h.FIRST)),
                h.when(h.uses_arts(), h.Damage(h.pick(h.their.front()), 50)),
            ),
        ),
        h.arts("かけがえのない日々", "P**", 90, h.while_(h.downed_last_turn(), h.ArtsCost(h.this, -1))),
    ),
    h.holomem("hBP06-066", "ロボ子さん", "Robocosan", "P", "2nd", 200, "#JP #0期生 #シューター", baton=2).has(
        h.gift(
            "どり～む_コネクト.zero",
            h.only_in(
                "center",
                h.when(
                    h.uses_arts(h.your.collab(h.tagged("0期生"))),
                    h.Move(h.pick(h.your.deck()), "archive", reveal=True),
                ),
            ),
        ),
        h.arts(
            "＜封印＞ ダークブライダル",
            "PP*",
            160,
            h.if_(h.has_attached(h.named("ろぼさー"), count=3), h.Damage(h.pick(h.their.front()), 70)),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem(
        "hBP06-067", "戌神ころね", "Inugami Korone", "P", "debut", 100, "#JP #ゲーマーズ #ケモミミ"
    ).has(
        h.collab_effect(
            "ホロライブの狂犬",
            h.may_pay(h.archive(h.pick(h.your.hand(h.HOLOMEM, h.tagged("ゲーマーズ")))), h.Draw()),
        ),
        h.arts("指一本くれや！", "*", 20),
    ),
    h.holomem("hBP06-068", "戌神ころね", "Inugami Korone", "P", "1st", 140, "#JP #ゲーマーズ #ケモミミ").has(
        h.bloom_effect("まかしなー", h.search(h.named("ゆび")), limit="turn_by_name"),
        h.arts(
            "おめでとうをありがとう！",
            "**",
            50,
            h.if_(h.exists(h.your.holomem(h.holding(h.SUPPORT))), h.Draw(), h.discard()),
        ),
    ),
    h.holomem("hBP06-069", "戌神ころね", "Inugami Korone", "P", "1st", 160, "#JP #ゲーマーズ #ケモミミ").has(
        h.collab_effect(
            "こぉねのことだけ見ててね？♡",
            h.if_(h.exists(h.your.holomem(h.holding(h.named("ゆび")))), h.Draw()),
        ),
        h.arts(
            "しばきあげパンチング",
            "*",
            30,
            h.if_(h.happened(h.Event("wake", h.this, ability="無限の体力")), h.Boost(50)),
        ),
    ),
    h.holomem(
        "hBP06-070", "戌神ころね", "Inugami Korone", "P", "2nd", 210, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        h.gift(
            "ワンダーヴァイキング",
            h.only_in(
                "center",
                h.in_main_step(
                    h.Lasting(h.ArtsCost(h.this, -2)),
                    cost=h.to_deck(h.pick(h.your.attached(h.named("ゆび"))), "bottom"),
                    limit="turn",
                ),
            ),
        ),
        h.arts(
            "終焉のウォウウォウアックス",
            "****",
            170,
            h.if_(h.skill_used("無限の体力"), h.Boost(40)),
            tokkou=("green", 50),
        ),
    ),
    h.holomem(
        "hBP06-071",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "2nd",
        200,
        "#JP #秘密結社holoX #シューター",
        baton=2,
    ).has(
        h.arts(
            "らぷらすといっしょ！",
            "PP",
            80,
            h.Roll(3),
            h.Boost(h.per(20, h.DiceShowing(h.ODD))),
            tokkou=("yellow", 50),
        ),
        h.arts(
            "みんなかつもくせよ！",
            "PPPPP",
            150,
            h.Roll(5),
            h.Draw(h.DiceShowing(h.ODD)),
            h.Damage(h.their.front(), h.per(30, h.DiceShowing(h.ODD))),
            tokkou=("yellow", 50),
        ),
    ),
    h.holomem("hBP06-072", "夏色まつり", "Natsuiro Matsuri", "Y", "debut", 100, "#JP #1期生 #シューター").has(
        h.gift("勝てると思った？", h.damage_taken(-30, by=h.their.holomem(h.FIRST), damage="arts")),
        h.arts("ざんね～ん", "*", 20),
    ),
    h.holomem("hBP06-073", "夏色まつり", "Natsuiro Matsuri", "Y", "debut", 110, "#JP #1期生 #シューター").has(
        h.collab_effect(
            "いっしょに居てくれる…？",
            h.if_(
                h.all_of(h.first_turn_going_second, h.oshi_is("夏色まつり")), h.search(h.SUPPORT, h.LIMITED)
            ),
        ),
        h.arts("ありがとっ", "*", 10),
    ),
    h.holomem("hBP06-074", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 140, "#JP #1期生 #シューター").has(
        h.collab_effect(
            "天使界隈", h.arts_this_turn(h.your.center(), h.per(10, h.supports_played(), at_most=3))
        ),
        h.arts("CURE PALE", "Y", 30),
    ),
    h.holomem(
        "hBP06-075", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 160, "#JP #1期生 #シューター", baton=2
    ).has(
        h.arts("今夜はdance the night!", "Y*", 50),
        h.arts(
            "ダンスレッスン頑張るぞ！",
            "YY*",
            80,
            h.Roll(h.per(1, h.your.attached(h.kind("mascot", "fan")), at_most=4)),
            h.Boost(h.per(10, h.DiceShowing((4, 5, 6)))),
        ),
    ),
    h.holomem(
        "hBP06-076",
        "夏色まつり",
        "Natsuiro Matsuri",
        "Y",
        "1st",
        250,
        "#JP #1期生 #シューター",
        baton=2,
        buzz=True,
    ).has(
        h.bloom_effect("レッツパフォーミング", h.search(h.named("えびふらいおん", "まつりす"))),
        h.arts(
            "まつりちゃんにメロメロになれよ❤︎",
            "Y*",
            50,
            h.if_(h.all_of(h.is_(h.target, h.SECOND), h.played(h.EVENT, h.LIMITED)), h.Boost(70)),
        ),
    ),
    h.holomem(
        "hBP06-077", "夏色まつり", "Natsuiro Matsuri", "Y", "2nd", 200, "#JP #1期生 #シューター", baton=2
    ).has(
        h.bloom_effect(
            "Re:START",
            h.if_(
                h.at_most(h.their.life, h.your.life),
                h.may(h.send_top_cheer(h.your.holomem(h.named("夏色まつり")))),
            ),
        ),
        h.arts(
            "Never give up!! 夏色魂",
            "YY*",
            140,
            h.Boost(h.per(30, h.supports_played(h.LIMITED))),
            tokkou=("blue", 50),
        ),
    ),
    h.holomem("hBP06-078", "大空スバル", "Oozora Subaru", "Y", "debut", 100, "#JP #2期生 #トリ").has(
        h.collab_effect(
            "地球&テラ", h.may_pay(h.archive_cheer(), h.search(h.same_name(h.your.oshi()), h.DEBUT))
        ),
        h.arts("取り敢えずPOWERで頑張るっす！！！！", "*", 20),
    ),
    h.holomem("hBP06-079", "大空スバル", "Oozora Subaru", "Y", "1st", 140, "#JP #2期生 #トリ").has(
        h.collab_effect("Subaru Duck Dance", h.may(h.send_from_archive(h.this))),
        h.arts("さ゛さ゛な゛み゛の゛音゛", "*", 30),
    ),
    h.holomem("hBP06-080", "大空スバル", "Oozora Subaru", "Y", "1st", 130, "#JP #2期生 #トリ").has(
        h.bloom_effect("手を繋ごう", h.search(h.named("スバルドダック", "スバ友"))),
        h.arts("どこへだって行ける", "YY", 60, h.Boost(h.per(20, h.attached_to(h.this, h.named("スバ友"))))),
    ),
    h.holomem("hBP06-081", "大空スバル", "Oozora Subaru", "Y", "2nd", 200, "#JP #2期生 #トリ", baton=2).has(
        h.bloom_effect(
            "出動！ ドタバタ大空警察!!",
            h.if_(
                h.oshi_is("大空スバル"),
                h.may_pay(h.archive(h.pick(h.your.cheer())), h.search(h.named("大空スバル"))),
            ),
        ),
        h.arts(
            "GUILTY or INNOCENT",
            "Y*",
            100,
            h.if_(
                h.at_most(3, h.your.life),
                h.may(h.send_top_cheer(h.your.holomem(h.YELLOW), h.Count(h.cheer_on(h.this)))),
            ),
            tokkou=("red", 50),
        ),
    ),
    h.holomem(
        "hBP06-082", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "2nd", 200, "#ID #ID2期生 #語学", baton=2
    ).has(
        h.gift(
            "眠らない街",
            h.only_in(
                "collab",
                h.while_(
                    h.oshi_is("アーニャ・メルフィッサ"),
                    h.damage_taken(-30, h.your.front(h.holding(h.named("古代武器"))), damage="arts"),
                ),
            ),
        ),
        h.arts(
            "奇妙な来客",
            "Y",
            70,
            h.if_(h.skill_used("神秘の儀式"), h.may(h.recover(h.named("アーニャ・メルフィッサ"), up_to=3))),
            tokkou=("blue", 50),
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
                h.to_deck(h.pick(h.your.hand(h.named("大空スバル"))), "bottom", reveal=True),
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
                    h.while_(
                        h.Not(h.center_is(h.SECOND, h.named("角巻わため"))), h.ArtsCost(h.this, -1, "yellow")
                    ),
                    h.while_(h.center_is(h.SECOND, h.named("角巻わため")), h.ArtsCost(h.this, -3, "yellow")),
                ),
            ),
        ),
    ),
    h.holomem(
        "hBP06-084", "AIこより", "AI Koyori", "", "spot", 150, "#JP #秘密結社holoX #ケモミミ", baton=0
    ).has(
        h.gift(
            "「こんこよ」、古くなっちゃったかな？",
            h.when(
                h.Event("baton_pass", h.this),
                h.arts_this_turn(h.pick(h.your.holomem(h.named("博衣こより"))), 20),
            ),
        ),
        h.arts("「ハッピーリーフ！」", "*", 30),
    ),
    h.support("hBP06-085", "フェイバリットパソコン", "Favorite PC", "item", limited=True).has(
        h.to_hand(
            h.all_cards(
                h.JoinedCards((h.pick(h.your.deck(h.DEBUT)), h.pick(h.your.deck(h.BUZZ))), alike="name"),
                h.pick(h.your.deck(h.SUPPORT, h.tagged("Buzzグッズ"))),
            ),
            reveal=True,
        ),
    ),
    h.support(
        "hBP06-086", "愛情いっぱい召し上がれ♪", "Enjoy it with lots of love ♪", "event", limited=True
    ).has(
        h.Draw(),
        h.Heal(h.pick(h.your.holomem()), 100),
    ),
    h.support("hBP06-087", "しめじダンス", "Shimeji Dance", "event", tags="#きのこ").has(
        h.OnlyIf(h.oshi_is("儒烏風亭らでん")),
        h.archive_top_cheer(),
        h.recover(h.named("儒烏風亭らでん")),
    ),
    h.support("hBP06-088", "ドッキリうさぎ", "Prank Rabbit", "event", limited=True).has(
        h.OnlyIf(h.all_of(h.downed_last_turn(), h.fewer(h.your.life, h.their.life))),
        h.Choose(h.pick(h.their.front())),
        h.Rest(h.chosen),
        h.Reposition(h.chosen, "back"),
        h.Lasting(h.Status(h.chosen, "stays_resting"), "in_opponents_turn"),
    ),
    h.support("hBP06-089", "ドローイングストリーム", "Drawing Stream", "event", limited=True).has(
        h.send_from_cheer_deck(h.your.holomem(h.tagged("絵"))),
        h.recover(h.HOLOMEM, h.tagged("絵")),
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
        *h.look_at_four(h.HOLOMEM, h.tagged("1期生")),
    ),
    h.support("hBP06-092", "マヨネーズちゅっちゅっ", "Mayonnaise sip sip", "event").has(
        h.arts_this_turn(h.pick(h.your.holomem(h.named("博衣こより"))), 30),
    ),
    h.support("hBP06-093", "山田ルイ54世", "Yamada Lui the 54th", "event", limited=True).has(
        h.only_if_all(h.tagged("秘密結社holoX")),
        h.search(h.HOLOMEM, h.tagged("秘密結社holoX"), count=2),
        h.if_(h.fewer(h.your.cheer(), h.their.cheer()), h.may(h.send_top_cheer(h.your.holomem()))),
    ),
    h.support("hBP06-094", "ワークアウト", "Workout", "event", limited=True).has(
        h.OnlyIf(h.any_of(h.exists(h.your.collab()), h.no(h.their.collab()))),
        h.arts_this_turn_or_more(h.your.holomem(), 20, 50, h.BUZZ_OR_SECOND),
    ),
    h.support("hBP06-095", "IDENTIFY -AREA 15-", "IDENTIFY -AREA 15-", "event", limited=True).has(
        h.only_if_all(h.tagged("ID1期生")),
        h.search(h.HOLOMEM, h.tagged("ID1期生"), count=2),
        h.if_(
            h.no(h.your.cheer_deck()),
            h.Lasting(h.when(h.downs(h.your.holomem(h.tagged("ID1期生")), h.their.center()), h.LoseLife())),
        ),
    ),
    h.support(
        "hBP06-096", "2人あわせてラムダック！", "The two of us are LAMBDUCK!", "event", limited=True
    ).has(
        h.Choose(
            h.all_holomem(
                h.pick(h.your.holomem(h.named("角巻わため"))), h.pick(h.your.holomem(h.named("大空スバル")))
            )
        ),
        h.send_each_from_archive(h.chosen),
        h.arts_this_turn(h.chosen, 20),
    ),
    h.support("hBP06-097", "カワイイスタジャン", "Cute Varsity Jacket", "tool", tags="#Buzzグッズ").has(
        h.granted(h.BUZZ, h.HpBonus(h.this, 30), h.hp_fixed_in_their_main_step()),
    ),
    h.support("hBP06-098", "鬼神刀「阿修羅」", 'Demonic Sword "Asura"', "tool").has(
        h.ArtsBonus(h.this, 10),
        h.granted(
            h.named("百鬼あやめ"), h.when(h.collabs(), h.if_(h.exactly(1, h.your.life), h.fill_their_collab))
        ),
    ),
    h.support("hBP06-099", "ゆび", "Fingers", "tool").has(
        h.ArtsBonus(h.this, 10),
        h.while_(
            h.is_(h.this, h.named("戌神ころね")),
            h.when(h.is_attached_from("hand"), h.may(h.recover(h.named("戌神ころね")))),
        ),
    ),
    h.support("hBP06-100", "Chattino", "Chattino", "mascot").has(
        h.HpBonus(h.this, 10),
        h.granted(
            (h.FIRST_OR_HIGHER, h.named("ラオーラ・パンテーラ")),
            h.while_(h.oshi_is("ラオーラ・パンテーラ"), h.HpBonus(h.this, 20)),
        ),
    ),
    h.support("hBP06-101", "ムーナびと", "Moonabito", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(
            h.named("ムーナ・ホシノヴァ"),
            h.when(
                h.Event("damage", h.their.holomem(), by=(h.this,), damage="special"),
                h.may(h.send_from_archive(h.your.back(), h.BLUE)),
                limit="turn",
            ),
        ),
    ),
    h.support("hBP06-102", "えびふらいおん", "Ebifrion", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(
            h.named("夏色まつり"),
            h.when(
                h.is_downed(turn="opponent"),
                h.may(h.pass_cheer(h.your.holomem(h.OTHER, h.named("夏色まつり")), h.YELLOW)),
            ),
        ),
    ),
    h.support("hBP06-103", "まつりす", "Matsurisu", "fan").has(
        h.replacing(
            h.Event("roll", side="you", by=(h.your.oshi(), h.your.holomem(h.tagged("1期生")))),
            h.SetDice(4, "one"),
            cost=h.archive(h.this_card),
        ),
        h.only_on("夏色まつり"),
    ),
    h.support("hBP06-104", "スバ友", "Subatomo", "fan").has(
        h.when(h.is_downed(turn="opponent"), h.may(h.send_top_cheer(h.your.holomem(h.named("大空スバル"))))),
        h.only_on("大空スバル"),
    ),
)
