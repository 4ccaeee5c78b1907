"""Booster pack hBP03."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, collabs, damage_taken
from cardjudge.hololive.phrases.abilities import downs, gift, granted, hp_fixed_in_their_main_step
from cardjudge.hololive.phrases.abilities import in_main_step, is_downed, look_at_four, only_in, only_on
from cardjudge.hololive.phrases.abilities import play_cost, replacing, safe_from_opponent, skill, sp_skill
from cardjudge.hololive.phrases.abilities import special_damage_bonus, usable_if, when, while_
from cardjudge.hololive.phrases.conditions import at_least, at_most, center_is, even, exists, fewer
from cardjudge.hololive.phrases.conditions import from_debut, happened, has_attached, has_cheer, in_position
from cardjudge.hololive.phrases.conditions import is_, names_of, no, odd, oshi_is, per, rolled
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BLUE, CHEER, DAMAGED, DEBUT, FAN, FIRST, FIRST_OR_HIGHER, FRONT
from cardjudge.hololive.phrases.nouns import GREEN, HOLOMEM, ITEM, NOT_BUZZ, NOT_DEBUT, OTHER, PURPLE, RED
from cardjudge.hololive.phrases.nouns import RESTING, SECOND, TOOL, UNLIMITED, YELLOW, all_cards, all_holomem
from cardjudge.hololive.phrases.nouns import any_number, attached_to, cheer_on, color, holding, level, named
from cardjudge.hololive.phrases.nouns import one_each, other_than, pick, same_color, seen, subject, tagged
from cardjudge.hololive.phrases.nouns import target, their, this, this_card, under, whole_stack, your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, archive_holo_power, archive_top_cheer
from cardjudge.hololive.phrases.verbs import arts_this_turn, attach_from_archive, attach_from_deck, dig
from cardjudge.hololive.phrases.verbs import discard, fill_their_collab, if_, may, may_pay, may_roll
from cardjudge.hololive.phrases.verbs import move_cheer, opponent_does, pass_cheer, recover, search
from cardjudge.hololive.phrases.verbs import search_to_stage, send_each_from_archive, send_from_archive
from cardjudge.hololive.phrases.verbs import send_from_cheer_deck, send_top_cheer, to_cheer_deck, to_deck
from cardjudge.hololive.phrases.verbs import to_hand
from cardjudge.hololive.vocabulary.abilities import OnlyIf, Substitute
from cardjudge.hololive.vocabulary.effects import Attach, Boost, ChangeDamage, Damage, Draw, DrawUntil, Heal
from cardjudge.hololive.vocabulary.effects import Lasting, Move, Reroll, Rest, RockPaperScissors, Roll
from cardjudge.hololive.vocabulary.effects import SpreadDamage
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except, NameHas
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, ArtsCost, BatonCost, CountsAsCheer, HpBonus
from cardjudge.hololive.vocabulary.modifiers import LifeShield, MayTarget, Status, Tokkou
from cardjudge.hololive.vocabulary.numbers import Fact, Minus

CARDS: Final = (
    oshi("hBP03-001", "姫森ルーナ", "Himemori Luna", "W", 5).has(
        skill("パソコンならわかるのら", 2, search(ITEM, NameHas("パソコン"))),
        sp_skill(
            "ルーナイト集合",
            2,
            usable_if(
                center_is(named("姫森ルーナ")),
                Attach(pick(your.deck(named("ルーナイト")), up_to=4), your.holomem(), "spread", reveal=True),
            ),
        ),
    ),
    oshi("hBP03-002", "獅白ぼたん", "Shishiro Botan", "G", 5).has(
        skill("poi", 2, send_from_archive(your.back(named("獅白ぼたん")))),
        sp_skill("狙撃", 2, usable_if(center_is(GREEN), Damage(their.center(NOT_DEBUT), 100))),
    ),
    oshi("hBP03-003", "さくらみこ", "Sakura Miko", "R", 5).has(
        skill(
            "35P帰ってくるのかッ！？って！",
            2,
            may_roll(
                if_(rolled(1, 2, 4, 6), recover(named("35P"))),
                if_(rolled(3, 5), recover(named("35P"), count=2)),
            ),
        ),
        sp_skill(
            "あきらめない心にぇ",
            2,
            usable_if(center_is(RED), to_deck(any_number(your.hand()), "bottom"), DrawUntil(5)),
        ),
    ),
    oshi("hBP03-004", "FUWAMOCO", "FUWAMOCO", "B", 5).has(
        skill("モコちゃん！", 3, send_top_cheer(your.holomem(FIRST, named("モココ・アビスガード")))),
        sp_skill("BAU BAU!", 2, Lasting(MayTarget(pick(your.holomem(tagged("Advent"))), their.back()))),
    ),
    oshi("hBP03-005", "常闇トワ", "Tokoyami Towa", "P", 5).has(
        skill("デビルズヴォイス", 2, arts_this_turn(your.front(tagged("歌")), 20)),
        sp_skill(
            "悪魔的所業",
            2,
            when(
                is_downed(your.holomem(named("常闇トワ")), turn="opponent"),
                to_cheer_deck(
                    all_cards(pick(cheer_on(their.center()), 2), pick(cheer_on(their.collab()), 2)), "bottom"
                ),
            ),
        ),
    ),
    oshi("hBP03-006", "戌神ころね", "Inugami Korone", "Y", 6).has(
        skill("無限の体力", 2, Rest(pick(your.holomem(RESTING, named("戌神ころね"))), resting=False)),
        sp_skill(
            "ウォウウォウウォウウォウ",
            3,
            when(
                is_downed(your.holomem(YELLOW)),
                Attach(pick(cheer_on(subject)), your.holomem(other_than(subject))),
                to_hand(pick(whole_stack(subject))),
            ),
        ),
    ),
    oshi("hBP03-007", "角巻わため", "Tsunomaki Watame", "Y", 5).has(
        skill("Member sheep いらっしゃい！", 2, search(FAN)),
        sp_skill("わためは悪くないよねぇ？", 2, send_top_cheer(your.holomem(named("角巻わため")), 2)),
    ),
    oshi("hBP03-008", "アユンダ・リス", "Ayunda Risu", "Y", 5).has(
        skill("ホロライブID一家", 2, when(is_downed(your.holomem(tagged("ID1期生"))), Draw())),
        sp_skill("がんばり～リス！", 2, arts_this_turn(your.holomem(named("アユンダ・リス")), 50)),
    ),
    holomem(
        "hBP03-009", "姫森ルーナ", "Himemori Luna", "W", "debut", 90, "#JP #4期生 #ベイビー", unlimited=True
    ).has(
        arts(
            "みんな～、おりゅ～？",
            "*",
            10,
            if_(
                no(your.holomem(holding(named("ルーナイト")))),
                attach_from_deck(your.holomem(), named("ルーナイト")),
            ),
        ),
    ),
    holomem("hBP03-010", "姫森ルーナ", "Himemori Luna", "W", "debut", 80, "#JP #4期生 #ベイビー").has(
        collab_effect("お菓子の国のお姫様", if_(center_is(named("姫森ルーナ")), Draw())),
        arts("お菓子たべるのら？", "W", 20),
    ),
    holomem("hBP03-011", "姫森ルーナ", "Himemori Luna", "W", "1st", 150, "#JP #4期生 #ベイビー").has(
        arts("おつルーナ", "W", 40),
        arts("ぐっどないと～", "W*", 60),
    ),
    holomem("hBP03-012", "姫森ルーナ", "Himemori Luna", "W", "1st", 120, "#JP #4期生 #ベイビー").has(
        bloom_effect("一緒に最高のライブにしようね", arts_this_turn(pick(your.holomem(holding(FAN))), 20)),
        arts("約束なのら！", "W*", 40),
    ),
    holomem("hBP03-013", "姫森ルーナ", "Himemori Luna", "W", "1st", 110, "#JP #4期生 #ベイビー").has(
        gift(
            "んなたんと一緒に、宇宙に行くのら～！",
            only_in("collab", ArtsBonus(your.center(holding(FAN), named("姫森ルーナ")), 20)),
        ),
        arts(
            "ムーンギャラクシー",
            "W",
            20,
            may(attach_from_archive(your.holomem(named("姫森ルーナ")), named("ルーナイト"))),
        ),
    ),
    holomem("hBP03-014", "姫森ルーナ", "Himemori Luna", "W", "2nd", 180, "#JP #4期生 #ベイビー", baton=2).has(
        bloom_effect(
            "ルーナについてくるのら～",
            if_(
                oshi_is("姫森ルーナ"),
                may(attach_from_archive(your.holomem(named("姫森ルーナ")), named("ルーナイト"))),
            ),
        ),
        arts(
            "お疲れ様なのらね",
            "WW*",
            100,
            if_(has_attached(named("ルーナイト")), Boost(50)),
            tokkou=("purple", 50),
        ),
    ),
    holomem(
        "hBP03-015", "轟はじめ", "Todoroki Hajime", "W", "2nd", 190, "#DEV_IS #ReGLOSS #ベイビー", baton=2
    ).has(
        gift("メランコリャック", only_in("center", damage_taken(-20, your.collab(tagged("ReGLOSS"))))),
        arts(
            "これが番長の実力ってやつよ",
            "W**",
            110,
            if_(at_least(4, your.back(tagged("ReGLOSS"))), Boost(40)),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP03-016",
        "獅白ぼたん",
        "Shishiro Botan",
        "G",
        "debut",
        100,
        "#JP #5期生 #ケモミミ #シューター",
        unlimited=True,
    ).has(
        arts("ららーいおん♪", "*", 30),
    ),
    holomem(
        "hBP03-017", "獅白ぼたん", "Shishiro Botan", "G", "debut", 80, "#JP #5期生 #ケモミミ #シューター"
    ).has(
        collab_effect(
            "プリペア",
            if_(oshi_is("獅白ぼたん"), may_pay(archive_top_cheer(), Heal(pick(your.holomem()), 10))),
        ),
        arts("ぼ。", "G", 20),
    ),
    holomem(
        "hBP03-018", "獅白ぼたん", "Shishiro Botan", "G", "1st", 160, "#JP #5期生 #ケモミミ #シューター"
    ).has(
        arts("ぼたんがアイドルになったら…", "G", 40),
        arts("絶対、ドキドキさせるから", "G*", 60),
    ),
    holomem(
        "hBP03-019", "獅白ぼたん", "Shishiro Botan", "G", "1st", 130, "#JP #5期生 #ケモミミ #シューター"
    ).has(
        bloom_effect(
            "歌う事は楽しい事",
            may_pay(archive(pick(cheer_on(your.back()))), Damage(pick(their.front()), 30)),
            limit="turn_by_name",
        ),
        arts(
            "じゅるり",
            "*",
            30,
            may_pay(to_deck(pick(your.hand(named("角巻わため"))), "bottom", reveal=True), Heal(this, 20)),
        ),
    ),
    holomem(
        "hBP03-020", "獅白ぼたん", "Shishiro Botan", "G", "1st", 110, "#JP #5期生 #ケモミミ #シューター"
    ).has(
        bloom_effect("SSSSR", send_top_cheer(your.back(named("獅白ぼたん")))),
        arts("ショッピングカートで来た", "G*", 50),
    ),
    holomem(
        "hBP03-021",
        "獅白ぼたん",
        "Shishiro Botan",
        "G",
        "2nd",
        190,
        "#JP #5期生 #ケモミミ #シューター",
        baton=2,
    ).has(
        bloom_effect(
            "なんとかしてくれる獅白ぼたん",
            may(send_each_from_archive(pick(your.back(tagged("シューター")), up_to=2), GREEN)),
        ),
        arts(
            "神エイム",
            "G**",
            110,
            if_(
                oshi_is("獅白ぼたん"),
                may_pay(archive(pick(cheer_on(your.back()))), Damage(pick(their.front()), 40)),
            ),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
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
        gift(
            "異国の世界の姿",
            only_in(
                FRONT,
                when(
                    Event("step_start", turn="opponent", step="performance"),
                    Lasting(LifeShield()),
                    optional=True,
                ),
            ),
        ),
        arts(
            "情熱のベリーダンサー",
            "GG",
            50,
            if_(oshi_is("アキ・ローゼンタール"), Heal(your.holomem(holding(TOOL)), 10)),
        ),
    ),
    holomem(
        "hBP03-023", "兎田ぺこら", "Usada Pekora", "G", "1st", 230, "#JP #3期生 #ケモミミ", baton=2, buzz=True
    ).has(
        collab_effect("あんたたちぃ", may_roll(if_(even, search(FAN)))),
        arts(
            "カードするぺこ",
            "G**",
            80,
            if_(happened(Event("roll", side="you", by=(your.holomem(named("兎田ぺこら")),))), Boost(40)),
        ),
    ),
    holomem("hBP03-024", "風真いろは", "Kazama Iroha", "G", "2nd", 200, "#JP #秘密結社holoX", baton=2).has(
        bloom_effect(
            "風真が護る",
            may(
                send_each_from_archive(
                    all_holomem(
                        pick(your.holomem(named("風真いろは"))), pick(your.holomem(named("星街すいせい")))
                    )
                )
            ),
        ),
        arts(
            "風真が斬る", "G***", 100, if_(has_cheer(Except(GREEN), count=2), Boost(50)), tokkou=("white", 50)
        ),
    ),
    holomem(
        "hBP03-025", "さくらみこ", "Sakura Miko", "R", "debut", 100, "#JP #0期生 #ベイビー", unlimited=True
    ).has(
        arts("にゃっはろ～", "*", 30),
    ),
    holomem("hBP03-026", "さくらみこ", "Sakura Miko", "R", "debut", 80, "#JP #0期生 #ベイビー").has(
        collab_effect(
            "君と待ち合わせ",
            may_roll(
                if_(even, Damage(their.center(), 10)), if_(rolled(3, 5), Draw(), Damage(their.center(), 10))
            ),
        ),
        arts("さくらの季節", "R*", 30),
    ),
    holomem("hBP03-027", "さくらみこ", "Sakura Miko", "R", "1st", 150, "#JP #0期生 #ベイビー", baton=0).has(
        arts("エリートな水着", "*", 40),
        arts("ぷにち", "R*", 60),
    ),
    holomem("hBP03-028", "さくらみこ", "Sakura Miko", "R", "1st", 130, "#JP #0期生 #ベイビー", baton=0).has(
        arts("応援頼んだぞ", "*", 30),
        arts(
            "みこぴー！(｀・ω・´)🌸",
            "R*",
            50,
            may_roll(if_(even, Damage(their.center(), 20)), if_(rolled(3, 5), Damage(their.front(), 20))),
        ),
    ),
    holomem("hBP03-029", "さくらみこ", "Sakura Miko", "R", "1st", 130, "#JP #0期生 #ベイビー", baton=0).has(
        bloom_effect("にぇ", search(named("35P"))),
        arts("35Pと記念写真", "R*", 30, if_(has_attached(named("35P")), Boost(30))),
    ),
    holomem("hBP03-030", "さくらみこ", "Sakura Miko", "R", "2nd", 200, "#JP #0期生 #ベイビー").has(
        gift(
            "エリートギャンブル",
            only_in(
                "center",
                while_(
                    has_attached(named("35P")),
                    in_main_step(if_(rolled(3, 5), arts_this_turn(this, 50)), cost=Roll(), limit="turn"),
                ),
            ),
        ),
        arts(
            "エリート巫女", "R**", 120, Boost(per(20, attached_to(this, named("35P")))), tokkou=("green", 50)
        ),
    ),
    holomem(
        "hBP03-031", "赤井はあと", "Akai Haato", "R", "debut", 100, "#JP #1期生 #料理", unlimited=True
    ).has(
        arts("おはるーじゅ！", "*", 30),
    ),
    holomem("hBP03-032", "赤井はあと", "Akai Haato", "R", "1st", 170, "#JP #1期生 #料理", baton=0).has(
        arts("おつるーじゅ！", "R*", 60),
    ),
    holomem("hBP03-033", "赤井はあと", "Akai Haato", "R", "1st", 120, "#JP #1期生 #料理").has(
        bloom_effect(
            "全力でいくぞおおお！",
            if_(
                is_(their.center(), holding(TOOL)),
                Damage(their.center(), 30),
                otherwise=Damage(their.center(), 10),
            ),
        ),
        arts("はあちゃまっちゃま～！", "*", 40),
    ),
    holomem(
        "hBP03-034", "赤井はあと", "Akai Haato", "R", "1st", 240, "#JP #1期生 #料理", baton=2, buzz=True
    ).has(
        bloom_effect("もう1人のはあと", may(recover(tagged("1期生"), NOT_BUZZ, FIRST_OR_HIGHER))),
        arts(
            "レッド オア ルージュ",
            "R*",
            40,
            may_roll(if_(odd, Damage(their.front(), 20)), if_(even, Boost(40))),
        ),
    ),
    holomem(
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
        arts("challenger", "R*", 50, if_(oshi_is("鷹嶺ルイ"), may_pay(discard(2), Draw(3)))),
    ),
    holomem("hBP03-036", "小鳥遊キアラ", "Takanashi Kiara", "R", "1st", 140, "#EN #Myth #トリ").has(
        bloom_effect(
            "ハッピータイム",
            may(Move(pick(your.deck(named("小鳥遊キアラ")), up_to=4), "archive", reveal=True)),
        ),
        arts("鋼の翼", "R*", 50),
    ),
    holomem(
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
        arts(
            "フワワじゃないよ、モココだよ",
            "*",
            20,
            while_(center_is(named("フワワ・アビスガード")), ArtsCost(this, -1)),
        ),
    ),
    holomem(
        "hBP03-038",
        "モココ・アビスガード",
        "Mococo Abyssgard",
        "R",
        "1st",
        130,
        "#EN #Advent #ケモミミ",
        baton=0,
    ).has(
        bloom_effect("遊びの時間だー！", if_(from_debut, search(FIRST, named("フワワ・アビスガード")))),
        arts("モココとドーナツクッキング", "*", 30),
    ),
    holomem(
        "hBP03-039",
        "モココ・アビスガード",
        "Mococo Abyssgard",
        "R",
        "1st",
        240,
        "#EN #Advent #ケモミミ",
        buzz=True,
    ).has(
        gift(
            "魔界乃番犬の暴れん坊",
            while_(center_is(named("フワワ・アビスガード")), Status(this, "stays_active")),
        ),
        arts(
            "もこもこしてる方",
            "RB",
            50,
            if_(in_position("collab"), if_(center_is(named("フワワ・アビスガード")), Boost(30))),
        ),
    ),
    holomem(
        "hBP03-040",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "debut",
        100,
        "#EN #Advent #ケモミミ",
        unlimited=True,
    ).has(
        arts("チワワじゃないよ、フワワだよ", "*", 30),
    ),
    holomem(
        "hBP03-041", "フワワ・アビスガード", "Fuwawa Abyssgard", "B", "1st", 160, "#EN #Advent #ケモミミ"
    ).has(
        arts("魔界乃番犬のまとめ役", "*", 40),
        arts("ふわふわしてる方", "B*", 60),
    ),
    holomem(
        "hBP03-042", "フワワ・アビスガード", "Fuwawa Abyssgard", "B", "1st", 140, "#EN #Advent #ケモミミ"
    ).has(
        bloom_effect(
            "フワ花流水",
            if_(
                exists(your.holomem(named("モココ・アビスガード"))),
                Damage(pick(their.center_or_back()), 20, no_life=True),
            ),
        ),
        arts("フワワと森のお散歩", "**", 50),
    ),
    holomem(
        "hBP03-043",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "2nd",
        190,
        "#EN #Advent #ケモミミ",
        baton=2,
    ).has(
        arts("ドーナツ大好き", "B", 60, tokkou=("purple", 50)),
        arts(
            "一緒に食べる？",
            "BR*",
            100,
            if_(
                in_position("center"),
                if_(
                    oshi_is("FUWAMOCO"),
                    may_pay(
                        pass_cheer(your.holomem(named("モココ・アビスガード"))), Damage(their.center(), 50)
                    ),
                ),
            ),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hBP03-044", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 150, "#JP #0期生 #歌").has(
        bloom_effect("プラネットステージ", dig(4, pick(seen(named("星街すいせい"))))),
        arts(
            "バーチャルゴースト",
            "B*",
            40,
            if_(oshi_is("星街すいせい"), may(pass_cheer(your.back(named("星街すいせい")), BLUE))),
        ),
    ),
    holomem(
        "hBP03-045", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 230, "#ID #ID3期生", baton=2, buzz=True
    ).has(
        bloom_effect(
            "ブルーレイン",
            may_pay(
                archive(pick(cheer_on(your.holomem(tagged("ID"))))),
                SpreadDamage(their.back(), 30, no_life=True),
            ),
        ),
        arts("元気いっぱい！", "B*", 40, Boost(per(10, their.back(DAMAGED)))),
    ),
    holomem(
        "hBP03-046", "火威青", "Hiodoshi Ao", "B", "debut", 100, "#DEV_IS #ReGLOSS #絵", unlimited=True
    ).has(
        arts("可愛い女の子かと思った？", "*", 10),
        arts("じゃじゃーん！ 青くんでした。", "**", 40),
    ),
    holomem("hBP03-047", "火威青", "Hiodoshi Ao", "B", "1st", 170, "#DEV_IS #ReGLOSS #絵").has(
        arts("アフタヌーンティーデートのその後に…", "B*", 60),
    ),
    holomem("hBP03-048", "火威青", "Hiodoshi Ao", "B", "1st", 130, "#DEV_IS #ReGLOSS #絵").has(
        arts("僕、カッコいいでしょ？", "*", 30),
        arts("ReGLOSSのボーイッシュ担当", "**", 40, may(pass_cheer(your.back(tagged("ReGLOSS"))))),
    ),
    holomem(
        "hBP03-049", "火威青", "Hiodoshi Ao", "B", "1st", 230, "#DEV_IS #ReGLOSS #絵", baton=2, buzz=True
    ).has(
        bloom_effect(
            "困ったお姫様たちだね",
            send_from_cheer_deck(your.holomem(tagged("ReGLOSS")), same_color(your.center(tagged("ReGLOSS")))),
        ),
        arts(
            "イケメンにお任せを",
            "B**",
            50,
            Damage(pick(their.center_or_back()), per(10, names_of(your.back(tagged("ReGLOSS"))))),
        ),
    ),
    holomem(
        "hBP03-050",
        "FUWAMOCO",
        "FUWAMOCO",
        "BR",
        "1st",
        150,
        "#EN #Advent #ケモミミ",
        also_named=("フワワ・アビスガード", "モココ・アビスガード"),
    ).has(
        arts(
            "魔界乃番犬シスターズ",
            "**",
            40,
            send_from_cheer_deck(your.holomem(tagged("Advent")), color("red", "blue")),
        ),
        arts("2人揃ってFUWAMOCOです！", "BR", 60),
    ),
    holomem(
        "hBP03-051",
        "常闇トワ",
        "Tokoyami Towa",
        "P",
        "debut",
        110,
        "#JP #4期生 #歌 #シューター",
        unlimited=True,
    ).has(
        arts("こんやっぴー", "*", 30),
    ),
    holomem("hBP03-052", "常闇トワ", "Tokoyami Towa", "P", "debut", 80, "#JP #4期生 #歌 #シューター").has(
        arts(
            "そういう感じなんだ",
            "P",
            20,
            Damage(their.center(), 10),
            if_(oshi_is("常闇トワ"), may(archive(pick(attached_to(their.front(), TOOL))))),
        ),
    ),
    holomem("hBP03-053", "常闇トワ", "Tokoyami Towa", "P", "1st", 170, "#JP #4期生 #歌 #シューター").has(
        arts("おつやっぴー", "*", 30),
        arts("きゅりん", "P*", 60),
    ),
    holomem("hBP03-054", "常闇トワ", "Tokoyami Towa", "P", "1st", 140, "#JP #4期生 #歌 #シューター").has(
        collab_effect("トワにしか出せない色", Damage(pick(their.front()), 20)),
        arts(
            "大爆発させちゃうぜ！",
            "*",
            30,
            may_pay(archive_cheer(PURPLE, count=4), to_cheer_deck(pick(their.cheer()), "bottom")),
        ),
    ),
    holomem("hBP03-055", "常闇トワ", "Tokoyami Towa", "P", "1st", 130, "#JP #4期生 #歌 #シューター").has(
        arts("トワとお家デートしたっていい", "P", 40),
        arts("てんQ", "P*", 50, if_(exists(your.back(tagged("歌"))), Damage(their.collab(), 20))),
    ),
    holomem(
        "hBP03-056", "常闇トワ", "Tokoyami Towa", "P", "2nd", 190, "#JP #4期生 #歌 #シューター", baton=2
    ).has(
        arts("私を縛る固定概念を壊せ", "P", 30, Damage(pick(their.front()), 30), tokkou=("yellow", 50)),
        arts(
            "Break your ×××",
            "PP*",
            80,
            Damage(pick(their.front()), per(20, your.back(tagged("歌")), at_most=4)),
            tokkou=("yellow", 50),
        ),
    ),
    holomem(
        "hBP03-057", "ロボ子さん", "Robocosan", "P", "debut", 100, "#JP #0期生 #シューター", unlimited=True
    ).has(
        arts("はろーぼー！", "*", 30),
    ),
    holomem("hBP03-058", "ロボ子さん", "Robocosan", "P", "1st", 170, "#JP #0期生 #シューター").has(
        arts("おつろぼー", "*", 30),
        arts("いちゃあま彼女", "P*", 60),
    ),
    holomem("hBP03-059", "ロボ子さん", "Robocosan", "P", "1st", 130, "#JP #0期生 #シューター").has(
        bloom_effect("PONしたらその分", dig(3, pick(seen(HOLOMEM, tagged("0期生"))))),
        arts("笑顔になーーれっ", "*", 40),
    ),
    holomem("hBP03-060", "ロボ子さん", "Robocosan", "P", "2nd", 200, "#JP #0期生 #シューター", baton=2).has(
        arts("自称【高性能】", "*", 70, if_(at_least(7, their.cheer()), Boost(70)), tokkou=("green", 50)),
    ),
    holomem(
        "hBP03-061",
        "戌神ころね",
        "Inugami Korone",
        "Y",
        "debut",
        120,
        "#JP #ゲーマーズ #ケモミミ",
        unlimited=True,
    ).has(
        arts("ぉぁよ～", "*", 20),
        arts("ゆびゆび～", "***", 60),
    ),
    holomem("hBP03-062", "戌神ころね", "Inugami Korone", "Y", "debut", 100, "#JP #ゲーマーズ #ケモミミ").has(
        collab_effect("ころねダイナー", may_pay(archive_cheer(), search(tagged("ゲーマーズ"), DEBUT))),
        arts("ご注文はこれだでな", "Y", 30),
    ),
    holomem(
        "hBP03-063", "戌神ころね", "Inugami Korone", "Y", "1st", 200, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        arts("おつころ～ん", "Y", 30),
    ),
    holomem(
        "hBP03-064", "戌神ころね", "Inugami Korone", "Y", "1st", 160, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        arts(
            "ぶるぁあああああ!!!!!!!!!!!!!!",
            "Y*",
            40,
            Boost(per(10, Minus(Fact("starting_life"), your.life))),
        ),
        arts("おーしぇーい", "***", 70),
    ),
    holomem(
        "hBP03-065", "戌神ころね", "Inugami Korone", "Y", "1st", 150, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        gift(
            "ボクシングスタイル",
            only_in("collab", hp_fixed_in_their_main_step(your.center(named("戌神ころね")))),
        ),
        arts("ほらよ～", "**", 30, send_top_cheer(your.holomem(tagged("ゲーマーズ")))),
    ),
    holomem(
        "hBP03-066", "戌神ころね", "Inugami Korone", "Y", "2nd", 210, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        gift("わんだふぉ～♡", when(is_downed(), send_top_cheer(your.holomem(named("戌神ころね"))))),
        arts(
            "最凶天災",
            "YY*",
            120,
            if_(is_(target, SECOND), may_pay(archive(pick(under(this, FIRST))), Boost(50))),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP03-067",
        "角巻わため",
        "Tsunomaki Watame",
        "Y",
        "debut",
        110,
        "#JP #4期生 #ケモミミ #歌",
        unlimited=True,
    ).has(
        arts("こんばんドドド～！", "*", 30),
    ),
    holomem("hBP03-068", "角巻わため", "Tsunomaki Watame", "Y", "debut", 90, "#JP #4期生 #ケモミミ #歌").has(
        arts(
            "わためのうた",
            "Y",
            20,
            if_(
                exists(your.holomem(holding(named("わためいと")))),
                may(send_from_archive(your.holomem(YELLOW))),
            ),
        ),
    ),
    holomem(
        "hBP03-069", "角巻わため", "Tsunomaki Watame", "Y", "1st", 190, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        arts("癒しのひととき", "Y", 30),
        arts("応援してくれるよねぇ？", "***", 90),
    ),
    holomem("hBP03-070", "角巻わため", "Tsunomaki Watame", "Y", "1st", 130, "#JP #4期生 #ケモミミ #歌").has(
        bloom_effect(
            "めいっぱい歌って踊ります！",
            if_(at_most(5, your.holomem()), may(search_to_stage(DEBUT, named("角巻わため")))),
        ),
        arts("最後まで見ててね、わためいと！", "**", 30, send_top_cheer(your.back(named("角巻わため")))),
    ),
    holomem(
        "hBP03-071", "角巻わため", "Tsunomaki Watame", "Y", "1st", 160, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        bloom_effect("Member sheep おかえり～", may(recover(named("わためいと")))),
        arts("つのまきじゃんけん", "Y*", 50, may(RockPaperScissors((Lasting(Tokkou(this, "red", 30)),)))),
    ),
    holomem(
        "hBP03-072", "角巻わため", "Tsunomaki Watame", "Y", "2nd", 200, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        gift(
            "まだまだいくよー！", when(is_downed(), may(pass_cheer(your.holomem(OTHER, named("角巻わため")))))
        ),
        arts(
            "わためぇ Night Fever!!",
            "Y**",
            80,
            if_(
                in_position("center"),
                if_(has_cheer(count=6), arts_this_turn(all_holomem(this, your.collab()), 100)),
            ),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP03-073",
        "アユンダ・リス",
        "Ayunda Risu",
        "Y",
        "debut",
        110,
        "#ID #ID1期生 #ケモミミ #歌",
        unlimited=True,
    ).has(
        arts("こんリス", "*", 20),
        arts("ぷるぷる～", "***", 60, may(pass_cheer(your.holomem(named("戌神ころね"))))),
    ),
    holomem("hBP03-074", "アユンダ・リス", "Ayunda Risu", "Y", "debut", 80, "#ID #ID1期生 #ケモミミ #歌").has(
        arts(
            "繋がる願い",
            "*",
            20,
            if_(exists(your.holomem(named("アイラニ・イオフィフティーン"))), Boost(10)),
            if_(exists(your.holomem(named("ムーナ・ホシノヴァ"))), Boost(10)),
        ),
    ),
    holomem("hBP03-075", "アユンダ・リス", "Ayunda Risu", "Y", "1st", 170, "#ID #ID1期生 #ケモミミ #歌").has(
        arts("おつリスー", "*", 30),
        arts("おやすみの思い出", "Y**", 70),
    ),
    holomem(
        "hBP03-076", "アユンダ・リス", "Ayunda Risu", "Y", "1st", 150, "#ID #ID1期生 #ケモミミ #歌", baton=2
    ).has(
        bloom_effect(
            "いやっほー！ みんな元気？", send_from_cheer_deck(your.holomem(), color("green", "yellow"))
        ),
        arts("ぷるぷる、おつリス！！！", "*", 20),
    ),
    holomem(
        "hBP03-077", "アユンダ・リス", "Ayunda Risu", "Y", "1st", 160, "#ID #ID1期生 #ケモミミ #歌", baton=2
    ).has(
        bloom_effect(
            "同期の絆", if_(at_most(5, your.holomem()), may(search_to_stage(tagged("ID1期生"), DEBUT)))
        ),
        arts("ナッツ", "Y*", 40),
    ),
    holomem(
        "hBP03-078", "アユンダ・リス", "Ayunda Risu", "Y", "2nd", 190, "#ID #ID1期生 #ケモミミ #歌", baton=2
    ).has(
        bloom_effect(
            "マジカルサポート", may(Attach(pick(cheer_on(your.holomem(tagged("ID1期生")))), your.holomem()))
        ),
        arts(
            "魔法の森のリスの女の子",
            "Y**",
            50,
            if_(has_cheer(GREEN), Boost(50)),
            if_(has_cheer(BLUE), Boost(50)),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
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
        bloom_effect("今日はステキな日", send_from_cheer_deck(this, YELLOW)),
        arts("サンライズエール", "Y*", 50, if_(has_cheer(count=3), Boost(30))),
    ),
    holomem(
        "hBP03-080", "音乃瀬奏", "Otonose Kanade", "Y", "debut", 130, "#DEV_IS #ReGLOSS #歌", unlimited=True
    ).has(
        arts("ドレミファソラシド～！", "*", 20),
        arts("音楽家の卵！ 音乃瀬～奏で～～～す！", "***", 50),
    ),
    holomem("hBP03-081", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 180, "#DEV_IS #ReGLOSS #歌", baton=2).has(
        arts("明日は月曜日～っ♪", "*", 30),
    ),
    holomem("hBP03-082", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 160, "#DEV_IS #ReGLOSS #歌").has(
        bloom_effect("ここが私のステージだから！", may(move_cheer(this, up_to=2))),
        arts("ぷにぷにじゃないっ", "Y**", 60),
    ),
    holomem(
        "hBP03-083", "音乃瀬奏", "Otonose Kanade", "Y", "1st", 250, "#DEV_IS #ReGLOSS #歌", baton=2, buzz=True
    ).has(
        gift(
            "なんちゅーこった",
            when(
                Event("step_end", turn="opponent", step="performance"),
                if_(happened(Event("life", side="you", step="performance")), may(send_from_archive(this))),
            ),
        ),
        arts("歌姫 音乃瀬奏さん", "Y***", 120),
    ),
    support("hBP03-084", "ゴージャスパソコン", "Gorgeous PC", "item", limited=True).has(
        play_cost(archive_holo_power()),
        search(same_color(your.oshi()), FIRST),
    ),
    support("hBP03-085", "スーパーパソコン", "Super PC", "item", limited=True).has(
        dig(4, one_each(seen(DEBUT), seen(FIRST))),
    ),
    support("hBP03-086", "デュアルモニターパソコン", "Dual Monitor PC", "item", limited=True).has(
        search_to_stage(UNLIMITED, DEBUT, up_to=2),
    ),
    support("hBP03-087", "コールアンドレスポンス", "Call and Response", "event").has(
        move_cheer(your.holomem()),
    ),
    support("hBP03-088", "凸待ち", "Call-In", "event", limited=True).has(
        OnlyIf(fewer(your.life, their.life)),
        fill_their_collab,
    ),
    support("hBP03-089", "ファンミーティング", "Fan Meeting", "event", limited=True).has(
        search(FAN),
    ),
    support("hBP03-090", "ホロライブ言えるかな？", "Can you do the Hololive?", "event").has(
        dig(4, any_number(seen(DEBUT))),
    ),
    support("hBP03-091", "ホロライブインドネシア1期生", "hololive ID 1st Gen", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("ID1期生")),
    ),
    support("hBP03-092", "ホロライブ0期生", "hololive 0th Generation", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("0期生")),
    ),
    support("hBP03-093", "ホロライブ4期生", "hololive 4th Gen", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("4期生")),
    ),
    support("hBP03-094", "FPS配信", "FPS stream", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("シューター")),
    ),
    support("hBP03-095", "ホロキャップ", "holocap", "tool").has(
        granted(level("debut", "spot"), HpBonus(this, 30), safe_from_opponent(damage="special")),
    ),
    support("hBP03-096", "ライフル", "Rifle", "tool").has(
        ArtsBonus(this, 10),
        granted((FIRST_OR_HIGHER, tagged("シューター")), special_damage_bonus(10, their.holomem())),
    ),
    support("hBP03-097", "リコーダー", "Recorder", "tool").has(
        ArtsBonus(this, 10),
        granted((FIRST_OR_HIGHER, named("音乃瀬奏")), when(downs(), Draw())),
    ),
    support("hBP03-098", "金時", "Kintoki", "mascot").has(
        HpBonus(this, 20),
        granted(named("さくらみこ"), when(collabs(), Draw())),
    ),
    support("hBP03-099", "マグチ", "Maguchi", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("さくらみこ"), when(collabs(), arts_this_turn(your.center(named("さくらみこ")), 10))),
    ),
    support("hBP03-100", "ペロ", "Pero", "mascot").has(
        HpBonus(this, 20),
        granted(named("フワワ・アビスガード", "モココ・アビスガード"), Status(this, "colorless_cost")),
    ),
    support("hBP03-101", "ビビ", "Bibi", "mascot").has(
        HpBonus(this, 20),
        granted(named("常闇トワ"), special_damage_bonus(10, their.holomem())),
    ),
    support("hBP03-102", "フトイヌ", "Futoinu", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("戌神ころね"), when(collabs(), may(send_from_archive(this, YELLOW)))),
    ),
    support("hBP03-103", "ホソイヌ", "Hosoinu", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("戌神ころね"), when(is_downed(), may_pay(archive_holo_power(), to_hand(this_card)))),
    ),
    support("hBP03-104", "Riscot", "Riscot", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("アユンダ・リス"), when(collabs(), may(move_cheer(this)))),
    ),
    support("hBP03-105", "ルーナイト", "Luknight", "fan").has(
        replacing(Event("damage", this, turn="opponent"), ChangeDamage(-30), cost=archive(this_card)),
        only_on("姫森ルーナ"),
    ),
    support("hBP03-106", "SSRB", "SSRB", "fan").has(
        Substitute(Event("archive", by=(this,), cards=(CHEER,)), this_card),
        only_on("獅白ぼたん"),
    ),
    support("hBP03-107", "35P", "35P", "fan").has(
        CountsAsCheer("red"),
        when(is_downed(), opponent_does(may(Draw()))),
        only_on("さくらみこ"),
    ),
    support("hBP03-108", "はあとん", "Haaton", "fan", tags="#白上'sキャラクター").has(
        replacing(Event("roll", by=(this,)), Reroll(), cost=archive(this_card)),
        only_on("赤井はあと"),
    ),
    support("hBP03-109", "Ruffians", "Ruffians", "fan").has(
        when(
            is_downed(turn="opponent"),
            may(send_from_archive(your.holomem(named("フワワ・アビスガード")), BLUE)),
        ),
        only_on("フワワ・アビスガード", "モココ・アビスガード"),
    ),
    support("hBP03-110", "ろぼさー", "Roboser", "fan").has(
        CountsAsCheer("purple"),
        ArtsBonus(this, -10),
        only_on("ロボ子さん"),
    ),
    support("hBP03-111", "ころねすきー", "Koronesuki", "fan").has(
        BatonCost(this, -1),
        only_on("戌神ころね"),
    ),
    support("hBP03-112", "わためいと", "Watamates", "fan").has(
        when(
            is_downed(turn="opponent"),
            may(pass_cheer(your.holomem(OTHER, named("角巻わため")), YELLOW, up_to=2)),
        ),
        only_on("角巻わため"),
    ),
    support("hBP03-113", "Risuners", "Risuners", "fan").has(
        when(Event("attach", this, cards=(CHEER,)), arts_this_turn(this, 10), limit="turn"),
        only_on("アユンダ・リス"),
    ),
)
