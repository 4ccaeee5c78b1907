"""Start deck hSD03."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, damage_taken, gift
from cardjudge.hololive.phrases.abilities import granted, look_at_four, only_in, only_on, skill, sp_skill
from cardjudge.hololive.phrases.abilities import when
from cardjudge.hololive.phrases.conditions import at_most, center_is, is_
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BLUE, CHEER, FRONT, all_holomem, kind, level, named, pick, seen
from cardjudge.hololive.phrases.nouns import subject, tagged, their, this, this_card, your
from cardjudge.hololive.phrases.verbs import archive_cheer, arts_this_turn, if_, may, may_pay, search
from cardjudge.hololive.phrases.verbs import send_from_archive, send_top_cheer, to_deck
from cardjudge.hololive.vocabulary.abilities import Substitute
from cardjudge.hololive.vocabulary.effects import Damage, DrawUntil, Look
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, HpBonus

CARDS: Final = (
    oshi("hSD03-001", "猫又おかゆ", "Nekomata Okayu", "B", 5).has(
        skill("ブルーマイク", 2, arts_this_turn(your.center(BLUE), 20)),
        sp_skill(
            "バックショット",
            1,
            when(Event("damage", their.back(), by=(your.holomem(),)), Damage(subject, 50)),
        ),
    ),
    holomem(
        "hSD03-002",
        "猫又おかゆ",
        "Nekomata Okayu",
        "B",
        "debut",
        100,
        "#JP #ゲーマーズ #ケモミミ",
        unlimited=True,
    ).has(
        arts("もぐもぐ～おかゆ～", "*", 30),
    ),
    holomem("hSD03-003", "猫又おかゆ", "Nekomata Okayu", "B", "debut", 70, "#JP #ゲーマーズ #ケモミミ").has(
        collab_effect(
            "お家にお邪魔します…！",
            if_(
                center_is(tagged("ゲーマーズ")),
                Damage(all_holomem(their.center(), pick(their.back())), 10, no_life=True),
            ),
        ),
        arts("僕をお家に入れてください", "B", 10),
    ),
    holomem("hSD03-004", "猫又おかゆ", "Nekomata Okayu", "B", "debut", 80, "#JP #ゲーマーズ #ケモミミ").has(
        collab_effect(
            "僕と登校しよう…？",
            may_pay(
                Look(your.top("deck"), reveal=True),
                if_(is_(seen(), level("debut", "spot")), send_top_cheer(this)),
                to_deck(seen(), "bottom"),
            ),
        ),
        arts("学生猫", "*", 20),
    ),
    holomem("hSD03-005", "猫又おかゆ", "Nekomata Okayu", "B", "1st", 170, "#JP #ゲーマーズ #ケモミミ").has(
        arts("ぎゅ～ってしてよね♡", "*", 30),
        arts("えへへないたずら", "B*", 50),
    ),
    holomem(
        "hSD03-006", "猫又おかゆ", "Nekomata Okayu", "B", "1st", 140, "#JP #ゲーマーズ #ケモミミ #歌"
    ).has(
        arts("猫かぶり", "B", 30),
        arts(
            "しゃー",
            "B*",
            40,
            may_pay(archive_cheer(BLUE), Damage(all_holomem(their.center(), pick(their.back())), 10)),
        ),
    ),
    holomem("hSD03-007", "猫又おかゆ", "Nekomata Okayu", "B", "1st", 110, "#JP #ゲーマーズ #ケモミミ").has(
        bloom_effect(
            "また、たくさん笑ってよね！", may(send_from_archive(your.holomem(tagged("ゲーマーズ"))))
        ),
        arts("全力で僕なりの歌、お届けします！", "*", 20),
    ),
    holomem(
        "hSD03-008",
        "猫又おかゆ",
        "Nekomata Okayu",
        "B",
        "1st",
        240,
        "#JP #ゲーマーズ #ケモミミ",
        baton=2,
        buzz=True,
    ).has(
        gift(
            "泥棒建設代表取締役 CEO",
            only_in(
                "center",
                ArtsBonus(
                    your.holomem(
                        named("鷹嶺ルイ", "大神ミオ", "白上フブキ", "ラプラス・ダークネス", "戌神ころね")
                    ),
                    20,
                ),
            ),
        ),
        arts("いちばんえらい猫又おかゆ～", "B*", 60),
    ),
    holomem(
        "hSD03-009", "猫又おかゆ", "Nekomata Okayu", "B", "2nd", 190, "#JP #ゲーマーズ #ケモミミ", baton=2
    ).has(
        arts("MOGMOG", "B*", 60, tokkou=("white", 50)),
        arts(
            "おかゆ～",
            "BB**",
            100,
            may_pay(
                archive_cheer(BLUE, count=2), Damage(all_holomem(their.center(), pick(their.back())), 30)
            ),
            tokkou=("white", 50),
        ),
    ),
    holomem("hSD03-010", "戌神ころね", "Inugami Korone", "", "spot", 70, "#JP #ゲーマーズ #ケモミミ").has(
        collab_effect(
            "泥棒建設インターン", if_(center_is(named("猫又おかゆ")), search(kind("mascot", "fan")))
        ),
        arts("おらよ～", "*", 30),
    ),
    holomem(
        "hSD03-011", "ラプラス・ダークネス", "La+ Darknesss", "", "spot", 60, "#JP #秘密結社holoX #シューター"
    ).has(
        arts("泥棒建設農業大臣", "*", 10),
        arts("絶対、食わせてみせるわ", "**", 20, if_(at_most(2, your.hand()), DrawUntil(3))),
    ),
    support("hSD03-012", "泥棒建設", "Dorobo Construction", "event", limited=True).has(
        *look_at_four(
            named("猫又おかゆ", "鷹嶺ルイ", "大神ミオ", "白上フブキ", "ラプラス・ダークネス", "戌神ころね")
        ),
    ),
    support("hSD03-013", "おかにゃん", "Okanyan", "mascot").has(
        only_in(FRONT, damage_taken(-10)),
        granted(
            named("猫又おかゆ"), Substitute(Event("archive", by=(this,), cards=(CHEER, BLUE)), this_card)
        ),
    ),
    support("hSD03-014", "おにぎりゃー", "Onigirya", "fan").has(
        HpBonus(this, 10),
        only_on("猫又おかゆ"),
    ),
)
