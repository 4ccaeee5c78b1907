"""Booster pack hBP08."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, collabs, damage_taken
from cardjudge.hololive.phrases.abilities import downs, draws_their_arts, gift, granted
from cardjudge.hololive.phrases.abilities import hp_fixed_in_their_main_step, is_attached_from, is_downed
from cardjudge.hololive.phrases.abilities import look_at_four, once_a_turn, only_if_all, only_in, only_on
from cardjudge.hololive.phrases.abilities import replacing, skill, sp_skill, stage_skill, uses_arts, when
from cardjudge.hololive.phrases.abilities import while_
from cardjudge.hololive.phrases.conditions import all_of, at_least, at_most, baton_cost, center_is, cheer_lead
from cardjudge.hololive.phrases.conditions import colors_of, damage_on, exactly, exists, fewer
from cardjudge.hololive.phrases.conditions import first_turn_going_second, happened, has_attached, has_cheer
from cardjudge.hololive.phrases.conditions import in_position, is_, more, no, oshi_is, per, pips, rolled
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BLUE, BUZZ, BUZZ_OR_SECOND, CHEER, DEBUT, EVENT, FIRST, FRONT
from cardjudge.hololive.phrases.nouns import HOLOMEM, NOT_DEBUT, OTHER, PURPLE, RED, RESTING, SECOND, SUPPORT
from cardjudge.hololive.phrases.nouns import TOOL, UNLIKE_THEIR_OSHI, UNLIMITED, WHITE, affected, any_number
from cardjudge.hololive.phrases.nouns import attached_to, cheer_on, chosen, color, either, everyones, holding
from cardjudge.hololive.phrases.nouns import kind, level, moved, named, one_each, pick, seen, tagged, their
from cardjudge.hololive.phrases.nouns import this, this_card, top_card, under, your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, archive_top_cheer, arts_this_turn
from cardjudge.hololive.phrases.verbs import arts_this_turn_or_more, attach_from_deck, dig, discard
from cardjudge.hololive.phrases.verbs import fill_their_collab, gain_holo_power, if_, may, may_pay, mill
from cardjudge.hololive.phrases.verbs import one_of, opponent_does, pass_cheer, raise_their_baton_cost
from cardjudge.hololive.phrases.verbs import recover, search, search_one_each, search_to_stage
from cardjudge.hololive.phrases.verbs import send_each_from_archive, send_from_archive, send_from_cheer_deck
from cardjudge.hololive.phrases.verbs import send_top_cheer, take_from_holo_power, to_cheer_deck, to_deck
from cardjudge.hololive.phrases.verbs import to_hand
from cardjudge.hololive.vocabulary.abilities import Activated, OnlyIf
from cardjudge.hololive.vocabulary.effects import Attach, Bloom, Boost, ChangeDamage, Choose, Damage, Draw
from cardjudge.hololive.vocabulary.effects import DrawUntil, Heal, Lasting, Look, LoseLife, Move, MultiplyDice
from cardjudge.hololive.vocabulary.effects import Rest, Roll, Shuffle, Swap
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except
from cardjudge.hololive.vocabulary.modifiers import AlsoColor, ArtsBonus, ArtsCost, BatonCost, HpBonus
from cardjudge.hololive.vocabulary.modifiers import MayTarget, SkillCost, Status
from cardjudge.hololive.vocabulary.numbers import Count, Fact, Happened, Not

CARDS: Final = (
    oshi("hBP08-001", "IRyS", "IRyS", "W", 5).has(
        skill("ネフィリムの祝福", 2, arts_this_turn_or_more(your.holomem(), 20, 50, holding(CHEER, PURPLE))),
        sp_skill(
            "HOPE and DESPAIR",
            2,
            Draw(Count(cheer_on(your.holomem(named("IRyS"))))),
            gain_holo_power(Count(cheer_on(your.holomem(named("IRyS")), PURPLE))),
        ),
    ),
    oshi("hBP08-002", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", 5).has(
        stage_skill(
            "Justiceの古代自動人形", Status(your.holomem(named("セシリア・イマーグリーン")), "stays_resting")
        ),
        skill(
            "SPIN TO WIN!",
            2,
            Attach(
                your.top("cheer_deck", 2), your.holomem(RESTING, named("セシリア・イマーグリーン")), "spread"
            ),
            Rest(affected, resting=False),
        ),
    ),
    oshi("hBP08-003", "FUWAMOCO", "FUWAMOCO", "R", 5).has(
        stage_skill(
            "準備は出来てるよね!",
            AlsoColor(
                cheer_on(your.holomem(named("フワワ・アビスガード", "モココ・アビスガード")), RED), "blue"
            ),
        ),
        skill(
            "みんなの笑顔はモココが守る!",
            2,
            if_(exists(your.cheer(RED)), recover(HOLOMEM, tagged("Advent"))),
            if_(exists(your.cheer(BLUE)), send_from_archive(your.holomem(tagged("Advent")))),
        ),
    ),
    oshi("hBP08-004", "水宮枢", "Mizumiya Su", "B", 5).has(
        skill("すうだけ見てたらいいのにね", 1, raise_their_baton_cost(3)),
        sp_skill("いけいけどんどん！", 2, Damage(pick(their.back()), damage_on(their.center()))),
    ),
    oshi("hBP08-005", "鷹嶺ルイ", "Takane Lui", "P", 5).has(
        stage_skill(
            "もう金曜だねルイ姉",
            when(
                Event("turn_end", turn="you"),
                if_(all_of(center_is(named("鷹嶺ルイ")), exists(your.collab())), DrawUntil(4)),
            ),
        ),
        skill("ホイサホイサ", 2, discard(2), if_(exactly(2, moved()), Damage(their.front(NOT_DEBUT), 50))),
    ),
    oshi("hBP08-006", "一伊那尓栖", "Ninomae Ina'nis", "P", 5).has(
        stage_skill(
            "WORLD DOMINATION",
            while_(
                is_(their.holomem(), UNLIKE_THEIR_OSHI),
                Status(your.holomem(named("一伊那尓栖")), "free_arts"),
            ),
        ),
        skill("Ina'nisの色彩", "X", Lasting(Status(pick(their.holomem(), Fact("x")), "all_colors"))),
    ),
    oshi("hBP08-007", "音乃瀬奏", "Otonose Kanade", "Y", 5).has(
        skill(
            "奏でるメロディー",
            2,
            while_(
                happened(Event("arts", your.holomem(named("音乃瀬奏")), at=("center",))),
                when(Event("turn_end", turn="you"), Swap(your.center(), pick(your.back(tagged("ReGLOSS"))))),
            ),
        ),
        sp_skill(
            "ぱちぱちありがとう！",
            1,
            send_top_cheer(your.center(named("音乃瀬奏")), 3),
            Lasting(when(Event("turn_end"), archive(pick(your.cheer(), 3)))),
        ),
    ),
    holomem("hBP08-008", "IRyS", "IRyS", "W", "debut", 130, "#EN #Promise #歌").has(
        collab_effect(
            "Promise of Spring",
            if_(
                first_turn_going_second,
                arts_this_turn(pick(your.holomem(tagged("Promise"))), 30),
                if_(exists(your.cheer(PURPLE)), Draw()),
            ),
        ),
        arts("芽吹く春", "*", 30),
    ),
    holomem("hBP08-009", "IRyS", "IRyS", "W", "debut", 110, "#EN #Promise #歌").has(
        collab_effect(
            "分かり合える日が来るかもね",
            take_from_holo_power(SUPPORT),
            Shuffle("holo_power"),
            if_(exists(moved()), gain_holo_power()),
        ),
        arts("あたしはもっと深いところを見てるの", "*", 20),
    ),
    holomem("hBP08-010", "IRyS", "IRyS", "W", "1st", 130, "#EN #Promise #歌").has(
        bloom_effect("Race with Me!!", search(named("Bloom＆Gloom", "GuyRyS"))),
        arts("I am Lightning Speed", "*", 40),
    ),
    holomem("hBP08-011", "IRyS", "IRyS", "W", "1st", 170, "#EN #Promise #歌").has(
        collab_effect("The Hot Pink One", if_(has_cheer(WHITE), Draw())),
        arts("Hot Ending", "*", 30, if_(has_cheer(PURPLE), Draw())),
    ),
    holomem("hBP08-012", "IRyS", "IRyS", "W", "1st", 160, "#EN #Promise #歌").has(
        bloom_effect(
            "希望が照らす轍",
            may_pay(to_cheer_deck(pick(your.cheer()), "bottom"), send_top_cheer(your.holomem(named("IRyS")))),
        ),
        arts("片や天使 片や悪魔", "W*", 50, if_(has_cheer(PURPLE), Damage(their.center(), 20))),
    ),
    holomem("hBP08-013", "IRyS", "IRyS", "W", "2nd", 200, "#EN #Promise #歌", baton=2).has(
        gift("勝利のティータイム", when(downs(), gain_holo_power())),
        arts(
            "萌え萌えキュンしちゃった？", "W*", 70, if_(has_cheer(PURPLE), Boost(50)), tokkou=("purple", 50)
        ),
    ),
    holomem("hBP08-014", "IRyS", "IRyS", "W", "2nd", 200, "#EN #Promise #歌", baton=2).has(
        bloom_effect(
            "絶望に残った光", Damage(their.center(), 30), if_(has_cheer(PURPLE), Damage(their.collab(), 30))
        ),
        arts(
            "プリズマティック・アンセム",
            "W**",
            130,
            arts_this_turn(your.holomem(), per(20, cheer_on(this, PURPLE))),
            tokkou=("red", 50),
        ),
    ),
    holomem("hBP08-015", "ときのそら", "Tokino Sora", "W", "debut", 120, "#JP #0期生 #歌").has(
        gift("私に勝てるかな？", damage_taken(-10, by=their.holomem(), damage="arts")),
        arts("ナインダーツ", "*", 20),
    ),
    holomem("hBP08-016", "ときのそら", "Tokino Sora", "W", "1st", 180, "#JP #0期生 #歌", baton=2).has(
        arts("Stairway to the Stars", "*", 30, if_(at_least(3, your.holomem(named("ときのそら"))), Draw())),
        arts("あの時の空へ…", "W**", 90),
    ),
    holomem("hBP08-017", "ときのそら", "Tokino Sora", "W", "1st", 170, "#JP #0期生 #歌").has(
        collab_effect("「ヴァ！」", search(named("あん肝"))),
        arts(
            "みんな、ぬんぬん進んでいこーう",
            "W*",
            40,
            if_(exists(your.holomem(tagged("0期生"), SECOND)), Boost(20)),
        ),
    ),
    holomem("hBP08-018", "ときのそら", "Tokino Sora", "W", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        bloom_effect("アイドルになりたいわたし", Draw(2), at=FRONT),
        arts(
            "盛り上がってくれたらうれしいな！",
            "W***",
            150,
            if_(
                oshi_is("ときのそら"),
                Lasting(MayTarget(pick(your.holomem(OTHER, named("ときのそら"))), their.back(SECOND))),
            ),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP08-019", "ラオーラ・パンテーラ", "Raora Panthera", "W", "debut", 120, "#EN #Justice #ケモミミ #絵"
    ).has(
        gift(
            "ボナペティート -楽しい食事-",
            while_(Not(has_attached(named("Chattino"))), ArtsCost(this, -1, "white")),
            while_(has_attached(named("Chattino")), HpBonus(this, 30)),
        ),
        arts(
            "この幸せをシェアしよう",
            "W",
            10,
            if_(
                Not(has_attached(named("Chattino"))), attach_from_deck(this, named("Chattino"), reveal=False)
            ),
        ),
    ),
    holomem("hBP08-020", "響咲リオナ", "Isaki Riona", "W", "2nd", 180, "#DEV_IS #FLOW GLOW", baton=2).has(
        collab_effect("セクシーダンスクィーン", may_pay(mill(up_to=2), Draw(Count(moved())))),
        arts(
            "挑戦のまなざし",
            "W*",
            110,
            if_(at_least(3, Happened(Event("archive", side="you", origin=("deck",)))), Boost(40)),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP08-021",
        "セシリア・イマーグリーン",
        "Cecilia Immergreen",
        "G",
        "debut",
        120,
        "#EN #Justice #語学",
        baton=0,
    ).has(
        collab_effect("Automaton，Roll Out!", if_(first_turn_going_second, search(named("Otomo"), count=2))),
        arts("祝祭を響かせよう", "*", 30),
    ),
    holomem(
        "hBP08-022",
        "セシリア・イマーグリーン",
        "Cecilia Immergreen",
        "G",
        "debut",
        130,
        "#EN #Justice #語学",
        baton=0,
    ).has(
        gift("エスケープメント", when(Event("baton_pass", this), Rest(this))),
        arts("エレガントに行くのです", "*", 20),
    ),
    holomem(
        "hBP08-023", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 150, "#EN #Justice #語学"
    ).has(
        bloom_effect(
            "一緒に居てくれる時間",
            may(Rest(this)),
            if_(at_least(2, your.holomem(RESTING, tagged("Justice"))), Heal(pick(your.holomem()), 50)),
        ),
        arts("とってもとっても特別！", "G", 40),
    ),
    holomem(
        "hBP08-024", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 170, "#EN #Justice #語学"
    ).has(
        gift(
            "グーテ・ライゼ -良き旅を-",
            only_in(
                FRONT, hp_fixed_in_their_main_step(your.holomem(RESTING, named("セシリア・イマーグリーン")))
            ),
        ),
        arts("風の赴くままに", "G", 60, Rest(this)),
    ),
    holomem(
        "hBP08-025", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 160, "#EN #Justice #語学"
    ).has(
        collab_effect(
            "喫茶の時間",
            if_(at_least(2, your.holomem(RESTING, tagged("Justice"))), arts_this_turn(your.holomem(), 20)),
        ),
        arts("休憩も大事でしょ？", "*", 30),
    ),
    holomem(
        "hBP08-026",
        "セシリア・イマーグリーン",
        "Cecilia Immergreen",
        "G",
        "2nd",
        200,
        "#EN #Justice #語学",
        baton=2,
    ).has(
        collab_effect(
            "機巧のシュトライヒ",
            if_(at_least(2, your.holomem(RESTING, tagged("Justice"))), arts_this_turn(this, 50)),
        ),
        arts("奏楽のヴィンデ", "G*", 90, tokkou=("blue", 50)),
    ),
    holomem(
        "hBP08-027",
        "セシリア・イマーグリーン",
        "Cecilia Immergreen",
        "G",
        "2nd",
        210,
        "#EN #Justice #語学",
        baton=2,
    ).has(
        bloom_effect(
            "絡繰のラプソディー",
            send_from_archive(this, count=Count(your.holomem(RESTING, tagged("Justice")))),
        ),
        arts(
            "翠嵐のシュトルム",
            "G***",
            200,
            Draw(Count(your.holomem(RESTING, tagged("Justice")))),
            Rest(this),
            tokkou=("yellow", 50),
        ),
    ),
    holomem(
        "hBP08-028",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        170,
        "#JP #1期生 #ハーフエルフ #お酒 #サマー",
    ).has(
        bloom_effect(
            "ホロナツ大盛りパフェ",
            arts_this_turn_or_more(
                your.holomem(holding(TOOL), named("アキ・ローゼンタール")), 20, 50, BUZZ_OR_SECOND
            ),
        ),
        arts("一口食べる？", "G*", 50, Heal(pick(your.holomem(holding(TOOL))), 30)),
    ),
    holomem("hBP08-029", "風真いろは", "Kazama Iroha", "G", "debut", 120, "#JP #秘密結社holoX").has(
        gift(
            "Secret Love -Iroha-",
            only_in(
                "collab",
                when(
                    Event("damage", your.center(tagged("秘密結社holoX")), damage="arts", turn="opponent"),
                    gain_holo_power(),
                    limit="turn",
                ),
            ),
        ),
        arts("極秘任務遂行中でござる", "G", 20),
    ),
    holomem(
        "hBP08-030", "パヴォリア・レイネ", "Pavolia Reine", "G", "debut", 130, "#ID #ID2期生 #トリ #絵"
    ).has(
        collab_effect(
            "一歩ずつ",
            may_pay(archive(pick(your.hand(HOLOMEM, tagged("ID2期生")))), send_top_cheer(your.back())),
        ),
        arts("以後　お見知りおきを…", "*", 10),
    ),
    holomem(
        "hBP08-031",
        "パヴォリア・レイネ",
        "Pavolia Reine",
        "G",
        "1st",
        250,
        "#ID #ID2期生 #トリ #絵",
        baton=2,
        buzz=True,
    ).has(
        gift(
            "SPY-C1000",
            only_in(
                FRONT, when(Event("archive", side="you", cards=(CHEER,), turn="you"), Draw(), limit="turn")
            ),
        ),
        arts(
            "GWS+",
            "G*",
            60,
            archive_top_cheer(),
            Heal(pick(your.holomem()), per(10, colors_of(your.cheer()))),
        ),
    ),
    holomem(
        "hBP08-032", "パヴォリア・レイネ", "Pavolia Reine", "G", "2nd", 180, "#ID #ID2期生 #トリ #絵", baton=2
    ).has(
        bloom_effect(
            "新しい旅へ",
            arts_this_turn(
                pick(your.holomem(SECOND, named("クレイジー・オリー", "アーニャ・メルフィッサ"))), 70
            ),
        ),
        arts(
            "ストラクチュラル・カラー",
            "**",
            80,
            if_(
                exists(
                    cheer_on(
                        your.holomem(Except(named("パヴォリア・レイネ")), tagged("ID2期生")),
                        color("purple", "yellow"),
                    )
                ),
                Boost(70),
            ),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP08-033", "パヴォリア・レイネ", "Pavolia Reine", "G", "2nd", 190, "#ID #ID2期生 #トリ #絵", baton=2
    ).has(
        collab_effect("監視者の眼差し", send_from_cheer_deck(your.holomem(tagged("ID")), reveal=False)),
        arts(
            "ノックアウト・ツイスト",
            "G**",
            140,
            send_from_archive(your.holomem(named("パヴォリア・レイネ")), up_to=2),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP08-034",
        "モココ・アビスガード",
        "Mococo Abyssgard",
        "R",
        "debut",
        120,
        "#EN #Advent #ケモミミ",
        baton=0,
    ).has(
        collab_effect(
            "FUWAMOCOを信じて！",
            if_(
                first_turn_going_second,
                Move(
                    one_each(
                        your.deck(DEBUT, named("フワワ・アビスガード")),
                        your.deck(DEBUT, named("モココ・アビスガード")),
                    ),
                    "stage",
                ),
            ),
        ),
        arts("あなたのもこもこなモココ", "*", 30),
    ),
    holomem(
        "hBP08-035", "モココ・アビスガード", "Mococo Abyssgard", "R", "debut", 130, "#EN #Advent #ケモミミ"
    ).has(
        arts("やったぁ大勝ちだ！！", "R", 10, if_(has_cheer(BLUE), Boost(30))),
    ),
    holomem(
        "hBP08-036", "モココ・アビスガード", "Mococo Abyssgard", "R", "1st", 140, "#EN #Advent #ケモミミ"
    ).has(
        bloom_effect("ドキドキDoggy -Mococo-", search(named("ペロ", "Ruffians", "いたずらなRuffians"))),
        arts("ふたりは“BAU” DOL☆★", "*", 40),
    ),
    holomem(
        "hBP08-037", "モココ・アビスガード", "Mococo Abyssgard", "R", "1st", 170, "#EN #Advent #ケモミミ"
    ).has(
        bloom_effect(
            "トゥインクル・アイドル",
            if_(exists(your.holomem(named("フワワ・アビスガード"))), Damage(pick(their.front()), 20)),
        ),
        arts(
            "がんBAUるねー！",
            "RR",
            30,
            if_(has_cheer(BLUE, count=2), send_top_cheer(your.holomem(named("フワワ・アビスガード")))),
        ),
    ),
    holomem(
        "hBP08-038",
        "モココ・アビスガード",
        "Mococo Abyssgard",
        "R",
        "2nd",
        190,
        "#EN #Advent #ケモミミ",
        baton=2,
    ).has(
        collab_effect(
            "魔法の武器だもん！",
            if_(is_(your.oshi(), BLUE, named("FUWAMOCO")), recover(HOLOMEM, tagged("Advent"))),
        ),
        arts("勝つのはモココだよ！", "**", 100, tokkou=("green", 50)),
    ),
    holomem(
        "hBP08-039",
        "モココ・アビスガード",
        "Mococo Abyssgard",
        "R",
        "2nd",
        200,
        "#EN #Advent #ケモミミ",
        baton=2,
    ).has(
        bloom_effect(
            "深淵からの信頼",
            if_(
                at_least(6, your.cheer(BLUE)),
                Rest(pick(your.holomem(RESTING, named("フワワ・アビスガード"))), resting=False),
            ),
        ),
        arts(
            "もこもこバウンティハンター",
            "RRR",
            90,
            Boost(per(20, cheer_on(this, BLUE))),
            Attach(any_number(cheer_on(this, BLUE)), your.holomem(named("フワワ・アビスガード"))),
            tokkou=("purple", 50),
        ),
    ),
    holomem(
        "hBP08-040",
        "百鬼あやめ",
        "Nakiri Ayame",
        "R",
        "1st",
        220,
        "#JP #2期生 #シューター",
        baton=2,
        buzz=True,
    ).has(
        collab_effect("桜の気配に誘われて", if_(has_attached(named("鬼神刀「阿修羅」")), fill_their_collab)),
        arts("お花見デート", "R*", 30, Boost(per(10, your.archive(CHEER, RED)))),
    ),
    holomem("hBP08-041", "小鳥遊キアラ", "Takanashi Kiara", "R", "debut", 130, "#EN #Myth #トリ").has(
        gift("不死鳥式エアロビ", when(is_downed(turn="opponent"), may(to_hand(top_card(this))))),
        arts('"熱狂的な夜"は実在する!!!', "*", 20, mill()),
    ),
    holomem("hBP08-042", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 170, "#EN #Myth #トリ").has(
        bloom_effect(
            "グーテンモルゲン -穏やかな朝-",
            may_pay(discard(up_to=3), arts_this_turn(pick(your.holomem()), per(10, moved()))),
        ),
        arts("キワワとチョンカーズ＆スムージー", "R", 40),
    ),
    holomem(
        "hBP08-043", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 240, "#EN #Myth #トリ", baton=2, buzz=True
    ).has(
        collab_effect(
            "火ノ鳥剣舞", if_(at_least(10, your.archive(HOLOMEM)), Lasting(ArtsCost(this, -2, "red")))
        ),
        arts("生き抜く覚悟", "RR", 50, if_(is_(your.holomem(), tagged("Myth")), gain_holo_power())),
    ),
    holomem("hBP08-044", "小鳥遊キアラ", "Takanashi Kiara", "R", "2nd", 170, "#EN #Myth #トリ", baton=2).has(
        gift(
            "光、再び灯りて",
            while_(
                at_least(10, your.archive(HOLOMEM)),
                Activated((Bloom(your.holomem(), this_card),), in_archive=True),
            ),
        ),
        arts("不敵なるファイヤーフォーゲル", "RR", 100, mill(up_to=3), tokkou=("purple", 50)),
    ),
    holomem(
        "hBP08-045", "ハコス・ベールズ", "Hakos Baelz", "R", "2nd", 200, "#EN #Promise #ケモミミ", baton=2
    ).has(
        collab_effect(
            "今年は豊作になりそうやねん！",
            Lasting(
                replacing(
                    Event(
                        "roll",
                        side="you",
                        by=(your.oshi(named("ハコス・ベールズ")), your.holomem(named("ハコス・ベールズ"))),
                    ),
                    MultiplyDice(2),
                )
            ),
        ),
        arts(
            "ボクはボクらしく生きたい。",
            "R",
            50,
            Choose(pick(your.holomem())),
            Roll(),
            arts_this_turn(chosen, per(10, pips)),
            tokkou=("green", 50),
        ),
    ),
    holomem(
        "hBP08-046",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        170,
        "#EN #Justice #歌",
    ).has(
        gift(
            "マジェスティック・デヴォーション",
            only_in(
                "collab",
                when(is_downed(your.holomem(OTHER, tagged("Justice")), turn="opponent"), search(SECOND)),
            ),
        ),
        arts("スイートトゥース", "R", 30),
    ),
    holomem("hBP08-047", "水宮枢", "Mizumiya Su", "B", "debut", 120, "#DEV_IS #FLOW GLOW").has(
        collab_effect("はい、天才！", if_(first_turn_going_second, Draw(), Draw(baton_cost(their.center())))),
        arts("すうの充電たりてる？", "B", 30),
    ),
    holomem("hBP08-048", "水宮枢", "Mizumiya Su", "B", "debut", 110, "#DEV_IS #FLOW GLOW").has(
        collab_effect("けはいあり183cm", may_pay(archive(pick(your.cheer())), search(named("けはい")))),
        arts("つよい。でかい。大きい。", "*", 30),
    ),
    holomem("hBP08-049", "水宮枢", "Mizumiya Su", "B", "1st", 140, "#DEV_IS #FLOW GLOW").has(
        gift(
            "君との電話ひとりじめ",
            only_in("collab", while_(center_is(tagged("FLOW GLOW")), draws_their_arts)),
        ),
        arts("君さえよかったらもっとはなそ", "B*", 50),
    ),
    holomem("hBP08-050", "水宮枢", "Mizumiya Su", "B", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        gift("君に任せちゃおうかな？", when(is_downed(turn="opponent"), send_top_cheer(your.back()))),
        arts("雪だるまつくろっ", "B", 20, send_from_archive(your.holomem())),
    ),
    holomem("hBP08-051", "水宮枢", "Mizumiya Su", "B", "1st", 170, "#DEV_IS #FLOW GLOW").has(
        gift(
            "愛のエゴサ",
            only_in("center", when(collabs(your.holomem(named("水宮枢"))), raise_their_baton_cost(1))),
        ),
        arts("8時間35分", "B*", 40, send_top_cheer(your.holomem(named("水宮枢")))),
    ),
    holomem("hBP08-052", "水宮枢", "Mizumiya Su", "B", "2nd", 210, "#DEV_IS #FLOW GLOW", baton=2).has(
        arts(
            "元気の出るグミ",
            "B",
            70,
            if_(at_least(5, baton_cost(their.center())), send_top_cheer(your.holomem(named("水宮枢")))),
            tokkou=("red", 50),
        ),
        arts("グミうまい", "B***", 180, tokkou=("red", 50)),
    ),
    holomem("hBP08-053", "水宮枢", "Mizumiya Su", "B", "2nd", 160, "#DEV_IS #FLOW GLOW", baton=2).has(
        gift(
            "しゅぴしゅわ～～っ！！！！",
            only_in("center", while_(at_least(5, baton_cost(their.center())), ArtsCost(their.center(), 2))),
        ),
        arts(
            "届け、この愛",
            "BB*",
            50,
            if_(at_least(5, baton_cost(their.center())), Damage(pick(their.holomem(NOT_DEBUT)), 100)),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP08-054", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "2nd", 200, "#ID #ID1期生 #歌", baton=2
    ).has(
        bloom_effect(
            "この絆が私達！",
            if_(
                is_(your.oshi(), color("green", "blue", "yellow")),
                send_each_from_archive(pick(your.holomem(tagged("ID1期生")), up_to=3), BLUE),
            ),
        ),
        arts(
            "ひとりじゃない、今は共に",
            "***",
            130,
            may_pay(archive_cheer(count=3), Draw(3)),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP08-055", "フワワ・アビスガード", "Fuwawa Abyssgard", "B", "debut", 110, "#EN #Advent #ケモミミ"
    ).has(
        collab_effect("FUWAMOCOとなら大丈夫", send_from_archive(your.holomem(tagged("Advent")))),
        arts("あなたのふわふわなフワワ", "B", 20, if_(has_cheer(RED), Draw())),
    ),
    holomem(
        "hBP08-056", "フワワ・アビスガード", "Fuwawa Abyssgard", "B", "1st", 160, "#EN #Advent #ケモミミ"
    ).has(
        collab_effect("ドキドキDoggy -Fuwawa-", search(FIRST, named("モココ・アビスガード"))),
        arts("思いっきりやってくるよ！", "*", 40),
    ),
    holomem(
        "hBP08-057", "フワワ・アビスガード", "Fuwawa Abyssgard", "B", "1st", 180, "#EN #Advent #ケモミミ"
    ).has(
        collab_effect(
            "木漏れ日のブランコ",
            may(Attach(any_number(your.cheer()), your.holomem(named("モココ・アビスガード")))),
            if_(at_least(8, your.cheer()), arts_this_turn(this, 40)),
        ),
        arts("寄り添うふたり", "B", 30, if_(has_cheer(RED), Boost(20))),
    ),
    holomem(
        "hBP08-058",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "2nd",
        200,
        "#EN #Advent #ケモミミ",
        baton=2,
    ).has(
        arts(
            "勝てるわけないでしょ！",
            "B*",
            100,
            Attach(pick(your.archive(CHEER, BLUE), up_to=2), your.holomem(tagged("Advent")), "spread"),
            tokkou=("white", 50),
        ),
        arts(
            "今度はこっちの番だよ！",
            "BB**",
            160,
            if_(
                is_(your.oshi(), BLUE, named("FUWAMOCO")),
                may_pay(archive_cheer(count=2), Damage(pick(their.holomem(NOT_DEBUT)), 50)),
            ),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP08-059",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "2nd",
        210,
        "#EN #Advent #ケモミミ",
        baton=2,
    ).has(
        gift("深淵からの愛情", while_(at_least(6, your.cheer(RED)), MayTarget(this, their.back(NOT_DEBUT)))),
        arts(
            "ふわふわバウンダリースパナー",
            "BBB",
            80,
            if_(
                happened(uses_arts(your.holomem(named("モココ・アビスガード")))),
                Boost(50),
                Attach(any_number(cheer_on(this, RED)), your.holomem(named("モココ・アビスガード"))),
            ),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP08-060",
        "FUWAMOCO",
        "FUWAMOCO",
        "BR",
        "1st",
        170,
        "#EN #Advent #ケモミミ",
        also_named=("フワワ・アビスガード", "モココ・アビスガード"),
    ).has(
        gift("“BAU” DOL♡", only_in("collab", SkillCost("モコちゃん！", 2))),
        arts(
            "いっしょういっしょ♡", "**", 50, if_(is_(your.oshi(), BLUE, named("FUWAMOCO")), gain_holo_power())
        ),
    ),
    holomem("hBP08-061", "鷹嶺ルイ", "Takane Lui", "P", "debut", 120, "#JP #秘密結社holoX #トリ #お酒").has(
        collab_effect(
            "秘密結社のおもてなし",
            if_(
                all_of(first_turn_going_second, oshi_is("鷹嶺ルイ")),
                opponent_does(to_hand(your.top("holo_power"))),
            ),
        ),
        arts("holoX Coffeeをどうぞ", "*", 30),
    ),
    holomem("hBP08-062", "鷹嶺ルイ", "Takane Lui", "P", "debut", 130, "#JP #秘密結社holoX #トリ #お酒").has(
        collab_effect(
            "ダウンさせられる覚悟", may_pay(discard(), search_to_stage(UNLIMITED, DEBUT, reveal=False))
        ),
        arts("ダウンさせる意志", "*", 20),
    ),
    holomem("hBP08-063", "鷹嶺ルイ", "Takane Lui", "P", "1st", 150, "#JP #秘密結社holoX #トリ #お酒").has(
        collab_effect("ホロックス・ディール", dig(3, pick(seen(HOLOMEM, tagged("秘密結社holoX"))))),
        arts("どう似合ってる？？？", "P", 40),
    ),
    holomem("hBP08-064", "鷹嶺ルイ", "Takane Lui", "P", "1st", 170, "#JP #秘密結社holoX #トリ #お酒").has(
        collab_effect("荒事上等", may_pay(discard(), Damage(pick(their.front()), 30))),
        arts("眠らない街の仕事屋", "*", 20, attach_from_deck(your.holomem(), named("ルイ友"), reveal=False)),
    ),
    holomem(
        "hBP08-065", "鷹嶺ルイ", "Takane Lui", "P", "1st", 180, "#JP #秘密結社holoX #トリ #お酒", baton=2
    ).has(
        bloom_effect(
            "大穴きちゃーーー！",
            may_pay(discard(), Roll(), if_(rolled(1), Draw(3), otherwise=Draw())),
            at=("center",),
        ),
        arts("差していくよ！", "PP", 50, if_(at_most(2, your.hand()), Boost(30))),
    ),
    holomem(
        "hBP08-066", "鷹嶺ルイ", "Takane Lui", "P", "2nd", 200, "#JP #秘密結社holoX #トリ #お酒", baton=2
    ).has(
        collab_effect("そんなに顔赤い？", may(to_deck(pick(your.archive(SUPPORT)), "top"))),
        arts(
            "酔い、覚ましていこ？",
            "*",
            60,
            may_pay(discard(up_to=2), Boost(per(20, moved()))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem(
        "hBP08-067", "鷹嶺ルイ", "Takane Lui", "P", "2nd", 200, "#JP #秘密結社holoX #トリ #お酒", baton=2
    ).has(
        bloom_effect(
            "ヴァイオレットドミネーション",
            may_pay(discard(2), Attach(pick(their.cheer()), their.holomem())),
            at=("center",),
        ),
        arts(
            "逆転の一手",
            "PPP",
            130,
            if_(no(your.hand()), Boost(70), otherwise=if_(at_most(2, your.hand()), Boost(50))),
            tokkou=("green", 50),
        ),
    ),
    holomem("hBP08-068", "一伊那尓栖", "Ninomae Ina'nis", "P", "debut", 140, "#EN #Myth #絵 #海").has(
        collab_effect(
            "きタコれ！", if_(first_turn_going_second, Lasting(Status(their.holomem(), "all_colors")))
        ),
        arts("引きこもり娘は外出の夢を見た", "P", 10, Damage(their.front(UNLIKE_THEIR_OSHI), 20)),
    ),
    holomem("hBP08-069", "一伊那尓栖", "Ninomae Ina'nis", "P", "debut", 100, "#EN #Myth #絵 #海").has(
        collab_effect("夏の訪れ", if_(at_least(3, your.holomem(tagged("絵"))), Draw())),
        arts("うまくいったでしょ、もっといけるよ", "*", 30),
    ),
    holomem("hBP08-070", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 180, "#EN #Myth #絵 #海", baton=2).has(
        collab_effect("イナ・イマジネーション", search(named("Takodachi"))),
        arts(
            "私の生涯の友人",
            "P",
            30,
            Heal(pick(your.holomem(tagged("Myth"))), per(10, their.holomem(UNLIKE_THEIR_OSHI))),
        ),
    ),
    holomem("hBP08-071", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 150, "#EN #Myth #絵 #海").has(
        bloom_effect("TOMORROW!?", Damage(pick(their.holomem(UNLIKE_THEIR_OSHI)), 20)),
        arts("Bonk!", "**", 50),
    ),
    holomem("hBP08-072", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 170, "#EN #Myth #絵 #海 #サマー").has(
        bloom_effect(
            "Natsu Ina!!",
            if_(at_least(8, your.archive(HOLOMEM, tagged("Myth"))), recover(HOLOMEM, tagged("Myth"))),
            limit="turn_by_name",
        ),
        arts("マルチカラー・スケッチ", "P", 30, Boost(per(10, their.holomem(UNLIKE_THEIR_OSHI)))),
    ),
    holomem("hBP08-073", "一伊那尓栖", "Ninomae Ina'nis", "P", "2nd", 210, "#EN #Myth #絵 #海", baton=2).has(
        collab_effect("お行儀よくしてね？", Lasting(Status(pick(their.holomem(), 2), "all_colors"))),
        arts("おやつのクッキー抜きだよ！", "**", 90, tokkou=("blue", 50)),
    ),
    holomem("hBP08-074", "一伊那尓栖", "Ninomae Ina'nis", "P", "2nd", 210, "#EN #Myth #絵 #海", baton=2).has(
        bloom_effect("目覚めよ、赤き眼の黒龍", Draw(Count(their.holomem(UNLIKE_THEIR_OSHI))), at=("center",)),
        arts(
            "ネクロ・エリミネーション!!",
            "***",
            110,
            may_pay(discard(up_to=3), Lasting(Status(pick(their.holomem(), Count(moved())), "all_colors"))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hBP08-075", "ロボ子さん", "Robocosan", "P", "2nd", 210, "#JP #0期生 #シューター", baton=2).has(
        bloom_effect("ロボ子さん↔ろぼさー", search(named("ろぼさー"))),
        arts(
            "一緒に外に行こうよ",
            "PP",
            110,
            Boost(per(20, attached_to(this, named("ろぼさー")))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hBP08-076", "癒月ちょこ", "Yuzuki Choco", "P", "2nd", 200, "#JP #2期生 #料理", baton=2).has(
        collab_effect(
            "おいしいごはんの夢",
            dig(3, one_each(seen(HOLOMEM, tagged("料理")), seen(EVENT, tagged("食べ物")))),
        ),
        arts(
            "ごはんをいっぱい食べたあとには……",
            "P**",
            120,
            if_(at_least(3, your.archive(EVENT, tagged("食べ物"))), Heal(this, 100)),
            tokkou=("blue", 50),
        ),
    ),
    holomem("hBP08-077", "音乃瀬奏", "Otonose Kanade", "Y", "debut", 120, "#DEV_IS #ReGLOSS #歌").has(
        collab_effect(
            "歌ってみた、聴いてください",
            if_(first_turn_going_second, search_one_each((FIRST, named("音乃瀬奏")), named("リコーダー"))),
        ),
        arts("奏スタンバイ", "*", 20),
    ),
    holomem("hBP08-078", "音乃瀬奏", "Otonose Kanade", "Y", "debut", 100, "#DEV_IS #ReGLOSS #歌").has(
        collab_effect(
            "楽しい月曜日だよー！！！！！！！！", arts_this_turn(pick(your.holomem(tagged("歌"), SECOND)), 20)
        ),
        arts("れろれろれろれろ", "*", 20),
    ),
    holomem("hBP08-079", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 170, "#DEV_IS #ReGLOSS #歌").has(
        gift("黎明の歌姫", while_(exists(your.holomem(tagged("ReGLOSS"), SECOND)), HpBonus(this, 50))),
        arts("清廉なる歌声", "*", 10, may(send_from_archive(your.center(tagged("ReGLOSS"))))),
    ),
    holomem("hBP08-080", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 170, "#DEV_IS #ReGLOSS #歌").has(
        bloom_effect(
            "ファイティングエール",
            if_(
                more(your.cheer(), their.cheer()),
                may(search_to_stage(tagged("ReGLOSS"), DEBUT, reveal=False)),
            ),
        ),
        arts("奏ストラクション", "*", 20),
    ),
    holomem("hBP08-081", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 150, "#DEV_IS #ReGLOSS #歌").has(
        bloom_effect("音の饗宴", send_from_archive(your.center(named("音乃瀬奏")))),
        arts(
            "今年も伸び盛り",
            "Y*",
            40,
            if_(
                in_position("center"),
                if_(at_least(2, cheer_lead), Boost(40), otherwise=if_(exactly(1, cheer_lead), Boost(20))),
            ),
        ),
    ),
    holomem("hBP08-082", "音乃瀬奏", "Otonose Kanade", "Y", "2nd", 190, "#DEV_IS #ReGLOSS #歌", baton=2).has(
        collab_effect("めでたい日なのに……", if_(more(your.cheer(), their.cheer()), arts_this_turn(this, 40))),
        arts("涙が止まらないよ～", "Y*", 100, tokkou=("white", 50)),
    ),
    holomem("hBP08-083", "音乃瀬奏", "Otonose Kanade", "Y", "2nd", 190, "#DEV_IS #ReGLOSS #歌", baton=2).has(
        bloom_effect(
            "テンション超アップ！",
            if_(at_most(their.cheer(), your.cheer()), send_from_archive(this, up_to=2)),
        ),
        arts("奏オンステージ", "YY*", 120, Boost(per(20, cheer_lead)), tokkou=("blue", 50)),
    ),
    holomem(
        "hBP08-084", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 190, "#JP #1期生 #シューター", baton=2
    ).has(
        collab_effect(
            "優雅なてぃーたいむ！",
            if_(at_most(3, your.life), arts_this_turn(your.holomem(tagged("1期生")), 20)),
        ),
        arts("まちゅだってお姫さま♡", "*", 30, if_(exists(your.holomem(tagged("1期生"), SECOND)), Boost(30))),
    ),
    holomem("hBP08-085", "不知火フレア", "Shiranui Flare", "Y", "debut", 120, "#JP #3期生 #ハーフエルフ").has(
        collab_effect("手、繋いでいると温かいね", may_pay(discard(), recover(level("debut", "1st", "spot")))),
        arts("テレ隠しが下手ですな～", "*", 10),
    ),
    holomem("hBP08-086", "不知火フレア", "Shiranui Flare", "Y", "1st", 160, "#JP #3期生 #ハーフエルフ").has(
        bloom_effect(
            "俺のイナー！", may(send_top_cheer(your.holomem(either(named("不知火フレア"), tagged("EN")))))
        ),
        arts("最高のともだち", "*", 20, if_(center_is(SECOND), Boost(30))),
    ),
    holomem(
        "hBP08-087", "不知火フレア", "Shiranui Flare", "Y", "2nd", 200, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        collab_effect(
            "ドリーミングエール",
            may(send_from_archive(your.center(either(named("不知火フレア"), tagged("EN"))), up_to=2)),
        ),
        arts("夢から醒めたら", "**", 90, tokkou=("blue", 50)),
    ),
    holomem(
        "hBP08-088", "不知火フレア", "Shiranui Flare", "Y", "2nd", 200, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        gift(
            "メロゥ・フラワリー",
            when(Event("move", this, at=("collab",), turn="you"), Damage(their.front(), 20), limit="turn"),
        ),
        arts(
            "リレーションファンタジー",
            "YY*",
            140,
            if_(in_position("collab"), if_(center_is(tagged("3期生")), Boost(30))),
            tokkou=("white", 50),
        ),
    ),
    holomem("hBP08-089", "ジジ・ムリン", "Gigi Murin", "Y", "1st", 170, "#EN #Justice").has(
        bloom_effect(
            "ラピッドファイア・ウィット",
            may_pay(
                archive(pick(under(this))), attach_from_deck(your.holomem(), named("Popo"), reveal=False)
            ),
        ),
        arts("アイアムアゲーマー", "Y", 30, send_from_archive(your.holomem(tagged("Justice")))),
    ),
    support("hBP08-090", "エレガントパソコン", "Elegant PC", "item", limited=True).has(
        to_deck(pick(your.archive(kind("mascot", "fan")), up_to=3), "shuffled"),
        Draw(2),
    ),
    support("hBP08-091", "クリエイターパソコン", "Creator PC", "item").has(
        search_to_stage(UNLIMITED, DEBUT, reveal=False),
        Move(pick(your.archive(DEBUT)), "stage"),
    ),
    support(
        "hBP08-092", "思い出のドーナツショップ", "Donut Shop Full of Memories", "event", limited=True
    ).has(
        search_one_each(named("フワワ・アビスガード"), named("モココ・アビスガード")),
        if_(fewer(your.life, their.life), Damage(pick(their.holomem()), 20)),
    ),
    support("hBP08-093", "ちょこのなすユッケ", "Choco's Eggplant Yukhoe", "event", tags="#食べ物").has(
        once_a_turn(named("ちょこのなすユッケ")),
        only_if_all(named("癒月ちょこ")),
        OnlyIf(at_most(3, your.life)),
        arts_this_turn(your.holomem(level("debut", "1st")), 20),
        arts_this_turn(your.holomem(SECOND), 60),
    ),
    support("hBP08-094", "パパは仕事を辞める", "Papa Quits His Job", "event", limited=True).has(
        OnlyIf(exists(your.collab())),
        Choose(pick(your.center())),
        Lasting(
            while_(  # Damage that could not be reduced was still the first.
                Not(happened(Event("damage", chosen, at=("center",), damage="arts"))),
                replacing(
                    Event("damage", chosen, at=("center",), damage="arts"), ChangeDamage(-300), limit="turn"
                ),
            ),
            "in_opponents_turn",
        ),
    ),
    support("hBP08-095", "破滅の呪文", "Doom", "event", limited=True).has(
        only_if_all(tagged("EN")),
        OnlyIf(at_most(3, your.life)),
        Damage(everyones.front(), 50, no_life=True),
    ),
    support("hBP08-096", "優しいモンスター", "Gentle Monster", "event", limited=True).has(
        OnlyIf(oshi_is("一条莉々華")),
        search_one_each(named("一条莉々華"), named("限界飯")),
        if_(
            at_least(3, your.archive(named("限界飯"))), arts_this_turn(your.holomem(named("一条莉々華")), 50)
        ),
    ),
    support(
        "hBP08-097", "りっちしょこらのハンバーグ", "Rich Chocolat's Hamburg Steak", "event", tags="#食べ物"
    ).has(
        once_a_turn(named("りっちしょこらのハンバーグ")),
        Choose(pick(your.holomem())),
        Heal(chosen, 20),
        if_(at_least(2, your.archive(EVENT, tagged("食べ物"))), send_from_archive(chosen)),
    ),
    support("hBP08-098", "hololive Mythology", "hololive Mythology", "event", limited=True).has(
        only_if_all(tagged("Myth")),
        Look(your.top("deck", 4), reveal=True),
        to_hand(pick(seen(), 2)),
        archive(seen()),
    ),
    support("hBP08-099", "HOLOTORI", "HOLOTORI", "event").has(
        once_a_turn(named("HOLOTORI")),
        one_of(
            (
                archive(pick(cheer_on(your.holomem(tagged("トリ"))))),
                if_(exists(moved()), Draw(2), to_deck(pick(your.hand()), "bottom")),
            ),
            send_from_archive(your.holomem(tagged("トリ"))),
        ),
    ),
    support("hBP08-100", "Myth", "Myth", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("Myth")),
    ),
    support("hBP08-101", "We are ReGLOSS", "We are ReGLOSS", "event", limited=True).has(
        only_if_all(tagged("ReGLOSS")),
        search(HOLOMEM, tagged("ReGLOSS"), count=2),
        if_(fewer(your.holomem(), their.holomem()), Draw(), discard()),
    ),
    support("hBP08-102", "クールなパーカー", "Cool Hoodie", "tool", tags="#Buzzグッズ").has(
        ArtsBonus(this, 10),
        granted(BUZZ, when(downs(), Draw(2), limit="turn")),
    ),
    support("hBP08-103", "ホロマント", "holoCape", "tool").has(
        HpBonus(this, 50),
        when(is_downed(), LoseLife("you")),
    ),
    support("hBP08-104", "けはい", "Aura", "tool").has(
        granted(
            named("水宮枢"),
            only_in(FRONT, BatonCost(their.center(), 1)),
            when(Event("level_up", this), Draw()),
        ),
    ),
    support("hBP08-105", "Bloom＆Gloom", "Bloom & Gloom", "mascot").has(
        HpBonus(this, 20),
        granted(named("IRyS"), while_(all_of(has_cheer(WHITE), has_cheer(PURPLE)), ArtsBonus(this, 20))),
    ),
    support("hBP08-106", "GuyRyS", "GuyRyS", "fan").has(
        when(is_downed(turn="opponent"), pass_cheer(your.holomem(OTHER))),
        only_on("IRyS"),
    ),
    support("hBP08-107", "Otomo", "Otomo", "fan").has(
        ArtsBonus(this, 10),
        when(is_attached_from("hand", "archive"), one_of(Rest(this, resting=False), Rest(this))),
        only_on("セシリア・イマーグリーン"),
    ),
    support("hBP08-108", "いたずらなRuffians", "Mischievous Ruffians", "fan").has(
        HpBonus(this, 10),
        when(is_downed(turn="opponent"), if_(has_cheer(RED), Draw())),
        only_on("フワワ・アビスガード", "モココ・アビスガード"),
    ),
    support("hBP08-109", "ルイ友", "Lui-tomo", "fan").has(
        ArtsBonus(this, 10),
        when(is_downed(turn="opponent"), pass_cheer(your.holomem(OTHER), color("red", "purple"))),
        only_on("鷹嶺ルイ"),
    ),
    support("hBP08-110", "Takodachi", "Takodachi", "fan").has(
        ArtsBonus(this, 10),
        only_in("center", Status(their.front(), "all_colors")),
        only_on("一伊那尓栖"),
    ),
)
