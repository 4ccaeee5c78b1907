"""Booster pack hBP06."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, collabs, damage_taken
from cardjudge.hololive.phrases.abilities import downs, gift, granted, hp_fixed_in_their_main_step
from cardjudge.hololive.phrases.abilities import in_main_step, is_attached_from, is_downed, look_at_four
from cardjudge.hololive.phrases.abilities import only_if_all, only_in, only_on, replacing, safe_from_opponent
from cardjudge.hololive.phrases.abilities import skill, sp_skill, uses_arts, when, while_
from cardjudge.hololive.phrases.conditions import ODD, all_of, any_of, at_least, at_most, center_is, damage_on
from cardjudge.hololive.phrases.conditions import downed_last_turn, exactly, exists, fewer
from cardjudge.hololive.phrases.conditions import first_turn_going_second, happened, has_attached, has_cheer
from cardjudge.hololive.phrases.conditions import in_position, is_, names_of, no, odd, oshi_is, per, pips
from cardjudge.hololive.phrases.conditions import played, skill_used, sp_skill_used, supports_played
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BLOOMED, BLUE, BUZZ, BUZZ_OR_SECOND, CHEER, DEBUT, EVENT, FAN
from cardjudge.hololive.phrases.nouns import FIRST, FIRST_OR_HIGHER, FRONT, HOLOMEM, LIMITED, OTHER, PURPLE
from cardjudge.hololive.phrases.nouns import RED, SECOND, SUPPORT, YELLOW, all_cards, all_holomem, any_number
from cardjudge.hololive.phrases.nouns import attached_to, bloomed_from, cheer_on, chosen, color, either
from cardjudge.hololive.phrases.nouns import event_cards, everyones, holding, kind, level, moved, named, pick
from cardjudge.hololive.phrases.nouns import same_name, seen, subject, tagged, target, their, this, this_card
from cardjudge.hololive.phrases.nouns import your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, archive_top_cheer, arts_this_turn
from cardjudge.hololive.phrases.verbs import arts_this_turn_or_more, attach_from_archive, attach_from_deck
from cardjudge.hololive.phrases.verbs import by_paying, discard, fill_their_collab, gain_holo_power, if_, may
from cardjudge.hololive.phrases.verbs import may_pay, mill, pass_cheer, recover, search, search_to_stage
from cardjudge.hololive.phrases.verbs import send_each_from_archive, send_from_archive, send_from_cheer_deck
from cardjudge.hololive.phrases.verbs import send_top_cheer, take_from_holo_power, to_cheer_deck, to_deck
from cardjudge.hololive.phrases.verbs import to_hand
from cardjudge.hololive.vocabulary.abilities import OnlyIf
from cardjudge.hololive.vocabulary.effects import Attach, Bloom, Boost, Choose, Damage, Draw, DrawUntil, Heal
from cardjudge.hololive.vocabulary.effects import Lasting, Look, LoseLife, Move, Reposition, Rest, Roll
from cardjudge.hololive.vocabulary.effects import SetDice, Shuffle
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except, Is
from cardjudge.hololive.vocabulary.groups import JoinedCards
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, ArtsCost, HpBonus, LimitedAllowance, Status
from cardjudge.hololive.vocabulary.numbers import Count, DiceShowing, Not

CARDS: Final = (
    oshi("hBP06-001", "ラオーラ・パンテーラ", "Raora Panthera", "W", 5).has(
        skill(
            "BIG CAT means…",
            2,
            if_(center_is(named("ラオーラ・パンテーラ")), search(HOLOMEM, same_name(your.collab()))),
        ),
        sp_skill(
            "BIG TROUBLE!!",
            1,
            Lasting(Status(your.holomem(named("ラオーラ・パンテーラ")), "stays_active"), "game"),
        ),
    ),
    oshi("hBP06-002", "響咲リオナ", "Isaki Riona", "W", 5).has(
        skill(
            "やりたいように、私は私らしく", 2, mill(2), arts_this_turn(your.front(tagged("FLOW GLOW")), 20)
        ),
        sp_skill(
            "生き抜いていくんです！",
            1,
            while_(
                at_most(5, your.deck()),
                when(downs(your.holomem(tagged("FLOW GLOW")), their.center()), LoseLife()),
            ),
        ),
    ),
    oshi("hBP06-003", "風真いろは", "Kazama Iroha", "G", 5).has(
        skill(
            "迷ったらまず実行！",
            2,
            send_top_cheer(your.holomem(either(BUZZ, (bloomed_from(BUZZ), named("風真いろは"))))),
        ),
        sp_skill(
            "アルティメットつよつよござる",
            2,
            arts_this_turn(your.holomem(named("風真いろは")), per(10, your.cheer())),
            if_(exists(your.holomem(BUZZ)), Draw(3)),
        ),
    ),
    oshi("hBP06-004", "百鬼あやめ", "Nakiri Ayame", "R", 5).has(
        skill("鬼閻魔", 2, by_paying(archive_top_cheer(up_to=2), Draw(Count(moved())))),
        sp_skill("二刀一閃！ 鬼神斬り", 2, Damage(pick(their.front()), per(20, your.archive(CHEER, RED)))),
    ),
    oshi("hBP06-005", "ハコス・ベールズ", "Hakos Baelz", "R", 5).has(
        skill("混沌の化身", 1, if_(sp_skill_used(), Roll(), DrawUntil(pips))),
        sp_skill("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲", 2, Roll(), discard(pips)),
    ),
    oshi("hBP06-006", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", 5).has(
        skill(
            "満月の輝き",
            1,
            when(
                Event("damage", their.holomem(), by_side="you", damage="special"), Damage(their.front(), 20)
            ),
        ),
        sp_skill(
            "双月の斉唱",
            2,
            if_(
                at_least(6, everyones.cheer()),
                Attach(
                    pick(your.cheer_deck(), up_to=3), your.holomem(tagged("ID1期生")), "spread", reveal=True
                ),
            ),
        ),
    ),
    oshi("hBP06-007", "ロボ子さん", "Robocosan", "P", 6).has(
        skill(
            "PONじゃないもん！！",
            2,
            when(
                is_downed(your.holomem(named("ロボ子さん")), turn="opponent"),
                mill(2),
                recover(named("ロボ子さん")),
            ),
        ),
        sp_skill(
            "ボクの『高性能っぷり』を堪能してよね♡",
            1,
            Draw(2),
            discard(2),
            may(
                Attach(
                    any_number(your.archive(named("ろぼさー"))), your.holomem(named("ロボ子さん")), "spread"
                )
            ),
        ),
    ),
    oshi("hBP06-008", "夏色まつり", "Natsuiro Matsuri", "Y", 5).has(
        skill(
            "おまつりわっしょーい！！！",
            2,
            Roll(),
            if_(at_least(your.life, pips), to_hand(pick(your.deck()))),
            if_(at_most(your.life, pips), gain_holo_power()),
        ),
        sp_skill(
            "絶対勝ちたい！！！！！！！", 1, if_(center_is(named("夏色まつり")), Lasting(LimitedAllowance(2)))
        ),
    ),
    holomem(
        "hBP06-009", "ラオーラ・パンテーラ", "Raora Panthera", "W", "debut", 110, "#EN #Justice #ケモミミ #絵"
    ).has(
        gift("BIG PINK CAT", only_in("center", damage_taken(-10, your.collab()))),
        arts("I see you!", "*", 30),
    ),
    holomem(
        "hBP06-010", "ラオーラ・パンテーラ", "Raora Panthera", "W", "debut", 110, "#EN #Justice #ケモミミ #絵"
    ).has(
        collab_effect(
            "夢みたいな最高のチーム", if_(first_turn_going_second, search_to_stage(level("debut", "spot")))
        ),
        arts("みんな素晴らしい友達だよ！", "*", 30),
    ),
    holomem(
        "hBP06-011", "ラオーラ・パンテーラ", "Raora Panthera", "W", "1st", 160, "#EN #Justice #ケモミミ #絵"
    ).has(
        collab_effect("RAORAO", search(tagged("Justice"), level("debut", "1st"))),
        arts("Mamma mia", "*", 30),
    ),
    holomem(
        "hBP06-012",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "1st",
        180,
        "#EN #Justice #ケモミミ #絵",
        baton=2,
    ).has(
        arts("The REAL Queen is Here!", "W", 30),
        arts("LA FINE", "W**", 70, Draw(2)),
    ),
    holomem(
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
        bloom_effect("CATCH ALL CHATTINI AROUND THE WORLD!!!", search(named("Chattino"))),
        arts(
            "一緒に世界を征服しよう！",
            "W",
            30,
            if_(in_position("center"), arts_this_turn(your.collab(tagged("絵")), 20)),
        ),
    ),
    holomem(
        "hBP06-014",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "2nd",
        210,
        "#EN #Justice #ケモミミ #絵",
        baton=2,
    ).has(
        gift(
            "夢紡ぎのアトリエ",
            when(
                uses_arts(),
                take_from_holo_power(),
                if_(exists(moved()), Move(pick(your.hand()), "holo_power")),
                Shuffle("holo_power"),
            ),
        ),
        arts(
            "色彩のリナシメント",
            "W*",
            100,
            if_(
                in_position("center"),
                arts_this_turn(your.collab(tagged("絵")), 50),
                Lasting(ArtsCost(your.collab(tagged("絵")), -1)),
            ),
            tokkou=("purple", 50),
        ),
    ),
    holomem(
        "hBP06-015", "響咲リオナ", "Isaki Riona", "W", "debut", 110, "#DEV_IS #FLOW GLOW", unlimited=True
    ).has(
        arts("おかえりおな～", "*", 30),
    ),
    holomem("hBP06-016", "響咲リオナ", "Isaki Riona", "W", "debut", 110, "#DEV_IS #FLOW GLOW").has(
        collab_effect(
            "一緒に共闘しよ",
            if_(first_turn_going_second, search(HOLOMEM, Is("with_collab_effect"), tagged("FLOW GLOW"))),
        ),
        arts("おつりおなああああ！", "*", 20),
    ),
    holomem("hBP06-017", "響咲リオナ", "Isaki Riona", "W", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        arts("夢はアリーナでするライブ", "*", 40),
        arts("タイフーン起こすこのホロライブ", "W*", 60),
    ),
    holomem("hBP06-018", "響咲リオナ", "Isaki Riona", "W", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        collab_effect("FLOW GLOWのリーダー", arts_this_turn(pick(your.holomem(tagged("FLOW GLOW"))), 20)),
        arts("Brr! Brr!", "*", 30, mill()),
    ),
    holomem("hBP06-019", "響咲リオナ", "Isaki Riona", "W", "1st", 150, "#DEV_IS #FLOW GLOW").has(
        bloom_effect("ストイック負けず嫌い王", if_(oshi_is("響咲リオナ"), may_pay(mill(), Draw()))),
        arts("意外と熱血タイプ？", "W", 40, mill()),
    ),
    holomem("hBP06-020", "響咲リオナ", "Isaki Riona", "W", "2nd", 200, "#DEV_IS #FLOW GLOW", baton=2).has(
        gift(
            "意志の指揮者",
            when(
                is_downed(turn="opponent"),
                may_pay(mill(2), Draw(names_of(your.holomem(tagged("FLOW GLOW"))))),
            ),
        ),
        arts("レゾナンスロア", "W**", 150, mill(up_to=3), Boost(per(20, moved())), tokkou=("red", 50)),
    ),
    holomem(
        "hBP06-021", "博衣こより", "Hakui Koyori", "W", "2nd", 190, "#JP #秘密結社holoX #ケモミミ", baton=2
    ).has(
        collab_effect(
            "君に届けっ",
            if_(
                has_attached(SUPPORT, tagged("こよラボ")),
                arts_this_turn(pick(your.holomem(tagged("秘密結社holoX"))), 50),
                otherwise=arts_this_turn(pick(your.holomem(tagged("秘密結社holoX"))), 30),
            ),
        ),
        arts(
            "青春の１ページ",
            "W*",
            90,
            may_pay(to_deck(pick(your.archive(SUPPORT, tagged("こよラボ"))), "bottom"), Boost(40)),
            tokkou=("red", 50),
        ),
    ),
    holomem("hBP06-022", "風真いろは", "Kazama Iroha", "G", "debut", 140, "#JP #秘密結社holoX").has(
        arts("手作りのお守り", "*", 10),
    ),
    holomem("hBP06-023", "風真いろは", "Kazama Iroha", "G", "debut", 110, "#JP #秘密結社holoX").has(
        collab_effect(
            "ホップすてっぷジャンプ！", if_(first_turn_going_second, search(BUZZ, named("風真いろは")))
        ),
        arts("GOZAGOZA536", "*", 30),
    ),
    holomem("hBP06-024", "風真いろは", "Kazama Iroha", "G", "1st", 200, "#JP #秘密結社holoX", baton=2).has(
        arts("まじかる☆ござるの元気の出る魔法", "G**", 80),
    ),
    holomem("hBP06-025", "風真いろは", "Kazama Iroha", "G", "1st", 150, "#JP #秘密結社holoX").has(
        gift(
            "のんびり過ごす記念日",
            only_in(FRONT, ArtsBonus(your.holomem(OTHER, tagged("秘密結社holoX")), 20)),
        ),
        arts("ツンツンツン…", "**", 50),
    ),
    holomem(
        "hBP06-026", "風真いろは", "Kazama Iroha", "G", "1st", 250, "#JP #秘密結社holoX", baton=2, buzz=True
    ).has(
        gift(
            "元気をお届け！",
            only_in(
                "center",
                when(
                    collabs(your.holomem()), if_(at_least(5, your.hand()), may(send_top_cheer(your.collab())))
                ),
            ),
        ),
        arts("喜んでもらえたらいいな", "GG", 60),
    ),
    holomem("hBP06-027", "風真いろは", "Kazama Iroha", "G", "2nd", 210, "#JP #秘密結社holoX", baton=2).has(
        gift(
            "伝えたい想い",
            when(
                downs(victim=their.center()),
                may(Bloom(your.holomem(BLOOMED, named("風真いろは")), your.hand(HOLOMEM), "once")),
            ),
        ),
        arts(
            "一緒にすてっぷ",
            "G**",
            160,
            if_(all_of(oshi_is("風真いろは"), exists(your.collab())), Boost(40)),
            if_(is_(this, bloomed_from(BUZZ)), Lasting(Status(this, "unreducible"), "arts")),
            tokkou=("white", 50),
        ),
    ),
    holomem("hBP06-028", "姫森ルーナ", "Himemori Luna", "G", "debut", 130, "#JP #4期生 #ベイビー").has(
        arts("んなあああああい", "*", 30),
    ),
    holomem("hBP06-029", "姫森ルーナ", "Himemori Luna", "G", "1st", 170, "#JP #4期生 #ベイビー").has(
        arts("祝祭", "*", 30, if_(exists(your.holomem(holding(FAN))), may(send_top_cheer(this)))),
        arts("ロイヤル・フラワーブーケ", "***", 80),
    ),
    holomem("hBP06-030", "姫森ルーナ", "Himemori Luna", "G", "1st", 180, "#JP #4期生 #ベイビー").has(
        gift(
            "みんなへ感謝の気持ち",
            only_in(
                "collab",
                while_(
                    exists(your.back(named("姫森ルーナ"))),
                    replacing(
                        Event(
                            "archive",
                            your.center(),
                            cards=(named("ルーナイト"),),
                            origin=("stage",),
                            turn="opponent",
                        ),
                        Attach(event_cards(), your.back(named("姫森ルーナ"))),
                        optional=True,
                    ),
                ),
            ),
        ),
        arts(
            "届けたいのら！",
            "*",
            20,
            may(attach_from_archive(your.holomem(named("姫森ルーナ")), named("ルーナイト"))),
        ),
    ),
    holomem("hBP06-031", "姫森ルーナ", "Himemori Luna", "G", "2nd", 190, "#JP #4期生 #ベイビー", baton=2).has(
        bloom_effect(
            "んなっしょい！",
            if_(
                oshi_is("姫森ルーナ"),
                may_pay(
                    archive(pick(your.attached(named("ルーナイト")), up_to=2)),
                    send_top_cheer(your.holomem(named("姫森ルーナ")), Count(moved())),
                ),
            ),
        ),
        arts(
            "ずっと一緒なのらね",
            "****",
            160,
            if_(has_attached(named("ルーナイト"), count=2), Boost(50)),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP06-032", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 130, "#EN #Justice #語学"
    ).has(
        collab_effect("FOR! JUSTICE!", send_top_cheer(your.holomem(OTHER, tagged("Justice")))),
        arts("春の思い出", "*", 20),
    ),
    holomem("hBP06-033", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 160, "#DEV_IS #ReGLOSS #お酒").has(
        bloom_effect("濡羽色のほころび", if_(played(EVENT, tagged("きのこ")), Draw(2)), limit="turn_by_name"),
        arts("茸 （くさびら）", "G", 40, may(send_from_archive(your.holomem(tagged("ReGLOSS"))))),
    ),
    holomem(
        "hBP06-034", "百鬼あやめ", "Nakiri Ayame", "R", "debut", 130, "#JP #2期生 #シューター", baton=0
    ).has(
        arts(
            "夏の海でドキドキデート",
            "*",
            10,
            may_pay(discard(), arts_this_turn(your.center(named("百鬼あやめ")), 30)),
        ),
    ),
    holomem(
        "hBP06-035", "百鬼あやめ", "Nakiri Ayame", "R", "debut", 120, "#JP #2期生 #シューター", baton=0
    ).has(
        collab_effect(
            "かわ余",
            if_(
                first_turn_going_second,
                attach_from_deck(your.holomem(named("百鬼あやめ")), kind("tool", "mascot", "fan")),
            ),
        ),
        arts("…二度寝する(:3_ヽ)_", "*", 20),
    ),
    holomem("hBP06-036", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 140, "#JP #2期生 #シューター").has(
        collab_effect("まったり夜桜温泉デート", search(named("阿修羅＆羅刹", "鬼神刀「阿修羅」", "ぽよ余"))),
        arts("お風呂上がりの幸せな時間", "*", 30, may_pay(archive_top_cheer(), Draw())),
    ),
    holomem("hBP06-037", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 140, "#JP #2期生 #シューター").has(
        bloom_effect("お参りデート", may(to_cheer_deck(pick(your.archive(CHEER, RED), 2), "bottom"))),
        arts(
            "ずっと元気でいられますように…",
            "RR",
            50,
            may_pay(archive_top_cheer(), Damage(pick(their.front()), 30)),
        ),
    ),
    holomem("hBP06-038", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 140, "#JP #2期生 #シューター").has(
        collab_effect("たまに増える余", may_pay(archive_top_cheer(), recover(named("百鬼あやめ")))),
        arts("では参る！", "R", 30, may_pay(archive_top_cheer(), Damage(pick(their.front()), 20))),
    ),
    holomem(
        "hBP06-039", "百鬼あやめ", "Nakiri Ayame", "R", "2nd", 160, "#JP #2期生 #シューター", baton=0
    ).has(
        gift(
            "余、なんも聞いとらんかった。",
            only_in(
                "center",
                while_(
                    all_of(exists(your.collab()), no(their.collab())),
                    safe_from_opponent(your.holomem(), damage="arts"),
                ),
            ),
        ),
        arts(
            "百鬼乱舞 -朧月-",
            "RR",
            80,
            if_(oshi_is("百鬼あやめ"), may_pay(archive_top_cheer(up_to=3), Boost(per(40, moved())))),
            OnlyIf(any_of(at_most(2, your.life), Not(in_position("collab")))),
            tokkou=("green", 50),
        ),
    ),
    holomem("hBP06-040", "ハコス・ベールズ", "Hakos Baelz", "R", "debut", 110, "#EN #Promise #ケモミミ").has(
        arts("You can do it!", "*", 30, Roll(), if_(odd, Damage(their.front(), 10))),
    ),
    holomem(
        "hBP06-041", "ハコス・ベールズ", "Hakos Baelz", "R", "debut", 110, "#EN #Promise #ケモミミ", baton=0
    ).has(
        collab_effect("GYM RAT", if_(first_turn_going_second, Draw(3), discard(2))),
        arts("Brat Wellness", "*", 30),
    ),
    holomem("hBP06-042", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 160, "#EN #Promise #ケモミミ").has(
        bloom_effect("Strawberry Princess", discard(), Draw()),
        arts("イチゴで彩る誕生日", "R", 40, may_pay(discard(2), Boost(20))),
    ),
    holomem("hBP06-043", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 160, "#EN #Promise #ケモミミ").has(
        collab_effect(
            "Once a Peasant,",
            may_pay(archive(pick(your.hand(HOLOMEM, tagged("Promise")))), Damage(pick(their.front()), 30)),
        ),
        arts("ALWAYS A PEASANT.", "R", 30),
    ),
    holomem("hBP06-044", "ハコス・ベールズ", "Hakos Baelz", "R", "1st", 160, "#EN #Promise #ケモミミ").has(
        arts(
            "ホイールオブフォーチュン",
            "R",
            30,
            if_(sp_skill_used("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲"), Roll(), Boost(per(10, pips))),
        ),
        arts("ありがチュー！", "RR", 70),
    ),
    holomem(
        "hBP06-045", "ハコス・ベールズ", "Hakos Baelz", "R", "2nd", 200, "#EN #Promise #ケモミミ", baton=2
    ).has(
        arts(
            "カオスリローデッド",
            "**",
            70,
            to_deck(pick(your.archive(HOLOMEM), up_to=5), "bottom"),
            Boost(per(10, moved())),
            tokkou=("purple", 50),
        ),
        arts(
            "💥¡¡SSꓵHƆSꓶƎԀԀOꓷ💥",
            "R**",
            100,
            if_(sp_skill_used("🎲ƎNOZ N∩Ⅎ ƎH⊥ O⊥ ƎWOϽ˥ƎM🎲"), Damage(pick(their.front()), 100)),
            tokkou=("purple", 50),
        ),
    ),
    holomem(
        "hBP06-046", "鷹嶺ルイ", "Takane Lui", "R", "2nd", 200, "#JP #秘密結社holoX #トリ #お酒", baton=2
    ).has(
        gift("間違っているぞ！", while_(sp_skill_used("ホークアイ"), ArtsBonus(this, 20))),
        arts(
            "永久不滅の絆",
            "R**",
            120,
            if_(oshi_is("鷹嶺ルイ"), may_pay(discard(2), Damage(pick(their.front()), 50))),
            tokkou=("purple", 50),
        ),
    ),
    holomem(
        "hBP06-047", "一条莉々華", "Ichijou Ririka", "R", "2nd", 190, "#DEV_IS #ReGLOSS #料理 #語学", baton=2
    ).has(
        collab_effect(
            "家にあるもの限界飯",
            if_(all_of(oshi_is("一条莉々華"), at_least(2, your.archive(named("限界飯")))), Draw(2)),
        ),
        arts(
            "ガチでなんもない。タスケテ。",
            "R",
            70,
            if_(
                in_position("collab"),
                if_(no(their.collab()), Damage(their.center(), 50), otherwise=Damage(their.collab(), 50)),
            ),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hBP06-048", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "debut", 100, "#ID #ID1期生 #歌").has(
        arts(
            "ムーンペース",
            "*",
            20,
            if_(has_cheer(Except(BLUE)), Damage(pick(their.back()), 10, no_life=True)),
        ),
    ),
    holomem("hBP06-049", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "debut", 110, "#ID #ID1期生 #歌").has(
        collab_effect(
            "青い琥珀",
            if_(
                first_turn_going_second, send_from_cheer_deck(your.holomem(named("ムーナ・ホシノヴァ")), BLUE)
            ),
        ),
        arts("星々の踊り", "*", 20),
    ),
    holomem("hBP06-050", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "1st", 150, "#ID #ID1期生 #歌").has(
        arts("2 Sides of The Moon", "*", 20, Damage(pick(their.back()), 10)),
        arts("Lunar Duality", "***", 80),
    ),
    holomem("hBP06-051", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "1st", 170, "#ID #ID1期生 #歌").has(
        arts("スプリングパーティー", "*", 30),
        arts("親愛の情", "B*", 50, if_(oshi_is("ムーナ・ホシノヴァ"), may_pay(archive_cheer(), Draw()))),
    ),
    holomem(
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
        gift(
            "新月",
            when(
                Event("damage", their.holomem(), by=(this,), damage="arts"),
                Damage(subject, damage_on(subject)),
                optional=True,
            ),
        ),
        arts("下弦の月", "B*", 20, if_(all_of(oshi_is("ムーナ・ホシノヴァ"), has_cheer(count=4)), Boost(60))),
    ),
    holomem(
        "hBP06-053", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "2nd", 200, "#ID #ID1期生 #歌", baton=2
    ).has(
        collab_effect("星の運命", Choose(pick(their.front())), Damage(chosen, damage_on(chosen))),
        arts(
            "Tidal Eclipse",
            "B*",
            90,
            if_(has_cheer(count=4), Damage(pick(their.front()), 90)),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP06-054", "雪花ラミィ", "Yukihana Lamy", "B", "2nd", 200, "#JP #5期生 #ハーフエルフ #お酒", baton=2
    ).has(
        bloom_effect(
            "有言実行！！",
            if_(
                has_attached(named("雪民")),
                Damage(their.center(), 20),
                if_(has_attached(named("雪民"), count=3), Draw(2), otherwise=Draw()),
            ),
        ),
        arts(
            "暖かい誕生日とその先へ",
            "BB*",
            140,
            Boost(per(10, attached_to(this, named("雪民")))),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP06-055", "沙花叉クロヱ", "Sakamata Chloe", "B", "2nd", 190, "#JP #秘密結社holoX #海", baton=2
    ).has(
        collab_effect(
            "ワンワーーン！！！",
            if_(
                oshi_is("紫咲シオン"),
                Attach(pick(their.archive(CHEER), 3), their.center()),
                may(send_from_archive(your.holomem(named("紫咲シオン")))),
            ),
        ),
        arts(
            "二人で紡いだ魔法",
            "BP",
            100,
            Look(your.top("deck", 4), reveal=True),
            Boost(per(20, seen(HOLOMEM))),
            archive(seen()),
            if_(exists(moved(EVENT)), Draw(2)),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP06-056", "沙花叉クロヱ", "Sakamata Chloe", "B", "2nd", 200, "#JP #秘密結社holoX #海", baton=2
    ).has(
        gift(
            "ギャル叉と登校",
            while_(sp_skill_used("人生リセットボタン"), ArtsCost(this, -1, arts="沙花叉と青春しよ？")),
        ),
        arts(
            "沙花叉と青春しよ？",
            "BB**",
            120,
            Look(your.top("deck", 6), reveal=True),
            Boost(per(20, seen(HOLOMEM))),
            archive(seen()),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hBP06-057", "森カリオペ", "Mori Calliope", "B", "debut", 110, "#EN #Myth #歌").has(
        arts("Mori's Underground Live", "*", 20, Draw(), discard()),
    ),
    holomem("hBP06-058", "森カリオペ", "Mori Calliope", "B", "1st", 160, "#EN #Myth #歌").has(
        collab_effect("Yes, Chef.", Draw(3), discard(2)),
        arts("a chef’s journey’s end.", "*", 30, if_(has_cheer(PURPLE), Draw(), mill(2))),
    ),
    holomem("hBP06-059", "森カリオペ", "Mori Calliope", "B", "1st", 160, "#EN #Myth #歌").has(
        bloom_effect(
            "お泊りパーリナイ!",
            if_(
                at_least(3, your.holomem(tagged("EN"))),
                send_from_cheer_deck(your.holomem(), color("blue", "purple")),
            ),
        ),
        arts("まどろみの中で", "***", 80),
    ),
    holomem("hBP06-060", "森カリオペ", "Mori Calliope", "B", "2nd", 210, "#EN #Myth #歌", baton=2).has(
        arts(
            "Bull's-eye!!!!",
            "*",
            60,
            if_(oshi_is("森カリオペ"), may(mill(2), if_(exists(moved()), send_top_cheer(your.holomem())))),
            tokkou=("red", 50),
        ),
        arts(
            "Memento Mori.",
            "****",
            200,
            arts_this_turn(pick(your.holomem(tagged("Myth"))), 20),
            if_(all_of(oshi_is("森カリオペ"), at_least(8, your.archive(HOLOMEM))), may(Draw())),
            tokkou=("red", 50),
        ),
    ),
    holomem("hBP06-061", "ロボ子さん", "Robocosan", "P", "debut", 120, "#JP #0期生 #シューター").has(
        arts(
            "ボクと過ごす甘いひと時",
            "*",
            20,
            if_(has_attached(named("ろぼさー")), Damage(their.center(), 20)),
        ),
    ),
    holomem("hBP06-062", "ロボ子さん", "Robocosan", "P", "debut", 110, "#JP #0期生 #シューター").has(
        collab_effect(
            "ロボ子と一緒にあそぼ", if_(first_turn_going_second, search(named("ろぼさー"), count=2))
        ),
        arts("ひとりじゃないよ", "*", 30),
    ),
    holomem("hBP06-063", "ロボ子さん", "Robocosan", "P", "1st", 150, "#JP #0期生 #シューター").has(
        bloom_effect(
            "プリンとお子様オムライス",
            if_(exists(your.holomem(holding(named("ろぼさー")))), Damage(their.center(), 20)),
        ),
        arts("んーーーおいしい[๑´ڡ`๑]♡", "*", 30, if_(oshi_is("ロボ子さん"), Draw())),
    ),
    holomem("hBP06-064", "ロボ子さん", "Robocosan", "P", "1st", 160, "#JP #0期生 #シューター").has(
        collab_effect(
            "いたずらしちゃうぞ～！",
            if_(
                oshi_is("ロボ子さん"),
                may_pay(discard(up_to=2), recover(named("ろぼさー"), count=Count(moved()))),
            ),
        ),
        arts("がおー！！......ビックリした？", "P", 40),
    ),
    holomem(
        "hBP06-065", "ロボ子さん", "Robocosan", "P", "1st", 250, "#JP #0期生 #シューター", baton=2, buzz=True
    ).has(
        gift(
            "一言芳恩",
            while_(is_(this, bloomed_from(FIRST)), when(uses_arts(), Damage(pick(their.front()), 50))),
        ),
        arts("かけがえのない日々", "P**", 90, while_(downed_last_turn(), ArtsCost(this, -1))),
    ),
    holomem("hBP06-066", "ロボ子さん", "Robocosan", "P", "2nd", 200, "#JP #0期生 #シューター", baton=2).has(
        gift(
            "どり～む_コネクト.zero",
            only_in(
                "center",
                when(
                    uses_arts(your.collab(tagged("0期生"))), Move(pick(your.deck()), "archive", reveal=True)
                ),
            ),
        ),
        arts(
            "＜封印＞ ダークブライダル",
            "PP*",
            160,
            if_(has_attached(named("ろぼさー"), count=3), Damage(pick(their.front()), 70)),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hBP06-067", "戌神ころね", "Inugami Korone", "P", "debut", 100, "#JP #ゲーマーズ #ケモミミ").has(
        collab_effect(
            "ホロライブの狂犬", may_pay(archive(pick(your.hand(HOLOMEM, tagged("ゲーマーズ")))), Draw())
        ),
        arts("指一本くれや！", "*", 20),
    ),
    holomem("hBP06-068", "戌神ころね", "Inugami Korone", "P", "1st", 140, "#JP #ゲーマーズ #ケモミミ").has(
        bloom_effect("まかしなー", search(named("ゆび")), limit="turn_by_name"),
        arts(
            "おめでとうをありがとう！",
            "**",
            50,
            if_(exists(your.holomem(holding(SUPPORT))), Draw(), discard()),
        ),
    ),
    holomem("hBP06-069", "戌神ころね", "Inugami Korone", "P", "1st", 160, "#JP #ゲーマーズ #ケモミミ").has(
        collab_effect(
            "こぉねのことだけ見ててね？♡", if_(exists(your.holomem(holding(named("ゆび")))), Draw())
        ),
        arts(
            "しばきあげパンチング",
            "*",
            30,
            if_(happened(Event("wake", this, ability="無限の体力")), Boost(50)),
        ),
    ),
    holomem(
        "hBP06-070", "戌神ころね", "Inugami Korone", "P", "2nd", 210, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        gift(
            "ワンダーヴァイキング",
            only_in(
                "center",
                in_main_step(
                    Lasting(ArtsCost(this, -2)),
                    cost=to_deck(pick(your.attached(named("ゆび"))), "bottom"),
                    limit="turn",
                ),
            ),
        ),
        arts(
            "終焉のウォウウォウアックス",
            "****",
            170,
            if_(skill_used("無限の体力"), Boost(40)),
            tokkou=("green", 50),
        ),
    ),
    holomem(
        "hBP06-071",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "2nd",
        200,
        "#JP #秘密結社holoX #シューター",
        baton=2,
    ).has(
        arts(
            "らぷらすといっしょ！", "PP", 80, Roll(3), Boost(per(20, DiceShowing(ODD))), tokkou=("yellow", 50)
        ),
        arts(
            "みんなかつもくせよ！",
            "PPPPP",
            150,
            Roll(5),
            Draw(DiceShowing(ODD)),
            Damage(their.front(), per(30, DiceShowing(ODD))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hBP06-072", "夏色まつり", "Natsuiro Matsuri", "Y", "debut", 100, "#JP #1期生 #シューター").has(
        gift("勝てると思った？", damage_taken(-30, by=their.holomem(FIRST), damage="arts")),
        arts("ざんね～ん", "*", 20),
    ),
    holomem("hBP06-073", "夏色まつり", "Natsuiro Matsuri", "Y", "debut", 110, "#JP #1期生 #シューター").has(
        collab_effect(
            "いっしょに居てくれる…？",
            if_(all_of(first_turn_going_second, oshi_is("夏色まつり")), search(SUPPORT, LIMITED)),
        ),
        arts("ありがとっ", "*", 10),
    ),
    holomem("hBP06-074", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 140, "#JP #1期生 #シューター").has(
        collab_effect("天使界隈", arts_this_turn(your.center(), per(10, supports_played(), at_most=3))),
        arts("CURE PALE", "Y", 30),
    ),
    holomem(
        "hBP06-075", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 160, "#JP #1期生 #シューター", baton=2
    ).has(
        arts("今夜はdance the night!", "Y*", 50),
        arts(
            "ダンスレッスン頑張るぞ！",
            "YY*",
            80,
            Roll(per(1, your.attached(kind("mascot", "fan")), at_most=4)),
            Boost(per(10, DiceShowing((4, 5, 6)))),
        ),
    ),
    holomem(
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
        bloom_effect("レッツパフォーミング", search(named("えびふらいおん", "まつりす"))),
        arts(
            "まつりちゃんにメロメロになれよ❤︎",
            "Y*",
            50,
            if_(all_of(is_(target, SECOND), played(EVENT, LIMITED)), Boost(70)),
        ),
    ),
    holomem(
        "hBP06-077", "夏色まつり", "Natsuiro Matsuri", "Y", "2nd", 200, "#JP #1期生 #シューター", baton=2
    ).has(
        bloom_effect(
            "Re:START",
            if_(at_most(their.life, your.life), may(send_top_cheer(your.holomem(named("夏色まつり"))))),
        ),
        arts(
            "Never give up!! 夏色魂",
            "YY*",
            140,
            Boost(per(30, supports_played(LIMITED))),
            tokkou=("blue", 50),
        ),
    ),
    holomem("hBP06-078", "大空スバル", "Oozora Subaru", "Y", "debut", 100, "#JP #2期生 #トリ").has(
        collab_effect("地球&テラ", may_pay(archive_cheer(), search(same_name(your.oshi()), DEBUT))),
        arts("取り敢えずPOWERで頑張るっす！！！！", "*", 20),
    ),
    holomem("hBP06-079", "大空スバル", "Oozora Subaru", "Y", "1st", 140, "#JP #2期生 #トリ").has(
        collab_effect("Subaru Duck Dance", may(send_from_archive(this))),
        arts("さ゛さ゛な゛み゛の゛音゛", "*", 30),
    ),
    holomem("hBP06-080", "大空スバル", "Oozora Subaru", "Y", "1st", 130, "#JP #2期生 #トリ").has(
        bloom_effect("手を繋ごう", search(named("スバルドダック", "スバ友"))),
        arts("どこへだって行ける", "YY", 60, Boost(per(20, attached_to(this, named("スバ友"))))),
    ),
    holomem("hBP06-081", "大空スバル", "Oozora Subaru", "Y", "2nd", 200, "#JP #2期生 #トリ", baton=2).has(
        bloom_effect(
            "出動！ ドタバタ大空警察!!",
            if_(oshi_is("大空スバル"), may_pay(archive(pick(your.cheer())), search(named("大空スバル")))),
        ),
        arts(
            "GUILTY or INNOCENT",
            "Y*",
            100,
            if_(at_most(3, your.life), may(send_top_cheer(your.holomem(YELLOW), Count(cheer_on(this))))),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP06-082", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "2nd", 200, "#ID #ID2期生 #語学", baton=2
    ).has(
        gift(
            "眠らない街",
            only_in(
                "collab",
                while_(
                    oshi_is("アーニャ・メルフィッサ"),
                    damage_taken(-30, your.front(holding(named("古代武器"))), damage="arts"),
                ),
            ),
        ),
        arts(
            "奇妙な来客",
            "Y",
            70,
            if_(skill_used("神秘の儀式"), may(recover(named("アーニャ・メルフィッサ"), up_to=3))),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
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
        collab_effect(
            "おしまいのあじまり",
            may_pay(
                to_deck(pick(your.hand(named("大空スバル"))), "bottom", reveal=True),
                recover(named("角巻わため", "大空スバル")),
            ),
        ),
        arts(
            "I am スバル＆わため！ Yeah！！",
            "YYY",
            80,
            only_in(
                "collab",
                while_(
                    oshi_is("角巻わため", "大空スバル"),
                    while_(Not(center_is(SECOND, named("角巻わため"))), ArtsCost(this, -1, "yellow")),
                    while_(center_is(SECOND, named("角巻わため")), ArtsCost(this, -3, "yellow")),
                ),
            ),
        ),
    ),
    holomem(
        "hBP06-084", "AIこより", "AI Koyori", "", "spot", 150, "#JP #秘密結社holoX #ケモミミ", baton=0
    ).has(
        gift(
            "「こんこよ」、古くなっちゃったかな？",
            when(Event("baton_pass", this), arts_this_turn(pick(your.holomem(named("博衣こより"))), 20)),
        ),
        arts("「ハッピーリーフ！」", "*", 30),
    ),
    support("hBP06-085", "フェイバリットパソコン", "Favorite PC", "item", limited=True).has(
        to_hand(
            all_cards(
                JoinedCards((pick(your.deck(DEBUT)), pick(your.deck(BUZZ))), alike="name"),
                pick(your.deck(SUPPORT, tagged("Buzzグッズ"))),
            ),
            reveal=True,
        ),
    ),
    support(
        "hBP06-086", "愛情いっぱい召し上がれ♪", "Enjoy it with lots of love ♪", "event", limited=True
    ).has(
        Draw(),
        Heal(pick(your.holomem()), 100),
    ),
    support("hBP06-087", "しめじダンス", "Shimeji Dance", "event", tags="#きのこ").has(
        OnlyIf(oshi_is("儒烏風亭らでん")),
        archive_top_cheer(),
        recover(named("儒烏風亭らでん")),
    ),
    support("hBP06-088", "ドッキリうさぎ", "Prank Rabbit", "event", limited=True).has(
        OnlyIf(all_of(downed_last_turn(), fewer(your.life, their.life))),
        Choose(pick(their.front())),
        Rest(chosen),
        Reposition(chosen, "back"),
        Lasting(Status(chosen, "stays_resting"), "in_opponents_turn"),
    ),
    support("hBP06-089", "ドローイングストリーム", "Drawing Stream", "event", limited=True).has(
        send_from_cheer_deck(your.holomem(tagged("絵"))),
        recover(HOLOMEM, tagged("絵")),
    ),
    support("hBP06-090", "ブルームステージ", "Bloom Stage", "event", limited=True).has(
        Draw(2),
        if_(
            at_most(4, your.life),
            may(Bloom(your.holomem(BLOOMED, bloomed_from(DEBUT), FIRST), your.hand(HOLOMEM), "once")),
        ),
    ),
    support("hBP06-091", "ホロライブ1期生", "hololive Generation 1", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("1期生")),
    ),
    support("hBP06-092", "マヨネーズちゅっちゅっ", "Mayonnaise sip sip", "event").has(
        arts_this_turn(pick(your.holomem(named("博衣こより"))), 30),
    ),
    support("hBP06-093", "山田ルイ54世", "Yamada Lui the 54th", "event", limited=True).has(
        only_if_all(tagged("秘密結社holoX")),
        search(HOLOMEM, tagged("秘密結社holoX"), count=2),
        if_(fewer(your.cheer(), their.cheer()), may(send_top_cheer(your.holomem()))),
    ),
    support("hBP06-094", "ワークアウト", "Workout", "event", limited=True).has(
        OnlyIf(any_of(exists(your.collab()), no(their.collab()))),
        arts_this_turn_or_more(your.holomem(), 20, 50, BUZZ_OR_SECOND),
    ),
    support("hBP06-095", "IDENTIFY -AREA 15-", "IDENTIFY -AREA 15-", "event", limited=True).has(
        only_if_all(tagged("ID1期生")),
        search(HOLOMEM, tagged("ID1期生"), count=2),
        if_(
            no(your.cheer_deck()),
            Lasting(when(downs(your.holomem(tagged("ID1期生")), their.center()), LoseLife())),
        ),
    ),
    support("hBP06-096", "2人あわせてラムダック！", "The two of us are LAMBDUCK!", "event", limited=True).has(
        Choose(all_holomem(pick(your.holomem(named("角巻わため"))), pick(your.holomem(named("大空スバル"))))),
        send_each_from_archive(chosen),
        arts_this_turn(chosen, 20),
    ),
    support("hBP06-097", "カワイイスタジャン", "Cute Varsity Jacket", "tool", tags="#Buzzグッズ").has(
        granted(BUZZ, HpBonus(this, 30), hp_fixed_in_their_main_step()),
    ),
    support("hBP06-098", "鬼神刀「阿修羅」", 'Demonic Sword "Asura"', "tool").has(
        ArtsBonus(this, 10),
        granted(named("百鬼あやめ"), when(collabs(), if_(exactly(1, your.life), fill_their_collab))),
    ),
    support("hBP06-099", "ゆび", "Fingers", "tool").has(
        ArtsBonus(this, 10),
        while_(
            is_(this, named("戌神ころね")), when(is_attached_from("hand"), may(recover(named("戌神ころね"))))
        ),
    ),
    support("hBP06-100", "Chattino", "Chattino", "mascot").has(
        HpBonus(this, 10),
        granted(
            (FIRST_OR_HIGHER, named("ラオーラ・パンテーラ")),
            while_(oshi_is("ラオーラ・パンテーラ"), HpBonus(this, 20)),
        ),
    ),
    support("hBP06-101", "ムーナびと", "Moonabito", "mascot").has(
        HpBonus(this, 20),
        granted(
            named("ムーナ・ホシノヴァ"),
            when(
                Event("damage", their.holomem(), by=(this,), damage="special"),
                may(send_from_archive(your.back(), BLUE)),
                limit="turn",
            ),
        ),
    ),
    support("hBP06-102", "えびふらいおん", "Ebifrion", "mascot").has(
        HpBonus(this, 20),
        granted(
            named("夏色まつり"),
            when(
                is_downed(turn="opponent"), may(pass_cheer(your.holomem(OTHER, named("夏色まつり")), YELLOW))
            ),
        ),
    ),
    support("hBP06-103", "まつりす", "Matsurisu", "fan").has(
        replacing(
            Event("roll", side="you", by=(your.oshi(), your.holomem(tagged("1期生")))),
            SetDice(4, "one"),
            cost=archive(this_card),
        ),
        only_on("夏色まつり"),
    ),
    support("hBP06-104", "スバ友", "Subatomo", "fan").has(
        when(is_downed(turn="opponent"), may(send_top_cheer(your.holomem(named("大空スバル"))))),
        only_on("大空スバル"),
    ),
)
