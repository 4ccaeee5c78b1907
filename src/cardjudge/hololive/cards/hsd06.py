"""Start deck hSD06."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, granted, skill, sp_skill
from cardjudge.hololive.phrases.abilities import when
from cardjudge.hololive.phrases.conditions import all_of, at_least, at_most, center_is, happened, in_position
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import DAMAGED, DEBUT, FIRST_OR_HIGHER, GREEN, named, pick, tagged
from cardjudge.hololive.phrases.nouns import their, this, your
from cardjudge.hololive.phrases.verbs import arts_this_turn, if_, may, recover, search, send_top_cheer
from cardjudge.hololive.vocabulary.effects import Boost, Damage, Draw, Heal
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, HpBonus

CARDS: Final = (
    oshi("hSD06-001", "風真いろは", "Kazama Iroha", "G", 5).has(
        skill("グリーンマイク", 2, arts_this_turn(your.center(GREEN), 20)),
        sp_skill("みんな頑張ろー！", 1, Heal(your.holomem(GREEN), 20)),
    ),
    holomem("hSD06-002", "風真いろは", "Kazama Iroha", "G", "debut", 80, "#JP #秘密結社holoX").has(
        collab_effect("のっと！ﾆﾝﾆﾝ！！", Heal(pick(your.holomem()), 10)),
        arts("いえす！ｼﾞｬｷﾝｼﾞｬｷﾝ！！", "*", 20),
    ),
    holomem("hSD06-003", "風真いろは", "Kazama Iroha", "G", "debut", 80, "#JP #秘密結社holoX").has(
        arts("一刀両断叩き斬る", "G", 30, if_(center_is(DAMAGED), Boost(10))),
    ),
    holomem("hSD06-004", "風真いろは", "Kazama Iroha", "G", "1st", 160, "#JP #秘密結社holoX").has(
        arts("照れ屋な用心棒", "G*", 60),
    ),
    holomem("hSD06-005", "風真いろは", "Kazama Iroha", "G", "1st", 120, "#JP #秘密結社holoX").has(
        bloom_effect("かざまとおでかけ", send_top_cheer(your.holomem(tagged("秘密結社holoX")))),
        arts("かざまといっしょ！", "G", 30),
    ),
    holomem(
        "hSD06-006", "風真いろは", "Kazama Iroha", "G", "1st", 220, "#JP #秘密結社holoX", baton=2, buzz=True
    ).has(
        bloom_effect("サムライ少女", search(named("ﾁｬｷ丸", "ぽこべぇ"))),
        arts("刀の錆になるでござる！", "G*", 50),
    ),
    holomem("hSD06-007", "風真いろは", "Kazama Iroha", "G", "2nd", 180, "#JP #秘密結社holoX", baton=2).has(
        bloom_effect("元気をお届け", Heal(pick(your.holomem(tagged("秘密結社holoX"))), 30)),
        arts("天才では？", "G**", 70, if_(at_least(5, your.cheer()), Boost(50)), tokkou=("blue", 50)),
    ),
    holomem("hSD06-008", "博衣こより", "Hakui Koyori", "W", "debut", 70, "#JP #秘密結社holoX #ケモミミ").has(
        collab_effect(
            "ずのー！", if_(all_of(center_is(tagged("秘密結社holoX")), at_most(5, your.hand())), Draw())
        ),
        arts("どやぁ", "*", 10),
    ),
    holomem("hSD06-009", "鷹嶺ルイ", "Takane Lui", "R", "debut", 80, "#JP #秘密結社holoX #トリ #お酒").has(
        arts("頼れる女幹部", "*", 20, may(recover(tagged("秘密結社holoX"), DEBUT))),
    ),
    holomem(
        "hSD06-010",
        "ラプラス・ダークネス",
        "La+ Darknesss",
        "P",
        "debut",
        60,
        "#JP #秘密結社holoX #シューター",
    ).has(
        arts(
            "狂気の宴",
            "*",
            30,
            if_(in_position("collab"), if_(happened(Event("sp_skill", side="you", step="main")), Boost(50))),
        ),
    ),
    support("hSD06-011", "ﾁｬｷ丸", "Chakimaru", "tool").has(
        ArtsBonus(this, 10),
        granted(
            (FIRST_OR_HIGHER, named("風真いろは")),
            when(
                Event("damage", this, turn="opponent"), Damage(their.center(), 20, no_life=True), limit="turn"
            ),
        ),
    ),
    support("hSD06-012", "ぽこべぇ", "Pokobe", "mascot").has(
        HpBonus(this, 10),
        granted(named("風真いろは"), HpBonus(this, 20)),
    ),
)
