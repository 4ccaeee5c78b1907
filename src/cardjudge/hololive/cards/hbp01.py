"""Booster pack hBP01."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, damage_taken, downs
from cardjudge.hololive.phrases.abilities import draws_their_arts, gift, granted, is_attached_from, is_downed
from cardjudge.hololive.phrases.abilities import look_at_four, only_in, only_on, play_cost, replacing, skill
from cardjudge.hololive.phrases.abilities import sp_skill, uses_arts, when, while_
from cardjudge.hololive.phrases.conditions import at_least, at_most, center_is, damage_on, even, exists
from cardjudge.hololive.phrases.conditions import from_debut, has_attached, has_cheer, in_position, is_, odd
from cardjudge.hololive.phrases.conditions import oshi_is, per, pips, played
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BLUE, BUZZ, CHEER, DEBUT, EVENT, FAN, FIRST, FIRST_OR_HIGHER
from cardjudge.hololive.phrases.nouns import FRONT, GREEN, HOLOMEM, ITEM, MASCOT, NOT_BUZZ, OTHER, RED, SECOND
from cardjudge.hololive.phrases.nouns import TOOL, WHITE, cheer_on, chosen, color, level, moved, named
from cardjudge.hololive.phrases.nouns import other_than, pick, same_color, seen, subject, tagged, their, this
from cardjudge.hololive.phrases.nouns import this_card, under, whole_stack, your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, archive_holo_power, arts_this_turn
from cardjudge.hololive.phrases.verbs import attach_from_archive, attach_from_deck, both_do, dig_and_archive
from cardjudge.hololive.phrases.verbs import discard, gain_holo_power, if_, may, may_pay, may_roll, move_cheer
from cardjudge.hololive.phrases.verbs import pass_cheer, recover, search, search_to_stage
from cardjudge.hololive.phrases.verbs import send_each_from_archive, send_from_archive, send_from_cheer_deck
from cardjudge.hololive.phrases.verbs import send_top_cheer, swap_their_center, swap_your_center
from cardjudge.hololive.phrases.verbs import take_from_holo_power, to_cheer_deck, to_deck, to_hand
from cardjudge.hololive.vocabulary.abilities import OnlyIf, Substitute
from cardjudge.hololive.vocabulary.effects import Alternative, ArtsAgain, Attach, Bloom, Boost, ChangeDamage
from cardjudge.hololive.vocabulary.effects import Choose, Damage, Down, Draw, Heal, Lasting, Look, LoseLife
from cardjudge.hololive.vocabulary.effects import PreventDamage, Reach, Reroll, RevertToDebut, Roll, SaveLife
from cardjudge.hololive.vocabulary.effects import SetDice, SetHp
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except, Has, Is
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, CountsAsCheer, HpBonus, MayBloom, MustTarget
from cardjudge.hololive.vocabulary.modifiers import Status
from cardjudge.hololive.vocabulary.numbers import Count, Fact

CARDS: Final = (
    oshi("hBP01-001", "天音かなた", "Amane Kanata", "W", 5).has(
        skill("ぎゅっぎゅっ", 3, SetHp(their.center(), 50)),
        sp_skill(
            "握りつぶしちゃうぞ",
            2,
            Choose(pick(your.holomem())),
            arts_this_turn(chosen, 50),
            if_(is_(chosen, WHITE), arts_this_turn(chosen, 50)),
        ),
    ),
    oshi("hBP01-002", "七詩ムメイ", "Nanashi Mumei", "W", 5).has(
        skill(
            "文明の守護者",
            2,
            replacing(
                Event("damage", your.holomem(tagged("Promise")), by_side="opponent", turn="opponent"),
                ChangeDamage(-50),
            ),
        ),
        sp_skill("アメイジング・ドローイング", 2, search(EVENT)),
    ),
    oshi("hBP01-003", "アキ・ローゼンタール", "Aki Rosenthal", "G", 5).has(
        skill("サバイバルパワー", 2, attach_from_deck(your.holomem(GREEN), named("石の斧"))),
        sp_skill("大地の唄", 2, Heal(your.center(GREEN))),
    ),
    oshi("hBP01-004", "兎田ぺこら", "Usada Pekora", "G", 6).has(
        skill(
            "野兎たち～",
            2,
            when(
                is_downed(your.holomem(), turn="opponent"),
                Attach(cheer_on(subject, GREEN), your.holomem(other_than(subject)), "spread"),
            ),
        ),
        sp_skill("幸運兎", 3, Lasting(replacing(Event("roll", side="you"), SetDice(6)))),
    ),
    oshi("hBP01-005", "鷹嶺ルイ", "Takane Lui", "R", 5).has(
        skill(
            "女幹部の采配",
            "X",
            Substitute(
                Event("archive", side="you", by=(your.holomem(RED),), origin=("hand",)),
                your.top("holo_power"),
            ),
        ),
        sp_skill("ホークアイ", 2, Lasting(Status(their.front(), "immobile"), "in_opponents_turn")),
    ),
    oshi("hBP01-006", "小鳥遊キアラ", "Takanashi Kiara", "R", 5).has(
        skill("フェニックステール", 2, recover(HOLOMEM)),
        sp_skill(
            "Rise from the ashes",
            2,
            when(is_downed(your.holomem(RED), turn="opponent"), SaveLife(), to_hand(whole_stack(subject))),
        ),
    ),
    oshi("hBP01-007", "星街すいせい", "Hoshimachi Suisei", "B", 5).has(
        skill(
            "ほうき星",
            2,
            when(Event("damage", their.back(), by=(your.oshi(), your.holomem(BLUE))), Damage(subject, 50)),
        ),
        sp_skill(
            "シューティングスター",
            2,
            when(
                Event("damage", their.front(), by=(your.holomem(BLUE),)),
                Damage(pick(their.back()), Fact("damage")),
            ),
        ),
    ),
    oshi("hBP01-008", "こぼ・かなえる", "Kobo Kanaeru", "B", 6).has(
        skill(
            "レイン・シャーマニズム",
            1,
            when(
                Event("archive", by=(your.holomem(BLUE),), cards=(CHEER,)), Damage(pick(their.holomem()), 20)
            ),
        ),
        sp_skill(
            "雨乞い", 3, Attach(pick(your.archive(CHEER), up_to=5), your.holomem(tagged("ID")), "spread")
        ),
    ),
    holomem(
        "hBP01-009", "天音かなた", "Amane Kanata", "W", "debut", 90, "#JP #4期生 #歌", unlimited=True
    ).has(
        arts("こんかなた～", "W", 40, MustTarget(this, their.center())),
    ),
    holomem("hBP01-010", "天音かなた", "Amane Kanata", "W", "debut", 60, "#JP #4期生 #歌").has(
        collab_effect(
            "お出かけ天使",
            arts_this_turn(your.center(), 10),
            if_(center_is(tagged("4期生")), arts_this_turn(your.center(), 20)),
        ),
        arts("行ってきまーす", "*", 20),
    ),
    holomem("hBP01-011", "天音かなた", "Amane Kanata", "W", "1st", 150, "#JP #4期生 #歌", baton=0).has(
        arts("塩対応かなたそ", "W", 20),
    ),
    holomem("hBP01-012", "天音かなた", "Amane Kanata", "W", "1st", 120, "#JP #4期生 #歌").has(
        bloom_effect(
            "アイドルかなたそを", may_roll(if_(at_most(3, pips), attach_from_deck(your.holomem(), MASCOT)))
        ),
        arts("い～っぱい応援して！", "*", 40),
    ),
    holomem("hBP01-013", "天音かなた", "Amane Kanata", "W", "1st", 100, "#JP #4期生 #歌").has(
        bloom_effect("天使のお仕事", Damage(their.center(), 30, no_life=True)),
        arts("エンジェルステージ", "W*", 50),
    ),
    holomem("hBP01-014", "天音かなた", "Amane Kanata", "W", "2nd", 200, "#JP #4期生 #歌", baton=2).has(
        collab_effect("堕ちた天使", Damage(their.center(), 50)),
        arts(
            "♰漆黒の翼♰",
            "WWW",
            100,
            when(downs(), if_(at_least(50, Fact("excess")), LoseLife())),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP01-015", "七詩ムメイ", "Nanashi Mumei", "W", "debut", 90, "#EN #Promise #トリ #絵", unlimited=True
    ).has(
        arts("Oh,Hi", "W", 10, if_(played(), Boost(20))),
    ),
    holomem("hBP01-016", "七詩ムメイ", "Nanashi Mumei", "W", "debut", 60, "#EN #Promise #トリ #絵").has(
        collab_effect("白いキャンバス", if_(center_is(tagged("Promise")), Draw())),
        arts("リラックスタイム", "*", 10),
    ),
    holomem("hBP01-017", "七詩ムメイ", "Nanashi Mumei", "W", "1st", 130, "#EN #Promise #トリ #絵").has(
        arts("一緒にお出かけ", "W", 20),
        arts("コーヒーブレイク", "W*", 60),
    ),
    holomem("hBP01-018", "七詩ムメイ", "Nanashi Mumei", "W", "1st", 120, "#EN #Promise #トリ #絵").has(
        arts(
            "思い出の欠片",
            "W",
            20,
            may_pay(
                Look(your.top("deck"), reveal=True),
                if_(is_(seen(), tagged("Promise")), Boost(20)),
                to_hand(seen()),
            ),
        ),
    ),
    holomem("hBP01-019", "七詩ムメイ", "Nanashi Mumei", "W", "1st", 100, "#EN #Promise #トリ #絵").has(
        bloom_effect(
            "みんなと歌って踊りたい！",
            if_(from_debut, search(tagged("Promise"), NOT_BUZZ, level("debut", "1st"))),
        ),
        arts("いつも応援してくれてありがとう！", "*", 30),
    ),
    holomem(
        "hBP01-020", "七詩ムメイ", "Nanashi Mumei", "W", "2nd", 190, "#EN #Promise #トリ #絵", baton=2
    ).has(
        collab_effect("あの日の約束", search(HOLOMEM, tagged("Promise"))),
        arts(
            "みんな一緒に",
            "W**",
            70,
            arts_this_turn(your.front(), per(10, your.back())),
            tokkou=("purple", 50),
        ),
    ),
    holomem(
        "hBP01-021", "ときのそら", "Tokino Sora", "W", "debut", 100, "#JP #0期生 #歌", unlimited=True
    ).has(
        arts("みんな～こんそめ～", "W", 30),
    ),
    holomem("hBP01-022", "ときのそら", "Tokino Sora", "W", "1st", 110, "#JP #0期生 #歌").has(
        bloom_effect("楽しむ準備はできてる！？", Draw()),
        arts("最高の一日にしようね♪", "*", 40),
    ),
    holomem("hBP01-023", "ときのそら", "Tokino Sora", "W", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        collab_effect("私たちは前に向かって…！", Draw(2)),
        arts("止まらねえぞ", "WW*", 80, may_roll(if_(odd, ArtsAgain(same_target=True))), tokkou=("red", 50)),
    ),
    holomem(
        "hBP01-024", "ベスティア・ゼータ", "Vestia Zeta", "W", "debut", 100, "#ID #ID3期生", unlimited=True
    ).has(
        arts("ミッションスタート", "*", 30),
    ),
    holomem("hBP01-025", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 160, "#ID #ID3期生").has(
        arts("温泉は飲まないでね！", "W", 40),
        arts("温泉でくつろぐ一日を", "W*", 60),
    ),
    holomem("hBP01-026", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 110, "#ID #ID3期生").has(
        bloom_effect(
            "新たな運命", if_(from_debut, search(tagged("ID3期生"), NOT_BUZZ, level("debut", "1st")))
        ),
        arts("ステージみんな「私のもの」", "*", 30),
    ),
    holomem(
        "hBP01-027", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 200, "#ID #ID3期生", baton=2, buzz=True
    ).has(
        gift(
            "V.7",
            only_in(
                "collab",
                replacing(
                    Event("damage", your.holomem(), by_side="opponent"),
                    if_(odd, PreventDamage()),
                    cost=Roll(),
                    limit="turn",
                ),
            ),
        ),
        arts("アクセスコード:ID", "W**", 70, if_(center_is(tagged("ID")), Boost(50))),
    ),
    holomem("hBP01-028", "IRyS", "IRyS", "W", "debut", 100, "#EN #Promise #歌", unlimited=True).has(
        arts("ハイRyS！", "*", 30),
    ),
    holomem("hBP01-029", "IRyS", "IRyS", "W", "1st", 160, "#EN #Promise #歌").has(
        arts("清楚なネフィリムです！", "W*", 50),
    ),
    holomem("hBP01-030", "IRyS", "IRyS", "W", "1st", 110, "#EN #Promise #歌").has(
        bloom_effect("ステージを希望で包もう！", arts_this_turn(your.front(tagged("Promise")), 30)),
        arts("一生懸命歌うから見ててね！", "*", 40),
    ),
    holomem("hBP01-031", "IRyS", "IRyS", "W", "2nd", 200, "#EN #Promise #歌", baton=2).has(
        collab_effect("希望の庭園", take_from_holo_power(), gain_holo_power()),
        arts("約束の力", "W**", 50, Boost(per(20, your.holomem(tagged("Promise")))), tokkou=("red", 50)),
    ),
    holomem(
        "hBP01-032",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "debut",
        100,
        "#JP #1期生 #ハーフエルフ #お酒",
        unlimited=True,
    ).has(
        arts("アロ～ナ！", "*", 30),
    ),
    holomem(
        "hBP01-033",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "debut",
        50,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        collab_effect("ヒーリングランウェイ", may_roll(if_(odd, Heal(pick(your.holomem(GREEN)), 20)))),
        arts("アフターパーティー", "G", 20),
    ),
    holomem(
        "hBP01-034",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        160,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        arts("あらあら", "G", 30),
        arts("むぎゅむぎゅ雑談", "G*", 50),
    ),
    holomem(
        "hBP01-035",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        120,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        bloom_effect("ブレーメンの音楽祭", may(attach_from_archive(your.holomem(), TOOL))),
        arts("アキロゼ幻想曲", "G", 40, if_(has_attached(TOOL), send_top_cheer(your.holomem()))),
    ),
    holomem(
        "hBP01-036",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        100,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        collab_effect("ロゼ隊のみんな応援しててね！", Heal(pick(your.holomem()), 20)),
        arts("今日もがんばローゼ！", "*", 30),
    ),
    holomem(
        "hBP01-037",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "2nd",
        190,
        "#JP #1期生 #ハーフエルフ #お酒",
        baton=2,
    ).has(
        bloom_effect(
            "ゴシックドール", send_top_cheer(your.holomem()), if_(has_attached(TOOL), Heal(this, 40))
        ),
        arts("秘密の合鍵", "GGG", 70, if_(has_attached(TOOL), Boost(50)), tokkou=("white", 50)),
    ),
    holomem(
        "hBP01-038", "兎田ぺこら", "Usada Pekora", "G", "debut", 90, "#JP #3期生 #ケモミミ", unlimited=True
    ).has(
        arts("こんぺこー！", "G", 20, may_roll(if_(even, Boost(20)))),
    ),
    holomem("hBP01-039", "兎田ぺこら", "Usada Pekora", "G", "debut", 60, "#JP #3期生 #ケモミミ").has(
        collab_effect(
            "ギャラクシーアイドル",
            if_(oshi_is("兎田ぺこら"), may_roll(if_(even, send_top_cheer(your.holomem())))),
        ),
        arts("無重力ジャンプ！", "*", 30),
    ),
    holomem("hBP01-040", "兎田ぺこら", "Usada Pekora", "G", "1st", 150, "#JP #3期生 #ケモミミ").has(
        arts("おつぺこでした", "G*", 60),
    ),
    holomem("hBP01-041", "兎田ぺこら", "Usada Pekora", "G", "1st", 90, "#JP #3期生 #ケモミミ").has(
        bloom_effect("成長した兎田ぺこらを", send_top_cheer(your.front())),
        arts("見逃しちゃだめぺこだよ！", "*", 30),
    ),
    holomem("hBP01-042", "兎田ぺこら", "Usada Pekora", "G", "1st", 120, "#JP #3期生 #ケモミミ").has(
        arts("白い砂浜と兎少女", "G", 40),
        arts("きｔらあああ", "GG", 50, may_roll(Boost(per(10, pips)))),
    ),
    holomem("hBP01-043", "兎田ぺこら", "Usada Pekora", "G", "2nd", 200, "#JP #3期生 #ケモミミ", baton=2).has(
        bloom_effect("プリンセスドレス", Heal(this, 50)),
        arts("全人類兎化計画", "GGG*", 60, may_roll(Boost(per(10, pips)), count=3), tokkou=("blue", 50)),
    ),
    holomem("hBP01-044", "AZKi", "AZKi", "G", "debut", 100, "#JP #0期生 #歌", unlimited=True).has(
        arts("こんあずき～", "*", 20),
    ),
    holomem("hBP01-045", "AZKi", "AZKi", "G", "debut", 50, "#JP #0期生 #歌").has(
        gift("Overwrite", while_(at_most(3, your.life), MayBloom(this, (SECOND, named("AZKi")), "level"))),
        arts("海辺の街できみと", "G", 20),
    ),
    holomem("hBP01-046", "AZKi", "AZKi", "G", "1st", 100, "#JP #0期生 #歌").has(
        bloom_effect(
            "開拓者のみんながいたから", may(Attach(pick(your.cheer(), up_to=3), your.holomem(), "spread"))
        ),
        arts("こんな素敵な世界に来れました！", "*", 30),
    ),
    holomem("hBP01-047", "AZKi", "AZKi", "G", "2nd", 220, "#JP #0期生 #歌", baton=2).has(
        bloom_effect(
            "いのちの軌跡", Heal(this, 40), may_roll(if_(odd, may(send_from_archive(this, GREEN, up_to=3))))
        ),
        arts("新たな地図", "GGG*", 120, tokkou=("white", 50)),
    ),
    holomem(
        "hBP01-048", "風真いろは", "Kazama Iroha", "G", "debut", 120, "#JP #秘密結社holoX", unlimited=True
    ).has(
        arts("皆殿、風真いろはでござる～", "*", 20),
    ),
    holomem("hBP01-049", "風真いろは", "Kazama Iroha", "G", "1st", 180, "#JP #秘密結社holoX").has(
        arts("とれたてナス", "G", 30),
        arts("おひとついかがでござるか？", "G*", 50),
    ),
    holomem("hBP01-050", "風真いろは", "Kazama Iroha", "G", "1st", 140, "#JP #秘密結社holoX").has(
        gift("用心棒", only_in("collab", draws_their_arts)),
        arts(
            "元気を全力でお届けします！",
            "G*",
            20,
            send_top_cheer(your.holomem(Except(named("風真いろは")), tagged("秘密結社holoX"))),
        ),
    ),
    holomem(
        "hBP01-051", "風真いろは", "Kazama Iroha", "G", "1st", 250, "#JP #秘密結社holoX", baton=2, buzz=True
    ).has(
        arts(
            "エールを束ねて", "G*", 50, if_(in_position("collab"), Boost(per(20, cheer_on(this), at_most=5)))
        ),
        arts("風華の輝き", "G**", 70),
    ),
    holomem(
        "hBP01-052",
        "アイラニ・イオフィフティーン",
        "Airani Iofifteen",
        "G",
        "debut",
        70,
        "#ID #ID1期生 #絵",
        unlimited=True,
    ).has(
        arts("スラマッパギ！", "*", 10, may(move_cheer(your.holomem(tagged("ID"))))),
    ),
    holomem(
        "hBP01-053", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "1st", 170, "#ID #ID1期生 #絵"
    ).has(
        arts("あなたの愛しの宇宙人", "**", 50),
    ),
    holomem(
        "hBP01-054", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "1st", 120, "#ID #ID1期生 #絵"
    ).has(
        bloom_effect(
            "緑の光が広がる海",
            send_top_cheer(your.holomem(Except(named("アイラニ・イオフィフティーン")), tagged("ID"))),
        ),
        arts("楽しみにしてるよ！", "*", 30),
    ),
    holomem(
        "hBP01-055", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "2nd", 180, "#ID #ID1期生 #絵"
    ).has(
        collab_effect("AREA 15", may(send_each_from_archive(pick(your.holomem(tagged("ID")), up_to=3)))),
        arts(
            "リレーションスカイ",
            "G**",
            100,
            if_(exists(your.holomem(Except(named("アイラニ・イオフィフティーン")), tagged("ID"))), Boost(50)),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP01-056",
        "鷹嶺ルイ",
        "Takane Lui",
        "R",
        "debut",
        100,
        "#JP #秘密結社holoX #トリ #お酒",
        unlimited=True,
    ).has(
        arts("皆さん、待っ鷹ね？", "*", 30),
    ),
    holomem("hBP01-057", "鷹嶺ルイ", "Takane Lui", "R", "debut", 60, "#JP #秘密結社holoX #トリ #お酒").has(
        collab_effect("アポイント", Damage(their.collab(), 10)),
        arts("漆黒の翼で誘おう", "R", 20, Damage(their.collab(), 10)),
    ),
    holomem("hBP01-058", "鷹嶺ルイ", "Takane Lui", "R", "1st", 170, "#JP #秘密結社holoX #トリ #お酒").has(
        arts("こんルイルイ", "R", 30),
        arts("おつルイルイ", "R*", 50),
    ),
    holomem("hBP01-059", "鷹嶺ルイ", "Takane Lui", "R", "1st", 130, "#JP #秘密結社holoX #トリ #お酒").has(
        arts("パーティーへようこそ", "R", 30),
        arts("Lui’s Party", "RR", 50, may_pay(discard(), search(NOT_BUZZ, FIRST))),
    ),
    holomem("hBP01-060", "鷹嶺ルイ", "Takane Lui", "R", "1st", 100, "#JP #秘密結社holoX #トリ #お酒").has(
        bloom_effect("本当にみんなのおかげ！！", if_(from_debut, may_pay(discard(), Draw(2)))),
        arts("しっかりついてきてよね！", "*", 40),
    ),
    holomem(
        "hBP01-061", "鷹嶺ルイ", "Takane Lui", "R", "2nd", 190, "#JP #秘密結社holoX #トリ #お酒", baton=2
    ).has(
        bloom_effect("組織の司令塔", may(recover(HOLOMEM, tagged("秘密結社holoX"), up_to=2))),
        arts(
            "ホークレイヴ",
            "RR*",
            60,
            may_pay(discard(up_to=5), Damage(pick(their.front()), per(20, moved()))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem(
        "hBP01-062", "小鳥遊キアラ", "Takanashi Kiara", "R", "debut", 90, "#EN #Myth #トリ", unlimited=True
    ).has(
        arts("キッケリキー！", "*", 20, may_pay(discard(), Boost(20))),
    ),
    holomem("hBP01-063", "小鳥遊キアラ", "Takanashi Kiara", "R", "debut", 60, "#EN #Myth #トリ").has(
        collab_effect("きわわの魔法", if_(center_is(tagged("トリ")), may_pay(discard(), search(MASCOT)))),
        arts("もふもふタイム", "R", 20),
    ),
    holomem("hBP01-064", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 130, "#EN #Myth #トリ", baton=0).has(
        arts("auf Wiedersehen!", "R", 20),
    ),
    holomem("hBP01-065", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 110, "#EN #Myth #トリ").has(
        bloom_effect("Let's do this!!!!", dig_and_archive(3, pick(seen(HOLOMEM)))),
        arts("盛り上げたいとおもいます！", "*", 40),
    ),
    holomem("hBP01-066", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 120, "#EN #Myth #トリ").has(
        arts("不死鳥の剣姫", "R", 50),
        arts("跪きなさい。", "RR", 40, may_pay(archive(pick(under(this))), Damage(their.collab(), 40))),
    ),
    holomem("hBP01-067", "小鳥遊キアラ", "Takanashi Kiara", "R", "2nd", 200, "#EN #Myth #トリ", baton=2).has(
        arts("焔色の導き", "RR", 70, tokkou=("green", 50)),
        arts(
            "マジェスティック・フェニックス",
            "RRR",
            80,
            Boost(per(10, your.archive(HOLOMEM))),
            to_deck(pick(your.archive(HOLOMEM), 6), "shuffled"),
            tokkou=("green", 50),
        ),
    ),
    holomem(
        "hBP01-068",
        "尾丸ポルカ",
        "Omaru Polka",
        "R",
        "debut",
        70,
        "#JP #5期生 #ケモミミ",
        baton=0,
        unlimited=True,
    ).has(
        arts("ポルカおるよ！", "*", 20),
    ),
    holomem("hBP01-069", "尾丸ポルカ", "Omaru Polka", "R", "1st", 180, "#JP #5期生 #ケモミミ", baton=0).has(
        arts("おはぽる", "R", 20),
        arts("おそぽる", "R*", 40),
    ),
    holomem("hBP01-070", "尾丸ポルカ", "Omaru Polka", "R", "1st", 110, "#JP #5期生 #ケモミミ").has(
        bloom_effect("宴の始まりだ！", search(FAN)),
        arts("共依存", "R*", 70, OnlyIf(has_attached(named("座員")))),
    ),
    holomem("hBP01-071", "尾丸ポルカ", "Omaru Polka", "R", "1st", 240, "#JP #5期生 #ケモミミ", buzz=True).has(
        bloom_effect("ポルカイリュージョン", may(recover(named("座員")))),
        arts("ポルカサーカス", "R*", 50, Boost(per(20, your.attached(FAN)))),
    ),
    holomem(
        "hBP01-072",
        "ハコス・ベールズ",
        "Hakos Baelz",
        "R",
        "debut",
        80,
        "#EN #Promise #ケモミミ",
        unlimited=True,
    ).has(
        arts("WAZZUP!!", "*", 20, if_(has_cheer(RED), may_roll(if_(odd, Damage(their.collab(), 20))))),
    ),
    holomem("hBP01-073", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 140, "#EN #Promise #ケモミミ").has(
        arts("WITNESS ME!!", "R*", 60),
    ),
    holomem("hBP01-074", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 90, "#EN #Promise #ケモミミ").has(
        bloom_effect(
            "ネズミアイドルがいよいよ登場！",
            if_(
                from_debut,
                may_pay(
                    recover(level("debut", "1st")),
                    if_(is_(moved(), tagged("EN")), Damage(their.collab(), 20)),
                ),
            ),
        ),
        arts("楽しい時間の始まりだ！", "*", 30),
    ),
    holomem(
        "hBP01-075", "ハコス・ベールズ", "Hakos Baelz", "R", "2nd", 180, "#EN #Promise #ケモミミ", baton=2
    ).has(
        collab_effect("カオスシャッフル", both_do(to_deck(your.hand(), "bottom"), Draw(Count(moved())))),
        arts("Disorder", "R*", 100, tokkou=("green", 50)),
    ),
    holomem(
        "hBP01-076", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 90, "#JP #0期生 #歌", unlimited=True
    ).has(
        arts("スターの原石", "*", 20, Damage(pick(their.back()), 10, no_life=True)),
    ),
    holomem("hBP01-077", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 70, "#JP #0期生 #歌").has(
        collab_effect(
            "煌きのワードローブ", if_(oshi_is("星街すいせい"), may_pay(archive_cheer(BLUE), Draw(2)))
        ),
        arts("新しい衣装", "B", 30),
    ),
    holomem("hBP01-078", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 150, "#JP #0期生 #歌").has(
        arts("ストリートスナップ", "B", 30),
        arts("木漏れ日のひと時", "B*", 50),
    ),
    holomem("hBP01-079", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 120, "#JP #0期生 #歌").has(
        bloom_effect("あっと驚かせるから見逃さないでね！", Damage(pick(their.back()), 20, no_life=True)),
        arts("すいちゃんはーー今日もかわいいーー！！", "**", 50),
    ),
    holomem("hBP01-080", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 110, "#JP #0期生 #歌").has(
        collab_effect(
            "雪山の記憶", may_roll(if_(odd, Down(pick(their.back(Has("damage", ">=", 40))), no_life=True)))
        ),
        arts("戦うメイドさん", "BB", 70),
    ),
    holomem("hBP01-081", "星街すいせい", "Hoshimachi Suisei", "B", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        collab_effect("空を駆ける光", send_top_cheer(your.holomem(BLUE))),
        arts(
            "輝く彗星",
            "BBB*",
            60,
            may_pay(archive_cheer(BLUE, count=2), Boost(per(60, under(this))), Reach(their.back())),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP01-082", "こぼ・かなえる", "Kobo Kanaeru", "B", "debut", 100, "#ID #ID3期生", unlimited=True
    ).has(
        arts("ぼこぼこぼこぼ", "B", 30),
    ),
    holomem("hBP01-083", "こぼ・かなえる", "Kobo Kanaeru", "B", "debut", 70, "#ID #ID3期生").has(
        collab_effect(
            "こぼを海に連れて！",
            if_(center_is(tagged("ID")), may_roll(if_(at_least(3, pips), send_top_cheer(your.holomem())))),
        ),
        arts("波だ～！　泳げ～！", "*", 10),
    ),
    holomem("hBP01-084", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 180, "#ID #ID3期生").has(
        arts("猫になる～", "B*", 50),
    ),
    holomem("hBP01-085", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 120, "#ID #ID3期生").has(
        arts("perayaan", "B", 40),
        arts("レインドロップス", "B*", 50, Damage(pick(their.back(), 3), 10, no_life=True)),
    ),
    holomem("hBP01-086", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 110, "#ID #ID3期生").has(
        bloom_effect(
            "バーチャルマーケティング",
            may_pay(
                archive(pick(cheer_on(your.holomem(tagged("ID"))))), Damage(their.back(), 10, no_life=True)
            ),
        ),
        arts("OnAeru", "*", 40),
    ),
    holomem("hBP01-087", "こぼ・かなえる", "Kobo Kanaeru", "B", "2nd", 200, "#ID #ID3期生", baton=2).has(
        arts(
            "雨のマントラ",
            "B*",
            40,
            may_pay(archive_cheer(), Damage(their.back(), 20, no_life=True)),
            tokkou=("purple", 50),
        ),
        arts(
            "波のマントラ",
            "BB*",
            40,
            may_pay(archive_cheer(count=2), Damage(their.center(), damage_on(their.back()))),
            tokkou=("purple", 50),
        ),
    ),
    holomem(
        "hBP01-088",
        "ムーナ・ホシノヴァ",
        "Moona Hoshinova",
        "B",
        "debut",
        90,
        "#ID #ID1期生 #歌",
        unlimited=True,
    ).has(
        arts(
            "ムーン　ムーン　ムーナだよ！",
            "B",
            10,
            may_roll(if_(even, Damage(pick(their.back()), 20, no_life=True))),
        ),
    ),
    holomem("hBP01-089", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "1st", 140, "#ID #ID1期生 #歌").has(
        arts("おつムーナ", "B*", 60),
    ),
    holomem("hBP01-090", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "1st", 110, "#ID #ID1期生 #歌").has(
        bloom_effect("ラピスラズリ", send_from_cheer_deck(your.holomem(), color("green", "blue"))),
        arts("楽しみにしてて！！", "*", 20),
    ),
    holomem(
        "hBP01-091",
        "ムーナ・ホシノヴァ",
        "Moona Hoshinova",
        "B",
        "1st",
        240,
        "#ID #ID1期生 #歌",
        baton=2,
        buzz=True,
    ).has(
        arts("月は夜に。", "**", 50),
        arts(
            "ムーンナイトディーバ",
            "B**",
            80,
            may_pay(archive_cheer(color("green", "blue")), Damage(pick(their.back()), 30)),
        ),
    ),
    holomem(
        "hBP01-092", "オーロ・クロニー", "Ouro Kronii", "B", "debut", 70, "#EN #Promise", unlimited=True
    ).has(
        arts("クロにちは～", "B", 10, may(pass_cheer(your.holomem(OTHER, tagged("Promise"))))),
    ),
    holomem("hBP01-093", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 160, "#EN #Promise").has(
        arts("クロやすみ～", "*", 40),
        arts("お休みクロタイム", "B*", 60),
    ),
    holomem("hBP01-094", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 120, "#EN #Promise").has(
        bloom_effect(
            "クロにちは！",
            send_from_cheer_deck(
                your.holomem(tagged("Promise")), same_color(your.holomem(tagged("Promise")))
            ),
        ),
        arts("忘れられないfesにしよう！", "*", 40),
    ),
    holomem("hBP01-095", "オーロ・クロニー", "Ouro Kronii", "B", "2nd", 200, "#EN #Promise", baton=2).has(
        collab_effect("巻き戻し", RevertToDebut(pick(their.back()))),
        arts(
            "早送り",
            "B**",
            60,
            may(Bloom(your.back(DEBUT, Is("placed_this_turn")), your.hand(FIRST), "new")),
            tokkou=("red", 50),
        ),
    ),
    holomem("hBP01-096", "兎田ぺこら", "Usada Pekora", "", "spot", 80, "#JP #3期生 #ケモミミ").has(
        collab_effect("それは「冒険」", may_roll(if_(even, search(BUZZ)))),
        arts("ぺこら～扉の向こう側へ～", "*", 10),
    ),
    holomem("hBP01-097", "不知火フレア", "Shiranui Flare", "", "spot", 80, "#JP #3期生 #ハーフエルフ").has(
        collab_effect("それは「愛と絆の物語」", swap_your_center),
        arts("フレア～扉の向こう側へ～", "*", 20),
    ),
    holomem("hBP01-098", "白銀ノエル", "Shirogane Noel", "", "spot", 90, "#JP #3期生 #お酒").has(
        collab_effect("それは「俺」", may(send_from_archive(your.holomem()))),
        arts("ノエル～扉の向こう側へ～", "**", 20),
    ),
    holomem("hBP01-099", "宝鐘マリン", "Houshou Marine", "", "spot", 70, "#JP #3期生 #絵 #海").has(
        collab_effect("それは「エジンバラ城」", may_roll(if_(odd, swap_their_center))),
        arts("マリン～扉の向こう側へ～", "*", 10),
    ),
    holomem("hBP01-100", "森カリオペ", "Mori Calliope", "", "spot", 70, "#EN #Myth #歌").has(
        collab_effect("ソウル収穫", may(to_cheer_deck(pick(your.archive(CHEER), up_to=3), "shuffled"))),
        arts("ソウルご案内", "*", 30),
    ),
    holomem("hBP01-101", "ワトソン・アメリア", "Watson Amelia", "", "spot", 80, "#EN #Myth").has(
        collab_effect("手がかり発見", may(recover(ITEM))),
        arts("初歩的なことなんでしょう？", "**", 20),
    ),
    support("hBP01-102", "アイドルマイク", "Idol Microphone", "item", limited=True).has(
        *look_at_four(HOLOMEM, tagged("歌")),
    ),
    support("hBP01-103", "ゲーミングパソコン", "Gaming PC", "item", limited=True).has(
        play_cost(archive_holo_power()),
        search(same_color(your.oshi()), NOT_BUZZ, level("debut", "1st")),
    ),
    support("hBP01-104", "ふつうのパソコン", "Normal PC", "item").has(
        search_to_stage(DEBUT),
    ),
    support("hBP01-105", "ペンライト", "Penlight", "item", limited=True).has(
        play_cost(archive_holo_power()),
        send_from_cheer_deck(your.holomem(), same_color(your.holomem())),
    ),
    support("hBP01-106", "あとは任せた！", "I leave the rest to you!", "event").has(
        swap_your_center,
    ),
    support("hBP01-107", "アンコール", "Encore", "event").has(
        to_cheer_deck(pick(your.archive(CHEER), up_to=3), "shuffled"),
    ),
    support("hBP01-108", "じゃあ敵だね", "So, That Makes You My Enemy", "event", limited=True).has(
        swap_their_center,
    ),
    support("hBP01-109", "月と兎の物語", "Tale of the Moon and the Rabbit", "event", limited=True).has(
        *look_at_four(named("兎田ぺこら", "ムーナ・ホシノヴァ")),
    ),
    support(
        "hBP01-110", "鈍器でぶっ叩くわよ！", "I'll smack you with a blunt weapon!", "event", limited=True
    ).has(
        Alternative(
            oshi_is("七詩ムメイ"),
            instead=(archive(pick(cheer_on(their.center()), 2)),),
            otherwise=(Roll(), if_(at_most(3, pips), archive(pick(their.cheer())))),
        ),
    ),
    support(
        "hBP01-111", "ホロライブインドネシア3期生", "hololive Indonesia Gen 3", "event", limited=True
    ).has(
        *look_at_four(HOLOMEM, tagged("ID3期生")),
    ),
    support("hBP01-112", "わくわくいたずらタイム", "Exciting Prank Time", "event").has(
        Roll(),
        if_(at_least(4, pips), Damage(pick(their.back()), 20, no_life=True)),
    ),
    support("hBP01-113", "Promise", "Promise", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("Promise")),
    ),
    support("hBP01-114", "石の斧", "Stone Axe", "tool").has(
        ArtsBonus(this, 20),
        when(uses_arts(), Damage(this, 10)),
        granted(
            (FIRST_OR_HIGHER, named("アキ・ローゼンタール")),
            when(Event("heal", this, by_side="you"), Draw(), limit="turn"),
        ),
    ),
    support("hBP01-115", "星街すいせいのマイク", "Hoshimachi Suisei's Microphone", "tool").has(
        ArtsBonus(this, 10),
        granted((FIRST_OR_HIGHER, named("星街すいせい")), when(downs(), send_top_cheer(this))),
    ),
    support("hBP01-116", "うぱお", "Upao", "mascot").has(
        ArtsBonus(this, 10),
        granted(
            named("天音かなた"),
            when(Event("damage", this, turn="opponent"), Damage(their.center(), 20), limit="turn"),
        ),
    ),
    support("hBP01-117", "フレンド", "Friend", "mascot").has(
        ArtsBonus(this, 10),
        granted(
            named("七詩ムメイ"),
            replacing(Event("damage", this, turn="opponent"), ChangeDamage(-30), cost=archive(this_card)),
        ),
    ),
    support("hBP01-118", "あん肝", "Ankimo", "mascot").has(
        HpBonus(this, 10),
        granted(named("ときのそら"), CountsAsCheer("white")),
    ),
    support("hBP01-119", "ジョブズ", "Jobs", "mascot").has(
        HpBonus(this, 10),
        granted(named("アキ・ローゼンタール"), when(uses_arts(), Heal(pick(your.holomem()), 10))),
    ),
    support("hBP01-120", "がんも", "Ganmo", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("鷹嶺ルイ"), when(Event("arts", this, at=("center",)), Draw())),
    ),
    support("hBP01-121", "Kotori", "Kotori", "mascot").has(
        only_in(FRONT, damage_taken(-10)),
        granted(named("小鳥遊キアラ"), when(Event("level_up", this), Draw())),
    ),
    support("hBP01-122", "ロゼ隊", "Rose Knights", "fan").has(
        when(is_downed(turn="opponent"), send_top_cheer(your.holomem(named("アキ・ローゼンタール")))),
        only_on("アキ・ローゼンタール"),
    ),
    support("hBP01-123", "野うさぎ同盟", "Wild Rabbit Alliance", "fan").has(
        replacing(Event("roll", by=(this,)), Reroll(), cost=archive(this_card)),
        only_on("兎田ぺこら"),
    ),
    support("hBP01-124", "開拓者", "Pioneers", "fan").has(
        when(is_downed(turn="opponent"), pass_cheer(your.holomem(OTHER))),
        only_on("AZKi"),
    ),
    support("hBP01-125", "KFP", "KFP", "fan").has(
        when(is_attached_from("hand"), may_pay(discard(), Draw())),
        only_on("小鳥遊キアラ"),
    ),
    support("hBP01-126", "座員", "Zain", "fan").has(
        CountsAsCheer("red"),
        damage_taken(10),
        only_on("尾丸ポルカ"),
    ),
)
