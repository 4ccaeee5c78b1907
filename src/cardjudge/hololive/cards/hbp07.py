"""Booster pack hBP07."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, blooms, collab_effect, collabs, downs
from cardjudge.hololive.phrases.abilities import gift, granted, in_main_step, is_downed, once_a_turn
from cardjudge.hololive.phrases.abilities import only_if_all, only_in, only_on, play_cost, replacing
from cardjudge.hololive.phrases.abilities import safe_from_opponent, skill, sp_skill, stage_skill, uses_arts
from cardjudge.hololive.phrases.abilities import when, while_
from cardjudge.hololive.phrases.conditions import ODD, all_of, at_least, at_most, center_is, downed_last_turn
from cardjudge.hololive.phrases.conditions import even, exists, fewer, first_turn_going_second, happened
from cardjudge.hololive.phrases.conditions import has_attached, has_cheer, in_position, is_, names_of, odd
from cardjudge.hololive.phrases.conditions import oshi_is, per, pips, played, rolled, sp_skill_used
from cardjudge.hololive.phrases.conditions import supports_played
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BLOOMED, BUZZ, CHEER, DAMAGED, DEBUT, EVENT, FAN, FIRST
from cardjudge.hololive.phrases.nouns import FIRST_OR_HIGHER, FRONT, HOLOMEM, LIMITED, MASCOT, NOT_BUZZ, OTHER
from cardjudge.hololive.phrases.nouns import PURPLE, RED, SECOND, STAFF, SUPPORT, WHITE, affected, any_number
from cardjudge.hololive.phrases.nouns import attached_to, bloomed_from, cheer_on, chosen, color, everyones
from cardjudge.hololive.phrases.nouns import holding, kind, level, moved, named, pick, same_color, seen
from cardjudge.hololive.phrases.nouns import subject, tagged, target, their, this, this_card, top_card, under
from cardjudge.hololive.phrases.nouns import whole_stack, your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, archive_holo_power, archive_top_cheer
from cardjudge.hololive.phrases.verbs import arts_this_turn, arts_this_turn_or_more, attach_from_archive
from cardjudge.hololive.phrases.verbs import attach_from_deck, both_do, dig, dig_and_archive, discard
from cardjudge.hololive.phrases.verbs import fill_their_collab, gain_holo_power, if_, may, may_pay, mill
from cardjudge.hololive.phrases.verbs import move_cheer, opponent_does, pass_cheer, recover, search
from cardjudge.hololive.phrases.verbs import search_one_each, search_to_stage, send_each_from_archive
from cardjudge.hololive.phrases.verbs import send_from_archive, send_from_cheer_deck, send_top_cheer
from cardjudge.hololive.phrases.verbs import take_from_holo_power, take_from_top, to_cheer_deck, to_deck
from cardjudge.hololive.phrases.verbs import to_hand
from cardjudge.hololive.vocabulary.abilities import OnlyIf
from cardjudge.hololive.vocabulary.effects import ArtsAgain, Attach, Bloom, Boost, Choose, ChooseNumber
from cardjudge.hololive.vocabulary.effects import Damage, Draw, DrawUntil, ExtraTurn, Heal, Lasting, Look
from cardjudge.hololive.vocabulary.effects import LoseLife, Move, Roll, SaveLife, SetDice, SetHp, Shuffle
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except, Has
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, ArtsCost, ArtsHit, BorrowArts, CountsAsCheer
from cardjudge.hololive.vocabulary.modifiers import HpBonus, MayTarget, Status
from cardjudge.hololive.vocabulary.numbers import Count, DiceShowing, DiceTotal, Fact, Happened, Not

CARDS: Final = (
    oshi("hBP07-001", "角巻わため", "Tsunomaki Watame", "W", 5).has(
        stage_skill("ドドドライブ", when(uses_arts(your.holomem(named("角巻わため"))), gain_holo_power())),
        skill("角ドリルしたろか？", 6, arts_this_turn(your.holomem(named("角巻わため")), 100)),
    ),
    oshi("hBP07-002", "ベスティア・ゼータ", "Vestia Zeta", "W", 5).has(
        skill(
            "Good Luck, holoh3ro!", 3, arts_this_turn_or_more(your.holomem(), 50, 80, tagged("ID3期生"), BUZZ)
        ),
        sp_skill(
            "不可能なんてないんだから！",
            2,
            Attach(any_number(your.archive(kind("mascot", "fan"))), your.holomem(tagged("ID3期生"))),
            if_(at_least(3, moved()), arts_this_turn(affected, 100)),
        ),
    ),
    oshi("hBP07-003", "大神ミオ", "Ookami Mio", "G", 5).has(
        skill("神札の導き", 1, take_from_top(2)),
        sp_skill("みんなのママ", 2, take_from_top(6, count=3), Heal(your.holomem(), 50)),
    ),
    oshi("hBP07-004", "赤井はあと", "Akai Haato", "R", 5).has(
        stage_skill(
            "はあちゃまなう",
            when(
                Event("return_to_deck", your.holomem(named("赤井はあと")), by_side="you", turn="you"),
                Draw(2),
                limit="turn",
            ),
        ),
        skill(
            "ワールドワイドな最強アイドル！",
            2,
            to_deck(top_card(pick(your.back(DEBUT, named("赤井はあと")))), "bottom"),
            arts_this_turn(pick(your.holomem(named("赤井はあと"))), 50),
        ),
    ),
    oshi("hBP07-005", "オーロ・クロニー", "Ouro Kronii", "B", 5).has(
        skill("忘却の輪の上で", 2, Draw(2, from_bottom=True), discard()),
        sp_skill("時間の典獄", 4, if_(center_is(SECOND, named("オーロ・クロニー")), ExtraTurn())),
    ),
    oshi("hBP07-006", "AZKi", "AZKi", "P", 5).has(
        stage_skill("ETERNiTY FRONTiER", ArtsBonus(your.center(named("AZKi")), per(20, your.holo_power()))),
        skill("行くよ、開拓者。", 1, if_(downed_last_turn(), search(EVENT))),
    ),
    oshi("hBP07-007", "桃鈴ねね", "Momosuzu Nene", "Y", 5).has(
        skill("スーパーねぽらぼエナジー", 2, send_each_from_archive(your.holomem(tagged("5期生"), SECOND))),
        sp_skill("ねねちの大・暴・走！", 1, search_to_stage(DEBUT, named("桃鈴ねね"), up_to=4)),
    ),
    holomem("hBP07-008", "角巻わため", "Tsunomaki Watame", "W", "debut", 120, "#JP #4期生 #ケモミミ #歌").has(
        collab_effect(
            "もういっぺぇ",
            if_(
                first_turn_going_second,
                Choose(pick(your.holomem(named("角巻わため")))),
                Lasting(when(uses_arts(chosen), ArtsAgain(), limit="turn", optional=True)),
            ),
        ),
        arts("スプリングシープ", "*", 20),
    ),
    holomem("hBP07-009", "角巻わため", "Tsunomaki Watame", "W", "debut", 130, "#JP #4期生 #ケモミミ #歌").has(
        arts("ガブガブ！", "W", 20, if_(in_position("center"), Boost(20))),
    ),
    holomem("hBP07-010", "角巻わため", "Tsunomaki Watame", "W", "1st", 170, "#JP #4期生 #ケモミミ #歌").has(
        collab_effect(
            "みんなー！ 楽しむぞおおー！！！！！",
            gain_holo_power(),
            take_from_holo_power(reveal=False),
            Shuffle("holo_power"),
        ),
        arts("みんなの声聞けるかなー？？？？？？？", "W", 40),
    ),
    holomem("hBP07-011", "角巻わため", "Tsunomaki Watame", "W", "1st", 140, "#JP #4期生 #ケモミミ #歌").has(
        bloom_effect("グルグルシープ", search(FIRST, named("角巻わため")), limit="turn_by_name"),
        arts("これボタン弾けちゃうよぉ", "***", 70, while_(has_cheer(WHITE, count=2), ArtsCost(this, -1))),
    ),
    holomem("hBP07-012", "角巻わため", "Tsunomaki Watame", "W", "1st", 190, "#JP #4期生 #ケモミミ #歌").has(
        bloom_effect(
            "わたビーーーーーーーム！！！！！！", Damage(pick(their.front()), 30), opponent_does(Draw())
        ),
        arts("わたキャノンもだ！", "*", 20, Draw()),
    ),
    holomem(
        "hBP07-013", "角巻わため", "Tsunomaki Watame", "W", "2nd", 210, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        collab_effect(
            "はばないすでーい！！！",
            arts_this_turn(your.holomem(named("角巻わため")), 20),
            if_(at_least(6, cheer_on(your.center())), Draw(2)),
        ),
        arts(
            "センキューオーバーシープ！",
            "**",
            90,
            Boost(per(50, attached_to(this, named("わためいと")))),
            tokkou=("purple", 50),
        ),
    ),
    holomem(
        "hBP07-014", "角巻わため", "Tsunomaki Watame", "W", "2nd", 200, "#JP #4期生 #ケモミミ #歌", baton=2
    ).has(
        gift("キュートセクシー", HpBonus(this, per(10, under(this)))),
        arts(
            "脳天直撃わためハンマー！",
            "WW*",
            160,
            only_in(
                "center",
                when(
                    downs(),
                    if_(at_least(1, Fact("excess")), Damage(pick(their.holomem(SECOND)), Fact("excess"))),
                ),
            ),
            tokkou=("red", 50),
        ),
    ),
    holomem("hBP07-015", "ベスティア・ゼータ", "Vestia Zeta", "W", "debut", 130, "#ID #ID3期生").has(
        collab_effect("Adopt Me？", if_(first_turn_going_second, search(tagged("ID3期生"), BUZZ))),
        arts("ノラネコ見つけた~", "*", 20),
    ),
    holomem("hBP07-016", "ベスティア・ゼータ", "Vestia Zeta", "W", "debut", 120, "#ID #ID3期生").has(
        gift("Pat the BAZO", while_(has_attached(MASCOT), HpBonus(this, 30))),
        arts("So, Tell Me Your Secrets?", "W", 20),
    ),
    holomem("hBP07-017", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 170, "#ID #ID3期生").has(
        gift(
            "holoh3ro Shopping",
            only_in(
                "center",
                when(
                    collabs(your.holomem(tagged("ID3期生"), BUZZ)), arts_this_turn(pick(your.holomem()), 30)
                ),
            ),
        ),
        arts("みんなと一緒にいる時間が好き", "**", 50),
    ),
    holomem("hBP07-018", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 160, "#ID #ID3期生").has(
        collab_effect(
            "Horse Doko?",
            Look(your.top("deck"), reveal=True),
            if_(is_(seen(), SUPPORT), to_hand(seen()), otherwise=to_deck(seen(), "top")),
        ),
        arts("うまみ～うまみ～♪", "W", 30, if_(played(EVENT), Boost(30))),
    ),
    holomem(
        "hBP07-019", "ベスティア・ゼータ", "Vestia Zeta", "W", "1st", 230, "#ID #ID3期生", baton=2, buzz=True
    ).has(
        bloom_effect(
            "準備万端！",
            attach_from_deck(your.holomem(named("ベスティア・ゼータ")), named("BAZO", "Zecretary")),
        ),
        arts("ホロライブID初代ダンスクイーン", "W*", 50, if_(has_attached(kind("mascot", "fan")), Draw())),
    ),
    holomem("hBP07-020", "ベスティア・ゼータ", "Vestia Zeta", "W", "2nd", 200, "#ID #ID3期生", baton=2).has(
        collab_effect("Ya ya ya ya ya～!", Roll(), if_(odd, SetHp(their.center(SECOND), 100))),
        arts("もっとパフォーマンスしたい！", "WW", 100, tokkou=("red", 50)),
    ),
    holomem("hBP07-021", "ベスティア・ゼータ", "Vestia Zeta", "W", "2nd", 200, "#ID #ID3期生", baton=2).has(
        bloom_effect("任務手伝ってくれる？", attach_from_archive(your.holomem(), named("BAZO", "Zecretary"))),
        arts(
            "最高のシークレットエージェント",
            "WW**",
            160,
            if_(exists(your.holomem(tagged("ID3期生"), BUZZ)), Boost(40)),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hBP07-022", "白銀ノエル", "Shirogane Noel", "W", "2nd", 220, "#JP #3期生 #お酒", baton=2).has(
        gift(
            "筋肉は裏切らない！",
            only_in(
                "collab",
                when(is_downed(your.center(tagged("3期生")), turn="opponent"), to_hand(whole_stack(subject))),
            ),
        ),
        arts(
            "元気もりもりさんでーまっする",
            "W",
            50,
            Choose(pick(your.holomem(tagged("3期生")))),
            if_(
                is_(chosen, SECOND, named("白銀ノエル")),
                Lasting(ArtsCost(chosen, -2)),
                otherwise=Lasting(ArtsCost(chosen, -1)),
            ),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hBP07-023", "大神ミオ", "Ookami Mio", "G", "debut", 120, "#JP #ゲーマーズ #ケモミミ #料理").has(
        collab_effect("占いパワー注入！", if_(first_turn_going_second, take_from_top(3))),
        arts("MIOON!", "*", 30),
    ),
    holomem("hBP07-024", "大神ミオ", "Ookami Mio", "G", "debut", 130, "#JP #ゲーマーズ #ケモミミ #料理").has(
        gift(
            "ウチの大切な家族", when(Event("attach", this, cards=(named("ミオファ"),)), Draw(), limit="turn")
        ),
        arts("今日もいっぱい笑っていこう", "G", 10, may_pay(mill(), if_(is_(moved(), SUPPORT), Boost(30)))),
    ),
    holomem("hBP07-025", "大神ミオ", "Ookami Mio", "G", "1st", 170, "#JP #ゲーマーズ #ケモミミ #料理").has(
        collab_effect(
            "抹茶パフェ～！きゅんです",
            arts_this_turn(pick(your.holomem(holding(SUPPORT), tagged("ゲーマーズ"))), 20),
        ),
        arts("ゲーマーズカフェへようこそ", "*", 20, send_from_archive(your.holomem(tagged("ゲーマーズ")))),
    ),
    holomem("hBP07-026", "大神ミオ", "Ookami Mio", "G", "1st", 140, "#JP #ゲーマーズ #ケモミミ #料理").has(
        bloom_effect("早く来ないかな…", search(named("ハトタウロス", "ミオファ"))),
        arts("ちょっとお洒落な感じでしょ？", "*", 40),
    ),
    holomem(
        "hBP07-027", "大神ミオ", "Ookami Mio", "G", "1st", 160, "#JP #ゲーマーズ #ケモミミ #料理", baton=2
    ).has(
        bloom_effect("ハートの女王の采配", arts_this_turn(pick(your.back(OTHER)), 30)),
        arts("女王陛下と呼びなさい", "GG", 70, only_in("center", when(downs(), Draw()))),
    ),
    holomem(
        "hBP07-028", "大神ミオ", "Ookami Mio", "G", "2nd", 200, "#JP #ゲーマーズ #ケモミミ #料理", baton=2
    ).has(
        collab_effect("金瞳の綺羅星", take_from_top(2)),
        arts(
            "天まで届け、みんなの願い",
            "G*",
            90,
            may_pay(mill(), if_(is_(moved(), SUPPORT), Boost(50))),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP07-029", "大神ミオ", "Ookami Mio", "G", "2nd", 200, "#JP #ゲーマーズ #ケモミミ #料理", baton=2
    ).has(
        gift(
            "緑の地母神",
            when(
                Event("damage", this, turn="opponent"),
                if_(has_attached(SUPPORT), Heal(this, 50)),
                limit="turn",
            ),
        ),
        arts(
            "Upright Leading",
            "***",
            130,
            may_pay(
                mill(),
                if_(
                    is_(moved(), HOLOMEM),
                    send_top_cheer(your.holomem()),
                    otherwise=if_(is_(moved(), SUPPORT), Boost(50)),
                ),
            ),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hBP07-030", "風真いろは", "Kazama Iroha", "G", "2nd", 210, "#JP #秘密結社holoX", baton=2).has(
        bloom_effect(
            "holoRêve -いろは-", if_(is_(this, bloomed_from(BUZZ)), Heal(pick(your.holomem()), 100))
        ),
        arts("たくさんの宝物", "GG", 100, may_pay(archive_cheer(count=2), Draw(2)), tokkou=("yellow", 50)),
    ),
    holomem(
        "hBP07-031",
        "アイラニ・イオフィフティーン",
        "Airani Iofifteen",
        "G",
        "1st",
        240,
        "#ID #ID1期生 #絵",
        baton=2,
        buzz=True,
    ).has(
        bloom_effect("この輝きが私達！", may_pay(archive_holo_power(2), Draw(2))),
        arts(
            "ひとつになる声",
            "G*",
            50,
            if_(is_(your.oshi(), color("green", "blue", "yellow")), gain_holo_power()),
        ),
    ),
    holomem("hBP07-032", "輪堂千速", "Rindo Chihaya", "G", "debut", 130, "#DEV_IS #FLOW GLOW").has(
        collab_effect(
            "ドライブ行こうよ",
            if_(first_turn_going_second, search_one_each((FIRST, named("輪堂千速")), named("ふぐ太郎"))),
        ),
        arts("一陣の夜風", "*", 10),
    ),
    holomem("hBP07-033", "輪堂千速", "Rindo Chihaya", "G", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        bloom_effect(
            "ティールマーメイド", arts_this_turn(pick(your.holomem(BLOOMED, tagged("FLOW GLOW"))), 30)
        ),
        arts("～Something blue～ 千速", "G*", 50),
    ),
    holomem("hBP07-034", "輪堂千速", "Rindo Chihaya", "G", "1st", 190, "#DEV_IS #FLOW GLOW").has(
        bloom_effect(
            "ぶいぶい走らせるぞ！！！",
            may_pay(archive(pick(your.cheer())), search(tagged("FLOW GLOW"), level("debut", "1st", "spot"))),
        ),
        arts("どっちが速いｶﾅ？！？！？！", "*", 20, if_(has_attached(named("ふぐ太郎")), Boost(10))),
    ),
    holomem("hBP07-035", "輪堂千速", "Rindo Chihaya", "G", "2nd", 190, "#DEV_IS #FLOW GLOW", baton=2).has(
        collab_effect(
            "Give Me Hype!!", send_top_cheer(this, Happened(blooms(your.holomem(tagged("FLOW GLOW")))))
        ),
        arts(
            "サージングエキゾースト",
            "GG**",
            160,
            to_cheer_deck(cheer_on(this), "bottom"),
            DrawUntil(Count(moved())),
            tokkou=("blue", 50),
        ),
    ),
    holomem("hBP07-036", "赤井はあと", "Akai Haato", "R", "debut", 110, "#JP #1期生 #料理", baton=0).has(
        collab_effect(
            "AKAI HAATO VS HAACHAMA",
            if_(first_turn_going_second, search_to_stage(DEBUT, named("赤井はあと"), count=2)),
        ),
        arts("どちらがお好き？♡", "*", 30),
    ),
    holomem("hBP07-037", "赤井はあと", "Akai Haato", "R", "debut", 100, "#JP #1期生 #料理").has(
        collab_effect("ちゃまと旅する！", if_(center_is(named("赤井はあと")), Draw())),
        arts("旅はまだ、始まったばかり。", "*", 20),
    ),
    holomem("hBP07-038", "赤井はあと", "Akai Haato", "R", "1st", 150, "#JP #1期生 #料理").has(
        bloom_effect("幻獣グルメハンター", Roll(), if_(odd, Damage(their.center(), 20)), if_(even, Draw())),
        arts("hololiveEN0", "*", 30, arts_this_turn(your.holomem(tagged("EN")), 20)),
    ),
    holomem("hBP07-039", "赤井はあと", "Akai Haato", "R", "1st", 160, "#JP #1期生 #料理").has(
        gift(
            "血ゃ舞ってる奴いる！？",
            when(
                Event("return_to_deck", your.holomem(named("赤井はあと")), turn="you"),
                may(send_from_archive(this)),
                limit="turn",
            ),
        ),
        arts("俺の名は〝ちゃまお〟漢の中の漢だ！", "R*", 50, Damage(their.center(), 20)),
    ),
    holomem("hBP07-040", "赤井はあと", "Akai Haato", "R", "1st", 170, "#JP #1期生 #料理").has(
        collab_effect(
            "Haachama ♥ Restaurant",
            may_pay(
                to_deck(top_card(pick(your.back(DEBUT, named("赤井はあと")))), "bottom"),
                search(NOT_BUZZ, FIRST_OR_HIGHER),
            ),
        ),
        arts("当店自慢のはあとんバーガー！", "R", 40),
    ),
    holomem("hBP07-041", "赤井はあと", "Akai Haato", "R", "2nd", 200, "#JP #1期生 #料理", baton=2).has(
        collab_effect("EVERYBODY SAY HENTAI", Damage(their.collab(), 50)),
        arts(
            "万物に愛されちゃま計画", "R*", 80, if_(is_(your.cheer(), RED), Boost(20)), tokkou=("green", 50)
        ),
    ),
    holomem("hBP07-042", "赤井はあと", "Akai Haato", "R", "2nd", 200, "#JP #1期生 #料理", baton=2).has(
        arts("純心タランテラ", "RR", 80, Damage(their.front(), 40), tokkou=("purple", 50)),
        arts(
            "幸せへの旅路",
            "R**",
            140,
            if_(happened(Event("return_to_deck", your.holomem())), Boost(50)),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hBP07-043", "さくらみこ", "Sakura Miko", "R", "2nd", 210, "#JP #0期生 #ベイビー", baton=2).has(
        collab_effect(
            "holoRêve -みこ-",
            ChooseNumber((3, 5)),
            Lasting(
                replacing(
                    Event(
                        "roll",
                        side="you",
                        by=(your.oshi(named("さくらみこ")), your.holomem(named("さくらみこ"))),
                    ),
                    SetDice(Fact("number")),
                )
            ),
        ),
        arts(
            "桜は花に顕る",
            "RRR*",
            70,
            Boost(per(70, attached_to(this, named("35P")))),
            Draw(Count(attached_to(this, named("35P")))),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hBP07-044", "尾丸ポルカ", "Omaru Polka", "R", "2nd", 200, "#JP #5期生 #ケモミミ", baton=2).has(
        gift(
            "The Show Must Go On",
            only_in(
                FRONT,
                when(
                    is_downed(your.holomem(holding(FAN), BUZZ), turn="opponent"),
                    if_(oshi_is("尾丸ポルカ"), SaveLife()),
                ),
            ),
        ),
        arts("スタッフファーストです！", "RR", 120, mill(2), may(recover(STAFF)), tokkou=("purple", 50)),
    ),
    holomem(
        "hBP07-045",
        "ハコス・ベールズ",
        "Hakos Baelz",
        "R",
        "1st",
        230,
        "#EN #Promise #ケモミミ",
        baton=2,
        buzz=True,
    ).has(
        gift(
            "テンション上がってきた！", only_in(FRONT, when(Event("sp_skill", side="you"), gain_holo_power()))
        ),
        arts("キミがいないと楽しくないもん", "R*", 20, Boost(per(20, your.hand()))),
    ),
    holomem(
        "hBP07-046",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "debut",
        130,
        "#EN #Justice #歌",
        baton=2,
    ).has(
        collab_effect(
            "後の先を取る！",
            if_(
                first_turn_going_second,
                search_one_each((FIRST, named("エリザベス・ローズ・ブラッドフレイム")), named("Thorn")),
            ),
        ),
        arts("Onwards and Upwards!", "*", 30),
    ),
    holomem(
        "hBP07-047",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        120,
        "#EN #Justice #歌",
    ).has(
        collab_effect("…Very well.", if_(oshi_is("エリザベス・ローズ・ブラッドフレイム"), gain_holo_power())),
        arts("さあ、かかってくるといい", "R", 50),
    ),
    holomem(
        "hBP07-048",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        260,
        "#EN #Justice #歌",
        baton=3,
        buzz=True,
    ).has(
        gift("Queen of Impersonation", BorrowArts(this, your.holomem(tagged("EN")))),
        arts("Because I love people's voices", "R*", 60, recover(HOLOMEM, tagged("EN"))),
    ),
    holomem(
        "hBP07-049",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "2nd",
        210,
        "#EN #Justice #歌",
        baton=3,
    ).has(
        gift(
            "絢爛のアインザッツ",
            only_in(FRONT, when(downs(your.holomem()), Lasting(ArtsCost(pick(your.holomem()), -2)))),
        ),
        arts(
            "不撓のコンチェルタート",
            "R**",
            130,
            if_(at_most(2, your.life), Boost(60), otherwise=if_(at_most(4, your.life), Boost(30))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hBP07-050", "オーロ・クロニー", "Ouro Kronii", "B", "debut", 130, "#EN #Promise").has(
        collab_effect(
            "この日が来た！",
            if_(
                first_turn_going_second,
                may(Bloom(your.center(named("オーロ・クロニー")), your.hand(FIRST), "first_turn")),
            ),
        ),
        arts("金色のルアー", "*", 10),
    ),
    holomem("hBP07-051", "オーロ・クロニー", "Ouro Kronii", "B", "debut", 130, "#EN #Promise").has(
        collab_effect("TAKE YOUR TIME", may(move_cheer(your.holomem(OTHER, tagged("Promise"))))),
        arts("Check This Out Yo 🕶️", "*", 30),
    ),
    holomem("hBP07-052", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 160, "#EN #Promise").has(
        collab_effect("お時間ですわ！", may(attach_from_archive(this, MASCOT))),
        arts(
            "私の新キャッチフレーズ。どうだい？",
            "*",
            30,
            if_(exists(your.holomem(Except(named("オーロ・クロニー")), tagged("Promise"))), Boost(10)),
        ),
    ),
    holomem("hBP07-053", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 150, "#EN #Promise").has(
        bloom_effect("時を超えた約束", arts_this_turn(pick(your.holomem(tagged("Promise"))), 20)),
        arts("Everlasting Flower", "B*", 50, send_top_cheer(your.holomem(tagged("Promise")))),
    ),
    holomem(
        "hBP07-054", "オーロ・クロニー", "Ouro Kronii", "B", "1st", 250, "#EN #Promise", baton=2, buzz=True
    ).has(
        arts("I'm pretty shy…uwu", "B", 50, send_top_cheer(your.holomem(tagged("Promise"), BUZZ))),
    ),
    holomem("hBP07-055", "オーロ・クロニー", "Ouro Kronii", "B", "2nd", 190, "#EN #Promise", baton=2).has(
        bloom_effect("約束の未来へ", arts_this_turn(pick(your.holomem(tagged("Promise"))), 50)),
        arts("Life Goes On", "B*", 90, tokkou=("white", 50)),
    ),
    holomem("hBP07-056", "オーロ・クロニー", "Ouro Kronii", "B", "2nd", 200, "#EN #Promise", baton=2).has(
        gift(
            "時界を統べし者",
            only_in(
                "center",
                when(
                    Event("step_start", turn="you", step="performance"),
                    may(Bloom(your.holomem(OTHER, named("オーロ・クロニー")), under(this))),
                ),
            ),
        ),
        arts(
            "You're not ready for me.",
            "BB**",
            80,
            may(pass_cheer(your.holomem(OTHER, tagged("Promise")))),
            if_(oshi_is("オーロ・クロニー"), Boost(100)),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP07-057", "猫又おかゆ", "Nekomata Okayu", "B", "2nd", 200, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        collab_effect("君と遊ぶとドキドキしちゃう…", Damage(pick(their.holomem()), 30)),
        arts(
            "おりゃー！！油断したでしょ～",
            "BB*",
            100,
            if_(
                all_of(oshi_is("猫又おかゆ"), exists(their.back(Has("damage", ">=", 100)))),
                Damage(pick(their.holomem()), 50),
            ),
            tokkou=("red", 50),
        ),
    ),
    holomem("hBP07-058", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 160, "#ID #ID3期生").has(
        bloom_effect(
            "Happy For You", send_from_cheer_deck(your.holomem(), same_color(your.holomem(tagged("ID3期生"))))
        ),
        arts("MANTAP LEE!!", "B**", 60, if_(at_least(3, their.back(DAMAGED)), Draw(2))),
    ),
    holomem("hBP07-059", "シオリ・ノヴェラ", "Shiori Novella", "B", "debut", 120, "#EN #Advent").has(
        collab_effect("It's Time to Play Dress-up!", if_(first_turn_going_second, recover(SUPPORT))),
        arts("A Cozy, Spooky Night Together", "*", 10, Damage(pick(their.holomem()), 10)),
    ),
    holomem("hBP07-060", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 190, "#EN #Advent").has(
        arts("食料解剖", "*", 10),
        arts("Don't Let Her Cook!", "B", 50, OnlyIf(at_least(4, your.archive(SUPPORT)))),
    ),
    holomem("hBP07-061", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 140, "#EN #Advent").has(
        bloom_effect("A New Chapter Begins!", if_(oshi_is("シオリ・ノヴェラ"), dig(4, pick(seen(SUPPORT))))),
        arts("逃がす訳がないでしょう？", "B", 20, Damage(pick(their.back()), 20)),
    ),
    holomem("hBP07-062", "シオリ・ノヴェラ", "Shiori Novella", "B", "2nd", 200, "#EN #Advent", baton=2).has(
        collab_effect(
            "A New Crime & A New Me",
            may_pay(archive(pick(your.hand(SUPPORT), 2)), arts_this_turn(pick(your.holomem()), 50)),
        ),
        arts(
            "解き放たれた禁断の知識",
            "B",
            60,
            send_from_archive(your.holomem(tagged("Advent"))),
            if_(all_of(oshi_is("シオリ・ノヴェラ"), has_cheer(count=4)), Boost(100)),
            tokkou=("red", 50),
        ),
    ),
    holomem("hBP07-063", "AZKi", "AZKi", "P", "debut", 120, "#JP #0期生 #歌").has(
        collab_effect(
            "ドキドキ夜キャンプ…",
            if_(
                all_of(first_turn_going_second, oshi_is("AZKi")), to_cheer_deck(pick(their.cheer()), "bottom")
            ),
        ),
        arts("君とぴったり密着空間", "*", 30),
    ),
    holomem("hBP07-064", "AZKi", "AZKi", "P", "debut", 130, "#JP #0期生 #歌").has(
        arts("ゆっくりしにおいで♡", "*", 20, attach_from_deck(your.holomem(named("AZKi")), named("開拓者"))),
    ),
    holomem("hBP07-065", "AZKi", "AZKi", "P", "1st", 190, "#JP #0期生 #歌").has(
        arts("盛り上がっていこう！", "*", 30, Draw(), discard()),
        arts("みんなの声聞かせてええええええ！！！", "P***", 120),
    ),
    holomem("hBP07-066", "AZKi", "AZKi", "P", "1st", 170, "#JP #0期生 #歌").has(
        collab_effect(
            "仮想世界の伴走する歌姫", Heal(pick(your.holomem()), 30), arts_this_turn(pick(your.holomem()), 10)
        ),
        arts("音楽と歌うことが大好き！", "*", 40),
    ),
    holomem("hBP07-067", "AZKi", "AZKi", "P", "1st", 150, "#JP #0期生 #歌").has(
        bloom_effect("ROMANTiC NiGHT", dig(4, pick(seen(named("AZKi"))))),
        arts("君と二人きりの夜", "P*", 40, may_pay(discard(), Damage(pick(their.front()), 20))),
    ),
    holomem("hBP07-068", "AZKi", "AZKi", "P", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        collab_effect(
            "共に歩んできた軌跡", arts_this_turn(this, per(20, names_of(your.holomem(tagged("0期生")))))
        ),
        arts("ホワイトデーのお返し、待ってるね", "**", 100, tokkou=("yellow", 50)),
    ),
    holomem("hBP07-069", "AZKi", "AZKi", "P", "2nd", 220, "#JP #0期生 #歌", baton=2).has(
        arts("君と新たな開拓の地へ", "P**", 140, Draw(2), tokkou=("green", 50)),
        arts(
            "紡いだ軌跡 すべてに捧ぐ歌",
            "PPP*",
            200,
            if_(
                oshi_is("AZKi"),
                may_pay(
                    archive_holo_power(4),
                    if_(at_least(4, your.archive(named("フロンティアスピリット"))), LoseLife()),
                ),
            ),
            tokkou=("green", 50),
        ),
    ),
    holomem("hBP07-070", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 150, "#JP #2期生 #料理").has(
        bloom_effect("今日のご飯、何がいーい？", dig(3, pick(seen(HOLOMEM, tagged("料理"))))),
        arts(
            "がんばって美味しいの作るね♡",
            "P",
            30,
            Lasting(
                ArtsCost(
                    pick(your.holomem(tagged("料理"))), per(-1, supports_played(EVENT, tagged("食べ物")))
                )
            ),
        ),
    ),
    holomem(
        "hBP07-071",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "debut",
        120,
        "#JP #秘密結社holoX #シューター",
        baton=0,
    ).has(
        collab_effect("おい、お前", dig(5, pick(seen(DEBUT, PURPLE)))),
        arts("手作りの朝ごはんを要求する", "P", 30),
    ),
    holomem(
        "hBP07-072",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        150,
        "#JP #秘密結社holoX #シューター",
    ).has(
        bloom_effect(
            "Secret Love -La+-",
            Choose(pick(your.holomem(tagged("秘密結社holoX")))),
            Roll(3),
            arts_this_turn(chosen, per(10, DiceShowing(ODD))),
        ),
        arts("吾輩との秘密だぞ", "P*", 60),
    ),
    holomem(
        "hBP07-073",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        170,
        "#JP #秘密結社holoX #シューター #歌",
    ).has(
        collab_effect("ライブだー！！！！！！！！！", Lasting(ArtsCost(this, -2))),
        arts("吾輩の歌聴いてくれる奴いるううう！？！？", "**", 30, search(named("ラプラス・ダークネス"))),
    ),
    holomem(
        "hBP07-074",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "2nd",
        200,
        "#JP #秘密結社holoX #シューター #歌",
        baton=2,
    ).has(
        bloom_effect("ラッシュ行きます", dig(3, any_number(seen(HOLOMEM)))),
        arts(
            "吾輩の歌を聴けえええええええ！！！！",
            "P**",
            110,
            if_(center_is(PURPLE), Boost(40)),
            tokkou=("green", 50),
        ),
    ),
    holomem(
        "hBP07-075", "古石ビジュー", "Koseki Bijou", "P", "2nd", 200, "#EN #Advent #ベイビー", baton=2
    ).has(
        gift(
            "闇夜のハンター",
            while_(is_(target, same_color(your.archive(CHEER))), Status(this, "unreducible")),
        ),
        arts(
            "CODE:81800",
            "P",
            70,
            if_(has_cheer(count=3), Boost(per(10, everyones.archive(CHEER)))),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP07-076",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        260,
        "#EN #Advent #歌 #トリ",
        baton=2,
        buzz=True,
    ).has(
        collab_effect(
            "SUGOISUGOIDEKAI",
            if_(oshi_is("ネリッサ・レイヴンクロフト"), Draw(), Move(pick(your.hand()), "holo_power")),
        ),
        arts("あら、捕まえられちゃった！", "P*", 50, may_pay(archive_holo_power(), Boost(30))),
    ),
    holomem("hBP07-077", "桃鈴ねね", "Momosuzu Nene", "Y", "debut", 130, "#JP #5期生 #歌 #絵").has(
        collab_effect("あぱぱ", if_(first_turn_going_second, search(tagged("5期生"), SECOND))),
        arts("ねね、酔っちゃった～", "*", 10),
    ),
    holomem("hBP07-078", "桃鈴ねね", "Momosuzu Nene", "Y", "debut", 110, "#JP #5期生 #歌 #絵").has(
        collab_effect("君もこっちにおいで～！", dig(5, pick(seen(named("ねっ子"))))),
        arts("ねねと一緒に楽しもう！！", "*", 20),
    ),
    holomem("hBP07-079", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 150, "#JP #5期生 #歌 #絵").has(
        bloom_effect("ねねちライブスタート！", may(send_from_archive(this))),
        arts("ご自由にお使いください！", "*", 30, attach_from_deck(your.holomem(), named("やめなー"))),
    ),
    holomem("hBP07-080", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 140, "#JP #5期生 #歌 #絵").has(
        gift(
            "オレンジアイドル！",
            while_(
                oshi_is("桃鈴ねね"), in_main_step(attach_from_archive(this, named("ねっ子")), limit="turn")
            ),
        ),
        arts("さいくーにくぅわいい", "Y", 40),
    ),
    holomem("hBP07-081", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 180, "#JP #5期生 #歌 #絵").has(
        collab_effect("桃鈴ねねは昆虫博士になる！", if_(at_least(4, your.holo_power()), fill_their_collab)),
        arts(
            "君のハートをブルロック！",
            "YY",
            30,
            if_(
                has_attached(named("ギラファノコギリクワガタ")), Lasting(ArtsHit(this, their.front()), "arts")
            ),
        ),
    ),
    holomem("hBP07-082", "桃鈴ねね", "Momosuzu Nene", "Y", "2nd", 200, "#JP #5期生 #歌 #絵", baton=2).has(
        collab_effect("ねぽらぼが最強です！！！！！！！！！！！！！", search(tagged("5期生"), SECOND)),
        arts("アチョ～～～！", "*", 50, tokkou=("blue", 50)),
    ),
    holomem("hBP07-083", "桃鈴ねね", "Momosuzu Nene", "Y", "2nd", 200, "#JP #5期生 #歌 #絵", baton=2).has(
        bloom_effect(
            "みんなのエナジードリンク",
            Lasting(ArtsBonus(everyones.holomem(), 40), "through_opponents_turn"),
            Lasting(ArtsBonus(your.holomem(SECOND, named("桃鈴ねね")), 60), "through_opponents_turn"),
            at=("center",),
        ),
        arts(
            "オーバーチアリーディング",
            "Y**",
            100,
            to_cheer_deck(pick(cheer_on(their.front())), "bottom"),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP07-084", "夏色まつり", "Natsuiro Matsuri", "Y", "2nd", 210, "#JP #1期生 #シューター", baton=2
    ).has(
        gift(
            "一緒にゲームしよ",
            when(
                is_downed(turn="opponent"),
                may_pay(to_deck(pick(your.archive(SUPPORT, LIMITED)), "bottom"), to_hand(top_card(this))),
            ),
        ),
        arts("やっぱり、FPSとか？", "Y*", 90, send_from_archive(your.holomem()), tokkou=("blue", 50)),
    ),
    holomem(
        "hBP07-085", "不知火フレア", "Shiranui Flare", "Y", "1st", 170, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        gift(
            "私のとっておき！",
            when(
                Event("move", this, at=("collab",), turn="you"),
                dig_and_archive(3, pick(seen(named("不知火フレア")))),
            ),
        ),
        arts(
            "元気いっぱいカラフルパフェ",
            "Y",
            20,
            if_(
                oshi_is("不知火フレア"),
                Choose(pick(your.holomem(named("不知火フレア")))),
                arts_this_turn(chosen, per(20, cheer_on(chosen))),
            ),
        ),
    ),
    holomem("hBP07-086", "ジジ・ムリン", "Gigi Murin", "Y", "2nd", 210, "#EN #Justice", baton=2).has(
        collab_effect(
            "執念のチェイサー",
            Lasting(MayTarget(pick(your.holomem(named("ジジ・ムリン"))), their.back(DAMAGED))),
        ),
        arts("追撃のライオット", "YY*", 160, if_(is_(target, DAMAGED), Boost(30)), tokkou=("blue", 50)),
    ),
    holomem("hBP07-087", "虎金妃笑虎", "Koganei Niko", "Y", "debut", 120, "#DEV_IS #FLOW GLOW").has(
        collab_effect(
            "ニコたん出動！",
            if_(
                first_turn_going_second,
                may_pay(archive_top_cheer(2), arts_this_turn(pick(your.holomem(tagged("FLOW GLOW"))), 20)),
            ),
        ),
        arts("現行犯逮捕だ", "*", 20),
    ),
    holomem("hBP07-088", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        gift("虎の威", safe_from_opponent(your.back(tagged("FLOW GLOW"), FIRST), damage="special")),
        arts(
            "みんなが居るから幸せだ！",
            "Y*",
            50,
            if_(happened(Event("archive", side="you", cards=(CHEER,), origin=("stage",))), Boost(30)),
        ),
    ),
    holomem("hBP07-089", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 180, "#DEV_IS #FLOW GLOW").has(
        bloom_effect(
            "っしゃ反撃抜刀", if_(downed_last_turn(tagged("FLOW GLOW")), Draw(2)), limit="turn_by_name"
        ),
        arts("スッゲーワクワクするしょ！！", "Y", 50),
    ),
    holomem("hBP07-090", "虎金妃笑虎", "Koganei Niko", "Y", "2nd", 210, "#DEV_IS #FLOW GLOW", baton=2).has(
        collab_effect(
            "ここで終わっちゃう虎じゃないんだ！",
            may(send_from_archive(your.holomem(tagged("FLOW GLOW")), count=2)),
        ),
        arts("ぶち上げる気合いだ！", "YY", 80, Boost(per(20, cheer_on(this))), tokkou=("white", 50)),
    ),
    support("hBP07-091", "ライブスタッフ", "Live Staff", "staff").has(
        play_cost(archive(pick(your.cheer()))),
        attach_from_archive(your.holomem(), FAN),
        if_(exists(moved(FAN)), recover(HOLOMEM)),
    ),
    support("hBP07-092", "アーカイブパソコン", "Archive PC", "item", limited=True).has(
        to_deck(pick(your.archive(HOLOMEM), up_to=3), "shuffled"),
        Draw(2),
    ),
    support("hBP07-093", "うまみー！", "Umami!", "event").has(
        once_a_turn(named("うまみー！")),
        arts_this_turn(pick(your.collab(named("ベスティア・ゼータ"))), 40),
        Roll(),
        if_(Not(rolled(6)), to_deck(this_card, "shuffled")),
    ),
    support("hBP07-094", "ギリわるロボ", "GiriWaru Robo", "event", limited=True).has(
        if_(
            at_most(3, your.life),
            both_do(to_deck(your.hand(), "shuffled"), Draw(4)),
            otherwise=(to_deck(your.hand(), "shuffled"), Draw(4)),
        ),
    ),
    support("hBP07-095", "クロスインパクト", "Cross Impact", "event", limited=True).has(
        OnlyIf(all_of(center_is(SECOND), is_(their.center(), SECOND))),
        both_do(Roll()),
        if_(
            at_least(DiceTotal("opponent"), pips),
            arts_this_turn(your.center(), 100),
            otherwise=send_top_cheer(your.holomem()),
        ),
    ),
    support("hBP07-096", "ちゃま旅", "Chama Journey", "event").has(
        to_deck(whole_stack(pick(your.back(named("赤井はあと")))), "bottom"),
        Lasting(ArtsCost(your.holomem(named("赤井はあと")), -1)),
    ),
    support("hBP07-097", "時の支配者 -Promise-", "Ruler of Time -Promise-", "event", limited=True).has(
        only_if_all(tagged("Promise")),
        search(HOLOMEM, tagged("Promise"), count=2),
        if_(fewer(your.life, their.life), arts_this_turn(pick(your.holomem()), 20)),
    ),
    support(
        "hBP07-098", "ビッグゴッドミオーンの占い", "Big God Mion's Fortune Telling", "event", limited=True
    ).has(
        OnlyIf(oshi_is("大神ミオ")),
        Look(your.top("deck", 3), reveal=True),
        arts_this_turn(your.holomem(), per(20, seen(SUPPORT))),
        to_deck(seen(), "top"),
    ),
    support("hBP07-099", "ブヒー！", "Buhii!", "event", limited=True).has(
        Draw(2),
        if_(
            downed_last_turn(),
            arts_this_turn(pick(your.holomem()), 20),
            if_(downed_last_turn(named("ラプラス・ダークネス")), Draw(2)),
        ),
    ),
    support("hBP07-100", "フロンティアスピリット", "Frontier Spirit", "event").has(
        once_a_turn(named("フロンティアスピリット")),
        recover(named("AZKi")),
        send_from_archive(
            your.holomem(named("AZKi")), count=Count(your.archive(named("フロンティアスピリット")))
        ),
    ),
    support("hBP07-101", "ASMRマイク", "ASMR Microphone", "tool", tags="#Buzzグッズ").has(
        granted(BUZZ, ArtsCost(this, -1)),
    ),
    support("hBP07-102", "角巻わためのハンマー", "Tsunomaki Watame's Hammer", "tool").has(
        while_(is_(this, named("角巻わため")), ArtsBonus(this, 20)),
        granted(
            (SECOND, named("角巻わため")),
            only_in(
                "center",
                ArtsBonus(this, 30),
                when(uses_arts(), Roll(), if_(rolled(3, 5), Damage(pick(your.holomem(OTHER)), 50))),
            ),
        ),
    ),
    support("hBP07-103", "ギラファノコギリクワガタ", "Giraffe Stag Beetle", "tool").has(
        while_(is_(this, named("桃鈴ねね")), ArtsBonus(this, 20)),
        granted((FIRST_OR_HIGHER, named("桃鈴ねね")), Status(this, "unreducible")),
    ),
    support("hBP07-104", "Thorn", "Thorn", "tool").has(
        while_(is_(this, named("エリザベス・ローズ・ブラッドフレイム")), ArtsBonus(this, 20)),
        granted(
            (SECOND, named("エリザベス・ローズ・ブラッドフレイム")),
            while_(is_(this, DAMAGED), ArtsBonus(this, 20)),
        ),
    ),
    support("hBP07-105", "BAZO", "BAZO", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("ベスティア・ゼータ"), when(uses_arts(), recover(FAN))),
    ),
    support("hBP07-106", "ハトタウロス", "Pigeotaurus", "mascot", tags="#白上'sキャラクター").has(
        HpBonus(this, 20),
        granted(
            named("大神ミオ"),
            when(
                collabs(),
                may_pay(to_deck(pick(attached_to(this, named("ハトタウロス"))), "top"), recover(HOLOMEM)),
            ),
        ),
    ),
    support("hBP07-107", "Boros", "Boros", "mascot").has(
        HpBonus(this, 20),
        granted(
            named("オーロ・クロニー"),
            while_(all_of(oshi_is("オーロ・クロニー"), sp_skill_used("時間の典獄")), ArtsBonus(this, 20)),
        ),
    ),
    support("hBP07-108", "Zecretary", "Zecretary", "fan").has(
        while_(oshi_is("ベスティア・ゼータ"), CountsAsCheer("white")),
        when(Event("damage", this, turn="opponent"), archive(this_card)),
        only_on("ベスティア・ゼータ"),
    ),
    support("hBP07-109", "Kronies", "Kronies", "fan").has(
        ArtsBonus(this, 10),
        only_on("オーロ・クロニー"),
    ),
    support("hBP07-110", "ねっ子", "Nekko", "fan").has(
        when(Event("level_up", this), Draw(), limit="turn"),
        only_on("桃鈴ねね"),
    ),
)
