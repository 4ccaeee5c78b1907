"""Booster pack hBP05."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, damage_taken, downs
from cardjudge.hololive.phrases.abilities import draws_their_arts, gift, granted, is_downed, look_at_four
from cardjudge.hololive.phrases.abilities import only_in, only_on, play_cost, replacing, safe_from_opponent
from cardjudge.hololive.phrases.abilities import skill, sp_skill, special_damage_bonus, usable_if, uses_arts
from cardjudge.hololive.phrases.abilities import when, while_
from cardjudge.hololive.phrases.conditions import all_of, any_of, at_least, at_most, center_is, damage_on
from cardjudge.hololive.phrases.conditions import downed_last_turn, even, exactly, exists, fewer
from cardjudge.hololive.phrases.conditions import first_turn_going_second, happened, has_attached, has_cheer
from cardjudge.hololive.phrases.conditions import in_position, is_, names_of, odd, oshi_is, per, pips, played
from cardjudge.hololive.phrases.conditions import skill_used, supports_played
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BLOOMED, BLUE, BUZZ, BUZZ_OR_SECOND, DAMAGED, DEBUT, EVENT, FAN
from cardjudge.hololive.phrases.nouns import FIRST, FIRST_OR_HIGHER, FRONT, HOLOMEM, MASCOT, NOT_BUZZ, OTHER
from cardjudge.hololive.phrases.nouns import RED, SECOND, STAFF, TOOL, UNLIMITED, WHITE, YELLOW, affected
from cardjudge.hololive.phrases.nouns import all_cards, all_holomem, any_number, attached_to, cheer_on, chosen
from cardjudge.hololive.phrases.nouns import color, differently_named, holding, kind, level, moved, named
from cardjudge.hololive.phrases.nouns import one_each, other_than, pick, same_name, seen, subject, tagged
from cardjudge.hololive.phrases.nouns import target, their, this, under, your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, arts_this_turn, attach_from_archive
from cardjudge.hololive.phrases.verbs import by_paying, dig, dig_and_archive, discard, gain_holo_power, if_
from cardjudge.hololive.phrases.verbs import may, may_pay, may_roll, mill, move_cheer, one_of, opponent_does
from cardjudge.hololive.phrases.verbs import pass_cheer, recover, search, search_to_stage, send_from_archive
from cardjudge.hololive.phrases.verbs import send_one_of_top_cheer, send_top_cheer, to_deck, to_hand
from cardjudge.hololive.vocabulary.effects import Attach, Bloom, Boost, ChangeDamage, Choose, Damage, Draw
from cardjudge.hololive.vocabulary.effects import DrawUntil, Heal, Lasting, Look, Roll, SaveLife, Swap
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Among, Except
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, ArtsCost, BatonCost, HpBonus
from cardjudge.hololive.vocabulary.numbers import Count, OddTotal

CARDS: Final = (
    oshi("hBP05-001", "白銀ノエル", "Shirogane Noel", "W", 5).has(
        skill("白銀の騎士達", 2, when(downs(your.holomem()), search(HOLOMEM, tagged("3期生")))),
        sp_skill(
            "スーパーまずった太郎",
            2,
            when(
                is_downed(your.holomem(tagged("3期生")), turn="opponent"),
                SaveLife(),
                if_(is_(subject, BUZZ_OR_SECOND), Draw(2)),
            ),
        ),
    ),
    oshi("hBP05-002", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", 5).has(
        skill(
            "IOFORIA~!",
            1,
            replacing(
                Event("damage", your.holomem(tagged("ID1期生")), by_side="opponent", turn="opponent"),
                Attach(pick(cheer_on(subject)), your.holomem(other_than(subject), tagged("ID1期生"))),
            ),
        ),
        sp_skill(
            "Kekuatan Iofi",
            3,
            by_paying(archive(pick(your.cheer(), 2)), search(HOLOMEM, tagged("ID1期生"), count=2)),
        ),
    ),
    oshi("hBP05-003", "尾丸ポルカ", "Omaru Polka", "R", 5).has(
        skill("ポルカの伝説", 2, DrawUntil(Count(your.attached(named("座員"))), at_most=4)),
        sp_skill("成功体験－！！！", 2, dig_and_archive(7, one_each(seen(named("尾丸ポルカ")), seen(STAFF)))),
    ),
    oshi("hBP05-004", "猫又おかゆ", "Nekomata Okayu", "B", 5).has(
        skill("いっくよー", 1, usable_if(center_is(named("猫又おかゆ")), Damage(pick(their.holomem()), 10))),
        sp_skill(
            "ウマウマ！",
            3,
            may(Swap(their.center(), pick(their.back(DAMAGED)))),
            if_(center_is(named("猫又おかゆ")), Draw(3)),
        ),
    ),
    oshi("hBP05-005", "癒月ちょこ", "Yuzuki Choco", "P", 5).has(
        skill("ちょこまみれになっちゃえっ！", 1, search(EVENT, tagged("食べ物"))),
        sp_skill(
            "ちょこっとクッキング",
            2,
            recover(EVENT, tagged("食べ物"), up_to=4),
            arts_this_turn(your.holomem(tagged("料理")), 40),
        ),
    ),
    oshi("hBP05-006", "ネリッサ・レイヴンクロフト", "Nerissa Ravencroft", "P", 5).has(
        skill("Liebesträume", 1, arts_this_turn(your.front(tagged("歌")), 10)),
        sp_skill(
            "Shoot for the Moon",
            4,
            Lasting(ArtsCost(your.holomem(named("ネリッサ・レイヴンクロフト")), -1), "game"),
        ),
    ),
    oshi("hBP05-007", "不知火フレア", "Shiranui Flare", "Y", 5).has(
        skill(
            "キミの力になりたいから",
            2,
            Swap(your.collab(level("debut", "1st", "spot")), pick(your.back(named("不知火フレア")))),
        ),
        sp_skill(
            "みんなで盛り上がろう！",
            2,
            may(move_cheer(your.holomem(named("不知火フレア")), up_to=5)),
            arts_this_turn(your.holomem(), per(10, cheer_on(your.center()))),
        ),
    ),
    holomem("hBP05-008", "白銀ノエル", "Shirogane Noel", "W", "debut", 100, "#JP #3期生 #お酒").has(
        gift("まっするまっする", only_in("collab", damage_taken(-20, your.center(tagged("3期生"), DEBUT)))),
        arts("楽しく！", "*", 20),
    ),
    holomem("hBP05-009", "白銀ノエル", "Shirogane Noel", "W", "debut", 90, "#JP #3期生 #お酒").has(
        collab_effect("夏深し", if_(first_turn_going_second, search(FIRST, named("白銀ノエル")))),
        arts("夏の思い出", "*", 30),
    ),
    holomem("hBP05-010", "白銀ノエル", "Shirogane Noel", "W", "1st", 140, "#JP #3期生 #お酒").has(
        gift("闘う団長", only_in("collab", while_(center_is(tagged("3期生")), draws_their_arts))),
        arts("生きる力", "**", 20, if_(played(named("牛丼")), Boost(30))),
    ),
    holomem("hBP05-011", "白銀ノエル", "Shirogane Noel", "W", "1st", 150, "#JP #3期生 #お酒").has(
        bloom_effect("みんなが居てくれて", arts_this_turn(your.front(tagged("3期生")), 10)),
        arts("団長幸せだよ", "W*", 40, Boost(per(10, names_of(your.holomem(tagged("3期生")))))),
    ),
    holomem("hBP05-012", "白銀ノエル", "Shirogane Noel", "W", "2nd", 220, "#JP #3期生 #お酒", baton=2).has(
        arts("騎士団の道", "**", 80, if_(is_(this, DAMAGED), Boost(40)), tokkou=("green", 50)),
        arts(
            "慈悲の一撃",
            "W**",
            130,
            if_(in_position("center"), if_(exists(your.collab(tagged("3期生"))), Boost(30))),
            tokkou=("green", 50),
        ),
    ),
    holomem("hBP05-013", "ときのそら", "Tokino Sora", "W", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        gift("Ray of Jewelry", only_in(FRONT, ArtsBonus(your.holomem(tagged("0期生")), 30))),
        arts("7周年いえーい✩°｡⋆⸜(*╹꒳ ╹* )⸝", "**", 90, tokkou=("red", 50)),
    ),
    holomem("hBP05-014", "兎田ぺこら", "Usada Pekora", "W", "debut", 110, "#JP #3期生 #ケモミミ").has(
        arts("かわいいぺこか？", "*", 20, may_roll(if_(even, Draw()))),
    ),
    holomem("hBP05-015", "兎田ぺこら", "Usada Pekora", "W", "1st", 150, "#JP #3期生 #ケモミミ").has(
        arts("にんじん…", "*", 30, if_(at_least(3, your.holomem(tagged("3期生"))), send_top_cheer(this))),
        arts("いらないぺこ？", "*", 30, if_(is_(your.oshi(), WHITE), Draw())),
    ),
    holomem("hBP05-016", "兎田ぺこら", "Usada Pekora", "W", "2nd", 210, "#JP #3期生 #ケモミミ", baton=2).has(
        gift("最強女神", when(uses_arts(), if_(OddTotal(), Draw()), if_(OddTotal(odd=False), Draw(2)))),
        arts(
            "ウーサペコラを崇めるぺこ",
            "****",
            120,
            may_roll(Boost(per(10, pips)), count=Count(under(this))),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hBP05-017",
        "姫森ルーナ",
        "Himemori Luna",
        "W",
        "1st",
        240,
        "#JP #4期生 #ベイビー",
        baton=2,
        buzz=True,
    ).has(
        arts("レトロロマン", "W*", 50, may(attach_from_archive(this, named("ルーナイト")))),
        arts(
            "ぱくぱく",
            "W**",
            80,
            only_in("collab", ArtsCost(this, per(-1, attached_to(your.center(), named("ルーナイト"))))),
        ),
    ),
    holomem("hBP05-018", "ベスティア・ゼータ", "Vestia Zeta", "W", "2nd", 190, "#ID #ID3期生", baton=2).has(
        arts(
            "海に行こう！",
            "W",
            60,
            if_(exists(your.holomem(tagged("ID3期生"), BUZZ)), Draw()),
            tokkou=("purple", 50),
        ),
        arts(
            "Summer Vibes", "W**", 140, when(downs(), search(tagged("ID3期生"), FIRST)), tokkou=("purple", 50)
        ),
    ),
    holomem(
        "hBP05-019", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "debut", 90, "#ID #ID1期生 #絵"
    ).has(
        collab_effect(
            "イオフィとおでかけ", may_pay(archive_cheer(), Heal(pick(your.holomem(tagged("ID1期生"))), 30))
        ),
        arts("君といる時間", "*", 30),
    ),
    holomem(
        "hBP05-020", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "debut", 90, "#ID #ID1期生 #絵"
    ).has(
        collab_effect(
            "過去・今・未来の私と君へ",
            if_(first_turn_going_second, send_top_cheer(your.holomem(tagged("ID1期生")))),
        ),
        arts("君となら", "*", 10),
    ),
    holomem(
        "hBP05-021", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "1st", 140, "#ID #ID1期生 #絵"
    ).has(
        bloom_effect("Hello beb!", may(send_from_archive(this))),
        arts("抹茶めっちゃ好き ( ´ڡ`*   )", "*", 40),
    ),
    holomem(
        "hBP05-022", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "1st", 150, "#ID #ID1期生 #絵"
    ).has(
        collab_effect(
            "落日に染まる",
            if_(at_least(4, your.cheer()), arts_this_turn(pick(your.holomem(tagged("ID1期生"))), 20)),
        ),
        arts("Matahari Terbenam", "G*", 50),
    ),
    holomem(
        "hBP05-023",
        "アイラニ・イオフィフティーン",
        "Airani Iofifteen",
        "G",
        "2nd",
        200,
        "#ID #ID1期生 #絵",
        baton=2,
    ).has(
        gift("宇宙人のお姫様", when(downs(), may(send_from_archive(your.holomem(tagged("ID1期生")))))),
        arts(
            "リレーションガーデン",
            "G**",
            130,
            if_(
                in_position("center"),
                if_(oshi_is("アイラニ・イオフィフティーン"), Boost(per(20, your.cheer(), every=3))),
            ),
            tokkou=("white", 50),
        ),
    ),
    holomem("hBP05-024", "AZKi", "AZKi", "G", "1st", 250, "#JP #0期生 #歌", baton=2, buzz=True).has(
        arts(
            "あずきんちでゆっくりしよ",
            "GG",
            50,
            if_(exists(your.attached(named("開拓者"))), send_top_cheer(your.holomem(named("AZKi")))),
        ),
        arts("帰っちゃうの？", "GG**", 80, if_(oshi_is("AZKi"), Boost(per(20, cheer_on(this))))),
    ),
    holomem(
        "hBP05-025",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "debut",
        120,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        arts("新たな旅を始めよう", "*", 20),
    ),
    holomem(
        "hBP05-026",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "1st",
        180,
        "#JP #1期生 #ハーフエルフ #お酒",
    ).has(
        collab_effect(
            "トワイライトリゾート",
            may(attach_from_archive(your.holomem(named("アキ・ローゼンタール")), named("石の斧"))),
        ),
        arts("暮れなずむひととき", "G*", 50),
    ),
    holomem(
        "hBP05-027",
        "アキ・ローゼンタール",
        "Aki Rosenthal",
        "G",
        "2nd",
        210,
        "#JP #1期生 #ハーフエルフ #お酒",
        baton=2,
    ).has(
        bloom_effect(
            "ゲーム？ スポーティー？ キャンプ？！",
            may_pay(archive(pick(attached_to(this, TOOL))), search(kind("holomem", "tool"))),
        ),
        arts(
            "ワンフォーオール",
            "G**",
            130,
            when(downs(), Draw(), if_(oshi_is("アキ・ローゼンタール"), Heal(your.holomem(), 20))),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP05-028",
        "獅白ぼたん",
        "Shishiro Botan",
        "G",
        "1st",
        250,
        "#JP #5期生 #ケモミミ #シューター",
        buzz=True,
    ).has(
        gift(
            "ちょっと頑張りました",
            only_in(
                "center",
                when(
                    Event(
                        "damage",
                        their.holomem(),
                        by=(your.oshi(named("獅白ぼたん")), your.holomem(named("獅白ぼたん"))),
                        damage="special",
                        least=30,
                    ),
                    Draw(),
                    limit="turn",
                ),
            ),
        ),
        arts(
            "ここからが俺たちのスタートだ",
            "G*",
            40,
            may_pay(archive(pick(cheer_on(your.holomem(named("獅白ぼたん"))))), Damage(their.center(), 30)),
        ),
    ),
    holomem(
        "hBP05-029",
        "儒烏風亭らでん",
        "Juufuutei Raden",
        "G",
        "1st",
        250,
        "#DEV_IS #ReGLOSS #お酒",
        baton=2,
        buzz=True,
    ).has(
        arts(
            "誰かの為に生きてきたけど",
            "G*",
            50,
            if_(oshi_is("儒烏風亭らでん"), search(EVENT, tagged("きのこ"))),
        ),
        arts(
            "漸く自分の人生を生きてる",
            "G**",
            80,
            if_(exists(your.holomem(tagged("ReGLOSS"), SECOND)), Boost(40)),
        ),
    ),
    holomem("hBP05-030", "尾丸ポルカ", "Omaru Polka", "R", "debut", 80, "#JP #5期生 #ケモミミ").has(
        collab_effect("まばゆい日常を君と", arts_this_turn(your.center(holding(FAN)), 10)),
        arts("うたたねの記念日", "R", 20),
    ),
    holomem("hBP05-031", "尾丸ポルカ", "Omaru Polka", "R", "debut", 90, "#JP #5期生 #ケモミミ").has(
        arts("あゝ素晴らしきアイドル人生かな", "*", 30, if_(first_turn_going_second, search(named("座員")))),
    ),
    holomem("hBP05-032", "尾丸ポルカ", "Omaru Polka", "R", "1st", 130, "#JP #5期生 #ケモミミ").has(
        bloom_effect("ポルカとのなんでもない休日", Damage(their.collab(), 20)),
        arts("朝のポルカ ※若干のフィクション", "**", 50, may_pay(discard(), Damage(pick(their.front()), 10))),
    ),
    holomem("hBP05-033", "尾丸ポルカ", "Omaru Polka", "R", "1st", 160, "#JP #5期生 #ケモミミ").has(
        arts("すごいね、桜！", "**", 40, may_roll(mill(pips), if_(at_least(10, your.archive()), Boost(10)))),
        arts("来年も君と見に来たいな", "R**", 70, Boost(per(10, attached_to(this, named("座員"))))),
    ),
    holomem("hBP05-034", "尾丸ポルカ", "Omaru Polka", "R", "2nd", 190, "#JP #5期生 #ケモミミ", baton=2).has(
        bloom_effect(
            "おまたせ～！",
            may_pay(archive(any_number(your.hand())), recover(named("座員"), count=Count(moved()))),
            at=("center",),
        ),
        arts(
            "Are you ready？",
            "R**",
            110,
            if_(oshi_is("尾丸ポルカ"), Boost(per(30, your.archive(), every=10))),
            tokkou=("green", 50),
        ),
    ),
    holomem("hBP05-035", "さくらみこ", "Sakura Miko", "R", "2nd", 200, "#JP #0期生 #ベイビー", baton=2).has(
        gift(
            "今のはちょっとね、練習で…",
            only_in(
                FRONT,
                when(
                    is_downed(your.holomem(named("さくらみこ")), turn="opponent"),
                    search(named("み俺恥")),
                    optional=True,
                ),
            ),
        ),
        arts(
            "あえんびえん",
            "RR",
            90,
            may_pay(
                discard(2), Damage(pick(their.front()), 50), if_(exists(your.attached(named("35P"))), Draw())
            ),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hBP05-036", "星街すいせい", "Hoshimachi Suisei", "R", "debut", 110, "#JP #0期生 #歌").has(
        arts("声出し最高！", "*", 20, if_(exists(their.back(DAMAGED)), Boost(20))),
    ),
    holomem("hBP05-037", "星街すいせい", "Hoshimachi Suisei", "R", "2nd", 210, "#JP #0期生 #歌", baton=2).has(
        arts(
            "Non-Limit Boost",
            "*",
            50,
            if_(
                all_of(has_cheer(RED), has_cheer(BLUE)),
                may(send_from_archive(this, count=2)),
                otherwise=if_(has_cheer(color("red", "blue")), may(send_from_archive(this))),
            ),
            tokkou=("purple", 50),
        ),
        arts("Shout in Crisis", "****", 220, archive(cheer_on(this)), tokkou=("purple", 50)),
    ),
    holomem(
        "hBP05-038", "モココ・アビスガード", "Mococo Abyssgard", "R", "1st", 160, "#EN #Advent #ケモミミ"
    ).has(
        gift(
            "モココェ",
            only_in(
                "collab",
                when(
                    Event("sp_skill", side="you", ability="BAU BAU!"),
                    arts_this_turn(this, 70),
                    if_(exists(your.holomem(SECOND)), arts_this_turn(this, 50)),
                ),
            ),
        ),
        arts(
            "ノーーーーーーエ！",
            "*",
            30,
            while_(center_is(named("フワワ・アビスガード")), ArtsCost(this, -1)),
        ),
    ),
    holomem(
        "hBP05-039",
        "一条莉々華",
        "Ichijou Ririka",
        "R",
        "1st",
        230,
        "#DEV_IS #ReGLOSS #料理 #語学",
        baton=2,
        buzz=True,
    ).has(
        arts("人生に手遅れとかないから", "R*", 40, if_(played(named("限界飯")), Damage(their.front(), 20))),
        arts(
            "いつでも軌道修正できる",
            "R**",
            70,
            if_(is_(target, Among(their.collab(FIRST_OR_HIGHER))), Boost(70)),
        ),
    ),
    holomem(
        "hBP05-040",
        "miComet",
        "miComet",
        "RB",
        "1st",
        150,
        "#JP #0期生 #ベイビー #歌",
        also_named=("さくらみこ", "星街すいせい"),
    ).has(
        collab_effect(
            "ビジネスフレンド",
            if_(
                at_most(3, your.life),
                may(
                    Bloom(
                        your.center(BLOOMED, named("さくらみこ", "星街すいせい")), your.hand(HOLOMEM), "once"
                    )
                ),
            ),
        ),
        arts("ビジネスパートナー", "***", 90, may(pass_cheer(your.back()))),
    ),
    holomem("hBP05-041", "猫又おかゆ", "Nekomata Okayu", "B", "debut", 100, "#JP #ゲーマーズ #ケモミミ").has(
        arts("ぐるぐる～", "*", 20, Damage(their.center(), 10)),
    ),
    holomem("hBP05-042", "猫又おかゆ", "Nekomata Okayu", "B", "debut", 90, "#JP #ゲーマーズ #ケモミミ").has(
        collab_effect("一緒に入ろ～！", if_(first_turn_going_second, search(tagged("ゲーマーズ"), SECOND))),
        arts("ずうっと一緒だよ", "*", 30),
    ),
    holomem("hBP05-043", "猫又おかゆ", "Nekomata Okayu", "B", "1st", 140, "#JP #ゲーマーズ #ケモミミ").has(
        gift(
            "僕でよくな～い？", only_in("collab", while_(center_is(tagged("ゲーマーズ")), draws_their_arts))
        ),
        arts(
            "まだまだ遊べるよね～？",
            "*",
            30,
            may_pay(archive_cheer(BLUE), Damage(all_holomem(their.center(), pick(their.back())), 10)),
        ),
    ),
    holomem("hBP05-044", "猫又おかゆ", "Nekomata Okayu", "B", "1st", 130, "#JP #ゲーマーズ #ケモミミ").has(
        bloom_effect(
            "お弁当タイム…？",
            Damage(all_holomem(their.center(), pick(their.back())), 10),
            limit="turn_by_name",
        ),
        arts("ドンストップゲーミング！", "B*", 40, Damage(pick(their.holomem()), 10)),
    ),
    holomem(
        "hBP05-045", "猫又おかゆ", "Nekomata Okayu", "B", "2nd", 200, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        gift(
            "自分らしく居られる場所",
            only_in(
                "center",
                special_damage_bonus(
                    20, their.center(), by=(your.oshi(named("猫又おかゆ")), your.holomem(named("猫又おかゆ")))
                ),
            ),
        ),
        arts(
            "僕のコト、大好きになってみない？",
            "BB*",
            120,
            Damage(pick(their.holomem()), 20),
            may(send_from_archive(your.back(tagged("ゲーマーズ")))),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP05-046", "雪花ラミィ", "Yukihana Lamy", "B", "1st", 150, "#JP #5期生 #ハーフエルフ #お酒"
    ).has(
        bloom_effect("ラミィちゃんしか～？", search(named("雪民"))),
        arts(
            "愛せな～い！",
            "B*",
            40,
            if_(exists(your.holomem(tagged("5期生"), SECOND)), Damage(pick(their.holomem()), 20)),
        ),
    ),
    holomem("hBP05-047", "こぼ・かなえる", "Kobo Kanaeru", "B", "debut", 110, "#ID #ID3期生").has(
        arts("アットユアサービス！", "*", 20, Damage(pick(their.back()), 10)),
    ),
    holomem("hBP05-048", "こぼ・かなえる", "Kobo Kanaeru", "B", "1st", 140, "#ID #ID3期生").has(
        collab_effect("幼馴染のドキドキ膝枕", Damage(pick(their.back(), 2), 10)),
        arts("キミが元気になれるように", "B*", 40, Damage(pick(their.back(), 2), 10)),
    ),
    holomem("hBP05-049", "こぼ・かなえる", "Kobo Kanaeru", "B", "2nd", 200, "#ID #ID3期生", baton=2).has(
        arts(
            "雨跡をなぞる",
            "B",
            60,
            if_(
                at_least(80, damage_on(their.back())),
                may(send_from_archive(your.holomem(named("こぼ・かなえる")), BLUE)),
            ),
            tokkou=("white", 50),
        ),
        arts(
            "残響する雨音",
            "BB**",
            120,
            may_pay(archive_cheer(count=2), Damage(their.back(), 30, no_life=True)),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hBP05-050",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "1st",
        250,
        "#EN #Advent #ケモミミ",
        baton=2,
        buzz=True,
    ).has(
        gift(
            "モゴジャ～～ン！！！",
            only_in(
                "center",
                when(
                    Event("skill", side="you", ability="モコちゃん！"),
                    send_top_cheer(your.holomem(tagged("Advent"))),
                ),
            ),
        ),
        arts(
            "キーボードクラッシャー",
            "B**",
            100,
            if_(happened(uses_arts(your.holomem(named("モココ・アビスガード")))), Boost(40)),
            if_(skill_used("モコちゃん！"), Boost(30)),
        ),
    ),
    holomem("hBP05-051", "火威青", "Hiodoshi Ao", "B", "1st", 130, "#DEV_IS #ReGLOSS #絵 #お酒").has(
        bloom_effect("僕の目だけ見て", dig(3, pick(seen(HOLOMEM, tagged("お酒"))))),
        arts(
            "シャンパンシャンパン！",
            "*",
            20,
            if_(at_least(3, your.holomem(tagged("お酒"))), may(send_from_archive(your.back(tagged("お酒"))))),
        ),
    ),
    holomem("hBP05-052", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 90, "#JP #2期生 #料理").has(
        collab_effect("秘密の保健室", if_(exists(your.archive(EVENT)), Damage(their.center(), 10))),
        arts("膝枕とかどうですか？", "P", 30),
    ),
    holomem("hBP05-053", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 80, "#JP #2期生 #料理").has(
        collab_effect("すうすう…", if_(all_of(first_turn_going_second, oshi_is("癒月ちょこ")), Draw(2))),
        arts("ぎゅーってして？", "*", 10),
    ),
    holomem("hBP05-054", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 160, "#JP #2期生 #料理").has(
        arts(
            "ガァチィ？",
            "*",
            30,
            while_(at_least(2, supports_played(EVENT, tagged("食べ物"))), ArtsCost(this, -1)),
        ),
    ),
    holomem("hBP05-055", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 180, "#JP #2期生 #料理", baton=0).has(
        gift(
            "寝坊助悪魔",
            only_in(
                "center",
                when(
                    Event("step_end", turn="opponent", step="performance"),
                    if_(is_(this, Except(DAMAGED)), may(send_top_cheer(your.holomem(named("癒月ちょこ"))))),
                ),
            ),
        ),
        arts("ｱﾞｱﾞｱﾞｱﾞｱﾞ", "P", 30),
    ),
    holomem("hBP05-056", "癒月ちょこ", "Yuzuki Choco", "P", "2nd", 200, "#JP #2期生 #料理").has(
        arts(
            "愛を込めて",
            "P*",
            90,
            Boost(per(20, supports_played(EVENT, tagged("食べ物")), at_most=2)),
            tokkou=("blue", 50),
        ),
        arts(
            "夜に寄り添う",
            "P**",
            150,
            may_pay(discard(2), recover(HOLOMEM, tagged("料理"))),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP05-057",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "debut",
        80,
        "#EN #Advent #歌 #トリ",
    ).has(
        collab_effect("Going out!", arts_this_turn(pick(your.holomem(tagged("歌"))), 10)),
        arts("Cool Summer Nights", "*", 20),
    ),
    holomem(
        "hBP05-058",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "debut",
        100,
        "#EN #Advent #歌 #トリ",
        baton=0,
    ).has(
        collab_effect(
            "SUGOIDEKAI",
            if_(all_of(first_turn_going_second, oshi_is("ネリッサ・レイヴンクロフト")), gain_holo_power()),
        ),
        arts("Bye-ya,  darlings!", "*", 10),
    ),
    holomem(
        "hBP05-059",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        160,
        "#EN #Advent #歌 #トリ",
    ).has(
        arts("ワンアンドオンリー", "P", 30, if_(oshi_is("ネリッサ・レイヴンクロフト"), Draw())),
        arts("ツノに触らないで！", "P*", 50),
    ),
    holomem(
        "hBP05-060",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "1st",
        160,
        "#EN #Advent #歌 #トリ",
    ).has(
        bloom_effect("月の光", search(named("ネリッサ・レイヴンクロフトの杖", "Jailbird"))),
        arts("艶なる宴", "P*", 40, may_pay(discard(), Damage(pick(their.front()), 20))),
    ),
    holomem(
        "hBP05-061",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "2nd",
        200,
        "#EN #Advent #歌 #トリ",
        baton=2,
    ).has(
        gift("DEO", when(downs(), Draw(2))),
        arts(
            "Unleashed Charm",
            "P**",
            120,
            may_pay(discard(up_to=3), arts_this_turn(pick(your.holomem(tagged("歌"))), per(20, moved()))),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP05-062", "常闇トワ", "Tokoyami Towa", "P", "2nd", 200, "#JP #4期生 #歌 #シューター", baton=2
    ).has(
        bloom_effect("友達がいっぱい増えたよ", search(tagged("歌"), NOT_BUZZ, FIRST, count=2)),
        arts(
            "ありがとうみんな",
            "P*",
            70,
            Damage(pick(their.front()), per(20, your.holomem(tagged("歌"), FIRST))),
            tokkou=("green", 50),
        ),
    ),
    holomem("hBP05-063", "不知火フレア", "Shiranui Flare", "Y", "debut", 100, "#JP #3期生 #ハーフエルフ").has(
        collab_effect(
            "おうちでまったり", may_pay(archive_cheer(), search(Except(same_name(your.holomem())), DEBUT))
        ),
        arts("キミも一緒にゲームしない？", "*", 20),
    ),
    holomem("hBP05-064", "不知火フレア", "Shiranui Flare", "Y", "debut", 80, "#JP #3期生 #ハーフエルフ").has(
        collab_effect(
            "Canvas",
            if_(first_turn_going_second, to_hand(differently_named(pick(your.deck(DEBUT), 2)), reveal=True)),
        ),
        arts("幸せの場所", "*", 10),
    ),
    holomem("hBP05-065", "不知火フレア", "Shiranui Flare", "Y", "1st", 130, "#JP #3期生 #ハーフエルフ").has(
        gift(
            "幸運の石",
            only_in(
                "collab",
                replacing(
                    Event("damage", your.holomem(OTHER), by_side="opponent"),
                    if_(odd, ChangeDamage(-40)),
                    if_(even, ChangeDamage(-20)),
                    cost=Roll(),
                    limit="turn",
                ),
            ),
        ),
        arts("それは嘘じゃん！", "*", 30),
    ),
    holomem(
        "hBP05-066", "不知火フレア", "Shiranui Flare", "Y", "1st", 180, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        gift(
            "冬の旅",
            only_in("collab", when(uses_arts(your.center(tagged("3期生"))), may_pay(discard(), Draw()))),
        ),
        arts("氷姿雪魄", "**", 30, Boost(per(10, names_of(your.holomem(tagged("3期生")))))),
    ),
    holomem(
        "hBP05-067", "不知火フレア", "Shiranui Flare", "Y", "2nd", 200, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        gift(
            "カラフルストリーム",
            when(
                uses_arts(),
                may(
                    pass_cheer(your.back(), count=2),
                    if_(exists(moved()), recover(same_name(affected), FIRST)),
                ),
            ),
        ),
        arts(
            "みんなに笑っててほしいから",
            "YY*",
            120,
            may_roll(if_(at_least(your.life, pips), Boost(60)), if_(at_most(your.life, pips), Draw())),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP05-068",
        "白上フブキ",
        "Shirakami Fubuki",
        "Y",
        "debut",
        110,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
    ).has(
        collab_effect(
            "ゆるゆる休養日",
            if_(
                has_attached(MASCOT),
                Look(your.top("deck")),
                one_of(to_deck(seen(), "top"), to_deck(seen(), "bottom")),
            ),
        ),
        arts("おやつ食べてゲーム最高！", "*", 20),
    ),
    holomem(
        "hBP05-069", "白上フブキ", "Shirakami Fubuki", "Y", "1st", 160, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        gift("とびきりの笑顔", only_in("back", safe_from_opponent())),
        arts("満点じゃい！", "**", 40, may(send_top_cheer(this))),
    ),
    holomem(
        "hBP05-070",
        "白上フブキ",
        "Shirakami Fubuki",
        "Y",
        "2nd",
        200,
        "#JP #1期生 #ゲーマーズ #ケモミミ #絵",
        baton=2,
    ).has(
        arts(
            "フブキカフェにようこそ",
            "**",
            60,
            may(
                Attach(
                    any_number(your.archive(tagged("白上'sキャラクター"), kind("mascot", "fan"))),
                    your.holomem(),
                    "spread",
                )
            ),
            tokkou=("blue", 50),
        ),
        arts(
            "国王兼喫茶経営者",
            "****",
            100,
            if_(
                all_of(
                    any_of(oshi_is("白上フブキ"), is_(your.oshi(), YELLOW)),
                    at_least(4, your.attached(kind("tool", "mascot", "fan"))),
                ),
                Boost(100),
            ),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hBP05-071", "戌神ころね", "Inugami Korone", "Y", "2nd", 200, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        bloom_effect("戌神族", search(tagged("ゲーマーズ"), NOT_BUZZ, FIRST)),
        arts(
            "YB-2", "*", 50, arts_this_turn(pick(your.holomem(tagged("ゲーマーズ"))), 30), tokkou=("blue", 50)
        ),
    ),
    holomem(
        "hBP05-072",
        "角巻わため",
        "Tsunomaki Watame",
        "Y",
        "1st",
        250,
        "#JP #4期生 #ケモミミ #歌",
        baton=2,
        buzz=True,
    ).has(
        arts(
            "君と色違いのリュック",
            "YY",
            50,
            if_(
                in_position("center"),
                if_(has_cheer(count=4), arts_this_turn(all_holomem(this, your.collab()), 50)),
            ),
        ),
        arts(
            "わためと海辺デート",
            "YY*",
            80,
            if_(oshi_is("角巻わため"), may(send_top_cheer(your.holomem(named("角巻わため"))))),
        ),
    ),
    holomem(
        "hBP05-073", "アユンダ・リス", "Ayunda Risu", "Y", "2nd", 200, "#ID #ID1期生 #ケモミミ #歌", baton=2
    ).has(
        collab_effect("BRRRR", send_one_of_top_cheer(3, your.holomem(named("アユンダ・リス"))), Draw()),
        arts(
            "IT's Time to RE4GE !!!!!",
            "Y*",
            50,
            if_(
                oshi_is("アユンダ・リス"),
                Boost(per(10, cheer_on(your.holomem(tagged("ID1期生"))), at_most=10)),
            ),
            tokkou=("white", 50),
        ),
    ),
    support("hBP05-074", "フレンドリーパソコン", "Friendly PC", "item").has(
        search_to_stage(UNLIMITED, DEBUT, up_to=2),
        if_(exactly(2, moved()), to_deck(pick(your.hand()), "bottom")),
    ),
    support("hBP05-075", "牛丼", "Gyudon", "event", tags="#食べ物").has(
        Choose(pick(your.holomem())),
        Lasting(BatonCost(chosen, -2)),
        Heal(chosen, 20),
    ),
    support(
        "hBP05-076", "ちょこのビーフストロガノフ", "Choco's Beef Stroganoff", "event", tags="#食べ物"
    ).has(
        arts_this_turn(pick(your.holomem()), 10),
        arts_this_turn(pick(your.holomem(SECOND, named("癒月ちょこ"))), 10),
    ),
    support("hBP05-077", "バカタレサーカス", "Bakatare Circus", "event", limited=True).has(
        *look_at_four(named("白上フブキ", "不知火フレア", "角巻わため", "尾丸ポルカ")),
    ),
    support("hBP05-078", "晩酌配信", "Drinking stream", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("お酒")),
    ),
    support("hBP05-079", "み俺恥", "MiOreHaji", "event", limited=True).has(
        Draw(2),
        if_(all_of(downed_last_turn(), fewer(your.life, their.life)), send_from_archive(your.holomem())),
    ),
    support("hBP05-080", "SorAZセレブレーション", "SorAZ Celebration", "event", limited=True).has(
        Draw(2),
        dig(5, pick(seen(FIRST))),
    ),
    support("hBP05-081", "白銀ノエルのメイス", "Shirogane Noel's Mace", "tool").has(
        ArtsBonus(this, 10),
        granted((FIRST_OR_HIGHER, named("白銀ノエル")), while_(has_cheer(count=3), ArtsBonus(this, 20))),
    ),
    support(
        "hBP05-082", "アキ・ローゼンタールの斧", "Aki Rosenthal's Axe", "tool", also_named=("石の斧",)
    ).has(
        play_cost(archive(pick(all_cards(your.hand(), your.attached(named("石の斧")))))),
        ArtsBonus(this, 10),
        granted((SECOND, named("アキ・ローゼンタール")), ArtsBonus(this, 40)),
    ),
    support("hBP05-083", "ネリッサ・レイヴンクロフトの杖", "Nerissa Ravencroft's Staff", "tool").has(
        ArtsBonus(this, 10),
        granted(
            (SECOND, named("ネリッサ・レイヴンクロフト")),
            only_in(
                FRONT,
                when(
                    Event("archive", side="you", by=(this,), origin=("hand",)),
                    Damage(pick(their.front()), 20),
                    limit="turn",
                ),
            ),
        ),
    ),
    support("hBP05-084", "角巻わためのハープ", "Tsunomaki Watame's Harp", "tool").has(
        ArtsBonus(this, 10),
        granted(
            (SECOND, named("角巻わため")),
            while_(exists(your.attached(named("わためいと"))), ArtsBonus(this, 10)),
            when(uses_arts(), may(send_from_archive(your.holomem(named("角巻わため"))))),
        ),
    ),
    support("hBP05-085", "みこだにぇー", "Mikodanye", "mascot").has(
        HpBonus(this, 10),
        granted(named("さくらみこ"), when(is_downed(turn="opponent"), opponent_does(discard()))),
    ),
    support("hBP05-086", "Cilus", "Cilus", "mascot").has(
        HpBonus(this, 20),
        granted(
            named("こぼ・かなえる"), only_in("center", when(is_downed(their.back()), Draw(), limit="turn"))
        ),
    ),
    support("hBP05-087", "Jailbird", "Jailbird", "fan").has(
        when(is_downed(turn="opponent"), may(pass_cheer(your.holomem(OTHER, tagged("歌"))))),
        only_on("ネリッサ・レイヴンクロフト"),
    ),
)
