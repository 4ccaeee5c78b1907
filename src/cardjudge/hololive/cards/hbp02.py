"""Booster pack hBP02."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, blooms, collab_effect, collabs
from cardjudge.hololive.phrases.abilities import damage_taken, downs, gift, granted, in_main_step
from cardjudge.hololive.phrases.abilities import is_attached_from, is_downed, look_at_four, once_a_turn
from cardjudge.hololive.phrases.abilities import only_in, only_on, play_cost, replacing, safe_from_opponent
from cardjudge.hololive.phrases.abilities import skill, sp_skill, special_damage_bonus, usable_if, uses_arts
from cardjudge.hololive.phrases.abilities import when, while_
from cardjudge.hololive.phrases.conditions import all_of, at_least, at_most, center_is, colors_of, even
from cardjudge.hololive.phrases.conditions import exactly, exists, from_debut, has_attached, has_cheer
from cardjudge.hololive.phrases.conditions import in_position, is_, odd, per, pips, rolled
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BLOOMED, BLUE, DEBUT, EVENT, FAN, FIRST, FIRST_OR_HIGHER, GREEN
from cardjudge.hololive.phrases.nouns import HOLOMEM, MASCOT, NOT_BUZZ, OTHER, PURPLE, RED, SECOND, SUPPORT
from cardjudge.hololive.phrases.nouns import TOOL, WHITE, all_cards, all_holomem, cheer_on, chosen, color
from cardjudge.hololive.phrases.nouns import event_cards, holding, kind, level, moved, named, pick, same_color
from cardjudge.hololive.phrases.nouns import same_name, seen, tagged, their, this, this_card, under, your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, archive_holo_power, arts_this_turn
from cardjudge.hololive.phrases.verbs import by_paying, dig, discard, if_, may, may_pay, may_roll, mill
from cardjudge.hololive.phrases.verbs import move_cheer, one_of, pass_cheer, recover, search
from cardjudge.hololive.phrases.verbs import send_from_archive, send_from_cheer_deck, send_one_of_top_cheer
from cardjudge.hololive.phrases.verbs import to_deck, to_hand
from cardjudge.hololive.vocabulary.abilities import OnlyIf
from cardjudge.hololive.vocabulary.effects import ArtsAgain, Attach, Bloom, Boost, Choose, Damage, Draw
from cardjudge.hololive.vocabulary.effects import ForEach, Heal, Lasting, Look, LoseLife, Move, Reroll, Roll
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except
from cardjudge.hololive.vocabulary.groups import PickCards, Those
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, AttachLimit, HpBonus, SkillLimit, Status
from cardjudge.hololive.vocabulary.numbers import Alike, Count, Fact

CARDS: Final = (
    oshi("hBP02-001", "白上フブキ", "Shirakami Fubuki", "W", 5).has(
        skill("マスコット創造", 2, search(MASCOT)),
        sp_skill(
            "フブキングダム",
            2,
            when(
                downs(your.holomem(WHITE)),
                may_roll(if_(odd, LoseLife()), count=per(1, your.attached(MASCOT), every=2)),
            ),
        ),
    ),
    oshi("hBP02-002", "パヴォリア・レイネ", "Pavolia Reine", "G", 5).has(
        skill("HALU", 2, by_paying(archive(pick(your.cheer(GREEN))), send_from_cheer_deck(your.holomem()))),
        sp_skill(
            "極彩色の宴",
            2,
            ForEach(
                your.holomem(tagged("ID2期生")),
                (arts_this_turn(chosen, per(20, colors_of(cheer_on(chosen)))),),
            ),
        ),
    ),
    oshi("hBP02-003", "宝鐘マリン", "Houshou Marine", "R", 5).has(
        skill("Ahoy!", 3, Bloom(your.holomem(BLOOMED, tagged("3期生")), your.hand(HOLOMEM), "once")),
        sp_skill(
            "出航～！", 2, Damage(pick(their.front()), per(50, under(your.center(named("宝鐘マリン")))))
        ),
    ),
    oshi("hBP02-004", "沙花叉クロヱ", "Sakamata Chloe", "B", 6).has(
        skill(
            "ぽえぽえぽえ～",
            1,
            usable_if(
                center_is(named("沙花叉クロヱ")),
                Look(your.top("deck", 3)),
                one_of(archive(seen()), to_deck(seen(), "top")),
            ),
        ),
        sp_skill(
            "人生リセットボタン",
            3,
            to_deck(all_cards(your.hand(), your.archive(HOLOMEM)), "shuffled"),
            Draw(Count(Those("moved", origin="hand"))),
        ),
    ),
    oshi("hBP02-005", "紫咲シオン", "Murasaki Shion", "P", 5).has(
        skill(
            "ねえ゛え゛え゛え゛え゛え゛え゛",
            1,
            replacing(Event("roll", side="you", by=(your.holomem(named("紫咲シオン")),)), Reroll(one=True)),
        ),
        sp_skill(
            "シオンのすごい魔法",
            2,
            when(uses_arts(your.center(PURPLE)), Damage(their.center(), per(50, cheer_on(their.center())))),
        ),
    ),
    oshi("hBP02-006", "クレイジー・オリー", "Kureiji Ollie", "P", 5).has(
        skill("ゾンビ戦術", 2, Bloom(your.holomem(tagged("ID2期生")), your.archive(HOLOMEM))),
        sp_skill("蘇るオリー", 2, Draw(4), discard(2), may(Bloom(your.holomem(), your.archive(HOLOMEM)))),
    ),
    oshi("hBP02-007", "森カリオペ", "Mori Calliope", "P", 5).has(
        skill("サンプリング", 2, by_paying(discard(2), recover(HOLOMEM, tagged("EN"), count=2))),
        sp_skill(
            "死神ラップ",
            2,
            usable_if(
                center_is(named("森カリオペ")),
                Choose(pick(your.holomem(named("森カリオペ")))),
                Lasting(when(uses_arts(chosen), ArtsAgain(), limit="turn")),
            ),
        ),
    ),
    holomem(
        "hBP02-008",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        100,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        unlimited=True,
    ).has(
        arts("こんこんきーつね！", "*", 30),
    ),
    holomem(
        "hBP02-009",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "debut",
        80,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        gift("おはこんきーつね！", only_in("collab", ArtsBonus(your.holomem(holding(MASCOT)), 10))),
        arts("おつこーんでしたー", "W", 20),
    ),
    holomem(
        "hBP02-010", "白上フブキ", "Shirakami Fubuki", "W", "1st", 150, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        arts("キンモクセイの花フブキ", "W", 40),
        arts("Thank You Friends♥", "W*", 60),
    ),
    holomem(
        "hBP02-011", "白上フブキ", "Shirakami Fubuki", "W", "1st", 120, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        bloom_effect("白上から目をそらしちゃ", search(tagged("白上'sキャラクター"))),
        arts("ダメですよっ！", "*", 40),
    ),
    holomem(
        "hBP02-012", "白上フブキ", "Shirakami Fubuki", "W", "1st", 100, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        bloom_effect("ちょっと動かしますね", may(Attach(pick(your.attached(MASCOT)), your.holomem()))),
        arts("力をかしてくださいね", "W*", 50, arts_this_turn(your.front(holding(MASCOT)), 20)),
    ),
    holomem(
        "hBP02-013",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "2nd",
        180,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        baton=2,
    ).has(
        gift("みんなと一緒！", AttachLimit(this, "mascot", 2)),
        arts("マスコットたちの饗宴", "WW*", 80, Boost(per(20, your.attached(MASCOT))), tokkou=("purple", 50)),
    ),
    holomem(
        "hBP02-014", "白銀ノエル", "Shirogane Noel", "W", "debut", 130, "#JP #3期生 #お酒", unlimited=True
    ).has(
        arts("こんまっする～！", "*", 20),
    ),
    holomem("hBP02-015", "白銀ノエル", "Shirogane Noel", "W", "1st", 180, "#JP #3期生 #お酒", baton=2).has(
        arts("おはまっする～！", "*", 30),
        arts("おつまっする～", "W*", 60),
    ),
    holomem("hBP02-016", "白銀ノエル", "Shirogane Noel", "W", "1st", 130, "#JP #3期生 #お酒").has(
        bloom_effect(
            "ノエちゃんの勇姿……", if_(from_debut, search(tagged("3期生"), level("debut", "1st", "spot")))
        ),
        arts("目に焼き付けるんだゾ♡", "**", 30),
    ),
    holomem(
        "hBP02-017", "白銀ノエル", "Shirogane Noel", "W", "1st", 260, "#JP #3期生 #お酒", baton=2, buzz=True
    ).has(
        arts("ゆるふわ脳筋女騎士", "**", 50),
        arts(
            "3期生ぱわー",
            "W**",
            60,
            if_(in_position("collab"), Boost(per(20, your.holomem(OTHER, tagged("3期生")), at_most=4))),
        ),
    ),
    holomem(
        "hBP02-018",
        "パヴォリア・レイネ",
        "Pavolia Reine",
        "G",
        "debut",
        100,
        "#ID #ID2期生 #トリ #絵",
        unlimited=True,
    ).has(
        arts("ペルハティアン！", "*", 30),
    ),
    holomem(
        "hBP02-019", "パヴォリア・レイネ", "Pavolia Reine", "G", "debut", 60, "#ID #ID2期生 #トリ #絵"
    ).has(
        collab_effect("友達をHALUにさせる方法", may(send_from_archive(your.holomem()))),
        arts("Very Easy!", "*", 20),
    ),
    holomem(
        "hBP02-020", "パヴォリア・レイネ", "Pavolia Reine", "G", "1st", 160, "#ID #ID2期生 #トリ #絵"
    ).has(
        arts("Royal Halu Sleepover", "G*", 50),
    ),
    holomem(
        "hBP02-021", "パヴォリア・レイネ", "Pavolia Reine", "G", "1st", 120, "#ID #ID2期生 #トリ #絵"
    ).has(
        bloom_effect(
            "心を込めて歌って、踊ります。", Heal(pick(your.holomem()), per(10, colors_of(your.cheer())))
        ),
        arts("だから見ててね！大好き！", "*", 20, may(send_from_archive(your.holomem()))),
    ),
    holomem(
        "hBP02-022", "パヴォリア・レイネ", "Pavolia Reine", "G", "1st", 130, "#ID #ID2期生 #トリ #絵"
    ).has(
        bloom_effect("What AreYou Waiting For?", search(named("Tatang"))),
        arts("Spicy Night", "G*", 40, if_(at_least(2, colors_of(your.cheer())), Boost(20))),
    ),
    holomem(
        "hBP02-023", "パヴォリア・レイネ", "Pavolia Reine", "G", "2nd", 190, "#ID #ID2期生 #トリ #絵", baton=2
    ).has(
        bloom_effect("Kanjeng", send_from_cheer_deck(your.holomem())),
        arts("孔雀の舞", "G***", 100, Boost(per(20, colors_of(your.cheer()))), tokkou=("white", 50)),
    ),
    holomem(
        "hBP02-024",
        "大神ミオ",
        "Ookami Mio",
        "G",
        "debut",
        90,
        "#JP #ゲーマーズ #ケモミミ #料理",
        baton=2,
        unlimited=True,
    ).has(
        arts("うちうち、うちだよ～大神ミオだよ～", "*", 10, may(move_cheer(your.holomem(tagged("JP"))))),
    ),
    holomem("hBP02-025", "大神ミオ", "Ookami Mio", "G", "1st", 160, "#JP #ゲーマーズ #ケモミミ #料理").has(
        arts("おはみぉーん", "*", 30),
        arts("おつみぉーん", "G*", 50),
    ),
    holomem("hBP02-026", "大神ミオ", "Ookami Mio", "G", "1st", 100, "#JP #ゲーマーズ #ケモミミ #料理").has(
        bloom_effect(
            "アイドルとして成長した姿",
            send_from_cheer_deck(your.holomem(), same_color(your.holomem(tagged("ゲーマーズ")))),
        ),
        arts("今年も見守っててね！", "*", 20),
    ),
    holomem(
        "hBP02-027",
        "大神ミオ",
        "Ookami Mio",
        "G",
        "1st",
        240,
        "#JP #ゲーマーズ #ケモミミ #料理",
        baton=2,
        buzz=True,
    ).has(
        arts(
            "タロットの導き",
            "G*",
            60,
            may_pay(mill(), if_(is_(moved(), HOLOMEM), Boost(20)), if_(is_(moved(), SUPPORT), Boost(50))),
        ),
    ),
    holomem(
        "hBP02-028", "宝鐘マリン", "Houshou Marine", "R", "debut", 100, "#JP #3期生 #絵 #海", unlimited=True
    ).has(
        arts("宝鐘海賊団船長の宝鐘マリンですぅー！", "*", 30),
    ),
    holomem("hBP02-029", "宝鐘マリン", "Houshou Marine", "R", "debut", 70, "#JP #3期生 #絵 #海 #お酒").has(
        collab_effect("マリンと宅飲み", Damage(their.collab(), 20)),
        arts("マリン“船長”だろぉぉん！？", "R*", 30),
    ),
    holomem("hBP02-030", "宝鐘マリン", "Houshou Marine", "R", "1st", 160, "#JP #3期生 #絵 #海").has(
        arts("船長、何されちゃうのかな？", "R", 40),
        arts("もう、どスケベ♥", "R*", 60),
    ),
    holomem("hBP02-031", "宝鐘マリン", "Houshou Marine", "R", "1st", 130, "#JP #3期生 #絵 #海").has(
        bloom_effect("キミたちの声が船長の支えです！", Damage(their.collab(), 20)),
        arts("いっしょに出航しましょう！（健全）", "*", 30),
    ),
    holomem("hBP02-032", "宝鐘マリン", "Houshou Marine", "R", "1st", 130, "#JP #3期生 #絵 #海").has(
        bloom_effect("宝鐘の海賊団", search(named("宝鐘マリン")), limit="turn_by_name"),
        arts("ヨーソロー", "**", 50),
    ),
    holomem("hBP02-033", "宝鐘マリン", "Houshou Marine", "R", "2nd", 200, "#JP #3期生 #絵 #海", baton=2).has(
        bloom_effect(
            "ゴシッククィーン",
            may(recover(HOLOMEM)),
            if_(at_least(3, under(this)), Damage(pick(their.front()), 50)),
        ),
        arts("キミたち～？　船長、かわいい？", "R**", 80, Boost(per(20, under(this))), tokkou=("purple", 50)),
    ),
    holomem(
        "hBP02-034",
        "百鬼あやめ",
        "Nakiri Ayame",
        "R",
        "1st",
        250,
        "#JP #2期生 #シューター",
        baton=2,
        buzz=True,
    ).has(
        arts("余は草", "R*", 50),
        arts(
            "オーガニックショット",
            "R**",
            80,
            if_(has_attached(kind("tool", "mascot")), Damage(pick(their.front()), 30)),
        ),
    ),
    holomem(
        "hBP02-035",
        "沙花叉クロヱ",
        "Sakamata Chloe",
        "B",
        "debut",
        110,
        "#JP #秘密結社holoX #海",
        unlimited=True,
    ).has(
        arts("ばっくばっくばく～ん", "*", 30),
    ),
    holomem("hBP02-036", "沙花叉クロヱ", "Sakamata Chloe", "B", "debut", 60, "#JP #秘密結社holoX #海").has(
        collab_effect("掃除屋でインターン", dig(3, pick(seen(tagged("秘密結社holoX"), SECOND)))),
        arts("吐いて捨てるような現実を！", "*", 20),
    ),
    holomem("hBP02-037", "沙花叉クロヱ", "Sakamata Chloe", "B", "1st", 160, "#JP #秘密結社holoX #海").has(
        arts("ふたりじめビーチ", "B*", 60),
    ),
    holomem("hBP02-038", "沙花叉クロヱ", "Sakamata Chloe", "B", "1st", 110, "#JP #秘密結社holoX #海").has(
        bloom_effect("君の心をばっくばっくばく～んしちゃうぞ♡", send_one_of_top_cheer(3, your.holomem())),
        arts("（ここ喜ぶ所です）", "*", 30),
    ),
    holomem("hBP02-039", "沙花叉クロヱ", "Sakamata Chloe", "B", "1st", 130, "#JP #秘密結社holoX #海").has(
        gift(
            "ぷいぷいぷい～",
            replacing(
                Event("archive", by=(this,), ability="ホロックスロット", cards=(SUPPORT,)),
                to_hand(event_cards()),
                limit="turn",
                optional=True,
            ),
        ),
        arts(
            "ホロックスロット",
            "B*",
            20,
            may_pay(Look(your.top("deck", 3), reveal=True), Boost(per(20, seen(HOLOMEM))), archive(seen())),
        ),
    ),
    holomem(
        "hBP02-040", "沙花叉クロヱ", "Sakamata Chloe", "B", "2nd", 190, "#JP #秘密結社holoX #海", baton=2
    ).has(
        gift(
            "最高に激アツ～",
            when(
                Event("reveal", by=(this,), ability="ホロックスロット"),
                if_(all_of(exactly(3, event_cards(HOLOMEM)), Alike(event_cards(), "level")), LoseLife()),
                limit="turn",
            ),
        ),
        arts(
            "ホロックスロット",
            "BB*",
            100,
            may_pay(Look(your.top("deck", 3), reveal=True), Boost(per(20, seen(HOLOMEM))), archive(seen())),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP02-041",
        "猫又おかゆ",
        "Nekomata Okayu",
        "B",
        "1st",
        230,
        "#JP #ゲーマーズ #ケモミミ #歌",
        baton=2,
        buzz=True,
    ).has(
        gift(
            "毒の愛",
            only_in(
                "center", special_damage_bonus(20, their.center(), by=(your.holomem(named("猫又おかゆ")),))
            ),
        ),
        arts(
            "ぽいずん猫",
            "B**",
            50,
            may_pay(archive_cheer(BLUE), Damage(all_holomem(their.center(), pick(their.back())), 20)),
        ),
    ),
    holomem("hBP02-042", "紫咲シオン", "Murasaki Shion", "P", "debut", 130, "#JP #2期生", unlimited=True).has(
        arts("どうも～", "*", 20),
    ),
    holomem("hBP02-043", "紫咲シオン", "Murasaki Shion", "P", "debut", 50, "#JP #2期生").has(
        collab_effect("魔法見せてあげる", may_roll(if_(at_least(4, pips), search(tagged("魔法"))))),
        arts("一緒に行こう", "P", 30),
    ),
    holomem("hBP02-044", "紫咲シオン", "Murasaki Shion", "P", "1st", 170, "#JP #2期生 #ケモミミ").has(
        arts("照れくさ", "*", 30),
        arts("やだ、もー", "P*", 60),
    ),
    holomem("hBP02-045", "紫咲シオン", "Murasaki Shion", "P", "1st", 130, "#JP #2期生").has(
        bloom_effect("久しぶりの全体ライブーっ！！", dig(3, pick(seen(HOLOMEM, color("blue", "purple"))))),
        arts("最高にハッピーです！！", "*", 40),
    ),
    holomem("hBP02-046", "紫咲シオン", "Murasaki Shion", "P", "1st", 130, "#JP #2期生").has(
        bloom_effect("入れ替えの魔法", may_pay(discard(), recover(tagged("魔法")))),
        arts(
            "チェンジ・ザ・エール",
            "PP",
            30,
            may_roll(if_(at_least(5, pips), Attach(pick(their.cheer()), their.holomem()))),
        ),
    ),
    holomem("hBP02-047", "紫咲シオン", "Murasaki Shion", "P", "2nd", 200, "#JP #2期生", baton=2).has(
        bloom_effect(
            "いたずらの魔法", may_roll(if_(at_least(4, pips), Attach(pick(their.cheer()), their.holomem())))
        ),
        arts(
            "ヴァイオレットマジック",
            "PP*",
            80,
            Damage(their.front(), per(20, cheer_on(their.center()))),
            tokkou=("green", 50),
        ),
    ),
    holomem(
        "hBP02-048",
        "クレイジー・オリー",
        "Kureiji Ollie",
        "P",
        "debut",
        120,
        "#ID #ID2期生 #語学",
        unlimited=True,
    ).has(
        arts("ゾンばんは！", "*", 20),
    ),
    holomem("hBP02-049", "クレイジー・オリー", "Kureiji Ollie", "P", "debut", 60, "#ID #ID2期生 #語学").has(
        collab_effect("オリーがいつも見てるよ", Draw(), discard()),
        arts("おつクレイジー！", "*", 20),
    ),
    holomem("hBP02-050", "クレイジー・オリー", "Kureiji Ollie", "P", "1st", 160, "#ID #ID2期生 #語学").has(
        arts("君を大好きな後輩", "*", 20),
        arts("きゃ～！先輩ごめ～ん！", "P*", 60),
    ),
    holomem("hBP02-051", "クレイジー・オリー", "Kureiji Ollie", "P", "1st", 130, "#ID #ID2期生 #語学").has(
        bloom_effect(
            "限界化！！",
            may(Bloom(your.holomem(tagged("ID2期生"), DEBUT), your.archive(HOLOMEM))),
            limit="turn_by_name",
        ),
        arts("推しを見て叫びまくるぞ！！", "*", 20),
    ),
    holomem("hBP02-052", "クレイジー・オリー", "Kureiji Ollie", "P", "1st", 120, "#ID #ID2期生 #語学").has(
        bloom_effect("真実一路", Draw()),
        arts("正義の名の下に、儂は", "**", 40, if_(has_cheer(Except(PURPLE)), Boost(20))),
    ),
    holomem(
        "hBP02-053", "クレイジー・オリー", "Kureiji Ollie", "P", "2nd", 190, "#ID #ID2期生 #語学", baton=2
    ).has(
        bloom_effect("蘇りしゾンビ", may_pay(discard(2), arts_this_turn(this, 40))),
        arts(
            "計算された戦術",
            "P**",
            100,
            if_(at_least(2, your.holomem(tagged("ID2期生"), SECOND)), Boost(40)),
            tokkou=("yellow", 50),
        ),
    ),
    holomem(
        "hBP02-054", "森カリオペ", "Mori Calliope", "P", "debut", 90, "#EN #Myth #歌", unlimited=True
    ).has(
        arts("グリム・リーパーの第一弟子", "*", 30, if_(exists(your.archive(HOLOMEM)), Boost(10))),
    ),
    holomem("hBP02-055", "森カリオペ", "Mori Calliope", "P", "debut", 80, "#EN #Myth #歌").has(
        collab_effect(
            "ショータイム",
            may_pay(
                archive(pick(your.hand(HOLOMEM))), arts_this_turn(pick(your.holomem(tagged("Myth"))), 20)
            ),
        ),
        arts("マイステージ", "PP", 20),
    ),
    holomem("hBP02-056", "森カリオペ", "Mori Calliope", "P", "1st", 110, "#EN #Myth #歌").has(
        arts('"Cash-Money"', "P", 50),
    ),
    holomem("hBP02-057", "森カリオペ", "Mori Calliope", "P", "1st", 130, "#EN #Myth #歌").has(
        bloom_effect(
            "みんなで作る最高のfes", may_pay(archive(PickCards(your.hand(HOLOMEM), 2, alike="tag")), Draw(2))
        ),
        arts("一緒にブチアガろうぜ！", "P*", 50),
    ),
    holomem("hBP02-058", "森カリオペ", "Mori Calliope", "P", "1st", 140, "#EN #Myth #歌").has(
        bloom_effect("What's up?", may(recover(named("森カリオペの鎌", "Death-sensei")))),
        arts("Dead Beat", "P*", 30, if_(has_attached(kind("tool", "mascot")), Boost(30))),
    ),
    holomem("hBP02-059", "森カリオペ", "Mori Calliope", "P", "2nd", 200, "#EN #Myth #歌", baton=2).has(
        bloom_effect("Soul Voice", Move(pick(your.deck()), "archive", reveal=True)),
        arts(
            "Featuring Myth",
            "PP*",
            80,
            if_(at_least(4, your.archive(HOLOMEM, tagged("Myth"))), Boost(40)),
            if_(at_least(8, your.archive(HOLOMEM, tagged("Myth"))), Boost(40)),
            tokkou=("blue", 50),
        ),
    ),
    holomem("hBP02-060", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 240, "#JP #2期生 #料理", buzz=True).has(
        bloom_effect(
            "誘惑の視線",
            may_pay(Heal(pick(your.back()), 50), Damage(their.center(), per(10, Fact("healed"), every=10))),
        ),
        arts("隠しきれない魅力", "P**", 80),
    ),
    holomem(
        "hBP02-061", "一伊那尓栖", "Ninomae Ina'nis", "P", "debut", 140, "#EN #Myth #絵 #海", unlimited=True
    ).has(
        arts("WAH!", "*", 10),
    ),
    holomem("hBP02-062", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 180, "#EN #Myth #絵 #海").has(
        arts("君とタコグラム", "PP", 60),
    ),
    holomem("hBP02-063", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 140, "#EN #Myth #絵 #海").has(
        bloom_effect("みんな「WAH」の準備はいいかー！", Heal(pick(your.holomem(tagged("Myth"))), 20)),
        arts("楽しんでいこう！！！", "*", 30),
    ),
    holomem(
        "hBP02-064", "一伊那尓栖", "Ninomae Ina'nis", "P", "1st", 250, "#EN #Myth #絵 #海", baton=2, buzz=True
    ).has(
        arts(
            "アルカイックスマイル",
            "P*",
            60,
            if_(at_least(5, your.archive(HOLOMEM, tagged("Myth"))), may(pass_cheer(your.holomem(OTHER)))),
            if_(at_least(10, your.archive(HOLOMEM, tagged("Myth"))), Boost(50)),
        ),
    ),
    holomem(
        "hBP02-065",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "debut",
        90,
        "#EN #Advent #歌 #トリ",
        unlimited=True,
    ).has(
        arts("Hiya darlings!", "*", 30, if_(has_cheer(RED), Boost(10))),
    ),
    holomem(
        "hBP02-066",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        150,
        "#EN #Advent #歌 #トリ",
    ).has(
        arts("良い響きですね", "*", 30),
        arts("アイドルソングというものは", "P*", 60),
    ),
    holomem(
        "hBP02-067",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        120,
        "#EN #Advent #歌 #トリ",
    ).has(
        bloom_effect("ネリッサとお茶会", dig(3, pick(seen(HOLOMEM, tagged("歌"))))),
        arts("コーヒーよりも紅茶です", "*", 20),
    ),
    holomem(
        "hBP02-068",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "2nd",
        210,
        "#EN #Advent #歌 #トリ",
        baton=2,
    ).has(
        collab_effect("音の魔人", arts_this_turn(your.front(tagged("歌")), 30)),
        arts("歌に宿りし愛情", "P**", 80, tokkou=("yellow", 50)),
    ),
    holomem(
        "hBP02-069", "魔法少女みこ", "Magical Girl Miko", "", "spot", 60, "#ホロウィッチ #0期生 #魔法"
    ).has(
        collab_effect(
            "みんなの願いを咲かせる祈り！",
            may_roll(if_(odd, send_from_cheer_deck(your.back(), color("red", "blue")))),
        ),
        arts("『巫女』の『ホロ』！", "*", 20),
    ),
    holomem(
        "hBP02-070", "魔法少女かなた", "Magical Girl Kanata", "", "spot", 60, "#ホロウィッチ #4期生 #魔法"
    ).has(
        collab_effect(
            "この手を差し伸べ、つかんで握る！",
            may_roll(if_(odd, send_from_cheer_deck(your.back(), color("white", "green")))),
        ),
        arts("『天使』の『ホロ』！", "*", 20),
    ),
    holomem(
        "hBP02-071", "魔法少女ルーナ", "Magical Girl Luna", "", "spot", 60, "#ホロウィッチ #4期生 #魔法"
    ).has(
        collab_effect(
            "甘～い幸せ、おすそわけ！",
            may_roll(if_(odd, send_from_cheer_deck(your.back(), color("purple", "yellow")))),
        ),
        arts("『姫』の『ホロ』！", "*", 20),
    ),
    holomem(
        "hBP02-072", "魔法少女シオン", "Magical Girl Shion", "", "spot", 70, "#ホロウィッチ #2期生 #魔法"
    ).has(
        collab_effect("眠れる神秘を我が物に！", may_roll(if_(even, search(EVENT)))),
        arts("『魔女』の『ホロ』！", "*", 20),
    ),
    holomem(
        "hBP02-073", "魔法少女マリン", "Magical Girl Marine", "", "spot", 70, "#ホロウィッチ #3期生 #魔法"
    ).has(
        collab_effect("きらめくお宝、ロックオン！", may_roll(if_(even, search(FAN)))),
        arts("『海賊』の『ホロ』！", "*", 20),
    ),
    holomem(
        "hBP02-074",
        "魔法少女クロヱ",
        "Magical Girl Chloe",
        "",
        "spot",
        70,
        "#ホロウィッチ #秘密結社holoX #魔法",
    ).has(
        collab_effect("荒波をゆく奔放の牙！", may_roll(if_(even, search(TOOL)))),
        arts("『シャチ』の『ホロ』！", "*", 20),
    ),
    support("hBP02-075", "アイドルサインペン", "Idol Felt Pen", "item", limited=True).has(
        *look_at_four(HOLOMEM, tagged("絵")),
    ),
    support("hBP02-076", "カスタムパソコン", "Custom PC", "item").has(
        to_deck(pick(your.hand(DEBUT)), "bottom", reveal=True),
        search(same_name(moved()), NOT_BUZZ, FIRST),
    ),
    support("hBP02-077", "レトロパソコン", "Retro PC", "item", limited=True).has(
        OnlyIf(at_most(3, your.life)),
        recover(HOLOMEM),
    ),
    support("hBP02-078", "かなた建設", "Kanata Construction", "event", limited=True).has(
        *look_at_four(named("天音かなた", "AZKi", "沙花叉クロヱ")),
    ),
    support("hBP02-079", "爆発の魔法", "Explosion Magic", "event", tags="#魔法").has(
        once_a_turn(EVENT, tagged("魔法")),
        Damage(pick(their.front()), 20, no_life=True),
    ),
    support("hBP02-080", "秘密結社holoX", "Secret Society holoX", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("秘密結社holoX")),
    ),
    support(
        "hBP02-081", "ホロライブ インドネシア2期生", "hololive ID 2nd Generation", "event", limited=True
    ).has(
        *look_at_four(HOLOMEM, tagged("ID2期生")),
    ),
    support("hBP02-082", "ホロライブゲーマーズ", "hololive GAMERS", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("ゲーマーズ")),
    ),
    support("hBP02-083", "魔法のタンス", "Magic Dresser", "event", tags="#魔法").has(
        once_a_turn(EVENT, tagged("魔法")),
        play_cost(archive_holo_power()),
        send_from_archive(your.holomem(named("紫咲シオン")), PURPLE),
    ),
    support("hBP02-084", "みっころね24", "Mikkorone24", "event", limited=True).has(
        Draw(2),
        Roll(),
        if_(rolled(3, 5, 6), search(DEBUT)),
        if_(rolled(2, 4), Draw()),
    ),
    support("hBP02-085", "HOLOLIVE FANTASY", "HOLOLIVE FANTASY", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("3期生")),
    ),
    support("hBP02-086", "ホロスパークリング", "Holo Sparkling Wine", "tool").has(
        ArtsBonus(this, 20),
        while_(is_(this, Except(tagged("お酒"))), damage_taken(10)),
    ),
    support(
        "hBP02-087", "紫咲シオンの魔法のステッキ", "Murasaki Shion's Magic Stick", "tool", tags="#魔法"
    ).has(
        ArtsBonus(this, 10),
        granted(
            (FIRST_OR_HIGHER, named("紫咲シオン")),
            only_in("center", SkillLimit("ねえ゛え゛え゛え゛え゛え゛え゛", 2)),
        ),
    ),
    support("hBP02-088", "森カリオペの鎌", "Mori Calliope's Scythe", "tool").has(
        ArtsBonus(this, 10),
        granted((FIRST_OR_HIGHER, named("森カリオペ")), when(is_attached_from("hand"), mill())),
    ),
    support("hBP02-089", "おるやんけ", "Oruyanke", "mascot", tags="#白上'sキャラクター").has(
        HpBonus(this, 20),
        granted(named("白上フブキ"), when(collabs(), Draw())),
    ),
    support("hBP02-090", "ネジマキツネ", "Nejimakitsune", "mascot", tags="#白上'sキャラクター").has(
        HpBonus(this, 20),
        granted(named("白上フブキ"), when(is_downed(), pass_cheer(your.holomem(OTHER)))),
    ),
    support("hBP02-091", "フブチュン", "Fubuchun", "mascot", tags="#白上'sキャラクター").has(
        HpBonus(this, 20),
        granted(named("白上フブキ"), when(collabs(), may(recover(MASCOT)))),
    ),
    support("hBP02-092", "フブラ", "Fubuzilla", "mascot", tags="#白上'sキャラクター").has(
        HpBonus(this, 20),
        granted(
            named("白上フブキ"),
            in_main_step(arts_this_turn(this, 50), cost=archive(pick(your.cheer(), 2)), limit="turn"),
        ),
    ),
    support("hBP02-093", "ミテイル", "Miteiru", "mascot", tags="#白上'sキャラクター").has(
        HpBonus(this, 20),
        granted(named("白上フブキ"), only_in("back", safe_from_opponent())),
    ),
    support("hBP02-094", "Tatang", "Tatang", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("パヴォリア・レイネ"), HpBonus(this, 30)),
    ),
    support("hBP02-095", "ドクロくん", "Dokuro-kun", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("宝鐘マリン"), only_in("center", when(blooms(), Draw()))),
    ),
    support("hBP02-096", "イヌ", "Inu", "mascot").has(
        ArtsBonus(this, 10),
        granted(
            named("沙花叉クロヱ"),
            when(downs(), may(send_from_archive(your.holomem(tagged("秘密結社holoX"))))),
        ),
    ),
    support("hBP02-097", "UDIN", "UDIN", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("クレイジー・オリー"), when(blooms(), Draw(), discard())),
    ),
    support("hBP02-098", "Death-sensei", "Death-sensei", "mascot").has(
        HpBonus(this, 20),
        granted(named("森カリオペ"), Status(this, "colorless_cost")),
    ),
    support("hBP02-099", "すこん部", "Sukonbu", "fan", tags="#白上'sキャラクター").has(
        HpBonus(this, 10),
        only_on("白上フブキ"),
    ),
    support("hBP02-100", "白銀聖騎士団", "Shirogane Dan'in", "fan").has(
        damage_taken(-10),
        only_on("白銀ノエル"),
    ),
    support("hBP02-101", "ミオファ", "Miofa", "fan").has(
        when(is_downed(turn="opponent"), Draw()),
        only_on("大神ミオ"),
    ),
    support("hBP02-102", "塩っ子", "Shiokko", "fan").has(
        ArtsBonus(this, 10),
        replacing(Event("damage", this), archive(this_card)),
        only_on("紫咲シオン"),
    ),
)
