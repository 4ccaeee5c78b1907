"""Start deck hSD12."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, downs, gift
from cardjudge.hololive.phrases.abilities import is_attached_from, once_a_turn, only_if_all, skill, sp_skill
from cardjudge.hololive.phrases.abilities import when, while_
from cardjudge.hololive.phrases.conditions import at_least, at_most, colors_of, first_turn_going_second, is_
from cardjudge.hololive.phrases.conditions import per
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import CHEER, DEBUT, FIRST_OR_HIGHER, HOLOMEM, LIMITED, NOT_DEBUT
from cardjudge.hololive.phrases.nouns import PURPLE, SUPPORT, all_cards, either, everyones, level, moved
from cardjudge.hololive.phrases.nouns import named, pick, seen, tagged, their, this, top_card, your
from cardjudge.hololive.phrases.verbs import archive, archive_cheer, arts_this_turn, dig, if_, may_pay
from cardjudge.hololive.phrases.verbs import recover, search, send_from_archive, send_from_cheer_deck
from cardjudge.hololive.phrases.verbs import send_top_cheer, to_deck
from cardjudge.hololive.vocabulary.effects import Damage, Draw
from cardjudge.hololive.vocabulary.filters import Except
from cardjudge.hololive.vocabulary.modifiers import ArtsCost, HpBonus, MayTarget
from cardjudge.hololive.vocabulary.numbers import Count

CARDS: Final = (
    oshi("hSD12-001", "シオリ・ノヴェラ", "Shiori Novella", "B", 5).has(
        skill("収集家", 1, dig(3, pick(seen(SUPPORT)))),
        sp_skill("リベリオン", 3, Damage(pick(their.back(NOT_DEBUT)), per(10, your.archive(SUPPORT)))),
    ),
    oshi("hSD12-002", "古石ビジュー", "Koseki Bijou", "P", 5).has(
        skill(
            "Biboo Tax",
            2,
            archive(all_cards(your.top("cheer_deck"), their.top("cheer_deck"))),
            Draw(colors_of(moved())),
        ),
        sp_skill(
            "古代魔石の輝き",
            2,
            Damage(their.center(), per(10, your.archive(either((HOLOMEM, tagged("Advent")), CHEER)))),
        ),
    ),
    holomem("hSD12-003", "シオリ・ノヴェラ", "Shiori Novella", "B", "debut", 130, "#EN #Advent").has(
        collab_effect("パレ・モンローズのお話をお聞きになったことは？", Damage(pick(their.back()), 10)),
        arts("アデュー、親愛なる聞き手様", "*", 20),
    ),
    holomem("hSD12-004", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 170, "#EN #Advent").has(
        arts("不穏な忠告", "*", 20, MayTarget(this, their.back())),
        arts(
            "Just a Humble, Kind Witch",
            "B",
            30,
            if_(at_least(4, your.archive(SUPPORT)), send_top_cheer(your.holomem(tagged("Advent")))),
        ),
    ),
    holomem("hSD12-005", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 160, "#EN #Advent").has(
        collab_effect("『異世界への旅立ちと幸せ』", send_from_archive(your.holomem(tagged("Advent")))),
        arts("車窓から見える星がとてもきれいよ", "*", 40),
    ),
    holomem(
        "hSD12-006", "シオリ・ノヴェラ", "Shiori Novella", "B", "1st", 250, "#EN #Advent", baton=2, buzz=True
    ).has(
        bloom_effect(
            "A Study in Advent",
            may_pay(archive(pick(your.hand(SUPPORT))), search(tagged("Advent"), level("debut", "1st"))),
        ),
        arts("初歩的なことよ", "B*", 40, Damage(pick(their.holomem()), 20)),
    ),
    holomem("hSD12-007", "シオリ・ノヴェラ", "Shiori Novella", "B", "2nd", 200, "#EN #Advent", baton=2).has(
        gift("どんな知識が得られるかしら", when(downs(), recover(SUPPORT, Except(LIMITED)), limit="turn")),
        arts(
            "私達を見くびらないで貰える？",
            "B**",
            110,
            Damage(pick(their.holomem(NOT_DEBUT)), per(10, your.holomem(tagged("Advent")))),
            tokkou=("white", 50),
        ),
    ),
    holomem("hSD12-008", "古石ビジュー", "Koseki Bijou", "P", "debut", 110, "#EN #Advent #ベイビー").has(
        collab_effect("花売りの少女", if_(first_turn_going_second, Draw(Count(everyones.cheer())))),
        arts("私……この頃よく夢を見るの。", "*", 30),
    ),
    holomem("hSD12-009", "古石ビジュー", "Koseki Bijou", "P", "1st", 130, "#EN #Advent #ベイビー").has(
        bloom_effect("賑やかな家族", dig(3, pick(seen(HOLOMEM, tagged("Advent"))))),
        arts("とっても感謝してるの", "*", 30),
    ),
    holomem("hSD12-010", "古石ビジュー", "Koseki Bijou", "P", "1st", 170, "#EN #Advent #ベイビー").has(
        arts("滲んでいく輝き", "*", 30),
        arts("Your Princess AWAKENS!", "P*", 50, may_pay(archive_cheer(Except(PURPLE)), recover(HOLOMEM))),
    ),
    holomem(
        "hSD12-011", "古石ビジュー", "Koseki Bijou", "P", "2nd", 200, "#EN #Advent #ベイビー", baton=2
    ).has(
        bloom_effect(
            "ビブーと遊んでいかない？",
            Draw(),
            may_pay(archive(pick(your.cheer())), arts_this_turn(pick(your.holomem()), 40)),
        ),
        arts(
            "キラキラぜーんぶ受け止めて！",
            "P***",
            110,
            ArtsCost(this, per(-1, colors_of(everyones.archive(CHEER)))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem(
        "hSD12-012",
        "ネリッサ・レイヴンクロフト",
        "Nerissa Ravencroft",
        "P",
        "debut",
        140,
        "#EN #Advent #歌 #トリ",
    ).has(
        arts("綾なす想いは、儚きブルー", "P***", 80, while_(at_most(3, your.life), ArtsCost(this, -2))),
    ),
    holomem(
        "hSD12-013", "モココ・アビスガード", "Mococo Abyssgard", "R", "debut", 130, "#EN #Advent #ケモミミ"
    ).has(
        collab_effect(
            "ハッピー☆パピー -MOCOCO-",
            if_(
                is_(your.holomem(), tagged("Advent")),
                may_pay(to_deck(top_card(pick(your.back(DEBUT))), "bottom"), Draw(2)),
            ),
        ),
        arts("ほんまにほんま～！！", "*", 30),
    ),
    holomem(
        "hSD12-014",
        "フワワ・アビスガード",
        "Fuwawa Abyssgard",
        "B",
        "debut",
        100,
        "#EN #Advent #ケモミミ",
        baton=0,
    ).has(
        collab_effect(
            "ハッピー☆パピー -FUWAWA-",
            if_(
                is_(your.holomem(), tagged("Advent")),
                may_pay(to_deck(top_card(pick(your.back(DEBUT))), "bottom"), send_top_cheer(your.holomem())),
            ),
        ),
        arts("ほんまにほんまだよ！", "*", 30),
    ),
    support("hSD12-015", "脱獄を果たした共犯者たち", "The accomplices who achieved a jailbreak", "event").has(
        once_a_turn(named("脱獄を果たした共犯者たち")),
        only_if_all(tagged("Advent")),
        Damage(their.center(), 20),
        send_from_archive(your.holomem()),
    ),
    support("hSD12-016", "GEOW", "GEOW", "mascot").has(
        HpBonus(this, 20),
        while_(
            is_(this, FIRST_OR_HIGHER, named("古石ビジュー")),
            when(
                is_attached_from("hand"),
                may_pay(archive(pick(your.cheer())), send_from_cheer_deck(your.holomem())),
            ),
        ),
    ),
)
