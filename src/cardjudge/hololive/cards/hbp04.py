"""Booster pack hBP04."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, collabs, damage_taken
from cardjudge.hololive.phrases.abilities import downs, gift, granted, hand_of_six_or_fewer
from cardjudge.hololive.phrases.abilities import hp_fixed_in_their_main_step, in_main_step, is_attached_from
from cardjudge.hololive.phrases.abilities import is_downed, look_at_four, once_a_turn, only_in, only_on
from cardjudge.hololive.phrases.abilities import replacing, safe_from_opponent, skill, sp_skill
from cardjudge.hololive.phrases.abilities import special_damage_bonus, usable_if, when, while_
from cardjudge.hololive.phrases.conditions import ODD, at_least, at_most, center_is, colors_of, even, exists
from cardjudge.hololive.phrases.conditions import has_attached, in_position, is_, names_of, no, odd, oshi_is
from cardjudge.hololive.phrases.conditions import per, pips, played
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import CHEER, DEBUT, EVENT, FAN, FIRST, FIRST_OR_HIGHER, FRONT, HOLOMEM
from cardjudge.hololive.phrases.nouns import MASCOT, NOT_BUZZ, OTHER, RED, RESTING, SECOND, SPOT, SUPPORT
from cardjudge.hololive.phrases.nouns import TOOL, WHITE, YELLOW, all_holomem, attached_to, cheer_on, chosen
from cardjudge.hololive.phrases.nouns import either, everyones, holding, kind, moved, named, one_each, pick
from cardjudge.hololive.phrases.nouns import same_color, seen, subject, tagged, target, their, this, this_card
from cardjudge.hololive.phrases.nouns import under, whole_stack, your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, arts_this_turn, attach_from_archive
from cardjudge.hololive.phrases.verbs import attach_from_deck, dig, discard, fill_their_collab
from cardjudge.hololive.phrases.verbs import gain_holo_power, if_, may, may_pay, may_roll, move_cheer
from cardjudge.hololive.phrases.verbs import pass_cheer, recover, search, search_one_each, search_to_stage
from cardjudge.hololive.phrases.verbs import send_each_from_archive, send_from_archive, send_from_cheer_deck
from cardjudge.hololive.phrases.verbs import send_top_cheer, take_from_holo_power, to_deck, to_hand
from cardjudge.hololive.vocabulary.abilities import OnlyIf
from cardjudge.hololive.vocabulary.effects import Attach, Boost, ChangeDamage, Choose, Damage, Draw, ForEach
from cardjudge.hololive.vocabulary.effects import Heal, Lasting, Look, Move, Reposition, Rest, Roll, SetDice
from cardjudge.hololive.vocabulary.effects import Shuffle
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Among, Except, Is, OtherColor
from cardjudge.hololive.vocabulary.groups import PickHolomem
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, ArtsCost, HpBonus, Status
from cardjudge.hololive.vocabulary.numbers import Count, DiceShowing, Happened

CARDS: Final = (
    oshi("hBP04-001", "博衣こより", "Hakui Koyori", "W", 5).has(
        skill(
            "こより実験中",
            2,
            arts_this_turn(pick(your.holomem(holding(SUPPORT, tagged("こよラボ")), named("博衣こより"))), 30),
        ),
        sp_skill(
            "助手くん、んーまっ！",
            2,
            replacing(
                Event(
                    "damage",
                    your.holomem(holding(named("こよりの助手くん")), named("博衣こより")),
                    by_side="opponent",
                    turn="opponent",
                ),
                ChangeDamage(-100),
            ),
        ),
    ),
    oshi("hBP04-002", "儒烏風亭らでん", "Juufuutei Raden", "G", 6).has(
        skill("ReGLOSSの風流人", 2, send_from_archive(your.holomem(tagged("ReGLOSS")))),
        sp_skill(
            "余った時間でぐるぐる",
            2,
            recover(EVENT, tagged("きのこ"), up_to=4),
            Draw(per(1, moved(), every=2)),
        ),
    ),
    oshi("hBP04-003", "一条莉々華", "Ichijou Ririka", "R", 5).has(
        skill("Reach the top！", 3, if_(center_is(tagged("ReGLOSS")), Damage(their.collab(), 50))),
        sp_skill(
            "かわいい！ ポジティブ！ ジーニアス！",
            1,
            when(
                is_downed(your.holomem(named("一条莉々華")), turn="opponent"),
                search_one_each(named("一条莉々華"), named("限界飯")),
            ),
        ),
    ),
    oshi("hBP04-004", "雪花ラミィ", "Yukihana Lamy", "B", 5).has(
        skill(
            "愛してる",
            1,
            when(is_downed(your.holomem(), turn="opponent"), to_hand(pick(attached_to(subject, FAN)))),
        ),
        sp_skill(
            "ぶーん、バリバリバリバリ",
            3,
            Choose(pick(your.holomem(named("雪花ラミィ")))),
            Lasting(special_damage_bonus(100, their.holomem(), by=(chosen,))),
            Lasting(when(downs(chosen), Draw(2))),
        ),
    ),
    oshi("hBP04-005", "ラプラス・ダークネス", "La+ Darknesss", "P", 5).has(
        skill(
            "総帥のお仕事",
            2,
            Lasting(replacing(Event("roll", side="you", by=(your.holomem(),), least=3, most=3), SetDice(5))),
        ),
        sp_skill(
            "我ら秘密結社holoX！",
            3,
            Lasting(Status(pick(your.holomem(tagged("秘密結社holoX"))), "free_arts")),
        ),
    ),
    oshi("hBP04-006", "大空スバル", "Oozora Subaru", "Y", 5).has(
        skill(
            "メンタル！ フィジカル！ パッション！",
            2,
            replacing(
                Event("damage", your.holomem(named("大空スバル")), by_side="opponent", turn="opponent"),
                ChangeDamage(-30, everyone=your.holomem(named("大空スバル"))),
            ),
        ),
        sp_skill(
            "リアクション芸",
            2,
            usable_if(at_most(3, your.life), arts_this_turn(your.center(named("大空スバル")), 100)),
        ),
    ),
    oshi("hBP04-007", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", 5).has(
        skill("神秘の儀式", 2, attach_from_deck(your.holomem(), named("古代武器"))),
        sp_skill(
            "人生のこと考えていた方が勝てる",
            2,
            send_each_from_archive(your.holomem(holding(named("古代武器")))),
        ),
    ),
    holomem(
        "hBP04-008",
        "博衣こより",
        "Hakui Koyori",
        "W",
        "debut",
        100,
        "#JP #秘密結社holoX #ケモミミ",
        unlimited=True,
    ).has(
        arts("こんこよ～", "*", 30),
    ),
    holomem("hBP04-009", "博衣こより", "Hakui Koyori", "W", "debut", 100, "#JP #秘密結社holoX #ケモミミ").has(
        arts(
            "終わりなき輪廻に迷いし子らよ",
            "*",
            20,
            dig(3, pick(seen(either((tagged("秘密結社holoX"), DEBUT), (SUPPORT, tagged("こよラボ")))))),
        ),
    ),
    holomem("hBP04-010", "博衣こより", "Hakui Koyori", "W", "1st", 160, "#JP #秘密結社holoX #ケモミミ").has(
        arts("助手く～ん、なんかお疲れっぽい？", "*", 40),
        arts("こよに添い寝される？", "W*", 60),
    ),
    holomem("hBP04-011", "博衣こより", "Hakui Koyori", "W", "1st", 140, "#JP #秘密結社holoX #ケモミミ").has(
        arts(
            "助手くんっ見ててね！",
            "*",
            30,
            may(attach_from_archive(your.holomem(OTHER, named("博衣こより")), named("こよりの助手くん"))),
        ),
    ),
    holomem("hBP04-012", "博衣こより", "Hakui Koyori", "W", "1st", 140, "#JP #秘密結社holoX #ケモミミ").has(
        bloom_effect("はい！ はい！ はい！ はい！", search(SUPPORT, tagged("こよラボ"))),
        arts(
            "助手くんとこよはずっと一緒だよ！", "W", 30, if_(has_attached(named("こよりの助手くん")), Draw())
        ),
    ),
    holomem(
        "hBP04-013", "博衣こより", "Hakui Koyori", "W", "2nd", 200, "#JP #秘密結社holoX #ケモミミ", baton=2
    ).has(
        gift(
            "絶対諦めない！", when(downs(), gain_holo_power(), take_from_holo_power(), Shuffle("holo_power"))
        ),
        arts(
            "かくせいのこより",
            "W**",
            160,
            if_(has_attached(SUPPORT, tagged("こよラボ")), search(SUPPORT, tagged("こよラボ"))),
            tokkou=("green", 50),
        ),
    ),
    holomem(
        "hBP04-014",
        "白上フブキ",
        "Shirakami Fubuki",
        "W",
        "2nd",
        200,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        baton=2,
    ).has(
        bloom_effect("戻っておいで", may(recover(tagged("白上'sキャラクター"), up_to=2))),
        arts(
            "私の大切な人",
            "W**",
            100,
            if_(exists(your.holomem(Except(named("白上フブキ")), tagged("ゲーマーズ"))), Boost(50)),
            tokkou=("green", 50),
        ),
    ),
    holomem("hBP04-015", "IRyS", "IRyS", "W", "1st", 230, "#EN #Promise #歌", baton=2, buzz=True).has(
        arts("The Race Queen", "W*", 30, Boost(per(10, your.holomem(tagged("Promise")), at_most=4))),
    ),
    holomem(
        "hBP04-016",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "debut",
        100,
        "#EN #Justice #ケモミミ #絵",
        unlimited=True,
    ).has(
        arts(
            "チアオーラ",
            "*",
            10,
            if_(at_most(5, your.holomem()), may(search_to_stage(tagged("Justice"), SPOT))),
        ),
    ),
    holomem(
        "hBP04-017", "ラオーラ・パンテーラ", "Raora Panthera", "W", "1st", 150, "#EN #Justice #ケモミミ #絵"
    ).has(
        arts("正義のピンクパンサー", "*", 40),
    ),
    holomem(
        "hBP04-018", "ラオーラ・パンテーラ", "Raora Panthera", "W", "1st", 140, "#EN #Justice #ケモミミ #絵"
    ).has(
        bloom_effect("神眼の描き手", arts_this_turn(pick(your.holomem(tagged("絵"))), 20)),
        arts("情報収集はお手の物", "**", 50),
    ),
    holomem(
        "hBP04-019",
        "ラオーラ・パンテーラ",
        "Raora Panthera",
        "W",
        "2nd",
        190,
        "#EN #Justice #ケモミミ #絵",
        baton=2,
    ).has(
        collab_effect("只今、情報収集中", dig(3, pick(seen(HOLOMEM, tagged("絵"))))),
        arts(
            "Art Streamer",
            "***",
            70,
            if_(in_position("collab"), if_(center_is(tagged("絵")), Boost(80))),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP04-020",
        "儒烏風亭らでん",
        "Juufuutei Raden",
        "G",
        "debut",
        110,
        "#DEV_IS #ReGLOSS #お酒",
        unlimited=True,
    ).has(
        arts("儒烏風亭一門は前座見習い！", "*", 20),
        arts("儒烏風亭らでんでございます！", "G*", 40),
    ),
    holomem("hBP04-021", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 90, "#DEV_IS #ReGLOSS #お酒").has(
        collab_effect(
            "あなたに学びと面白いをお届け",
            if_(played(EVENT, tagged("きのこ")), Heal(pick(your.holomem(tagged("ReGLOSS"))), 20)),
        ),
        arts("らでんスタンバイ", "*", 30),
    ),
    holomem("hBP04-022", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 160, "#DEV_IS #ReGLOSS #お酒").has(
        arts("博識ツッコミ", "G", 30),
        arts("まぁそんなとこですな", "G*", 50),
    ),
    holomem("hBP04-023", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 130, "#DEV_IS #ReGLOSS #お酒").has(
        gift(
            "ReGLOSSの賑やかし",
            when(is_downed(turn="opponent"), may(pass_cheer(your.holomem(OTHER, tagged("ReGLOSS"))))),
        ),
        arts("ネタ枠担当", "*", 40),
    ),
    holomem("hBP04-024", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 170, "#DEV_IS #ReGLOSS #お酒").has(
        gift("冷静沈着", only_in("center", hp_fixed_in_their_main_step())),
        arts("喝采反芻", "G", 30, may(send_from_archive(this))),
    ),
    holomem(
        "hBP04-025", "儒烏風亭らでん", "Juufuutei Raden", "G", "2nd", 200, "#DEV_IS #ReGLOSS #お酒", baton=2
    ).has(
        collab_effect("伝統と革新", search(EVENT, tagged("きのこ"))),
        arts(
            "御後がよろしいようで",
            "GG**",
            140,
            if_(
                oshi_is("儒烏風亭らでん"),
                may_pay(Attach(cheer_on(this), pick(your.back(), 2), "each"), Boost(30)),
            ),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP04-026", "大神ミオ", "Ookami Mio", "G", "2nd", 190, "#JP #ゲーマーズ #ケモミミ #料理", baton=2
    ).has(
        bloom_effect(
            "フブキは特別な存在",
            if_(oshi_is("白上フブキ"), send_from_cheer_deck(your.holomem(named("白上フブキ")), WHITE)),
        ),
        arts(
            "うちってフブキのものだったの？",
            "G**",
            100,
            if_(exists(your.holomem(Except(named("大神ミオ")), tagged("ゲーマーズ"))), Boost(50)),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP04-027", "パヴォリア・レイネ", "Pavolia Reine", "G", "1st", 130, "#ID #ID2期生 #トリ #絵"
    ).has(
        bloom_effect(
            "HOLORO", send_top_cheer(your.holomem(named("クレイジー・オリー", "アーニャ・メルフィッサ")))
        ),
        arts("Terima Kasih", "G", 30),
    ),
    holomem(
        "hBP04-028",
        "セシリア・イマーグリーン",
        "Cecilia Immergreen",
        "G",
        "debut",
        100,
        "#EN #Justice #語学",
        unlimited=True,
    ).has(
        arts("正義の調べ", "*", 30),
    ),
    holomem(
        "hBP04-029", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 160, "#EN #Justice #語学"
    ).has(
        arts("『古代自動人形』", "**", 60),
    ),
    holomem(
        "hBP04-030", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", "1st", 130, "#EN #Justice #語学"
    ).has(
        bloom_effect(
            "こんな旋律思いついたの", may(Attach(pick(your.cheer(), up_to=2), your.holomem(), "spread"))
        ),
        arts("聞いてくれる？", "G*", 50),
    ),
    holomem(
        "hBP04-031",
        "セシリア・イマーグリーン",
        "Cecilia Immergreen",
        "G",
        "2nd",
        200,
        "#EN #Justice #語学",
        baton=2,
    ).has(
        gift("海を越えたお茶会", while_(exists(their.holomem(tagged("JP", "ID"))), ArtsBonus(this, 30))),
        arts(
            "マルチリンガル",
            "G*",
            80,
            Choose(pick(your.back(tagged("語学")))),
            send_from_cheer_deck(chosen, same_color(chosen)),
            tokkou=("yellow", 50),
        ),
    ),
    holomem(
        "hBP04-032",
        "一条莉々華",
        "Ichijou Ririka",
        "R",
        "debut",
        100,
        "#DEV_IS #ReGLOSS #料理 #語学",
        unlimited=True,
    ).has(
        arts("こんりり", "*", 30),
    ),
    holomem(
        "hBP04-033", "一条莉々華", "Ichijou Ririka", "R", "debut", 120, "#DEV_IS #ReGLOSS #料理 #語学"
    ).has(
        arts("莉々華スタンバイ", "R", 20),
        arts("リミットオーバー", "R*", 30, if_(played(named("限界飯")), Damage(their.collab(), 20))),
    ),
    holomem("hBP04-034", "一条莉々華", "Ichijou Ririka", "R", "1st", 170, "#DEV_IS #ReGLOSS #料理 #語学").has(
        arts("Let's Dance", "R", 40),
        arts("Subscribe or Die!", "R*", 60),
    ),
    holomem("hBP04-035", "一条莉々華", "Ichijou Ririka", "R", "1st", 130, "#DEV_IS #ReGLOSS #料理 #語学").has(
        bloom_effect("限界飯料理人", may(recover(named("限界飯")))),
        arts("社長パンチ", "RR", 50, Damage(their.collab(), 20)),
    ),
    holomem("hBP04-036", "一条莉々華", "Ichijou Ririka", "R", "1st", 140, "#DEV_IS #ReGLOSS #料理 #語学").has(
        bloom_effect("おいしいもの独り占め", Damage(their.collab(), 20)),
        arts("いひひっ", "*", 30, if_(is_(target, Among(their.collab())), Draw())),
    ),
    holomem(
        "hBP04-037", "一条莉々華", "Ichijou Ririka", "R", "2nd", 200, "#DEV_IS #ReGLOSS #料理 #語学", baton=2
    ).has(
        bloom_effect("KPG", may_roll(if_(at_least(4, pips), fill_their_collab))),
        arts(
            "お？　喧嘩する？",
            "R**",
            80,
            Damage(their.center(), 50),
            if_(played(named("限界飯")), Damage(pick(their.front()), 30)),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hBP04-038", "宝鐘マリン", "Houshou Marine", "R", "2nd", 200, "#JP #3期生 #絵 #海", baton=2).has(
        bloom_effect("どこ見ちゃってるのかな～！！♥♡", Damage(their.front(), 10)),
        arts("えっち♥♥", "R*", 50, Boost(per(20, under(this))), tokkou=("green", 50)),
    ),
    holomem(
        "hBP04-039",
        "カエラ・コヴァルスキア",
        "Kaela Kovalskia",
        "R",
        "debut",
        120,
        "#ID #ID3期生",
        unlimited=True,
    ).has(
        arts("おはエラ", "*", 20),
    ),
    holomem("hBP04-040", "カエラ・コヴァルスキア", "Kaela Kovalskia", "R", "1st", 170, "#ID #ID3期生").has(
        arts("When Life is Hard", "*", 30),
        arts("DAHLAH", "R*", 50),
    ),
    holomem("hBP04-041", "カエラ・コヴァルスキア", "Kaela Kovalskia", "R", "1st", 130, "#ID #ID3期生").has(
        bloom_effect("JDON my soul", may(recover(TOOL))),
        arts("サイレント笑い", "*", 20),
    ),
    holomem(
        "hBP04-042",
        "カエラ・コヴァルスキア",
        "Kaela Kovalskia",
        "R",
        "1st",
        240,
        "#ID #ID3期生",
        baton=2,
        buzz=True,
    ).has(
        arts("holoh3ro", "R", 30, if_(exists(your.holomem(OTHER, tagged("ID3期生"))), Draw())),
        arts(
            "お墨付きの一品",
            "R**",
            90,
            if_(exists(your.holomem(holding(TOOL, tagged("カエラ'sアームズ")))), Damage(their.collab(), 30)),
        ),
    ),
    holomem(
        "hBP04-043",
        "雪花ラミィ",
        "Yukihana Lamy",
        "B",
        "debut",
        90,
        "#JP #5期生 #ハーフエルフ #お酒",
        unlimited=True,
    ).has(
        arts("こんらみ～", "*", 20, Damage(pick(their.holomem()), 10, no_life=True)),
    ),
    holomem(
        "hBP04-044", "雪花ラミィ", "Yukihana Lamy", "B", "debut", 80, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        collab_effect(
            "Snow flower",
            if_(
                no(your.holomem(holding(named("雪民")), named("雪花ラミィ"))),
                attach_from_deck(your.holomem(named("雪花ラミィ")), named("雪民")),
            ),
        ),
        arts("うぅ…", "*", 30),
    ),
    holomem(
        "hBP04-045", "雪花ラミィ", "Yukihana Lamy", "B", "1st", 150, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        arts("おつらみ", "B", 30),
        arts("ボスが攻略できな～い", "B*", 50),
    ),
    holomem(
        "hBP04-046", "雪花ラミィ", "Yukihana Lamy", "B", "1st", 130, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        arts(
            "いっぱい頑張るよ！",
            "*",
            30,
            if_(exists(your.holomem(holding(FAN))), Damage(pick(their.holomem()), 10)),
        ),
    ),
    holomem(
        "hBP04-047", "雪花ラミィ", "Yukihana Lamy", "B", "1st", 120, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        collab_effect(
            "fleur",
            if_(
                exists(your.holomem(holding(named("雪民")), named("雪花ラミィ"))),
                Damage(pick(their.holomem()), 20, no_life=True),
            ),
        ),
        arts("雪が煌く花束", "B*", 50),
    ),
    holomem(
        "hBP04-048", "雪花ラミィ", "Yukihana Lamy", "B", "2nd", 190, "#JP #5期生 #ハーフエルフ #お酒", baton=2
    ).has(
        bloom_effect(
            "ユニーリアの令嬢", send_top_cheer(your.holomem(holding(named("雪民")), named("雪花ラミィ")))
        ),
        arts(
            "今日も祝福がありますように",
            "B**",
            130,
            may_pay(archive_cheer(), Damage(pick(their.center_or_back()), 30)),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP04-049", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", "2nd", 190, "#ID #ID1期生 #歌", baton=2
    ).has(
        arts("月と星のステージ", "*", 50, tokkou=("white", 50)),
        arts(
            "Shining Moon",
            "B**",
            80,
            Damage(pick(their.back()), 20),
            if_(exists(your.holomem(OtherColor(this))), Boost(50)),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP04-050", "シオリ・ノヴェラ", "Shiori Novella", "B", "debut", 110, "#EN #Advent", unlimited=True
    ).has(
        arts("しおり～ん！", "*", 30),
    ),
    holomem("hBP04-051", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 150, "#EN #Advent").has(
        arts("それって素敵な物語だと思わない？", "B", 30),
        arts("尽きない知識欲", "**", 50),
    ),
    holomem("hBP04-052", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 120, "#EN #Advent").has(
        bloom_effect("脱獄計画", Damage(pick(their.back()), 20, no_life=True)),
        arts("魅力的な物語", "*", 20),
    ),
    holomem(
        "hBP04-053", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 230, "#EN #Advent", baton=2, buzz=True
    ).has(
        bloom_effect("禁断の知識", send_top_cheer(your.holomem(tagged("EN")))),
        arts(
            "思い出の栞",
            "B**",
            70,
            may_pay(
                Look(your.top("holo_power"), reveal=True),
                if_(is_(seen(), HOLOMEM, tagged("EN")), Damage(pick(their.holomem()), 20)),
                Move(seen(), "holo_power", "bottom"),
            ),
        ),
    ),
    holomem(
        "hBP04-054",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "debut",
        100,
        "#JP #秘密結社holoX #シューター",
        baton=0,
        unlimited=True,
    ).has(
        arts("貴様ら、刮目せよ！！", "*", 30),
    ),
    holomem(
        "hBP04-055",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "debut",
        100,
        "#JP #秘密結社holoX #シューター",
        baton=0,
    ).has(
        collab_effect("そこに跪け！", may_roll(if_(at_least(3, pips), Rest(pick(their.back()))))),
        arts("我ら、エデンの星を統べる者！", "P", 30, Boost(per(10, their.holomem(RESTING)))),
    ),
    holomem(
        "hBP04-056",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        160,
        "#JP #秘密結社holoX #シューター",
    ).has(
        arts("いちごだいすき！", "P", 40),
        arts("ぷらすめいと諸君いつもありがとう", "PP", 70),
    ),
    holomem(
        "hBP04-057",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        130,
        "#JP #秘密結社holoX #シューター",
        baton=0,
    ).has(
        bloom_effect(
            "holoX集合",
            may_roll(
                if_(odd, recover(HOLOMEM, tagged("秘密結社holoX"))),
                if_(even, to_deck(pick(your.archive(HOLOMEM, tagged("秘密結社holoX"))), "top")),
            ),
        ),
        arts("最高のステージ魅せてやるからな！！", "*", 40),
    ),
    holomem(
        "hBP04-058",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "1st",
        140,
        "#JP #秘密結社holoX #シューター",
        baton=0,
    ).has(
        collab_effect(
            "貴様の運命試してみるか？", may_roll(Damage(their.center(), per(10, DiceShowing(ODD))), count=3)
        ),
        arts("吾輩に勝つつもりか？", "P", 30),
    ),
    holomem(
        "hBP04-059",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "2nd",
        200,
        "#JP #秘密結社holoX #シューター",
        baton=2,
    ).has(
        bloom_effect(
            "Yes My Dark！", may_pay((discard(), Roll(3)), Draw(DiceShowing(ODD))), limit="turn_by_name"
        ),
        arts(
            "吾輩最強伝説",
            "P**",
            120,
            Damage(their.center(), per(10, Happened(Event("roll", side="you")))),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP04-060", "紫咲シオン", "Murasaki Shion", "P", "1st", 240, "#JP #2期生", baton=2, buzz=True
    ).has(
        bloom_effect("エールリバース", may(Attach(pick(their.archive(CHEER)), their.center()))),
        arts("ゲーム配信中", "P*", 40, Damage(their.front(), per(10, cheer_on(their.center())))),
    ),
    holomem(
        "hBP04-061", "クレイジー・オリー", "Kureiji Ollie", "P", "2nd", 200, "#ID #ID2期生 #語学", baton=2
    ).has(
        bloom_effect(
            "オリーを見てください！", Heal(pick(your.holomem(named("クレイジー・オリー")))), via="蘇るオリー"
        ),
        arts(
            "HOLOROの魂",
            "P*",
            80,
            Boost(per(20, your.holomem(OTHER, tagged("ID2期生"), SECOND))),
            tokkou=("green", 50),
        ),
    ),
    holomem(
        "hBP04-062", "森カリオペ", "Mori Calliope", "P", "1st", 240, "#EN #Myth #歌", baton=2, buzz=True
    ).has(
        gift(
            "永遠の休息",
            only_in(
                FRONT,
                while_(
                    has_attached(named("森カリオペの鎌", "Death-sensei")),
                    ArtsBonus(your.center(tagged("Myth")), 30),
                ),
            ),
        ),
        arts(
            "最期の一杯", "P*", 50, Look(your.top("deck", 2)), archive(pick(seen())), to_deck(seen(), "top")
        ),
    ),
    holomem(
        "hBP04-063",
        "古石ビジュー",
        "Koseki Bijou",
        "P",
        "debut",
        110,
        "#EN #Advent #ベイビー",
        unlimited=True,
    ).has(
        gift("キラキラ コセキ！", when(is_downed(turn="opponent"), Draw())),
        arts("ボンビジュー！", "*", 20),
    ),
    holomem(
        "hBP04-064", "古石ビジュー", "Koseki Bijou", "P", "1st", 180, "#EN #Advent #ベイビー", baton=2
    ).has(
        arts("煌く宝石", "*", 30),
    ),
    holomem("hBP04-065", "古石ビジュー", "Koseki Bijou", "P", "1st", 130, "#EN #Advent #ベイビー").has(
        bloom_effect("絶世の輝き", may_pay(archive(pick(your.cheer(RED))), Draw(2))),
        arts("鉱石と採掘者", "P", 30, if_(exists(your.archive(CHEER, RED)), Boost(20))),
    ),
    holomem(
        "hBP04-066", "古石ビジュー", "Koseki Bijou", "P", "2nd", 190, "#EN #Advent #ベイビー", baton=2
    ).has(
        bloom_effect(
            "『感情結晶体』", may_pay(archive(your.hand()), Draw(Count(moved()))), limit="turn_by_name"
        ),
        arts(
            "この輝きが、伝わればいいな", "P*", 80, Boost(per(10, their.archive(CHEER))), tokkou=("green", 50)
        ),
    ),
    holomem(
        "hBP04-067", "大空スバル", "Oozora Subaru", "Y", "debut", 130, "#JP #2期生 #トリ", unlimited=True
    ).has(
        arts("あじまる！ あじまる！", "Y", 20),
        arts("ちわーす！ ホロライブ2期生 大空スバルっス!!", "Y**", 60),
    ),
    holomem("hBP04-068", "大空スバル", "Oozora Subaru", "Y", "debut", 100, "#JP #2期生 #トリ").has(
        gift("大空スバル盛り合わせセット", only_in(FRONT, damage_taken(-20, by=their.holomem(FIRST)))),
        arts("スバルからきみへ！", "*", 20),
    ),
    holomem("hBP04-069", "大空スバル", "Oozora Subaru", "Y", "1st", 190, "#JP #2期生 #トリ", baton=2).has(
        arts("おはようスバル", "Y", 30),
        arts("眠いんデスケド", "Y*", 50),
    ),
    holomem("hBP04-070", "大空スバル", "Oozora Subaru", "Y", "1st", 130, "#JP #2期生 #トリ").has(
        collab_effect(
            "全力で頑張るから",
            Choose(pick(your.holomem())),
            arts_this_turn(chosen, per(10, cheer_on(chosen), at_most=3)),
        ),
        arts("いっぱい応援して、楽しんでね！", "*", 20),
    ),
    holomem("hBP04-071", "大空スバル", "Oozora Subaru", "Y", "1st", 160, "#JP #2期生 #トリ").has(
        arts("しゅばっ！", "Y", 20, send_top_cheer(this)),
        arts("最強で楽しい毎日", "Y**", 90),
    ),
    holomem("hBP04-072", "大空スバル", "Oozora Subaru", "Y", "2nd", 190, "#JP #2期生 #歌 #トリ", baton=2).has(
        bloom_effect("サンライトステージ", may(send_from_archive(your.holomem(), YELLOW))),
        arts("太陽少女", "YY*", 100, Boost(per(10, everyones.cheer(), at_most=8)), tokkou=("white", 50)),
    ),
    holomem(
        "hBP04-073",
        "アーニャ・メルフィッサ",
        "Anya Melfissa",
        "Y",
        "debut",
        100,
        "#ID #ID2期生 #語学",
        unlimited=True,
    ).has(
        arts("おはよー！", "*", 30),
    ),
    holomem(
        "hBP04-074", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "debut", 120, "#ID #ID2期生 #語学"
    ).has(
        gift("A Day at the Café", only_in("center", damage_taken(-10, all_holomem(this, your.collab())))),
        arts("隣座りますか？", "Y", 20),
    ),
    holomem(
        "hBP04-075", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "1st", 180, "#ID #ID2期生 #語学", baton=2
    ).has(
        arts("悪魔の招待", "Y", 30),
        arts("悪魔の囁き", "Y*", 50),
    ),
    holomem(
        "hBP04-076", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "1st", 150, "#ID #ID2期生 #語学"
    ).has(
        collab_effect(
            "私から皆さんへの歌",
            may(attach_from_archive(your.holomem(named("アーニャ・メルフィッサ")), named("古代武器"))),
        ),
        arts("応援、よろしくね！", "*", 30),
    ),
    holomem(
        "hBP04-077", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "1st", 180, "#ID #ID2期生 #語学", baton=2
    ).has(
        gift("ガラス越しの庭園", when(is_downed(turn="opponent"), to_hand(pick(whole_stack(this))))),
        arts("黄色い薔薇", "Y*", 50),
    ),
    holomem(
        "hBP04-078", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", "2nd", 200, "#ID #ID2期生 #語学", baton=2
    ).has(
        gift(
            "宝物みつけた",
            only_in(
                FRONT,
                ArtsCost(
                    your.center(holding(named("古代武器")), named("アーニャ・メルフィッサ")), -1, "yellow"
                ),
            ),
        ),
        arts("ダンジョンアドベンチャー", "YY**", 160, tokkou=("red", 50)),
    ),
    holomem(
        "hBP04-079",
        "夏色まつり",
        "Natsuiro Matsuri",
        "Y",
        "debut",
        120,
        "#JP #1期生 #シューター",
        unlimited=True,
    ).has(
        gift("わっしょ～い！", when(is_downed(turn="opponent"), may(pass_cheer(your.holomem(OTHER))))),
        arts("ホロライブの清楚担当", "*", 10),
    ),
    holomem(
        "hBP04-080", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 180, "#JP #1期生 #シューター", baton=2
    ).has(
        arts("夏色応援団", "*", 30),
        arts("戦え！ 血を血で洗え！", "**", 50),
    ),
    holomem("hBP04-081", "夏色まつり", "Natsuiro Matsuri", "Y", "1st", 120, "#JP #1期生 #シューター").has(
        bloom_effect("大好きな君に届くように", send_from_cheer_deck(this, YELLOW)),
        arts("全力で歌うよッ！！", "Y", 20),
    ),
    holomem(
        "hBP04-082", "夏色まつり", "Natsuiro Matsuri", "Y", "2nd", 180, "#JP #1期生 #シューター", baton=2
    ).has(
        bloom_effect(
            "レッツ ショッピング",
            may_roll(
                send_top_cheer(this, DiceShowing((4, 5, 6))), count=names_of(your.holomem(tagged("1期生")))
            ),
        ),
        arts("お気に入りみつけた", "Y", 60, Boost(per(20, cheer_on(this))), tokkou=("white", 50)),
    ),
    holomem(
        "hBP04-083", "桃鈴ねね", "Momosuzu Nene", "Y", "debut", 90, "#JP #5期生 #歌 #絵", unlimited=True
    ).has(
        arts(
            "こんねね～",
            "*",
            10,
            if_(at_most(5, your.holomem()), may(search_to_stage(tagged("5期生"), DEBUT))),
        ),
    ),
    holomem("hBP04-084", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 190, "#JP #5期生 #歌 #絵", baton=2).has(
        arts("はぁ～ん", "*", 30),
        arts("またねね", "Y*", 50),
    ),
    holomem("hBP04-085", "桃鈴ねね", "Momosuzu Nene", "Y", "1st", 130, "#JP #5期生 #歌 #絵").has(
        bloom_effect(
            "最高の気分!!!!!!!!!!!!!!",
            send_from_cheer_deck(your.holomem(tagged("5期生")), same_color(your.holomem(tagged("5期生")))),
        ),
        arts("いっぱいがんばるぞい!!!!!", "*", 20),
    ),
    holomem("hBP04-086", "桃鈴ねね", "Momosuzu Nene", "Y", "2nd", 200, "#JP #5期生 #歌 #絵", baton=2).has(
        arts("ハズバンドいっぱい", "*", 50, tokkou=("white", 50)),
        arts(
            "ギラギラパワー", "BY", 50, Boost(per(20, your.archive(CHEER), at_most=5)), tokkou=("white", 50)
        ),
    ),
    holomem(
        "hBP04-087",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "",
        "spot",
        140,
        "#EN #Justice #歌",
    ).has(
        gift("『緋色の女王』", only_in("collab", damage_taken(-20, your.center(DEBUT)))),
        arts("ERB", "**", 20),
    ),
    holomem("hBP04-088", "ジジ・ムリン", "Gigi Murin", "", "spot", 130, "#EN #Justice", baton=0).has(
        gift("え？ でも面白かったじゃん！", when(is_downed(turn="opponent"), send_top_cheer(your.holomem()))),
        arts("怒らないでよ！", "*", 10),
    ),
    support("hBP04-089", "ツートンカラーパソコン", "Two-tone PC", "item", limited=True).has(
        OnlyIf(at_least(2, colors_of(your.holomem(Is("one_color"))))),
        ForEach(
            PickHolomem(your.holomem(Is("one_color")), 2, unlike="color"),
            (search(NOT_BUZZ, same_color(chosen), FIRST),),
        ),
    ),
    support("hBP04-090", "作業用パソコン", "Work PC", "item", limited=True).has(
        hand_of_six_or_fewer,
        dig(4, one_each(seen(HOLOMEM), seen(kind("tool", "mascot", "fan")))),
    ),
    support("hBP04-091", "限界飯", "Genkai-Meshi", "event", tags="#食べ物").has(
        once_a_turn(named("限界飯")),
        Lasting(ArtsCost(pick(your.holomem(named("一条莉々華"))), -1)),
    ),
    support("hBP04-092", "ねぽらぼ", "NePoLaBo", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("5期生")),
    ),
    support("hBP04-093", "ホロライブ2期生", "hololive 2nd Generation", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("2期生")),
    ),
    support("hBP04-094", "まいたけダンス", "Maitake Dance", "event", tags="#きのこ").has(
        Choose(pick(your.holomem(named("儒烏風亭らでん")))),
        may(move_cheer(chosen, up_to=2)),
        if_(at_least(3, cheer_on(chosen)), arts_this_turn(chosen, 10)),
    ),
    support("hBP04-095", "マスコットキャッチャー", "Mascot Catcher", "event", limited=True).has(
        search(MASCOT),
    ),
    support("hBP04-096", "Advent", "Advent", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("Advent")),
    ),
    support("hBP04-097", "緑の試験管", "Green Test Tube", "tool", tags="#こよラボ").has(
        ArtsBonus(this, 10),
        granted(
            (FIRST_OR_HIGHER, named("博衣こより")),
            in_main_step(
                Rest(pick(your.holomem(RESTING, tagged("秘密結社holoX"))), resting=False),
                cost=archive_cheer(),
            ),
        ),
    ),
    support("hBP04-098", "鍛冶ハンマー", "Blacksmith's Hammer", "tool", tags="#カエラ'sアームズ").has(
        ArtsBonus(this, 10),
        granted((FIRST_OR_HIGHER, tagged("ID3期生")), ArtsBonus(this, 10)),
    ),
    support("hBP04-099", "古代武器", "Ancient Weapon", "tool").has(
        when(is_downed(turn="opponent"), may_pay(discard(), to_hand(this_card))),
        granted(
            (FIRST_OR_HIGHER, named("アーニャ・メルフィッサ")),
            ArtsBonus(this, per(10, your.attached(named("古代武器")))),
        ),
    ),
    support("hBP04-100", "ココロ", "Kokoro", "mascot", tags="#こよラボ").has(
        HpBonus(this, 20),
        granted(named("博衣こより"), when(collabs(), arts_this_turn(this, 10))),
    ),
    support("hBP04-101", "だいふく", "Daifuku", "mascot").has(
        ArtsBonus(this, 10),
        granted(named("雪花ラミィ"), HpBonus(this, 20)),
    ),
    support("hBP04-102", "やめなー", "Yamena", "mascot").has(
        ArtsBonus(this, 10),
        granted((FIRST_OR_HIGHER, tagged("5期生")), only_in("back", safe_from_opponent())),
    ),
    support("hBP04-103", "カラス", "Crow", "mascot").has(
        ArtsBonus(this, 10),
        granted(
            named("ラプラス・ダークネス"),
            only_in("collab", in_main_step(if_(odd, Reposition(this, "back")), cost=Roll(), limit="turn")),
        ),
    ),
    support("hBP04-104", "スバルドダック", "Subarudo Duck", "mascot").has(
        HpBonus(this, 20),
        granted(named("大空スバル"), while_(at_least(10, everyones.cheer()), ArtsBonus(this, 20))),
    ),
    support("hBP04-105", "こよりの助手くん", "Koyori's Assistant-kun", "fan", tags="#こよラボ").has(
        when(is_attached_from("hand", "archive"), may(move_cheer(this))),
        only_on("博衣こより"),
    ),
    support("hBP04-106", "雪民", "Yukimin", "fan").has(
        special_damage_bonus(10, their.center()),
        only_on("雪花ラミィ"),
    ),
)
